"""Records a game's statistics and challenges in the journal, and shows a toast when a challenge is met."""

from bomber.language import _, format_list, pack_text
from bomber.model.challenge import Challenge
from bomber.model.pack import Pack
from bomber.modes.journal.tracker import Tracker
from bomber.modes.mode import Mode
from bomber.ui.hud.toasts import Toast
from bomber.ui.screens.screen import Navigator


def start_journal_tracking(navigator: Navigator, mode: Mode) -> None:
    """Starts tracking the mode for the journal, but only if it plays the pack whose progress is open."""

    def announce(challenge: Challenge) -> None:
        heading = _("Challenge met: {title}", title=pack_text(challenge.title))
        navigator.toasts.waiting.append(
            Toast(heading, pack_text(challenge.description), reward_text(challenge, mode.pack))
        )

    # A mode that has an observer is being tracked already.
    if mode.observer is None and mode.pack is navigator.chosen_pack:
        mode.observer = Tracker(mode, navigator.progress, announce)


def reward_text(challenge: Challenge, pack: Pack) -> str:
    prizes = [
        _("{name} (modifier)", name=pack_text(upgrade.title))
        if upgrade.is_a_daily_modifier
        else pack_text(upgrade.title)
        for upgrade in map(pack.upgrades.__getitem__, challenge.opens_upgrades)
    ]
    if challenge.opens_hero is not None:
        prizes.append(_("{name} (hero)", name=pack.heroes[challenge.opens_hero].name))
    return _("Opens {prizes}", prizes=format_list(prizes)) if prizes else ""
