//! Where `docs/bots.md` says that the solver wins, over generated boards, starts and rules.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::{collection::vec, sample::Index};
use snake_core::bots::BotKind;
use snake_core::*;

use crate::bots::{WON, finish, resized, variants_without_twists};
use crate::generate::{configs, seeded};
use crate::{game_on, rules_with};

/// Whether the board is one that can always be filled under these rules.
fn can_be_filled(config: &Config) -> bool {
    let has_cycle = (config.width * config.height).is_multiple_of(2) || config.wrap != Wrap::None;
    config.map.is_none()
        && (has_cycle || (config.tail == Tail::Passable && config.growth == Growth::Immediate))
}

fn draw(width: usize, height: usize, is_floor: impl Fn(i32, i32) -> bool) -> Map {
    let cell = |x, y| if is_floor(x as i32, y as i32) { '.' } else { '#' };
    let row = |y| (0..width).map(|x| cell(x, y)).chain(['\n']).collect::<String>();
    (0..height).map(row).collect::<String>().parse().unwrap()
}

/// Rooms of these may join only through an edge that wraps.
fn floors_of_blocks() -> impl Strategy<Value = Map> {
    (1..=6_usize, 1..=4_usize, vec(proptest::bool::weighted(0.7), 24)).prop_map(
        |(across, down, open)| {
            draw(2 * across, 2 * down, |x, y| {
                x + y < 2 || (x, y) == (1, 1) || open[(y / 2 * 6 + x / 2) as usize]
            })
        },
    )
}

/// A 2x2 loop with one edge after another pushed out, so that it has a Hamiltonian cycle.
fn floors_with_a_cycle() -> impl Strategy<Value = Map> {
    (4..=16_usize, 4..=12_usize, vec(any::<(Index, bool)>(), 20..1500)).prop_map(
        |(width, height, pushes)| {
            let mut cycle = [(1, 1), (2, 1), (2, 2), (1, 2)].map(Point::from).to_vec();
            for (edge, is_left) in pushes {
                let place = edge.index(cycle.len());
                let ends = [cycle[place], cycle[(place + 1) % cycle.len()]];
                let along =
                    Direction::ALL.into_iter().find(|&way| ends[0].toward(way) == ends[1]).unwrap();
                let pushed = ends.map(|at| {
                    at.toward(if is_left { along.turn_left() } else { along.turn_right() })
                });
                let is_inside = |at: &Point| (at.x as usize) < width && (at.y as usize) < height;
                if pushed.iter().all(|at| is_inside(at) && !cycle.contains(at)) {
                    cycle.splice(place + 1..place + 1, pushed);
                }
            }
            draw(width, height, |x, y| cycle.contains(&Point::new(x, y)))
        },
    )
}

/// The same rules from a lone head, which may have a heading and growth to come.
fn from_a_lone_head(mut config: Config, floor: Option<Map>) -> Option<Rules> {
    if let Some(map) = floor {
        config.set_map(map);
        config.start.at = StartAt::Random;
        config.food.script.clear();
    }
    // Off the lanes, an early goal is left to `greedy`.
    if config.map.is_some() {
        (config.goal.score, config.goal.length) = (None, None);
    }
    config.start.unfold = true;
    config.validate().ok()
}

fn check_the_guarantee(kind: BotKind, rules: &Rules, seed: u64) -> u64 {
    let mut game = Game::new(rules, seed);
    let stop = finish(kind, &mut game);
    assert_eq!(stop, if rules.allows_a_win() { WON } else { Stop::MaxSteps }, "{kind}\n{game}");
    game.steps()
}

/// Whether any moves at all win, where no food is left to appear.
fn can_be_won(game: &Game) -> bool {
    game.end() == Some(End::Won)
        || game.safe_moves().iter().any(|way| {
            let mut next = game.clone();
            next.step(way);
            can_be_won(&next)
        })
}

#[test]
fn the_solver_wins_under_every_preset_on_every_small_board_that_can_be_filled() {
    for preset in variants_without_twists() {
        for (width, height) in (2..=8).flat_map(|width| (2..=8).map(move |height| (width, height)))
        {
            let wraps = [Wrap::None, Wrap::Horizontal, Wrap::Vertical];
            let boards = wraps.into_iter().filter_map(|wrap| resized(preset, width, height, wrap));
            for rules in boards.filter(|rules| can_be_filled(rules.config())) {
                for seed in 0..4 {
                    let stop = finish(BotKind::Solver, &mut Game::new(&rules, seed));
                    assert_eq!(stop, WON, "seed {seed}, {rules:?}");
                }
            }
        }
    }
}

