//! Holds the state of a match, in which people and bots play rounds until one has won three.
//!
//! A seat is the number of a snake. People have the first seats. A match without people is
//! *watched*.

mod keys;
mod playout;
mod scene;
mod status;
#[cfg(test)]
mod tests;
mod turns;

use std::time::Duration;

use snake_core::bots::{ArenaBotKind, BuiltinArenaBot};
use snake_core::{Direction, TurnQueue};

use super::clock::{Clock, Phase};
use super::context::{BoardDisplay, Context};
use super::effect::Effect;
use super::lineup::Lineup;
use super::round::Round;

const ROUNDS_TO_WIN: u32 = 3;
/// Each number of a countdown is shown for this long.
const COUNT_TIME: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct Versus {
    pub clock: Clock,
    lineup: Lineup,
    /// Each seat has won this many rounds.
    wins: Vec<u32>,
    round: Round,
    /// Rounds are counted from 1.
    round_number: u64,
    /// This random number keeps a bot's late answer out of the next round or match.
    round_id: u64,
    /// Each person has a queue of the turns that they have typed.
    typed_turns: Vec<TurnQueue>,
    /// A seat's entry is set once its bot has answered for the coming turn.
    answers: Vec<Option<Direction>>,
    /// This quick bot moves for any bot whose answer is late.
    fallback_bot: BuiltinArenaBot,
    /// The last person went out in this turn.
    people_out_at: Option<u64>,
}

impl Versus {
    /// Starts a match. If people play, it waits for a key. A watched match counts down at once.
    pub(super) fn start(lineup: Lineup, context: &mut Context) -> Self {
        let wins = vec![0; lineup.rules.snakes()];
        let mut versus = Self::at_round(1, wins, lineup, context);
        if versus.is_watched() && context.can_show(versus.display()) {
            versus.clock.start_countdown(context.now);
        }
        versus
    }

    /// Creates a match that waits at the start of a round.
    fn at_round(round_number: u64, wins: Vec<u32>, lineup: Lineup, context: &mut Context) -> Self {
        let seed = match lineup.seed {
            Some(first_seed) => first_seed.wrapping_add(round_number - 1),
            None => context.random_seed(),
        };
        let mut round = Round::new(&lineup.rules, seed);
        round.replay.players = lineup.names(context);
        let versus = Self {
            clock: Clock::new(Phase::Waiting, COUNT_TIME),
            wins,
            round,
            round_number,
            round_id: context.random_number(),
            typed_turns: vec![TurnQueue::new(); lineup.people],
            answers: vec![None; lineup.rules.snakes()],
            fallback_bot: ArenaBotKind::Greedy.build(),
            people_out_at: None,
            lineup,
        };
        versus.ask_bots(context);
        versus
    }

    /// Gives up the match, and starts it again.
    fn restart(&mut self, context: &mut Context) {
        self.keep_unfinished(context);
        self.replace_with(Self::start(self.lineup.clone(), context));
    }

    /// Counts down to the next round, or to a new match if this one is decided.
    fn start_next_round(&mut self, context: &mut Context) {
        let lineup = self.lineup.clone();
        let next = if self.is_decided() {
            Self::start(lineup, context)
        } else {
            Self::at_round(self.round_number + 1, self.wins.clone(), lineup, context)
        };
        self.replace_with(next);
        self.start_countdown_if_ready(context.now);
    }

    fn start_countdown_if_ready(&mut self, now: Duration) {
        if self.people_without_direction().is_empty() {
            self.clock.start_countdown(now);
        }
    }

    /// Lists the people whose snakes have no heading, and who have not steered yet.
    fn people_without_direction(&self) -> Vec<usize> {
        let lacks_direction = |&seat: &usize| {
            self.round.arena.snake(seat).heading().is_none() && self.typed_turns[seat].is_empty()
        };
        let people = self.round.arena.living().filter(|&seat| self.lineup.is_person(seat));
        people.filter(lacks_direction).collect()
    }

    /// Replaces the whole state, except for the speed at which the match is watched.
    fn replace_with(&mut self, mut next: Self) {
        if self.is_watched() {
            next.clock.pacer.set_doublings(self.clock.pacer.doublings());
        }
        *self = next;
    }

    pub(super) fn is_watched(&self) -> bool {
        self.lineup.people == 0
    }

    fn is_decided(&self) -> bool {
        self.wins.contains(&ROUNDS_TO_WIN)
    }

    pub(super) fn display(&self) -> BoardDisplay<'_> {
        // A board that scrolls can follow only one snake, so two people need the whole of it.
        let scrolls = self.lineup.people < 2;
        BoardDisplay { board: self.round.arena.board(), game: None, scrolls }
    }

    /// Records a round that is not over. A match itself is never saved.
    pub(super) fn keep_unfinished(&self, context: &mut Context) {
        if !self.clock.is_over() {
            self.record_round(context);
        }
    }

    fn record_round(&self, context: &mut Context) {
        context.effects.push(Effect::RecordRound(self.round.recording().into()));
    }

    pub(super) fn pause(&mut self) {
        if self.clock.is_ticking() {
            let has_begun = self.round.arena.turn() > 0;
            self.clock.pause(has_begun);
            for queue in &mut self.typed_turns {
                queue.clear();
            }
        }
    }
}
