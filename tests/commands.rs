//! The commands, called as a level author's script would call them.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::TempDir;

/// Runs `words` in `folder`, with no display. Gives the exit status, stdout and stderr.
fn run_in(folder: &TempDir, words: &str) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!("knock-on");
    command.current_dir(folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = command
        .env("XDG_DATA_HOME", folder.path())
        .args(words.split_whitespace())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(words: &str) -> (i32, String, String) {
    run_in(&TempDir::new().unwrap(), words)
}

fn lines(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Runs `words` beside `mine.json`, which is Bloom's first level with `changes` made.
fn run_on_mine(changes: &Value, words: &str) -> (i32, String, String) {
    let mut level: Value = serde_json::from_str(&run("export bloom 1").1).unwrap();
    level.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("mine.json"), level.to_string()).unwrap();
    run_in(&folder, words)
}

#[track_caller]
fn assert_refused((status, stdout, stderr): (i32, String, String), cause: &str) {
    assert_eq!((status, stdout.as_str(), stderr.lines().count()), (2, "", 1), "{stderr}");
    assert!(stderr.contains(cause), "{stderr}");
}

#[test]
fn replay_prints_a_picture_or_json_with_the_flag_anywhere() {
    assert!(run("replay bloom 1 0,5").1.ends_with("moves left: 3\nplaying after 1 move\n"));
    for words in ["replay --json bloom 1 0,5 0,5", "replay bloom 1 0,5 --json 0,5"] {
        let report = &lines(&run(words).1)[0];
        assert_eq!(
            [&report["status"], &report["moves"], &report["stars"]],
            [&json!("won"), &json!(2), &json!(3)]
        );
        assert_eq!(report["waves"][1], json!([[0, 4], [1, 5]]));
    }
}

#[test]
fn a_refused_move_is_named_by_its_place_and_reason() {
    assert_refused(
        run("replay bloom 1 0,5 0,5 1,1"),
        "move 3 (1,1) is refused: the level is already over",
    );
    assert_refused(
        run("replay bloom 1 0,0 9,9"),
        "move 2 (9,9) is refused: that cell is off the board",
    );
    assert_refused(run("replay bloom 1 b3"), "a move is written like 2,3");
}

#[test]
fn a_wrong_call_or_a_bad_file_exits_2_with_one_message() {
    assert_refused(run("solve bloom 19"), "bloom has levels 1 to 18");
    assert_refused(run("export bloom 0"), "no level 0");
    assert_refused(run("check bloom nowhere.json"), "nowhere.json: can't be read");
    assert_refused(run("generate bloom --seed 1"), "give a --grade");
    assert_refused(run("tour key:Banana"), "no key called Banana");
    for command in ["replay", "solve", "check", "play"] {
        let result =
            run_on_mine(&json!({"moveBudget": "4"}), &format!("{command} bloom mine.json"));
        assert_refused(
            result,
            "mine.json: level 1 (\"First Light\"): moveBudget: expected a whole number",
        );
    }
    for words in ["solve chess", "play bloom --size big", "play bloom 1 --frames out"] {
        assert_eq!(run(words).0, 2, "{words}");
    }
}

#[test]
fn a_level_of_another_game_is_named_as_one() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("mine.json"), run("export jelly 3").1).unwrap();
    for command in ["solve", "check", "replay", "play"] {
        let outcome = run_in(&folder, &format!("{command} frost mine.json"));
        assert_refused(outcome, "error: mine.json: it is a level of jelly, not of frost\n");
    }
}

#[test]
fn a_tour_stops_at_an_address_that_names_nothing() {
    assert_refused(run("tour open:bloom/99"), "Signal Bloom has no level “99”");
    assert_refused(run("tour watch:golf/1"), "There is no game at “golf/1”");
    assert_eq!(lines(&run("tour open:Bloom%2F3. status").1)[0]["level"], "3");
}

#[test]
fn with_no_display_it_exits_2_with_one_sentence() {
    assert_refused(run(""), "no display");
    assert_refused(run("play bloom 1"), "no display");
}

