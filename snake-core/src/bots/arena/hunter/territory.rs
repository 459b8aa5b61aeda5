//! Which cells each side reaches first, with every tail moving on.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::bits::Bits;
use crate::arena::{Arena, ArenaView};
use crate::{Direction, Point, Tail};

const MOST_WORDS: usize = 16;
/// Of a board that has more cells than bits, a square of this side around the head is seen.
const WINDOW_SIDE: i32 = 32;
const OUT_OF_SIGHT: u16 = u16::MAX;

/// What one side reaches first.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub(super) cells: u32,
    pub(super) hazards: u32,
    pub(super) foods: u32,
    /// The moves to the nearest of its foods.
    pub(super) to_food: Option<u32>,
}

/// The part of the board that is in sight, and what does not change in a search.
#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    origin: Point,
    width: u32,
    height: u32,
    wraps_across: bool,
    wraps_down: bool,
    floor: Bits<MOST_WORDS>,
    hazards: Bits<MOST_WORDS>,
    /// The outermost cells, by direction.
    rims: [Bits<MOST_WORDS>; 4],
    /// From where to where a move through a portal leads.
    jumps: Vec<[u16; 2]>,
    /// The cells of all bodies, each tail first.
    bodies: Vec<u16>,
    tails: Vec<MovingTail>,
}

/// One snake's part of `Survey::bodies`.
#[derive(Clone, Copy, Debug)]
struct MovingTail {
    start: usize,
    length: u32,
    /// The moves before the tail's cell opens.
    held: u32,
}

