//! Matches the elements of two lists by content, in O(n log n).
//!
//! Each step sees only what the earlier ones left: equal elements, then those with the same
//! identity, then similar ones, and last those that fill the same gap.

use std::collections::{BTreeMap, VecDeque};

use super::similarity;
use crate::evidence::Sides;
use crate::sort::Sort;
use crate::value::{Data, Marks, Node, ends_in};

pub type Lists<'l, 'a> = Sides<&'l [Node<'a>]>;

/// For each element on each side, the index of its partner on the other.
pub type Partners = Sides<Vec<Option<usize>>>;

/// One element or matched pair, in the order in which they are shown.
pub struct Row {
    pub index: Sides<Option<usize>>,
    pub moved: bool,
}

/// The last words of the keys that may identify an element, most telling first.
const IDENTITY_WORDS: &[&str] = &["name", "key", "sid", "id"];

/// A map with more members than this, and little in common with another, is another element.
const FEW_MEMBERS: usize = 3;

/// A name-like key whose values are unique on each side.
pub fn identity_key<'a>(lists: Lists<'_, 'a>) -> Option<&'a str> {
    let sample = lists.after.iter().chain(lists.before).find(|element| element.is_map())?;
    let is_unique = |key: &str, list: &[Node<'a>]| {
        let mut values: Vec<_> =
            list.iter().filter_map(|element| identity(*element, key)).collect();
        values.order();
        values.windows(2).all(|neighbours| neighbours[0] != neighbours[1])
    };
    let rank = |key: &'a str| {
        let exact = IDENTITY_WORDS.iter().position(|word| key.eq_ignore_ascii_case(word));
        exact.or_else(|| ends_in(key, IDENTITY_WORDS).then_some(IDENTITY_WORDS.len()))
    };
    let named = sample.entries().iter().filter(|entry| identity(*sample, entry.key).is_some());
    let mut candidates: Vec<_> =
        named.filter_map(|entry| Some((rank(entry.key)?, entry.key))).collect();
    candidates.order();
    let mut keys = candidates.into_iter().take(4).map(|(_, key)| key);
    keys.find(|key| is_unique(key, lists.before) && is_unique(key, lists.after))
}

fn identity<'a>(element: Node<'a>, key: &str) -> Option<&'a str> {
    element.get(key)?.scalar_text().filter(|text| !text.is_empty())
}

pub fn matching(lists: Lists<'_, '_>, identity_key: Option<&str>) -> Partners {
    let mut partners = lists.map(|list| vec![None; list.len()]);
    if let ([_], [_]) = (lists.before, lists.after) {
        link(&mut partners, 0, 0);
        return partners;
    }
    match_equal(lists, &mut partners);
    if let Some(key) = identity_key {
        let identities = lists.map(|list| move |index: usize| identity(list[index], key));
        link_groups(groups(&partners, identities), &mut partners, |_| true);
    }
    for (before, after) in similarity::best_pairs(lists, unmatched(&partners)) {
        link(&mut partners, before, after);
    }
    match_in_gaps(lists, identity_key, &mut partners);
    partners
}

fn link(partners: &mut Partners, before: usize, after: usize) {
    partners.before[before] = Some(after);
    partners.after[after] = Some(before);
}

fn unmatched(partners: &Partners) -> Sides<Vec<usize>> {
    let free = |side: &Vec<Option<usize>>| {
        (0..side.len()).filter(|&index| side[index].is_none()).collect()
    };
    Sides::new(free(&partners.before), free(&partners.after))
}

/// The unmatched elements that share a key, each group in list order.
fn groups<K: Ord>(
    partners: &Partners,
    keys: Sides<impl Fn(usize) -> Option<K>>,
) -> Vec<Sides<Vec<usize>>> {
    let free = unmatched(partners);
    let mut groups: BTreeMap<K, Sides<Vec<usize>>> = BTreeMap::new();
    for (key, index) in
        free.before.into_iter().filter_map(|index| Some(((keys.before)(index)?, index)))
    {
        groups.entry(key).or_default().before.push(index);
    }
    for index in free.after {
        if let Some(group) = (keys.after)(index).and_then(|key| groups.get_mut(&key)) {
            group.after.push(index);
        }
    }
    groups.into_values().filter(|group| !group.after.is_empty()).collect()
}

fn link_groups(
    groups: Vec<Sides<Vec<usize>>>,
    partners: &mut Partners,
    accept: impl Fn(&Sides<Vec<usize>>) -> bool,
) {
    for group in groups.iter().filter(|group| accept(group)) {
        for (&before, &after) in group.before.iter().zip(&group.after) {
            link(partners, before, after);
        }
    }
}

/// Of a value that occurs more often on one side, those in the same gap are matched first, so that
/// dropping one copy does not look like moving another.
fn match_equal(lists: Lists<'_, '_>, partners: &mut Partners) {
    let by_value = || lists.map(|list| move |index: usize| Some(list[index]));
    link_groups(groups(partners, by_value()), partners, |group| {
        group.before.len() == group.after.len()
    });
    let gaps = gaps(partners);
    let by_gap_and_value = Sides::new((&gaps.before, lists.before), (&gaps.after, lists.after))
        .map(|(gaps, list)| move |index: usize| Some((gaps[index], list[index])));
    link_groups(groups(partners, by_gap_and_value), partners, |_| true);
    link_groups(groups(partners, by_value()), partners, |_| true);
}

