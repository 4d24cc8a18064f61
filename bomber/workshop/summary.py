"""The table of levels that `bomber check` prints."""

from collections import Counter

from rich import box
from rich.table import Table
from rich.text import Text

from bomber.generate import Plan
from bomber.model.kinds import Rarity
from bomber.model.problem import printable
from bomber.model.rules import Rules
from bomber.model.units import clock_face


def level_table(plans: list[Plan], rules: Rules) -> Table:
    legend = "Bricks are random+painted. Room is the most that brickCount can be. Items are expected numbers."
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True, show_edge=False, caption=legend)
    table.add_column("#", justify="right")
    table.add_column("Level", overflow="fold")
    for heading in ("Size", "Time", "Bricks", "Room"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("Enemies", overflow="fold")
    table.add_column("Common/\nuncommon/\nrare items", justify="right", no_wrap=True)
    for number, plan in enumerate(plans, 1):
        spec, template = plan.spec, plan.spec.template
        enemies = Counter(spec.enemies) + Counter(filter(None, template.enemies.values()))
        expected = expected_items(plan, rules)
        cells = (
            number,
            spec.name,
            f"{template.width}×{template.height}",
            clock_face(spec.goal.time_limit_ticks),
            f"{spec.brick_count}+{len(template.bricks)}" if template.bricks else spec.brick_count,
            plan.room_for_bricks,
            " ".join(f"{kind}×{count}" for kind, count in enemies.items()) or "none",
            "/".join(f"{expected[rarity]:.1f}" for rarity in Rarity),
        )
        table.add_row(*(Text(printable(str(cell))) for cell in cells))
    return table


def expected_items(plan: Plan, rules: Rules) -> dict[Rarity, float]:
    painted = plan.spec.template.items.values()
    draws = plan.spec.item_count + sum(kind is None for kind in painted)
    expected = dict.fromkeys(Rarity, 0.0)
    for kind in filter(None, painted):
        expected[rules.items[kind].rarity] += 1
    for kind in plan.item_kinds:
        expected[rules.items[kind].rarity] += draws * plan.spec.item_weights[kind] / plan.running_weights[-1]
    return expected
