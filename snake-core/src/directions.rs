//! A set of directions, stored as four bits.

use core::{fmt, ops};

use crate::Direction;

/// A set of directions, such as the safe moves. It iterates clockwise from up.
///
/// ```
/// use snake_core::{Direction, Directions, Game, Rules};
///
/// let safe = Game::new(&Rules::default(), 0).safe_moves();
/// // The snake starts heading right, so it cannot go left.
/// assert!(!safe.contains(Direction::Left));
/// assert_eq!(safe.mask(), [true, true, true, false]);
///
/// // The operators `|`, `&`, `^` and `-` take a set or a direction, and `!` gives the complement.
/// assert_eq!(safe - Direction::Up, Directions::from(Direction::Right) | Direction::Down);
/// assert_eq!(!safe, Directions::from(Direction::Left));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// This set is empty.
    pub const NONE: Self = Self(0);
    /// This set has all four directions.
    pub const ALL: Self = Self(0b1111);

    /// Creates a set from its [`bits`](Self::bits), which must be below 16.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// Returns the set as a number below 16, in which bit `direction as u8` is set for each member.
    ///
    /// ```
    /// use snake_core::{Direction, Directions};
    ///
    /// assert_eq!((Directions::from(Direction::Up) | Direction::Down).bits(), 0b0101);
    /// ```
    #[inline]
    pub const fn bits(self) -> u8 {
        // The mask tells the compiler the range, so a table of 16 needs no bounds check.
        self.0 & Self::ALL.0
    }

    /// Tells whether the set has this direction.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        (self.0 >> direction as u8) & 1 == 1
    }

    /// Returns how many directions the set has.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Tells whether the set is empty.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns one flag for each of [`Direction::ALL`], which can serve as an action mask.
    pub fn mask(self) -> [bool; 4] {
        Direction::ALL.map(|direction| self.contains(direction))
    }

    /// Returns the members, clockwise from up.
    pub fn iter(self) -> DirectionsIter {
        DirectionsIter { rest: self }
    }
}

impl From<Direction> for Directions {
    fn from(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }
}

/// Implements an operator and its assigning form. `$bits` combines the bits of the two sides, and
/// the right side may be a set or a single direction.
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
        let mut bits = 0;
        for direction in directions {
            bits |= 1 << direction as u8;
        }
        Self(bits)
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

/// An iterator over the members of a [`Directions`], clockwise from up.
///
/// ```
/// use snake_core::{Direction, Directions};
///
/// let members: Vec<Direction> = Directions::ALL.iter().collect();
/// assert_eq!(members, Direction::ALL);
/// ```
#[derive(Clone, Debug)]
pub struct DirectionsIter {
    rest: Directions,
}

impl Iterator for DirectionsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let bits = self.rest.0;
        // An empty set has 8 trailing zeros, which is past the end of the list.
        let first = *Direction::ALL.get(bits.trailing_zeros() as usize)?;
        // This clears the lowest bit that is set.
        self.rest.0 = bits & (bits - 1);
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rest.len(), Some(self.rest.len()))
    }
}

impl ExactSizeIterator for DirectionsIter {}
