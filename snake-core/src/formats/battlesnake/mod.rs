//! Reads and writes the JSON of Battlesnake's HTTP API, and reads the logs of its command-line
//! tool. The caller does the I/O.
//!
//! In Battlesnake's JSON, y grows upward. Every [`Point`](crate::Point) here is in our own
//! coordinates, where y grows downward. The move `up` means the same in both.
//!
//! ```
//! use snake_core::formats::battlesnake::read_request;
//! use snake_core::{Direction, Point};
//!
//! let me = r#"{"id": "me", "health": 54, "body": [{"x": 0, "y": 1}, {"x": 0, "y": 0}]}"#;
//! let body = format!(
//!     r#"{{"game": {{"ruleset": {{"name": "solo"}}}}, "turn": 9, "you": {me},
//!         "board": {{"width": 7, "height": 7, "food": [{{"x": 1, "y": 1}}], "snakes": [{me}]}}}}"#
//! );
//! let request = read_request(body.as_bytes())?;
//! let mut arena = request.arena(0);
//! arena.step(&[Some(Direction::Right)]);
//! let snake = arena.snake(request.you());
//! assert_eq!(snake.head(), Point::new(1, 5));
//! assert_eq!(snake.health(), Some(100));
//! # Ok::<(), snake_core::formats::FormatError>(())
//! ```

mod content;
pub(super) mod coordinates;
mod expressible;
mod identities;
mod json;
mod leftovers;
mod log;
mod recorded_request;
mod request;
mod request_body;
mod ruleset;
mod writer;

pub(super) use content::{Content, guess_content};
pub use log::Log;
pub(super) use log::{is_log, read_log};
pub use recorded_request::RequestError;
pub(super) use recorded_request::write_recorded_request;
pub use request::{MAX_REQUEST_BYTES, Request, read_request};
pub use writer::{Player, RequestWriter};
