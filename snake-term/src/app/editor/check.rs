//! Finds what is wrong with a level, and says it in a player's words.

use snake_core::formats::{self, RuleLayers};
use snake_core::{Board, Config, Game, RulesError};

use crate::app::text::capitalise;
use crate::profile::Playable;

/// The result of checking a level.
#[derive(Debug)]
pub struct Check {
    /// This is `None` if the level cannot be played.
    pub playable: Option<Playable>,
    /// Each problem is a sentence or two. A level may have some and still be playable.
    pub problems: Vec<String>,
}

impl Check {
    pub fn of(config: &Config) -> Self {
        let is_for_versus = RuleLayers::new(config.clone()).is_for_arena();
        let validated = if is_for_versus {
            config.clone().try_into().map(Playable::Versus)
        } else {
            config.clone().validate().map(Playable::Lone)
        };
        match validated {
            Ok(playable) => Self { problems: warnings(&playable), playable: Some(playable) },
            Err(error) => Self { problems: vec![explain(&error, is_for_versus)], playable: None },
        }
    }

    pub fn board(&self) -> Option<&Board> {
        self.playable.as_ref().map(Playable::board)
    }
}

/// Lists what is allowed, but probably not meant.
fn warnings(playable: &Playable) -> Vec<String> {
    let mut warnings = Vec::new();
    match playable.board().sealed_cells() {
        0 => {}
        1 => warnings.push("The cell marked x is sealed off, and gets no food.".into()),
        cells => {
            warnings.push(format!("The {cells} cells marked x are sealed off, and get no food."))
        }
    }
    let Playable::Lone(rules) = playable else { return warnings };
    let game = Game::new(rules, 0);
    if rules.config().fixed_start().is_some()
        && game.heading().is_some_and(|heading| !game.safe_moves().contains(heading))
    {
        warnings.push("The snake starts with its way blocked. Move or turn the start.".into());
    }
    if warnings.is_empty() {
        warnings.extend(formats::warning(rules).map(|warning| capitalise(&warning) + "."));
    }
    if !rules.allows_a_win() {
        warnings.push("Nobody can win this level. Give it a goal.".into());
    }
    warnings
}

/// Words the errors that the editor itself can bring about. Others come from keys that were typed
/// into the file, and so they name the key.
fn explain(error: &RulesError, is_for_versus: bool) -> String {
    let problem = capitalise(error.problem());
    match error.key() {
        "goal.score" | "goal.length" if is_for_versus => {
            "With several starts this is a level for Versus, which has no goal. Set the goal to \
             none, or erase the rivals."
                .into()
        }
        "harmless" | "bricks.every" | "poison.count" | "food.moves_every" | "time_limit"
            if is_for_versus =>
        {
            "With several starts this is a level for Versus, which has no twists. Switch them off, \
             or erase the rivals."
                .into()
        }
        "goal.length" => format!("The goal needs another length: {}.", error.problem()),
        "start.at" if error.problem().contains("room to start") => {
            "Each snake needs a start. Press 5, and paint those of the rivals.".into()
        }
        "start.length" | "snakes" => "There is too little floor around the start.".into(),
        "portals" => "There is no room for more portals. Clear some floor.".into(),
        "start.at" => format!("The start needs another place: {}.", error.problem()),
        "map" => format!("{problem}. {}.", capitalise(error.fix())),
        _ => format!("Undo that, or save and change this key in the file. {error}."),
    }
}
