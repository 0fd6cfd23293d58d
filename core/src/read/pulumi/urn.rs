//! How Pulumi names resources and providers.

use crate::evidence::{Claims, Reason, Sides};
use crate::value::Arena;

pub const STACK_TYPE: &str = "pulumi:pulumi:Stack";
const PROVIDER_PREFIX: &str = "pulumi:providers:";

/// As much of a resource's name as one form shows. Any part may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Identity<'a> {
    pub urn: &'a str,
    pub type_name: &'a str,
    pub name: &'a str,
}

/// Package, module, kind and name: what a URN and a table row have in common.
pub type ShortName<'a> = [&'a str; 4];

impl<'a> Identity<'a> {
    pub fn named(type_name: &'a str, name: &'a str) -> Self {
        Self { urn: "", type_name, name }
    }

    /// Reads `urn:pulumi:STACK::PROJECT::PARENT$TYPE::NAME`, also with stack and project redacted.
    pub fn of_urn(urn: &'a str) -> Option<Self> {
        let mut rest = urn.strip_prefix("urn:")?;
        rest = split_part(rest)?.1;
        let (mut types, mut name) = split_part(rest)?;
        if !types.contains(':') {
            (types, name) = split_part(name)?;
        }
        Some(Self { urn, type_name: types.rsplit('$').next()?, name })
    }

    /// For JSON forms, where the `urn` member names a resource whatever was done to its text.
    pub fn of_any_urn(urn: &'a str, type_name: Option<&'a str>) -> Self {
        Self::of_urn(urn).unwrap_or(Self { urn, type_name: type_name.unwrap_or(""), name: "" })
    }

    pub fn address(self, arena: &'a Arena) -> &'a str {
        match self {
            Self { urn: "", name: "", type_name } => type_name,
            Self { urn: "", name, type_name } => arena.str(&format!("{type_name}::{name}")),
            Self { urn, .. } => urn,
        }
    }

    /// The table prints `pkg:mod/kind:Kind` as `pkg:mod:Kind`.
    pub fn short_name(self) -> Option<ShortName<'a>> {
        let (package, rest) = self.type_name.split_once(':').unwrap_or((self.type_name, ""));
        let (module, kind) = rest.split_once(':').unwrap_or(("", rest));
        let module = module.split('/').next()?;
        (!self.name.is_empty()).then_some([package, module, kind, self.name])
    }

    /// The package that this resource configures, if it is a provider.
    pub fn provides(self) -> Option<&'a str> {
        self.type_name.strip_prefix(PROVIDER_PREFIX)
    }

    pub fn is_default_provider(self) -> bool {
        self.provides().is_some() && (self.name == "default" || self.name.starts_with("default_"))
    }
}

fn split_part(text: &str) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let at = memchr::memchr_iter(b':', bytes).find(|&at| bytes.get(at + 1) == Some(&b':'))?;
    Some((&text[..at], &text[at + 2..]))
}

pub fn package_of(type_name: &str) -> &str {
    type_name.split(':').next().unwrap_or(type_name)
}

/// The URN in a provider reference, which is `URN::ID`.
pub fn provider_urn(reference: &str) -> &str {
    reference.rsplit_once("::").map_or(reference, |(urn, _)| urn)
}

/// Records a move from one provider reference to another.
pub fn note_provider_change<'a>(
    claims: &mut Claims<'a>,
    references: Sides<&'a str>,
    arena: &'a Arena,
) {
    let urns = references.map(provider_urn);
    let names = urns.map(|urn| urn.rsplit("::").next().unwrap_or(urn));
    let versions = names.map(version_in).zip();
    claims.provider = Some(versions.map_or(names, |both| both.map(|version| arena.str(&version))));
    // A provider keeps its URN and gets a new id only when it is itself replaced.
    if urns.before == urns.after && references.before != references.after {
        claims.reason = Some(Reason::ProviderReplaced);
    }
}

/// `default_2_0_0_alpha_1` is 2.0.0-alpha.1. Anything else after the numbers is a download address.
fn version_in(name: &str) -> Option<String> {
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let parts: Vec<&str> = name.strip_prefix("default_")?.split('_').take(5).collect();
    let mut version = parts.get(..3).filter(|numbers| numbers.iter().all(is_number))?.join(".");
    if let Some(&stage @ ("alpha" | "beta" | "rc")) = parts.get(3) {
        version.extend(["-", stage]);
        version.extend(parts.get(4).copied().filter(is_number).into_iter().flat_map(|n| [".", n]));
    }
    Some(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_urn_gives_the_innermost_type_and_the_whole_name() {
        let found = Identity::of_urn("urn:pulumi:dev::shop::my:app:Site$sky:net/gate:Gate::a::b");
        let found = found.unwrap();
        assert_eq!((found.type_name, found.name), ("sky:net/gate:Gate", "a::b"));
        assert_eq!(found.short_name(), Identity::named("sky:net:Gate", "a::b").short_name());
    }

    #[test]
    fn a_urn_without_its_project_still_reads() {
        let found = Identity::of_urn("urn:pulumi:*::sky:net/gate:Gate::main").unwrap();
        assert_eq!((found.type_name, found.name), ("sky:net/gate:Gate", "main"));
    }

    #[test]
    fn a_default_provider_name_tells_its_version() {
        assert_eq!(version_in("default_6_40_0").unwrap(), "6.40.0");
        assert_eq!(version_in("default_2_0_0_alpha_1").unwrap(), "2.0.0-alpha.1");
        assert_eq!(version_in("default_1_2_3_github_/example.com").unwrap(), "1.2.3");
        assert_eq!(version_in("default"), None);
    }
}
