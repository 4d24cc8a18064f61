"""A run's path through a pack: how it begins, which level it plays, and what follows that level.

A run's `endless_seed` is None in the campaign. In the endless mode, its `level_index` is the number of levels cleared.
In a secret level, a run's `entrance` is the level at which it left the main path.
Its `lent_upgrades` stand in for those of the levels that it skipped.
"""

import dataclasses
from functools import lru_cache

from msgspec.structs import replace

from bomber.generate import Plan, plan
from bomber.generate.modifiers import with_modifier
from bomber.generate.survey import survey
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.modifier import Modifier, combined
from bomber.model.pack import LevelSpec, Pack
from bomber.model.party import Party
from bomber.model.perk import MOST_PERKS
from bomber.modes import order, upgrades, ways
from bomber.sim import Game, Outcome
from bomber.sim.campaign.run import Run

BONUS_LIVES = 1  # A bonus stage is played with one life, and the run's own lives are not at risk.

_surveyed = lru_cache(maxsize=64)(survey)


def new_run(pack: Pack, index: int, seed: int, party: Party, difficulty: str = USUAL_DIFFICULTY) -> Run:
    """A run that begins at the level `index`. The extra lives of its difficulty and of co-op are added to `party`'s."""
    entrance = order.level_before(pack, index) if pack.levels[index].is_secret else None
    run = Run(index, seed, party, difficulty=difficulty, entrance=entrance)
    return upgrades.with_the_lives_of(combined(_modifiers_of(pack, run)), pack, run)


def _modifiers_of(pack: Pack, run: Run) -> list[Modifier]:
    """Returns what the run's difficulty and its number of players change."""
    extra_player_count = run.party.player_count - 1
    return [pack.difficulties[run.difficulty].modifier, *[pack.extra_player_modifier] * extra_player_count]


def as_the_hero(pack: Pack, run: Run, hero: int) -> Run:
    """The run as played by that hero, with the upgrade that the hero starts with."""
    # Hero 0 is the default, and needs no entry.
    run = replace(run, party=replace(run.party, heroes=(hero,) if hero else ()))
    gift = pack.heroes[hero].upgrade
    return upgrades.take(pack, run, pack.upgrades[gift]) if gift else run


def second_chance(pack: Pack, run: Run, difficulty: str) -> Run:
    """A new run at the level where this one was lost. The upgrades stay, but the score and the items are gone."""
    fresh = Party.fresh(pack.levels[run.level_index].rules, run.party.player_count, run.party.friendly_fire)
    party = replace(fresh, heroes=run.party.heroes)
    again = new_run(pack, run.level_index, run.with_new_seed().seed, party, difficulty)
    again = replace(again, upgrades=run.upgrades, lent_upgrades=run.lent_upgrades, entrance=run.entrance)
    # A daily run's modifiers are held among the lent upgrades. No other lent upgrade changes the lives.
    for lent in map(pack.upgrades.__getitem__, run.lent_upgrades):
        again = upgrades.with_the_lives_of(lent.modifier, pack, again)
    return replace(again, rerolls_used=run.rerolls_used, skips=run.skips)


def spec_at(pack: Pack, run: Run) -> LevelSpec:
    """The level that the run has come to, before the difficulty or any upgrade changes it."""
    way = ways.taken_by(pack, run)
    return way.spec if way else pack.levels[run.level_index]


def plan_at(pack: Pack, run: Run) -> Plan:
    """Plans the run's level with its difficulty, players and upgrades. Raises ValidationError if it is broken.

    Upgrades don't apply in a level that takes away the items that players carry.
    """
    way, modifiers = ways.taken_by(pack, run), _modifiers_of(pack, run)
    spec = way.spec if way else pack.levels[run.level_index]
    if way:
        modifiers += pack.endless.modifiers_at(run.level_index)
    if way and way.reward:
        modifiers.append(way.reward.modifier)
        # With a currency in its goal, the game counts the items that the players pick up to spend in shops.
        spec = dataclasses.replace(spec, goal=replace(spec.goal, currency=pack.endless.way_rules.currency))
    map_survey = _surveyed(spec.template, spec.symmetry)
    if spec.goal.carries_items:
        for name in run.all_upgrades:
            # Rules change one upgrade at a time. If summed, a penalty past a rule's limit would cancel later gains.
            modifier = pack.upgrades[name].modifier
            spec = with_modifier(spec, map_survey, Modifier(rules=modifier.rules)) if modifier.rules else spec
            modifiers.append(dataclasses.replace(modifier, rules={}))
    # A level with a supply of bombs is about making each one count, so it gets no perks.
    if spec.goal.carries_items and spec.bomb_supply is None:
        perks = tuple(perk for name in run.all_upgrades for perk in pack.upgrades[name].perks)[:MOST_PERKS]
        spec = dataclasses.replace(spec, rules=replace(spec.rules, perks=perks))
    return plan(with_modifier(spec, map_survey, combined(modifiers)), map_survey)


