"""Upgrades, difficulties, bonus stages, heroes and the second loop, with no window."""

import pytest
from msgspec.structs import replace

from bomber.model.grid import RIGHT
from bomber.model.party import Party
from bomber.modes import unlocks, upgrades
from bomber.modes.adventure import Adventure
from bomber.saves import progress_store
from bomber.sim import Command, Outcome
from bomber.sim.campaign.run import Run
from bomber.workshop.check import check_pack
from tests.support.packs import plist, write_pack
from tests.support.scenes import BOMB, clear_bricks

STROLL = {"layout": "P_E\n___", "brickCount": 0, "offersUpgrade": True}


@pytest.fixture
def adventure_of(tmp_path):
    def make(*levels, files=(), **keys):
        entries = [STROLL | {"name": f"Walk {number}"} | each for number, each in enumerate(levels, 1)]
        files = {name: plist(value) for name, value in dict(files).items()}
        pack = check_pack(write_pack(tmp_path, {"data/levels.plist": plist({"levels": entries, **keys}), **files})).pack
        return Adventure(pack, progress=progress_store(pack, pytest.fail))

    return make


def clear(adventure):
    clear_bricks(adventure.game)
    while not adventure.game.outcome:
        adventure.advance(lambda _: Command(RIGHT))
    return adventure


def lose(adventure):
    while not adventure.game.outcome:
        adventure.advance(lambda _: BOMB)
    return adventure


def with_upgrades(adventure, *names, level_index=0):
    adventure.begin(Run(level_index, 1, Party(3), upgrades=names))
    return adventure.game


def test_a_clear_is_followed_by_three_different_upgrades_which_quitting_neither_changes_nor_loses(adventure_of):
    (adventure := adventure_of({}, {})).begin_at(0)
    offer = upgrades.offer(adventure.pack, clear(adventure).next_run)
    assert len({each.name for each in offer}) == 3
    assert upgrades.offer(adventure.pack, adventure.saved_run()) == offer
    adventure.begin(upgrades.take(adventure.pack, adventure.saved_run(), offer[1]))
    assert (adventure.saved_run().upgrades, upgrades.offer(adventure.pack, adventure.saved_run())) == (
        (offer[1].name,),
        [],
    )


def test_there_is_no_offer_unless_the_level_makes_one_nor_after_a_failed_attempt(adventure_of):
    (adventure := adventure_of({"offersUpgrade": False}, {"timeLimit": 9}, {})).begin_at(0)
    assert not clear(adventure).next_run.is_owed_an_upgrade
    adventure.go_on()
    while not adventure.game.outcome:
        adventure.advance()
    assert not adventure.next_run.is_owed_an_upgrade


@pytest.mark.parametrize(
    ("party", "taken", "never"),
    [
        (Party(1), (), "lastStraw"),
        (Party(9), (), "spareHeart"),
        (Party(3, items=(("kick",),)), (), "boot"),
        (Party(3), ("lightBoots",) * 2, "lightBoots"),
    ],
)
def test_what_is_of_no_use_or_cant_be_paid_for_is_not_offered(adventure_of, party, taken, never):
    pack = adventure_of({}).pack
    runs = (Run(0, seed, party, upgrades=taken, is_owed_an_upgrade=True) for seed in range(200))
    offered = {each.name for run in runs for each in upgrades.offer(pack, run)}
    assert {name for name, each in pack.upgrades.items() if each.weight} - offered == {never}


def test_upgrades_add_up_raise_their_caps_and_take_their_price(adventure_of):
    game = with_upgrades(adventure_of({"timeLimit": 100}), "deepPockets", "deepPockets", "molasses", "glove")
    assert (game.players[0].powers.bomb_capacity, game.rules.max_bombs, game.players[0].items) == (3, 10, ("glove",))
    assert (game.ticks_left, game.goal.speed_star_ticks, game.rules.enemies["hound"].steps_per_tick) == (
        80 * 60,
        50 * 60,
        288,
    )


def test_upgrades_wait_outside_a_level_whose_items_dont_carry(adventure_of):
    player = with_upgrades(adventure_of({"carryItems": False}), "finePowder", "glove").players[0]
    assert (player.powers.blast.range_cells, player.items) == (2, ())


def test_a_second_chance_keeps_the_upgrades_gets_the_kit_and_can_be_easier(adventure_of):
    with_upgrades(adventure := adventure_of({}, {"kit": {"bomb": 2}}), "finePowder", level_index=1)
    assert lose(adventure).is_lost
    adventure.begin(adventure.second_chance(unlocks.easier_than("normal", adventure.pack).name))
    powers = adventure.game.players[0].powers
    assert (powers.bomb_capacity, powers.blast.range_cells, adventure.game.lives) == (3, 3, 5)
    assert (adventure.saved_run().difficulty, adventure.saved_run().upgrades) == ("easy", ("finePowder",))


def test_the_difficulties_differ_in_enemies_and_easy_refills_the_lives(adventure_of):
    adventure, seen = (
        adventure_of(
            {"layout": "PE" + "_" * 40 + "\n___" * 2, "enemies": {"hound": 10}, "defeatAllEnemies": False}, {}
        ),
        {},
    )
    for name in "easy", "normal", "hard":
        adventure.begin(Run(0, 1, Party(1), difficulty=name))
        enemies = adventure.game.enemies
        seen[name] = len(enemies), enemies[0].steps_per_tick, clear(adventure).next_run.party.lives
    assert seen == {"easy": (8, 248, 5), "normal": (10, 310, 1), "hard": (12, 341, 1)}