#[test]
fn a_snake_that_grows_on_every_move_wins_an_odd_board_from_just_the_cells_where_any_play_can() {
    for (width, height) in [(3, 3), (5, 3), (3, 7), (5, 5), (7, 5), (9, 9)] {
        for at in (0..width * height).map(|cell| Point::new(cell % width, cell / width)) {
            let rules = rules_with(|config| {
                (config.width, config.height, config.food.min) = (width as u16, height as u16, 81);
                (config.start.length, config.start.unfold) = (2, true);
                (config.start.at, config.start.heading) = (StartAt::Cell(at), None);
            });
            let mut game = Game::new(&rules, 0);
            // A path through every cell begins on the colour of the corners, which has one more.
            if (at.x + at.y) % 2 == 0 {
                assert_eq!(finish(BotKind::Solver, &mut game), WON, "{width}x{height} from {at}");
            } else if width * height <= 21 {
                assert!(!can_be_won(&game), "{width}x{height} from {at}");
            }
        }
    }
}

#[test]
fn an_unfolding_snake_wins_an_odd_board_however_much_food_is_out() {
    for (foods, seed) in (1..=25).flat_map(|foods| (0..20).map(move |seed| (foods, seed))) {
        let rules = rules_with(|config| {
            (config.width, config.height, config.food.min) = (5, 5, foods);
            (config.start.length, config.start.unfold) = (2 + seed as u32 % 3, true);
        });
        check_the_guarantee(BotKind::Solver, &rules, seed);
    }
}

#[test]
fn cycles_lead_through_portals() {
    let map = "..>..#.....\n.....#..1..\n..1..#.....\n.....#.....";
    let game = game_on(map, &[], |config| config.start.length = 1);
    for (kind, seed) in (0..10).flat_map(|seed| [(BotKind::Solver, seed), (BotKind::Cycle, seed)]) {
        check_the_guarantee(kind, game.rules(), seed);
    }
}

#[test]
fn without_a_cycle_the_solver_gets_longer_than_greedy() {
    let map = draw(14, 12, |x, y| ![(2, 2), (10, 3), (4, 8)].contains(&(x, y)));
    let rules = rules_with(|config| config.set_map(map));
    assert!(BotKind::Cycle.build(&rules).unwrap_err().to_string().contains("finds none"));
    let total = |kind| -> u32 {
        let mut games = Vec::from_iter((0..20).map(|seed| Game::new(&rules, seed)));
        games.iter_mut().map(|game| (finish(kind, game), game.length()).1).sum()
    };
    let (solver, greedy) = (total(BotKind::Solver), total(BotKind::Greedy));
    assert!(solver > greedy && solver > 20 * 160, "{solver} and {greedy}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_wins_on_open_boards(mut config in configs(), seed: u64) {
        config.map = None;
        prop_assume!(can_be_filled(&config));
        if config.wrap == Wrap::None && config.width * config.height % 2 == 1 {
            config.start.length = 1;
        }
        from_a_lone_head(config, None).map(|rules| check_the_guarantee(BotKind::Solver, &rules, seed));
    }

    #[test]
    fn both_win_on_floors_of_blocks(config in configs(), floor in floors_of_blocks(), seed: u64) {
        for rules in from_a_lone_head(config, Some(floor)).iter() {
            check_the_guarantee(BotKind::Solver, rules, seed);
            check_the_guarantee(BotKind::Cycle, rules, seed);
        }
    }

    #[test]
    fn the_solver_wins_wherever_a_cycle_is_found(config in configs(), seed: u64) {
        let rules = from_a_lone_head(config, None).filter(|rules| BotKind::Cycle.build(rules).is_ok());
        rules.map(|rules| check_the_guarantee(BotKind::Solver, &rules, seed));
    }

    #[test]
    fn a_cycle_is_found_where_one_was_built(config in configs(), floor in floors_with_a_cycle(), seed: u64) {
        for rules in from_a_lone_head(config, Some(floor)).iter() {
            check_the_guarantee(BotKind::Solver, rules, seed);
            check_the_guarantee(BotKind::Cycle, rules, seed);
        }
    }
}

#[test]
fn the_solver_fills_such_maps_in_well_under_the_steps_of_their_cycles() {
    let mut runner = proptest::test_runner::TestRunner::new(seeded(0));
    let (mut solver, mut cycle) = (0, 0);
    for seed in 0..100 {
        let floor = floors_with_a_cycle().new_tree(&mut runner).unwrap().current();
        let rules =
            from_a_lone_head(Preset::find("benchmark").unwrap().config(), Some(floor)).unwrap();
        solver += check_the_guarantee(BotKind::Solver, &rules, seed);
        cycle += check_the_guarantee(BotKind::Cycle, &rules, seed);
    }
    assert!(10 * solver < 6 * cycle, "{solver} and {cycle}");
}
