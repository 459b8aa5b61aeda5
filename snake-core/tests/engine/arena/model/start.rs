//! The start of the slow arena.

use rand_chacha::ChaCha8Rng;
use snake_core::*;

use super::{Model, Snake};
use crate::ground::{Ground, below, settled, stream};

type Start = (Point, Option<Direction>);

fn shuffle<T>(items: &mut [T], luck: &mut ChaCha8Rng) {
    for last in 1..items.len() {
        items.swap(last, below(luck, last as u32 + 1) as usize);
    }
}

impl Model {
    pub fn new(rules: &Config, seed: u64) -> Self {
        let ground = Ground::new(rules);
        let mut model = Self {
            rules: rules.clone(),
            open: ground.largest_region(),
            ground,
            seed,
            luck: stream(seed, 6, 0),
            placed: 0,
            turn: 0,
            snakes: vec![],
            foods: vec![],
            hazards: vec![],
            interval: settled(&rules.speed, rules.speed.ms.into(), 0),
        };
        let count = usize::from(rules.snakes.unwrap());
        let has_ring = rules.start.at == StartAt::Battlesnake
            && (rules.width == rules.height && rules.width >= 7 && count <= 8)
            && model.open.len() == model.ground.cells().len();
        let starts = if has_ring { model.ring() } else { model.starts(count) };
        model.open =
            starts[..count].iter().flat_map(|start| model.ground.region(start.0)).collect();
        model.lay(&starts[..count]);
        let bodies: Vec<_> = model.snakes.iter().flat_map(|snake| snake.body.clone()).collect();
        model.ground.add_portals(seed, &mut model.open, &bodies);
        model.hold_tails();
        if has_ring {
            model.feed_ring();
        } else if rules.start.at == StartAt::Battlesnake {
            model.top_up(rules.food.limit().min(count as u32));
        }
        model.top_up(rules.food.min);
        model
    }

    fn starts(&mut self, count: usize) -> Vec<Start> {
        let (rules, heading) = (&self.rules, self.rules.start.heading);
        let mut starts: Vec<Start> = vec![];
        for seat in 0..count {
            starts.push(match rules.start.at {
                StartAt::Cell(cell) => (cell, heading),
                StartAt::Centre if count == 1 => {
                    (Point::new((rules.width / 2).into(), (rules.height / 2).into()), heading)
                }
                StartAt::Centre => self.lane(seat as i32, count as i32),
                StartAt::Marked => {
                    let (cell, way) = rules.map.as_ref().unwrap().markers()[seat];
                    (cell, heading.map(|_| way))
                }
                at => {
                    let is_free = |cell| {
                        self.open.contains(&cell) && starts.iter().all(|start| start.0 != cell)
                    };
                    let is_eligible = |cell: Point| {
                        is_free(cell) && (at == StartAt::Random || (cell.x + cell.y) % 2 == 0)
                    };
                    (self.ground.pick(&mut self.luck, is_eligible).unwrap(), heading)
                }
            });
        }
        if rules.start.at == StartAt::Centre && count > 2 {
            shuffle(&mut starts, &mut self.luck);
        }
        starts
    }

    fn lane(&self, lane: i32, count: i32) -> Start {
        let (width, height) = (i32::from(self.rules.width), i32::from(self.rules.height));
        let across = |room: i32| match 2 * lane < count {
            true => (2 * lane + 1) * room / (2 * count),
            false => room - 1 - (2 * (count - lane) - 1) * room / (2 * count),
        };
        let first = self.rules.start.heading.unwrap_or(Direction::Right);
        let way = [first, first.opposite()][lane as usize % 2];
        let cell = match way {
            Direction::Right => (width / 4, across(height)),
            Direction::Left => (width - 1 - width / 4, across(height)),
            Direction::Down => (across(width), height / 4),
            Direction::Up => (across(width), height - 1 - height / 4),
        };
        (cell.into(), self.rules.start.heading.map(|_| way))
    }

    fn ring(&mut self) -> Vec<Start> {
        let (m, f) = ((i32::from(self.rules.width) - 1) / 2, i32::from(self.rules.width) - 2);
        let mut groups = [[(1, 1), (f, 1), (1, f), (f, f)], [(m, 1), (1, m), (f, m), (m, f)]];
        shuffle(&mut groups[0], &mut self.luck);
        shuffle(&mut groups[1], &mut self.luck);
        shuffle(&mut groups, &mut self.luck);
        groups.concat().into_iter().map(|cell| (cell.into(), self.rules.start.heading)).collect()
    }

    fn lay(&mut self, starts: &[Start]) {
        let (start, due) = (&self.rules.start, self.rules.start.length as usize);
        let line = |&(head, heading): &Start| -> Vec<Point> {
            let back = heading.filter(|_| !start.unfold).map(Direction::opposite);
            std::iter::successors(Some(head), |cell| Some(cell.toward(back?))).take(due).collect()
        };
        let lines: Vec<_> = starts.iter().map(line).collect();
        let is_its_own = |cell: &&Point| {
            self.open.contains(cell) && lines.iter().filter(|line| line.contains(cell)).count() == 1
        };
        for (line, &(_, heading)) in lines.iter().zip(starts) {
            let body =
                line[..1].iter().chain(line[1..].iter().take_while(is_its_own)).copied().collect();
            let health = self.rules.health.map(i64::from);
            self.snakes.push(Snake { body, heading, due, health, ..Snake::default() });
        }
    }

    fn feed_ring(&mut self) {
        let side = i32::from(self.rules.width);
        let (m, mut heads) =
            ((side - 1) / 2, Vec::from_iter(self.snakes.iter().map(|snake| snake.body[0])));
        if side * side < 121 && heads.len() > 4 {
            heads.clear();
        }
        if heads.len() as u32 + 1 > self.rules.food.limit() {
            return;
        }
        for head in heads {
            let is_further = |from: i32, to: i32| from != m && (to - m).abs() > (from - m).abs();
            self.add_food(|model, luck| {
                let mut spots = model.ground.cells();
                spots.retain(|&at| {
                    (at.x.abs_diff(head.x), at.y.abs_diff(head.y)) == (1, 1) && model.is_free(at)
                });
                spots.retain(|at| is_further(head.x, at.x) || is_further(head.y, at.y));
                spots.retain(|at| at.x % (side - 1) != 0 || at.y % (side - 1) != 0);
                (!spots.is_empty()).then(|| spots[below(luck, spots.len() as u32) as usize])
            });
        }
        self.add_food(|model, _| Some(Point::new(m, m)).filter(|&centre| model.is_free(centre)));
    }
}
