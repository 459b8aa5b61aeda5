//! Keeps the parts of a Battlesnake log or request that have no effect on play: the snakes' ids,
//! names and looks, and the JSON object `game`. A request that we write has to give them back.

use alloc::{format, string::String, vec::Vec};

use serde_json::{Map, Value};

use super::json::JsonSnake;
use super::writer::Player;
use crate::arena::ArenaReplay;

/// A snake has this colour if its server chose none.
pub(super) const DEFAULT_COLOR: &str = "#888888";
/// A snake has this head and this tail if its server chose none.
const DEFAULT_PICTURE: &str = "default";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Identities {
    /// This is the file's own `game` object, which may lack any field.
    pub(super) game: Map<String, Value>,
    /// Each seat has a player. The latencies and the shouts are in the replay instead.
    pub(super) players: Vec<Player>,
}

impl Identities {
    pub(super) fn of_game(game: Map<String, Value>) -> Self {
        Self { game, players: Vec::new() }
    }

    /// Makes up identities for a replay of ours, which are the same each time.
    pub(super) fn of_replay(replay: &ArenaReplay) -> Self {
        let mut players = Vec::new();
        for seat in 0..replay.rules.snakes() {
            let id = format!("snake-{seat}");
            let name = replay.players.get(seat).unwrap_or(&id).clone();
            let mut player = player_with_default_looks(id, name);
            if let Some(color) = replay.colors.get(seat).filter(|color| !color.is_empty()) {
                player.color.clone_from(color);
            }
            players.push(player);
        }
        Self { game: Map::new(), players }
    }

    /// Gives each of these snakes the next seat.
    pub(super) fn add_snakes<'a>(&mut self, snakes: impl IntoIterator<Item = &'a JsonSnake>) {
        for snake in snakes {
            let mut player = player_with_default_looks(snake.id.clone(), snake.name.clone());
            let looks = snake.customizations.clone().unwrap_or_default();
            player.color = looks.color.unwrap_or(player.color);
            player.head = looks.head.unwrap_or(player.head);
            player.tail = looks.tail.unwrap_or(player.tail);
            self.players.push(player);
        }
    }

    pub(super) fn game_id(&self) -> &str {
        self.game.get("id").and_then(Value::as_str).unwrap_or("game")
    }
}

fn player_with_default_looks(id: String, name: String) -> Player {
    Player {
        id,
        name,
        color: DEFAULT_COLOR.into(),
        head: DEFAULT_PICTURE.into(),
        tail: DEFAULT_PICTURE.into(),
        ..Player::default()
    }
}
