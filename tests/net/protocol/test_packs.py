"""A guest who lacks the host's pack."""

import shutil
import time
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest

from bomber.library.network_packs import GuestsPacks, HostsPack
from bomber.library.shelf import Shelf
from bomber.model.kinds import Rarity
from bomber.net.client.handshake import AWAITING_A_SEAT, AWAITING_THE_HOST, PACK_REFUSED, Step
from bomber.net.headless import HeadlessRunner
from bomber.net.host.launch_options import LaunchOptions
from bomber.net.protocol.fingerprint import fingerprint_of
from bomber.net.protocol.messages import Disconnect, Hello, LacksThePack, PackChunk, PackOffer, Reason, own_version
from bomber.net.protocol.pack_transfer import PackZip
from bomber.pack import BUILT_IN, SHIPPED_PACKS_FOLDER
from bomber.pack.opening import open_pack
from bomber.saves import data_folder
from bomber.workshop.check import check_pack
from bomber.workshop.share import shared_zip_of
from tests.support.network import ARENA, Stranger, pack_with_outside_art, small_pack, started
from tests.support.packs import plist, png, write_pack, write_zip
from tools.network.conditions import LOSSY_100_MS, PERFECT_LINK
from tools.network.simulation import finished_future


class ThinShelf(Shelf):
    """Without the game's own packs, which are slow to read."""

    def entries(self):
        return [each for each in super().entries() if each.can_be_removed]


class Forged(HostsPack):
    def pack_zip(self):
        return finished_future(PackZip(self.data))


def until(simulation, is_done):
    """Packs are read on threads, by the real clock."""
    simulation.run_until(lambda: is_done() or time.sleep(0.002), most_seconds=1000)


def hosted(simulation, pack_source):
    host = simulation.host(pack_source=pack_source)
    until(simulation, lambda: simulation.host_session.update(0) or simulation.host_session.invitation)
    return host


def offered(simulation, pack_source=None):
    if pack_source:
        hosted(simulation, pack_source)
    visit = simulation.join(LOSSY_100_MS, packs=GuestsPacks(ThinShelf())).session
    until(simulation, lambda: visit.handshake.step is Step.OFFERED or visit.end_reason)
    return visit


def asking(simulation, visit):
    """The guest wants the pack. Returns them as the host knows them."""
    visit.handshake.accept_the_offer()
    simulation.run(1)
    (visitor,) = simulation.host_session.pack_requests
    return visitor


def stored():
    return list((data_folder() / "packs").glob("*"))


def test_a_pack_is_sent_only_when_wanted_then_kept_and_found_the_next_time(simulation, pack):
    visit = offered(simulation, HostsPack(pack))
    simulation.run(30)
    assert (visit.handshake.pack_name, visit.handshake.pack_zip, stored()) == ("Small", b"", [])
    simulation.host_session.allow_the_pack(asking(simulation, visit))
    until(simulation, lambda: visit.has_joined_once)
    again = simulation.join(packs=GuestsPacks(ThinShelf())).session
    until(simulation, lambda: again.has_joined_once)
    assert [visit.lobby_state.pack.source_path] == [again.lobby_state.pack.source_path] == stored()
    simulation.begin_a_battle(1)
    started(simulation)
    assert [each.end_reason for each in simulation.sessions] == [None] * 3


def test_the_host_has_worked_out_its_version_before_it_invites_anyone(simulation, pack):
    own_version.cache_clear()
    hosted(simulation, HostsPack(pack))
    assert own_version.cache_info().currsize == 1


def test_a_guest_reads_no_map_of_a_pack_with_another_name(tmp_path):
    levels = plist({"name": "Other", "levels": [{"map": "field.tmx", "brickCount": 0}]})
    other = open_pack(write_pack(tmp_path, {"data/levels.plist": levels}))
    before = set(other.files.files_looked_for)
    assert GuestsPacks(ThinShelf(), other.pack).find("Small", b"").result() is None
    assert set(other.files.files_looked_for) == before
    assert GuestsPacks(ThinShelf(), other.pack).find("Other", fingerprint_of(other.pack)).result() is other.pack
    assert set(other.files.files_looked_for) > before


