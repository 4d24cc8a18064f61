"""The parts of the build that need no PyInstaller."""

import os
import subprocess
from pathlib import Path

import click
import pytest

from tests.support.machine import link, need
from tools.standalone.archive import write_zip
from tools.standalone.licences import write_licences


def test_the_zip_keeps_programs_and_links(tmp_path):
    need("unzip")
    link(tmp_path / "Bomber/Frameworks/data", Path("../Resources"))
    (tmp_path / "Bomber/Resources").mkdir()
    for name, mode in {"program": 0o755, "text": 0o644}.items():
        (tmp_path / "Bomber/Resources" / name).touch(mode)
    write_zip(tmp_path / "Bomber", tmp_path / "out.zip")
    subprocess.run(["unzip", "-q", tmp_path / "out.zip", "-d", tmp_path / "out"], check=True)
    linked = tmp_path / "out/Bomber/Frameworks/data"
    assert linked.readlink() == Path("../Resources")
    assert [path.name for path in linked.iterdir() if os.access(path, os.X_OK)] == ["program"]


def test_a_zip_over_the_limit_is_refused_and_removed(tmp_path):
    (tmp_path / "Bomber").mkdir()
    (tmp_path / "Bomber/noise").write_bytes(os.urandom(2000))
    with pytest.raises(click.ClickException, match="the limit is"):
        write_zip(tmp_path / "Bomber", tmp_path / "out.zip", most_bytes=2000)
    assert not (tmp_path / "out.zip").exists()


def test_a_distribution_that_only_names_its_licence_is_refused(tmp_path, monkeypatch):
    (tmp_path / "bare-1.dist-info").mkdir()
    (tmp_path / "bare-1.dist-info/METADATA").write_text("Name: bare\nVersion: 1\nLicense: MIT\n")
    (tmp_path / "bare-1.dist-info/RECORD").write_text("bare.py,,\n")
    (tmp_path / "bare.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(click.ClickException, match="bare would be bundled, and has no licence text"):
        write_licences([tmp_path / "bare.py"], tmp_path / "licences")


def test_a_library_from_nowhere_is_refused(tmp_path):
    (stray := tmp_path / "libstray.so.1").touch()
    with pytest.raises(click.ClickException, match=r"libstray\.so\.1 comes from"):
        write_licences([stray], tmp_path / "licences")
