//! [`Preset`]: built-in rules for one snake. `variants` and `levels` hold the presets themselves.

use super::Rules;
use crate::Config;

/// A named set of rules that is built in: a well-known variant, or a level of the campaign.
///
/// ```
/// use snake_core::Preset;
///
/// let mut config = Preset::find("arcade").unwrap().config();
/// config.food.min = 3;
/// assert_eq!(config.validate()?.name(), "arcade");
///
/// assert_eq!(Preset::levels()[0].chapter(), Some("First steps"));
/// # Ok::<(), snake_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    name: &'static str,
    summary: &'static str,
    /// This function changes the default keys into those of the preset.
    change: fn(&mut Config),
    /// Only a level has a chapter.
    chapter: Option<&'static str>,
    /// Only a level has a par.
    par: Option<u64>,
}

impl Preset {
    pub(super) const fn new(
        name: &'static str,
        summary: &'static str,
        change: fn(&mut Config),
    ) -> Self {
        Self { name, summary, change, chapter: None, par: None }
    }

    /// Makes the preset a level of the campaign.
    pub(super) const fn in_campaign(self, chapter: &'static str, par: u64) -> Self {
        Self { chapter: Some(chapter), par: Some(par), ..self }
    }

    /// Returns the variants, and then the levels.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        Self::variants().iter().chain(Self::levels())
    }

    /// Finds a variant or a level by its name, in any letter case.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|preset| preset.is_called(name))
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name.trim())
    }

    /// Returns the name, as the `preset` key takes it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Returns one line that says what a variant is, or that gives advice for a level.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Returns the title of a level's chapter, or `None` for a variant. The levels of a chapter
    /// follow each other in [`levels`](Self::levels).
    pub fn chapter(&self) -> Option<&'static str> {
        self.chapter
    }

    /// Returns the number of steps in which a good player wins a level, or `None` for a variant.
    pub fn par(&self) -> Option<u64> {
        self.par
    }

    /// Returns the stars for a win in this many steps.
    ///
    /// A win within [`par`](Self::par) gets three, and one that takes up to a quarter more gets
    /// two. Any other win gets one, and so does every win of a variant.
    ///
    /// ```
    /// let garden = snake_core::Preset::find("garden").unwrap();
    /// assert_eq!(garden.par(), Some(130));
    /// assert_eq!(garden.stars(130), 3);
    /// assert_eq!(garden.stars(131), 2);
    /// assert_eq!(garden.stars(162), 2);
    /// assert_eq!(garden.stars(163), 1);
    /// ```
    pub fn stars(&self, steps: u64) -> u8 {
        stars(self.par, steps)
    }

    /// Returns the preset's keys, from which you can derive other rules.
    pub fn config(&self) -> Config {
        let mut config = Config { name: self.name.into(), ..Config::default() };
        (self.change)(&mut config);
        config
    }

    /// Returns the preset's rules.
    pub fn rules(&self) -> Rules {
        self.config().validate().expect("the golden games validate every preset")
    }
}

pub(super) fn stars(par: Option<u64>, steps: u64) -> u8 {
    match par {
        Some(par) if steps <= par => 3,
        Some(par) if steps <= par + par / 4 => 2,
        _ => 1,
    }
}

impl Rules {
    /// Returns the rules of the [`Preset`] with this name, in any letter case.
    pub fn preset(name: &str) -> Option<Self> {
        Preset::find(name).map(Preset::rules)
    }
}
