//! Holds what the searches of an arena share: that of the `hunter` bots, and that for a loss.

pub(crate) mod evaluation;
mod line;

pub(crate) use evaluation::Evaluator;
pub(crate) use line::Line;

use crate::Direction;
use crate::arena::MAX_SNAKES;

/// Each seat's input in one turn.
pub(crate) type Inputs = [Option<Direction>; MAX_SNAKES];
