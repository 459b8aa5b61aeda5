//! How hard the beam search tries, for each size of board.
//!
//! Small boards can afford a wide search. On large ones it narrows, so that the time for each step
//! does not grow with the board. The numbers in this file trade steps for time, and none of them
//! affects safety.

/// Boards up to this many cells have a wider search, and weights of their own.
pub(super) const SMALL_BOARD: u32 = 200;

/// Boards up to this many cells allow long detours in the middle of a game.
const MEDIUM_BOARD: u32 = 1024;

/// Boards with more cells than this are not searched at all. Even the few passes over all cells
/// that a plan makes would cause a visible pause.
pub(super) const MAX_SEARCHED_CELLS: usize = 1 << 16;

/// The searches of one plan may make this many nodes, which bounds the pause before a move.
pub(super) const MAX_NODES: usize = 50_000;

/// A patient search, which is the last resort, may make this many more.
pub(super) const MAX_PATIENT_NODES: usize = MAX_NODES / 2;

/// The slack on a medium board stays between these limits. A large board always has the lower one.
const MIN_SLACK: u32 = 18;
const MAX_SLACK: u32 = 78;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// Each layer keeps this many paths to each cell.
    pub(super) paths_per_cell: usize,
    /// Each layer drops the paths that trail its best by more than this cost.
    pub(super) cost_margin: f32,
    /// Each layer keeps about this many paths in all.
    pub(super) beam_width: usize,
    /// This many safe paths of each search are compared by their distance to the next food.
    pub(super) paths_compared: usize,
    /// A path on the lanes may take this many moves more than the earliest arrival.
    pub(super) slack: u32,
    /// A path that may move against the lanes has this much slack.
    pub(super) slack_off_lanes: u32,
    /// Moves against the lanes are tried until the snake fills this share of the board.
    pub(super) max_fill_off_lanes: f32,
    /// A meal in debt is sought until the snake fills this share of the board.
    pub(super) max_fill_for_debt: f32,
    /// This many deadlines are tried before a patient search.
    pub(super) deadlines: u32,
    /// The second deadline is this much later than the first. Each further gap is twice the last.
    pub(super) first_extension: u32,
}

impl Effort {
    /// Returns the effort for a snake of this length, on lanes of this many cells.
    pub(super) fn new(cells: u32, length: u32) -> Self {
        if cells <= SMALL_BOARD {
            Self::for_small_board(cells)
        } else if cells <= MEDIUM_BOARD {
            Self::for_medium_board(cells, length)
        } else {
            Self::for_large_board(cells)
        }
    }

    fn for_small_board(cells: u32) -> Self {
        Self {
            paths_per_cell: 3,
            cost_margin: 20.0,
            paths_compared: 12,
            slack: 12,
            max_fill_off_lanes: 0.25,
            ..Self::for_large_board(cells)
        }
    }

    /// Gives the most slack in the middle of a game. Long detours pay then, because there is both
    /// a body to pack and room to pack it in. The search widens with the slack.
    fn for_medium_board(cells: u32, length: u32) -> Self {
        let slack_for_body = length.saturating_sub(cells / 7) / 3;
        let slack_for_room = cells.saturating_sub(length) / 2;
        let slack = slack_for_body.min(slack_for_room).clamp(MIN_SLACK, MAX_SLACK);
        Self {
            cost_margin: 12.0 + slack as f32 / 6.0,
            beam_width: 30 + slack as usize * 5 / 4,
            paths_compared: (slack as usize / 11).max(2),
            slack,
            ..Self::for_large_board(cells)
        }
    }

    /// Divides fixed amounts of work by the size of the board.
    fn for_large_board(cells: u32) -> Self {
        let side = cells.isqrt();
        Self {
            paths_per_cell: 1,
            cost_margin: 15.0,
            beam_width: (60_000 / cells).max(1_400 / side) as usize,
            paths_compared: (3_000 / cells).max(1) as usize,
            slack: MIN_SLACK,
            slack_off_lanes: 4,
            max_fill_off_lanes: 0.16,
            max_fill_for_debt: 2_000.0 / cells as f32 - 0.1,
            deadlines: (12_000 / cells).min(8),
            first_extension: (side / 4).max(8),
        }
    }
}
