//! Moves a game for several snakes onto the map of a level, which marks only one start.
//!
//! The starts are mirror images of each other, so they are equally good on a symmetrical map. Each
//! has a *runway*: a straight row of free cells that holds the body and leaves time to react.

use alloc::{format, vec, vec::Vec};

use super::{ArenaPreset, ArenaRules, Rules};
use crate::{Board, Config, Direction, Map, Point, Wrap};

/// A map needs this many open cells for each snake.
const CELLS_PER_SNAKE: u32 = 120;
/// A runway has this many cells ahead of the head.
const CELLS_AHEAD: i32 = 5;

type Start = (Point, Direction);

impl ArenaPreset {
    /// Returns this game on the map of a level. It takes the level's walls, portals and open edges,
    /// and none of its other rules. The result is `None` if the level has no map, or if that has no
    /// room for every snake.
    ///
    /// ```
    /// use snake_core::Rules;
    /// use snake_core::arena::ArenaPreset;
    ///
    /// let duel = ArenaPreset::find("duel").unwrap();
    /// let rules = duel.on_map_of(&Rules::preset("garden").unwrap()).unwrap();
    /// assert_eq!(rules.name(), "duel on garden");
    /// assert!(duel.on_map_of(&Rules::preset("teacup").unwrap()).is_none());
    /// ```
    pub fn on_map_of(&self, level: &Rules) -> Option<ArenaRules> {
        let map = level.config().map.as_ref()?;
        let mut config = self.config();
        let snakes = config.snakes?;
        if level.board().open_cells() < CELLS_PER_SNAKE * u32::from(snakes) {
            return None;
        }
        let starts = find_starts(level.board(), snakes.into(), config.start.length as i32)?;
        config.set_map(Map::with_starts(&map.draw(&starts)).ok()?);
        if config.wrap == Wrap::None {
            config.wrap = level.config().wrap;
        }
        // A bare map has no name, and so has that of the default rules.
        let is_named = level.name() != Config::default().name;
        let place = if is_named { level.name() } else { "a map" };
        config.name = format!("{} on {place}", self.name());
        config.try_into().ok()
    }
}

/// Returns the usable starts whose first lies nearest to the middle of the top left quarter.
fn find_starts(board: &Board, snakes: usize, length: i32) -> Option<Vec<Start>> {
    let ideal = Point::new((board.width() / 4).into(), (board.height() / 4).into());
    let mut heads: Vec<_> = board.points().filter(|&at| board.is_open(at)).collect();
    heads.sort_by_key(|at| at.distance(ideal));
    for head in heads {
        for heading in [Direction::Right, Direction::Down] {
            let mut starts = mirror_images(board, (head, heading));
            starts.truncate(snakes);
            if have_runways(board, &starts, length) {
                return Some(starts);
            }
        }
    }
    None
}

/// Returns a start, its image under a half turn of the board, and its two reflections.
fn mirror_images(board: &Board, start: Start) -> Vec<Start> {
    let left_to_right = |(at, heading): Start| {
        let is_reversed = matches!(heading, Direction::Left | Direction::Right);
        let image = Point::new(i32::from(board.width()) - 1 - at.x, at.y);
        (image, if is_reversed { heading.opposite() } else { heading })
    };
    let top_to_bottom = |(at, heading): Start| {
        let is_reversed = matches!(heading, Direction::Up | Direction::Down);
        let image = Point::new(at.x, i32::from(board.height()) - 1 - at.y);
        (image, if is_reversed { heading.opposite() } else { heading })
    };
    vec![start, top_to_bottom(left_to_right(start)), left_to_right(start), top_to_bottom(start)]
}

/// Tells whether every start has a runway, and no two runways share a cell.
fn have_runways(board: &Board, starts: &[Start], length: i32) -> bool {
    let mut taken = Vec::new();
    for &(head, heading) in starts {
        let (dx, dy) = heading.offset();
        for steps in 1 - length..=CELLS_AHEAD {
            let at = Point::new(head.x + dx * steps, head.y + dy * steps);
            if !board.is_open(at) || taken.contains(&at) {
                return false;
            }
            taken.push(at);
        }
    }
    true
}
