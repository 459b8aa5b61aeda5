//! Generates rules for the arena, and games under those rules, for the property tests.

use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};
use snake_core::arena::{Arena, ArenaOutcome, ArenaReplay, ArenaRules, Cause};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::{Config, Direction, Map, StartAt};

use crate::generate::configs;

/// A generated game has at most this many seats.
pub const MOST_SEATS: usize = 6;
/// A generated game stops after this many turns.
const MOST_TURNS: u64 = 120;

/// What a seat does in one turn.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Move(Option<Direction>),
    /// The seat forfeits, or is out already.
    Forfeit,
}

/// One turn of a game.
pub struct Turn {
    pub before: Arena,
    pub actions: Vec<Action>,
    pub after: Arena,
}

/// How a generated config changes its start.
#[derive(Clone, Debug)]
enum Start {
    Unchanged,
    /// The map gets these markers. Each has a cell's number and a heading.
    Marked(Vec<(usize, Direction)>),
    Battlesnake,
    /// The board becomes an empty square of this side, which has Battlesnake's ring.
    Ring(u16),
}

impl Start {
    /// Returns the config with this start, or `None` if the markers do not make a valid map.
    fn applied_to(&self, mut config: Config) -> Option<Config> {
        match self {
            Self::Unchanged => {}
            Self::Marked(markers) => config.set_map(marked_map(&config, markers)?),
            Self::Battlesnake => config.start.at = StartAt::Battlesnake,
            Self::Ring(side) => {
                config.map = None;
                config.width = *side;
                config.height = *side;
                config.start.at = StartAt::Battlesnake;
            }
        }
        Some(config)
    }
}

/// Returns the config's map, or an empty one, with these starts marked on it.
fn marked_map(config: &Config, markers: &[(usize, Direction)]) -> Option<Map> {
    map_with(config, markers.iter().map(|&(cell, heading)| (cell, heading.arrow())))
}

/// Returns the config's map, or an empty one, with symbols drawn on the cells of these numbers.
fn map_with(config: &Config, additions: impl Iterator<Item = (usize, char)>) -> Option<Map> {
    let width = usize::from(config.width);
    let height = usize::from(config.height);
    let drawing = match &config.map {
        Some(map) => map.to_string(),
        None => format!("{}\n", ".".repeat(width)).repeat(height),
    };
    let mut symbols: Vec<char> = drawing.chars().collect();
    for (cell, symbol) in additions {
        let row = cell / width % height;
        // Each row of the drawing ends in a line break.
        symbols[row * (width + 1) + cell % width] = symbol;
    }
    Map::with_starts(&String::from_iter(symbols)).ok()
}

fn directions() -> impl Strategy<Value = Direction> {
    select(Direction::ALL.to_vec())
}

fn starts() -> impl Strategy<Value = Start> {
    prop_oneof![
        3 => Just(Start::Unchanged),
        1 => vec((0..210_usize, directions()), 2..=MOST_SEATS).prop_map(Start::Marked),
        1 => Just(Start::Battlesnake),
        1 => (7..10_u16).prop_map(Start::Ring),
    ]
}

prop_compose! {
    /// Generates a lone snake's config with the arena's keys added. It may be invalid.
    fn arena_configs()(
        mut config in configs(),
        snakes in 1..=MOST_SEATS as u8,
        health in option::weighted(0.6, 1..30_u32),
        hazard_damage in -4..12_i64,
        slime in prop::bool::weighted(0.35),
        mapped_hazards in option::weighted(0.3, vec(0..210_usize, 1..20)),
        solo in prop::bool::weighted(0.15),
        hazard_every in 0..8_u32,
        refill_health in prop::bool::weighted(0.15),
        trails_after in option::weighted(0.2, 0..20_u32),
        food_percent in 0..60_u32,
        food_beside_heads in any::<bool>(),
    ) -> Config {
        let defaults = Config::default();
        config.bonus = defaults.bonus;
        config.goal = defaults.goal;
        config.snakes = Some(snakes);
        config.portals = if config.height > 4 { u32::from(snakes % 3) } else { 0 };
        config.health = health;
        config.hazard.damage = hazard_damage;
        config.hazard.every = if health.is_some() { hazard_every } else { 0 };
        config.hazard.slime = health.is_some() && slime;
        if let Some(cells) = mapped_hazards
            && health.is_some()
        {
            config.map = map_with(&config, cells.into_iter().map(|cell| (cell, '~')));
        }
        config.solo = solo;
        config.refill_health = health.is_some() && refill_health;
        config.trails_after = trails_after;
        config.food.percent = food_percent;
        config.food.beside_heads = food_beside_heads;
        config
    }
}

