"""What users made with each released Bomber opens in the stand-alone build."""

import json

import pytest

from tools.standalone import ROOT

pytestmark = [
    pytest.mark.end_to_end,
    pytest.mark.parametrize("release", sorted(ROOT.glob("tests/released/*.*.*/")), ids=lambda folder: folder.name),
]


def test_a_pack_is_shared_and_deals_the_same_level(build, release, tmp_path):
    build.bomber("share", release / "pack", "-o", shared := tmp_path / "pack.zip")
    call, then = json.loads((release / "deals.jsonl").read_text().splitlines()[0]).values()
    now = build.bomber("generate", "--pack", shared, *call, "--seed", then["seed"], "--format", "json")
    assert then.items() <= json.loads(now).items()


@pytest.mark.parametrize("kind", ["level", "battle"])
def test_a_replay_plays_as_recorded(build, release, kind):
    assert "It plays as recorded" in build.bomber("replay", "--verify", min(release.glob(f"replays/*-{kind}-*")))
