#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

#[macro_use]
mod named;
#[macro_use]
mod forward;

pub mod arena;
pub mod bots;
mod direction;
mod draws;
mod field;
#[cfg(feature = "formats")]
pub mod formats;
mod game;
#[cfg(feature = "serde")]
mod keys;
mod play;
mod point;
mod replay;
mod rules;
mod turns;

pub use direction::{Direction, Directions, DirectionsIter};
pub use field::Body;
pub use game::{
    Bonus, BufferSizeError, Cell, Collision, End, Event, Events, EventsIter, Food, Game, Obstacle,
    Position, PositionError, View,
};
pub use named::UnknownName;
pub use play::{Limits, Stop, play, try_play};
pub use point::Point;
pub use replay::{Outcome, Replay, ReplayMismatch};
pub use rules::{
    Board, BonusRules, Config, FoodRules, GoalRules, Growth, HazardRules, Map, MapError, Preset,
    Reversal, Rules, RulesError, SpeedRules, StartAt, StartRules, Tail, Wrap,
};
pub use turns::TurnQueue;
