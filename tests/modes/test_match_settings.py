from collections import Counter

import pytest

from bomber.generate import deal
from bomber.modes.battle import Battle
from bomber.modes.lobby_state import LobbyState
from bomber.modes.seats import KEYBOARD_DEVICES, Seat
from bomber.modes.terms import arenas_for
from bomber.replay import read_replay
from bomber.saves import match_store
from bomber.saves.match import ItemFrequency, MatchSettings, PlayerProfile

DUELLISTS = Seat(), Seat(team=1)


def begun(pack, seats=DUELLISTS, keep=None, **settings):
    battle = Battle(pack, seats, pack.arenas[:1], MatchSettings(**settings), keep)
    battle.begin(seed=1)
    return battle


def test_powers_and_handicaps_come_on_top_of_the_arenas_kit(built_in):
    seats = [Seat(team=team, profile=PlayerProfile(team, handicap=step)) for team, step in enumerate((-1, 0, 2))]
    party = begun(built_in.pack, seats, powers={"kick": 1, "muddle": 1, "gone": 2}).game.setup.party
    assert [Counter(items) for items in party.items] == [
        {},
        {"kick": 1, "bomb": 1, "range": 1},
        {"kick": 1, "bomb": 3, "range": 3, "speed": 2},
    ]


def test_an_item_can_be_banned_or_made_common_and_so_can_all_be_banned(built_in):
    pack = built_in.pack
    battle = begun(
        pack,
        offers={
            "bomb": ItemFrequency.NEVER,
            "range": ItemFrequency.NEVER,
            "boar": ItemFrequency.OFTEN,
            "gone": ItemFrequency.OFTEN,
        },
    )
    dealt = Counter(name for seed in range(30) for name in deal(battle.plan, seed).items.values())
    assert (dealt.total(), dealt["bomb"], dealt["range"], dealt.most_common(1)[0][0]) == (30 * 20, 0, 0, "boar")
    assert begun(pack, offers=dict.fromkeys(pack.rules.items, ItemFrequency.NEVER)).game.items == {}


@pytest.mark.parametrize(("players", "sizes"), [(2, {2, 4}), (3, {4}), (4, {4, 6}), (5, {6, 8}), (7, {8})])
def test_arenas_suit_the_number_of_players_unless_one_is_named(built_in, players, sizes):
    assert {each.template.start_count for each in arenas_for(players, built_in.pack, MatchSettings())} == sizes
    assert [each.name for each in arenas_for(players, built_in.pack, MatchSettings(arena="Pinball"))] == ["Pinball"]


def test_random_arenas_all_come_before_one_comes_again(built_in):
    arenas, names = built_in.pack.arenas[:6], []
    battle = Battle(built_in.pack, [Seat(), Seat(team=1)], arenas, MatchSettings())
    for _ in arenas:
        battle.begin(seed=1)
        names.append(battle.spec.name)
    assert sorted(names) == sorted(each.name for each in arenas)
    assert names != [each.name for each in arenas]


def test_a_replay_knows_who_played(built_in, tmp_path):
    seats = Seat(profile=PlayerProfile(6, "Zoë")), Seat(team=1, profile=PlayerProfile(2))
    battle = begun(built_in.pack, seats, (path := tmp_path / "round.replay").write_bytes)
    for _ in range(60):
        battle.advance()
    battle.break_off()
    party = read_replay(path).setup.party
    assert [(party.hero_of(each), party.name_of(each)) for each in (0, 1)] == [(6, "Zoë"), (2, "Cog")]


def test_no_two_players_get_one_hero_though_both_had_it_last(built_in):
    store = match_store(pytest.fail)
    store.change(lambda settings: settings.people.update({each.key: PlayerProfile(5) for each in KEYBOARD_DEVICES}))
    lobby_state = LobbyState(built_in.pack, store)
    for device in KEYBOARD_DEVICES:
        lobby_state.join(device)
    assert [seat.profile.hero for seat in lobby_state.seats] == [5, 0]


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"contest": "exit"}',
        '{"people": {"leftKeys": {"hero": 8}}}',
        '{"bots": [["expert", {"name": "\\u001b"}]]}',
    ],
)
def test_a_damaged_file_is_kept_and_the_defaults_are_used(home, text):
    (path := home / "bomber/match.json").parent.mkdir()
    path.write_text(text)
    store = match_store((told := []).append)
    assert store.value == MatchSettings()
    store.change(lambda settings: settings.choose_arena("Pinball", True))
    assert (path.read_text(), len(told), match_store(told.append).value.arena) == (text, 1, "Pinball")
