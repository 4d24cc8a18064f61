import gc
import weakref

import pyglet.media.player
import pytest

from bomber.model.fixtures import When
from bomber.model.problem import SourceLocation
from bomber.pack.media.sound import read_sound
from bomber.pack.media.theme import BUILT_IN_THEME as SOUNDS
from bomber.saves.options import Options
from bomber.sim.state.events import Cue
from bomber.ui.sound import audio as audio_module
from bomber.ui.sound.audio import MOST_VOICES, Audio
from bomber.ui.sound.event_sounds import CUE_SOUNDS, HEARING_CELLS, sounds_of
from bomber.ui.sound.voices import Stream
from tests.support.scenes import Scene, trigger
from tests.support.sounds import wav


def test_every_cue_has_a_sound_that_exists():
    assert [cue for cue in Cue if not (SOUNDS / f"{CUE_SOUNDS.get(cue)}.wav").exists()] == []


@pytest.mark.parametrize(("gap", "times"), [(HEARING_CELLS - 1, 1), (HEARING_CELLS, 0)])
def test_terrain_that_changes_is_heard_once_and_only_nearby(built_in, gap, times):
    scene = Scene(f"1{'.' * gap}kk.e", k="spikes", tasks=()).run(150)
    spikes = built_in.pack.terrain_looks["spikesUp"].sound
    assert sounds_of(scene.events * 2, scene.game, built_in.pack).count(spikes) == times


def test_a_door_is_heard_to_shut_from_afar(built_in):
    opens, shuts = trigger(When.START, turns_on=("red",)), trigger(When.START, turns_off=("red",), delay_ticks=20)
    scene = Scene(f"1t{'.' * 30}[e", t=[opens, shuts], tasks=())
    assert "door-shut" not in sounds_of(scene.run(10).events, scene.game, built_in.pack)
    assert "door-shut" in sounds_of(scene.run(90).events, scene.game, built_in.pack)


def test_music_runs_from_its_last_sample_straight_into_its_first(built_in):
    file = built_in.pack.title_world.music
    samples = b"".join(read_sound(file, SourceLocation(file)).chunks())
    loop, played = Stream(read_sound(file, SourceLocation(file)), is_looped=True), b""
    while len(played) < 2 * len(samples):
        played += bytes(loop.get_audio_data(100_000).data)
    assert played.startswith(samples * 2)


def test_voices_are_capped(drive):
    audio = drive().app.audio
    for file in SOUNDS.glob("*.wav"):
        audio.play(file.stem)
    assert len(audio._voices) == MOST_VOICES


def test_a_tune_of_one_sample_still_fills_the_buffer(tmp_path):
    (file := tmp_path / "tick.wav").write_bytes(wav(frames=1))
    assert Stream(read_sound(file, SourceLocation(file)), is_looped=True).get_audio_data(400_000).length == 400_000


class Speakers:
    """Behaves as pyglet's XAudio2 driver does when the only device goes and comes back."""

    def __init__(self):
        self.is_there, self.outputs = True, []

    def create_audio_player(self, source, player):
        self.need()
        self.outputs.append(Output(self, weakref.proxy(player)))
        return self.outputs[-1]

    def need(self):
        if not self.is_there:
            raise AttributeError("'NoneType' object has no attribute 'play'")

    def come_back(self):
        gc.collect()
        self.is_there = True
        for output in list(self.outputs):
            output.player.dispatch_event("on_driver_reset")


class Output:
    def __init__(self, speakers, player):
        self.speakers, self.player = speakers, player

    def __getattr__(self, name):
        return lambda *_: self.speakers.need()

    def delete(self):
        self.speakers.need()
        self.speakers.outputs.remove(self)


@pytest.mark.parametrize("next_world", [0, 6], ids=["same tune", "another tune"])
def test_losing_the_sound_device_stops_nothing_and_one_tune_plays_when_it_is_back(built_in, monkeypatch, next_world):
    speakers, audio = Speakers(), Audio(Options, lambda: built_in.pack.theme)
    monkeypatch.setattr(pyglet.media.player, "get_audio_driver", lambda: speakers)
    monkeypatch.setattr(audio_module, "RETRY_SECONDS", 0)
    first, second = (built_in.pack.levels[index].world.music for index in (0, next_world))
    audio.set_music(first)
    audio.play("blast")
    speakers.is_there = False
    speakers.outputs[1].player.dispatch_event("on_eos")
    audio.play("brick")
    audio.set_music(second, is_ducked=True)
    speakers.come_back()
    audio.set_music(second)
    assert [(output.player.playing, output.player.source.duration) for output in speakers.outputs] == [(True, None)]
    speakers.is_there = False
    audio.close()
