//! The rows of the list of levels, and of the page that ends the campaign.

use snake_core::{Rules, formats};

use super::Action;
use super::pages::{Row, row};
use crate::app::Context;
use crate::profile::{Contest, Level, MOST_STARS, OwnLevel, Profile, Scores, total_of_stars};

fn goal(rules: &Rules) -> Option<String> {
    let goal = &rules.config().goal;
    goal.score
        .map(|score| format!("score {score}"))
        .or(goal.length.map(|length| format!("length {length}")))
}

/// The built-in levels by chapter, then the player's own.
pub(super) fn rows(context: &Context) -> Vec<Row> {
    let (scores, theme) = (&context.profile.scores, context.theme(None));
    let level_row = |level: &Level| {
        let Level { index, preset, rules } = level;
        let value =
            format!("{}  par {}", theme.stars(level.stars(scores), MOST_STARS), level.par());
        let goal = goal(rules).unwrap_or("fill the board".into());
        let best = scores.fewest_steps(rules).map(|steps| format!(" Your best: {steps}."));
        let mut advice = preset.summary().to_owned();
        advice.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let note = format!(
            "{advice}.\nGoal: {goal}. Three stars for {} steps or fewer.{}",
            level.par(),
            best.unwrap_or_default()
        );
        row(format!("{:2} {}", index + 1, preset.name()), value, note, Action::Level(*index))
    };
    let chapters = Level::chapters().flat_map(|(title, levels)| {
        under(title, total_of_stars(levels, scores), levels.iter().map(level_row).collect())
    });
    chapters.chain(under("Your own", String::new(), own_rows(&context.profile))).collect()
}

fn under(title: &str, value: String, mut rows: Vec<Row>) -> Vec<Row> {
    rows[0].heading = Some((title.into(), value));
    rows
}

fn own_rows(Profile { scores, own_levels, levels_folder, .. }: &Profile) -> Vec<Row> {
    let folder = format!("Put your own levels in {}", levels_folder.display());
    let own = own_levels.iter().enumerate().map(|(index, OwnLevel { path, rules })| {
        let label = format!("   {}", path.file_stem().unwrap_or_default().display());
        let (value, note) = match rules {
            Ok(rules) => (progress(scores, rules), formats::warning(rules)),
            Err(error) => ("cannot be read".into(), Some(error.clone())),
        };
        row(label, value, note.as_ref().unwrap_or(&folder), Action::OwnLevel(index))
    });
    own.chain(own_levels.is_empty().then(|| row("   none yet", "", &folder, Action::None)))
        .collect()
}

fn progress(scores: &Scores, rules: &Rules) -> String {
    match goal(rules) {
        _ if scores.has_won(rules) => "won".into(),
        Some(goal) => format!("goal: {goal}"),
        None => format!("best {}", scores.best(Contest::Rules(rules))),
    }
}

/// Each chapter leads to its level with the fewest stars.
pub(super) fn ending_rows(context: &Context) -> Vec<Row> {
    let (scores, all) = (&context.profile.scores, Level::all());
    let won = all.iter().filter(|level| level.stars(scores) > 0).count();
    let verdict = match all.iter().all(|level| level.stars(scores) == MOST_STARS) {
        true => "Every star is yours. Nobody can do better!".into(),
        false if won == all.len() => "You have won every level. Well played!".into(),
        false => format!("You have won {won} of the {} levels.", all.len()),
    };
    let chapters = Level::chapters().map(|(title, levels)| {
        let weakest = levels.iter().min_by_key(|level| level.stars(scores)).unwrap_or(&levels[0]);
        let note = format!("{verdict}\nEnter: play {}.", weakest.preset.name());
        row(title, total_of_stars(levels, scores), note, Action::Level(weakest.index))
    });
    [row("To the menu", "", &verdict, Action::Back)].into_iter().chain(chapters).collect()
}
