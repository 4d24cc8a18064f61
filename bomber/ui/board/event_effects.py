"""Chooses the effects that show each of the game's events."""

from collections.abc import Sequence

from bomber.language import _, format_number, pack_text
from bomber.model.artwork import Colour
from bomber.model.grid import Cell
from bomber.model.pack import Pack
from bomber.model.terrain import TerrainCell
from bomber.model.units import STEPS_PER_CELL
from bomber.sim import Game, Setup
from bomber.sim.state.events import (
    Cue,
    CueEvent,
    EnemyDefeated,
    Event,
    ItemTaken,
    PlayerDied,
    Shockwave,
    TerrainChanged,
    TraitCue,
    TraitEvent,
)
from bomber.ui.board.effects import SPARK, Effects
from bomber.ui.board.figures import figure_size_cells, middle_of_a_square
from bomber.ui.board.gpu.particles import Particle
from bomber.ui.board.sprite_batch import Point, SpriteBatch
from bomber.ui.board.terrain_sprites import TerrainSprites
from bomber.ui.board.viewport import FIGURE_LIFT_CELLS
from bomber.ui.draw import textures
from bomber.ui.draw.styles import GOLD, WHITE

DEFEAT_ROW = 2  # A row of an enemy's sprite sheet, which may lack it.
MOST_BURSTS = 40  # In one frame. A trigger can change a whole map at once.
MOST_GLOWS = 2  # In one frame. Glows are large, and more of them add no light.
LONGEST_ITEM_NAME = 30  # In characters. A longer one is cut short as it floats over the board.
STUN: Colour = (190, 200, 255, 255)
CUES_WITH_SPARKLES = (
    Cue.EXIT_OPENED,
    Cue.PLAYER_TELEPORTED,
    Cue.ITEM_DROPPED,
    Cue.PLAYER_RETURNED,
    Cue.ENEMY_APPEARED,
    Cue.KEY_TAKEN,
    Cue.SWITCH_PRESSED,
    Cue.CROWN_TAKEN,
    Cue.FLAG_TAKEN,
    Cue.FLAG_CAPTURED,
    Cue.HILL_MOVED,
    Cue.CURSE_ENDED,
    Cue.BOMB_PUNCHED,
    Cue.ENEMY_ROUSED,
    Cue.CHECKPOINT_REACHED,
    Cue.PURCHASE_MADE,
    Cue.SECRET_FOUND,
    Cue.FRIEND_RESCUED,
    Cue.DOOR_OPENED,
)
CUES_WITH_SMOKE = (
    Cue.ITEM_BURNT,
    Cue.BOMB_SWALLOWED,
    Cue.ENEMY_VANISHED,
    Cue.ENEMY_RUSHED,
    Cue.EXIT_ANGERED,
    Cue.ENEMY_SUMMONED,
    Cue.MOUNT_LOST,
    Cue.MOUNT_DASHED,
    Cue.CURSE_PASSED,
    Cue.WAVE_CAME,
    Cue.BARREL_RETURNED,
    Cue.PLAYER_LAUNCHED,
    Cue.FRIEND_HURT,
)


