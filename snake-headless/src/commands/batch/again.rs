//! Spells the commands that play a batch again: all of it, or the games that it has left.

use std::path::{Path, PathBuf};

use super::Batch;
use crate::options::{CommandLine, Format, SeedChoice};
use crate::schedule::SeedList;

/// Gives the command that plays all games again, and writes no files.
pub(super) fn command_for_all(batch: &Batch<'_>, subcommand: &str) -> CommandLine {
    command_to_play(batch, subcommand, 0).join(&batch.options.outside.spell_timeout())
}

/// Gives the command for the games after the first `done`. Their rows and their page go into new
/// files, and their replays into the same folder. `--force` is left out, since nothing needs replacing.
pub(super) fn command_for_the_rest(batch: &Batch<'_>, subcommand: &str, done: u64) -> CommandLine {
    let options = batch.options;
    let next_seed = batch.seeds.of_game(done);
    let rows = options.rows.as_deref().map(|path| name_from(path, next_seed, "jsonl"));
    let page = options.page.as_deref().map(|path| name_from(path, next_seed, "html"));
    command_to_play(batch, subcommand, done)
        .join(&options.outside.spell())
        .optional("out", rows.as_deref().map(Path::display))
        .optional("replays", options.replays.as_deref().map(Path::display))
        .optional("keep", (!options.keeps_wins).then_some("lost"))
        .optional("html", page.as_deref().map(Path::display))
        .flag("json", options.format == Format::Json)
}

/// Spells the bots, the rules, and the seeds after the first `done`.
fn command_to_play(batch: &Batch<'_>, subcommand: &str, done: u64) -> CommandLine {
    let options = batch.options;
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
fn name_from(path: &Path, seed: u64, usual_extension: &str) -> PathBuf {
    let stem = path.file_stem().unwrap_or_default().display();
    let extension = path.extension().map_or(usual_extension.into(), |end| end.to_string_lossy());
    path.with_file_name(format!("{stem}-from-{seed}.{extension}"))
}
