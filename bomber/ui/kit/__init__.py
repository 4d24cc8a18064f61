"""The widgets that every screen is built from. `widget.py` says how they work."""

from bomber.ui.kit.buttons import Button, DragHandle, TileButton
from bomber.ui.kit.content import Drawing, Label, Picture, Prompts
from bomber.ui.kit.layout import BOTTOM, TOP, At, Column, Grid, Panel, Row, Stack
from bomber.ui.kit.scrolling import Scroll, ScrollList
from bomber.ui.kit.settings import Chooser, DropDown, Slider, Stepper, Toggle
from bomber.ui.kit.sheet import MenuSheet
from bomber.ui.kit.text_field import TextField
from bomber.ui.kit.widget import Control, Widget, draw_widget

__all__ = [
    "BOTTOM", "TOP", "At", "Button", "Chooser", "Column", "Control", "DragHandle", "Drawing", "DropDown", "Grid",
    "Label", "MenuSheet", "Panel", "Picture", "Prompts", "Row", "Scroll", "ScrollList", "Slider",
    "Stack", "Stepper", "TextField", "TileButton", "Toggle", "Widget", "draw_widget",
]  # fmt: skip
