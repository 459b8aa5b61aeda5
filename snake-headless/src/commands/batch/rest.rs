//! Spells the command that plays the games which an unfinished batch has left.

use std::path::{Path, PathBuf};

use super::Batch;
use crate::options::{CommandLine, Format, SeedChoice};
use crate::schedule::SeedList;

/// Gives the command for the games after the first `done`. Their rows go into a new file, and their
/// replays into the same folder. `--force` is left out, since nothing needs replacing.
pub(super) fn command_for_the_rest(batch: &Batch<'_>, subcommand: &str, done: u64) -> CommandLine {
    let options = batch.options;
    let next_seed = batch.seeds.of_game(done);
    let rows = options.rows.as_deref().map(|path| rows_from(path, next_seed));
    let mut command = CommandLine::subcommand(subcommand);
    for entrant in &options.entrants {
        command = command.join(&entrant.spell());
    }
    command
        .join(&batch.setup.rules_as_given)
        .join(&batch.setup.conditions)
        .join(&seeds_left(batch, done))
        .flag("until-clear", options.until_clear)
        .optional("jobs", options.jobs)
        .join(&options.outside.spell())
        .optional("out", rows.as_deref().map(Path::display))
        .optional("replays", options.replays.as_deref().map(Path::display))
        .optional("keep", (!options.keeps_wins).then_some("lost"))
        .flag("json", options.format == Format::Json)
}

fn seeds_left(batch: &Batch<'_>, done: u64) -> CommandLine {
    let next_seed = batch.seeds.of_game(done);
    if let SeedChoice::LostIn { rows, .. } = &batch.options.seeds {
        return CommandLine::new().option("lost-in", rows.display()).option("seed", next_seed);
    }
    match &batch.seeds {
        SeedList::Range { count, .. } => {
            CommandLine::new().option("seed", next_seed).option("games", count - done)
        }
        SeedList::Picked(seeds) => {
            let left: Vec<_> = seeds[done as usize..].iter().map(u64::to_string).collect();
            CommandLine::new().option("seeds", left.join(","))
        }
    }
}

/// Turns `rows.csv` into `rows-from-7.csv`.
fn rows_from(path: &Path, seed: u64) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().map_or("jsonl".into(), |end| end.to_string_lossy());
    path.with_file_name(format!("{stem}-from-{seed}.{extension}"))
}
