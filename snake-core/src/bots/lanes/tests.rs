//! The lane test, in every state that it can lead to on small boards.

use alloc::collections::{BTreeSet, VecDeque};
use alloc::{vec, vec::Vec};

use super::{Atlas, Exit, Lanes, Releases, Spot};
use crate::{Config, StartAt, Wrap};

/// Visits every body that safe moves reach from any one cell, growing or not on any step.
fn check_every_state(lanes: &Lanes) -> usize {
    let on_lanes = (0..lanes.wall()).filter(|&cell| lanes.exit(cell, Exit::Stay) != lanes.wall());
    let mut pending: VecDeque<Vec<Spot>> = on_lanes.map(|cell| vec![cell]).collect();
    let mut seen: BTreeSet<_> = pending.iter().cloned().collect();
    let mut releases = Releases::default();
    while let Some(body) = pending.pop_front() {
        // Laid afresh, it shows no debt: a safe body stays safe as its tail goes.
        releases.start_at(lanes, body[0]);
        let debt =
            body.windows(2).fold(0, |debt, pair| releases.follow(lanes, (pair[0], pair[1]), debt));
        assert_eq!(debt, 0, "{body:?}");

        let head = body[body.len() - 1];
        if body.len() == lanes.cycle_length() as usize {
            assert!(lanes.exit_between(head, body[0]).is_some(), "no cycle: {body:?}");
            continue;
        }
        let safe = Exit::BOTH.into_iter().filter(|&exit| releases.allows(lanes, head, exit, 0));
        assert!(safe.clone().count() > 0, "stuck: {body:?}");
        for exit in safe {
            let grown = [&body[..], &[lanes.exit(head, exit)]].concat();
            pending.extend(
                [grown[1..].to_vec(), grown].into_iter().filter(|next| seen.insert(next.clone())),
            );
        }
    }
    seen.len()
}

fn check(map: &str, wrap: Wrap, cycle_length: u32) -> usize {
    let mut config = Config { wrap, ..Config::default() };
    config.set_map(map.parse().unwrap());
    config.start.at = StartAt::Random;
    let atlas = Atlas::new(config.validate().unwrap().board());
    let lanes = atlas.first().unwrap();
    assert_eq!(lanes.cycle_length(), cycle_length);
    check_every_state(lanes)
}

fn open(width: usize, height: usize) -> alloc::string::String {
    (".".repeat(width) + "\n").repeat(height)
}

#[test]
fn safe_moves_always_lead_on_to_a_full_cycle_on_even_boards() {
    check(&open(4, 4), Wrap::None, 16);
    check(&open(4, 6), Wrap::None, 24);
    assert!(check(&open(6, 6), Wrap::None, 36) > 50_000);
}

#[test]
fn detours_keep_the_guarantee_on_odd_boards() {
    check(&open(2, 3), Wrap::None, 6);
    check(&open(5, 6), Wrap::None, 30);
    check(&open(6, 5), Wrap::None, 30);
    check(&open(7, 5), Wrap::None, 34);
    check(&open(7, 5), Wrap::Horizontal, 35);
    check(&open(7, 5), Wrap::Vertical, 35);
}

#[test]
fn walls_of_whole_blocks_keep_the_guarantee() {
    let doubled = |blocks: &str| {
        let rows = blocks.split('/').map(|row| row.replace('.', "..").replace('#', "##") + "\n");
        rows.map(|row| row.repeat(2)).collect::<alloc::string::String>()
    };
    check(&doubled(".../.#./..."), Wrap::None, 32);
    check(&doubled("..#./..../#.##"), Wrap::None, 32);
    check(&doubled("...#/.#../..#./#..."), Wrap::None, 48);
}
