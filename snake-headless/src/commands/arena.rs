//! Does the work of `arena`, in which bots play against each other.

use std::io::Write;

use snake_core::arena::{ArenaRules, MAX_SNAKES};
use snake_core::formats::Recording;
use snake_core::{Limits, formats};

use super::batch::{Batch, GameSetup, Layout};
use crate::bots::{Catalog, http};
use crate::failure::Failure;
use crate::input::{self, ArenaOpening};
use crate::options::{ArenaOptions, BatchOptions, CommandLine};
use crate::output::game_command::GameCommand;
use crate::output::html::arena_page;
use crate::output::report::{counted, print_standings};
use crate::play::{ArenaConfig, ArenaRunner, FixedStart};
use crate::results::stats::Standings;
use crate::schedule::{MOST_ENTRIES, Schedule, SeedList};
use crate::secrets::mask_command;
use crate::system::tell;

pub fn arena(
    options: &ArenaOptions,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if options.batch.until_clear && options.from.is_some() {
        return Err(Failure::refused(
            "--until-clear waits for a verdict, and with --from there is none, since the seats do \
             not rotate; use --games",
        ));
    }
    let opening = match &options.from {
        Some(from) => Some(ArenaOpening::new(from, options.seat, &options.batch.rules)?),
        None => None,
    };
    let options = &fill_seats(&options.batch, opening.as_ref())?;
    let (batch, config) = prepare(options, opening, catalog)?;
    if config.fixed_start.is_none() {
        warn_of_a_short_run(&batch.seeds, &config.schedule);
    }

    let mut standings = Standings::new(batch.origins_for_report(), config.rules.snakes());
    standings.has_picked_seeds = batch.seeds.is_picked();
    if options.until_clear {
        standings.make_sequential();
    }
    let progress = batch.play(
        &|_, game, stored| has_same_setup(&config, game, stored),
        || ArenaRunner::new(&config),
        &mut standings,
    )?;
    standings.close_board();
    standings.has_verdicts = progress.dead_bot.is_none();
    let setup = batch.setup_for_report();
    let command =
        GameCommand::new("arena", &setup, options.entrants.clone(), options.replays.clone());
    print_standings(out, &standings, Some(&command), options.format)?;
    batch.write_page("arena", &progress, |stats, facts| arena_page(&standings, stats, facts))?;

    let replies = standings.total_replies();
    let timeouts = counted(replies.timeouts, "timeout");
    let errors = counted(replies.errors, "error");
    let about_faults = format!("the bots had {timeouts} and {errors}");
    batch.conclude("arena", progress, (replies.faults() > 0).then_some(about_faults))
}

/// Repeats the last bot for each snake of a position that has none.
fn fill_seats(
    options: &BatchOptions,
    opening: Option<&ArenaOpening>,
) -> Result<BatchOptions, Failure> {
    let mut options = options.clone();
    let Some(opening) = opening else { return Ok(options) };
    let seats = opening.rules.snakes();
    let bots = options.entrants.len();
    let Some(last) = options.entrants.last().filter(|_| bots <= seats).cloned() else {
        let snakes = counted(seats as u64, "snake");
        return Err(Failure::refused(format!("--from: it has {snakes}; give 1 to {seats} bots")));
    };
    options.entrants.resize(seats, last);
    Ok(options)
}

