use core::fmt;

use super::Game;
use crate::Point;

const PLANES: usize = 5;

impl Game {
    /// The planes, rows and columns that [`observe`](Self::observe) writes.
    pub fn observation_shape(&self) -> [usize; 3] {
        [PLANES, self.board().height().into(), self.board().width().into()]
    }

    /// Writes the board into a buffer as five planes, each in row-major order: the value for
    /// plane `p` at `(x, y)` is at `(p * height + y) * width + x`. What is not listed is 0.
    ///
    /// | plane | holds |
    /// | --- | --- |
    /// | 0 | 1 on each cell that is not open, but -1, -2 and so on for the pairs of portals |
    /// | 1 | 1 on the head |
    /// | 2 | the order of the body: 1 on the tail, rising to the length on the head |
    /// | 3 | each food's value, and -1 on poison |
    /// | 4 | the steps that the bonus has left |
    ///
    /// ```
    /// use snake_core::{Game, Rules};
    ///
    /// let game = Game::new(&Rules::default(), 0);
    /// let [planes, height, width] = game.observation_shape();
    /// let mut buffer = vec![0.0; planes * height * width];
    /// game.observe(&mut buffer)?;
    /// assert_eq!(buffer[(2 * height + 10) * width + 13..][..3], [1.0, 2.0, 3.0]);
    /// # Ok::<(), snake_core::BufferSizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The buffer's length is not the product of the shape.
    pub fn observe(&self, buffer: &mut [f32]) -> Result<(), BufferSizeError> {
        let board = self.board();
        let (area, width) = (board.area(), usize::from(board.width()));
        if buffer.len() != PLANES * area {
            return Err(BufferSizeError { found: buffer.len(), needed: PLANES * area });
        }
        buffer.fill(0.0);
        let mut set = |plane: usize, at: Point, value: i64| {
            buffer[plane * area + at.y as usize * width + at.x as usize] = value as f32;
        };
        if (board.open_cells() as usize) < area {
            board.points().filter(|&at| !board.is_open(at)).for_each(|at| set(0, at, 1));
        }
        set(1, self.head(), 1);
        self.body().rev().zip(1..).for_each(|(at, order)| set(2, at, order));
        for (pair, number) in board.portals().iter().zip(1..) {
            pair.iter().for_each(|&at| set(0, at, -number));
        }
        self.foods().iter().for_each(|food| set(3, food.at, food.value.into()));
        self.poisons().iter().for_each(|&at| set(3, at, -1));
        if let Some(bonus) = self.bonus() {
            set(4, bonus.at, bonus.steps_left.into());
        }
        Ok(())
    }
}

/// A buffer of the wrong length for [`Game::observe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BufferSizeError {
    found: usize,
    needed: usize,
}

impl fmt::Display for BufferSizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the buffer holds {} values; an observation needs {}", self.found, self.needed)
    }
}

impl core::error::Error for BufferSizeError {}
