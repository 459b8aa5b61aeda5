//! The traits that each type has, checked by the compiler.

use crate::*;

macro_rules! implements {
    ([$($bound:tt)+] $($ty:ty),+ $(,)?) => {{
        fn check<T: $($bound)+>() {}
        $(check::<$ty>();)+
    }};
}

pub fn traits() {
    implements!([Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]
        Board, Body<'static>, Bonus, BonusRules, BufferSizeError, Cell, Collision, Config,
        Direction, Directions, DirectionsIter, End, Event, Events, EventsIter, Food, FoodRules,
        Game, GoalRules, Growth, Limits, Map, MapError, Obstacle, Outcome, Point, Position,
        PositionError, Preset, Replay, ReplayMismatch, Reversal, Rules, RulesError, SpeedRules,
        StartAt, StartRules, Stop, Tail, TurnQueue, UnknownName, View<'static>, Wrap, BotKind,
        NoCycle, FormatError, RuleLayers, Seed);
    implements!([Bot + Clone + Debug + Send + Unpin + UnwindSafe + 'static] BuiltinBot);
    implements!([Bot] Box<dyn Bot>, Box<dyn Bot + Send>, Box<Beeline>, Box<BuiltinBot>);
    implements!([Copy + Ord + Hash + Display + FromStr<Err = UnknownName>]
        BotKind, Direction, End, Growth, Obstacle, Reversal, Tail, Wrap);
    implements!([Copy + Ord + Hash] Point, Seed);
    implements!([Copy + Eq + Hash]
        Bonus, Cell, Collision, Directions, Event, Food, Limits, Outcome, StartAt, Stop);
    implements!([Copy + Eq] BufferSizeError, Events, NoCycle, PositionError, ReplayMismatch);
    implements!([Copy] View<'static>);
    implements!([Clone + Eq]
        Board, BonusRules, Config, FoodRules, FormatError, Game, GoalRules, Map, MapError, Position,
        Replay, Rules, RulesError, SpeedRules, StartRules, TurnQueue, UnknownName);
    implements!([Default]
        Config, Directions, Events, Point, Position, RuleLayers, Rules, TurnQueue);
    implements!([Display] Collision, Game, Map, Outcome, Point, Stop, View<'static>);
    implements!([Error]
        BufferSizeError, FormatError, MapError, NoCycle, PositionError, ReplayMismatch, RulesError,
        UnknownName);
    implements!([Serialize + DeserializeOwned]
        Bonus, BotKind, Cell, Collision, Direction, Directions, End, Event, Food, Growth, Obstacle,
        Outcome, Point, Position, Replay, Reversal, Rules, Seed, Tail, Wrap);
    implements!([FromStr<Err = MapError>] Map);
    implements!([TryFrom<Config, Error = RulesError>] Rules);
    implements!([From<(i32, i32)>] Point);
    implements!([From<Point>] (i32, i32));
    implements!([FromIterator<Direction> + IntoIterator<Item = Direction, IntoIter = DirectionsIter>]
        Directions);
    implements!([Clone + ExactSizeIterator<Item = Direction>] DirectionsIter);
    implements!([Deref<Target = [Event]> + IntoIterator<Item = Event, IntoIter = EventsIter>] Events);
    implements!([IntoIterator<Item = &'static Event, IntoIter = std::slice::Iter<'static, Event>>]
        &'static Events);
    implements!([Clone + ExactSizeIterator<Item = Event>] EventsIter);
    implements!([Clone + DoubleEndedIterator<Item = Point> + ExactSizeIterator + FusedIterator]
        Body<'static>);
}

/// The iterator does not borrow the board.
pub fn points(board: &Board) -> impl Iterator<Item = Point> + Clone + Send + Sync + use<> {
    board.points()
}

pub fn presets() -> impl Iterator<Item = &'static Preset> + Clone + Send + Sync {
    Preset::all()
}

/// Both borrowing types are covariant.
pub fn shorten<'short, 'long: 'short>(
    view: View<'long>,
    body: Body<'long>,
) -> (View<'short>, Body<'short>) {
    (view, body)
}

/// Every `const fn` stays one.
pub const fn at_compile_time(set: Directions) -> (u8, bool, usize, bool) {
    const AT: Point = Point::new(1, 2).toward(Up.opposite().turn_left().turn_right());
    const _: (Food, Bonus, u32) = (Food::new(AT, 1), Bonus::new(AT, 1), AT.distance(AT));
    const _: ((i32, i32), char, char) = (Up.offset(), Up.letter(), Up.arrow());
    const _: (bool, &str) = (Wrap::Both.lets_through(Up), Stop::Hunger.name());
    (set.bits(), set.contains(Up), set.len(), set.is_empty())
}
