"""Whatever one peer sends, at worst that peer is dropped."""

import os
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import msgpack
from msgspec.structs import replace

from bomber.model.party import Party
from bomber.net.protocol import disconnect_reasons
from bomber.net.protocol.messages import (
    Begin,
    Desync,
    Disconnect,
    Heartbeat,
    Hello,
    Inputs,
    LacksThePack,
    Reason,
    Seating,
    SeatRequest,
    SendThePack,
    own_version,
)
from bomber.net.rollback.input_log import COMMAND_BY_CODE, packed, unpacked
from bomber.saves.match import PlayerProfile
from bomber.sim.campaign.run import Run
from tests.support.network import Keys, Stranger, seated, started
from tests.support.scenes import BOMB
from tools.network.conditions import PERFECT_LINK
from tools.network.simulation import Simulation

FUZZ_SEEDS = int(os.environ.get("BOMBER_FUZZ_SEEDS", "50"))
ODDITIES = [None, True, -1, 0, 1, 2, 7, 8, 99, 10**6, 2**63, -(2**63), 1.5, float("nan"), float("inf"), "", "x" * 300]
ODDITIES += ["\x1b[2J", "regular", b"", b"\xff", b"\x01\x00", b"\xff\x00" * 99, [], [[]], {}, {0: b"\x01\x01"}]


def mangled(data, chance):
    """Mostly it still decodes, so that the checks behind the decoder are reached."""

    def mangle(value):
        if isinstance(value, list) and value and chance.random() < 0.9:
            place = chance.randrange(len(value))
            return [
                *value[:place],
                *chance.choices([[mangle(value[place])], [], [value[place]] * 2], [8, 1, 1])[0],
                *value[place + 1 :],
            ]
        if isinstance(value, dict) and value and chance.random() < 0.9:
            key = chance.choice(list(value))
            return value | {key: mangle(value[key])}
        alike = [each for each in ODDITIES if type(each) is type(value)]
        return chance.choice(alike if alike and chance.random() < 0.8 else ODDITIES)

    if chance.random() < 0.1:
        return bytes(byte if chance.random() < 0.9 else chance.randrange(256) for byte in data)
    return msgpack.encode(mangle(msgpack.decode(data)))


def in_a_round(simulation):
    _, honest = seated(simulation, PERFECT_LINK)
    stranger = Stranger(simulation).come_in()
    simulation.begin_a_battle(1)
    stranger.say().say(Inputs(1, True, 0, 0, {}))
    started(simulation)
    return honest, stranger


def assert_plays_on(simulation, honest):
    tick = honest.session.shared_game.timeline.confirmed.tick
    simulation.run(1)
    assert honest.session.end_reason is None
    assert honest.session.shared_game.timeline.confirmed.tick > tick + 20


@pytest.mark.parametrize(
    "messages",
    [
        [b"\xc1"],
        [b""],
        [Inputs(1, True, 0, 1, {0: b"\x01\x02"})],
        [Inputs(1, True, 0, 1, {1: b"\x01\x02"})],
        [Inputs(1, True, 0, 1, {7: b"\x01\x02"})],
        [Inputs(1, True, 0, 1, {2: b"\x01\xff"})],
        [Inputs(1, True, 0, 50, {2: b"\x01\x02"})],
        [Inputs(1, True, 0, 500, {2: b"\xff\x02\xf5\x02"})],
        [Inputs(1, True, 500, 1, {})],
        [Inputs(1, True, 0, 1, {2: b"\x00\x00" * 700})],
        [msgpack.encode(Seating([SeatRequest("leftKeys", 0, PlayerProfile(0, "Anna"))])).replace(b"Anna", b"\x1b[2J")],
        [Seating([SeatRequest("leftKeys", 0, PlayerProfile(0, "Bartholomew"))])],
        [Seating([SeatRequest("joystick", 0, None)])],
        [Hello(own_version())],
        [SendThePack(SeatRequest("leftKeys", 0, None))],
        [LacksThePack()],
        [Disconnect(Reason.REMOVED, "")],
        [Heartbeat()] * 2000,
        [Desync(1)] * 40,
    ],
    ids=lambda messages: str(messages[0])[:60],
)
def test_a_bad_message_drops_its_sender_alone(simulation, messages):
    honest, stranger = in_a_round(simulation)
    assert stranger.say(*messages).last(Disconnect).reason is Reason.BAD_MESSAGE
    assert_plays_on(simulation, honest)


