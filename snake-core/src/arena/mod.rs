//! The arena is a game of several snakes on one board, which all move at once.
//!
//! Each snake has a *seat*, which is its number, from 0. In one *turn* every living snake makes
//! one move. A snake that dies is *out*, and the last one left wins.
//!
//! ```
//! use snake_core::Direction::{Left, Right};
//! use snake_core::arena::{Arena, ArenaEvent, ArenaRules};
//!
//! let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
//! while !arena.is_over() {
//!     arena.step(&[Some(Right), Some(Left)]);
//!     for event in arena.events() {
//!         if let ArenaEvent::Out { seat, fate } = event {
//!             println!("seat {seat} is out: {}", fate.cause);
//!         }
//!     }
//! }
//! // Both snakes ran into an edge in the same turn, so the game is a draw.
//! assert_eq!(arena.winner(), None);
//! ```
//!
//! What you can do with a [`Game`](crate::Game) has the same name here. What belongs to one snake
//! is on [`Arena::snake`], and an edit of a snake takes its seat. These names differ:
//!
//! | With one snake | With several | Why |
//! | --- | --- | --- |
//! | `game.steps()` | [`Arena::turn`] | A turn is one step of every living snake. |
//! | `game.step(..)` returns the events | [`Arena::events`] lists them | A turn can have any number of events, so they are worked out only on request. |
//! | `game.end()` is an `End` | [`ArenaSnake::end`] is a [`Cause`] | A snake can be out while the game goes on. [`Arena::winner`] tells who won. |
//! | `game.collision()` | [`ArenaSnake::fate`] | A fate also has the turn and the rival. |

mod alone;
mod collisions;
mod display;
mod edit;
mod events;
mod fast_step;
mod fate;
mod faults;
mod hash;
mod hazards;
mod last_bodies;
mod outcome;
mod position;
mod position_line;
mod replay;
mod replies;
mod ring;
mod safety;
#[cfg(feature = "serde")]
mod saved;
mod seat;
mod seat_set;
mod slime;
mod snake;
mod spawn;
mod start;
mod step_cache;
mod turn;
mod view;

use alloc::vec::Vec;
use core::time::Duration;

pub use crate::config::MAX_SNAKES;
pub use crate::play::arena::{ArenaStop, play, try_play};
pub use crate::rules::{ArenaPreset, ArenaRules};
pub use events::ArenaEvent;
pub use fate::{Cause, Fate};
pub use faults::{BotFault, FaultKind};
pub use hazards::MAX_HAZARD_LAYERS;
pub use last_bodies::LastBodies;
pub use outcome::ArenaOutcome;
pub use position::{ArenaPosition, SnakePosition};
pub use replay::{ArenaReplay, ArenaReplayError, Placed};
pub use replies::Shout;
pub use snake::ArenaSnake;
pub use view::ArenaView;

use crate::draws::{Purpose, Stream};
use crate::field::{Foods, Grid};
use crate::terrain::Terrain;
use crate::{Board, Cell, Food, Point, Rules};
use events::LastTurn;
use hazards::Hazards;
use seat::Seat;
pub(crate) use seat_set::SeatSet;

/// One game of several snakes. The same rules, seed and inputs always give the same game.
///
/// A clone has the same future, and `clone_from` reuses the buffers. Two arenas are equal when they
/// look the same and have the same future. `Display` draws the board in ASCII.
///
/// ```
/// use snake_core::Direction::{Down, Up};
/// use snake_core::arena::{Arena, ArenaRules};
///
/// let mut arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
/// let mut copy = arena.clone();
/// arena.step(&[Some(Down), Some(Up)]);
/// copy.step(&[Some(Down), Some(Up)]);
/// assert_eq!(arena.turn(), 1);
/// assert_eq!(arena, copy);
/// ```
pub struct Arena {
    rules: ArenaRules,
    grid: Grid,
    seats: Vec<Seat>,
    foods: Foods,
    terrain: Terrain,
    hazards: Hazards,
    /// These random numbers decide the start, and after that all food.
    stream: Stream,
    state: State,
    last_turn: LastTurn,
}

