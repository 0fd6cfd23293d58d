//! Pairs up list elements that share most of their leaves.
//!
//! Scoring every pair would be quadratic. Each element is scored only against a few candidates:
//! those that share its rarest leaves.

use super::lists::Lists;
use crate::evidence::Sides;
use crate::meaning::emptiness::{DEFAULTS_KEY, is_empty};
use crate::sort::Sort;
use crate::value::{Data, Node, hash};

const MAX_CANDIDATES: usize = 24;

/// Scores are in thousandths of all the leaves of both elements.
const MIN_SCORE: usize = 500;

/// Pairs of indices, each index at most once, from among the `free` ones.
pub fn best_pairs(lists: Lists<'_, '_>, free: Sides<Vec<usize>>) -> Vec<(usize, usize)> {
    if free.before.is_empty() || free.after.is_empty() {
        return Vec::new();
    }
    let before: Vec<_> = free.before.iter().map(|&index| leaves(lists.before[index])).collect();
    let mut holders: Vec<(u64, usize)> = Vec::new();
    for (rank, leaves) in before.iter().enumerate() {
        holders.extend(leaves.iter().map(|&leaf| (leaf, rank)));
    }
    holders.order();

    let mut scored = Vec::new();
    for (rank, &after) in free.after.iter().enumerate() {
        let own = leaves(lists.after[after]);
        for candidate in candidates(&holders, &own, rank) {
            let score = score(&before[candidate], &own);
            if score >= MIN_SCORE {
                scored.push((
                    1000 - score,
                    candidate.abs_diff(rank),
                    free.before[candidate],
                    after,
                ));
            }
        }
    }
    scored.order();

    let mut taken = lists.map(|list| vec![false; list.len()]);
    let mut pairs = Vec::new();
    for (_, _, before, after) in scored {
        if !taken.before[before] && !taken.after[after] {
            (taken.before[before], taken.after[after]) = (true, true);
            pairs.push((before, after));
        }
    }
    pairs
}

/// Of a leaf that many elements hold, only the holders nearest to `rank` are tried.
fn candidates(holders: &[(u64, usize)], leaves: &[u64], rank: usize) -> Vec<usize> {
    let holding = |&leaf: &u64| {
        let from = &holders[holders.partition_point(|holder| holder.0 < leaf)..];
        &from[..from.partition_point(|holder| holder.0 == leaf)]
    };
    let mut groups: Vec<_> = leaves.iter().map(holding).collect();
    groups.order_by_key(|group| group.len());
    let mut found = Vec::new();
    for group in groups {
        let room = (MAX_CANDIDATES - found.len()).min(group.len());
        let nearest = group.partition_point(|holder| holder.1 < rank);
        let start = nearest.saturating_sub(room / 2).min(group.len() - room);
        found.extend(group[start..start + room].iter().map(|holder| holder.1));
    }
    found.order();
    found.dedup();
    found
}

fn score(left: &[u64], right: &[u64]) -> usize {
    let (few, many) = if left.len() <= right.len() { (left, right) } else { (right, left) };
    let shared = few.iter().filter(|leaf| many.binary_search(leaf).is_ok()).count();
    (2000 * shared as u64 / (few.len() + many.len()) as u64) as usize
}

/// Sorted hashes of the element's scalars with their keys, blind to case, type and empty values.
fn leaves(element: Node<'_>) -> Vec<u64> {
    let mut leaves = Vec::new();
    collect_leaves(element, 0, &mut leaves);
    if let Some(text) = element.scalar_text() {
        // A short name resembles the path or URL that ends in it.
        let tail = text.trim_end_matches(['/', '.']).rsplit(['/', ':']).next().unwrap_or(text);
        leaves.push(hash::mix_text(1, &tail.to_lowercase()));
    }
    leaves.order();
    leaves.dedup();
    leaves
}

fn collect_leaves(node: Node<'_>, path: u64, leaves: &mut Vec<u64>) {
    match node.data() {
        _ if is_empty(Some(node)) => {}
        Data::List(items) => items.iter().for_each(|&item| collect_leaves(item, path, leaves)),
        Data::Map(entries) => {
            for entry in entries.iter().filter(|entry| entry.key != DEFAULTS_KEY) {
                collect_leaves(entry.value, hash::mix_text(path, entry.key), leaves);
            }
        }
        _ => leaves.extend(
            node.scalar_text().map(|text| hash::mix_text(path, &text.to_ascii_lowercase())),
        ),
    }
}
