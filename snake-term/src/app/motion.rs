//! What moves between steps: the glide of the last one, and short effects. None of it holds up
//! a step.

use std::time::Duration;

use snake_core::{Event, Game, Point};

use super::pacer::FRAME;
use crate::scene::{Cause, Glide, Scene, Spark};

const SPARK_FRAME: Duration = Duration::from_millis(80);

#[derive(Clone, Debug, Default)]
pub struct Motion {
    stride: Option<Stride>,
    /// Each with its start.
    sparks: Vec<(Cause, Point, Duration)>,
}

#[derive(Clone, Copy, Debug)]
struct Stride {
    since: Duration,
    period: Duration,
    frames: u32,
    left: Option<Point>,
}

fn frames_of(cause: Cause) -> u32 {
    match cause {
        Cause::Meal | Cause::BonusGone => 3,
        Cause::Crash => 6,
        Cause::Win => 15,
    }
}

/// How many whole frames have passed.
fn frame_at(now: Duration, since: Duration, frame: Duration) -> u32 {
    (now.saturating_sub(since).as_nanos() / frame.as_nanos()).try_into().unwrap_or(u32::MAX)
}

impl Motion {
    /// Takes in a step that is shown for `period`, in at most so many frames.
    pub fn step(
        &mut self,
        game: &Game,
        events: &[Event],
        now: Duration,
        (period, frames): (Duration, u32),
    ) {
        let frames = frames.min(frame_at(period, Duration::ZERO, FRAME));
        let mut stride = Stride { since: now, period, frames, left: None };
        self.sparks
            .retain(|&(cause, _, since)| frame_at(now, since, SPARK_FRAME) < frames_of(cause));
        for event in events {
            match *event {
                Event::TailLeft(at) => stride.left = Some(at),
                // At a speed too high to glide, these would only flicker.
                Event::Ate(_) | Event::AteBonus(_) if period > FRAME * 2 => {
                    self.sparks.push((Cause::Meal, game.head(), now))
                }
                Event::BonusExpired(at) if period > FRAME * 2 => {
                    self.sparks.push((Cause::BonusGone, at, now))
                }
                Event::Collided(_) => self.sparks.push((Cause::Crash, game.head(), now)),
                Event::Won => self.sparks.push((Cause::Win, game.head(), now)),
                _ => {}
            }
        }
        let has_moved = events.iter().any(|event| matches!(event, Event::Moved { .. }));
        self.stride = (has_moved && frames > 1).then_some(stride);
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
        let glide = self.stride.map(|Stride { since, period, frames, left }| {
            let shown = frame_at(now, since, period / frames).min(frames - 1) + 1;
            Glide { share: shown as f32 / frames as f32, left }
        });
        scene.players().for_each(|snake| snake.glide = glide.filter(|glide| glide.share < 1.0));
        let sparks = self.sparks.iter().map(|&(cause, at, since)| Spark {
            cause,
            at,
            age: frame_at(now, since, SPARK_FRAME) as f32 / frames_of(cause) as f32,
        });
        scene.sparks.extend(sparks.filter(|spark| spark.age < 1.0));
    }
}
