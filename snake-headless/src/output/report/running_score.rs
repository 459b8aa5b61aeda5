//! Words the score of a batch that is still running, for its progress bar.

use super::numbers::{decimal, or_dash, whole};
use crate::results::rows::{Ending, Finish};
use crate::results::stats::{Standing, Summary};

/// The bar has room for the figures of this many bots.
const BOTS_SHOWN: usize = 4;

/// Gives the wins of an arena's bots, such as `wins 12 : 9`. A single bot has no score.
pub fn running_wins(bots: &[Standing]) -> String {
    if bots.len() < 2 {
        return String::new();
    }
    format!("wins {}", side_by_side(bots, |bot| whole(bot.count(Finish::Won))))
}

/// Gives the wins of bots that play alone, or their mean scores while their wins are level.
pub fn running_lone_score(bots: &[Summary]) -> String {
    if bots.len() < 2 {
        return String::new();
    }
    let wins = |bot: &Summary| bot.count(Ending::WON);
    if bots.iter().any(|bot| wins(bot) != wins(&bots[0])) {
        return format!("wins {}", side_by_side(bots, |bot| whole(wins(bot))));
    }
    format!("score {}", side_by_side(bots, |bot| or_dash(bot.score.moments.mean(), decimal)))
}

fn side_by_side<Bot>(bots: &[Bot], figure: impl Fn(&Bot) -> String) -> String {
    let mut figures: Vec<_> = bots.iter().take(BOTS_SHOWN).map(figure).collect();
    if bots.len() > BOTS_SHOWN {
        figures.push("...".into());
    }
    figures.join(" : ")
}
