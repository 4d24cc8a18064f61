import json
from datetime import date, timedelta
from itertools import combinations, pairwise

import pytest

from bomber.generate import deal
from bomber.model.problem import ValidationError
from bomber.modes import route, upgrades
from bomber.modes.daily.course import LEVEL_COUNT, course_for
from bomber.modes.daily.daily_run import SAVE_TICKS, DailyRun
from bomber.modes.daily.sharing import OtherVersionError, daily_bytes, result_text, verified
from bomber.saves import daily_store, data_folder
from bomber.saves.daily import DailyRecord, DailyResult, LevelGrade
from bomber.sim import Command, Outcome
from tests.support.daily import DAY, a_friends_file, let_a_bot_play, pick_the_first


@pytest.fixture
def pack(built_in):
    return built_in.pack


def stored():
    return daily_store(pytest.fail).value


def a_try(pack, day=DAY):
    daily = DailyRun(pack, day)
    daily.make_it_count(daily_store(pytest.fail))
    return daily


def resume(pack):
    saved = stored().unfinished
    daily = DailyRun.resumed(pack, saved)
    daily.make_it_count(daily_store(pytest.fail), saved)
    return daily


def end_the_level(daily, outcome):
    daily.game.outcome = outcome
    daily.on_tick_confirmed()


def test_days_differ_and_each_has_two_modifiers_that_go_together(pack):
    courses = [course_for(pack, DAY + timedelta(days=days)) for days in range(60)]
    assert courses[0] == course_for(pack, DAY)
    assert all(one.level_indexes != other.level_indexes for one, other in combinations(courses, 2))
    assert all(
        one is not other and not one.conflicts_with(other) for one, other in (each.modifiers for each in courses)
    )
    every = {each.name for each in pack.upgrades.values() if each.is_a_daily_modifier}
    assert {each.name for course in courses[:14] for each in course.modifiers} == every


def test_no_level_or_modifier_comes_on_two_days_in_a_row(pack):
    for one, other in pairwise(course_for(pack, DAY + timedelta(days=days)) for days in range(400)):
        assert not set(one.level_indexes) & set(other.level_indexes)
        assert not any(modifier in other.modifiers for modifier in one.modifiers)


@pytest.mark.parametrize("days", range(7))
def test_every_level_of_a_day_can_be_dealt_with_its_modifiers(pack, days):
    daily = DailyRun(pack, DAY + timedelta(days=2 * days))
    while not daily.is_over:
        assert deal(route.plan_at(pack, daily.run), daily.run.seed).starts
        end_the_level(pick_the_first(daily), Outcome.CLEARED)
    assert daily.level_grades == [LevelGrade.FLAWLESS] * LEVEL_COUNT


def test_a_failed_level_is_left_behind_with_no_upgrade_and_the_last_life_ends_the_run(pack):
    daily = pick_the_first(a_try(pack))
    end_the_level(daily, Outcome.FRIEND_LOST)
    assert (upgrades.offer(pack, daily.run), daily.run.level_index) == ([], daily.course.level_indexes[1])
    pick_the_first(daily).game.lives = 0
    end_the_level(daily, Outcome.OUT_OF_LIVES)
    assert (stored().results[DAY].marks, stored().unfinished) == ((LevelGrade.FAILED, LevelGrade.FAILED), None)


def test_quitting_goes_on_from_the_same_tick(pack):
    daily = let_a_bot_play(pick_the_first(a_try(pack)), 412)
    daily.break_off()
    assert resume(pack).game == daily.game


def test_a_crash_loses_at_most_a_few_seconds_and_never_a_death(pack):
    daily = let_a_bot_play(pick_the_first(a_try(pack)), SAVE_TICKS + 20)
    assert DailyRun.resumed(pack, stored().unfinished).game.tick == SAVE_TICKS
    while not daily.game.deaths:
        daily.advance(lambda _device: Command(bomb=True, action=daily.game.tick % 9 == 0))
    assert stored().results or resume(pack).game.deaths == 1


