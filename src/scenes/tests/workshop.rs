//! The workshop.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;

use super::monkey::random_event;
use super::*;
use crate::Direction;
use crate::games::{self, Code, Entry, LevelId};
use crate::kit::{Action, Mesher, Request};
use crate::level::{Piece, Sheet, Symmetry};
use crate::platform::{Key, KeyPress, PadButton, Phase, Pointer, Typing};
use crate::puzzle::Toolkit;

/// The name and number of a tool's button.
type Use = (&'static str, usize);

impl Robot {
    /// The latest draft in the save.
    fn draft(&self) -> Sheet {
        Code::read(self.stage.save.data().drafts()[0].1).unwrap().sheet().unwrap()
    }

    fn press_button(&mut self, (name, nth): Use) -> &mut Self {
        let areas = &self.stage.recording().areas;
        let at = areas
            .iter()
            .find(|area| area.action == Action::Press(name, nth))
            .unwrap()
            .rect
            .center();
        self.run(&format!("click:{},{}", at.x, at.y))
    }
}

fn shipped(game: &'static Entry, index: usize) -> Sheet {
    let sheet = LevelId::shipped(game, index, 0).code().unwrap().sheet().unwrap();
    Sheet { name: None, tip: None, par: None, ..sheet }
}

/// The fewest uses of the tools that turn what is in `cell` into `wanted`.
fn way_to(wanted: Piece, cell: Cell, sheet: &Sheet, toolkit: &Toolkit) -> Vec<Use> {
    let mut ways = BTreeMap::from([(sheet[cell], Vec::new())]);
    let mut waiting = VecDeque::from([sheet[cell]]);
    while !ways.contains_key(&wanted) {
        let piece = waiting.pop_front().unwrap_or_else(|| panic!("no tool makes {wanted:b}"));
        let painted = toolkit.palette.iter().enumerate().map(|(nth, &brush)| {
            let mut sheet = sheet.clone();
            sheet[cell] = piece;
            (toolkit.paint)(&mut sheet, cell, brush);
            (
                ("brush", nth),
                if sheet[cell] == piece {
                    (toolkit.press_again)(piece, brush)
                } else {
                    sheet[cell]
                },
            )
        });
        let changed = toolkit
            .changes
            .iter()
            .enumerate()
            .map(|(nth, change)| (("change", nth), (change.apply)(piece)));
        for (tool, next) in painted.chain(changed).chain([(("erase", 0), 0)]) {
            if !ways.contains_key(&next) {
                ways.insert(next, [ways[&piece].clone(), vec![tool]].concat());
                waiting.push_back(next);
            }
        }
    }
    ways[&wanted].clone()
}

fn rebuild_every_level(id: &str) {
    let game = games::find(id).unwrap();
    let (toolkit, starter) = (game.editor().toolkit, (game.editor().starter)());
    for index in 0..game.shelf.count() {
        let (wanted, mut robot) = (shipped(game, index), player(&format!("open:{id}/edit")));
        starter.pieces().for_each(|(cell, _)| _ = robot.run(&format!("right-click:@{cell}")));
        robot.run("key:b");
        for (side, more) in
            [(1, wanted.grid.cols - starter.grid.cols), (0, wanted.grid.rows - starter.grid.rows)]
        {
            (0..more.abs()).for_each(|_| {
                _ = robot.press_button((if more > 0 { "grow" } else { "shrink" }, side))
            });
        }
        robot.run("key:b");
        let more = i32::from(wanted.number) - i32::from(starter.number);
        (0..more.abs())
            .for_each(|_| _ = robot.press_button((if more > 0 { "more" } else { "fewer" }, 0)));
        // The two of a pair go down one after the other.
        let (mut pieces, mut held) = (wanted.pieces().collect::<Vec<_>>(), ("brush", 0));
        pieces.sort_by_key(|&(_, piece)| piece >> 6);
        for (cell, piece) in pieces {
            for tool in way_to(piece, cell, &robot.draft(), toolkit) {
                if std::mem::replace(&mut held, tool) != tool {
                    robot.press_button(tool);
                }
                robot.run(&format!("click:@{cell}"));
            }
        }
        assert_eq!(robot.draft(), wanted, "{id} {}", index + 1);
    }
}

#[test]
fn every_level_of_bloom_and_jelly_can_be_rebuilt() {
    ["bloom", "jelly"].into_iter().for_each(rebuild_every_level);
}

#[test]
fn every_level_of_frost_and_beams_can_be_rebuilt() {
    ["frost", "beams"].into_iter().for_each(rebuild_every_level);
}

#[test]
fn a_new_draft_can_be_won_and_winning_it_loses_nothing() {
    for game in games::puzzles() {
        let mut robot = player(&format!("open:{}/edit settle", game.id));
        assert_eq!([robot.data("scene"), robot.data("proof")], ["edit", "winnable"], "{}", game.id);
        assert!(robot.stage.save.data().drafts().is_empty() && !robot.shows("note"), "{}", game.id);
        robot.run("key:n type:雪_<b>{x} key:Enter settle key:p settle click:Share settle");
        let link = robot.shared();
        let mut friend = player(&format!("open:{link} settle"));
        assert!(friend.shows("雪 <b>{x}"));
        let (solution, before) = (friend.solution(), robot.draft());
        friend.solve();
        robot.run("key:Escape settle key:e settle");
        solution.iter().for_each(|step| _ = robot.make_move(step));
        assert_eq!(robot.data("status"), "won");
        assert_eq!(robot.run("wait:1 click:Edit settle").data("scene"), "edit");
        assert!(robot.draft() == before && robot.progress(game.id).results.is_empty());
        robot.run("key:h settle click:Solution");
        assert!((0..600).any(|_| robot.run("wait:0.1").data("status") == "won"));
        assert_eq!(robot.run("wait:4").data("scene"), "edit");
    }
}

#[test]
fn a_name_typed_in_the_frame_that_closes_its_box_is_announced() {
    let mut robot = player("open:beams/edit settle key:n settle");
    let enter =
        KeyPress { key: Key::Enter, letter: None, ctrl: false, shift: false, repeat: false };
    robot.send(&[Event::Typed(Typing::Whole("Quick".into())), Event::KeyDown(enter)]);
    assert!(robot.run("release:Enter wait:0.1").speech.contains("Quick"), "{}", robot.speech);
}

#[test]
fn a_board_turned_or_flipped_is_the_same_puzzle() {
    for game in games::puzzles() {
        let editor = game.editor();
        let findings = |sheet: &Sheet| {
            let (findings, study) = (editor.build)(sheet, &[]).study();
            study.finish();
            let findings = findings.borrow();
            (findings.flaws.len(), findings.proof, findings.par, findings.ways)
        };
        for sheet in
            (2..game.campaign_length().min(45)).step_by(7).map(|index| shipped(game, index))
        {
            for by in Symmetry::all().step_by(3) {
                assert_eq!(
                    findings(&sheet.turned(by, editor.toolkit.turn_piece)),
                    findings(&sheet),
                    "{}",
                    game.id
                );
            }
        }
    }
}

#[test]
fn what_is_wrong_is_said_on_its_cell_and_stops_no_drawing() {
    let mut robot = player("open:beams/edit key:8 click:@4,0 settle");
    assert!(robot.data("proof") == "unfinished" && robot.shows("This portal has no partner."));
    assert_eq!(robot.run("key:e").data("scene"), "edit");
    assert!(
        robot
            .run("key:Left key:Right")
            .speech
            .contains("portal 1 facing down. This portal has no partner")
    );
    assert_eq!(robot.run("click:@4,2 settle").data("proof"), "winnable");
    assert!(robot.run("key:5 click:@1,1 settle").shows("Proved impossible"));
    assert!(
        robot.run("key:p settle click:Share settle").shows("Share It as It Is?")
            && robot.requests.is_empty()
    );
    assert!(robot.run("click:Share_Anyway settle").shared().starts_with("beams/play/1c"));
}

#[test]
fn a_board_crowded_with_any_one_piece_is_drawn_described_and_tried() {
    let mut mesher = Mesher::default();
    for game in games::puzzles() {
        let (toolkit, starter) = (game.editor().toolkit, shipped(game, 0));
        let side = *toolkit.sides.end();
        let wide = starter.resized(Direction::Right, side - starter.grid.cols);
        let largest = wide.resized(Direction::Down, side - starter.grid.rows);
        for (&brush, stride) in toolkit.palette.iter().flat_map(|brush| [(brush, 1), (brush, 2)]) {
            let mut sheet = largest.clone();
            for cell in largest.grid.cells().filter(|cell| (cell.x + cell.y) % stride == 0) {
                (toolkit.paint)(&mut sheet, cell, brush);
            }
            let sheet = (game.editor().build)(&sheet, &[]).sheet();
            let address = format!("{}/edit/{}", game.id, Code::of(game, &sheet).text);
            let mut robot = player(&format!("open:{address} wait:0.2 key:i"));
            assert_eq!(robot.data("scene"), "edit", "{address}");
            for steps in ["key:h", "key:Escape key:e key:Enter", "key:Escape"] {
                robot.run(steps).run("wait:0.2").stage.draw(&mut mesher);
            }
        }
    }
}

#[test]
fn one_press_puts_jellys_stars_under_the_final_blob() {
    let mut robot = player("open:jelly/12 settle key:p settle click:Remix settle");
    let stars = |sheet: Sheet| {
        sheet
            .pieces()
            .filter(|(_, piece)| piece & 16 != 0)
            .map(|(cell, _)| cell)
            .collect::<Vec<_>>()
    };
    robot.run("key:3");
    stars(robot.draft()).iter().for_each(|cell| _ = robot.run(&format!("click:@{cell}")));
    assert!(robot.run("settle").shows("It needs 3 stars, and has 0"));
    robot.run("click:Stars settle key:p settle click:Share settle");
    let mut friend = player(&format!("open:{} settle", robot.shared()));
    let score = friend.solve().progress("jelly").results[0].clone();
    assert!(score.stars == 3 && score.crown);
}

#[test]
fn make_it_harder_offers_an_edit_that_raises_the_rating() {
    let mut robot = player("open:jelly/13 settle key:p settle click:Remix settle");
    let rating = |sheet: &Sheet| {
        (games::find("jelly").unwrap().editor().build)(sheet, &[]).rate().finish().unwrap()
    };
    let before = robot.draft();
    robot.run("key:h settle click:Make settle key:Down key:Enter settle");
    let after = robot.draft();
    assert_eq!(before.cells.iter().zip(&after.cells).filter(|(a, b)| a != b).count(), 1);
    assert!(rating(&after) > rating(&before));
    assert_eq!(robot.run("key:u").draft(), before);
}

#[test]
fn a_drag_is_one_step_and_a_second_finger_takes_it_back() {
    let mut robot = player("open:frost/edit key:2 touch:@0,0 slide:@4,0");
    assert_eq!(robot.draft().cells[..5], [2; 5]);
    robot.point(Some(1), Phase::Down, robot.find("@2,2").unwrap());
    let start = robot.run("lift:@4,0").draft();
    assert_eq!(start.cells[..5], [0; 5]);
    robot.point(Some(1), Phase::Up, robot.find("@2,2").unwrap());
    assert_eq!(robot.run("swipe:@0,1~@4,1 key:u").draft(), start);
    assert_eq!(robot.run("key:y").draft().cells[5..10], [2; 5]);
}

#[test]
fn a_piece_is_moved_in_one_step_a_double_tap_leaves_one_and_clear_can_be_undone() {
    let mut robot = player("open:frost/edit tap:@0,0 wait:0.15 tap:@0,0 wait:1");
    let start = robot.draft();
    assert_eq!(start.cells[..2], [1, 0]);
    assert_eq!(robot.run("tap:Move swipe:@0,0~@3,0").draft().cells[..5], [0, 0, 0, 1, 0]);
    assert_eq!(robot.run("key:u").draft(), start);
    assert!(robot.run("key:b wait:1 tap:Clear").draft().cells.iter().all(|&piece| piece == 0));
    assert_eq!(robot.run("key:u").draft(), start);
}

#[test]
fn move_takes_a_piece_to_the_next_press_or_as_the_brush() {
    let mut robot = player("open:frost/edit key:2 tap:@0,0 key:1 tap:Move tap:@0,0 wait:0.1");
    // The second half of a double tap leaves it in the hand.
    assert_eq!(robot.run("tap:@0,0 wait:1 tap:@2,0").draft().cells[..3], [0, 0, 2]);
    robot.run("wait:1 tap:@2,0 wait:1 tap:@2,0 wait:1 tap:@1,0");
    assert_eq!(robot.draft().cells[..3], [0, 2, 2]);
    assert_eq!(robot.run("key:1 key:g key:Left key:Enter").draft().cells[..3], [2, 2, 2]);
}

#[test]
fn the_focus_stays_on_its_piece_when_a_row_is_added_above() {
    let mut robot = player("open:frost/edit tap:@1,2 key:b wait:1");
    robot.run("tap:Add_at_the_top");
    assert_eq!(robot.data("focus"), "1,3");
}

#[test]
fn a_pad_alone_reaches_the_palette_the_size_and_play() {
    let mut robot = player("open:frost/edit pad:A");
    assert_eq!(robot.draft().cells[0], 1);
    robot.run("pad:RightShoulder pad:Right pad:A settle pad:Right pad:A");
    assert_eq!(robot.draft().cells[1], 2);
    robot.run("pad:RightShoulder pad:Up pad:Right pad:A");
    assert!(robot.shows("5 columns and 5 rows"), "{}", robot.speech);
    assert_eq!(robot.run("pad:B pad:X pad:X pad:Select").data("scene"), "play");
}

#[test]
fn drafts_outlast_two_tabs_a_reset_an_import_and_a_deletion_that_is_undone() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| player_with(&memory, 1280.0, 720.0));
    one.run("open:frost/edit click:@0,0");
    other.run("open:frost/edit click:@0,0 click:@1,0");
    one.send(&[Event::Focus(true)]);
    assert_eq!(one.stage.save.data().drafts().len(), 2);
    other.run(&format!("open:{} click:@4,4", one.address()));
    one.send(&[Event::Focus(true)]);
    assert_eq!(one.run("click:@3,4").draft().cells[23..], [1, 1]);

    one.run("open: settle key:p settle click:Export click:Reset settle click:All settle click:Erase settle");
    let Some(Request::SaveFile { text, .. }) = one.requests.pop() else {
        panic!("nothing was exported")
    };
    let codes = |robot: &Robot| {
        let mut codes: Vec<_> =
            robot.stage.save.data().drafts().iter().map(|draft| draft.1.to_owned()).collect();
        codes.sort();
        codes
    };
    let both = codes(&one);
    assert!(both.len() == 2 && codes(player("").drop_file(&text).drop_file(&text)) == both);
    assert_eq!(codes(one.run("open:workshop settle click:Delete settle")).len(), 1);
    other.send(&[Event::Focus(true)]);
    assert_eq!(codes(&other).len(), 1);
    assert_eq!(codes(one.run("click:Undo")), both);
}

