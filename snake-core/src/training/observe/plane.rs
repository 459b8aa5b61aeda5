//! Lists the planes, and tells which of them a set of rules needs. A *plane* has one float for each
//! cell of the board, and shows one kind of thing.

use alloc::vec::Vec;

use crate::training::error::TrainingError;
use crate::{Config, Rules};

named_enum! {
    /// One plane of an observation, with values from 0 to 1. The first five are always there, and
    /// the others under rules that need them, in this order.
    ///
    /// ```
    /// use snake_core::Rules;
    /// use snake_core::training::{Env, Observation, Plane, Task};
    ///
    /// let mut task = Task::default();
    /// task.observation = Observation::Planes;
    /// let env = Env::new(&Rules::preset("poison").unwrap(), &task, 0)?;
    /// assert_eq!(env.layout().planes()[5..], [Plane::Poison]);
    /// # Ok::<(), snake_core::training::TrainingError>(())
    /// ```
    #[non_exhaustive]
    pub enum Plane {
        /// Walls and sealed floor have 1.
        Walls = "walls",
        /// The head has 1.
        Head = "head",
        /// The cell behind the head has 1, if there is such a cell. That tells the heading at any
        /// length.
        Behind = "behind",
        /// The tail has 1 / length, and the values rise along the body to 1 on the head.
        Body = "body",
        /// Each food has its value, divided by the highest value that the rules give.
        Food = "food",
        /// The bonus has the share of its steps that is left.
        Bonus = "bonus",
        /// Each poison has 1.
        Poison = "poison",
        /// Each portal has the number of its pair, counted from 1, divided by the number of pairs.
        Portals = "portals",
        /// Each food that drifts to the right has 1.
        DriftRight = "drift-right",
        /// Each food that drifts down has 1.
        DriftDown = "drift-down",
        /// Every cell has the share of the `time_limit` that is left.
        Time = "time",
        /// Each rival's body has values as in the plane `Body`.
        Rivals = "rivals",
        /// A rival's head has 0.5 if it would lose when the heads meet, and otherwise 1.
        RivalHeads = "rival-heads",
        /// Each head has the share of its snake's health that is left.
        Health = "health",
        /// Each hazard has 1.
        Hazards = "hazards",
        /// Each hazard has its number of layers divided by 32, and at most 1.
        HazardLayers = "hazard-layers",
    }
}

impl Plane {
    /// Returns the planes of an observation under these rules.
    pub(super) fn needed_for(rules: &Rules) -> Vec<Self> {
        Self::VARIANTS.iter().copied().filter(|plane| plane.is_needed_for(rules)).collect()
    }

    fn is_needed_for(self, rules: &Rules) -> bool {
        let config = rules.config();
        match self {
            Self::Walls | Self::Head | Self::Behind | Self::Body | Self::Food => true,
            Self::Bonus => config.bonus.every > 0,
            Self::Poison => config.poison.count > 0,
            Self::Portals => config.portals > 0 || !rules.board().portals().is_empty(),
            Self::DriftRight | Self::DriftDown => config.food.moves_every > 0,
            Self::Time => config.time_limit.is_some(),
            Self::Rivals | Self::RivalHeads => config.snakes.is_some(),
            Self::Health => config.health.is_some(),
            Self::Hazards => config.has_hazards(),
            Self::HazardLayers => config.hazard.slime,
        }
    }
}

/// Some planes in an order of your own, for [`Task::planes`](crate::training::Task::planes).
///
/// ```
/// use snake_core::training::{Plane, PlaneList};
///
/// let list = PlaneList::new(&[Plane::Head, Plane::Food])?;
/// assert_eq!(list.planes(), [Plane::Head, Plane::Food]);
/// assert!(PlaneList::all().planes().contains(&Plane::Hazards));
/// # Ok::<(), snake_core::training::TrainingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaneList {
    /// The entries past `length` mean nothing. An array keeps a task `Copy`.
    planes: [Plane; Plane::VARIANTS.len()],
    length: usize,
}

impl PlaneList {
    /// Returns a list of these planes.
    ///
    /// # Errors
    ///
    /// There is no plane, or one is there twice.
    pub fn new(planes: &[Plane]) -> Result<Self, TrainingError> {
        if planes.is_empty() {
            return Err(TrainingError::new("planes: the list is empty"));
        }
        let mut list = Self { planes: [Plane::Walls; Plane::VARIANTS.len()], length: 0 };
        for &plane in planes {
            if list.planes().contains(&plane) {
                return Err(TrainingError::new(format_args!("planes: {plane} is listed twice")));
            }
            list.planes[list.length] = plane;
            list.length += 1;
        }
        Ok(list)
    }

    /// Returns the list of every plane of this release, in the order of [`Plane`].
    pub fn all() -> Self {
        Self {
            planes: core::array::from_fn(|index| Plane::VARIANTS[index]),
            length: Plane::VARIANTS.len(),
        }
    }

    /// Returns the planes, in their order.
    pub fn planes(&self) -> &[Plane] {
        &self.planes[..self.length]
    }
}

/// The amounts that the planes show as 1.
#[derive(Clone, Debug)]
pub(super) struct PlaneScales {
    pub(super) food_value: u32,
    pub(super) bonus_steps: u32,
    pub(super) time_limit: u64,
    pub(super) health: u32,
}

impl PlaneScales {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            food_value: *config.food.value.end(),
            bonus_steps: config.bonus.steps,
            // Without a time limit all of the time is always left, and without health none is shown.
            time_limit: config.time_limit.unwrap_or(u64::MAX),
            health: config.health.unwrap_or(1),
        }
    }
}
