use std::ffi::OsString;
use std::path::{Path, PathBuf};

use glam::UVec2;

use super::Failure;
use super::camera::{Camera, Size};
use super::target::{Game, as_address, as_number, game_parser, shipped_index};
use crate::games::LevelId;
use crate::kit::{Request, Robot, window};
use crate::level::{LevelError, LevelJson};
use crate::platform::{self, Memory, SystemState};
use crate::scenes::{self, NAME, Route, Start};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = game_parser())]
    game: Game,
    /// A shipped level's number, from 1, a level file or an address [default: the level select]
    level: Option<OsString>,
    /// The window's size, such as 390x844
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Have the solution play itself; nothing is recorded
    #[arg(long, requires = "level")]
    watch: bool,
    /// Run on a fixed clock, save 30 PNG frames a second in DIR, and quit at the end
    #[arg(long, value_name = "DIR", requires = "watch")]
    frames: Option<PathBuf>,
}

pub(super) fn title() -> Result<(), Failure> {
    Ok(window::play(
        NAME,
        window::USUAL_SIZE,
        None,
        scenes::stage(platform::storage(platform::APP), Start::default()),
    )?)
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let Arguments { game: entry, level, size, watch, frames } = arguments;
    let mut watched = None;
    let route = match level.as_deref().map(|level| (as_number(level), Path::new(level))) {
        None => Route::Select(entry),
        Some((Some(digits), _)) => {
            Route::Level(LevelId::shipped(entry, shipped_index(entry, digits)?, platform::today()))
        }
        Some((None, path)) if let Some(route) = as_address(entry, path.as_os_str()) => route?,
        Some((None, path)) => {
            let name = path.display().to_string();
            let bytes = platform::read_file(path).map_err(|cause| LevelError::new(&name, cause))?;
            watched = Some(path.to_owned());
            Route::file(entry, LevelJson::parse(&name, &bytes))
        }
    };
    for warning in route.pack().into_iter().flat_map(|pack| &pack.warnings) {
        super::complain("warning", warning);
    }
    let fault = if let Route::Refused(_, why) = &route { Some(why.clone()) } else { None };
    let (start, size) = (Start { route, watch }, size.map_or(window::USUAL_SIZE, |size| size.0));
    match (frames, fault) {
        (Some(_), Some(fault)) => Err(fault.into()),
        (Some(folder), None) => film(start, size, folder),
        // A bad file opens on its error, to be mended and saved. With no window, it is the news.
        (None, fault) => window::play(
            NAME,
            size,
            watched,
            scenes::stage(platform::storage(platform::APP), start),
        )
        .map_err(|no_window| fault.map_or(no_window.into(), Failure::from)),
    }
}

fn film(start: Start, size: UVec2, folder: PathBuf) -> Result<(), Failure> {
    Ok(window::open(NAME, size, false, async move |projector| {
        let system = SystemState { pixels: size.as_vec2(), ratio: 1.0, ..SystemState::default() };
        let mut robot = Robot::new(scenes::stage(Box::new(Memory::default()), start), system);
        let camera = Camera::new(projector, size);
        camera.film(&mut robot, folder)?;
        while !robot.requests.contains(&Request::Finished) {
            robot.wait(1.0 / 30.0);
            camera.check()?;
            window::present().await;
        }
        Ok(())
    })?)
}
