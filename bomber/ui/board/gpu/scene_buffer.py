"""The framebuffer into which High quality draws the board, and the pass that copies it to the window.

That pass distorts the picture around each shock wave, and in dark worlds adds bloom to fire and a vignette.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from arcade.gl.geometry import quad_2d_fs

from bomber.ui.board.gpu.light_map import smooth_texture
from bomber.ui.draw.surface import Surface

MOST_WAVES = 6

VERTEX_SHADER = """#version 330
in vec2 in_vert;
in vec2 in_uv;
out vec2 uv;

void main() {
    uv = in_uv;
    gl_Position = vec4(in_vert, 0.0, 1.0);
}
"""
FRAGMENT_SHADER = f"""#version 330
uniform sampler2D scene;
uniform vec4 waves[{MOST_WAVES}];  // Each has the fields of a `Wave`.
uniform int wave_count;
uniform float cell_px;
uniform float bloom_and_vignette;
in vec2 uv;
out vec4 result;

const float WAVE_WIDTH_CELLS = 0.45;
const int BLOOM_SAMPLES = 16;
const float BLOOM_RADIUS_CELLS = 0.3, BLOOM_STRENGTH = 0.3, VIGNETTE_STRENGTH = 0.28;

void main() {{
    vec2 size = vec2(textureSize(scene, 0));
    vec2 at = uv * size;
    vec2 bend = vec2(0.0);
    for (int index = 0; index < wave_count; index++) {{
        vec2 away = at - waves[index].xy;
        float gap = max(length(away), 1.0);
        float across = (gap - waves[index].z) / (WAVE_WIDTH_CELLS * cell_px);
        bend += away / gap * across * exp(-across * across) * waves[index].w;
    }}
    at -= bend;
    vec3 colour = texture(scene, at / size).rgb;
    if (bloom_and_vignette > 0.0) {{
        vec3 bloom = vec3(0.0);
        for (int index = 0; index < BLOOM_SAMPLES; index++) {{
            float angle = float(index) * 2.39996;  // The golden angle spreads the samples evenly over a disc.
            float radius = sqrt((float(index) + 0.5) / float(BLOOM_SAMPLES)) * BLOOM_RADIUS_CELLS * cell_px;
            vec2 offset = vec2(cos(angle), sin(angle)) * radius;
            vec3 near = textureLod(scene, (at + offset) / size, 0.0).rgb;
            // Only fire blooms: what is bright in red, and far more red than blue.
            bloom += near * smoothstep(0.85, 1.0, near.r) * smoothstep(0.25, 0.6, near.r - near.b);
        }}
        colour += bloom_and_vignette * BLOOM_STRENGTH * bloom / float(BLOOM_SAMPLES) * (1.0 - colour);
        colour *= 1.0 - bloom_and_vignette * VIGNETTE_STRENGTH * smoothstep(0.35, 0.75, length(uv - 0.5));
    }}
    result = vec4(colour, 1.0);
}}
"""


class Wave(NamedTuple):
    """A shock wave, in pixels from the window's top left corner."""

    x: float
    y: float
    radius: float
    strength: float  # How far it pushes the picture.


class SceneBuffer:
    def __init__(self, surface: Surface) -> None:
        self._context, self._quad, self._height = surface.context, quad_2d_fs(), surface.size_px[1]
        self._texture = smooth_texture(surface, surface.size_px, components=4)
        self.framebuffer = surface.context.framebuffer(color_attachments=[self._texture])
        self._program = surface.context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)

    def show(self, waves: Sequence[Wave], cell_px: float, bloom_and_vignette: float) -> None:
        """`bloom_and_vignette` is their strength: 0 in plain daylight, and otherwise 1."""
        program, waves = self._program, waves[-MOST_WAVES:]
        # OpenGL measures y up from the bottom of the window.
        numbers = [*chain(*(wave._replace(y=self._height - wave.y) for wave in waves))]
        program["waves"] = numbers + [0] * (len(Wave._fields) * MOST_WAVES - len(numbers))
        program["wave_count"], program["cell_px"] = len(waves), cell_px
        program["bloom_and_vignette"] = bloom_and_vignette
        self._texture.use(0)
        self._quad.render(program)
