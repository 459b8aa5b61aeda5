//! Tests of Battlesnake's requests and logs. This file has the helpers that write them.

mod logs;
mod modes;
mod partial_logs;
mod request_files;
mod requests;

use std::time::Duration;

use serde_json::{Value, json};
use snake_core::arena::{Arena, ArenaRules};
use snake_core::bots::{ArenaBot, ArenaBotKind};
use snake_core::formats::battlesnake::RequestWriter;

const PRESETS: [&str; 5] = [
    "battlesnake",
    "battlesnake-wrapped",
    "battlesnake-royale",
    "battlesnake-constrictor",
    "battlesnake-snail",
];

/// Once in this many turns no snake gets an input, as if every bot were late.
const TURNS_BETWEEN_BLUNDERS: u64 = 37;

fn rules(keys: Value) -> ArenaRules {
    serde_json::from_value(keys).unwrap()
}

/// Returns a writer whose seat 0 has the id `id0` and the name `n0`, and so on.
fn writer(rules: &ArenaRules) -> RequestWriter {
    let mut writer = RequestWriter::new(rules, Duration::from_millis(500)).unwrap();
    for (seat, player) in writer.players().iter_mut().enumerate() {
        player.id = format!("id{seat}");
        player.name = format!("n{seat}");
    }
    writer
}

/// Plays a game with some blunders, and returns its end. In each turn it calls `watch` with the
/// arena and the request for seat 0.
fn play(rules: &ArenaRules, seed: u64, mut watch: impl FnMut(&Arena, String)) -> Arena {
    let mut arena = Arena::new(rules, seed);
    let mut writer = writer(rules);
    let kind = if seed.is_multiple_of(2) { ArenaBotKind::Random } else { ArenaBotKind::Greedy };
    let mut bot = kind.build();
    bot.start(arena.view(), 0, seed);
    loop {
        writer.watch("game", &arena);
        watch(&arena, writer.body(0));
        if arena.is_over() {
            return arena;
        }
        let mut inputs = vec![None; rules.snakes()];
        let is_blunder = (arena.turn() + seed).is_multiple_of(TURNS_BETWEEN_BLUNDERS);
        if !is_blunder {
            for seat in arena.living() {
                inputs[seat] = Some(bot.choose(arena.view(), seat));
            }
        }
        arena.step(&inputs);
    }
}

/// A game as Battlesnake's tool would log it.
struct LoggedGame {
    /// The first line is the `game` object, and the last is the result. Those between are requests.
    lines: Vec<Value>,
    end: Arena,
}

fn logged_game(rules: &ArenaRules, seed: u64) -> LoggedGame {
    let mut lines: Vec<Value> = Vec::new();
    let end = play(rules, seed, |_, body| lines.push(serde_json::from_str(&body).unwrap()));
    lines.insert(0, lines[0]["game"].clone());
    let winner_id = match end.winner() {
        Some(seat) => format!("id{seat}"),
        None => String::new(),
    };
    lines.push(json!({"winnerId": winner_id, "winnerName": "", "isDraw": winner_id.is_empty()}));
    LoggedGame { lines, end }
}
