//! Several snakes on one board, all moving at once.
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
//! assert_eq!(arena.winner(), None); // each ran into its edge
//! ```

mod collisions;
mod events;
mod faults;
mod hazards;
mod position;
mod replay;
mod safety;
mod seat;
mod shortcut;
mod spawn;
mod start;
mod turn;
mod view;

use alloc::vec::Vec;
use core::{fmt, time::Duration};

pub use crate::rules::{ArenaPreset, ArenaRules, MAX_SNAKES};
pub use events::{ArenaEvent, Cause, Fate};
pub use faults::{BotFault, FaultKind};
pub use position::{ArenaPosition, SnakePosition};
pub use replay::{ArenaOutcome, ArenaReplay, ArenaReplayError, Placed};
pub use seat::{ArenaSnake, LastBodies};
pub use view::ArenaView;

use crate::draws::{Purpose, Stream};
use crate::field::{Foods, Grid, Terrain};
use crate::{Board, Cell, Food, Point};
use hazards::Hazards;
use seat::{Seat, Seats};

/// One game of several snakes. The same rules, seed and inputs always give the same game.
///
/// Seats count from 0. A clone has the same future, and `clone_from` reuses the buffers. Two arenas
/// are equal when they look the same and have the same future. `Display` draws the board in ASCII.
pub struct Arena {
    rules: ArenaRules,
    grid: Grid,
    seats: Vec<Seat>,
    foods: Foods,
    terrain: Terrain,
    hazards: Hazards,
    /// Decides the start, and then all food.
    luck: Stream,
    state: State,
    last_turn: events::LastTurn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct State {
    seed: u64,
    turn: u64,
    interval_ms: u32,
    living: Seats,
}

impl Arena {
    /// Starts a game. Every `u64` is a seed.
    pub fn new(rules: &ArenaRules, seed: u64) -> Self {
        let mut arena = Self::empty(rules);
        arena.restart(seed);
        arena
    }

    fn empty(rules: &ArenaRules) -> Self {
        Self {
            rules: rules.clone(),
            grid: rules.0.empty_grid().clone(),
            seats: Vec::with_capacity(rules.snakes()),
            foods: Foods::default(),
            terrain: Terrain::default(),
            hazards: Hazards::default(),
            luck: Stream::default(),
            state: State::default(),
            last_turn: events::LastTurn::default(),
        }
    }

    /// Takes everything off the board.
    fn clear(&mut self, seed: u64) {
        self.grid.copy_from(self.rules.0.empty_grid());
        self.seats.clear();
        self.foods.reset(self.rules.most_foods());
        self.terrain.reset(&self.rules.0);
        self.hazards.reset(&self.rules);
        self.luck = Stream::new(seed, Purpose::Arena, 0);
        (self.state, self.last_turn) = (State { seed, ..State::default() }, Default::default());
    }

    /// Becomes a copy of `source`, but for its luck. `rules` differ at most in their script.
    #[inline]
    fn copy_from(&mut self, source: &Self, rules: &crate::Rules) {
        self.rules.0.share(rules);
        self.grid.copy_from(&source.grid);
        self.seats.clone_from(&source.seats);
        self.foods.copy_from(&source.foods, self.rules.most_foods());
        self.terrain.copy_from(&source.terrain);
        self.hazards.copy_from(&source.hazards, &self.rules);
        (self.state, self.last_turn) = (source.state, source.last_turn);
    }

    /// The rules of this game.
    #[inline]
    pub fn rules(&self) -> &ArenaRules {
        &self.rules
    }

    /// The size, the edges, the portals and the open cells.
    #[inline]
    pub fn board(&self) -> &Board {
        self.terrain.board(&self.rules.0)
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// For each seat, a seed for its bot's own choices. Each is below 2^53.
    pub fn bot_seeds(&self) -> impl Iterator<Item = u64> + use<> {
        let mut stream = Stream::new(self.state.seed, Purpose::SeatSeeds, 0);
        (0..self.seats.len()).map(move |_| stream.bot_seed())
    }

    /// What a bot may see.
    #[inline]
    pub fn view(&self) -> ArenaView<'_> {
        ArenaView(self)
    }

    /// The snake of a seat, living or out.
    ///
    /// # Panics
    ///
    /// The rules have no such seat.
    #[inline]
    pub fn snake(&self, seat: usize) -> ArenaSnake<'_> {
        ArenaSnake::new(self, seat)
    }

    /// Every snake in seat order, those that are out too.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = ArenaSnake<'_>> + Clone {
        (0..self.seats.len()).map(|seat| self.snake(seat))
    }

    /// The seats whose snakes are alive.
    #[inline]
    pub fn living(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        self.state.living
    }

    /// The foods that are out, oldest first.
    #[inline]
    pub fn foods(&self) -> &[Food] {
        &self.foods.out
    }

    /// The cells that cost health, oldest first.
    pub fn hazards(&self) -> &[Point] {
        &self.hazards.cells
    }

    /// Whether a point is among the [`hazards`](Self::hazards), in constant time.
    #[inline]
    pub fn is_hazard(&self, point: Point) -> bool {
        self.board().contains(point) && self.hazards.covers(self.grid.slot(point))
    }

    /// What is at a point, in constant time. A hazard lies beneath, and does not show here.
    #[inline]
    pub fn cell(&self, point: Point) -> Cell {
        self.grid.cell(point)
    }

    /// How many turns were played.
    #[inline]
    pub fn turn(&self) -> u64 {
        self.state.turn
    }

    /// How long a frontend waits before the next turn.
    pub fn interval(&self) -> Duration {
        Duration::from_millis(self.state.interval_ms.into())
    }

    /// Whether one snake is left, or none. A snake that began alone plays until it is out.
    #[inline]
    pub fn is_over(&self) -> bool {
        let mut living = self.state.living;
        living.next().is_none() || (living.next().is_none() && self.seats.len() > 1)
    }

    /// The seat of the last snake left, if the game is over and no draw.
    pub fn winner(&self) -> Option<usize> {
        self.living().next().filter(|_| self.is_over())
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
        self.luck.clone_from(&source.luck);
    }
}

impl PartialEq for Arena {
    fn eq(&self, other: &Self) -> bool {
        let forfeit = |seat: &Seat| seat.forfeit;
        (self.state, &self.foods, &self.luck) == (other.state, &other.foods, &other.luck)
            && self.seats.iter().map(forfeit).eq(other.seats.iter().map(forfeit))
            && self.position() == other.position()
            && self.rules == other.rules
    }
}

impl Eq for Arena {}

/// As a [`Game`](crate::Game) is drawn, but a snake is its seat's letter, from `a`, with a capital
/// for the head. An empty hazard is `~`.
impl fmt::Display for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.board();
        let symbol = |at| match self.cell(at) {
            Cell::Free if self.is_hazard(at) => '~',
            cell => cell.symbol(board, at),
        };
        let mut symbols: Vec<char> = board.points().map(symbol).collect();
        for (snake, letter) in self.snakes().zip('a'..) {
            for (order, index) in snake.body().filter_map(|at| board.index(at)).enumerate() {
                symbols[index] = if order == 0 { letter.to_ascii_uppercase() } else { letter };
            }
        }
        let mut rows = symbols.chunks(board.width().into());
        rows.try_for_each(|row| writeln!(f, "{}", alloc::string::String::from_iter(row)))
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena")
            .field("rules", &self.rules.name())
            .field("seed", &self.seed())
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
