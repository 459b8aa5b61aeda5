//! What a caller asks of the cycle finder.

use crate::bots::lanes::Spot;

/// The conditions that a cycle must meet, and how hard to search for it.
#[derive(Clone, Copy, Default)]
pub(crate) struct CycleRequest<'a> {
    /// The cycle must begin with these cells, in this order. There must be at least one.
    pub(crate) path: &'a [Spot],
    /// The search starts from the links of this known cycle, which may be empty.
    pub(crate) similar_to: &'a [Spot],
    /// If this is true, the cycle may leave cells out. It has as many as the search could fit in.
    pub(crate) may_omit_cells: bool,
    /// The cycle must have this cell, even if it may leave cells out.
    pub(crate) required: Option<Spot>,
    /// The cycle must leave out this cell, even if it must have all the others.
    pub(crate) excluded: Option<Spot>,
    /// The search looks at about this many cells, beyond its few passes over the whole board.
    pub(crate) effort: usize,
}
