//! The board and all that is on it.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use snake_core::{Cell, Direction, Game, Point};

use super::frame::draw_frame;
use super::layout::{Cells, Layout};
use crate::theme::{Piece, Theme};

const BAND_LENGTH: u64 = 4;

#[derive(Clone, Copy)]
struct Sprite {
    piece: Piece,
    /// A food's worth, where it is shown.
    value: Option<u32>,
}

/// What is in each cell in view.
struct Canvas<'a> {
    layout: &'a Layout,
    theme: &'a Theme,
    sprites: Vec<Option<Sprite>>,
}

pub fn draw_board(
    screen: &mut Buffer,
    layout: &Layout,
    theme: &Theme,
    game: &Game,
    ghost: Option<&Game>,
) {
    let count = (layout.to.x - layout.from.x) * (layout.to.y - layout.from.y);
    let mut canvas = Canvas { layout, theme, sprites: vec![None; count as usize] };
    ghost.into_iter().flat_map(Game::body).for_each(|at| canvas.put(at, theme.ghost));
    canvas.put_walls_and_food(game);
    canvas.put_snake(game);
    match layout.cells {
        Cells::Half => canvas.draw_half_blocks(screen),
        _ => canvas.draw_glyphs(screen),
    }
    draw_edges(screen, layout, theme, game);
}

