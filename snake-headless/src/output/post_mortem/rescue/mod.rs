//! The last step from which a snake that crashed could have lived.
//!
//! The search knows the seed, so whatever it finds can be played again.

use snake_core::bots::{Bot, BotKind, BuiltinBot};
use snake_core::{Cell, Direction, End, Game, Point, Replay, Twist};

/// To live is to outlast the crash by the snake's length, and by at least this many steps.
const LEAST_OUTLIVED: u64 = 50;
const FURTHEST_BACK: usize = 2000;
/// Every line of play is tried this far, and one that gets there is left to `greedy`.
const DEEPEST: usize = 100;
/// In cells touched: for the whole search, which is then a second or two, and for one step.
const BUDGET: u64 = 60_000_000;
const BUDGET_A_STEP: u64 = BUDGET / 12;

#[derive(Debug)]
pub struct LastChance {
    /// From this step on, every way of playing is proved to crash.
    pub doomed_from: u64,
    /// The earliest step that was searched.
    pub searched_from: u64,
    pub rescue: Option<Rescue>,
}

#[derive(Debug)]
pub struct Rescue {
    pub step: u64,
    pub asked: Option<Direction>,
    pub taken: Direction,
    /// What to play in place of that step and the rest. There is at least one.
    pub moves: Vec<Direction>,
    /// A win or the end of time, if those moves reach either.
    pub end: Option<End>,
}

enum Fate {
    Lives(Option<End>),
    Dies,
    Unknown,
}

/// `crashed` is the replay's last game.
pub fn last_chance(replay: &Replay, crashed: &Game) -> LastChance {
    let mut search = Search {
        until: crashed.steps() + u64::from(crashed.length()).max(LEAST_OUTLIVED),
        pilot: BotKind::Greedy.build(&replay.rules).expect("greedy plays any rules"),
        moves: Vec::new(),
        marks: vec![0; crashed.board().area()],
        spent: 0,
        allowed: 0,
    };
    let mut game = replay.start();
    let made =
        replay.moves.iter().take_while(|&&input| (game.step(input), !game.is_over()).1).count();
    let first = made.saturating_sub(FURTHEST_BACK);
    let (base, after) = (replay.game_after(first), crashed.steps() + 1);
    let mut found = LastChance { doomed_from: after, searched_from: after, rescue: None };
    for index in (first..=made).rev() {
        game.clone_from(&base);
        replay.moves[first..index].iter().for_each(|&input| _ = game.step(input));
        let (before, asked) = (game.clone(), replay.moves[index]);
        game.step(asked);
        let Some(taken) = game.heading().filter(|_| search.spent < BUDGET) else { break };
        search.allowed = search.spent + BUDGET_A_STEP;
        found.searched_from = game.steps();
        match search.choose(&before, Some(taken)) {
            Fate::Lives(end) => {
                let rescue = Rescue { step: game.steps(), asked, taken, moves: search.moves, end };
                return LastChance { rescue: Some(rescue), ..found };
            }
            Fate::Dies if found.doomed_from == game.steps() + 1 => found.doomed_from -= 1,
            Fate::Dies | Fate::Unknown => {}
        }
    }
    found
}

struct Search {
    until: u64,
    pilot: BuiltinBot,
    /// The line of play that is being tried.
    moves: Vec<Direction>,
    /// Room for `is_shut_in` to work in, all zero between calls.
    marks: Vec<u32>,
    spent: u64,
    allowed: u64,
}

impl Search {
    /// The best fate among the safe moves, less one that is known already.
    fn choose(&mut self, game: &Game, except: Option<Direction>) -> Fate {
        let mut best = Fate::Dies;
        for way in game.safe_moves().iter().filter(|&way| Some(way) != except) {
            let mut next = game.clone();
            next.step(way);
            self.moves.push(way);
            match self.judge(&next) {
                lives @ Fate::Lives(_) => return lives,
                Fate::Unknown => best = Fate::Unknown,
                Fate::Dies => {}
            }
            self.moves.pop();
        }
        best
    }