class EventEffects:
    def __init__(self, effects: Effects, batch: SpriteBatch, terrain: TerrainSprites, pack: Pack, setup: Setup) -> None:
        self._effects, self._batch, self._terrain, self._pack = effects, batch, terrain, pack
        self._level, self._enemy_kinds = setup.level, setup.rules.enemies
        self._shows_item_names = not setup.party.teams  # Among rivals, words over the board could hide a bomb.

    def react(self, events: Sequence[Event], game: Game) -> None:
        effects = self._effects
        blasts = [event.cell for event in events if isinstance(event, CueEvent) and event.cue is Cue.BOMB_WENT_OFF]
        if blasts:
            self._show_blasts(blasts, events[-1].tick, self._colours_of_kinds(events))
        blasted = {event.cell for event in events if isinstance(event, CueEvent) and event.cue is Cue.BRICK_BROKE}
        for event in events:
            cell = event.cell
            # An effect would give away what is hidden under terrain that covers the cell.
            if cell in self._terrain.covered_cells and not isinstance(event, TerrainChanged):
                continue
            match event:
                case TerrainChanged():
                    self._show_a_change(event, blasted)
                case CueEvent(cue=cue) if cue in CUES_WITH_SPARKLES:
                    effects.sparkle(cell)
                case CueEvent(cue=cue) if cue in CUES_WITH_SMOKE:
                    effects.puff(cell)
                case CueEvent(cue=Cue.ENEMY_HURT):
                    self._show_a_wound(*middle_and_size_of_enemy_hit(event, game))
                case CueEvent(cue=Cue.WEAK_SPOT_HIT):
                    effects.impact.shake(strength=1)
                    # It has the impact of a chain of five bombs.
                    effects.impact.hit_stop_and_zoom(chain_length=5)
                    left, top = cell  # This is the corner of an enemy that may be several cells wide.
                    effects.float_text(_("Weak spot!"), (left + 1, top), GOLD, cells=0.7)
                case ItemTaken(item=name, substitute_item=substitute):
                    effects.sparkle(cell)
                    if self._shows_item_names:
                        effects.float_text(
                            pack_text(self._pack.item_looks[substitute or name].title)[:LONGEST_ITEM_NAME],
                            cell,
                            WHITE,
                            cells=0.42,
                        )
                case Shockwave():
                    effects.shock_wave(cell, min(event.reach_cells + 0.7, 8), SPARK if event.does_harm else STUN)
                case EnemyDefeated():
                    self._show_defeat(event)
                case CueEvent(cue=Cue.WALL_FELL):
                    effects.impact.shake(strength=0.25)
                case PlayerDied() | CueEvent(cue=Cue.ENEMY_STAMPED):
                    effects.impact.shake(strength=1)

    def _colours_of_kinds(self, events: Sequence[Event]) -> dict[Cell, Colour]:
        """Returns the colour of each blast whose bomb is of a special kind, such as freezing, by its cell."""
        blasts = (event for event in events if isinstance(event, TraitEvent) and event.cue is TraitCue.WENT_OFF)
        return {blast.cell: (*self._pack.bomb_look(blast.bomb_kind).colour, 255) for blast in blasts}

    def _show_blasts(self, cells: list[Cell], tick: int, colours: dict[Cell, Colour]) -> None:
        effects = self._effects
        effects.impact.react_to_chain(len(cells))
        seen = [cell for cell in cells if cell not in self._terrain.covered_cells][:MOST_BURSTS]
        for cell in seen:
            effects.burst(cell, size=1, colour=colours.get(cell, SPARK))
            effects.scorch_marks.add(cell, size_cells=1.45, tick=tick)
            effects.flash(cell, cells=5.5, colour=colours.get(cell, (255, 214, 150, 255)))
        # On a board with no darkness, a glow stands in for the flash. It can't take a special bomb's colour.
        for cell in seen[:MOST_GLOWS]:
            if cell not in colours:
                effects.glow(cell)
        if seen:
            middle = seen[len(seen) // 2]
            radius_cells = min(1.6 + 0.8 * len(cells), 8)  # A longer chain sends its wave further.
            if len(cells) > 1:
                effects.shock_wave(middle, radius_cells, colours.get(middle, SPARK))
            else:
                # A lone bomb's wave only ripples the picture, with no ring of sparks.
                effects.impact.add_shock_wave(middle, radius_cells)

    def _show_a_change(self, change: TerrainChanged, blasted: set[Cell]) -> None:
        effects, dealt_terrain, art = self._effects, self._level.terrain, self._terrain.art
        old, new = dealt_terrain.kinds[change.old_kind], dealt_terrain.kinds[change.new_kind]
        for cell in change.cells[:MOST_BURSTS]:
            if cell in blasted and (tile := art.tile_of(dealt_terrain, cell, TerrainCell(old.name))):
                effects.scatter_rubble(tile, cell)
                effects.dust(cell, size=0.8, count=3 if effects.is_high_quality else 1)
                effects.scorch_marks.add(cell, size_cells=0.95, tick=change.tick)
            elif new.blocks and not (old.blocks or new.is_pushable):  # Something has grown, shut or caved in.
                effects.dust(cell, size=0.8, count=3 if effects.is_high_quality else 1)

    def _show_a_wound(self, middle: Point, size_cells: int) -> None:
        """Shows a hit that an enemy survives. It must be plain on a large enemy even if no flame touches it."""
        effects = self._effects
        effects.sparkle(middle)
        if size_cells > 1:
            effects.burst(middle, size=size_cells / 2)
            effects.flash(middle, cells=size_cells + 2)
            effects.impact.shake(strength=0.6)

    def _show_defeat(self, defeat: EnemyDefeated) -> None:
        x, y = defeat.at
        kind = self._enemy_kinds[defeat.kind]
        at = middle_of_a_square((x / STEPS_PER_CELL, y / STEPS_PER_CELL - FIGURE_LIFT_CELLS), kind.size_cells)
        sheet = textures.Sheet.of(self._pack.enemy_looks[defeat.kind].in_phase(defeat.phase))
        rows = self._batch.frame_rows(sheet, figure_size_cells(kind))
        first_frame_only = rows[0][:1]
        frames = rows[DEFEAT_ROW] if len(rows) > DEFEAT_ROW else first_frame_only
        self._effects.add(
            Particle(frames, at, seconds=0.7 * kind.size_cells, size=frames[0].width / self._batch.viewport.cell_px)
        )
        if defeat.points:
            # A large enemy's score starts above its head, so that its fall can be seen.
            above = at[0], at[1] - 0.9 * (kind.size_cells - 1)
            self._effects.float_text(f"+{format_number(defeat.points)}", above, GOLD, cells=0.56)


def middle_and_size_of_enemy_hit(hit: Event, game: Game) -> tuple[Point, int]:
    """Returns the middle and the size of the enemy that was hit. The event has only its top left cell."""
    size_cells = max((enemy.size_cells for enemy in game.enemies if enemy.cell == hit.cell), default=1)
    return middle_of_a_square(hit.cell, size_cells), size_cells
