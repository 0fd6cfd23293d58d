#!/usr/bin/env python3
"""Checks that each case's redacted link opens to the same causes and verdicts, or warns."""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

BASE = "https://example.com/whydiff/"
MOST_WARNED_PERCENT = 2
MOST_SEED_CHARACTERS = 2000


def run(binary: Path, folder: Path, *args: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([binary, *args], cwd=folder, input=stdin, capture_output=True, text=True)


def diagnosis(output: str) -> Any:
    """What must survive in a link: completeness, actions, causes and verdicts."""
    report = json.loads(output)
    changed = [r for r in report["resources"] if r["findings"] or r["action"] not in ("same", "unknown")]
    outline = [(r["action"], sorted((f["cause"], f["verdict"]) for f in r["findings"])) for r in changed]
    return report["complete"], sorted(outline)


def check(binary: Path, folder: Path, args: list[str]) -> tuple[str, int]:
    """The outcome for one case, and the length of its link."""
    original = run(binary, folder, "explain", "--format", "json", *args)
    if original.returncode != 0:
        return "unread", 0
    link = run(binary, folder, "link", "--base", BASE, *args)
    reopened = run(binary, folder, "explain", "--format", "json", stdin=link.stdout)
    length = len(link.stdout.strip())
    if reopened.returncode == 0 and diagnosis(reopened.stdout) == diagnosis(original.stdout):
        is_long_seed = "seeds" in folder.parts and length > MOST_SEED_CHARACTERS
        return "too long" if is_long_seed else "same", length
    warnings = [line for line in link.stderr.splitlines() if "warning" in line and "too long" not in line]
    return "warned" if warnings else "CHANGED", length


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="searched for expect.json")
    parser.add_argument("--whydiff", type=Path, default=Path("target/release/whydiff"), help="the binary")
    options = parser.parse_args()

    totals: Counter[str] = Counter()
    lengths = []
    for file in sorted(options.cases.resolve().rglob("expect.json")):
        cases = json.loads(file.read_text())
        for case in cases if isinstance(cases, list) else [cases]:
            outcome, length = check(options.whydiff.resolve(), file.parent, case["args"])
            totals[outcome] += 1
            lengths += [length] if length else []
            if outcome != "same":
                print(f"{outcome:9} {file.parent.name} ({' '.join(case['args'])}) {length} characters")
    if not lengths:
        sys.exit("no case gave a link")
    lengths.sort()
    counts = ", ".join(f"{count} {outcome}" for outcome, count in totals.most_common())
    print(f"{totals.total()} cases: {counts}. Characters: median {lengths[len(lengths) // 2]}, most {lengths[-1]}")
    is_rare = 100 * totals["warned"] <= MOST_WARNED_PERCENT * totals.total()
    return 0 if is_rare and not totals["CHANGED"] and not totals["too long"] else 1


if __name__ == "__main__":
    sys.exit(main())
