//! Pads a picture of a board to a larger size. The board stays at the top left.

/// The size of a board, and the size to which its pictures are padded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Padding {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) padded_width: usize,
}

impl Padding {
    /// Takes a picture whose rows lie one after another at the start of `values`, and moves each row
    /// to its place. All other cells get the value `outside`.
    pub(super) fn spread<T: Copy>(self, values: &mut [T], outside: T) {
        values[self.height * self.padded_width..].fill(outside);
        // The last row moves first, so that none is overwritten before it has moved.
        for row in (0..self.height).rev() {
            let source = row * self.width;
            let start = row * self.padded_width;
            values.copy_within(source..source + self.width, start);
            values[start + self.width..start + self.padded_width].fill(outside);
        }
    }
}
