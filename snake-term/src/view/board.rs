//! The board and all that is on it.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use snake_core::{Direction, Point};

use super::canvas::Canvas;
use crate::layout::{Cells, Layout};
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{Piece, Theme};

const BAND_LENGTH: u64 = 4;

#[derive(Clone, Copy)]
struct Sprite {
    piece: Piece,
    /// A food's worth, where it is shown.
    value: Option<u32>,
}

/// What is in each cell in view.
struct Sprites<'a> {
    layout: &'a Layout,
    theme: &'a Theme,
    contents: Vec<Option<Sprite>>,
}

pub fn draw_board(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let theme = canvas.theme;
    let count = (layout.to.x - layout.from.x) * (layout.to.y - layout.from.y);
    let mut sprites = Sprites { layout, theme, contents: vec![None; count as usize] };
    sprites
        .cells()
        .filter(|&at| scene.board.is_wall(at))
        .for_each(|at| sprites.put(at, theme.wall));
    scene.snakes.iter().for_each(|snake| sprites.put_snake(snake));
    scene.items.iter().for_each(|&(at, item)| sprites.put_sprite(at, item_sprite(item, theme)));
    match layout.cells {
        Cells::Half => sprites.draw_half_blocks(&mut canvas.buffer),
        _ => sprites.draw_glyphs(&mut canvas.buffer),
    }
    draw_edges(canvas, scene, layout);
}

impl Sprites<'_> {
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
            self.contents[index] = Some(sprite);
        }
    }

    fn put(&mut self, at: Point, piece: Piece) {
        self.put_sprite(at, Sprite { piece, value: None });
    }

    fn put_snake(&mut self, snake: &Snake) {
        for (behind, &at) in snake.body.iter().enumerate().rev() {
            self.put(at, snake_piece(snake, behind, self.theme));
        }
        if let Some(at) = snake.crash.filter(|at| snake.body.first() != Some(at)) {
            self.put(at, self.theme.crash);
        }
    }

    fn ground(&self, at: Point) -> Style {
        self.theme.ground[(at.x + at.y) as usize % 2]
    }

    fn draw_glyphs(&self, screen: &mut Buffer) {
        let width = usize::from(self.layout.cells.columns());
        for (at, sprite) in self.cells().zip(&self.contents) {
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
            let sprite = |at| self.index(at).and_then(|index| self.contents[index]);
            let colour = |at| match sprite(at) {
                Some(sprite) => sprite.piece.style.fg,
                None if self.layout.shows(at) => self.ground(at).bg,
                // An odd height leaves half a row, which belongs to the frame.
                None => self.theme.frame.style.fg,
            };
            let digit = |at, digits: &str| {
                sprite(at)?.value.and_then(|value| digits.chars().nth(value.min(10) as usize))
            };
            let digits = (digit(upper, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺"), digit(lower, "₀₁₂₃₄₅₆₇₈₉₊"));
            let on_ground = |digit, at| (digit, colour(at), self.ground(at).bg);
            let (symbol, ink, paper) = match digits {
                (Some(digit), _) if sprite(lower).is_none() => on_ground(digit, upper),
                (_, Some(digit)) if sprite(upper).is_none() => on_ground(digit, lower),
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

fn item_sprite(item: Item, theme: &Theme) -> Sprite {
    match item {
        Item::Food(value) if theme.shows_food_values => Sprite { piece: theme.food, value },
        Item::Food(_) => Sprite { piece: theme.food, value: None },
        Item::Bonus => Sprite { piece: theme.bonus, value: None },
    }
}

/// The look of the cell that is so many `behind` the head.
fn snake_piece(snake: &Snake, behind: usize, theme: &Theme) -> Piece {
    match (snake.role, behind, theme.tail) {
        (Role::Ghost, ..) => theme.ghost,
        (Role::Player, 0, _) => match snake.heading {
            Some(heading) => theme.head[heading as usize],
            None => Piece { wide: "()", narrow: "@", ..theme.head[0] },
        },
        (Role::Player, _, Some(tail)) if behind + 1 == snake.body.len() => tail,
        (Role::Player, ..) if theme.bands.is_empty() => theme.body,
        (Role::Player, ..) => {
            // A cell keeps the band of the step that laid it, so a move repaints only the two ends.
            let laid = snake.moves.wrapping_sub(behind as u64) / BAND_LENGTH;
            let band = theme.bands[(laid % theme.bands.len() as u64) as usize];
            Piece { style: Style::new().fg(Color::Indexed(band)), ..theme.body }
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
fn draw_edges(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let last = Point::new(layout.to.x - 1, layout.to.y - 1);
    let is_open = |way, corner: Point| scene.board.neighbour(corner, way).is_some();
    let corners = [layout.from, last, last, layout.from];
    canvas.frame(layout.framed(), Direction::ALL.map(|way| is_open(way, corners[way as usize])));

    let (screen, theme) = (&mut canvas.buffer, canvas.theme);
    for &(at, item) in scene.items.iter().filter(|&&(at, _)| !layout.shows(at)) {
        let way = match at {
            _ if at.x < layout.from.x => Direction::Left,
            _ if at.x > last.x => Direction::Right,
            _ if at.y < layout.from.y => Direction::Up,
            _ => Direction::Down,
        };
        let style = item_sprite(item, theme).piece.style;
        screen[layout.place(at)].set_symbol(theme.pointers[way as usize]).set_style(style);
    }
    for at in scene.crashes().filter(|&at| !scene.board.contains(at)) {
        let (x, y) = layout.place(at);
        let is_wide = layout.cells == Cells::Wide && (layout.from.x..layout.to.x).contains(&at.x);
        let mark = if is_wide { theme.crash.wide } else { theme.crash.narrow };
        screen.set_string(x, y, mark, theme.crash.style);
    }
}
