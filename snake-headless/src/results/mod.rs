//! Holds the results of games: a row for each, the files of rows, and the statistics over them.

pub mod rows;
pub mod stats;
