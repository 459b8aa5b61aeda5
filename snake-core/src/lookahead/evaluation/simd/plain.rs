//! Works on blocks and lists in ordinary integers.

pub(crate) type Block = u128;

#[inline(always)]
pub(crate) const fn block_of(number: u128) -> Block {
    number
}

#[inline(always)]
pub(crate) fn number_of(block: Block) -> u128 {
    block
}

#[inline(always)]
pub(crate) fn is_zero(block: Block) -> bool {
    block == 0
}

/// Moves a block's bits up by 1 to 63 places. The highest bits of the block below fill the gap.
#[inline(always)]
pub(crate) fn shift_up(block: Block, below: Block, places: u32) -> Block {
    block << places | below >> (Block::BITS - places)
}

/// Moves a block's bits down by 1 to 63 places. The lowest bits of the block above fill the gap.
#[inline(always)]
pub(crate) fn shift_down(block: Block, above: Block, places: u32) -> Block {
    block >> places | above << (Block::BITS - places)
}

#[inline(always)]
pub(crate) fn dot_product<const COUNT: usize>(
    weights: &[i16; COUNT],
    values: &[i16; COUNT],
) -> i32 {
    let product = |(&weight, &value)| i32::from(weight) * i32::from(value);
    weights.iter().zip(values).map(product).sum()
}