#[test]
fn a_draft_is_saved_as_a_file_that_opens_and_a_remix_is_made_once() {
    let remix = "open:bloom/5 settle key:p settle click:Remix settle";
    let mut robot = player(&format!("{remix} {remix} key:p settle click:Save settle"));
    assert_eq!(robot.stage.save.data().drafts().len(), 1);
    let Some(Request::SaveFile { stem, text }) = robot.requests.pop() else {
        panic!("nothing was saved")
    };
    assert!(stem.starts_with("bloom-") && text.contains("\"solution\""));
    assert_eq!(
        robot.drop_file(&text).level().code().unwrap().text,
        LevelId::shipped(games::GAMES[0], 4, 0).code().unwrap().text
    );
}

/// Whether an event might leave the workshop, whose history would go with it.
fn leaves(event: &Event, robot: &Robot) -> bool {
    let is_back = |at| {
        let areas = &robot.stage.recording().areas;
        areas.iter().any(|area| area.action == Action::Back && area.rect.contains(at))
    };
    match *event {
        Event::Address(_) | Event::KeyDown(KeyPress { key: Key::Escape, .. }) => true,
        Event::Pad(state) => state.buttons & PadButton::B.bit() != 0,
        Event::Pointer(Pointer { at, .. }) => robot.data("scene") == "edit" && is_back(at),
        _ => false,
    }
}

