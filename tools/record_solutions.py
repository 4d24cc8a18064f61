"""Has a bot record a solution for each built-in level that needs one, or whose solution no longer wins.

A level needs one if `bomber check` can't tell from its map alone that it can be won.

Run it after a change to the rules, an enemy or a map:

    uv run -m tools.record_solutions
"""

from bomber.bots import Bot
from bomber.generate import Plan, deal
from bomber.model.skill import Skill
from bomber.model.solution import Solution
from bomber.model.units import ticks
from bomber.modes.kit import with_kit
from bomber.modes.solutions import is_a_win_without_deaths, play_back, solution_of
from bomber.modes.tryout import tryout_setup
from bomber.pack import BUILT_IN, LEVELS_PLIST
from bomber.pack.documents.plist_document import PlistDocument
from bomber.sim import Command, Game, new_game, step
from bomber.workshop.check import check_pack
from bomber.workshop.checks.out_of_reach import doubts_about_reach

SEEDS_TRIED, REWINDS_PER_SEED = 10, 60
SNAPSHOT_TICKS = ticks(2)


def first_win(plan: Plan, skill: Skill) -> Solution | None:
    return next(filter(None, (_win_on(seed, plan, skill) for seed in range(SEEDS_TRIED))), None)


def _win_on(seed: int, plan: Plan, skill: Skill) -> Solution | None:
    """Returns a bot's win on that seed, or None. After a death, it rewinds the game and tries again.

    The bot has only the items that the level starts a hero with, so it often dies in the last levels. Its random
    choices differ on each try. Each death that makes no new progress rewinds one snapshot further.
    """
    game = new_game(with_kit(tryout_setup(deal(plan, seed), plan.spec.rules, has_monsters=True), plan.spec))
    bot, commands, snapshots = Bot(game.setup, player=0, skill=skill), list[Command](), list[Game]()
    furthest_tick = setbacks = 0
    for _ in range(REWINDS_PER_SEED):
        while not (game.outcome or game.deaths):
            if game.tick % SNAPSHOT_TICKS == 0:
                snapshots.append(game.copy())
            command = bot(game)
            commands.append(command)
            step(game, [command])
        if not game.deaths:
            return solution_of(seed, commands) if is_a_win_without_deaths(game) else None
        setbacks = 1 if game.tick > furthest_tick + SNAPSHOT_TICKS else setbacks + 1
        furthest_tick = max(furthest_tick, game.tick)
        kept = max(0, len(snapshots) - 1 - setbacks)
        game = snapshots[kept]
        del snapshots[kept:], commands[game.tick :]
    return None


def needs_a_solution(plan: Plan) -> bool:
    if plan.spec.solution:
        return not play_back(plan, plan.spec.solution).is_a_win
    return any(doubts_about_reach(plan.spec, plan.survey))


def main() -> None:
    checked, document = check_pack(BUILT_IN, allows_unproved=True), PlistDocument.read(BUILT_IN / LEVELS_PLIST)
    for index, plan in enumerate(checked.plans):
        if needs_a_solution(plan):
            solution = first_win(plan, checked.pack.skills["expert"])
            print(f"{plan.spec.name}: {'recorded' if solution else 'the bot did not win'}", flush=True)
            if solution:
                document.set(("levels", index, "solution"), {"seed": solution.seed, "moves": solution.moves_as_text})
                (BUILT_IN / LEVELS_PLIST).write_bytes(document.to_bytes())


if __name__ == "__main__":
    main()
