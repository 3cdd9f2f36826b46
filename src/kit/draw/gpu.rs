//! Hands a frame's triangles to macroquad.

use glam::{Vec2, vec2};
use macroquad::material::{
    Material, MaterialParams, gl_use_default_material, gl_use_material, load_material,
};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Comparison, Equation, PipelineParams, RenderingBackend,
    ShaderSource, TextureAccess, TextureFormat, TextureParams, TextureSource,
};
use macroquad::texture::{
    DrawTextureParams, RenderTarget, RenderTargetParams, Texture2D, draw_texture_ex,
    render_target_ex,
};
use macroquad::window::{clear_background, get_internal_gl, screen_height, screen_width};

use super::Mesher;
use super::glyphs::ATLAS_SIDE;
use crate::platform::WINDOW_IS_MULTISAMPLED;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
varying highp vec2 place;
varying highp vec4 box;
varying mediump vec4 color;
void main() {
    gl_Position = vec4(position, 1.0);
    place = texcoord;
    box = normal;
    color = color0 / 255.0;
}";

// `box` is a half-size, a corner radius and a half-stroke; a negative size means a letter.
// The grain hides the bands that a slow gradient would show.
const FRAGMENT: &str = "#version 100
precision highp float;
varying highp vec2 place;
varying highp vec4 box;
varying mediump vec4 color;
uniform sampler2D Texture;
void main() {
    float cover;
    if (box.x < 0.0) {
        cover = texture2D(Texture, place).a;
    } else {
        vec2 q = abs(place) - box.xy + box.z;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - box.z;
        if (box.w > 0.0) outside = abs(outside) - box.w;
        cover = 1.0 - smoothstep(-0.5, 0.5, outside);
    }
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    gl_FragColor = color * cover + vec4(vec3(grain / 280.0), 0.0);
}";

pub(crate) struct Gpu {
    flat: Material,
    /// Made when first needed: only one game has depth.
    deep: Option<Material>,
    /// Flat shapes smooth their own edges, so only a frame with depth is multisampled, in this.
    smooth: Option<RenderTarget>,
    atlas: Texture2D,
    has_drawn: bool,
}

fn shapes() -> &'static mut macroquad::prelude::QuadGl {
    // SAFETY: this is macroquad's own thread, and each use ends before macroquad's next call.
    unsafe { get_internal_gl() }.quad_gl
}

fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: as in `shapes`.
    unsafe { get_internal_gl() }.quad_context
}

fn multisampled(pixels: Vec2) -> Option<RenderTarget> {
    let params = RenderTargetParams { sample_count: 4, depth: true };
    (!WINDOW_IS_MULTISAMPLED && context().info().features.resolve_attachments)
        .then(|| render_target_ex(pixels.x as u32, pixels.y as u32, params))
}

fn material(has_depth: bool) -> Result<Material, String> {
    let keep = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
    let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let pipeline_params = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, over)),
        // Any other alpha would let the page show through the canvas.
        alpha_blend: Some(keep),
        depth_write: has_depth,
        depth_test: if has_depth { Comparison::LessOrEqual } else { Comparison::Always },
        ..PipelineParams::default()
    };
    let shader = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
    load_material(shader, MaterialParams { pipeline_params, ..MaterialParams::default() })
        .map_err(|error| format!("the graphics driver refused the game's shader: {error}"))
}

impl Gpu {
    pub(crate) fn new() -> Result<Self, String> {
        let side = ATLAS_SIDE as u32;
        let params = TextureParams {
            format: TextureFormat::Alpha,
            width: side,
            height: side,
            ..Default::default()
        };
        let atlas = context().new_texture(TextureAccess::Static, TextureSource::Empty, params);
        Ok(Self {
            flat: material(false)?,
            deep: None,
            smooth: None,
            has_drawn: false,
            atlas: Texture2D::from_miniquad_texture(atlas),
        })
    }

    pub(crate) fn draw(&mut self, mesher: &mut Mesher) {
        if let Some((top, rows)) = mesher.atlas.take_changes() {
            let (id, height) = (self.atlas.raw_miniquad_id(), (rows.len() / ATLAS_SIDE) as i32);
            context().texture_update_part(id, 0, top as i32, ATLAS_SIDE as i32, height, rows);
        }
        let has_depth = mesher.batches().iter().any(|batch| batch.has_depth);
        if has_depth {
            self.deep = self.deep.take().or_else(|| material(true).ok());
        }
        self.smooth =
            self.smooth.take().filter(|target| has_depth && target.texture.size() == mesher.pixels);
        // Not in the very first frame, which it would hold up.
        if std::mem::replace(&mut self.has_drawn, true) && has_depth && self.smooth.is_none() {
            self.smooth = multisampled(mesher.pixels);
        }
        shapes()
            .render_pass(self.smooth.as_ref().map(|target| target.render_pass.raw_miniquad_id()));
        clear_background(mesher.ground.into());
        for batch in mesher.batches().iter_mut().filter(|batch| !batch.clip.is_empty()) {
            gl_use_material(self.deep.as_ref().filter(|_| batch.has_depth).unwrap_or(&self.flat));
            let (min, max) =
                (batch.clip.min().round().as_ivec2(), batch.clip.max().round().as_ivec2());
            shapes().scissor(Some((min.x, min.y, max.x - min.x, max.y - min.y)));
            batch.mesh.texture = Some(self.atlas.weak_clone());
            macroquad::models::draw_mesh(&batch.mesh);
        }
        gl_use_default_material();
        shapes().scissor(None);
        shapes().render_pass(None);
        if let Some(target) = &self.smooth {
            let dest_size = Some(vec2(screen_width(), screen_height()));
            let params =
                DrawTextureParams { dest_size, flip_y: true, ..DrawTextureParams::default() };
            draw_texture_ex(&target.texture, 0.0, 0.0, macroquad::color::WHITE, params);
        }
    }

    pub(crate) fn read_pixels(&self, size: glam::UVec2) -> Vec<u8> {
        use macroquad::miniquad::gl::{GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels};
        let mut pixels = vec![0_u8; size.x as usize * size.y as usize * 4];
        // SAFETY: as in `shapes`, and the buffer holds every pixel that is asked for.
        unsafe {
            get_internal_gl().flush();
            glReadPixels(
                0,
                0,
                size.x as i32,
                size.y as i32,
                GL_RGBA,
                GL_UNSIGNED_BYTE,
                pixels.as_mut_ptr().cast(),
            );
        }
        pixels
    }
}
