"""A small campaign with secret exits."""

from dataclasses import replace

from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack

# The ordinary exit is to the right of the start, and a secret one may be below it.
STROLL = {"layout": "P_E\n___\nP__", "brickCount": 0}
SECRET_EXIT = 0, 1


def pack_with_secrets(folder, *levels):
    """Each level is a dictionary of its keys. Its `leadsTo` gives it a secret exit."""
    entries = [STROLL | {key: value for key, value in level.items() if key != "leadsTo"} for level in levels]
    pack = check_pack(write_pack(folder, {"data/levels.plist": plist({"levels": entries})})).pack

    def with_its_exit(spec, level):
        exits = {SECRET_EXIT: level["leadsTo"]} if "leadsTo" in level else {}
        return replace(
            spec, template=replace(spec.template, fixtures=replace(spec.template.fixtures, secret_exits=exits))
        )

    return replace(pack, levels=tuple(map(with_its_exit, pack.levels, levels)))
