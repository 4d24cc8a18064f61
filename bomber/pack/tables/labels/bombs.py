"""The labels of the keys of bombs.plist, and of the traits that items, rules and upgrades add to bombs.

Each dictionary maps a heading in the studio to the keys under it, and each key to its label and its line of help.
"""

from bomber.language import N_

LOOK = {
    N_("Name and picture"): {
        "title": (N_("Title"), N_("The name that the player sees.")),
        "description": (N_("Description"), N_("A line that tells the player what it does.")),
        "colour": (N_("Colour"), N_("The colour of its glow and sparks.")),
        "picture": (N_("Picture"), N_("A picture in place of the usual bomb.")),
        "frames": (N_("Frames"), N_("How many frames one row of the picture has.")),
        "flamePicture": (N_("Flame picture"), N_("A picture in place of the usual flames.")),
        "sparkPicture": (N_("Spark picture"), N_("A picture in place of the usual sparks.")),
        "sound": (N_("Sound"), N_("Plays when it goes off.")),
    },
}

TRAITS = {
    N_("Blast"): {
        "power": (N_("Power"), N_("How many more hits its blast deals.")),
        "splash": (N_("Splash"), N_("How many cells its sparks spread, round corners.")),
        "embers": (N_("Embers"), N_("The seconds for which sparks stay where it burnt.")),
    },
    N_("Frost"): {
        "freeze": (N_("Freeze"), N_("The seconds for which it freezes enemies.")),
        "chill": (N_("Chill"), N_("How many cells from its flames enemies are frozen.")),
        "shatter": (N_("Shatter"), N_("The hits that a hero's touch deals to a frozen enemy.")),
    },
    N_("Lightning"): {
        "arcs": (N_("Arcs"), N_("How many times a bolt jumps on to the nearest enemy.")),
        "arcReach": (N_("Arc reach"), N_("How many cells far the bolt jumps.")),
    },
    N_("Shards"): {
        "shards": (N_("Shards"), N_("How many shards it throws as it goes off.")),
        "killShards": (N_("Shards from enemies"), N_("How many shards fly out of each enemy that it defeats.")),
        "shardRange": (N_("Shard range"), N_("How many cells far a shard burns.")),
    },
    N_("Clinging and pulling"): {
        "cling": (N_("Cling"), N_("From how many cells away it leaps onto an enemy.")),
        "pull": (N_("Pull"), N_("From how many cells away it drags enemies in.")),
        "pullTime": (N_("Pull time"), N_("It pulls for this many last seconds of its fuse.")),
    },
    N_("Rolling"): {
        "roll": (N_("Roll"), N_("How many cells it rolls when it is laid on the run.")),
        "impact": (N_("Impact"), N_("The hits that it deals to an enemy that it slides into.")),
        "trail": (N_("Trail time"), N_("The seconds for which sparks stay where it slid.")),
    },
}
