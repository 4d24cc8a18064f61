"""The commands for playing over a network.

The first set of keys on the keyboard stands in as the device of a player with no window.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from bomber.cli import headless
from bomber.cli.loading import chosen_plan, usable_pack
from bomber.cli.options import RequestedLevel, level_option, pack_option, seed_option, skills_named
from bomber.cli.window import Start, open_window_at_title, run_once_loaded
from bomber.library.network_packs import GuestsPacks, HostsPack
from bomber.library.shelf import Shelf
from bomber.model.pack import LevelKind, Pack
from bomber.model.party import MOST_PLAYERS
from bomber.model.skill import Skill
from bomber.model.words import count_with_noun
from bomber.modes.lobby_state import GameType, LobbyState
from bomber.modes.seats import DEFAULT_BOT_SKILL, KEYBOARD_DEVICES
from bomber.modes.terms import arenas_for
from bomber.net.client.client_session import ClientSession, GuestEnvironment
from bomber.net.host.host_session import HostSession
from bomber.net.host.launch_options import LaunchOptions
from bomber.net.link import PUBLIC_RELAYS, USUAL_PORT, ListenSettings, NetworkError
from bomber.net.protocol.invitation import invitation_in, relay_of, socket_address_of
from bomber.net.real import RealNetwork
from bomber.pack import BUILT_IN
from bomber.pack.opening import OpenPack
from bomber.saves import match_store
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.saves.network import NetworkSettings
from bomber.saves.replays import keep_desync_replay
from bomber.saves.store import MemoryStore

T = TypeVar("T")

bot_option = click.option("--bot", metavar="SKILL", help="A bot steers your player.  [with --headless: regular]")
headless_option = click.option(
    "--headless", "is_headless", is_flag=True, help="Open no window, and print a line of JSON at the end."
)


@click.command()
@pack_option
@click.option("--arena", type=click.IntRange(min=1), metavar="N", help="A battle there.  [default: any that suits]")
@level_option
@click.option(
    "--players",
    type=click.IntRange(2, MOST_PLAYERS),
    metavar="P",
    help="Start once P are in, the host among them.",
)
@click.option("--rounds", type=click.IntRange(1, 9), metavar="R", help="Rounds to win a battle.")
@seed_option
@bot_option
@headless_option
@click.option("--port", type=click.IntRange(1, 2**16 - 1), metavar="N", help=f"UDP.  [default: {USUAL_PORT} if free]")
@click.option("--address", metavar="IP[:PORT]", help="Let the internet in, at this public address of yours.")
@click.option("--relay", metavar="URL", help=f'Also go through this relay, or with "{PUBLIC_RELAYS}" iroh\'s own.')
def host(
    folder: Path,
    arena: int | None,
    level: int | None,
    players: int | None,
    rounds: int | None,
    seed: int | None,
    bot: str | None,
    is_headless: bool,
    port: int | None,
    address: str | None,
    relay: str | None,
) -> None:
    """Host a battle, or with --level a game of co-op."""
    if level and (arena or rounds):
        raise click.UsageError(f"Give --level or --{'arena' if arena else 'rounds'}, not both.")
    public_address = ""
    if address:
        port = port or USUAL_PORT  # The router forwards to that port, so no other will do if it is taken.
        public_address = _parsed_option("--address", partial(socket_address_of, address, port))
    relay = _parsed_option("--relay", partial(relay_of, relay)) if relay and relay != PUBLIC_RELAYS else relay
    is_advertised_nearby = not is_headless
    listen_settings = ListenSettings(port, public_address, relay or "", is_listed=is_advertised_nearby)
    network = _network()
    autopilot = _autopilot(bot, is_headless)

    def skill_in(pack: Pack) -> Skill | None:
        return _skill_named(autopilot, pack) if autopilot else None

    def game_in(opened: OpenPack) -> tuple[LobbyState, LaunchOptions]:
        # With no level number the game is a battle. A pack that has no arenas plays its first level instead.
        level_number = level or (None if arena or opened.pack.arenas else 1)
        launch_options = LaunchOptions(
            player_count=players or 2, level_index=level_number - 1 if level_number else None, seed=seed
        )
        return _lobby_state_for(opened, launch_options, arena, rounds), launch_options

    def load() -> Start:
        opened = usable_pack(folder)
        skill = skill_in(opened.pack)
        has_game_options = players or arena or rounds or level or seed is not None
        lobby_state, launch_options = game_in(opened) if has_game_options else (None, None)
        return Start(
            opened.pack, lambda app: app.flows.network.host(listen_settings, skill, lobby_state, launch_options)
        )

    if not is_headless:
        run_once_loaded(load)
        return
    opened = usable_pack(folder)
    skill, (lobby_state, launch_options) = skill_in(opened.pack), game_in(opened)
    lobby_state.join(KEYBOARD_DEVICES[0], PlayerProfile())
    session = HostSession(
        network, listen_settings, name="", lobby_state=lobby_state, pack_source=HostsPack(opened.pack), autopilot=skill
    )
    headless.host(network, session, launch_options)


@click.command()
@click.argument("words", metavar="INVITATION", nargs=-1, required=True)
@bot_option
@headless_option
def join(words: tuple[str, ...], bot: str | None, is_headless: bool) -> None:
    """Join the game that INVITATION is for."""
    invitation, network = _parsed_option("INVITATION", partial(invitation_in, " ".join(words))), _network()
    autopilot, shelf = _autopilot(bot, is_headless), Shelf()
    if not is_headless:
        app = open_window_at_title()
        app.flows.network.join(invitation, autopilot and _skill_named(autopilot, app.pack).name)
        app.run()
        return
    built_in = usable_pack(BUILT_IN).pack
    skill = _skill_named(autopilot or DEFAULT_BOT_SKILL, built_in)
    if relay := invitation.address.relay:
        headless.warn(f"This invitation goes through the relay {relay}.")
    packs = GuestsPacks(shelf, built_in, installs_received_packs=False)
    guest = GuestEnvironment(
        device=KEYBOARD_DEVICES[0],
        settings=MemoryStore(MatchSettings()),
        network_settings=MemoryStore(NetworkSettings()),
        packs=packs,
        keep_replay=headless.save_replay,
        keep_desync_replay=keep_desync_replay,
        autopilot=skill.name,
    )
    headless.join(network, ClientSession(network, invitation, guest))


def _network() -> RealNetwork:
    if why_unavailable := (network := RealNetwork()).why_unavailable:
        raise click.ClickException(why_unavailable)
    return network


def _parsed_option(option: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except NetworkError as error:
        raise click.BadParameter(str(error), param_hint=option) from None


def _autopilot(bot: str | None, is_headless: bool) -> str | None:
    """The skill of the bot that steers this machine's player, or None if a person does."""
    return bot or (DEFAULT_BOT_SKILL if is_headless else None)


