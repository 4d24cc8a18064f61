"""Short sounds that several effects are built from."""

from collections.abc import Sequence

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


def soft_slide(seconds: float, hz: Sequence[float]) -> Signal:
    """A soft, rubbery tone that slides through the pitches."""
    tone = harmonics(pitch_curve(seconds, *hz), levels=(1, 0.25, 0.08))
    return faded_in_out(
        tone * decay_envelope(seconds, decay_seconds=seconds / 2), attack_seconds=0.002, release_seconds=seconds / 3
    )


def boing(seconds: float, hz: Sequence[float], vibrato_hz: float = 19) -> Signal:
    """A slide in pitch with a vibrato that dies away."""
    vibrato_factor = lfo(seconds, vibrato_hz, depth=0.22)
    swing = (vibrato_factor - 1) * decay_envelope(seconds, decay_seconds=seconds / 2)
    tone = harmonics(pitch_curve(seconds, *hz) * (1 + swing), levels=(1, 0.55, 0.3, 0.12))
    return normalised(
        faded_in_out(
            tone * decay_envelope(seconds, decay_seconds=seconds / 2), attack_seconds=0.002, release_seconds=seconds / 3
        )
    )


def beep(seconds: float, hz: float) -> Signal:
    return faded_in_out(
        harmonics(pitch_curve(seconds, hz), levels=(1, 0, 0.22)), attack_seconds=0.003, release_seconds=0.012
    )


def swept_noise(
    seconds: float, cutoffs_hz: Sequence[float], attack_seconds: float = 0.02, resonance: float = 2
) -> Signal:
    air = swept_lowpass(highpass(noise(seconds, seed=9), hz=150), pitch_curve(seconds, *cutoffs_hz), resonance)
    return normalised(faded_in_out(air, attack_seconds, release_seconds=seconds * 0.7))


def crackle(seconds: float, count: int, low_hz: float, high_hz: float) -> Signal:
    """Scattered chips of noise that thin out and die away."""
    rng = np.random.default_rng(seed=count)
    chips = []
    for index in range(count):
        progress = (index + rng.uniform(0, 0.8)) / count
        size = rng.uniform(0.7, 1.4)
        chip = noise_burst(low_hz=low_hz / size, high_hz=high_hz / size, decay_seconds=0.007 * size, seed=index)
        chips.append((seconds * progress**1.5, (1 - 0.85 * progress) * chip))
    return normalised(mix_at_times(chips))
