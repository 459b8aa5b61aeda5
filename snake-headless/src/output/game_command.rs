//! Spells the command with which a reader of a report can look at one of its games.

use std::path::PathBuf;

use snake_core::formats::frontend::printable;

use super::replay_folder::replay_path;
use crate::options::{CommandLine, Entrant};
use crate::results::rows::Origin;

/// A game that is played again goes into this folder, which keeps it apart from a batch's replays.
const SCRATCH_FOLDER: &str = "worst";

/// Knows how to show any game of one batch.
#[derive(Debug)]
pub struct GameCommand {
    /// This command plays the batch, but names no seeds and no outputs.
    play: CommandLine,
    entrants: Vec<Entrant>,
    /// The run that has just ended kept its replays here.
    replay_folder: Option<PathBuf>,
}

impl GameCommand {
    /// `setup` has the rules, and every other option that affects play.
    pub fn new(
        subcommand: &str,
        setup: &CommandLine,
        entrants: Vec<Entrant>,
        replay_folder: Option<PathBuf>,
    ) -> Self {
        let mut play = CommandLine::subcommand(subcommand).join(setup);
        for entrant in &entrants {
            play = play.join(&entrant.spell());
        }
        Self { play, entrants, replay_folder }
    }

    /// Gives a command that opens the game's replay, as lines that are indented for a report. If no
    /// replay was kept, the command first plays the game again.
    pub fn for_seed(&self, seed: u64) -> String {
        let lines = match self.replay_folder.as_ref().map(|folder| replay_path(folder, seed)) {
            Some(kept) if kept.is_file() => {
                vec![CommandLine::subcommand("replay").word(kept.display()).to_string()]
            }
            _ => with_secrets_note(self.play_and_show(seed), &self.entrants),
        };
        let indented: Vec<_> = lines.iter().map(|line| format!("  {}", printable(line))).collect();
        indented.join("\n")
    }

    /// Gives the lines for a command that plays these seeds and all between, as a run with this
    /// origin did.
    pub fn for_range(&self, first: u64, last: u64, origin: &Origin) -> Vec<String> {
        let games = (last - first).saturating_add(1);
        let play = self.play.clone().option("seed", first).option("games", games);
        let play = play.flag("until-clear", origin.sequential_comparisons > 0);
        with_secrets_note(play.to_string(), &self.entrants)
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    fn play_and_show(&self, seed: u64) -> String {
        let play = self.play.clone().option("seed", seed).option("games", 1);
        let play = play.option("replays", SCRATCH_FOLDER);
        let show = CommandLine::subcommand("replay").word(format!("{SCRATCH_FOLDER}/{seed}.json"));
        format!("{play} && {show}")
    }
}

/// Gives the lines for a printed command: the command, under a note if it lacks a bot's secrets.
pub fn with_secrets_note(command: String, entrants: &[Entrant]) -> Vec<String> {
    if entrants.iter().any(|entrant| entrant.bot.lacks_secrets()) {
        return vec!["(First put back the secrets that are left out here.)".into(), command];
    }
    vec![command]
}
