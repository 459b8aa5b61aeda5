use std::io::Write;

use snake_core::arena::{ArenaRules, MAX_SNAKES};
use snake_core::formats::Recording;
use snake_core::{Limits, formats};

use super::runner::Runner;
use super::summary::print_standings;
use crate::cli::{ARENA_RULES, ArenaArgs, Keep, option};
use crate::contestant::{Contestant, Entrant, origins};
use crate::failure::{Failure, tell};
use crate::input;
use crate::report::counted;
use crate::schedule::{MOST_ENTRIES, Schedule};
use crate::secrets::mask_command;
use crate::seed_list::{FirstSeed, SeedList};
use crate::stats::Standings;
use crate::table::{Fixture, Recipe, Table};
use crate::web;

pub fn arena(args: &ArenaArgs, out: &mut impl Write) -> Result<(), Failure> {
    let (rules, ArenaArgs { contestants: entrants, batch, .. }) = (rules_for(args)?, args);
    let usual_turns = Limits::turns_for(&rules);
    let limit = option("max-steps", batch.max_steps.filter(|&turns| turns != usual_turns));
    let outside_bots = entrants.iter().filter(|entrant| entrant.bot.is_outside()).count();
    // `fallback` stands for rules that no options can spell.
    let origins = |fallback| {
        let spelled = formats::arena::options(&rules).unwrap_or(fallback);
        let words = [spelled, limit.clone(), batch.timeout_words(outside_bots)].concat();
        origins(entrants, rules.fingerprint(), &words)
    };
    let first_seed = FirstSeed::for_bots(outside_bots, rules.snakes());
    let runner = Runner {
        args: batch,
        seeds: SeedList::new(&batch.seeds, first_seed, rules.config(), rules.fingerprint())?,
        noun: "game",
        rows_per_seed: rules.snakes(),
        has_outside_bots: outside_bots > 0,
        policy: batch.output_policy(entrants, None),
        replay_folders: batch.replays.iter().cloned().collect(),
        origins: origins(option("rules", Some("FILE"))),
    };
    let has_servers = entrants.iter().any(|entrant| matches!(entrant.bot, Contestant::Server(_)));
    let requests = has_servers.then(|| web::requests(&rules, &batch.outside)).transpose()?;
    let recipes = entrants.iter().map(|entrant| Recipe::new(&entrant.bot, &batch.outside));
    let fixture = Fixture {
        rules: rules.clone(),
        schedule: Schedule::new(entrants.len(), rules.snakes()),
        max_turns: batch.max_steps.unwrap_or(usual_turns),
        recipes: recipes.collect::<Result<_, _>>()?,
        requests,
        names: runner.origins.iter().map(|origin| origin.bot.clone()).collect(),
        given_names: entrants.iter().map(|entrant| entrant.name.clone()).collect(),
        replays: batch.replays.clone(),
        keeps_wins: batch.keep == Keep::All,
    };
    let period = fixture.schedule.period();
    if matches!(runner.seeds, SeedList::Range { count, .. } if count > 1 && count < period) {
        tell(format_args!("warning: it takes {period} games for all bots to meet in every seat"));
    }

    let mut standings = Standings::new(origins(batch.rules.words(ARENA_RULES)), rules.snakes());
    standings.has_picked_seeds = matches!(runner.seeds, SeedList::Picked(_));
    standings.bots[0].origin.replay_folder.clone_from(&batch.replays);
    let has_same_setup = |_, number, stored: &Recording| {
        let Recording::Arena(stored) = stored else { return false };
        let players = fixture.players(number).map(mask_command);
        stored.rules.fingerprint() == rules.fingerprint() && players.eq(stored.players.clone())
    };
    let progress = runner.play(
        &has_same_setup,
        || Table::new(&fixture),
        |results| standings.extend(results.iter().map(|played| played.row)),
    )?;
    standings.close_board();
    standings.has_verdicts = progress.dead_bot.is_none();
    print_standings(out, &standings, batch.json)?;

    let bots = entrants.iter().flat_map(Entrant::words).collect();
    let words = [vec!["arena".into()], bots, batch.rules.words(ARENA_RULES), limit].concat();
    let replies = standings.total_replies();
    let (timeouts, errors) =
        (counted(replies.timeouts, "timeout"), counted(replies.errors, "error"));
    let faults = (replies.faults() > 0).then(|| format!("the bots had {timeouts} and {errors}"));
    runner.conclude(progress, words, faults)
}

/// Rules with no more seats than there are bots.
fn rules_for(args: &ArenaArgs) -> Result<ArenaRules, Failure> {
    let bots = args.contestants.len();
    if !(1..=MOST_ENTRIES).contains(&bots) {
        return Err(Failure::refused(format!(
            "arena takes 1 to {MOST_ENTRIES} bots, such as --bot greedy --bot-cmd \"python3 bot.py\""
        )));
    }
    let layers = input::layers(&args.batch.rules, ARENA_RULES)?;
    let rules = input::arena_rules(layers, Some(bots)).map_err(|failure| match failure {
        Failure::Refused(why) if bots > MAX_SNAKES && why.contains("snakes") => {
            Failure::refused(format!("{why}. With --set snakes=4, the bots take turns"))
        }
        other => other,
    })?;
    if rules.snakes() > bots {
        let (seats, bots) = (rules.snakes(), counted(bots as u64, "bot"));
        return Err(Failure::refused(format!(
            "the rules have {seats} snakes, and {bots} cannot fill the seats; a bot may be repeated"
        )));
    }
    Ok(rules)
}
