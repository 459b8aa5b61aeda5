//! Turns a lack of memory into an error.
//!
//! Rust aborts the program when an ordinary allocation fails, and a batch of games makes millions
//! of small ones. So before each group of them, one block as large as the whole group is requested
//! in a way that can fail, and given back untouched.

use alloc::vec::Vec;
use core::hint::black_box;

use super::error::TrainingError;

/// One check covers about this many bytes, which is 64 MiB.
const BYTES_PER_CHECK: usize = 64 << 20;

/// Tells how many items of at most this size one check covers.
pub(super) fn items_per_check(bytes_each: usize) -> usize {
    (BYTES_PER_CHECK / bytes_each).max(1)
}

/// Checks that this many bytes can be allocated now.
pub(super) fn check(bytes: usize) -> Result<(), TrainingError> {
    let mut block = Vec::<u8>::new();
    block.try_reserve_exact(bytes).map_err(|_| TrainingError::out_of_memory())?;
    // The compiler may otherwise leave out an allocation that is never used.
    black_box(&mut block);
    Ok(())
}

/// Makes a list of `count` items from their indices. Each item may allocate up to `bytes_each`.
pub(super) fn make_list<T>(
    count: usize,
    bytes_each: usize,
    mut make: impl FnMut(usize) -> T,
) -> Result<Vec<T>, TrainingError> {
    let mut list = Vec::new();
    list.try_reserve_exact(count).map_err(|_| TrainingError::out_of_memory())?;
    while list.len() < count {
        let group = items_per_check(bytes_each).min(count - list.len());
        check(group * bytes_each)?;
        for _ in 0..group {
            list.push(make(list.len()));
        }
    }
    Ok(list)
}
