//! Does the work of each subcommand.

mod arena;
mod batch;
mod lone;
mod replay;
mod rules;
mod summary;
mod test;

use std::io::Write;

use crate::bots::Catalog;
use crate::failure::Failure;
use crate::options::Command;

/// Runs a command, and writes its result to `out`.
pub fn execute(command: &Command, catalog: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    match command {
        Command::Run(options) => lone::run(options, catalog, out),
        Command::Compare(options) => lone::compare(options, catalog, out),
        Command::Arena(options) => arena::arena(options, catalog, out),
        Command::Summary(options) => summary::summary(options, catalog, out),
        Command::Replay(options) => replay::replay(options, out),
        Command::Test(options) => test::test(options, catalog, out),
        Command::Rules(options) => rules::rules(options, out),
    }
}
