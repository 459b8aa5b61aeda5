//! Draws what only games with a twist have: portals, bricks, poison, and food that moves.

use snake_core::{Board, Game, Point};

use super::grid::{CELL, centre, corner};
use super::items::number;

pub(super) const PORTAL_LEGEND: &str = "Squares of one number: a pair of portals.";

const PORTAL_SIZE: f64 = 15.0;
/// The hues of the pairs of portals count from this one, in degrees.
const PORTAL_BASE_HUE: u32 = 173;
const PORTAL_HUE_STEP: u32 = 47;

/// Returns a line for the legend that explains the twists on the board, if there are any.
pub(super) fn legend(game: &Game) -> Option<String> {
    let mut entries = Vec::new();
    if !game.board().portals().is_empty() {
        entries.push(PORTAL_LEGEND);
    }
    if !game.poisons().is_empty() {
        entries.push("Triangle: poison.");
    }
    if !game.position().walls.is_empty() {
        entries.push("Brick: a new wall.");
    }
    if !game.drifts().is_empty() {
        entries.push("Arrow: where a food is going.");
    }
    if entries.is_empty() { None } else { Some(entries.join(" ")) }
}

pub(super) fn portals(board: &Board) -> Vec<String> {
    let mut elements = Vec::new();
    for (pair_number, pair) in (1..).zip(board.portals()) {
        for &cell in pair {
            elements.push(portal(cell, pair_number));
        }
    }
    elements
}

/// Draws a square in the colour of its pair, with the digit that the pair has on a board in text.
fn portal(cell: Point, pair_number: u32) -> String {
    let (x, y) = centre(cell);
    let left = f64::from(x) - PORTAL_SIZE / 2.0;
    let top = f64::from(y) - PORTAL_SIZE / 2.0;
    let hue = (PORTAL_BASE_HUE + PORTAL_HUE_STEP * pair_number) % 360;
    let square = format!(
        r#"<rect x="{left}" y="{top}" width="{PORTAL_SIZE}" height="{PORTAL_SIZE}" rx="3" fill="hsl({hue},80%,88%)" stroke="hsl({hue},70%,35%)" stroke-width="2.5"/>"#
    );
    square + &number(cell, pair_number % 10)
}

/// Draws the walls that the rules' map does not have.
pub(super) fn bricks(game: &Game) -> Vec<String> {
    let mut elements = Vec::new();
    for cell in game.position().walls {
        let (left, top) = corner(cell);
        elements.push(format!(
            r##"<g transform="translate({left} {top})"><path d="M0 0h{CELL}v{CELL}H0z" fill="#853"/><path d="M0 7h20M0 13h20M10 0v7M5 7v6M15 7v6M10 13v7" stroke="white"/></g>"##
        ));
    }
    elements
}

/// Draws each poison as a triangle with an exclamation mark.
pub(super) fn poisons(game: &Game) -> Vec<String> {
    let mut elements = Vec::new();
    for &cell in game.poisons() {
        let (x, y) = centre(cell);
        elements.push(format!(
            r##"<g transform="translate({x} {y})"><path d="M0 -9l9 17h-18z" fill="#639"/><path d="M0 -3v5m0 2v2" stroke="white" stroke-width="2"/></g>"##
        ));
    }
    elements
}

/// Draws an arrow at each food that moves. One diagonal arrow is mirrored to point each way.
pub(super) fn drifts(game: &Game) -> Vec<String> {
    let mut elements = Vec::new();
    for (food, drift) in game.foods().iter().zip(game.drifts()) {
        let (x, y) = centre(food.at);
        let [horizontal, vertical] = drift.parts();
        let (dx, _) = horizontal.offset();
        let (_, dy) = vertical.offset();
        elements.push(format!(
            r##"<path d="M6 6l7 7m-5 0h5v-5" fill="none" stroke="#d22" stroke-width="2" transform="translate({x} {y}) scale({dx} {dy})"/>"##
        ));
    }
    elements
}
