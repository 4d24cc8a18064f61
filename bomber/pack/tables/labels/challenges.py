"""The labels of the keys of challenges.plist."""

from bomber.language import N_

# The table maps a heading to its plist keys, and each key to its label and its help.
CHALLENGE = {
    N_("Name and picture"): {
        "title": (N_("Title"), N_("The name that the player sees.")),
        "description": (N_("Description"), N_("A line that tells the player what to do.")),
        "picture": (N_("Picture"), N_("Its picture in the journal.")),
    },
    N_("What to do"): {
        "event": (N_("Event"), N_("What the player must make happen.")),
        "count": (N_("Count"), N_("How many times it must happen.")),
        "scope": (N_("Scope"), N_("Which of those times add up.")),
        "enemy": (N_("Enemies"), N_("The event must be about one of these.")),
        "item": (N_("Items"), N_("The event must be about one of these.")),
        "terrain": (N_("Terrain"), N_("The event must be about one of these.")),
    },
    N_("Conditions"): {
        "atMost": (N_("At most"), N_("How often other events may have happened in the level.")),
        "atLeast": (N_("At least"), N_("How often other events must have happened in the level.")),
        "seconds": (N_("Time limit"), N_("It counts only in this many first seconds of a level.")),
        "stars": (N_("Stars"), N_("The level must earn this many stars.")),
        "dark": (N_("In the dark"), N_("It counts only in a dark level.")),
        "mode": (N_("Modes"), N_("It counts only with one of these.")),
        "difficulty": (N_("Difficulties"), N_("It counts only with one of these.")),
        "bombKind": (N_("Kind of bomb"), N_("It counts only with one of these.")),
        "upgrade": (N_("Upgrades"), N_("It counts only with one of these.")),
        "levelsCleared": (N_("Levels cleared"), N_("The run must have cleared this many levels.")),
        "contest": (N_("Contest"), N_("It counts only with one of these.")),
        "rivals": (N_("Rivals"), N_("The battle must have at least this many rivals.")),
        "against": (N_("Against"), N_("A rival must be a bot of one of these skills.")),
    },
    N_("Reward"): {
        "opens": (N_("Opens upgrades"), N_("The campaign has these upgrades or modifiers only once it is met.")),
        "opensHero": (N_("Opens a hero"), N_("This hero then needs no stars.")),
    },
}
