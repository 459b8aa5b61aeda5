use std::io::Write;

use snake_core::arena::ArenaPreset;
use snake_core::{Preset, formats};

use crate::cli::{LONE_RULES, RulesArgs};
use crate::failure::Failure;
use crate::input;

pub fn rules(args: &RulesArgs, out: &mut impl Write) -> Result<(), Failure> {
    let layers = input::layers(&args.rules, LONE_RULES)?;
    let toml = match layers.is_for_arena() {
        true => formats::arena::write_rules(&input::arena_rules(layers, None)?),
        false => formats::write_rules(&input::lone_rules(layers)?),
    };
    if args.list {
        let arena = ArenaPreset::all().iter().map(ArenaPreset::name);
        let mut names = Preset::all().map(|preset| preset.name()).chain(arena);
        names.try_for_each(|name| writeln!(out, "{name}"))?;
    } else {
        out.write_all(toml.as_bytes())?;
    }
    Ok(())
}
