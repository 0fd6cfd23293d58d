//! The tree that every input is read into.

mod arena;
mod hash;
mod node;
mod path;

pub use arena::Arena;
pub use node::{Data, Entry, Marks, Node};
pub use path::{Path, Step};
