//! Builds the help page. It lists the keys as the player has bound them, and explains the symbols
//! as the player's theme draws them.

use ratatui::style::Style;
use snake_core::Direction;

use crate::app::context::Context;
use crate::app::menu::row::{Action, Row};
use crate::profile::{Control, Keys, MOST_STARS};
use crate::theme::{BLACK, Piece, Theme};

const NOTE: &str = "Eat, grow, and do not crash. Left and Right jump between the parts of this \
                    page. For more ways to play, see snake-term --help.";

pub fn rows(context: &Context) -> Vec<Row> {
    let theme = context.theme(None);
    let parts = [
        ("Keys", key_rows(context.keys())),
        ("On the board", board_rows(&theme)),
        ("Around the board", status_rows(&theme)),
    ];
    let mut rows = Vec::new();
    for (title, mut part) in parts {
        rows.push(part.remove(0).below_heading(title));
        rows.extend(part);
    }
    rows
}

fn key_rows(keys: &Keys) -> Vec<Row> {
    let keys_of = |control| list_keys(keys, control);
    let mut rows = Vec::new();
    for control in Control::all() {
        if let Control::Steer(direction) = control {
            rows.push(help_row(keys_of(control), &format!("steer {direction}")));
        }
    }
    rows.extend([
        help_row(format!("Space, {}", keys_of(Control::Pause)), "pause, and go on"),
        help_row("Esc", "go back; a moving snake pauses first"),
        help_row(keys_of(Control::Hurry), "hurry to the next turn"),
        help_row(keys_of(Control::Autopilot), "autopilot on and off"),
        help_row(keys_of(Control::Quit), "save the game and quit"),
        help_row(keys_of(Control::Restart), "start again"),
        help_row(keys_of(Control::Rewind), "rewind after a crash"),
        help_row(keys_of(Control::Replay), "view the replay"),
        help_row(keys_of(Control::Race), "race a high score or a recent game"),
        help_row("?", "after a game, the command to play it again"),
        help_row("Left, Right", "step through a replay"),
        help_row("Home, End", "its start and its end"),
        help_row("+, -", "a faster or slower level, replay or bot"),
    ]);
    rows
}

fn board_rows(theme: &Theme) -> Vec<Row> {
    let food = theme.food;
    let mut rows = Vec::new();
    if theme.has_tiles() {
        let face = Style::new().fg(BLACK).bg(theme.face);
        let eyes = |wide| Piece { wide, narrow: wide, style: face };
        rows.push(piece_row(eyes("◑◑"), "your head, which looks the way that it goes"));
        rows.push(piece_row(eyes("••"), "a head that has no direction yet"));
    }
    rows.extend([
        piece_row(theme.head(Direction::Right), "a head, pointing its way; @ has none yet"),
        piece_row(theme.body, "your body: do not run into it"),
        piece_row(food, "food: eat it to score and grow"),
        Row { label_style: Some(food.style), ..help_row("7", "food that is worth this much") },
        piece_row(theme.bonus, "a bonus: extra points, but it soon goes"),
        piece_row(theme.poison, "poison: it costs score and length"),
        piece_row(theme.wall, "a wall: do not run into it"),
        piece_row(theme.portal(0), "a portal: you come out at the same letter"),
        piece_row(theme.ghost, "a ghost: the game you race; it is harmless"),
        piece_row(theme.hazard, "a hazard: it costs health, times its number"),
        piece_row(theme.crash, "the place of a crash"),
        help_row("1, 2 on a snake", "the number of its player, in Versus"),
        help_row(format!("{} by food", theme.pointer(Direction::Right)), "the way that it moves"),
    ]);
    rows
}

fn status_rows(theme: &Theme) -> Vec<Row> {
    let frame = theme.frame;
    let open_edges = format!("{} {}", frame.open_side, frame.open_top_or_bottom);
    let pointer = theme.pointer(Direction::Up);
    let rounds = if theme.is_ascii() { "1/3" } else { "●○○" };
    vec![
        help_row(format!("{} {}", frame.side, frame.top), "a solid edge: do not run into it"),
        help_row(open_edges, "an open edge: the board wraps, or goes on"),
        help_row(format!("{pointer} on the frame"), "food that is out of view"),
        help_row("Best", "the record with these rules, size and speed"),
        help_row("Goal 3/8", "you have 3, and 8 wins the level"),
        help_row(theme.stars(2, MOST_STARS), "a level's stars: fewer steps earn more"),
        help_row("par", "the most steps that still earn three stars"),
        help_row("Time", "the time left, at the present speed"),
        help_row("Bonus 12", "the bonus stays for 12 more steps"),
        help_row("x2", "twice the game's own speed"),
        help_row("Unranked", "no record, after the autopilot or a rewind"),
        help_row(rounds, "rounds won, of the three that win a match"),
        help_row("hp", "health: it falls each turn, and food fills it"),
    ]
}

fn help_row(symbol: impl AsRef<str>, meaning: &str) -> Row {
    Row::new(format!("  {}", symbol.as_ref()), Action::Back).with_value(meaning).with_note(NOTE)
}

fn piece_row(piece: Piece, meaning: &str) -> Row {
    Row { label_style: Some(piece.style), ..help_row(piece.wide, meaning) }
}

/// Lists the characters that are bound to a control, and the key that always works for it.
fn list_keys(keys: &Keys, control: Control) -> String {
    let mut names: Vec<String> = keys.of(control).collect();
    if let Some(fixed_key) = control.fixed_key() {
        names.push(fixed_key.into());
    }
    if names.is_empty() { "(no key)".into() } else { names.join(", ") }
}
