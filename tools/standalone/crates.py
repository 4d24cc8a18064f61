"""Finds the licences of the Rust crates that are compiled into a wheel, from its CycloneDX bill of materials.

The bill names each crate's authors and licence, but has no texts. The standard ones are in `texts/spdx`.
"""

import json
import re
from importlib.metadata import Distribution
from typing import Any

import click

from tools.standalone import HERE

STANDARD_TEXTS = HERE / "texts/spdx"
HEADING = "These Rust crates are compiled in. Each is the copyright of its authors, and its source is at its address.\n"


def rust_crate_licences(installed: Distribution) -> list[tuple[str, bytes]]:
    """Returns a list of the crates and the text of each licence that they need, with a file name for each."""
    bills = (file for file in installed.files or () if file.parent.name == "sboms" and file.suffix == ".json")
    crates = [
        component
        for bill in bills
        for component in json.loads(bill.read_binary()).get("components", ())
        if component.get("purl", "").startswith("pkg:cargo/") and component.get("scope") != "excluded"
    ]
    if not crates:
        return []
    needed = sorted({licence for crate in crates for licence in _chosen_licences(crate)})
    return [
        ("crates/CRATES.txt", "\n".join([HEADING, *map(_entry_for, crates)]).encode()),
        *((f"crates/{name}.txt", (STANDARD_TEXTS / f"{name}.txt").read_bytes()) for name in needed),
    ]


def _expression_of(crate: dict[str, Any]) -> str:
    licences = crate.get("licenses", ())
    return " AND ".join(each.get("expression") or each["license"].get("id", "") for each in licences)


def _chosen_licences(crate: dict[str, Any]) -> list[str]:
    """Of each choice in a crate's SPDX expression, returns the first licence whose text is here."""
    chosen = []
    for choice in _expression_of(crate).split(" AND "):
        names = [name for name in re.findall(r"[\w.+-]+", choice) if (STANDARD_TEXTS / f"{name}.txt").exists()]
        if not names:
            raise click.ClickException(f"The crate {crate['name']} needs the text of a licence: {choice or 'unknown'}.")
        chosen.append(names[0])
    return chosen


def _entry_for(crate: dict[str, Any]) -> str:
    sources = [each["url"] for each in crate.get("externalReferences", ()) if each["type"] == "vcs"]
    authors = crate.get("author") or f"The contributors to {crate['name']}"
    lines = f"{crate['name']} {crate['version']}", authors, _expression_of(crate), *(sources or [crate["purl"]])
    return "\n    ".join(lines) + "\n"
