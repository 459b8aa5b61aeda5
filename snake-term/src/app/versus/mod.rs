//! A match: rounds in the arena, for people and bots, until one of them has won three.

mod keys;
mod lineup;
mod minds;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use snake_core::arena::ArenaEvent;
use snake_core::bots::{ArenaBot, ArenaBotKind, BuiltinArenaBot};
use snake_core::{Direction, Limits, TurnQueue};

use super::{Clock, Context, Effect, Phase, Round, Stage};
pub use lineup::Lineup;
pub use minds::{Answer, Minds, Question};

const ROUNDS_TO_WIN: u32 = 3;
const BEAT: Duration = Duration::from_millis(700);

#[derive(Clone, Debug)]
pub struct Versus {
    pub clock: Clock,
    lineup: Lineup,
    /// The rounds won, by seat.
    wins: Vec<u32>,
    /// Of this round, from 1.
    number: u64,
    round: Round,
    ticket: u64,
    /// By person.
    turns: Vec<TurnQueue>,
    /// By seat: what its bot has chosen for the coming turn.
    answers: Vec<Option<Direction>>,
    /// Moves for a bot that is late.
    stand_in: BuiltinArenaBot,
}

impl Versus {
    /// People start the first round with a key, and bots by themselves.
    pub(super) fn start(lineup: Lineup, context: &mut Context) -> Self {
        let mut versus = Self::at_round(1, vec![0; lineup.rules.snakes()], lineup, context);
        if versus.is_watched() && context.can_show(versus.stage()) {
            versus.clock.count_from_three(context.now);
        }
        versus
    }

    fn at_round(number: u64, wins: Vec<u32>, lineup: Lineup, context: &mut Context) -> Self {
        let seed =
            lineup.seed.map_or_else(|| context.fresh_seed(), |seed| seed.wrapping_add(number - 1));
        let mut round = Round::new(&lineup.rules, seed);
        round.replay.players = lineup.names(&context.player());
        let mut versus = Self {
            clock: Clock::new(Phase::Waiting, BEAT),
            ticket: context.fresh_number(),
            turns: vec![TurnQueue::new(); lineup.people],
            answers: vec![None; wins.len()],
            stand_in: ArenaBotKind::Greedy.build(),
            lineup,
            wins,
            number,
            round,
        };
        versus.ask(context);
        versus
    }

    pub fn is_watched(&self) -> bool {
        self.lineup.people == 0
    }

    /// Two people cannot share a part of the board.
    pub(super) fn stage(&self) -> Stage<'_> {
        Stage { board: self.round.arena.board(), game: None, scrolls: self.lineup.people < 2 }
    }

    fn is_decided(&self) -> bool {
        self.wins.contains(&ROUNDS_TO_WIN)
    }

    pub(super) fn keep(&self, context: &mut Context) {
        if !self.clock.is_over() {
            context.effects.push(Effect::RecordRound(self.round.recording().into()));
        }
    }

    pub(super) fn pause(&mut self) {
        if self.clock.is_ticking() {
            self.clock.pause(self.round.arena.turn() > 0);
            self.turns.iter_mut().for_each(TurnQueue::clear);
        }
    }

    fn living_bots(&self) -> impl Iterator<Item = (usize, ArenaBotKind)> {
        self.round.arena.living().filter_map(|seat| Some((seat, self.lineup.bot(seat)?)))
    }

    fn ask(&mut self, context: &mut Context) {
        self.answers.fill(None);
        let bots: Vec<_> = self.living_bots().collect();
        if !bots.is_empty() {
            let question = Question { ticket: self.ticket, arena: self.round.arena.clone(), bots };
            context.effects.push(Effect::Ask(question.into()));
        }
    }

    pub(super) fn hear(&mut self, answer: Answer) {
        if (answer.ticket, answer.turn) == (self.ticket, self.round.arena.turn()) {
            self.answers[answer.seat] = Some(answer.direction);
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        let (now, interval) = (context.now, self.round.arena.interval());
        self.clock.count_down(now, interval);
        if self.clock.pacer.steps_due(now, interval) == 0 {
            return;
        }
        // Whoever speeds the bots up wants to see their moves, and not those of a stand-in.
        let is_thinking = self.living_bots().any(|(seat, _)| self.answers[seat].is_none());
        if !(is_thinking && self.clock.pacer.is_sped_up()) {
            self.step(context);
        }
        self.clock.pacer.advance(now, self.round.arena.interval());
    }

    fn step(&mut self, context: &mut Context) {
        let (arena, mut inputs) = (&self.round.arena, self.answers.clone());
        for seat in arena.living() {
            inputs[seat] = match self.turns.get_mut(seat) {
                Some(turns) => turns.pop(),
                None => inputs[seat].or_else(|| Some(self.stand_in.choose(arena.view(), seat))),
            };
        }
        self.round.step(&inputs);

        let arena = &self.round.arena;
        if let Some(frames) = context.frames_a_step(self.stage()) {
            let period = self.clock.pacer.one_step(arena.interval());
            self.clock.motion.step(self.round.changes(), context.now, period, frames);
        }
        let is_a_meal =
            |event| matches!(event, ArenaEvent::Ate { seat, .. } if seat < self.lineup.people);
        if arena.events().any(is_a_meal) && context.rings_bell(None) {
            context.effects.push(Effect::Bell);
        }
        self.round.replay.stopped = self.reason_to_stop();
        if arena.is_over() || self.round.replay.stopped.is_some() {
            self.keep(context);
            self.clock.finish(context.now);
            self.winners().into_iter().for_each(|seat| self.wins[seat] += 1);
        } else {
            self.ask(context);
        }
    }

    /// Why a round ends while several snakes are left.
    fn reason_to_stop(&self) -> Option<snake_core::StopReason> {
        let arena = &self.round.arena;
        match arena.living().next().filter(|_| !arena.is_over())? {
            _ if self.is_watched() => (arena.turn() >= Limits::turns_for(arena.rules()))
                .then_some(snake_core::StopReason::MaxSteps),
            first => (first >= self.lineup.people).then_some(snake_core::StopReason::PeopleOut),
        }
    }

    /// Those of a round that has ended. Of bots that outlive all people, the longest win.
    fn winners(&self) -> Vec<usize> {
        let arena = &self.round.arena;
        let length = |seat: usize| arena.snake(seat).due_length();
        let longest =
            arena.living().map(length).max().filter(|_| arena.is_over() || !self.is_watched());
        arena.living().filter(|&seat| Some(length(seat)) == longest).collect()
    }
}
