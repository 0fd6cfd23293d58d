"""Finds the Terraform type behind each type of a Pulumi SDK.

A wrong match could call a real change noise, so both the names and the lists of properties must
agree, and a type with two close candidates is left out.
"""

import re
from dataclasses import replace
from functools import cache

from fields import COMPUTED, READ_ONLY, Field
from sdk import PulumiType

# The share of their properties that two types must have in common: when the token spells out the
# Terraform name, when the names end alike, and when they only share words.
SPELLED_OUT, ENDING_ALIKE, SHARING_WORDS = 0.5, 0.7, 0.8
# How far the best candidate must lead the next.
LEAD = 0.1
# Pulumi has these on every resource, or on none.
UNTELLING = {"id", "timeouts", "region", "project", "deletion_policy"}


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name).lower()


@cache
def stem(name: str) -> str:
    """The same for a name in either tool's spelling, singular or plural."""
    return re.sub("(ies|es|s|e|y)+$", "", name.replace("_", "").lower())


def telling(names: frozenset[str]) -> frozenset[str]:
    return frozenset(map(stem, names)) - frozenset(map(stem, UNTELLING))


def overlap(left: frozenset[str], right: frozenset[str]) -> float:
    return len(left & right) / len(left | right) if left or right else 1


class Matcher:
    def __init__(self, resources: dict[str, tuple[Field, ...]]) -> None:
        """`resources` has each type's fields, by its name without the provider."""
        self.properties = {
            name: telling(frozenset(field.name for field in fields)) for name, fields in resources.items()
        }
        self.matches: dict[str, str] = {}

    def match(self, types: list[PulumiType]) -> dict[str, str]:
        """Terraform names by short token."""
        self.match_spelled_out(types)
        while self.match_best([pulumi for pulumi in types if pulumi.token not in self.matches]):
            pass
        self.match_copies(types)
        return self.matches

    def match_spelled_out(self, types: list[PulumiType]) -> None:
        by_letters = {name.replace("_", ""): name for name in self.properties}
        for pulumi in types:
            name = by_letters.get((pulumi.module + pulumi.name).lower())
            if not name:
                continue
            # A few types were published under another service's module, where their name misleads.
            namesakes = [other for letters, other in by_letters.items() if letters.endswith(pulumi.name.lower())]
            shared = {other: overlap(telling(pulumi.properties), self.properties[other]) for other in namesakes}
            if shared[name] >= max(SPELLED_OUT, max(shared.values()) - LEAD):
                self.matches[pulumi.token] = name

    def match_best(self, types: list[PulumiType]) -> bool:
        """Matches the free types that are clearly each other's best, and tells if there were any."""
        free = sorted(set(self.properties) - set(self.matches.values()))
        scores = {(pulumi, name): score for pulumi in types for name, score in self.scores(pulumi, free)}
        count = len(self.matches)
        for (pulumi, name), score in scores.items():
            other_names = [other for (rival, its), other in scores.items() if rival is pulumi and its != name]
            other_types = [other for (rival, its), other in scores.items() if its == name and not rival.copies(pulumi)]
            if all(score - other >= LEAD for other in other_names + other_types):
                self.matches[pulumi.token] = name
        return len(self.matches) > count

    def scores(self, pulumi: PulumiType, names: list[str]) -> list[tuple[str, float]]:
        properties = telling(pulumi.properties)
        spelled = (pulumi.module + pulumi.name).lower()
        scores = []
        for name in names:
            shared = overlap(properties, self.properties[name])
            if shared < ENDING_ALIKE:
                continue
            words = name.split("_")
            words_shared = sum(stem(word) in spelled for word in words) / len(words)
            ends_alike = stem(name).endswith(stem(pulumi.name)) or name == pulumi.module
            if ends_alike or words_shared and shared >= SHARING_WORDS and len(properties) >= 4:
                scores.append((name, shared + ends_alike / 4 + words_shared))
        return scores

    def match_copies(self, types: list[PulumiType]) -> None:
        """An SDK may keep a type under a former token too, or with `V2` after its name."""
        for pulumi in [pulumi for pulumi in types if pulumi.token not in self.matches]:
            for other in types:
                name = self.matches.get(other.token)
                if name and (other.copies(pulumi) or pulumi.token == f"{other.token}V2"):
                    if overlap(telling(pulumi.properties), self.properties[name]) >= SHARING_WORDS:
                        self.matches[pulumi.token] = name


def with_pulumi_names(fields: tuple[Field, ...], pulumi: PulumiType) -> tuple[Field, ...]:
    """Names the fields that Pulumi calls something else, where only one reading is possible."""
    known = {stem(field.name) for field in fields}
    strangers = [name for name in sorted(pulumi.properties) if stem(name) not in known]
    taken = set(map(stem, pulumi.properties))
    unmatched = [field for field in fields if stem(field.name) not in taken and field.name != "id"]
    pairs = [(field, name) for field in unmatched for name in strangers if is_renaming(field, name, pulumi)]
    names = {
        field: name for field, name in pairs if sum(field == other or name == rival for other, rival in pairs) == 1
    }
    return tuple(replace(field, pulumi_name=names.get(field, "")) for field in fields)


def with_computed_blocks(fields: tuple[Field, ...], pulumi: PulumiType) -> tuple[Field, ...]:
    """Terraform's schema has no flags for blocks, but the SDK shows which the provider fills in."""
    filled_in = set(map(stem, pulumi.filled_in))
    stems = [stem(field.name) for field in fields]
    return tuple(
        replace(field, flags=COMPUTED) if field.is_block and own in filled_in and stems.count(own) == 1 else field
        for field, own in zip(fields, stems)
    )


def is_renaming(field: Field, name: str, pulumi: PulumiType) -> bool:
    """`function_name` is `name` in a Function, else the two differ by the tool's name or a last word."""
    words, own = snake_case(name).split("_"), field.name.split("_")
    if name == "name":
        return own[-1] == "name" and "".join(own[:-1]) in pulumi.name.lower() and READ_ONLY not in field.flags
    if words == ["pulumi" if word == "terraform" else word for word in own]:
        return True
    shorter, longer = sorted([words, own], key=len)
    return longer[:-1] == shorter and longer[-1] in ("arn", "id", "name")
