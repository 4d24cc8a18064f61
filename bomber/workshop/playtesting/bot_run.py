"""A bot's run through a pack, in the same mode as a player's: it carries its items, and tries again when it loses."""

from dataclasses import replace

from msgspec import structs

from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.model.rng import Rng
from bomber.model.skill import Skill
from bomber.modes import order, route, shop, upgrades, ways
from bomber.modes.adventure import Adventure
from bomber.modes.attempt import Attempt
from bomber.modes.seats import Seat
from bomber.replay import Replay
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.workshop.playtesting.observer import Result, play_and_observe

MOST_ATTEMPTS = 4  # After this many, the level is skipped, so that the later levels still get tested.
ENDLESS_LEVEL_LIMIT = 200  # The bot stops here if an endless mode is too easy ever to end.


def new_bot_run(pack: Pack, seed: int, difficulty: str = USUAL_DIFFICULTY, player_count: int = 1) -> Run:
    """A new run. A player alone is the first hero, with any upgrade that this hero begins with."""
    party = Party.fresh(pack.levels[0].rules, player_count)
    run = route.new_run(pack, index=0, seed=seed, party=party, difficulty=difficulty)
    return route.as_the_hero(pack, run, hero=0) if player_count == 1 else run


def play_through(skill: Skill, seed: int, difficulty: str, pack: Pack, player_count: int = 1) -> list[Result]:
    """Plays the whole pack, and returns the result of each level's first attempt, labelled with the run's seed."""
    run, results, has_had_no_game_over = new_bot_run(pack, seed, difficulty, player_count), [], True
    runs_at_secret_levels = dict[int, Run]()
    for _ in pack.levels:
        build = frozenset(run.all_upgrades)
        result, run = _play_in_turn(skill, run, runs_at_secret_levels, pack)
        has_had_no_game_over &= result.has_had_no_game_over
        results.append(replace(result, seed=seed, upgrades=build, has_had_no_game_over=has_had_no_game_over))
    return results


def _play_in_turn(skill: Skill, run: Run, runs_at_secret_levels: dict[int, Run], pack: Pack) -> tuple[Result, Run]:
    """Plays the run's level as `play_level` does, unless it is a secret level.

    A secret level is played once, with what the bot had after the level whose secret exit leads there.
    `runs_at_secret_levels` holds those runs by the secret level's index, and this adds to it.
    """
    index = run.level_index
    if index in runs_at_secret_levels:
        result = play_first_attempt(skill, runs_at_secret_levels[index], pack)
        return result, _next_in_the_list(run.past_the_level(), run)
    result, onward = play_level(skill, run, pack)
    for target in order.secret_levels_from(pack, index):
        runs_at_secret_levels.setdefault(target, structs.replace(onward, level_index=target, entrance=index))
    return result, onward


def play_endless_run(skill: Skill, seed: int, pack: Pack) -> int:
    """Plays the endless mode, and returns how many levels the bot clears."""
    run = Run.endless(str(seed), Party.fresh(pack.rules))
    for _ in range(ENDLESS_LEVEL_LIMIT):
        result, onward = play_level(skill, run, pack, may_start_again=False)
        if not result.has_had_no_game_over:
            break
        run = onward
    return run.level_index


def play_first_attempt(skill: Skill, run: Run, pack: Pack) -> Result:
    adventure = begin_adventure(skill, run, pack)
    return play_and_observe(adventure.attempt, adventure.advance)


def play_level(skill: Skill, run: Run, pack: Pack, may_start_again: bool = True) -> tuple[Result, Run]:
    """Plays a level until the bot clears it or runs out of attempts.

    Returns the result of the first attempt, and the run as it stands at the start of the next level.
    """
    adventure = begin_adventure(skill, run, pack)
    result = play_and_observe(adventure.attempt, adventure.advance)
    # A level with a solution can be won, so the bot skips it if it gets stuck there. It also keeps nothing from a
    # secret level, since most players miss those. In both cases, it goes on with what it had before the level.
    is_stuck = adventure.spec.solution and adventure.game.outcome in (Outcome.OUT_OF_TIME, Outcome.OUT_OF_BOMBS)
    if run.endless_seed is None and (is_stuck or adventure.spec.is_secret):
        return result, _next_in_the_list(run.past_the_level(), run)
    for _ in range(MOST_ATTEMPTS):
        while not adventure.attempt.is_over:
            adventure.advance()
        if (next_run := adventure.next_run) is None:  # The run is lost.
            result = replace(result, has_had_no_game_over=False)
            if not may_start_again:
                break
        elif adventure.leaves_the_level:
            return result, with_random_choices(pack, _next_in_the_list(next_run, run))
        adventure.go_on()
    return replace(result, has_had_no_game_over=False), _next_in_the_list(adventure.run.past_the_level(), run)


def _next_in_the_list(next_run: Run, run: Run) -> Run:
    """A playtest plays every level in the order of levels.plist, secret or not, and follows no secret exit."""
    # If the bot took a secret exit, the run forgets where it left the main path, and gives back the upgrades that it
    # was lent for the levels that it would have skipped.
    return structs.replace(next_run, level_index=run.level_index + 1, entrance=None, lent_upgrades=run.lent_upgrades)


def with_random_choices(pack: Pack, run: Run) -> Run:
    """Makes every choice before the run's level at random: its upgrades, what to buy in a shop, and the way on."""
    while upgrades.offer(pack, run):
        run = with_random_upgrade(pack, run)
    rng, wares = Rng(run.seed, "bot's choices"), shop.wares(pack, run)
    for ware in rng.sample(wares, len(wares)):
        if shop.can_buy(ware, pack, run) and ware.goods is not shop.Supply.REROLL:  # A bot never rerolls.
            run = shop.buy(ware, pack, run)
    run = shop.leave(run)
    return ways.choose(run, rng.below(len(on_offer))) if (on_offer := ways.on_offer(pack, run)) else run


def with_random_upgrade(pack: Pack, run: Run) -> Run:
    """Takes a random upgrade if any is on offer, so that a playtest meets every sort of build."""
    offer = upgrades.offer(pack, run)
    return upgrades.take(pack, run, Rng(run.seed, "bot's upgrade").choice(offer)) if offer else run


def record_first_attempt(skill: Skill, seed: int, difficulty: str, level_index: int, pack: Pack) -> Replay:
    """Plays the run up to a level, and returns a replay of its first attempt there."""
    run, runs_at_secret_levels = new_bot_run(pack, seed, difficulty), dict[int, Run]()
    for _ in range(level_index):
        _result, run = _play_in_turn(skill, run, runs_at_secret_levels, pack)
    adventure = begin_adventure(skill, runs_at_secret_levels.get(level_index, run), pack)
    replay = Replay(adventure.spec.name, pack_folder=None, setup=adventure.game.setup)
    attempt = Attempt(replay.setup, adventure.seats, replay)
    while not attempt.is_over:
        attempt.advance()
    return replay


def begin_adventure(skill: Skill, run: Run, pack: Pack) -> Adventure:
    """Returns an adventure in which a bot for each player has just begun the run's current level."""
    adventure = Adventure(pack, [Seat(bot_skill=skill)] * run.party.player_count)
    adventure.begin(run)
    return adventure
