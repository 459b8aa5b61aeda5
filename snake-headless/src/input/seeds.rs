//! Turns the user's choice of seeds into the list that a batch plays.

use std::collections::BTreeSet;
use std::path::Path;

use snake_core::Config;

use crate::failure::Failure;
use crate::options::{BatchOptions, SeedChoice};
use crate::results::rows::read_rows;
use crate::schedule::{Schedule, SeedList};
use crate::system::tell;

const USUAL_GAMES: u64 = 100;
/// `--until-clear` gives up after this many games. A bot that wins 55% needs about a tenth of them.
const USUAL_CAP: u64 = 10_000;

/// Random seeds stay below this, so that JavaScript reads them exactly.
const RANDOM_SEED_LIMIT: u64 = 1 << 53;

/// Lists the seeds for games under the rules `config`, which have this fingerprint.
pub fn choose_seeds(
    options: &BatchOptions,
    config: &Config,
    fingerprint: u64,
) -> Result<SeedList, Failure> {
    let picked = match &options.seeds {
        SeedChoice::Listed(seeds) => seeds.iter().copied().collect(),
        SeedChoice::LostIn { rows, first } => lost_in(rows, *first, config, fingerprint)?,
        SeedChoice::Range { first, count } => {
            let games_per_board = games_per_board(options, config);
            let count = count.unwrap_or_else(|| usual_count(options, games_per_board));
            let first = match first {
                Some(first) => *first,
                None if options.outside_bots() >= 2 => draw_first_seed(count, games_per_board)?,
                None => 0,
            };
            return range(first, count);
        }
    };
    Ok(SeedList::Picked(picked.into_iter().collect()))
}

fn games_per_board(options: &BatchOptions, config: &Config) -> u64 {
    let Some(seats) = config.snakes else { return 1 };
    let schedule = Schedule::new(options.entrants.len(), options.opponents(), seats as usize);
    schedule.games_per_board() as u64
}

fn usual_count(options: &BatchOptions, games_per_board: u64) -> u64 {
    let games = if options.until_clear { USUAL_CAP } else { USUAL_GAMES };
    // A part of a board would give a gauntlet's first bots more games than the others.
    if options.opponents() > 0 { games.next_multiple_of(games_per_board) } else { games }
}

fn range(first: u64, count: u64) -> Result<SeedList, Failure> {
    if first.checked_add(count - 1).is_none() {
        return Err(Failure::refused(format!(
            "--seed {first} with --games {count} runs past the last seed, {}; lower either",
            u64::MAX
        )));
    }
    Ok(SeedList::Range { first, count })
}

/// Draws a seed for bots that compete, since one that guessed it would know where food will appear.
/// The seed is a multiple of `games_per_board`, so that an arena's first board is played in full.
fn draw_first_seed(games: u64, games_per_board: u64) -> Result<u64, Failure> {
    let random = getrandom::u64().map_err(|error| {
        Failure::failed(format!("cannot draw a random seed: {error}; give --seed"))
    })?;
    let choices = RANDOM_SEED_LIMIT - games.min(RANDOM_SEED_LIMIT / 2);
    let board = random % choices / games_per_board;
    let seed = board * games_per_board;
    tell(format_args!(
        "The first seed is drawn at random, so that no bot can guess it: --seed {seed}"
    ));
    Ok(seed)
}

/// Finds the seeds of the lost games in a file of rows, from the seed `first` on.
fn lost_in(
    path: &Path,
    first: u64,
    config: &Config,
    fingerprint: u64,
) -> Result<BTreeSet<u64>, Failure> {
    let fingerprint = format!("{fingerprint:016x}");
    let mut seeds = BTreeSet::new();
    let mut other_setup = None;
    read_rows(path, |row, origin| {
        if row.is_lost(config) && row.seed() >= first {
            seeds.insert(row.seed());
            if origin.rules != fingerprint && other_setup.is_none() {
                other_setup = Some(format!("{} [{}]", origin.setup, origin.rules));
            }
        }
        Ok(())
    })?;
    let path = path.display();
    if let Some(setup) = other_setup {
        tell(format_args!(
            "warning: {path} was played under other rules, so these are other games; \
             it had --rules {setup:.200}"
        ));
    }
    if seeds.is_empty() {
        let range = if first > 0 { format!(" from seed {first} on") } else { String::new() };
        return Err(Failure::refused(format!("--lost-in: {path} has no lost game{range}")));
    }
    Ok(seeds)
}
