//! Writes the values of each plane. `plane.rs` says what they mean.

use super::body_order::BodyOrder;
use super::marks;
use super::padding::Padding;
use super::perspective::Perspective;
use super::plane::{Plane, PlaneScales};
use crate::{Body, Direction, Point};

/// A body is quicker to walk than to find by a pass over the board, as long as the board has this
/// many cells for each of its own.
const CELLS_PER_WALKED_CELL: usize = 16;

/// The head of a rival that would lose if the heads met has this value.
const SHORTER_HEAD: f32 = 0.5;

/// A stack of hazard with this many layers, or more, has the value 1.
const DEEP_STACK: u32 = 32;

/// Everything that the planes of one observation are made from.
pub(super) struct PlaneWriter<'a> {
    pub(super) perspective: Perspective<'a>,
    pub(super) scales: &'a PlaneScales,
    /// Only the walls among these marks are sure to be up to date.
    pub(super) marks: &'a [u8],
    pub(super) body_order: &'a BodyOrder,
}

/// The values of one plane.
struct Cells<'a> {
    values: &'a mut [f32],
    width: usize,
}

impl Cells<'_> {
    #[inline(always)]
    fn set(&mut self, cell: Point, value: f32) {
        self.values[cell.y as usize * self.width + cell.x as usize] = value;
    }

    #[inline(always)]
    fn set_ones(&mut self, cells: &[Point]) {
        for &cell in cells {
            self.set(cell, 1.0);
        }
    }

    /// Writes 1 / length on the tail, rising to 1 on the head.
    #[inline(always)]
    fn set_body(&mut self, body: Body<'_>) {
        let length = body.len() as f32;
        for (cell, place) in body.rev().zip(1_u32..) {
            self.set(cell, place as f32 / length);
        }
    }
}

impl PlaneWriter<'_> {
    /// Writes these planes, one after another.
    pub(super) fn write(&self, planes: &[Plane], padding: Option<Padding>, values: &mut [f32]) {
        let board = self.perspective.board();
        let width = usize::from(board.width());
        values.fill(0.0);
        let plane_size = values.len() / planes.len();
        for (&plane, values) in planes.iter().zip(values.chunks_exact_mut(plane_size)) {
            let cells = &mut Cells { values: &mut values[..board.area()], width };
            match plane {
                Plane::Walls => self.write_walls(cells),
                Plane::Head => self.write_head(cells),
                Plane::Behind => self.write_behind(cells),
                Plane::Body => self.write_body(cells),
                Plane::Food => self.write_food(cells),
                Plane::Bonus => self.write_bonus(cells),
                Plane::Poison => cells.set_ones(self.perspective.poisons()),
                Plane::Portals => self.write_portals(cells),
                Plane::DriftRight => self.write_drift(cells, Direction::Right),
                Plane::DriftDown => self.write_drift(cells, Direction::Down),
                Plane::Time => self.write_time(cells),
                Plane::Rivals => self.write_rivals(cells),
                Plane::RivalHeads => self.write_rival_heads(cells),
                Plane::Health => self.write_health(cells),
                Plane::Hazards => cells.set_ones(self.perspective.hazards()),
                Plane::HazardLayers => self.write_hazard_layers(cells),
            }
            if let Some(padding) = padding {
                padding.spread(values, f32::from(plane == Plane::Walls));
            }
        }
    }

    fn write_walls(&self, cells: &mut Cells<'_>) {
        let board = self.perspective.board();
        let is_all_open = board.open_cells() as usize == board.area();
        if is_all_open {
            return;
        }
        for (value, &mark) in cells.values.iter_mut().zip(self.marks) {
            *value = f32::from(mark == marks::WALL);
        }
    }

    /// Returns the head's cell, unless the snake is out.
    #[inline(always)]
    fn head(&self) -> Option<Point> {
        if self.perspective.body().len() == 0 { None } else { Some(self.perspective.head()) }
    }

    fn write_head(&self, cells: &mut Cells<'_>) {
        if let Some(head) = self.head() {
            cells.set(head, 1.0);
        }
    }

    fn write_behind(&self, cells: &mut Cells<'_>) {
        if let Some(head) = self.head()
            && let Some(heading) = self.perspective.heading()
            && let Some(behind) = self.perspective.board().neighbour(head, heading.opposite())
        {
            cells.set(behind, 1.0);
        }
    }

    fn write_body(&self, cells: &mut Cells<'_>) {
        let body = self.perspective.body();
        if body.len() < cells.values.len() / CELLS_PER_WALKED_CELL {
            cells.set_body(body);
        } else {
            self.body_order.write(body.len(), cells.values);
        }
    }

    fn write_food(&self, cells: &mut Cells<'_>) {
        for food in self.perspective.foods() {
            cells.set(food.at, share(food.value, self.scales.food_value));
        }
    }

    fn write_bonus(&self, cells: &mut Cells<'_>) {
        if let Some(bonus) = self.perspective.bonus() {
            cells.set(bonus.at, share(bonus.steps_left, self.scales.bonus_steps));
        }
    }

    fn write_portals(&self, cells: &mut Cells<'_>) {
        let pairs = self.perspective.board().portals();
        for (pair, number) in pairs.iter().zip(1..) {
            for &portal in pair {
                cells.set(portal, share(number, pairs.len() as u32));
            }
        }
    }

    fn write_drift(&self, cells: &mut Cells<'_>, direction: Direction) {
        for (food, drift) in self.perspective.foods().iter().zip(self.perspective.drifts()) {
            if drift.parts().contains(&direction) {
                cells.set(food.at, 1.0);
            }
        }
    }

    fn write_time(&self, cells: &mut Cells<'_>) {
        let limit = self.scales.time_limit;
        let steps_left = limit.saturating_sub(self.perspective.steps());
        cells.values.fill(steps_left as f32 / limit as f32);
    }

    fn write_rivals(&self, cells: &mut Cells<'_>) {
        self.perspective.visit_rivals(|rival| cells.set_body(rival.snake.body()));
    }

    fn write_rival_heads(&self, cells: &mut Cells<'_>) {
        self.perspective.visit_rivals(|rival| {
            let value = if rival.is_shorter { SHORTER_HEAD } else { 1.0 };
            cells.set(rival.snake.head(), value);
        });
    }

    fn write_hazard_layers(&self, cells: &mut Cells<'_>) {
        let Perspective::Seat(arena, _) = self.perspective else { return };
        for &at in arena.hazards() {
            cells.set(at, share(arena.hazard_layers(at), DEEP_STACK));
        }
    }

    fn write_health(&self, cells: &mut Cells<'_>) {
        let Perspective::Seat(arena, _) = self.perspective else { return };
        for seat in arena.living() {
            let snake = arena.snake(seat);
            if let Some(health) = snake.health() {
                cells.set(snake.head(), share(health, self.scales.health));
            }
        }
    }
}

/// Returns `part / whole`, but at most 1. A position or an edit can give a food or a bonus more
/// than the rules ever do.
#[inline(always)]
fn share(part: u32, whole: u32) -> f32 {
    part.min(whole) as f32 / whole as f32
}
