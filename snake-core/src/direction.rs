//! The four directions in which a snake moves.
//!
//! They are numbered clockwise from up, 0 to 3, so a quarter turn adds 1 modulo 4. The grid's tiles
//! and the sets of `Directions` rely on these numbers.

named_enum! {
    /// A direction in which a snake can move.
    ///
    /// ```
    /// use snake_core::Direction;
    ///
    /// assert_eq!(Direction::Up.turn_right(), Direction::Right);
    /// assert_eq!(Direction::Up.offset(), (0, -1));
    /// assert_eq!("left".parse(), Ok(Direction::Left));
    /// assert_eq!(Direction::from_letter('d'), Some(Direction::Down));
    /// ```
    pub enum Direction {
        /// The snake moves toward row 0.
        Up = "up",
        /// The snake moves away from column 0.
        Right = "right",
        /// The snake moves away from row 0.
        Down = "down",
        /// The snake moves toward column 0.
        Left = "left",
    }
}

impl Direction {
    /// This lists the directions clockwise from up. `direction as usize` is an index into it.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns the direction whose number is in the two lowest bits. The other bits are ignored.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 0b11 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// Returns the opposite direction.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        // Flipping this bit adds two quarter turns, modulo 4.
        Self::from_bits(self as u8 ^ 0b10)
    }

    /// Returns the direction after a quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        // Three quarter turns to the right make one to the left.
        Self::from_bits(self as u8 + 3)
    }

    /// Returns the direction after a quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::from_bits(self as u8 + 1)
    }

    /// Returns what a move adds to x and to y.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// Returns `U`, `R`, `D` or `L`, as in a replay.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// Returns the direction of a [`letter`](Self::letter), in upper or lower case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// Returns `^`, `>`, `v` or `<`, as on a map.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}