def test_a_guest_finds_a_pack_with_no_name_in_a_folder_of_another_name(tmp_path):
    hosts, guests = (open_pack(write_pack(tmp_path / name)).pack for name in ("here", "there"))
    assert GuestsPacks(ThinShelf(), guests).find(hosts.name, fingerprint_of(hosts)).result() is guests


@pytest.mark.parametrize(
    ("files", "words"),
    [({"../escape.txt": "!"}, "has an error"), ({"data/levels.plist": "junk"}, "has an error"), ({}, "not the one")],
)
def test_a_pack_that_is_unsafe_or_broken_or_the_wrong_one_is_not_added(simulation, pack, tmp_path, files, words):
    object.__setattr__(pack_source := Forged(pack), "data", write_zip(tmp_path / "forged.zip", files).read_bytes())
    visit = offered(simulation, pack_source)
    simulation.host_session.allow_the_pack(asking(simulation, visit))
    until(simulation, lambda: visit.end_reason)
    assert words in visit.end_reason
    assert stored() == []


def test_nothing_is_sent_until_the_host_agrees_and_the_guest_has_a_seat_meanwhile(simulation, pack):
    visit = offered(simulation, HostsPack(pack))
    assert (simulation.host_session.pack_requests, len(simulation.host_session.lobby_state.seats)) == ([], 1)
    visitor = asking(simulation, visit)
    simulation.run(30)
    assert (visit.handshake.pack_zip, visit.handshake.delay_reason, visit.end_reason) == (b"", AWAITING_THE_HOST, None)
    assert (
        simulation.host_session.guests.has_a_seat(visitor),
        simulation.host_session.name_of(visitor.machine_number),
    ) == (True, "Wren")


def test_a_guest_who_is_refused_is_told_and_loses_the_seat(simulation, pack):
    visit = offered(simulation, HostsPack(pack))
    simulation.host_session.refuse_the_pack(asking(simulation, visit))
    simulation.run(1)
    assert (visit.end_reason, visit.handshake.pack_zip, len(simulation.host_session.lobby_state.seats)) == (
        PACK_REFUSED,
        b"",
        1,
    )


def test_a_yes_is_for_one_guest_only(simulation, pack):
    first, second = offered(simulation, HostsPack(pack)), offered(simulation)
    simulation.host_session.allow_the_pack(asking(simulation, first))
    asking(simulation, second)
    until(simulation, lambda: first.has_joined_once)
    assert second.handshake.pack_zip == b""


def test_a_guest_who_asks_for_no_seat_gets_nothing(simulation, pack):
    object.__setattr__(pack_source := Forged(pack), "data", b"A zip")
    host = hosted(simulation, pack_source)
    host.update = HeadlessRunner(simulation.host_session).update
    stranger = (
        Stranger(simulation).say(Hello(own_version(), simulation.host_session.invitation.secret)).say(LacksThePack())
    )
    assert stranger.last(PackOffer).size == len(pack_source.data)
    stranger.say(b"\x91\x05")  # SendThePack, with no wish.
    assert (stranger.last(PackChunk), stranger.last(Disconnect).reason) == (None, Reason.BAD_MESSAGE)


def test_a_latecomer_gets_the_pack_with_their_seat_at_the_next_round(simulation, pack):
    hosted(simulation, HostsPack(pack))
    simulation.host_session.lobby_state.add_a_bot()
    battle, visit = simulation.begin_a_battle(1), offered(simulation)
    simulation.host_session.allow_the_pack(asking(simulation, visit))
    simulation.run(3)
    assert (visit.handshake.pack_zip, visit.handshake.delay_reason) == (b"", AWAITING_A_SEAT)
    battle.break_off()
    battle.go_on()
    until(simulation, lambda: visit.shared_game)
    assert [seat.is_a_person_here for seat in visit.shared_game.mode.seats] == [False, False, True]


def test_a_game_that_starts_by_itself_waits_for_players_who_have_the_pack(simulation, pack):
    asking(simulation, offered(simulation, HostsPack(pack)))
    assert LaunchOptions(2).begin_if_all_are_in(simulation.host_session, print) is None
    ready = simulation.join(PERFECT_LINK).session
    simulation.run(1)
    battle = LaunchOptions(2).begin_if_all_are_in(simulation.host_session, print)
    assert [seat.machine for seat in battle.seats] == [None, ready.machine]


