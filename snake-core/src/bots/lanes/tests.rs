//! Checks the lane test exhaustively, in every state that it can lead to on small boards.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::{string::String, vec, vec::Vec};

use super::{Exit, Lanes, Orientations, ReleaseTimes, Spot};
use crate::{Config, StartAt, Wrap};

/// Checks one body, given from the tail to the head, and returns the cells that it may enter next.
fn check_body(lanes: &Lanes, body: &[Spot]) -> Vec<Spot> {
    // A safe body stays safe as its tail moves on, so it shows no debt when it is loaded afresh.
    let mut releases = ReleaseTimes::default();
    releases.start_at(lanes, body[0]);
    let mut debt = 0;
    for pair in body.windows(2) {
        debt = releases.follow(lanes, pair[0], pair[1], debt);
    }
    assert_eq!(debt, 0, "{body:?}");

    let head = body[body.len() - 1];
    if body.len() == lanes.cycle_length() as usize {
        assert!(lanes.exit_between(head, body[0]).is_some(), "no cycle: {body:?}");
        return Vec::new();
    }
    let mut next_cells = Vec::new();
    for exit in Exit::BOTH {
        if releases.allows(lanes, head, exit, 0) {
            next_cells.push(lanes.exit(head, exit));
        }
    }
    assert!(!next_cells.is_empty(), "stuck: {body:?}");
    next_cells
}

/// Checks every body that safe moves reach from any one cell, whether or not it grows on each
/// move. Returns the number of bodies.
fn check_every_state(lanes: &Lanes) -> usize {
    let on_lanes = (0..lanes.wall()).filter(|&cell| lanes.exit(cell, Exit::Stay) != lanes.wall());
    let mut pending: VecDeque<Vec<Spot>> = on_lanes.map(|cell| vec![cell]).collect();
    let mut seen: BTreeSet<Vec<Spot>> = pending.iter().cloned().collect();
    while let Some(body) = pending.pop_front() {
        for cell in check_body(lanes, &body) {
            let mut grown = body.clone();
            grown.push(cell);
            let moved = grown[1..].to_vec();
            for next in [moved, grown] {
                if seen.insert(next.clone()) {
                    pending.push_back(next);
                }
            }
        }
    }
    seen.len()
}

/// Checks that a map has lanes through `cycle_length` cells, and checks every state on them.
/// Returns the number of states.
fn check_map(map: &str, wrap: Wrap, cycle_length: u32) -> usize {
    let mut config = Config { wrap, ..Config::default() };
    config.set_map(map.parse().unwrap());
    config.start.at = StartAt::Random;
    let orientations = Orientations::new(config.validate().unwrap().board());
    let lanes = orientations.first().unwrap();
    assert_eq!(lanes.cycle_length(), cycle_length);
    check_every_state(lanes)
}

fn open_map(width: usize, height: usize) -> String {
    let row = ".".repeat(width) + "\n";
    row.repeat(height)
}

/// Draws a map with one 2x2 block for each character. A slash separates the rows.
fn map_of_blocks(blocks: &str) -> String {
    let mut map = String::new();
    for blocks_of_row in blocks.split('/') {
        let row = blocks_of_row.replace('.', "..").replace('#', "##") + "\n";
        map += &row.repeat(2);
    }
    map
}

#[test]
fn safe_moves_always_lead_on_to_a_full_cycle_on_even_boards() {
    check_map(&open_map(4, 4), Wrap::None, 16);
    check_map(&open_map(4, 6), Wrap::None, 24);
    let states = check_map(&open_map(6, 6), Wrap::None, 36);
    assert!(states > 50_000);
}

#[test]
fn detours_keep_the_guarantee_on_odd_boards() {
    check_map(&open_map(2, 3), Wrap::None, 6);
    check_map(&open_map(5, 6), Wrap::None, 30);
    check_map(&open_map(6, 5), Wrap::None, 30);
    check_map(&open_map(7, 5), Wrap::None, 34);
    check_map(&open_map(7, 5), Wrap::Horizontal, 35);
    check_map(&open_map(7, 5), Wrap::Vertical, 35);
}

#[test]
fn walls_of_whole_blocks_keep_the_guarantee() {
    check_map(&map_of_blocks(".../.#./..."), Wrap::None, 32);
    check_map(&map_of_blocks("..#./..../#.##"), Wrap::None, 32);
    check_map(&map_of_blocks("...#/.#../..#./#..."), Wrap::None, 48);
}
