//! Finds the turn at which a snake really lost its game, which is often long before it went out.
//!
//! A move *survives* if the snake can then stay in the game until a *horizon*, or win, whatever its
//! rivals do. The rivals act together and know each of its moves in advance, and no new food or
//! hazard is drawn. The horizon lies 4 to 20 turns after the turn in which the snake went out, as
//! far as the budget allows. The *last chance* is the last board on which a move survives. Where
//! that is too deep to prove, [`Loss::likely_chance`] estimates it.
//!
//! ```
//! use snake_core::Direction::{Left, Right, Up};
//! use snake_core::arena::{ArenaReplay, ArenaRules};
//! use snake_core::loss::{Loss, LossKind};
//!
//! let mut replay = ArenaReplay::new(ArenaRules::preset("duel").unwrap(), 7);
//! replay.moves = vec![vec![Some(Up); 5], vec![Some(Left); 5]];
//! let loss = Loss::find(&replay, 0, 100_000).unwrap();
//! assert_eq!(loss.kind, LossKind::OwnTrap);
//! let chance = loss.last_chance.unwrap();
//! assert_eq!(chance.turn, 4);
//! assert_eq!(chance.taken, Some(Up));
//! assert_eq!(Vec::from_iter(chance.good), [Right, Left]);
//! ```

// `history` has the game's last boards, `walk` goes back through them, and `kind` names the loss.
// They ask `prover`, which gives a budget and ever later horizons to `search`. That tries all
// `replies` in the `order` of their promise and keeps a `table`. Where it can, it takes the short
// cut of `solo`, which looks for a path that keeps to a `timetable` of the cells. `estimate`
// asks the hunter instead.
mod budget;
mod estimate;
mod history;
mod kind;
mod order;
mod prover;
mod replies;
mod search;
mod solo;
mod table;
mod timetable;
mod walk;

use alloc::vec::Vec;

use crate::arena::{ArenaReplay, Fate};
use crate::{Direction, Directions};
pub use estimate::LikelyChance;
use history::History;
use prover::Prover;

/// One part in this many of the budget is kept for telling the kind of the loss.
const PARTS_OF_BUDGET: u64 = 5;

named_enum! {
    /// Why a snake lost its game.
    ///
    /// ```
    /// use snake_core::loss::LossKind;
    ///
    /// assert_eq!("own-trap".parse(), Ok(LossKind::OwnTrap));
    /// ```
    #[non_exhaustive]
    pub enum LossKind {
        /// The snake's move was fatal even if its rivals had kept out of its way.
        OwnTrap = "own-trap",
        /// The snake's move let its rivals take away its room.
        Squeeze = "squeeze",
        /// The snake's fate hung on a move that a rival made at the same time.
        WrongGuess = "wrong-guess",
        /// The snake ran out of health, in a hazard or not.
        Hunger = "hunger",
        /// The snake's bot was late with a move that mattered.
        Timeout = "timeout",
        /// The snake's bot failed to give a move that mattered.
        BotError = "bot-error",
        /// The snake's move survived on the board that it saw, but not with what appeared next.
        BadLuck = "bad-luck",
        /// The search did not find out.
        Unknown = "unknown",
    }
}

impl LossKind {
    /// This lists every kind.
    pub const ALL: &'static [Self] = Self::VARIANTS;
}

/// Where and why a snake lost. The [module](self) has an example.
///
/// A board is named by the number of turns played, so the move on board 65 is that of turn 66.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// This is why the snake lost.
    pub kind: LossKind,
    /// This is how the snake went out in the end.
    pub fate: Fate,
    /// This is the last board on which another move is proved to survive, if one was found.
    pub last_chance: Option<LastChance>,
    /// After the last chance, these boards are proved lost: no move survives. They are in order.
    pub lost: Vec<u64>,
    /// After the last chance, these boards were too deep to decide. They are in order.
    pub too_deep: Vec<u64>,
    /// On a lost board, the snake could still have escaped by this guess. It is sought only if the
    /// last chance does not already explain the loss.
    pub guess: Option<Guess>,
}

/// A board on which a snake had a move that survives, and took another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LastChance {
    /// The snake saw the board after this many turns.
    pub turn: u64,
    /// These moves are proved to survive. There is at least one, and `taken` is not among them.
    pub good: Directions,
    /// These other moves were too deep to decide. All the rest, apart from `taken`, are proved lost.
    pub undecided: Directions,
    /// The snake made this move. It is `None` if the snake forfeited.
    pub taken: Option<Direction>,
    /// After any good move, the snake can win or still be in the game at the end of this turn.
    pub survives_until: u64,
}

/// A lost board on which another move survives the moves that the rivals really made there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Guess {
    /// The snake saw the board after this many turns.
    pub turn: u64,
    /// These moves would have been right.
    pub right: Directions,
}

impl Loss {
    /// This budget takes about a second, and is enough for most duels.
    pub const DEFAULT_NODES: u64 = 8_000_000;

    /// Searches back from the turn in which a seat's snake went out. It returns `None` if the snake
    /// does not go out during the replay, or the replay cannot be played that far.
    ///
    /// `nodes` is the budget. A node is the work of playing one turn of a duel on 11x11, and a
    /// larger game counts for more. The same arguments always give the same result.
    pub fn find(replay: &ArenaReplay, seat: usize, nodes: u64) -> Option<Self> {
        let history = History::of(replay, seat)?;
        let nodes_for_kind = nodes / PARTS_OF_BUDGET;
        let mut prover = Prover::new(&history, nodes - nodes_for_kind);
        let mut loss = walk::find_last_chance(&history, &mut prover);
        prover.add_nodes(nodes_for_kind);
        kind::classify(&mut loss, &history, &mut prover);
        Some(loss)
    }
}
