//! Describes a level that the editor has open, and the file that it belongs in.

use std::path::PathBuf;

use snake_core::{Config, Direction, Point, Preset, StartAt};

/// The editor takes boards with at most this many cells a side, since it checks the whole board
/// after each stroke.
pub const LARGEST_EDITED_SIDE: u16 = 256;

const NEW_WIDTH: u16 = 19;
const NEW_HEIGHT: u16 = 10;
const NEW_START: Point = Point::new(4, 5);
const NEW_GOAL: u64 = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    /// Without a path, the level gets a new file in the player's levels folder.
    pub path: Option<PathBuf>,
    /// This is the TOML that was last read or written there. It is empty for a new file.
    pub text: String,
    /// These keys need not be valid.
    pub config: Config,
}

impl LevelFile {
    /// Returns an empty board with a goal, which is not saved yet.
    pub fn blank() -> Self {
        let mut config = Config::default();
        config.name = "my level".into();
        config.width = NEW_WIDTH;
        config.height = NEW_HEIGHT;
        config.start.at = StartAt::Cell(NEW_START);
        config.start.heading = Some(Direction::Right);
        config.goal.score = Some(NEW_GOAL);
        Self::unsaved(config)
    }

    /// Returns a copy of some rules, which is not saved yet. The copy of a built-in level gets a
    /// name of its own, and keeps the advice and the par.
    pub fn copy_of(mut config: Config) -> Self {
        if let Some(preset) = Preset::find(&config.name) {
            config.name = format!("my {}", preset.name());
            if preset.par().is_some() {
                config.advice = preset.summary().into();
                config.par = preset.par();
            }
        }
        Self::unsaved(config)
    }

    pub fn unsaved(config: Config) -> Self {
        Self { path: None, text: String::new(), config }
    }

    /// Checks that the editor can show a board of this size.
    pub fn check_size(&self) -> Result<(), String> {
        let Config { width, height, .. } = self.config;
        let sides = 2..=LARGEST_EDITED_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            return Ok(());
        }
        Err(format!(
            "this board is {width}x{height}, and the editor takes 2 to {LARGEST_EDITED_SIDE} cells \
             a side; edit it as text"
        ))
    }
}
