//! Changes the model between turns, as "Edits" in `docs/arena.md` describes it.

use snake_core::{Direction, Food, Point};

use super::{MOST_LAYERS, Model};

/// One call of an edit method of the arena.
#[derive(Clone, Copy, Debug)]
pub enum Edit {
    PutFood(Food),
    TakeFood(Point),
    PutHazard(Point),
    TakeHazard(Point),
    PutHazardLayer(Point),
    TakeHazardLayer(Point),
    PutWall(Point),
    TakeWall(Point),
    Grow { seat: usize, cells: u32 },
    Shrink { seat: usize, cells: u32 },
}

impl Model {
    /// Makes an edit if it is allowed, and tells whether it was.
    pub fn edit(&mut self, edit: Edit) -> bool {
        if !self.allows(edit) {
            return false;
        }
        match edit {
            Edit::PutFood(food) => self.foods.push(food),
            Edit::TakeFood(cell) => self.foods.retain(|food| food.at != cell),
            Edit::PutHazard(cell) if self.hazards.contains(&cell) => {}
            Edit::PutHazard(cell) | Edit::PutHazardLayer(cell) => self.hazards.push(cell),
            Edit::TakeHazardLayer(cell) => self.take_oldest_layer(cell),
            Edit::TakeHazard(cell) => self.hazards.retain(|&hazard| hazard != cell),
            Edit::PutWall(cell) => {
                self.open.remove(&cell);
                self.added_walls.insert(cell);
            }
            Edit::TakeWall(cell) => self.take_wall(cell),
            Edit::Grow { seat, cells } => self.snakes[seat].due_length += cells as usize,
            Edit::Shrink { seat, cells } => {
                let snake = &mut self.snakes[seat];
                snake.due_length -= cells as usize;
                snake.body.truncate(snake.due_length);
                self.hold_tails();
            }
        }
        true
    }

    fn allows(&self, edit: Edit) -> bool {
        let is_playing = |seat| !self.is_over() && self.living().contains(&seat);
        match edit {
            Edit::PutFood(food) => food.value > 0 && self.is_free(food.at),
            Edit::TakeFood(cell) => self.has_food(cell),
            Edit::PutHazard(cell) => self.ground.cells().contains(&cell),
            Edit::PutHazardLayer(cell) => {
                self.ground.cells().contains(&cell) && self.layers(cell) < MOST_LAYERS
            }
            Edit::TakeHazard(cell) | Edit::TakeHazardLayer(cell) => self.hazards.contains(&cell),
            Edit::PutWall(cell) => !self.is_over() && self.is_free(cell),
            Edit::TakeWall(cell) => !self.is_over() && self.is_wall(cell),
            Edit::Grow { seat, cells } => {
                is_playing(seat)
                    && self.snakes[seat].due_length + cells as usize <= self.max_length()
            }
            Edit::Shrink { seat, cells } => {
                is_playing(seat) && self.snakes[seat].due_length > cells as usize
            }
        }
    }

    fn is_wall(&self, cell: Point) -> bool {
        self.map_walls.contains(&cell) || self.added_walls.contains(&cell)
    }

    /// Removes a wall, and opens all floor that is then joined to an open cell. A wall that an edit
    /// has put stands on an open cell, so it seals nothing off.
    fn take_wall(&mut self, cell: Point) {
        self.map_walls.remove(&cell);
        if self.added_walls.remove(&cell) {
            self.open.insert(cell);
        }
        let mut pending = Vec::from_iter(self.open.union(&self.added_walls).copied());
        while let Some(from) = pending.pop() {
            for direction in Direction::ALL {
                let Some(next) = self.ground.next(from, direction) else { continue };
                if !self.is_wall(next) && self.open.insert(next) {
                    pending.push(next);
                }
            }
        }
    }
}
