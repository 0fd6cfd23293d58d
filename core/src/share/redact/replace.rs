//! Replaces each sensitive value wherever it occurs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use aho_corasick::MatchKind;
use aho_corasick::automaton::Automaton;
use aho_corasick::nfa::noncontiguous::NFA;

use super::finds::{Finds, MOST_LAYERS};
use super::stand_ins::StandIns;
use super::unescape::Unescaped;
use super::{Replaced, Sensitive, encoded};
use crate::share::spans::Spans;
use crate::sort::Sort;
use crate::source::{Span, Text};

/// A shorter secret is replaced only where it was found, or where it is a whole string.
const SHORTEST_WORD: usize = 4;

pub struct Replacer {
    /// Values that are replaced even inside a word.
    distinctive: Needles,
    /// Values that may also be part of other words, or a key, such as the password `admin`.
    common: Needles,
    places: Spans,
    stand_ins: StandIns,
}

struct Hit {
    range: Range<usize>,
    with: Replacement,
}

enum Replacement {
    StandIn(Sensitive),
    Encoded(String),
}

impl Replacer {
    pub fn new(finds: Finds, texts: &[Text]) -> Self {
        let (distinctive, common): (Vec<_>, Vec<_>) = finds
            .values
            .into_iter()
            .partition(|(value, kind)| *kind != Sensitive::Secret || is_distinctive(value));
        Self {
            distinctive: Needles::new(distinctive),
            common: Needles::new(common),
            places: finds.places.into_iter().collect(),
            stand_ins: StandIns::new(texts),
        }
    }

    /// `base` is the position of a source's text, and none for any other.
    pub fn rewrite(&mut self, text: &str, base: Option<u32>) -> String {
        self.rewrite_layer(text, base, 0)
    }

    pub fn finish(self) -> Vec<Replaced> {
        self.stand_ins.finish()
    }

    fn rewrite_layer(&mut self, text: &str, base: Option<u32>, layer: usize) -> String {
        let plain = Unescaped::new(text);
        let is_found_at = |range: Range<usize>| {
            layer > 0
                || base.is_some_and(|base| {
                    self.places.cover(Span::at(base + range.start as u32, range.len()))
                })
        };
        let mut hits = self.hits(&plain.text, |range| is_found_at(plain.original(range)));
        hits.iter_mut().for_each(|hit| hit.range = plain.original(hit.range.clone()));
        if plain.differs() {
            // In `C:\token` the backslash escapes nothing. It goes too, in case it does.
            for mut hit in self.hits(text, is_found_at) {
                hit.range.start = text[..hit.range.start].trim_end_matches('\\').len();
                hits.push(hit);
            }
        }
        if layer < MOST_LAYERS {
            hits.splice(..0, self.encoded_hits(&plain, layer));
        }
        self.apply(text, hits)
    }

    fn hits(&self, text: &str, is_found_at: impl Fn(Range<usize>) -> bool) -> Vec<Hit> {
        let common = self.common.find(text).filter(|hit| {
            let range = hit.range.clone();
            let (before, value, after) =
                (&text[..range.start], &text[range.clone()], &text[range.end..]);
            let is_word = !before.ends_with(char::is_alphanumeric)
                && !after.starts_with(char::is_alphanumeric);
            let is_string = before.ends_with('"')
                && after.starts_with('"')
                && value.contains(char::is_alphabetic);
            is_word
                && !is_key(after)
                && (value.len() >= SHORTEST_WORD || is_string || is_found_at(range))
        });
        self.distinctive.find(text).chain(common).collect()
    }

    fn encoded_hits(&mut self, plain: &Unescaped, layer: usize) -> Vec<Hit> {
        let hit = |range: Range<usize>| {
            let decoded = encoded::decode(&plain.text[range.clone()])?;
            let redacted = self.rewrite_layer(&decoded.text, None, layer + 1);
            let with = (redacted != decoded.text)
                .then(|| Replacement::Encoded(decoded.encode(&redacted)))?;
            Some(Hit { range: plain.original(range), with })
        };
        encoded::runs(&plain.text).filter_map(hit).collect()
    }

    /// Of two hits on the same text, the earlier in `hits` wins.
    fn apply(&mut self, text: &str, mut hits: Vec<Hit>) -> String {
        hits.order_by_key(|hit| (hit.range.start, Reverse(hit.range.end)));
        let mut out = String::with_capacity(text.len());
        let mut done = 0;
        for Hit { range, with } in hits {
            if range.end <= done {
                continue;
            }
            out.push_str(&text[done..range.start.max(done)]);
            out += &match with {
                Replacement::Encoded(encoded) => encoded,
                Replacement::StandIn(kind) => {
                    self.stand_ins.of(&Unescaped::new(&text[range.clone()]).text, kind)
                }
            };
            done = range.end;
        }
        out + &text[done..]
    }
}

fn is_distinctive(value: &str) -> bool {
    value.len() >= 12 || (value.len() >= 6 && !value.chars().all(char::is_alphabetic))
}

/// Whether what follows a word makes it a key, as in `"word":` or `word =`.
fn is_key(after: &str) -> bool {
    let sign = after.strip_prefix('"').unwrap_or(after).trim_start_matches(' ');
    after.starts_with("\":")
        || sign.starts_with(": ")
        || sign.starts_with(":\n")
        || sign.starts_with("= ")
}

/// Finds many values in one pass, in any letter case.
struct Needles {
    searcher: NFA,
    kinds: Vec<Sensitive>,
}

impl Needles {
    fn new(values: Vec<(String, Sensitive)>) -> Self {
        let mut needles = BTreeMap::new();
        for (value, kind) in values {
            needles.extend(spellings(&value).map(|spelling| (spelling, kind)));
        }
        let mut builder = NFA::builder();
        builder
            .match_kind(MatchKind::LeftmostLongest)
            .ascii_case_insensitive(true)
            .prefilter(false);
        let searcher =
            builder.build(needles.keys()).expect("the input limit is below the searcher's");
        Self { searcher, kinds: needles.into_values().collect() }
    }

    fn find(&self, text: &str) -> impl Iterator<Item = Hit> {
        let matches = self.searcher.try_find_iter(text.into()).expect("the search is not anchored");
        matches.map(|found| Hit {
            range: found.range(),
            with: Replacement::StandIn(self.kinds[found.pattern()]),
        })
    }
}

/// The value as forms, YAML, templates and XML write it. Other escapes are undone in the text.
fn spellings(value: &str) -> impl Iterator<Item = String> {
    let xml = value.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mut all = vec![
        value.to_owned(),
        value.replace(' ', "+"),
        value.replace('\'', "''"),
        value.replace("${", "$${").replace("%{", "%%{"),
        xml.replace('"', "&quot;"),
        xml,
    ];
    if !value.is_ascii() {
        all.extend([value.to_lowercase(), value.to_uppercase()]);
    }
    all.dedup();
    let unescaped: Vec<_> = all.iter().map(|spelling| Unescaped::new(spelling).text).collect();
    all.retain(|spelling| !spelling.contains('\\'));
    all.into_iter().chain(unescaped).filter(|spelling| !spelling.is_empty())
}
