//! Judges a bot's answers, and counts the verdicts. These structs are the JSON of `test`.

use serde::Serialize;
use snake_core::Direction;

use crate::failure::Failure;
use crate::input::TestCase;
use crate::play::Answer;

#[derive(Debug, Default, Serialize)]
pub(super) struct Results {
    pub bot: String,
    pub passed: u64,
    pub failed: u64,
    pub unchecked: u64,
    pub bad: u64,
    cases: Vec<CaseResult>,
}

#[derive(Debug, Serialize)]
pub(super) struct CaseResult {
    pub file: String,
    pub result: Verdict,
    #[serde(rename = "move")]
    pub direction: Option<Direction>,
    pub accept: Option<Vec<Direction>>,
    /// This describes the bot's timeout or error, or what is wrong with a bad file.
    pub error: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Passed,
    /// The bot gave a move that is not accepted, or none.
    Failed,
    /// The bot gave a move, and the file has no `accept` to check it against.
    Unchecked,
    /// The file is not a case, so the bot was not asked.
    Bad,
}

impl Results {
    pub fn new(bot: String) -> Self {
        Self { bot, ..Self::default() }
    }

    pub fn add(&mut self, case: CaseResult) {
        match case.result {
            Verdict::Passed => self.passed += 1,
            Verdict::Failed => self.failed += 1,
            Verdict::Unchecked => self.unchecked += 1,
            Verdict::Bad => self.bad += 1,
        }
        self.cases.push(case);
    }
}

impl CaseResult {
    pub fn of_bad_file(file: &str, failure: &Failure) -> Self {
        Self {
            file: file.into(),
            result: Verdict::Bad,
            direction: None,
            accept: None,
            error: Some(failure.to_string()),
        }
    }

    pub fn of_answer(file: &str, case: &TestCase, answer: Answer) -> Self {
        let mut judged = Self {
            file: file.into(),
            result: Verdict::Failed,
            direction: None,
            accept: case.accept.clone(),
            error: None,
        };
        match answer {
            Answer::Fault(cause) => judged.error = Some(cause),
            Answer::Move(direction) => {
                judged.direction = Some(direction);
                judged.result = match &case.accept {
                    None => Verdict::Unchecked,
                    Some(moves) if moves.contains(&direction) => Verdict::Passed,
                    Some(_) => Verdict::Failed,
                };
            }
        }
        judged
    }
}
