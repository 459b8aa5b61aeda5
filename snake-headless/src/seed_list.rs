//! The seeds that a batch plays.

use std::collections::BTreeSet;
use std::path::Path;

use snake_core::Config;

use crate::cli::SeedArgs;
use crate::failure::{Failure, tell};
use crate::rows::read_rows;

const USUAL_GAMES: u64 = 100;

/// Random seeds stay below this, so that JavaScript reads them exactly.
const RANDOM_SEED_LIMIT: u64 = 1 << 53;

/// Says where a batch begins when the user names no seed.
#[derive(Clone, Copy, Debug)]
pub enum FirstSeed {
    Zero,
    /// Outside bots compete, and one that could guess the seed would know where food will appear.
    /// The seed is a multiple of `games_per_board`, so that the first board is played in full.
    Random {
        games_per_board: u64,
    },
}

impl FirstSeed {
    pub fn for_bots(outside_bots: usize, games_per_board: usize) -> Self {
        if outside_bots >= 2 {
            Self::Random { games_per_board: games_per_board as u64 }
        } else {
            Self::Zero
        }
    }

    fn draw(self, games: u64) -> Result<u64, Failure> {
        let Self::Random { games_per_board } = self else { return Ok(0) };
        let random = getrandom::u64().map_err(|error| {
            Failure::failed(format!("cannot draw a random seed: {error}; give --seed"))
        })?;
        let choices = RANDOM_SEED_LIMIT - games.min(RANDOM_SEED_LIMIT / 2);
        let seed = random % choices / games_per_board * games_per_board;
        tell(format_args!(
            "The first seed is drawn at random, so that no bot can guess it: --seed {seed}"
        ));
        Ok(seed)
    }
}

/// One or more, in rising order.
#[derive(Debug)]
pub enum SeedList {
    Range { first: u64, count: u64 },
    Picked(Vec<u64>),
}

impl SeedList {
    /// For games under `rules`, which have this fingerprint.
    pub fn new(
        args: &SeedArgs,
        first_seed: FirstSeed,
        rules: &Config,
        fingerprint: u64,
    ) -> Result<Self, Failure> {
        let picked = match &args.lost_in {
            Some(path) => {
                lost_in(path, args.seed.unwrap_or(0), rules, &format!("{fingerprint:016x}"))?
            }
            None => args.seeds.iter().copied().collect(),
        };
        if !picked.is_empty() {
            return Ok(Self::Picked(picked.into_iter().collect()));
        }
        let count = args.games.unwrap_or(USUAL_GAMES);
        let first = match args.seed {
            Some(seed) => seed,
            None => first_seed.draw(count)?,
        };
        if first.checked_add(count - 1).is_some() {
            Ok(Self::Range { first, count })
        } else {
            let why = format!("--seed {first} with --games {count} runs past the last seed");
            Err(Failure::refused(format!("{why}, {}; lower either", u64::MAX)))
        }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Range { count, .. } => *count,
            Self::Picked(seeds) => seeds.len() as u64,
        }
    }

    pub fn contains(&self, seed: u64) -> bool {
        match self {
            Self::Range { first, count } => seed >= *first && seed - first < *count,
            Self::Picked(seeds) => seeds.binary_search(&seed).is_ok(),
        }
    }

    /// Games are numbered from 0.
    pub fn of_game(&self, game: u64) -> u64 {
        match self {
            Self::Range { first, .. } => first + game,
            Self::Picked(seeds) => seeds[game as usize],
        }
    }
}

fn lost_in(
    path: &Path,
    least: u64,
    rules: &Config,
    fingerprint: &str,
) -> Result<BTreeSet<u64>, Failure> {
    let (mut seeds, mut other_setup) = (BTreeSet::new(), None);
    read_rows(path, |row, origin| {
        if row.is_a_miss(rules) && row.seed() >= least {
            seeds.insert(row.seed());
            if origin.rules != fingerprint {
                other_setup.get_or_insert_with(|| format!("{} [{}]", origin.setup, origin.rules));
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
        let range = if least > 0 { format!(" from seed {least} on") } else { String::new() };
        return Err(Failure::refused(format!("--lost-in: {path} has no lost game{range}")));
    }
    Ok(seeds)
}
