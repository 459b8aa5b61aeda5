//! Goes through all ways to choose some entries, with one choice, or line-up, for each board.

use super::Seating;

/// Steps of this share of a circle spread most evenly over it. It is the golden ratio less 1.
const GOLDEN_SHARE: f64 = 0.618;

/// All sets of `size` entries, out of `entries`.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineUps {
    entries: usize,
    size: usize,
    pub count: u64,
    /// Each board skips this far through the sorted list of line-ups. With a stride of 1, the first
    /// bots would play all games of a short run. The stride is coprime to the number of line-ups,
    /// so it comes to each of them.
    stride: u64,
}

impl LineUps {
    pub fn new(entries: usize, size: usize) -> Self {
        let count = binomial(entries, size);
        let mut stride = (count as f64 * GOLDEN_SHARE) as u64;
        while greatest_common_divisor(stride, count) != 1 {
            stride += 1;
        }
        Self { entries, size, count, stride }
    }

    /// Returns the entries that play on a board, in rising order.
    pub fn of_board(&self, board: u64) -> Seating {
        // In the usual run all bots play every game, which needs no counting.
        if self.count == 1 {
            return std::array::from_fn(|seat| seat as u8);
        }
        let rank = u128::from(board) * u128::from(self.stride) % u128::from(self.count);
        self.of_rank(rank as u64)
    }

    /// Returns the line-up that has this index in the sorted list of all, without making the list.
    ///
    /// The line-ups that include the next entry come before those that skip it. So the entry is
    /// seated if the rank is below their number, and otherwise the rank moves past them.
    fn of_rank(&self, mut rank: u64) -> Seating {
        let mut seating = Seating::default();
        let mut seated = 0;
        let mut entry = 0;
        while seated < self.size {
            let later_entries = self.entries - entry - 1;
            let later_seats = self.size - seated - 1;
            let line_ups_with_entry = binomial(later_entries, later_seats);
            if rank < line_ups_with_entry {
                seating[seated] = entry as u8;
                seated += 1;
            } else {
                rank -= line_ups_with_entry;
            }
            entry += 1;
        }
        seating
    }
}

/// Counts the ways to choose `chosen` of `all` things.
fn binomial(all: usize, chosen: usize) -> u64 {
    let mut ways = 1;
    for index in 0..chosen as u64 {
        ways = ways * (all as u64 - index) / (index + 1);
    }
    ways
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
