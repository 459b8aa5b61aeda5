//! One function for each subcommand.

mod replay;
mod rules;
mod run;

pub use replay::replay;
pub use rules::rules;
pub use run::run;
