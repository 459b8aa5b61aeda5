//! Tests that the solver wins wherever `docs/bots.md` says that it does, over generated boards,
//! starts and rules.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use proptest::{collection::vec, sample::Index};
use snake_core::bots::BotKind;
use snake_core::*;

use crate::bots::{WON, finish, resized, variants_without_twists};
use crate::generate::{configs, seeded};
use crate::{game_on, rules_with};

/// A generated floor of 2x2 blocks has at most this many blocks across and down.
const MAX_BLOCKS_ACROSS: usize = 6;
const MAX_BLOCKS_DOWN: usize = 4;

/// Tells whether a board without walls has a Hamiltonian cycle.
fn has_a_cycle(config: &Config) -> bool {
    (config.width * config.height).is_multiple_of(2) || config.wrap != Wrap::None
}

/// Tells whether the board has no walls, and can always be filled under these rules.
fn can_be_filled(config: &Config) -> bool {
    let can_follow_tail = config.tail == Tail::Passable && config.growth == Growth::Immediate;
    config.map.is_none() && (has_a_cycle(config) || can_follow_tail)
}

fn draw_map(width: usize, height: usize, is_floor: impl Fn(Point) -> bool) -> Map {
    let mut text = String::new();
    for y in 0..height as i32 {
        for x in 0..width as i32 {
            text.push(if is_floor(Point::new(x, y)) { '.' } else { '#' });
        }
        text.push('\n');
    }
    text.parse().unwrap()
}

/// Generates floors of whole 2x2 blocks. Their rooms may be joined only through an edge that wraps.
fn floors_of_blocks() -> impl Strategy<Value = Map> {
    let open_blocks = vec(proptest::bool::weighted(0.7), MAX_BLOCKS_ACROSS * MAX_BLOCKS_DOWN);
    (1..=MAX_BLOCKS_ACROSS, 1..=MAX_BLOCKS_DOWN, open_blocks)
        .prop_map(|(across, down, is_open)| floor_of_blocks(across, down, &is_open))
}

fn floor_of_blocks(across: usize, down: usize, is_open: &[bool]) -> Map {
    draw_map(2 * across, 2 * down, |at| {
        let block = at.y as usize / 2 * MAX_BLOCKS_ACROSS + at.x as usize / 2;
        // The first block is always open, so that there is some floor.
        block == 0 || is_open[block]
    })
}

/// Generates floors that are sure to have a Hamiltonian cycle.
fn floors_with_a_cycle() -> impl Strategy<Value = Map> {
    let pushes = vec(any::<(Index, bool)>(), 20..1500);
    (4..=16_usize, 4..=12_usize, pushes)
        .prop_map(|(width, height, pushes)| floor_with_a_cycle(width, height, &pushes))
}

/// Starts from a 2x2 loop, and pushes one edge after another out to the side wherever there is
/// room. Each push names an edge, and whether it goes to the left. The loop becomes the floor.
fn floor_with_a_cycle(width: usize, height: usize, pushes: &[(Index, bool)]) -> Map {
    let is_inside =
        |at: Point| (0..width as i32).contains(&at.x) && (0..height as i32).contains(&at.y);
    let mut cycle = vec![Point::new(1, 1), Point::new(2, 1), Point::new(2, 2), Point::new(1, 2)];
    for &(edge, goes_left) in pushes {
        let place = edge.index(cycle.len());
        let from = cycle[place];
        let to = cycle[(place + 1) % cycle.len()];
        let along = Direction::ALL.into_iter().find(|&way| from.toward(way) == to).unwrap();
        let side = if goes_left { along.turn_left() } else { along.turn_right() };

        let new_cells = [from.toward(side), to.toward(side)];
        if new_cells.iter().all(|&at| is_inside(at) && !cycle.contains(&at)) {
            cycle.splice(place + 1..place + 1, new_cells);
        }
    }
    draw_map(width, height, |at| cycle.contains(&at))
}

