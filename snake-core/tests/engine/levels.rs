use std::collections::BTreeSet;
use std::iter::successors;

use snake_core::bots::BotKind;
use snake_core::*;

#[test]
fn no_level_has_a_dead_end_or_sealed_floor() {
    for level in Preset::levels() {
        let rules = level.rules();
        let board = rules.board();
        assert_eq!(board.sealed_cells(), 0, "{}", level.name());
        for cell in board.points().filter(|&cell| board.is_open(cell)) {
            let neighbours =
                Direction::ALL.into_iter().filter_map(|way| board.neighbour(cell, way));
            assert!(
                neighbours.filter(|&at| board.is_open(at)).count() >= 2,
                "{} {cell}",
                level.name()
            );
        }
    }
}

/// How many moves straight on from a cell are safe, up to `most`.
fn clear_run(board: &Board, from: Point, way: Direction, most: usize) -> usize {
    let ahead = successors(Some(from), |&at| board.neighbour(at, way)).skip(1);
    ahead.take(most).take_while(|&at| board.is_open(at)).count()
}

#[test]
fn the_start_and_every_portal_leave_room_to_react() {
    for level in Preset::levels() {
        let game = Game::new(&level.rules(), 0);
        let board = game.rules().board();
        assert_eq!(
            clear_run(board, game.head(), game.heading().unwrap(), 8),
            8,
            "{}",
            level.name()
        );
        for cell in board.points().filter(|&cell| board.is_open(cell)) {
            for way in Direction::ALL {
                if board.neighbour(cell, way) != board.adjacent(cell, way) {
                    assert_eq!(clear_run(board, cell, way, 2), 2, "{} {cell}", level.name());
                }
            }
        }
    }
}

#[test]
fn every_level_and_its_advice_fit_a_small_terminal() {
    for level in Preset::levels() {
        let Config { width, height, .. } = level.config();
        assert!(width <= 38 && height <= 20 && level.summary().len() < 50, "{}", level.name());
    }
}

#[test]
fn each_twist_comes_in_with_a_chapter_of_its_own() {
    assert!(Preset::levels().len() >= 32);
    let (mut titles, mut known) = (BTreeSet::new(), Vec::new());
    for chapter in Preset::levels().chunk_by(|a, b| a.chapter() == b.chapter()) {
        let title = chapter[0].chapter().unwrap();
        assert!(titles.insert(title), "{title} is in two pieces");
        let new_in = |level: &Preset| -> Vec<_> {
            let is_new = |twist: &&Twist| twist.is_in(&level.config()) && !known.contains(twist);
            Twist::ALL.iter().filter(is_new).collect()
        };
        let new = new_in(&chapter[0]);
        assert!(new.len() <= 1 && chapter.iter().all(|level| new_in(level) == new), "{title}");
        known.extend(new);
    }
    assert_eq!(known.len(), Twist::ALL.len());
}

#[test]
fn no_two_presets_share_a_name() {
    let arena = arena::ArenaPreset::all().iter().map(arena::ArenaPreset::name);
    let mut names = BTreeSet::new();
    for name in Preset::all().map(Preset::name).chain(arena) {
        assert!(names.insert(name), "{name}");
    }
}

#[test]
fn stars_fall_with_steps_and_each_number_can_be_won() {
    for level in Preset::levels() {
        let (par, last) = (level.par().unwrap(), level.config().time_limit.unwrap_or(u64::MAX));
        let steps = [0, par, par + 1, par * 5 / 4, par * 5 / 4 + 1, last];
        assert_eq!(steps.map(|steps| level.stars(steps)), [3, 3, 2, 2, 1, 1], "{}", level.name());
    }
    for variant in Preset::variants() {
        assert_eq!((variant.chapter(), variant.par(), variant.stars(0)), (None, None, 1));
    }
}

/// The seeds are not those that set par, and the bounds leave room for a better solver.
#[test]
fn the_solver_beats_every_level_and_par_is_neither_out_of_reach_nor_a_gift() {
    for level in Preset::levels() {
        let rules = level.rules();
        let mut solver = BotKind::Solver.build(&rules).unwrap();
        let mut steps: [u64; 20] = std::array::from_fn(|seed| {
            let mut game = Game::new(&rules, seed as u64);
            let stop = play(&mut game, &mut solver, Limits::for_rules(&rules));
            assert_eq!(stop, Stop::Over(End::Won), "{} seed {seed}", level.name());
            game.steps()
        });
        steps.sort_unstable();
        let (median, par) = (steps[steps.len() / 2], level.par().unwrap());
        assert!((median..2 * median).contains(&par), "{}: {median}, par {par}", level.name());
    }
}
