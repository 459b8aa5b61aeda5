//! What moves between steps: the glide of the last one, and short effects. None of it holds up
//! a step.

use std::time::Duration;

use snake_core::{Direction, Event, Events, Game, Point};

use super::pacer::FRAME;
use crate::scene::{Cause, Glide, Role, Scene, Spark};

const SPARK_FRAME: Duration = Duration::from_millis(80);

#[derive(Clone, Debug, Default)]
pub struct Motion {
    stride: Option<Stride>,
    /// Those of the last step.
    moves: Vec<(Role, Option<Point>)>,
    blocked: Option<Direction>,
    /// Each with its start.
    sparks: Vec<(Cause, Point, Duration)>,
}

#[derive(Clone, Copy, Debug)]
struct Stride {
    since: Duration,
    period: Duration,
    frames: u32,
}

/// What a step did that shows as motion.
#[derive(Debug, Default)]
pub struct Changes {
    /// The snakes that moved, each with the cell that its tail left.
    pub moves: Vec<(Role, Option<Point>)>,
    /// The way in which a lone snake tried to go, and could not.
    pub blocked: Option<Direction>,
    pub sparks: Vec<(Cause, Point)>,
}

impl Changes {
    pub fn of_game(game: &Game, events: &Events) -> Self {
        let (mut changes, mut left, head) = (Self::default(), None, Some(game.head()));
        for event in events {
            let (cause, at) = match *event {
                Event::TailLeft(at) => {
                    left = Some(at);
                    continue;
                }
                Event::Shrank(_) => {
                    // The cell that it left is no longer beside the tail.
                    left = None;
                    (Cause::Shed, events.tail())
                }
                Event::Blocked(_) => {
                    changes.blocked = events.direction();
                    (Cause::Bump, head)
                }
                Event::Ate(_) | Event::AteBonus(_) => (Cause::Meal, events.meal()),
                Event::AtePoison(_) => (Cause::Poisoned, events.meal()),
                Event::BonusExpired(at) => (Cause::BonusGone, Some(at)),
                Event::WallAppeared(at) => (Cause::NewWall, Some(at)),
                Event::Collided(_) => (Cause::Crash, head),
                Event::Won => (Cause::Win, head),
                _ => continue,
            };
            changes.sparks.extend(at.map(|at| (cause, at)));
        }
        let has_moved = events.iter().any(|event| matches!(event, Event::Moved { .. }));
        changes.moves.extend(has_moved.then_some((Role::Player, left)));
        changes
    }
}

fn frames_of(cause: Cause) -> u32 {
    match cause {
        Cause::Meal | Cause::BonusGone | Cause::Shed | Cause::Bump => 3,
        Cause::Crash | Cause::Poisoned | Cause::NewWall => 6,
        Cause::Win => 15,
    }
}

/// How many whole frames have passed.
fn frame_at(now: Duration, since: Duration, frame: Duration) -> u32 {
    (now.saturating_sub(since).as_nanos() / frame.as_nanos()).try_into().unwrap_or(u32::MAX)
}

impl Motion {
    /// Takes in a step that is shown for `period`, in at most so many frames.
    pub fn step(&mut self, changes: Changes, now: Duration, period: Duration, frames: u32) {
        let frames = frames.min(frame_at(period, Duration::ZERO, FRAME));
        self.sparks
            .retain(|&(cause, _, since)| frame_at(now, since, SPARK_FRAME) < frames_of(cause));
        for (cause, at) in changes.sparks {
            // At a speed too high to glide, the small ones would only flicker.
            if period > FRAME * 2 || matches!(cause, Cause::Crash | Cause::Win) {
                self.sparks.push((cause, at, now));
            }
        }
        (self.moves, self.blocked) = (changes.moves, changes.blocked);
        let stride = Stride { since: now, period, frames };
        self.stride = (!self.moves.is_empty() && frames > 1).then_some(stride);
    }

    /// When the picture next changes by itself.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let stride = self
            .stride
            .map(|stride| (stride.since, stride.period / stride.frames, stride.frames - 1));
        let sparks =
            self.sparks.iter().map(|&(cause, _, since)| (since, SPARK_FRAME, frames_of(cause)));
        let next = |(since, frame, last)| {
            let passed = frame_at(now, since, frame);
            (passed < last).then(|| since + frame * (passed + 1))
        };
        stride.into_iter().chain(sparks).filter_map(next).min()
    }

    pub fn apply(&self, scene: &mut Scene, now: Duration) {
        // The first frame has moved already, so a turn shows as soon as it would without a glide.
        let share = self.stride.map_or(1.0, |Stride { since, period, frames }| {
            (frame_at(now, since, period / frames).min(frames - 1) + 1) as f32 / frames as f32
        });
        for snake in scene.players().filter(|_| share < 1.0) {
            let moved = self.moves.iter().find(|&&(role, _)| role == snake.role);
            snake.glide = moved.map(|&(_, left)| Glide { share, left });
        }
        scene.players().for_each(|snake| snake.heading = self.blocked.or(snake.heading));
        let sparks = self.sparks.iter().map(|&(cause, at, since)| Spark {
            cause,
            at,
            age: frame_at(now, since, SPARK_FRAME) as f32 / frames_of(cause) as f32,
        });
        scene.sparks.extend(sparks.filter(|spark| spark.age < 1.0));
    }
}
