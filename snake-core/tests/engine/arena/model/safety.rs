//! Gives the model's safe moves, as "Safe moves" in `docs/arena.md` defines them.

use snake_core::{Direction, Directions, Growth, Point, Tail};

use super::Model;

impl Model {
    pub(super) fn safe_moves(&self, seat: usize) -> Directions {
        if self.is_over() || self.snakes[seat].death.is_some() {
            return Directions::default();
        }
        Direction::ALL.into_iter().filter(|&direction| self.is_safe(seat, direction)).collect()
    }

    fn is_safe(&self, seat: usize, direction: Direction) -> bool {
        let Some(target) = self.target(seat, direction) else { return false };
        self.open.contains(&target)
            && !self.is_deadly_hazard(seat, target)
            && !self.living().into_iter().any(|owner| self.blocks(owner, seat, target))
    }

    /// Returns the cell that a move leads to, unless the move is ignored or leaves the board.
    fn target(&self, seat: usize, direction: Direction) -> Option<Point> {
        if self.ignores(seat, direction) {
            return None;
        }
        self.ground.next(self.snakes[seat].body[0], direction)
    }

    fn is_deadly_hazard(&self, seat: usize, cell: Point) -> bool {
        let cost = 1 + self.rules.hazard.damage * self.layers(cell) as i64;
        self.hazards.contains(&cell)
            && !self.has_food(cell)
            && self.snakes[seat].health.is_some_and(|health| health <= cost)
    }

    /// Tells whether the body of `owner` may be in the way when `mover` comes to a cell.
    fn blocks(&self, owner: usize, mover: usize, cell: Point) -> bool {
        let snake = &self.snakes[owner];
        let tail_gives_way = self.rules.tail == Tail::Passable
            && snake.body.len() >= snake.due_length.max(2)
            && (owner == mover || !self.can_grow_at_once(owner));
        if tail_gives_way && snake.body.last() == Some(&cell) {
            return false;
        }
        snake.body.contains(&cell)
    }

    /// Tells whether a snake has a move that makes it longer in this very turn.
    fn can_grow_at_once(&self, seat: usize) -> bool {
        let mut targets = Direction::ALL.iter().filter_map(|&way| self.target(seat, way));
        self.rules.growth == Growth::Immediate
            && self.snakes[seat].due_length < self.max_length()
            && targets.any(|cell| self.has_food(cell))
    }
}
