//! What the address's fragment asks the page to open. Input is never written to the address.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::examples::{EXAMPLES, Example};
use crate::github::Issue;

pub enum Route {
    /// No fragment, or one that only names a place on the page.
    Home,
    Example(&'static Example),
    /// The fragment, for the worker to unpack.
    Link(String),
    /// Its address.
    Issue(String),
    /// Why it cannot be followed.
    Broken(&'static str),
}

impl Route {
    pub fn current() -> Self {
        // Some mail and chat tools escape a fragment's punctuation.
        let fragment = fragment();
        Self::parse(&js_sys::decode_uri_component(&fragment).map_or(fragment, String::from))
    }

    fn parse(fragment: &str) -> Self {
        if let Some(rest) = fragment.strip_prefix("#whydiff=") {
            return Self::Link(format!("#whydiff=v{}", rest.trim_start_matches('v')));
        }
        if let Some(address) = fragment.strip_prefix("#issue=") {
            return match Issue::at(address) {
                Some(_) => Self::Issue(address.into()),
                None => Self::Broken("It names no issue or pull request on github.com."),
            };
        }
        let mut options = fragment.trim_start_matches('#').split('&');
        let Some(name) = options.find_map(|option| option.strip_prefix("example=")) else {
            return Self::Home;
        };
        let example = EXAMPLES.iter().find(|example| example.name == name);
        example.map_or(Self::Broken("There is no example of that name."), Self::Example)
    }

    /// Drops the fragment, once the input is no longer what it names.
    pub fn leave() {
        let address = window().location().href().unwrap_or_default();
        if let Some((page, _)) = address.split_once('#') {
            // A sandboxed frame may refuse, and a stale fragment does no harm there.
            let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(page));
        }
    }
}

/// With its `#`, or empty.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_an_example_among_other_options() {
        let route = Route::parse("#x=1&example=empty-block");
        assert!(matches!(route, Route::Example(example) if example.name == "empty-block"));
        assert!(matches!(Route::parse("#example=nope"), Route::Broken(_)));
        assert!(matches!(Route::parse("#answer"), Route::Home));
    }
}
