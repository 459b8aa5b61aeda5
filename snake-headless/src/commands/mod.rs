//! One function for each subcommand.

mod arena;
mod compare;
mod contest;
mod replay;
mod rules;
mod run;
mod runner;
mod summary;

pub use arena::arena;
pub use compare::compare;
pub use replay::replay;
pub use rules::rules;
pub use run::run;
pub use summary::summary;
