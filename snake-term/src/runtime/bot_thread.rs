//! Runs the bots of a match on a thread of their own, so that no frame waits for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::app::{Answer, Question, SeatedBots};

/// The handle of the thread, which sleeps between questions and ends when this is dropped.
///
/// An answer does not wake the main loop. The loop collects the answers before its next tick.
pub(super) struct BotThread {
    questions: Sender<Question>,
    answers: Receiver<Answer>,
}

impl BotThread {
    pub fn start() -> Self {
        let (question_sender, question_receiver) = mpsc::channel();
        let (answer_sender, answer_receiver) = mpsc::channel();
        let builder = thread::Builder::new().name("bots".into());
        // If the thread cannot start, every answer is late, and the match uses its fallback moves.
        let _ = builder.spawn(move || answer_questions(&question_receiver, &answer_sender));
        Self { questions: question_sender, answers: answer_receiver }
    }

    pub fn ask(&self, question: Question) {
        let _ = self.questions.send(question);
    }

    /// Returns the answers that are ready, without waiting for more.
    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        self.answers.try_iter()
    }
}

/// Always works on the newest question, because the answers to an older one would come too late.
fn answer_questions(questions: &Receiver<Question>, answers: &Sender<Answer>) {
    let mut bots = SeatedBots::default();
    let mut next = questions.recv().ok();
    while let Some(received) = next.take() {
        let newest = questions.try_iter().last().unwrap_or(received);
        for answer in bots.answers(&newest) {
            let _ = answers.send(answer);
            next = questions.try_recv().ok();
            if next.is_some() {
                break;
            }
        }
        if next.is_none() {
            next = questions.recv().ok();
        }
    }
}
