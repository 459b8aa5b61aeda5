//! Does the work of `rules`: prints a complete rule file or its code, or lists the built-in rules.

use std::io::{self, IsTerminal, Write};

use snake_core::arena::ArenaPreset;
use snake_core::{Preset, formats};

use crate::failure::Failure;
use crate::input;
use crate::options::RulesOptions;

/// The column of names is at least this wide, so that most groups line up with each other.
const NARROWEST_NAME_COLUMN: usize = 12;

pub fn rules(options: &RulesOptions, out: &mut impl Write) -> Result<(), Failure> {
    // Bad rules are refused even with `--list`, so that no option is ignored in silence.
    let layers = input::read_rule_layers(&options.rules)?;
    let (config, toml) = if layers.is_for_arena() {
        let rules = input::build_arena_rules(layers, None)?;
        (rules.config().clone(), formats::arena::write_rules(&rules))
    } else {
        let rules = input::build_lone_rules(layers)?;
        (rules.config().clone(), formats::write_rules(&rules))
    };
    if options.code {
        writeln!(out, "{}", formats::write_code(&config)?)?;
    } else if !options.list {
        out.write_all(toml.as_bytes())?;
    } else if options.long || io::stdout().is_terminal() {
        write_groups(out)?;
    } else {
        for entry in built_in_rules() {
            writeln!(out, "{}", entry.name)?;
        }
    }
    Ok(())
}

/// A preset or a level in the list.
struct Entry {
    group: String,
    name: &'static str,
    summary: &'static str,
}

fn built_in_rules() -> Vec<Entry> {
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
    let entries = built_in_rules();
    for (number, group) in entries.chunk_by(|one, next| one.group == next.group).enumerate() {
        if number > 0 {
            writeln!(out)?;
        }
        writeln!(out, "{}", group[0].group)?;
        let name_widths = group.iter().map(|entry| entry.name.len());
        let width = name_widths.fold(NARROWEST_NAME_COLUMN, usize::max);
        for Entry { name, summary, .. } in group {
            writeln!(out, "  {name:width$}  {summary}")?;
        }
    }
    Ok(())
}
