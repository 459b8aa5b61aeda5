//! Starts a game of the model, as "The start" in `docs/arena.md` describes it.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use snake_core::{Config, Direction, Point, StartAt};

use super::{Model, Snake};
use crate::ground::{Ground, below, settled, stream};

/// The stream of this purpose decides the start, and then all food.
const ARENA_PURPOSE: u8 = 6;

#[derive(Clone, Copy)]
struct Start {
    head: Point,
    heading: Option<Direction>,
}

fn shuffle<T>(items: &mut [T], stream: &mut ChaCha8Rng) {
    for last in 1..items.len() {
        items.swap(last, below(stream, last as u32 + 1) as usize);
    }
}

impl Model {
    pub fn new(rules: &Config, seed: u64) -> Self {
        let ground = Ground::new(rules);
        let mut model = Self {
            rules: rules.clone(),
            open: ground.largest_region(),
            map_walls: ground.cells().into_iter().filter(|&cell| ground.is_wall(cell)).collect(),
            added_walls: BTreeSet::new(),
            ground,
            seed,
            stream: stream(seed, ARENA_PURPOSE, 0),
            foods_drawn: 0,
            turn: 0,
            snakes: Vec::new(),
            foods: Vec::new(),
            hazards: mapped_hazards(rules),
            interval_ms: settled(&rules.speed, rules.speed.ms.into(), 0),
        };
        let count = usize::from(rules.snakes.unwrap());
        let has_ring = rules.start.at == StartAt::Battlesnake
            && rules.width == rules.height
            && rules.width >= 7
            && count <= 8
            && model.open.len() == model.ground.cells().len();
        let starts = if has_ring { model.ring_starts(count) } else { model.starts(count) };
        model.open = starts.iter().flat_map(|start| model.ground.region(start.head)).collect();
        model.lay_snakes(&starts);
        let bodies: Vec<_> = model.snakes.iter().flat_map(|snake| snake.body.clone()).collect();
        model.ground.add_portals(seed, &mut model.open, &bodies);
        model.hold_tails();
        if has_ring {
            model.lay_ring_foods();
        } else if rules.start.at == StartAt::Battlesnake {
            model.top_up(rules.food.limit().min(count as u32));
        }
        model.top_up(rules.food.min);
        model
    }

    /// Returns the starts of a game that has no ring.
    fn starts(&mut self, count: usize) -> Vec<Start> {
        let heading = self.rules.start.heading;
        let centre = Point::new((self.rules.width / 2).into(), (self.rules.height / 2).into());
        let mut starts = Vec::new();
        for seat in 0..count {
            starts.push(match self.rules.start.at {
                StartAt::Cell(head) => Start { head, heading },
                StartAt::Centre if count == 1 => Start { head: centre, heading },
                StartAt::Centre => self.lane_start(seat as i32, count as i32),
                StartAt::Marked => {
                    let (head, marked) = self.rules.map.as_ref().unwrap().markers()[seat];
                    Start { head, heading: heading.and(Some(marked)) }
                }
                _ => Start { head: self.draw_head(&starts), heading },
            });
        }
        if self.rules.start.at == StartAt::Centre && count > 2 {
            shuffle(&mut starts, &mut self.stream);
        }
        starts
    }

    fn draw_head(&mut self, taken: &[Start]) -> Point {
        let is_eligible = |cell: Point| {
            self.open.contains(&cell)
                && taken.iter().all(|start| start.head != cell)
                && (self.rules.start.at == StartAt::Random || (cell.x + cell.y) % 2 == 0)
        };
        self.ground.pick(&mut self.stream, is_eligible).unwrap()
    }

    fn lane_start(&self, lane: i32, count: i32) -> Start {
        let width = i32::from(self.rules.width);
        let height = i32::from(self.rules.height);
        let across = |room: i32| {
            if 2 * lane < count {
                (2 * lane + 1) * room / (2 * count)
            } else {
                room - 1 - (2 * (count - lane) - 1) * room / (2 * count)
            }
        };
        let first = self.rules.start.heading.unwrap_or(Direction::Right);
        let direction = if lane % 2 == 0 { first } else { first.opposite() };
        let head = match direction {
            Direction::Right => Point::new(width / 4, across(height)),
            Direction::Left => Point::new(width - 1 - width / 4, across(height)),
            Direction::Down => Point::new(across(width), height / 4),
            Direction::Up => Point::new(across(width), height - 1 - height / 4),
        };
        Start { head, heading: self.rules.start.heading.and(Some(direction)) }
    }

