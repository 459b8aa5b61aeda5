use core::{fmt, ops};

named_enum! {
    /// A way to move.
    pub enum Direction {
        /// Toward row 0.
        Up = "up",
        /// Away from column 0.
        Right = "right",
        /// Away from row 0.
        Down = "down",
        /// Toward column 0.
        Left = "left",
    }
}

impl Direction {
    /// All four, clockwise from up. `direction as usize` is the index here.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 2)
    }

    /// A quarter turn anticlockwise.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::from_bits(self as u8 + 3)
    }

    /// A quarter turn clockwise.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::from_bits(self as u8 + 1)
    }

    /// What a move adds to x and to y.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// `U`, `R`, `D` or `L`, as in a replay.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// The direction of a [`letter`](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }

    /// `^`, `>`, `v` or `<`, as on a map.
    pub const fn arrow(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}

/// A set of directions, such as the safe moves. It iterates clockwise from up.
///
/// ```
/// use snake_core::{Direction, Game, Rules};
///
/// let safe = Game::new(&Rules::default(), 0).safe_moves();
/// assert!(!safe.contains(Direction::Left)); // the snake starts heading right
/// assert_eq!(safe.mask(), [true, true, true, false]);
/// assert_eq!(!safe | Direction::Up, !(safe - Direction::Up)); // also & and ^
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// No direction.
    pub const NONE: Self = Self(0);
    /// All four.
    pub const ALL: Self = Self(15);

    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The set as a number below 16: bit `direction as u8` for each member.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0 & 15
    }

    /// Whether the set has this direction.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// How many directions the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no direction.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// One flag for each of [`Direction::ALL`]: an action mask.
    pub fn mask(self) -> [bool; 4] {
        Direction::ALL.map(|direction| self.contains(direction))
    }

    /// The directions, clockwise from up.
    pub fn iter(self) -> DirectionsIter {
        DirectionsIter(self)
    }
}

impl From<Direction> for Directions {
    fn from(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }
}

/// The other side is a set or a single direction.
macro_rules! set_operation {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $bits:expr) => {
        impl<T: Into<Self>> ops::$op<T> for Directions {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                Self($bits(self.0, other.into().0))
            }
        }

        impl<T: Into<Self>> ops::$assign<T> for Directions {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = ops::$op::$method(*self, other);
            }
        }
    };
}

set_operation!(BitOr::bitor, BitOrAssign::bitor_assign, ops::BitOr::bitor);
set_operation!(BitAnd::bitand, BitAndAssign::bitand_assign, ops::BitAnd::bitand);
set_operation!(BitXor::bitxor, BitXorAssign::bitxor_assign, ops::BitXor::bitxor);
set_operation!(Sub::sub, SubAssign::sub_assign, |ours: u8, theirs: u8| ours & !theirs);

impl ops::Not for Directions {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction as u8))
    }
}

impl IntoIterator for Directions {
    type Item = Direction;
    type IntoIter = DirectionsIter;

    fn into_iter(self) -> DirectionsIter {
        self.iter()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Directions {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Directions {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::vec::Vec::<Direction>::deserialize(deserializer).map(Self::from_iter)
    }
}

/// The members of a [`Directions`].
#[derive(Clone, Debug)]
pub struct DirectionsIter(Directions);

impl Iterator for DirectionsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let first = Direction::ALL.get(self.0.0.trailing_zeros() as usize).copied()?;
        self.0.0 &= self.0.0 - 1;
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for DirectionsIter {}
