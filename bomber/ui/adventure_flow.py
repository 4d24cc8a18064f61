"""The order of the screens in the campaign and the endless mode."""

from functools import partial

from bomber.language import N_, _, format_sentences, pack_text
from bomber.model.campaign import StoryPage
from bomber.model.pack import World
from bomber.modes import route, shop, unlocks, upgrades, ways
from bomber.modes.adventure import Adventure, heading_for
from bomber.sim import Outcome
from bomber.sim.campaign.run import Run
from bomber.ui.screens.campaign.build import effects_text
from bomber.ui.screens.campaign.results import ResultsScreen, map_scene_after_level
from bomber.ui.screens.campaign.run_over import GameOverScreen, RunOverScreen, VictoryScreen
from bomber.ui.screens.campaign.shop import ShopScreen
from bomber.ui.screens.campaign.story import StoryScreen
from bomber.ui.screens.campaign.upgrade import UpgradeScreen
from bomber.ui.screens.campaign.ways import WaysScreen
from bomber.ui.screens.common.choices import Choice, Choices, call_both, guest_choices
from bomber.ui.screens.common.dialog import DialogScreen, tell_the_story
from bomber.ui.screens.common.landscape import BackdropScreen
from bomber.ui.screens.common.waiting import plan_level_in_background
from bomber.ui.screens.journal.tracking import start_journal_tracking
from bomber.ui.screens.library.code import copy_level_code_choices
from bomber.ui.screens.play.play import PlayCallbacks, PlayScreen
from bomber.ui.screens.screen import Navigator, Screen, ShowScreen, quit_label

VICTORY_JINGLE_SECONDS = 5.5
MOST_NOTICES = 4  # Before one level, a guest is told of at most this many upgrades that the host took.
FREE_RETRIES = {Outcome.OUT_OF_BOMBS: N_("Out of bombs"), Outcome.FRIEND_LOST: N_("Your friend is lost")}


