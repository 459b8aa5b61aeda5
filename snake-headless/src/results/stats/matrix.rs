//! Does the little linear algebra that ratings need, on square matrices with a row for each bot.

use std::mem;

/// A square matrix, as a list of its rows.
pub(super) type Matrix = Vec<Vec<f64>>;

/// Builds a matrix from a function that is given the row and the column of each cell.
pub(super) fn from_fn(size: usize, cell: impl Fn(usize, usize) -> f64) -> Matrix {
    let mut matrix = Vec::new();
    for row in 0..size {
        matrix.push((0..size).map(|column| cell(row, column)).collect());
    }
    matrix
}

pub(super) fn multiply(matrix: &Matrix, vector: &[f64]) -> Vec<f64> {
    matrix.iter().map(|row| dot_product(row, vector)).collect()
}

fn dot_product(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}

/// Inverts a positive definite matrix by Gauss-Jordan elimination, which needs no swaps for those.
///
/// It works in place: as soon as a column has been eliminated, it holds a column of the inverse.
pub(super) fn invert(mut matrix: Matrix) -> Matrix {
    for index in 0..matrix.len() {
        let pivot = mem::replace(&mut matrix[index][index], 1.0);
        let pivot_row: Vec<f64> = matrix[index].iter().map(|cell| cell / pivot).collect();
        for row in &mut matrix {
            let factor = mem::take(&mut row[index]);
            for (cell, pivot_cell) in row.iter_mut().zip(&pivot_row) {
                *cell -= factor * pivot_cell;
            }
        }
        matrix[index] = pivot_row;
    }
    matrix
}
