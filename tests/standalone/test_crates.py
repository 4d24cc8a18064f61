import json
from importlib.metadata import PathDistribution, distribution

import click
import pytest

from tools.standalone.crates import rust_crate_licences


def wheel(folder, licence):
    crate = {"name": "gear", "version": "1.0", "purl": "pkg:cargo/gear@1.0", "licenses": [{"expression": licence}]}
    (folder / "a.dist-info/sboms").mkdir(parents=True)
    (folder / "a.dist-info/sboms/a.json").write_text(json.dumps({"components": [crate]}))
    (folder / "a.dist-info/RECORD").write_text("a.dist-info/sboms/a.json,,")
    return PathDistribution(folder / "a.dist-info")


def test_a_crate_gets_one_text_for_each_choice_of_licences(tmp_path):
    texts = dict(rust_crate_licences(wheel(tmp_path, "(Odd-1.0 OR MIT OR Apache-2.0) AND Zlib")))
    assert list(texts) == ["crates/CRATES.txt", "crates/MIT.txt", "crates/Zlib.txt"]
    assert b"gear 1.0" in texts["crates/CRATES.txt"]


def test_a_licence_with_no_text_stops_the_build(tmp_path):
    with pytest.raises(click.ClickException, match="gear"):
        rust_crate_licences(wheel(tmp_path, "MIT AND Odd-1.0"))


def test_the_crates_of_a_real_wheel_are_listed():
    assert b"pyo3" in dict(rust_crate_licences(distribution("pydantic-core")))["crates/CRATES.txt"]
