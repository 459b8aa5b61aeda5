//! The numbers that steer the search. None of them bears on safety.

use super::effort::SMALL_BOARD;

/// A weight is given on an empty board, then a quarter, half, three quarters and wholly full.
const KNOTS: usize = 5;

fn interpolate(knots: [f32; KNOTS], fill: f32) -> f32 {
    let place = fill.clamp(0.0, 1.0) * (KNOTS - 1) as f32;
    let knot = (place as usize).min(KNOTS - 2);
    knots[knot] + (knots[knot + 1] - knots[knot]) * (place - knot as f32)
}

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $small:tt $large:tt,)+) => {
        /// The weights for one fill of the board. `S` is the board's side, as if it were square.
        #[derive(Clone, Copy, Debug)]
        pub(super) struct Weights { $($(#[$doc])* pub(super) $name: f32,)+ }

        /// The name of each row of a [`Table`].
        pub const NAMES: &[&str] = &[$(stringify!($name)),+];

        /// The weights for a board of this many cells.
        pub fn table_for(cells: u32) -> Table {
            if cells <= SMALL_BOARD { [$($small),+] } else { [$($large),+] }
        }

        impl Weights {
            pub(super) fn at(table: &Table, fill: f32) -> Self {
                let [$($name),+] = table.map(|knots| interpolate(knots, fill));
                Self { $($name),+ }
            }
        }
    };
}

/// Each weight at each knot. `examples/tune.rs` finds them.
pub type Table = [[f32; KNOTS]; NAMES.len()];

// Each first row is for small boards, tuned on 10x10. The second is tuned on 20x20 and 30x30.
weights! {
    /// Each move.
    step:           [ 1.690,  1.563,  0.711,  1.650,  1.687]
                    [ 1.673,  0.927,  0.504,  0.947,  1.107],
    /// A move into another block.
    leave:          [ 0.998,  0.394,  0.035, -0.083,  0.036]
                    [ 0.122, -0.049,  0.065,  0.029,  0.010],
    /// A change of direction.
    turn:           [ 0.614,  0.246,  0.244,  0.149,  0.279]
                    [ 0.009,  0.338,  0.159,  0.016,  0.343],
    /// A move whose other exit is wall or body.
    forced:         [ 0.545,  0.592,  0.181,  0.110, -0.467]
                    [ 0.666,  0.204, -0.070,  0.086,  0.081],
    /// A move against the lanes.
    off_lane:       [ 0.639,  0.671,  0.561,  0.199,  0.546]
                    [ 0.590,  0.591,  0.194,  0.040, -0.405],
    /// A reward for fresh body beside the cell, which packs the snake.
    hug_side:       [ 0.452, -0.084,  1.085,  1.224,  0.018]
                    [-0.333,  0.493,  0.291,  0.910,  0.609],
    /// A reward for fresh body straight beyond it.
    hug_ahead:      [ 0.650,  0.149,  0.173,  0.536,  0.434]
                    [ 0.238,  0.077,  0.632,  0.742,  0.857],
    /// A reward for each wall next to it.
    hug_wall:       [ 0.021,  0.418,  0.553, -0.226, -0.195]
                    [-0.239,  0.445, -0.183, -0.563, -0.275],
    /// A reward for keeping off the centre.
    remoteness:     [-0.057,  1.008,  0.484,  0.535,  0.840]
                    [ 0.569,  1.065,  0.271,  0.175, -0.421],
    /// When staying: each other cell of the face that no fresh body claims yet.
    open_face:      [ 0.177,  0.355,  1.293,  0.524,  1.000]
                    [ 0.326,  0.292,  0.688,  0.828,  0.623],
    /// When leaving: the same for the block.
    open_block:     [-0.071,  0.273,  0.977,  1.020, -0.067]
                    [ 0.037,  0.372,  0.515,  0.940,  0.898],
    /// Touching the border while no fresh body does, times S.
    border:         [ 0.268,  0.696,  0.173,  0.514,  0.034]
                    [ 0.039,  0.395,  0.138,  0.080, -0.064],
    /// A move that cuts the free cells in two, times S.
    cut:            [-0.074,  0.137, -0.003,  0.423,  0.063]
                    [ 0.102,  0.091,  0.076,  0.147,  0.187],
    /// The same, times S and the share of the body that must pass before the cut heals.
    cut_time:       [ 0.386,  0.134,  0.794,  0.591,  0.911]
                    [ 0.289,  0.029,  0.845,  0.509,  0.321],
    /// Each move of debt at the meal.
    debt:           [-0.026,  0.137,  0.085,  0.010,  0.044]
                    [ 0.034,  0.052,  0.027,  0.073, -0.021],
    /// Any debt at the meal, times S.
    in_debt:        [-0.031, -0.197, -0.183, -0.576,  0.090]
                    [-0.038, -0.128,  0.052, -0.163, -0.139],
    /// Each move again, when whole paths are compared.
    length:         [ 2.242,  1.503,  1.267, -0.050,  0.494]
                    [ 1.065,  0.877,  0.068, -0.003,  0.162],
    /// The mean way to the next food.
    outlook:        [ 1.255,  2.112,  1.633,  1.959, -0.686]
                    [ 0.214,  0.926,  0.710,  2.096,  1.010],
    /// Its mean square, over S.
    outlook_square: [ 0.027,  0.190,  0.078,  0.276, -0.017]
                    [ 0.393,  0.296,  0.068,  0.086,  0.291],
}
