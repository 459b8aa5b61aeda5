use super::Arena;
use super::seat::{NOWHERE, Seats};
use crate::{Direction, Food, Point};

named_enum! {
    /// Why a snake is out.
    #[non_exhaustive]
    pub enum Cause {
        /// A hazard took the last of its health.
        Hazard = "hazard",
        /// Its health ran out.
        Starved = "starved",
        /// It left the board.
        Edge = "edge",
        /// It hit a wall.
        Wall = "wall",
        /// It hit itself.
        Body = "body",
        /// It hit another's body.
        Snake = "snake",
        /// It met the head of one that was no shorter.
        Head = "head",
        /// It forfeited, for its bot did not answer in time.
        BotTimeout = "bot-timeout",
        /// It forfeited, for its bot failed.
        BotError = "bot-error",
    }
}

impl Cause {
    /// Every cause, in the order in which the rules judge them, then the forfeits.
    pub const ALL: &'static [Self] = Self::VARIANTS;

    /// Whether it comes from [`Arena::forfeit`], and not from the rules.
    pub const fn is_forfeit(self) -> bool {
        matches!(self, Self::BotTimeout | Self::BotError)
    }
}

/// How a snake went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fate {
    /// Why.
    pub cause: Cause,
    /// The seat of the other snake, for [`Cause::Snake`] and [`Cause::Head`].
    pub by: Option<usize>,
    /// The cell that the head went to: just off the board, for an edge.
    pub at: Point,
    /// In which turn, from 1.
    pub turn: u64,
}

/// Something that happened in a turn. Events come in the order of these variants, and are enough
/// to keep a picture of the board up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ArenaEvent {
    /// A head ate a food, though it may be out in this turn. Heads that meet eat the same one.
    Ate {
        /// Whose.
        seat: usize,
        /// The food, which is gone.
        food: Food,
    },
    /// A snake is out, and the cells that it had before this turn are free.
    Out {
        /// Whose.
        seat: usize,
        /// How.
        fate: Fate,
    },
    /// The tail of a living snake left a cell. Without this, the snake is one longer.
    TailLeft {
        /// Whose.
        seat: usize,
        /// The cell.
        at: Point,
    },
    /// The head of a living snake moved.
    Moved {
        /// Whose.
        seat: usize,
        /// Where it was.
        from: Point,
        /// Where it is.
        to: Point,
        /// The way it went.
        direction: Direction,
    },
    /// The game is over.
    Over {
        /// `None` in a draw.
        winner: Option<usize>,
    },
    /// A food appeared, at the end of the list.
    FoodAppeared(Food),
    /// A cell became a hazard.
    HazardAppeared(Point),
}

/// With each seat's last move, enough to tell the events when someone asks.
#[derive(Clone, Copy, Default)]
pub(super) struct LastTurn {
    /// Those that were alive before it.
    pub(super) movers: Seats,
    pub(super) new_foods: usize,
    pub(super) new_hazards: usize,
}

impl Arena {
    /// What happened in the last call to [`step`](Self::step). A new game has no events.
    pub fn events(&self) -> impl Iterator<Item = ArenaEvent> + Clone {
        let LastTurn { movers, new_foods, new_hazards } = self.last_turn;
        let seats = movers.map(|seat| (seat, &self.seats[seat]));
        let living = seats.clone().filter(|(_, state)| state.fate.is_none());
        let meals =
            seats.clone().filter(|(_, state)| state.last_move.ate > 0).map(|(seat, state)| {
                ArenaEvent::Ate {
                    seat,
                    food: Food::new(self.snake(seat).head(), state.last_move.ate),
                }
            });
        let outs =
            seats.filter_map(|(seat, state)| Some(ArenaEvent::Out { seat, fate: state.fate? }));
        let tails = living.clone().filter(|(_, state)| state.last_move.tail_left != NOWHERE);
        let tails = tails.map(|(seat, state)| ArenaEvent::TailLeft {
            seat,
            at: self.grid.point(state.last_move.tail_left),
        });
        let heads = living.filter_map(|(seat, state)| {
            let [from, to] = [state.last_move.from, state.snake.head].map(|at| self.grid.point(at));
            Some(ArenaEvent::Moved { seat, from, to, direction: state.heading? })
        });
        let over = (!movers.is_empty() && self.is_over()).then(|| self.winner());
        let foods = &self.foods()[self.foods().len() - new_foods..];
        let hazards = &self.hazards()[self.hazards().len() - new_hazards..];
        (meals.chain(outs).chain(tails).chain(heads))
            .chain(over.map(|winner| ArenaEvent::Over { winner }))
            .chain(foods.iter().copied().map(ArenaEvent::FoodAppeared))
            .chain(hazards.iter().copied().map(ArenaEvent::HazardAppeared))
    }
}
