//! Traces a snake as a line of closely spaced points, from the tail to the head.
//!
//! There is a point at each cell of the body, and more along the *link* from each cell to the next.
//! While a step is shown as a glide, the head has covered only a part of its link, and the tail is
//! still on the link from the cell that it has left.

use snake_core::{Board, Direction, Point};

use crate::layout::Layout;
use crate::scene::Snake;

/// The distance between the points of a path, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    horizontal: i32,
    vertical: i32,
}

impl Spacing {
    pub const PIXELS: Self = Self { horizontal: 1, vertical: 1 };
    pub const CHARACTERS: Self = Self { horizontal: 1, vertical: 2 };
    pub const WIDE_PIECES: Self = Self { horizontal: 2, vertical: 2 };
}

#[derive(Clone, Copy)]
pub(super) struct PathPoint {
    /// A cell at this point would have its top left pixel here.
    pub corner: Point,
    /// The point lies exactly on this cell of the body. It is `None` between two cells.
    pub cell: Option<Point>,
    /// The path arrives in this direction. It is `None` at the tail.
    pub incoming: Option<Direction>,
    /// The path goes on in this direction. It is `None` at the head.
    pub outgoing: Option<Direction>,
    pub cells_behind_head: usize,
}

/// The way from one cell to the next one toward the head.
#[derive(Clone, Copy)]
struct Link {
    from: Point,
    to: Point,
    direction: Direction,
    /// This is counted for the cell `from`.
    cells_behind_head: usize,
}

impl Link {
    fn point_at(self, corner: Point, cells_behind_head: usize) -> PathPoint {
        let direction = Some(self.direction);
        PathPoint {
            corner,
            cell: None,
            incoming: direction,
            outgoing: direction,
            cells_behind_head,
        }
    }
}

pub(super) fn trace(
    snake: &Snake,
    board: &Board,
    layout: &Layout,
    spacing: Spacing,
) -> Vec<PathPoint> {
    let vacated_cell = snake.glide.and_then(|glide| glide.left);
    let mut cells = snake.body.clone();
    if let Some(cell) = vacated_cell {
        cells.push(cell);
    }
    cells.reverse();

    let mut path = Path { board, layout, spacing, points: Vec::new(), link_lengths: Vec::new() };
    path.add_cells(&cells);
    if let Some(glide) = snake.glide {
        path.trim_for_glide(glide.share, vacated_cell.is_some());
    }

    let mut points = path.points;
    if let Some(tail) = points.first_mut() {
        tail.incoming = None;
    }
    if let Some(head) = points.last_mut() {
        head.outgoing = None;
    }
    points
}

/// A path that is being traced.
struct Path<'a> {
    board: &'a Board,
    layout: &'a Layout,
    spacing: Spacing,
    points: Vec<PathPoint>,
    /// Each link has this many points, counting the one at the cell where it starts.
    link_lengths: Vec<usize>,
}

impl Path<'_> {
    /// Adds cells that are given from the tail to the head, and the links between them.
    fn add_cells(&mut self, cells: &[Point]) {
        let mut incoming = None;
        for (index, &from) in cells.iter().enumerate() {
            let cells_behind_head = cells.len() - 1 - index;
            let next = cells.get(index + 1).copied();
            let outgoing = next.and_then(|to| self.board.direction_between(from, to));
            let length_before = self.points.len();
            let corner = self.layout.corner(from);
            let cell = Some(from);
            self.points.push(PathPoint { corner, cell, incoming, outgoing, cells_behind_head });
            if let Some(to) = next
                && let Some(direction) = outgoing
            {
                self.add_link(Link { from, to, direction, cells_behind_head });
                self.link_lengths.push(self.points.len() - length_before);
            }
            incoming = outgoing;
        }
    }

    /// A link through a portal runs into that portal, jumps, and runs out of its twin.
    fn add_link(&mut self, link: Link) {
        if let Some(portal) = self.board.adjacent(link.from, link.direction)
            && let Some((_pair, twin)) = self.board.portal_at(portal)
        {
            self.add_points_between(Link { to: portal, ..link });
            self.points.push(link.point_at(self.layout.corner(twin), link.cells_behind_head));
            self.add_points_between(Link { from: twin, ..link });
        } else {
            self.add_points_between(link);
        }
    }

    /// Adds the points between two neighbouring cells.
    ///
    /// They are measured from the left or upper cell, and take its colour. A link that wraps around
    /// the board thus runs out through the right or bottom edge, whichever way the snake goes.
    fn add_points_between(&mut self, link: Link) {
        let is_horizontal = matches!(link.direction, Direction::Left | Direction::Right);
        let count = if is_horizontal {
            i32::from(self.layout.cell.width) / self.spacing.horizontal
        } else {
            i32::from(self.layout.cell.height) / self.spacing.vertical
        };
        let runs_forward = matches!(link.direction, Direction::Right | Direction::Down);
        let origin = self.layout.corner(if runs_forward { link.from } else { link.to });
        let behind = if runs_forward { link.cells_behind_head } else { link.cells_behind_head - 1 };

        for step in 1..count {
            let offset = if runs_forward { step } else { count - step };
            let corner = if is_horizontal {
                Point::new(origin.x + offset * self.spacing.horizontal, origin.y)
            } else {
                Point::new(origin.x, origin.y + offset * self.spacing.vertical)
            };
            self.points.push(link.point_at(corner, behind));
        }
    }

    /// Cuts off the points that the head has not reached yet, and those that the tail has left.
    fn trim_for_glide(&mut self, share: f32, does_tail_move: bool) {
        let Some(&tail_link) = self.link_lengths.first() else { return };
        let Some(&head_link) = self.link_lengths.last() else { return };
        let not_reached = head_link - points_covered(share, head_link);
        self.points.truncate(self.points.len() - not_reached);
        if does_tail_move {
            // The head itself always stays.
            let left_behind = points_covered(share, tail_link).min(self.points.len() - 1);
            self.points.drain(..left_behind);
        }
    }
}

/// Returns how many points of a link a glide has covered. That is at least one, so that a turn
/// shows in the first frame of its step.
fn points_covered(share: f32, link_length: usize) -> usize {
    let covered = (share * link_length as f32).round() as usize;
    covered.clamp(1, link_length)
}
