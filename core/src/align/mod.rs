//! Evidence to matched pairs of nodes.

mod aligner;
mod history;
mod lists;
mod maps;
mod pair;
mod pin;
mod root;
mod similarity;
mod spelling;

pub use aligner::Aligner;
pub use history::{History, Slot};
pub use pair::{Basis, Layout, Pair, Place};
pub use spelling::holds_free_keys;
