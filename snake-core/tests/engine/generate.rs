//! Generates random rules, and games under them, for the property tests.
//!
//! Give each new rule a range of values here, so that the properties and the slow model cover it.

use proptest::bool::weighted;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection::vec, option, sample::select};
use snake_core::bots::{Bot, BotKind};
use snake_core::*;

const MAX_WIDTH: u16 = 70;
const MAX_HEIGHT: u16 = 7;
/// No generated board has more cells than this.
const MAX_CELLS: usize = 210;
/// A generated game is cut off after this many moves.
const MAX_MOVES: usize = 600;

/// Returns settings under which a property tries the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Generates a width and a height. Most boards are small enough to be filled. A few are wide, so
/// that they span several of the chunks in which the engine counts free cells.
fn sizes() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![9 => (2..=8_u16, 2..=MAX_HEIGHT), 1 => (60..=MAX_WIDTH, 2..=3_u16)]
}

prop_compose! {
    /// Generates the default rules on some board.
    fn boards()(
        (width, height) in sizes(),
        wrap in select(vec![Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both]),
        walls in option::weighted(0.4, vec(weighted(0.2), MAX_CELLS)),
        portals in option::weighted(0.3, [0..MAX_CELLS, 0..MAX_CELLS]),
    ) -> Config {
        let mut config = Config::default();
        config.width = width;
        config.height = height;
        config.wrap = wrap;
        if let Some(walls) = walls {
            let area = usize::from(width * height);
            config.set_map(draw_map(width, &walls[..area], portals));
        }
        config
    }
}

/// Draws a map from one flag for each cell, and the indices of a pair of portals.
fn draw_map(width: u16, walls: &[bool], portals: Option<[usize; 2]>) -> Map {
    let mut cells: Vec<char> = walls.iter().map(|&wall| if wall { '#' } else { '.' }).collect();
    if let Some([first, twin]) = portals {
        let first = first % cells.len();
        let twin = twin % cells.len();
        if first != twin {
            cells[first] = '1';
            cells[twin] = '1';
        }
    }
    let rows: Vec<String> = cells.chunks(width.into()).map(String::from_iter).collect();
    rows.join("\n").parse().unwrap()
}

prop_compose! {
    /// Generates a board together with the rules for how the snake moves and grows.
    fn boards_with_movement()(
        mut config in boards(),
        [has_solid_tail, obeys_reversal, grows_late] in any::<[bool; 3]>(),
        max_length in option::weighted(0.3, 1..12_u32),
    ) -> Config {
        config.tail = if has_solid_tail { Tail::Solid } else { Tail::Passable };
        config.reversal = if obeys_reversal { Reversal::Obeyed } else { Reversal::Ignored };
        config.growth = if grows_late { Growth::NextStep } else { Growth::Immediate };
        config.max_length = max_length;
        config
    }
}

/// Generates a cell that may be off the board. `configs` moves it onto the board.
fn cells() -> impl Strategy<Value = Point> {
    (0..i32::from(MAX_WIDTH), 0..i32::from(MAX_HEIGHT)).prop_map(Point::from)
}

prop_compose! {
    fn start_rules()(
        choice in 0..3,
        cell in cells(),
        heading in option::weighted(0.8, select(Direction::ALL.to_vec())),
        length in 1..6_u32,
        unfold in any::<bool>(),
    ) -> StartRules {
        let mut start = Config::default().start;
        start.at = [StartAt::Centre, StartAt::Random, StartAt::Cell(cell)][choice as usize];
        start.heading = heading;
        start.length = length;
        start.unfold = unfold;
        start
    }
}

prop_compose! {
    fn food_rules()(
        min in 0..4_u32,
        extra_foods in 0..4_u32,
        one_in in 0..6_u32,
        lowest_value in 1..9_u32,
        extra_value in 0..3_u32,
        min_distance in prop_oneof![Just(0), 0..12_u32, Just(u32::MAX)],
        script in vec(cells(), 0..5),
    ) -> FoodRules {
        let mut food = Config::default().food;
        food.min = min;
        food.max = Some(min + extra_foods);
        food.one_in = one_in;
        food.value = lowest_value..=lowest_value + extra_value;
        food.min_distance = min_distance;
        food.script = script;
        food
    }
}

prop_compose! {
    fn speed_rules()(
        ms in 1..300_u32,
        per_food_ms in 0..9_u32,
        per_score_ms in 0..3_u32,
        at_score in vec((0..40_u64, 1..300_u32), 0..3),
        min_ms in 1..99_u32,
    ) -> SpeedRules {
        let mut speed = Config::default().speed;
        speed.ms = ms;
        speed.per_food_ms = per_food_ms;
        speed.per_score_ms = per_score_ms;
        speed.at_score = at_score;
        speed.min_ms = min_ms;
        speed
    }
}

