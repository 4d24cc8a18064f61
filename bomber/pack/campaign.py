"""The heroes, the opening and the ending of levels.plist."""

from bomber.model.campaign import Epilogue, Hero, Scene
from bomber.model.party import HERO_NAMES
from bomber.model.problem import Place, Report, refusal
from bomber.pack.campaign_tables import EndingTable, HeroTable, SceneTable
from bomber.pack.content import Content
from bomber.pack.schema import describe, respelt


def read_heroes(raw: object, place: Place, content: Content, report: Report) -> tuple[Hero, ...]:
    if not isinstance(raw, dict):
        raise refusal(place, f"This is {describe(raw)}, not a dictionary.", "Use a <dict> with a key for each hero.")
    heroes = dict.fromkeys(HERO_NAMES, Hero())
    for name, entry in respelt(raw, "hero", HERO_NAMES).items():
        if table := HeroTable.read(entry, place.at(name.strip()), report, content.names):
            heroes[name] = Hero(table.stars_needed, table.upgrade)
    if all(hero.stars_needed for hero in heroes.values()):
        report.error(place, "Every hero needs stars, so nobody could begin.", "Take starsNeeded from one of them.")
    return tuple(heroes.values())


def read_scenes(raw: object, place: Place, content: Content, report: Report) -> tuple[Scene, ...]:
    if not isinstance(raw, list):
        raise refusal(place, f"This is {describe(raw)}, not an array.", "Use an <array> with a <dict> for each scene.")
    scenes = []
    for number, entry in enumerate(raw, 1):
        with report.catching():
            if scene := SceneTable.read(entry, at := place.at(f"entry {number}"), report, content.names):
                scenes.append(Scene(content.picture(scene.picture, at.at("picture")), scene.text))
    return tuple(scenes)


def read_ending(raw: object, place: Place, content: Content, report: Report) -> Epilogue | None:
    if not (table := EndingTable.read(raw, place, report, content.names)):
        return None
    scenes = read_scenes(table.scenes, place.at("scenes"), content, report)
    music = content.music(table.music, place.at("music")) if table.music else None
    return Epilogue(table.title, scenes, music)
