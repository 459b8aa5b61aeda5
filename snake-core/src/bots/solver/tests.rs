//! The solver against every sequence of food, so that its debts are checked and not only argued.

use alloc::collections::BTreeSet;
use alloc::{format, string::String, vec::Vec};

use super::Solver;
use crate::bots::Bot;
use crate::{Cell, End, Food, Game, Position, Preset, Rules};

struct Explorer {
    rules: Rules,
    /// Whether the search is taken away after each meal in debt, so that the certificate must do.
    relies_on_certificates: bool,
    seen: BTreeSet<String>,
    debts: u32,
}

impl Explorer {
    fn every_food_after(&mut self, solver: &Solver, mut position: Position) {
        position.foods.clear();
        let bare = Game::from_position(&self.rules, &position, 0).unwrap();
        let debt = solver.driver.track.debt(bare.view());
        let certificate = solver.driver.certificate.as_ref().filter(|_| debt > 0);
        if !self.seen.insert(format!("{:?} {debt} {certificate:?}", position.body)) {
            return;
        }
        self.debts += u32::from(debt > 0);
        for at in bare.board().points().filter(|&at| bare.cell(at) == Cell::Free) {
            position.foods = Vec::from([Food::new(at, 1)]);
            let mut game = Game::from_position(&self.rules, &position, 0).unwrap();
            let mut solver = solver.clone();
            if self.relies_on_certificates && debt > 0 {
                (solver.driver.foods_eaten, solver.driver.resting) = (0, debt);
            } else {
                // Each position starts its count of foods anew.
                solver.driver.foods_eaten = u64::MAX;
            }
            while game.foods_eaten() == 0 {
                game.step(solver.choose(game.view()));
                assert!(
                    game.collision().is_none() && game.steps() < position.steps + 64,
                    "{position:?}"
                );
            }
            if game.end() != Some(End::Won) {
                self.every_food_after(&solver, game.position());
            }
        }
    }
}

#[test]
fn the_solver_wins_against_every_sequence_of_food_on_4x4() {
    for relies_on_certificates in [false, true] {
        let mut config = Preset::find("benchmark").unwrap().config();
        (config.width, config.height) = (4, 4);
        let rules = config.validate().unwrap();
        let mut explorer =
            Explorer { rules, relies_on_certificates, seen: BTreeSet::new(), debts: 0 };
        for start in explorer.rules.board().points() {
            let game = Game::from_position(&explorer.rules, &Position::new([start]), 0).unwrap();
            let mut solver = Solver::default();
            solver.start(game.view(), 0);
            explorer.every_food_after(&solver, game.position());
        }
        assert!(explorer.debts > 50, "only {} positions had debt", explorer.debts);
    }
}

#[test]
fn certificates_hold_on_larger_boards_when_no_plan_follows() {
    let mut escapes = 0;
    for (width, height, seed) in
        (0..60).flat_map(|seed| [(8, 8, seed), (9, 6, seed), (6, 11, seed)])
    {
        let mut config = Preset::find("benchmark").unwrap().config();
        (config.width, config.height) = (width, height);
        let (mut game, mut solver) =
            (Game::new(&config.validate().unwrap(), seed), Solver::default());
        while !game.is_over() {
            let (driver, eaten) = (&mut solver.driver, game.foods_eaten());
            if driver.foods_eaten != eaten && driver.track.debt(game.view()) > 0 {
                (driver.foods_eaten, driver.resting) = (eaten, driver.track.debt(game.view()));
                escapes += 1;
            }
            game.step(solver.choose(game.view()));
        }
        assert_eq!(game.end(), Some(End::Won), "{width}x{height}, seed {seed}");
    }
    assert!(escapes > 1000, "{escapes}");
}
