//! The board in half blocks. A gap between cells that are not linked shows the way of the body.

use ratatui::style::{Color, Style};
use snake_core::{Direction, Point};

use super::path::{knots, skin};
use super::raster::Raster;
use super::shapes::{self, Part};
use super::{glyphs, ground, item_piece, look_of, value_label};
use crate::layout::{HALF, Layout, WIDE};
use crate::scene::{Item, Role, Scene, Snake};
use crate::theme::{Piece, Theme};
use crate::view::canvas::Canvas;

const WHITE: Color = Color::Indexed(231);
pub(super) const DARK: Color = Color::Indexed(16);
/// Off white, so that an eye on the outline of a head shows on a white background.
const EYE: Color = Color::Indexed(252);
const HAZARD: Color = Color::Indexed(95);
const LEAF: Color = Color::Indexed(34);

struct Painting<'a> {
    raster: Raster,
    scene: &'a Scene<'a>,
    layout: &'a Layout,
    theme: &'a Theme,
    /// That of a body: the side of a cell, less the gap.
    thickness: i32,
}

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene, layout: &Layout) {
    let (theme, thickness) = (canvas.theme, (i32::from(layout.cell.width) - 1).clamp(1, 6));
    let mut painting =
        Painting { raster: Raster::new(layout.area), scene, layout, theme, thickness };
    layout.cells().for_each(|at| painting.paint_ground(at));
    for &at in scene.hazards.iter().filter(|&&at| layout.cell == HALF && layout.shows(at)) {
        if let Some(pixel) = painting.raster.pixel(layout.corner(at)) {
            pixel.ground = Some(HAZARD);
        }
    }
    scene.snakes.iter().for_each(|snake| painting.paint_snake(snake));
    // In a wide cell, a character shows more than its four pixels could.
    if layout.cell != WIDE {
        painting.paint_items();
    }
    painting.raster.show(&mut canvas.buffer);
    match layout.cell {
        WIDE => glyphs::draw_things(canvas, scene, layout),
        HALF => painting.mark_half_cells(canvas),
        _ => painting.mark_large_cells(canvas),
    }
}

