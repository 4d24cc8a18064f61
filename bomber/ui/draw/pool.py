"""Sprites that are used again from frame to frame."""

from collections.abc import Callable

from arcade import Sprite, SpriteList, Texture
from PIL import Image

from bomber.model.artwork import WHITE, Colour
from bomber.ui.draw.textures import texture_of

# The texture, position, size, angle and colour of a sprite. It is a plain tuple, since one is made for every `put`.
_State = tuple[Texture, tuple[float, float], tuple[float, float], float, Colour]
Recording = list[_State]
NO_SIZE = (0, 0)
BLANK = texture_of(Image.new("RGBA", (1, 1)))  # So that a hidden sprite holds no room in the atlas.


class Pool:
    """An immediate-mode interface to a sprite list.

    Each frame calls `put` for everything that it shows, and then `finish`. The nth `put` reuses the nth sprite and sets
    only the properties that differ from the last frame's. The whole list is drawn in one call.
    """

    def __init__(self) -> None:
        self.sprites = SpriteList[Sprite]()
        self._states: list[_State] = []
        self._used = self._used_before = 0

    def put(
        self,
        texture: Texture,
        x: float,
        y: float,
        stretch: tuple[float, float] = (1, 1),
        degrees: float = 0,
        colour: Colour = WHITE,
    ) -> None:
        """Adds a sprite centred on (x, y), with its corner on a whole pixel so that it stays sharp."""
        width, height = texture.size
        # The y is negated, since arcade's runs up the window.
        position = (x - width / 2 + 0.5) // 1 + width / 2, -((y - height / 2 + 0.5) // 1) - height / 2
        size = width * stretch[0], height * stretch[1]
        state = texture, position, size, degrees, colour
        index = self._used
        self._used += 1
        if index == len(self._states):
            self.sprites.append(Sprite(texture))
            self._states.append((texture, (0, 0), texture.size, 0, WHITE))
        old = self._states[index]
        if state == old:
            return
        self._states[index] = state
        old_texture, old_position, old_size, old_degrees, old_colour = old
        sprite = self.sprites[index]
        if texture is not old_texture:
            sprite.texture = texture
        if position != old_position:
            sprite.position = position
        # A new texture brings its own size, scaled as the old one was.
        if size != old_size or (texture is not old_texture and texture.size != old_texture.size):
            sprite.size = size
        if degrees != old_degrees:
            sprite.angle = degrees
        if colour != old_colour:
            sprite.color = colour

    def record(self, draw: Callable[[], None]) -> Recording:
        """Returns the sprites that `draw` puts."""
        start = self._used
        draw()
        return self._states[start : self._used]

    def put_again(self, recording: Recording) -> None:
        """Puts sprites as they were recorded. If they have the same places in the list too, that costs nothing."""
        if self._states[self._used : self._used + len(recording)] == recording:
            self._used += len(recording)
            return
        for texture, (x, y), (width, height), degrees, colour in recording:
            self.put(texture, x, -y, (width / texture.width, height / texture.height), degrees, colour)

    def keep_next_sprite(self) -> None:
        """Leaves the next sprite as the last frame put it."""
        self._used += 1

    def finish(self) -> None:
        """Ends the frame, and hides the sprites that the last frame used but this one did not."""
        for index in range(self._used, self._used_before):
            _, position, _, degrees, colour = self._states[index]
            self._states[index] = BLANK, position, NO_SIZE, degrees, colour
            sprite = self.sprites[index]
            sprite.texture, sprite.size = BLANK, NO_SIZE
        self.sprites.visible = self._used > 0  # Drawing a list takes time even if it shows nothing.
        self._used_before = self._used
        self._used = 0
