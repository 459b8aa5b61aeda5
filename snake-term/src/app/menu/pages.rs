//! The rows of each page of the menu.

use snake_core::Twist;

use super::{Action, Choice, Editing, Menu, Page, levels, recent};
use crate::app::Context;
use crate::profile::{
    Bell, Contest, Control, Entry, Keys, Level, Profile, SavedGame, Settings, daily, title_of,
    total_of_stars,
};

#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Shown below the list while the row is selected.
    pub note: String,
    pub action: Action,
    /// A label and a value for a line above the row, which cannot be selected.
    pub heading: Option<(String, String)>,
}

pub(super) fn row(
    label: impl ToString,
    value: impl ToString,
    note: impl ToString,
    action: Action,
) -> Row {
    Row {
        label: label.to_string(),
        value: value.to_string(),
        note: note.to_string(),
        action,
        heading: None,
    }
}

fn choice(label: &str, value: impl ToString, note: &str, choice: Choice) -> Row {
    row(label, format!("< {} >", value.to_string()), note, Action::Change(choice))
}

fn link(page: Page, value: &str, note: &str) -> Row {
    row(page.title(), value, note, Action::Open(page))
}

impl Menu {
    /// There is always at least one.
    pub fn rows(&self, context: &Context) -> Vec<Row> {
        match self.page {
            Page::Main => main_rows(context, self.saved),
            Page::Versus => versus_rows(&context.profile.settings),
            Page::Twists => twist_rows(context),
            Page::Levels => levels::rows(context),
            Page::Ending => levels::ending_rows(context),
            Page::Scores => score_rows(context, self.table),
            Page::Recent => recent::rows(context),
            Page::Settings => settings_rows(context, self.editing.as_ref()),
            Page::Help => help_rows(&context.profile.settings.keys),
        }
    }
}

fn help_rows(keys: &Keys) -> Vec<Row> {
    let of = |control: Control| {
        let all: Vec<_> = keys.of(control).chain(control.fixed_key().map(String::from)).collect();
        if all.is_empty() { "(no key)".into() } else { all.join(", ") }
    };
    let steering = Control::all().filter_map(|control| match control {
        Control::Steer(way) => Some((of(control), format!("steer {way}"))),
        _ => None,
    });
    let rest = [
        (format!("Space, {}", of(Control::Pause)), "pause, and go on"),
        (of(Control::Hurry), "hurry to the next turn"),
        (of(Control::Autopilot), "autopilot on and off"),
        (of(Control::Menu), "the menu, while paused"),
        (of(Control::Quit), "save the game and quit"),
        (of(Control::Restart), "start again"),
        (of(Control::Rewind), "rewind after a crash"),
        (of(Control::Replay), "view the replay"),
        ("Left, Right".into(), "step through a replay"),
        ("Home, End".into(), "its start and its end"),
        ("+, -".into(), "watch faster or slower"),
    ];
    let note = "Eat, grow, and do not crash. The autopilot or a rewind makes a game unranked. \
                For seeds, ghosts and rule files, see snake-term --help.";
    let lines = steering.chain(rest.map(|(keys, what)| (keys, what.into())));
    lines.map(|(keys, what)| row(keys, what, note, Action::Back)).collect()
}

