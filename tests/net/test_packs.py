"""A guest who lacks the host's pack."""

import shutil
import time
from dataclasses import replace

import pytest

from bomber.library.lending import GuestsPacks, HostsPack
from bomber.library.shelf import Shelf
from bomber.model.kinds import Rarity
from bomber.net.entrance import Step
from bomber.net.fingerprint import fingerprint_of
from bomber.pack import SHIPPED
from bomber.saves import data_folder
from bomber.workshop.check import check_pack
from bomber.workshop.share import parcel_of
from tests.support.network import ARENA, small_pack, started
from tests.support.packs import png, write_zip
from tools.network.table import at_once
from tools.network.weather import ROUGH


class ThinShelf(Shelf):
    """Without the game's own packs, which are slow to read."""

    def entries(self):
        return [each for each in super().entries() if each.can_be_removed]


class Forged(HostsPack):
    def parcel(self):
        return at_once(self.data)


def until(table, is_done):
    """Packs are read on threads, by the real clock."""
    table.run_until(lambda: is_done() or time.sleep(0.002), most_seconds=1000)


def offered(table, loan):
    table.host(loan=loan)
    until(table, lambda: table.hosting.update(0) or table.hosting.invitation)
    visit = table.join(ROUGH, packs=GuestsPacks(ThinShelf())).session
    until(table, lambda: visit.entrance.step is Step.OFFERED or visit.ending)
    return visit


def stored():
    return list((data_folder() / "packs").glob("*"))


def test_it_is_sent_only_when_wanted_then_kept_and_found_the_next_time(table, pack):
    visit = offered(table, HostsPack(pack))
    table.run(30)
    assert (visit.entrance.pack_name, visit.entrance.parcel, stored()) == ("Small", b"", [])
    visit.entrance.accept_the_offer()
    until(table, lambda: visit.has_been_in)
    again = table.join(packs=GuestsPacks(ThinShelf())).session
    until(table, lambda: again.has_been_in)
    assert [visit.lineup.pack.origin] == [again.lineup.pack.origin] == stored()
    table.begin_a_battle(1)
    started(table)
    assert [each.ending for each in table.sessions] == [None] * 3


@pytest.mark.parametrize(
    ("files", "words"),
    [({"../escape.txt": "!"}, "has an error"), ({"data/levels.plist": "junk"}, "has an error"), ({}, "not the one")],
)
def test_one_that_is_unsafe_or_broken_or_another_is_not_added(table, pack, tmp_path, files, words):
    object.__setattr__(loan := Forged(pack), "data", write_zip(tmp_path / "forged.zip", files).read_bytes())
    visit = offered(table, loan)
    visit.entrance.accept_the_offer()
    until(table, lambda: visit.ending)
    assert words in visit.ending
    assert stored() == []


def test_both_are_told_if_the_hosts_copy_has_gone(table, tmp_path):
    pack = small_pack(tmp_path / "gone")
    shutil.rmtree(tmp_path / "gone")
    assert "could not send it" in offered(table, HostsPack(pack)).ending
    assert "can't be shared" in table.hosting.notices[0]


def test_a_fingerprint_follows_the_levels_and_not_their_place_or_pictures(pack, tmp_path):
    small_pack(tmp_path / "copy")
    (tmp_path / "copy/data/cover.png").write_bytes(png(160, 90))
    assert fingerprint_of(check_pack(tmp_path / "copy").pack) == fingerprint_of(pack)
    for change in {"timeLimit": 91}, {"layout": ARENA["layout"].replace("X", "_", 1)}, {"rules": {"fuse": 1}}:
        assert fingerprint_of(small_pack(tmp_path / "other", arenas=[ARENA | change])) != fingerprint_of(pack)


@pytest.mark.parametrize(("one", "same", "other"), [(1, 1.0, 1.5), (0, -0.0, "0"), (Rarity.RARE, "rare", "common")])
def test_equal_values_have_one_fingerprint_whatever_their_types(pack, one, same, other):
    first, second, third = (fingerprint_of(replace(pack, head_start=(each,))) for each in (one, same, other))
    assert first == second != third


def test_sharing_a_pack_keeps_its_fingerprint(built_in, starter, tmp_path):
    for checked in built_in, starter, check_pack(next(SHIPPED.iterdir())):
        (path := tmp_path / f"{checked.pack.name}.zip").write_bytes(parcel_of(checked).data)
        assert fingerprint_of(check_pack(path).pack) == fingerprint_of(checked.pack)
