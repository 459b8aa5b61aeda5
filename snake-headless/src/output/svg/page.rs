//! Puts a whole picture together: the empty board with its walls and edges, what is on the board,
//! and the caption and the legend below it.

use snake_core::{Board, Direction, Point};
use unicode_width::UnicodeWidthStr;

use super::grid::{CELL, MARGIN, outline};

const LINE_HEIGHT: i32 = 20;
/// The baseline of the first line of text lies this far below the board's margin.
const TEXT_OFFSET: i32 = 8;
/// A character is taken to be this wide, since the viewer chooses the font.
const CAPTION_CHARACTER_WIDTH: i32 = 8;
const LEGEND_CHARACTER_WIDTH: i32 = 6;

const WALL_PATTERN: &str = r##"<pattern id="hatch" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0h5v5H0z" fill="#bbb"/><path d="M1 0v5" stroke="#444" stroke-width="2"/></pattern>"##;
const BACKGROUND: &str = r#"<rect width="100%" height="100%" fill="white"/>"#;

/// Returns the SVG file of a board with `pieces` on it. The caption may hold a user's text, but no
/// control codes. The legend is our own text, and is not escaped.
pub(super) fn draw_page(
    board: &Board,
    pieces: Vec<String>,
    caption: &[String],
    legend: &[String],
) -> String {
    let board_width = i32::from(board.width()) * CELL;
    let board_height = i32::from(board.height()) * CELL;
    let caption_width = longest_line(caption) * CAPTION_CHARACTER_WIDTH;
    let legend_width = longest_line(legend) * LEGEND_CHARACTER_WIDTH;
    let width = board_width.max(caption_width).max(legend_width) + 2 * MARGIN;
    let text_top = board_height + 2 * MARGIN + TEXT_OFFSET;
    let height = text_top + (caption.len() + legend.len()) as i32 * LINE_HEIGHT;

    let mut elements = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        ),
        format!("<title>{}</title>", escape(&caption.join(". "))),
    ];
    elements.extend(floor(board_width, board_height));
    elements.push(walls(board));
    elements.extend(edges(board, board_width, board_height));
    elements.extend(pieces);
    elements.extend(text_lines(caption, legend, text_top));
    elements.push("</svg>\n".into());
    elements.join("\n")
}

fn longest_line(lines: &[String]) -> i32 {
    lines.iter().map(|line| line.width() as i32).max().unwrap_or(0)
}

/// Defines the patterns, and draws the background and the lines between the cells.
fn floor(width: i32, height: i32) -> Vec<String> {
    let grid_pattern = format!(
        r##"<pattern id="grid" x="{MARGIN}" y="{MARGIN}" width="{CELL}" height="{CELL}" patternUnits="userSpaceOnUse"><path d="M0 {CELL}V0H{CELL}" fill="none" stroke="#ddd"/></pattern>"##
    );
    let grid = format!(
        r#"<rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" fill="url(#grid)"/>"#
    );
    vec![grid_pattern, WALL_PATTERN.into(), BACKGROUND.into(), grid]
}

/// Draws all walls as one path. Neighbours in a row share a rectangle, which keeps the file small.
fn walls(board: &Board) -> String {
    let mut path = String::new();
    for cell in board.points() {
        let begins_a_run = board.is_wall(cell) && !board.is_wall(cell.toward(Direction::Left));
        if begins_a_run {
            let run = (cell.x..).take_while(|&x| board.is_wall(Point::new(x, cell.y)));
            path += &outline(cell, run.count() as i32);
        }
    }
    format!(r#"<path d="M0 0{path}" fill="url(#hatch)"/>"#)
}

/// Draws the edges of the board. Those that wrap around are dashed.
fn edges(board: &Board, width: i32, height: i32) -> [String; 2] {
    let left_and_right = format!("v{height}m{width} 0V{MARGIN}");
    let top_and_bottom = format!("h{width}m0 {height}H{MARGIN}");
    [
        pair_of_edges(&left_and_right, board.wrap().lets_through(Direction::Right)),
        pair_of_edges(&top_and_bottom, board.wrap().lets_through(Direction::Down)),
    ]
}

fn pair_of_edges(path: &str, wraps: bool) -> String {
    let dashes = if wraps { r#" stroke-dasharray="3 7""# } else { "" };
    format!(
        r##"<path d="M{MARGIN} {MARGIN}{path}" stroke="#222" stroke-width="2" fill="none"{dashes}/>"##
    )
}

fn text_lines(caption: &[String], legend: &[String], top: i32) -> Vec<String> {
    let mut elements = Vec::new();
    let mut y = top;
    for line in caption {
        let text = escape(line);
        elements.push(format!(r#"<text x="{MARGIN}" y="{y}" font-size="14">{text}</text>"#));
        y += LINE_HEIGHT;
    }
    for line in legend {
        elements.push(format!(
            r##"<text x="{MARGIN}" y="{y}" font-size="11" fill="#555">{line}</text>"##
        ));
        y += LINE_HEIGHT;
    }
    elements
}

/// Makes text safe as the content of an element. XML has no way to write U+FFFE or U+FFFF.
fn escape(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "?");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
