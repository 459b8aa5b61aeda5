//! From the state of the app to a picture.

mod board;
mod frame;
mod layout;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use layout::{Cells, Layout};

use crate::app::App;

pub fn draw(app: &App) -> Buffer {
    let mut screen = Buffer::empty(Rect::new(0, 0, app.size.width, app.size.height));
    screen.set_style(screen.area, app.theme.text);
    let game = &app.game;
    match app.layout() {
        Ok(layout) => {
            board::draw_board(&mut screen, &layout, &app.theme, game, None);
            let frame = layout.framed();
            let digits = if app.theme.pads_counters { 5 } else { 0 };
            let score = format!("Score {:0digits$}  Length {}", game.score(), game.length());
            let hint = match game.collision() {
                Some(collision) => format!("The snake {collision}. Space: again  q: quit"),
                None if game.is_over() => "You won! Space: again  q: quit".into(),
                None => "Arrows: steer  p: pause  q: quit".into(),
            };
            screen.set_string(frame.x, frame.y - 1, score, app.theme.accent);
            let style = if game.is_over() { app.theme.alarm } else { app.theme.faint };
            screen.set_string(frame.x, frame.bottom(), hint, style);
        }
        Err(size) => screen.set_string(0, 0, format!("Needs {size}"), app.theme.alarm),
    }
    screen
}
