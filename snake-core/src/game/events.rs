use core::hash::{Hash, Hasher};
use core::{array, fmt, iter::Take, ops::Deref};

use super::{Bonus, Collision, Food};
use crate::{Direction, Point};

/// Something that happened in a step. Events come in the order of the rules, and are enough to
/// keep a picture of the board up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Event {
    /// The game is lost, and the move was not made. This comes alone.
    Collided(Collision),
    /// The head moved.
    Moved {
        /// Where it was.
        from: Point,
        /// Where it is: on the far side, after a wrap or a portal.
        to: Point,
        /// The way it went.
        direction: Direction,
    },
    /// The head ate the food in its new cell, for this many points.
    Ate(u32),
    /// The head took the bonus in its new cell, for this many points.
    AteBonus(u32),
    /// The tail stayed, so the snake is one longer.
    Grew,
    /// The tail left this cell. Under a passable tail, the head may have just moved into it.
    TailLeft(Point),
    /// The board is full, or a goal is reached.
    Won,
    /// The bonus in this cell ran out of steps.
    BonusExpired(Point),
    /// A food appeared, at the end of the list.
    FoodAppeared(Food),
    /// A bonus appeared. It loses a step on each later move.
    BonusAppeared(Bonus),
    /// Under harmless rules, the move was not made.
    Blocked(Collision),
    /// The head ate the poison in its new cell, and lost this many points.
    AtePoison(u32),
    /// The tail gave up this many more cells, to poison or to get free.
    Shrank(u32),
    /// The `time_limit` is reached, and the game is over.
    TimeUp,
    /// The oldest poison went from this cell.
    PoisonExpired(Point),
    /// A food moved, and keeps its place in the list.
    FoodMoved {
        /// Where it was.
        from: Point,
        /// Where it is.
        to: Point,
    },
    /// A poison appeared, at the end of its list.
    PoisonAppeared(Point),
    /// A wall appeared.
    WallAppeared(Point),
}

/// A move, a meal, the tail, two expiries, a food's move and four arrivals.
const MOST_EVENTS: usize = 10;

/// The events of one step: an owned value with no heap, which reads like a slice.
#[derive(Clone, Copy)]
pub struct Events {
    items: [Event; MOST_EVENTS],
    count: usize,
    has_news: bool,
    /// The direction of the step, and the tail's cell after it.
    pub(super) motion: Option<(Direction, Point)>,
}

impl Event {
    /// Whether this could spoil a plan that was made before it.
    #[inline]
    fn is_news(self) -> bool {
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
    /// Whether the snake moved, and nothing was eaten, appeared or ended the game.
    #[inline]
    pub fn is_plain_move(&self) -> bool {
        self.count > 0 && !self.has_news
    }

    /// The way that the head went, or tried to go in a crash. `None` if no step was taken.
    pub fn direction(&self) -> Option<Direction> {
        self.motion.map(|(direction, _)| direction)
    }

    /// The tail's cell after the step. `None` if no step was taken.
    pub fn tail(&self) -> Option<Point> {
        self.motion.map(|(_, tail)| tail)
    }

    /// The cell of the food, bonus or poison that was eaten.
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
    pub(super) fn of<const N: usize>(first: [Event; N]) -> Self {
        let mut events = Self::default();
        first.into_iter().for_each(|event| events.push(event));
        events
    }

    #[inline]
    pub(super) fn push(&mut self, event: Event) {
        self.items[self.count] = event;
        self.count += 1;
        self.has_news |= event.is_news();
    }
}

impl Default for Events {
    #[inline]
    fn default() -> Self {
        Self { items: [Event::Grew; MOST_EVENTS], count: 0, has_news: false, motion: None }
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

/// The events of one step, by value.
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
