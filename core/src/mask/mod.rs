//! Takes secrets out of values before they are shown. Rules compare the real values; sentences,
//! paths, snippets and rows are made only from what comes out of here.

mod known;

pub use known::KnownSecrets;

use std::borrow::Cow;
use std::cell::OnceCell;

use crate::align::{Layout, Pair};
use crate::facts::{Behaviour, TypeFacts};
use crate::limits::MAX_DEPTH;
use crate::meaning::{document, encoding};
use crate::sort::Sort;
use crate::value::secret::{credential_ranges, is_secret_name};
use crate::value::{Arena, Data, Entry, Marks, Node};

/// What stands for a secret inside a text.
pub const MASKED: &str = "(masked)";

/// Where a value sits, which may make it secret.
#[derive(Clone, Debug, Default)]
pub struct Setting<'a> {
    /// The path to it, without list positions.
    pub keys: Vec<&'a str>,
    /// Its key, or the name beside it, is that of a credential.
    named_secret: bool,
    /// It is, or is inside, something that is secret as a whole.
    pub all_secret: bool,
    depth: usize,
}

/// The masking of one resource.
pub struct Mask<'a> {
    arena: &'a Arena,
    facts: TypeFacts<'a>,
    /// What is marked secret anywhere in the input.
    marked: &'a KnownSecrets,
    root: &'a Pair<'a>,
    own: OnceCell<KnownSecrets>,
}

impl<'a> Mask<'a> {
    pub fn new(
        arena: &'a Arena,
        facts: TypeFacts<'a>,
        marked: &'a KnownSecrets,
        root: &'a Pair<'a>,
    ) -> Self {
        Self { arena, facts, marked, root, own: OnceCell::new() }
    }

    /// What is secret in this resource for any reason, and the other side of it. It is looked for
    /// only once something is to be shown.
    fn own(&self) -> &KnownSecrets {
        self.own.get_or_init(|| {
            let (root, mut found) = (self.root, Vec::new());
            let first = Self { own: KnownSecrets::default().into(), ..*self };
            first.gather_pair(root, &first.enter(&Setting::default(), root, None), &mut found);
            KnownSecrets::of(found)
        })
    }

