use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use snake_core::bots::BotKind;
use snake_core::formats::Seed;

use super::{Origin, Row};

/// A row and its origin, as a file holds them.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a row")]
pub(super) struct Stored<'a> {
    pub seed: Seed,
    #[serde(borrow)]
    pub bot: Cow<'a, str>,
    #[serde(borrow)]
    pub rules: Cow<'a, str>,
    #[serde(borrow)]
    pub end: Cow<'a, str>,
    pub score: u64,
    pub length: u32,
    pub steps: u64,
    #[serde(borrow, default)]
    pub setup: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<Cow<'a, str>>,
}

impl<'a> Stored<'a> {
    pub fn new(Row { seed, end, score, length, steps }: Row, origin: &'a Origin) -> Self {
        let [bot, rules, setup] = [&origin.bot, &origin.rules, &origin.setup].map(Cow::from);
        let (end, command) = (end.name().into(), origin.command.as_ref().map(Cow::from));
        Self { seed: Seed(seed), bot, rules, end, score, length, steps, setup, command }
    }

    pub fn row(&self) -> Result<Row, String> {
        let &Self { seed: Seed(seed), score, length, steps, .. } = self;
        Ok(Row { seed, end: self.end.parse()?, score, length, steps })
    }

    pub fn origin(&self) -> Origin {
        let [bot, rules, setup] = [&self.bot, &self.rules, &self.setup].map(|text| text.trim());
        let builtin = BotKind::NAMES.iter().copied().find(|name| name.eq_ignore_ascii_case(bot));
        Origin {
            bot: builtin.unwrap_or(bot).into(),
            rules: rules.to_ascii_lowercase(),
            setup: setup.into(),
            command: self.command.as_deref().filter(|text| !text.is_empty()).map(String::from),
        }
    }
}
