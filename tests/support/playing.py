"""Takes a driver into a level or a battle, with something for the HUD to show."""

from dataclasses import replace

from bomber.model.fixtures import Price, When
from bomber.model.goal import Escort
from bomber.model.party import Party
from bomber.modes.adventure import Adventure
from bomber.modes.attempt import Attempt
from bomber.modes.battle import Battle
from bomber.modes.seats import KEYBOARD_DEVICES, Seat
from bomber.pack.maps.plain_look import plain_artwork
from bomber.saves.match import MatchSettings, PlayerProfile
from bomber.sim import Setup
from bomber.sim.players import pickups
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from tests.support.scenes import level_from, trigger
from tests.support.together import LONG_NAME

SPEECH = (
    "Mind the {lava}, friend! My ducks have wandered off past the old mine, and I am far too stiff to fetch them. "
    "Bring one back to the stairs, and whatever is on my counter is yours for a gem or three. Off you go, and hurry."
)


class _Staged(Adventure):
    @property
    def artwork(self):
        return plain_artwork(self.game.level).styled(self.spec.world.style)


def in_a_scene(driver, picture, has_opening=False, newcomers=(), sight=None, **options):
    """Plays a level that is drawn as for a `Scene`."""
    app = driver.app
    level = replace(level_from(picture, **options), sight_cells=sight)
    adventure = _Staged(app.pack)
    adventure.begin_at(1, seed=1)
    adventure.attempt = Attempt(Setup(level, app.pack.rules, Party(3)), adventure.seats)
    looks = [app.pack.enemy_looks[name] for name in newcomers]
    app.replace_screens(PlayScreen(app, adventure, PlayCallbacks(list, app.quit), has_opening, looks))
    return driver.draw()


def in_a_shop(driver, **options):
    """A pedlar speaks at the start, something costs three gems to the right, and a duckling needs an escort."""
    return in_a_scene(
        driver,
        "p.....k...c.. .X.X.X.X.X.X. .d1.b...l...e .X.X.X.XlX.X. t.g...w.l.... .X.X.XwX.X.X. .............",
        tasks=(Escort("duckling"),),
        p="pedlar",
        d="duckling",
        g="gem",
        k="spikes",
        c="crate",
        l="lava",
        w="water",
        b=trigger(price=Price(3, "gem"), item="kick"),
        t=trigger(When.START, speech=SPEECH, speaker="Pedlar"),
        **options,
    )


def with_every_power(driver):
    game = driver.game
    items = [name for name, kind in game.rules.items.items() if kind.goes_in_inventory]
    for player in game.players:
        pickups.set_items(game, player, items)
        player.keys = "red", "blue"
    game.score, game.lives = 1234560, 12
    return driver


def in_a_level(driver, index, players=1, upgrades=False):
    """Begins a level of the pack, with its opening. Any players after the second are bots."""
    pack = driver.app.pack
    seats = (
        [*map(Seat, KEYBOARD_DEVICES), *[Seat(bot_skill=pack.skills["novice"])] * 6][:players]
        if players > 1
        else [Seat()]
    )
    adventure = Adventure(pack, seats)
    adventure.begin_at(index, seed=1)
    callbacks = PlayCallbacks(list, driver.app.quit, [*pack.upgrades, "finePowder"] if upgrades else ())
    driver.app.replace_screens(PlayScreen(driver.app, adventure, callbacks, newcomers=adventure.enemies_to_introduce))
    return driver.draw()


def past_the_opening(driver):
    while not driver.game.tick:
        driver.wait(0.5).tap("UP")
    return driver.wait(1.3).draw()


def in_a_battle(driver, players, contest, is_wide=False):
    """One person against bots, in the pack's narrowest or widest arena for that many."""
    pack = driver.app.pack
    seats = [Seat(KEYBOARD_DEVICES[0], profile=PlayerProfile(0, LONG_NAME))]
    seats += [Seat(bot_skill=pack.skills["novice"], team=team) for team in range(1, players)]
    arenas = [arena for arena in pack.arenas if arena.template.start_count >= players]
    arena = (max if is_wide else min)(arenas, key=lambda arena: arena.size[0] / arena.size[1])
    battle = Battle(pack, seats, [arena], MatchSettings(contest=contest))
    battle.begin_round(arena, 1, ())
    driver.app.flows.battle(battle, driver.app.flows.show_title)
    return driver.draw()
