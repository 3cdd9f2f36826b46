//! Hands a frame's triangles to the driver, through macroquad's own context.
//!
//! Its meshes and materials would copy every vertex twice more, and compile the shader for each.

use glam::{Vec2, vec2};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Comparison, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend,
    ShaderId, ShaderMeta, ShaderSource, TextureAccess, TextureFormat, TextureId, TextureParams,
    TextureSource, UniformBlockLayout, VertexAttribute, VertexFormat,
};
use macroquad::texture::{
    DrawTextureParams, RenderTarget, RenderTargetParams, draw_texture_ex, render_target_ex,
};
use macroquad::window::{get_internal_gl, screen_height, screen_width};

use super::glyphs::ATLAS_SIDE;
use super::mesher::{Batch, MAX_INDICES, MAX_VERTICES, Mesher, Vertex};
use crate::platform::WINDOW_IS_MULTISAMPLED;

const VERTEX: &str = "#version 100
attribute vec3 position;
attribute vec2 uv;
attribute vec4 tint;
attribute vec4 shape;
varying highp vec2 place;
varying highp vec4 box;
varying mediump vec4 color;
void main() {
    gl_Position = vec4(position, 1.0);
    place = uv;
    box = shape;
    color = tint / 255.0;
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
    /// Without depth, and with it.
    pipelines: [Pipeline; 2],
    /// The vertices and the indices of each batch.
    buffers: Vec<[BufferId; 2]>,
    /// Flat shapes smooth their own edges, so only a frame with depth is multisampled, in this.
    smooth: Option<RenderTarget>,
    atlas: TextureId,
}

fn context() -> &'static mut dyn RenderingBackend {
    // SAFETY: this is macroquad's own thread, and each use ends before macroquad's next call.
    unsafe { get_internal_gl() }.quad_context
}

fn multisampled(pixels: Vec2) -> Option<RenderTarget> {
    let params = RenderTargetParams { sample_count: 4, depth: true };
    (!WINDOW_IS_MULTISAMPLED && context().info().features.resolve_attachments)
        .then(|| render_target_ex(pixels.x as u32, pixels.y as u32, params))
}

fn pipeline(shader: ShaderId, has_depth: bool) -> Pipeline {
    let keep = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
    let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let params = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, over)),
        // Any other alpha would let the page show through the canvas.
        alpha_blend: Some(keep),
        depth_write: has_depth,
        depth_test: if has_depth { Comparison::LessOrEqual } else { Comparison::Always },
        ..PipelineParams::default()
    };
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float3),
        VertexAttribute::new("uv", VertexFormat::Float2),
        VertexAttribute::new("shape", VertexFormat::Float4),
        VertexAttribute::new("tint", VertexFormat::Byte4),
    ];
    context().new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}

fn new_buffers() -> [BufferId; 2] {
    let buffer = |kind, room| context().new_buffer(kind, BufferUsage::Stream, room);
    [
        buffer(BufferType::VertexBuffer, BufferSource::empty::<Vertex>(MAX_VERTICES)),
        buffer(BufferType::IndexBuffer, BufferSource::empty::<u16>(MAX_INDICES)),
    ]
}

impl Gpu {
    pub(crate) fn new() -> Result<Self, String> {
        let source = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        let uniforms = UniformBlockLayout { uniforms: Vec::new() };
        let shader = context()
            .new_shader(source, ShaderMeta { images: vec!["Texture".into()], uniforms })
            .map_err(|error| format!("the graphics driver refused the game's shader: {error}"))?;
        let side = ATLAS_SIDE as u32;
        let params = TextureParams {
            format: TextureFormat::Alpha,
            width: side,
            height: side,
            ..Default::default()
        };
        Ok(Self {
            pipelines: [false, true].map(|has_depth| pipeline(shader, has_depth)),
            buffers: Vec::new(),
            smooth: None,
            atlas: context().new_texture(TextureAccess::Static, TextureSource::Empty, params),
        })
    }

    pub(crate) fn draw(&mut self, mesher: &mut Mesher) {
        if let Some((top, rows)) = mesher.atlas.take_changes() {
            let height = (rows.len() / ATLAS_SIDE) as i32;
            context().texture_update_part(
                self.atlas,
                0,
                top as i32,
                ATLAS_SIDE as i32,
                height,
                rows,
            );
        }
        let (pixels, batches) = (mesher.pixels, mesher.batches());
        let has_depth = batches.iter().any(|batch| batch.has_depth);
        let kept = self.smooth.take().filter(|target| has_depth && target.texture.size() == pixels);
        self.smooth = kept.or_else(|| multisampled(has_depth.then_some(pixels)?));
        while self.buffers.len() < batches.len() {
            self.buffers.push(new_buffers());
        }
        // All are filled before any is drawn, so that no driver has to wait between the two.
        for (batch, &[vertices, indices]) in batches.iter().zip(&self.buffers) {
            context().buffer_update(vertices, BufferSource::slice(&batch.vertices));
            context().buffer_update(indices, BufferSource::slice(&batch.indices));
        }

        let [r, g, b, _] = mesher.ground.map(|part| f32::from(part) / 255.0);
        let (color, depth) = (Some((r, g, b, 1.0)), has_depth.then_some(1.0));
        let pass = self.smooth.as_ref().map(|target| target.render_pass.raw_miniquad_id());
        context().begin_pass(pass, PassAction::Clear { color, depth, stencil: None });
        for (batch, &buffers) in batches.iter().zip(&self.buffers) {
            self.draw_batch(batch, buffers, pixels.y as i32);
        }
        // Ending the pass resolves its samples, but only inside the last clip.
        context().apply_scissor_rect(0, 0, pixels.x as i32, pixels.y as i32);
        context().end_render_pass();
        if let Some(target) = &self.smooth {
            let dest_size = Some(vec2(screen_width(), screen_height()));
            let params =
                DrawTextureParams { dest_size, flip_y: true, ..DrawTextureParams::default() };
            draw_texture_ex(&target.texture, 0.0, 0.0, macroquad::color::WHITE, params);
        }
    }

    fn draw_batch(&self, batch: &Batch, [vertices, indices]: [BufferId; 2], height: i32) {
        let (min, max) = (batch.clip.min().round().as_ivec2(), batch.clip.max().round().as_ivec2());
        let context = context();
        context.apply_pipeline(&self.pipelines[usize::from(batch.has_depth)]);
        // OpenGL counts rows from the bottom.
        context.apply_scissor_rect(min.x, height - max.y, max.x - min.x, max.y - min.y);
        context.apply_bindings_from_slice(&[vertices], indices, &[self.atlas]);
        context.draw(0, batch.indices.len() as i32, 1);
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn read_pixels(&self, size: glam::UVec2) -> Vec<u8> {
        use macroquad::miniquad::gl::{GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels};
        let mut pixels = vec![0_u8; size.x as usize * size.y as usize * 4];
        // SAFETY: as in `context`, and the buffer holds every pixel that is asked for.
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
