"""A guest who lacks the host's pack."""

import shutil
import time
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from bomber.library.lending import GuestsPacks, HostsPack
from bomber.library.shelf import Shelf
from bomber.model.kinds import Rarity
from bomber.net.client.handshake import AWAITING_A_SEAT, AWAITING_THE_HOST, PACK_REFUSED, Step
from bomber.net.headless import Unattended
from bomber.net.host.launch_options import LaunchOptions
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.net.protocol.messages import Farewell, Hello, LacksThePack, PackOffer, PackPart, Reason, own_version
from bomber.net.protocol.pack_transfer import PackZip
from bomber.pack import BUILT_IN, SHIPPED
from bomber.saves import data_folder
from bomber.workshop.check import check_pack
from bomber.workshop.share import shared_zip_of
from tests.support.network import ARENA, Stranger, pack_with_outside_art, small_pack, started
from tests.support.packs import png, write_zip
from tools.network.table import at_once
from tools.network.weather import CLEAR, ROUGH


class ThinShelf(Shelf):
    """Without the game's own packs, which are slow to read."""

    def entries(self):
        return [each for each in super().entries() if each.can_be_removed]


class Forged(HostsPack):
    def parcel(self):
        return at_once(PackZip(self.data))


def until(table, is_done):
    """Packs are read on threads, by the real clock."""
    table.run_until(lambda: is_done() or time.sleep(0.002), most_seconds=1000)


def hosted(table, loan):
    host = table.host(loan=loan)
    until(table, lambda: table.hosting.update(0) or table.hosting.invitation)
    return host


def offered(table, loan=None):
    if loan:
        hosted(table, loan)
    visit = table.join(ROUGH, packs=GuestsPacks(ThinShelf())).session
    until(table, lambda: visit.entrance.step is Step.OFFERED or visit.ending)
    return visit


def asking(table, visit):
    """The guest wants the pack. Returns them as the host knows them."""
    visit.entrance.accept_the_offer()
    table.run(1)
    (visitor,) = table.hosting.pack_requests
    return visitor


def stored():
    return list((data_folder() / "packs").glob("*"))


def test_a_pack_is_sent_only_when_wanted_then_kept_and_found_the_next_time(table, pack):
    visit = offered(table, HostsPack(pack))
    table.run(30)
    assert (visit.entrance.pack_name, visit.entrance.parcel, stored()) == ("Small", b"", [])
    table.hosting.allow_the_pack(asking(table, visit))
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
def test_a_pack_that_is_unsafe_or_broken_or_the_wrong_one_is_not_added(table, pack, tmp_path, files, words):
    object.__setattr__(loan := Forged(pack), "data", write_zip(tmp_path / "forged.zip", files).read_bytes())
    visit = offered(table, loan)
    table.hosting.allow_the_pack(asking(table, visit))
    until(table, lambda: visit.ending)
    assert words in visit.ending
    assert stored() == []


def test_nothing_is_sent_until_the_host_agrees_and_the_guest_has_a_seat_meanwhile(table, pack):
    visit = offered(table, HostsPack(pack))
    assert (table.hosting.pack_requests, len(table.hosting.lineup.seats)) == ([], 1)
    visitor = asking(table, visit)
    table.run(30)
    assert (visit.entrance.parcel, visit.entrance.holdup, visit.ending) == (b"", AWAITING_THE_HOST, None)
    assert (table.hosting.guests.has_a_seat(visitor), table.hosting.name_of(visitor.number)) == (True, "Wren")


def test_a_guest_who_is_refused_is_told_and_loses_the_seat(table, pack):
    visit = offered(table, HostsPack(pack))
    table.hosting.refuse_the_pack(asking(table, visit))
    table.run(1)
    assert (visit.ending, visit.entrance.parcel, len(table.hosting.lineup.seats)) == (PACK_REFUSED, b"", 1)


