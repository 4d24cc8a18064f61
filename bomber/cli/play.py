"""The commands that open a window. Unless it watches, it shows only once their files are known to be sound."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from bomber.cli.shared import (
    arena_option,
    chosen_plan,
    level_option,
    map_argument,
    monsters_option,
    pack_option,
    seed_option,
    skills_named,
    tell,
)
from bomber.cli.window import hidden_window
from bomber.model.dice import fresh_seed
from bomber.model.problem import counted, printable
from bomber.workshop.check_aside import check_aside

if TYPE_CHECKING:
    from bomber.generate import Plan
    from bomber.model.skill import Skill
    from bomber.workshop.checked import Checked


@click.command()
@map_argument
@pack_option
@level_option
@arena_option
@seed_option
@monsters_option
@click.option("--watch", is_flag=True, help="Deal the level again whenever one of the pack's files is saved.")
@click.option("--bot", metavar="SKILL", help="Watch a bot play, just as it does in a playtest.")
def play(
    map_file: Path | None,
    folder: Path,
    level: int | None,
    arena: int | None,
    seed: int | None,
    monsters: bool,
    watch: bool,
    bot: str | None,
) -> None:
    """Play. With MAP (.tmx or .txt), --level, --arena or --seed, go straight in and save no progress."""
    if watch and bot:
        raise click.UsageError("Give --watch or --bot, not both.")
    if watch:
        from bomber.cli.watch import watch as play_and_watch

        play_and_watch(folder, map_file, level, arena, seed, monsters)
        return
    await_check = check_aside(folder, map_file)
    from bomber.ui.launch import loading_for_good

    def await_choice() -> tuple[Checked, int, Plan, tuple[Skill, ...]]:
        checked = await_check()
        tell(checked.warnings)
        number, plan = chosen_plan(checked, level, arena)
        skills = skills_named(bot, checked.pack, "--bot") if bot else ()
        return checked, number, plan, skills

    with loading_for_good():
        try:
            app = hidden_window()
        except click.ClickException:
            await_choice()  # A mistake in the files or the call matters more.
            raise
        from bomber.ui.modes.adventure import Adventure
        from bomber.ui.modes.battle import Battle
        from bomber.ui.modes.seats import you_against_bots
        from bomber.ui.screens.title import prepare_title, show_title

        prepare_title(app)
        checked, number, plan, skills = await_choice()
    pack, spec = checked.pack, plan.spec
    app.open_on(pack)

    if skills:
        from bomber.ui.screens.replay import ReplayScreen
        from bomber.workshop.attempt import Trial

        recorded = Trial(plan, pack.rules, skills, monsters).record(fresh_seed(seed), spec.name)[1]
        app.show(ReplayScreen(app, recorded, spec.template.artwork, spec.world))
    elif not (map_file or level or arena or seed is not None):
        show_title(app)
    elif spec.is_arena:
        Battle(app, you_against_bots(pack, spec), [spec], app.quit, has_monsters=monsters).begin(seed)
    else:
        Adventure(app, leave=app.quit, is_trial=True).begin_at(number - 1, seed)
    app.run()


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--verify", is_flag=True, help="Run it with no window, and name the first tick that differs.")
@click.option("--list", "is_listing", is_flag=True, help="List the attempts that are kept.")
def replay(file: Path | None, verify: bool, is_listing: bool) -> None:
    """Show a recorded attempt: FILE, or else the last one."""
    from bomber.replay import first_difference, read_replay
    from bomber.saves.replays import recent_replays, replays_folder
    from bomber.workshop.staging import staging_for

    kept = recent_replays()
    if not (file or kept):
        raise click.ClickException(printable(f"There is no replay in {replays_folder()} yet."))
    if is_listing:
        click.echo("\n".join(printable(str(path)) for path in kept))
        return
    recorded = read_replay(file or kept[0])
    tick = first_difference(recorded)
    difference = f"It first differs from the recording at tick {tick} of {len(recorded.commands)}."
    if verify and tick:
        raise click.ClickException(difference)
    if verify:
        click.echo(f"It plays as recorded, for {counted(len(recorded.commands), 'tick')}.")
        return
    pack, artwork, world = staging_for(recorded)
    from bomber.ui.launch import loading_for_good

    with loading_for_good():
        app = hidden_window()
        from bomber.ui.screens.replay import ReplayScreen
    app.open_on(pack)

    if tick:
        app.notices.post(difference)
    app.show(ReplayScreen(app, recorded, artwork, world))
    app.run()
