"""The large timber panel that most menus are on."""

from collections.abc import Sequence
from typing import Unpack

from bomber.paint.fonts import Face
from bomber.ui.draw.canvas import CENTRED, Box, Canvas, Stage
from bomber.ui.draw.styles import GOLD, MENU_PANEL, PLAQUE
from bomber.ui.kit.content import Caption
from bomber.ui.kit.layout import GAP, Column, Grid, Panel, Row
from bomber.ui.kit.scrolling import Scroll
from bomber.ui.kit.widget import Sizing, UiState, Widget

HEADING_SIZE = 32
BOTTOM_MARGIN = 12
FOOTER_PITCH = 250  # The width of each widget in the footer, if there is room.


class MenuSheet(Panel):
    """A heading on a plaque, a column of widgets that scrolls if it must, and a `footer` of equally wide buttons."""

    def __init__(
        self,
        heading: str,
        *body: Widget | None,
        footer: Sequence[Widget | None] = (),
        gap: float = GAP,
        **sizing: Unpack[Sizing],
    ) -> None:
        caption = Caption(heading, HEADING_SIZE, GOLD, CENTRED, outlined=True, face=Face.DISPLAY)
        self._plaque = Panel(caption, PLAQUE, padding=(44, 8))
        buttons = [button for button in footer if button]
        column = Column(
            Row(self._plaque),
            Scroll(Column(*body, gap=gap), grow=1),
            Row(_Footer(*buttons, columns=len(buttons), gap=14)) if buttons else None,
            Widget(height=BOTTOM_MARGIN),
            gap=16,
        )
        # A style would fill the whole box, so `draw` paints the background itself, from the plaque's middle down.
        super().__init__(column, style=None, padding=(36, 0), **sizing)

    def draw(self, canvas: Canvas, state: UiState) -> None:
        top = self._plaque.box.centre_y  # The plaque hangs over the top edge.
        canvas.panel(Box(self.box.left, top, self.box.width, self.box.bottom - top), MENU_PANEL)
        super().draw(canvas, state)


class _Footer(Grid):
    def content_width(self, stage: Stage) -> float:
        return max(super().content_width(stage), FOOTER_PITCH * len(self.children))