impl Survey {
    pub(super) fn look(&mut self, view: ArenaView<'_>, head: Point) {
        let board = view.board();
        let (width, height) = (i32::from(board.width()), i32::from(board.height()));
        let is_whole = board.area() <= 64 * MOST_WORDS && width < 64;
        let window = |middle: i32, side: i32| {
            let seen = if is_whole { side } else { side.min(WINDOW_SIDE) };
            ((middle - seen / 2).clamp(0, side - seen), seen)
        };
        let ((left, columns), (top, rows)) = (window(head.x, width), window(head.y, height));
        (self.origin, self.width, self.height) =
            (Point::new(left, top), columns as u32, rows as u32);
        self.wraps_across = columns == width && board.wrap().lets_through(Direction::Right);
        self.wraps_down = rows == height && board.wrap().lets_through(Direction::Down);
        let entries = board
            .portals()
            .as_flattened()
            .iter()
            .flat_map(|&at| Direction::ALL.map(|way| (at, way)));
        let jumps = entries.filter_map(|(portal, way)| {
            let from = board.adjacent(portal, way.opposite())?;
            Some([from, board.neighbour(from, way)?].map(|at| self.bit(at)))
        });
        self.jumps = jumps.collect();
        (self.floor, self.hazards, self.rims) = Default::default();
        for (bit, (x, y)) in (0..).zip((0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)))) {
            let at = Point::new(left + x, top + y);
            let [top, right, bottom, left] = &mut self.rims;
            let sets = [
                (&mut self.floor, board.is_open(at)),
                (&mut self.hazards, view.is_hazard(at)),
                (top, y == 0),
                (right, x == columns - 1),
                (bottom, y == rows - 1),
                (left, x == 0),
            ];
            sets.into_iter().filter(|set| set.1).for_each(|(set, _)| set.insert(bit));
        }
    }

    /// About how many times more a flood costs than on 11x11.
    pub(super) fn cost(&self) -> u32 {
        (self.words() as u32 * (self.width + self.height) / 48).max(1)
    }

    fn words(&self) -> usize {
        let needed = (self.width * self.height).div_ceil(64) as usize;
        [2, 8].into_iter().find(|&words| words >= needed).unwrap_or(MOST_WORDS)
    }

    #[inline(always)]
    fn bit(&self, at: Point) -> u16 {
        let (x, y) = ((at.x - self.origin.x) as u32, (at.y - self.origin.y) as u32);
        if x < self.width && y < self.height { (y * self.width + x) as u16 } else { OUT_OF_SIGHT }
    }

    /// The share of one seat, and that of all the others. `rank` says who gets a cell that both
    /// reach at once.
    pub(super) fn divide(&mut self, arena: &Arena, seat: usize, rank: Ordering) -> [Share; 2] {
        match self.words() {
            2 => self.flood::<2>(arena, seat, rank),
            8 => self.flood::<8>(arena, seat, rank),
            _ => self.flood::<MOST_WORDS>(arena, seat, rank),
        }
    }

    fn flood<const N: usize>(&mut self, arena: &Arena, seat: usize, rank: Ordering) -> [Share; 2] {
        let (mut foods, mut lands) = (Bits::<N>::default(), [Bits::<N>::default(); 2]);
        arena.foods().iter().for_each(|food| foods.insert(self.bit(food.at)));
        for other in arena.living() {
            lands[usize::from(other != seat)].insert(self.bit(arena.snake(other).head()));
        }
        let mut open = self.floor.cut() & !self.note_bodies::<N>(arena);
        let (mut reached, mut to_food) = ([Bits::default(); 2], [None; 2]);
        for moves in 1.. {
            for tail in &self.tails {
                if let Some(order) =
                    (moves - 1_u32).checked_sub(tail.held).filter(|&order| order < tail.length)
                {
                    open.insert(self.bodies[tail.start + order as usize]);
                }
            }
            let [ours, theirs] = lands.map(|land| self.around(land) & open);
            open = open & !(ours | theirs);
            let gains = match rank {
                Ordering::Greater => [ours, theirs & !ours],
                Ordering::Equal => [ours & !theirs, theirs & !ours],
                Ordering::Less => [ours & !theirs, theirs],
            };
            let mut goes_on = false;
            for side in 0..2 {
                reached[side] = reached[side] | gains[side];
                lands[side] = lands[side] | gains[side];
                if to_food[side].is_none() && !(gains[side] & foods).is_empty() {
                    to_food[side] = Some(moves);
                }
                if !gains[side].is_empty() {
                    goes_on = true;
                } else if !lands[side].is_empty() {
                    // A snake can wait for a way to open only while it has cells to move in.
                    let room = reached[side].count();
                    if room < moves {
                        lands[side] = Bits::default();
                    }
                    goes_on |= (moves..arena.snake(seat).length()).contains(&room);
                }
            }
            if !goes_on {
                break;
            }
        }
        [0, 1].map(|side| Share {
            cells: reached[side].count(),
            hazards: if arena.hazards().is_empty() {
                0
            } else {
                (reached[side] & self.hazards.cut()).count()
            },
            foods: (reached[side] & foods).count(),
            to_food: to_food[side],
        })
    }

    /// Notes when each cell of a body opens, and gives them all.
    #[inline(always)]
    fn note_bodies<const N: usize>(&mut self, arena: &Arena) -> Bits<N> {
        let (config, mut all) = (arena.rules().config(), Bits::default());
        let stays = config.trails_after.is_some_and(|turn| arena.turn() >= turn.into());
        self.bodies.clear();
        self.tails.clear();
        for snake in arena.living().map(|seat| arena.snake(seat)) {
            let (start, length) = (self.bodies.len(), snake.length());
            let held =
                (snake.due_length() - length).saturating_add((config.tail == Tail::Solid).into());
            self.tails.extend((!stays).then_some(MovingTail { start, length, held }));
            for at in snake.body().rev() {
                let bit = self.bit(at);
                all.insert(bit);
                self.bodies.push(bit);
            }
        }
        all
    }

    /// The neighbours of some cells.
    #[inline(always)]
    fn around<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|side| cells & self.rims[side].cut());
        let mut next = cells.up(self.width) | cells.down(self.width);
        next = next | (cells & !right).up(1) | (cells & !left).down(1);
        if self.wraps_across {
            next = next | left.up(self.width - 1) | right.down(self.width - 1);
        }
        if self.wraps_down {
            next = next | Bits::crossed(top, bottom, self.width * (self.height - 1));
        }
        for &[_, to] in self.jumps.iter().filter(|&&[from, _]| cells.contains(from)) {
            next.insert(to);
        }
        next
    }
}
