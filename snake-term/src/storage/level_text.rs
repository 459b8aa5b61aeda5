//! Rewrites the TOML of a level so that it gives other rules. Only the keys that differ change, and
//! the comments, the order and the spelling of all else stay.

use anyhow::Result;
use snake_core::Config;
use snake_core::formats::RuleLayers;
use snake_core::formats::frontend::differing_keys;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

const MAP_KEY: &str = "map";

/// Returns `text` with the changes that make it give `config`. An empty text gives a new file.
pub fn rewrite(text: &str, config: &Config) -> Result<String> {
    let mut document: DocumentMut = text.parse()?;
    // A map also sets the size and the start, so the other keys are compared only after it is set.
    if let Some(map) = &config.map
        && config_of(&document)?.map != config.map
    {
        set(&mut document, MAP_KEY, map.to_string().into());
    }
    for (key, value) in differing_keys(&config_of(&document)?, config) {
        if key != MAP_KEY || config.map.is_none() {
            set(&mut document, key, value.parse()?);
        }
    }
    if text.is_empty() {
        // A file needs a key, even for the default rules. The map reads best below the others.
        set(&mut document, "name", config.name.as_str().into());
        if let Some(map) = document.remove(MAP_KEY) {
            document.insert(MAP_KEY, map);
        }
    }
    Ok(document.to_string())
}

/// Tells whether a text is TOML with a key. A bare map of walls would pass as comments.
pub fn has_keys(text: &str) -> bool {
    text.parse::<DocumentMut>().is_ok_and(|document| !document.is_empty())
}

fn config_of(document: &DocumentMut) -> Result<Config> {
    if document.is_empty() {
        return Ok(Config::default());
    }
    Ok(RuleLayers::from_file("", document.to_string().as_bytes())?.config().clone())
}

/// Sets a key such as `wrap` or `goal.score`, wherever and however the document spells it.
fn set(document: &mut Table, key: &str, value: Value) {
    let is_spelled_whole = spelling(document, key).is_some();
    let Some((outer, inner)) = key.split_once('.').filter(|_| !is_spelled_whole) else {
        return set_in(document, key, value);
    };
    let outer = spelling(document, outer).unwrap_or(outer.into());
    let table = document.entry(&outer).or_insert_with(|| {
        let mut table = Table::new();
        table.set_dotted(true);
        Item::Table(table)
    });
    if let Some(table) = table.as_table_like_mut() {
        set_in(table, inner, value);
    }
}

fn set_in(table: &mut dyn TableLike, name: &str, value: Value) {
    let name = spelling(table, name).unwrap_or(name.into());
    match table.get_mut(&name).and_then(Item::as_value_mut) {
        Some(old) => replace(old, value),
        None => {
            table.insert(&name, Item::Value(value));
        }
    }
}

/// Replaces a value, and keeps its *decor*, which is the spaces and comments around it. A list is
/// replaced item by item if it can be, since its items have comments too.
fn replace(old: &mut Value, mut new: Value) {
    if let (Value::Array(old_items), Value::Array(new_items)) = (&mut *old, &new)
        && old_items.len() == new_items.len()
    {
        for (old_item, new_item) in old_items.iter_mut().zip(new_items) {
            replace(old_item, new_item.clone());
        }
    } else {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    }
}

/// Returns a name as the table spells it, since rule files take any letter case.
fn spelling(table: &dyn TableLike, name: &str) -> Option<String> {
    let mut names = table.iter().map(|(spelled, _)| spelled);
    names.find(|spelled| spelled.trim().eq_ignore_ascii_case(name)).map(String::from)
}

#[cfg(test)]
mod tests {
    use snake_core::arena::ArenaPreset;
    use snake_core::{Preset, Wrap};

    use super::*;

    fn read(text: &str) -> Config {
        config_of(&text.parse().unwrap()).unwrap()
    }

    #[test]
    fn only_the_edited_keys_change_however_they_are_spelled() {
        let text = "# My level\nWrap = 'none'  # for now\nwidth = 4\n\"speed.ms\" = 99\n\
            bonus = { every = 3 }\nmap = '''\n.>..\n....\n''' # a hall\n\n\
            [Goal] # to win\nscore = 5\n\n[food]\nmin = 2 # plenty\n";
        let mut config = read(text);
        config.set_map("#.v..\n.....".parse().unwrap());
        config.wrap = Wrap::Both;
        config.speed.ms = 80;
        config.bonus.every = 4;
        config.goal.score = Some(7);
        config.poison.count = 1;
        let expected = "# My level\nWrap = \"both\"  # for now\nwidth = 5\n\"speed.ms\" = 80\n\
            bonus = { every = 4 }\nmap = \"\"\"\n#.v..\n.....\n\"\"\" # a hall\npoison.count = 1\n\n\
            [Goal] # to win\nscore = 7\n\n[food]\nmin = 2 # plenty\n";
        assert_eq!(rewrite(text, &config).unwrap(), expected);
        assert_eq!(rewrite(text, &read(text)).unwrap(), text);
    }

    #[test]
    fn a_list_keeps_the_comments_between_its_items() {
        let text = "speed.at_score = [\n  [3, 100], # at three\n]\n";
        let mut config = read(text);
        config.speed.at_score = vec![(3, 60)];
        assert_eq!(rewrite(text, &config).unwrap(), text.replace("100", "60"));
    }

    #[test]
    fn a_new_file_gives_the_rules_of_any_preset_and_keeps_text_as_text() {
        let lone = Preset::all().map(Preset::config);
        for mut config in lone.chain(ArenaPreset::all().iter().map(ArenaPreset::config)) {
            config.advice = "\"quoted\" \\ '''\n[goal] # no comment".into();
            let text = rewrite("", &config).unwrap();
            assert_eq!(differing_keys(&read(&text), &config), [], "{text}");
        }
        assert_eq!(rewrite("", &Config::default()).unwrap(), "name = \"classic\"\n");
    }
}
