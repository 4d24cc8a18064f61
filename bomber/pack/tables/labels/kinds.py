"""The labels of the keys of items, enemies, terrain and the other named kinds."""

from bomber.language import N_

# Each table maps a heading to its plist keys, and each key to its label and its help.
LOOK = {
    N_("Name and picture"): {
        "title": (N_("Title"), N_("The name that the player sees.")),
        "description": (N_("Description"), N_("A line that tells the player what it does.")),
        "picture": (N_("Picture"), N_("One of the game's pictures, or one of your own.")),
        "frames": (N_("Frames"), N_("How many frames one row of the picture has.")),
    },
}

ITEM = {
    N_("What it does"): {
        "effects": (N_("Effects"), N_("What picking it up does.")),
    },
    N_("Finding it"): {
        "weight": (N_("Weight"), N_("How often it is a random item. With 0, it is only where you put it.")),
        "rarity": (N_("Rarity"), N_("A player who loses a life also loses all rare items.")),
        "score": (N_("Points"), N_("The points for picking it up.")),
        "sound": (N_("Sound"), N_("The sound of picking it up.")),
        "riddenPicture": (N_("Ridden picture"), N_("A mount's picture while someone rides it: 3 rows of 4 frames.")),
    },
}

EFFECTS = {
    N_("Effects"): {
        "bombs": (N_("More bombs"), N_("How many more bombs can be laid at once. It may be below 0.")),
        "range": (N_("More range"), N_("How many more cells flames reach. It may be below 0.")),
        "speed": (N_("More speed"), N_("How many more cells a second the player runs. It may be below 0.")),
        "fuse": (N_("Longer fuse"), N_("The seconds that are added to each fuse. It may be below 0.")),
        "abilities": (N_("Abilities"), N_("What the player can do with it.")),
        "bombKind": (N_("Kind of bomb"), N_("The kind of bomb that the player lays from then on.")),
        "bombTraits": (N_("Bomb traits"), N_("Traits that are added to the player's bombs, whatever their kind.")),
        "lives": (N_("More lives"), N_("The lives that it gives.")),
        "time": (N_("More time"), N_("The seconds that it adds to the clock.")),
        "shield": (N_("Shield time"), N_("The seconds of protection that it gives.")),
        "curse": (N_("Curse"), N_("Its effects last only this many seconds, and pass on by touch.")),
        "mount": (N_("Mount"), N_("The player rides it, and it takes one hit for its rider.")),
        "reveal": (N_("Reveals the exit"), N_("Marks the brick that hides the exit.")),
    },
}

ENEMY = {
    N_("Moving and fighting"): {
        "speed": (N_("Speed"), N_("Cells a second. With 0 it stands still.")),
        "behaviour": (N_("Behaviour"), N_("How it picks its way.")),
        "hits": (N_("Hits"), N_("The blasts that it takes to defeat it, or to end the phase.")),
        "score": (N_("Points"), N_("The points for defeating it.")),
        "size": (N_("Size"), N_("Its width and height in cells.")),
        "friendly": (N_("Friend"), N_("A friend harms nobody, and can be escorted.")),
        "passes": (N_("Passes through"), N_("What it can move through.")),
        "trail": (N_("Trail"), N_("The kind of terrain that it leaves on plain floor.")),
    },
    N_("Variations"): {
        "like": (N_("Like"), N_("An earlier kind, from which it takes the keys that it leaves out.")),
        "elite": (N_("Elite"), N_("It is drawn larger, with a crown and a health bar.")),
        "fillsMaps": (N_("Fills maps"), N_("The game may pick it for a level that names no enemies.")),
    },
    N_("Tricks"): {
        "trick": (N_("Trick"), N_("Its special attack. Add any others under Tricks.")),
        "tricks": (N_("Tricks"), N_("Special attacks that it uses in turn.")),
        "reach": (N_("Reach in cells"), N_("How many cells away a trick works.")),
        "warning": (N_("Warning"), N_("The seconds that it stands still before a trick, and after it.")),
        "rest": (N_("Rest"), N_("The seconds between two tricks.")),
        "rushSpeed": (N_("Rush speed"), N_("Cells a second in a sprint or a charge.")),
        "stampReach": (N_("Stamp reach"), N_("How many cells far a stamp burns.")),
        "drops": (N_("Rain drops"), N_("How many cells its rain burns.")),
        "pattern": (N_("Storm pattern"), N_("The shape of the cells that its storm spares.")),
        "bombRange": (N_("Bomb range"), N_("The range of the bombs that it throws.")),
        "summons": (N_("Summons"), N_("The kind of enemy that it lets out.")),
        "brood": (N_("Brood"), N_("How many summoned enemies can be alive at once.")),
        "broodFalls": (N_("Brood falls with it"), N_("Those that it summoned go when it is defeated.")),
    },
    N_("Boss phases"): {
        "phases": (N_("Phases"), N_("A boss goes on to its next phase when its hits run out.")),
        "send": (N_("Sends a signal"), N_("The signal that comes on as this phase begins.")),
        "sight": (N_("Sight"), N_("Puts the lights out while it lasts. A hero then sees this many cells far.")),
    },
    N_("Guard and weakness"): {
        "guard": (N_("Guard"), N_("The seconds after a hit in which blasts don't hurt it.")),
        "shield": (N_("Shield"), N_("A blast from straight ahead doesn't hurt it.")),
        "weakness": (N_("Weakness"), N_("What gets past its guard, and stuns it.")),
        "weakHits": (N_("Weakness hits"), N_("How many hits its weakness counts as.")),
        "stun": (N_("Stun"), N_("The seconds for which its weakness stuns it.")),
    },
    N_("Staging"): {
        "entrance": (N_("Entrance"), N_("How it arrives before the level begins.")),
        "slowMotion": (N_("Slow motion"), N_("The seconds for which its defeat is slowed.")),
        "glow": (N_("Glow"), N_("The colour of its light in the dark.")),
        "sound": (N_("Sound"), N_("Plays when it warns of a trick, and when it is defeated.")),
        "strikePicture": (N_("Strike picture"), N_("A row of 6 frames, drawn in place of its flames.")),
    },
}

