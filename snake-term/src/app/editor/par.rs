//! Lets the solver try the level, and sets the par from its games.

use snake_core::{Config, ParTrial};

use super::{Editor, Mode};
use crate::profile::Playable;
use crate::theme::Tone;

/// The solver plays this many steps between two looks at the keyboard.
const STEPS_PER_TICK: usize = 500;

impl Editor {
    pub(super) fn begin_finding_par(&mut self) {
        match &self.check.playable {
            Some(Playable::Lone(rules)) if !rules.allows_a_win() => self.refuse("have a par"),
            Some(Playable::Lone(rules)) => match ParTrial::new(rules) {
                Ok(trial) => self.mode = Mode::FindingPar(trial.into()),
                Err(error) => self.say(error.to_string(), Tone::Alarm),
            },
            Some(Playable::Versus(_)) => self.say("A level for Versus has no par.", Tone::Text),
            None => self.refuse("have a par"),
        }
    }

    pub(in crate::app) fn is_finding_par(&self) -> bool {
        matches!(self.mode, Mode::FindingPar(_))
    }

    pub(in crate::app) fn tick(&mut self) {
        let Mode::FindingPar(trial) = &mut self.mode else { return };
        trial.advance(STEPS_PER_TICK);
        if !trial.is_over() {
            return;
        }
        let result = format!("The solver won {} of {} games", trial.wins(), ParTrial::GAMES);
        let par = trial.par();
        self.mode = Mode::Board;
        let Some(par) = par else {
            let advice = "Look for dead ends, or lower the goal.";
            return self.say(format!("{result}, so it found no par. {advice}"), Tone::Alarm);
        };
        self.change(|config| config.par = Some(par));
        // The par now fits this level even if it came out the same as before.
        self.par_set_for = self.config.clone();
        self.say(format!("{result}. Three stars now take {par} steps or fewer."), Tone::Accent);
    }

    /// Tells whether a change since the par was set could alter the steps that a win takes.
    pub(super) fn is_par_out_of_date(&self) -> bool {
        self.config.par.is_some()
            && keys_that_affect_par(&self.config) != keys_that_affect_par(&self.par_set_for)
    }
}

/// Returns a copy in which the keys that have no effect on the steps of a game are reset.
fn keys_that_affect_par(config: &Config) -> Config {
    let mut config = config.clone();
    config.name.clear();
    config.advice.clear();
    config.par = None;
    config.speed = Config::default().speed;
    config
}
