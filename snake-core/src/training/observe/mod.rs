//! Turns the state of a game into an observation.
//!
//! A `Perspective` reads a game or an arena from one snake's point of view, and a `Layout` says
//! which shape its observations have. An `Observer` keeps a picture of the board between steps,
//! which a plain move changes in only four cells, and writes observations from that picture.

mod bodies;
mod body_order;
mod canvas;
mod features;
mod frame;
mod layout;
pub mod marks;
mod observer;
mod padding;
mod perspective;
mod plane;
mod plane_writer;
mod seats;
mod values;

pub use layout::Layout;
pub(super) use observer::{Observer, write_all};
pub(super) use perspective::Perspective;
pub use plane::{Plane, PlaneList};
pub(super) use seats::SeatObserver;
pub use values::Values;
pub(super) use values::split_off_front;
