//! Animates a scene between steps. Snakes glide to their new cells, and events such as a meal show
//! as sparks. An animation never delays a step.

use std::time::Duration;

use snake_core::{Direction, Event, Events, Game, Point};

use super::pacer::FRAME;
use crate::scene::{Cause, Glide, Role, Scene, Spark};

/// Each frame of a spark is shown for this long.
const SPARK_FRAME: Duration = Duration::from_millis(80);

/// The visible results of one step.
#[derive(Debug, Default)]
pub struct Changes {
    pub moves: Vec<SnakeMove>,
    /// A lone snake tried to go in this direction, and could not.
    pub blocked: Option<Direction>,
    pub sparks: Vec<(Cause, Point)>,
}

/// The move of one snake.
#[derive(Clone, Copy, Debug)]
pub struct SnakeMove {
    pub role: Role,
    /// The tail left this cell, unless the snake has grown or shrunk.
    pub old_tail: Option<Point>,
}

impl Changes {
    /// Collects the changes of the step that gave these events.
    pub fn of_game(game: &Game, events: &Events) -> Self {
        let mut changes = Self::default();
        let mut has_moved = false;
        let mut old_tail = None;
        for event in events {
            match *event {
                Event::Moved { .. } => has_moved = true,
                Event::TailLeft(at) => old_tail = Some(at),
                // After shrinking, the tail is not beside the cell that it left.
                Event::Shrank(_) => old_tail = None,
                Event::Blocked(_) => changes.blocked = events.direction(),
                _ => {}
            }
            changes.sparks.extend(spark_for(event, events, game.head()));
        }
        if has_moved {
            changes.moves.push(SnakeMove { role: Role::Player, old_tail });
        }
        changes
    }
}

/// Returns the spark that shows one of a step's events, if that event has one.
fn spark_for(event: &Event, events: &Events, head: Point) -> Option<(Cause, Point)> {
    match *event {
        Event::Shrank(_) => Some((Cause::Shed, events.tail()?)),
        Event::Blocked(_) => Some((Cause::Bump, head)),
        Event::Ate(_) | Event::AteBonus(_) => Some((Cause::Meal, events.meal()?)),
        Event::AtePoison(_) => Some((Cause::Poisoned, events.meal()?)),
        Event::BonusExpired(at) => Some((Cause::BonusGone, at)),
        Event::WallAppeared(at) => Some((Cause::NewWall, at)),
        Event::Collided(_) => Some((Cause::Crash, head)),
        Event::Won => Some((Cause::Win, head)),
        _ => None,
    }
}

/// The glide of the last step, and the sparks that are still showing.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    /// This is `None` if the last step is shown without a glide.
    glide: Option<Timeline>,
    moves: Vec<SnakeMove>,
    blocked: Option<Direction>,
    sparks: Vec<TimedSpark>,
}

#[derive(Clone, Copy, Debug)]
struct TimedSpark {
    cause: Cause,
    at: Point,
    timeline: Timeline,
}

impl Animation {
    /// Starts to animate a step that takes `step_time`. Its glide has at most `max_frames` frames.
    pub fn start_step(
        &mut self,
        changes: Changes,
        now: Duration,
        step_time: Duration,
        max_frames: u32,
    ) {
        self.sparks.retain(|spark| !spark.timeline.has_ended(now));
        let is_slow_enough = step_time > FRAME * 2;
        for (cause, at) in changes.sparks {
            // At a speed that is too high for a glide, the lesser sparks would only flicker.
            if is_slow_enough || matches!(cause, Cause::Crash | Cause::Win) {
                let frames = spark_frames(cause);
                let timeline = Timeline { start: now, frame_time: SPARK_FRAME, frames };
                self.sparks.push(TimedSpark { cause, at, timeline });
            }
        }

        self.moves = changes.moves;
        self.blocked = changes.blocked;
        let frames = max_frames.min(whole_frames(step_time, FRAME));
        self.glide = if !self.moves.is_empty() && frames > 1 {
            // The glide ends as its last frame begins, since that shows the snakes in their cells.
            Some(Timeline { start: now, frame_time: step_time / frames, frames: frames - 1 })
        } else {
            None
        };
    }

    /// Returns when the animation next changes the picture.
    pub fn next_frame(&self, now: Duration) -> Option<Duration> {
        let glide = self.glide.and_then(|glide| glide.next_frame(now));
        let sparks = self.sparks.iter().filter_map(|spark| spark.timeline.next_frame(now));
        sparks.chain(glide).min()
    }

    /// Adds the current frame of the animation to a scene.
    pub fn apply(&self, scene: &mut Scene, now: Duration) {
        for snake in scene.players_mut() {
            snake.glide = self.glide_of(snake.role, now);
            snake.heading = self.blocked.or(snake.heading);
        }
        for &TimedSpark { cause, at, timeline } in &self.sparks {
            if !timeline.has_ended(now) {
                let age = timeline.frame_at(now) as f32 / timeline.frames as f32;
                scene.sparks.push(Spark { cause, at, age });
            }
        }
    }

    fn glide_of(&self, role: Role, now: Duration) -> Option<Glide> {
        let timeline = self.glide.filter(|timeline| !timeline.has_ended(now))?;
        let snake_move = self.moves.iter().find(|snake_move| snake_move.role == role)?;
        // The first frame has moved already, so a turn shows as soon as it would without a glide.
        let share = (timeline.frame_at(now) + 1) as f32 / (timeline.frames + 1) as f32;
        Some(Glide { share, left: snake_move.old_tail })
    }
}

/// Returns for how many frames a spark is shown.
fn spark_frames(cause: Cause) -> u32 {
    match cause {
        Cause::Meal | Cause::BonusGone | Cause::Shed | Cause::Bump => 3,
        Cause::Crash | Cause::Poisoned | Cause::NewWall => 6,
        Cause::Win => 15,
    }
}

/// A run of frames of equal length.
#[derive(Clone, Copy, Debug)]
struct Timeline {
    start: Duration,
    frame_time: Duration,
    frames: u32,
}

impl Timeline {
    /// Returns the number of the current frame, counted from 0.
    fn frame_at(self, now: Duration) -> u32 {
        whole_frames(now.saturating_sub(self.start), self.frame_time)
    }

    fn has_ended(self, now: Duration) -> bool {
        self.frame_at(now) >= self.frames
    }

    /// Returns when the current frame ends.
    fn next_frame(self, now: Duration) -> Option<Duration> {
        if self.has_ended(now) {
            return None;
        }
        Some(self.start + self.frame_time * (self.frame_at(now) + 1))
    }
}

/// Returns how many whole frames fit in a time.
fn whole_frames(time: Duration, frame_time: Duration) -> u32 {
    let frames = time.as_nanos() / frame_time.as_nanos();
    frames.try_into().unwrap_or(u32::MAX)
}
