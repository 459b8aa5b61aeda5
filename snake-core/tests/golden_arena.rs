//! Games that pin every preset and every draw of the arena. A change here breaks users' replays.

use snake_core::arena::*;
use snake_core::{Cell, Direction, Reversal};

/// Whether a move is obeyed, and leads to an empty cell, a food or a tail that is due to move up.
/// It may be fatal all the same, so that the games also pin deaths in hazards.
fn is_open(arena: &Arena, snake: ArenaSnake<'_>, way: Direction) -> bool {
    let is_ignored = arena.rules().config().reversal == Reversal::Ignored
        && snake.heading() == Some(way.opposite());
    let Some(to) = arena.board().neighbour(snake.head(), way) else { return false };
    let leaves = |any: ArenaSnake<'_>| {
        any.length() == any.due_length() && any.body().next_back() == Some(to)
    };
    !is_ignored && (matches!(arena.cell(to), Cell::Free | Cell::Food) || arena.snakes().any(leaves))
}

/// Shuns other heads, and makes for a food or the middle. It lives here, as the bots may change.
fn choose(arena: &Arena, seat: usize) -> Option<Direction> {
    let (snake, board) = (arena.snake(seat), arena.board());
    let middle = (i32::from(board.width() / 2), 2 * seat as i32).into();
    let target = arena.foods().get(seat).map_or(middle, |food| food.at);
    let open = Direction::ALL.into_iter().filter(|&way| is_open(arena, snake, way));
    open.min_by_key(|&way| {
        let to = snake.head().toward(way);
        let heads_beside = arena.living().filter(|&any| arena.snake(any).head().distance(to) == 1);
        (heads_beside.count(), target.distance(to))
    })
}

/// One line for a game: where it ended, and a hash of every board on the way.
fn record(preset: &ArenaPreset, seed: u64) -> String {
    let (mut arena, mut hash) = (Arena::new(&preset.rules(), seed), 0_u32);
    while !arena.is_over() && arena.turn() < 2000 {
        for byte in arena.to_string().bytes() {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        arena.step(&Vec::from_iter((0..arena.rules().snakes()).map(|seat| choose(&arena, seat))));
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
    let games =
        ArenaPreset::all().iter().flat_map(|p| [0, 42, u64::MAX].map(|seed| record(p, seed)));
    let played: String = games.collect();
    assert!(played == include_str!("golden_arena.txt"), "the games are now:\n{played}");
}
