//! Where the games of a lone snake begin: at the start, from a position, or at a step of a replay.

use std::path::Path;

use snake_core::formats::Recording;
use snake_core::{Position, Replay};

use crate::cli::{BatchArgs, LONE_RULES, LoneArgs, SeedArgs, option};
use crate::failure::Failure;
use crate::input::{self, Source};
use crate::seed_list::{FirstSeed, SeedList};

/// Every row repeats the position, unless its line is longer than this and it has a file.
const LONGEST_REPEATED: usize = 2000;

pub struct Opening {
    /// The game up to where a bot takes over, but for its seed.
    pub replay: Replay,
    pub seeds: SeedList,
    /// The options that give the rules.
    pub rule_words: Vec<String>,
    /// `--from` and `--at`, to give again.
    pub from_words: Vec<String>,
}

impl Opening {
    pub fn new(args: &BatchArgs, lone: &LoneArgs, first: FirstSeed) -> Result<Self, Failure> {
        let Some(from) = &lone.from else { return Self::at_the_start(args, first) };
        match input::source(from)? {
            Source::Position(_) if lone.at.is_some() => {
                Err("a position has no earlier steps; leave out --at".into())
            }
            Source::Position(position) => Self::at_the_start(args, first)?.moved_to(position, from),
            Source::Recording(Recording::Lone(replay)) => {
                check_options(&replay, from, args)?;
                Self::taken_over(replay, from, lone.at)
            }
            Source::Recording(_) => {
                Err("it is a game of an arena, and only a lone snake's can be taken over".into())
            }
        }
        .map_err(|why| refusal(from, why))
    }

    fn at_the_start(args: &BatchArgs, first: FirstSeed) -> Result<Self, Failure> {
        let rules = input::rules(&args.rules)?;
        Ok(Self {
            seeds: SeedList::new(&args.seeds, first, rules.config(), rules.fingerprint())?,
            replay: Replay::new(rules, 0),
            rule_words: args.rules.words(LONE_RULES),
            from_words: Vec::new(),
        })
    }

    fn moved_to(self, position: Position, from: &Path) -> Result<Self, String> {
        let (rules, line) = (self.replay.rules, position.to_string());
        let replay = (position.check(&rules))
            .and_then(|()| Replay::from_position(rules, position, 0))
            .map_err(|why| why.to_string())?;
        if let Some(end) = replay.start().end() {
            return Err(format!("the game is over before its first step ({end})"));
        }
        let spelled = if line.len() > LONGEST_REPEATED { from.display().to_string() } else { line };
        Ok(Self { replay, from_words: option("from", Some(spelled)), ..self })
    }

    fn taken_over(mut replay: Replay, path: &Path, at: Option<u64>) -> Result<Self, String> {
        let (first, end) = (replay.start(), replay.verify().map_err(|why| why.to_string())?);
        if first.is_over() {
            return Err("the game is over before its first step".into());
        }
        let (first, last) = (first.steps(), end.steps());
        let (step, latest) = (at.unwrap_or(last), last - u64::from(end.is_over()));
        if !(first..=latest).contains(&step) {
            return Err(format!("it ends at step {last}; use --at {first} to {latest}"));
        }
        input::cut_after(&mut replay, step);
        Ok(Self {
            seeds: SeedList::Range { first: replay.seed, count: 1 },
            replay,
            rule_words: rule_words(path),
            from_words: [option("from", Some(path.display())), option("at", Some(step))].concat(),
        })
    }
}

/// Options that only repeat the replay are welcome, for a row's `setup` holds them.
fn check_options(replay: &Replay, path: &Path, args: &BatchArgs) -> Result<(), Failure> {
    let (SeedArgs { games, seed: first, seeds, lost_in }, seed) = (&args.seeds, replay.seed);
    let is_another = first.iter().chain(seeds).any(|&given| given != seed);
    if is_another || *games > Some(1) || lost_in.is_some() {
        let why =
            format!("it is one game, of seed {seed}; leave out the options that choose seeds");
        return Err(refusal(path, why));
    }
    let names_rules = args.rules.is_given() && args.rules.words(LONE_RULES) != rule_words(path);
    if names_rules && input::rules(&args.rules)?.fingerprint() != replay.rules.fingerprint() {
        return Err(refusal(
            path,
            "it has other rules; leave out --rules, --size and --set".into(),
        ));
    }
    Ok(())
}

fn refusal(from: &Path, why: String) -> Failure {
    Failure::refused(format!("--from {:.200}: {why}", from.to_string_lossy()))
}

/// Beside `--from`, these stand for the rules of its replay.
fn rule_words(path: &Path) -> Vec<String> {
    option("rules", Some(path.display()))
}