TERRAIN = {
    N_("What it does"): {
        "blocks": (N_("Blocks"), N_("What it stops.")),
        "hurts": (N_("Hurts"), N_("Whom it hurts.")),
        "becomes": (N_("Becomes"), N_("What it turns into, and when.")),
        "after": (N_("After"), N_("The seconds until its timed change, or until it spreads.")),
        "spreads": (N_("Spreads"), N_("It takes over the free cells beside it.")),
        "pushable": (N_("Pushable"), N_("Heroes push it. It must block heroes, enemies and bombs.")),
        "oneWay": (N_("One way"), N_("It can't be entered against its direction.")),
        "covers": (N_("Covers"), N_("It hides whatever is inside.")),
        "explodes": (N_("Explodes"), N_("A blast sets it off. It must block flames, and change when blasted.")),
        "sends": (N_("Sends a signal"), N_("Makes it a pressure plate.")),
        "light": (N_("Light"), N_("How many cells far it lights a dark level.")),
    },
    N_("Moving things"): {
        "moves": (N_("Moves"), N_("How it moves what is on it.")),
        "speed": (N_("Speed"), N_("The cells a second at which it carries.")),
        "distance": (N_("Distance"), N_("How many cells far it launches a hero.")),
    },
    N_("More pictures and sound"): {
        "worldPictures": (N_("Pictures by world"), N_("Another picture for each of these worlds.")),
        "edgePicture": (N_("Edge picture"), N_("4 frames, for the top, right, bottom and left of a patch.")),
        "worldEdgePictures": (N_("Edges by world"), N_("Another edge picture for each of these worlds.")),
        "warningPicture": (N_("Warning picture"), N_("Shown on a cell that is about to become this kind.")),
        "riddenPicture": (N_("Ridden picture"), N_("2 frames that are drawn round a hero whom it carries.")),
        "sound": (N_("Sound"), N_("Plays when a cell becomes this kind.")),
    },
}

WORLD = {
    N_("The world"): {
        "title": (N_("Title"), N_("The name that the player sees.")),
        "tiles": (N_("Tiles"), N_("The built-in tiles for its maps.")),
        "backdrop": (N_("Backdrop"), N_("The picture behind the board.")),
        "music": (N_("Music"), N_("The tune of its levels.")),
    },
    N_("Light and weather"): {
        "weather": (N_("Weather"), N_("What drifts over the board.")),
        "ambient": (N_("Ambient light"), N_("The colour of the light where no lamp reaches.")),
        "lamp": (N_("Lamp"), N_("The colour of a hero's lamp.")),
        "floorTint": (N_("Floor tint"), N_("A colour that tints the ground.")),
        "wallHeight": (N_("Wall height"), N_("How far walls rise over the cell behind them, in cells.")),
    },
}

