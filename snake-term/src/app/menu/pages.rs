//! The rows of each page of the menu.

use snake_core::{Preset, Rules, formats};

use super::{Action, Choice, Editing, Page};
use crate::app::{App, Setup, title_of};
use crate::profile::{Bell, Entry, OwnLevel};

#[derive(Clone, Debug)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// Shown below the list while the row is selected.
    pub note: String,
    pub action: Action,
}

fn row(label: impl ToString, value: impl ToString, note: impl ToString, action: Action) -> Row {
    Row { label: label.to_string(), value: value.to_string(), note: note.to_string(), action }
}

fn choice(label: &str, value: impl ToString, note: &str, choice: Choice) -> Row {
    row(label, format!("< {} >", value.to_string()), note, Action::Change(choice))
}

const HELP: &[(&str, &str)] = &[
    ("Eat, grow, and do not crash.", ""),
    ("Arrows, WASD, hjkl", "steer"),
    ("p, Esc", "pause"),
    ("Tab, o", "autopilot on and off"),
    ("m", "the menu, while paused"),
    ("q, Ctrl-C", "save the game and quit"),
    ("Space, Enter", "play again"),
    ("b", "rewind after a crash"),
    ("v", "view the replay"),
    ("Left, Right", "step through a replay"),
    ("Home, End", "its start and its end"),
    ("+, -", "watch faster or slower"),
];

impl App {
    /// The rows of the current page. There is always at least one.
    pub fn rows(&self) -> Vec<Row> {
        match self.menu.page {
            Page::Main => self.main_rows(),
            Page::Levels => self.level_rows(),
            Page::Scores => self.score_rows(),
            Page::Settings => self.settings_rows(),
            Page::Help => {
                let note = "Games with the autopilot or a rewind take no high score. For seeds, \
                            ghosts and rule files, see snake-term --help.";
                HELP.iter().map(|(keys, what)| row(keys, what, note, Action::Nothing)).collect()
            }
        }
    }

    fn main_rows(&self) -> Vec<Row> {
        let (play, preset) = (&self.profile.settings.play, self.profile.settings.play.preset());
        let own = preset.config();
        let or_own =
            |chosen: Option<String>, own: String| chosen.unwrap_or(format!("{own} (preset)"));
        let best = play.rules().map_or(0, |rules| self.profile.scores.best(&rules));
        let summary = format!("{}: {}. Best score: {best}.", preset.name(), preset.summary());
        let won =
            Preset::levels().iter().filter(|level| self.profile.scores.has_won(&level.rules()));
        let daily = Setup::daily(self.today).rules;

        let saved = self.profile.saved.iter().map(|saved| {
            let score = saved.replay.result.map_or(0, |result| result.score);
            let note = format!("Your saved game: {}.", title_of(&saved.replay.rules));
            row("Continue", format!("score {score}"), note, Action::Continue)
        });
        let ms = |ms| format!("{ms} ms");
        let rest = [
            row("Play", "", &summary, Action::Play),
            choice("  Preset", preset.name(), &summary, Choice::Preset),
            choice(
                "  Speed",
                or_own(play.speed_ms.map(ms), ms(own.speed.ms)),
                "The time between steps: less is faster.",
                Choice::Speed,
            ),
            choice(
                "  Size",
                or_own(play.size.clone(), format!("{}x{}", own.width, own.height)),
                "Each size and speed has its own high scores.",
                Choice::Size,
            ),
            choice(
                "  Wrap",
                or_own(play.wrap.map(|wrap| wrap.to_string()), own.wrap.to_string()),
                "Which edges lead to the other side.",
                Choice::Wrap,
            ),
            row(
                "Levels",
                format!("{} of {} won", won.count(), Preset::levels().len()),
                "Walls and goals, and levels of your own.",
                Action::Open(Page::Levels),
            ),
            row(
                "Daily",
                format!("{} {}", self.today, daily.name()),
                "Today, everyone has the same food.",
                Action::Daily,
            ),
            row(
                "Watch the solver",
                "",
                "A bot fills the board that is chosen under Play.",
                Action::Watch,
            ),
            row(
                "High scores",
                "",
                "Watch the best games again, or race them.",
                Action::Open(Page::Scores),
            ),
            row(
                "Settings",
                "",
                "Your name, the theme, the bell and the keys.",
                Action::Open(Page::Settings),
            ),
            row("Help", "", "All the keys.", Action::Open(Page::Help)),
            row("Quit", "", "", Action::Quit),
        ];
        saved.chain(rest).collect()
    }