def test_the_zip_has_no_papers_and_its_outside_files_are_named(tmp_path):
    pack = pack_with_outside_art(tmp_path)
    for name in "README.md", "Credits.txt":
        (pack.source_path / name).write_text("My address")
    sent = HostsPack(pack).pack_zip().result()
    assert sent.outside_files == [tmp_path / "art/0.png"]
    with ZipFile(BytesIO(sent.data)) as archive:
        assert archive.namelist() == ["pack/data/levels.plist", "pack/maps/field.tmx", "pack/maps/gathered/0.png"]


def test_the_games_own_pictures_are_no_secret(tmp_path):
    pack = pack_with_outside_art(tmp_path, pictures=[BUILT_IN / "maps/tiles/fixtures.png"])
    assert HostsPack(pack).pack_zip().result().outside_files == []


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_host_with_nobody_to_ask_sends_outside_files_only_if_they_were_zipped_in(simulation, tmp_path, is_zipped):
    simulation.pack = pack_with_outside_art(tmp_path)
    if is_zipped:
        (path := tmp_path / "shared.zip").write_bytes(shared_zip_of(check_pack(simulation.pack.source_path)).data)
        simulation.pack = check_pack(path).pack
    host = hosted(simulation, HostsPack(simulation.pack))
    host.update = HeadlessRunner(simulation.host_session).update
    guest = simulation.join(packs=GuestsPacks(ThinShelf()))
    guest.update, visit = HeadlessRunner(guest.session).update, guest.session
    until(simulation, lambda: visit.has_joined_once or visit.end_reason)
    assert visit.end_reason == (None if is_zipped else PACK_REFUSED)
    assert ("will be sent it" if is_zipped else str(tmp_path / "art/0.png")) in " ".join(
        simulation.host_session.notices
    )


def test_host_and_guest_are_told_if_the_hosts_copy_has_gone(simulation, tmp_path):
    pack = small_pack(tmp_path / "gone")
    shutil.rmtree(tmp_path / "gone")
    assert "could not send it" in offered(simulation, HostsPack(pack)).end_reason
    assert "can't be shared" in simulation.host_session.notices[0]


def test_a_fingerprint_follows_the_levels_and_not_their_place_or_pictures(pack, tmp_path):
    small_pack(tmp_path / "copy")
    (tmp_path / "copy/data/cover.png").write_bytes(png(160, 90))
    assert fingerprint_of(check_pack(tmp_path / "copy").pack) == fingerprint_of(pack)
    for change in {"timeLimit": 91}, {"layout": ARENA["layout"].replace("X", "_", 1)}, {"rules": {"fuse": 1}}:
        assert fingerprint_of(small_pack(tmp_path / "other", arenas=[ARENA | change])) != fingerprint_of(pack)


@pytest.mark.parametrize(("one", "same", "other"), [(1, 1.0, 1.5), (0, -0.0, "0"), (Rarity.RARE, "rare", "common")])
def test_equal_values_have_one_fingerprint_whatever_their_types(pack, one, same, other):
    first, second, third = (fingerprint_of(replace(pack, handicap_items=(each,))) for each in (one, same, other))
    assert first == second != third


def test_a_value_that_differs_from_run_to_run_cannot_get_into_a_fingerprint(pack):
    with pytest.raises(TypeError, match="function"):
        fingerprint_of(replace(pack, handicap_items=(lambda: None,)))


def test_sharing_a_pack_keeps_its_fingerprint(starter, tmp_path):
    for checked in (
        starter,
        check_pack(SHIPPED_PACKS_FOLDER / "cheese-moon"),
        check_pack(SHIPPED_PACKS_FOLDER / "box-of-tricks"),
    ):
        (path := tmp_path / f"{checked.pack.name}.zip").write_bytes(shared_zip_of(checked).data)
        assert fingerprint_of(check_pack(path).pack) == fingerprint_of(checked.pack)
