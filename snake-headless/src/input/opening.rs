//! Works out where the games of a lone snake begin: at the start, from a position, or at a step of
//! a replay.

use snake_core::formats::Recording;
use snake_core::{Position, Replay, Rules};

use super::recordings::{Source, check_steps, cut_after, read_source, refusal, spell_position};
use super::{build_lone_rules, choose_seeds, read_rule_layers};
use crate::failure::Failure;
use crate::options::{BatchOptions, CommandLine, LoneOptions, SeedChoice, StartFrom};
use crate::schedule::SeedList;

/// What comes before a bot's first move, in every game of a batch.
pub struct Opening {
    /// This holds the rules, any position, and any moves before the bot takes over. Each game
    /// replaces its seed.
    pub replay: Replay,
    pub seeds: SeedList,
    /// These options give the rules again.
    pub rule_options: CommandLine,
    /// These are `--from` and `--at`, to give again.
    pub from_options: CommandLine,
}

impl Opening {
    pub fn new(options: &LoneOptions) -> Result<Self, Failure> {
        let batch = &options.batch;
        let Some(from) = &options.from else { return Self::at_the_start(batch) };
        match read_source(&from.source)? {
            Source::Position(position) => Self::at_a_position(position, from, batch),
            Source::Recording(Recording::Lone(replay)) => Self::in_a_replay(replay, from, batch),
            Source::Recording(_) => Err(refusal(
                from,
                "it is a game of an arena, so `snake-headless arena` plays it on",
            )),
        }
    }

    fn at_the_start(batch: &BatchOptions) -> Result<Self, Failure> {
        let rules = read_rules(batch)?;
        Ok(Self {
            seeds: choose_seeds(batch, rules.config(), rules.fingerprint())?,
            replay: Replay::new(rules, 0),
            rule_options: batch.rules.spell(),
            from_options: CommandLine::new(),
        })
    }

    fn at_a_position(
        position: Position,
        from: &StartFrom,
        batch: &BatchOptions,
    ) -> Result<Self, Failure> {
        if from.step.is_some() {
            return Err(refusal(from, "a position has no earlier steps; leave out --at"));
        }
        let start = Self::at_the_start(batch)?;
        let rules = start.replay.rules;
        check_steps("--from", position.steps)?;
        let spelled = spell_position(&position, from);
        position.check(&rules).map_err(|why| refusal(from, why))?;
        let replay = Replay::from_position(rules, position, 0).map_err(|why| refusal(from, why))?;
        if let Some(end) = replay.start().end() {
            return Err(refusal(from, format!("the game is over before its first step ({end})")));
        }
        Ok(Self { replay, from_options: CommandLine::new().option("from", spelled), ..start })
    }

    fn in_a_replay(
        mut replay: Replay,
        from: &StartFrom,
        batch: &BatchOptions,
    ) -> Result<Self, Failure> {
        check_seeds(&replay, from, batch)?;
        check_rules(&replay, from, batch)?;
        let start = replay.start();
        let end = replay.verify().map_err(|why| refusal(from, why))?;
        if start.is_over() {
            return Err(refusal(from, "the game is over before its first step"));
        }
        let first = start.steps();
        let last = end.steps();
        let last_with_a_move = if end.is_over() { last - 1 } else { last };
        let step = from.step.unwrap_or(last);
        if !(first..=last_with_a_move).contains(&step) {
            let why = format!("it ends at step {last}; use --at {first} to {last_with_a_move}");
            return Err(refusal(from, why));
        }
        cut_after(&mut replay, step);
        let path = from.source.display();
        Ok(Self {
            seeds: SeedList::Range { first: replay.seed, count: 1 },
            replay,
            // Beside `--from`, the same file as `--rules` stands for the rules of the replay.
            rule_options: CommandLine::new().option("rules", &path),
            from_options: CommandLine::new().option("from", &path).option("at", step),
        })
    }
}

fn read_rules(batch: &BatchOptions) -> Result<Rules, Failure> {
    build_lone_rules(read_rule_layers(&batch.rules)?)
}

/// Refuses any seed but the replay's own. That one is welcome, since printed commands give it.
fn check_seeds(replay: &Replay, from: &StartFrom, batch: &BatchOptions) -> Result<(), Failure> {
    let seed = replay.seed;
    let is_the_replays = match &batch.seeds {
        SeedChoice::Range { first, count } => {
            first.unwrap_or(seed) == seed && count.unwrap_or(1) == 1
        }
        SeedChoice::Listed(seeds) => seeds.iter().all(|&given| given == seed),
        SeedChoice::LostIn { .. } => false,
    };
    if !is_the_replays {
        let why =
            format!("it is one game, of seed {seed}; leave out the options that choose seeds");
        return Err(refusal(from, why));
    }
    Ok(())
}

/// Refuses any rules but the replay's own. Those are welcome, since a row's `setup` gives them.
fn check_rules(replay: &Replay, from: &StartFrom, batch: &BatchOptions) -> Result<(), Failure> {
    let names_another_source = batch.rules.source.as_ref().is_some_and(|it| *it != from.source);
    let gives_rules = names_another_source || batch.rules.has_changes();
    if gives_rules && read_rules(batch)?.fingerprint() != replay.rules.fingerprint() {
        return Err(refusal(from, "it has other rules; leave out --rules, --size and --set"));
    }
    Ok(())
}
