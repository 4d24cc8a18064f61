"""A line of help for the names that a key may take, by the noun that `one_of` gives them."""

from bomber.language import N_

CHOICES = {
    "behaviour": {
        "wander": N_("Turns now and then."),
        "patrol": N_("Turns only when it must."),
        "zigzag": N_("Turns whenever it can."),
        "drift": N_("Tends towards a player."),
        "hunt": N_("Heads for a player."),
        "pursue": N_("Takes the shortest way to a player."),
    },
    "trick": {
        "teleport": N_("Jumps to a marked cell."),
        "sprint": N_("Runs after a player."),
        "charge": N_("Runs down a marked lane."),
        "breathe": N_("Burns a marked lane."),
        "swallow": N_("Eats a bomb."),
        "summon": N_("Lets out another enemy."),
        "throw": N_("Throws a bomb at a player."),
        "stamp": N_("Burns the cells around it."),
        "rain": N_("Burns cells near a player."),
        "burst": N_("Burns the lanes on all four sides."),
        "ambush": N_("Comes up under a player."),
        "blow": N_("Sends a bomb sliding away."),
        "storm": N_("Burns the whole room, apart from a pattern of shelters."),
    },
    "pattern": {
        "rows": N_("Every fourth row is safe."),
        "columns": N_("Two columns in five are safe."),
        "diagonals": N_("Slanting stripes are safe."),
        "rings": N_("Rings round the enemy are safe."),
        "islands": N_("Squares of four cells are safe."),
    },
    "weakness": {
        "barrel": N_("A barrel's flames reach it."),
        "kick": N_("A kicked bomb slides into it."),
        "conveyor": N_("A conveyor carries a bomb into it."),
        "ice": N_("It rushes onto ice."),
    },
    "change": {
        "blasted": N_("A blast reaches it."),
        "entered": N_("A hero steps onto it."),
        "left": N_("A hero steps off it."),
        "filled": N_("A block is pushed into it."),
        "timed": N_("Its time has run out."),
        "signalOn": N_("Its signal comes on."),
        "signalOff": N_("Its signal goes off."),
    },
    "way to move": {
        "carry": N_("Like a conveyor."),
        "slide": N_("Like ice."),
        "steer": N_("Turns a kicked bomb."),
        "launch": N_("Like a spring."),
        "teleport": N_("Sends to its twin."),
    },
    "symmetry": {"mirror": N_("Left and right are alike."), "quarters": N_("All four corners are alike.")},
}
