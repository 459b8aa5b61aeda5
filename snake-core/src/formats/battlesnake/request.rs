//! From the body of a request to a position.

use alloc::{format, string::String};

use super::json::{Body, Snake, explain};
use crate::arena::{Arena, ArenaPosition, ArenaRules, Cause, Fate, SnakePosition};
use crate::formats::FormatError;
use crate::formats::text::decode_file;

/// The largest request that is read.
pub const MAX_REQUEST_BYTES: usize = 64 << 20;

/// What a request to `/start`, `/move` or `/end` says, from [`read_request`].
///
/// The seats are those of `board.snakes`, in their order, so they change as snakes go out. If `you`
/// is out, it has one more seat, and a guess for its cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    arena: Arena,
    you: usize,
}

impl Request {
    /// The preset that the ruleset and the map name, with the request's size and settings.
    pub fn rules(&self) -> &ArenaRules {
        self.arena.rules()
    }

    /// The snakes, foods, hazards and turn.
    pub fn position(&self) -> ArenaPosition {
        self.arena.position()
    }

    /// The seat of the snake that is asked.
    pub fn you(&self) -> usize {
        self.you
    }

    /// A game that goes on from here. The seed decides what appears.
    pub fn arena(&self, seed: u64) -> Arena {
        self.arena.view().fork(seed)
    }
}

/// Reads the body of a request. A setting that is missing has its usual value. On a map other than
/// `royale`, the hazards stay where they are.
///
/// # Errors
///
/// It is no request, its ruleset is not one that we play, or its position cannot occur.
pub fn read_request(bytes: &[u8]) -> Result<Request, FormatError> {
    let text = decode_file("", bytes, MAX_REQUEST_BYTES, "a Battlesnake request")?;
    let body = serde_json::from_str(&text)
        .map_err(|error| FormatError::of_json("", "Battlesnake request", &error))?;
    judge(&body).map_err(|problem| FormatError::new("", problem))
}

fn judge(Body { game, turn, board, you }: &Body) -> Result<Request, String> {
    let ids = board.ids()?;
    let seat = ids.iter().position(|&id| id == you.id).unwrap_or(ids.len());
    let rules = board.rules(game.config()?, ids.len().max(seat + 1))?;
    let mut position = board.position(&rules, *turn)?;
    if seat == ids.len() {
        position.snakes.push(gone(you, &rules, *turn)?);
    }
    let arena = Arena::from_position(&rules, &position, 0)
        .map_err(|error| format!("board: {}", explain(&error, rules.board())))?;
    Ok(Request { arena, you: seat })
}

fn gone(you: &Snake, rules: &ArenaRules, turn: u64) -> Result<SnakePosition, String> {
    let (head, rest) = you.body.split_first().ok_or("you: the body needs at least one cell")?;
    let at = head.point(rules.board());
    let cause = match you.health {
        ..=0 => Cause::Starved,
        _ if !rules.board().contains(at) => Cause::Edge,
        _ if rest.contains(head) => Cause::Body,
        _ => Cause::Snake,
    };
    let (fate, health) = (Fate { cause, by: None, at, turn }, you.health.try_into().unwrap_or(0));
    Ok(SnakePosition { fate: Some(fate), health: Some(health), ..SnakePosition::default() })
}
