"""What a guest may choose, and what is the host's."""

from dataclasses import replace

from bomber.modes.seats import KEYBOARD_DEVICES
from bomber.saves.match import MatchSettings, PlayerProfile
from tests.support.network import seated
from tools.network.conditions import LOSSY_100_MS


def own_place(lobby_state):
    return next(place for place, seat in enumerate(lobby_state.seats) if seat.is_a_person_here)


def wish(simulation, guest, **changes):
    lobby_state = guest.session.lobby_state
    lobby_state.reseat(own_place(lobby_state), replace(lobby_state.seats[own_place(lobby_state)], **changes))
    simulation.run(1)


def test_a_guest_chooses_a_name_a_hero_and_a_team_but_no_handicap(simulation):
    _, guest = seated(simulation, LOSSY_100_MS)
    wish(simulation, guest, profile=PlayerProfile(5, "Anna", 3), team=0)
    for session in simulation.sessions:
        assert (session.lobby_state.seats[1].profile, session.lobby_state.seats[1].team) == (
            PlayerProfile(5, "Anna"),
            0,
        )


def test_the_host_can_move_a_guest_who_chose_a_team(simulation):
    host, guest = seated(simulation, LOSSY_100_MS)
    wish(simulation, guest, team=0)
    lobby_state = host.session.lobby_state
    lobby_state.reseat(1, replace(lobby_state.seats[1], team=3))
    simulation.run(1)
    wish(simulation, guest, profile=PlayerProfile(5, "Anna"))
    for session in simulation.sessions:
        assert [seat.team for seat in session.lobby_state.seats] == [0, 3]


def test_teams_stay_as_they_are_when_someone_joins(simulation):
    host, guest = seated(simulation, LOSSY_100_MS, settings=MatchSettings(team_count=2))
    wish(simulation, guest, team=0)
    host.session.lobby_state.add_a_bot()
    host.session.lobby_state.add_a_bot()
    simulation.run(1)
    for session in simulation.sessions:
        assert [seat.team for seat in session.lobby_state.seats] == [0, 0, 1, 1]


def test_a_guest_cannot_take_the_hosts_hero_and_sees_that(simulation):
    _, guest = seated(simulation, LOSSY_100_MS)
    wish(simulation, guest, profile=PlayerProfile(0))
    for session in simulation.sessions:
        assert [seat.profile.hero for seat in session.lobby_state.seats] == [0, 1]


def test_a_second_player_at_a_guests_machine_joins_and_leaves(simulation):
    _, guest = seated(simulation, LOSSY_100_MS)
    guest.session.lobby_state.join(KEYBOARD_DEVICES[1])
    simulation.run(1)
    assert [seat.machine for seat in simulation.host_session.lobby_state.seats] == [None, 1, 1]
    guest.session.lobby_state.leave(KEYBOARD_DEVICES[0])
    simulation.run(1)
    assert [seat.device for seat in guest.session.lobby_state.seats if seat.is_a_person_here] == [KEYBOARD_DEVICES[1]]


def test_the_hosts_settings_show_but_nobodys_names_are_passed_on_or_kept(simulation):
    settings = MatchSettings(people={"gamepad1": PlayerProfile(3, "Granny")})
    simulation.host(settings)
    guest = simulation.join(settings=(own := MatchSettings(people={"leftKeys": PlayerProfile(4, "Anna")})))
    simulation.host_session.lobby_state.change_settings(lambda each: setattr(each, "rounds_to_win", 7))
    simulation.run(1)
    assert (guest.session.lobby_state.settings.rounds_to_win, guest.session.lobby_state.settings.people) == (7, {})
    assert own.rounds_to_win == 3
    assert {each.name for each in settings.people.values()} == {"Granny", ""}
