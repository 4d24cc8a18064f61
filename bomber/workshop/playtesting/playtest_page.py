"""Renders a playtest as one self-contained HTML page."""

import base64
import html
import io
import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import sqrt
from pathlib import Path
from typing import Annotated

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from bomber.generate import artwork_of, deal
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND, minutes_and_seconds
from bomber.model.versions import DECODE_ERRORS
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.workshop.playtesting.advice import advice_for
from bomber.workshop.playtesting.observer import CAUSES_OF_OUTCOMES
from bomber.workshop.playtesting.statistics import CAUSE_NAMES, Z_95, LevelStats

MAP_WIDTH_PX, MAP_HEIGHT_PX = 900, 500
ICON_PX = 48
TIME_BINS = 30
TIME_AXIS_MARGIN = 1.04  # The axis is this many times the longest time, so that it falls within the last bin.
WORST_RUNS = 3


class _Record(msgspec.Struct):
    """The figures that a page stores in its head, so that the next playtest can be compared with it."""

    terms: str  # The pack and how it was played. Only playtests with equal terms are compared.
    wins_and_runs: dict[str, tuple[int, Annotated[int, msgspec.Meta(ge=1)]]]  # Indexed by `_key`.


def playtest_page(
    pack: Pack, all_stats: Sequence[LevelStats], command_for: Callable[[LevelStats, int], str], last_page: bytes = b""
) -> str:
    """Returns the page's HTML. It shows the change since `last_page`, if that was played on the same terms.

    `command_for` gives the command line that shows the bot's run of a level with a seed.
    """
    terms = f"{pack.name} {all_stats[0].conditions_text}"
    record = _Record(terms, {_key(stats, all_stats): (len(stats.wins), len(stats.results)) for stats in all_stats})
    earlier = last.wins_and_runs if (last := _record_in(last_page)) and last.terms == terms else {}
    loader = FileSystemLoader(Path(__file__).parent)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["clock"] = lambda seconds: minutes_and_seconds(round(seconds * TICKS_PER_SECOND))
    found = {name for stats in all_stats for result in stats.results for name in result.items_found}
    looks = [(name, look) for name, look in pack.item_looks.items() if name in found]
    return environment.get_template("report.html").render(
        pack=pack,
        first=all_stats[0],
        record=msgspec.json.encode(record).decode(),
        sections=[
            _section(stats, command_for)
            | {
                "advice": advice_for(stats, all_stats, pack),
                "change": _change(stats, earlier.get(_key(stats, all_stats))),
            }
            for stats in all_stats
        ],
        cause_names=CAUSE_NAMES,
        icons={name: _data_url(images.fitted_frame(look.picture, look.frames, ICON_PX)) for name, look in looks},
    )


def _key(stats: LevelStats, all_stats: Sequence[LevelStats]) -> str:
    """Returns a level's key in the record. It is the level's name, so that a level that has moved is found again."""
    name = stats.plan.spec.name
    return name if sum(1 for other in all_stats if other.plan.spec.name == name) == 1 else f"{stats.number}. {name}"


def _record_in(page: bytes) -> _Record | None:
    if found := re.search(rb'<meta name="playtest" content="([^"]*)">', page):
        with suppress(*DECODE_ERRORS):
            return msgspec.json.decode(html.unescape(found[1].decode()), type=_Record)
    return None


def _change(stats: LevelStats, before: tuple[int, int] | None) -> dict[str, float] | None:
    """Compares the share of wins with earlier (wins, runs). A two-proportion z-test says if the change is real."""
    # A bot that never wins a level which has a winning solution says nothing about how hard it is.
    if before is None or stats.is_beyond_the_bot:
        return None
    wins, runs = before
    if not 0 <= wins <= runs:  # The figures were read from a file, which anyone may have edited.
        return None
    share = wins / runs
    pooled = (wins + len(stats.wins)) / (runs + len(stats.results))
    margin_of_error = Z_95 * sqrt(pooled * (1 - pooled) * (1 / runs + 1 / len(stats.results)))
    return {
        "share": share,
        "points": round(100 * (stats.win_share - share)),  # The change in percentage points.
        "is_real": abs(stats.win_share - share) > margin_of_error,
    }


def _section(stats: LevelStats, command_for: Callable[[LevelStats, int], str]) -> dict[str, object]:
    """Returns the values that the template needs for one level."""
    spec, level = stats.plan.spec, deal(stats.plan, seed=0)
    limit_ticks = spec.goal.time_limit_ticks
    # One picture stands for the runs of every seed, so it leaves out the exit and the bricks that move between deals.
    without_random_bricks = replace(
        level, terrain=level.terrain.with_cells_uncovered(level.bricks - spec.template.terrain.bricks), exit=None
    )
    cell_px = max(2, min(MAP_WIDTH_PX // without_random_bricks.width, MAP_HEIGHT_PX // without_random_bricks.height))
    board = board_picture(without_random_bricks, artwork_of(stats.plan, seed=0), cell_px)
    # A clock item can carry a run past the limit.
    span_seconds = max([limit_ticks / TICKS_PER_SECOND, *stats.win_seconds]) * TIME_AXIS_MARGIN
    # Losses that come from the game's outcome, such as running out of time, happen at no cell.
    deaths = Counter(
        loss.cell for result in stats.results for loss in result.losses if loss.cause not in CAUSES_OF_OUTCOMES.values()
    )
    # The quickest losses, which have no winning team, come first, and then the slowest wins.
    worst = sorted(
        stats.results, key=lambda result: (0, result.ticks) if result.winning_team is None else (1, -result.ticks)
    )
    return {
        "stats": stats,
        "spec": spec,
        "walls_vary": bool(spec.wall_count or spec.template.slots or spec.template.chances),
        "limit": limit_ticks / TICKS_PER_SECOND,
        "span": span_seconds,
        "bins": Counter(int(seconds / span_seconds * TIME_BINS) for seconds in stats.win_seconds),
        "bin_count": TIME_BINS,
        "board": _data_url(board),
        "board_px": board.size,
        "deaths": deaths,
        "found": Counter(name for result in stats.results for name in result.items_found).most_common(),
        "worst": [
            (result, result.ticks / TICKS_PER_SECOND, command_for(stats, result.seed)) for result in worst[:WORST_RUNS]
        ],
    }


def _data_url(image: Image.Image) -> str:
    image.save(buffer := io.BytesIO(), "WEBP", quality=70)
    return f"data:image/webp;base64,{base64.b64encode(buffer.getvalue()).decode()}"
