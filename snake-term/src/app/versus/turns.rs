//! Plays the turns of a round: gathers the moves of people and bots, and decides when the round
//! ends and who has won it.

use snake_core::arena::ArenaEvent;
use snake_core::bots::ArenaBot;
use snake_core::{Direction, Limits, StopReason};

use super::Versus;
use crate::app::bots::{Answer, BotSeat, Question};
use crate::app::context::Context;
use crate::app::effect::Effect;

impl Versus {
    fn living_bots(&self) -> Vec<BotSeat> {
        let mut bots = Vec::new();
        for seat in self.round.arena.living() {
            if let Some(kind) = self.lineup.bot(seat) {
                bots.push(BotSeat { seat, kind });
            }
        }
        bots
    }

    /// Returns the question about the coming turn, for every bot that is still in the round.
    pub(super) fn question(&self) -> Question {
        let arena = self.round.arena.clone();
        Question { round_id: self.round_id, arena, bots: self.living_bots() }
    }

    pub(super) fn ask_bots(&self, context: &mut Context) {
        if !self.living_bots().is_empty() {
            context.effects.push(Effect::Ask(self.question().into()));
        }
    }

    /// Keeps a bot's move, unless it is for a turn that has passed.
    pub(in crate::app) fn receive_answer(&mut self, answer: Answer) {
        if answer.round_id == self.round_id && answer.turn == self.round.arena.turn() {
            self.answers[answer.seat] = Some(answer.direction);
        }
    }

    pub(in crate::app) fn tick(&mut self, context: &mut Context) {
        let interval = self.round.arena.interval();
        self.clock.advance_countdown(context.now, interval);
        if self.clock.pacer.steps_due(context.now, interval) == 0 {
            return;
        }
        // Someone who speeds the bots up wants to see their moves, and not the fallback bot's.
        let is_any_thinking = self.living_bots().iter().any(|bot| self.answers[bot.seat].is_none());
        let waits_for_bots = is_any_thinking && self.clock.pacer.is_sped_up();
        if !waits_for_bots {
            self.play_turn(context);
        }
        self.clock.pacer.advance(context.now, self.round.arena.interval());
        if !self.clock.is_over() {
            self.start_playout_if_due(context.now);
        }
    }

    /// Makes the moves of one turn, and tells whether the round has ended.
    pub(super) fn step(&mut self) -> bool {
        let inputs = self.take_inputs();
        self.round.step(&inputs);
        self.round.replay.stopped = self.reason_to_stop();
        self.round.arena.is_over() || self.round.replay.stopped.is_some()
    }

    fn play_turn(&mut self, context: &mut Context) {
        let has_ended = self.step();
        if let Some(frames) = context.frames_per_step(self.display()) {
            let step_time = self.clock.pacer.step_time(self.round.arena.interval());
            self.clock.animation.start_step(self.round.changes(), context.now, step_time, frames);
        }
        if self.has_a_person_eaten() && context.rings_bell(None) {
            context.effects.push(Effect::Bell);
        }

        if has_ended {
            self.finish_round(context);
        } else {
            self.ask_bots(context);
        }
    }

    /// Returns each seat's move for this turn. A person who has typed nothing goes straight on.
    fn take_inputs(&mut self) -> Vec<Option<Direction>> {
        let arena = &self.round.arena;
        let mut inputs = self.answers.clone();
        self.answers.fill(None);
        for seat in arena.living() {
            if self.lineup.is_person(seat) {
                inputs[seat] = self.typed_turns[seat].pop();
            } else if inputs[seat].is_none() {
                inputs[seat] = Some(self.fallback_bot.choose(arena.view(), seat));
            }
        }
        inputs
    }

    fn has_a_person_eaten(&self) -> bool {
        self.round.arena.events().any(|event| match event {
            ArenaEvent::Ate { seat, .. } => self.lineup.is_person(seat),
            _ => false,
        })
    }

    /// Returns why the round must end although the arena's game is not over.
    fn reason_to_stop(&self) -> Option<StopReason> {
        let arena = &self.round.arena;
        if arena.is_over() {
            return None;
        }
        if self.is_watched() {
            let has_run_out_of_turns = arena.turn() >= Limits::turns_for(arena.rules());
            if has_run_out_of_turns { Some(StopReason::MaxSteps) } else { None }
        } else if self.must_stop_playout() {
            Some(StopReason::PeopleOut)
        } else {
            None
        }
    }

    pub(super) fn finish_round(&mut self, context: &mut Context) {
        self.record_round(context);
        self.clock.finish(context.now);
        if let Some(seat) = self.round_winner() {
            self.wins[seat] += 1;
        }
    }

    /// Returns the seat that wins a round that has ended, which is the longest of the living. There
    /// is none if several are as long, or if a watched round ran out of turns.
    pub(super) fn round_winner(&self) -> Option<usize> {
        let arena = &self.round.arena;
        if self.is_watched() && !arena.is_over() {
            return None;
        }
        let length_of = |seat: usize| arena.snake(seat).due_length();
        let longest = arena.living().max_by_key(|&seat| length_of(seat))?;
        let equals = arena.living().filter(|&seat| length_of(seat) == length_of(longest));
        if equals.count() == 1 { Some(longest) } else { None }
    }
}
