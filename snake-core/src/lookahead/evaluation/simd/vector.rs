//! Works on blocks and lists in vector registers. Each function gives what its namesake in
//! `plain.rs` does.

use wide::{bytemuck, i16x8, i32x4, u8x16, u64x2};

const WORD_BITS: u32 = u64::BITS;
/// The processor multiplies this many numbers at once.
const LANES: usize = 8;

/// A block is two words, and the first has the lower bits.
pub(crate) type Block = u64x2;

#[inline(always)]
pub(crate) const fn block_of(number: u128) -> Block {
    u64x2::new([number as u64, (number >> WORD_BITS) as u64])
}

#[inline(always)]
pub(crate) fn number_of(block: Block) -> u128 {
    let [low, high] = block.to_array();
    u128::from(high) << WORD_BITS | u128::from(low)
}

#[inline(always)]
pub(crate) fn is_zero(block: Block) -> bool {
    // Bytes are the quickest to compare.
    bytemuck::cast::<u64x2, u8x16>(block) == u8x16::ZERO
}

#[inline(always)]
pub(crate) fn shift_up(block: Block, below: Block, places: u32) -> Block {
    let words_below = u64x2::new([below.to_array()[1], block.to_array()[0]]);
    block << places | words_below >> (WORD_BITS - places)
}

#[inline(always)]
pub(crate) fn shift_down(block: Block, above: Block, places: u32) -> Block {
    let words_above = u64x2::new([block.to_array()[1], above.to_array()[0]]);
    block >> places | words_above << (WORD_BITS - places)
}

#[inline(always)]
pub(crate) fn dot_product<const COUNT: usize>(
    weights: &[i16; COUNT],
    values: &[i16; COUNT],
) -> i32 {
    const { assert!(COUNT.is_multiple_of(LANES)) };
    let mut sums = i32x4::ZERO;
    for (&weights, &values) in weights.as_chunks::<LANES>().0.iter().zip(values.as_chunks().0) {
        sums += i16x8::new(weights).dot(i16x8::new(values));
    }
    sums.reduce_add()
}
