"""The instruments' places in the mix. A sound chip has no reverb, so there is little here, and echo gives the space."""

from tools.sound.arrangement import Player
from tools.sound.cheese_moon import instruments
from tools.sound.filters import highpass

# `pan` runs from -1 (left) to 1 (right), and `spread` is how far single notes stray from there.
LEAD = Player(instruments.lead, pan=-0.1, reverb=0.15, echo=0.3)
HOLLOW = Player(instruments.hollow, pan=0.1, reverb=0.15, echo=0.3)
SECOND = Player(instruments.hollow, pan=-0.7, reverb=0.15)
SQUEAK = Player(instruments.squeak, pan=-0.3, reverb=0.15, echo=0.25)
ARPEGGIO = Player(instruments.blip, pan=0.65, spread=0.3, reverb=0.15)
STARS = Player(instruments.star, pan=-0.5, spread=0.5, reverb=0.3, echo=0.35)
BASS = Player(instruments.bass, reverb=0)

KICK = Player(instruments.drum(hz=55, seconds=0.15), reverb=0)
TOM = Player(instruments.drum(hz=120, seconds=0.16), pan=-0.4, reverb=0.1)
SNARE = Player(instruments.snare(), reverb=0.15)
HAT = Player(highpass(instruments.hiss(rate_hz=20_000, seconds=0.05), hz=4000), pan=-0.5, reverb=0.05)
CRASH = Player(highpass(instruments.hiss(rate_hz=16_000, seconds=0.9), hz=2000), pan=0.4, reverb=0.2)