    fn judge(&mut self, game: &Game) -> Fate {
        if let Some(lives) = self.has_lived(game) {
            return lives;
        } else if !self.pay_for(game) {
            return Fate::Unknown;
        } else if is_shut_in(game, &mut self.marks) {
            return Fate::Dies;
        }
        let depth = self.moves.len();
        match [1, DEEPEST].contains(&depth).then(|| self.play_out(game.clone())).flatten() {
            Some(lives) => lives,
            None if depth == DEEPEST => Fate::Unknown,
            None => self.choose(game, None),
        }
    }

    fn play_out(&mut self, mut game: Game) -> Option<Fate> {
        let depth = self.moves.len();
        self.pilot.start(game.view(), 0);
        while self.has_lived(&game).is_none() && !game.is_over() && self.pay_for(&game) {
            let way = self.pilot.choose(game.view());
            game.step(way);
            self.moves.push(way);
        }
        self.has_lived(&game).or_else(|| (self.moves.truncate(depth), None).1)
    }

    fn has_lived(&self, game: &Game) -> Option<Fate> {
        let has_lasted = game.is_over() || game.steps() >= self.until;
        (has_lasted && game.collision().is_none()).then_some(Fate::Lives(game.end()))
    }

    fn pay_for(&mut self, game: &Game) -> bool {
        self.spent += 16 + u64::from(game.length()) + game.board().area() as u64 / 32;
        self.spent <= self.allowed
    }
}

/// Whether the head's room is used up before any of the body around it has moved on, with no other
/// end to be had in there.
fn is_shut_in(game: &Game, marks: &mut [u32]) -> bool {
    const IN_ROOM: u32 = u32::MAX;
    let board = game.board();
    let place = |at| board.index(at).expect("the body and its neighbours are on the board");
    // A cell of the body is marked with the step at which it is left.
    let first_to_leave = game.due_length() - game.length() + 1;
    game.body().rev().zip(first_to_leave..).for_each(|(at, step)| marks[place(at)] = step);
    let (mut room, mut pending) = (Vec::new(), vec![game.head()]);
    let mut opens_at = game.due_length();
    while let Some(from) = pending.pop().filter(|_| room.len() as u32 + 1 < opens_at) {
        for at in Direction::ALL.into_iter().filter_map(|way| board.neighbour(from, way)) {
            match marks[place(at)] {
                0 if board.is_open(at) => {
                    marks[place(at)] = IN_ROOM;
                    room.push(at);
                    pending.push(at);
                }
                0 | IN_ROOM => {}
                step => opens_at = opens_at.min(step),
            }
        }
    }
    game.body().chain(room.iter().copied()).for_each(|at| marks[place(at)] = 0);
    room.len() as u32 + 1 < opens_at && !may_be_saved_in(&room, game)
}

/// Whether anything but the tail's usual pace could save a snake that has only these cells left.
fn may_be_saved_in(room: &[Point], game: &Game) -> bool {
    let (config, moves) = (game.rules().config(), room.len() as u32);
    let may_eat = game.foods().len() < config.food.limit() as usize
        || Twist::Chase.is_in(config)
        || room.iter().any(|&at| game.cell(at) != Cell::Free);
    let may_shrink = Twist::Poison.is_in(config)
        && (may_eat || game.poisons().len() < config.poison.count as usize);
    // Each meal may wall up one of the cells that are left to fill.
    let bricks = if may_eat && Twist::Bricks.is_in(config) { moves } else { 0 };
    let may_fill_the_board = moves + bricks + game.length() >= game.board().open_cells();
    let may_reach_a_goal = config.goal.length.is_some() || (config.goal.score.is_some() && may_eat);
    let may_last = config.time_limit.is_some_and(|limit| limit <= game.steps() + u64::from(moves));
    may_shrink || may_fill_the_board || may_reach_a_goal || may_last
}

#[cfg(test)]
mod tests;
