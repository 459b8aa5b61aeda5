//! The events that a step returns, and the list of fixed size that holds them.

use core::hash::{Hash, Hasher};
use core::{array, fmt, iter::Take, ops::Deref};

use super::Collision;
use crate::{Bonus, Direction, Food, Point};

/// Something that happened in a step. Events come in the order of the rules, and are enough to
/// keep a picture of the board up to date.
///
/// ```
/// use snake_core::{Direction, Event, Game, Point, Rules};
///
/// let mut game = Game::new(&Rules::default(), 0);
/// let events = game.step(Direction::Up);
/// let from = Point::new(15, 10);
/// let to = Point::new(15, 9);
/// assert_eq!(events[0], Event::Moved { from, to, direction: Direction::Up });
/// assert_eq!(events[1], Event::TailLeft(Point::new(13, 10)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The game is lost, and the move was not made. It is the only event of its step.
    Collided(Collision),
    /// The head moved.
    Moved {
        /// The head left this cell.
        from: Point,
        /// The head is now in this cell. After a wrap or a portal, it is on the far side.
        to: Point,
        /// The head moved in this direction.
        direction: Direction,
    },
    /// The head ate the food in its new cell, for this many points.
    Ate(u32),
    /// The head took the bonus in its new cell, for this many points.
    AteBonus(u32),
    /// The tail stayed, so the snake is one cell longer.
    Grew,
    /// The tail left this cell. Under a passable tail, the head may have just moved into it.
    TailLeft(Point),
    /// The snake filled the board or reached a goal.
    Won,
    /// The bonus in this cell ran out of steps.
    BonusExpired(Point),
    /// A food appeared, at the end of the list.
    FoodAppeared(Food),
    /// A bonus appeared. It loses a step on each later move.
    BonusAppeared(Bonus),
    /// The move would have crashed, so under `harmless` rules it was not made.
    Blocked(Collision),
    /// The head ate the poison in its new cell, and lost this many points.
    AtePoison(u32),
    /// The snake lost this many cells at its tail, because it ate poison or was trapped.
    Shrank(u32),
    /// The `time_limit` is reached, and the game is over.
    TimeUp,
    /// The oldest poison disappeared from this cell.
    PoisonExpired(Point),
    /// A food moved, and keeps its place in the list.
    FoodMoved {
        /// The food left this cell.
        from: Point,
        /// The food is now in this cell.
        to: Point,
    },
    /// A poison appeared, at the end of its list.
    PoisonAppeared(Point),
    /// A wall appeared.
    WallAppeared(Point),
}

/// The fullest step has a move, a meal, the tail's event, two things that expire, a food that
/// moves, and four things that appear.
const MOST_EVENTS: usize = 10;

/// The events of one step. The list does not use the heap, and can be read like a slice.
///
/// ```
/// use snake_core::{Direction, Event, Game, Point, Rules};
///
/// // The head is at (5, 5), its body goes two cells to the left, and a food is at (6, 5).
/// let mut game = Game::from_position(&Rules::default(), &"5,5LL foods=6,5,1".parse()?, 0)?;
/// let events = game.step(Direction::Right);
/// assert!(events.contains(&Event::Ate(1)));
/// assert_eq!(events.meal(), Some(Point::new(6, 5)));
/// assert_eq!(events.tail(), Some(Point::new(3, 5)));
/// assert!(!events.is_plain_move());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Events {
    /// Only the first `count` items are events. The rest are filler.
    items: [Event; MOST_EVENTS],
    count: usize,
    /// This is true if any of the events could spoil a plan.
    spoils_plans: bool,
    /// This is `None` if no step was taken.
    motion: Option<Motion>,
}

/// The direction of a step, and the tail's cell after it.
#[derive(Clone, Copy)]
struct Motion {
    direction: Direction,
    tail: Point,
}

impl Event {
    /// Tells whether this event could spoil a plan that a bot made before it.
    #[inline]
    fn spoils_plans(self) -> bool {
        match self {
            Self::Moved { .. } | Self::Grew | Self::TailLeft(_) | Self::BonusExpired(_) => false,
            Self::Collided(_) | Self::Ate(_) | Self::AteBonus(_) | Self::Won => true,
            Self::FoodAppeared(_) | Self::BonusAppeared(_) | Self::FoodMoved { .. } => true,
            Self::Blocked(_) | Self::AtePoison(_) | Self::Shrank(_) | Self::TimeUp => true,
            Self::PoisonExpired(_) | Self::PoisonAppeared(_) | Self::WallAppeared(_) => true,
        }
    }
}

impl Events {
    /// Tells whether the step was a *plain move*: the snake moved, and nothing was eaten, appeared
    /// or ended the game.
    #[inline]
    pub fn is_plain_move(&self) -> bool {
        self.count > 0 && !self.spoils_plans
    }

    /// Returns the direction in which the head went, or tried to go in a crash. Returns `None` if
    /// no step was taken.
    pub fn direction(&self) -> Option<Direction> {
        self.motion.map(|motion| motion.direction)
    }

    /// Returns the tail's cell after the step, or `None` if no step was taken.
    pub fn tail(&self) -> Option<Point> {
        self.motion.map(|motion| motion.tail)
    }

    /// Returns the cell of the food, bonus or poison that was eaten, if any.
    pub fn meal(&self) -> Option<Point> {
        match **self {
            [
                Event::Moved { to, .. },
                Event::Ate(_) | Event::AteBonus(_) | Event::AtePoison(_),
                ..,
            ] => Some(to),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn of<const N: usize>(items: [Event; N]) -> Self {
        let mut events = Self::default();
        for event in items {
            events.push(event);
        }
        events
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.items[self.count] = event;
        self.count += 1;
        self.spoils_plans |= event.spoils_plans();
    }

    /// Records the direction of the step, and the tail's cell after it.
    #[inline(always)]
    pub(super) fn set_motion(&mut self, direction: Direction, tail: Point) {
        self.motion = Some(Motion { direction, tail });
    }
}

impl Default for Events {
    #[inline]
    fn default() -> Self {
        Self { items: [Event::Grew; MOST_EVENTS], count: 0, spoils_plans: false, motion: None }
    }
}

impl Deref for Events {
    type Target = [Event];

    #[inline]
    fn deref(&self) -> &[Event] {
        &self.items[..self.count]
    }
}

impl PartialEq for Events {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Events {}

impl Hash for Events {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIter;

    #[inline]
    fn into_iter(self) -> EventsIter {
        EventsIter(self.items.into_iter().take(self.count))
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = core::slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// An iterator that yields the events of one step by value.
///
/// ```
/// use snake_core::{Direction, Event, Game, Rules};
///
/// let mut game = Game::new(&Rules::default(), 0);
/// let mut events = game.step(Direction::Up).into_iter();
/// assert!(matches!(events.next(), Some(Event::Moved { .. })));
/// ```
#[derive(Clone, Debug)]
pub struct EventsIter(Take<array::IntoIter<Event, MOST_EVENTS>>);

impl Iterator for EventsIter {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for EventsIter {}
