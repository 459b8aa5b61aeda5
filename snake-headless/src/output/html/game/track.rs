//! Notes, frame by frame, where the snakes and the items of a game are.
//!
//! The forms here are long lists of small, repeated numbers, since those compress very well.

use serde::Serialize;
use snake_core::{Board, Direction, Food, Point};

/// What can be seen of one snake in one frame.
pub(super) struct SnakeState {
    /// A snake that is out has no head, and its length is 0.
    pub head: Option<Point>,
    pub length: u32,
    pub growing: u32,
    pub heading: Option<Direction>,
    pub health: Option<u32>,
    pub score: u64,
}

/// The way that one snake went.
///
/// Its *trail* is its first body from the tail on, and then each cell to which its head moved. In
/// any frame, the body is the last `length` cells of the trail so far.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct SnakeTrack {
    /// Each cell of the trail is given by its index on the board, less that of the cell before.
    trail: Vec<i32>,
    /// Each cell of the trail has the letter of the move that led to it.
    trail_moves: String,
    /// The remaining lists have an entry for each frame. This one is 1 if the head moved.
    moved: Vec<u8>,
    length: Vec<u32>,
    growing: Vec<u32>,
    /// The heading is a direction's letter, or `.` for none.
    heading: String,
    /// This is empty if the rules have no health.
    health: Vec<u32>,
    /// A score is text, since it may be past 2^53.
    score: Vec<String>,
    #[serde(skip)]
    head_index: i32,
}

impl SnakeTrack {
    /// Begins the trail with a body, which is given head first. No frame is added yet.
    pub fn new(board: &Board, body: &[Point]) -> Self {
        let mut track = Self::default();
        let mut previous = None;
        for &cell in body.iter().rev() {
            let direction = previous.and_then(|from| board.direction_between(from, cell));
            track.extend_trail(cell_index(board, cell), direction);
            previous = Some(cell);
        }
        track
    }

    pub fn add_frame(&mut self, board: &Board, state: &SnakeState) {
        let head = state.head.map(|head| cell_index(board, head));
        let new_head = head.filter(|&head| head != self.head_index);
        if let Some(head) = new_head {
            self.extend_trail(head, state.heading);
        }
        self.moved.push(new_head.is_some().into());
        self.length.push(state.length);
        self.growing.push(state.growing);
        self.heading.push(letter(state.heading));
        self.health.extend(state.health);
        self.score.push(state.score.to_string());
    }

    fn extend_trail(&mut self, index: i32, direction: Option<Direction>) {
        self.trail.push(index - self.head_index);
        self.trail_moves.push(letter(direction));
        self.head_index = index;
    }
}

fn cell_index(board: &Board, cell: Point) -> i32 {
    cell.y * i32::from(board.width()) + cell.x
}

fn letter(direction: Option<Direction>) -> char {
    direction.map_or('.', Direction::letter)
}

/// Everything on the board that comes and goes, apart from the snakes.
#[derive(Debug, Default, Serialize)]
pub(super) struct Items {
    pub foods: ItemList,
    /// An item's value is the steps that are left.
    pub bonus: ItemList,
    pub poisons: ItemList,
    /// A cell is listed once for each layer.
    pub hazards: ItemList,
    /// These walls appeared after frame 0.
    pub bricks: ItemList,
}

/// Something that lies on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Item {
    x: i32,
    y: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<u32>,
    /// A food that moves has the name of its direction here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drift: Option<&'static str>,
}

impl Item {
    pub fn with_value(at: Point, value: u32) -> Self {
        Self { value: Some(value), ..at.into() }
    }
}

impl From<Point> for Item {
    fn from(at: Point) -> Self {
        Self { x: at.x, y: at.y, value: None, drift: None }
    }
}

impl From<Food> for Item {
    fn from(food: Food) -> Self {
        Self::with_value(food.at, food.value)
    }
}

/// An item, with the frames in which it is there.
#[derive(Debug, Serialize)]
struct Stay {
    #[serde(flatten)]
    item: Item,
    from: usize,
    /// The item is gone in this frame. It is `None` if the item stays to the end.
    until: Option<usize>,
}

/// The items of one kind in all frames. Those that are there in any one frame are in the engine's
/// order, on which a position and a request depend.
#[derive(Debug, Default, Serialize)]
#[serde(transparent)]
pub(super) struct ItemList {
    stays: Vec<Stay>,
    /// These are the indices of the stays that have not ended.
    #[serde(skip)]
    present: Vec<usize>,
}

impl ItemList {
    /// Takes all items of the next frame. One that has changed its place in the order counts as new.
    pub fn set(&mut self, frame: usize, items: impl IntoIterator<Item = Item>) {
        let mut items = items.into_iter().peekable();
        self.present.retain(|&index| {
            let stay = &mut self.stays[index];
            let is_still_there = items.next_if_eq(&stay.item).is_some();
            if !is_still_there {
                stay.until = Some(frame);
            }
            is_still_there
        });
        for item in items {
            self.add(frame, item);
        }
    }

    pub fn add(&mut self, frame: usize, item: Item) {
        self.present.push(self.stays.len());
        self.stays.push(Stay { item, from: frame, until: None });
    }
}
