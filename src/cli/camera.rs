//! Pictures of a game that a robot is playing.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::str::FromStr;

use glam::{UVec2, uvec2};

use crate::kit::window::Projector;
use crate::kit::{Robot, Stage};
use crate::platform::save_png;

/// A window's size, written `390x844`.
#[derive(Clone, Copy)]
pub(super) struct Size(pub(super) UVec2);

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |part: &str| part.parse().ok().filter(|side| (100..=8192).contains(side));
        let size = text
            .split_once(['x', 'X', '×'])
            .and_then(|(w, h)| Some(Self(uvec2(side(w)?, side(h)?))));
        size.ok_or("a size is written like 390x844, with each side from 100 to 8192")
    }
}

#[derive(Clone)]
pub(super) struct Camera {
    projector: Rc<RefCell<Projector>>,
    pixels: UVec2,
    /// The first frame of a film that couldn't be saved.
    failure: Rc<RefCell<Option<String>>>,
}

impl Camera {
    pub(super) fn new(projector: Projector, pixels: UVec2) -> Self {
        Self { projector: Rc::new(RefCell::new(projector)), pixels, failure: Rc::default() }
    }

    pub(super) fn shoot(&self, stage: &mut Stage, path: &Path) -> Result<(), String> {
        let pixels = self.projector.borrow_mut().photograph(stage, self.pixels);
        // Drawing leaves no landmarks, and the next step may want one.
        stage.record();
        save_png(path, self.pixels.x, &pixels)
    }

    /// From now on saves every other one of the robot's frames, which makes 30 a second.
    pub(super) fn film(&self, robot: &mut Robot, folder: PathBuf) -> Result<(), String> {
        std::fs::create_dir_all(&folder)
            .map_err(|error| format!("can't make {}: {error}", folder.display()))?;
        let (camera, mut frames) = (self.clone(), 0);
        robot.observer = Some(Box::new(move |stage| {
            frames += 1;
            if frames % 2 == 0 && camera.check().is_ok() {
                let failure =
                    camera.shoot(stage, &folder.join(format!("{:05}.png", frames / 2))).err();
                camera.failure.replace(failure);
            }
        }));
        Ok(())
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.failure.borrow().clone().map_or(Ok(()), Err)
    }
}
