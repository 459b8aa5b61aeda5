//! The board as planes of floats.

use alloc::vec::Vec;

use super::{Sight, marks};
use crate::{Body, Direction, Game, Point, Rules};

named_enum! {
    /// One plane of an observation, with values from 0 to 1. The first five are always there, and
    /// the others under rules that need them, in this order.
    #[non_exhaustive]
    pub enum Plane {
        /// 1 on walls and sealed floor.
        Walls = "walls",
        /// 1 on the head.
        Head = "head",
        /// 1 on the cell behind the head, if there is one, which tells the heading at any length.
        Behind = "behind",
        /// The order of the body: 1 / length on the tail, rising to 1 on the head.
        Body = "body",
        /// Each food's value, over the highest that there can be.
        Food = "food",
        /// The share of its steps that the bonus has left.
        Bonus = "bonus",
        /// 1 on each poison.
        Poison = "poison",
        /// On each portal, the number of its pair from 1, over the number of pairs.
        Portals = "portals",
        /// 1 on each food that drifts to the right.
        DriftRight = "drift-right",
        /// 1 on each food that drifts down.
        DriftDown = "drift-down",
        /// Everywhere, the share of the `time_limit` that is left.
        Time = "time",
        /// The order of every other snake's body.
        Rivals = "rivals",
        /// 0.5 on the head of a rival that would lose if the heads met, and 1 on any other.
        RivalHeads = "rival-heads",
        /// On each head, the share of its health that the snake has left.
        Health = "health",
        /// 1 on each hazard.
        Hazards = "hazards",
    }
}

impl Plane {
    pub(super) fn needed_for(rules: &Rules) -> Vec<Self> {
        let config = rules.config();
        let is_needed = |plane: &Self| match plane {
            Self::Walls | Self::Head | Self::Behind | Self::Body | Self::Food => true,
            Self::Bonus => config.bonus.every > 0,
            Self::Poison => config.poison.count > 0,
            Self::Portals => config.portals > 0 || !rules.board().portals().is_empty(),
            Self::DriftRight | Self::DriftDown => config.food.moves_every > 0,
            Self::Time => config.time_limit.is_some(),
            Self::Rivals | Self::RivalHeads => config.snakes.is_some(),
            Self::Health => config.health.is_some(),
            Self::Hazards => config.hazard.every > 0,
        };
        Self::VARIANTS.iter().copied().filter(is_needed).collect()
    }
}

/// When the head was last in each cell. From that, the order of a body of any length is one pass
/// of vector instructions, where walking it would wait for each cell in turn.
#[derive(Clone, Debug, Default)]
pub(super) struct Order {
    entered: Vec<i32>,
    clock: i32,
}

impl Order {
    pub(super) fn lay(&mut self, sight: Sight<'_>) {
        self.entered.clear();
        self.entered.resize(sight.board().area(), 0);
        self.clock = 0;
        sight.body().rev().for_each(|at| self.enter(sight.board().index(at)));
    }

    #[inline]
    pub(super) fn follow(&mut self, game: &Game) {
        match self.clock {
            i32::MAX => self.lay(Sight::Lone(game)),
            _ => self.enter(game.board().index(game.head())),
        }
    }

    #[inline]
    fn enter(&mut self, cell: Option<usize>) {
        self.clock += 1;
        self.entered[cell.unwrap_or_default()] = self.clock;
    }

    fn write(&self, length: usize, plane: &mut [f32]) {
        let (gone, whole) = (self.clock - length as i32, length.max(1) as f32);
        for (value, &entered) in plane.iter_mut().zip(&self.entered) {
            let order = (entered - gone) as f32;
            *value = if order > 0.0 { order } else { 0.0 } / whole;
        }
    }
}

/// Each cell with its place from the tail, which has 1, and with the length.
#[inline]
fn in_order(body: Body<'_>) -> impl Iterator<Item = (Point, u32, u32)> {
    let length = body.len() as u32;
    body.rev().zip(1..).map(move |(at, place)| (at, place, length))
}

/// `ground` has the marks of the walls.
pub(super) fn write(
    planes: &[Plane],
    sight: Sight<'_>,
    ground: &[u8],
    order: &Order,
    values: &mut [f32],
) {
    let (board, config) = (sight.board(), sight.config());
    let head = (sight.body().len() > 0).then_some(sight.head());
    values.fill(0.0);
    for (plane, values) in planes.iter().zip(values.chunks_exact_mut(board.area())) {
        let mut put = |at: Point, part: u32, whole: u32| {
            values[at.y as usize * usize::from(board.width()) + at.x as usize] =
                part as f32 / whole as f32;
        };
        match plane {
            Plane::Walls if board.open_cells() as usize == board.area() => {}
            Plane::Walls => {
                let walls = ground.iter().map(|&mark| f32::from(mark == marks::WALL));
                values.iter_mut().zip(walls).for_each(|(value, wall)| *value = wall);
            }
            Plane::Head => head.into_iter().for_each(|at| put(at, 1, 1)),
            Plane::Behind => {
                let behind = |(at, way): (_, Direction)| board.neighbour(at, way.opposite());
                head.zip(sight.heading()).and_then(behind).into_iter().for_each(|at| put(at, 1, 1));
            }
            // A short snake is quicker to walk.
            Plane::Body if sight.body().len() < board.area() / 16 => {
                in_order(sight.body()).for_each(|(at, place, length)| put(at, place, length));
            }
            Plane::Body => order.write(sight.body().len(), values),
            Plane::Food => {
                sight.foods().iter().for_each(|it| put(it.at, it.value, *config.food.value.end()));
            }
            Plane::Bonus => {
                sight.bonus().iter().for_each(|it| put(it.at, it.steps_left, config.bonus.steps));
            }
            Plane::Poison => sight.poisons().iter().for_each(|&at| put(at, 1, 1)),
            Plane::Portals => {
                for (pair, number) in board.portals().iter().zip(1..) {
                    pair.iter().for_each(|&at| put(at, number, board.portals().len() as u32));
                }
            }
            Plane::DriftRight | Plane::DriftDown => {
                let way =
                    if *plane == Plane::DriftRight { Direction::Right } else { Direction::Down };
                for (food, drift) in sight.foods().iter().zip(sight.drifts()) {
                    put(food.at, drift.parts().contains(&way).into(), 1);
                }
            }
            Plane::Time => {
                let limit = config.time_limit.unwrap_or(u64::MAX);
                values.fill(limit.saturating_sub(sight.steps()) as f32 / limit as f32);
            }
            Plane::Rivals => {
                let cells = sight.rivals().flat_map(|(rival, _)| in_order(rival.body()));
                cells.for_each(|(at, place, length)| put(at, place, length));
            }
            Plane::RivalHeads => {
                sight
                    .rivals()
                    .for_each(|(it, is_shorter)| put(it.head(), 2 - is_shorter as u32, 2));
            }
            Plane::Health => {
                let Some((arena, _)) = sight.seat() else { continue };
                for snake in arena.living().map(|seat| arena.snake(seat)) {
                    put(snake.head(), snake.health().unwrap_or(1), config.health.unwrap_or(1));
                }
            }
            Plane::Hazards => sight.hazards().iter().for_each(|&at| put(at, 1, 1)),
        }
    }
}
