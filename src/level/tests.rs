use super::*;
use crate::platform::MAX_FILE_BYTES;

#[derive(Clone, Debug, PartialEq)]
struct Toy {
    header: Header,
    cols: u8,
    red: bool,
    walls: Vec<u8>,
}

impl LevelFile for Toy {
    const FIELDS: &[&str] = &["id", "name", "tip", "cols", "color", "walls"];
    const PACK: &str = "";

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let red = fields.optional("color", |f| f.keyword(&[("red", true), ("blue", false)]))?;
        Ok(Self {
            header: Header::read(fields, "name")?,
            cols: fields.required("cols", |f| f.integer(3..=12))?,
            red: red.unwrap_or(false),
            walls: fields.list("walls", |f| f.integer(0..=9))?,
        })
    }

    fn header(&self) -> &Header {
        &self.header
    }
}

impl Export for Toy {
    fn write(&self) -> Record {
        self.header.begin("name").with("cols", &self.cols).unless_empty("walls", &self.walls)
    }
}

const CLEAN: &str = "{\"name\": \"霜 ❄ 𝄞\",\n\"cols\": 3, \"color\": \"red\"}";

fn read(bytes: impl AsRef<[u8]>) -> Result<Pack<Toy>, LevelError> {
    LevelJson::parse("toy.json", bytes.as_ref())?.read()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes).err().expect("it should be refused").to_string()
}

#[test]
fn every_ordinary_form_reads_as_the_clean_file_does() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{FEFF}{CLEAN}");
    let forms: [Vec<u8>; 12] = [
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        r#"{"color": "Red", "cols": 3.0, "name": "霜 ❄ 𝄞"}"#.into(),
        CLEAN.replace('}', r#", "walls": null, "tip": null}"#).into(),
        format!("{{\"levels\": [{CLEAN}]}}").into(),
        format!("[{CLEAN}]").into(),
        format!("```json\n{CLEAN}\n```\n").into(),
        format!("// Mine\n[{CLEAN}, /* \"one\",\n more */ ] // the end").into(),
        CLEAN.replace('}', ",\n}").into(),
        CLEAN.replace('\n', " // “so” it's / 3\r\n").into(),
    ];
    for form in forms {
        let pack = read(&form).unwrap();
        assert_eq!(pack.levels, read(CLEAN).unwrap().levels);
        assert!(pack.warnings.is_empty());
    }
}

