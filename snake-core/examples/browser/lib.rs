//! Runs the core in a browser, as a WebAssembly module that `index.html` loads.
//!
//! The page reads the keys, keeps the time and draws. This module holds the game, and exports
//! functions that take and return only numbers, so it needs no tool other than cargo. The README
//! has the commands that build and serve it.

#![allow(unsafe_code, reason = "`no_mangle` counts as unsafe, as two exports could share a name")]

use std::cell::RefCell;

use snake_core::{Cell, Direction, Game, Point, Rules, TurnQueue};

thread_local! {
    static GAME: RefCell<Game> = RefCell::new(Game::new(&Rules::default(), 0));
    static TURNS: RefCell<TurnQueue> = RefCell::new(TurnQueue::new());
}

/// Starts a new game. The core has no source of randomness, so the page supplies the seed.
#[unsafe(no_mangle)]
pub extern "C" fn snake_start(seed: u32) {
    GAME.with_borrow_mut(|game| game.restart(seed.into()));
    TURNS.with_borrow_mut(TurnQueue::clear);
}

/// Queues a turn: 0 is up, 1 is right, 2 is down and 3 is left. Any other number is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn snake_turn(number: usize) {
    let Some(&direction) = Direction::ALL.get(number) else { return };
    let mut turns = TURNS.take();
    GAME.with_borrow(|game| turns.push(direction, game));
    TURNS.set(turns);
}

/// Takes one step, with the oldest queued turn.
#[unsafe(no_mangle)]
pub extern "C" fn snake_step() {
    let input = TURNS.with_borrow_mut(TurnQueue::pop);
    GAME.with_borrow_mut(|game| game.step(input));
}

/// Returns what to draw in a cell: 0 is floor, 1 is food, 2 is the head and 3 is the body.
#[unsafe(no_mangle)]
pub extern "C" fn snake_cell(x: i32, y: i32) -> u32 {
    match GAME.with_borrow(|game| game.cell(Point::new(x, y))) {
        Cell::Food => 1,
        Cell::Head => 2,
        Cell::Body => 3,
        _ => 0,
    }
}

/// Returns the number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn snake_width() -> u32 {
    GAME.with_borrow(|game| game.board().width().into())
}

/// Returns the number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn snake_height() -> u32 {
    GAME.with_borrow(|game| game.board().height().into())
}

/// Returns how many milliseconds the page should wait before the next step.
#[unsafe(no_mangle)]
pub extern "C" fn snake_interval_ms() -> u32 {
    GAME.with_borrow(|game| game.interval().as_millis() as u32)
}

/// Returns the score, which JavaScript receives as a `BigInt`.
#[unsafe(no_mangle)]
pub extern "C" fn snake_score() -> u64 {
    GAME.with_borrow(Game::score)
}

/// Tells whether the game has ended. JavaScript receives 1 or 0.
#[unsafe(no_mangle)]
pub extern "C" fn snake_is_over() -> bool {
    GAME.with_borrow(Game::is_over)
}
