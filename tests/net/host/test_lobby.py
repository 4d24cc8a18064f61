"""What a guest may choose, and what is the host's."""

from dataclasses import replace

from bomber.modes.seats import KEY_SETS
from bomber.saves.match import MatchSettings, Persona
from tests.support.network import seated
from tools.network.weather import ROUGH


def own_place(lineup):
    return next(place for place, seat in enumerate(lineup.seats) if seat.is_a_person_here)


def wish(table, guest, **changes):
    lineup = guest.session.lineup
    lineup.reseat(own_place(lineup), replace(lineup.seats[own_place(lineup)], **changes))
    table.run(1)


def test_a_guest_chooses_a_name_and_a_hero_but_no_handicap_or_team(table):
    _, guest = seated(table, ROUGH)
    wish(table, guest, persona=Persona(5, "Anna", 3), team=0)
    for session in table.sessions:
        assert (session.lineup.seats[1].persona, session.lineup.seats[1].team) == (Persona(5, "Anna"), 1)


def test_a_guest_cannot_take_the_hosts_hero_and_sees_that(table):
    _, guest = seated(table, ROUGH)
    wish(table, guest, persona=Persona(0))
    for session in table.sessions:
        assert [seat.persona.hero for seat in session.lineup.seats] == [0, 1]


def test_a_second_player_at_a_guests_machine_joins_and_leaves(table):
    _, guest = seated(table, ROUGH)
    guest.session.lineup.join(KEY_SETS[1])
    table.run(1)
    assert [seat.machine for seat in table.hosting.lineup.seats] == [None, 1, 1]
    guest.session.lineup.leave(KEY_SETS[0])
    table.run(1)
    assert [seat.device for seat in guest.session.lineup.seats if seat.is_a_person_here] == [KEY_SETS[1]]


def test_the_hosts_settings_show_but_nobodys_names_are_passed_on_or_kept(table):
    settings = MatchSettings(people={"gamepad1": Persona(3, "Granny")})
    table.host(settings)
    guest = table.join(settings=(own := MatchSettings(people={"leftKeys": Persona(4, "Anna")})))
    table.hosting.lineup.agree(lambda each: setattr(each, "rounds_to_win", 7))
    table.run(1)
    assert (guest.session.lineup.settings.rounds_to_win, guest.session.lineup.settings.people) == (7, {})
    assert own.rounds_to_win == 3
    assert {each.name for each in settings.people.values()} == {"Granny", ""}
