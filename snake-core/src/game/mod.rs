//! Defines `Game`, a game of one snake. Its methods are grouped by job in the files beside this.
//!
//! | File | Job |
//! | --- | --- |
//! | `start.rs` | starts a game from a seed |
//! | `step.rs` | applies the rules of a move |
//! | `fast_step.rs` | takes the common step, in which the snake only slides along |
//! | `ageing.rs`, `spawn.rs` | end a step: things expire or move, and then new things appear |
//! | `read.rs`, `view.rs` | tell the state, to anyone and to a bot |
//! | `edit.rs`, `position/` | change a running game, and start one from a given position |
//! | `copy.rs`, `hash.rs`, `display.rs`, `saved.rs` | copy, compare, hash, draw and store a game |

mod ageing;
mod copy;
mod display;
mod edit;
mod end;
mod events;
mod extras;
mod fast_step;
mod hash;
mod position;
mod read;
#[cfg(feature = "serde")]
mod saved;
mod spawn;
mod start;
mod step;
mod view;

pub use end::{Collision, End};
pub use events::{Event, Events, EventsIter};
pub use position::Position;
pub use view::View;

use crate::draws::Chance;
use crate::field::{Foods, Grid, Snake};
use crate::terrain::Terrain;
use crate::{Bonus, Direction, Rules};
use extras::Extras;
use fast_step::StepCache;

/// One game of Snake. The same rules, seed and inputs always give the same game.
///
/// A clone has the same future, and `clone_from` reuses the buffers. Two games are equal when they
/// look the same and have the same future. `Display` draws the board in ASCII.
///
/// ```
/// use snake_core::{Direction, Game, Point, Rules};
///
/// let mut game = Game::new(&Rules::default(), 42);
/// let mut copy = game.clone();
/// game.step(Direction::Up);
/// assert_eq!(game.head(), Point::new(15, 9));
///
/// copy.step(Direction::Up);
/// assert_eq!(copy, game);
/// ```
pub struct Game {
    rules: Rules,
    grid: Grid,
    snake: Snake,
    foods: Foods,
    terrain: Terrain,
    extras: Extras,
    state: State,
    chance: Chance,
    cache: StepCache,
}

/// The small values of a game, which are copied and compared together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct State {
    seed: u64,
    steps: u64,
    score: u64,
    foods_eaten: u64,
    /// The snake is growing to this length. Its tail stays in place until it gets there.
    due_length: u32,
    interval_ms: u32,
    heading: Option<Direction>,
    bonus: Option<Bonus>,
    end: Option<End>,
    collision: Option<Collision>,
}
