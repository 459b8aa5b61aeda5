//! What only some games have on their board.

use snake_core::{Board, Direction, Game, Point};

use super::{CELL, centre, label};

/// A line for the legend, about those of these things that are there.
pub(super) fn legend(board: &Board, game: Option<&Game>) -> Option<String> {
    let has = |test: fn(&Game) -> bool| game.is_some_and(test);
    let entries = [
        (!board.portals().is_empty(), "Squares of one number: a pair of portals."),
        (has(|game| !game.poisons().is_empty()), "Triangle: poison."),
        (has(|game| !game.position().walls.is_empty()), "Brick: a new wall."),
        (has(|game| !game.drifts().is_empty()), "Arrow: where a food is going."),
    ];
    let shown = entries.into_iter().filter_map(|(is_there, entry)| is_there.then_some(entry));
    Some(Vec::from_iter(shown).join(" ")).filter(|line| !line.is_empty())
}

/// Each pair has its digit on the board in text.
pub(super) fn portals(board: &Board) -> Vec<String> {
    let ends = board.portals().iter().zip(1..).flat_map(|(pair, n)| pair.map(|at| (at, n)));
    let portal = |(at, number): (Point, u32)| {
        let ((x, y), hue) = (centre(at), (173 + 47 * number) % 360);
        let square = format!(
            r#"<rect x="{}" y="{}" width="15" height="15" rx="3" fill="hsl({hue},80%,88%)" stroke="hsl({hue},70%,35%)" stroke-width="2.5"/>"#,
            f64::from(x) - 7.5,
            f64::from(y) - 7.5
        );
        square + &label((x, y), number % 10)
    };
    ends.map(portal).collect()
}

pub(super) fn bricks(game: &Game) -> Vec<String> {
    let brick = |at: Point| {
        let ((x, y), half) = (centre(at), CELL / 2);
        format!(
            r##"<g transform="translate({} {})"><path d="M0 0h{CELL}v{CELL}H0z" fill="#853"/><path d="M0 7h20M0 13h20M10 0v7M5 7v6M15 7v6M10 13v7" stroke="white"/></g>"##,
            x - half,
            y - half
        )
    };
    game.position().walls.into_iter().map(brick).collect()
}

pub(super) fn poisons(game: &Game) -> Vec<String> {
    let triangle = |&at: &Point| {
        let (x, y) = centre(at);
        format!(
            r##"<g transform="translate({x} {y})"><path d="M0 -9l9 17h-18z" fill="#639"/><path d="M0 -3v5m0 2v2" stroke="white" stroke-width="2"/></g>"##
        )
    };
    game.poisons().iter().map(triangle).collect()
}

pub(super) fn drifts(game: &Game) -> Vec<String> {
    let arrows = game.foods().iter().zip(game.drifts()).map(|(food, drift)| {
        let ((x, y), [(dx, _), (_, dy)]) = (centre(food.at), drift.parts().map(Direction::offset));
        format!(
            r##"<path d="M6 6l7 7m-5 0h5v-5" fill="none" stroke="#d22" stroke-width="2" transform="translate({x} {y}) scale({dx} {dy})"/>"##
        )
    });
    arrows.collect()
}
