"""The instruments' places in the mix.

Tunes, basses and the kick stay near the middle, and the accompaniment takes the sides. `pan` runs from -1 (left) to 1,
and `spread` is how far single notes stray from it.
"""

from tools.sound import drums, instruments
from tools.sound.arrangement import Player

BRASS = Player(instruments.brass, pan=0.12, echo=0.12)
TROMBONES = Player(instruments.brass, pan=-0.35, spread=0.3)
HORN = Player(instruments.horn, pan=-0.35, reverb=0.45)
OCARINA = Player(instruments.ocarina, pan=0.05, reverb=0.35, echo=0.16)
REED = Player(instruments.reed, pan=-0.2, reverb=0.35, echo=0.16)
VIOLIN = Player(instruments.violin, pan=0.25, reverb=0.45, echo=0.1)
GLASS = Player(instruments.glass, pan=-0.2, reverb=0.45, echo=0.12)
HOT_LEAD = Player(instruments.hot_lead, pan=-0.1, echo=0.28)
PULSE = Player(instruments.pulse, pan=-0.12, reverb=0.2, echo=0.22)

MARIMBA = Player(instruments.marimba, pan=-0.25, spread=0.35)
CELESTA = Player(instruments.celesta, pan=0.15, spread=0.3, reverb=0.45, echo=0.25)
CHIME = Player(instruments.chime, pan=0.4, spread=0.4, reverb=0.5, echo=0.3)
HARP = Player(instruments.harp, pan=-0.3, spread=0.55, reverb=0.45)
UKULELE = Player(instruments.ukulele, pan=0.4, spread=0.25)
OUD = Player(instruments.oud, pan=0.25, spread=0.2, echo=0.1)
SPICCATO = Player(instruments.spiccato, pan=0.45, spread=0.4)
STRINGS = Player(instruments.strings, spread=0.9, reverb=0.5)
CHOIR = Player(instruments.choir, spread=0.8, reverb=0.7)
ORGAN = Player(instruments.organ, spread=0.6, reverb=0.45)

UPRIGHT_BASS = Player(instruments.upright_bass, reverb=0.03)
SOFT_BASS = Player(instruments.soft_bass, reverb=0.05)
PISTON_BASS = Player(instruments.piston_bass, reverb=0.02)
RUBBER_BASS = Player(instruments.rubber_bass, reverb=0.02)
TIMPANI = Player(instruments.timpani, pan=-0.15, reverb=0.4)

KICK = Player(drums.kick(), reverb=0)
SOFT_DRUM = Player(drums.thump(hz=62, decay_seconds=0.08), reverb=0.1)
SNARE = Player(drums.snare(), pan=0.08)
CLAP = Player(drums.clap(), pan=-0.2, reverb=0.4)
HIGH_TOM = Player(drums.tom(hz=147), pan=0.5)
LOW_TOM = Player(drums.tom(hz=98), pan=-0.4)
HAT = Player(drums.hat(), pan=0.55, reverb=0.15)
OPEN_HAT = Player(drums.open_hat(), pan=0.5, reverb=0.15)
SHAKER = Player(drums.shaker(), pan=-0.65)
CYMBAL = Player(drums.cymbal(), pan=-0.45, reverb=0.5)
SWELL = Player(drums.cymbal_swell(seconds=1.35), pan=0.35, reverb=0.8)
WOODBLOCK = Player(drums.woodblock(hz=784), pan=0.45)
DRIP = Player(drums.woodblock(hz=1480), pan=-0.6, reverb=0.8, echo=0.6)
GOBLET_LOW = Player(drums.goblet_low(), reverb=0.1)
GOBLET_RIM = Player(drums.goblet_rim(), pan=-0.4)
FINGER_CYMBAL = Player(drums.finger_cymbal(), pan=0.7, reverb=0.5)
SLEIGH_BELLS = Player(drums.sleigh_bells(), pan=0.6)
ANVIL = Player(drums.anvil(), pan=-0.55, reverb=0.4, echo=0.15)
SMALL_ANVIL = Player(drums.anvil(hz=1319), pan=0.65, reverb=0.4)
STEAM = Player(drums.steam(), pan=0.6)