impl Painting<'_> {
    fn stamp(
        &mut self,
        corner: Point,
        shape: impl Iterator<Item = (i32, i32, Part)>,
        main: Option<Color>,
    ) {
        for (x, y, part) in shape {
            let ink = match part {
                Part::Main => main,
                Part::White => Some(EYE),
                Part::Dark => Some(DARK),
                Part::Leaf => Some(LEAF),
            };
            self.raster.put(Point::new(corner.x + x, corner.y + y), ink);
        }
    }

    fn paint_ground(&mut self, at: Point) {
        let (corner, side, board) =
            (self.layout.corner(at), i32::from(self.layout.cell.width), self.scene.board);
        let paper = ground(self.theme, at).bg;
        if paper.is_none() && !board.is_wall(at) {
            return;
        }
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            // A wall keeps the same gap as a body, except toward more wall.
            let [dx, dy] = [x, y].map(|place| i32::from(place >= self.thickness));
            let mut cells = [(0, 0), (dx, 0), (0, dy), (dx, dy)].into_iter();
            let is_wall = cells.all(|(dx, dy)| board.is_wall(Point::new(at.x + dx, at.y + dy)));
            if let Some(pixel) = self.raster.pixel(Point::new(corner.x + x, corner.y + y)) {
                (pixel.ground, pixel.ink) = (paper, self.theme.wall.style.fg.filter(|_| is_wall));
            }
        }
    }

    fn paint_snake(&mut self, snake: &Snake) {
        let (layout, theme, thickness) = (self.layout, &look_of(snake, self.theme), self.thickness);
        let (knots, skin) = (
            knots(snake, self.scene.board, layout, (1, 1)),
            skin(snake, self.scene, layout, theme),
        );
        let taper = (3 * i32::from(layout.cell.width)).min(knots.len() as i32 / 2).max(1);
        for (knot, from_tip) in knots.iter().zip(0_i32..) {
            let (side, ink) = match snake.role {
                Role::Ghost if layout.cell != HALF && from_tip % 2 == 1 => continue,
                Role::Ghost => (2 - thickness % 2, theme.ghost.style.fg),
                Role::Player | Role::Seat(_) => {
                    ((1 + from_tip * thickness / taper).min(thickness), skin(knot.behind))
                }
            };
            self.stamp(
                knot.at,
                shapes::brush(thickness, side).map(|(x, y)| (x, y, Part::Main)),
                ink,
            );
        }
        let (Some(&tip), Some(head), Role::Player | Role::Seat(_)) =
            (knots.first(), knots.last(), snake.role)
        else {
            return;
        };
        if let (WIDE, Some(pixel), Some(way)) = (layout.cell, self.raster.pixel(tip.at), tip.left) {
            pixel.tip = Some(way.offset().1 == 0);
        }
        let ink = if thickness > 1 { Some(theme.face) } else { theme.head[0].style.fg };
        match layout.cell {
            HALF => self.raster.put(head.at, ink),
            _ => self.stamp(
                head.at,
                shapes::head(thickness, snake.heading.unwrap_or(Direction::Right)),
                ink,
            ),
        }
    }

    fn paint_items(&mut self) {
        let Self { scene, layout, theme, thickness, .. } = *self;
        let is_half = layout.cell == HALF;
        for &(at, item) in &scene.items {
            let (corner, ink) = (layout.corner(at), item_piece(item, theme).style.fg);
            match item {
                _ if is_half => self.raster.put(corner, ink),
                Item::Food(_) => self.stamp(corner, shapes::apple(thickness), ink),
                Item::Bonus => self.stamp(corner, shapes::gem(thickness), ink),
                Item::Poison => self.stamp(corner, shapes::cross(thickness), ink),
                Item::Portal(_) => self.stamp(corner, shapes::gate(thickness), ink),
            }
        }
        // A crash keeps to the body's square, clear of the head that ran into it.
        for at in scene.crashes().filter(|&at| layout.shows(at)) {
            let square = shapes::brush(thickness, thickness).map(|(x, y)| (x, y, Part::Main));
            self.stamp(layout.corner(at), square, theme.crash.style.fg);
        }
    }

    /// Labels on foods, portals and crashes, and dots in empty cells to steer by.
    fn mark_large_cells(&self, canvas: &mut Canvas) {
        // Of cells with an odd side, only every second one lies evenly on the rows of the screen.
        let pitch = 1 + i32::from(self.layout.cell.height % 2);
        let dotted = self.layout.cells().filter(|at| at.x % pitch == 0 && at.y % pitch == 0);
        for at in dotted.filter(|_| self.theme.ground[0].bg.is_none()) {
            let cell = &mut canvas.buffer[self.layout.place(at)];
            if cell.symbol() == " " {
                cell.set_char('·').set_style(self.theme.dots);
            }
        }
        let Self { scene, layout, theme, .. } = *self;
        let on = |piece: Piece, ink| Style { bg: piece.style.fg, ..Style::new().fg(ink).bold() };
        let values = scene.items.iter().filter_map(|&(at, item)| match item {
            Item::Food(value) => Some((at, value_label(value?, 2), on(theme.food, WHITE))),
            Item::Portal(pair) => {
                let portal = theme.portal(pair);
                let style = match shapes::has_dark_middle(self.thickness) {
                    true => Style::new().fg(WHITE).bg(DARK).bold(),
                    false => on(portal, DARK),
                };
                Some((at, portal.narrow.into(), style))
            }
            Item::Bonus | Item::Poison => None,
        });
        let crashes =
            scene.crashes().map(|at| (at, theme.crash.wide.into(), on(theme.crash, WHITE)));
        for (at, label, style) in values.chain(crashes).filter(|&(at, ..)| layout.shows(at)) {
            let (corner, inset) = (layout.corner(at), layout.inset());
            let middle = Point::new(corner.x + inset.x, corner.y + inset.y + 1);
            let Some((x, y)) = layout.character(middle) else { continue };
            canvas.write_within(x, y, &label, 2, style);
        }
    }

    /// A pixel has no shape, so all but a plain food or a portal take a character in their half.
    fn mark_half_cells(&mut self, canvas: &mut Canvas) {
        let Self { scene, layout, theme, .. } = *self;
        let digit = |digits: &str, value: u32| digits.chars().nth(value.min(10) as usize);
        let items = scene.items.iter().filter_map(|&(at, item)| {
            let halves = match item {
                Item::Food(value) => [digit("⁰¹²³⁴⁵⁶⁷⁸⁹⁺", value?)?, digit("₀₁₂₃₄₅₆₇₈₉₊", value?)?],
                Item::Bonus => ['*', ','],
                Item::Poison => ['ˣ', 'ₓ'],
                Item::Portal(_) => return None,
            };
            Some((at, halves, item_piece(item, theme).style.fg, None))
        });
        let heads = scene.snakes.iter().filter(|snake| snake.role != Role::Ghost).map(|snake| {
            let arrow = snake.heading.map_or('@', |way| ['▲', '►', '▼', '◄'][way as usize]);
            (snake.body[0], [arrow; 2], look_of(snake, theme).head[0].style.fg, snake.body.get(1))
        });
        for (at, halves, ink, neck) in items.chain(heads).filter(|&(at, ..)| layout.shows(at)) {
            let corner = layout.corner(at);
            let (half, other) = (corner.y as usize % 2, Point::new(corner.x, corner.y ^ 1));
            let is_neck = neck.is_some_and(|&neck| layout.corner(neck) == other);
            let other = self.raster.pixel(other).and_then(|pixel| pixel.ink).filter(|_| !is_neck);
            let paper = other.or(ground(theme, at).bg).or(theme.text.bg).unwrap_or_default();
            let style = Style { fg: ink, ..Style::new().bg(paper).bold() };
            canvas.buffer[layout.place(at)].set_char(halves[half]).set_style(style);
        }
    }
}
