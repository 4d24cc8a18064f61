"""The commands and state hashes that the host has made final.

The log only ever grows, so a range of it can safely be lost or arrive twice. A command is stored as a one-byte code,
which is its index in `COMMAND_BY_CODE`.
"""

import struct
from itertools import groupby, product

from bomber.model.grid import DIRECTIONS
from bomber.net.protocol.messages import MOST_TICKS, LogRange, require_valid_message
from bomber.sim import Command

_DIRECTION_VALUES, _BUTTON_VALUES = (None, *DIRECTIONS), (False, True)
# Every possible command: a direction, a fallback direction, the bomb button and the action button.
COMMAND_BY_CODE = [
    Command(*fields) for fields in product(_DIRECTION_VALUES, _DIRECTION_VALUES, _BUTTON_VALUES, _BUTTON_VALUES)
]
CODE_BY_COMMAND = {command: code for code, command in enumerate(COMMAND_BY_CODE)}
NO_COMMAND = 0  # The code for no direction and no button.
CODE_WITHOUT_BUTTONS_BY_CODE = [
    CODE_BY_COMMAND[command._replace(bomb=False, action=False)] for command in COMMAND_BY_CODE
]
LONGEST_RUN = 255  # The largest count that fits in one byte.
HASH_STRUCT = struct.Struct("<I")  # A state's hash is sent as four bytes.


def packed(codes: bytes | bytearray) -> bytes:
    """Run-length encodes command codes as pairs of a count and a code, since a key is held for many ticks."""
    pairs = bytearray()
    for code, run in groupby(codes):
        full_runs, rest = divmod(len(list(run)), LONGEST_RUN)
        pairs += bytes([LONGEST_RUN, code] * full_runs)
        if rest:
            pairs += bytes([rest, code])
    return bytes(pairs)


def unpacked(pairs: bytes) -> bytes:
    """Reverses `packed`. Raises BadMessageError."""
    counts, codes = pairs[::2], pairs[1::2]
    require_valid_message(len(counts) == len(codes) and max(codes, default=0) < len(COMMAND_BY_CODE), "no such command")
    require_valid_message(sum(counts) <= MOST_TICKS, "too many commands")
    return b"".join(bytes([code]) * count for count, code in zip(counts, codes, strict=True))


class InputLog:
    def __init__(self, players: int) -> None:
        self.codes_by_player = [bytearray() for _ in range(players)]  # One code for each tick, from tick 1.
        self.hashes: list[int] = []  # The hash of the state after each tick that the host has confirmed.

    def predict(self, player: int, tick: int) -> int:
        """Returns the code of a player's command on a tick.

        If it is not logged yet, the prediction is that they hold the same direction and press no button.
        """
        logged = self.codes_by_player[player]
        if tick <= len(logged):
            return logged[tick - 1]
        return CODE_WITHOUT_BUTTONS_BY_CODE[logged[-1] if logged else NO_COMMAND]

    def extend(self, player: int, after: int, codes: bytes) -> None:
        """Appends those of a player's codes that are new. The codes start just after the tick `after`."""
        logged = self.codes_by_player[player]
        require_valid_message(0 <= after <= len(logged) and after + len(codes) <= MOST_TICKS, "commands out of turn")
        logged += codes[len(logged) - after :]

    def log_range(self, after: int, most_ticks: int = MOST_TICKS) -> LogRange:
        """Returns the part of the log that follows the tick `after`, packed for sending."""
        rows = [packed(row[after : after + most_ticks]) for row in self.codes_by_player]
        hashes = self.hashes[after:][:most_ticks]
        return LogRange(after, rows, b"".join(map(HASH_STRUCT.pack, hashes)))

    def take(self, log_range: LogRange) -> None:
        """Adds whatever is new in a range from the host. Raises BadMessageError."""
        require_valid_message(
            len(log_range.rows) == len(self.codes_by_player) and not len(log_range.hashes) % HASH_STRUCT.size,
            "a log of another shape",
        )
        require_valid_message(log_range.after <= len(self.hashes), "hashes out of turn")
        for player, pairs in enumerate(log_range.rows):
            self.extend(player, log_range.after, unpacked(pairs))
        already_known = len(self.hashes) - log_range.after
        hashes = [state_hash for (state_hash,) in HASH_STRUCT.iter_unpack(log_range.hashes)][already_known:]
        require_valid_message(
            len(self.hashes) + len(hashes) <= min(map(len, self.codes_by_player)), "hashes without commands"
        )
        self.hashes += hashes
