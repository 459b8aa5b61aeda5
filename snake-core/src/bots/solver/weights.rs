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
const SMALL: Table = [
    [ 1.833,  1.022,  0.899,  1.538,  1.672], // step
    [ 0.656,  0.465,  0.202, -0.334,  0.198], // leave
    [ 0.616,  0.367,  0.082,  0.283,  0.280], // turn
    [ 0.319,  0.415,  0.007,  0.164, -0.130], // forced
    [ 0.687,  0.594,  0.651,  0.481,  0.374], // off_lane
    [ 0.322,  0.005,  0.783,  0.900,  0.006], // hug_side
    [ 0.815,  0.125,  0.188,  0.298,  0.464], // hug_ahead
    [-0.259,  0.179,  0.326,  0.089, -0.200], // hug_wall
    [-0.042,  0.359,  0.659,  0.393,  0.663], // remoteness
    [ 0.177,  0.502,  0.978,  0.502,  0.657], // open_face
    [-0.045,  0.140,  0.890,  0.841,  0.206], // open_block
    [ 0.286,  0.458,  0.267,  0.294,  0.141], // border
    [ 0.022,  0.053,  0.062,  0.317,  0.113], // cut
    [ 0.154,  0.308,  0.604,  0.634,  0.805], // cut_time
    [ 0.017,  0.101,  0.061,  0.009,  0.044], // debt
    [ 0.078, -0.070, -0.331, -0.523,  0.144], // in_debt
    [ 1.507,  1.184,  0.751, -0.325,  0.471], // length
    [ 1.149,  1.866,  1.967,  0.946,  0.318], // outlook
    [ 0.007,  0.129,  0.112,  0.227,  0.086], // outlook_square
];

/// Tuned on 20x20 and 30x30.
#[rustfmt::skip]
const LARGE: Table = [
    [ 1.810,  1.173,  0.755,  1.033,  0.944], // step
    [ 0.206, -0.219, -0.022,  0.089, -0.135], // leave
    [ 0.254,  0.466,  0.228,  0.340,  0.293], // turn
    [ 0.431,  0.198,  0.049,  0.126,  0.314], // forced
    [ 0.662,  0.361,  0.337, -0.028, -0.123], // off_lane
    [ 0.069,  0.293,  0.607,  0.908,  0.386], // hug_side
    [ 0.231,  0.556,  0.334,  0.521,  0.804], // hug_ahead
    [-0.269,  0.540, -0.233, -0.210, -0.006], // hug_wall
    [ 0.520,  0.737,  0.783,  0.272, -0.010], // remoteness
    [ 0.234,  0.332,  0.663,  0.597,  0.499], // open_face
    [-0.012,  0.544,  0.410,  0.828,  0.520], // open_block
    [ 0.026,  0.482,  0.305,  0.127,  0.201], // border
    [ 0.106,  0.033,  0.231,  0.090,  0.226], // cut
    [ 0.382,  0.095,  0.590,  0.556,  0.388], // cut_time
    [ 0.049,  0.049,  0.030,  0.051,  0.046], // debt
    [-0.198, -0.001,  0.129, -0.291, -0.195], // in_debt
    [ 0.900,  0.214,  0.313, -0.240,  0.360], // length
    [ 0.195,  1.067,  0.945,  1.214,  1.510], // outlook
    [ 0.232,  0.135,  0.077,  0.115,  0.268], // outlook_square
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
    /// Paths that trail the best of their time by more than this are dropped, times S.
    pub(super) margin: f32,
}

impl Effort {
    pub(super) fn for_cells(cells: u32) -> Self {
        let large = Self {
            paths: 1,
            arrivals: 2,
            slack: 12,
            off_lane_slack: 4,
            off_lane_fill: 0.2,
            margin: 0.7,
        };
        let small = Self { paths: 2, arrivals: 8, off_lane_fill: 0.25, margin: 2.0, ..large };
        if cells <= SMALL_BOARD { small } else { large }
    }
}