def plan_on_difficulty(difficulty: str, original_plan: Plan, pack: Pack) -> Plan:
    """The plan of a level that is played on its own, changed by a difficulty. An arena's plan stays as it is."""
    if not original_plan.spec.goal.has_an_exit:
        return original_plan
    return plan(
        with_modifier(original_plan.spec, original_plan.survey, pack.difficulties[difficulty].modifier),
        original_plan.survey,
    )


def party_entering(run: Run, spec: LevelSpec) -> Party:
    return replace(run.party, lives=BONUS_LIVES) if spec.is_a_bonus else run.party


def run_after_game(pack: Pack, run: Run, spec: LevelSpec, game: Game, stars: int | None) -> Run | None:
    """The run after this game, or None if it is lost.

    It follows a secret exit, and otherwise skips secret levels. It skips the bonus stages that need more than `stars`,
    unless that is None.
    """
    following = _after_a_bonus(run, spec, game) if spec.is_a_bonus else run.after(game)
    if following is None or not is_left_behind(spec, game):
        return following
    target = (
        order.level_named(pack, game.secret_exit_taken) if game.secret_exit_taken and run.endless_seed is None else None
    )
    if target is not None:
        entrance = run.entrance if spec.is_secret else run.level_index
        following = replace(following, level_index=target, entrance=entrance if pack.levels[target].is_secret else None)
    while _is_skipped(pack, following, stars, target):
        following = following.past_the_level()
    lives = max(following.party.lives, pack.difficulties[run.difficulty].least_lives)
    is_owed = spec.offers_an_upgrade and game.outcome is Outcome.CLEARED
    following = replace(following, party=replace(following.party, lives=lives), is_owed_an_upgrade=is_owed)
    if game.outcome is Outcome.CLEARED:
        following = ways.rewarded(pack, run, game, following)
    # A secret exit may jump over levels, so the run is lent the upgrades that those would have given.
    return following if target is None else upgrades.with_lent_upgrades(pack, following)


def is_left_behind(spec: LevelSpec, game: Game) -> bool:
    """Whether the run moves on if this game ends now. A player who quits a bonus stage unhurt still has their try."""
    return game.outcome is Outcome.CLEARED or (spec.is_a_bonus and bool(game.outcome or game.deaths))


def is_past_the_end(pack: Pack, run: Run) -> bool:
    return run.endless_seed is None and run.level_index >= len(pack.levels)


def _after_a_bonus(run: Run, spec: LevelSpec, game: Game) -> Run:
    """The run after a bonus stage. A clear keeps any lives gained, and a failure skips the stage at no cost."""
    if game.outcome is Outcome.CLEARED and (cleared := run.after(game)):
        lives = run.party.lives + cleared.party.lives - BONUS_LIVES
        return replace(
            cleared, party=replace(cleared.party, lives=max(run.party.lives, min(lives, game.rules.max_lives)))
        )
    return run.past_the_level() if is_left_behind(spec, game) else run


def _is_skipped(pack: Pack, run: Run, stars: int | None, target: int | None) -> bool:
    """Whether the run has come to a level that needs more stars, or is secret and not the secret exit's `target`."""
    if run.endless_seed is not None or is_past_the_end(pack, run):
        return False
    spec = pack.levels[run.level_index]
    is_locked = stars is not None and (spec.stars_needed or 0) > stars
    return is_locked or (spec.is_secret and run.level_index != target)