fn main_rows(context: &Context, offered: usize) -> Vec<Row> {
    let Profile { settings, scores, saved, .. } = &context.profile;
    let (play, preset) = (&settings.play, settings.play.preset());
    let own = preset.config();
    let or_own = |chosen: Option<String>, own: String| chosen.unwrap_or(format!("{own} (preset)"));
    let ms = |ms| format!("{ms} ms");
    let speed = or_own(play.speed_ms.map(ms), ms(own.speed.ms));
    let size = or_own(play.size.clone(), format!("{}x{}", own.width, own.height));
    let wrap = or_own(play.wrap.map(|wrap| wrap.to_string()), own.wrap.to_string());
    let summary = about_the_game(context, &format!("{}: {}.", preset.name(), preset.summary()));
    let mix: Vec<_> = Twist::ALL
        .iter()
        .filter(|twist| twist.is_in(&own) || play.twists.contains(twist))
        .collect();
    let twists = match mix[..] {
        [] => "none".into(),
        [one] => one.to_string(),
        [one, other] => format!("{one}, {other}"),
        [first, ..] => format!("{first} and {} more", mix.len() - 1),
    };
    let (today, streak) = (context.today, scores.streak(context.today));
    let shared = scores.line_to_share(today);
    let daily =
        format!("{}{}", daily::rules(today).name(), if shared.is_some() { ", played" } else { "" });
    let daily_note =
        shared.unwrap_or(format!("On {today}, everyone has the same food. Your streak: {streak}."));
    let watch = "A bot fills the board that is chosen under Play.";

    let (offered, count) = (offered.min(saved.len().saturating_sub(1)), saved.len());
    let saved = saved.get(offered).into_iter().map(|SavedGame { replay, .. }| {
        let (title, score) =
            (title_of(&replay.rules), replay.result.map_or(0, |result| result.score));
        let (value, note) = match count {
            1 => (format!("score {score}"), format!("Your saved game: {title}.")),
            _ => (
                format!("< score {score} >"),
                format!(
                    "Saved game {} of {count}: {title}.\nLeft and Right: the others.",
                    offered + 1
                ),
            ),
        };
        row("Continue", value, note, Action::Continue(offered))
    });
    let rest = [
        row("Play", "", &summary, Action::Play),
        choice("  Preset", preset.name(), &summary, Choice::Preset),
        choice("  Speed", speed, "The time between steps: less is faster.", Choice::Speed),
        choice("  Size", size, "Each size and speed has its own high scores.", Choice::Size),
        choice("  Wrap", wrap, "Which edges lead to the other side.", Choice::Wrap),
        row(
            "  Twists",
            twists,
            "Enter: mix portals, poison and more into the game.",
            Action::Open(Page::Twists),
        ),
        link(Page::Versus, "", "Play a friend on this keyboard, or a bot."),
        link(
            Page::Levels,
            &total_of_stars(Level::all(), scores),
            "The campaign, and levels of your own.",
        ),
        row("Daily", daily, daily_note, Action::Daily),
        row("Watch the solver", "", watch, Action::Watch),
        link(Page::Recent, "", "Watch your last games and rounds, or race a game."),
        link(Page::Scores, "", "Watch the best games again, or race them."),
        link(Page::Settings, "", "Your name, the theme, motion, the bell and the keys."),
        link(Page::Help, "", "All the keys."),
        row("Quit", "", "", Action::Quit),
    ];
    saved.chain(rest).collect()
}

/// With the best score of what Play would start, unless that cannot be played.
fn about_the_game(Context { profile, size, .. }: &Context, text: &str) -> String {
    match profile.settings.play.rules(*size) {
        Ok(rules) => format!("{text} Best score: {}.", profile.scores.best(Contest::Rules(&rules))),
        Err(error) => error.to_string(),
    }
}

fn twist_rows(context: &Context) -> Vec<Row> {
    let play = &context.profile.settings.play;
    let (preset, fault) = (play.preset(), play.rules(context.size).err());
    let twists = Twist::ALL.iter().map(|&twist| {
        let what = match twist {
            Twist::Zen => "Nothing kills. A move that would crash is not made.",
            Twist::Bricks => "Every meal leaves a wall somewhere.",
            Twist::Portals => "Go in at a letter, and come out at its twin.",
            Twist::Poison => "The crosses cost score and length.",
            Twist::Chase => "The food moves and bounces, slower than you.",
            Twist::Sprint => "The best score in about a minute.",
            _ => "",
        };
        let (label, note) =
            (format!("  {twist}"), fault.as_ref().map_or(what.into(), ToString::to_string));
        if twist.is_in(&preset.config()) {
            let note = format!("{note}\nIt is part of the preset {}.", preset.name());
            return row(label, "  on (preset)", note, Action::None);
        }
        let state = if play.twists.contains(&twist) { "on" } else { "off" };
        choice(&label, state, &note, Choice::Twist(twist))
    });
    let note = about_the_game(context, "Each mix has its own high scores and saved game.");
    [row("Play", format!("< {} >", preset.name()), note, Action::Play)]
        .into_iter()
        .chain(twists)
        .collect()
}

