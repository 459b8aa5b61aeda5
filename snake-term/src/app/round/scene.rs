//! Describes a round for drawing: what is on its board, and what its last turn changed.

use snake_core::Point;
use snake_core::arena::{ArenaEvent, Fate};

use super::Round;
use crate::app::animation::{Changes, SnakeMove};
use crate::scene::{self, Cause, Role, Scene, Snake};

impl Round {
    /// Builds the scene. A snake stays in it for the turn in which it goes out.
    pub fn scene(&self) -> Scene<'_> {
        let arena = &self.arena;
        let mut snakes = Vec::new();
        for (seat, fate) in self.fates() {
            if fate.turn == arena.turn() {
                snakes.push(self.crashed_snake(seat, fate));
            }
        }
        for seat in arena.living() {
            snakes.push(self.snake(seat, arena.snake(seat).body().collect()));
        }

        let mut items = scene::portals(arena.board());
        items.extend(scene::foods(arena.foods(), arena.rules().config()));
        Scene {
            board: arena.board(),
            focus: self.focus(&snakes),
            snakes,
            items,
            drifts: Vec::new(),
            hazards: arena.hazards(),
            sparks: Vec::new(),
            scrolls: true,
        }
    }

    fn snake(&self, seat: usize, body: Vec<Point>) -> Snake {
        Snake {
            role: Role::Seat(seat),
            body,
            heading: self.arena.snake(seat).heading(),
            steps: self.arena.turn(),
            crash: None,
            glide: None,
            callout: None,
        }
    }

    /// Returns a snake that has just gone out, as it was before its last move.
    fn crashed_snake(&self, seat: usize, fate: Fate) -> Snake {
        let mut snake = self.snake(seat, self.last_bodies.of(seat).to_vec());
        snake.steps = fate.turn - 1;
        // The mark of a crash must not hide the head that won the cell.
        let is_taken = self.arena.living().any(|other| self.arena.snake(other).head() == fate.at);
        if !is_taken {
            snake.crash = Some(fate.at);
        }
        snake
    }

    /// Returns the head of the first living snake. Once the round is over, it returns the head of
    /// the first of `snakes`, which begin with those that have just crashed.
    fn focus(&self, snakes: &[Snake]) -> Point {
        let arena = &self.arena;
        let head = if arena.is_over() {
            snakes.first().map(|snake| snake.body[0])
        } else {
            arena.living().next().map(|seat| arena.snake(seat).head())
        };
        head.unwrap_or(arena.snake(0).head())
    }

    /// Collects the visible results of the last turn.
    pub(in crate::app) fn changes(&self) -> Changes {
        let mut changes = Changes::default();
        let mut old_tails = vec![None; self.arena.rules().snakes()];
        for event in self.arena.events() {
            match event {
                ArenaEvent::Ate { food, .. } => changes.sparks.push((Cause::Meal, food.at)),
                ArenaEvent::Out { seat, .. } => {
                    let head = self.last_bodies.of(seat)[0];
                    changes.sparks.push((Cause::Crash, head));
                }
                ArenaEvent::TailLeft { seat, at } => old_tails[seat] = Some(at),
                ArenaEvent::Moved { seat, .. } => {
                    let role = Role::Seat(seat);
                    changes.moves.push(SnakeMove { role, old_tail: old_tails[seat] });
                }
                ArenaEvent::Over { winner: Some(seat) } => {
                    let head = self.arena.snake(seat).head();
                    changes.sparks.push((Cause::Win, head));
                }
                _ => {}
            }
        }
        changes
    }
}
