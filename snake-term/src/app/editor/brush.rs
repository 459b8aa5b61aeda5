//! Decides which cells a stroke covers, and what it paints there.

use snake_core::Point;

use super::drawing::Drawing;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Wall,
    Floor,
    Portal,
    Start,
    /// This adds a start for another snake, which makes the level one for Versus.
    Rival,
}

impl Tool {
    /// Each tool is listed with its key and its name.
    pub const ALL: [(Self, char, &str); 5] = [
        (Self::Wall, '1', "Wall"),
        (Self::Floor, '2', "Floor"),
        (Self::Portal, '3', "Portal"),
        (Self::Start, '4', "Start"),
        (Self::Rival, '5', "Rival's start"),
    ];

    /// Tells whether the tool paints lines and mirror images, and not single things.
    pub fn paints_areas(self) -> bool {
        matches!(self, Self::Wall | Self::Floor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mirror {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    Both,
}

impl Mirror {
    pub fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::Both,
            Self::Both => Self::Off,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::LeftRight => "sides",
            Self::TopBottom => "top",
            Self::Both => "both",
        }
    }

    /// Returns a point and its mirror images.
    fn images(self, at: Point, drawing: &Drawing) -> Vec<Point> {
        let x = i32::from(drawing.width()) - 1 - at.x;
        let y = i32::from(drawing.height()) - 1 - at.y;
        match self {
            Self::Off => vec![at],
            Self::LeftRight => vec![at, Point::new(x, at.y)],
            Self::TopBottom => vec![at, Point::new(at.x, y)],
            Self::Both => vec![at, Point::new(x, at.y), Point::new(at.x, y), Point::new(x, y)],
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Brush {
    pub tool: Tool,
    pub mirror: Mirror,
    /// A line has been begun here, or the first portal of a pair has been placed here.
    pub anchor: Option<Point>,
}

impl Brush {
    /// Returns the cells that a stroke which ends at the cursor would cover.
    pub fn cells(&self, cursor: Point, drawing: &Drawing) -> Vec<Point> {
        let from = self.anchor.unwrap_or(cursor);
        if !self.tool.paints_areas() {
            return vec![from, cursor];
        }
        line(from, cursor).flat_map(|at| self.mirror.images(at, drawing)).collect()
    }

    /// Paints a stroke that ends at the cursor. The first portal of a pair only sets the anchor.
    pub fn paint(&mut self, cursor: Point, drawing: &mut Drawing) -> Result<(), &'static str> {
        let cells = self.cells(cursor, drawing);
        match (self.tool, self.anchor.take()) {
            (Tool::Wall, _) => cells.into_iter().for_each(|at| drawing.add_wall(at)),
            (Tool::Floor, _) => cells.into_iter().for_each(|at| drawing.erase(at)),
            (Tool::Portal, None) => self.anchor = Some(cursor),
            (Tool::Portal, Some(first)) => drawing.add_portals([first, cursor])?,
            (Tool::Start, _) => drawing.move_start(cursor),
            (Tool::Rival, _) => drawing.add_start(cursor)?,
        }
        Ok(())
    }
}

/// Returns the cells that lie nearest to the straight line between two cells.
fn line(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
    (0..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps);
        let between =
            |start: i32, end: i32| start + (f64::from(end - start) * share).round() as i32;
        Point::new(between(from.x, to.x), between(from.y, to.y))
    })
}
