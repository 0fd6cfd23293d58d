"""Writes the schema packs. docs/schemas.md describes the format.

Usage: write.py SCHEMA_JSON VERSIONS_JSON SDK_FOLDER OUT_FOLDER
"""

import json
import sys
import zlib
from pathlib import Path
from string import ascii_lowercase

from bridge import Matcher, snake_case, with_computed_blocks, with_pulumi_names
from fields import Field, block_fields
from sdk import read_sdk

PULUMI_PACKAGES = {"aws": "aws", "azurerm": "azure", "google": "gcp"}
# Deflate repeats a small object more cheaply than a distant line number can.
SHARED_FROM_FIELDS = 4
# What the download budget leaves for a pack. A larger provider is split.
PACK_BYTES = 32_000

Resources = dict[str, tuple[Field, ...]]


class Lines:
    """One line for each object, after the lines of the objects inside it."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.shared: dict[tuple[Field, ...], int] = {}

    def add(self, fields: tuple[Field, ...], names: str = "") -> int:
        inner = [self.add_inner(field.children) if field.children else None for field in fields]
        position = len(self.lines)
        texts = (field_text(field, "" if at is None else str(position - at)) for field, at in zip(fields, inner))
        self.lines.append(names + " ".join(texts))
        return position

    def add_inner(self, fields: tuple[Field, ...]) -> int:
        if fields not in self.shared and count(fields) >= SHARED_FROM_FIELDS:
            self.shared[fields] = self.add(fields)
        return self.shared[fields] if fields in self.shared else self.add(fields)


def count(fields: tuple[Field, ...]) -> int:
    return sum(1 + count(field.children) for field in fields)


def field_text(field: Field, lines_back: str) -> str:
    code = field.shape + field.flags + lines_back
    return field.name + (field.pulumi_name and f"={field.pulumi_name}") + (code and f":{code}")


def bridge(resources: Resources, sdk: Path) -> dict[str, list[str]]:
    """Adds what the SDK tells to the fields, and returns the tokens of each type that do not spell it out."""
    types = read_sdk(sdk)
    matches = Matcher(resources).match(types)
    matched = [pulumi for pulumi in types if pulumi.token in matches]
    print(f"{sdk.name}: {len(matched)} of {len(types)} types")
    for pulumi in matched:
        name = matches[pulumi.token]
        resources[name] = with_computed_blocks(with_pulumi_names(resources[name], pulumi), pulumi)
    for pulumi in types:
        if pulumi.token not in matches and spelled_out(pulumi.token) in resources:
            sys.exit(f"{pulumi.token} spells out a type that it does not match, which whydiff would take it for")
    tokens: dict[str, list[str]] = {}
    for token, name in sorted(matches.items()):
        if name != spelled_out(token):
            tokens.setdefault(name, []).append(token)
    return tokens


def spelled_out(token: str) -> str:
    _, module, name = token.split(":")
    return f"{module}_{snake_case(name)}".removeprefix("index_")


def pack(provider: str, version: str, resources: Resources, tokens: dict[str, list[str]]) -> bytes:
    lines = Lines()
    for name in sorted(resources):
        lines.add(resources[name], " ".join([name, *tokens.get(name, [])]) + "|")
    return zlib.compress("\n".join([f"whydiff-pack 1 {provider} {version}", *lines.lines, ""]).encode(), 9)


def packs(provider: str, version: str, resources: Resources, tokens: dict[str, list[str]]) -> dict[str, bytes]:
    """Each part is named for its first initial. A type is under its own, and those of its tokens."""

    def initials(name: str) -> set[str]:
        return {spelling[0] for spelling in [name, *map(spelled_out, tokens.get(name, []))]}

    def part(first: str, last: str) -> bytes:
        held = [name for name in resources if any(first <= initial <= last for initial in initials(name))]
        return pack(provider, version, {name: resources[name] for name in held}, tokens)

    parts: dict[str, bytes] = {}
    first = "a"
    for last in ascii_lowercase:
        if len(part(first, last)) > PACK_BYTES:
            first = last
        parts[f"{provider}-{first}"] = part(first, last)
    return parts if len(parts) > 1 else {provider: parts[f"{provider}-a"]}


def main(schema_file: Path, versions_file: Path, sdks: Path, out: Path) -> None:
    versions = json.loads(versions_file.read_text())
    for source, schema in json.loads(schema_file.read_text())["provider_schemas"].items():
        provider = source.rpartition("/")[2]
        version = versions["provider_selections"].get(source, "built-in")
        resources = {
            name.removeprefix(f"{provider}_"): block_fields(resource["block"])
            for name, resource in schema["resource_schemas"].items()
        }
        package = PULUMI_PACKAGES.get(provider)
        tokens = bridge(resources, next(sdks.glob(f"pulumi-{package}-*.tgz"))) if package else {}
        print(f"{provider}: {len(resources)} types")
        for name, content in packs(provider, version, resources, tokens).items():
            print(f"  {name}.pack: {(out / f'{name}.pack').write_bytes(content)} bytes")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
