//! A file of rules: TOML, a bare map or an nSnake level, told apart by content.

use alloc::{format, string::String, vec::Vec};

use toml::de::DeTable;

use super::text::{decode_file, line_at};
use super::unused_chance::UnusedChance;
use super::{FormatError, RuleLayers, nsnake, toml_tokens};
use crate::serialization::{Layer, Value};
use crate::{Config, Map, Rules, StartAt, Wrap};

/// The largest rule file that is read. The largest rules take half of it.
pub const MAX_RULES_BYTES: usize = 32 << 20;

/// Reads and validates a TOML file, a bare text map or an nSnake level.
///
/// # Errors
///
/// The file is none of those, or its rules are not valid.
pub fn read_rules(name: &str, bytes: &[u8]) -> Result<Rules, FormatError> {
    RuleLayers::from_file(name, bytes)?.build()
}

/// The rules as TOML, with every key spelled out.
pub fn write_rules(rules: &Rules) -> String {
    toml::to_string(rules).expect("valid rules hold only values that TOML has")
}

/// What to tell the author of rules that are valid, but perhaps not what was meant.
pub fn warning(rules: &Rules) -> Option<String> {
    let margin = rules.config().map.as_ref().filter(|map| map.has_doubtful_margin).map(|map| {
        format!(
            "the spaces at the side of the map are read as floor, which makes it {} wide; \
             remove them if they are none, or draw the floor with dots",
            map.width()
        )
    });
    let cells = rules.board().sealed_cells();
    let hint = if rules.board().wrap() == Wrap::Both { "" } else { "; wrap=both may open them" };
    let sealed =
        (cells > 0).then(|| format!("{cells} floor cells are sealed off, and get no food{hint}"));
    let is_barren = !rules.config().food.can_appear() && rules.config().snakes.is_none();
    let barren =
        is_barren.then(|| "no food ever appears; set food.min, or food.max and food.one_in".into());
    margin
        .into_iter()
        .chain(sealed)
        .chain(barren.or_else(|| idle_food_key(rules.config())))
        .reduce(|first, next| format!("{first}. Also, {next}"))
}

/// A warning about a key that asks for more food than `food.min`, and brings none.
fn idle_food_key(config: &Config) -> Option<String> {
    let food = &config.food;
    if let Some(idle) = UnusedChance::all(food).first() {
        return Some(format!("{}", idle.error()));
    }
    // Battlesnake's start lays foods of its own, up to `food.max`.
    let is_used = food.one_in > 0 || food.percent > 0 || config.start.at == StartAt::Battlesnake;
    if food.limit() > food.min && !is_used {
        let problem = "it adds no food, because no chance is set";
        return Some(format!("food.max: {problem}; raise food.min, or set food.one_in"));
    }
    None
}

/// A file's keys on top of the defaults.
pub(super) fn read(name: &str, bytes: &[u8]) -> Result<RuleLayers, FormatError> {
    let text = decode_file(name, bytes, MAX_RULES_BYTES, "rules or a map")?;
    // Only inside a long string could TOML have a line that says `start`.
    let is_toml =
        || toml_tokens::screen(name, &text).is_ok_and(|text| DeTable::parse(&text).is_ok());
    let config = if let Some(start) = nsnake::start_line(&text).filter(|_| !is_toml()) {
        nsnake::read(name, &text, start)?
    } else if text.trim_start().starts_with('{') {
        return Err(FormatError::new(
            name,
            "this is JSON, perhaps a replay; rules are TOML or a map",
        ));
    } else if text.contains(['=', '[']) {
        return read_toml(name, &text);
    } else {
        return read_map(name, &text);
    };
    Ok(RuleLayers { file_name: name.into(), ..RuleLayers::new(config) })
}

fn read_map(name: &str, text: &str) -> Result<RuleLayers, FormatError> {
    let mut file = RuleLayers { file_name: name.into(), ..RuleLayers::default() };
    file.config.set_map(Map::with_starts(text).map_err(|error| {
        FormatError::new(name, format!("{}; {}", error.problem, error.fix)).at(error.line())
    })?);
    if file.is_for_arena() {
        let second_start = text.parse::<Map>().err();
        file.lines.extend(second_start.map(|error| ("map".into(), error.line())));
    }
    Ok(file)
}

fn read_toml(name: &str, text: &str) -> Result<RuleLayers, FormatError> {
    let text = &toml_tokens::screen(name, text)?;
    let refuse = |lead: &str, error: toml::de::Error| {
        let line = error.span().map(|span| line_at(text.as_bytes(), span.start));
        FormatError::new(name, format!("{lead}{}", error.message())).at(line)
    };
    let document =
        DeTable::parse(text).map_err(|error| refuse("this is not valid TOML: ", error))?;
    if document.get_ref().is_empty() {
        let message = "the file holds only comments; expected keys such as width = 20, or a map";
        return Err(FormatError::new(name, message));
    }
    let lines = key_lines(text, document.get_ref());
    let table: Value = serde::Deserialize::deserialize(toml::Deserializer::from(document))
        .map_err(|error| refuse("", error))?;

    let mut file = RuleLayers { file_name: name.into(), lines, ..RuleLayers::default() };
    let layer = Layer::new(table).map_err(|error| file.blame(&error))?;
    file.add(&layer).map_err(|error| {
        let error = file.blame(&error);
        let line = error.line().map(|line| {
            // The rows of a map mostly stand on lines of their own, below the opening quotes.
            let opens_block = text.lines().nth(line - 1).is_some_and(|key_line| {
                key_line.trim_end().ends_with("\"\"\"") || key_line.trim_end().ends_with("'''")
            });
            let fault = layer.map_error().filter(|_| error.key() == Some("map") && opens_block);
            line + fault.map_or(0, |fault| fault.line())
        });
        error.at(line)
    })?;
    Ok(file)
}

fn key_lines(text: &str, document: &DeTable<'_>) -> Vec<(String, usize)> {
    /// More than there are keys: a file with more is refused at its first unknown one.
    const ENOUGH: usize = 100;
    let paths = document.iter().flat_map(|(key, value)| {
        let inner = value.get_ref().as_table().into_iter().flat_map(|table| table.keys());
        let inner = inner.map(move |name| (format!("{key}.{name}"), name.span().start));
        core::iter::once((format!("{key}"), key.span().start)).chain(inner)
    });
    let line = |offset| line_at(text.as_bytes(), offset);
    paths.take(ENOUGH).map(|(path, offset)| (path.to_ascii_lowercase(), line(offset))).collect()
}
