"""Takes a driver from the title to the screens of battles and network games."""

from dataclasses import replace

from bomber.library.network_packs import HostsPack
from bomber.modes.battle import Battle
from bomber.modes.seats import Seat
from bomber.net.link import ListenSettings
from bomber.net.protocol.invitation import Invitation
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.sim.players.harm import kill
from bomber.sim.state.events import Cause, PlayerDied
from tools.network.simulation import Simulation

LONG_NAME = "Wolfgang M"


def in_a_full_lobby(driver):
    """Two people and six bots, in two teams, with handicaps."""

    def choose(settings):
        settings.team_count, settings.people = 2, {"leftKeys": PlayerProfile(0, LONG_NAME, handicap=3)}
        settings.bots = [("regular", PlayerProfile(hero, handicap=hero % 3 - 1)) for hero in range(2, 8)]

    driver.app.match_settings.change(choose)
    return driver.click("Play together").tap("SPACE", "RSHIFT")


def after_a_round(driver, teams, winners, rounds_to_win):
    """Has bots begin the last of these rounds, and knocks out all but its winners."""
    pack = driver.app.pack
    seats = [Seat(bot_skill=pack.skills["novice"], team=team) for team in teams]
    seats[0] = replace(seats[0], profile=PlayerProfile(0, LONG_NAME))
    arena = next(arena for arena in pack.arenas if arena.template.start_count >= len(seats))
    battle = Battle(pack, seats, [arena], MatchSettings(rounds_to_win=rounds_to_win))
    battle.begin_round(arena, 1, winners[:-1])
    driver.app.flows.battle(battle, driver.app.flows.show_title)
    for player in battle.game.players:
        if player.team != winners[-1]:
            rival = teams.index(winners[-1]) if player.id % 2 else None
            kill(battle.game, player, Cause.OWN_BOMB if rival is None else Cause.RIVAL_BOMB, rival=rival)
    battle.deaths += [event for event in battle.game.events if isinstance(event, PlayerDied)]
    return driver.wait_for("Podium" if winners.count(winners[-1]) == rounds_to_win else "Scoreboard").wait(1)


def _on_a_network(driver):
    pack = driver.app.pack
    driver.app.choose_pack(
        replace(pack, levels=pack.levels[:1], arenas=pack.arenas[:2])
    )  # It is quicker to fingerprint.
    driver.sit_at(simulation := Simulation(driver.app.pack))
    return simulation


def as_a_host(driver, callers=0):
    """With a guest who plays, one who watches, and some strangers who ask to join."""
    simulation = _on_a_network(driver)
    driver.app.flows.network.host(ListenSettings(public_address="203.0.113.7:28642", is_listed=True))
    invitation = driver.wait(0.1).app.session.invitation
    _player, watcher = (simulation.join(invitation=invitation).session for _ in range(2))
    driver.wait(0.5)
    watcher.lobby_state.leave(*(seat.device for seat in watcher.lobby_state.seats if seat.is_a_person_here))
    driver.wait(1.2)
    if callers:
        driver.click("Guests")
    for _ in range(callers):
        simulation.join(invitation=Invitation(invitation.address))
    return driver.wait(0.3)


def near_a_host(driver):
    simulation = _on_a_network(driver)
    simulation.host(pack_source=HostsPack(simulation.pack))
    driver.app.flows.show_title()
    return simulation


def as_a_guest(driver):
    driver.app.flows.network.join(near_a_host(driver).host_session.invitation)
    return driver.wait_for("NetworkLobby")


def looking_for_a_game(driver):
    near_a_host(driver)
    return driver.click("Join a game").wait(0.1)
