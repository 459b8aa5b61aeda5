//! Writes the text of `arena`: tables of all bots, and then each bot against the first, which is
//! the baseline.

use std::io::{self, Write};

use super::head_to_head::write_head_to_head;
use super::loss_kinds::write_loss_kinds;
use super::numbers::{counted, decimal, elo, interval, or_dash, percent, whole};
use super::phrases::{bot_name, describe_rules, describe_seeds};
use super::table::Column::{Left, Right};
use super::table::Table;
use super::verdict::{SEQUENTIAL_RULE, write_measures, write_verdict};
use crate::output::game_command::GameCommand;
use crate::results::rows::Finish;
use crate::results::stats::{Rating, Standing, Standings};

/// Writes the report. Without a `command`, it does not say how to see the worst game.
pub(super) fn write_standings(
    out: &mut impl Write,
    standings: &Standings,
    command: Option<&GameCommand>,
) -> io::Result<()> {
    write_heading(out, standings)?;
    write_results(out, standings)?;
    write_head_to_head(out, standings)?;
    let played: Vec<_> = standings.bots.iter().filter(|bot| bot.share.games > 0).collect();
    write_endings(out, &played)?;
    write_loss_kinds(out, &played)?;
    write_latency(out, &played)?;
    write_verdicts(out, standings)?;
    write_worst(out, standings, command)
}

fn write_heading(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    let mut bots = counted(standings.candidates().len() as u64, "bot");
    if standings.opponents > 0 {
        bots += &format!(" against {}", counted(standings.opponents as u64, "opponent"));
    }
    writeln!(out, "{bots} on {}", describe_rules(&standings.baseline().origin))?;

    let games = counted(standings.games, "game");
    let seeds = describe_seeds(&standings.seeds, standings.has_picked_seeds);
    let draws = counted(standings.draws, "draw");
    let mean_turns = decimal(standings.total_turns as f64 / standings.games as f64);
    writeln!(out, "{games}, {seeds}: {draws}, and {mean_turns} turns a game\n")
}

fn write_results(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    let mut table = Table::new([
        Left("bot"),
        Right("games"),
        Right("wins"),
        Right("draws"),
        Right("share"),
        Right("95% interval"),
        Right("rating"),
        Right("95% interval"),
    ]);
    for (bot, rating) in standings.bots.iter().zip(standings.ratings()) {
        // Files of rows do not name a bot that sat all of their games out.
        if !bot.origin.bot.is_empty() {
            table.add_row(result_row(bot, rating));
        }
    }
    table.write(out)
}

fn result_row(bot: &Standing, rating: Option<Rating>) -> Vec<String> {
    let rating_interval = rating.and_then(|rating| rating.interval);
    vec![
        bot_name(&bot.origin),
        whole(bot.share.games),
        whole(bot.count(Finish::Won)),
        whole(bot.draws),
        or_dash(bot.share.share(), percent),
        or_dash(bot.share.interval(), |ends| interval(ends, percent)),
        or_dash(rating, |rating| elo(rating.elo)),
        or_dash(rating_interval, |ends| interval(ends, elo)),
    ]
}

/// Writes a table with a column for each finish that any bot had.
fn write_endings(out: &mut impl Write, bots: &[&Standing]) -> io::Result<()> {
    let mut finishes = Vec::new();
    let mut columns = vec![Left("bot")];
    for finish in Finish::all() {
        if bots.iter().any(|bot| bot.count(finish) > 0) {
            finishes.push(finish);
            columns.push(Right(finish.name()));
        }
    }
    let mut table = Table::new(columns);
    for bot in bots {
        let mut row = vec![bot_name(&bot.origin)];
        for &finish in &finishes {
            row.push(whole(bot.count(finish)));
        }
        table.add_row(row);
    }
    writeln!(out, "\nEndings")?;
    table.write(out)
}

/// Writes a table of the outside bots, if there are any.
fn write_latency(out: &mut impl Write, bots: &[&Standing]) -> io::Result<()> {
    let is_outside = |bot: &Standing| bot.replies.latency_count > 0 || bot.replies.faults() > 0;
    let outside_bots: Vec<_> = bots.iter().filter(|bot| is_outside(bot)).collect();
    if outside_bots.is_empty() {
        return Ok(());
    }
    let columns =
        [Left("bot"), Right("mean ms"), Right("max ms"), Right("timeouts"), Right("errors")];
    let mut table = Table::new(columns);
    for bot in outside_bots {
        let latency = bot.replies.latency_ms();
        table.add_row([
            bot_name(&bot.origin),
            or_dash(latency, |latency| decimal(latency.mean)),
            or_dash(latency, |latency| decimal(latency.max)),
            whole(bot.replies.timeouts),
            whole(bot.replies.errors),
        ]);
    }
    writeln!(out, "\nLatency")?;
    table.write(out)
}

/// Writes a verdict for each bot that has shared a whole board with the baseline.
fn write_verdicts(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    if standings.has_fixed_seats {
        return writeln!(out, "\nThe seats did not rotate, so there is no verdict and no rating.");
    }
    let challengers = standings.challengers().iter();
    let compared: Vec<_> = challengers.filter(|bot| bot.lead.wins.pairs() > 0).collect();
    if compared.is_empty() {
        return Ok(());
    }
    let baseline = standings.baseline();
    for other in compared {
        let measures = other.lead.measures();
        write_verdict(out, &bot_name(&baseline.origin), &bot_name(&other.origin), &measures)?;
        for bot in [baseline, other] {
            if bot.replies.faults() > 0 {
                writeln!(out, "  Beware: {} had timeouts or errors.", bot_name(&bot.origin))?;
            }
        }
        write_measures(out, &measures)?;
    }
    explain_verdicts(out, standings)
}

fn explain_verdicts(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    writeln!(out, "\nA difference is in games a board, on which each bot has every seat.")?;
    if standings.opponents > 0 {
        writeln!(out, "The bots do not meet: each plays the same games against the opponents.")?;
    }
    if standings.is_sequential() {
        writeln!(out, "{SEQUENTIAL_RULE}")?;
    } else {
        writeln!(
            out,
            "It is clear only if seven boards differ and its 98.3% interval excludes 0."
        )?;
    }
    if standings.has_unpaired_boards() {
        writeln!(
            out,
            "A verdict leaves out the games that only one of its two bots played. To compare bots\n\
             by how they do against others, give those with --against."
        )?;
    }
    Ok(())
}

fn write_worst(
    out: &mut impl Write,
    standings: &Standings,
    command: Option<&GameCommand>,
) -> io::Result<()> {
    let Some(worst) = standings.worst().next() else { return Ok(()) };
    let mut table = Table::new([Right(""), Left("")]);
    for row in standings.worst() {
        let how = format!("{}, in turn {}", row.end.name(), whole(row.steps));
        table.add_row([row.seed.to_string(), how]);
    }
    writeln!(out, "\nWorst games of {}", bot_name(&standings.baseline().origin))?;
    table.write(out)?;
    if let Some(command) = command {
        writeln!(out, "\nTo see the worst:\n{}", command.for_seed(worst.seed))?;
    }
    Ok(())
}
