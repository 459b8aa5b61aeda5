//! The well-known variants. A released preset never changes.

use super::levels::{LEVELS, Stage};
use super::{Config, Growth, Reversal, Rules, StartAt, Tail, Wrap};
use crate::{Direction, Point};

/// A named set of rules that is built in: a well-known variant, or a level.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) change: fn(&mut Config),
}

impl Preset {
    /// The well-known variants, `classic` first.
    pub fn variants() -> &'static [Self] {
        VARIANTS
    }

    /// The built-in levels, in the order of the campaign.
    pub fn levels() -> &'static [Self] {
        LEVELS
    }

    /// The variants, then the levels.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        Self::variants().iter().chain(Self::levels())
    }

    /// A variant or a level by its name, in any case.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()))
    }

    /// The name that `--rules` and the `preset` key take.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// A line that says what a variant is, or gives advice for a level.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The title of a level's chapter, whose levels follow each other. `None` for a variant.
    pub fn chapter(&self) -> Option<&'static str> {
        Stage::of(self).map(|stage| stage.chapter)
    }

    /// The steps in which a good player wins a level. `None` for a variant.
    pub fn par(&self) -> Option<u64> {
        Stage::of(self).map(|stage| stage.par)
    }

    /// The stars for a win in so many steps: three up to [`par`](Self::par), two up to a quarter
    /// more, and otherwise one, as for any win of a variant.
    ///
    /// ```
    /// let garden = snake_core::Preset::find("garden").unwrap();
    /// assert_eq!(garden.par(), Some(130));
    /// assert_eq!([130, 131, 162, 163].map(|steps| garden.stars(steps)), [3, 2, 2, 1]);
    /// ```
    pub fn stars(&self, steps: u64) -> u8 {
        match self.par() {
            Some(par) if steps <= par => 3,
            Some(par) if steps <= par + par / 4 => 2,
            _ => 1,
        }
    }

    /// Its keys, to derive other rules from.
    pub fn config(&self) -> Config {
        let mut config = Config { name: self.name.into(), ..Config::default() };
        (self.change)(&mut config);
        config
    }

    /// Its rules.
    pub fn rules(&self) -> Rules {
        self.config().validate().expect("the golden games validate every preset")
    }
}

const VARIANTS: &[Preset] = &[
    Preset { name: "classic", summary: "one food, four edges, a steady pace", change: |_| {} },
    Preset {
        name: "feast",
        summary: "food of several values; length capped",
        change: |config| {
            (config.width, config.height) = (78, 28);
            config.start.heading = Some(Direction::Left);
            config.start.length = 4;
            config.max_length = Some(100);
            config.tail = Tail::Solid;
            config.food.max = Some(20);
            config.food.one_in = 25;
            config.food.value = 1..=9;
            config.speed.ms = 100;
        },
    },
    Preset {
        name: "trek",
        summary: "the food is always far away",
        change: |config| {
            (config.width, config.height) = (60, 20);
            config.start.at = StartAt::Cell(Point::new(0, 9));
            config.start.unfold = true;
            config.tail = Tail::Solid;
            config.food.value = 10..=10;
            config.food.min_distance = 9;
            config.speed.ms = 100;
        },
    },
    Preset {
        name: "retro",
        summary: "the DOS-style console game",
        change: |config| {
            (config.width, config.height) = (38, 20);
            config.start.heading = Some(Direction::Left);
            config.start.length = 6;
            config.tail = Tail::Solid;
            config.speed.ms = 200;
        },
    },
    Preset {
        name: "orchard",
        summary: "ten apples at all times",
        change: |config| {
            (config.width, config.height) = (24, 13);
            config.start.heading = Some(Direction::Left);
            config.start.length = 1;
            config.food.min = 10;
            config.speed.ms = 200;
        },
    },
    Preset {
        name: "rush",
        summary: "slow at first, then faster and faster",
        change: |config| {
            (config.width, config.height) = (20, 20);
            config.start.at = StartAt::Cell(Point::new(5, 5));
            config.start.unfold = true;
            config.growth = Growth::NextStep;
            config.speed.ms = 400;
            config.speed.per_score_ms = 2;
            config.speed.min_ms = 100;
        },
    },
    Preset {
        name: "arcade",
        summary: "the phone game: no edges, timed bonus",
        change: |config| {
            config.wrap = Wrap::Both;
            config.bonus.every = 5;
            config.speed.ms = 140;
            config.speed.per_food_ms = 1;
            config.speed.min_ms = 60;
        },
    },
    Preset {
        name: "benchmark",
        summary: "the rules of twanvl/snake's bot table",
        change: |config| {
            start_anywhere(config, 30);
            config.tail = Tail::Solid;
        },
    },
    Preset {
        name: "jumanji",
        summary: "the rules of Jumanji's Snake-v1",
        change: |config| start_anywhere(config, 12),
    },
    Preset {
        name: "zen",
        summary: "nothing kills; fill the board in peace",
        change: |config| {
            (config.width, config.height, config.speed.ms) = (18, 12, 140);
            (config.harmless, config.food.min) = (true, 5);
        },
    },
    Preset {
        name: "bricks",
        summary: "every meal leaves a wall somewhere",
        change: |config| {
            (config.width, config.height, config.speed.ms) = (26, 18, 130);
            config.bricks.every = 1;
        },
    },
    Preset {
        name: "portals",
        summary: "in at one, and out at its twin",
        change: |config| (config.portals, config.food.min_distance) = (3, 12),
    },
    Preset {
        name: "poison",
        summary: "the bad ones cost score and length",
        change: |config| {
            (config.width, config.height) = (24, 16);
            config.poison.count = 14;
        },
    },
    Preset {
        name: "chase",
        summary: "the food is on the move",
        change: |config| {
            (config.width, config.height) = (24, 16);
            (config.food.min, config.food.moves_every) = (2, 3);
        },
    },
    Preset {
        name: "sprint",
        summary: "the best score in a minute",
        change: |config| {
            (config.width, config.height, config.speed.ms) = (24, 16, 100);
            (config.time_limit, config.food.min, config.food.value) = (Some(600), 4, 1..=3);
        },
    },
];

fn start_anywhere(config: &mut Config, side: u16) {
    (config.width, config.height) = (side, side);
    config.start.at = StartAt::Random;
    config.start.heading = None;
    config.start.length = 1;
    config.reversal = Reversal::Obeyed;
}
