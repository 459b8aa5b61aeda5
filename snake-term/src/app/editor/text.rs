//! Chooses the text around the editor's board: the panel of keys, and the message below.

use snake_core::ParTrial;

use super::brush::Tool;
use super::{Editor, Mode};
use crate::app::input::Key;
use crate::profile::Playable;
use crate::status::Text;
use crate::theme::Tone;

const BRIEF_KEYS: &str =
    "Space paint  l line  m mirror  u undo\nTab set  t test  p par  c code  s save";

/// One line of the panel.
pub struct PanelLine {
    /// A click on the line does what this key does.
    pub key: Option<Key>,
    pub key_name: String,
    pub text: Text,
}

impl PanelLine {
    fn plain(text: impl Into<String>, tone: Tone) -> Self {
        Self { key: None, key_name: String::new(), text: (text.into(), tone) }
    }

    fn named(key: Key, key_name: &str, text: &str) -> Self {
        Self { key: Some(key), key_name: key_name.into(), text: (text.into(), Tone::Faint) }
    }

    fn letter(letter: char, text: &str) -> Self {
        Self::named(Key::Char(letter), &letter.to_string(), text)
    }
}

impl Editor {
    pub fn panel(&self) -> Vec<PanelLine> {
        let state = if self.has_changes() { "not saved" } else { "" };
        let mut lines = vec![
            PanelLine::plain(&self.config.name, Tone::Accent),
            PanelLine::plain(format!("at {}", self.cursor), Tone::Faint),
            PanelLine::plain(state, Tone::Text),
        ];
        for (tool, key, name) in Tool::ALL {
            let mut line = PanelLine::letter(key, name);
            if tool == self.brush.tool {
                line.text = (format!("{name} <"), Tone::Accent);
            }
            lines.push(line);
        }
        lines.extend([
            PanelLine::plain("", Tone::Text),
            PanelLine::named(Key::Char(' '), "Space", "paint"),
            PanelLine::letter('l', "line"),
            PanelLine::letter('m', &format!("mirror: {}", self.brush.mirror.name())),
            PanelLine::letter('u', "undo"),
            PanelLine::letter('r', "redo"),
            PanelLine::named(Key::Tab, "Tab", "settings"),
            PanelLine::letter('t', "test-play"),
            PanelLine::letter('p', "find the par"),
            PanelLine::letter('c', "code to share"),
            PanelLine::letter('s', "save"),
            PanelLine::named(Key::Esc, "Esc", "back"),
        ]);
        lines
    }

    /// Returns the most urgent thing to say: a question, the result of the last key, how to finish
    /// a stroke, the level's problems, or else how to use the tool. If the window cuts the panel
    /// short, a list of keys replaces the advice on the tool.
    pub fn message(&self, is_panel_cut: bool) -> Text {
        match &self.mode {
            Mode::Leaving(_) => {
                let question =
                    "Save your changes first?\ny save   n discard them   Esc keep editing";
                return (question.into(), Tone::Alarm);
            }
            Mode::FindingPar(trial) => {
                let game = trial.games_played() + 1;
                let progress = format!("The solver plays game {game} of {}.", ParTrial::GAMES);
                return (format!("{progress} Any key stops it."), Tone::Accent);
            }
            Mode::Board | Mode::Settings | Mode::Code(_) => {}
        }
        if let Some(notice) = &self.notice {
            return notice.clone();
        }
        if self.brush.anchor.is_some() {
            let place = if self.brush.tool == Tool::Portal { "its twin" } else { "the line's end" };
            return (
                format!("Go to {place}, and press Space or click. Esc cancels."),
                Tone::Accent,
            );
        }
        match self.problems() {
            Some(problems) => (problems, Tone::Alarm),
            None if is_panel_cut => (BRIEF_KEYS.into(), Tone::Faint),
            None => (format!("{}\n{}", self.summary(), advice_for(self.brush.tool)), Tone::Faint),
        }
    }

    /// Returns all that is wrong with the level, if anything is.
    pub fn problems(&self) -> Option<String> {
        let mut problems = self.check.problems.clone();
        if matches!(self.check.playable, Some(Playable::Lone(_))) && self.is_par_out_of_date() {
            problems.push("The level has changed since its par was set: press p.".into());
        }
        if problems.is_empty() { None } else { Some(problems.join(" ")) }
    }

    fn summary(&self) -> String {
        let size = format!("{}x{}", self.config.width, self.config.height);
        match (&self.check.playable, self.config.par) {
            (Some(Playable::Versus(rules)), _) => {
                format!("{size}, for Versus with {} snakes. No problems.", rules.snakes())
            }
            (_, Some(par)) => format!("{size}, three stars for {par} steps. No problems."),
            (_, None) => format!("{size}, with no par yet. No problems."),
        }
    }
}

fn advice_for(tool: Tool) -> &'static str {
    match tool {
        Tool::Wall => "Arrows move. Or drag with the mouse: left paints, and right erases.",
        Tool::Floor => "Floor erases walls, portals and rivals.",
        Tool::Portal => "Paint a portal, and then its twin.",
        Tool::Start => "Paint the start where the head begins. Paint it again to turn it.",
        Tool::Rival => "A second start makes this a level for Versus, without a goal.",
    }
}
