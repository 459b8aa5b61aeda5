//! Values as the text of the digest.

use crate::*;

pub fn p(x: i32, y: i32) -> Point {
    Point { x, y }
}

pub fn xy(Point { x, y }: Point) -> String {
    format!("{x},{y}")
}

pub fn hash(text: &str) -> String {
    let fold = |h: u64, b: u8| (h ^ u64::from(b)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, fold))
}

pub fn json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) -> Value {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    serde_json::from_str(&text).unwrap()
}

/// Whether `now` has all that `then` had. Objects may gain fields.
pub fn keeps(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(fields) => {
            fields.iter().all(|(k, v)| now.get(k).is_some_and(|n| keeps(n, v)))
        }
        _ => now == then,
    }
}

pub fn assert_keeps(now: &Value, then: &str) {
    assert!(keeps(now, &serde_json::from_str(then).unwrap()), "{now} lacks some of {then}");
}

pub fn says(text: impl Display) {
    assert!(!text.to_string().is_empty());
}

pub fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'U',
        Direction::Right => 'R',
        Direction::Down => 'D',
        Direction::Left => 'L',
    }
}

pub fn cell_letter(cell: Cell) -> char {
    match cell {
        Cell::Free => '.',
        Cell::Food => '*',
        Cell::Bonus => '$',
        Cell::Head => 'H',
        Cell::Body => 'o',
        Cell::Wall => '#',
        Cell::Sealed => 'x',
        Cell::Outside => '~',
        _ => '?',
    }
}

pub fn describe(event: Event) -> String {
    match event {
        Event::Collided(Collision { obstacle, at, .. }) => {
            format!("hit {} {}", obstacle.name(), xy(at))
        }
        Event::Moved { from, to, direction } => {
            assert_eq!(event, Event::Moved { from, to, direction });
            format!("moved {} {} {}", xy(from), xy(to), letter(direction))
        }
        Event::Ate(value) => format!("ate {value}"),
        Event::AteBonus(value) => format!("ate-bonus {value}"),
        Event::Grew => "grew".into(),
        Event::TailLeft(at) => format!("left {}", xy(at)),
        Event::Won => "won".into(),
        Event::BonusExpired(at) => format!("expired {}", xy(at)),
        Event::FoodAppeared(Food { at, value, .. }) => format!("food {} {value}", xy(at)),
        Event::BonusAppeared(Bonus { at, steps_left, .. }) => {
            format!("bonus {} {steps_left}", xy(at))
        }
        _ => "unknown".into(),
    }
}

pub fn outcome(game: &Game) -> String {
    let Outcome { end, score, length, steps, .. } = Outcome::of(game);
    format!("{} score {score} length {length} steps {steps}", end.map_or("-", End::name))
}

/// The same calls on a `Game` or a `View`.
macro_rules! state {
    ($g:expr) => {
        format!(
            "{} {} {:?} {}/{} {:?} {:?} {} {:?} {} {} {}ms {:?} {} {}",
            xy($g.head()),
            xy($g.tail()),
            $g.body().map(xy).collect::<Vec<_>>(),
            $g.length(),
            $g.due_length(),
            $g.heading().map(letter),
            $g.foods().iter().map(|f| (xy(f.at), f.value)).collect::<Vec<_>>(),
            $g.foods_eaten(),
            $g.bonus().map(|b| (xy(b.at), b.steps_left)),
            $g.score(),
            $g.steps(),
            $g.interval().as_millis(),
            $g.end().map(End::name),
            $g.is_over(),
            $g.safe_moves().bits(),
        )
    };
}
