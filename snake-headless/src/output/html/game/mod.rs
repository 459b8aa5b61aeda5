//! Turns a recording into the data from which the page's script draws it.
//!
//! The script knows no rules, so the data says what is where in each *frame*. Frame 0 is the first
//! board that is shown, and each step or turn adds one. `page/game.js` reads it, and has the same
//! types. `lone` and `arena` play the recording, and `track` notes what changes.

mod arena;
mod lone;
mod track;

use std::ops::RangeInclusive;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use maud::{Markup, html};
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde::Serialize;
use snake_core::formats::Recording;
use snake_core::loss::LossKind;
use snake_core::{Board, Direction, Directions, Point};

use super::colors::palette_color;
use track::{Items, SnakeTrack};

/// Of a longer game, only this many steps are shown.
const MOST_STEPS: u64 = 200_000;
const COMPRESSION_LEVEL: u8 = 6;

/// Says where the viewer opens. By default, that is the first board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus {
    pub step: Option<u64>,
    pub seat: Option<usize>,
}

/// Says how a game is presented.
#[derive(Clone, Debug)]
pub(super) struct Presentation {
    pub focus: Focus,
    /// The page has this many games, which share the work of searching for last chances.
    pub games_on_page: u64,
    /// In a report, each seat has the index of its bot here, so that it gets that bot's colour.
    pub bots: Vec<usize>,
}

impl Presentation {
    /// Returns this game's part of a search, of which `replay` would have the `full` budget. All games
    /// of a page together get a few times that, and none gets less than a sixteenth.
    fn search_budget(&self, full: u64) -> u64 {
        const BUDGETS_PER_PAGE: u64 = 3;

        (BUDGETS_PER_PAGE * full / self.games_on_page).clamp(full / 16, full)
    }

    fn color(&self, seat: usize) -> String {
        palette_color(self.bots.get(seat).copied().unwrap_or(seat)).into()
    }
}

/// Everything that the viewer shows of one game.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct GameData {
    title: String,
    /// This sentence says how the game ended.
    ending: String,
    is_arena: bool,
    board: BoardData,
    /// This is the number of steps or turns before frame 0. It is text, since it may be past 2^53.
    first_step: String,
    frames: usize,
    /// The game goes on before the first frame, or after the last.
    is_cut: bool,
    /// The game has ended by its rules in the last frame.
    is_over: bool,
    opening_frame: u64,
    opening_seat: usize,
    snakes: Vec<SnakeData>,
    items: Items,
    /// This is a request of the first frame, from which the script takes all that never changes.
    request: Option<String>,
    /// This is the game as a file. It is left out if the game is too long.
    replay: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct BoardData {
    width: u16,
    height: u16,
    wraps_across: bool,
    wraps_down: bool,
    /// People count rows from the bottom, as Battlesnake does.
    counts_from_bottom: bool,
    /// Each cell has a character, row by row: `.` is open, and `#` is a wall or sealed off.
    floor: String,
    portals: Vec<[Point; 2]>,
    /// A position lists these cells as its `walls`, along with the bricks that appear later.
    added_walls: Vec<Point>,
    openings: Vec<Point>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct SnakeData {
    name: String,
    color: String,
    #[serde(flatten)]
    track: SnakeTrack,
    /// This is the time of each frame's move in milliseconds. It is empty if none was timed.
    latency: Vec<Option<u64>>,
    shouts: Vec<Note>,
    faults: Vec<Note>,
    end: Option<EndData>,
    loss: Option<LossData>,
}

/// Some text about the move that led to a frame.
#[derive(Debug, Serialize)]
struct Note {
    frame: u64,
    text: String,
}

/// How a snake crashed or went out.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct EndData {
    /// This is 0 too if the snake was out before the first frame.
    frame: u64,
    at: Point,
    text: String,
    /// The snake gave no last move.
    is_forfeit: bool,
    /// This takes the place of the body in the line of an arena's position.
    position_word: Option<String>,
}

/// What the search found out about a loss.
#[derive(Debug, Serialize)]
struct LossData {
    #[serde(skip)]
    kind: Option<LossKind>,
    text: String,
    chance: Option<ChanceData>,
}

