"""Particles that the graphics card animates. A shader computes each one's position from its starting values and age.

Positions and sizes are in cells, and times in seconds. A whole position is a cell's middle, and y grows downwards.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from arcade import Texture, get_window
from arcade.gl import BufferDescription, Program

from bomber.model.artwork import WHITE, Colour
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.surface import Surface

MOST_PARTICLES = 20_000  # Past this, the oldest are not drawn.
ATTRIBUTES = ["in_path", "in_forces", "in_shape", "in_life", "in_frame", "in_colour"]
RECORD_BYTES = 16 * len(ATTRIBUTES)  # One frame of one particle. Each attribute is four floats of four bytes.
NOWHERE = Box(0, 0, 0, 0)

VERTEX_SHADER = """#version 330
uniform float now;
uniform vec4 wrap;  // If it has a size, the particles repeat for ever, and wrap round within this box.
in vec4 in_path;  // The start, and the velocity.
in vec4 in_forces;  // Gravity, drag, sway and spin.
in vec4 in_shape;  // Width, height, angle, and the scale at the end.
in vec4 in_life;  // The time of birth, the lifetime, and the shares of it at which it has faded in and fades out.
in vec4 in_frame;  // The texture, the shares of the life between which it shows, and its glow.
in vec4 in_colour;
out vec4 v_shape;
out vec4 v_colour;

void main() {
    bool repeats = wrap.z > 0.0;
    float age = now - in_life.x;
    float share = repeats ? fract(age / in_life.y) : age / in_life.y;
    float drag = in_forces.y;
    vec2 at = in_path.xy + in_path.zw * (drag > 0.0 ? (1.0 - exp(-drag * age)) / drag : age);
    at.y += in_forces.x * age * age / 2.0;
    at += in_forces.z * vec2(sin(age * 1.3 + in_path.x * 7.0), 0.5 * sin(age * 0.9 + in_path.y * 5.0));
    if (repeats) {
        at = wrap.xy + mod(at - wrap.xy, wrap.zw);
    }
    // The thousandths keep a fade that takes no time from dividing by zero.
    float fade = min((share + 0.001) / (in_life.z + 0.001), (1.0 - share) / (1.001 - in_life.w));
    float opacity = in_colour.a * clamp(fade, 0.0, 1.0);
    if (share < in_frame.y || share >= in_frame.z) {
        opacity = 0.0;
    }
    // It grows quickly at first, and then more slowly.
    float grown = 1.0 - (1.0 - share) * (1.0 - share);
    v_shape = vec4(in_shape.xy * mix(1.0, in_shape.w, grown), radians(in_shape.z + in_forces.w * age), in_frame.x);
    v_colour = vec4(in_colour.rgb * opacity, opacity * (1.0 - in_frame.w));
    // The opacity goes in z, so that the geometry shader can skip a particle that is invisible.
    gl_Position = vec4(at, opacity, 1.0);
}
"""
GEOMETRY_SHADER = """#version 330
layout (points) in;
layout (triangle_strip, max_vertices = 4) out;
uniform WindowBlock { mat4 projection; mat4 view; } window;
uniform sampler2D uv_texture;
uniform vec2 cell_px;
in vec4 v_shape[];
in vec4 v_colour[];
out vec2 uv;
out vec4 colour;
#include :system:shaders/lib/sprite.glsl

void main() {
    if (gl_in[0].gl_Position.z <= 0.0) {
        return;
    }
    vec2 middle = (gl_in[0].gl_Position.xy + 0.5) * cell_px;
    float angle = v_shape[0].z;
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 top_left, top_right, bottom_left, bottom_right;
    getSpriteUVs(uv_texture, int(v_shape[0].w), top_left, top_right, bottom_left, bottom_right);
    for (int index = 0; index < 4; index++) {
        vec2 share = vec2(index / 2, index % 2);
        vec2 at = middle + turn * ((share - 0.5) * v_shape[0].xy * min(cell_px.x, cell_px.y));
        uv = mix(top_left, bottom_right, share);
        colour = v_colour[0];
        gl_Position = window.projection * window.view * vec4(at.x, -at.y, 0.0, 1.0);
        EmitVertex();
    }
    EndPrimitive();
}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 uv;
in vec4 colour;
out vec4 result;

