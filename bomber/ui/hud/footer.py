"""The line along the bottom of the window: prompts on the left, a hint in the middle, and a caption on the right."""

from functools import lru_cache
from typing import NamedTuple

from bomber.paint import text_spaces
from bomber.ui.draw.canvas import CENTRED, Box, Canvas, Stage
from bomber.ui.draw.prompts import Prompt
from bomber.ui.draw.styles import GOLD, SAND, WHITE, PanelStyle
from bomber.ui.hud.already_shown import NEW_PROMPT_SECONDS
from bomber.ui.hud.gauges import Icon, IconCount, draw_cached_widget
from bomber.ui.kit import BOTTOM, Column, Label, Panel, Prompts, Row, Widget

FOOTER_HEIGHT, PILL_HEIGHT = 42, 32
MARGIN, GAP, ROW_GAP = 5, 6, 4
# A hint counts as read after as long as a new prompt is shown. By then fewer prompts are left, and they may fit.
READING_SECONDS = NEW_PROMPT_SECONDS
SECOND_ROW_HEIGHT = PILL_HEIGHT + ROW_GAP
PILL_COLOUR = 22, 14, 14, 214
PILL = PanelStyle(top=PILL_COLOUR, bottom=PILL_COLOUR, edge=WHITE, radius=10, edge_width=0, underside_height=0)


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
    purse: tuple[IconCount, ...] = ()  # An icon and a number for each item that can be spent in the level.
    right_margin: float = 0  # The width that is kept clear for the minimap.

    def draw(self, canvas: Canvas, room: Box) -> None:
        room = room.inset(MARGIN, MARGIN)
        draw_cached_widget(canvas, room, Footer._build, self, canvas.stage, room.width)

    def fitted(self, room: Box, stage: Stage, has_two_rows: bool, is_line_read: bool) -> "Footer":
        """Returns the footer without what it has no space for, so that it never grows over the board."""
        return _fitted(self, stage, room.width - 2 * MARGIN, has_two_rows, is_line_read)

    def _pills(self) -> tuple[Widget, Widget, Widget]:
        """Returns the left, middle and right parts."""
        caption = Label(self.caption, size=14, colour=SAND, lines=1) if self.caption else None
        purse = [count.widget(icon_side=24, text_size=17, colour=GOLD) for count in self.purse]
        return (
            _pill(Prompts(self.prompts) if self.prompts else None),
            _pill(self._hint() if self.line.text or self.line.title else None),
            _pill(Row(*purse, caption) if purse or caption else None),
        )

    def _spare_width(self, stage: Stage, width: float) -> float:
        """Returns what is left of the width when all the parts are in one row."""
        return width - self.right_margin - sum(part.wanted_width(stage) for part in self._pills())

    def _build(self, stage: Stage, width: float) -> Widget:
        """The hint is as near the middle as it can be. If it needs the whole line, the others go above it."""
        left, middle, right = self._pills()
        left_width, middle_width = left.wanted_width(stage), middle.wanted_width(stage)
        spare = self._spare_width(stage, width)
        if spare < 2 * GAP and middle_width:
            upper = Row(left, Widget(grow=1), right, Widget(width=self.right_margin), gap=0)
            inset = max(0, min((width - middle_width) / 2, width - middle_width - self.right_margin))
            lower = Row(Widget(width=inset), middle, Widget(grow=1, width=self.right_margin), gap=0)
            return Column(upper, lower, gap=ROW_GAP, justify=BOTTOM, grow=1)
        gap = Widget(width=max(0, min(max(GAP, (width - middle_width) / 2 - left_width), spare - GAP)))
        row = Row(left, gap, middle, Widget(grow=1), right, Widget(width=self.right_margin), gap=0)
        return Column(row, justify=BOTTOM, grow=1)

    def _hint(self) -> Widget:
        text, title, icon, prompt = self.line
        return Row(
            icon.picture(28) if icon else None,
            Label(title, size=18, colour=GOLD, lines=1) if title else None,
            Label.in_space(text_spaces.HINT, text, WHITE if title else GOLD, CENTRED),
            Prompts([prompt]) if prompt else None,
        )


@lru_cache(2)
def _fitted(footer: Footer, stage: Stage, width: float, has_two_rows: bool, is_line_read: bool) -> Footer:
    no_line = FooterLine("")
    while len(footer.prompts) > 1 and footer._replace(line=no_line)._spare_width(stage, width) < 0:
        footer = footer._replace(prompts=footer.prompts[1:])  # The first prompt is the most basic, so it is dropped.
    if has_two_rows or footer.line == no_line:
        return footer
    # Most prompts are shown only for a while, so those that don't fit beside the hint can wait for their turn.
    for count in range(len(footer.prompts), -1, -1):
        if (shorter := footer._replace(prompts=footer.prompts[:count]))._spare_width(stage, width) >= 2 * GAP:
            return shorter
        if footer.prompts and is_line_read:  # They have waited long enough, so now the hint waits for them.
            return footer._replace(line=no_line)
    return footer._replace(prompts=(), caption="")


def _pill(content: Widget | None) -> Widget:
    return Panel(content, PILL, padding=(10, 0), height=PILL_HEIGHT) if content else Widget()
