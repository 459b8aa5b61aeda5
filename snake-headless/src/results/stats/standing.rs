use serde::Serialize;
use serde_json::{Map, Value, json};

use super::comparison::{Difference, Verdict, first_clear};
use super::ratings::Rating;
use super::shares::BoardShare;
use crate::results::rows::{Finish, Origin, Replies};

/// How one bot did in an arena.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// It has no name if rows were read, and none was of this bot.
    pub origin: Origin,
    /// A win counts in full, and a draw is split among those that lasted to its end.
    pub share: BoardShare,
    pub draws: u64,
    pub(super) endings: [u64; Finish::COUNT],
    pub replies: Replies,
    pub lead: Lead,
}

/// How a bot did against the first, on each board where both have had every seat.
#[derive(Clone, Debug, Default)]
pub struct Lead {
    pub wins: Difference,
    /// The games that it finished ahead, less those that it finished behind.
    pub order: Difference,
}

impl Lead {
    /// A board has one game for each seat, so no bot can lead by more games than that.
    pub(super) fn new(seats: usize) -> Self {
        let games = seats as u64;
        Self { wins: Difference::up_to(games), order: Difference::up_to(games) }
    }

    /// In the order in which they decide the verdict.
    pub fn measures(&self) -> [(&'static str, &Difference); 2] {
        [("wins", &self.wins), ("finishing order", &self.order)]
    }

    /// The first clear difference, and its measure.
    pub fn verdict(&self) -> (Verdict, &'static str) {
        first_clear(self.measures())
    }

    pub(super) fn to_json(&self) -> impl Serialize {
        let (verdict, _) = self.verdict();
        json!({
            "verdict": verdict,
            "advice": verdict.advice(),
            "wins": self.wins,
            "finishing_order": self.order,
        })
    }
}

impl Standing {
    pub fn count(&self, finish: Finish) -> u64 {
        self.endings[finish.index()]
    }

    pub(super) fn to_json(&self, rating: Option<Rating>) -> impl Serialize {
        let endings = Finish::all().map(|end| (end.name().into(), self.count(end).into()));
        let latency = self.replies.latency_ms();
        json!({
            "bot": self.origin.bot,
            "games": self.share.games,
            "wins": self.count(Finish::Won),
            "draws": self.draws,
            "endings": endings.collect::<Map<String, Value>>(),
            "share": self.share.share(),
            "share_interval": self.share.interval(),
            "rating": rating.map(|rating| rating.elo),
            "rating_interval": rating.and_then(|rating| rating.interval),
            "timeouts": self.replies.timeouts,
            "errors": self.replies.errors,
            "latency_ms": latency.map(|[mean, max]| json!({"mean": mean, "max": max})),
        })
    }
}