fn versus_rows(Settings { versus, keys, .. }: &Settings) -> Vec<Row> {
    let (preset, [first, second]) = (versus.preset(), [0, 1].map(|person| keys.of_person(person)));
    let bots = preset.config().snakes.map_or(0, usize::from) - versus.players;
    let who = match (versus.players, bots) {
        (0, _) => format!("{bots} bots"),
        (1, 1) => "you and a bot".into(),
        (1, _) => format!("you and {bots} bots"),
        (_, 0) => "two people".into(),
        _ => format!("two people, {bots} bots"),
    };
    let steering = match versus.players {
        0 => "Watch the bots play each other.".into(),
        1 => format!("Steer with {first} or {second}."),
        _ => format!("Player 1 steers with {first}, and player 2 with {second}."),
    };
    let summary = format!("{}: {}.", preset.name(), preset.summary());
    let strength = match bots {
        0 => "No bot plays in this match.",
        _ => "From weak to strong: random, greedy, hunter-easy, hunter, hunter-hard.",
    };
    vec![
        row("Start", "", format!("{summary}\nFirst to three rounds. {steering}"), Action::Match),
        choice("  Game", preset.name(), &summary, Choice::Game),
        choice("  Who plays", who, &steering, Choice::Players),
        choice("  How strong", versus.bot, strength, Choice::Strength),
    ]
}

fn score_rows(context: &Context, shown: usize) -> Vec<Row> {
    let (tables, race) = (context.profile.scores.tables(), context.key_for(Control::Race));
    let Some(table) = tables.get(shown).or(tables.first()) else {
        return vec![row("No scores yet", "", "Finish a game without help.", Action::Back)];
    };
    let which = format!("Rules {} of {}: {}", shown + 1, tables.len(), table.title);
    let note = format!("{which}\nLeft and Right: other rules. Down: the games.");
    let heading = row(format!("< {} >", table.title), "", note, Action::Change(Choice::Table));
    let entries = (1..).zip(&table.entries).map(|(place, entry): (u32, _)| {
        let Entry { player, score, length, steps, date, replay } = entry;
        let (label, value) = (format!("{place:2} {player}"), format!("{score:5}  {steps:6} steps"));
        let note = format!(
            "Length {length}, on {date}. Of equal scores, fewer steps win.\nEnter: watch it. {race}: race its ghost."
        );
        row(label, value, note, Action::Score(replay.clone()))
    });
    [heading].into_iter().chain(entries).collect()
}

fn settings_rows(context: &Context, editing: Option<&Editing>) -> Vec<Row> {
    let settings = &context.profile.settings;
    let (name, name_note) = match editing {
        Some(Editing::Name(typed)) => (format!("{typed}_"), "Type a name, then Enter."),
        _ => (context.player(), "The name on your scores and replays."),
    };
    let theme = context.options.theme.map(|theme| theme.name);
    let theme = theme.or(settings.theme.as_deref()).unwrap_or("auto");
    let bell = match settings.bell {
        Bell::Auto => "auto",
        Bell::On => "on",
        Bell::Off => "off",
    };
    let general = [
        row("Name", name, name_note, Action::Edit(Editing::Name(String::new()))),
        choice("Theme", theme, "With auto, each preset has its own look.", Choice::Theme),
        choice("Bell", bell, "Ring on eating. With auto, only the feast look does.", Choice::Bell),
        choice(
            "Motion",
            if settings.is_still { "off" } else { "on" },
            "Gliding, and the short effects.",
            Choice::Motion,
        ),
    ];
    let keys = Control::all().map(|control| {
        let asking = Editing::Key(control);
        let listed = settings.keys.of(control).collect::<Vec<_>>().join(" ");
        let value = if editing == Some(&asking) { "press a key".into() } else { listed };
        let note = match control {
            Control::Steer(_) => "Any character but Space. Of two people, player 2 has these.",
            Control::Arrow(_) => "Of two people, player 1 has the arrows, and these too.",
            _ => "Any character but Space. The arrows, Esc, Tab and Ctrl-C always work.",
        };
        row(format!("Key for {}", control.name()), value, note, Action::Edit(asking))
    });
    let reset = row("Reset the keys", "", "Back to WASD and hjkl.", Action::ResetKeys);
    general.into_iter().chain(keys).chain([reset]).collect()
}
