//! Holds the results of one bot in an arena, and gives their form in JSON.
//!
//! A *board* is a group of games that share a start, one for each seat. See [`super::standings`].

use serde_json::{Map, Value, json};

use super::difference::{Conclusion, Difference, Measure, Verdict};
use super::losses::LossCounts;
use super::ratings::Rating;
use super::shares::BoardShare;
use crate::results::rows::{Finish, Origin, Replies};

/// How one bot did in an arena.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// The bot's name is empty if rows were read from files, and none of them was this bot's.
    pub origin: Origin,
    /// A win counts in full, and a draw is split among the snakes that lasted longest.
    pub share: BoardShare,
    pub draws: u64,
    /// The count of each finish stands at its [`Finish::index`].
    pub(super) finishes: [u64; Finish::COUNT],
    pub replies: Replies,
    pub losses: LossCounts,
    pub lead: Lead,
}

impl Standing {
    pub(super) fn new(origin: Origin, seats: usize) -> Self {
        Self { origin, lead: Lead::new(seats), ..Self::default() }
    }

    /// Counts the games that ended in this way for the bot.
    pub fn count(&self, finish: Finish) -> u64 {
        self.finishes[finish.index()]
    }

    pub(super) fn to_json(&self, rating: Option<Rating>) -> Value {
        let mut endings = Map::new();
        for finish in Finish::all() {
            endings.insert(finish.name().into(), self.count(finish).into());
        }
        json!({
            "bot": self.origin.bot,
            "games": self.share.games,
            "wins": self.count(Finish::Won),
            "draws": self.draws,
            "endings": endings,
            "losses": self.losses.to_json(),
            "share": self.share.share(),
            "share_interval": self.share.interval(),
            "rating": rating.map(|rating| rating.elo),
            "rating_interval": rating.and_then(|rating| rating.interval),
            "timeouts": self.replies.timeouts,
            "errors": self.replies.errors,
            "latency_ms": self.replies.latency_ms(),
        })
    }
}

/// How a bot did against the first bot, which is the baseline. Each board on which both have had
/// every seat gives one pair of values.
#[derive(Clone, Debug, Default)]
pub struct Lead {
    pub wins: Difference,
    /// This is the games in which the bot outlasted the baseline, less those in which it was
    /// outlasted. In a gauntlet, where the two never meet, their places in the same seat count.
    pub finishing_order: Difference,
}

impl Lead {
    /// A board has one game for each seat, so no bot can lead by more games than that.
    pub(super) fn new(seats: usize) -> Self {
        let games = seats as u64;
        Self { wins: Difference::up_to(games), finishing_order: Difference::up_to(games) }
    }

    /// Makes the tests sequential. This many comparisons share the risk.
    pub(super) fn make_sequential(&mut self, comparisons: usize) {
        let tests = comparisons * self.measures().len();
        self.wins.make_sequential(tests);
        self.finishing_order.make_sequential(tests);
    }

    /// Lists the measures in the order in which they decide the verdict.
    pub fn measures(&self) -> [Measure<'_>; 2] {
        [
            Measure { name: "wins", difference: &self.wins },
            Measure { name: "finishing order", difference: &self.finishing_order },
        ]
    }

    pub fn verdict(&self) -> Verdict {
        Conclusion::of(&self.measures()).verdict
    }

    pub(super) fn to_json(&self) -> Value {
        let verdict = self.verdict();
        json!({
            "verdict": verdict,
            "advice": verdict.advice(),
            "wins": self.wins,
            "finishing_order": self.finishing_order,
        })
    }
}
