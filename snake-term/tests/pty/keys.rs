//! Names the bytes that a terminal sends for keys and events.

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const END: &str = "\x1b[F";
pub const ENTER: &str = "\r";
pub const TAB: &str = "\t";
pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";
pub const CTRL_Z: &str = "\x1a";
pub const FOCUS_GAINED: &str = "\x1b[I";
pub const FOCUS_LOST: &str = "\x1b[O";

// These keys open a page from the first row of the main menu. `k` is up, which wraps to the last
// row, and `j` is down.
pub const OPEN_HIGH_SCORES: &str = "kkkk\r";
pub const OPEN_RECENT_GAMES: &str = "kkkkk\r";
/// This works only while there is no saved game, whose row would come first.
pub const OPEN_LEVELS: &str = "jjjjjjj\r";
