//! Explains where each snake that went out really lost the game, and how much of that is proved.
//!
//! The search names a board by the turns played before it. This text names the turn whose move was
//! chosen on that board, which is one more, as the rest of the report does.

use std::io::{self, Write};

use snake_core::arena::ArenaReplay;
use snake_core::formats::frontend::printable;
use snake_core::loss::{Guess, LastChance, Loss, LossKind};
use snake_core::{Direction, Directions};

use super::shown::ShownGame;

/// All the snakes of a game share this many nodes, so that many snakes do not take much longer.
const NODES_PER_GAME: u64 = 4 * Loss::DEFAULT_NODES;

/// Searches for a seat's loss, with the same budget wherever it is shown.
pub(super) fn find_loss(replay: &ArenaReplay, seat: usize) -> Option<Loss> {
    let share = NODES_PER_GAME / replay.rules.snakes() as u64;
    Loss::find(replay, seat, share.min(Loss::DEFAULT_NODES))
}

/// Writes a paragraph for each snake that has gone out by the turn that is shown.
pub(super) fn write_losses(out: &mut impl Write, shown: &ShownGame<'_>) -> io::Result<()> {
    for (seat, snake) in shown.arena.snakes().enumerate() {
        if snake.fate().is_none() {
            continue;
        }
        // What is written so far can be read during the search.
        out.flush()?;
        let Some(loss) = find_loss(shown.replay, seat) else { continue };
        let heading = format!("{} {}.", shown.seat_name(seat), describe_kind(loss.kind));
        writeln!(out, "\n{}", printable(&heading))?;
        for sentence in explain(&loss, shown, seat) {
            writeln!(out, "  {sentence}")?;
        }
    }
    Ok(())
}

/// Says why a snake lost, in words that follow its name.
fn describe_kind(kind: LossKind) -> &'static str {
    match kind {
        LossKind::OwnTrap => "lost by its own trap: its move was fatal without a rival's help",
        LossKind::Squeeze => "lost by a squeeze: its move let a rival take away its room",
        LossKind::WrongGuess => "lost by a wrong guess at a rival's move",
        LossKind::Hunger => "lost by hunger: it ran out of health",
        LossKind::Timeout => "lost by a timeout: its bot was late with a move that mattered",
        LossKind::BotError => "lost by an error: its bot failed to give a move that mattered",
        LossKind::BadLuck => "lost by bad luck",
        _ => "lost for a reason that the search did not find",
    }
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
            name_moves(right)
        ));
    }
    let guessed_on = loss.guess.map(|guess| guess.turn);
    if let Some(turn) = loss.last_chance.map(|chance| chance.turn).or(guessed_on) {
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
    let good = name_moves(chance.good);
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
        let moves = name_moves(chance.undecided);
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

/// Names some moves, as in "up or left".
pub(super) fn name_moves(moves: Directions) -> String {
    let names: Vec<&str> = moves.iter().map(Direction::name).collect();
    names.join(" or ")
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
