use std::io::{self, IsTerminal, Write};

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
    match (args.list, args.long || io::stdout().is_terminal()) {
        (false, _) => out.write_all(toml.as_bytes()),
        (true, true) => write_groups(out),
        (true, false) => built_in().iter().try_for_each(|entry| writeln!(out, "{}", entry.name)),
    }?;
    Ok(())
}

struct Entry {
    group: String,
    name: &'static str,
    summary: &'static str,
}

fn built_in() -> Vec<Entry> {
    let lone = Preset::all().map(|preset| Entry {
        group: preset.chapter().map_or("Presets".into(), |title| format!("Levels: {title}")),
        name: preset.name(),
        summary: preset.summary(),
    });
    let arena = ArenaPreset::all().iter().map(|preset| Entry {
        group: "Arena".into(),
        name: preset.name(),
        summary: preset.summary(),
    });
    lone.chain(arena).collect()
}

fn write_groups(out: &mut impl Write) -> io::Result<()> {
    let entries = built_in();
    for (number, group) in entries.chunk_by(|one, next| one.group == next.group).enumerate() {
        writeln!(out, "{}{}", if number > 0 { "\n" } else { "" }, group[0].group)?;
        let width = group.iter().map(|entry| entry.name.len()).fold(12, usize::max);
        for Entry { name, summary, .. } in group {
            writeln!(out, "  {name:width$}  {summary}")?;
        }
    }
    Ok(())
}
