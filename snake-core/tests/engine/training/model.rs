//! A slow model of the observations, which works out each cell from the public state of a game.

use snake_core::training::{Observation, Plane, Task, marks};
use snake_core::{Cell, Direction, Drift, Game, Point};

/// Returns the grid, the window or the planes of a game, with any bytes turned into floats.
pub fn observation(game: &Game, task: &Task, planes: &[Plane]) -> Vec<f32> {
    let mut values = Vec::new();
    match task.observation {
        Observation::Grid => {
            for point in game.board().points() {
                values.push(mark_at(game, point).into());
            }
        }
        Observation::Window => {
            let head = game.head();
            let reach = task.window as i32 / 2;
            for y in head.y - reach..=head.y + reach {
                for x in head.x - reach..=head.x + reach {
                    values.push(mark_at(game, Point::new(x, y)).into());
                }
            }
        }
        Observation::Planes => {
            for &plane in planes {
                for point in game.board().points() {
                    values.push(value_at(game, plane, point));
                }
            }
        }
        other => panic!("the model has no {other}"),
    }
    values
}

fn drift_at(game: &Game, point: Point) -> Option<Drift> {
    let index = game.foods().iter().position(|food| food.at == point)?;
    game.drifts().get(index).copied()
}

/// Returns the mark of a point, which may lie beyond an edge.
fn mark_at(game: &Game, mut point: Point) -> u8 {
    const NO_HEADING: u8 = 4;

    let board = game.board();
    if board.wrap().lets_through(Direction::Right) {
        point.x = point.x.rem_euclid(board.width().into());
    }
    if board.wrap().lets_through(Direction::Down) {
        point.y = point.y.rem_euclid(board.height().into());
    }
    match game.cell(point) {
        Cell::Free => marks::FREE,
        Cell::Food => match drift_at(game, point) {
            Some(drift) => marks::MOVING_FOOD + drift as u8,
            None => marks::FOOD,
        },
        Cell::Bonus => marks::BONUS,
        Cell::Poison => marks::POISON,
        Cell::Portal => {
            let (pair, _) = board.portal_at(point).unwrap();
            marks::PORTAL + pair as u8
        }
        Cell::Head => marks::HEAD + game.heading().map_or(NO_HEADING, |heading| heading as u8),
        Cell::Body if point == game.tail() => marks::TAIL,
        Cell::Body => marks::BODY,
        _ => marks::WALL,
    }
}

fn value_at(game: &Game, plane: Plane, point: Point) -> f32 {
    let board = game.board();
    let config = game.rules().config();
    match plane {
        Plane::Walls => matches!(game.cell(point), Cell::Wall | Cell::Sealed).into(),
        Plane::Head => (point == game.head()).into(),
        Plane::Behind => match game.heading() {
            Some(heading) => {
                (board.neighbour(game.head(), heading.opposite()) == Some(point)).into()
            }
            None => 0.0,
        },
        Plane::Body => match game.body().rev().position(|cell| cell == point) {
            Some(index) => (index + 1) as f32 / game.length() as f32,
            None => 0.0,
        },
        Plane::Food => match game.foods().iter().find(|food| food.at == point) {
            Some(food) => food.value as f32 / *config.food.value.end() as f32,
            None => 0.0,
        },
        Plane::Bonus => match game.bonus() {
            Some(bonus) if bonus.at == point => bonus.steps_left as f32 / config.bonus.steps as f32,
            _ => 0.0,
        },
        Plane::Poison => (game.cell(point) == Cell::Poison).into(),
        Plane::Portals => match board.portal_at(point) {
            Some((pair, _)) => (pair + 1) as f32 / board.portals().len() as f32,
            None => 0.0,
        },
        Plane::DriftRight => drifts_toward(game, point, Direction::Right).into(),
        Plane::DriftDown => drifts_toward(game, point, Direction::Down).into(),
        Plane::Time => {
            let limit = config.time_limit.unwrap();
            (limit - game.steps()) as f32 / limit as f32
        }
        other => panic!("a lone snake has no {other}"),
    }
}

fn drifts_toward(game: &Game, point: Point, direction: Direction) -> bool {
    drift_at(game, point).is_some_and(|drift| drift.parts().contains(&direction))
}
