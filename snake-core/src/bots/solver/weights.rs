//! The weights of the terms in the solver's [cost function](super::cost).
//!
//! They decide how few steps the solver takes, and none of them affects safety. The best weights
//! change as the board fills, so each is a piecewise linear function of the fill, given by its
//! values at a few *knots*. `examples/tune.rs` finds those values.

use super::effort::SMALL_BOARD;

/// The knots lie at fills of 0%, 25%, 50%, 75% and 100%.
pub const KNOTS: usize = 5;

/// The value of each weight at each knot, with one row for each weight.
pub type Table = [[f32; KNOTS]; NAMES.len()];

/// Returns the value of one weight when the snake fills this share of the board.
fn interpolate(values: [f32; KNOTS], fill: f32) -> f32 {
    let position = fill.clamp(0.0, 1.0) * (KNOTS - 1) as f32;
    let below = (position as usize).min(KNOTS - 2);
    let fraction = position - below as f32;
    values[below] + (values[below + 1] - values[below]) * fraction
}

/// Defines [`Weights`], [`NAMES`] and [`table_for`] from one list, so that they cannot disagree.
macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $small:tt $large:tt,)+) => {
        /// The weights for one fill of the board. `S` is the board's side, as if it were square.
        #[derive(Clone, Copy, Debug)]
        pub(super) struct Weights {
            $($(#[$doc])* pub(super) $name: f32,)+
        }

        /// These are the names of the rows of a [`Table`].
        pub const NAMES: &[&str] = &[$(stringify!($name)),+];

        /// Returns the weights for a board of this many cells.
        pub fn table_for(cells: u32) -> Table {
            if cells <= SMALL_BOARD { [$($small),+] } else { [$($large),+] }
        }

        impl Weights {
            /// Returns the weights for a snake that fills this share of the board.
            pub(super) fn at(table: &Table, fill: f32) -> Self {
                let [$($name),+] = table.map(|values| interpolate(values, fill));
                Self { $($name),+ }
            }
        }
    };
}

// Each weight has two rows. The first is for small boards, and was tuned on 10x10. The second is
// for all other boards, and was tuned on 24x24. Body is "fresh" if it will stay for many moves.
weights! {
    /// Every move costs this much.
    step:           [ 1.690,  1.563,  0.711,  1.650,  1.687]
                    [ 1.824,  0.813,  0.613,  0.627,  1.038],
    /// A move into another block costs this much more.
    leave:          [ 0.998,  0.394,  0.035, -0.083,  0.036]
                    [ 0.175, -0.039,  0.084, -0.026,  0.062],
    /// A change of direction costs this much more.
    turn:           [ 0.614,  0.246,  0.244,  0.149,  0.279]
                    [ 0.001,  0.361,  0.170,  0.063,  0.297],
    /// A move whose other exit is wall or body costs this much more.
    forced:         [ 0.545,  0.592,  0.181,  0.110, -0.467]
                    [ 0.658,  0.044, -0.055,  0.259,  0.136],
    /// A move against the lanes costs this much more.
    off_lane:       [ 0.639,  0.671,  0.561,  0.199,  0.546]
                    [ 0.645,  0.778, -0.015,  0.178, -0.405],
    /// This rewards fresh body to the left and right of the cell entered, which packs the snake.
    hug_side:       [ 0.452, -0.084,  1.085,  1.224,  0.018]
                    [-0.217,  0.439,  0.370,  0.918,  0.571],
    /// This rewards fresh body straight beyond the cell entered.
    hug_ahead:      [ 0.650,  0.149,  0.173,  0.536,  0.434]
                    [ 0.044, -0.045,  0.666,  0.866,  0.620],
    /// This rewards each wall next to the cell entered.
    hug_wall:       [ 0.021,  0.418,  0.553, -0.226, -0.195]
                    [-0.264,  0.344, -0.121, -0.528, -0.212],
    /// This rewards keeping away from the centre of the board.
    remoteness:     [-0.057,  1.008,  0.484,  0.535,  0.840]
                    [ 0.477,  0.915,  0.222,  0.119, -0.421],
    /// A staying move pays this for each other cell of its face that no fresh body claims yet.
    open_face:      [ 0.177,  0.355,  1.293,  0.524,  1.000]
                    [ 0.428,  0.347,  0.802,  1.157,  0.678],
    /// A leaving move pays this for each other cell of its block that no fresh body claims yet.
    open_block:     [-0.071,  0.273,  0.977,  1.020, -0.067]
                    [ 0.177,  0.357,  0.695,  1.139,  0.795],
    /// Touching the border while no fresh body does costs this much, times S.
    border:         [ 0.268,  0.696,  0.173,  0.514,  0.034]
                    [ 0.068,  0.390,  0.149, -0.017,  0.042],
    /// A move that cuts the free cells in two costs this much, times S.
    cut:            [-0.074,  0.137, -0.003,  0.423,  0.063]
                    [ 0.149,  0.123,  0.064,  0.144,  0.251],
    /// A cut also costs this, times S and the share of the body that must pass before it heals.
    cut_time:       [ 0.386,  0.134,  0.794,  0.591,  0.911]
                    [ 0.355, -0.009,  0.775,  0.382,  0.313],
    /// Each move of debt at the meal costs this much.
    debt:           [-0.026,  0.137,  0.085,  0.010,  0.044]
                    [ 0.046,  0.050, -0.041,  0.017, -0.123],
    /// Having any debt at the meal costs this much, times S.
    in_debt:        [-0.031, -0.197, -0.183, -0.576,  0.090]
                    [-0.062, -0.164,  0.099, -0.133, -0.082],
    /// Each move costs this much more when whole paths are compared.
    length:         [ 2.242,  1.503,  1.267, -0.050,  0.494]
                    [ 1.079,  0.861, -0.035,  0.257,  0.337],
    /// This weighs the mean distance to the next food.
    outlook:        [ 1.255,  2.112,  1.633,  1.959, -0.686]
                    [ 0.161,  1.026,  0.716,  1.969,  0.760],
    /// This weighs the mean square of the distance to the next food, divided by S.
    outlook_square: [ 0.027,  0.190,  0.078,  0.276, -0.017]
                    [ 0.442,  0.235,  0.195,  0.042,  0.317],
}
