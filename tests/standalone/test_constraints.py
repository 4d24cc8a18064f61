"""The versions that release builds install."""

import tomllib

from packaging.requirements import Requirement

from tools.standalone import HERE, ROOT


def requirements_in(name):
    return [Requirement(line) for line in (HERE / name).read_text(encoding="utf-8").splitlines()]


def test_each_line_pins_one_version_and_names_no_source():
    for pin in requirements_in("constraints.txt"):
        assert ([each.operator for each in pin.specifier], pin.url) == (["=="], None), pin


def test_everything_that_a_release_asks_for_has_a_pin_that_suits_it():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    groups = project["dependency-groups"]
    asked = *project["project"]["dependencies"], *project["build-system"]["requires"]
    wanted = [*map(Requirement, (*asked, *groups["dev"], *groups["standalone"])), *requirements_in("build-tools.txt")]
    versions = {pin.name: next(iter(pin.specifier)).version for pin in requirements_in("constraints.txt")}
    unmet = [str(each) for each in wanted if each.name not in versions or versions[each.name] not in each.specifier]
    assert unmet == [], "Make constraints.txt again, as docs/building.md says."