/// The parts of an arena that are plain numbers, and so are copied and compared as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct State {
    seed: u64,
    turn: u64,
    interval_ms: u32,
    living: SeatSet,
}

impl Arena {
    /// Starts a game. Every `u64` is a valid seed.
    pub fn new(rules: &ArenaRules, seed: u64) -> Self {
        let mut arena = Self::empty(rules);
        arena.restart(seed);
        arena
    }

    /// Returns an arena with nothing on its board.
    fn empty(rules: &ArenaRules) -> Self {
        Self {
            rules: rules.clone(),
            grid: rules.0.empty_grid().clone(),
            seats: Vec::with_capacity(rules.snakes()),
            foods: Foods::default(),
            terrain: Terrain::default(),
            hazards: Hazards::default(),
            stream: Stream::default(),
            state: State::default(),
            last_turn: LastTurn::default(),
        }
    }

    /// Takes everything off the board, and starts the random draws of a seed.
    fn clear(&mut self, seed: u64) {
        self.grid.copy_from(self.rules.0.empty_grid());
        self.seats.clear();
        self.foods.reset(self.rules.most_foods());
        self.terrain.reset(&self.rules.0);
        self.hazards.reset(&self.rules);
        self.stream = Stream::new(seed, Purpose::Arena, 0);
        self.state = State { seed, ..State::default() };
        self.last_turn = LastTurn::default();
    }

    /// Copies all of `source` except its random stream. The copy plays under `rules`, which are
    /// the source's rules with or without their `food.script`.
    #[inline]
    fn copy_from(&mut self, source: &Self, rules: &Rules) {
        self.rules.0.share(rules);
        self.grid.copy_from(&source.grid);
        self.seats.clone_from(&source.seats);
        self.foods.copy_from(&source.foods, self.rules.most_foods());
        self.terrain.copy_from(&source.terrain);
        self.hazards.copy_from(&source.hazards, &self.rules);
        self.state = source.state;
        self.last_turn = source.last_turn;
    }

    /// Returns the rules of this game.
    #[inline]
    pub fn rules(&self) -> &ArenaRules {
        &self.rules
    }

    /// Returns the size, the edges, the portals and the open cells, as they are now.
    #[inline]
    pub fn board(&self) -> &Board {
        self.terrain.board(&self.rules.0)
    }

    /// Returns the tiles, for a search that works on slots.
    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Returns the seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// Returns a seed for the own choices of each seat's bot. Each seed is below 2^53.
    pub fn bot_seeds(&self) -> impl Iterator<Item = u64> + use<> {
        let mut stream = Stream::new(self.state.seed, Purpose::SeatSeeds, 0);
        (0..self.seats.len()).map(move |_| stream.bot_seed())
    }