prop_compose! {
    /// Generates every key of a game of one snake except the twists. Not all results are valid.
    pub fn configs()(
        mut config in boards_with_movement(),
        start in start_rules(),
        food in food_rules(),
        bonus_every in 0..4_u32,
        bonus_steps in 1..9_u32,
        speed in speed_rules(),
        goal_score in option::weighted(0.15, 1..90_u64),
        goal_length in option::weighted(0.15, 2..20_u32),
    ) -> Config {
        config.start = start;
        config.food = food;
        config.bonus.every = bonus_every;
        config.bonus.steps = bonus_steps;
        config.speed = speed;
        config.goal.score = goal_score;
        config.goal.length = goal_length;
        move_cells_onto_board(&mut config);
        config
    }
}

fn move_cells_onto_board(config: &mut Config) {
    let width = i32::from(config.width);
    let height = i32::from(config.height);
    let on_board = |at: Point| Point::new(at.x % width, at.y % height);
    if let StartAt::Cell(at) = &mut config.start.at {
        *at = on_board(*at);
    }
    for at in &mut config.food.script {
        *at = on_board(*at);
    }
}

/// A mix of twists, and values for the keys of each.
#[derive(Clone, Debug)]
struct Twists {
    /// There is one flag for each of `Twist::ALL`.
    is_on: [bool; 6],
    /// The keys of the twists that are on are taken from here.
    values: Config,
}

prop_compose! {
    fn twists()(
        is_on in proptest::array::uniform6(weighted(0.4)),
        bricks_every in 1..3_u32,
        bricks_min_distance in 2..5_u32,
        portals in 1..4_u32,
        poison_count in 1..5_u32,
        poison_cost in 0..5_u32,
        poison_shrink in 0..5_u32,
        moves_every in 3..6_u32,
        time_limit in 1..200_u64,
    ) -> Twists {
        let mut values = Config::default();
        values.bricks.every = bricks_every;
        values.bricks.min_distance = bricks_min_distance;
        values.portals = portals;
        values.poison.count = poison_count;
        values.poison.cost = poison_cost;
        values.poison.shrink = poison_shrink;
        values.food.moves_every = moves_every;
        values.time_limit = Some(time_limit);
        Twists { is_on, values }
    }
}

impl Twists {
    fn apply(&self, config: &mut Config) {
        for (twist, is_on) in Twist::ALL.iter().zip(self.is_on) {
            if !is_on {
                continue;
            }
            match twist {
                Twist::Bricks => config.bricks.clone_from(&self.values.bricks),
                Twist::Portals => config.portals = self.values.portals,
                Twist::Poison => config.poison.clone_from(&self.values.poison),
                Twist::Chase => config.food.moves_every = self.values.food.moves_every,
                Twist::Sprint => config.time_limit = self.values.time_limit,
                other => other.apply(config),
            }
        }
    }
}

/// Generates valid rules. Half of them get a mix of twists.
pub fn rules() -> impl Strategy<Value = Rules> {
    (configs(), option::of(twists())).prop_filter_map("not valid", |(mut config, twists)| {
        if let Some(twists) = twists {
            twists.apply(&mut config);
        }
        config.validate().ok()
    })
}

/// A random input that replaces the bot's choice in one move.
#[derive(Clone, Debug)]
struct Slip {
    move_number: usize,
    input: Option<Direction>,
}

prop_compose! {
    fn slips()(
        move_number in 0..400_usize,
        input in option::of(select(Direction::ALL.to_vec())),
    ) -> Slip {
        Slip { move_number, input }
    }
}

prop_compose! {
    /// Generates a game that a bot plays, with a few random inputs during it and after its end.
    pub fn replays()(
        rules in rules(),
        seed in any::<u64>(),
        kind in select(vec![BotKind::Solver, BotKind::Greedy, BotKind::Cycle, BotKind::Random]),
        slips in vec(slips(), 0..6),
    ) -> Replay {
        play_with_slips(&rules, seed, kind, &slips)
    }
}

fn play_with_slips(rules: &Rules, seed: u64, kind: BotKind, slips: &[Slip]) -> Replay {
    let mut replay = Replay::new(rules.clone(), seed);
    let mut game = replay.start();
    // The cycle bot refuses some boards, and then the random bot plays.
    let mut bot = kind.build(rules).or(BotKind::Random.build(rules)).unwrap();
    bot.start(game.view(), game.bot_seed());
    while !game.is_over() && replay.moves.len() < MAX_MOVES {
        let mut input = Some(bot.choose(game.view()));
        if let Some(slip) = slips.iter().find(|slip| slip.move_number == replay.moves.len()) {
            input = slip.input;
        }
        game.step(input);
        replay.moves.push(input);
    }
    replay.moves.extend(slips.iter().map(|slip| slip.input));
    replay
}

/// One step of a replay, with the game on both sides of it.
pub struct Step {
    pub before: Game,
    pub input: Option<Direction>,
    pub events: Events,
    pub after: Game,
}

/// Plays a replay, and yields each of its steps.
pub fn steps(replay: &Replay) -> impl Iterator<Item = Step> {
    let mut game = replay.start();
    replay.moves.iter().map(move |&input| {
        let before = game.clone();
        let events = game.step(input);
        Step { before, input, events, after: game.clone() }
    })
}
