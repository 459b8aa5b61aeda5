//! Holds a level's map as a grid that can be painted, and turns it back into the keys of the rules.

use snake_core::arena::MAX_SNAKES;
use snake_core::{Config, Direction, Map, Point, StartAt};

/// A map has a digit for each pair of portals.
const PORTAL_DIGITS: [char; 10] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Floor,
    Wall,
    /// The editor paints no hazards, but keeps those of a map for the arena.
    Hazard,
    /// The portal belongs to the pair with this number, from 0.
    Portal(u8),
    Start(Direction),
}

/// Every portal of a drawing has its twin, so a drawing is always a map that can be read.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    width: u16,
    height: u16,
    /// The tiles are in row-major order.
    tiles: Vec<Tile>,
    /// The drawing decides where the snakes start. Otherwise it only shows a start that the rules
    /// give in another way, such as `centre`.
    sets_starts: bool,
}

impl Drawing {
    pub fn of(config: &Config) -> Self {
        let tiles = vec![Tile::Floor; usize::from(config.width) * usize::from(config.height)];
        let sets_starts = match config.start.at {
            StartAt::Marked => true,
            StartAt::Cell(_) => config.start.heading.is_some(),
            _ => false,
        };
        let mut drawing = Self { width: config.width, height: config.height, tiles, sets_starts };
        if let Some(map) = &config.map {
            drawing.copy_map(map);
        }
        for (at, heading) in starts_of(config) {
            if drawing.tile(at) == Some(Tile::Floor) {
                drawing.set(at, Tile::Start(heading));
            }
        }
        drawing
    }

    fn copy_map(&mut self, map: &Map) {
        for at in self.points().filter(|&at| map.is_wall(at)) {
            self.set(at, Tile::Wall);
        }
        for &at in map.hazards() {
            self.set(at, Tile::Hazard);
        }
        for (pair, ends) in (0..).zip(map.portals()) {
            for &at in ends {
                self.set(at, Tile::Portal(pair));
            }
        }
    }

    /// Gives the rules this drawing's size, map and starts.
    pub fn apply(&self, config: &mut Config) {
        let map = Map::with_starts(&self.text()).expect("a drawing is always a map");
        let starts = map.markers().len();
        let is_bare = self.tiles.iter().all(|tile| matches!(tile, Tile::Floor | Tile::Start(_)));
        let needs_no_map = config.map.is_none() && is_bare && starts <= 1;
        config.set_map(map);
        if needs_no_map {
            config.map = None;
        }
    }

    fn text(&self) -> String {
        let mut text = String::new();
        for row in self.tiles.chunks(self.width.into()) {
            text.extend(row.iter().map(|&tile| self.symbol(tile)));
            text.push('\n');
        }
        text
    }