class AdventureFlow:
    def __init__(
        self, navigator: Navigator, adventure: Adventure, leave: ShowScreen, after_the_victory: Choices = ()
    ) -> None:
        """The labels of `after_the_victory` are marked for translation, since the language may change before then."""
        self._navigator, self._adventure, self._leave = navigator, adventure, leave
        self._after_the_victory = after_the_victory
        self._has_shown_the_prologue = False
        if not self._is_a_designers_trial:
            start_journal_tracking(navigator, adventure)

    def begin_next_level(self, run: Run) -> None:
        """Begins the run's next level, after any upgrade offer, shop or choice of level that is due first."""
        navigator, pack = self._navigator, self._adventure.pack_for(run)
        save = self._adventure.save_between_levels
        spec, has_ways = route.spec_at(pack, run), bool(ways.on_offer(pack, run))
        screen: Screen
        if upgrades.offer(pack, run):
            # While the way is still to be chosen, the next level is known only by its number.
            name = heading_for(pack, run) if has_ways else pack_text(spec.custom_name) or heading_for(pack, run)
            screen = UpgradeScreen(navigator, run, name, save, self.begin_next_level, self._leave, pack)
        elif shop.wares(pack, run):
            screen = ShopScreen(navigator, run, save, self.begin_next_level, self._leave)
        elif has_ways:
            screen = WaysScreen(navigator, run, self.begin_next_level, self._leave)
        else:
            self._begin(run)
            return
        save(run)
        navigator.replace_screens(BackdropScreen(navigator, spec.world), screen)
        plan_level_in_background(pack, run)

    def play(self) -> None:
        """Shows the attempt that the adventure has begun, after any story that comes before it."""
        navigator, adventure = self._navigator, self._adventure
        world, party, prologue = adventure.spec.world, adventure.game.party, adventure.pack.opening
        is_a_designers_trial = self._is_a_designers_trial
        if (
            prologue
            and adventure.is_first_in_the_campaign
            and not (is_a_designers_trial or self._has_shown_the_prologue)
        ):
            self._has_shown_the_prologue = True
            navigator.replace_screens(
                StoryScreen(navigator, heading="", scenes=prologue, music=world.music, party=party, go_on=self.play)
            )
        elif adventure.story and adventure.is_first_in_a_new_world and not is_a_designers_trial:
            scenes = [StoryPage(world.backdrop, adventure.story)]
            navigator.replace_screens(
                StoryScreen(navigator, world.title, scenes, world.music, party, self.show_the_level)
            )
        else:
            self.show_the_level()
            tell_the_story(navigator, adventure)

    def show_the_level(self) -> None:
        navigator, adventure = self._navigator, self._adventure
        callbacks = PlayCallbacks(self._quit_choices, on_over=self._move_on, upgrades=adventure.run.all_upgrades)
        navigator.replace_screens(
            PlayScreen(
                navigator,
                adventure,
                callbacks,
                has_opening=not self._is_a_designers_trial,
                newcomers=adventure.enemies_to_introduce,
            )
        )

    @property
    def _quit(self) -> Choice:
        return quit_label(self._navigator), self._leave

    @property
    def _is_a_designers_trial(self) -> bool:
        """Whether a designer is trying out a level, which skips the story screens and the opening banner."""
        # Such a trial saves no progress, and is not a network game.
        return self._adventure.progress is None and not self._navigator.session

    def _begin(self, run: Run) -> None:
        self._adventure.begin(run)
        self.play()

    def _quit_choices(self) -> Choices:
        """Returns the pause menu's choices for leaving the level."""
        adventure = self._adventure
        # Breaking off can lose the run, or use up the one try at a bonus stage. Otherwise the level begins again.
        is_a_restart = not (adventure.is_lost or adventure.leaves_the_level)
        skip_to = adventure.run_skipping_this_puzzle
        skip_or_copy_the_code: Choices = (
            [(_("Try the next one"), call_both(adventure.break_off, partial(self._begin, skip_to)))]
            if skip_to
            else copy_level_code_choices(self._navigator, adventure)
        )
        return [
            *skip_or_copy_the_code,
            (_("Restart the level") if is_a_restart else _("Give up"), call_both(adventure.break_off, self._move_on)),
            (quit_label(self._navigator), call_both(adventure.break_off, self._leave)),
        ]

    def _move_on(self) -> None:
        """Shows what follows an attempt that has ended: the results, a dialog, the next attempt or game over."""
        navigator, adventure = self._navigator, self._adventure
        if (next_run := adventure.next_run) is None:
            self._show_the_game_over()
            return
        onward = self._show_the_ending if adventure.is_won else partial(self.begin_next_level, next_run)
        go_on, outcome = (_("Go on"), onward), adventure.game.outcome
        if adventure.leaves_the_level and not adventure.is_won:
            plan_level_in_background(adventure.pack, next_run)
        if outcome is Outcome.CLEARED and adventure.spec.goal.is_a_puzzle:
            if adventure.has_solved_the_last_puzzle:
                go_on = _("Go on"), self._show_the_ending
            elif adventure.is_won and (unsolved := adventure.first_unsolved_puzzle) is not None:
                # The run has passed the campaign's last level, but it skipped a puzzle on the way.
                go_on = _("Go on"), call_both(partial(adventure.begin_at, unsolved), self.play)
            again = _("Try again"), partial(self._begin, adventure.run)
            self._show_the_results([go_on, again, self._quit])
        elif outcome is Outcome.CLEARED:
            self._show_the_results([go_on] if adventure.is_won else [go_on, self._quit])
        elif adventure.leaves_the_level:  # Only a bonus stage lets the run move on without being cleared.
            words = _("Nothing is lost. You can try it again under Choose a level.")
            navigator.push(DialogScreen(navigator, _("The bonus stage is over"), words, [go_on, self._quit]))
        elif outcome in FREE_RETRIES:
            words = _("This attempt can't be won any more. Trying again costs no life.")
            choices = (_("Try again"), onward), self._quit
            navigator.push(DialogScreen(navigator, _(FREE_RETRIES[outcome]), words, choices))
        else:
            onward()

    def _show_the_results(self, choices: Choices) -> None:
        navigator, adventure = self._navigator, self._adventure
        results = ResultsScreen(navigator, adventure, choices)
        if adventure.run.endless_seed is None:
            navigator.replace_screens(map_scene_after_level(navigator, adventure), results)
        else:
            navigator.push(results)

    def _show_the_game_over(self) -> None:
        navigator, adventure = self._navigator, self._adventure
        choices: list[Choice] = [(_("Try again"), partial(self._begin, adventure.second_chance()))]
        if adventure.run.endless_seed is None and (
            easier := unlocks.easier_than(adventure.run.difficulty, navigator.pack)
        ):
            label = _("Try again on {difficulty}", difficulty=pack_text(easier.title))
            choices.append((label, partial(self._begin, adventure.second_chance(easier.name))))
        navigator.audio.play("game-over")
        navigator.replace_screens(
            # The bottom screen, which shows the level, stays behind it.
            navigator.screens[0],
            self._run_over_screen(GameOverScreen, [*choices, self._quit]),
        )

    def _show_the_ending(self) -> None:
        navigator = self._navigator
        epilogue, title_world = navigator.pack.epilogue, navigator.pack.title_world
        music = epilogue.music or title_world.music
        if epilogue.scenes:
            backdrop_screen = BackdropScreen(
                navigator, World(title="", backdrop=epilogue.scenes[-1].picture, music=music)
            )
            onward = partial(self._show_the_victory, backdrop_screen)
            navigator.replace_screens(
                StoryScreen(
                    navigator,
                    heading="",
                    scenes=epilogue.scenes,
                    music=music,
                    party=self._adventure.game.party,
                    go_on=onward,
                )
            )
        else:
            navigator.audio.play("victory")
            self._show_the_victory(
                BackdropScreen(
                    navigator,
                    World(title="", backdrop=title_world.backdrop, music=music),
                    silent_seconds=VICTORY_JINGLE_SECONDS,
                )
            )

    def _show_the_victory(self, backdrop_screen: BackdropScreen) -> None:
        navigator, adventure = self._navigator, self._adventure
        choices = [(_(label), go) for label, go in self._after_the_victory] or [self._quit]
        if harder_run := adventure.run_at_next_difficulty:
            label = _(
                "On to the {difficulty}", difficulty=pack_text(navigator.pack.difficulties[harder_run.difficulty].title)
            )
            choices.insert(0, (label, partial(self._begin, harder_run)))
        navigator.replace_screens(backdrop_screen, self._run_over_screen(VictoryScreen, choices))

    def _run_over_screen(self, screen: type[RunOverScreen], choices: Choices) -> RunOverScreen:
        adventure = self._adventure
        return screen(self._navigator, adventure.result, adventure.game.party, choices, adventure.run.all_upgrades)


