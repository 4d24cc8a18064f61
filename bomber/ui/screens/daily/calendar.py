"""The daily run's own screen: a calendar of results, and the modifiers and choices of one day."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from math import ceil

from bomber.language import _, format_date, ngettext, pack_text
from bomber.model.campaign import Upgrade
from bomber.model.words import join_with_dots
from bomber.modes.daily.course import LEVEL_COUNT, course_for, time_until_tomorrow, today
from bomber.saves.daily import DailyRecord, LevelGrade
from bomber.ui.draw import textures
from bomber.ui.draw.canvas import CENTRED, Box, Canvas
from bomber.ui.draw.styles import FADED, GOLD, SAND, WHITE
from bomber.ui.kit import Column, Drawing, Grid, Label, MenuSheet, Panel, Picture, Row, Stepper, TileButton, Widget
from bomber.ui.screens.campaign.build import effects_text
from bomber.ui.screens.common.choices import Choices, buttons_for
from bomber.ui.screens.common.page import Page
from bomber.ui.screens.daily.result import COLOURS, result_widget
from bomber.ui.screens.screen import Navigator

CALENDAR_WIDTH, DAY_HEIGHT, WEEKS_SHOWN = 470, 46, 6


class DailyScreen(Page):
    def __init__(
        self, navigator: Navigator, record: Callable[[], DailyRecord], choices_for: Callable[[date], Choices]
    ) -> None:
        super().__init__(navigator)
        self._record, self._choices_for = record, choices_for
        unfinished = record().unfinished
        self.choose_day(unfinished.day if unfinished else today())
        first_label, _action = choices_for(self._day)[0]
        self.focus_on(first_label)

    def choose_day(self, day: date) -> None:
        self._day, self._month = day, day.replace(day=1)
        self._modifiers = course_for(self.navigator.pack, day).modifiers

    def build(self) -> Widget:
        return MenuSheet(
            _("Daily run"),
            Row(self._about_the_day(), self._calendar(), gap=28),
            footer=[*buttons_for(self._choices_for(self._day)), self.back_button()],
            width=1180,
        )

    def _about_the_day(self) -> Widget:
        record, day = self._record(), self._day
        if result := record.results.get(day):
            status = result_widget(result)
            if day == today():
                status = Column(status, Label(_time_until_the_next_run(), 17, SAND, CENTRED, lines=1), gap=4)
        else:
            status = Label(self._words_for(day, record), 18, SAND, CENTRED)
        return Column(
            # Date formats are Unicode CLDR skeletons: y is the year, M the month, E the weekday and d the day.
            Label(format_date(day, "yMMMEd"), 28, GOLD, CENTRED, lines=1),
            *map(_modifier_row, self._modifiers),
            Column(status, justify=CENTRED, grow=1),
            gap=10,
            grow=1,
        )

    @staticmethod
    def _words_for(day: date, record: DailyRecord) -> str:
        """Returns the status of a day that has no result, so any try on that day is unfinished."""
        if record.has_tried(day):
            return _("Your try goes on from where you left it.")
        if day != today():
            return _("You didn't play on this day. You can still practise its run.")
        if record.unfinished:
            return _("Finish your try of {date} first.", date=format_date(record.unfinished.day))
        return _("Seven levels, the same for everyone today. You have one try, which you can leave and go on with.")

    def _calendar(self) -> Widget:
        record, month, now = self._record(), self._month, today()
        first = next(Calendar().itermonthdates(month.year, month.month))
        days = [first + timedelta(days=offset) for offset in range(7 * WEEKS_SHOWN)]
        streaks = join_with_dots(
            ngettext("{count} day in a row", "{count} days in a row", record.streak(now)),
            _("Longest: {count}", count=record.longest_streak),
        )
        return Column(
            Stepper(label="", value=format_date(month, "yMMMM"), step=self._turn_the_month, key="month"),
            Grid(*(Label(format_date(day, "E"), 14, SAND, CENTRED, lines=1) for day in days[:7]), columns=7, gap=4),
            Grid(*(self._day_button(day, record, now) for day in days), columns=7, gap=4),
            Label(streaks, 18, GOLD, CENTRED, lines=1),
            gap=6,
            width=CALENDAR_WIDTH,
        )

    def _day_button(self, day: date, record: DailyRecord, now: date) -> Widget:
        if day.month != self._month.month:
            return Widget(height=DAY_HEIGHT)
        level_grades = record.results[day].marks if day in record.results else ()

        def draw(canvas: Canvas, box: Box) -> None:
            colour = GOLD if day == self._day else WHITE if day <= now else FADED
            canvas.text(str(day.day), box.centre_x, box.top + 17, 22 if day == self._day else 17, colour)
            _draw_level_grades(canvas, box, level_grades)

        choose = partial(self.choose_day, day) if day <= now else None
        return TileButton(str(day.day), choose, Drawing(draw, height=DAY_HEIGHT), padding=(6, 0), key=day)

    def _turn_the_month(self, step: int) -> None:
        day_in_the_new_month = self._month + timedelta(days=31 if step > 0 else -1)
        self._month = min(today(), day_in_the_new_month).replace(day=1)


def _time_until_the_next_run() -> str:
    hours, minutes = divmod(ceil(time_until_tomorrow() / timedelta(minutes=1)), 60)
    return _("The next run begins in {hours} h {minutes} min.", hours=hours, minutes=minutes)


def _draw_level_grades(canvas: Canvas, box: Box, level_grades: tuple[LevelGrade, ...]) -> None:
    """Draws a small bar for each level that was played on a day, in a colour that shows how it went."""
    pitch = box.width / max(LEVEL_COUNT, len(level_grades))
    for index, grade in enumerate(level_grades):
        canvas.fill(Box(box.left + index * pitch, box.bottom - 14, pitch - 1, 7), COLOURS[grade])


def _modifier_row(modifier: Upgrade) -> Widget:
    words = Column(
        Label(pack_text(modifier.title), 22, GOLD, lines=1),
        Label(effects_text(modifier), 17, lines=3),
        gap=0,
        justify=CENTRED,
        grow=1,
    )
    return Panel(Row(Picture(textures.Sheet(modifier.picture), side=72), words), padding=(12, 8))
