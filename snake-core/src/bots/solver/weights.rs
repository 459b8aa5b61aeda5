//! The numbers that steer the search. None of them bears on safety.

/// Boards up to this many cells have weights of their own, and a wider search.
const SMALL_BOARD: u32 = 200;

/// The weights for one fill of the board. `S` is the board's side, as if it were square.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Weights {
    /// Each move.
    pub(super) step: f32,
    /// A move into another block.
    pub(super) leave: f32,
    /// A change of direction.
    pub(super) turn: f32,
    /// A move whose other exit is wall or body.
    pub(super) forced: f32,
    /// A move against the lanes.
    pub(super) off_lane: f32,
    /// A reward for fresh body beside the cell, which packs the snake.
    pub(super) hug_side: f32,
    /// A reward for fresh body straight beyond it.
    pub(super) hug_ahead: f32,
    /// A reward for each wall next to it.
    pub(super) hug_wall: f32,
    /// A reward for keeping off the centre.
    pub(super) remoteness: f32,
    /// When staying: each other cell of the face that no fresh body claims yet.
    pub(super) open_face: f32,
    /// When leaving: the same for the block.
    pub(super) open_block: f32,
    /// Touching the border while no fresh body does, times S.
    pub(super) border: f32,
    /// A move that cuts the free cells in two, times S.
    pub(super) cut: f32,
    /// The same, times S and the share of the body that must pass before the cut heals.
    pub(super) cut_time: f32,
    /// Each move of debt at the meal.
    pub(super) debt: f32,
    /// Any debt at the meal, times S.
    pub(super) in_debt: f32,
    /// Each move again, when whole paths are compared.
    pub(super) length: f32,
    /// The mean way to the next food.
    pub(super) outlook: f32,
    /// Its mean square, over S.
    pub(super) outlook_square: f32,
}

const KNOTS: usize = 5;

/// Each weight on an empty board, then a quarter, half, three quarters and wholly full.
type Table = [[f32; KNOTS]; 19];

/// Tuned on 10x10.
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
const SMALL: Table = [
    [ 1.690,  1.563,  0.711,  1.650,  1.687], // step
    [ 0.998,  0.394,  0.035, -0.083,  0.036], // leave
    [ 0.614,  0.246,  0.244,  0.149,  0.279], // turn
    [ 0.545,  0.592,  0.181,  0.110, -0.467], // forced
    [ 0.639,  0.671,  0.561,  0.199,  0.546], // off_lane
    [ 0.452, -0.084,  1.085,  1.224,  0.018], // hug_side
    [ 0.650,  0.149,  0.173,  0.536,  0.434], // hug_ahead
    [ 0.021,  0.418,  0.553, -0.226, -0.195], // hug_wall
    [-0.057,  1.008,  0.484,  0.535,  0.840], // remoteness
    [ 0.177,  0.355,  1.293,  0.524,  1.000], // open_face
    [-0.071,  0.273,  0.977,  1.020, -0.067], // open_block
    [ 0.268,  0.696,  0.173,  0.514,  0.034], // border
    [-0.074,  0.137, -0.003,  0.423,  0.063], // cut
    [ 0.386,  0.134,  0.794,  0.591,  0.911], // cut_time
    [-0.026,  0.137,  0.085,  0.010,  0.044], // debt
    [-0.031, -0.197, -0.183, -0.576,  0.090], // in_debt
    [ 2.242,  1.503,  1.267, -0.050,  0.494], // length
    [ 1.255,  2.112,  1.633,  1.959, -0.686], // outlook
    [ 0.027,  0.190,  0.078,  0.276, -0.017], // outlook_square
];

/// Tuned on 20x20 and 30x30.
#[rustfmt::skip]
#[allow(clippy::approx_constant)]
const LARGE: Table = [
    [ 2.255,  1.139,  0.752,  1.135,  1.085], // step
    [ 0.160, -0.107,  0.028,  0.010,  0.007], // leave
    [ 0.040,  0.359,  0.138, -0.040,  0.275], // turn
    [ 0.664,  0.115, -0.179,  0.179,  0.037], // forced
    [ 0.580,  0.580,  0.157,  0.066, -0.440], // off_lane
    [-0.158,  0.570,  0.589,  0.965,  0.523], // hug_side
    [ 0.134,  0.274,  0.679,  0.752,  0.903], // hug_ahead
    [-0.156,  0.443, -0.072, -0.536, -0.367], // hug_wall
    [ 0.666,  1.086,  0.427,  0.246, -0.709], // remoteness
    [ 0.326,  0.262,  0.653,  0.786,  0.557], // open_face
    [ 0.033,  0.372,  0.382,  1.022,  0.720], // open_block
    [ 0.035,  0.349,  0.146,  0.210, -0.211], // border
    [ 0.090,  0.122,  0.107,  0.083,  0.152], // cut
    [ 0.141,  0.020,  0.756,  0.541,  0.313], // cut_time
    [ 0.102,  0.042,  0.068,  0.044,  0.004], // debt
    [-0.208, -0.045,  0.099, -0.328, -0.111], // in_debt
    [ 0.993,  0.624,  0.176, -0.119,  0.203], // length
    [ 0.688,  0.828,  0.939,  1.894,  1.681], // outlook
    [ 0.220,  0.287,  0.003,  0.068,  0.341], // outlook_square
];

impl Weights {
    /// The weights for a snake of this length on a board of this many cells.
    pub(super) fn at(length: u32, cells: u32) -> Self {
        let (fill, table) =
            (length as f32 / cells as f32, if cells <= SMALL_BOARD { SMALL } else { LARGE });
        let place = fill.clamp(0.0, 1.0) * (KNOTS - 1) as f32;
        let knot = (place as usize).min(KNOTS - 2);
        let row = table.map(|row| row[knot] + (row[knot + 1] - row[knot]) * (place - knot as f32));
        Self {
            step: row[0],
            leave: row[1],
            turn: row[2],
            forced: row[3],
            off_lane: row[4],
            hug_side: row[5],
            hug_ahead: row[6],
            hug_wall: row[7],
            remoteness: row[8],
            open_face: row[9],
            open_block: row[10],
            border: row[11],
            cut: row[12],
            cut_time: row[13],
            debt: row[14],
            in_debt: row[15],
            length: row[16],
            outlook: row[17],
            outlook_square: row[18],
        }
    }
}

/// How hard the search tries. Small boards can afford more.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// How many paths are kept for each cell and time.
    pub(super) paths: usize,
    /// How many arrivals of each search have their outlook worked out.
    pub(super) arrivals: usize,
    /// How many moves a path may take beyond the earliest arrival, on and off the lanes.
    pub(super) slack: u32,
    pub(super) off_lane_slack: u32,
    /// The fill up to which moves against the lanes are tried.
    pub(super) off_lane_fill: f32,
    /// Paths that trail the best of their time by more than this are dropped.
    pub(super) margin: f32,
}

impl Effort {
    pub(super) fn for_cells(cells: u32) -> Self {
        let large = Self {
            paths: 1,
            arrivals: 2,
            slack: 18,
            off_lane_slack: 4,
            off_lane_fill: 0.16,
            margin: 15.0,
        };
        let small =
            Self { paths: 3, arrivals: 12, off_lane_fill: 0.25, slack: 12, margin: 20.0, ..large };
        if cells <= SMALL_BOARD { small } else { large }
    }
}
