//! The seeds that a batch plays.

use std::collections::BTreeSet;
use std::path::Path;

use snake_core::Config;

use crate::cli::SeedArgs;
use crate::failure::{Failure, tell};
use crate::rows::read_rows;

const USUAL_GAMES: u64 = 100;

/// One or more, in rising order.
#[derive(Debug)]
pub enum SeedList {
    Range { first: u64, count: u64 },
    Picked(Vec<u64>),
}

impl SeedList {
    /// For games under `rules`, which have this fingerprint.
    pub fn new(args: &SeedArgs, rules: &Config, fingerprint: u64) -> Result<Self, Failure> {
        let (first, count) = (args.seed.unwrap_or(0), args.games.unwrap_or(USUAL_GAMES));
        let picked = match &args.lost_in {
            Some(path) => lost_in(path, first, rules, &format!("{fingerprint:016x}"))?,
            None => args.seeds.iter().copied().collect(),
        };
        if !picked.is_empty() {
            Ok(Self::Picked(picked.into_iter().collect()))
        } else if first.checked_add(count - 1).is_some() {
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