#[test]
fn an_unknown_field_is_named_with_the_nearest_known_one() {
    assert_eq!(
        read(r#"{"cols": 3, "wals": [1]}"#).unwrap().warnings,
        [r#"toy.json: level 1: unknown field "wals" (the nearest known one is "walls")"#]
    );
    assert!(refusal(r#"{"colz": 3}"#).contains(r#""cols" is missing; also unknown field "colz""#));
    let far = read(r#"{"cols": 3, "level": 1}"#).unwrap().warnings;
    assert_eq!(far, [r#"toy.json: level 1: unknown field "level""#]);
}

#[test]
fn a_refusal_names_the_file_the_level_the_field_and_the_cause() {
    assert_eq!(
        refusal(r#"{"levels": [{"cols": 3}, {"name": "Two", "cols": 3, "walls": [1, 12]}]}"#),
        r#"toy.json: level 2 ("Two"): walls[1]: 12 is out of range: it must be from 0 to 9"#
    );
}

#[test]
fn each_kind_of_mistake_has_its_own_message() {
    for (file, cause) in [
        ("", "the file is empty"),
        ("/* one\ntwo */\n{\"cols\": 3 4}", "broken JSON: expected `,` or `}` at line 3"),
        ("// one\n{\"cols\": 6/2}", "broken JSON: expected `,` or `}` at line 2 column 11"),
        ("{\"cols\": 3,,}", "broken JSON"),
        ("{\n\u{A0}\"cols\": 3}", "its spaces are no-break or full-width ones by line 2"),
        ("{\0}\0", "it has zero bytes; save the file as UTF-8"),
        ("{“cols”: 3}", "its quotes are curly (“ ”) by line 1"),
        ("{\"cols\": 3,\n\"name\": “Mine”}", "its quotes are curly (“ ”) by line 2"),
        ("{\"cols\": 3, \"name\": \"Mine”}", "its quotes are curly"),
        ("{\"name\": \"“Mine”\" \"cols\": 3}", "broken JSON: expected `,`"),
        (r#"{"x":[1,2"#, "broken JSON"),
        (r#"{"cols": 3} {"cols": 4}"#, "trailing characters"),
        ("[1]", "level 1: expected an object, but found 1"),
        (r#"{"levels": []}"#, "levels: expected a list of at least 1"),
        (r#"{"cols": "3"}"#, r#"cols: expected a whole number, but found the text "3""#),
        (r#"{"cols": 3.5}"#, "expected a whole number, but found 3.5"),
        (r#"{"cols": 1e40}"#, "out of range"),
        (r#"{"cols": 3, "cols": 4}"#, r#"the field "cols" is given twice at line 1"#),
        (r#"{"cols": 3, "color": "pink"}"#, r#"expected one of "red", "blue""#),
    ] {
        assert!(refusal(file).contains(cause), "{file} gave {}", refusal(file));
    }
    assert!(refusal(b"{\n\"name\": \"caf\xE9\"}").contains("line 2 is not UTF-8"));
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth| format!(r#"{{"cols":3,"x":{}{}}}"#, "[".repeat(depth), "]".repeat(depth));
    assert!(read(nested(31)).is_ok());
    assert!(refusal(nested(32)).contains("nesting is over 32 deep"));
    let padded = |length: usize| CLEAN.to_owned() + &" ".repeat(length - CLEAN.len());
    assert!(read(padded(MAX_FILE_BYTES)).is_ok());
    assert!(refusal(padded(MAX_FILE_BYTES + 1)).contains("8 MiB"));
    for (field, most) in [("id", 80), ("name", 80), ("tip", 300)] {
        let with = |length| format!(r#"{{"cols": 3, "{field}": "{}"}}"#, "霜".repeat(length));
        assert!(read(with(most)).is_ok());
        let cause = format!("{field}: it is {} characters long, and the limit is {most}", most + 1);
        assert!(refusal(with(most + 1)).ends_with(&cause));
        assert!(refusal(with(1 << 20)).len() < 300);
    }
}

#[test]
fn an_authors_text_never_carries_a_terminal_escape() {
    let pack = read(r#"{"cols": 3, "name": "a\u001b[2J\u009bb", "\u001b]0;x": 1}"#).unwrap();
    assert_eq!(pack.levels[0].header.name.as_deref(), Some("a\u{FFFD}[2J\u{FFFD}b"));
    assert!(!pack.warnings[0].contains('\u{1b}'));
    assert!(!refusal(r#"{"name": "\u001b[2J"}"#).contains('\u{1b}'));
}

#[test]
fn quotes_and_backslashes_survive_writing() {
    let level = read(r#"{"cols": 3, "name": "say \"\\n\" 霜"}"#).unwrap().levels.remove(0);
    assert_eq!(read(pack_text([level.write()])).unwrap().levels, [level]);
}

#[test]
fn a_half_built_level_can_be_read_and_its_check_lists_every_flaw_with_its_cells() {
    fn flaws<L: LevelFile>(text: &str) -> Vec<String> {
        let (json, warnings) = (json::parse(text.as_bytes()).unwrap(), RefCell::default());
        let level = L::read(&Field::root(&json, &warnings).object(L::FIELDS).unwrap()).unwrap();
        let brief = |flaw: Flaw| {
            flaw.cells.iter().fold(flaw.key.to_owned(), |s, cell| format!("{s} {cell}"))
        };
        level.check().into_iter().map(brief).collect()
    }
    let table = r#"{"cols": 3, "rows": 3, "monsters": [[0,0]], "targets": [], "ice": [[0,0]], "green": [[2,1]]}"#;
    assert_eq!(
        flaws::<crate::jelly::Level>(table),
        ["flaw.monsters", "flaw.targets", "flaw.shared 0,0", "flaw.no-monster 2,1"]
    );
    assert_eq!(
        flaws::<crate::frost::Level>(r#"{"cols": 3, "rows": 3, "seeds": 1, "stars": []}"#),
        ["flaw.none"]
    );
    // The mirror on the emitter sends its beam round and round.
    let board = r#"{"cols": 3, "rows": 3, "entities": [
        {"kind": "emitter", "x": 0, "y": 0, "facing": "E", "color": "red", "on": true},
        {"kind": "mirror", "x": 0, "y": 0, "facing": "SE"}, {"kind": "mirror", "x": 1, "y": 0, "facing": "SW"},
        {"kind": "mirror", "x": 1, "y": 1, "facing": "NW"}, {"kind": "mirror", "x": 0, "y": 1, "facing": "NE"},
        {"kind": "portal", "x": 2, "y": 2, "facing": "N", "link": 1}]}"#;
    assert_eq!(
        flaws::<crate::beams::Level>(board),
        ["flaw.taken 0,0", "flaw.portals 2,2", "flaw.no-receiver"]
    );
    let (open, zero) =
        (format!("{:?}", [[2; 6]; 6]), format!("{:?}", [[0; 6]; 6]).replacen('0', "2", 1));
    let tray = format!(
        r#"{{"moveBudget": 3, "goalType": "bloom", "goalTargets": [], "capacities": {open}, "energy": {zero}}}"#
    );
    assert_eq!(flaws::<crate::bloom::Level>(&tray), ["flaw.full 0,0", "flaw.none"]);
    let room = r#"{"start": [5, 5], "exit": [9, 9], "hollows": [[[300, 300, 50]]]}"#;
    assert_eq!(flaws::<crate::molly::Room>(room), ["flaw.in-wall", "flaw.in-wall", "flaw.at-exit"]);
}
