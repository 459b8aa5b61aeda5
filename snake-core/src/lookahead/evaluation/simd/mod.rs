//! Provides the two things that a score spends most of its time on: shifting *blocks* of 128 bits,
//! and multiplying lists of numbers.
//!
//! `plain.rs` does both in ordinary integers. With the `std` feature, `vector.rs` does the same in
//! the processor's vector registers. The compiler does not use those by itself here.

#[cfg(any(test, not(feature = "std")))]
mod plain;
#[cfg(feature = "std")]
mod vector;

#[cfg(not(feature = "std"))]
pub(super) use plain::*;
#[cfg(feature = "std")]
pub(super) use vector::*;

#[cfg(all(test, feature = "std"))]
mod tests {
    use core::array::from_fn;

    use super::{plain, vector};
    use crate::field::hash::mix;

    fn random_bits(seed: u64) -> u128 {
        u128::from(mix(seed, 1)) << 64 | u128::from(mix(seed, 2))
    }

    #[test]
    fn both_forms_shift_blocks_alike() {
        for places in 1..64 {
            let block = random_bits(places.into());
            let other = random_bits(u64::from(places) + 64);
            let up = vector::shift_up(vector::block_of(block), vector::block_of(other), places);
            let down = vector::shift_down(vector::block_of(block), vector::block_of(other), places);
            let plain_block = plain::block_of(block);
            let plain_other = plain::block_of(other);
            let plain_up = plain::shift_up(plain_block, plain_other, places);
            let plain_down = plain::shift_down(plain_block, plain_other, places);
            assert_eq!(vector::number_of(up), plain::number_of(plain_up));
            assert_eq!(vector::number_of(down), plain::number_of(plain_down));
        }
    }

    #[test]
    fn a_block_with_any_bit_is_not_zero() {
        assert!(vector::is_zero(vector::block_of(0)));
        assert!(plain::is_zero(plain::block_of(0)));
        for bit in 0..128 {
            assert!(!vector::is_zero(vector::block_of(1 << bit)));
            assert!(!plain::is_zero(plain::block_of(1 << bit)));
        }
    }

    #[test]
    fn both_forms_give_the_same_dot_product() {
        let numbers = |seed| -> [i16; 56] { from_fn(|index| mix(seed, index as u64) as i16 / 16) };
        for seed in 0..100 {
            let weights = numbers(seed);
            let values = numbers(seed + 100);
            assert_eq!(
                vector::dot_product(&weights, &values),
                plain::dot_product(&weights, &values)
            );
        }
    }
}
