"""The labels of the keys of rules.plist.

`RULES` maps a heading in the studio to the keys under it, and each key to its label and its line of help.
"""

from bomber.language import N_

RULES = {
    N_("The hero"): {
        "lives": (N_("Lives"), N_("The lives that a run begins with.")),
        "bombs": (N_("Bombs"), N_("How many bombs a new hero can lay at once.")),
        "range": (N_("Range"), N_("How many cells a new hero's flames reach.")),
        "speed": (N_("Speed"), N_("The cells a second that a new hero runs.")),
        "maxLives": (N_("Most lives"), N_("The most lives that items can give.")),
        "maxBombs": (N_("Most bombs"), N_("The most bombs that items can give.")),
        "maxRange": (N_("Most range"), N_("The longest range that items can give.")),
        "maxSpeed": (N_("Most speed"), N_("The highest speed that items can give.")),
        "magnet": (N_("Magnet"), N_("From how many cells away a hero draws items in.")),
        "cornerSlide": (N_("Corner slide"), N_("How far off a lane a hero still slides into it, in cells.")),
        "dashSpeed": (N_("Dash speed"), N_("The cells a second of a mount's dash.")),
        "spares": (N_("Spare items"), N_("A useless pickup also gives the first of these that is of use.")),
    },
    N_("Bombs"): {
        "bombKind": (N_("Kind of bomb"), N_("The kind of bomb that a new hero lays.")),
        "bombTraits": (N_("Bomb traits"), N_("Traits that are added to every hero's bombs, whatever their kind.")),
        "fuse": (N_("Fuse"), N_("The seconds until a bomb goes off.")),
        "flame": (N_("Flame"), N_("The seconds that a flame lasts.")),
        "kickSpeed": (N_("Kick speed"), N_("The cells a second that a kicked bomb slides.")),
        "kickBeforePass": (N_("Kick before passing"), N_("A hero who can both kick and pass bombs kicks first.")),
        "throwDistance": (N_("Throw distance"), N_("The cells that a thrown or punched bomb flies.")),
        "daze": (N_("Daze"), N_("The seconds for which a thrown bomb dazes a rival.")),
        "shock": (N_("Shock"), N_("The seconds for which a blast stuns the enemies beside it.")),
        "mineArming": (N_("Mine arming"), N_("The seconds until a mine is armed.")),
        "mineFuse": (N_("Mine fuse"), N_("The seconds from a step on a mine to its blast.")),
        "remoteBarrier": (N_("Remote barrier"), N_("The seconds until enemies climb over a remote bomb. 0 is never.")),
    },
    N_("Protection"): {
        "startProtection": (N_("At the start"), N_("The seconds of protection as a level begins.")),
        "protection": (N_("After a lost life"), N_("The seconds of protection on coming back.")),
        "killProtection": (N_("After a defeat"), N_("The seconds of protection after defeating an enemy.")),
        "teamProtection": (N_("For the team"), N_("The seconds of protection for the others when one loses a life.")),
        "briefProtection": (
            N_("After a lost mount"),
            N_("The seconds of protection on losing a mount, or leaving the rim."),
        ),
        "fall": (N_("Time down"), N_("The seconds that a hero is down after losing a life.")),
        "touchDistance": (N_("Touch distance"), N_("How near an enemy must come to hurt, in cells.")),
    },
    N_("Enemies and the exit"): {
        "lastStand": (N_("Last stand"), N_("When only this many enemies are left, they come for the player.")),
        "lastStandSpeed": (N_("Last stand speed"), N_("Their least speed then, in cells a second.")),
        "waveAt": (N_("Next wave at"), N_("The next wave comes when only this many enemies are left.")),
        "throwAtHiders": (N_("Throw at hiders"), N_("Enemies throw bombs next to a hero who hides in a brick.")),
        "clearWay": (N_("Clear the way"), N_("The bricks on the way to the exit break when the goal is met.")),
        "angerKind": (N_("Angry exit's enemy"), N_("The kind of enemy that a blasted exit lets out.")),
        "angerCount": (N_("Angry exit's count"), N_("How many enemies each blast on the exit lets out.")),
        "angerCap": (N_("Angry exit's limit"), N_("The most enemies that the exit lets out in one level.")),
        "angerWarning": (N_("Angry exit's warning"), N_("The seconds for which those enemies are harmless.")),
    },
    N_("Terrain"): {
        "conveyorSpeed": (N_("Conveyor speed"), N_("The cells a second that a conveyor runs.")),
        "barrelRange": (N_("Barrel range"), N_("The cells that a barrel's flames reach.")),
        "barrelReturn": (N_("Barrels return"), N_("The seconds until barrels come back, if a boss is weak to them.")),
        "terrainWarning": (N_("Terrain warning"), N_("The seconds for which a cell is marked before it hurts.")),
        "pushDelay": (N_("Push delay"), N_("The seconds of leaning on a crate before it moves.")),
    },
    N_("Offers of upgrades"): {
        "rerolls": (N_("Rerolls"), N_("How often a run can ask for three other upgrades.")),
        "skipLives": (N_("Lives for a skip"), N_("The lives that a run gets for taking no upgrade.")),
        "skipRerolls": (N_("Rerolls for a skip"), N_("The rerolls that a run gets for taking no upgrade.")),
    },
    N_("Points and time"): {
        "brickScore": (N_("Brick points"), N_("The points for each brick.")),
        "secondScore": (N_("Time points"), N_("The points for each second that is left.")),
        "killMultipliers": (
            N_("Multipliers"),
            N_("Multiply the points of a blast's first enemy, its second, and so on."),
        ),
        "hurry": (N_("Hurry"), N_("The seconds that are left when the clock warns.")),
    },
    N_("Battles"): {
        "closing": (N_("Closing walls"), N_("An arena's walls close in over this many last seconds.")),
        "closingKind": (N_("What closes in"), N_("The kind of terrain that closes in, such as walls or lava.")),
        "closingOrders": (N_("Closing orders"), N_("The ways in which it may close in. Each round uses one.")),
        "closingWarning": (N_("Closing warning"), N_("The seconds for which a cell is marked before its wall falls.")),
        "crownTime": (N_("Crown time"), N_("The seconds with the crown that win a round.")),
        "hillTime": (N_("Hill time"), N_("The seconds alone on the hill that win a round.")),
        "hillStay": (N_("Hill stays"), N_("The seconds for which the hill stays in one place.")),
        "captures": (N_("Captures"), N_("How many flags a team must bring home.")),
        "touchGrace": (N_("Touch grace"), N_("The seconds before a curse or the crown can change hands again.")),
        "rimSpeed": (N_("Rim speed"), N_("How fast players who are out move along the rim.")),
        "rimFuse": (N_("Rim fuse"), N_("The seconds until a bomb from the rim goes off.")),
        "headStart": (N_("Head start"), N_("The items that each step of a handicap gives.")),
    },
    N_("Maps with no counts"): {
        "brickShare": (N_("Brick share"), N_("The share of the free cells that get bricks.")),
        "bricksPerItem": (N_("Bricks for an item"), N_("One item is hidden for this many bricks.")),
        "cellsPerEnemy": (N_("Cells for an enemy"), N_("One enemy is added for this many free cells.")),
        "timePerEnemy": (N_("Time for an enemy"), N_("A large map gets at least this many seconds for each enemy.")),
        "levelsPerExtraEnemy": (
            N_("Levels for an enemy"),
            N_("An endless mode with no stages adds an enemy this often."),
        ),
        "levelsPerNewKind": (N_("Levels for a new kind"), N_("It brings in another kind of enemy this often.")),
        "timeLostPerLevel": (
            N_("Time lost each level"),
            N_("It takes this many seconds off the clock with each level."),
        ),
        "leastTime": (N_("Least time"), N_("It never leaves fewer seconds than this.")),
        "format": (N_("Format"), N_("The version of the file's format.")),
    },
}
