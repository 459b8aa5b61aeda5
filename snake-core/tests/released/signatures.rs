//! The type of every function and field, checked by the compiler.

use crate::*;

macro_rules! pin {
    ($($item:expr => $ty:ty;)+) => { $(let _: $ty = $item;)+ };
}

/// Each field can be read and written, and has exactly this type.
macro_rules! fields {
    ($ty:ident { $($field:ident: $of:ty),+ $(,)? }) => {
        let _ = |value: &mut $ty| {
            let $ty { $($field,)+ .. } = value;
            $(let _: &mut $of = $field;)+
        };
    };
}

pub fn signatures<'a>(_: View<'a>) {
    type Chooser = fn(View<'_>) -> Result<Direction, u8>;
    pin! {
        play::<Beeline> => fn(&mut Game, &mut Beeline, Limits) -> Stop;
        play::<dyn Bot> => fn(&mut Game, &mut (dyn Bot + 'static), Limits) -> Stop;
        try_play::<u8> => fn(&mut Game, Limits, Chooser) -> Result<Stop, u8>;
        <Beeline as Bot>::choose => fn(&mut Beeline, View<'_>) -> Direction;
        <Beeline as Bot>::start => fn(&mut Beeline, View<'_>, u64);
        BotKind::build => fn(BotKind, &Rules) -> Result<BuiltinBot, NoCycle>;

        Board::width => fn(&Board) -> u16;
        Board::height => fn(&Board) -> u16;
        Board::wrap => fn(&Board) -> Wrap;
        Board::area => fn(&Board) -> usize;
        Board::open_cells => fn(&Board) -> u32;
        Board::sealed_cells => fn(&Board) -> u32;
        Board::contains => fn(&Board, Point) -> bool;
        Board::is_open => fn(&Board, Point) -> bool;
        Board::is_wall => fn(&Board, Point) -> bool;
        Board::index => fn(&Board, Point) -> Option<usize>;
        Board::neighbour => fn(&Board, Point, Direction) -> Option<Point>;
        Board::direction => fn(&Board, Point, Point) -> Option<Direction>;

        Bonus::new => fn(Point, u32) -> Bonus;
        Food::new => fn(Point, u32) -> Food;
        FoodRules::limit => fn(&FoodRules) -> u32;
        Config::set_map => fn(&mut Config, Map);
        Config::validate => fn(Config) -> Result<Rules, RulesError>;

        Direction::ALL => [Direction; 4];
        Direction::opposite => fn(Direction) -> Direction;
        Direction::turn_left => fn(Direction) -> Direction;
        Direction::turn_right => fn(Direction) -> Direction;
        Direction::offset => fn(Direction) -> (i32, i32);
        Direction::letter => fn(Direction) -> char;
        Direction::from_letter => fn(char) -> Option<Direction>;
        Direction::arrow => fn(Direction) -> char;
        Directions::bits => fn(Directions) -> u8;
        Directions::contains => fn(Directions, Direction) -> bool;
        Directions::len => fn(Directions) -> usize;
        Directions::is_empty => fn(Directions) -> bool;
        Directions::mask => fn(Directions) -> [bool; 4];
        Directions::iter => fn(Directions) -> DirectionsIter;

        Event::Collided => fn(Collision) -> Event;
        Event::Ate => fn(u32) -> Event;
        Event::AteBonus => fn(u32) -> Event;
        Event::TailLeft => fn(Point) -> Event;
        Event::BonusExpired => fn(Point) -> Event;
        Event::FoodAppeared => fn(Food) -> Event;
        Event::BonusAppeared => fn(Bonus) -> Event;
        PositionError::NotOpen => fn(Point) -> PositionError;
        PositionError::Overlap => fn(Point) -> PositionError;
        PositionError::Disconnected => fn(Point) -> PositionError;
        PositionError::Worthless => fn(Point) -> PositionError;
        StartAt::Cell => fn(Point) -> StartAt;
        Stop::Over => fn(End) -> Stop;
        Stop::name => fn(Stop) -> &'static str;
        Seed => fn(u64) -> Seed;
        Wrap::lets_through => fn(Wrap, Direction) -> bool;

        Game::new => fn(&Rules, u64) -> Game;
        Game::from_position => fn(&Rules, &Position, u64) -> Result<Game, PositionError>;
        Game::restart => fn(&mut Game, u64);
        Game::step => fn(&mut Game, Direction) -> Events;
        Game::step => fn(&mut Game, Option<Direction>) -> Events;
        Game::rules => fn(&Game) -> &Rules;
        Game::board => fn(&Game) -> &Board;
        Game::seed => fn(&Game) -> u64;
        Game::bot_seed => fn(&Game) -> u64;
        Game::view => fn(&Game) -> View<'_>;
        Game::head => fn(&Game) -> Point;
        Game::tail => fn(&Game) -> Point;
        Game::body => fn(&Game) -> Body<'_>;
        Game::length => fn(&Game) -> u32;
        Game::due_length => fn(&Game) -> u32;
        Game::heading => fn(&Game) -> Option<Direction>;
        Game::foods => fn(&Game) -> &[Food];
        Game::foods_eaten => fn(&Game) -> u64;
        Game::bonus => fn(&Game) -> Option<Bonus>;
        Game::score => fn(&Game) -> u64;
        Game::steps => fn(&Game) -> u64;
        Game::interval => fn(&Game) -> Duration;
        Game::end => fn(&Game) -> Option<End>;
        Game::collision => fn(&Game) -> Option<Collision>;
        Game::is_over => fn(&Game) -> bool;
        Game::cell => fn(&Game, Point) -> Cell;
        Game::safe_moves => fn(&Game) -> Directions;
        Game::position => fn(&Game) -> Position;
        Game::observation_shape => fn(&Game) -> [usize; 3];
        Game::observe => fn(&Game, &mut [f32]) -> Result<(), BufferSizeError>;

        View::rules => fn(View<'a>) -> &'a Rules;
        View::fork => fn(View<'a>, u64) -> Game;
        View::fork_into => fn(View<'a>, &mut Game, u64);
        View::board => fn(View<'a>) -> &'a Board;
        View::head => fn(View<'a>) -> Point;
        View::tail => fn(View<'a>) -> Point;
        View::body => fn(View<'a>) -> Body<'a>;
        View::length => fn(View<'a>) -> u32;
        View::due_length => fn(View<'a>) -> u32;
        View::heading => fn(View<'a>) -> Option<Direction>;
        View::foods => fn(View<'a>) -> &'a [Food];
        View::foods_eaten => fn(View<'a>) -> u64;
        View::bonus => fn(View<'a>) -> Option<Bonus>;
        View::score => fn(View<'a>) -> u64;
        View::steps => fn(View<'a>) -> u64;
        View::interval => fn(View<'a>) -> Duration;
        View::end => fn(View<'a>) -> Option<End>;
        View::is_over => fn(View<'a>) -> bool;
        View::cell => fn(View<'a>, Point) -> Cell;
        View::safe_moves => fn(View<'a>) -> Directions;
        View::position => fn(View<'a>) -> Position;
        View::observation_shape => fn(View<'a>) -> [usize; 3];
        View::observe => fn(View<'a>, &mut [f32]) -> Result<(), BufferSizeError>;

        Limits::NONE => Limits;
        Limits::for_rules => fn(&Rules) -> Limits;
        Map::width => fn(&Map) -> u16;
        Map::height => fn(&Map) -> u16;
        Map::marker => fn(&Map) -> Option<(Point, Direction)>;
        Map::is_wall => fn(&Map, Point) -> bool;
        MapError::line => fn(&MapError) -> usize;
        Outcome::of => fn(&Game) -> Outcome;
        Point::new => fn(i32, i32) -> Point;
        Point::toward => fn(Point, Direction) -> Point;
        Point::distance => fn(Point, Point) -> u32;
        Position::new => fn(Vec<Point>) -> Position;
        Position::new => fn([Point; 2]) -> Position;
        Position::new => fn(Body<'a>) -> Position;

        Preset::variants => fn() -> &'static [Preset];
        Preset::levels => fn() -> &'static [Preset];
        Preset::find => fn(&str) -> Option<&'static Preset>;
        Preset::name => fn(&Preset) -> &'static str;
        Preset::summary => fn(&Preset) -> &'static str;
        Preset::config => fn(&Preset) -> Config;
        Preset::rules => fn(&Preset) -> Rules;

        Replay::MAX_MOVES => usize;
        Replay::new => fn(Rules, u64) -> Replay;
        Replay::start => fn(&Replay) -> Game;
        Replay::game_after => fn(&Replay, usize) -> Game;
        Replay::verify => fn(&Replay) -> Result<Game, ReplayMismatch>;

        Rules::preset => fn(&str) -> Option<Rules>;
        Rules::config => fn(&Rules) -> &Config;
        Rules::board => fn(&Rules) -> &Board;
        Rules::name => fn(&Rules) -> &str;
        Rules::fingerprint => fn(&Rules) -> u64;
        Rules::allows_a_win => fn(&Rules) -> bool;
        RulesError::key => fn(&RulesError) -> &str;
        RulesError::problem => fn(&RulesError) -> &str;
        RulesError::fix => fn(&RulesError) -> &str;

        TurnQueue::new => fn() -> TurnQueue;
        TurnQueue::push => fn(&mut TurnQueue, Direction, &Game) -> bool;
        TurnQueue::pop => fn(&mut TurnQueue) -> Option<Direction>;
        TurnQueue::is_empty => fn(&TurnQueue) -> bool;
        TurnQueue::clear => fn(&mut TurnQueue);

        formats::MAX_REPLAY_BYTES => usize;
        formats::MAX_RULES_BYTES => usize;
        formats::decode => for<'b> fn(&str, &'b [u8]) -> Result<Cow<'b, str>, FormatError>;
        formats::decode_toml => fn(&str, &[u8]) -> Result<String, FormatError>;
        formats::options => fn(&Rules) -> Option<Vec<String>>;
        formats::printable => fn(&str) -> String;
        formats::read_replay => fn(&str, &[u8]) -> Result<Replay, FormatError>;
        formats::read_rules => fn(&str, &[u8]) -> Result<Rules, FormatError>;
        formats::shell_line => fn(Vec<String>) -> String;
        formats::shell_line => fn(&'a [&'a str]) -> String;
        formats::warning => fn(&Rules) -> Option<String>;
        formats::write_replay => fn(&Replay) -> Result<String, FormatError>;
        formats::write_rules => fn(&Rules) -> String;
        FormatError::line => fn(&FormatError) -> Option<usize>;
        FormatError::key => fn(&FormatError) -> Option<&str>;
        FormatError::is_newer_version => fn(&FormatError) -> bool;
        RuleLayers::new => fn(Config) -> RuleLayers;
        RuleLayers::from_preset => fn(&str) -> Result<RuleLayers, FormatError>;
        RuleLayers::from_file => fn(&str, &[u8]) -> Result<RuleLayers, FormatError>;
        RuleLayers::size => fn(&mut RuleLayers, &str) -> Result<(), FormatError>;
        RuleLayers::set => fn(&mut RuleLayers, &str) -> Result<(), FormatError>;
        RuleLayers::build => fn(RuleLayers) -> Result<Rules, FormatError>;
    }

    fields!(Bonus { at: Point, steps_left: u32 });
    fields!(BonusRules { every: u32, steps: u32 });
    fields!(Collision { obstacle: Obstacle, at: Point });
    fields!(Config {
        name: String, width: u16, height: u16, map: Option<Map>, wrap: Wrap, tail: Tail,
        reversal: Reversal, growth: Growth, max_length: Option<u32>, start: StartRules,
        food: FoodRules, bonus: BonusRules, speed: SpeedRules, goal: GoalRules,
    });
    fields!(Food { at: Point, value: u32 });
    fields!(FoodRules {
        min: u32, max: Option<u32>, one_in: u32, value: RangeInclusive<u32>, min_distance: u32,
        script: Vec<Point>,
    });
    fields!(GoalRules { score: Option<u64>, length: Option<u32> });
    fields!(Limits { max_steps: Option<u64>, max_hunger: Option<u64> });
    fields!(Outcome { end: Option<End>, score: u64, length: u32, steps: u64 });
    fields!(Point { x: i32, y: i32 });
    fields!(Position {
        body: Vec<Point>, heading: Option<Direction>, growing: u32, foods: Vec<Food>,
        bonus: Option<Bonus>, score: u64, steps: u64,
    });
    fields!(Replay {
        rules: Rules, seed: u64, moves: Vec<Option<Direction>>, player: Option<String>,
        assisted: bool, stopped: Option<String>, result: Option<Outcome>,
    });
    fields!(ReplayMismatch { recorded: Outcome, played: Outcome });
    fields!(SpeedRules {
        ms: u32, per_food_ms: u32, per_score_ms: u32, at_score: Vec<(u64, u32)>, min_ms: u32,
    });
    fields!(StartRules { at: StartAt, heading: Option<Direction>, length: u32, unfold: bool });
}
