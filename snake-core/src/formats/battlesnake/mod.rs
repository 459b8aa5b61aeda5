//! The JSON of Battlesnake's HTTP API and of its tool's logs. The caller does the I/O.
//!
//! There y grows up. Everything here is in our coordinates, and `up` is up in both.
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
//! assert_eq!((snake.head(), snake.health()), (Point::new(1, 5), Some(100)));
//! # Ok::<(), snake_core::formats::FormatError>(())
//! ```

mod fatal_moves;
mod json;
mod log;
mod request;
mod ruleset;
mod writer;

pub use log::Log;
pub(super) use log::{is_log, read_log};
pub use request::{MAX_REQUEST_BYTES, Request, read_request};
pub(super) use ruleset::check_expressible;
pub use writer::{Player, RequestWriter};
