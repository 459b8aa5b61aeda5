//! Puts a recorded game into words: who played it, how it ended and why it was lost. The text of
//! `replay`, its pictures and its page all use these.

use snake_core::arena::{Arena, ArenaReplay, Cause, Fate};
use snake_core::formats::frontend::printable;
use snake_core::formats::{Coordinates, Recording};
use snake_core::loss::LossKind;
use snake_core::{Direction, End, Game, Replay};

use super::svg::seat_letter;

/// Says who played which game of one snake.
pub fn lone_title(replay: &Replay) -> String {
    let player = replay.player.as_deref().unwrap_or("A game");
    let rules = replay.rules.name();
    let board = replay.rules.board();
    let size = format!("{}x{}", board.width(), board.height());
    let mut title = format!("{player:.80} on {rules:.40} {size}, seed {}", replay.seed);
    if replay.position().is_some() {
        title.push_str(", from a position");
    }
    printable(&title)
}

/// Says how a game of one snake ended. `game` is the game at the end of the replay.
pub fn lone_ending(replay: &Replay, game: &Game) -> String {
    if let Some(collision) = game.collision() {
        collision.to_string()
    } else if game.end() == Some(End::TimeUp) {
        "the time is up".into()
    } else if game.is_over() {
        "won".into()
    } else if let Some(reason) = &replay.stopped {
        format!("stopped by {reason:.40}")
    } else {
        "unfinished".into()
    }
}

/// Says which game of an arena this is. `replay` is the one that the recording holds.
pub fn arena_title(recording: &Recording, replay: &ArenaReplay) -> String {
    let board = replay.rules.board();
    let mut title = format!("{:.40} {}x{}", replay.rules.name(), board.width(), board.height());
    if let Recording::Battlesnake(log) = recording
        && let Some(seat) = log.you
    {
        return format!("{title}, a request for {}", seat_name(replay, seat));
    }
    if let Some(number) = replay.game {
        title += &format!(", game {number}");
    }
    // The replay of another engine's game lists what was placed, so its seed decides nothing.
    if replay.placed.is_none() {
        title += &format!(", board seed {}", replay.seed);
    }
    if replay.position.is_some() {
        title += ", from a position";
    }
    title
}

/// Says how an arena's game ended, unless it is unfinished. `arena` is the game at the end of the
/// replay.
pub fn arena_ending(replay: &ArenaReplay, arena: &Arena) -> Option<String> {
    if let Some(winner) = arena.winner() {
        Some(format!("{} won", seat_name(replay, winner)))
    } else if arena.is_over() {
        Some("no snake is left, so it is a draw".into())
    } else {
        replay.stopped.as_ref().map(|reason| format!("stopped by {reason:.40}"))
    }
}

/// Names a seat by its letter, and by its player if the replay has one.
pub fn seat_name(replay: &ArenaReplay, seat: usize) -> String {
    let letter = seat_letter(seat);
    match replay.players.get(seat) {
        Some(player) if !player.is_empty() => format!("{letter} ({player:.60})"),
        _ => letter.to_string(),
    }
}

/// Says how a snake went out, in words that follow its name.
pub fn describe_fate(replay: &ArenaReplay, fate: Fate) -> String {
    let other = fate.by.map(|seat| seat_name(replay, seat)).unwrap_or_default();
    let cell = Coordinates::of(&replay.rules).name(fate.at);
    match fate.cause {
        Cause::Hazard => format!("lost its health in a hazard at {cell}"),
        Cause::Starved => format!("starved at {cell}"),
        Cause::Edge => format!("hit the edge at {cell}"),
        Cause::Wall => format!("hit a wall at {cell}"),
        Cause::Body => format!("hit its own body at {cell}"),
        Cause::Snake => format!("hit the body of {other} at {cell}"),
        Cause::Head => format!("met the head of {other} at {cell}"),
        cause => format!("is out by {cause}"),
    }
}

/// Says why a snake lost, in words that follow its name.
pub fn describe_loss_kind(kind: LossKind) -> &'static str {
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

/// Lists moves of which any one will do, as in "up or left".
pub fn any_of(moves: impl IntoIterator<Item = Direction>) -> String {
    let names: Vec<&str> = moves.into_iter().map(Direction::name).collect();
    names.join(" or ")
}
