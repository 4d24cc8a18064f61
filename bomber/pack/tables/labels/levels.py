"""The labels of the keys of levels.plist.

Each dictionary maps a heading in the studio to the keys under it, and each key to its label and its line of help.
"""

from bomber.language import N_, NC_

LEVEL = {
    N_("The level"): {
        "name": (N_("Name"), N_("The name that the player sees.")),
        "world": (N_("World"), N_("The level's tiles, backdrop, light and music.")),
        "timeLimit": (N_("Time limit"), N_("The seconds on the clock.")),
        "symmetry": (N_("Symmetry"), N_("Mirrors what the seed adds, so that an arena is fair to all.")),
        "boss": (N_("Boss stage"), N_("A boss stage ends each world of the endless mode.")),
        "elites": (N_("Elites"), N_("The kinds of enemy that growth or a reward may add to this stage.")),
    },
    N_("What the seed adds"): {
        "brickCount": (N_("Bricks"), N_("Random bricks, on top of those that you paint.")),
        "wallCount": (N_("Walls"), N_("Random walls. They never shut anything in.")),
        "itemCount": (N_("Random items"), N_("Items that are hidden under bricks, and picked by the item odds.")),
        "enemies": (N_("Enemies"), N_("Enemies in random places, on top of those that you paint.")),
        "items": (N_("Sure items"), N_("Items that are always under some brick, on top of the random ones.")),
    },
    N_("Item odds"): {
        "itemWeights": (N_("Weights"), N_("A weight of 10 is picked twice as often as a weight of 5.")),
    },
    N_("Goal"): {
        "defeatAllEnemies": (N_("Defeat every enemy"), N_("The exit opens only when no enemy is left.")),
        "defeat": (N_("Defeat these"), N_("Every enemy of these kinds must be defeated.")),
        "collect": (N_("Collect"), N_("Items that must be picked up. Flames don't destroy them.")),
        "escort": (N_("Escort"), N_("Friends that must be brought to the exit.")),
        "survive": (N_("Survive for"), N_("The seconds that must pass before the exit opens.")),
        "par": (N_("Par time"), N_("The seconds to beat for the speed star. With none, it is half the time.")),
        "parBombs": (N_("Par in bombs"), N_("Makes this a puzzle, with undo and no clock. Par earns three stars.")),
        "clearBonus": (N_("Clear bonus"), N_("The points for clearing the level.")),
    },
    N_("Waves and pace"): {
        "enemySpeed": (N_("Enemy speed, %"), N_("Makes every enemy this much faster. Below 0 they are slower.")),
        "enemyWarning": (N_("Enemy warning, %"), N_("Makes the warning before each trick this much longer.")),
        "waves": (N_("Waves"), N_("More enemies. Each wave comes when the last is nearly beaten.")),
    },
    N_("The player's kit"): {
        "kit": (N_("Kit"), N_("Players enter the level with at least these items.")),
        "carryItems": (N_("Bring own items"), N_("If this is off, players have only the kit in this level.")),
        "aboveKit": (
            N_("Above the kit"),
            N_("Players start from the kit, and gain at most this many bombs and range."),
        ),
        "bombSupply": (N_("Bomb supply"), N_("How many bombs can be laid in all. With none, there is no limit.")),
    },
    N_("Story and mood"): {
        "story": (N_("Story"), N_("Text that is shown before the level.")),
        "hint": (N_("Hint"), N_("A line that is shown under the board.")),
        "tutorial": (N_("Beginner's hints"), N_("Shows how to move and lay bombs.")),
        "music": (N_("Music"), N_("A tune in place of the world's.")),
        "sight": (N_("Sight in the dark"), N_("Makes the level dark. A hero sees this many cells far.")),
    },
    N_("In the campaign"): {
        "offersUpgrade": (N_("Offers an upgrade"), N_("The player picks an upgrade after this level.")),
        "starsNeeded": (N_("Stars needed"), N_("Makes this a bonus stage, which opens with this many stars.")),
        "secret": (N_("Secret level"), N_("Only a secret exit leads here.")),
    },
    N_("Rules"): {
        "rules": (N_("Rules"), N_("Changes the game's rules for this level only.")),
    },
    N_("Map and solution"): {
        "map": (N_("Map file"), N_("The file in the folder maps that holds what you paint.")),
        "layout": (N_("Text map"), N_("A map that is kept in levels.plist. Paint on the board to change it.")),
        "legend": (N_("Legend"), N_("What the characters of a text map mean. Painting keeps it up to date.")),
        "solution": (N_("Solution"), N_("A recorded win. Press Play and win to record one.")),
    },
}

SOLUTION = {
    N_("Solution"): {
        "seed": (N_("Seed"), N_("The seed that the win was recorded on.")),
        "moves": (NC_("of a solution", "Moves"), N_("The keys that were pressed, with the ticks for each.")),
    },
}

