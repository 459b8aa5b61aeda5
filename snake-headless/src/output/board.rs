//! Draws an arena's board as text, with labelled axes.

use snake_core::arena::Arena;
use snake_core::formats::Coordinates;

/// Returns the board. Each row begins with its y. Each column has its x below it, with one digit on
/// each line, to be read downwards.
pub fn with_axes(arena: &Arena, coordinates: Coordinates) -> String {
    let board = arena.board();
    let margin = (board.height() - 1).to_string().len();
    let mut lines = vec![format!("{:>margin$}", "y")];
    for (row, cells) in (0..).zip(arena.to_string().lines()) {
        lines.push(format!("{:>margin$} {cells}", coordinates.y(row)));
    }
    let digits = (board.width() - 1).to_string().len();
    let labels: Vec<String> = (0..board.width()).map(|x| format!("{x:<digits$}")).collect();
    for place in 0..digits {
        let line: String = labels.iter().map(|label| &label[place..=place]).collect();
        let axis = if place == 0 { " x" } else { "" };
        lines.push(format!("{:margin$} {line}{axis}", ""));
    }
    lines.join("\n") + "\n"
}
