//! Draws the cards of a match. A card shows one snake's name, wins, length and health.
//!
//! The cards stand beside the board if there is room. Otherwise they become a status line.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::layout::FRAME;
use crate::scene::seat_mark;
use crate::status::priority::arena;
use crate::status::{Card, Line, Text};
use crate::theme::{Theme, Tone};

const CARD_WIDTH: u16 = 15;
/// With more than this many columns to spare, the cards stand one column further from the frame.
const SPARE_COLUMNS: u16 = 3;
const HEALTH_BAR_WIDTH: u64 = 8;

/// One way to write a card in a status line.
struct Form {
    name_letters: usize,
    /// This goes before the length. If it is `None`, the length is left out.
    length_label: Option<&'static str>,
}

/// The forms go from the fullest to the briefest. Names are shortened before lengths are dropped.
const FORMS: [Form; 8] = [
    Form { name_letters: 16, length_label: Some("length ") },
    Form { name_letters: 11, length_label: Some("length ") },
    Form { name_letters: 16, length_label: Some("") },
    Form { name_letters: 11, length_label: Some("") },
    Form { name_letters: 6, length_label: Some("") },
    Form { name_letters: 3, length_label: Some("") },
    Form { name_letters: 0, length_label: Some("") },
    Form { name_letters: 0, length_label: None },
];

/// Draws the cards to the right of the frame if they fit there, and tells whether they did.
pub fn draw_beside(canvas: &mut Canvas, cards: &[Card], frame: Rect) -> bool {
    let mut rows_of_cards = Vec::new();
    for (seat, card) in cards.iter().enumerate() {
        rows_of_cards.push(card_rows(seat, card, canvas.theme));
    }
    let card_height = rows_of_cards.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let board_height = frame.height.saturating_sub(FRAME);
    let rows_available = board_height / cards.len().max(1) as u16;
    let columns_available = canvas.buffer.area.right().saturating_sub(frame.right() + 1);
    if columns_available < CARD_WIDTH || rows_available < card_height {
        return false;
    }

    let gap = if columns_available > CARD_WIDTH + SPARE_COLUMNS { 2 } else { 1 };
    // A blank row separates the cards if there is room for it.
    let rows_per_card = rows_available.min(card_height + 1);
    let mut top = frame.y + 1;
    for rows in rows_of_cards {
        for (y, (text, tone)) in (top..).zip(rows) {
            canvas.write(frame.right() + gap, y, &text, tone);
        }
        top += rows_per_card;
    }
    true
}

/// Returns the fullest line of the cards that `fits` accepts, or else the briefest one.
pub fn as_line(cards: &[Card], theme: &Theme, fits: impl Fn(&Line) -> bool) -> Line {
    let mut line = Line::default();
    for form in &FORMS {
        line = Line::default();
        for (seat, card) in cards.iter().enumerate() {
            add_card(&mut line, seat, card, form, theme);
        }
        if fits(&line) {
            break;
        }
    }
    line
}

fn card_rows(seat: usize, card: &Card, theme: &Theme) -> Vec<Text> {
    let title = format!("{} {}", seat_mark(seat), card.name);
    let mut standing = match card.length {
        Some(length) => format!("length {length}"),
        None => "out".into(),
    };
    if let Some(wins) = wins_text(card, theme) {
        standing = format!("{wins} {standing}");
    }
    let mut rows = vec![(title, name_tone(seat, card)), (standing, Tone::Text)];
    if let Some((health, full)) = card.health {
        let bar = health_bar(health, full, theme);
        let is_low = health <= full / 4;
        let tone = if is_low { Tone::Alarm } else { Tone::Faint };
        rows.push((format!("{bar} hp {health}"), tone));
    }
    rows
}

fn add_card(line: &mut Line, seat: usize, card: &Card, form: &Form, theme: &Theme) {
    let name: String = card.name.chars().take(form.name_letters).collect();
    let wins = wins_text(card, theme).unwrap_or_default();
    let length = match (card.length, form.length_label) {
        (None, _) => "out".into(),
        (Some(length), Some(label)) => format!("{label}{length}"),
        (Some(_), None) => String::new(),
    };
    let health = match card.health {
        Some((health, _)) => format!("hp {health}"),
        None => String::new(),
    };
    let words = [
        (seat_mark(seat), name_tone(seat, card)),
        (name.trim_end(), name_tone(seat, card)),
        (&wins, Tone::Text),
        (&length, Tone::Faint),
        (&health, Tone::Text),
    ];
    let priority = if card.length.is_some() { arena::LIVING_CARD } else { arena::OUT_CARD };
    line.add(priority, &words);
}

/// A name has its snake's colour, and fades when the snake is out.
fn name_tone(seat: usize, card: &Card) -> Tone {
    if card.length.is_some() { Tone::Seat(seat) } else { Tone::Faint }
}

/// Shows the rounds that are won out of those that are needed, as `●○○` or `1/3`.
fn wins_text(card: &Card, theme: &Theme) -> Option<String> {
    let (won, needed) = card.wins?;
    if theme.is_ascii() {
        return Some(format!("{won}/{needed}"));
    }
    Some((0..needed).map(|round| if round < won { '●' } else { '○' }).collect())
}

fn health_bar(health: u32, full: u32, theme: &Theme) -> String {
    let filled_width = (HEALTH_BAR_WIDTH * u64::from(health)).div_ceil(full.into());
    let empty_width = HEALTH_BAR_WIDTH - filled_width;
    let filled = if theme.is_ascii() { "#" } else { "■" };
    let empty = if theme.is_ascii() { "." } else { "·" };
    filled.repeat(filled_width as usize) + &empty.repeat(empty_width as usize)
}
