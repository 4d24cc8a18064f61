"""The keys of enemies.plist.

What the plist calls a "trick" is a `SpecialAttack` in the code. Times are in seconds, and speeds in cells a second.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from msgspec.structs import replace
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from bomber.model.kinds import Behaviour, EnemyKind, SpecialAttack, StormPattern, Weakness
from bomber.model.pack import Entrance
from bomber.model.rules import SPEED_LIMITS
from bomber.model.units import steps_per_tick, ticks
from bomber.pack.plist.schema import (
    Line,
    MistakeError,
    Points,
    Speed,
    Text,
    as_list,
    defined_name,
    float_in_range,
    int_in_range,
    one_of,
)
from bomber.pack.tables.base import Table
from bomber.pack.tables.content_tables import ENEMY, TERRAIN, HexColour, LookTable, ShortSeconds, SmallCount

LARGEST_SIZE_CELLS = 6
LEAST_SPEED, MOST_SPEED = SPEED_LIMITS
ATTACK_KEYS = {"trick", "tricks"}


def _zero_or_fast_enough(speed: float) -> float:
    if 0 < speed < LEAST_SPEED:
        raise MistakeError(f"{speed} is too slow to move.", f"Use 0 to stand still, or at least {LEAST_SPEED}.")
    return speed


WalkingSpeed = Annotated[float, float_in_range(0, MOST_SPEED), AfterValidator(_zero_or_fast_enough)]
BehaviourName = Annotated[Behaviour, one_of("behaviour", list(Behaviour))]
AttackName = Annotated[SpecialAttack, one_of("trick", list(SpecialAttack))]


class _PhaseKeys(Table):
    """The keys that both an enemy and each of its phases may have."""

    # What it can move through. Pits and water are gaps, and lava is a hazard.
    passes: list[Annotated[str, one_of("thing to pass", ("bricks", "bombs", "gaps", "hazards"))]] = Field([])
    hits: SmallCount = 1  # The blasts that it takes to defeat it, or to end the phase.
    trick: AttackName = SpecialAttack.NONE
    tricks: Annotated[list[AttackName], BeforeValidator(as_list)] = Field([])
    reach: Annotated[int, int_in_range(1, 32)] = 4  # How many cells away its special attacks work.
    # How long it stands still before a special attack, and after it.
    warning: Annotated[float, float_in_range(0.25, 10)] = 0.75
    rest: ShortSeconds = 4  # The time between two special attacks.
    rush_speed: Speed = 5  # Its speed in a sprint or a charge.
    stamp_reach: Annotated[int, int_in_range(1, 8)] = 1  # How many cells away the flames of its stamp attack reach.
    summons: Annotated[str, defined_name(ENEMY)] | None = None  # The kind of enemy that it summons.
    brood: Annotated[int, int_in_range(1, 20)] = 3  # How many of the enemies that it summoned can be alive at once.
    brood_falls: bool = False  # Whether the enemies that it summoned disappear when it is defeated.
    drops: Annotated[int, int_in_range(1, 20)] = 6  # How many cells the rain attack marks and then burns.
    bomb_range: SmallCount | None = None  # The range of the bombs that it throws. None takes the rules' range.
    guard: Annotated[float, float_in_range(0, 60)] = 0  # How long blasts can't hurt it after a hit.
    weakness: Annotated[Weakness, one_of("weakness", list(Weakness))] = Weakness.NONE
    weak_hits: SmallCount = 3  # How many hits it takes at once when its weakness is used on it.
    stun: ShortSeconds = 3  # How long its weakness stuns it.
    shield: bool = False  # Whether it is safe from a blast that comes from straight ahead.
    trail: Annotated[str, defined_name(TERRAIN)] | None = None  # The kind of terrain that it leaves behind.
    pattern: Annotated[StormPattern, one_of("pattern", list(StormPattern))] = StormPattern.ISLANDS  # For storms.
    # If this is set, the level is dark while the enemy lives, and a hero sees this many cells far.
    sight: Annotated[float, float_in_range(1, 64)] | None = None

    @model_validator(mode="after")
    def _has_one_list_of_attacks(self) -> Self:
        if self.tricks and self.trick is not SpecialAttack.NONE:
            raise MistakeError("This has both trick and tricks.", "Put them all in tricks.")
        return self


class PhaseTable(_PhaseKeys):
    """One phase of a boss. A key that it doesn't set has the enemy's value, and not the default given here."""

    speed: WalkingSpeed = 0
    behaviour: BehaviourName = Behaviour.WANDER
    picture: Text | None = None
    send: Line = ""  # The signal that it turns on as this phase begins.


class EnemyTable(LookTable, _PhaseKeys):
    speed: WalkingSpeed
    score: Points
    behaviour: BehaviourName
    size: Annotated[int, int_in_range(1, LARGEST_SIZE_CELLS)] = 1  # Its width and height in cells.
    like: Annotated[str, defined_name(ENEMY)] | None = None  # The kind that it takes its other keys from.
    friendly: bool = False
    elite: bool = False
    fills_maps: bool = True  # Whether the game may add it to a level where no designer has put it.
    sound: Text | None = None  # Plays when it warns of a special attack, and when it is defeated.
    strike_picture: Text | None = None  # Drawn in place of the flames of a stamp, rain or burst.
    glow: HexColour | None = None  # The colour of the light that it gives in the dark.
    # How it arrives before the level begins.
    entrance: Annotated[Entrance, one_of("entrance", list(Entrance))] | None = None
    slow_motion: Annotated[float, float_in_range(0, 4)] | None = None  # The seconds for which its defeat is slowed.
    phases: list[Annotated[PhaseTable, BeforeValidator(PhaseTable.with_keys_respelt)]] = Field([])

    @model_validator(mode="before")
    @classmethod
    def _with_optional_keys_filled_in(cls, keys: Any) -> Any:
        """Fills in keys that may be left out.

        Speed and behaviour can come from the first phase, and a friend or an enemy with speed 0 needs no behaviour.
        """
        match keys:
            case {"phases": [first, *_]} if isinstance(first := PhaseTable.with_keys_respelt(first), dict):
                keys = {key: first[key] for key in ("speed", "behaviour") if key in first} | keys
        # The keys have not been validated yet, so the speed may still be text.
        never_moves = isinstance(keys, dict) and str(keys.get("speed")).strip() in ("0", "0.0")
        is_a_friend = isinstance(keys, dict) and keys.get("friendly")
        return {"behaviour": Behaviour.WANDER} | keys if never_moves or is_a_friend else keys

    @model_validator(mode="after")
    def _is_harmless_if_friendly(self) -> Self:
        if self.friendly and (self.trick is not SpecialAttack.NONE or self.tricks or self.phases or self.size > 1):
            raise MistakeError(
                "A friend has no tricks or phases, and its size is 1.", "Remove those keys, or friendly."
            )
        return self

    def defaults_for(self, override: object) -> dict[str, object]:
        """This enemy's values, as defaults for `override`, which is a pack's entry of the same name.

        If that entry names any special attack, this enemy's attacks are dropped, so that the two lists never mix.
        """
        inherited = super().defaults_for(override)
        keys = self.with_keys_respelt(override)
        if isinstance(keys, dict) and not ATTACK_KEYS.isdisjoint(keys):
            inherited |= {"trick": SpecialAttack.NONE, "tricks": []}
        return inherited

    @classmethod
    def parent_name_of(cls, entry: object) -> str | None:
        """The name of the enemy from which this entry takes the keys that it leaves out, if it names one."""
        keys = cls.with_keys_respelt(entry)
        return str(keys["like"]).strip() if isinstance(keys, dict) and "like" in keys else None

    def is_replaced_by(self, entry: object) -> bool:
        """Whether a pack's entry of the same name replaces this enemy instead of overriding some of its keys.

        Many built-in kinds, such as the bosses, appear only where a pack asks for them. So a pack that gives a picture
        and a score under such a name means an enemy of its own.
        """
        defines_an_enemy = (
            isinstance(keys := self.with_keys_respelt(entry), dict) and {"picture", "score"} <= keys.keys()
        )
        return defines_an_enemy and not self.kind(name="").may_be_auto_placed

    def kind(self, name: str) -> EnemyKind:
        first, *later = [
            replace(self._in_phase(phase)._single_phase_kind(name), phase_signal=phase.send.casefold())
            for phase in self.phases
        ] or [self._single_phase_kind(name)]
        return replace(first, later_phases=tuple(later))

    def _in_phase(self, phase: PhaseTable) -> Self:
        """A copy of this table with the keys that the phase sets. The rest are inherited from the enemy."""
        overridden = phase.model_fields_set - {"send"}
        if overridden & ATTACK_KEYS:
            overridden |= ATTACK_KEYS  # Both keys are replaced, so that none of the enemy's own attacks are left.
        return self.model_copy(update={field: getattr(phase, field) for field in overridden})

    def _single_phase_kind(self, name: str) -> EnemyKind:
        """The enemy kind for one phase, without the phases that follow it."""
        attacks: list[SpecialAttack] = [
            attack for attack in (self.trick, *self.tricks) if attack is not SpecialAttack.NONE
        ]
        first_attack, *later_attacks = attacks or [SpecialAttack.NONE]
        return EnemyKind(
            name=name,
            steps_per_tick=steps_per_tick(self.speed),
            score=self.score,
            hits=self.hits,
            behaviour=self.behaviour,
            passes_bricks="bricks" in self.passes,
            passes_bombs="bombs" in self.passes,
            attack=first_attack,
            reach_cells=self.reach,
            warning_ticks=ticks(self.warning),
            rest_ticks=ticks(self.rest),
            rush_steps_per_tick=steps_per_tick(self.rush_speed),
            size_cells=self.size,
            later_attacks=tuple(later_attacks),
            stamp_reach_cells=self.stamp_reach,
            summons=self.summons,
            max_summoned=self.brood,
            rain_cell_count=self.drops,
            bomb_range_cells=self.bomb_range,
            guard_ticks=ticks(self.guard),
            weakness=self.weakness,
            weak_hits=self.weak_hits,
            stun_ticks=ticks(self.stun),
            takes_its_brood_along=self.brood_falls,
            is_friendly=self.friendly,
            passes_gaps="gaps" in self.passes,
            passes_hazards="hazards" in self.passes,
            has_a_shield=self.shield,
            trail_terrain=self.trail,
            storm_pattern=self.pattern,
            sight_cells=self.sight,
            is_elite=self.elite,
            fills_maps=self.fills_maps,
        )


def without_impossible_summons(kind: EnemyKind, kinds: Mapping[str, EnemyKind]) -> EnemyKind:
    """Returns the kind without its summon attack, in each phase where that names a kind that can't be summoned.

    This is for a built-in kind that a pack has left alone. The pack may make `hound` a boss, say, and should not
    have to mend every built-in kind that summons hounds.
    """
    kind = replace(kind, later_phases=tuple(without_impossible_summons(phase, kinds) for phase in kind.later_phases))
    summoned = kinds.get(kind.summons or "")
    if not (summoned and (summoned.is_friendly or summoned.is_large_or_summons)):
        return kind
    first, *later = [attack for attack in kind.attacks if attack is not SpecialAttack.SUMMON] or [SpecialAttack.NONE]
    return replace(kind, attack=first, later_attacks=tuple(later), summons=None)
