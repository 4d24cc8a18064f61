"""Every effect by file name, with its loudness: the RMS of its loudest tenth of a second, in dBFS.

The music sits at -20. The more often an effect is heard, the quieter it is.
"""

from collections.abc import Callable

from tools.sound.effects import (
    bomb_tricks,
    bombs,
    contest,
    creatures,
    curses,
    fixtures,
    jingles,
    mounts,
    pickups,
    signals,
)
from tools.sound.synth import Signal

EffectTable = dict[str, tuple[Callable[[], Signal], float]]

EFFECTS: EffectTable = {
    "bomb-lay": (bombs.lay, -20),
    "bomb-kick": (bombs.kick, -19),
    "bomb-stop": (bombs.stop, -23),
    "bomb-lift": (bomb_tricks.lift, -20),
    "bomb-punch": (bomb_tricks.punch, -18),
    "bomb-line": (bomb_tricks.line, -19),
    "bomb-bounce": (bomb_tricks.bounce, -22),
    "mine-set": (bomb_tricks.mine_set, -21),
    "mine-trip": (bomb_tricks.mine_trip, -16),
    "blast": (bombs.blast, -14),
    "brick": (bombs.brick, -22),
    "item-burn": (bombs.item_burn, -21),
    "enemy-hit": (creatures.enemy_hit, -18),
    "enemy-defeat": (creatures.enemy_defeat, -17),
    "warning": (creatures.warning, -18),
    "teleport": (creatures.teleport, -20),
    "dash": (creatures.dash, -20),
    "breath": (creatures.breath, -19),
    "gulp": (creatures.gulp, -17),
    "player-fall": (creatures.player_fall, -15),
    "respawn": (creatures.respawn, -17),
    "stamp": (creatures.stamp, -15),
    "throw": (creatures.throw, -20),
    "summon": (creatures.summon, -19),
    "roar": (creatures.roar, -15),
    "dazed": (contest.dazed, -17),
    "crown-take": (contest.crown_take, -16),
    "crown-drop": (contest.crown_drop, -17),
    "rim": (contest.rim, -19),
    "curse-pass": (curses.passed, -18),
    "curse-end": (curses.ended, -19),
    "mount-lost": (mounts.lost, -16),
    "leap": (mounts.leap, -21),
    "gallop": (mounts.gallop, -20),
    "key": (fixtures.key, -17),
    "door": (fixtures.door, -17),
    "switch": (fixtures.switch, -19),
    "item": (signals.item, -18),
    "item-rare": (signals.item_rare, -15),
    "shield-end": (signals.shield_end, -18),
    "exit-open": (signals.exit_open, -15),
    "exit-anger": (signals.exit_anger, -15),
    "hurry": (signals.hurry, -15),
    "tick": (signals.tick, -22),
    "time-up": (signals.time_up, -15),
    "tally": (signals.tally, -27),
    "menu-move": (signals.menu_move, -24),
    "menu-pick": (signals.menu_pick, -19),
    "menu-back": (signals.menu_back, -21),
    "menu-deny": (signals.menu_deny, -20),
    "pause": (signals.pause, -20),
    "level-start": (jingles.level_start, -16),
    "level-clear": (jingles.level_clear, -15),
    "game-over": (jingles.game_over, -16),
    "victory": (jingles.victory, -15),
    "high-score": (jingles.high_score, -16),
}

# Heard on picking up the item of that name.
ITEM_SOUNDS: EffectTable = {
    "glove": (pickups.glove, -17),
    "punch": (pickups.punch, -17),
    "line": (pickups.line, -17),
    "mine": (pickups.mine, -17),
    "bouncer": (pickups.bouncer, -17),
    "leadFeet": (curses.lead_feet, -17),
    "jitters": (curses.jitters, -17),
    "muddle": (curses.muddle, -17),
    "hiccups": (curses.hiccups, -17),
    "damp": (curses.damp, -17),
    "shortFuse": (curses.short_fuse, -17),
    "hopper": (mounts.hopper, -18),
    "boar": (mounts.boar, -17),
}