    /// Returns what a bot may see.
    #[inline]
    pub fn view(&self) -> ArenaView<'_> {
        ArenaView(self)
    }

    /// Returns the snake of a seat, whether it is alive or out.
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    #[inline]
    pub fn snake(&self, seat: usize) -> ArenaSnake<'_> {
        ArenaSnake::new(self, seat)
    }

    /// Returns every snake in seat order, including those that are out.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = ArenaSnake<'_>> + Clone {
        (0..self.seats.len()).map(|seat| self.snake(seat))
    }

    /// Returns the seats whose snakes are alive, in order.
    #[inline]
    pub fn living(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.state.living
    }

    /// Returns the [`living`](Self::living) seats as a set.
    #[inline]
    pub(crate) fn living_set(&self) -> SeatSet {
        self.state.living
    }

    /// Returns the living seats other than this one.
    #[inline]
    pub(crate) fn rivals_of(&self, seat: usize) -> SeatSet {
        let mut rivals = self.state.living;
        rivals.remove(seat);
        rivals
    }

    /// Returns the foods on the board, oldest first.
    #[inline]
    pub fn foods(&self) -> &[Food] {
        &self.foods.out
    }

    /// Returns the cells that cost health. A cell is listed once for each of its layers, and the
    /// oldest layer comes first.
    pub fn hazards(&self) -> &[Point] {
        &self.hazards.cells
    }

    /// Tells whether a point is among the [`hazards`](Self::hazards), in constant time.
    #[inline]
    pub fn is_hazard(&self, point: Point) -> bool {
        self.board().contains(point) && self.hazards.covers(self.grid.slot(point))
    }

    /// Returns how many layers of hazard lie on a point, in constant time.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let rules = ArenaRules::preset("battlesnake-snail").unwrap();
    /// let position = "3,3LL 3,5LL 3,7LL 3,9LL".parse()?;
    /// let mut arena = Arena::from_position(&rules, &position, 0)?;
    /// let tail = arena.snake(0).tail();
    /// arena.step(&[None; 4]);
    /// assert_eq!(arena.hazard_layers(tail), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn hazard_layers(&self, point: Point) -> u32 {
        if self.board().contains(point) { self.hazards.layers_on(self.grid.slot(point)) } else { 0 }
    }

    /// Returns what is at a point, in constant time. A hazard lies under whatever else is in its
    /// cell, and does not show here.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.cell(point)
    }

    /// Returns the seat of the snake whose head or body is at a point. If there is one, finding it
    /// takes time in proportion to the snakes' lengths.
    ///
    /// ```
    /// use snake_core::Point;
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let arena = Arena::new(&ArenaRules::preset("duel").unwrap(), 7);
    /// assert_eq!(arena.seat_at(arena.snake(1).tail()), Some(1));
    /// assert_eq!(arena.seat_at(Point::new(0, 0)), None);
    /// ```
    pub fn seat_at(&self, point: Point) -> Option<usize> {
        if !matches!(self.cell(point), Cell::Head | Cell::Body) {
            return None;
        }
        let covers_point = |seat: usize| self.snake(seat).body().any(|at| at == point);
        self.living().find(|&seat| covers_point(seat))
    }

    /// Returns how many turns were played.
    #[inline]
    pub fn turn(&self) -> u64 {
        self.state.turn
    }

    /// Returns how long a frontend waits before the next turn.
    pub fn interval(&self) -> Duration {
        Duration::from_millis(self.state.interval_ms.into())
    }

    /// Tells whether at most one snake is left. A snake that began alone plays until it is out, and
    /// so does the last snake under the rule `solo`.
    #[inline]
    pub fn is_over(&self) -> bool {
        // Taking two seats from the set is quicker than counting them all.
        let mut living = self.state.living;
        if living.next().is_none() {
            return true;
        }
        living.next().is_none() && self.last_snake_wins()
    }

    /// Tells whether the last snake left wins. Unlike [`ArenaRules::last_snake_wins`], this counts
    /// the arena's own seats, because a search may keep fewer of them than the rules have.
    #[inline]
    pub(crate) fn last_snake_wins(&self) -> bool {
        self.seats.len() > 1 && !self.rules.config().solo
    }

    /// Returns the living rival of a seat that is due to be the longest.
    #[inline]
    pub(crate) fn longest_rival(&self, seat: usize) -> Option<usize> {
        self.rivals_of(seat).max_by_key(|&rival| self.snake(rival).due_length())
    }

    /// Returns the seat of the last snake left, or `None` if the game goes on or is a draw.
    pub fn winner(&self) -> Option<usize> {
        if self.is_over() { self.living().next() } else { None }
    }

    /// Returns for each seat the forfeit that will put it out in the next turn, if it has one.
    fn forfeits(&self) -> impl Iterator<Item = Option<Cause>> {
        self.seats.iter().map(|seat| seat.forfeit)
    }
}

impl Clone for Arena {
    fn clone(&self) -> Self {
        let mut clone = Self::empty(&self.rules);
        clone.clone_from(self);
        clone
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.copy_from(source, &source.rules.0);
        self.stream.clone_from(&source.stream);
    }
}

impl PartialEq for Arena {
    fn eq(&self, other: &Self) -> bool {
        self.state == other.state
            && self.foods == other.foods
            && self.stream == other.stream
            && self.forfeits().eq(other.forfeits())
            && self.position() == other.position()
            && self.rules == other.rules
    }
}

impl Eq for Arena {}
