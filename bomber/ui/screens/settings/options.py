"""Where a player changes the settings."""

from collections.abc import Callable

from bomber.language import _
from bomber.language.codes import LANGUAGE_NAMES
from bomber.saves.options import Quality
from bomber.ui.kit import Button, DropDown, MenuSheet, Slider, Toggle, Widget
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.settings.bindings import BindingsScreen

PERCENT_STEP = 10


class OptionsScreen(Page):
    def build(self) -> Widget:
        navigator, options = self.navigator, self.navigator.options
        displays = {False: _("Window"), True: _("Fullscreen")}
        is_slow = navigator.surface.meter.is_slow  # Whether this computer draws too slowly for high quality.
        automatic = _("Automatic (low)") if is_slow else _("Automatic (high)")
        qualities = {Quality.AUTOMATIC: automatic, Quality.HIGH: _("High"), Quality.LOW: _("Low")}
        shake_tip = _("Also the zoom, the shock wave and the slow motion of a big blast.")
        return MenuSheet(
            _("Options"),
            self._slider(_("Music"), "music_percent"),
            self._slider(_("Sound"), "effects_percent"),
            self._slider(
                _("Game speed"), "speed_percent", least=50, tip=_("Slows the whole game, except on a network.")
            ),
            DropDown(_("Display"), displays, navigator.fullscreen, lambda _is_full: navigator.toggle_fullscreen()),
            DropDown(_("Graphics"), qualities, options.quality, self._setter("quality")),
            Toggle(_("Screen shake"), options.shake, self._setter("shake"), tip=shake_tip),
            Toggle(_("Flashes"), options.flashes, self._setter("flashes")),
            Toggle(_("Close camera"), options.close_camera, self._setter("close_camera")),
            self._languages(),
            footer=[Button(_("Controls"), lambda: navigator.push(BindingsScreen(navigator))), self.back_button()],
            gap=8,
            width=680,
        )

    def _languages(self) -> DropDown[str | None]:
        # Translators: The language that the computer is set to.
        names = {None: _("The system's")} | LANGUAGE_NAMES
        chosen = self.navigator.options.language
        # Its key is fixed, since its label changes with the language.
        return DropDown(
            _("Language"), names, chosen if chosen in names else None, self.navigator.change_language, key="language"
        )

    def _slider(self, label: str, name: str, least: int = 0, tip: str = "") -> Slider:
        percent = getattr(self.navigator.options, name)
        text = _("{percent}%", percent=percent)
        return Slider(label, percent, range(least, 101, PERCENT_STEP), self._setter(name), text, tip=tip)

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self.navigator.saved_options.change(lambda options: setattr(options, name, value))
