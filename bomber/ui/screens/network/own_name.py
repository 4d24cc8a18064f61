"""The name that a player goes by at other machines. It is the one that their device has in any lobby."""

from msgspec import structs

from bomber.modes.seats import KEY_SETS, Device
from bomber.saves.match import Persona
from bomber.ui.draw.canvas import Box
from bomber.ui.screens.common.menu import Button
from bomber.ui.screens.lobby.seat import NameScreen
from bomber.ui.screens.screen import Host


def own_device(host: Host) -> Device:
    """Enter works the menus, so a press of it doesn't say that the player wants the second set of keys."""
    device = host.controls.last_device
    return device if device in host.gamepads.devices else KEY_SETS[0]


def own_persona(host: Host) -> Persona:
    return host.match_settings.value.people.get(own_device(host).key, Persona())


def name_button(host: Host, box: Box) -> Button:
    persona, key = own_persona(host), own_device(host).key

    def rename(name: str) -> None:
        host.match_settings.change(lambda settings: settings.people.update({key: structs.replace(persona, name=name)}))

    return Button(
        f"Your name: {persona.name}" if persona.name else "Choose your name",
        box,
        lambda: host.push(NameScreen(host, persona, rename)),
    )