@pytest.mark.parametrize(("needed", "next_level"), [(3, "Walk 2"), (4, "Walk 3")])
def test_a_bonus_stage_is_passed_over_unless_the_stars_open_it(adventure_of, needed, next_level):
    (adventure := adventure_of({}, {"starsNeeded": needed}, {})).begin_at(0)
    clear(adventure).go_on()
    assert (adventure.spec.name, adventure.run.levels_cleared) == (next_level, 1)
    assert unlocks.open_levels(adventure.pack, adventure.progress.value) == [0, *[1] * (needed == 3), 2]


def test_a_bonus_stage_is_one_try_in_which_nothing_is_lost(adventure_of):
    (adventure := adventure_of({"starsNeeded": 0}, {})).begin(run := Run(0, 1, Party(4, 70, (("remote",),))))
    adventure.game.players[0].powers = replace(adventure.game.players[0].powers, abilities=())
    assert (lose(adventure).game.outcome, adventure.game.deaths) == (Outcome.OUT_OF_LIVES, 1)
    assert (adventure.next_run.level_index, adventure.next_run.party) == (1, run.party)
    assert adventure.progress.value.high_scores == []


def test_a_life_found_in_a_bonus_stage_is_kept(adventure_of):
    (adventure := adventure_of({"starsNeeded": 0, "layout": "P?E\n___\n___", "itemWeights": {"life": 1}}, {})).begin_at(
        0
    )
    assert clear(adventure).next_run.party.lives == 4


def test_a_shut_bonus_stage_at_the_end_doesnt_keep_the_ending_away(adventure_of):
    (adventure := adventure_of({}, {}, {"starsNeeded": 6})).begin_at(1)
    assert (clear(adventure).is_won, adventure.saved_run()) == (True, None)


def test_stars_open_a_hero_who_begins_with_an_upgrade_and_is_saved_with_the_run(adventure_of):
    adventure = adventure_of({}, {}, heroes={"wren": {"starsNeeded": 3, "upgrade": "deepPockets"}})
    adventure.progress.change(lambda progress: setattr(progress, "hero", 1))
    adventure.start_over()
    assert (adventure.game.party.hero_of(0), adventure.run.upgrades) == (0, ())
    clear(adventure).start_over()
    assert (adventure.game.party.hero_of(0), adventure.game.players[0].powers.bomb_capacity) == (1, 2)
    assert (adventure.saved_run().level_index, adventure.saved_run().party.hero_of(0)) == (0, 1)


def test_the_second_loop_needs_its_stars_and_takes_the_build_along(adventure_of):
    adventure = adventure_of({}, files={"data/difficulties.plist": {"secondLoop": {"starsNeeded": 3}}})
    assert unlocks.next_unlocked_difficulty("normal", adventure.pack, 2) is None
    with_upgrades(adventure, "deepPockets")
    assert clear(adventure).run_at_next_difficulty == (saved := adventure.saved_run())
    assert (saved.level_index, saved.difficulty, saved.upgrades, saved.party.score) == (
        0,
        "secondLoop",
        ("deepPockets",),
        0,
    )
    assert unlocks.next_unlocked_difficulty("secondLoop", adventure.pack, 3) is None


def test_going_back_for_a_star_never_costs_the_saved_run_its_upgrades(adventure_of):
    with_upgrades(adventure := adventure_of({}, {}, {}), "deepPockets")
    saved = adventure.saved_run()
    adventure.begin_at(1)
    clear(adventure).go_on()
    assert (clear(adventure).is_won, adventure.saved_run()) == (True, saved)


def test_a_player_who_chooses_a_late_level_is_lent_upgrades_without_a_price_and_a_designer_is_not(adventure_of):
    (adventure := adventure_of(*[{}] * 12, {"offersUpgrade": False}, {})).begin_at(13)
    lent = [adventure.pack.upgrades[name] for name in adventure.run.lent_upgrades]
    assert (len(lent), any(each.drawback for each in lent), adventure.saved_run()) == (12, False, adventure.run)
    assert adventure.game.rules != adventure.pack.levels[13].rules
    (trial := Adventure(adventure.pack)).begin_at(13)
    assert trial.game.rules == adventure.pack.levels[13].rules


def stages(world, count, **keys):
    return [STROLL | {"name": f"{world} {number}", "world": world} | keys for number in range(count)]


@pytest.fixture
def descent(adventure_of):
    both = [*stages("dunes", 3), *stages("glacier", 3), STROLL | {"name": "Boss", "world": "dunes", "boss": True}]
    return adventure_of({}, endless={"stages": both, "levelsPerWorld": 3, "growth": {"enemySpeed": 10}})


def test_a_descent_takes_the_worlds_in_turn_each_ending_in_a_boss_and_grows_harder(descent):
    descent.begin_endless("TUESDAY")
    met = []
    for _ in range(9):
        met.append(descent.spec.name)
        clear(descent).go_on()
    assert [name.split()[0] for name in met] == [
        "dunes",
        "dunes",
        "Boss",
        "glacier",
        "glacier",
        "Boss",
        "dunes",
        "dunes",
        "Boss",
    ]
    assert (met[0] != met[1], descent.game.rules.enemies["hound"].steps_per_tick) == (True, 589)


def test_a_descent_can_be_left_and_continued_and_its_score_stands_once(descent):
    descent.begin_at(0)
    descent.begin_endless("TUESDAY")
    following = clear(descent).next_run
    later = Adventure(descent.pack, progress=progress_store(descent.pack, pytest.fail))
    assert (later.saved_run(is_endless=True), later.saved_run().endless_seed) == (following, None)
    later.begin(following)
    assert [(each.score, each.levels_cleared) for each in clear(later).progress.value.high_scores] == [
        (later.game.score, 2)
    ]
    later.go_on()
    assert (lose(later).saved_run(is_endless=True), len(later.progress.value.high_scores)) == (None, 1)