class GuestsAdventureFlow(AdventureFlow):
    """A network guest's adventure. It shows the same screens, but the host chooses what comes next."""

    def __init__(self, navigator: Navigator, adventure: Adventure, leave: ShowScreen, lobby: ShowScreen) -> None:
        super().__init__(navigator, adventure, leave, [(N_("Play on together"), lobby)])
        self._run = adventure.run

    def play(self) -> None:
        before, self._run = self._run, self._adventure.run
        names, notices = self._run.upgrades, self._navigator.notices
        pack, gained = self._adventure.pack, names[len(before.upgrades) :]
        if len(self._run.ways) > len(before.ways) and (way := ways.taken_by(pack, self._run)) and way.reward:
            notices.inform(_("The host chose the way to: {reward}", reward=pack_text(way.reward.title)), seconds=8)
        # The extra upgrades were just chosen only if the new list continues the old one.
        if gained and names[: len(before.upgrades)] == before.upgrades:
            for upgrade in (pack.upgrades[name] for name in gained[-MOST_NOTICES:]):
                choice = _("The host chose {upgrade}.", upgrade=pack_text(upgrade.title))
                notices.inform(format_sentences([choice, effects_text(upgrade)]), seconds=8)
        elif self._run.skips > before.skips:
            notices.inform(_("The host skipped the upgrade."), seconds=8)
        super().play()

    def _quit_choices(self) -> Choices:
        return [(_("Leave"), self._leave)]

    def _move_on(self) -> None:
        navigator, adventure = self._navigator, self._adventure
        guests_choices = guest_choices(self._leave)
        if adventure.is_lost:
            navigator.audio.play("game-over")
            navigator.replace_screens(navigator.screens[0], self._run_over_screen(GameOverScreen, guests_choices))
        elif adventure.game.outcome is Outcome.CLEARED:
            self._show_the_results([(_("Go on"), self._show_the_ending)] if adventure.is_won else guests_choices)
        else:
            navigator.push(DialogScreen(navigator, _("Not this time"), text="", choices=guests_choices))
