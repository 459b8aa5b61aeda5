//! Checks that the solver always survives its debts: against every sequence of food on 4x4, and in
//! sample games on larger boards.

use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec};

use super::Solver;
use crate::bots::Bot;
use crate::{Cell, End, Food, Game, Position, Preset, Rules};

/// On 4x4, a snake that takes this many steps to reach one food is going in circles.
const MAX_STEPS_PER_FOOD: u64 = 64;

fn benchmark_rules(width: u16, height: u16) -> Rules {
    let mut config = Preset::find("benchmark").unwrap().config();
    config.width = width;
    config.height = height;
    config.validate().unwrap()
}

/// Keeps a solver that has just eaten in debt from planning, so that it must use its certificate.
fn pause_planning(solver: &mut Solver, game: &Game) {
    solver.driver.foods_eaten = game.foods_eaten();
    solver.driver.planning_pause = solver.driver.body.debt(game.view());
}

/// Plays the solver against every sequence of food, by depth-first search.
struct Explorer {
    rules: Rules,
    /// If this is true, planning is paused after each meal in debt.
    relies_on_certificates: bool,
    /// These states have been explored already.
    seen: BTreeSet<String>,
    positions_in_debt: u32,
}

impl Explorer {
    /// Puts the next food on each free cell in turn, and explores on from there.
    fn explore(&mut self, solver: &Solver, mut position: Position) {
        position.foods.clear();
        let without_food = Game::from_position(&self.rules, &position, 0).unwrap();
        let debt = solver.driver.body.debt(without_food.view());
        let certificate = if debt > 0 { solver.driver.certificate.as_ref() } else { None };
        if !self.seen.insert(format!("{:?} {debt} {certificate:?}", position.body)) {
            return;
        }
        if debt > 0 {
            self.positions_in_debt += 1;
        }

        for at in without_food.board().points() {
            if without_food.cell(at) == Cell::Free {
                position.foods = vec![Food::new(at, 1)];
                self.eat_and_explore(solver.clone(), &position, debt > 0);
            }
        }
    }

    fn eat_and_explore(&mut self, mut solver: Solver, position: &Position, is_in_debt: bool) {
        let mut game = Game::from_position(&self.rules, position, 0).unwrap();
        if self.relies_on_certificates && is_in_debt {
            pause_planning(&mut solver, &game);
        } else {
            // A game from a position counts its foods from 0. Any other count tells the driver
            // that there has been a meal.
            solver.driver.foods_eaten = u64::MAX;
        }
        while game.foods_eaten() == 0 {
            game.step(solver.choose(game.view()));
            assert!(game.collision().is_none(), "{position:?}");
            assert!(game.steps() < position.steps + MAX_STEPS_PER_FOOD, "{position:?}");
        }
        if game.end() != Some(End::Won) {
            self.explore(&solver, game.position());
        }
    }
}

#[test]
fn the_solver_wins_against_every_sequence_of_food_on_4x4() {
    for relies_on_certificates in [false, true] {
        let mut explorer = Explorer {
            rules: benchmark_rules(4, 4),
            relies_on_certificates,
            seen: BTreeSet::new(),
            positions_in_debt: 0,
        };
        for start in explorer.rules.board().points() {
            let game = Game::from_position(&explorer.rules, &Position::new([start]), 0).unwrap();
            let mut solver = Solver::default();
            solver.start(game.view(), 0);
            explorer.explore(&solver, game.position());
        }
        let in_debt = explorer.positions_in_debt;
        assert!(in_debt > 50, "only {in_debt} positions had debt");
    }
}

/// Plays a game to its end with planning paused after each meal in debt, and counts those meals.
fn play_on_certificates(game: &mut Game) -> u32 {
    let mut solver = Solver::default();
    let mut meals_in_debt = 0;
    while !game.is_over() {
        let has_just_eaten = solver.driver.foods_eaten != game.foods_eaten();
        if has_just_eaten && solver.driver.body.debt(game.view()) > 0 {
            pause_planning(&mut solver, game);
            meals_in_debt += 1;
        }
        game.step(solver.choose(game.view()));
    }
    meals_in_debt
}

#[test]
fn certificates_hold_on_larger_boards_when_no_plan_follows() {
    let mut meals_in_debt = 0;
    for (width, height) in [(8, 8), (9, 6), (6, 11)] {
        let rules = benchmark_rules(width, height);
        for seed in 0..60 {
            let mut game = Game::new(&rules, seed);
            meals_in_debt += play_on_certificates(&mut game);
            assert_eq!(game.end(), Some(End::Won), "{width}x{height}, seed {seed}");
        }
    }
    assert!(meals_in_debt > 1000, "{meals_in_debt}");
}
