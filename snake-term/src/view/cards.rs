//! How each of several snakes is doing: beside the board if there is room, or else in a line.

use ratatui::layout::Rect;

use super::canvas::Canvas;
use crate::scene::seat_mark;
use crate::status::{Card, Line};
use crate::theme::{Theme, Tone};

/// The columns that a card needs.
const WIDTH: u16 = 15;
const BAR: u64 = 8;

/// Tells whether there was room.
pub fn draw_beside(canvas: &mut Canvas, cards: &[Card], frame: Rect) -> bool {
    let cards: Vec<_> =
        cards.iter().enumerate().map(|(seat, card)| rows(seat, card, canvas.theme)).collect();
    let (screen, height) =
        (canvas.buffer.area, cards.iter().map(Vec::len).max().unwrap_or(0) as u16);
    let room = screen.right().saturating_sub(frame.right() + 1);
    let pitch = (frame.height.saturating_sub(2) / cards.len().max(1) as u16).min(height + 1);
    if room < WIDTH || pitch < height {
        return false;
    }
    for (card, index) in cards.iter().zip(0..) {
        for ((text, tone), y) in card.iter().zip(frame.y + 1 + index * pitch..) {
            canvas.write(frame.right() + 1 + u16::from(room > WIDTH + 3), y, text, *tone);
        }
    }
    true
}

fn rows(seat: usize, card: &Card, theme: &Theme) -> Vec<(String, Tone)> {
    let length = card.length.map_or("out".into(), |length| format!("length {length}"));
    let wins = card.wins.map(|wins| pips(wins, theme) + " ").unwrap_or_default();
    let health = card.health.map(|(health, full)| {
        let filled = (BAR * u64::from(health)).div_ceil(full.into()) as usize;
        let [some, none] = if theme.is_ascii() { ["#", "."] } else { ["■", "·"] };
        let bar = some.repeat(filled) + &none.repeat(BAR as usize - filled);
        (format!("{bar} hp {health}"), if health <= full / 4 { Tone::Alarm } else { Tone::Faint })
    });
    let name = (format!("{} {}", seat_mark(seat), card.name), tone(seat, card));
    [name, (wins + &length, Tone::Text)].into_iter().chain(health).collect()
}

/// From the fullest to the briefest. Names give way before lengths do.
pub fn as_lines(cards: &[Card], theme: &Theme) -> impl Iterator<Item = Line> {
    let worded = [16, 11].map(|letters| (letters, Some("length ")));
    let bare = [16, 11, 6, 3, 0].map(|letters| (letters, Some("")));
    worded.into_iter().chain(bare).chain([(0, None)]).map(move |(letters, label)| {
        let mut line = Line::default();
        for (seat, card) in cards.iter().enumerate() {
            let name: String = card.name.chars().take(letters).collect();
            let wins = card.wins.map(|wins| pips(wins, theme)).unwrap_or_default();
            let length = label.zip(card.length).map(|(label, length)| format!("{label}{length}"));
            let health = card.health.map(|(health, _)| format!("hp {health}"));
            let words = [
                (seat_mark(seat), tone(seat, card)),
                (name.trim_end(), tone(seat, card)),
                (&wins, Tone::Text),
                (card.length.map_or("out", |_| length.as_deref().unwrap_or_default()), Tone::Faint),
                (health.as_deref().unwrap_or_default(), Tone::Text),
            ];
            line.add(if card.length.is_some() { 9 } else { 8 }, &words);
        }
        line
    })
}

fn tone(seat: usize, card: &Card) -> Tone {
    card.length.map_or(Tone::Faint, |_| Tone::Seat(seat))
}

fn pips((won, needed): (u32, u32), theme: &Theme) -> String {
    match theme.is_ascii() {
        true => format!("{won}/{needed}"),
        false => (0..needed).map(|round| if round < won { '●' } else { '○' }).collect(),
    }
}