    fn progress(&self, rules: &Rules) -> String {
        let goal = &rules.config().goal;
        match (goal.score, goal.length) {
            _ if self.profile.scores.has_won(rules) => "won".into(),
            (Some(score), _) => format!("goal: score {score}"),
            (_, Some(length)) => format!("goal: length {length}"),
            _ => format!("best {}", self.profile.scores.best(rules)),
        }
    }

    fn level_rows(&self) -> Vec<Row> {
        let folder = format!("Put your own levels in {}", self.profile.levels_folder.display());
        let built_in = Preset::levels().iter().enumerate().map(|(index, level)| {
            let (label, note) = (format!("{:2} {}", index + 1, level.name()), level.summary());
            row(
                label,
                self.progress(&level.rules()),
                format!("{note}\n{folder}"),
                Action::Level(index),
            )
        });
        let own =
            self.profile.own_levels.iter().enumerate().map(|(index, OwnLevel { path, rules })| {
                let label = format!("   {}", path.file_stem().unwrap_or_default().display());
                let (value, note) = match rules {
                    Ok(rules) => {
                        (self.progress(rules), formats::warning(rules).unwrap_or(folder.clone()))
                    }
                    Err(error) => ("cannot be read".into(), error.clone()),
                };
                row(label, value, note, Action::OwnLevel(index))
            });
        built_in.chain(own).collect()
    }

    fn score_rows(&self) -> Vec<Row> {
        let tables = self.profile.scores.tables();
        let Some(table) = tables.get(self.menu.table).or(tables.first()) else {
            return vec![row("No scores yet", "", "Finish a game without help.", Action::Nothing)];
        };
        let note = format!(
            "Rules {} of {}: {}\nLeft and Right: other rules. Down: the games.",
            self.menu.table + 1,
            tables.len(),
            table.title
        );
        let heading = row(format!("< {} >", table.title), "", note, Action::Change(Choice::Table));
        let entries = (1..).zip(&table.entries).map(|(place, entry): (u32, _)| {
            let Entry { player, score, length, steps, date, replay } = entry;
            let note =
                format!("Length {length} after {steps} steps. Enter: watch it. g: race its ghost.");
            row(
                format!("{place:2} {player}"),
                format!("{score:6}  {date}"),
                note,
                Action::Score(replay.clone()),
            )
        });
        [heading].into_iter().chain(entries).collect()
    }

    fn settings_rows(&self) -> Vec<Row> {
        let (settings, editing) = (&self.profile.settings, self.menu.editing);
        let (name, name_note) = match editing {
            Some(Editing::Name) => {
                (format!("{}_", self.menu.typed_name), "Type a name, then Enter.")
            }
            _ => (self.player(), "The name on your scores and replays."),
        };
        let theme = self.options.theme.map(|theme| theme.name).or(settings.theme.as_deref());
        let bell = match settings.bell {
            Bell::Auto => "auto",
            Bell::On => "on",
            Bell::Off => "off",
        };
        let general = [
            row("Name", name, name_note, Action::Edit(Editing::Name)),
            choice(
                "Theme",
                theme.unwrap_or("auto"),
                "With auto, each preset has its own look.",
                Choice::Theme,
            ),
            choice(
                "Bell",
                bell,
                "Ring on eating. With auto, only the feast look does.",
                Choice::Bell,
            ),
        ];
        let keys = settings.keys.all().map(|(control, keys)| {
            let is_asking = editing == Some(Editing::Key(control));
            let listed = keys.chars().map(String::from).collect::<Vec<_>>().join(" ");
            let value = if is_asking { "press a key".into() } else { listed };
            let note = "Any character but b, m, q and Space. The arrows, Esc and Tab always work.";
            row(
                format!("Key for {}", control.name()),
                value,
                note,
                Action::Edit(Editing::Key(control)),
            )
        });
        let reset = row("Reset the keys", "", "Back to WASD and hjkl.", Action::ResetKeys);
        general.into_iter().chain(keys).chain([reset]).collect()
    }
}
