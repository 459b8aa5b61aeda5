//! How hard the search tries. Small boards can afford more, and on large ones it narrows, so that
//! the time for a step does not grow with the board.

/// Boards up to this many cells have weights of their own, and a wider search.
pub(super) const SMALL_BOARD: u32 = 200;

/// Larger boards are walked: even the few passes over all cells that a plan makes would be seen.
pub(super) const MOST_CELLS: usize = 1 << 16;

/// The nodes that the searches of one plan may make, and half as many again for a patient one. That
/// bounds the pause before a move.
pub(super) const MOST_NODES: usize = 50_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// How many paths are kept for each cell and time.
    pub(super) paths: usize,
    /// Paths that trail the best of their time by more than this are dropped.
    pub(super) margin: f32,
    /// And so are all but this many.
    pub(super) width: usize,
    /// How many arrivals of each search have their outlook worked out.
    pub(super) arrivals: usize,
    /// How many moves a path may take beyond the earliest arrival, on and off the lanes.
    pub(super) slack: u32,
    pub(super) off_lane_slack: u32,
    /// The fill up to which moves against the lanes are tried.
    pub(super) off_lane_fill: f32,
    /// The fill up to which a meal in debt is looked for.
    pub(super) debt_fill: f32,
    /// How many deadlines are tried before a patient search, and how much later the second is.
    pub(super) deadlines: u32,
    pub(super) extension: u32,
}

impl Effort {
    pub(super) fn new(cells: u32, length: u32) -> Self {
        let side = cells.isqrt();
        let large = Self {
            paths: 1,
            margin: 15.0,
            width: (60_000 / cells).max(1_400 / side) as usize,
            arrivals: (3_000 / cells).max(1) as usize,
            slack: 18,
            off_lane_slack: 4,
            off_lane_fill: 0.16,
            debt_fill: 2_000.0 / cells as f32 - 0.1,
            deadlines: (12_000 / cells).min(8),
            extension: (side / 4).max(8),
        };
        // Long detours pay in the middle of a game, when there is both a body to pack and room.
        let (to_pack, free) = (length.saturating_sub(cells / 7), cells.saturating_sub(length));
        let slack = (to_pack / 3).min(free / 2).clamp(18, 78);
        let medium = Self {
            margin: 12.0 + slack as f32 / 6.0,
            width: 30 + slack as usize * 5 / 4,
            arrivals: (slack as usize / 11).max(2),
            slack,
            ..large
        };
        let small =
            Self { paths: 3, margin: 20.0, arrivals: 12, slack: 12, off_lane_fill: 0.25, ..large };
        match cells {
            ..=SMALL_BOARD => small,
            _ if cells <= 1024 => medium,
            _ => large,
        }
    }
}
