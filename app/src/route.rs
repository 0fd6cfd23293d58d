//! What the address's fragment asks the page to open. Input is never written to the address.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::examples::{EXAMPLES, Example};

pub enum Route {
    /// No fragment, or one that only names a place on the page.
    Home,
    Example(&'static Example),
    UnknownExample,
}

impl Route {
    pub fn current() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    fn parse(fragment: &str) -> Self {
        let mut options = fragment.trim_start_matches('#').split('&');
        let Some(name) = options.find_map(|option| option.strip_prefix("example=")) else {
            return Self::Home;
        };
        let example = EXAMPLES.iter().find(|example| example.name == name);
        example.map_or(Self::UnknownExample, Self::Example)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_an_example_among_other_options() {
        let route = Route::parse("#x=1&example=empty-block");
        assert!(matches!(route, Route::Example(example) if example.name == "empty-block"));
        assert!(matches!(Route::parse("#example=nope"), Route::UnknownExample));
        assert!(matches!(Route::parse("#answer"), Route::Home));
    }
}
