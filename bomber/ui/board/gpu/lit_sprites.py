"""Draws arcade's sprite lists in the light of the light map.

High quality looks the light up for each pixel. Low looks it up at each sprite's corners and blends between them, which
costs software OpenGL hardly more than no light at all. A large sprite in uneven light is first split into four.
"""

from arcade.gl import Program
from arcade.resources import resolve

from bomber.ui.board.gpu.light_map import BRIGHTEST, LightMap
from bomber.ui.draw.surface import Surface

UV_TEXTURE_UNIT, LIGHT_MAP_UNIT = 1, 2  # arcade uses the texture units 0 and 1.
LEAST_SPLIT_PX = 56  # A sprite is split only if both of its sides are at least this long.
LEAST_SPLIT_SLOPE = 0.2  # How much the light at a sprite's corners must differ from its middle's, added up.

LIGHT_FUNCTION = f"""
uniform sampler2D light_map;
uniform float least_light;

vec4 light_at(vec2 at) {{
    vec3 light = textureLod(light_map, at, 0.0).rgb * {BRIGHTEST};
    return vec4(mix(light, max(light, 1.0), least_light), 1.0);
}}
"""
# A sprite list keeps one vertex array for all programs with the same inputs, so those must be laid out as arcade's are.
VERTEX_SHADER = ":system:shaders/sprites/sprite_list_geometry_vs.glsl"
GEOMETRY_SHADER = f"""#version 330
#define PER_PIXEL 0
layout (points) in;
layout (triangle_strip, max_vertices = 12) out;
uniform WindowBlock {{ mat4 projection; mat4 view; }} window;
uniform sampler2D sprite_texture;
uniform sampler2D uv_texture;
uniform float uv_offset_bias;
uniform vec4 spritelist_color;
uniform vec4 light_region;  // The corner and the size of the light map, in the sprites' units.
in float v_angle[];
in vec4 v_color[];
in vec2 v_size[];
in float v_texture[];
out vec2 uv;
out vec4 colour;
#if PER_PIXEL
out vec2 light_uv;
#else
{LIGHT_FUNCTION}
#endif
#include :system:shaders/lib/sprite.glsl

void main() {{
    vec2 middle = gl_in[0].gl_Position.xy;
    vec2 size = v_size[0];
    mat4 camera = window.projection * window.view;
    // A sprite that is hidden or out of view is skipped.
    vec2 reach = length(size) / 2.0 * abs(vec2(camera[0][0], camera[1][1]));
    if (size.x == 0.0 || any(greaterThan(abs((camera * vec4(middle, 0.0, 1.0)).xy) - reach, vec2(1.0)))) {{
        return;
    }}
    float angle = radians(v_angle[0]);
    mat2 turn = mat2(cos(angle), -sin(angle), sin(angle), cos(angle));
    vec2 top_left, top_right, bottom_left, bottom_right;
    getSpriteUVs(uv_texture, int(v_texture[0]), top_left, top_right, bottom_left, bottom_right);
    // As in arcade's own shader, this keeps the atlas's neighbouring pictures from bleeding in at the edges.
    vec2 trim = 0.5 * uv_offset_bias / vec2(textureSize(sprite_texture, 0));
    int parts = 1;  // Along each side.
#if !PER_PIXEL
    vec2 centre = (middle - light_region.xy) / light_region.zw;
    vec2 corner = size / 2.0 / light_region.zw;
    vec4 slope = abs(light_at(centre + corner) - light_at(centre)) + abs(light_at(centre - corner) - light_at(centre));
    corner.x = -corner.x;
    slope += abs(light_at(centre + corner) - light_at(centre)) + abs(light_at(centre - corner) - light_at(centre));
    parts = min(abs(size.x), size.y) >= {LEAST_SPLIT_PX}.0 && slope.r > {LEAST_SPLIT_SLOPE} ? 2 : 1;
#endif
    // Each row of parts is one strip of triangles. `share` is a corner's place in the sprite, from 0 to 1.
    for (int row = 0; row < parts; row++) {{
        for (int index = 0; index < 2 * parts + 2; index++) {{
            vec2 share = vec2(index / 2, row + index % 2) / float(parts);
            vec2 at = middle + turn * ((share - 0.5) * vec2(size.x, -size.y));
            uv = mix(top_left + trim, bottom_right - trim, share);
            colour = v_color[0] * spritelist_color;
#if PER_PIXEL
            light_uv = (at - light_region.xy) / light_region.zw;
#else
            colour *= light_at((at - light_region.xy) / light_region.zw);
#endif
            gl_Position = camera * vec4(at, 0.0, 1.0);
            EmitVertex();
        }}
        EndPrimitive();
    }}
}}
"""
FRAGMENT_SHADER = f"""#version 330
#define PER_PIXEL 0
uniform sampler2D sprite_texture;
in vec2 uv;
in vec4 colour;
out vec4 result;
#if PER_PIXEL
in vec2 light_uv;
{LIGHT_FUNCTION}
#endif

void main() {{
    result = texture(sprite_texture, uv) * colour;
#if PER_PIXEL
    result *= light_at(light_uv);
#endif
}}
"""


def _program(surface: Surface, defines: dict[str, str]) -> Program:
    context = surface.context
    program = context.program(
        vertex_shader=resolve(VERTEX_SHADER).read_text(),
        geometry_shader=context.shader_inc(GEOMETRY_SHADER),
        fragment_shader=FRAGMENT_SHADER,
        defines=defines,
    )
    program["uv_texture"], program["light_map"] = UV_TEXTURE_UNIT, LIGHT_MAP_UNIT
    return program


def _per_pixel(surface: Surface) -> Program:
    return _program(surface, {"PER_PIXEL": "1"})


def _per_vertex(surface: Surface) -> Program:
    return _program(surface, {})


def lit_program(surface: Surface, cell_px: tuple[int, int], is_per_pixel: bool) -> Program:
    """Returns a program for sprite lists, set up for the light map as it was last rendered.

    Its uniform `least_light` takes that share of the darkness away, which keeps a layer readable.
    """
    light_map = surface.get_or_create(LightMap)
    program = surface.get_or_create(_per_pixel if is_per_pixel else _per_vertex)
    (left, top, width, height), (cell_width, cell_height) = light_map.region, cell_px
    # arcade's y runs up the window.
    program["light_region"] = left * cell_width, -top * cell_height, width * cell_width, -height * cell_height
    light_map.texture.use(LIGHT_MAP_UNIT)
    return program
