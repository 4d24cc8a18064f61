"""Eight real programs over iroh, each in a network namespace of its own, with the bytes counted on the wire.

iroh is the networking library. A *lab* is a set of such namespaces joined by a simulated network. The first peer is
the host.
"""

import time

from bomber.model.party import MOST_PLAYERS
from tools.network.conditions import LOSSY_100_MS, LOSSY_250_MS
from tools.network.lab import lab
from tools.network.peers import peers_on_every_machine, report_of

ARENA = 8  # The number of the arena that is played.
SAMPLE_SECONDS = 5


def run() -> None:
    for conditions in LOSSY_100_MS, LOSSY_250_MS:
        with (
            lab(MOST_PLAYERS, conditions) as network,
            peers_on_every_machine(network, "--arena", ARENA, "--rounds", 1, "--seed", 1) as peers,
        ):
            kb_per_second_samples = []
            while peers[0].poll() is None:
                network.bytes_sent.clear()
                time.sleep(SAMPLE_SECONDS)
                kb_per_second_samples.append(
                    [network.bytes_sent[each.address] / SAMPLE_SECONDS / 1000 for each in network.machines]
                )
            reports = list(map(report_of, peers))
        host, *guests = map(max, zip(*kb_per_second_samples, strict=True))
        ticks, final_state_hashes = reports[0]["ticks"], {each["hash"] for each in reports}
        print(f"  {conditions}: {ticks} ticks, and {len(final_state_hashes)} final state")
        print(f"    stalled  {max(each['stalledTicks'] for each in reports) / ticks:.2%}, at the worst machine")
        print(f"    sent     {max(guests):.1f} KB/s by a guest and {host:.0f} by the host, at their busiest")
