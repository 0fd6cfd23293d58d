use std::ops::Range;

use crate::evidence::Evidence;
use crate::sort::Sort;
use crate::value::{Marks, Node};

/// A shorter secret would be found by chance in values that have nothing to do with it.
const MIN_LENGTH: usize = 4;

/// From this length on, a secret is also looked for inside other text.
const MIN_PART_LENGTH: usize = 8;

/// Text that follows a secret this far is masked even if it then parts from it. Comparing on from
/// each of its bytes would be quadratic.
const LONG_MATCH: usize = 256;

/// The values of secrets, so that they are masked wherever else they turn up unmarked.
#[derive(Debug, Default)]
pub struct KnownSecrets {
    sorted: Vec<String>,
}

impl KnownSecrets {
    /// All that is marked secret anywhere in the evidence.
    pub fn marked_in(evidence: &Evidence<'_>) -> Self {
        let mut marked = evidence.secrets.clone();
        for tree in evidence.resources.iter().flat_map(|resource| resource.trees()) {
            collect_marked(tree, &mut marked);
        }
        Self::of(marked)
    }

    pub fn of(secrets: Vec<Node<'_>>) -> Self {
        let mut texts = Vec::new();
        for secret in secrets {
            texts.extend(secret.as_str());
            secret.children().for_each(|child| collect_members(child, &mut texts));
        }
        texts.retain(|text| text.len() >= MIN_LENGTH);
        texts.order();
        texts.dedup();
        Self { sorted: texts.into_iter().map(str::to_owned).collect() }
    }

    pub fn ranges_in(&self, text: &str) -> Vec<Range<usize>> {
        let mut ranges = Vec::new();
        let mut start = 0;
        while !self.sorted.is_empty() && start < text.len() {
            match self.longest_prefix(&text.as_bytes()[start..]) {
                Some(length) if length >= MIN_PART_LENGTH || length == text.len() => {
                    let end = text.ceil_char_boundary(start + length);
                    ranges.push(start..end);
                    start = end;
                }
                _ => start += 1,
            }
        }
        ranges
    }

    /// The length of the longest secret that `text` begins with.
    fn longest_prefix(&self, mut text: &[u8]) -> Option<usize> {
        while text.len() >= MIN_LENGTH {
            let after = self.sorted.partition_point(|secret| secret.as_bytes() <= text);
            let neighbours = self.sorted[after.saturating_sub(1)..].iter().take(2);
            let longest = neighbours.map(|secret| shared_length(secret.as_bytes(), text)).max()?;
            if longest >= LONG_MATCH {
                return Some(longest);
            }
            let nearest = self.sorted[after.checked_sub(1)?].as_bytes();
            if text.starts_with(nearest) {
                return Some(nearest.len());
            }
            // Any secret that is a prefix of the text is also one of its nearest neighbour.
            text = &text[..shared_length(nearest, text)];
        }
        None
    }
}

fn shared_length(left: &[u8], right: &[u8]) -> usize {
    left.iter().zip(right).take_while(|(left, right)| left == right).count()
}

fn collect_marked<'a>(node: Node<'a>, marked: &mut Vec<Node<'a>>) {
    if node.has(Marks::SECRET) {
        return marked.push(node);
    }
    if node.has(Marks::AROUND_SECRET) {
        node.children().for_each(|child| collect_marked(child, marked));
    }
}

/// One secret member marks a whole set, so its plain words are not taken for secrets elsewhere.
fn collect_members<'a>(node: Node<'a>, texts: &mut Vec<&'a str>) {
    let is_plain_words =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte));
    texts.extend(node.as_str().filter(|text| text.len() > 16 || !is_plain_words(text)));
    node.children().for_each(|child| collect_members(child, texts));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::Span;

    #[test]
    fn the_longest_secret_is_found_and_short_ones_only_whole() {
        let texts = ["wren", "marigold-7", "marigold-7-extra", "marigold-7-b"];
        let known = KnownSecrets::of(texts.map(|text| Node::text(text, Span::default())).into());
        assert_eq!(known.ranges_in("x=marigold-7-extra y=marigold-7-c wren"), [2..18, 21..31]);
        assert_eq!(known.ranges_in("wren").len(), 1);
    }

    #[test]
    fn a_long_start_of_a_secret_is_found_up_to_a_whole_character() {
        let secret = "a".repeat(LONG_MATCH) + "é";
        let known = KnownSecrets::of(vec![Node::text(&secret, Span::default())]);
        for other in ["è", "ê"] {
            let text = format!("x{} y", secret.replace('é', other));
            assert_eq!(known.ranges_in(&text).first(), Some(&(1..1 + secret.len())));
        }
    }
}
