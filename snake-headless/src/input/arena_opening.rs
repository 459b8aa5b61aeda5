//! Works out the position from which `arena --from` plays on, and the rules that go with it.

use std::path::PathBuf;

use snake_core::arena::{Arena, ArenaPosition, ArenaReplay, ArenaRules};
use snake_core::formats::Recording;

use super::recordings::{Source, check_steps, read_source, refusal, spell_position};
use super::{build_arena_rules, read_rule_layers};
use crate::failure::Failure;
use crate::options::{CommandLine, RuleOptions, StartFrom};

/// The start of every game of a batch. Snakes that were already out are left out of it, so the
/// seats after theirs have moved up.
pub struct ArenaOpening {
    pub rules: ArenaRules,
    pub position: ArenaPosition,
    /// The first bot takes this seat.
    pub seat: usize,
    pub source: PathBuf,
    /// These options give the rules again.
    pub rule_options: CommandLine,
    /// These are `--from`, `--at` and `--seat`, to give again.
    pub from_options: CommandLine,
}

impl ArenaOpening {
    /// `seat` is the value of `--seat`, which counts the snakes that are out too.
    pub fn new(
        from: &StartFrom,
        seat: Option<usize>,
        given_rules: &RuleOptions,
    ) -> Result<Self, Failure> {
        match read_source(&from.source)? {
            Source::Position(position) => Self::at_a_position(&position, from, seat, given_rules),
            Source::Recording(Recording::Arena(replay)) => {
                Self::in_a_replay(&replay, from, seat, given_rules)
            }
            Source::Recording(Recording::Battlesnake(log)) => {
                Self::in_a_replay(&log.replay, from, seat.or(log.you), given_rules)
            }
            Source::Recording(Recording::Lone(_)) => {
                Err(refusal(from, "it is a game of one snake, so `snake-headless run` plays it on"))
            }
        }
    }

    fn at_a_position(
        position: &ArenaPosition,
        from: &StartFrom,
        seat: Option<usize>,
        given_rules: &RuleOptions,
    ) -> Result<Self, Failure> {
        if from.step.is_some() {
            return Err(refusal(from, "a position has no earlier turns; leave out --at"));
        }
        // The rules may have a seat for each snake, or, as in a row's `setup`, for each living one.
        let rules = build_arena_rules(read_rule_layers(given_rules)?, Some(position.snakes.len()))?;
        let rules = with_snakes(&rules, position.snakes.len(), from)?;
        let arena = Arena::from_position(&rules, position, 0).map_err(|why| refusal(from, why))?;
        let spelled = CommandLine::new().option("from", spell_position(position, from));
        Self::from_arena(&arena, from, seat, given_rules.spell(), spelled)
    }

    fn in_a_replay(
        replay: &ArenaReplay,
        from: &StartFrom,
        seat: Option<usize>,
        given_rules: &RuleOptions,
    ) -> Result<Self, Failure> {
        let end = replay.verify().map_err(|why| refusal(from, why))?;
        let first = replay.first_turn();
        let last = end.turn();
        let turn = from.step.unwrap_or(last);
        let last_with_a_move = if end.is_over() && last > first { last - 1 } else { last };
        if !(first..=last_with_a_move).contains(&turn) {
            let why = format!("it ends at turn {last}; use --at {first} to {last_with_a_move}");
            return Err(refusal(from, why));
        }
        let mut arena = replay.start().map_err(|why| refusal(from, why))?;
        while arena.turn() < turn && replay.advance(&mut arena) == Ok(true) {}

        // Beside `--from`, the same file as `--rules` stands for the rules of the replay.
        let path = from.source.display();
        let rule_options = CommandLine::new().option("rules", &path);
        let spelled = CommandLine::new().option("from", &path).option("at", turn);
        let opening = Self::from_arena(&arena, from, seat, rule_options, spelled)?;
        opening.check_rules(from, given_rules)?;
        Ok(opening)
    }

    fn from_arena(
        arena: &Arena,
        from: &StartFrom,
        seat: Option<usize>,
        rule_options: CommandLine,
        from_options: CommandLine,
    ) -> Result<Self, Failure> {
        check_steps("--from", arena.turn())?;
        if arena.is_over() {
            return Err(refusal(from, "the game is already over"));
        }
        let living: Vec<usize> = arena.living().collect();
        let seat = seat.unwrap_or(living[0]);
        let Some(seat_among_the_living) = living.iter().position(|&other| other == seat) else {
            let seats: Vec<String> = living.iter().map(usize::to_string).collect();
            let why = format!("seat {seat} has no living snake; use --seat {}", seats.join(" or "));
            return Err(refusal(from, why));
        };
        let mut position = arena.position();
        position.snakes.retain(|snake| snake.fate.is_none());
        Ok(Self {
            rules: with_snakes(arena.rules(), living.len(), from)?,
            position,
            seat: seat_among_the_living,
            source: from.source.clone(),
            rule_options,
            from_options: from_options.option("seat", seat),
        })
    }

    /// Refuses any rules but the replay's own. Those are welcome, since a row's `setup` gives them.
    fn check_rules(&self, from: &StartFrom, given: &RuleOptions) -> Result<(), Failure> {
        let names_another_source = given.source.as_ref().is_some_and(|it| *it != from.source);
        if !names_another_source && !given.has_changes() {
            return Ok(());
        }
        let rules = build_arena_rules(read_rule_layers(given)?, Some(self.rules.snakes()))?;
        if rules.fingerprint() != self.rules.fingerprint() {
            return Err(refusal(from, "it has other rules; leave out --rules, --size and --set"));
        }
        Ok(())
    }
}

fn with_snakes(rules: &ArenaRules, snakes: usize, from: &StartFrom) -> Result<ArenaRules, Failure> {
    let mut config = rules.config().clone();
    config.snakes = Some(snakes as u8);
    ArenaRules::try_from(config).map_err(|why| refusal(from, why))
}
