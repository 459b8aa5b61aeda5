//! Does the work of `test`, which asks a bot for its move in each of some saved requests.
//!
//! `results` judges the moves, and is also the JSON. `report` writes them for people.

mod report;
mod results;

use std::io::Write;

use crate::bots::{BotFactory, Catalog, http};
use crate::failure::{Failure, Halt};
use crate::input::{CaseFile, read_test_cases};
use crate::options::{Format, TestOptions};
use crate::output::report::counted;
use crate::output::trace::write_json_line;
use crate::play::MoveAsker;
use crate::system::{signals, tell};
use results::{CaseResult, Results};

pub fn test(options: &TestOptions, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let files = read_test_cases(&options.paths, http::stated_timeout(&options.outside));
    if files.is_empty() {
        return Err(Failure::refused("there is no case: the folders hold no .json file"));
    }
    let entrant = &options.entrant;
    let name = entrant.name.clone().unwrap_or_else(|| entrant.bot.label());
    let factory =
        BotFactory::new(&entrant.bot, &name, &options.outside, |name| catalog.arena_bot(name))?;

    signals::catch();
    let mut asker = MoveAsker::new(factory);
    let mut results = Results::new(name);
    for file in &files {
        match run_case(file, &mut asker, options.format, out) {
            Ok(result) => results.add(result),
            Err(Halt::Cancelled) => return Err(Failure::Interrupted { rest: Vec::new() }),
            Err(Halt::Failed(failure)) => return Err(failure),
        }
    }
    match options.format {
        Format::Text => report::write_totals(out, &results)?,
        Format::Json => write_json_line(out, &results)?,
    }
    out.flush()?;
    conclude(&results)
}

/// Asks for the move of one case. A person is shown the result at once.
fn run_case(
    file: &CaseFile,
    asker: &mut MoveAsker,
    format: Format,
    out: &mut impl Write,
) -> Result<CaseResult, Halt> {
    if signals::is_raised() {
        return Err(Halt::Cancelled);
    }
    let case = match &file.case {
        Ok(case) => case,
        Err(failure) => {
            tell(format_args!("error: {failure}"));
            return Ok(CaseResult::of_bad_file(&file.name, failure));
        }
    };
    let arena = case.replay.start().map_err(Failure::refused)?;
    let answer = asker.ask(&arena, case.seat, &case.body)?;
    let result = CaseResult::of_answer(&file.name, case, answer);
    if format == Format::Text {
        report::write_case(out, &result, case, &arena).map_err(Failure::from)?;
    }
    Ok(result)
}

/// Chooses the exit status. A bad file outranks a failed case.
fn conclude(results: &Results) -> Result<(), Failure> {
    if results.bad > 0 {
        return Err(Failure::refused(format!("{} could not be run", counted(results.bad, "file"))));
    }
    if results.failed > 0 {
        return Err(Failure::failed(format!("{} failed", counted(results.failed, "case"))));
    }
    Ok(())
}
