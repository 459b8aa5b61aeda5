//! The thread on which bots think.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::app::{Answer, Question, SeatedBots};

/// It sleeps between questions, and ends when this is dropped. Its answers wake nobody.
pub(super) struct Thinker {
    questions: Sender<Question>,
    answers: Receiver<Answer>,
}

impl Thinker {
    pub fn start() -> Self {
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        // Without the thread every answer is late, and the game goes on with stand-ins.
        let _ = thread::Builder::new().name("bots".into()).spawn(move || think(&asked, &answered));
        Self { questions, answers }
    }

    pub fn ask(&self, question: Question) {
        let _ = self.questions.send(question);
    }

    pub fn answers(&self) -> impl Iterator<Item = Answer> {
        self.answers.try_iter()
    }
}

/// A newer question makes the rest of an older one needless.
fn think(asked: &Receiver<Question>, answered: &Sender<Answer>) {
    let (mut bots, mut newer) = (SeatedBots::default(), None);
    while let Some(question) = newer.take().or_else(|| asked.recv().ok()) {
        let question = asked.try_iter().last().unwrap_or(question);
        for answer in bots.answers(&question) {
            let _ = answered.send(answer);
            newer = asked.try_recv().ok();
            if newer.is_some() {
                break;
            }
        }
    }
}