    fn symbol(&self, tile: Tile) -> char {
        match tile {
            Tile::Wall => '#',
            Tile::Hazard => '~',
            Tile::Portal(pair) => PORTAL_DIGITS[usize::from(pair)],
            Tile::Start(heading) if self.sets_starts => heading.arrow(),
            Tile::Start(_) | Tile::Floor => '.',
        }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let width = i32::from(self.width);
        (0..i32::from(self.height)).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// Returns the point of the drawing that is nearest to `point`.
    pub fn clamp(&self, point: Point) -> Point {
        let x = point.x.clamp(0, i32::from(self.width) - 1);
        let y = point.y.clamp(0, i32::from(self.height) - 1);
        Point::new(x, y)
    }

    fn index(&self, at: Point) -> Option<usize> {
        if self.clamp(at) != at {
            return None;
        }
        Some(at.y as usize * usize::from(self.width) + at.x as usize)
    }

    /// Returns the tile at a point, or `None` outside the drawing.
    pub fn tile(&self, at: Point) -> Option<Tile> {
        Some(self.tiles[self.index(at)?])
    }

    fn set(&mut self, at: Point, tile: Tile) {
        if let Some(index) = self.index(at) {
            self.tiles[index] = tile;
        }
    }

    /// Sets a tile. A portal that was there takes its twin with it.
    fn replace(&mut self, at: Point, tile: Tile) {
        if let Some(portal @ Tile::Portal(_)) = self.tile(at) {
            self.remove_all(|other| other == portal);
        }
        self.set(at, tile);
    }

    fn remove_all(&mut self, is_removed: impl Fn(Tile) -> bool) {
        for tile in self.tiles.iter_mut().filter(|tile| is_removed(**tile)) {
            *tile = Tile::Floor;
        }
    }

    fn is_start(&self, at: Point) -> bool {
        matches!(self.tile(at), Some(Tile::Start(_)))
    }

    fn start_count(&self) -> usize {
        self.tiles.iter().filter(|tile| matches!(tile, Tile::Start(_))).count()
    }

    /// Paints a wall, unless a start is there.
    pub fn add_wall(&mut self, at: Point) {
        if !self.is_start(at) {
            self.replace(at, Tile::Wall);
        }
    }

    /// Paints floor, unless the only start is there.
    pub fn erase(&mut self, at: Point) {
        if !self.is_start(at) || self.start_count() > 1 {
            self.replace(at, Tile::Floor);
        }
    }

    pub fn add_portals(&mut self, ends: [Point; 2]) -> Result<(), &'static str> {
        if ends[0] == ends[1] {
            return Err("A portal needs its twin on another cell.");
        }
        if ends.iter().any(|&at| self.is_start(at)) {
            return Err("A portal cannot be on a start.");
        }
        let mut pairs = (0..PORTAL_DIGITS.len() as u8).map(Tile::Portal);
        let unused = pairs.find(|portal| !self.tiles.contains(portal));
        let portal = unused.ok_or("A level has at most ten pairs of portals.")?;
        for at in ends {
            self.replace(at, portal);
        }
        Ok(())
    }

    /// Moves the start to a point, or turns a start that is there already. Of several starts, the
    /// nearest one moves.
    pub fn move_start(&mut self, to: Point) {
        let starts = self.points().filter(|&at| self.is_start(at));
        let nearest = starts.min_by_key(|at| at.distance(to));
        let mut heading = Direction::Right;
        if let Some(from) = nearest
            && let Some(Tile::Start(old_heading)) = self.tile(from)
        {
            heading = if from == to { old_heading.turn_right() } else { old_heading };
            self.set(from, Tile::Floor);
        }
        self.replace(to, Tile::Start(heading));
        self.sets_starts = true;
    }

    /// Adds a start for another snake, which faces the middle. A start that is there already turns.
    pub fn add_start(&mut self, at: Point) -> Result<(), &'static str> {
        if self.is_start(at) {
            self.move_start(at);
            return Ok(());
        }
        if self.start_count() == MAX_SNAKES {
            return Err("A level has at most sixteen starts.");
        }
        let is_on_the_left = at.x < i32::from(self.width / 2);
        let heading = if is_on_the_left { Direction::Right } else { Direction::Left };
        self.replace(at, Tile::Start(heading));
        self.sets_starts = true;
        Ok(())
    }

    /// Adds or cuts off cells at the right and the bottom. A start that is cut off moves inside.
    pub fn resized(&self, width: u16, height: u16) -> Self {
        let tiles = vec![Tile::Floor; usize::from(width) * usize::from(height)];
        let mut resized = Self { width, height, tiles, ..*self };
        for (at, &tile) in self.points().zip(&self.tiles) {
            resized.set(at, tile);
        }
        for (at, &tile) in self.points().zip(&self.tiles) {
            match tile {
                _ if resized.tile(at).is_some() => {}
                Tile::Portal(_) => resized.remove_all(|other| other == tile),
                Tile::Start(_) if self.sets_starts => resized.replace(resized.clamp(at), tile),
                _ => {}
            }
        }
        resized
    }
}

/// Returns the starts that are the same on every seed.
fn starts_of(config: &Config) -> Vec<(Point, Direction)> {
    if let Some(map) = &config.map
        && config.start.at == StartAt::Marked
    {
        return map.markers().to_vec();
    }
    // In an arena, `centre` spreads the snakes out, so none of them is at the centre itself.
    if config.snakes.is_some() && config.start.at == StartAt::Centre {
        return Vec::new();
    }
    let heading = config.start.heading.unwrap_or(Direction::Right);
    config.fixed_start().map(|at| (at, heading)).into_iter().collect()
}
