"""Opens the pack of puzzles that ships with the game, from the title screen, and goes back there afterwards."""

from functools import partial

from bomber.language import N_, _
from bomber.model.pack import Pack
from bomber.modes.adventure import Adventure
from bomber.modes.seats import SOLO_SEATS
from bomber.pack import SHIPPED_PACKS_FOLDER
from bomber.ui.adventure_flow import AdventureFlow
from bomber.ui.screens.campaign.world_map import WorldMapScreen
from bomber.ui.screens.common.file_actions import show_error
from bomber.ui.screens.common.waiting import run_with_waiting_dialog
from bomber.ui.screens.screen import Navigator, ShowScreen

PUZZLE_PACK = SHIPPED_PACKS_FOLDER / "head-scratchers"


def puzzle_pack(navigator: Navigator) -> Pack | None:
    return next((entry.pack for entry in navigator.shelf.entries() if entry.path == PUZZLE_PACK), None)


def show_the_puzzles(navigator: Navigator, show_title: ShowScreen) -> None:
    """Shows the map of the puzzle pack, which is the pack in play until the player goes back to the title."""
    run_with_waiting_dialog(navigator, partial(puzzle_pack, navigator), partial(_show, navigator, show_title))


def _show(navigator: Navigator, show_title: ShowScreen, pack: Pack | None) -> None:
    if pack is None:
        show_error(navigator, _("The puzzles can't be opened"), _("Some of the game's files are missing or changed."))
        return
    pack_before = navigator.chosen_pack
    navigator.choose_pack(pack)

    def leave() -> None:
        navigator.choose_pack(pack_before)
        show_title()

    def show_the_map() -> None:
        play_chosen_level, continue_saved_run = flow.play, flow.begin_next_level
        world_map = WorldMapScreen(navigator, adventure, play=play_chosen_level, enter=continue_saved_run, leave=leave)
        # The scene is a screen of its own, which draws the map under the controls.
        navigator.replace_screens(world_map.scene, world_map)

    adventure = Adventure(pack, SOLO_SEATS, navigator.keep_replay, navigator.progress)
    flow = AdventureFlow(navigator, adventure, show_the_map, after_the_victory=[(N_("Back to the title"), leave)])
    show_the_map()