#[test]
fn solve_searches_and_an_impossible_level_is_an_answer() {
    let solved = &lines(
        &run_on_mine(&json!({"par": 4, "solution": ["1,1"]}), "solve bloom mine.json --json").1,
    )[0];
    assert_eq!(
        (&solved["result"], solved["solution"].as_array().unwrap().len()),
        (&json!("solved"), 2)
    );
    let (status, stdout, _) =
        run_on_mine(&json!({"moveBudget": 1}), "solve bloom mine.json --json");
    assert_eq!((status, &lines(&stdout)[0]["result"]), (0, &json!("impossible")));
}

#[test]
fn check_holds_an_authors_level_only_to_its_own_claims() {
    assert_eq!(run_on_mine(&json!({"moveBudget": 9}), "check bloom mine.json").0, 0);
    let (status, stdout, _) = run_on_mine(&json!({"par": 3}), "check bloom mine.json --json");
    let advice = [
        "solution: There are 65 ways to win that are as good.",
        "capacities at 1,0 2,0 3,0 4,0 5,0 2,1 3,1 4,1 5,1 3,2 4,2 5,2 4,3 5,3 5,4: These 15 flowers could be stones, with the same answers.",
        "goalTargets at 0,0 2,2 5,5: The answers are the same without these 3 goals.",
    ];
    let expected = json!({"game": "bloom", "level": 1, "id": "bloom-01", "ok": false, "faults": ["par: par is 2, not 3"], "advice": advice});
    assert_eq!((status, lines(&stdout)), (1, vec![expected]));
}

#[test]
fn a_warning_goes_to_stderr_and_no_escape_reaches_the_terminal() {
    let (status, stdout, stderr) =
        run_on_mine(&json!({"blockd": [], "title": "\u{1b}[2J"}), "solve bloom mine.json");
    assert!(
        status == 0 && stderr.contains("\"blockd\" (the nearest known one is \"blocked\")"),
        "{stderr}"
    );
    assert!(stdout.contains("[2J") && !(stdout + &stderr).contains('\u{1b}'));
}

#[test]
fn each_shipped_pack_is_what_export_prints() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap() {
        let path = file.unwrap().path();
        let exported = run(&format!("export {}", path.file_stem().unwrap().display())).1;
        assert!(exported == std::fs::read_to_string(&path).unwrap(), "{}", path.display());
    }
}

#[test]
fn a_generated_pack_holds_no_board_twice() {
    // This seed's 49th and 107th puzzles differ only in colour.
    let pack = run("generate beams --seed 20261230 --grade medium --count 107").1;
    let pack: Value = serde_json::from_str(&pack).unwrap();
    let uncoloured = |level: &Value| {
        let pieces = level["entities"].as_array().unwrap().iter();
        json!(pieces.map(|piece| ["kind", "x", "y"].map(|key| &piece[key])).collect::<Vec<_>>())
    };
    let boards: HashSet<_> = pack["levels"].as_array().unwrap().iter().map(uncoloured).collect();
    assert_eq!(boards.len(), 107);
}

#[test]
fn a_daily_passes_its_weekdays_grade_and_no_other() {
    for game in ["bloom", "jelly", "beams"] {
        let check = |grade| run(&format!("check {game} {game}/daily/2027-01-02 --grade {grade}")).0;
        assert_eq!(["hard", "easy"].map(check), [0, 1], "{game}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_knock-on"));
    let output =
        command.args(["export", "bloom"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_long_command_shows_progress_on_stderr_and_a_short_one_none() {
    assert_eq!(run("solve bloom 1").2, "");
    // Each level of this pack uses up its whole budget.
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/bloom-worst.json");
    for verb in ["solve", "check"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_knock-on"));
        command.args([verb, "bloom", pack]).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
        child.kill().unwrap();
        child.wait().unwrap();
        let first = first.unwrap().unwrap();
        assert!(first.starts_with("progress: ") && first.contains("/5 levels, "), "{first}");
    }
}