PACK = {
    N_("The pack"): {
        "name": (N_("Name"), N_("The pack's name in the game. Players' progress is saved under it.")),
        "author": (N_("Author"), N_("Who made the pack.")),
        "description": (N_("Description"), N_("A line about the pack, for the Packs screen.")),
    },
    N_("Opening"): {
        "opening": (N_("Scenes"), N_("Pictures with text, shown before the first level.")),
    },
    N_("Ending"): {
        "ending": (N_("Ending"), N_("What is shown after the last level.")),
    },
    N_("Co-op"): {
        "coop": (N_("Each extra player"), N_("What changes in co-op for each player after the first.")),
    },
    N_("Heroes"): {
        "heroes": (N_("Heroes"), N_("Other names for heroes, the stars that open them, and their upgrades.")),
    },
    N_("Endless mode"): {
        "endless": (N_("Endless mode"), N_("How the endless mode grows harder.")),
    },
    N_("For every level"): {
        "defaults": (N_("Defaults"), N_("Every level, arena and stage has these values, unless it sets its own.")),
    },
    N_("The file"): {
        "format": (N_("Format"), N_("The version of the pack's format. A higher one reads maps in newer ways.")),
        "levels": (N_("Levels"), N_("Add and order them under Levels.")),
        "arenas": (N_("Arenas"), N_("Add and order them under Levels.")),
    },
}

HERO = {
    N_("Hero"): {
        "name": (NC_("of a person", "Name"), N_("Another name for this hero.")),
        "starsNeeded": (N_("Stars needed"), N_("The stars that open this hero.")),
        "upgrade": (N_("Upgrade"), N_("An upgrade that this hero begins with.")),
    },
}

SCENE = {
    N_("Scene"): {
        "picture": (N_("Picture"), N_("The picture that fills the screen.")),
        "text": (N_("Text"), N_("The words under the picture.")),
    },
}

ENDING = {
    N_("Ending"): {
        "title": (N_("Title"), N_("The heading above the final score.")),
        "music": (N_("Music"), N_("A tune in place of the title's.")),
        "scenes": (N_("Scenes"), N_("Pictures with text, shown in turn.")),
    },
}

ENDLESS = {
    N_("Endless mode"): {
        "levelsPerWorld": (N_("Levels in a world"), N_("How many levels are played before the world changes.")),
        "growth": (N_("Growth"), N_("Changes that are added once more with each level.")),
        "lateGrowth": (N_("Late growth"), N_("More growth, for each level after the last world's first visit.")),
        "stages": (N_("Stages"), N_("Add and order them under Levels.")),
    },
    N_("Ways and shops"): {
        "rewards": (N_("Rewards"), N_("What the ways between levels offer. With none, there is no choice.")),
        "ways": (N_("Ways"), N_("How many ways there are to choose from.")),
        "currency": (N_("Currency"), N_("The item that shops take. Players keep each one that they pick up.")),
        "levelPay": (N_("Pay for a level"), N_("What clearing any level adds to the purse.")),
        "unhurtPay": (N_("Pay for no life lost"), N_("What clearing a level with no life lost adds too.")),
        "shop": (N_("Shop"), N_("What a shop sells, and for how much.")),
    },
}

REWARD = {
    N_("The reward"): {
        "title": (N_("Title"), N_("The reward's name on the card of its way.")),
        "description": (N_("Description"), N_("What the players get for clearing the level.")),
        "danger": (N_("Danger"), N_("Says how the level is harder. This is only text.")),
        "picture": (N_("Picture"), N_("The picture on the card of its way.")),
        "weight": (N_("Weight"), N_("How often it is offered, compared with the others.")),
        "picks": (N_("Upgrades"), N_("How many upgrades the players choose after the level.")),
        "pay": (N_("Pay"), N_("What it adds to the purse.")),
        "shop": (N_("Shop"), N_("Opens a shop after the level.")),
        "boss": (N_("For a boss"), N_("Boss stages offer these rewards, and other stages offer the rest.")),
        "beforeBoss": (N_("Before a boss"), N_("It is always on offer for the level before a boss.")),
    },
}

SHOP = {
    N_("Shop"): {
        "upgrades": (N_("Upgrades"), N_("How many upgrades are for sale.")),
        "common": (N_("Common upgrade"), N_("Its price. With 0, it is not sold.")),
        "uncommon": (N_("Uncommon upgrade"), N_("Its price. With 0, it is not sold.")),
        "rare": (N_("Rare upgrade"), N_("Its price. With 0, it is not sold.")),
        "life": (N_("Life"), N_("Its price. With 0, it is not sold.")),
        "reroll": (N_("Reroll"), N_("Its price. With 0, it is not sold.")),
        "priceGrowth": (N_("Price growth, %"), N_("Added to every price with each level.")),
    },
}