    fn ring_starts(&mut self, count: usize) -> Vec<Start> {
        let middle = (i32::from(self.rules.width) - 1) / 2;
        let far = i32::from(self.rules.width) - 2;
        let mut corners = [(1, 1), (far, 1), (1, far), (far, far)];
        let mut sides = [(middle, 1), (1, middle), (far, middle), (middle, far)];
        shuffle(&mut corners, &mut self.stream);
        shuffle(&mut sides, &mut self.stream);
        let mut groups = [corners, sides];
        shuffle(&mut groups, &mut self.stream);
        let heading = self.rules.start.heading;
        let cells = groups.concat().into_iter().take(count);
        cells.map(|cell| Start { head: cell.into(), heading }).collect()
    }

    /// Returns the cells that a snake would cover if nothing were in its way, head first.
    fn line_of(&self, start: Start) -> Vec<Point> {
        let mut line = vec![start.head];
        if let Some(heading) = start.heading
            && !self.rules.start.unfold
        {
            for behind in 1..self.rules.start.length as usize {
                line.push(line[behind - 1].toward(heading.opposite()));
            }
        }
        line
    }

    fn lay_snakes(&mut self, starts: &[Start]) {
        let lines: Vec<_> = starts.iter().map(|&start| self.line_of(start)).collect();
        for (line, start) in lines.iter().zip(starts) {
            let mut body = vec![start.head];
            for cell in &line[1..] {
                let claims = lines.iter().filter(|line| line.contains(cell)).count();
                if !self.open.contains(cell) || claims > 1 {
                    break;
                }
                body.push(*cell);
            }
            self.snakes.push(Snake {
                body,
                heading: start.heading,
                due_length: self.rules.start.length as usize,
                health: self.full_health(),
                ..Snake::default()
            });
        }
    }

    fn lay_ring_foods(&mut self) {
        let side = i32::from(self.rules.width);
        let mut heads: Vec<_> = self.snakes.iter().map(|snake| snake.body[0]).collect();
        if side * side < 121 && heads.len() > 4 {
            heads.clear();
        }
        if heads.len() as u32 + 1 > self.rules.food.limit() {
            return;
        }
        for head in heads {
            self.add_food(|model, stream| model.pick_diagonal(head, stream));
        }
        let centre = Point::new((side - 1) / 2, (side - 1) / 2);
        self.add_food(|model, _| if model.is_free(centre) { Some(centre) } else { None });
    }

    fn pick_diagonal(&self, head: Point, stream: &mut ChaCha8Rng) -> Option<Point> {
        let last = i32::from(self.rules.width) - 1;
        let middle = last / 2;
        let is_further_out =
            |from: i32, to: i32| from != middle && to.abs_diff(middle) > from.abs_diff(middle);
        let is_corner = |at: &Point| [0, last].contains(&at.x) && [0, last].contains(&at.y);
        let mut cells = self.ground.cells();
        cells.retain(|at| at.x.abs_diff(head.x) == 1 && at.y.abs_diff(head.y) == 1);
        cells.retain(|at| is_further_out(head.x, at.x) || is_further_out(head.y, at.y));
        cells.retain(|at| self.is_free(*at) && !is_corner(at));
        if cells.is_empty() {
            return None;
        }
        Some(cells[below(stream, cells.len() as u32) as usize])
    }
}

/// Returns the cells that the map draws as `~`, in reading order.
fn mapped_hazards(rules: &Config) -> Vec<Point> {
    let drawing = rules.map.as_ref().map(ToString::to_string).unwrap_or_default();
    let mut hazards = Vec::new();
    for (y, row) in drawing.lines().enumerate() {
        for (x, _) in row.match_indices('~') {
            hazards.push(Point::new(x as i32, y as i32));
        }
    }
    hazards
}
