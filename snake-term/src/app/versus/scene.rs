//! Adds to the scene of a round what helps people to play it: labels, headings and the focus.

use super::Versus;
use crate::app::clock::Phase;
use crate::app::context::Context;
use crate::profile::Keys;
use crate::scene::{Role, Scene, Snake};

impl Versus {
    pub fn scene(&self, context: &Context) -> Scene<'_> {
        let mut scene = self.round.scene();
        scene.scrolls = self.display().scrolls;
        self.clock.animation.apply(&mut scene, context.now);

        let is_standing_still = !self.clock.is_running() && !self.clock.is_over();
        for snake in &mut scene.snakes {
            let Role::Seat(seat) = snake.role else { continue };
            if is_standing_still && self.round.arena.snake(seat).fate().is_none() {
                snake.callout = Some(self.callout(seat, context.keys()));
            }
            if is_standing_still || snake.heading.is_none() {
                self.face_next_turn(snake, seat);
            }
            if self.lineup.people == 1 && self.lineup.is_person(seat) {
                scene.focus = snake.body[0];
            }
        }
        scene
    }

    /// Turns a person's head to face the way that it will go.
    fn face_next_turn(&self, snake: &mut Snake, seat: usize) {
        if let Some(queue) = self.typed_turns.get(seat) {
            let next_turn = queue.clone().pop();
            snake.heading = next_turn.or(snake.heading);
        }
    }

    /// Returns the label of a head. A person's label also shows the countdown, as dots.
    fn callout(&self, seat: usize, keys: &Keys) -> String {
        if !self.lineup.is_person(seat) {
            return self.round.name(seat);
        }
        let label = if self.lineup.people == 1 {
            "You".into()
        } else {
            format!("{}: {}", self.round.name(seat), keys.of_person(seat))
        };
        match self.clock.phase {
            Phase::Counting { number, .. } => format!("{label} {}", ".".repeat(number.into())),
            _ => label,
        }
    }
}
