//! Puts stand-ins in the place of secrets and identifiers.
//!
//! It first gathers the sensitive values from all the input, and then replaces each wherever it
//! occurs in the excerpt, however it is escaped or encoded. So a value that is marked secret in one
//! place also goes from the places that do not mark it.

mod encoded;
mod finds;
mod in_text;
mod in_trees;
mod replace;
mod stand_ins;
mod tool_marks;
mod unescape;

use serde::{Deserialize, Serialize};

use super::SharedText;
use super::documents::documents;
use crate::Explanation;
use crate::facts::Facts;
use crate::value::Arena;
use finds::Finds;
use replace::Replacer;

/// One value that was replaced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Replaced {
    pub kind: Sensitive,
    /// None for a secret, which is not shown even to its sender.
    pub original: Option<String>,
    pub stand_in: String,
    /// How many times.
    pub count: usize,
}

/// A value that is of several kinds counts as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sensitive {
    /// One of the user's own terms.
    Term,
    /// A marked secret, a credential or a ciphertext.
    Secret,
    Email,
    /// The id of an account, subscription, tenant or project.
    Account,
}

pub struct Redaction {
    pub texts: Vec<SharedText>,
    pub replaced: Vec<Replaced>,
}

/// Redacts the texts of `excerpt`, which was cut from `whole` or is `whole`.
pub fn redact(whole: &Explanation, excerpt: &Explanation, terms: &[String]) -> Redaction {
    let facts = &whole.knowledge.facts;
    let mut finds = Finds::default();
    if !std::ptr::eq(whole, excerpt) {
        gather(whole, facts, &mut finds);
        finds.places.clear();
    }
    gather(excerpt, facts, &mut finds);
    terms.iter().for_each(|term| finds.add(term, Sensitive::Term));

    let originals = excerpt.reading.texts().all();
    let mut replacer = Replacer::new(finds, originals);
    let mut texts = Vec::new();
    for original in originals {
        // The folders of a path tend to hold the sender's name.
        let file = original.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let text = replacer.rewrite(&original.content, Some(original.base));
        texts.push(SharedText { name: replacer.rewrite(file, None), role: original.role, text });
    }
    Redaction { texts, replaced: replacer.finish() }
}

fn gather(explanation: &Explanation, facts: &Facts, finds: &mut Finds) {
    let evidence = explanation.reading.evidence();
    evidence.secrets.iter().for_each(|&secret| finds.add_secret_node(secret));
    in_trees::resources(&evidence.resources, facts, finds);
    for text in explanation.reading.texts().all() {
        in_text::scan(&text.name, None, 0, finds);
        in_text::scan(&text.content, Some(text.base), 0, finds);
        for document in documents(text, &Arena::default()) {
            in_trees::document(document, 0, finds);
        }
    }
}
