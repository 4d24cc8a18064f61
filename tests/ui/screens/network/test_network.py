"""The window as host and as guest, with the other machines in memory."""

from itertools import pairwise

import pytest

from bomber.library.network_packs import GuestsPacks, HostsPack
from bomber.model.grid import LEFT, RIGHT
from bomber.net.headless import HeadlessRunner
from bomber.net.link import PUBLIC_RELAYS, Address, ListenSettings
from bomber.net.protocol.invitation import Invitation, invitation_in
from bomber.saves import progress_in
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.saves.replays import recent_replays
from bomber.sim import Command
from tests.support.network import LEVEL, Keys, pack_with_outside_art, small_pack
from tests.support.scenes import BOMB
from tests.support.secrets import pack_with_secrets
from tools.network.conditions import LOSSY_100_MS, LOSSY_250_MS
from tools.network.simulation import Simulation

OPEN_EXIT = LEVEL | {"layout": "P____\n_X_X_\nE____", "offersUpgrade": True, "story": "Once."}


class NoShelf:
    """Of a guest who has no packs, and keeps none."""

    def playable_packs(self):
        return []


@pytest.fixture
def pack(tmp_path):
    return small_pack(tmp_path, levels=[OPEN_EXIT, LEVEL])


@pytest.fixture
def simulation(pack):
    return Simulation(pack)


@pytest.fixture
def driver(drive, pack, simulation):
    driver, clipboard = drive(pack).sit_at(simulation, LOSSY_100_MS), [""]
    driver.app.set_clipboard_text, driver.app.get_clipboard_text = clipboard.append, lambda: clipboard[-1]
    return driver


def hosting(driver, simulation, **options):
    driver.click("Host a game").click("Host").wait(0.1).click("Copy invitation")
    guest = simulation.join(LOSSY_100_MS, invitation=invitation_in(driver.app.get_clipboard_text()), **options)
    driver.wait(1.5)
    return guest


def paste(driver, invitation):
    driver.app.copy(f"Come and play: {invitation}")
    driver.app.request_paste()
    return driver


def visiting(driver, simulation):
    host = simulation.host(pack_source=HostsPack(simulation.pack))
    paste(driver, simulation.host_session.invitation).wait_for("NetworkLobby")
    return Keys(host)


def has(driver, *parts):
    words = " ".join(driver.words())
    return all(part in words for part in parts)


def test_nothing_listens_or_looks_until_it_is_asked_to_and_nothing_after(driver, simulation):
    network = driver.app.network
    driver.click("Host a game").wait(1)
    assert (simulation.world.listeners, network.open_browsers, network.links) == ([], 0, [])
    driver.click("Host")
    assert [each.listen_settings for each in simulation.world.listeners] == [ListenSettings(is_listed=True)]
    driver.click("Stop hosting").click("Join a game").wait(0.1)
    assert (simulation.world.listeners, network.open_browsers) == ([], 1)
    driver.tap("ESCAPE").wait(0.1)
    assert network.open_browsers == 0


def test_friends_anywhere_says_what_it_uses_first_and_is_not_remembered(driver, simulation):
    driver.click("Host a game").click("Reach", 0.6)
    assert has(driver, "relay on the internet")
    driver.click("Host")
    assert simulation.world.listeners[0].listen_settings.relay == PUBLIC_RELAYS
    driver.click("Stop hosting").click("Host a game").click("Host")
    assert simulation.world.listeners[0].listen_settings.relay == ""


def test_a_forwarded_port_needs_a_proper_address(driver, simulation):
    driver.click("Host a game").click("Reach", 0.9).click("Host")
    assert simulation.world.listeners == []
    driver.click("Public address: none yet").app.on_text("my.house")
    assert has(driver.click("Done"), "no IP address")
    driver.click("Back").app.screens[-1].on_paste("203.0.113.7\n")
    driver.click("Done").click("Host")
    assert simulation.world.listeners[0].listen_settings.public_address == "203.0.113.7:28642"


def test_a_guest_is_asked_before_it_goes_through_a_relay(driver):
    paste(driver, Invitation(Address(bytes(32), (), "https://relay.example.org"), b"x")).wait(1)
    assert has(driver, "https://relay.example.org")
    assert driver.app.network.links == []
    assert len(driver.click("Join").app.network.links) == 1


