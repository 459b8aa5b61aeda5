use std::io::Write;

use snake_core::{Preset, formats};

use crate::cli::RulesArgs;
use crate::failure::Failure;
use crate::input;

pub fn rules(args: &RulesArgs, out: &mut impl Write) -> Result<(), Failure> {
    let rules = input::rules(&args.rules)?;
    if args.list {
        Preset::all().try_for_each(|preset| writeln!(out, "{}", preset.name()))?;
    } else {
        out.write_all(formats::write_rules(&rules).as_bytes())?;
    }
    Ok(())
}