def _skill_named(name: str, pack: Pack) -> Skill:
    """The skill that --bot names. If it lists several, with commas, the first is used."""
    return skills_named(name, pack, option="--bot")[0]


def _lobby_state_for(
    opened: OpenPack, launch_options: LaunchOptions, arena: int | None, rounds: int | None
) -> LobbyState:
    """A lobby with the default settings, changed as the options ask. Only the player's name and hero are kept."""
    pack, settings = opened.pack, MatchSettings(people=match_store(headless.warn).value.people)
    settings.rounds_to_win, lobby_state = rounds or settings.rounds_to_win, LobbyState(pack, MemoryStore(settings))
    if arena:
        _number, arena_plan = chosen_plan(opened, RequestedLevel(LevelKind.ARENA, arena))
        settings.arena = arena_plan.spec.name
    if launch_options.level_index is not None:
        chosen_plan(opened, RequestedLevel(LevelKind.LEVEL, launch_options.level_index + 1))  # Fails if there is none.
        lobby_state.game_type = GameType.CAMPAIGN
    elif not arenas_for(launch_options.player_count, pack, settings):
        where = "that arena has no" if arena else "no arena has"
        raise click.BadParameter(
            f"{where} room for {count_with_noun(launch_options.player_count, 'player')}.", param_hint="--players"
        )
    return lobby_state