def test_without_iroh_both_buttons_say_so(driver):
    driver.app.network.why_unavailable = "It is missing."
    for label in "Host a game", "Join a game":
        assert "It is missing." in driver.click(label).words()
        driver.click("Back")


def test_the_lobby_shows_a_guests_name_and_ping_and_the_host_can_remove_them(driver, simulation):
    guest = hosting(driver, simulation, settings=MatchSettings(people={"leftKeys": PlayerProfile(4, "Anna")}))
    assert driver.words() >= {"Anna", "Guest · 100 ms", "Keys 1 · Host"}
    old = driver.app.session.invitation
    driver.click("Guests").click("Remove").click("Remove").wait(1)
    assert "removed" in guest.session.end_reason
    assert driver.app.session.invitation != old


def test_a_stray_press_does_not_let_a_stranger_in(driver, simulation):
    driver.click("Host a game").click("Host").wait(0.1)
    first, second = (simulation.join(invitation=Invitation(driver.app.session.invitation.address)) for _ in range(2))
    driver.wait_for("Dialog").tap("ENTER").wait(0.5).draw().click("Let them in").wait(1)
    assert sorted(each.session.has_joined_once for each in (first, second)) == [False, True]


def test_a_game_from_the_list_is_joined_once_its_host_agrees(driver, simulation):
    simulation.host(pack_source=HostsPack(simulation.pack))
    driver.click("Join a game").wait(0.1).click("Host's game").wait(1)
    assert has(driver, "Waiting for the host to let you in")
    simulation.host_session.handshake.admit(*simulation.host_session.handshake.join_requests)
    assert driver.wait_for("NetworkLobby").words() >= {"Flint's game", "Last one standing"}


def test_a_guest_sees_the_settings_but_changes_only_their_own_player(driver, simulation):
    visiting(driver, simulation)
    driver.click("Contest", 0.9).click("Flint").click("Wren").click("Hero", 0.9).click("Team", 0.9).wait(1)
    assert [(seat.profile.hero, seat.team) for seat in simulation.host_session.lobby_state.seats] == [(0, 0), (2, 2)]
    assert (
        simulation.host_session.lobby_state.settings.contest
        == driver.app.match_settings.value.contest
        == MatchSettings().contest
    )


def test_the_game_goes_on_under_the_menu_and_without_the_focus(driver, simulation):
    hosting(driver, simulation)
    driver.click("Start").wait(2.5)
    driver.app.on_deactivate()
    assert driver.screen == "Round"
    tick = driver.tap("ESCAPE").game.tick
    assert driver.tap("DOWN", "UP").wait(1).game.tick == pytest.approx(tick + 60, abs=1)
    assert driver.game.players[0].cell == driver.game.players[0].start


def test_a_guest_follows_the_host_through_a_battle_and_back_to_the_lobby(driver, simulation):
    hosts = visiting(driver, simulation)
    battle = simulation.begin_a_battle(1)
    driver.wait_for("Round").wait(2).hold("LEFT", 0.6)
    hosts.command = BOMB
    assert driver.wait_for("Scoreboard").words() >= {"Wren takes the round", "Waiting for the host"}
    assert battle.game.players[1].cell != battle.game.players[1].start
    assert driver.app.progress.value.journal.feats == {"roundWon": 1}  # The host's bomb is not the guest's.
    assert driver.wait(1).tap("ENTER").wait(1).screen == "Scoreboard"
    battle.go_on()
    assert has(driver.wait_for("Round"), "Round 2")
    simulation.host_session.to_the_lobby()
    driver.wait_for("NetworkLobby")
    assert [path.read_bytes() for path in recent_replays()] == simulation.computers[1].replays


def test_a_correction_glides(driver, simulation):
    hosts = visiting(driver, simulation)
    driver.app.network.conditions = LOSSY_250_MS
    simulation.begin_a_battle(1)
    live, shown, real = driver.wait_for("Round").wait(3).app.screens[0].live_game, [], []
    for way in RIGHT, RIGHT, LEFT, RIGHT, LEFT:
        hosts.command = Command(way)
        for _ in range(20):
            hero = driver.wait(1 / 60).game.players[0]
            shown.append(live.render_state.position(hero)[0])
            real.append(hero.x / 6000)
    jumps = [max(abs(one - other) for one, other in pairwise(xs)) for xs in (shown, real)]
    assert jumps[0] < 0.3 < 0.8 < jumps[1]


