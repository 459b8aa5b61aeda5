//! Checks every claim of a `Loss` against a plain search that tries all moves of all snakes.

use std::collections::HashMap;

use snake_core::arena::{Arena, ArenaReplay, ArenaRules};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::loss::Loss;
use snake_core::{Config, Direction, Growth, Reversal, Tail, Wrap};

use crate::arena::rules_from;

const LEAST_MARGIN: u64 = 4;
const MOST_MARGIN: u64 = 20;

/// A search with no ordering and no pruning, which only remembers its answers.
struct Exhaustive {
    seat: usize,
    answers: HashMap<(u64, u64, u64), bool>,
}

impl Exhaustive {
    fn survives(&mut self, arena: &Arena, horizon: u64) -> bool {
        if arena.snake(self.seat).fate().is_some() {
            return false;
        }
        if arena.is_over() || arena.turn() >= horizon {
            return true;
        }
        let key = (arena.position_hash(), arena.turn(), horizon);
        if let Some(&answer) = self.answers.get(&key) {
            return answer;
        }
        let answer = Direction::ALL.into_iter().any(|way| self.move_survives(arena, way, horizon));
        self.answers.insert(key, answer);
        answer
    }

    fn move_survives(&mut self, arena: &Arena, direction: Direction, horizon: u64) -> bool {
        let rivals: Vec<usize> = arena.living().filter(|&seat| seat != self.seat).collect();
        let mut inputs = vec![Some(direction); arena.snakes().len()];
        // Each rival's move is one digit of a number in base 4.
        for mut digits in 0..4_usize.pow(rivals.len() as u32) {
            for &rival in &rivals {
                inputs[rival] = Some(Direction::ALL[digits % 4]);
                digits /= 4;
            }
            let mut next = arena.clone();
            next.step_without_draws(&inputs);
            if !self.survives(&next, horizon) {
                return false;
            }
        }
        true
    }

    /// Tells whether the rivals can force the snake out after a move. The nearest horizon is
    /// tried first, because it is the quickest.
    fn move_loses(&mut self, arena: &Arena, direction: Direction, last_horizon: u64) -> bool {
        let mut horizons = arena.turn() + 1..=last_horizon;
        horizons.any(|horizon| !self.move_survives(arena, direction, horizon))
    }
}

/// Plays a game of greedy and random bots, and returns it with the board before each turn.
fn play(rules: &ArenaRules, seed: u64) -> (ArenaReplay, Vec<Arena>) {
    let mut replay = ArenaReplay::new(rules.clone(), seed);
    let mut arena = replay.start().unwrap();
    let mut bots = Vec::new();
    for (seat, bot_seed) in arena.bot_seeds().enumerate() {
        let kind = if bot_seed % 2 == 0 { ArenaBotKind::Greedy } else { ArenaBotKind::Random };
        bots.push(kind.build());
        bots[seat].start(arena.view(), seat, bot_seed);
    }
    let mut boards = Vec::new();
    while !arena.is_over() && arena.turn() < 200 {
        let mut inputs = vec![None; bots.len()];
        for seat in arena.living() {
            inputs[seat] = Some(bots[seat].choose(arena.view(), seat));
        }
        boards.push(arena.clone());
        replay.record(&arena, &inputs);
        arena.step(&inputs);
    }
    (replay, boards)
}

/// Checks one loss. Survival is checked for at most `most_turns` turns.
fn check(loss: &Loss, seat: usize, boards: &[Arena], most_turns: u64) {
    let mut exhaustive = Exhaustive { seat, answers: HashMap::new() };
    let last_horizon = loss.fate.turn + MOST_MARGIN;
    for &turn in &loss.lost {
        let board = &boards[turn as usize];
        for direction in Direction::ALL {
            assert!(exhaustive.move_loses(board, direction, last_horizon), "{loss:?}\n{board}");
        }
    }
    let Some(chance) = loss.last_chance else { return };
    let board = &boards[chance.turn as usize];
    assert!(chance.survives_until >= loss.fate.turn + LEAST_MARGIN);
    assert!(!chance.good.is_empty());
    assert!(!chance.good.contains(chance.taken.unwrap()));
    assert_eq!((loss.lost.len() + loss.too_deep.len()) as u64, loss.fate.turn - 1 - chance.turn);
    let horizon = chance.survives_until.min(chance.turn + most_turns);
    let ignores_reversal = board.rules().config().reversal == Reversal::Ignored;
    for direction in Direction::ALL {
        let is_reversal = board.snake(seat).heading() == Some(direction.opposite());
        let has_no_claim = chance.undecided.contains(direction)
            || chance.taken == Some(direction)
            || (is_reversal && ignores_reversal);
        if chance.good.contains(direction) {
            assert!(exhaustive.move_survives(board, direction, horizon), "{loss:?}\n{board}");
        } else if !has_no_claim {
            assert!(exhaustive.move_loses(board, direction, last_horizon), "{loss:?}\n{board}");
        }
    }
}

/// Checks every loss of so many games, and counts the last chances among them.
fn check_games(rules: &ArenaRules, games: u64, nodes: u64, most_turns: u64) -> usize {
    let mut last_chances = 0;
    for seed in 0..games {
        let (replay, boards) = play(rules, seed);
        for seat in 0..rules.snakes() {
            let Some(loss) = Loss::find(&replay, seat, nodes) else { continue };
            check(&loss, seat, &boards, most_turns);
            last_chances += usize::from(loss.last_chance.is_some());
        }
    }
    last_chances
}

fn small(preset: &str, snakes: u8, change: fn(&mut Config)) -> ArenaRules {
    rules_from(preset, |config| {
        config.width = 5;
        config.height = 5;
        config.snakes = Some(snakes);
        config.start.length = 3;
        change(config);
    })
}

#[test]
fn the_claims_about_duels_hold_under_each_rule() {
    let changes: [fn(&mut Config); 7] = [
        |_| {},
        |config| config.wrap = Wrap::Horizontal,
        |config| config.tail = Tail::Solid,
        |config| config.growth = Growth::Immediate,
        |config| config.health = Some(12),
        |config| config.hazard.every = 4,
        |config| config.trails_after = Some(6),
    ];
    for change in changes {
        assert!(check_games(&small("battlesnake", 2, change), 12, 30_000, 10) >= 3);
    }
    assert!(check_games(&small("battlesnake-snail", 2, |_| {}), 12, 30_000, 10) >= 3);
    assert!(check_games(&small("duel", 2, |_| {}), 12, 30_000, 10) >= 3);
    assert!(check_games(&small("duel", 2, |config| config.portals = 1), 12, 30_000, 10) >= 3);
}

#[test]
fn the_claims_hold_against_all_joint_moves_of_two_rivals() {
    assert!(check_games(&small("battlesnake", 3, |_| {}), 12, 30_000, 6) >= 6);
}

#[test]
fn the_claims_hold_with_distant_rivals() {
    let rules = small("battlesnake-constrictor", 3, |config| {
        config.width = 60;
        config.height = 3;
    });
    assert!(check_games(&rules, 8, 30_000, 6) >= 4);
}

#[test]
fn the_claims_hold_for_a_snake_that_plays_alone() {
    assert!(check_games(&small("battlesnake", 1, |_| {}), 12, 30_000, 30) >= 6);
}
