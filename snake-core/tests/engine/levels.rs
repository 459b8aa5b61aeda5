//! Checks that the built-in levels are fair, fit a small terminal, and have a reasonable par.
//!
//! A level's *par* is the most steps in which a win earns three stars.

use std::collections::BTreeSet;

use snake_core::bots::BotKind;
use snake_core::*;

#[test]
fn no_level_has_a_dead_end_or_sealed_floor() {
    for level in Preset::levels() {
        let rules = level.rules();
        let board = rules.board();
        assert_eq!(board.sealed_cells(), 0, "{}", level.name());
        for cell in board.points().filter(|&cell| board.is_open(cell)) {
            let exits = Direction::ALL
                .into_iter()
                .filter(|&direction| has_clear_run(board, cell, direction, 1))
                .count();
            assert!(exits >= 2, "{} {cell}", level.name());
        }
    }
}

/// Tells whether a number of moves straight on from a cell all end on open cells.
fn has_clear_run(board: &Board, from: Point, direction: Direction, moves: usize) -> bool {
    let mut at = from;
    for _ in 0..moves {
        match board.neighbour(at, direction) {
            Some(next) if board.is_open(next) => at = next,
            _ => return false,
        }
    }
    true
}

#[test]
fn the_start_and_every_portal_leave_room_to_react() {
    for level in Preset::levels() {
        let game = Game::new(&level.rules(), 0);
        let board = game.rules().board();
        let heading = game.heading().unwrap();
        assert!(has_clear_run(board, game.head(), heading, 8), "{}", level.name());
        for cell in board.points().filter(|&cell| board.is_open(cell)) {
            for direction in Direction::ALL {
                let enters_portal =
                    board.neighbour(cell, direction) != board.adjacent(cell, direction);
                if enters_portal {
                    assert!(has_clear_run(board, cell, direction, 2), "{} {cell}", level.name());
                }
            }
        }
    }
}

#[test]
fn every_level_and_its_advice_fit_a_small_terminal() {
    for level in Preset::levels() {
        let config = level.config();
        assert!(config.width <= 38, "{}", level.name());
        assert!(config.height <= 20, "{}", level.name());
        assert!(level.summary().len() < 50, "{}", level.name());
    }
}

/// Returns the twists of a level that are not among the known ones.
fn new_twists(level: &Preset, known: &[Twist]) -> Vec<Twist> {
    let is_new = |twist: &Twist| twist.is_in(&level.config()) && !known.contains(twist);
    Twist::ALL.iter().copied().filter(is_new).collect()
}

#[test]
fn each_twist_comes_in_with_a_chapter_of_its_own() {
    assert!(Preset::levels().len() >= 32);
    let mut titles = BTreeSet::new();
    let mut known = Vec::new();
    for chapter in Preset::levels().chunk_by(|a, b| a.chapter() == b.chapter()) {
        let title = chapter[0].chapter().unwrap();
        assert!(titles.insert(title), "{title} is in two pieces");
        let introduced = new_twists(&chapter[0], &known);
        assert!(introduced.len() <= 1, "{title}");
        for level in chapter {
            assert_eq!(new_twists(level, &known), introduced, "{title}");
        }
        known.extend(introduced);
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
        let par = level.par().unwrap();
        let two_star_limit = par * 5 / 4;
        let last_step = level.config().time_limit.unwrap_or(u64::MAX);
        let expected = [
            (0, 3),
            (par, 3),
            (par + 1, 2),
            (two_star_limit, 2),
            (two_star_limit + 1, 1),
            (last_step, 1),
        ];
        for (steps, stars) in expected {
            assert_eq!(level.stars(steps), stars, "{} in {steps} steps", level.name());
        }
    }
    for variant in Preset::variants() {
        assert_eq!(variant.chapter(), None);
        assert_eq!(variant.par(), None);
        assert_eq!(variant.stars(0), 1);
    }
}

/// Par was measured on other seeds. The bounds leave room for a better solver.
#[test]
fn the_solver_beats_every_level_and_par_is_neither_too_hard_nor_too_easy() {
    for level in Preset::levels() {
        let rules = level.rules();
        let mut solver = BotKind::Solver.build(&rules).unwrap();
        let mut steps = Vec::new();
        for seed in 0..20 {
            let mut game = Game::new(&rules, seed);
            let stop = play(&mut game, &mut solver, Limits::for_rules(&rules));
            assert_eq!(stop, Stop::Over(End::Won), "{} seed {seed}", level.name());
            steps.push(game.steps());
        }
        steps.sort_unstable();
        let median = steps[steps.len() / 2];
        let par = level.par().unwrap();
        assert!((median..2 * median).contains(&par), "{}: {median}, par {par}", level.name());
    }
}
