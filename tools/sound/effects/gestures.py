"""Short sounds that several effects are built from.

Times are in seconds, and pitches in Hz. `faded` takes a fade-in and a fade-out time, `decay` takes a length and a time
constant, and `wobble` takes a length, a rate and a depth. `harmonics` takes the level of each harmonic, from the
fundamental up. `burst` is noise between two frequencies, with a decay time. `swept` is a low-pass filter whose cutoff
moves. `sequence` mixes pairs of a start time and a sound.
"""

import numpy as np

from tools.sound.drums import noise_burst
from tools.sound.filters import highpass, swept_lowpass
from tools.sound.instruments import Instrument
from tools.sound.notation import frequency, melody
from tools.sound.synth import (
    Signal,
    decay_envelope,
    faded_in_out,
    harmonics,
    lfo,
    mix_at_times,
    noise,
    normalised,
    pitch_curve,
)


def play_notes(instrument: Instrument, bar: str, seconds: float) -> Signal:
    """Plays one bar of notes, such as "C4 E4 G4 -", in that many seconds. notation.py describes the syntax."""
    return normalised(
        mix_at_times(
            (note.start_bar * seconds, instrument(frequency(note.midi_note), note.length_bars * seconds))
            for note in melody(bar)
        )
    )


def soft_slide(seconds: float, *pitches: float) -> Signal:
    """A soft, rubbery tone that slides through the pitches."""
    tone = harmonics(pitch_curve(seconds, *pitches), (1, 0.25, 0.08))
    return faded_in_out(tone * decay_envelope(seconds, seconds / 2), 0.002, seconds / 3)


def boing(seconds: float, *pitches: float, vibrato_hz: float = 19) -> Signal:
    """A slide in pitch with a vibrato of `quiver` cycles a second, which dies away."""
    swing = (lfo(seconds, vibrato_hz, 0.22) - 1) * decay_envelope(seconds, seconds / 2)
    tone = harmonics(pitch_curve(seconds, *pitches) * (1 + swing), (1, 0.55, 0.3, 0.12))
    return normalised(faded_in_out(tone * decay_envelope(seconds, seconds / 2), 0.002, seconds / 3))


def beep(seconds: float, hz: float) -> Signal:
    return faded_in_out(harmonics(pitch_curve(seconds, hz), (1, 0, 0.22)), 0.003, 0.012)


def swept_noise(seconds: float, *cutoffs: float, attack: float = 0.02, resonance: float = 2) -> Signal:
    air = swept_lowpass(highpass(noise(seconds, seed=9), 150), pitch_curve(seconds, *cutoffs), resonance)
    return normalised(faded_in_out(air, attack, seconds * 0.7))


def crackle(seconds: float, count: int, low: float, high: float) -> Signal:
    """Scattered chips of noise that thin out and die away."""
    rng = np.random.default_rng(count)
    cues = []
    for index in range(count):
        progress = (index + rng.uniform(0, 0.8)) / count
        size = rng.uniform(0.7, 1.4)
        chip = noise_burst(low / size, high / size, 0.007 * size, seed=index)
        cues.append((seconds * progress**1.5, (1 - 0.85 * progress) * chip))
    return normalised(mix_at_times(cues))