#[test]
fn random_input_never_panics_a_kill_loses_no_edit_and_undo_returns_to_the_start() {
    let (mut rng, mut mesher, mut sent, mut undone) = (Rng::with_seed(2), Mesher::default(), 0, 0);
    'visits: while sent < 100_000 {
        let (game, memory) = (games::puzzles().nth(rng.usize(..4)).unwrap(), Memory::default());
        let (width, height) = *rng.choice(&SIZES).unwrap();
        let (mut robot, start) =
            (player_with(&memory, width, height), shipped(game, rng.usize(..18)));
        robot.run(&format!("open:{}/edit/{}", game.id, Code::of(game, &start).text));
        let address = robot.address();
        for _ in 0..rng.u32(..600) {
            let mut events = vec![random_event(&mut rng, &robot)];
            match (&events[0], rng.u8(..12)) {
                (&Event::Pointer(pointer), ..8) => {
                    events.push(Event::Pointer(Pointer { phase: Phase::Up, ..pointer }))
                }
                (_, 0) => {
                    let letter = Some(char::from(*rng.choice(b"123456789[]gctvbne\x08").unwrap()));
                    events.push(Event::KeyDown(KeyPress {
                        key: Key::Other,
                        letter,
                        ctrl: false,
                        shift: false,
                        repeat: false,
                    }));
                }
                _ => events.push(Event::Typed(Typing::Letter(rng.char(..)))),
            }
            events.retain(|event| !leaves(event, &robot));
            sent += events.len();
            robot.send(&events);
            // The keys can still reach Back.
            if robot.stage.page().addresses.get(2) != Some(&address) {
                continue 'visits;
            }
            if rng.u8(..60) == 0 {
                robot.stage.draw(&mut mesher);
                let mut vertices = mesher.batches().iter().flat_map(|batch| &batch.vertices);
                assert!(vertices.all(|vertex| vertex.position.is_finite()));
            }
            if robot.data("scene") != "edit" && rng.u8(..6) == 0 {
                robot.send(&[Event::BackTo(2)]);
            }
        }
        robot.send(&[Event::Pad(Default::default()), Event::Focus(false)]);
        robot.run("wait:0.3").send(&[Event::BackTo(2)]);
        let words = |robot: &mut Robot| {
            robot.run("settle key:i").speech.split_once("column ").map(|both| both.1.to_owned())
        };
        assert_eq!(words(&mut robot.reloaded(&memory)), words(&mut robot));
        robot.cues.clear();
        while !robot.run("key:u").cues.contains(&crate::kit::sound::common::REFUSE) {
            undone += 1;
        }
        assert_eq!(robot.draft(), start);
    }
    assert!(undone > 2000, "{undone}");
}
