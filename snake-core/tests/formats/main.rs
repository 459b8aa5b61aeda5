//! Rule files, maps and replays, as people save them and as they go wrong.

mod arena;
mod bad_input;
mod battlesnake;
mod layers;
mod released;
mod saved_differently;

use snake_core::Rules;
use snake_core::formats::read_rules;

fn rules(text: &str) -> Rules {
    read_rules("test", text.as_bytes()).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read_rules("my.toml", bytes.as_ref()).unwrap_err().to_string()
}
