//! Says where a row comes from: which bot played, and under which rules.

use std::mem;

use crate::secrets::mask_command;

/// What the rows of one bot in one run have in common.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Origin {
    /// Reports call the bot by this name.
    pub bot: String,
    /// This is the fingerprint of the rules, in hexadecimal.
    pub rules: String,
    /// This follows `--rules` on a command line that plays the game again. It may be empty.
    pub setup: String,
    /// This is the bot's built-in name or its command, if `bot` is another name.
    pub command: Option<String>,
    /// The last this many bots of the run were given with `--against`.
    pub opponents: u8,
    /// This many comparisons shared the risk of `--until-clear`. It is 0 in other runs.
    pub sequential_comparisons: u32,
}

impl Origin {
    /// Masks the secrets that rows from a file may hold.
    pub fn mask_secrets(&mut self) {
        self.command = self.command.as_deref().map(mask_command);
        self.bot = mask_command(&self.bot);
    }

    /// Gives the bot another name, and remembers the command that starts it.
    pub fn rename(&mut self, name: String) {
        let old_name = mem::replace(&mut self.bot, name);
        self.command.get_or_insert(old_name);
    }
}
