//! When two spellings are one value. Whether a field has that meaning is for the rules to say.

pub mod address;
mod decimal;
pub mod document;
pub mod emptiness;
pub mod encoding;
pub mod measure;
pub mod near;
pub mod policy;
pub mod reference;
pub mod timestamp;
pub mod url;

pub use decimal::Decimal;
