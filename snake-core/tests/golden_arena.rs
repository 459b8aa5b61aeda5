//! Plays the *golden games*, which pin every preset and every random draw of the arena.
//!
//! `golden_arena.txt` has their results. Never edit it: a change in these games would break the
//! replays that users have stored.

use snake_core::arena::{Arena, ArenaOutcome, ArenaPreset, ArenaSnake, Cause};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::{Cell, Direction, Point, Reversal};

const SEEDS: [u64; 3] = [0, 42, u64::MAX];
const MOST_TURNS: u64 = 2000;
/// This is the multiplier of the 32-bit FNV hash.
const FNV_PRIME: u32 = 0x0100_0193;

/// Tells whether a move is obeyed, and leads to an empty cell, a food or a tail that is due to move
/// up. It may be fatal all the same, so that the games also pin deaths in hazards.
fn is_open(arena: &Arena, snake: ArenaSnake<'_>, direction: Direction) -> bool {
    let is_reversal = snake.heading() == Some(direction.opposite());
    if is_reversal && arena.rules().config().reversal == Reversal::Ignored {
        return false;
    }
    let Some(target) = arena.board().neighbour(snake.head(), direction) else { return false };
    let leaves_target =
        |other: ArenaSnake<'_>| other.length() == other.due_length() && other.tail() == target;
    matches!(arena.cell(target), Cell::Free | Cell::Food) || arena.snakes().any(leaves_target)
}

fn heads_beside(arena: &Arena, cell: Point) -> usize {
    arena.living().filter(|&seat| arena.snake(seat).head().distance(cell) == 1).count()
}

/// Returns a move that avoids other heads, and makes for a food or the middle. The test has this
/// bot of its own, because the built-in ones may change.
fn choose(arena: &Arena, seat: usize) -> Option<Direction> {
    let snake = arena.snake(seat);
    let middle = Point::new(i32::from(arena.board().width() / 2), 2 * seat as i32);
    let goal = arena.foods().get(seat).map_or(middle, |food| food.at);
    let open = Direction::ALL.into_iter().filter(|&direction| is_open(arena, snake, direction));
    open.min_by_key(|&direction| {
        let next = snake.head().toward(direction);
        (heads_beside(arena, next), goal.distance(next))
    })
}

/// Returns a hash with the text of this board added to it.
fn add_board(hash: u32, arena: &Arena) -> u32 {
    let add_byte = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
    arena.to_string().bytes().fold(hash, add_byte)
}

/// Plays a game, and returns its line: where it ended, and a hash of every board on the way.
fn golden_line(preset: &ArenaPreset, seed: u64) -> String {
    let mut arena = Arena::new(&preset.rules(), seed);
    let mut hash = 0_u32;
    while !arena.is_over() && arena.turn() < MOST_TURNS {
        hash = add_board(hash, &arena);
        let inputs: Vec<_> = (0..arena.rules().snakes()).map(|seat| choose(&arena, seat)).collect();
        arena.step(&inputs);
    }
    let ArenaOutcome { turns, winner, ends, .. } = ArenaOutcome::of(&arena);
    let ends: Vec<_> = ends.into_iter().map(|end| end.map_or("none", Cause::name)).collect();
    format!(
        "{} {:016x} seed {seed} bots {}: winner {winner:?} turns {turns} ends {} ms {} path {hash:08x}\n",
        preset.name(),
        arena.rules().fingerprint(),
        arena.bot_seeds().sum::<u64>(),
        ends.join(","),
        arena.interval().as_millis(),
    )
}

#[test]
fn every_preset_plays_its_golden_games() {
    let mut played = String::new();
    for preset in ArenaPreset::all() {
        for seed in SEEDS {
            played += &golden_line(preset, seed);
        }
    }
    assert!(played == include_str!("golden_arena.txt"), "the games are now:\n{played}");
}

/// The hunter uses other instructions on each platform and without `std`, but must make the same
/// moves. Unlike the golden games, these hashes may change when the hunter improves.
#[test]
fn the_hunter_plays_alike_everywhere() {
    let hashes = ["battlesnake", "battlesnake-wrapped", "trails", "melee"].map(|preset| {
        let mut arena = Arena::new(&ArenaPreset::find(preset).unwrap().rules(), 0);
        let mut hunter = ArenaBotKind::HunterWith { nodes: 100 }.build();
        let mut hash = 0;
        while !arena.is_over() && arena.turn() < 100 {
            let mut inputs = vec![None; arena.rules().snakes()];
            for seat in arena.living() {
                inputs[seat] = Some(hunter.choose(arena.view(), seat));
            }
            arena.step(&inputs);
            hash = add_board(hash, &arena);
        }
        hash
    });
    assert_eq!(hashes, [0x9d08_3e5c, 0x5dfe_95e8, 0x1342_c444, 0x19f1_e684]);
}