UPGRADE = {
    N_("The card"): {
        "title": (N_("Title"), N_("The name on its card.")),
        "description": (N_("Description"), N_("The text on its card.")),
        "price": (N_("Drawback"), N_("Its drawback in words. The changes below make it real.")),
        "picture": (N_("Picture"), N_("The picture on its card.")),
    },
    N_("When it is offered"): {
        "rarity": (N_("Rarity"), N_("Colours its card. A rarer one is offered less often.")),
        "weight": (N_("Weight"), N_("How often it is offered. With 0 it never is.")),
        "most": (N_("Most"), N_("How many times it can be taken in one run.")),
        "needs": (N_("Needs"), N_("The upgrades that a run must have first. With two, it is a combination.")),
        "excludes": (N_("Excludes"), N_("The upgrades that can't be in the same run.")),
        "group": (N_("Group"), N_("A run can have only one upgrade of a group.")),
        "comesFirst": (N_("Comes first"), N_("A run's first offer has only such upgrades.")),
        "daily": (N_("Daily modifier"), N_("The built-in pack's daily run may begin with it.")),
    },
    N_("Perks"): {
        "perks": (N_("Perks"), N_("What happens in the players' favour, and when.")),
    },
}

PERK = {
    N_("The perk"): {
        "when": (N_("When"), N_("The moment at which it happens.")),
        "chance": (N_("Chance, %"), N_("How often it happens at that moment.")),
        "reach": (N_("Reach in cells"), N_("How many cells far it hits and stuns, even through walls.")),
        "hits": (N_("Hits dealt"), N_("The hits that each enemy in reach takes.")),
        "stun": (N_("Stun"), N_("The seconds for which each enemy in reach is stunned.")),
        "shield": (N_("Shield time"), N_("The seconds for which every hero is shielded.")),
        "drops": (N_("Drops"), N_("One of these items is left there.")),
    },
}

DIFFICULTY = {
    N_("The difficulty"): {
        "title": (N_("Title"), N_("Its name in the menu.")),
        "description": (N_("Description"), N_("Its text in the menu.")),
        "leastLives": (N_("Least lives"), N_("The player begins each level with at least this many lives.")),
        "starsNeeded": (N_("Stars needed"), N_("The stars that open it.")),
    },
}

MODIFIER = {
    N_("What it changes"): {
        "lives": (N_("More lives"), N_("Extra lives, which are given once.")),
        "time": (N_("More time"), N_("Extra seconds on the clock. It may be below 0.")),
        "enemyCount": (N_("Enemy count, %"), N_("This many more enemies, as far as there is room.")),
        "enemySpeed": (N_("Enemy speed, %"), N_("Makes every enemy this much faster.")),
        "enemyWarning": (N_("Enemy warning, %"), N_("Makes the warning before each trick this much longer.")),
        "sight": (N_("Sight in the dark"), N_("Makes each level dark, with heroes seeing this many cells.")),
        "eliteCount": (N_("More elites"), N_("Adds this many of a stage's elites. Fractions add up.")),
        "eliteHits": (N_("Elite and boss hits, %"), N_("Elites and bosses take this many more hits.")),
        "enemyScore": (N_("Enemy points, %"), N_("This many more points for each enemy.")),
        "bombKind": (N_("Kind of bomb"), N_("The kind of bomb that the players lay.")),
        "bombTraits": (N_("Bomb traits"), N_("Traits that are added to the players' bombs, whatever their kind.")),
        "kit": (N_("Kit"), N_("Players enter each level with at least these items.")),
    },
    N_("Added to the rules"): {
        "rules": (N_("Rules"), N_("Amounts that are added to the numbers of the rules.")),
    },
}

SKILL = {
    N_("The bot"): {
        "reaction": (N_("Reaction"), N_("The seconds that it takes to notice something.")),
        "foresight": (N_("Foresight"), N_("The seconds for which it predicts where enemies will go.")),
        "margin": (N_("Margin"), N_("The seconds that it likes to have in hand before a blast.")),
        "lapses": (N_("Lapses"), N_("The share of its steps that it takes without looking.")),
        "cunning": (N_("Cunning"), N_("How well it sees traps to spring and items to use, from 0 to 1.")),
        "prudence": (N_("Prudence"), N_("How much it keeps a way out early in a round, from 0 to 1.")),
        "wariness": (N_("Wariness"), N_("How much it fears bombs that are not yet laid, from 0 to 1.")),
    },
}