def test_co_op_saves_the_hosts_progress_and_takes_its_upgrade_to_the_guest(driver, simulation):
    guest = hosting(driver, simulation)
    driver.click("Mode", 0.9).click("Start").tap("ENTER").wait(0.5).tap("ENTER").wait(2.5)
    win_the_level(driver)
    driver.wait_for("Results").click("Go on").wait(0.5).tap("ENTER").wait(1)
    assert driver.app.progress.value.campaign_runs[2].level_index == 1
    assert len(guest.session.shared_game.mode.run.upgrades) == 1


def test_the_hosts_skip_gives_the_guests_game_the_life_too(driver, simulation):
    guest = hosting(driver, simulation)
    driver.click("Mode", 0.9).click("Start").tap("ENTER").wait(0.5).tap("ENTER").wait(2.5)
    win_the_level(driver)
    lives = driver.wait_for("Results").click("Go on").wait(0.5).app.progress.value.campaign_runs[2].lives
    driver.click("Reroll (3 left)").click("Skip: +1 life  ·  +2 rerolls").wait(1)
    run = guest.session.shared_game.mode.run
    assert (run.upgrades, run.party.lives, run.rerolls_used) == ((), lives + 1, 1)


def win_the_level(driver):
    driver.hold("DOWN", 0.4).tap("SPACE").hold("UP", 0.4).hold("RIGHT", 0.5).wait(2.6).hold("LEFT", 0.8).hold(
        "DOWN", 0.8
    )


def test_a_guest_in_co_op_saves_no_stars_or_run_and_is_told_when_the_host_goes(driver, simulation):
    visiting(driver, simulation)
    simulation.begin_a_level(0, 1)
    driver.wait_for("Dialog").wait(14).hold("LEFT", 0.5)
    assert driver.screen == "Play"
    win_the_level(driver)
    assert "Waiting for the host" in driver.wait_for("Results").words()
    simulation.host_session.close()
    assert "The host has ended the game." in driver.wait_for("Dialog").words()
    progress = progress_in(simulation.pack, pytest.fail)
    assert (progress.stars, progress.campaign_runs, progress.high_scores) == (0, {}, [])


def test_a_guest_gets_the_hosts_pack_only_on_a_yes_and_has_their_own_back_afterwards(driver, simulation, tmp_path):
    simulation.pack = small_pack(tmp_path / "other", name="Other")
    simulation.host(pack_source=HostsPack(simulation.pack))
    assert has(paste(driver, simulation.host_session.invitation).wait(3), "Get the host's pack?", "Other")
    assert has(driver.click("Get it").wait(1), "The host is being asked")
    simulation.host_session.allow_the_pack(*simulation.host_session.pack_requests)
    assert driver.wait_for("NetworkLobby").app.pack.name == "Other"
    assert driver.click("Leave").click("Leave this game").app.pack.name == "Small"


def asking_for_the_pack(driver, simulation):
    guest = simulation.join(
        LOSSY_100_MS,
        invitation=driver.app.session.invitation,
        packs=GuestsPacks(NoShelf(), installs_received_packs=False),
    )
    guest.update = HeadlessRunner(guest.session).update
    return guest.session


def test_the_host_sees_every_outside_file_before_sending_the_pack(driver, simulation, tmp_path):
    driver.app.choose_pack(pack_with_outside_art(tmp_path, count=8))
    visit = asking_for_the_pack(driver.click("Host a game").click("Host").wait(0.1), simulation)
    assert has(driver.wait_for("PackRequest"), "Wren asks for your pack", "8 files from outside")
    words = driver.words()
    assert sorted(each[-5:] for each in words if each.endswith(".png")) == [f"{number}.png" for number in range(8)]
    assert not visit.handshake.pack_zip
    assert "Getting the pack" in driver.click("Send it").words()
    assert (driver.wait(2).screen, visit.has_joined_once) == ("NetworkLobby", True)


