"""A bot's run through a pack, in the same mode as a player's: it carries its items, and tries again when it loses."""

from dataclasses import replace

from bomber.model.pack import Pack
from bomber.model.party import Party
from bomber.model.skill import Skill
from bomber.modes.adventure import Adventure
from bomber.modes.attempt import Attempt
from bomber.modes.seats import Seat
from bomber.replay import Replay
from bomber.sim import Outcome
from bomber.sim.run import Run
from bomber.workshop.observer import Result, observe

MOST_ATTEMPTS = 4  # Then it is let past, so that one level can't hide all those after it.


def first_run(pack: Pack, seed: int) -> Run:
    return Run(0, seed, Party.fresh(pack.levels[0].rules))


def play_through(skill: Skill, seed: int, pack: Pack) -> list[Result]:
    """Each level's first attempt, under the run's seed."""
    run, results = first_run(pack, seed), []
    for _ in pack.levels[:-1]:
        result, run = play_level(skill, run, pack)
        results.append(result)
    return [replace(result, seed=seed) for result in (*results, first_attempt(skill, run, pack))]


def first_attempt(skill: Skill, run: Run, pack: Pack) -> Result:
    adventure = _begun(skill, run, pack)
    return observe(adventure.attempt, adventure.advance)


def play_level(skill: Skill, run: Run, pack: Pack) -> tuple[Result, Run]:
    """Its first attempt, and the run at the next level's door."""
    adventure = _begun(skill, run, pack)
    result = observe(adventure.attempt, adventure.advance)
    for _ in range(MOST_ATTEMPTS):
        while not adventure.attempt.is_over:
            adventure.advance()
        if adventure.game.outcome is Outcome.CLEARED and (onward := adventure.run.after(adventure.game)):
            return result, onward
        adventure.go_on()
    return result, adventure.run.past_the_level()


def record_first_attempt(skill: Skill, seed: int, level_index: int, pack: Pack) -> Replay:
    run = first_run(pack, seed)
    for _ in range(level_index):
        run = play_level(skill, run, pack)[1]
    adventure = _begun(skill, run, pack)
    replay = Replay(adventure.spec.name, None, adventure.game.setup)
    attempt = Attempt(replay.setup, adventure.seats, replay)
    while not attempt.is_over:
        attempt.advance()
    return replay


def _begun(skill: Skill, run: Run, pack: Pack) -> Adventure:
    adventure = Adventure(pack, [Seat(skill=skill)])
    adventure.begin(run)
    return adventure
