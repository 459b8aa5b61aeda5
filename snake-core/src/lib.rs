#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

extern crate alloc;

// These two modules come first, because the others use their macros.
#[macro_use]
mod named;
#[macro_use]
mod forward;

pub mod arena;
mod board;
pub mod bots;
mod config;
mod direction;
mod directions;
mod draws;
mod field;
#[cfg(feature = "formats")]
pub mod formats;
mod game;
mod lookahead;
pub mod loss;
mod play;
mod point;
mod position_text;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod seed;
#[cfg(feature = "serde")]
mod serialization;
mod stop_reason;
mod terrain;
pub mod training;
mod turns;

#[doc = include_str!("../RULES.md")]
#[cfg(doc)]
#[allow(rustdoc::broken_intra_doc_links, reason = "cells are written in brackets")]
pub mod the_rules {}

pub use board::Board;
pub use config::{
    BonusRules, BrickRules, Config, FoodRules, GoalRules, Growth, HazardRules, Map, MapError,
    PoisonRules, Reversal, SpeedRules, StartAt, StartRules, Tail, Twist, Wrap,
};
pub use direction::Direction;
pub use directions::{Directions, DirectionsIter};
pub use field::{Body, Bonus, Cell, Drift, Food, Obstacle, PositionError};
pub use game::{Collision, End, Event, Events, EventsIter, Game, Position, View};
pub use named::UnknownName;
pub use play::{Limits, ParTrial, Stop, play, try_play};
pub use point::Point;
pub use position_text::ParsePositionError;
pub use replay::{Outcome, Replay, ReplayMismatch};
pub use rules::{Preset, Rules, RulesError};
pub use stop_reason::StopReason;
pub use turns::TurnQueue;