def test_quitting_does_not_undo_a_reroll(pack):
    daily = a_try(pack)
    daily.reroll(upgrades.reroll(daily.run))
    assert resume(pack).run == daily.run
    daily = pick_the_first(resume(pack))
    assert resume(pack).run == daily.run


def test_a_day_has_one_try_even_with_two_windows(pack):
    first = let_a_bot_play(pick_the_first(a_try(pack)), 10)
    first.break_off()
    let_a_bot_play(second := resume(pack), 10).break_off()
    first.give_up()
    assert (first.is_the_days_try, second.is_the_days_try, stored().results) == (False, True, {})
    second.give_up()
    assert (a_try(pack).is_the_days_try, stored().results) == (False, {DAY: second.result})


def test_practice_saves_nothing(pack):
    pick_the_first(DailyRun(pack, DAY)).give_up()
    assert stored() == DailyRecord()


@pytest.mark.parametrize("content", [b"", b'{"format": 1, "results": {"x"', b'{"format": 2}'])
def test_a_file_that_cannot_be_read_is_kept_and_play_goes_on_beside_it(pack, content):
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "daily.json").write_bytes(content)
    notices, daily = [], DailyRun(pack, DAY)
    daily.make_it_count(daily_store(notices.append))
    pick_the_first(daily).give_up()
    assert (len(notices), (data_folder() / "daily.json").read_bytes()) == (1, content)
    assert DAY in daily_store(notices.append).value.results


def test_a_streak_lasts_until_a_whole_day_is_missed():
    record = DailyRecord(results={date(2026, 12, day): DailyResult((), 0, 0) for day in (1, 2, 3, 7, 8)})
    assert [record.streak(date(2026, 12, day)) for day in (8, 9, 10)] == [2, 2, 0]
    assert record.longest_streak == 3


def test_the_text_for_a_chat_has_a_square_for_each_level(pack):
    text = result_text(
        pack, DAY, DailyResult((LevelGrade.FLAWLESS, LevelGrade.CLEARED, LevelGrade.FAILED), 12340, 6000), streak=4
    )
    assert text.splitlines()[2:] == ["🟩🟨🟥⬛⬛⬛⬛", "12,340 points in 1:40", "4 days in a row"]


def test_a_run_of_two_levels_verifies_with_the_same_result(pack, tmp_path):
    days = (DAY - timedelta(days=days) for days in range(1, 9))
    played = (let_a_bot_play(pick_the_first(DailyRun(pack, day, hero=3)), 100_000) for day in days)
    daily = next(each for each in played if not each.is_over)
    let_a_bot_play(pick_the_first(daily), 100).give_up()
    (path := tmp_path / "run.daily").write_bytes(daily_bytes(daily))
    assert (verified(path, pack).result, len(daily.level_grades)) == (daily.result, 2)


EDITS = {
    "another day": (lambda file: file.update(day="2026-12-27"), OtherVersionError),
    "a pick that was not offered": (lambda file: file["levels"][0]["pick"].update(upgrade="feast"), OtherVersionError),
    "other commands": (lambda file: file["levels"][0]["replay"].update(commands=[[600, "--"]]), ValidationError),
    "a day to come": (lambda file: file.update(day="2999-01-01"), ValidationError),
    "a newer format": (lambda file: file.update(format=2), ValidationError),
    "no levels": (lambda file: file.update(levels=[]), ValidationError),
}


@pytest.mark.parametrize("name", EDITS)
def test_an_edited_run_is_not_verified(pack, tmp_path, name):
    (edit, error), path = EDITS[name], tmp_path / "run.daily"
    a_friends_file(pack, path)
    edit(file := json.loads(path.read_bytes()))
    path.write_text(json.dumps(file))
    with pytest.raises(error):
        verified(path, pack)