/// The last board on which a snake could have saved itself.
#[derive(Debug, Serialize)]
struct ChanceData {
    frame: u64,
    good: Directions,
    /// These moves were too deep to search.
    undecided: Directions,
    taken: Option<Direction>,
    text: String,
}

/// A game that is ready to be put into a page.
#[derive(Debug)]
pub(super) struct PackedGame {
    pub title: String,
    /// Each seat of an arena has the kind of its loss here, if it lost.
    pub loss_kinds: Vec<Option<LossKind>>,
    /// This is the [`GameData`] as JSON, compressed, in base 64. So no text in it can be markup.
    data: String,
}

impl GameData {
    /// Packs as much of a game as fits in `most_bytes`. It returns `None` if not even one board does.
    pub fn pack(
        recording: &Recording,
        presentation: &Presentation,
        most_bytes: usize,
    ) -> Option<PackedGame> {
        let mut most_steps = MOST_STEPS;
        loop {
            let window = Window { focus: presentation.focus, most_steps };
            let game = match recording {
                Recording::Lone(replay) => lone::describe(replay, window, presentation),
                Recording::Arena(replay) => {
                    arena::describe(recording, replay, window, presentation)?
                }
                Recording::Battlesnake(log) => {
                    arena::describe(recording, &log.replay, window, presentation)?
                }
            };
            let steps_shown = game.frames as u64 - 1;
            let packed = game.compress();
            if packed.size() <= most_bytes {
                return Some(packed);
            }
            if steps_shown == 0 {
                return None;
            }
            most_steps = steps_shown / 4;
        }
    }

    fn compress(self) -> PackedGame {
        let json = serde_json::to_vec(&self).expect("it has only text, numbers and lists");
        PackedGame {
            loss_kinds: self.snakes.iter().map(|snake| snake.loss.as_ref()?.kind).collect(),
            title: self.title,
            data: BASE64.encode(compress_to_vec_zlib(&json, COMPRESSION_LEVEL)),
        }
    }
}

impl PackedGame {
    pub fn size(&self) -> usize {
        self.data.len()
    }

    /// Returns the element in which the script finds the game. The page's address names it by `id`.
    pub fn embed(&self, id: &str) -> Markup {
        html! { script type="application/octet-stream" data-game=(id) { (self.data) } }
    }
}

/// Decides which steps of a game are shown.
#[derive(Clone, Copy)]
struct Window {
    focus: Focus,
    most_steps: u64,
}

impl Window {
    /// Returns the steps around the focus, or else the last ones, of a game that has these.
    fn steps(self, first: u64, last: u64) -> RangeInclusive<u64> {
        let centre = self.focus.step.unwrap_or(last);
        let wanted_start = centre.saturating_sub(self.most_steps / 2);
        let start = wanted_start.min(last.saturating_sub(self.most_steps)).max(first);
        start..=start.saturating_add(self.most_steps).min(last)
    }

    /// Returns the frame at which the viewer opens, if frame 0 is this step.
    fn opening_frame(self, first_shown: u64) -> u64 {
        self.focus.step.map_or(0, |step| step - first_shown)
    }
}

impl BoardData {
    /// Describes a board as it is in frame 0.
    fn new(board: &Board, added_walls: Vec<Point>, openings: Vec<Point>) -> Self {
        let is_floor = |at| board.is_open(at) || board.portal_at(at).is_some();
        Self {
            width: board.width(),
            height: board.height(),
            wraps_across: board.wrap().lets_through(Direction::Right),
            wraps_down: board.wrap().lets_through(Direction::Down),
            counts_from_bottom: false,
            floor: board.points().map(|at| if is_floor(at) { '.' } else { '#' }).collect(),
            portals: board.portals().into(),
            added_walls,
            openings,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Focus, Window};

    #[test]
    fn a_long_game_is_shown_around_the_focus_or_else_at_its_end() {
        let window = |step| Window { focus: Focus { step, seat: None }, most_steps: 100 };
        assert_eq!(window(None).steps(5, 60), 5..=60);
        assert_eq!(window(Some(59)).steps(5, 60), 5..=60);
        assert_eq!(window(None).steps(5, 1000), 900..=1000);
        assert_eq!(window(Some(400)).steps(5, 1000), 350..=450);
        assert_eq!(window(Some(7)).steps(5, 1000), 5..=105);
    }
}