/// Changes rules to start from a single cell, as the guarantee requires, and on `floor` if one is
/// given. The snake may still have a heading and growth to come. Returns `None` if that is invalid.
fn from_a_lone_head(mut config: Config, floor: Option<Map>) -> Option<Rules> {
    if let Some(map) = floor {
        config.set_map(map);
        config.start.at = StartAt::Random;
        config.food.script.clear();
    }
    // On a map without lanes, the solver leaves an early goal to `greedy`, which may lose.
    if config.map.is_some() {
        config.goal.score = None;
        config.goal.length = None;
    }
    config.start.unfold = true;
    config.validate().ok()
}

/// Checks that a bot wins, or survives if the rules allow no win. Returns the steps that it took.
fn check_the_guarantee(kind: BotKind, rules: &Rules, seed: u64) -> u64 {
    let mut game = Game::new(rules, seed);
    let stop = finish(kind, &mut game);
    let expected = if rules.allows_a_win() { WON } else { Stop::MaxSteps };
    assert_eq!(stop, expected, "{kind}\n{game}");
    game.steps()
}

/// Tells whether any sequence of moves wins a game in which no food is left to appear.
fn can_be_won(game: &Game) -> bool {
    if game.end() == Some(End::Won) {
        return true;
    }
    game.safe_moves().iter().any(|direction| {
        let mut next = game.clone();
        next.step(direction);
        can_be_won(&next)
    })
}

/// Returns a preset's rules on each board from 2x2 to 8x8 that can be filled.
fn on_small_boards(preset: &Preset) -> Vec<Rules> {
    let mut boards = Vec::new();
    for width in 2..=8 {
        for height in 2..=8 {
            for wrap in [Wrap::None, Wrap::Horizontal, Wrap::Vertical] {
                boards.extend(resized(preset, width, height, wrap));
            }
        }
    }
    boards.retain(|rules| can_be_filled(rules.config()));
    boards
}

#[test]
fn the_solver_wins_under_every_preset_on_every_small_board_that_can_be_filled() {
    for preset in variants_without_twists() {
        for rules in on_small_boards(preset) {
            for seed in 0..4 {
                let stop = finish(BotKind::Solver, &mut Game::new(&rules, seed));
                assert_eq!(stop, WON, "seed {seed}, {rules:?}");
            }
        }
    }
}

/// Returns a game of at most 9x9 in which every cell has food, so that the tail never moves.
fn game_full_of_food(width: i32, height: i32, start: Point) -> Game {
    let rules = rules_with(|config| {
        config.width = width as u16;
        config.height = height as u16;
        config.food.min = 9 * 9;
        config.start.length = 2;
        config.start.unfold = true;
        config.start.at = StartAt::Cell(start);
        config.start.heading = None;
    });
    Game::new(&rules, 0)
}

#[test]
fn a_snake_that_grows_on_every_move_wins_an_odd_board_from_just_the_cells_where_any_play_can() {
    // Trying every sequence of moves takes too long on a larger board than this.
    const MAX_CELLS_SEARCHED: i32 = 21;

    for (width, height) in [(3, 3), (5, 3), (3, 7), (5, 5), (7, 5), (9, 9)] {
        for cell in 0..width * height {
            let at = Point::new(cell % width, cell / width);
            let mut game = game_full_of_food(width, height, at);
            // Colour the board like a chessboard. The corners' colour has one more cell, so a path
            // through every cell must begin on that colour.
            let has_colour_of_corners = (at.x + at.y) % 2 == 0;
            if has_colour_of_corners {
                assert_eq!(finish(BotKind::Solver, &mut game), WON, "{width}x{height} from {at}");
            } else if width * height <= MAX_CELLS_SEARCHED {
                assert!(!can_be_won(&game), "{width}x{height} from {at}");
            }
        }
    }
}

