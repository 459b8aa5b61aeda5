//! Explains where each snake that went out really lost the game, and how much of that is proved.
//!
//! The search names a board by the turns played before it. This text names the turn whose move was
//! chosen on that board, which is one more, as the rest of the report does.

use std::io::{self, Write};

use snake_core::formats::frontend::printable;
use snake_core::loss::{Guess, LastChance, LikelyChance, Loss, LossKind};

use super::shown::ShownGame;
use crate::output::game_words::{any_of, describe_loss_kind};
use crate::output::post_mortem::{find_likely_chance, find_loss};

/// Writes a paragraph for each snake that has gone out by the turn that is shown.
pub(super) fn write_losses(out: &mut impl Write, shown: &ShownGame<'_>) -> io::Result<()> {
    for (seat, snake) in shown.arena.snakes().enumerate() {
        if snake.fate().is_none() {
            continue;
        }
        // What is written so far can be read during the search.
        out.flush()?;
        let Some(loss) = find_loss(shown.replay, seat) else { continue };
        let heading = format!("{} {}.", shown.seat_name(seat), describe_loss_kind(loss.kind));
        writeln!(out, "\n{}", printable(&heading))?;
        for sentence in explain(&loss, shown, seat) {
            writeln!(out, "  {sentence}")?;
        }
    }
    Ok(())
}

fn explain(loss: &Loss, shown: &ShownGame<'_>, seat: usize) -> Vec<String> {
    let mut sentences = match loss.last_chance {
        Some(chance) => describe_chance(chance, loss, shown, seat),
        None => vec![describe_no_chance(loss)],
    };
    if !loss.lost.is_empty() {
        let turns = name_turns(&loss.lost);
        sentences.push(format!("Proved: in {turns}, no move was sure to survive."));
    }
    if !loss.too_deep.is_empty() {
        let turns = name_turns(&loss.too_deep);
        sentences.push(format!("Not proved: the search was too deep in {turns}."));
    }
    if let Some(Guess { turn, right, .. }) = loss.guess {
        sentences.push(format!(
            "Proved: against what was really played in turn {}, going {} would have survived.",
            turn + 1,
            any_of(right)
        ));
    }
    let mut last_choice = loss.guess.map(|guess| guess.turn);
    if let Some(LikelyChance { turn, taken, better, .. }) =
        find_likely_chance(loss, shown.replay, seat)
    {
        sentences.push(format!(
            "Estimated: its last chance was in turn {}. It went {taken}, but {better} looks \
             better.",
            turn + 1
        ));
        last_choice = Some(turn);
    }
    if let Some(turn) = loss.last_chance.map(|chance| chance.turn).or(last_choice) {
        sentences.push(format!("To see the board before that choice, add --at {turn}"));
    }
    sentences
}

fn describe_chance(
    chance: LastChance,
    loss: &Loss,
    shown: &ShownGame<'_>,
    seat: usize,
) -> Vec<String> {
    let turn = chance.turn + 1;
    let head = shown.coordinates().name(shown.after_turn(chance.turn).snake(seat).head());
    let is_taken_a_guess = turn == loss.fate.turn && shown.is_out_by_a_guess(&shown.arena, seat);
    let taken = match chance.taken {
        Some(direction) if is_taken_a_guess => format!("it seems to have gone {direction}"),
        Some(direction) => format!("it went {direction}"),
        None => "it gave no move".into(),
    };
    let last = if loss.too_deep.is_empty() { "last" } else { "last proved" };
    let good = any_of(chance.good);
    let mut sentences = vec![
        format!(
            "Its {last} chance was in turn {turn}: at {head} {taken}, and could have gone {good}."
        ),
        format!(
            "Proved: by going {good} it can win or last through turn {}, whatever its rivals do.",
            chance.survives_until
        ),
    ];
    if !chance.undecided.is_empty() {
        let moves = any_of(chance.undecided);
        sentences.push(format!("Not proved: going {moves} there was too deep to search."));
    }
    sentences
}

/// Says why a loss has no last chance.
pub(super) fn describe_no_chance(loss: &Loss) -> String {
    let searched = loss.lost.iter().chain(&loss.too_deep);
    let earliest_board = searched.copied().min().unwrap_or(loss.fate.turn);
    if loss.kind == LossKind::BadLuck {
        return format!(
            "Its move in turn {earliest_board} was sound, but not with the food or hazards that \
             appeared then."
        );
    }
    format!("No move that is sure to survive was found, back to turn {}.", earliest_board + 1)
}

/// Names the turns that were chosen on these boards, as in "turns 4 to 7 and 9".
fn name_turns(boards: &[u64]) -> String {
    let mut ranges = Vec::new();
    for run in boards.chunk_by(|board, next| board + 1 == *next) {
        let first = run[0] + 1;
        let last = run[run.len() - 1] + 1;
        ranges.push(if first == last { first.to_string() } else { format!("{first} to {last}") });
    }
    let noun = if boards.len() == 1 { "turn" } else { "turns" };
    format!("{noun} {}", ranges.join(" and "))
}

#[cfg(test)]
mod tests {
    use super::name_turns;

    #[test]
    fn a_turn_is_named_by_one_more_than_its_board() {
        assert_eq!(name_turns(&[0]), "turn 1");
        assert_eq!(name_turns(&[3, 4, 5, 6, 8]), "turns 4 to 7 and 9");
    }
}
