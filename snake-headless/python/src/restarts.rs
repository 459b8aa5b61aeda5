//! Reads what the `reset` of a vector environment asks of each game. All of it is checked before any
//! game is touched.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::prelude::*;
use snake_core::training::TrainingError;

use crate::arguments::{Object, optional_integer, value_error};
use crate::values::read_position;

/// How one game restarts, and with which seed. `P` is the type of its positions.
pub enum Restart<P> {
    No,
    AtTheStart(Option<u64>),
    From(Box<P>, Option<u64>),
}

/// Returns the restart of each game. `positions` has an entry for each game, or else none at all.
pub fn read_restarts<P: FromStr<Err: Display>>(
    seeds: &[Object<'_>],
    positions: &[Object<'_>],
    chosen: &[bool],
    check: impl Fn(&P) -> Result<(), TrainingError>,
) -> PyResult<Vec<Restart<P>>> {
    let mut restarts = Vec::new();
    for (game, (seed, &is_chosen)) in seeds.iter().zip(chosen).enumerate() {
        let seed = optional_integer("seed", seed)?;
        let position = positions.get(game).map_or(Ok(None), read_position)?;
        restarts.push(match position {
            _ if !is_chosen => Restart::No,
            None => Restart::AtTheStart(seed),
            Some(position) => {
                check(&position).map_err(|why| value_error(format_args!("game {game}: {why}")))?;
                Restart::From(Box::new(position), seed)
            }
        });
    }
    Ok(restarts)
}