void main() {
    vec4 texel = texture(atlas, uv);
    result = vec4(texel.rgb * texel.a, texel.a) * colour;
}
"""


class Particle(NamedTuple):
    frames: Sequence[Texture]  # They play once over its life.
    at: tuple[float, float]
    seconds: float
    size: float  # Its width. Its height follows from its picture.
    velocity: tuple[float, float] = (0, 0)
    gravity: float = 0
    drag: float = 0
    sway: float = 0  # How far it wanders to each side of its path.
    degrees: float = 0
    spin: float = 0  # In degrees a second.
    end_scale: float = 1
    colour: Colour = WHITE
    glow: float = 0  # At 1 it adds its light to what is behind it, and hides nothing.
    fades_in_by: float = 0  # The share of its life by which it has faded in.
    fades_from: float = 0.6  # The share of its life at which it starts to fade out.
    delay: float = 0


class _Burst(NamedTuple):
    """The particles that were added in one call."""

    born_at: float
    ends_at: float
    data: bytes
    textures: set[Texture]  # The atlas drops a texture that nothing holds.


def _program(surface: Surface) -> Program:
    context = surface.context
    program = context.program(
        vertex_shader=VERTEX_SHADER,
        geometry_shader=context.shader_inc(GEOMETRY_SHADER),
        fragment_shader=FRAGMENT_SHADER,
    )
    program["uv_texture"] = 1  # This is the texture unit to which `draw` binds the atlas's coordinates.
    return program


class Particles:
    def __init__(self) -> None:
        self._context = context = get_window().ctx
        self._buffer = context.buffer(reserve=RECORD_BYTES, usage="stream")
        layout = BufferDescription(self._buffer, " ".join(["4f"] * len(ATTRIBUTES)), ATTRIBUTES)
        self._points = context.geometry([layout], mode=context.POINTS)
        self._bursts: list[_Burst] = []
        self._is_uploaded = True

    def __len__(self) -> int:
        return sum(len(burst.data) for burst in self._bursts) // RECORD_BYTES

    def add(self, particles: Iterable[Particle], now: float) -> None:
        atlas, numbers, ids, seconds = self._context.default_atlas, list[float](), dict[Texture, int](), 0.0
        for one in particles:
            seconds = max(seconds, one.delay + one.seconds)
            red, green, blue, alpha = one.colour
            count = len(one.frames)
            for index, texture in enumerate(one.frames):
                if texture not in ids:
                    ids[texture], _region = atlas.add(texture)
                numbers += (
                    *one.at, *one.velocity,
                    one.gravity, one.drag, one.sway, one.spin,
                    one.size, one.size * texture.height / texture.width, one.degrees, one.end_scale,
                    now + one.delay, one.seconds, one.fades_in_by, one.fades_from,
                    ids[texture], index / count, (index + 1) / count, one.glow,
                    red / 255, green / 255, blue / 255, alpha / 255,
                )  # fmt: skip
        if numbers:
            self._bursts.append(_Burst(now, now + seconds, array("f", numbers).tobytes(), set(ids)))
            self._is_uploaded = False

    def drop_spent(self, now: float) -> None:
        """Drops the particles that are over, and if time has gone back those that are not born yet."""
        living = [burst for burst in self._bursts if burst.born_at <= now < burst.ends_at]
        if len(living) < len(self._bursts):
            self._bursts, self._is_uploaded = living, False

    def draw(
        self, surface: Surface, now: float, cell_px: tuple[int, int], is_smooth: bool, wrap: Box = NOWHERE
    ) -> None:
        if not self._bursts:
            return
        if not self._is_uploaded:
            data = b"".join(burst.data for burst in self._bursts)[-MOST_PARTICLES * RECORD_BYTES :]
            self._buffer.orphan(len(data))
            self._buffer.write(data)
            self._is_uploaded = True
        context, program = self._context, surface.get_or_create(_program)
        program["now"], program["wrap"], program["cell_px"] = now, wrap, cell_px
        atlas = context.default_atlas
        atlas.texture.filter = (context.LINEAR, context.LINEAR) if is_smooth else (context.NEAREST, context.NEAREST)
        atlas.texture.use(0)
        atlas.use_uv_texture(1)
        context.blend_func = context.ONE, context.ONE_MINUS_SRC_ALPHA
        with context.enabled(context.BLEND):
            self._points.render(program, vertices=self._buffer.size // RECORD_BYTES)
        context.blend_func = context.BLEND_DEFAULT
