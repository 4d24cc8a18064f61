"""Runs `bomber host` and `bomber join` with no window, on the machines of a lab.

A lab is a simulated network, and each of its machines is a network namespace.
"""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from tools.network.lab import Lab, Machine

BOMBER = sys.executable, "-m", "bomber"
PATIENCE_SECONDS = 600

Peer = subprocess.Popen[str]


@contextmanager
def peer(machine: Machine, *arguments: object, program: Sequence[str] = BOMBER) -> Iterator[Peer]:
    command = [*machine.command_prefix, *program, *map(str, arguments), "--headless"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def invitation_of(host: Peer) -> str:
    assert host.stdout
    assert host.stderr
    return host.stdout.readline().strip() or sys.exit(host.stderr.read())


def report_of(process: Peer) -> dict[str, Any]:
    printed, error_output = process.communicate(timeout=PATIENCE_SECONDS)
    assert process.returncode == 0, error_output
    return dict(json.loads(printed))


def error_output_of(process: Peer) -> str:
    """Waits for a peer that is meant to fail, and returns its error output."""
    _, error_output = process.communicate(timeout=60)
    assert process.returncode == 1
    return error_output


@contextmanager
def peers_on_every_machine(lab: Lab, *arguments: object, program: Sequence[str] = BOMBER) -> Iterator[list[Peer]]:
    """Starts a peer on every machine. The first hosts with those arguments, and the rest join."""
    first, *others = lab.machines
    with ExitStack() as stack:
        host = stack.enter_context(peer(first, "host", "--players", len(lab.machines), *arguments, program=program))
        invitation = invitation_of(host)
        yield [host, *(stack.enter_context(peer(each, "join", invitation, program=program)) for each in others)]
