"""A playtest as one self-contained HTML page."""

import base64
import io
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from bomber.generate import deal
from bomber.model.pack import Pack
from bomber.model.units import TICKS_PER_SECOND, clock_face
from bomber.paint import images
from bomber.paint.board import board_picture
from bomber.sim.events import Cause
from bomber.workshop.playtest import CAUSE_NAMES, Tally

MAP_PX = 900, 500
ICON_PX = 48
TIME_BINS = 30
WORST_RUNS = 3


def playtest_page(pack: Pack, tallies: Sequence[Tally], command_for: Callable[[Tally, int], str]) -> str:
    loader = FileSystemLoader(Path(__file__).parent)
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["clock"] = lambda seconds: clock_face(round(seconds * TICKS_PER_SECOND))
    found = {name for tally in tallies for result in tally.results for name in result.items_found}
    looks = [(name, look) for name, look in pack.item_looks.items() if name in found]
    return environment.get_template("report.html").render(
        pack=pack,
        first=tallies[0],
        sections=[_section(tally, command_for) for tally in tallies],
        cause_names=CAUSE_NAMES,
        icons={
            name: _data_url(images.fitted(images.sheet_frame(look.picture, look.frames), ICON_PX))
            for name, look in looks
        },
    )


def _section(tally: Tally, command_for: Callable[[Tally, int], str]) -> dict[str, object]:
    spec, runs = tally.trial.plan.spec, len(tally.results)
    template, limit_ticks = spec.template, spec.goal.time_limit_ticks
    bare = replace(deal(tally.trial.plan, 0), bricks=template.bricks, exit=None)
    board = board_picture(bare, template.artwork, max(2, min(MAP_PX[0] // bare.width, MAP_PX[1] // bare.height)))
    # A clock item can carry a run past the limit.
    span_seconds = max([limit_ticks / TICKS_PER_SECOND, *tally.win_seconds]) * 1.04
    deaths = Counter(cell for each in tally.results for cause, cell in each.losses if cause is not Cause.TIME)
    worst = sorted(tally.results, key=lambda each: (0, each.ticks) if each.winner is None else (1, -each.ticks))
    return {
        "tally": tally,
        "spec": spec,
        "share": len(tally.win_seconds) / runs,
        "limit": limit_ticks / TICKS_PER_SECOND,
        "span": span_seconds,
        "bins": Counter(int(seconds / span_seconds * TIME_BINS) for seconds in tally.win_seconds),
        "bin_count": TIME_BINS,
        "board": _data_url(board),
        "board_px": board.size,
        "deaths": deaths,
        "found": Counter(name for each in tally.results for name in each.items_found).most_common(),
        "worst": [(each, each.ticks / TICKS_PER_SECOND, command_for(tally, each.seed)) for each in worst[:WORST_RUNS]],
    }


def _data_url(image: Image.Image) -> str:
    image.save(buffer := io.BytesIO(), "WEBP", quality=70)
    return f"data:image/webp;base64,{base64.b64encode(buffer.getvalue()).decode()}"
