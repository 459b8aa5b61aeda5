//! Where the snakes and the first foods are put.

use super::events::LastTurn;
use super::seat::Seat;
use super::{Arena, MAX_SNAKES};
use crate::draws::Stream;
use crate::field::{Grid, Snake, Tile};
use crate::{Cell, Direction, Point, PositionError, StartAt};

type Start = (Point, Option<Direction>);

impl Arena {
    /// Starts again in place, without allocating. The result equals a new game.
    pub fn restart(&mut self, seed: u64) {
        self.clear(seed);
        let starts = self.draw_starts();
        self.lay_snakes(&starts[..self.rules.snakes()]);
        self.lay_foods();
    }

    /// The start of a game that another engine may have played: the heads may be given, and the
    /// foods left to the caller.
    pub(super) fn restart_at(
        &mut self,
        seed: u64,
        heads: Option<&[Point]>,
        draws_food: bool,
    ) -> Result<(), PositionError> {
        self.clear(seed);
        let starts = &mut self.draw_starts()[..self.rules.snakes()];
        if let Some(heads) = heads {
            if heads.len() != starts.len() {
                return Err(PositionError::SnakeCount);
            }
            self.grid.copy_from(self.rules.0.empty_grid());
            for (start, &head) in starts.iter_mut().zip(heads) {
                self.grid.put_item(head, 1, Tile::Head)?;
                start.0 = head;
            }
        }
        self.lay_snakes(starts);
        if draws_food {
            self.lay_foods();
        }
        Ok(())
    }

    /// Marks each head on the grid.
    fn draw_starts(&mut self) -> [Start; MAX_SNAKES] {
        let (config, count) = (self.rules.config(), self.rules.snakes());
        let mut starts = [(Point::default(), config.start.heading); MAX_SNAKES];
        let ring = self.has_ring().then(|| ring(config.width.into(), &mut self.luck));
        for (seat, start) in starts[..count].iter_mut().enumerate() {
            if let Some(ring) = ring {
                start.0 = ring[seat];
            } else if let Some(fixed) = config.arena_start(seat) {
                *start = fixed;
            } else {
                let is_anywhere = config.start.at == StartAt::Random;
                let drawn =
                    self.grid.pick_if(&mut self.luck, |at| is_anywhere || (at.x + at.y) % 2 == 0);
                start.0 = self.grid.point(drawn.expect("valid rules have room for their snakes"));
            }
            self.grid.put(start.0, Tile::Head);
        }
        // Two lanes are alike. Of more, some are on the outside, and no seat may own those.
        if config.start.at == StartAt::Centre && count > 2 {
            self.luck.shuffle(&mut starts[..count]);
        }
        starts
    }

    /// Whether the snakes start in Battlesnake's corners and sides.
    fn has_ring(&self) -> bool {
        let config = self.rules.config();
        config.start.at == StartAt::Battlesnake
            && (config.width == config.height && config.width >= 7 && self.rules.snakes() <= 8)
            && self.rules.board().open_cells() as usize == self.board().area()
    }

    fn lay_snakes(&mut self, starts: &[Start]) {
        let (config, board) = (self.rules.config(), self.rules.board());
        let length = config.start.length;
        for (seat, &(head, heading)) in starts.iter().enumerate() {
            let mut laid = 1;
            if let Some(back) = heading.filter(|_| !config.start.unfold).map(Direction::opposite) {
                // A cell that two bodies would both cover goes to neither.
                let claims =
                    |at| starts.iter().filter(|&&start| would_cover(start, length, at)).count();
                let behind = core::iter::successors(Some(head), |at| Some(at.toward(back))).skip(1);
                let is_free = |&at: &Point| board.is_open(at) && claims(at) == 1;
                laid += behind.take_while(is_free).take(length as usize - 1).count() as u32;
            }
            let snake = Snake::lay(&mut self.grid, head, heading.unwrap_or(Direction::Up), laid);
            self.seats.push(Seat::new(snake, heading, length, config.health));
            self.state.living.insert(seat);
        }
        self.state.interval_ms = config.speed.settle(config.speed.ms, 0);
        self.terrain.draw_portals(&self.rules.0, &mut self.grid, self.state.seed);
        self.refresh_facts(self.state.living);
        self.hold_tails();
    }

    fn lay_foods(&mut self) {
        let (config, snakes) = (self.rules.config(), self.rules.snakes() as u32);
        let (min, limit) = (config.food.min, config.food.limit());
        if self.has_ring() {
            self.lay_ring_foods();
        } else if config.start.at == StartAt::Battlesnake {
            self.top_up(snakes.min(limit));
        }
        self.top_up(min);
        self.last_turn = LastTurn::default();
    }

    /// One on an outward diagonal of each head, and one in the centre, if `food.max` has room for
    /// them all.
    fn lay_ring_foods(&mut self) {
        let (rules, side) = (&self.rules.config().food, i32::from(self.board().width()));
        let (middle, snakes) = ((side - 1) / 2, self.seats.len());
        let fed = &self.seats[..if side * side < 121 && snakes > 4 { 0 } else { snakes }];
        if fed.len() as u32 >= rules.limit() {
            return;
        }
        for seat in fed {
            let head = self.grid.point(seat.snake.head);
            let is_outward = |from: i32, step: i32| (from - middle) * step > 0;
            let is_rim = |place: i32| place == 0 || place == side - 1;
            let mut spots = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
                .into_iter()
                .filter(|&(dx, dy)| is_outward(head.x, dx) || is_outward(head.y, dy))
                .map(|(dx, dy)| Point::new(head.x + dx, head.y + dy))
                .filter(|&at| !(is_rim(at.x) && is_rim(at.y)));
            self.foods.draw(&mut self.grid, rules, &mut self.luck, |grid, luck| {
                let is_free = |&at: &Point| grid.cell(at) == Cell::Free;
                let count =
                    Some(spots.clone().filter(is_free).count()).filter(|&count| count > 0)?;
                let rank = luck.below(count as u32) as usize;
                spots.by_ref().filter(is_free).nth(rank).map(|at| grid.slot(at))
            });
        }
        let centre = |grid: &Grid, _: &mut _| grid.free_slot(Point::new(middle, middle)).ok();
        self.foods.draw(&mut self.grid, rules, &mut self.luck, centre);
    }
}

/// Battlesnake's eight starts on a square, in the order in which they are filled.
fn ring(side: i32, luck: &mut Stream) -> [Point; 8] {
    let (near, middle, far) = (1, (side - 1) / 2, side - 2);
    let corners = [(near, near), (far, near), (near, far), (far, far)];
    let sides = [(middle, near), (near, middle), (far, middle), (middle, far)];
    let mut groups = [corners, sides];
    groups.iter_mut().for_each(|group| luck.shuffle(group));
    luck.shuffle(&mut groups);
    core::array::from_fn(|seat| groups[seat / 4][seat % 4].into())
}

/// Whether a straight snake of this length would cover a cell, with nothing in its way.
fn would_cover((head, heading): Start, length: u32, at: Point) -> bool {
    let ((dx, dy), steps) = (heading.map_or((0, 0), Direction::offset), head.distance(at));
    steps < length && Point::new(at.x + dx * steps as i32, at.y + dy * steps as i32) == head
}
