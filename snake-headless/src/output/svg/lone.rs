//! Draws a game of one snake.

use snake_core::Game;

use super::body::{arrows, body};
use super::grid::centre;
use super::page::draw_page;
use super::{items, twists};

const LEGEND: &str =
    "The body darkens from tail to head. Ring: food. Diamond: bonus. Cross: crash.";
/// Directions are numbered clockwise from up, this many degrees apart.
const DEGREES_PER_DIRECTION: i32 = 90;

/// Returns the SVG file of a game. The caption must be free of control codes.
pub fn draw_game(game: &Game, caption: &[String]) -> String {
    let mut pieces = twists::bricks(game);
    pieces.extend(twists::poisons(game));
    pieces.extend(snake(game));
    pieces.extend(twists::portals(game.board()));
    pieces.extend(twists::drifts(game));
    pieces.extend(items::foods(game.foods(), &game.rules().config().food.value));
    if let Some(bonus) = game.bonus() {
        pieces.extend(items::bonus(bonus));
    }
    if let Some(collision) = game.collision() {
        pieces.extend(items::cross(collision.at));
    }

    let mut legend = vec![LEGEND.to_owned()];
    if let Some(line) = twists::legend(game) {
        legend.push(line);
    }
    draw_page(game.board(), pieces, caption, &legend)
}

/// Draws the body with its arrows, and a black head with a triangle that shows the heading.
fn snake(game: &Game) -> Vec<String> {
    let cells: Vec<_> = game.body().rev().collect();
    let mut elements = body(game.board(), &cells, shade_of_green);
    elements.push(arrows(game.board(), &cells));
    let (x, y) = centre(game.head());
    elements.push(format!(r#"<circle cx="{x}" cy="{y}" r="9"/>"#));
    if let Some(heading) = game.heading() {
        let angle = DEGREES_PER_DIRECTION * heading as i32;
        elements.push(format!(
            r#"<path d="M0 -6l5 9h-10z" fill="white" transform="translate({x} {y}) rotate({angle})"/>"#
        ));
    }
    elements
}

/// Returns a light green for shade 0, and a darker one for each shade after it.
fn shade_of_green(shade: usize) -> String {
    let red_and_blue = 130 - 10 * shade;
    let green = 190 - 9 * shade;
    format!("rgb({red_and_blue},{green},{red_and_blue})")
}
