"""The player's name in network games. It is the name that their input device has in every lobby."""

from msgspec import structs

from bomber.language import _
from bomber.modes.seats import KEYBOARD_DEVICES, Device
from bomber.saves.match import PlayerProfile
from bomber.ui.kit import Button
from bomber.ui.screens.lobby.name import NameScreen
from bomber.ui.screens.screen import Navigator


def own_device(navigator: Navigator) -> Device:
    """Returns the gamepad last used, or else the first set of keys.

    Enter belongs to the second set but also works the menus, so pressing it doesn't choose that set.
    """
    device = navigator.controls.last_device
    return device if device in navigator.gamepads.devices else KEYBOARD_DEVICES[0]


def own_profile(navigator: Navigator) -> PlayerProfile:
    return navigator.match_settings.value.people.get(own_device(navigator).key, PlayerProfile())


def name_button(navigator: Navigator) -> Button:
    profile, key = own_profile(navigator), own_device(navigator).key

    def rename(name: str) -> None:
        navigator.match_settings.change(
            lambda settings: settings.people.update({key: structs.replace(profile, name=name)})
        )

    return Button(
        _("Your name: {name}", name=profile.name) if profile.name else _("Choose your name"),
        lambda: navigator.push(NameScreen(navigator, profile, rename)),
        key="name",
    )
