use std::path::{Path, PathBuf};

use super::Failure;
use super::camera::{Camera, Size};
use crate::games::{GAMES, date};
use crate::kit::{Request, Robot, window};
use crate::level::Record;
use crate::platform::{self, Event, FileRole, Memory, Storage, SystemState};
use crate::save::LevelResult;
use crate::scenes::{self, NAME, Route, Start};

#[derive(clap::Args)]
#[command(
    after_help = "Steps, in order. A PLACE is a pixel (120,48), a cell (@2,3) or the start of a button's label.
  open:bloom/3  drop:FILE                  go to an address, or open a level file
  type:TEXT  paste:TEXT                    type in a box, or paste anywhere
  key:Enter  hold:w  release:w             keys: Up, Space, Escape, u, ctrl+z, …
  click:PLACE  right-click:PLACE  hover:PLACE  press:PLACE  unpress:PLACE  drag:PLACE~PLACE  wheel:120
  tap:PLACE  touch:PLACE  slide:PLACE  lift:PLACE  swipe:PLACE~PLACE
  pad:A  sticks:X,Y,X,Y                    a pad's buttons: A, Start, Up, RightTrigger, …
  wait:SECONDS  settle                     let time pass, or wait until nothing is being shown
  shot:FILE  film:DIR  cut                 save a PNG, or 30 a second until the cut
  sounds:DIR                               save every sound so far as a WAV file
  watch:bloom/3                            start afresh, and let a level play itself to its end
  time  times                              start timing frames; print their milliseconds
  status  where:PLACE                      print what #status would hold, or a place's pixel"
)]
pub(super) struct Arguments {
    /// The screen's size in logical pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    size: Size,
    /// Physical pixels to a logical one
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=3))]
    ratio: u32,
    /// Take the system's language to be Japanese
    #[arg(long)]
    japanese: bool,
    /// Begin with a copy of this save
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Begin with the first N levels of each game won
    #[arg(long, value_name = "N", default_value_t = 0)]
    won: usize,
    /// Take this to be today
    #[arg(long, default_value = "2027-01-04", value_parser = read_date)]
    date: i32,
    #[arg(value_name = "STEP", required = true)]
    steps: Vec<String>,
}

fn read_date(text: &str) -> Result<i32, &'static str> {
    date::from_iso(text).ok_or("a date is written as 2027-01-31")
}

pub(super) fn run(arguments: Arguments) -> Result<(), Failure> {
    let (storage, pixels) = (Memory::default(), arguments.size.0 * arguments.ratio);
    if let Some(path) = &arguments.save {
        storage.write(
            "",
            &platform::read_file(path).map_err(|cause| format!("{}: {cause}", path.display()))?,
        )?;
    }
    let mut stage = scenes::stage(Box::new(storage), Start::default());
    for game in GAMES.iter().filter(|_| arguments.won > 0) {
        stage.save.edit_progress(game.id, |progress| {
            for index in 0..arguments.won.min(game.campaign_length()) {
                // Mixed results, so that a picture shows every kind.
                progress.record(
                    game.shelf.id(index),
                    LevelResult::new([3, 3, 2, 3, 1][index % 5], index % 3 != 2),
                );
            }
        });
    }
    let (ratio, japanese, today) = (arguments.ratio as f32, arguments.japanese, arguments.date);
    let mut robot = Robot::new(
        stage,
        SystemState { pixels: pixels.as_vec2(), ratio, japanese, today, ..SystemState::default() },
    );
    let takes_pictures =
        arguments.steps.iter().any(|step| step.starts_with("shot:") || step.starts_with("film:"));
    let mut tour = move |camera: Option<Camera>| {
        let mut steps = arguments.steps.iter();
        steps.try_for_each(|text| {
            step(&mut robot, camera.as_ref(), text).map_err(|why| format!("{text}: {why}"))
        })
    };
    if takes_pictures {
        return Ok(window::open(NAME, pixels, false, async move |projector| {
            tour(Some(Camera::new(projector, pixels)))
        })?);
    }
    Ok(tour(None)?)
}

fn route(robot: &Robot, text: &str) -> Result<Route, String> {
    match scenes::address::parse(text, robot.stage.save.data(), robot.system.today) {
        Route::Refused(_, why) => Err(why),
        Route::Unknown(address) => Err(crate::kit::tr!("address.no-game", address = address)),
        route => Ok(route),
    }
}

fn step(robot: &mut Robot, camera: Option<&Camera>, text: &str) -> Result<(), String> {
    let (verb, what) = text.split_once(':').unwrap_or((text, ""));
    let print = |record: Record| match super::print_line(&record.line()) {
        Err(Failure::Refused(message)) => Err(message),
        _ => Ok(()),
    };
    match (verb, camera) {
        ("shot", Some(camera)) => camera.shoot(&mut robot.stage, Path::new(what))?,
        ("film", Some(camera)) => camera.film(robot, what.into())?,
        ("cut", _) => robot.observer = None,
        ("drop", _) => robot.send(&[Event::File {
            role: FileRole::Dropped,
            name: what.into(),
            bytes: platform::read_file(Path::new(what)),
        }]),
        ("sounds", _) => {
            let write = |cue: &crate::kit::sound::Cue| {
                std::fs::write(Path::new(what).join(format!("{cue}.wav")), cue.wav())
            };
            std::fs::create_dir_all(what)
                .and_then(|()| robot.cues.iter().try_for_each(write))
                .map_err(|e| e.to_string())?;
        }
        ("time", _) => robot.stopwatch = Some(Default::default()),
        ("times", _) => {
            let mut frames = robot.stopwatch.take().unwrap_or_default().frames;
            frames.sort();
            let last = frames.len().checked_sub(1).ok_or("no frame has passed since `time`")?;
            let [median, p99, worst] =
                [50, 99, 100].map(|percent| frames[last * percent / 100].as_secs_f32() * 1000.0);
            print(
                Record::new()
                    .with("frames", &frames.len())
                    .with("median", &median)
                    .with("p99", &p99)
                    .with("worst", &worst),
            )?;
        }
        ("open", _) => route(robot, what).and_then(|_| robot.step(text))?,
        ("watch", _) => {
            let start = Start { route: route(robot, what)?, watch: true };
            robot.stage = scenes::stage(Box::new(Memory::default()), start);
            robot.requests.clear();
            if !(0..18_000).any(|_| {
                robot.send(&[]);
                robot.requests.contains(&Request::Finished)
            }) {
                return Err("nothing played itself to an end".into());
            }
        }
        ("status", _) => {
            let data = robot.stage.page().attributes().into_iter();
            print(
                data.fold(Record::new(), |record, (key, value)| record.with(key, &value))
                    .with("text", &robot.speech),
            )?;
        }
        ("where", _) => robot
            .find(what)
            .and_then(|at| print(Record::new().with("x", &at.x).with("y", &at.y)))?,
        _ => robot.step(text)?,
    }
    camera.map_or(Ok(()), Camera::check)
}
