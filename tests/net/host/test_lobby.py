"""What a guest may choose, and what is the host's."""

from dataclasses import replace

from bomber.modes.seats import KEY_SETS
from bomber.saves.match import MatchSettings, Persona
from tests.support.network import seated
from tools.network.conditions import ROUGH


def own_place(lineup):
    return next(place for place, seat in enumerate(lineup.seats) if seat.is_a_person_here)


def wish(simulation, guest, **changes):
    lineup = guest.session.lineup
    lineup.reseat(own_place(lineup), replace(lineup.seats[own_place(lineup)], **changes))
    simulation.run(1)


def test_a_guest_chooses_a_name_and_a_hero_but_no_handicap_or_team(simulation):
    _, guest = seated(simulation, ROUGH)
    wish(simulation, guest, persona=Persona(5, "Anna", 3), team=0)
    for session in simulation.sessions:
        assert (session.lineup.seats[1].persona, session.lineup.seats[1].team) == (Persona(5, "Anna"), 1)


def test_a_guest_cannot_take_the_hosts_hero_and_sees_that(simulation):
    _, guest = seated(simulation, ROUGH)
    wish(simulation, guest, persona=Persona(0))
    for session in simulation.sessions:
        assert [seat.persona.hero for seat in session.lineup.seats] == [0, 1]


def test_a_second_player_at_a_guests_machine_joins_and_leaves(simulation):
    _, guest = seated(simulation, ROUGH)
    guest.session.lineup.join(KEY_SETS[1])
    simulation.run(1)
    assert [seat.machine for seat in simulation.hosting.lineup.seats] == [None, 1, 1]
    guest.session.lineup.leave(KEY_SETS[0])
    simulation.run(1)
    assert [seat.device for seat in guest.session.lineup.seats if seat.is_a_person_here] == [KEY_SETS[1]]


def test_the_hosts_settings_show_but_nobodys_names_are_passed_on_or_kept(simulation):
    settings = MatchSettings(people={"gamepad1": Persona(3, "Granny")})
    simulation.host(settings)
    guest = simulation.join(settings=(own := MatchSettings(people={"leftKeys": Persona(4, "Anna")})))
    simulation.hosting.lineup.agree(lambda each: setattr(each, "rounds_to_win", 7))
    simulation.run(1)
    assert (guest.session.lineup.settings.rounds_to_win, guest.session.lineup.settings.people) == (7, {})
    assert own.rounds_to_win == 3
    assert {each.name for each in settings.people.values()} == {"Granny", ""}
