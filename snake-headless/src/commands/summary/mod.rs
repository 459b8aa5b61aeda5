//! Does the work of `summary`: reads files of rows, and reports on them as their runs did.

mod page;

use std::io::Write;

use crate::bots::{Catalog, Mode};
use crate::failure::Failure;
use crate::options::{CommandLine, Entrant, Format, SummaryOptions};
use crate::output::game_command::GameCommand;
use crate::output::html::{arena_page, lone_page};
use crate::output::report::{print_standings, print_summaries};
use crate::results::rows::{AnyRow, Origin, read_rows};
use crate::results::stats::{LoneTally, PageStats, SeatTally, Seeds};
use crate::secrets::mask_command;
use crate::system::tell;

pub fn summary(
    options: &SummaryOptions,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let page_file = page::check_paths(options)?;
    let new_page_stats = || page_file.is_some().then(PageStats::default);
    let mut lone: Option<LoneTally> = None;
    let mut arena: Option<SeatTally> = None;
    for path in &options.files {
        if let Some(tally) = &mut lone {
            tally.begin_file();
        }
        read_rows(path, |row, origin| match row {
            AnyRow::Lone(row) if arena.is_none() => lone
                .get_or_insert_with(|| LoneTally::new(new_page_stats()))
                .add(row, origin.clone()),
            AnyRow::Seat(row) if lone.is_none() => arena
                .get_or_insert_with(|| SeatTally::new(&row, origin, new_page_stats()))
                .add(row, origin),
            _ => Err("mixed rows: some are an arena's and some not; sum each up alone".into()),
        })?;
    }
    let page = match arena {
        Some(tally) => report_on_an_arena(tally, options, catalog, out)?,
        None => report_on_lone_games(lone.unwrap_or_default(), options, catalog, out)?,
    };
    match page_file.zip(page) {
        Some((file, page)) => file.write(page),
        None => Ok(()),
    }
}

/// Prints the report, and returns the page if one is wanted.
fn report_on_an_arena(
    tally: SeatTally,
    options: &SummaryOptions,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<Option<String>, Failure> {
    let (mut standings, page_stats) = tally.finish().map_err(Failure::refused)?;
    warn_of_gaps(&standings.seeds);
    let origins: Vec<_> = standings.bots.iter().map(|bot| &bot.origin).collect();
    // A game's seating depends on all bots, and rows name only those that played.
    let knows_all_bots = origins.iter().all(|origin| !origin.bot.is_empty());
    let command = knows_all_bots.then(|| game_command(Mode::Arena, &origins, catalog));
    for bot in &mut standings.bots {
        bot.origin.mask_secrets();
    }
    print_standings(out, &standings, command.as_ref(), options.format)?;

    let Some(stats) = page_stats else { return Ok(None) };
    let origins: Vec<_> = standings.bots.iter().map(|bot| &bot.origin).collect();
    let facts = page::facts(options, &stats, &origins, &standings.seeds, command.as_ref());
    Ok(Some(arena_page(&standings, &stats, &facts)))
}

/// Prints the report, and returns the page if one is wanted.
fn report_on_lone_games(
    mut tally: LoneTally,
    options: &SummaryOptions,
    catalog: &Catalog,
    out: &mut impl Write,
) -> Result<Option<String>, Failure> {
    let page_stats = tally.page.take();
    let doubled_seed = tally.doubled_seed;
    let (mut summaries, comparisons) = tally.finish().map_err(Failure::refused)?;
    if let Some(seed) = doubled_seed {
        tell(format_args!(
            "warning: seed {seed} is there twice under one name; the rows are read as those of \
             bots with equal commands, in turn"
        ));
    }
    let Some(first) = summaries.first() else {
        let file = options.files[0].display();
        return Err(Failure::refused(format!(
            "{file}: there are no rows; write some with run --out"
        )));
    };
    // The text report on one bot lists its gaps itself.
    if options.format == Format::Json || summaries.len() > 1 {
        warn_of_gaps(&first.seeds);
    }
    let origins: Vec<_> = summaries.iter().map(|summary| &summary.origin).collect();
    let command = game_command(Mode::Lone, &origins, catalog);
    let facts = page_stats
        .map(|stats| page::facts(options, &stats, &origins, &first.seeds, Some(&command)));

    let mut commands = Vec::new();
    for summary in &mut summaries {
        commands.push(game_command(Mode::Lone, &[&summary.origin], catalog));
        summary.origin.mask_secrets();
    }
    print_summaries(out, &summaries, &comparisons, &commands, options.format)?;
    Ok(facts.map(|facts| lone_page(&summaries, &comparisons, &facts)))
}

fn warn_of_gaps(seeds: &Seeds) {
    if let Some((first, last)) = seeds.gaps().next() {
        let missing = seeds.missing();
        tell(format_args!(
            "warning: {missing} seeds are missing; the first gap is {first} to {last}"
        ));
    }
}

/// Works out from rows how their games were played.
fn game_command(mode: Mode, origins: &[&Origin], catalog: &Catalog) -> GameCommand {
    let subcommand = match (mode, origins) {
        (Mode::Arena, _) => "arena",
        (Mode::Lone, [_]) => "run",
        (Mode::Lone, _) => "compare",
    };
    let setup = CommandLine::from_setup(&origins[0].setup);
    let mut entrants: Vec<_> =
        origins.iter().map(|origin| entrant_of(origin, mode, catalog)).collect();
    if mode == Mode::Arena {
        for entrant in entrants.iter_mut().rev().take(origins[0].opponents.into()) {
            entrant.is_opponent = true;
        }
    }
    GameCommand::new(subcommand, &setup, entrants, None)
}

/// Works out from a row which options gave its bot. Rows do not store the kind of a bot.
fn entrant_of(origin: &Origin, mode: Mode, catalog: &Catalog) -> Entrant {
    let label = origin.command.as_ref().unwrap_or(&origin.bot);
    let bot = catalog.bot_of_any_kind(label, mode);
    // The number that tells equal names apart was not given by the user.
    let name = match origin.bot.rsplit_once(" #") {
        Some((name, number)) if number.parse::<u32>().is_ok() => name,
        _ => &origin.bot,
    };
    let was_named = origin.command.is_some() && name != label;
    Entrant { bot, name: was_named.then(|| mask_command(name)), is_opponent: false }
}