impl Canvas<'_> {
    fn cells(&self) -> impl Iterator<Item = Point> + use<> {
        let Layout { from, to, .. } = *self.layout;
        (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| Point::new(x, y)))
    }

    fn index(&self, at: Point) -> Option<usize> {
        let Layout { from, to, .. } = self.layout;
        self.layout.shows(at).then(|| ((at.y - from.y) * (to.x - from.x) + at.x - from.x) as usize)
    }

    fn put_sprite(&mut self, at: Point, sprite: Sprite) {
        if let Some(index) = self.index(at) {
            self.sprites[index] = Some(sprite);
        }
    }

    fn put(&mut self, at: Point, piece: Piece) {
        self.put_sprite(at, Sprite { piece, value: None });
    }

    fn put_walls_and_food(&mut self, game: &Game) {
        for at in self.cells().filter(|&at| game.cell(at) == Cell::Wall) {
            self.put(at, self.theme.wall);
        }
        let values = &game.rules().config().food.value;
        let shows_values = self.theme.shows_food_values && values.start() != values.end();
        for food in game.foods() {
            let value = shows_values.then_some(food.value);
            self.put_sprite(food.at, Sprite { piece: self.theme.food, value });
        }
        if let Some(bonus) = game.bonus() {
            self.put(bonus.at, self.theme.bonus);
        }
    }

    fn put_snake(&mut self, game: &Game) {
        let theme = self.theme;
        // A cell keeps the band of the step that laid it, so a move repaints only the two ends.
        let moves = game.steps() - u64::from(game.collision().is_some());
        for (behind, at) in (0..).zip(game.body()) {
            let laid =
                (moves.wrapping_sub(behind) / BAND_LENGTH).checked_rem(theme.bands.len() as u64);
            let band =
                laid.map(|index| Style::new().fg(Color::Indexed(theme.bands[index as usize])));
            self.put(at, Piece { style: band.unwrap_or(theme.body.style), ..theme.body });
        }
        if let Some(tail) = theme.tail {
            self.put(game.tail(), tail);
        }
        if let Some(collision) = game.collision() {
            self.put(collision.at, theme.crash);
        }
        let head = match game.heading() {
            Some(heading) => theme.head[heading as usize],
            None => Piece { wide: "()", narrow: "@", ..theme.head[0] },
        };
        self.put(game.head(), head);
    }

    fn ground(&self, at: Point) -> Style {
        self.theme.ground[(at.x + at.y) as usize % 2]
    }

    fn draw_glyphs(&self, screen: &mut Buffer) {
        let width = usize::from(self.layout.cells.columns());
        for (at, sprite) in self.cells().zip(&self.sprites) {
            let text = match sprite {
                None => " ".repeat(width),
                Some(Sprite { value: Some(value), .. }) => value_label(*value, width),
                Some(Sprite { piece, .. }) if width == 2 => piece.wide.into(),
                Some(Sprite { piece, .. }) => piece.narrow.into(),
            };
            let style = self.ground(at).patch(sprite.map_or(Style::new(), |s| s.piece.style));
            let (x, y) = self.layout.place(at);
            screen.set_string(x, y, text, style);
        }
    }

    fn draw_half_blocks(&self, screen: &mut Buffer) {
        for upper in self.cells().filter(|at| (at.y - self.layout.from.y) % 2 == 0) {
            let lower = upper.toward(Direction::Down);
            let sprite = |at| self.index(at).and_then(|index| self.sprites[index]);
            let colour = |at| match sprite(at) {
                Some(sprite) => sprite.piece.style.fg,
                None if self.layout.shows(at) => self.ground(at).bg,
                // An odd height leaves half a row, which belongs to the frame.
                None => self.theme.frame.style.fg,
            };
            let digit = |at, digits: &str| {
                sprite(at)?.value.and_then(|value| digits.chars().nth(value.min(10) as usize))
            };
            let (symbol, ink, paper) =
                match (digit(upper, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺"), digit(lower, "₀₁₂₃₄₅₆₇₈₉₊"))
                {
                    (Some(digit), _) if sprite(lower).is_none() => {
                        (digit, colour(upper), self.ground(upper).bg)
                    }
                    (_, Some(digit)) if sprite(upper).is_none() => {
                        (digit, colour(lower), self.ground(lower).bg)
                    }
                    _ => match (colour(upper), colour(lower)) {
                        (None, None) => (' ', None, None),
                        (None, lower) => ('▄', lower, None),
                        (upper, lower) if upper == lower => ('█', upper, None),
                        (upper, lower) => ('▀', upper, lower),
                    },
                };
            let style = Style { fg: ink, bg: paper, ..Style::new() };
            screen[self.layout.place(upper)].set_char(symbol).set_style(style);
        }
    }
}

/// A value in one or two columns. One that is too long shows its order of size, or a plus.
fn value_label(value: u32, width: usize) -> String {
    let digits = value.to_string();
    match (width, digits.len()) {
        (_, length) if length <= width => format!("{digits:<width$}"),
        (2, 3) => format!("{}h", &digits[..1]),
        (2, 4) => format!("{}k", &digits[..1]),
        (2, _) => "++".into(),
        _ => "+".into(),
    }
}

/// The frame, open where the snake passes or the board goes on, with pointers and the crash.
fn draw_edges(screen: &mut Buffer, layout: &Layout, theme: &Theme, game: &Game) {
    let board = game.board();
    let last = Point::new(layout.to.x - 1, layout.to.y - 1);
    let is_open = |way, corner: Point| board.neighbour(corner, way).is_some();
    let corners = [layout.from, last, last, layout.from];
    let open = Direction::ALL.map(|way| is_open(way, corners[way as usize]));
    draw_frame(screen, layout.framed(), &theme.frame, open);

    let foods = game.foods().iter().map(|food| (food.at, theme.food));
    let bonus = game.bonus().map(|bonus| (bonus.at, theme.bonus));
    for (at, piece) in foods.chain(bonus).filter(|&(at, _)| !layout.shows(at)) {
        let way = match at {
            _ if at.x < layout.from.x => Direction::Left,
            _ if at.x > last.x => Direction::Right,
            _ if at.y < layout.from.y => Direction::Up,
            _ => Direction::Down,
        };
        screen[layout.place(at)].set_symbol(theme.pointers[way as usize]).set_style(piece.style);
    }
    if let Some(collision) = game.collision().filter(|collision| !board.contains(collision.at)) {
        let (x, y) = layout.place(collision.at);
        let is_wide =
            layout.cells == Cells::Wide && (layout.from.x..layout.to.x).contains(&collision.at.x);
        let mark = if is_wide { theme.crash.wide } else { theme.crash.narrow };
        screen.set_string(x, y, mark, theme.crash.style);
    }
}
