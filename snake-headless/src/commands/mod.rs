//! One function for each subcommand.

mod compare;
mod contest;
mod outputs;
mod replay;
mod rules;
mod run;
mod summary;

pub use compare::compare;
pub use replay::replay;
pub use rules::rules;
pub use run::run;
pub use summary::summary;
