"""The line along the bottom of the window: prompts on the left, a hint in the middle, and a caption on the right."""

from functools import lru_cache
from typing import NamedTuple

from bomber.paint import text_spaces
from bomber.ui.draw.canvas import CENTRED, Box, Canvas, Stage
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SAND, WHITE, PanelStyle
from bomber.ui.hud.gauges import Count, Icon, draw_cached_widget
from bomber.ui.kit import BOTTOM, Column, Label, Panel, Prompts, Row, Widget

FOOTER_HEIGHT, PILL_HEIGHT = 42, 32
MARGIN, GAP = 5, 6
PILL = PanelStyle((22, 14, 14, 214), (22, 14, 14, 214), WHITE, radius=10, edge_width=0, lip=0)


class FooterLine(NamedTuple):
    """A hint, or the explanation of an item."""

    text: str
    title: str = ""
    icon: Icon | None = None
    prompt: Prompt | None = None  # The control that uses the item, if it needs one.


class Footer(NamedTuple):
    prompts: tuple[Prompt, ...]
    line: FooterLine
    caption: str
    purse: tuple[Count, ...] = ()  # An icon and a number for each item that can be spent in the level.
    kept_clear: float = 0  # The width to leave free on the right.

    def draw(self, canvas: Canvas, room: Box) -> None:
        room = room.inset(MARGIN, MARGIN)
        draw_cached_widget(canvas, room, Footer._build, self, canvas.stage, room.width)

    def top_in(self, room: Box, stage: Stage) -> float:
        width = room.width - 2 * MARGIN
        return room.bottom - MARGIN - _height(self, stage, width)

    def _build(self, stage: Stage, width: float) -> Widget:
        """The hint is as near the middle as it can be. If it needs the whole line, the others go above it."""
        left = _pill(Prompts(self.prompts) if self.prompts else None)
        middle = _pill(self._hint() if self.line.text or self.line.title else None)
        caption = Label(self.caption, 14, SAND, lines=1) if self.caption else None
        purse = [count.widget(24, 17, GOLD) for count in self.purse]
        right = _pill(Row(*purse, caption) if purse or caption else None)
        left_width, middle_width, right_width = (part.wanted_width(stage) for part in (left, middle, right))
        if len(self.prompts) > 1 and left_width + right_width + self.kept_clear > width:
            return self._replace(prompts=self.prompts[1:])._build(stage, width)  # The most basic prompt comes first.
        spare = width - left_width - middle_width - right_width - self.kept_clear
        if spare < 2 * GAP:
            upper = Row(left, Widget(grow=1), right, Widget(width=self.kept_clear), gap=0)
            inset = max(0, min((width - middle_width) / 2, width - middle_width - self.kept_clear))
            lower = Row(Widget(width=inset), middle, Widget(grow=1, width=self.kept_clear), gap=0)
            return Column(upper, lower, gap=4, justify=BOTTOM, grow=1)
        gap = Widget(width=max(GAP, min((width - middle_width) / 2 - left_width, spare - GAP)))
        row = Row(left, gap, middle, Widget(grow=1), right, Widget(width=self.kept_clear), gap=0)
        return Column(row, justify=BOTTOM, grow=1)

    def _hint(self) -> Widget:
        text, title, icon, prompt = self.line
        return Row(
            icon.picture(28) if icon else None,
            Label(title, 18, GOLD, lines=1) if title else None,
            Label.in_space(text_spaces.HINT, text, WHITE if title else GOLD, CENTRED),
            Prompts([prompt]) if prompt else None,
        )


@lru_cache(2)
def _height(footer: Footer, stage: Stage, width: float) -> float:
    return footer._build(stage, width).heights(stage, width).wanted


def _pill(content: Widget | None) -> Widget:
    return Panel(content, PILL, (10, 0), height=PILL_HEIGHT) if content else Widget()
