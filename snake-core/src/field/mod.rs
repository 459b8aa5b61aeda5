//! What every kind of game is made of: cells, snakes that lie on them, and food.

mod foods;
mod grid;
mod placement;
mod snake;
mod terrain;
mod tile;

pub(crate) use foods::Foods;
pub(crate) use grid::{Grid, Slot};
pub use snake::Body;
pub(crate) use snake::Snake;
pub(crate) use terrain::Terrain;
pub(crate) use tile::Tile;