def test_a_yes_is_for_one_guest_only(table, pack):
    first, second = offered(table, HostsPack(pack)), offered(table)
    table.hosting.allow_the_pack(asking(table, first))
    asking(table, second)
    until(table, lambda: first.has_been_in)
    assert second.entrance.parcel == b""


def test_a_guest_who_asks_for_no_seat_gets_nothing(table, pack):
    object.__setattr__(loan := Forged(pack), "data", b"A zip")
    host = hosted(table, loan)
    host.update = Unattended(table.hosting).update
    stranger = Stranger(table).say(Hello(own_version(), table.hosting.invitation.secret)).say(LacksThePack())
    assert stranger.last(PackOffer).size == len(loan.data)
    stranger.say(b"\x91\x05")  # SendThePack, with no wish.
    assert (stranger.last(PackPart), stranger.last(Farewell).reason) == (None, Reason.BAD_MESSAGE)


def test_a_latecomer_gets_the_pack_with_their_seat_at_the_next_round(table, pack):
    hosted(table, HostsPack(pack))
    table.hosting.lineup.add_a_bot()
    battle, visit = table.begin_a_battle(1), offered(table)
    table.hosting.allow_the_pack(asking(table, visit))
    table.run(3)
    assert (visit.entrance.parcel, visit.entrance.holdup) == (b"", AWAITING_A_SEAT)
    battle.break_off()
    battle.go_on()
    until(table, lambda: visit.shared)
    assert [seat.is_a_person_here for seat in visit.shared.mode.seats] == [False, False, True]


def test_a_game_that_starts_by_itself_waits_for_players_who_have_the_pack(table, pack):
    asking(table, offered(table, HostsPack(pack)))
    assert LaunchOptions(2).begin_if_all_are_in(table.hosting, print) is None
    ready = table.join(CLEAR).session
    table.run(1)
    battle = LaunchOptions(2).begin_if_all_are_in(table.hosting, print)
    assert [seat.machine for seat in battle.seats] == [None, ready.machine]


def test_the_zip_has_no_papers_and_its_outside_files_are_named(tmp_path):
    pack = pack_with_outside_art(tmp_path)
    for name in "README.md", "Credits.txt":
        (pack.origin / name).write_text("My address")
    sent = HostsPack(pack).parcel().result()
    assert sent.outside_files == [tmp_path / "art/0.png"]
    with ZipFile(BytesIO(sent.data)) as archive:
        assert archive.namelist() == ["pack/data/levels.plist", "pack/maps/field.tmx", "pack/maps/gathered/0.png"]


def test_the_games_own_pictures_are_no_secret(tmp_path):
    pack = pack_with_outside_art(tmp_path, pictures=[BUILT_IN / "maps/tiles/fixtures.png"])
    assert HostsPack(pack).parcel().result().outside_files == []


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_host_with_nobody_to_ask_sends_outside_files_only_if_they_were_zipped_in(table, tmp_path, is_zipped):
    table.pack = pack_with_outside_art(tmp_path)
    if is_zipped:
        (path := tmp_path / "shared.zip").write_bytes(shared_zip_of(check_pack(table.pack.origin)).data)
        table.pack = check_pack(path).pack
    host = hosted(table, HostsPack(table.pack))
    host.update = Unattended(table.hosting).update
    guest = table.join(packs=GuestsPacks(ThinShelf()))
    guest.update, visit = Unattended(guest.session).update, guest.session
    until(table, lambda: visit.has_been_in or visit.ending)
    assert visit.ending == (None if is_zipped else PACK_REFUSED)
    assert ("will be sent it" if is_zipped else str(tmp_path / "art/0.png")) in " ".join(table.hosting.notices)


def test_host_and_guest_are_told_if_the_hosts_copy_has_gone(table, tmp_path):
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
        (path := tmp_path / f"{checked.pack.name}.zip").write_bytes(shared_zip_of(checked).data)
        assert fingerprint_of(check_pack(path).pack) == fingerprint_of(checked.pack)
