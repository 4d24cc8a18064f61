"""Works out how much light falls on each part of the board that shows.

The light map is a small texture. It starts as the ambient colour, and each light is added as one square. For a shadow,
the shader walks from the pixel towards the light, and measures how much solid terrain lies between. Lengths are in
cells, from the board's top left corner.
"""

from array import array
from math import floor
from typing import NamedTuple

from arcade.gl import BufferDescription, Texture2D

from bomber.model.atmosphere import Rgb
from bomber.ui.draw.canvas import Box
from bomber.ui.draw.surface import Surface

BRIGHTEST = 1.35  # Where the light map is white, a tile is drawn this many times as bright as its picture.
FLOATS_PER_LIGHT, FLOAT_BYTES = 10, 4
MARGIN_CELLS = 2  # A sprite that is partly in view may have a corner this far outside.


class Detail(NamedTuple):
    texture_size: tuple[int, int]
    most_texels_per_cell: int
    shadow_samples_per_cell: float


LOW_DETAIL, HIGH_DETAIL = Detail((128, 80), 4, 2.0), Detail((640, 400), 20, 7.0)

VERTEX_SHADER = """#version 330
uniform vec4 region;  // The left, top, width and height of what the light map covers.
in vec2 in_corner;
in vec4 in_light;  // x, y, radius, and the share of the radius that is fully lit.
in vec4 in_colour;  // The last number is the share of the light that a wall lets by.
in vec2 in_beam;  // The way that a lamp points, or zero.
out vec2 point;
flat out vec4 light;
flat out vec4 colour;
flat out vec2 beam;

void main() {
    point = in_light.xy + in_corner * in_light.z;
    light = in_light;
    colour = in_colour;
    beam = in_beam;
    gl_Position = vec4((point - region.xy) / region.zw * 2.0 - 1.0, 0.0, 1.0);
}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D blockers;
uniform float samples_per_cell;
in vec2 point;
flat in vec4 light;
flat in vec4 colour;
flat in vec2 beam;
out vec4 result;

const float BEAM_EDGE = 0.62, BEAM_CORE = 0.93;  // Cosines of the angle from the way that a lamp points.
const float OWN_CELL_RADIUS = 0.7, MOST_SAMPLES = 48.0;
const float IGNORED_DEPTH = 0.08, LIT_BLOCK_DEPTH = 1.05;  // How much solid terrain casts no shadow, in cells.
const float ABSORPTION = 4.5;  // For each cell of solid terrain.

float solid_at(vec2 at) {
    return smoothstep(0.35, 0.75, textureLod(blockers, at / vec2(textureSize(blockers, 0)), 0.0).r);
}

void main() {
    vec2 away = point - light.xy;
    float gap = length(away);
    float strength = 1.0 - smoothstep(light.w, 1.0, gap / light.z);
    if (beam != vec2(0.0)) {
        strength *= smoothstep(BEAM_EDGE, BEAM_CORE, dot(away, normalize(beam)) / max(gap, 0.001));
    }
    if (strength > 0.0 && colour.a < 1.0) {
        // The light's own cell casts no shadow, and the first block that the light meets is lit.
        float walk_length = max(gap - OWN_CELL_RADIUS, 0.0);
        int samples = int(min(ceil(walk_length * samples_per_cell), MOST_SAMPLES));
        float stride = walk_length / float(max(samples, 1));
        float depth = -IGNORED_DEPTH - LIT_BLOCK_DEPTH * solid_at(point);
        for (int index = 0; index < samples; index++) {
            depth += stride * solid_at(point - away / gap * stride * (float(index) + 0.5));
        }
        strength *= mix(colour.a, 1.0, exp(-ABSORPTION * max(depth, 0.0)));
    }
    result = vec4(min(colour.rgb * strength, 1.0), 1.0);
}
"""


class LightMap:
    def __init__(self, surface: Surface) -> None:
        context = surface.context
        self._program = context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
        self._lights = context.buffer(reserve=FLOAT_BYTES * FLOATS_PER_LIGHT, usage="stream")
        corners = context.buffer(data=array("f", (-1, -1, 1, -1, -1, 1, 1, 1)))
        self._squares = context.geometry(
            [
                BufferDescription(corners, "2f", ["in_corner"]),
                BufferDescription(self._lights, "4f 4f 2f", ["in_light", "in_colour", "in_beam"], instanced=True),
            ],
            mode=context.TRIANGLE_STRIP,
        )
        self._targets = {
            detail: context.framebuffer(color_attachments=[smooth_texture(surface, detail.texture_size, components=4)])
            for detail in (LOW_DETAIL, HIGH_DETAIL)
        }
        self.texture = self._targets[LOW_DETAIL].color_attachments[0]
        self.region = Box(0, 0, 1, 1)  # The cells that the texture covers.

    def render(
        self,
        surface: Surface,
        shown: Box,
        ambient: Rgb,
        lights: "array[float]",
        blockers: Texture2D,
        is_high_quality: bool,
    ) -> None:
        """Lights the cells in `shown`, and leaves the light map's own framebuffer in use.

        `lights` has the vertex shader's three inputs for each light. `blockers` is white where a cell is solid.
        """
        detail = HIGH_DETAIL if is_high_quality else LOW_DETAIL
        (width, height), most_texels, samples_per_cell = detail
        shown = shown.inset(-MARGIN_CELLS, -MARGIN_CELLS)
        texels = min(most_texels, width / shown.width, height / shown.height)
        # The texels stay put on the board as the camera moves, or the shadows would shimmer.
        left, top = (floor(edge * texels) / texels for edge in (shown.left, shown.top))
        self.region = Box(left, top, width / texels, height / texels)
        target, context = self._targets[detail], surface.context
        self.texture = target.color_attachments[0]
        target.use()
        surface.clear([channel / BRIGHTEST for channel in ambient])
        if lights:
            self._lights.orphan(FLOAT_BYTES * len(lights))
            self._lights.write(lights)
            self._program["region"], self._program["samples_per_cell"] = self.region, samples_per_cell
            blockers.use(0)
            # This is the "screen" blend, with which overlapping lights come ever nearer to white and never clip.
            context.blend_func = context.ONE_MINUS_DST_COLOR, context.ONE
            context.enable(context.BLEND)
            self._squares.render(self._program, vertices=4, instances=len(lights) // FLOATS_PER_LIGHT)
            context.disable(context.BLEND)  # type: ignore[no-untyped-call]
            context.blend_func = context.BLEND_DEFAULT


def smooth_texture(surface: Surface, size: tuple[int, int], components: int) -> Texture2D:
    clamp = surface.context.CLAMP_TO_EDGE
    return surface.context.texture(size, components=components, wrap_x=clamp, wrap_y=clamp)