#[test]
fn an_unfolding_snake_wins_an_odd_board_however_much_food_is_out() {
    for foods in 1..=25 {
        for seed in 0..20 {
            let rules = rules_with(|config| {
                config.width = 5;
                config.height = 5;
                config.food.min = foods;
                config.start.length = 2 + seed as u32 % 3;
                config.start.unfold = true;
            });
            check_the_guarantee(BotKind::Solver, &rules, seed);
        }
    }
}

#[test]
fn cycles_lead_through_portals() {
    let map = "..>..#.....\n\
               .....#..1..\n\
               ..1..#.....\n\
               .....#.....";
    let game = game_on(map, &[], |config| config.start.length = 1);
    for seed in 0..10 {
        check_the_guarantee(BotKind::Solver, game.rules(), seed);
        check_the_guarantee(BotKind::Cycle, game.rules(), seed);
    }
}

/// Plays the seeds below `games`, and adds up the snake's final lengths.
fn total_final_length(kind: BotKind, rules: &Rules, games: u32) -> u32 {
    let mut total = 0;
    for seed in 0..games {
        let mut game = Game::new(rules, seed.into());
        finish(kind, &mut game);
        total += game.length();
    }
    total
}

#[test]
fn without_a_cycle_the_solver_gets_longer_than_greedy() {
    let walls = [Point::new(2, 2), Point::new(10, 3), Point::new(4, 8)];
    let map = draw_map(14, 12, |at| !walls.contains(&at));
    let rules = rules_with(|config| config.set_map(map));
    let error = BotKind::Cycle.build(&rules).unwrap_err();
    assert!(error.to_string().contains("finds none"));

    let games = 20;
    let solver = total_final_length(BotKind::Solver, &rules, games);
    let greedy = total_final_length(BotKind::Greedy, &rules, games);
    assert!(solver > greedy, "{solver} and {greedy}");
    assert!(solver > games * 160, "{solver}");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_solver_wins_on_open_boards(mut config in configs(), seed: u64) {
        config.map = None;
        prop_assume!(can_be_filled(&config));
        if !has_a_cycle(&config) {
            config.start.length = 1;
        }
        if let Some(rules) = from_a_lone_head(config, None) {
            check_the_guarantee(BotKind::Solver, &rules, seed);
        }
    }

    #[test]
    fn both_win_on_floors_of_blocks(config in configs(), floor in floors_of_blocks(), seed: u64) {
        if let Some(rules) = from_a_lone_head(config, Some(floor)) {
            check_the_guarantee(BotKind::Solver, &rules, seed);
            check_the_guarantee(BotKind::Cycle, &rules, seed);
        }
    }

    #[test]
    fn the_solver_wins_wherever_a_cycle_is_found(config in configs(), seed: u64) {
        if let Some(rules) = from_a_lone_head(config, None)
            && BotKind::Cycle.build(&rules).is_ok()
        {
            check_the_guarantee(BotKind::Solver, &rules, seed);
        }
    }

    #[test]
    fn a_cycle_is_found_where_one_was_built(
        config in configs(),
        floor in floors_with_a_cycle(),
        seed: u64,
    ) {
        if let Some(rules) = from_a_lone_head(config, Some(floor)) {
            check_the_guarantee(BotKind::Solver, &rules, seed);
            check_the_guarantee(BotKind::Cycle, &rules, seed);
        }
    }
}

#[test]
fn the_solver_fills_maps_with_a_cycle_in_under_60_percent_of_the_steps_of_the_cycle_bot() {
    let mut runner = TestRunner::new(seeded(0));
    let mut solver_steps = 0;
    let mut cycle_steps = 0;
    for seed in 0..100 {
        let floor = floors_with_a_cycle().new_tree(&mut runner).unwrap().current();
        let config = Preset::find("benchmark").unwrap().config();
        let rules = from_a_lone_head(config, Some(floor)).unwrap();
        solver_steps += check_the_guarantee(BotKind::Solver, &rules, seed);
        cycle_steps += check_the_guarantee(BotKind::Cycle, &rules, seed);
    }
    assert!(100 * solver_steps < 60 * cycle_steps, "{solver_steps} and {cycle_steps}");
}
