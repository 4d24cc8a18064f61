"""Synthesise the music and the sound effects.

Run it with `uv run --group assets -m tools.build_sound`. All noise is seeded, so the same sources
give the same files.
"""

from pathlib import Path

from tools.sound.effects import EFFECTS, ITEM_SOUNDS, EffectTable
from tools.sound.mastering import master_effect, master_loop, write_wav
from tools.sound.mixer import mixed
from tools.sound.songs import SONGS

ROOT = Path(__file__).resolve().parent.parent
MUSIC = ROOT / "data" / "music"
SOUNDS = ROOT / "bomber" / "ui" / "assets" / "sounds"
ITEMS = ROOT / "data" / "sounds" / "items"


def write_effects(table: EffectTable, folder: Path) -> None:
    for name, (effect, loudness) in table.items():
        write_wav(folder / f"{name}.wav", master_effect(effect(), loudness))


def main() -> None:
    for name, score in SONGS.items():
        write_wav(MUSIC / f"{name}.wav", master_loop(mixed(score), score.seconds))
    write_effects(EFFECTS, SOUNDS)
    write_effects(ITEM_SOUNDS, ITEMS)
    print(f"Wrote {len(SONGS)} songs, {len(EFFECTS)} effects and {len(ITEM_SOUNDS)} item sounds.")


if __name__ == "__main__":
    main()