    /// The setting of `pair`, given that of its parent.
    pub fn enter(
        &self,
        outer: &Setting<'a>,
        pair: &Pair<'a>,
        parent: Option<&Pair<'a>>,
    ) -> Setting<'a> {
        let maps = parent.map(|parent| parent.contents().both()).unwrap_or_default();
        let mut setting = self.step(outer, pair.key(), maps.into_iter().flatten());
        let mut values = pair.nodes().chain(pair.history.old_input.node());
        setting.all_secret |= values.any(|node| is_marked(node))
            || pair.layout == Layout::Whole
                && pair.nodes().any(|node| self.is_credential(&setting, node));
        setting
    }

    /// The setting of a member of `container`; of an element, if there is no key.
    pub fn member(
        &self,
        outer: &Setting<'a>,
        key: Option<&'a str>,
        container: Node<'a>,
    ) -> Setting<'a> {
        self.step(outer, key, std::iter::once(container))
    }

    fn step(
        &self,
        outer: &Setting<'a>,
        key: Option<&'a str>,
        mut maps: impl Iterator<Item = Node<'a>>,
    ) -> Setting<'a> {
        let keys = [&outer.keys[..], key.as_slice()].concat();
        let mut setting = Setting { keys, depth: outer.depth + 1, ..*outer };
        let Some(key) = key else { return setting };
        let has_secret_label = |map: Node<'a>| {
            ["name", "Name", "key", "Key"]
                .iter()
                .filter_map(|label| map.get_str(label))
                .any(is_secret_name)
        };
        let is_value =
            ["value", "values", "data"].iter().any(|word| key.eq_ignore_ascii_case(word));
        setting.named_secret =
            is_secret_name(key) || is_value && (outer.named_secret || maps.any(has_secret_label));
        setting.all_secret = setting.all_secret
            || self.facts.schema(&setting.keys).is_some_and(|schema| schema.sensitive)
            || self
                .facts
                .quirks(&setting.keys)
                .iter()
                .any(|quirk| quirk.behaviour == Behaviour::Sensitive);
        setting
    }

    /// A scalar that must not be shown at all. Of a text of several lines, the rest may be.
    fn is_credential(&self, setting: &Setting<'a>, node: Node<'a>) -> bool {
        let (Data::Text(text) | Data::Number(text)) = node.data() else { return false };
        let is_encoded_credential =
            || encoding::decode_text(text).is_some_and(|plain| self.text(&plain) != plain);
        !text.is_empty()
            && (setting.named_secret
                || !text.trim_end().contains('\n') && self.text(text) != text
                || is_encoded_credential())
    }

    /// Whether the value is shown only as masked.
    pub fn hides(&self, setting: &Setting<'a>, node: Node<'a>) -> bool {
        let says_nothing = matches!(node.data(), Data::Null | Data::Unknown | Data::NotShown);
        !says_nothing
            && (setting.all_secret || is_marked(node) || self.is_credential(setting, node))
    }

    /// The value with each secret in it masked.
    pub fn value(&self, setting: &Setting<'a>, node: Node<'a>) -> Node<'a> {
        let masked = Node::new(Data::Masked(""), node.span);
        if self.hides(setting, node) {
            return masked;
        }
        let inner = |key, child| self.value(&self.member(setting, key, node), child);
        let shown = match node.data() {
            Data::List(items) => {
                let shown: Vec<_> = items.iter().map(|&item| inner(None, item)).collect();
                if shown == items { node } else { self.arena.list(&shown, node.span) }
            }
            Data::Map(entries) => {
                let show = |entry: &Entry<'a>| Entry {
                    key: self.kept(entry.key),
                    value: inner(Some(entry.key), entry.value),
                };
                let mut shown: Vec<_> = entries.iter().map(show).collect();
                if shown == entries { node } else { self.arena.map(&mut shown, node.span) }
            }
            // Escapes or indentation can keep a document's secret from being found in its text.
            Data::Text(_)
                if self
                    .opened(setting, node)
                    .is_some_and(|tree| self.value(setting, tree) != tree) =>
            {
                masked
            }
            Data::Text(text) => Node::text(self.kept(text), node.span),
            _ => node,
        };
        shown.with(node.marks())
    }

    /// The text with each credential in it replaced.
    pub fn text<'t>(&self, text: &'t str) -> Cow<'t, str> {
        if text.is_empty() {
            return Cow::Borrowed(text);
        }
        let mut ranges = credential_ranges(text);
        ranges.extend(self.marked.ranges_in(text));
        ranges.extend(self.own().ranges_in(text));
        if ranges.is_empty() {
            return Cow::Borrowed(text);
        }
        ranges.order_by_key(|range| range.start);
        let (mut shown, mut position) = (String::new(), 0);
        for range in ranges {
            if range.start >= position {
                shown.push_str(&text[position..range.start]);
                shown.push_str(MASKED);
            }
            position = position.max(range.end);
        }
        Cow::Owned(shown + &text[position..])
    }

    /// Like [`Self::text`], and lives as long as the input.
    pub fn kept(&self, text: &'a str) -> &'a str {
        match self.text(text) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.arena.str(&text),
        }
    }

    fn opened(&self, setting: &Setting<'a>, node: Node<'a>) -> Option<Node<'a>> {
        node.as_str().filter(|_| setting.depth < MAX_DEPTH)?;
        Some(document::open(self.arena, node, setting.depth)?.1)
    }

    fn gather_pair(&self, pair: &Pair<'a>, setting: &Setting<'a>, found: &mut Vec<Node<'a>>) {
        if pair.layout == Layout::Whole
            || setting.all_secret
            || setting.named_secret && pair.layout == Layout::List
        {
            let other = pair.sides.after.filter(|_| pair.sides.before != pair.sides.after);
            return pair
                .sides
                .before
                .into_iter()
                .chain(other)
                .for_each(|node| self.gather(node, setting, found));
        }
        for child in &pair.children {
            self.gather_pair(child, &self.enter(setting, child, Some(pair)), found);
        }
    }

    fn gather(&self, node: Node<'a>, setting: &Setting<'a>, found: &mut Vec<Node<'a>>) {
        if setting.all_secret
            || is_marked(node)
            || setting.named_secret && !node.any(&|inner| inner.is_map())
        {
            return found.push(node);
        }
        let node = self.opened(setting, node).unwrap_or(node);
        for &item in node.items() {
            self.gather(item, &self.member(setting, None, node), found);
        }
        for entry in node.entries() {
            self.gather(entry.value, &self.member(setting, Some(entry.key), node), found);
        }
    }
}

fn is_marked(node: Node<'_>) -> bool {
    node.has(Marks::SECRET) || matches!(node.data(), Data::Masked(_))
}
