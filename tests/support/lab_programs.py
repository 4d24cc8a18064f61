"""Running the stand-ins, and other small programs, on the machines of a lab."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from queue import Queue
from threading import Thread

from tools.network.relay import PORT

PATIENCE_SECONDS = 60


class Output:
    """The lines that a program prints. Waiting for one that never comes fails the test, and does not hang it."""

    def __init__(self, process):
        self._lines = Queue()
        self.reader = Thread(target=self._read, args=[process.stdout])
        self.reader.start()

    def _read(self, stream):
        for line in stream:
            self._lines.put(line.strip())

    def next_line(self):
        return self._lines.get(timeout=PATIENCE_SECONDS)

    def until(self, is_wanted, read=str):
        while not is_wanted(value := read(self.next_line())):
            pass
        return value

    @property
    def has_more(self):
        return not self._lines.empty()


@contextmanager
def running(machine, module, *arguments):
    command = [*machine.command_prefix, sys.executable, "-m", module, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as process:
        output = Output(process)
        try:
            yield output
        finally:
            process.kill()
            output.reader.join()


@contextmanager
def router_on(lab, machine, *options):
    """Makes it the router of all the other machines."""
    for other in lab.machines:
        if other is not machine:
            other.set_default_route(machine.address)
    with running(machine, "tools.network.router", machine.address, *options) as output:
        assert output.next_line() == "ready"
        yield output


@contextmanager
def relay_on(machine, *options):
    with running(machine, "tools.network.relay", *options) as output:
        assert output.next_line() == "ready"
        yield output


def relay_url(machine):
    return f"http://{machine.address}:{PORT}/"
