//! Colours a snake's body: a gradient from head to tail, which some events tint for a moment.

use ratatui::style::Color;

use crate::layout::Layout;
use crate::scene::{Cause, Scene, Snake};
use crate::theme::{Theme, blend};

/// A shorter snake shows only the start of the gradient.
const FULL_GRADIENT_LENGTH: usize = 30;
/// Each border between two shades is painted again on every step, so a small board has few shades.
const FEW_SHADES: usize = 5;
const MANY_SHADES: usize = 24;
/// A board of at most this many columns counts as small.
const SMALL_BOARD_WIDTH: u16 = 80;

/// The glint of a win travels this many body lengths, so that it has left the tail when it ends.
const GLINT_TRAVEL: f32 = 1.3;
/// The glint fades out over this share of the body, on each side of its middle.
const GLINT_RADIUS: f32 = 0.25;

pub(super) struct BodyColours {
    gradient: &'static [Color],
    /// The body has this colour if there is no gradient.
    plain: Option<Color>,
    shades: usize,
    /// The gradient is spread over this many cells.
    length: usize,
    tint: Option<Tint>,
}

/// A passing change of colour. Its age runs from 0 to 1.
#[derive(Clone, Copy)]
enum Tint {
    /// The whole body takes the colour, and fades back.
    Flash { colour: Color, age: f32 },
    /// A spot of the colour runs from the head to the tail.
    Glint { colour: Color, age: f32 },
}

impl BodyColours {
    pub fn new(snake: &Snake, scene: &Scene, layout: &Layout, theme: &Theme) -> Self {
        let is_large = layout.has_large_cells() && layout.area.width > SMALL_BOARD_WIDTH;
        Self {
            gradient: theme.gradient,
            plain: theme.body.style.fg,
            shades: if is_large { MANY_SHADES } else { FEW_SHADES },
            length: snake.body.len().max(FULL_GRADIENT_LENGTH),
            tint: current_tint(snake, scene, theme),
        }
    }

    pub fn at(&self, cells_behind_head: usize) -> Option<Color> {
        if self.gradient.is_empty() {
            return self.plain;
        }
        let index = cells_behind_head.min(self.length - 1);
        let shade = self.shade_at(index);
        let colour = match self.tint {
            Some(Tint::Flash { colour, age }) => blend(colour, shade, age),
            Some(Tint::Glint { colour, age }) => {
                let share_of_body = index as f32 / self.length as f32;
                let distance = (share_of_body - GLINT_TRAVEL * age).abs();
                blend(colour, shade, (distance / GLINT_RADIUS).min(1.0))
            }
            None => shade,
        };
        Some(colour)
    }

    fn shade_at(&self, index: usize) -> Color {
        let shade = index * self.shades / self.length;
        let share = shade as f32 / (self.shades - 1) as f32;
        // This place lies between two colours of the gradient, and its fraction mixes them.
        let place = share * (self.gradient.len() - 1) as f32;
        blend(self.gradient[place as usize], self.gradient[place.ceil() as usize], place.fract())
    }
}

fn current_tint(snake: &Snake, scene: &Scene, theme: &Theme) -> Option<Tint> {
    if snake.crash.is_some()
        && let Some(colour) = theme.crash.style.fg
        && let Some(age) = age_of_spark_at_head(Cause::Crash, snake, scene)
    {
        return Some(Tint::Flash { colour, age });
    }
    // The head moves on from this spark, but only a lone snake can be poisoned, so it is this one.
    if let Some(spark) = scene.sparks.iter().rfind(|spark| spark.cause == Cause::Poisoned)
        && let Some(colour) = theme.poison.style.fg
    {
        return Some(Tint::Flash { colour, age: spark.age });
    }
    let age = age_of_spark_at_head(Cause::Win, snake, scene)?;
    Some(Tint::Glint { colour: theme.win_colour, age })
}

fn age_of_spark_at_head(cause: Cause, snake: &Snake, scene: &Scene) -> Option<f32> {
    let spark = scene.sparks.iter().find(|spark| spark.cause == cause && spark.at == snake.body[0]);
    spark.map(|spark| spark.age)
}
