use std::io::{self, Write};

use snake_core::formats::frontend::printable;

use super::comparison::{write_measures, write_verdict};
use super::table::{write_cells, write_table};
use super::{count, counted, decimal, heading, percent, seeds_of};
use crate::output::game_command::GameCommand;
use crate::results::rows::Finish;
use crate::results::stats::{Standing, Standings};

pub fn write_standings(
    out: &mut impl Write,
    standings: &Standings,
    command: Option<&GameCommand>,
) -> io::Result<()> {
    let &Standings { ref bots, games, draws, total_turns, .. } = standings;
    writeln!(out, "{} on {}", counted(bots.len() as u64, "bot"), heading(&bots[0].origin))?;
    writeln!(
        out,
        "{}, {}: {}, and {} turns a game\n",
        counted(games, "game"),
        seeds_of(&standings.seeds, standings.has_picked_seeds),
        counted(draws, "draw"),
        decimal(Some(total_turns as f64 / games as f64))
    )?;
    write_results(out, standings)?;
    let played: Vec<_> = bots.iter().filter(|bot| bot.share.games > 0).collect();
    write_endings(out, &played)?;
    write_replies(out, &played)?;
    if standings.has_verdicts {
        write_verdicts(out, bots)?;
    }
    write_worst(out, standings, command)
}

fn name(bot: &Standing) -> String {
    printable(&bot.origin.bot)
}

fn write_results(out: &mut impl Write, standings: &Standings) -> io::Result<()> {
    // Adding 0 takes the sign from a negative zero.
    let elo = |rating: f64| format!("{:+}", rating.round() + 0.0);
    let range = |[low, high]: [String; 2]| format!("{low} to {high}");
    let header =
        ["bot", "games", "wins", "draws", "share", "95% interval", "rating", "95% interval"];
    let bots = standings.bots.iter().zip(standings.ratings());
    let rows = bots.filter(|(bot, _)| !bot.origin.bot.is_empty()).map(|(bot, rating)| {
        let [games, wins, draws] = [bot.share.games, bot.count(Finish::Won), bot.draws].map(count);
        let [share, share_range, rating, rating_range] = [
            bot.share.share().map(percent),
            bot.share.interval().map(|ends| range(ends.map(percent))),
            rating.map(|rating| elo(rating.elo)),
            rating.and_then(|rating| rating.interval).map(|ends| range(ends.map(elo))),
        ]
        .map(|cell| cell.unwrap_or("-".into()));
        [name(bot), games, wins, draws, share, share_range, rating, rating_range]
    });
    write_table(out, "<>>>>>>>", Some(header), rows)
}

fn write_endings(out: &mut impl Write, bots: &[&Standing]) -> io::Result<()> {
    let has_come = |&end: &Finish| bots.iter().any(|bot| bot.count(end) > 0);
    let endings: Vec<_> = Finish::all().filter(has_come).collect();
    let row = |first: String, cell: &dyn Fn(Finish) -> String| {
        [first].into_iter().chain(endings.iter().map(|&end| cell(end))).collect()
    };
    let mut rows = vec![row("bot".into(), &|end| end.name().into())];
    rows.extend(bots.iter().map(|bot| row(name(bot), &|end| count(bot.count(end)))));
    writeln!(out, "\nEndings")?;
    write_cells(out, &format!("<{}", ">".repeat(endings.len())), &rows)
}

fn write_replies(out: &mut impl Write, bots: &[&Standing]) -> io::Result<()> {
    let outside = bots.iter().filter(|bot| bot.replies.timed > 0 || bot.replies.faults() > 0);
    if outside.clone().next().is_none() {
        return Ok(());
    }
    let rows = outside.map(|bot| {
        let [mean, max] = [0, 1].map(|at| decimal(bot.replies.latency_ms().map(|times| times[at])));
        [name(bot), mean, max, count(bot.replies.timeouts), count(bot.replies.errors)]
    });
    writeln!(out, "\nLatency")?;
    write_table(out, "<>>>>", Some(["bot", "mean ms", "max ms", "timeouts", "errors"]), rows)
}

fn write_verdicts(out: &mut impl Write, bots: &[Standing]) -> io::Result<()> {
    let mut rivals = bots[1..].iter().filter(|bot| bot.lead.wins.moments.count > 0).peekable();
    if rivals.peek().is_none() {
        return Ok(());
    }
    for bot in rivals {
        write_verdict(out, [&name(&bots[0]), &name(bot)], bot.lead.verdict())?;
        for bot in [&bots[0], bot].into_iter().filter(|bot| bot.replies.faults() > 0) {
            writeln!(out, "  Beware: {} had timeouts or errors.", name(bot))?;
        }
        write_measures(out, bot.lead.measures())?;
    }
    writeln!(
        out,
        "\nA difference is in games a board, on which each bot has every seat. It is clear only if\n\
         seven boards differ and its 98.3% interval excludes 0."
    )
}

fn write_worst(
    out: &mut impl Write,
    standings: &Standings,
    command: Option<&GameCommand>,
) -> io::Result<()> {
    let (bots, Some(worst)) = (&standings.bots, standings.worst().next()) else { return Ok(()) };
    writeln!(out, "\nWorst games of {}", name(&bots[0]))?;
    let rows = standings.worst().map(|row| {
        [row.seed.to_string(), format!("{}, in turn {}", row.end.name(), count(row.steps))]
    });
    write_table(out, "><", None, rows)?;
    if let Some(command) = command {
        writeln!(out, "\nTo see the worst:\n{}", command.for_seed(worst.seed))?;
    }
    Ok(())
}
