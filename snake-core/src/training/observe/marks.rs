//! The marks, which are the bytes of a grid or a window. Each says what is on one cell.
//!
//! ```
//! use snake_core::training::{AgentView, Task, Values, marks};
//! use snake_core::{Direction, Game, Rules};
//!
//! let game = Game::new(&Rules::default(), 0);
//! let agent = AgentView::new(game.view(), &Task::default())?;
//! let mut grid = vec![0; agent.layout().size()];
//! agent.observe(Values::Bytes(&mut grid))?;
//! let head = game.board().index(game.head()).unwrap();
//! assert_eq!(grid[head], marks::HEAD + Direction::Right as u8);
//! # Ok::<(), snake_core::training::TrainingError>(())
//! ```

/// The cell is open, and has nothing on it.
pub const FREE: u8 = 0;
/// The cell is a wall or sealed floor, or lies beyond an edge.
pub const WALL: u8 = 1;
/// The cell has a food that does not move.
pub const FOOD: u8 = 2;
/// The agent's snake covers the cell, between its head and its tail.
pub const BODY: u8 = 3;
/// The cell is the last of the agent's snake, and is not its head.
pub const TAIL: u8 = 4;
/// The agent's head has this mark plus its heading, from 0 for up to 3 for left, or plus 4 if it
/// has no heading.
pub const HEAD: u8 = 5;
/// The cell has the bonus.
pub const BONUS: u8 = 10;
/// The cell has a poison.
pub const POISON: u8 = 11;
/// A food that moves has this mark plus its [`Drift`](crate::Drift), which counts clockwise from 0
/// for up and right.
pub const MOVING_FOOD: u8 = 12;
/// A portal has this mark plus the number of its pair, from 0 to 9.
pub const PORTAL: u8 = 16;
/// The cell is a hazard, and has nothing on it.
pub const HAZARD: u8 = 26;
/// A rival covers the cell, between its head and its tail.
pub const RIVAL_BODY: u8 = 27;
/// The cell is the last of a rival, and is not its head.
pub const RIVAL_TAIL: u8 = 28;
/// The cell has the head of a rival that would lose if the heads met.
pub const SHORTER_HEAD: u8 = 29;
/// The cell has the head of any other rival.
pub const RIVAL_HEAD: u8 = 30;
/// No mark is higher than this.
pub const LAST: u8 = RIVAL_HEAD;
