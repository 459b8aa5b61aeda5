//! Finds out why a game was lost: where a lone snake that crashed had its last chance, or since when
//! it has gone round in a loop. `report` puts the findings into words. For an arena the core does the
//! search, and `arena` only sets its budget.

mod arena;
mod dead_end;
mod loops;
mod rescue;
mod search;
#[cfg(test)]
mod tests;

pub use arena::{find_likely_chance, find_loss};
pub use loops::{Loop, final_loop};
pub use rescue::{Rescue, last_chance};
pub use search::FULL_BUDGET;
