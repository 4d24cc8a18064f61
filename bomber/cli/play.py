"""The commands that open a window: `play`, `replay` and `open`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from bomber.cli.loading import chosen_plan, usable_pack
from bomber.cli.options import (
    RequestedLevel,
    bomb_kind_named,
    bomb_option,
    contest_option,
    difficulty_named,
    difficulty_option,
    level_pick_options,
    map_argument,
    monsters_option,
    pack_option,
    reject_arena_options_without_arena,
    seed_option,
    skills_named,
    teams_option,
)
from bomber.cli.window import Start, open_window, open_window_at_title, run_once_loaded
from bomber.generate import artwork_of
from bomber.library.replay_looks import ReplayLooks, looks_for
from bomber.library.shelf import Shelf
from bomber.model.campaign import USUAL_DIFFICULTY
from bomber.model.goal import Ending
from bomber.model.pack import LevelKind, LevelSpec
from bomber.model.words import count_with_noun, printable
from bomber.modes import one_bomb_kind
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.route import plan_on_difficulty
from bomber.modes.seats import SOLO_SEATS, you_against_bots
from bomber.modes.seeds import fresh_seed
from bomber.replay import playback_mismatch_in_words, read_replay
from bomber.saves.match import MatchSettings
from bomber.saves.replays import kept_replays, recent_replays, replays_folder

if TYPE_CHECKING:
    from bomber.ui.app import App

# What click reports as the source of an option that the user left out.
NOT_GIVEN = None, ParameterSource.DEFAULT


@click.command()
@map_argument
@pack_option
@level_pick_options
@seed_option
@monsters_option
@contest_option
@teams_option
@difficulty_option
@bomb_option
@click.option("--watch", is_flag=True, help="Show each save of the pack's files. Esc leads to the studio.")
@click.option("--bot", metavar="SKILL", help="Watch a bot play, just as it does in a playtest.")
@click.option("--carried", is_flag=True, help="With --bot: it comes to the level by a run from level 1 with that seed.")
def play(
    map_file: Path | None,
    folder: Path,
    pick: RequestedLevel | None,
    seed: int | None,
    monsters: bool,
    contest: Ending,
    team_count: int,
    difficulty: str,
    bomb: str | None,
    watch: bool,
    bot: str | None,
    carried: bool,
) -> None:
    """Play. With MAP, --level, --arena, --stage, --seed or --bomb, go straight in and save no progress."""
    if watch and bot:
        raise click.UsageError("Give --watch or --bot, not both.")
    if watch and bomb is not None:
        raise click.UsageError("Give --watch or --bomb, not both. In the level's rules, set bombKind.")
    if carried and not (bot and (pick is None or pick.level_kind is LevelKind.LEVEL)):
        raise click.UsageError("--carried goes with --bot and a level.")
    skips_the_title = bool(map_file or pick or seed is not None or bomb is not None)
    is_for_a_level = (skips_the_title or bot) and not (watch or (pick and pick.level_kind is LevelKind.ARENA))
    if difficulty != USUAL_DIFFICULTY and not is_for_a_level:
        raise click.UsageError("--difficulty goes with a level or a stage, and without --watch.")
    # --watch takes no contest or teams, even with an arena.
    reject_arena_options_without_arena(None if watch else pick, contest, team_count)
    if watch:
        from bomber.cli.watch import watch as play_and_watch  # Imported here, so that other starts are quicker.

        play_and_watch(folder, map_file, pick, seed, monsters)
        return
    if not (skips_the_title or bot) and click.get_current_context().get_parameter_source("folder") in NOT_GIVEN:
        open_window_at_title().run()
        return

    def load() -> Start:
        opened = usable_pack(folder, map_file)
        number, plan = chosen_plan(opened, pick)
        pack = opened.pack
        if bomb is not None:
            kind = bomb_kind_named(bomb, pack)
            pack, plan = one_bomb_kind.pack_with_bomb_kind(kind, pack), one_bomb_kind.plan_with_bomb_kind(kind, plan)
        spec = plan.spec
        skills = skills_named(bot, pack, "--bot") if bot else ()
        difficulty_name = difficulty_named(difficulty, pack)
        if skills:
            from bomber.workshop.playtesting.bot_run import record_first_attempt  # Imported late, for a quicker start.
            from bomber.workshop.playtesting.bot_trial import BotTrial

            if carried and spec.level_kind is LevelKind.LEVEL:
                recorded = record_first_attempt(skills[0], fresh_seed(seed), difficulty_name, number - 1, pack)
            else:
                trial = BotTrial(plan_on_difficulty(difficulty_name, plan, pack), skills, monsters, contest, team_count)
                _, recorded = trial.record(fresh_seed(seed), spec.name)
            looks = ReplayLooks(pack, artwork_of(plan, recorded.setup.level.seed), spec.world_with_level_music)
            return Start(pack, lambda app: app.flows.library.watch(recorded, looks, leave=app.quit))
        if not skips_the_title:
            return Start(pack, lambda app: app.flows.show_title())
        if spec.level_kind is LevelKind.ARENA:
            settings = MatchSettings(contest=contest, has_monsters=monsters)
            return Start(pack, partial(_begin_a_battle, spec, settings, team_count, seed))
        return Start(pack, partial(_begin_a_level, spec.level_kind, number, seed, difficulty_name))

    run_once_loaded(load)


def _begin_a_battle(arena: LevelSpec, settings: MatchSettings, team_count: int, seed: int | None, app: "App") -> None:
    seats = you_against_bots(app.pack, arena.template.start_count, team_count)
    battle = Battle(app.pack, seats, [arena], settings, app.keep_replay)
    battle.begin(seed)
    app.flows.battle(battle, leave=app.quit)


def _begin_a_level(level_kind: LevelKind, number: int, seed: int | None, difficulty: str, app: "App") -> None:
    # An adventure plays the pack's `levels`, so to play a stage, the stages take their place.
    adventure = Adventure(replace(app.pack, levels=app.pack.specs(level_kind)), SOLO_SEATS, app.keep_replay)
    adventure.begin_at(number - 1, seed, difficulty)
    app.flows.adventure(adventure, leave=app.quit)


# `readable=False` turns off click's own test of the file, which leaves any problem for its reader to report.
@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--verify", is_flag=True, help="Run it with no window, and name the first tick that differs.")
@click.option("--list", "is_listing", is_flag=True, help="List the attempts that are kept.")
def replay(file: Path | None, verify: bool, is_listing: bool) -> None:
    """Show a recorded attempt: FILE, or else the last one."""
    kept = [*recent_replays(), *kept_replays()]
    if not (file or kept):
        raise click.ClickException(printable(f"There is no replay in {replays_folder()} yet."))
    if is_listing:
        click.echo("\n".join(printable(str(path)) for path in kept))
        return
    recorded = read_replay(file or kept[0])
    if not verify:
        looks = looks_for(recorded, shelf := Shelf())
        app = open_window(looks.pack, shelf)
        app.flows.library.watch(recorded, looks, leave=app.quit)
        app.run()
    elif difference := playback_mismatch_in_words(recorded):
        raise click.ClickException(difference)
    else:
        click.echo(f"It plays as recorded, for {count_with_noun(len(recorded.commands), 'tick')}.")


@click.command("open")
@click.argument("file", type=click.Path(path_type=Path, exists=True, readable=False))
def open_file(file: Path) -> None:
    """Open a pack, a replay or a daily run, as dropping it on the window does."""
    app = open_window_at_title()
    app.flows.library.open(file)
    app.run()