def test_a_stray_press_sends_no_pack_and_the_question_goes_when_the_guest_does(driver, simulation):
    first = asking_for_the_pack(driver.click("Host a game").click("Host").wait(0.1), simulation)
    driver.wait_for("PackRequest").tap("ENTER").wait(1)
    assert "chose not to send" in first.end_reason
    second = asking_for_the_pack(driver, simulation)
    driver.wait_for("PackRequest")
    second.close()
    assert driver.wait(1).screen == "NetworkLobby"


def test_a_request_for_the_pack_does_not_break_into_a_round_and_can_be_answered_from_the_menu(driver, simulation):
    hosting(driver, simulation)
    visit = asking_for_the_pack(driver.click("Start").wait(2.5), simulation)
    assert has(driver.wait(2), "asks for your pack")
    assert driver.screen == "Round"
    driver.tap("ESCAPE").draw().click("Guests").click("Answer").click("Send it").wait(1)
    assert "once you have a seat" in visit.handshake.delay_reason


def test_a_call_that_got_no_answer_can_be_tried_again(driver, simulation):
    host = simulation.host(pack_source=HostsPack(simulation.pack))
    host.network.is_unplugged = True
    assert has(paste(driver, simulation.host_session.invitation).wait(7), "did not answer")
    host.network.is_unplugged = False
    assert driver.click("Try again").wait(2).screen == "NetworkLobby"


def test_closing_the_window_tells_the_guests(driver, simulation):
    guest = hosting(driver, simulation)
    driver.app._leave()
    simulation.run(1)
    assert guest.session.end_reason == "The host has ended the game."


def test_a_knock_waits_for_the_end_of_the_round_and_the_gauges_say_who_has_gone(driver, simulation):
    guest = hosting(driver, simulation)
    driver.click("Start").wait(2.5)
    guest.network.is_unplugged = True
    simulation.join(invitation=Invitation(driver.app.session.invitation.address))
    assert has(driver.wait(2), "Someone asks to join  ·  A bot plays for Wren")
    assert driver.screen == "Round"
    assert "Let them in" in driver.tap("SPACE").wait_for("Dialog").words()


def test_a_guest_sees_the_ending_though_the_host_has_gone_on(driver, simulation, tmp_path):
    simulation.pack = small_pack(tmp_path / "short", levels=[OPEN_EXIT | {"story": "", "offersUpgrade": False}])
    driver.app.choose_pack(simulation.pack)
    visiting(driver, simulation)
    simulation.begin_a_level(0, 1)
    win_the_level(driver.wait_for("Play").wait(3).hold("LEFT", 0.5))
    simulation.host_session.to_the_lobby()
    driver.wait_for("Results").click("Go on").wait_for("Victory")
    assert driver.click("Play on together").screen == "NetworkLobby"


def test_a_guest_sees_the_podium_and_follows_the_host_into_a_rematch(driver, simulation):
    hosts = visiting(driver, simulation)
    simulation.host_session.lobby_state.settings.rounds_to_win = 1
    battle = simulation.begin_a_battle(1)
    driver.wait_for("Round").wait(2.5)
    hosts.command = BOMB
    assert driver.wait_for("Podium").words() >= {"Wren wins the match!", "Waiting for the host"}
    assert "Hit by their own bomb" in driver.click("Last round").words()
    battle.go_on()
    assert has(driver.wait_for("Round"), "Round 1")


def test_a_guest_follows_the_run_through_a_secret_level_and_back(driver, simulation, tmp_path):
    levels = {"name": "A", "leadsTo": "Cave"}, {"name": "B"}, {"name": "C"}, {"name": "Cave", "secret": True}
    simulation.pack = pack_with_secrets(tmp_path / "secret", *levels)
    driver.app.choose_pack(simulation.pack)
    visiting(driver, simulation)
    adventure = simulation.begin_a_level(0, 1)
    # The guest starts below the secret exit.
    assert "You found a secret exit!" in driver.wait_for("Play").wait(3).hold("UP", 0.5).wait_for("Results").words()
    adventure.go_on()
    assert driver.wait_for("Play").app.screens[0].spec.name == "Cave"
    guests = driver.app.session.shared_game.mode
    assert (guests.run, guests.run.past_the_level().level_index) == (adventure.run, 1)
