//! Puts the snakes and the first foods on the board. Battlesnake's own start is in `ring.rs`.

use super::events::LastTurn;
use super::seat::Seat;
use super::{Arena, MAX_SNAKES};
use crate::field::{Snake, Tile};
use crate::{Direction, Point, PositionError, StartAt};

/// Where a snake's head begins, and which way it faces.
#[derive(Clone, Copy)]
struct Start {
    head: Point,
    heading: Option<Direction>,
}

impl Start {
    /// Tells whether a straight snake of this length would cover a cell, if nothing were in its way.
    fn would_cover(self, length: u32, at: Point) -> bool {
        let (dx, dy) = self.heading.map_or((0, 0), Direction::offset);
        let steps = self.head.distance(at);
        let ahead = Point::new(at.x + dx * steps as i32, at.y + dy * steps as i32);
        steps < length && ahead == self.head
    }
}

impl Arena {
    /// Starts again in place, without allocating. The result equals a new game.
    ///
    /// ```
    /// use snake_core::arena::{Arena, ArenaRules};
    ///
    /// let rules = ArenaRules::preset("battlesnake").unwrap();
    /// let mut arena = Arena::new(&rules, 1);
    /// arena.restart(2);
    /// assert_eq!(arena, Arena::new(&rules, 2));
    /// ```
    pub fn restart(&mut self, seed: u64) {
        self.clear(seed);
        self.start_snakes();
        self.lay_first_foods();
    }

    /// Puts the snakes on a cleared board, where the rules and the seed say.
    pub(super) fn start_snakes(&mut self) {
        let starts = self.draw_starts();
        self.lay_snakes(&starts[..self.rules.snakes()]);
    }

    /// Puts the snakes on a cleared board with their heads on given cells, as in a game that
    /// another engine played.
    pub(super) fn start_snakes_at(&mut self, heads: &[Point]) -> Result<(), PositionError> {
        if heads.len() != self.rules.snakes() {
            return Err(PositionError::SnakeCount);
        }
        // The usual starts are drawn all the same. They give the headings, and the food's draws
        // follow theirs in the stream.
        let mut starts = self.draw_starts();
        self.grid.copy_from(self.rules.0.empty_grid());
        for (start, &head) in starts.iter_mut().zip(heads) {
            let slot = self.grid.free_slot(head)?;
            self.grid[slot] = Tile::Head;
            start.head = head;
        }
        self.lay_snakes(&starts[..heads.len()]);
        Ok(())
    }

    /// Chooses each seat's start, and marks its head on the grid. Entries beyond the last seat
    /// mean nothing.
    fn draw_starts(&mut self) -> [Start; MAX_SNAKES] {
        let ring = if self.has_ring() { Some(self.draw_ring()) } else { None };
        let config = self.rules.config();
        let count = self.rules.snakes();
        let unplaced = Start { head: Point::default(), heading: config.start.heading };
        let mut starts = [unplaced; MAX_SNAKES];
        for (seat, start) in starts[..count].iter_mut().enumerate() {
            if let Some(ring) = &ring {
                start.head = ring[seat];
            } else if let Some((head, heading)) = config.arena_start(seat) {
                *start = Start { head, heading };
            } else {
                // Battlesnake uses cells of one chessboard colour, so that any two heads can meet.
                let is_anywhere = config.start.at == StartAt::Random;
                let is_eligible = |at: Point| is_anywhere || (at.x + at.y) % 2 == 0;
                let slot = self.grid.pick_if(&mut self.stream, is_eligible);
                start.head = self.grid.point(slot.expect("valid rules have room for their snakes"));
            }
            self.grid.put(start.head, Tile::Head);
        }
        // Two lanes are equally good. With more, some are on the outside, so the seats draw lots.
        if config.start.at == StartAt::Centre && count > 2 {
            self.stream.shuffle(&mut starts[..count]);
        }
        starts
    }

    /// Lays a body behind each head, and then places the seed's portals and the map's hazards.
    fn lay_snakes(&mut self, starts: &[Start]) {
        let config = self.rules.config();
        for (seat, &start) in starts.iter().enumerate() {
            let length = self.length_laid(start, starts);
            let heading = start.heading.unwrap_or(Direction::Up);
            let snake = Snake::lay(&mut self.grid, start.head, heading, length);
            self.seats.push(Seat::new(snake, start.heading, config.start.length, config.health));
            self.state.living.insert(seat);
        }
        self.state.interval_ms = config.speed.settle(config.speed.ms, 0);
        self.terrain.draw_portals(&self.rules.0, &mut self.grid, self.state.seed);
        self.lay_mapped_hazards();
        self.refresh_caches(self.state.living);
        self.hold_tails();
    }

    /// Returns how many cells of a snake are on the board at the start. The body stops before a
    /// cell that is not open, and before one that another snake would cover too.
    #[inline]
    fn length_laid(&self, start: Start, all_starts: &[Start]) -> u32 {
        let rules = &self.rules.config().start;
        let Some(heading) = start.heading else { return 1 };
        if rules.unfold {
            return 1;
        }
        let mut length = 1;
        let mut at = start.head;
        while length < rules.length {
            at = at.toward(heading.opposite());
            let claims = all_starts.iter().filter(|other| other.would_cover(rules.length, at));
            if !self.rules.board().is_open(at) || claims.count() != 1 {
                break;
            }
            length += 1;
        }
        length
    }

    /// Puts the foods that a game begins with. They are not events.
    pub(super) fn lay_first_foods(&mut self) {
        let config = self.rules.config();
        let minimum = config.food.min;
        if self.has_ring() {
            self.lay_ring_foods();
        } else if config.start.at == StartAt::Battlesnake {
            let one_for_each_snake = self.rules.snakes() as u32;
            self.top_up_food(one_for_each_snake.min(config.food.limit()));
        }
        self.top_up_food(minimum);
        self.last_turn = LastTurn::default();
    }
}
