"""Tests a challenge's conditions on the mode, the run, the rivals, and how the attempt ended.

`game.goal.ending` is the battle's contest, or `EXIT` in a level.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bomber.model.bomb_traits import PLAIN
from bomber.model.challenge import Challenge, Feat, PlayMode
from bomber.modes.adventure import Adventure
from bomber.modes.battle import Battle
from bomber.modes.daily.daily_run import DailyRun
from bomber.modes.journal.feats import Occurrence
from bomber.modes.mode import Mode
from bomber.sim import Outcome
from bomber.sim.battle.contests import winning_team


@dataclass(frozen=True)
class Situation:
    """A mode's current attempt, from the point of view of the given players."""

    mode: Mode
    players: Collection[int]

    def meets_conditions_of(self, challenge: Challenge) -> bool:
        """Whether the challenge's conditions hold, apart from those on how often things have happened."""
        mode, game = self.mode, self.mode.game
        run = mode.run if isinstance(mode, Adventure | DailyRun) else None
        teams = {game.players[player].team for player in self.players}
        # Where people at this machine play each other, each is the other's rival.
        rivals = [mode.seats[player.id] for player in game.players if teams != {player.team}]
        rival_count = len(rivals) - 1 if len(teams) > 1 else len(rivals)  # Nobody is their own rival.
        is_cleared = game.outcome is Outcome.CLEARED
        return (
            _allows(challenge.modes, [self._play_mode])
            and _allows(challenge.contests, [game.goal.ending])
            and _allows(challenge.bomb_kinds, self._bomb_kinds)
            and _allows(challenge.difficulties, [run.difficulty] if run else [])
            and _allows(challenge.upgrades, run.all_upgrades if run else [])
            and _allows(challenge.rival_skills, [seat.bot_skill.name for seat in rivals if seat.bot_skill])
            and challenge.least_rivals <= rival_count
            and challenge.least_stars <= (sum(run.stars(game).values()) if run and is_cleared else 0)
            and challenge.least_levels_cleared <= self._levels_cleared
            and game.tick <= (challenge.most_ticks or game.tick)
            and not (challenge.needs_darkness and game.sight_cells is None)
        )

    def ending_feats(self) -> Iterator[Occurrence]:
        """Yields the feats that the attempt's outcome amounts to."""
        mode, game = self.mode, self.mode.game
        if isinstance(mode, Battle):
            teams = {game.players[player].team for player in self.players}
            if winning_team(game) in teams:
                yield Occurrence(Feat.ROUND_WON, kind=game.goal.ending.value)
                if mode.match.champion_team in teams:
                    yield Occurrence(Feat.MATCH_WON, kind=game.goal.ending.value)
        elif game.outcome is Outcome.CLEARED:
            first_players_bomb_kind = self._bomb_kinds[0]
            yield Occurrence(Feat.LEVEL_CLEARED, kind=first_players_bomb_kind)
            if game.secret_exit_taken:
                yield Occurrence(Feat.SECRET_FOUND, kind=first_players_bomb_kind)
            if (isinstance(mode, Adventure) and mode.is_won) or (isinstance(mode, DailyRun) and mode.is_over):
                yield Occurrence(Feat.RUN_WON, kind=first_players_bomb_kind)

    @property
    def _play_mode(self) -> PlayMode:
        if isinstance(self.mode, Adventure):
            return PlayMode.CAMPAIGN if self.mode.run.endless_seed is None else PlayMode.ENDLESS
        return PlayMode.DAILY if isinstance(self.mode, DailyRun) else PlayMode.BATTLE

    @property
    def _bomb_kinds(self) -> list[str]:
        return [self.mode.game.players[player].powers.blast.kind or PLAIN for player in self.players]

    @property
    def _levels_cleared(self) -> int:
        return self.mode.result.levels_cleared if isinstance(self.mode, Adventure | DailyRun) else 0


def _allows(wanted: Collection[str], present: Collection[str]) -> bool:
    return not wanted or any(name in wanted for name in present)
