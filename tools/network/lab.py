"""Machines on a network that reaches nothing else. Each is a network namespace, and this process is their switch.

Not every kernel has netem, the network emulator, so packets come here through a TUN device (a virtual network card)
to be delayed or dropped. Linux only.
"""

import os
import select
import shutil
import socket
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from heapq import heappop, heappush
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_interface
from pathlib import Path
from random import Random
from threading import Event, Thread

from tools.network.conditions import PERFECT_LINK, LinkConditions

PROGRAMS = "unshare", "nsenter", "ip"
FIRST_ADDRESS = IPv4Address("192.0.2.1")  # This block of addresses is reserved for examples.
DESTINATION = {4: slice(16, 20), 6: slice(24, 40)}  # The destination's bytes in the header, by IP version.


class NoLabError(Exception):
    """This computer can't make a lab. The message completes the sentence "A lab ..."."""


@dataclass
class Machine:
    """One network namespace in a lab."""

    address: IPv4Address
    wire: int  # The file descriptor of its TUN device.
    command_prefix: list[str]  # The words to put before a command to run it on this machine.
    is_unplugged: bool = False
    further_addresses: set[IPv4Address | IPv6Address] = field(default_factory=set)

    def add_address(self, address: str) -> None:
        """Adds an address, given with the size of its network, such as 10.0.0.1/24."""
        self.further_addresses.add(ip_interface(address).ip)
        self._configure("address", "add", address)

    def remove_address(self, address: str) -> None:
        self._configure("address", "delete", address)
        self.further_addresses.discard(ip_interface(address).ip)

    def set_default_route(self, router: object) -> None:
        """Sends packets for other networks to the switch too, which still delivers only to the lab's machines."""
        self._configure("route", "replace", "default", "via", str(router))

    def _configure(self, *words: str) -> None:
        subprocess.run([*self.command_prefix, "ip", *words, "dev", "lab0"], check=True)


class Lab:
    def __init__(self, machines: list[Machine], conditions: LinkConditions) -> None:
        self.machines, self.conditions = machines, conditions
        self.bytes_sent = Counter[IPv4Address]()  # By sender, including the IP and UDP headers.
        self._separated: list[set[IPv4Address]] = []

    def separate(self, one: Machine, other: Machine) -> None:
        """Drops every packet between the two machines from now on."""
        self._separated.append({one.address, other.address})

    def switch(self, stop: Event) -> None:
        """Forwards packets between the machines, with delay and loss, until `stop` is set."""
        # Each packet in flight is its time of arrival, its target's wire and its bytes.
        rng, in_flight = Random(0), list[tuple[float, int, bytes]]()
        by_wire = {machine.wire: machine for machine in self.machines}
        while not stop.is_set():
            wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else 0.1
            for wire in select.select(by_wire, [], [], wait)[0]:
                packet = os.read(wire, 2**16)
                self.bytes_sent[by_wire[wire].address] += len(packet)
                for target in self._targets(by_wire[wire], packet):
                    if (trip := self.conditions.trip_seconds(rng)) is not None:
                        heappush(in_flight, (time.monotonic() + trip, target.wire, packet))
            while in_flight and in_flight[0][0] <= time.monotonic():
                _arrives_at, wire, packet = heappop(in_flight)
                os.write(wire, packet)

    def _targets(self, sender: Machine, packet: bytes) -> list[Machine]:
        if sender.is_unplugged:
            return []
        ip_version = packet[0] >> 4  # An IP header begins with these four bits.
        to = ip_address(packet[DESTINATION[ip_version]])
        others = (each for each in self.machines if each is not sender and not each.is_unplugged)
        others = (each for each in others if {each.address, sender.address} not in self._separated)
        return [each for each in others if to.is_multicast or each.address == to or to in each.further_addresses]


@contextmanager
def lab(machines: int, conditions: LinkConditions = PERFECT_LINK) -> Iterator[Lab]:
    """Makes a lab with that many machines, and runs its switch for the length of the block. Raises NoLabError."""
    if sys.platform != "linux" or not all(map(shutil.which, PROGRAMS)):
        raise NoLabError(f"needs Linux, with {', '.join(PROGRAMS)}")
    with ExitStack() as stack:
        made = Lab([stack.enter_context(_machine(FIRST_ADDRESS + index)) for index in range(machines)], conditions)
        stop = Event()
        (thread := Thread(target=made.switch, args=[stop])).start()
        stack.callback(thread.join)
        stack.callback(stop.set)
        yield made


@contextmanager
def _machine(address: IPv4Address) -> Iterator[Machine]:
    is_root = os.getuid() == 0
    # namespace.py makes the TUN device, and sends back its file descriptor over this socket pair. It keeps the
    # namespace alive until `near` is closed.
    near, far = socket.socketpair()
    program = [sys.executable, str(Path(__file__).with_name("namespace.py")), str(address)]
    as_root = [] if is_root else ["--map-root-user"]
    command = ["unshare", "--net", *as_root, *program]
    with subprocess.Popen(command, stdin=far.fileno(), stderr=subprocess.PIPE, text=True) as holder, near:
        far.close()
        if not (wires := socket.recv_fds(near, bufsize=1, maxfds=1)[1]):
            raise NoLabError(f"needs a network namespace with a TUN device ({holder.communicate()[1].strip()})")
        user = [] if is_root else ["--user", "--preserve-credentials"]
        try:
            yield Machine(address, wires[0], ["nsenter", f"--target={holder.pid}", "--net", *user])
        finally:
            os.close(wires[0])
