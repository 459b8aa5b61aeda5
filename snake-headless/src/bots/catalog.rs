//! Finds the bots that run in this process, by the name that `--bot` gives. They are the built-in
//! bots, and any that a user's own program has added.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use snake_core::arena::ArenaView;
use snake_core::bots::{ArenaBot, ArenaBotKind, Bot, BotKind, BuiltinArenaBot, BuiltinBot};
use snake_core::{Direction, Rules};

use super::{MakeBot, http};
use crate::failure::Failure;
use crate::options::BotSpec;
use crate::secrets::mask_command;

/// Says which kind of game a bot plays. Each has its own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Lone,
    Arena,
}

/// A Rust bot that plays alone.
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
pub enum RustLoneBot {
    Builtin(BuiltinBot),
    Added(Box<dyn Bot + Send>),
}

/// A Rust bot that plays in an arena.
#[expect(clippy::large_enum_variant, reason = "a box would cost a load on every move")]
pub enum RustArenaBot {
    Builtin(BuiltinArenaBot),
    Added(Box<dyn ArenaBot + Send>),
}

impl ArenaBot for RustArenaBot {
    fn start(&mut self, view: ArenaView<'_>, seat: usize, seed: u64) {
        match self {
            Self::Builtin(bot) => bot.start(view, seat, seed),
            Self::Added(bot) => bot.start(view, seat, seed),
        }
    }

    #[inline(always)]
    fn choose(&mut self, view: ArenaView<'_>, seat: usize) -> Direction {
        match self {
            Self::Builtin(bot) => bot.choose(view, seat),
            Self::Added(bot) => bot.choose(view, seat),
        }
    }
}

/// A bot that a user's program has added.
struct AddedBot<B> {
    name: String,
    make: MakeBot<B>,
}

/// Knows every bot that `--bot` can name.
#[derive(Default)]
pub struct Catalog {
    lone: Vec<AddedBot<RustLoneBot>>,
    arena: Vec<AddedBot<RustArenaBot>>,
}

impl Catalog {
    pub fn add_lone_bot<B: Bot + Send + 'static>(
        &mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) {
        let make = Arc::new(move || RustLoneBot::Added(Box::new(make())));
        self.lone.push(AddedBot { name: name.into(), make });
    }

    pub fn add_arena_bot<B: ArenaBot + Send + 'static>(
        &mut self,
        name: &str,
        make: impl Fn() -> B + Send + Sync + 'static,
    ) {
        let make = Arc::new(move || RustArenaBot::Added(Box::new(make())));
        self.arena.push(AddedBot { name: name.into(), make });
    }

    pub fn has_added_bots(&self) -> bool {
        !self.lone.is_empty() || !self.arena.is_empty()
    }

    /// Lists the names for one kind of game, those of the added bots first.
    pub fn names(&self, mode: Mode) -> Vec<&str> {
        match mode {
            Mode::Lone => names_of(&self.lone, BotKind::NAMES),
            Mode::Arena => names_of(&self.arena, ArenaBotKind::NAMES),
        }
    }

    fn spelling_of(&self, name: &str, mode: Mode) -> Option<String> {
        let listed =
            self.names(mode).into_iter().find(|known| known.eq_ignore_ascii_case(name.trim()));
        match listed {
            Some(spelling) => Some(spelling.into()),
            // A hunter with a budget of its own is in no list.
            None if mode == Mode::Arena => {
                name.parse::<ArenaBotKind>().ok().map(|kind| kind.to_string())
            }
            None => None,
        }
    }

    /// Checks a name, and gives its usual spelling. An error says what the user may have meant.
    pub fn find(&self, name: &str, mode: Mode) -> Result<String, String> {
        if let Some(spelling) = self.spelling_of(name, mode) {
            return Ok(spelling);
        }
        let advice = if self.spelling_of(name, Mode::Arena).is_some() {
            "That one plays against others, in `snake-headless arena`"
        } else if self.spelling_of(name, Mode::Lone).is_some() {
            "That one plays alone, in `snake-headless run`"
        } else if mode == Mode::Arena && name.trim().to_ascii_lowercase().starts_with("hunter:") {
            "For a budget, use hunter:1 to hunter:10000000"
        } else if http::is_url(name) {
            "For a server, use arena --bot-url"
        } else {
            "For a program, use --bot-cmd \"python3 bot.py\""
        };
        // The name may be a URL or a command that was given by mistake.
        let shown: String = mask_command(name).chars().take(40).collect();
        Err(format!("{shown:?} is not one of: {}. {advice}", self.names(mode).join(", ")))
    }

    /// Reads a bot that is given as its label, with no option to say its kind: a name in this
    /// catalog, a URL, the command of a server after its prefix, or else the command of a process.
    pub fn bot_of_any_kind(&self, label: &str, mode: Mode) -> BotSpec {
        if let Some(name) = self.spelling_of(label, mode) {
            BotSpec::InProcess(name)
        } else if http::is_url(label) {
            BotSpec::Server(label.into())
        } else if let Some(command) = label.strip_prefix(BotSpec::SERVER_PREFIX.trim_end()) {
            BotSpec::ManagedServer(command.trim().into())
        } else {
            BotSpec::Process(label.into())
        }
    }

    /// Prepares a bot that plays alone. It fails if the bot cannot play under these rules.
    pub fn lone_bot(&self, name: &str, rules: &Rules) -> Result<MakeBot<RustLoneBot>, Failure> {
        if let Some(added) = self.lone.iter().find(|added| added.name == name) {
            return Ok(Arc::clone(&added.make));
        }
        let kind: BotKind = name.parse().map_err(Failure::refused)?;
        // Finding a cycle can be slow, so it is done once, and each thread gets a copy.
        let original = Mutex::new(kind.build(rules).map_err(Failure::refused)?);
        Ok(Arc::new(move || {
            RustLoneBot::Builtin(original.lock().unwrap_or_else(PoisonError::into_inner).clone())
        }))
    }

    /// Prepares a bot that plays in an arena.
    pub fn arena_bot(&self, name: &str) -> Result<MakeBot<RustArenaBot>, Failure> {
        if let Some(added) = self.arena.iter().find(|added| added.name == name) {
            return Ok(Arc::clone(&added.make));
        }
        let kind: ArenaBotKind = name.parse().map_err(Failure::refused)?;
        Ok(Arc::new(move || RustArenaBot::Builtin(kind.build())))
    }
}

fn names_of<'a, B>(added: &'a [AddedBot<B>], built_in: &[&'a str]) -> Vec<&'a str> {
    added.iter().map(|bot| &*bot.name).chain(built_in.iter().copied()).collect()
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalog")
            .field("lone", &self.names(Mode::Lone))
            .field("arena", &self.names(Mode::Arena))
            .finish()
    }
}
