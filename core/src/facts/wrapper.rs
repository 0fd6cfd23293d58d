//! Types that hold another type's fields, and so share its quirks.

use serde::Deserialize;

use super::built_in::TYPES;
use super::{Quirk, fits};
use crate::evidence::Resource;

#[derive(Debug, Deserialize)]
pub(super) struct Wrapper {
    types: Vec<String>,
    holds: String,
    #[serde(default)]
    pub under: Vec<String>,
}

impl Wrapper {
    pub fn of(type_name: &str) -> Option<&'static Self> {
        TYPES.wrappers.iter().find(|wrapper| wrapper.types.iter().any(|name| fits(name, type_name)))
    }

    /// What the resource says of the type that it holds, where that varies and the input shows it.
    pub fn kind_in<'a>(&self, resource: &Resource<'a>) -> Option<&'a str> {
        let (_, key, _) = self.parts()?;
        let diffs = [resource.planned, resource.drift].into_iter().flatten();
        let wholes = [resource.new_inputs, resource.state].into_iter().flatten();
        let mut trees = wholes.chain(diffs.flat_map(|sides| sides.both()));
        trees.find_map(|tree| self.under.iter().find_map(|root| tree.get(root)?.get_str(key)))
    }

    /// The held type is itself a pattern, so either name may be the wider.
    pub fn shares(&self, quirk: &Quirk, kind: Option<&str>) -> bool {
        let filled = self.parts().map(|(head, _, tail)| [head, kind.unwrap_or("*"), tail].concat());
        let held = filled.as_deref().unwrap_or(&self.holds);
        quirk.types.iter().any(|name| fits(name, held) || fits(held, name))
    }

    /// What `holds` has before, in and after its braces.
    fn parts(&self) -> Option<(&str, &str, &str)> {
        let (head, rest) = self.holds.split_once('{')?;
        rest.split_once('}').map(|(key, tail)| (head, key, tail))
    }
}
