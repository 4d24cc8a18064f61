"""Setting an older pack up for Tiled brings its classes up to date."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

from bomber.model.roles import Role
from bomber.pack.maps.properties import PROPERTIES_OF
from bomber.workshop.scaffolding.new_pack import set_up_for_tiled
from tests.support.packs import (
    write_pack,
)


def test_an_older_tiled_project_gets_every_property(tmp_path):
    door = {"id": 1, "name": "door", "type": "class", "members": [{"name": "kind", "type": "string", "value": "red"}]}
    write_pack(tmp_path, {"bomber.tiled-project": json.dumps({"propertyTypes": [door]})})
    types = {each["name"]: each for each in json.loads(set_up_for_tiled(tmp_path)[0].read_text())["propertyTypes"]}
    assert [(member["name"], member["value"]) for member in types["door"]["members"]] == [
        ("kind", "red"),
        ("signal", ""),
    ]
    assert [member["name"] for member in types["trigger"]["members"]] == list(PROPERTIES_OF[Role.TRIGGER])
    assert "crate" in types["Bomber terrain"]["values"]


def test_a_released_packs_object_types_get_the_new_classes(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "released/0.2.0/pack", tmp_path, dirs_exist_ok=True)
    set_up_for_tiled(tmp_path)
    types = {each.get("name"): each for each in ElementTree.parse(tmp_path / "objecttypes.xml").getroot()}
    assert [member.get("name") for member in types["switch"]] == ["kind", "seconds"]
    assert len(types["trigger"]) == len(PROPERTIES_OF[Role.TRIGGER])
