//! Fits a network to samples, in floating point, by gradient descent with Adam.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use snake_core::bots::tuning::hunter::{Network, ONE, SCALE, UNITS};

const BATCH_SIZE: usize = 512;
/// The first weights are drawn from within this distance of 0.
const FIRST_SPREAD: f32 = 0.15;
/// No weight gets further from 0 than this, so that the integer network cannot overflow.
const MOST_WEIGHT: f32 = 8.0;
/// Each step pulls the weights toward 0 by this share of the learning rate.
const WEIGHT_DECAY: f32 = 0.01;
/// Adam averages the gradient, and its square, with these shares of each new one.
const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.01;
/// This is added to each square, so that Adam never divides by 0.
const LEAST_SQUARE: f32 = 1e-6;

/// The features of a position, and the chance that the network should give for a win from there.
pub struct Sample<const INPUTS: usize> {
    pub inputs: [i16; INPUTS],
    pub chance: f32,
}

/// A number for each unit.
type Row = [f32; UNITS];

/// A network in training. It has a row of weights for each input, and a last one for the output.
pub struct Learner<const INPUTS: usize> {
    weights: Vec<Row>,
    mean_gradient: Vec<Row>,
    mean_square: Vec<Row>,
    rng: ChaCha8Rng,
}

impl<const INPUTS: usize> Learner<INPUTS> {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut weights = Self::zeros();
        weights.as_flattened_mut().fill_with(|| rng.random_range(-FIRST_SPREAD..FIRST_SPREAD));
        Self { weights, mean_gradient: Self::zeros(), mean_square: Self::zeros(), rng }
    }

    fn zeros() -> Vec<Row> {
        vec![[0.0; UNITS]; INPUTS + 1]
    }

    /// Goes once through the samples, with a learning rate that falls from this one to 0. Returns
    /// the root mean square of the errors in their chances.
    pub fn train(&mut self, mut samples: Vec<&Sample<INPUTS>>, learning_rate: f32) -> f64 {
        samples.shuffle(&mut self.rng);
        let batches = samples.len().div_ceil(BATCH_SIZE);
        let mut squared_errors = 0.0;
        for (index, batch) in samples.chunks(BATCH_SIZE).enumerate() {
            let mut gradient = Self::zeros();
            for sample in batch {
                squared_errors += f64::from(self.add_gradient(sample, &mut gradient)).powi(2);
            }
            self.step(&gradient, learning_rate * (1.0 - index as f32 / batches as f32));
        }
        (squared_errors / samples.len() as f64).sqrt()
    }

    /// Adds the gradient of one sample's cross-entropy, and returns the error in its chance.
    fn add_gradient(&self, sample: &Sample<INPUTS>, gradient: &mut [Row]) -> f32 {
        let inputs = sample.inputs.map(|input| f32::from(input) / ONE as f32);
        let output = self.weights[INPUTS];
        let mut sums = [0.0; UNITS];
        for (row, &input) in self.weights.iter().zip(&inputs) {
            add_scaled(&mut sums, row, input);
        }
        let values = sums.map(|sum| sum.max(0.0));
        let log_odds = values.iter().zip(output).map(|(value, weight)| value * weight).sum();
        let error = chance_of(log_odds) - sample.chance;

        add_scaled(&mut gradient[INPUTS], &values, error);
        let slopes: Row =
            std::array::from_fn(|unit| if sums[unit] > 0.0 { error * output[unit] } else { 0.0 });
        for (row, &input) in gradient.iter_mut().zip(&inputs) {
            add_scaled(row, &slopes, input);
        }
        error
    }

    fn step(&mut self, gradient: &[Row], learning_rate: f32) {
        let weights = self.weights.as_flattened_mut();
        let means = self.mean_gradient.as_flattened_mut();
        let squares = self.mean_square.as_flattened_mut();
        for (index, &slope) in gradient.as_flattened().iter().enumerate() {
            means[index] += MEAN_RATE * (slope - means[index]);
            squares[index] += SQUARE_RATE * (slope * slope + LEAST_SQUARE - squares[index]);
            let change = means[index] / squares[index].sqrt() + WEIGHT_DECAY * weights[index];
            weights[index] =
                (weights[index] - learning_rate * change).clamp(-MOST_WEIGHT, MOST_WEIGHT);
        }
    }

    /// Returns the network with its weights rounded to integers.
    pub fn network(&self) -> Network<INPUTS> {
        let round = |weight: f32| (weight * SCALE as f32).round() as i16;
        let weights_of =
            |unit: usize| std::array::from_fn(|input| round(self.weights[input][unit]));
        Network { units: std::array::from_fn(weights_of), output: self.weights[INPUTS].map(round) }
    }
}

pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += factor * value;
    }
}
