//! Builds the list of levels: those of the campaign by chapter, and then the player's own.

use snake_core::{Rules, formats};

use crate::app::context::Context;
use crate::app::menu::row::{Action, Row};
use crate::profile::{Leaderboard, Level, MOST_STARS, Profile, Scores, total_of_stars};
use crate::theme::Theme;

/// Returns the rows. A level of the campaign has the same index among them as in [`Level::all`].
pub fn rows(context: &Context) -> Vec<Row> {
    let scores = &context.profile.scores;
    let theme = context.theme(None);
    let mut rows = Vec::new();
    for (title, levels) in Level::chapters() {
        let chapter = levels.iter().map(|level| campaign_row(level, scores, &theme)).collect();
        rows.extend(with_heading(chapter, title, total_of_stars(levels, scores)));
    }
    rows.extend(with_heading(own_rows(&context.profile), "Your own", String::new()));
    rows
}

fn with_heading(mut rows: Vec<Row>, title: &str, value: String) -> Vec<Row> {
    rows[0].heading = Some((title.into(), value));
    rows
}

fn campaign_row(level: &Level, scores: &Scores, theme: &Theme) -> Row {
    let par = level.par();
    let stars = theme.stars(level.stars(scores), MOST_STARS);
    let advice = capitalise(level.preset.summary());
    let goal = describe_goal(&level.rules).unwrap_or("fill the board".into());
    let mut note = format!("{advice}.\nGoal: {goal}. Three stars for {par} steps or fewer.");
    if let Some(steps) = scores.fewest_steps(&level.rules) {
        note.push_str(&format!(" Your best: {steps}."));
    }
    let label = format!("{:2} {}", level.index + 1, level.preset.name());
    Row::new(label, Action::Level(level.index))
        .with_value(format!("{stars}  par {par}"))
        .with_note(note)
}

fn capitalise(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first_letter) = text.get_mut(..1) {
        first_letter.make_ascii_uppercase();
    }
    text
}

/// Returns a row for each file in the player's levels folder, or one that says that there are none.
fn own_rows(profile: &Profile) -> Vec<Row> {
    let folder_note = format!("Put your own levels in {}", profile.levels_folder.display());
    if profile.own_levels.is_empty() {
        return vec![Row::new("   none yet", Action::None).with_note(folder_note)];
    }
    let mut rows = Vec::new();
    for (index, level) in profile.own_levels.iter().enumerate() {
        let label = format!("   {}", level.path.file_stem().unwrap_or_default().display());
        let row = Row::new(label, Action::OwnLevel(index));
        rows.push(match &level.rules {
            Ok(rules) => {
                let note = formats::warning(rules).unwrap_or_else(|| folder_note.clone());
                row.with_value(describe_progress(rules, &profile.scores)).with_note(note)
            }
            Err(error) => row.with_value("cannot be read").with_note(error),
        });
    }
    rows
}

fn describe_progress(rules: &Rules, scores: &Scores) -> String {
    if scores.has_won(rules) {
        return "won".into();
    }
    match describe_goal(rules) {
        Some(goal) => format!("goal: {goal}"),
        None => format!("best {}", scores.best(Leaderboard::Rules(rules))),
    }
}

fn describe_goal(rules: &Rules) -> Option<String> {
    let goal = &rules.config().goal;
    match goal.score {
        Some(score) => Some(format!("score {score}")),
        None => goal.length.map(|length| format!("length {length}")),
    }
}
