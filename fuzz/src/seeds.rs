//! Starting inputs, made from the project's fixtures and examples.

use std::fs;
use std::path::Path;

use crate::{SEPARATOR, links};

const FOLDERS: [&str; 3] = ["core/tests/reports", "core/tests/damage/fixtures", "static/examples"];

/// The files of one explanation: one paste, or a state and its inputs.
pub struct Case(Vec<String>);

impl Case {
    pub fn all() -> Vec<Self> {
        let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        FOLDERS.iter().flat_map(|folder| Self::under(&top.join(folder))).collect()
    }

    /// Each file by itself, and the files of a folder together if there are two.
    pub fn under(folder: &Path) -> Vec<Self> {
        let entries = fs::read_dir(folder).expect("a folder of seeds");
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| !path.ends_with("expect.json"));
        // Backwards, "state" comes before "inputs" and "live" before "desired".
        paths.sort_by(|one, other| other.cmp(one));
        let texts: Vec<_> = paths.iter().flat_map(fs::read_to_string).collect();
        let mut cases: Vec<_> = texts.iter().map(|text| Self(vec![text.clone()])).collect();
        cases.extend((texts.len() == 2).then_some(Self(texts)));
        cases.extend(paths.iter().filter(|path| path.is_dir()).flat_map(|path| Self::under(path)));
        cases
    }

    pub(crate) fn everything(&self) -> Vec<Vec<u8>> {
        vec![self.joined()]
    }

    pub(crate) fn pulumi_text(&self) -> Vec<Vec<u8>> {
        self.only_if(!self.is_json() && self.has(&["pulumi:", "[urn="]))
    }

    pub(crate) fn terraform_text(&self) -> Vec<Vec<u8>> {
        self.only_if(!self.is_json() && self.has(&["resource \"", "Terraform", "OpenTofu"]))
    }

    pub(crate) fn json(&self) -> Vec<Vec<u8>> {
        self.only_if(self.is_json())
    }

    /// Pairs as they are, and also as a line diff. Other texts as a comment that quotes a log.
    pub(crate) fn pastes(&self) -> Vec<Vec<u8>> {
        let marked = |mark: &str, text: &str| -> String {
            text.lines().take(40).map(|line| format!("{mark}{line}\r\n")).collect()
        };
        let [state, inputs] = &self.0[..] else {
            let log = marked("> 2031-03-11T08:14:02Z \x1b[0m", &self.0[0]);
            return vec![format!("See:\n> ```\n{log}> ```\n<pre>&lt;</pre>").into()];
        };
        let (removed, added) = (marked("-", state), marked("+", inputs));
        vec![self.joined(), format!("--- a\n+++ b\n@@ -1,40 +1,40 @@\n{removed}{added}").into()]
    }

    /// A link to a short case, at each of its layers.
    pub(crate) fn link_payloads(&self) -> Vec<Vec<u8>> {
        let texts = vec![r#"{"name":"a","role":"any"}"#; self.0.len()].join(",");
        let view = r#""view":{"unified":true,"hidden":["noise"]}"#;
        let description = format!(r#"{{"engine":"0","texts":[{texts}],"leftOut":1,{view}}}"#);
        let parts = [description.as_bytes(), &[SEPARATOR], &self.joined()].concat();
        if parts.len() > 1500 {
            return Vec::new();
        }
        let payload = links::payload(&parts);
        let packed = links::pack(&payload);
        vec![links::seal(&packed), packed, payload, parts]
    }

    fn joined(&self) -> Vec<u8> {
        self.0.join(&char::from(SEPARATOR).to_string()).into()
    }

    fn only_if(&self, is_wanted: bool) -> Vec<Vec<u8>> {
        if is_wanted { self.everything() } else { Vec::new() }
    }

    fn is_json(&self) -> bool {
        self.0.iter().any(|text| text.starts_with('{'))
    }

    fn has(&self, words: &[&str]) -> bool {
        self.0.iter().any(|text| words.iter().any(|word| text.contains(word)))
    }
}