/// For each element, the after-side index of the last matched element up to it.
fn gaps(partners: &Partners) -> Sides<Vec<Option<usize>>> {
    let carry = |last: &mut Option<usize>, anchor: Option<usize>| {
        *last = anchor.or(*last);
        Some(*last)
    };
    let own_indices =
        partners.after.iter().enumerate().map(|(index, partner)| partner.map(|_| index));
    Sides::new(
        partners.before.iter().copied().scan(None, carry).collect(),
        own_indices.scan(None, carry).collect(),
    )
}

/// What is left in one gap was edited in place, unless it is plainly something else.
fn match_in_gaps(lists: Lists<'_, '_>, identity_key: Option<&str>, partners: &mut Partners) {
    let gaps = gaps(partners);
    let by_gap =
        Sides::new(&gaps.before, &gaps.after).map(|gaps| move |index: usize| Some(gaps[index]));
    for group in groups(partners, by_gap) {
        let is_even = group.before.len() == group.after.len();
        for (&before, &after) in group.before.iter().zip(&group.after) {
            let elements = [lists.before[before], lists.after[after]];
            let all = |test: &dyn Fn(&Node<'_>) -> bool| elements.iter().all(test);
            let is_named =
                identity_key.is_some_and(|key| all(&|element| identity(*element, key).is_some()));
            let is_small = all(&|element| element.entries().len() <= FEW_MEMBERS);
            let is_shown = all(&|element| element.data() != Data::NotShown);
            let is_printed_in_place =
                before == after && all(&|element| element.has(Marks::PARTIAL));
            if is_shown && (is_printed_in_place || is_even && is_small && !is_named) {
                link(partners, before, after);
            }
        }
    }
}

/// The after list in its order, with each removed element following its old predecessor.
pub fn rows(lists: Lists<'_, '_>, identity_key: Option<&str>) -> Vec<Row> {
    let partners = matching(lists, identity_key);
    let stays = longest_rising_run(&partners.after);
    let mut removed: VecDeque<usize> = unmatched(&partners).before.into();
    let mut next_anchor = vec![usize::MAX; stays.len() + 1];
    for after in (0..stays.len()).rev() {
        next_anchor[after] =
            partners.after[after].filter(|_| stays[after]).unwrap_or(next_anchor[after + 1]);
    }
    let mut rows = Vec::with_capacity(stays.len() + removed.len());
    for (after, &anchor) in next_anchor.iter().enumerate() {
        while let Some(before) = removed.pop_front_if(|before| *before < anchor) {
            rows.push(Row { index: Sides::new(Some(before), None), moved: false });
        }
        if let Some(&before) = partners.after.get(after) {
            rows.push(Row {
                index: Sides::new(before, Some(after)),
                moved: before.is_some() && !stays[after],
            });
        }
    }
    rows
}

/// Which entries form a longest rising subsequence: the most elements that did not move.
fn longest_rising_run(values: &[Option<usize>]) -> Vec<bool> {
    let mut run_ends: Vec<usize> = Vec::new();
    let mut predecessors = vec![None; values.len()];
    for (index, value) in values.iter().enumerate().filter(|(_, value)| value.is_some()) {
        let length = run_ends.partition_point(|&end| values[end] < *value);
        predecessors[index] = length.checked_sub(1).map(|shorter| run_ends[shorter]);
        match run_ends.get_mut(length) {
            Some(end) => *end = index,
            None => run_ends.push(index),
        }
    }
    let mut in_run = vec![false; values.len()];
    for index in std::iter::successors(run_ends.last().copied(), |&index| predecessors[index]) {
        in_run[index] = true;
    }
    in_run
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Origin, json};
    use crate::value::Arena;

    /// Each row as "before index, after index", with a star if it moved.
    fn aligned(before: &str, after: &str) -> String {
        let arena = Arena::default();
        let lists = Sides::new(before, after)
            .map(|text| json::parse(&arena, text, Origin::At(0), 0).unwrap().root.items());
        let digit = |index: Option<usize>| index.map_or("-".into(), |index| index.to_string());
        let row = |row: Row| {
            format!(
                "{}{}{}",
                digit(row.index.before),
                digit(row.index.after),
                if row.moved { "*" } else { "" }
            )
        };
        rows(lists, identity_key(lists)).into_iter().map(row).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_removal_shifts_nothing() {
        assert_eq!(aligned("[1,2,3]", "[2,3]"), "0- 10 21");
    }

    #[test]
    fn only_the_element_that_left_its_place_is_moved() {
        assert_eq!(aligned("[1,2,3]", "[3,1,2]"), "20* 01 12");
    }

    #[test]
    fn dropping_one_copy_moves_no_other() {
        assert_eq!(aligned(r#"["a","b","a","c"]"#, r#"["b","a","c"]"#), "0- 10 21 32");
    }

    #[test]
    fn names_outrank_swapped_values() {
        let before = r#"[{"name":"a","x":1,"y":1},{"name":"b","x":2,"y":2}]"#;
        let after = r#"[{"name":"a","x":2,"y":2},{"name":"b","x":1,"y":1}]"#;
        assert_eq!(aligned(before, after), "00 11");
    }

    #[test]
    fn an_edited_keyless_element_finds_its_original() {
        let before = r#"[{"from":1,"to":1,"via":"x"},{"from":2,"to":2,"via":"x"}]"#;
        let after = r#"[{"from":2,"to":9,"via":"x"},{"from":1,"to":1,"via":"y"}]"#;
        assert_eq!(aligned(before, after), "10* 01");
    }
}