def test_a_guest_may_steer_its_own_player(simulation):
    _, stranger = in_a_round(simulation)
    assert stranger.say(Inputs(1, True, 0, 1, {2: b"\x01\x02"})).last(Disconnect) is None
    assert simulation.host_session.shared_game.timeline.replay.commands[0][2] == BOMB


@pytest.mark.parametrize("where", ["at the door", "in the lobby", "in a round"])
@pytest.mark.parametrize("seed", range(FUZZ_SEEDS))
def test_mangled_messages_never_harm_the_host_or_another_guest(pack, seed, where):
    chance, simulation = Random(seed), Simulation(pack)
    if where == "in a round":
        honest, stranger = in_a_round(simulation)
    else:
        (_, honest), stranger = seated(simulation, PERFECT_LINK), Stranger(simulation)
    if where == "in the lobby":
        stranger.come_in()
    requests = [SeatRequest("gamepad", 1, PlayerProfile(1, "Anna", 1)), SeatRequest("rightKeys", 0, PlayerProfile(2))]
    usual = (
        [Hello(own_version(), simulation.host_session.invitation.secret, b"", "Anna")] if where == "at the door" else []
    )
    for _ in range(6):
        message = chance.choice(usual or [Seating(requests), Inputs(1, True, 0, 2, {2: b"\x02\x05"}), Desync(1)])
        stranger.say(mangled(msgpack.encode(message), chance))
    if where != "in a round":
        del simulation.host_session.lobby_state.seats[4:]
        simulation.begin_a_battle(1)
        started(simulation)
    assert_plays_on(simulation, honest)


@pytest.mark.parametrize("is_a_battle", [True, False], ids=["battle", "co-op"])
@pytest.mark.parametrize("seed", range(2 * FUZZ_SEEDS))
def test_whatever_the_host_sends_a_guest_plays_on_or_leaves_with_a_reason(pack, seed, is_a_battle):
    chance, simulation = Random(seed), Simulation(pack)
    simulation.host()
    guest = simulation.join()
    (link,), keys = guest.network.links, Keys(guest)
    receive, tag = link.receive, chance.choice([10, 13, 14, 15, 15, 15, 15, 16, 17, 18])
    link.receive = lambda: [mangled(data, chance) if data[1] == tag else data for data in receive()]
    simulation.run(0.5)
    if len(simulation.host_session.lobby_state.seats) == 2:
        mode = simulation.begin_a_battle(1) if is_a_battle else simulation.begin_a_level(0, 1)
        keys.command = BOMB
        simulation.run(1)
        if guest.session.shared_game:
            guest.session.shared_game.is_desynced = True
        simulation.run(1)
        mode.break_off()
        simulation.run(0.2)
    misled = disconnect_reasons.in_words(
        Disconnect(Reason.BAD_MESSAGE, "")
    )  # As when it is told that another's player is its own.
    assert guest.session.end_reason in (None, disconnect_reasons.BAD_HOST, disconnect_reasons.OTHER_DEAL, misled)


def test_a_level_that_the_pack_lacks_makes_a_guest_leave(simulation):
    _, guest = seated(simulation, PERFECT_LINK)
    stranger = Stranger(simulation).come_in()
    simulation.begin_a_level(0, 1)
    begin = stranger.say().last(Begin)
    run = replace(begin.match_config.run, level_index=2)
    guest.network.links[0].far.send(
        msgpack.encode(replace(begin, attempt=2, match_config=replace(begin.match_config, run=run)))
    )
    simulation.run(0.1)
    assert guest.session.end_reason == disconnect_reasons.BAD_HOST


@given(st.lists(st.tuples(st.integers(1, 600), st.integers(0, len(COMMAND_BY_CODE) - 1))))
def test_commands_come_through_packing(runs):
    codes = b"".join(bytes([code]) * count for count, code in runs)
    assert unpacked(packed(codes)) == codes


def test_a_run_with_a_huge_score_is_shared_and_its_state_is_taken(simulation):
    _, guest = seated(simulation, PERFECT_LINK)
    simulation.begin_a_level(0, 1).begin(Run(0, 1, Party(3, 10**15, ((), ()))))
    started(simulation)
    for state in guest.session.shared_game.timeline.states:
        state.score += 1
    simulation.run(2)
    assert (guest.session.end_reason, guest.session.shared_game.has_resynced) == (None, True)
    assert guest.session.shared_game.game.score == 10**15