/// Generates valid rules.
pub fn rules() -> impl Strategy<Value = ArenaRules> {
    (arena_configs(), starts()).prop_filter_map("not valid", |(config, start)| {
        ArenaRules::try_from(start.applied_to(config)?).ok()
    })
}

/// An action that takes the place of a bot's move in one turn.
#[derive(Clone, Copy, Debug)]
struct Override {
    turn: u64,
    seat: usize,
    action: Action,
}

prop_compose! {
    fn wild_moves()(turn in 0..30_u64, seat in 0..MOST_SEATS, input in option::of(directions()))
        -> Override
    {
        Override { turn, seat, action: Action::Move(input) }
    }
}

prop_compose! {
    fn forfeits()(turn in 0..10_u64, seat in 0..MOST_SEATS) -> Override {
        Override { turn, seat, action: Action::Forfeit }
    }
}

fn quick_bots() -> impl Strategy<Value = ArenaBotKind> {
    select(vec![ArenaBotKind::Random, ArenaBotKind::Greedy, ArenaBotKind::HunterEasy])
}

prop_compose! {
    /// Generates a game that is played mostly by bots, with a few wild moves and perhaps a forfeit.
    pub fn replays()(
        rules in rules(),
        seed in any::<u64>(),
        kinds in vec(quick_bots(), MOST_SEATS),
        mut overrides in vec(wild_moves(), 0..8),
        forfeit in option::weighted(0.2, forfeits()),
    ) -> ArenaReplay {
        overrides.extend(forfeit);
        record_game(rules, seed, &kinds, &overrides)
    }
}

fn record_game(
    rules: ArenaRules,
    seed: u64,
    kinds: &[ArenaBotKind],
    overrides: &[Override],
) -> ArenaReplay {
    let mut arena = Arena::new(&rules, seed);
    let mut replay = ArenaReplay::new(rules, seed);
    let mut bots: Vec<_> = kinds.iter().map(|kind| kind.build()).collect();
    for (seat, seed) in arena.bot_seeds().enumerate() {
        bots[seat].start(arena.view(), seat, seed);
    }
    while !arena.is_over() && arena.turn() < MOST_TURNS {
        let mut inputs = [None; MOST_SEATS];
        for seat in arena.living() {
            inputs[seat] = Some(bots[seat].choose(arena.view(), seat));
        }
        for &Override { turn, seat, action } in overrides {
            if turn == arena.turn() && arena.living().any(|living| living == seat) {
                match action {
                    Action::Move(input) => inputs[seat] = input,
                    Action::Forfeit => arena.forfeit(seat, Cause::BotError),
                }
            }
        }
        replay.record(&arena, &inputs);
        arena.step(&inputs);
    }
    replay.result = Some(ArenaOutcome::of(&arena));
    replay
}

/// Returns each turn of a replay.
pub fn turns(replay: &ArenaReplay) -> Vec<Turn> {
    let mut turns = Vec::new();
    let mut arena = replay.start().unwrap();
    loop {
        let before = arena.clone();
        if !replay.advance(&mut arena).unwrap() {
            return turns;
        }
        let mut actions = Vec::new();
        for moves in &replay.moves {
            actions.push(match moves.get(before.turn() as usize) {
                Some(&input) => Action::Move(input),
                None => Action::Forfeit,
            });
        }
        turns.push(Turn { before, actions, after: arena.clone() });
    }
}

/// Plays a turn in which each living seat takes its action.
pub fn step(arena: &mut Arena, actions: &[Action]) {
    let inputs = forfeit_or_input(arena, actions);
    arena.step(&inputs);
}

/// Makes the forfeits among these actions, and returns the inputs of the other seats.
pub fn forfeit_or_input(arena: &mut Arena, actions: &[Action]) -> [Option<Direction>; MOST_SEATS] {
    let mut inputs = [None; MOST_SEATS];
    for seat in arena.living() {
        match actions[seat] {
            Action::Move(input) => inputs[seat] = input,
            Action::Forfeit => arena.forfeit(seat, Cause::BotError),
        }
    }
    inputs
}
