import wave

from bomber.sim.events import Cue
from bomber.ui.audio import CUE_SOUNDS, MOST_VOICES, SOUNDS, Loop


def test_every_cue_has_a_sound_that_exists():
    assert [cue for cue in Cue if not (SOUNDS / f"{CUE_SOUNDS.get(cue)}.wav").exists()] == []


def test_music_runs_from_its_last_sample_straight_into_its_first(built_in):
    file = built_in.pack.title_world.music
    with wave.open(str(file)) as sound:
        samples = sound.readframes(sound.getnframes())
    loop, played = Loop(file), b""
    while len(played) < 2 * len(samples):
        played += bytes(loop.get_audio_data(100_000).data)
    assert played.startswith(samples * 2)


def test_voices_are_capped(drive):
    audio = drive().app.audio
    for file in SOUNDS.glob("*.wav"):
        audio.play(file.stem)
    assert len(audio._voices) == MOST_VOICES
