//! Checks the bit sets against plain ways to find the same things.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::Evaluator;
use super::territory::Side;
use crate::arena::{Arena, ArenaPreset, ArenaRules};
use crate::bots::ArenaBotKind;
use crate::{Cell, Direction, Point, Wrap};

/// These boards need each size of bit set, and the last one a window.
const BOARDS: [(u16, u16, Wrap); 6] = [
    (11, 11, Wrap::None),
    (11, 11, Wrap::Both),
    (7, 18, Wrap::Horizontal),
    (19, 19, Wrap::Vertical),
    (63, 16, Wrap::Both),
    (50, 40, Wrap::None),
];

/// Returns the positions of the first game that has more than five of them.
fn positions(preset: &str, (width, height, wrap): (u16, u16, Wrap)) -> Vec<Arena> {
    let mut config = ArenaPreset::find(preset).unwrap().config();
    config.snakes = Some(4);
    config.width = width;
    config.height = height;
    config.wrap = wrap;
    let rules = ArenaRules::try_from(config).unwrap();
    let mut games = (5..15).map(|seed| positions_of_game(&rules, seed));
    games.find(|positions| positions.len() > 5).expect("one of ten games is long enough")
}

/// Returns each position of a game of `greedy` bots in which seat 0 is still playing.
fn positions_of_game(rules: &ArenaRules, seed: u64) -> Vec<Arena> {
    let mut arena = Arena::new(rules, seed);
    let mut bot = ArenaBotKind::Greedy.build();
    let mut positions = Vec::new();
    while !arena.is_over() && arena.snake(0).fate().is_none() && arena.turn() < 150 {
        positions.push(arena.clone());
        let moves: Vec<_> = (0..4).map(|seat| Some(bot.advise(&arena, seat))).collect();
        arena.step(&moves);
    }
    positions
}

#[test]
fn following_a_line_gives_the_score_of_walking_along_the_bodies() {
    for preset in ["battlesnake", "battlesnake-constrictor", "melee"] {
        for board in BOARDS {
            let line = positions(preset, board);
            let mut follower = Evaluator::default();
            follower.start(&line[0], 0);
            let mut walker = follower.clone();
            for depth in 1..line.len() {
                follower.follow(depth - 1, &line[depth - 1], &line[depth]);
                walker.bodies.start(&walker.window, &line[depth]);
                assert_eq!(follower.score(depth, &line[depth]), walker.score(0, &line[depth]));
            }
        }
    }
}

/// Counts the cells that each of two seats reaches first, while all tails stand still.
fn plain_territories(arena: &Arena, seats: [usize; 2]) -> [u32; 2] {
    let mut fronts = seats.map(|seat| BTreeSet::from([arena.snake(seat).head()]));
    let lengths = seats.map(|seat| arena.snake(seat).due_length());
    let mut taken = BTreeSet::<Point>::new();
    let mut counts = [0; 2];
    while fronts.iter().any(|front| !front.is_empty()) {
        let reached: [BTreeSet<Point>; 2] = fronts.clone().map(|front| {
            let around = |&at| Direction::ALL.map(|way| arena.board().neighbour(at, way));
            let cells = front.iter().flat_map(around).flatten();
            cells.filter(|&at| arena.cell(at) == Cell::Free && !taken.contains(&at)).collect()
        });
        for (side, other) in [(0, 1), (1, 0)] {
            let is_longer = lengths[side] > lengths[other];
            fronts[side] =
                if is_longer { reached[side].clone() } else { &reached[side] - &reached[other] };
            counts[side] += fronts[side].len() as u32;
            taken.extend(&reached[side]);
        }
    }
    counts
}

#[test]
fn the_flood_fill_divides_a_board_as_a_plain_search_does() {
    for &board in &BOARDS[..5] {
        for arena in positions("battlesnake-constrictor", board) {
            let seats = [0, arena.living().nth(1).unwrap()];
            let mut evaluator = Evaluator::default();
            evaluator.start(&arena, 0);
            let territories = evaluator.scene(0, &arena).divide(seats.map(Side::of));
            assert_eq!(territories.map(|side| side.cells), plain_territories(&arena, seats));
        }
    }
}
