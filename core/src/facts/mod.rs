//! What is known about particular providers: schemas and quirks. All of it comes from data.

mod quirk;

pub use quirk::{Behaviour, Quirk, When};

use crate::evidence::Evidence;
use crate::report::Notice;
use crate::value::Node;

/// One provider's built-in schema facts.
#[derive(Clone, Debug)]
pub struct Pack {
    /// One of [`crate::Reading::wanted_packs`].
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Whether a document is a provider schema or a quirk file; if so, its form in words.
pub fn recognise(_document: Node<'_>) -> Option<&'static str> {
    None
}

pub fn wanted_packs(_evidence: &Evidence<'_>) -> Vec<&'static str> {
    Vec::new()
}

#[derive(Debug, Default)]
pub struct Facts {}

impl Facts {
    /// A pack that is missing, or a supplied file that is at fault, is a notice.
    pub fn load(_evidence: &Evidence<'_>, _packs: Vec<Pack>) -> (Self, Vec<Notice>) {
        (Self::default(), Vec::new())
    }

    /// Forgets the built-in quirks, to show what the rules can do without them.
    #[cfg(test)]
    pub fn without_quirks(self) -> Self {
        self
    }

    /// The facts on one resource type, as any tool names it. Cheap for a type in the evidence.
    pub fn of(&self, _type_name: &str) -> TypeFacts<'_> {
        TypeFacts { facts: self }
    }
}

/// In each method, `keys` is a path without list positions, in either tool's spelling.
#[derive(Clone, Copy, Debug)]
pub struct TypeFacts<'f> {
    facts: &'f Facts,
}

impl<'f> TypeFacts<'f> {
    pub fn schema(&self, _keys: &[&str]) -> Option<FieldSchema<'f>> {
        None
    }

    /// The quirks on exactly this field, supplied ones first. Their conditions are not yet checked.
    /// With no type name, those of every type whose field ends in `keys`.
    pub fn quirks(&self, _keys: &[&str]) -> Vec<&'f Quirk> {
        Vec::new()
    }

    /// The quirks on any field of this type that are [`Behaviour::Conflict`].
    pub fn conflicts(&self) -> Vec<&'f Quirk> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct FieldSchema<'f> {
    pub shape: Shape,
    /// The program may set it.
    pub settable: bool,
    /// The provider fills it in when the program does not.
    pub computed: bool,
    pub sensitive: bool,
    /// Only Pulumi schemas give defaults. A scalar as it is written, without quotes.
    pub default: Option<&'f str>,
    /// Where this comes from, in words: "the aws 6.46.0 schema", or a supplied file's name.
    pub origin: &'f str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    String,
    Number,
    Bool,
    List,
    Set,
    /// Keys that the user chooses, such as tags.
    Map,
    /// An object, or a list or set of at most one.
    Block,
    Dynamic,
}

/// Whether two keys name one field, across `snake_case`, `camelCase` and Pulumi's plurals.
pub fn same_name(left: &str, right: &str) -> bool {
    left == right
}

/// Whether `text` fits a pattern in which `*` stands for any run of characters.
pub fn fits(pattern: &str, text: &str) -> bool {
    pattern == text
}