/// Reads the rules, and prepares the bots.
fn prepare<'a>(
    options: &'a BatchOptions,
    opening: Option<ArenaOpening>,
    catalog: &Catalog,
) -> Result<(Batch<'a>, ArenaConfig), Failure> {
    let rules = match &opening {
        Some(opening) => opening.rules.clone(),
        None => read_rules(options)?,
    };
    let usual_turns = Limits::turns_for(&rules);
    let unusual_turns = options.max_steps.filter(|&turns| turns != usual_turns);
    let mut setup = GameSetup {
        fingerprint: rules.fingerprint(),
        rules_by_keys: formats::frontend::arena_options(&rules).map(CommandLine::from),
        rules_as_given: options.rules.spell(),
        conditions: CommandLine::new().optional("max-steps", unusual_turns),
    };
    if let Some(opening) = &opening {
        setup.rules_as_given = opening.rule_options.clone();
        setup.conditions = setup.conditions.join(&opening.from_options);
    }
    let seeds = input::choose_seeds(options, rules.config(), rules.fingerprint())?;
    let mut batch = Batch::new(options, seeds, setup, Layout::Arena { seats: rules.snakes() })?;
    if let Some(opening) = &opening {
        batch.add_input(&opening.source);
    }

    // Rules that servers cannot be told are refused before any server is greeted.
    let has_servers = options.entrants.iter().any(|entrant| entrant.bot.is_server());
    let requests =
        if has_servers { Some(http::request_writer(&rules, &options.outside)?) } else { None };
    let factories = batch.factories(|name| catalog.arena_bot(name))?;
    let bots = factories.iter().zip(&options.entrants);
    let snake_names = bots.map(|(factory, entrant)| factory.snake_name(entrant)).collect();
    let config = ArenaConfig {
        schedule: Schedule::new(factories.len(), options.opponents(), rules.snakes()),
        rules,
        fixed_start: opening.map(|opening| FixedStart::new(opening.position, opening.seat)),
        max_turns: options.max_steps.unwrap_or(usual_turns),
        factories,
        names: batch.names.clone(),
        snake_names,
        requests,
        replay_folder: options.replays.clone(),
        keeps_wins: options.keeps_wins,
        has_page: options.page.is_some(),
    };
    Ok((batch, config))
}

/// Reads rules whose seats the bots can fill.
fn read_rules(options: &BatchOptions) -> Result<ArenaRules, Failure> {
    let bots = options.entrants.len();
    if !(1..=MOST_ENTRIES).contains(&bots) {
        return Err(Failure::refused(format!(
            "arena takes 1 to {MOST_ENTRIES} bots, such as --bot greedy --bot-cmd \"python3 bot.py\""
        )));
    }
    if options.candidates() == 0 {
        return Err(Failure::refused(
            "--against gives only opponents; add a bot to meet them, such as --bot greedy",
        ));
    }
    let opponents = options.opponents();
    let most_seats = if opponents == 0 { bots } else { opponents + 1 };
    let layers = input::read_rule_layers(&options.rules)?;
    let rules = input::build_arena_rules(layers, Some(most_seats)).map_err(|error| {
        if most_seats > MAX_SNAKES && error.key() == Some("snakes") {
            return Failure::refused(format!("{error}. With --set snakes=4, the bots take turns"));
        }
        error.into()
    })?;
    check_seats(options, rules.snakes())?;
    Ok(rules)
}

/// Refuses seats that the bots cannot fill, and options that can do nothing with so few.
fn check_seats(options: &BatchOptions, seats: usize) -> Result<(), Failure> {
    let bots = options.entrants.len();
    let opponents = options.opponents();
    if opponents > 0 && seats == 1 {
        return Err(Failure::refused("--against: the rules have 1 snake, so it meets no opponent"));
    }
    if opponents > 0 && seats > opponents + 1 {
        return Err(Failure::refused(format!(
            "the rules have {seats} snakes, and one bot with {} cannot fill the seats; --against \
             may be repeated",
            counted(opponents as u64, "opponent")
        )));
    }
    if seats > bots {
        return Err(Failure::refused(format!(
            "the rules have {seats} snakes, and {} cannot fill the seats; a bot may be repeated",
            counted(bots as u64, "bot")
        )));
    }
    if options.until_clear && (options.comparisons() == 0 || seats == 1) {
        return Err(Failure::refused(
            "--until-clear waits for a verdict, which takes two snakes in a game, and two bots \
             apart from those after --against",
        ));
    }
    Ok(())
}

fn warn_of_a_short_run(seeds: &SeedList, schedule: &Schedule) {
    let period = schedule.period();
    if !seeds.is_picked() && (2..period).contains(&seeds.count()) {
        tell(format_args!("warning: it takes {period} games for all bots to meet in every seat"));
    }
}

/// Tells whether a stored game has the rules and the bots that this run would give it.
fn has_same_setup(config: &ArenaConfig, game: u64, stored: &Recording) -> bool {
    let Recording::Arena(stored) = stored else { return false };
    let players: Vec<_> = config.players(game).iter().map(|name| mask_command(name)).collect();
    stored.rules.fingerprint() == config.rules.fingerprint()
        && stored.position.as_ref() == config.fixed_start.as_ref().map(|start| &start.position)
        && stored.players == players
}
