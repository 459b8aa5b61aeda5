//! The parts that a game of one snake and an arena share: a grid of cells, the snakes that lie on
//! it, and the food.
//!
//! Start with `tile.rs`, which says what a cell of the grid holds, and `grid.rs`, which says how
//! the cells are numbered. The order in which things happen is up to `game/` and `arena/`.

mod cell;
mod error;
mod foods;
mod grid;
pub(crate) mod hash;
mod items;
mod placement;
mod snake;
mod tile;

pub use cell::{Cell, Obstacle};
pub use error::PositionError;
pub(crate) use foods::Foods;
pub(crate) use grid::{Grid, Slot};
pub use items::{Bonus, Drift, Food};
pub use snake::Body;
pub(crate) use snake::Snake;
pub(crate) use tile::Tile;
