"""What the HUD says beside a hero for a moment, such as why a purchase was refused."""

from typing import NamedTuple

from bomber.language import _
from bomber.model.pack import Pack
from bomber.sim import Game
from bomber.sim.state.events import Cue, CueEvent, Event
from bomber.sim.triggers.firing import can_fire, can_pay
from bomber.ui.hud.powers import what_is_lacking

REMARK_SECONDS = 2.5


class Remark(NamedTuple):
    text: str
    player: int
    made_at: float  # In seconds, by the live game's clock.


def remark_on(event: Event, game: Game, pack: Pack, now: float) -> Remark | None:
    match event:
        case CueEvent(cue=Cue.CHECKPOINT_REACHED):
            # The event names only the checkpoint's cell. If nobody is on it, this takes a player who now starts there.
            player = next((player for player in game.players if player.cell == event.cell), None)
            player = player or next((player for player in game.players if player.start == event.cell), None)
            return Remark(_("Checkpoint!"), player.id, now) if player else None
        case CueEvent(cue=Cue.PURCHASE_REFUSED, entity=int(buyer)):
            return Remark(_why_refused(event, buyer, game, pack), buyer, now)
    return None


def _why_refused(refusal: CueEvent, buyer: int, game: Game, pack: Pack) -> str:
    player, triggers = game.players[buyer], game.level.fixtures.triggers
    for index in game.level.triggers_by_cell.get(refusal.cell, ()):
        if (price := triggers[index].price) and can_fire(game, index) and not can_pay(game, player, price):
            return what_is_lacking(game, player, price, pack)
    # If the buyer can pay, the only other reason is that the item has nowhere to go.
    return _("First take the item that is waiting.")
