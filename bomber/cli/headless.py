"""A game over the network with no window. Only the invitation and the report go to standard output."""

import json
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from bomber.model.words import printable
from bomber.net.client.client_session import ClientSession
from bomber.net.headless import HeadlessRunner
from bomber.net.host.host_session import HostSession
from bomber.net.host.launch_options import LaunchOptions
from bomber.net.link import Transport
from bomber.net.session import NetworkSession
from bomber.saves.replays import keep_replay

FRAME_SECONDS = 1 / 60
LINGERING_SECONDS = 10  # The host stays this long at most, so that the slowest guest sees the end.


def warn(text: str) -> None:
    click.echo(printable(text), err=True)


def save_replay(replay: bytes) -> None:
    keep_replay(replay, warn)


def host(network: Transport, hosting: HostSession, launch_options: LaunchOptions) -> None:
    with _running(network, hosting) as runner:
        _run_until(runner, lambda: hosting.invitation)
        click.echo(str(hosting.invitation))
        _run_until(runner, lambda: launch_options.begin_if_all_are_in(hosting, save_replay))
        _report(runner)
        deadline = time.monotonic() + LINGERING_SECONDS
        _run_until(runner, lambda: time.monotonic() > deadline or not hosting.has_connected_guests)


def join(network: Transport, session: ClientSession) -> None:
    with _running(network, session) as runner:
        _report(runner)


@contextmanager
def _running(network: Transport, session: NetworkSession) -> Iterator[HeadlessRunner]:
    """Runs a session with nobody at the keys. However the program ends, the other players are told."""
    # SIGTERM is made to act like Ctrl-C, so that the `finally` block runs.
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield HeadlessRunner(session)
    finally:
        signal.signal(signal.SIGTERM, earlier)
        session.close()
        network.shut_down()


def _report(runner: HeadlessRunner) -> None:
    """Plays until the game is over and the runner has its report, and prints that as JSON."""
    _run_until(runner, lambda: runner.report)
    click.echo(json.dumps(runner.report))


def _run_until(runner: HeadlessRunner, is_done: Callable[[], object]) -> None:
    session, before = runner.session, time.perf_counter()
    while not is_done():
        if session.end_reason:
            raise click.ClickException(session.end_reason)
        time.sleep(max(0, before + FRAME_SECONDS - time.perf_counter()))
        now = time.perf_counter()
        runner.update(now - before)
        before = now
        while session.notices:
            notice = session.notices.pop(0)
            if not runner.report:  # Once the game is over, it is no news that players leave.
                warn(notice)
