//! Builds the page that follows the last level. It sums up the campaign, and each chapter's row
//! starts the level of that chapter that has the fewest stars.

use crate::app::menu::row::{Action, Row};
use crate::profile::{Level, MOST_STARS, Scores, total_of_stars};

pub fn rows(scores: &Scores) -> Vec<Row> {
    let summary = summary(scores);
    let mut rows = vec![Row::new("To the menu", Action::Back).with_note(&summary)];
    for (title, levels) in Level::chapters() {
        let weakest = levels.iter().min_by_key(|level| level.stars(scores)).unwrap_or(&levels[0]);
        let row = Row::new(title, Action::Level(weakest.index))
            .with_value(total_of_stars(levels, scores))
            .with_note(format!("{summary}\nEnter: play {}.", weakest.preset.name()));
        rows.push(row);
    }
    rows
}

fn summary(scores: &Scores) -> String {
    let levels = Level::all();
    let won = levels.iter().filter(|level| level.stars(scores) > 0).count();
    if levels.iter().all(|level| level.stars(scores) == MOST_STARS) {
        "Every star is yours. Nobody can do better!".into()
    } else if won == levels.len() {
        "You have won every level. Well played!".into()
    } else {
        format!("You have won {won} of the {} levels.", levels.len())
    }
}
