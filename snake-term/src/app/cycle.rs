//! Steps through the values of a choice, as Left and Right do in the menu and in the editor.

use snake_core::Wrap;

pub const WRAPS: [Wrap; 4] = [Wrap::None, Wrap::Horizontal, Wrap::Vertical, Wrap::Both];

/// Replaces a value with its neighbour in `options`, which wrap around. A value that is not among
/// them is treated as the first.
pub fn cycle<T: PartialEq>(value: &mut T, options: impl IntoIterator<Item = T>, is_forward: bool) {
    let mut options: Vec<T> = options.into_iter().collect();
    let count = options.len();
    if count == 0 {
        return;
    }
    let current = options.iter().position(|option| option == value).unwrap_or(0);
    let next = if is_forward { (current + 1) % count } else { (current + count - 1) % count };
    *value = options.swap_remove(next);
}
