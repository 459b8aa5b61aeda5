//! Finds out why a lone game was lost: where a snake that crashed had its last chance, or since
//! when a snake has gone round in a loop. `report` puts the findings into words.

mod dead_end;
mod loops;
mod rescue;
mod search;
#[cfg(test)]
mod tests;

pub use loops::{Loop, final_loop};
pub use rescue::{Rescue, last_chance};
