"""The rules' units: a tick of time, and a step of distance, which is a tiny part of a cell.

Both are whole numbers, so that every machine plays the same game.
"""

TICKS_PER_SECOND = 60
STEPS_PER_CELL = 6000
FASTEST_STEPS_PER_TICK = STEPS_PER_CELL // 3  # Any faster, and an entity could miss a wall.


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def steps(cells: float) -> int:
    return round(cells * STEPS_PER_CELL)


def steps_per_tick(cells_per_second: float) -> int:
    return steps(cells_per_second / TICKS_PER_SECOND)


def whole_seconds(tick_count: int) -> int:
    """Returns the ticks as seconds, rounded up as a countdown shows them."""
    return (tick_count + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND


def minutes_and_seconds(tick_count: int) -> str:
    """Returns the ticks as minutes and seconds, such as "2:05", rounded down as a stopwatch shows them."""
    minutes, seconds = divmod(tick_count // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def countdown_text(ticks_left: int) -> str:
    """Returns a time that is left as minutes and seconds, rounded up so that it and the time taken make the limit."""
    return minutes_and_seconds(ticks(whole_seconds(ticks_left)))


def clear_time_text(clear_tick: int) -> str:
    """Returns the time that a cleared level took. The clock doesn't run on the tick that clears it."""
    return minutes_and_seconds(max(0, clear_tick - 1))
