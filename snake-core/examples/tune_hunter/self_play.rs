//! Lets the hunter play against itself, and turns each game into samples to learn from.
//!
//! A sample's chance of a win blends what the searches made of its position and the later ones with
//! the game's result. This is temporal-difference learning, TD(λ).

use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::Direction;
use snake_core::arena::{Arena, ArenaRules, Fate};
use snake_core::bots::tuning::hunter::{
    CROWD_INPUTS, DUEL_INPUTS, Features, Mode, SCALE, Student, Weights,
};

use super::learn::{Sample, chance_of};

/// A position's chances take this share from the next position's, and the rest from its own search.
const LAMBDA: f32 = 0.95;
/// A game is stopped after this many turns.
const MOST_TURNS: u64 = 900;
/// A side line has up to this many random turns.
const MOST_RANDOM_TURNS: u32 = 4;
/// This share of the positions of a game start a side line.
const SIDE_LINE_SHARE: f64 = 0.3;
/// Even a search that finds a forced loss gives this chance, so that the seats' sum is never 0.
const LEAST_CHANCE: f32 = 0.002;

#[derive(Default)]
pub struct Samples {
    pub duels: Vec<Sample<DUEL_INPUTS>>,
    pub crowds: Vec<Sample<CROWD_INPUTS>>,
}

/// What the searches of all seats made of one position.
struct Verdict {
    moves: Vec<Option<Direction>>,
    /// Each seat has this chance of a win. The chances add up to 1.
    chances: Vec<f32>,
}

struct SelfPlay {
    student: Student,
    rng: ChaCha8Rng,
    /// Only the positions of this mode become samples.
    mode: Mode,
    samples: Samples,
}

/// Plays one game, in which each move searches so many nodes.
pub fn play(rules: &ArenaRules, mode: Mode, weights: Weights, nodes: u32, seed: u64) -> Samples {
    let arena = Arena::new(rules, seed);
    let student = Student::new(weights, nodes, &arena);
    let rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = SelfPlay { student, rng, mode, samples: Samples::default() };
    game.play(arena);
    game.samples
}

impl SelfPlay {
    fn play(&mut self, mut arena: Arena) {
        let mut history = Vec::new();
        let mut verdict = self.judge(&arena);
        while !arena.is_over() && arena.turn() < MOST_TURNS {
            if self.rng.random_bool(SIDE_LINE_SHARE) {
                self.try_side_line(arena.clone());
            }
            let features = self.step(&mut arena, &verdict.moves);
            verdict = self.judge(&arena);
            history.push((features, verdict.chances.clone()));
        }
        // The result is passed back through the game, from its last position to its first.
        let mut chances = verdict.chances;
        for (features, searched) in history.into_iter().rev() {
            for (chance, searched) in chances.iter_mut().zip(searched) {
                *chance = LAMBDA * *chance + (1.0 - LAMBDA) * searched;
            }
            self.record(features, &chances);
        }
    }

    /// Learns from a position that some random moves lead to. A search meets many such positions,
    /// which good play never reaches.
    fn try_side_line(&mut self, mut arena: Arena) {
        for _ in 1..self.rng.random_range(1..=MOST_RANDOM_TURNS) {
            let moves = self.random_moves(&arena);
            arena.step(&moves);
        }
        let moves = self.random_moves(&arena);
        let features = self.step(&mut arena, &moves);
        let verdict = self.judge(&arena);
        self.record(features, &verdict.chances);
    }

    fn random_moves(&mut self, arena: &Arena) -> Vec<Option<Direction>> {
        arena.snakes().map(|snake| snake.safe_moves().iter().choose(&mut self.rng)).collect()
    }

    /// Plays a turn, and returns each seat's features as a search sees them: before new food appears.
    fn step(&mut self, arena: &mut Arena, moves: &[Option<Direction>]) -> Vec<Option<Features>> {
        let mut undrawn = arena.clone();
        undrawn.step_without_draws(moves);
        arena.step(moves);
        if Mode::of(&undrawn) != self.mode {
            return Vec::new();
        }
        (0..moves.len()).map(|seat| self.student.features(&undrawn, seat)).collect()
    }

    fn judge(&mut self, arena: &Arena) -> Verdict {
        let seats = arena.rules().snakes();
        let mut verdict = Verdict { moves: vec![None; seats], chances: vec![0.0; seats] };
        if arena.is_over() {
            for (chance, snake) in verdict.chances.iter_mut().zip(arena.snakes()) {
                // In a draw, the snakes that went out last share the win.
                let shares_draw =
                    |fate: Fate| arena.winner().is_none() && fate.turn == arena.turn();
                *chance = f32::from(snake.fate().is_none_or(shares_draw));
            }
        } else {
            for seat in arena.living() {
                let (direction, score) = self.student.search(arena, seat);
                verdict.moves[seat] = Some(direction);
                verdict.chances[seat] = chance_of(score as f32 / SCALE as f32).max(LEAST_CHANCE);
            }
        }
        // Each search fears the worst, so their chances add up to less than 1 until they are scaled.
        let sum: f32 = verdict.chances.iter().sum();
        verdict.chances.iter_mut().for_each(|chance| *chance /= sum);
        verdict
    }

    fn record(&mut self, features: Vec<Option<Features>>, chances: &[f32]) {
        for (features, &chance) in features.into_iter().zip(chances) {
            match features {
                Some(Features::Duel(inputs)) => self.samples.duels.push(Sample { inputs, chance }),
                Some(Features::Crowd(inputs)) => {
                    self.samples.crowds.push(Sample { inputs, chance })
                }
                None => {}
            }
        }
    }
}
