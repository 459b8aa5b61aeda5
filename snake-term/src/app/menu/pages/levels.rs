//! Builds the list of levels: those of the campaign by chapter, and then the player's own.

use snake_core::{Preset, Rules, formats};

use crate::app::context::Context;
use crate::app::menu::row::{Action, Editing, Row};
use crate::app::text::capitalise;
use crate::profile::{Leaderboard, Level, MOST_STARS, OwnLevel, Playable, Scores, total_of_stars};
use crate::theme::Theme;

/// Returns the rows. A level of the campaign has the same index among them as in [`Level::all`].
pub fn rows(context: &Context, editing: Option<&Editing>) -> Vec<Row> {
    let scores = &context.profile.scores;
    let theme = context.theme(None);
    let mut rows = Vec::new();
    for (title, levels) in Level::chapters() {
        let chapter = levels.iter().map(|level| campaign_row(level, scores, &theme)).collect();
        rows.extend(with_heading(chapter, title, total_of_stars(levels, scores)));
    }
    rows.extend(with_heading(own_rows(context, editing), "Your own", String::new()));
    rows
}

fn with_heading(mut rows: Vec<Row>, title: &str, value: String) -> Vec<Row> {
    rows[0].heading = Some((title.into(), value));
    rows
}

fn campaign_row(level: &Level, scores: &Scores, theme: &Theme) -> Row {
    let par = level.par();
    let stars = theme.stars(level.stars(scores), MOST_STARS);
    let note = describe_level(&level.rules, level.preset.summary(), Some(par), scores);
    let label = format!("{:2} {}", level.index + 1, level.preset.name());
    Row::new(label, Action::Level(level.index))
        .with_value(format!("{stars}  par {par}"))
        .with_note(note)
}

/// Returns a row for each file in the player's levels folder, and the rows that add more.
fn own_rows(context: &Context, editing: Option<&Editing>) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, level) in context.profile.own_levels.iter().enumerate() {
        rows.push(own_row(index, level, context));
    }
    let paste = Row::new("   Paste a code", Action::Edit(Editing::Code(String::new())));
    rows.push(match editing {
        Some(Editing::Code(code)) => paste
            .with_value(format!("{} characters", code.chars().count()))
            .with_note("Paste the code, and press Enter. Backspace clears it."),
        _ => paste
            .with_note("Press Enter, and paste a friend's code, to play their level and keep it."),
    });
    let folder = context.profile.levels_folder.display();
    let note =
        format!("Draw a level, or press Tab on any level to begin from it. Yours are in {folder}");
    rows.push(Row::new("   New level", Action::NewLevel).with_note(note));
    rows
}

fn own_row(index: usize, level: &OwnLevel, context: &Context) -> Row {
    let row = Row::new(format!("   {}", own_name(level, context)), Action::OwnLevel(index));
    let rules = match &level.rules {
        Ok(Playable::Lone(rules)) => rules,
        Ok(Playable::Versus(_)) => {
            let note = "This level has several snakes. Versus chooses who plays them.";
            return row.with_value("for Versus").with_note(note);
        }
        Err(error) => return row.with_value("has an error").with_note(error),
    };
    let scores = &context.profile.scores;
    let config = rules.config();
    let note = formats::warning(rules)
        .unwrap_or_else(|| describe_level(rules, &config.advice, config.par, scores));
    let value = match config.par {
        Some(par) => {
            let stars = scores.fewest_steps(rules).map_or(0, |steps| rules.stars(steps));
            format!("{}  par {par}", context.theme(None).stars(stars.into(), MOST_STARS))
        }
        None => describe_progress(rules, scores),
    };
    row.with_value(value).with_note(note)
}

/// Returns a level's name, or its file's if a preset or another level has that name too.
fn own_name(level: &OwnLevel, context: &Context) -> String {
    let name = name_in_rules(level).filter(|name| !name.is_empty() && Preset::find(name).is_none());
    let namesakes = context.profile.own_levels.iter().filter(|own| name_in_rules(own) == name);
    match name {
        Some(name) if namesakes.count() == 1 => name.into(),
        _ => level.path.file_stem().unwrap_or_default().to_string_lossy().into(),
    }
}

fn name_in_rules(level: &OwnLevel) -> Option<&str> {
    Some(&level.rules.as_ref().ok()?.config().name)
}

/// Returns the advice, the goal, and the steps that earn stars.
fn describe_level(rules: &Rules, advice: &str, par: Option<u64>, scores: &Scores) -> String {
    let mut note = String::new();
    if !advice.is_empty() {
        let stop = if advice.ends_with(['.', '!', '?']) { "" } else { "." };
        note.push_str(&format!("{}{stop}\n", capitalise(advice)));
    }
    let goal = describe_goal(rules).unwrap_or("fill the board".into());
    note.push_str(&format!("Goal: {goal}."));
    if let Some(par) = par {
        note.push_str(&format!(" Three stars for {par} steps or fewer."));
    }
    if let Some(steps) = scores.fewest_steps(rules) {
        note.push_str(&format!(" Your best: {steps}."));
    }
    note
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
