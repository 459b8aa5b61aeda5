//! A program written against snake-core 0.1.0 that uses every public item. Every later release must
//! compile it unchanged and make it print `expected.txt`. Add to it; never edit it.
//!
//! Left out of the output, because they may change or grow: the built-in bots' moves, messages for
//! people, `Debug` text, the length of `NAMES` and of the preset lists, and keys added to files.

#![allow(clippy::all, reason = "a new lint is no reason to edit it")]

thread_local!(static PRINTED: RefCell<String> = RefCell::default());

macro_rules! print {
    ($($text:tt)+) => {{
        let text = format!($($text)+);
        PRINTED.with_borrow_mut(|printed| printed.push_str(&text))
    }};
}

macro_rules! println {
    () => { print!("\n") };
    ($($text:tt)+) => { print!("{}\n", format_args!($($text)+)) };
}

#[macro_use]
mod describe;
mod bots;
mod files;
mod games;
mod positions;
mod signatures;
mod traits;
mod values;

use std::borrow::Cow;
use std::cell::RefCell;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::ops::{Deref, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;
use std::time::Duration;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use snake_core::Direction::{Down, Left, Right, Up};
use snake_core::bots::{Bot, BotKind, BuiltinBot, NoCycle};
use snake_core::formats::{self, FormatError, RuleLayers, Seed};
use snake_core::{
    Board, Body, Bonus, BonusRules, BufferSizeError, Cell, Collision, Config, Direction,
    Directions, DirectionsIter, End, Event, Events, EventsIter, Food, FoodRules, Game, GoalRules,
    Growth, Limits, Map, MapError, Obstacle, Outcome, Point, Position, PositionError, Preset,
    Replay, ReplayMismatch, Reversal, Rules, RulesError, SpeedRules, StartAt, StartRules, Stop,
    Tail, TurnQueue, UnknownName, View, Wrap, play, try_play,
};

use bots::*;
use describe::*;
use files::*;
use games::*;
use positions::*;
use signatures::*;
use traits::*;
use values::*;

type Res = Result<(), Box<dyn Error + Send + Sync>>;

#[test]
fn the_first_release_keeps_its_api_and_its_results() -> Res {
    traits();
    signatures(Game::new(&Rules::default(), 0).view());
    names();
    geometry();
    let rules = every_rule()?;
    games(&rules)?;
    positions(&rules)?;
    bots()?;
    files(&rules)?;

    let (printed, expected) = (PRINTED.take(), include_str!("expected.txt"));
    printed.lines().zip(expected.lines()).for_each(|(now, then)| assert_eq!(now, then));
    assert_eq!(printed, expected);
    Ok(())
}
