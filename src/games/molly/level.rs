//! A room's file.

use glam::{Vec2, vec2};

use super::sim::room::*;
use super::sim::shape::{Segment, Tube};
use super::sim::solution::{Mentions, Step};
use super::sim::tuning::{EXIT_RADIUS, MOLLY_RADIUS, MOTE_RADIUS};
use crate::level::{
    self, Export, Field, Fields, Flaw, Header, LevelError, LevelFile, Problem, Record,
};

const LARGEST: i32 = 4000;
const MOST_MOTES: usize = 100;
/// Of each other kind of thing, and of a tube's knots.
const MOST: usize = 16;
const MOST_STEPS: usize = 40;

const WATERS: [(&str, Water); 9] = [
    ("indigo", Water::Indigo),
    ("teal", Water::Teal),
    ("azure", Water::Azure),
    ("plum", Water::Plum),
    ("moss", Water::Moss),
    ("ember", Water::Ember),
    ("ice", Water::Ice),
    ("amber", Water::Amber),
    ("wine", Water::Wine),
];
const GROWTHS: [(&str, Growth); 4] = [
    ("fronds", Growth::Fronds),
    ("crystals", Growth::Crystals),
    ("coral", Growth::Coral),
    ("villi", Growth::Villi),
];
const HOOKS: [(&str, Hook); 4] = [
    ("wake", Hook::Wake),
    ("vault", Hook::Vault),
    ("reveal", Hook::Reveal),
    ("heart", Hook::Heart),
];
const AIRS: [(&str, Air); 2] = [("sour", Air::Sour), ("soapy", Air::Soapy)];
const TAGS: [(&str, Tag); 6] = [
    ("key", Tag::Key),
    ("debris", Tag::Debris),
    ("raft", Tag::Raft),
    ("plug", Tag::Plug),
    ("clot", Tag::Clot),
    ("dial", Tag::Dial),
];
const WANTS: [(&str, Option<Tag>); 3] =
    [("molly", None), ("key", Some(Tag::Key)), ("debris", Some(Tag::Debris))];

impl Room {
    /// Reads a room file's text, and gives its first room.
    pub fn from_json(text: &str) -> Result<Self, LevelError> {
        level::first_level(text)
    }
}

fn length(field: &Field, least: i32) -> Result<f32, Problem> {
    Ok(field.integer(least..=LARGEST)? as f32)
}

fn point(field: &Field) -> Result<Vec2, Problem> {
    let [x, y] = field.tuple()?;
    Ok(vec2(length(&x, 0)?, length(&y, 0)?))
}

/// Two ends that differ, as a segment or a bond has.
fn two_ends<T: PartialEq>(
    field: &Field,
    read: impl Fn(&Field) -> Result<T, Problem>,
) -> Result<[T; 2], Problem> {
    let [from, to] = field.tuple()?;
    let ends = [read(&from)?, read(&to)?];
    if ends[0] == ends[1] { Err(field.problem("its two ends are the same")) } else { Ok(ends) }
}

fn segment(field: &Field) -> Result<Segment, Problem> {
    two_ends(field, point).map(|[from, to]| Segment(from, to))
}

fn tube(field: &Field) -> Result<Tube, Problem> {
    let knot = |field: &Field| {
        let [x, y, radius] = field.tuple()?;
        Ok(vec2(length(&x, 0)?, length(&y, 0)?).extend(radius.integer(16..=600)? as f32))
    };
    Ok(Tube::new(field.list_of(1..=MOST, knot)?))
}

fn verbs(field: &Field) -> Result<Vec<Verb>, Problem> {
    field.list_of(0..=Verb::NAMES.len(), |verb| verb.keyword(&Verb::NAMES))
}

/// An optional list of no more than `most`.
fn some<T>(
    fields: &Fields,
    key: &str,
    most: usize,
    read: impl FnMut(&Field) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    Ok(fields.optional(key, |field| field.list_of(0..=most, read))?.unwrap_or_default())
}

fn flag(fields: &Fields, key: &str) -> Result<bool, Problem> {
    Ok(fields.optional(key, Field::flag)?.unwrap_or(false))
}

fn current(field: &Field) -> Result<Current, Problem> {
    let fields = field.object(&["path", "torrent"])?;
    let tube = fields.required("path", tube)?;
    if tube.knots.len() < 2 {
        return Err(field.problem("its path needs two knots, to have a direction"));
    }
    Ok(Current { tube, is_torrent: flag(&fields, "torrent")? })
}

fn zone(field: &Field) -> Result<Zone, Problem> {
    let fields = field.object(&["air", "at", "radius", "size"])?;
    let radius = fields.optional("radius", |radius| length(radius, 1))?;
    let extent = match (radius, fields.optional("size", point)?) {
        (Some(radius), None) => Extent::Circle(radius),
        (None, Some(size)) => Extent::Rectangle(size),
        _ => return Err(field.problem("it needs either a \"radius\" or a \"size\"")),
    };
    let air = fields.required("air", |air| air.keyword(&AIRS))?;
    Ok(Zone { air, at: fields.required("at", point)?, extent })
}

fn mote(field: &Field) -> Result<Placing, Problem> {
    let fields = field.object(&["at", "charge", "tag", "tether", "fixed"])?;
    let mote = Placing {
        at: fields.required("at", point)?,
        charge: fields.optional("charge", |charge| charge.integer(-1..=1))?.unwrap_or(0),
        tag: fields.optional("tag", |tag| tag.keyword(&TAGS))?,
        tether: fields.optional("tether", point)?,
        is_fixed: flag(&fields, "fixed")?,
    };
    if mote.tag == Some(Tag::Dial) && mote.charge != 0 {
        return Err(field.problem("a dial can't be charged"));
    }
    Ok(mote)
}

/// A mote's place in the file, from 0.
fn mote_number(field: &Field, motes: &[Placing]) -> Result<usize, Problem> {
    let last = motes.len().checked_sub(1).ok_or_else(|| field.problem("the room has no motes"))?;
    field.integer(0..=last)
}

fn door(field: &Field, motes: &[Placing]) -> Result<Door, Problem> {
    let fields = field.object(&[
        "span", "opens", "mote", "count", "at", "radius", "wants", "charge", "keeps", "shown",
    ])?;
    let count = fields.optional("count", |count| count.integer(1..=8))?.unwrap_or(1);
    let causes = ["charge", "clump", "raft", "snap", "cup", "lock"].map(|name| (name, name));
    let cause = match fields.required("opens", |opens| opens.keyword(&causes))? {
        "charge" => Cause::Charge(fields.required("mote", |mote| mote_number(mote, motes))?),
        "clump" => Cause::Clump(count),
        "raft" => Cause::Raft,
        "snap" => Cause::Snaps(count, fields.required("at", point)?),
        "lock" => Cause::Lock,
        _ => Cause::Cup(Cup {
            at: fields.required("at", point)?,
            radius: fields.required("radius", |radius| length(radius, 20))?,
            wants: fields.required("wants", |wants| wants.keyword(&WANTS))?,
            charge: fields.optional("charge", |charge| charge.integer(-1..=1))?,
            count,
            keeps: fields.optional("keeps", Field::flag)?.unwrap_or(true),
        }),
    };
    if matches!(cause, Cause::Cup(Cup { wants: None, count: 2.., .. })) {
        return Err(field.problem("there is only one Molly, so its \"count\" must be 1"));
    }
    if matches!(cause, Cause::Cup(Cup { keeps: false, count: 2.., .. })) {
        return Err(field.problem("it keeps nothing, so its \"count\" must be 1"));
    }
    Ok(Door {
        span: fields.required("span", segment)?,
        cause,
        is_shown_only: flag(&fields, "shown")?,
    })
}

/// A step or a condition, which may speak only of the motes and doors that there are.
fn words<T: Mentions>(field: &Field, motes: &[Placing], doors: &[Door]) -> Result<T, Problem> {
    let words: T = field.parsed()?;
    match words.mentions() {
        [n, _] if n > motes.len() + 1 => Err(field.problem(format!("there is no mote {}", n - 2))),
        [_, n] if n > doors.len() => Err(field.problem(format!("there is no door {}", n - 1))),
        _ => Ok(words),
    }
}

fn solution(field: &Field, motes: &[Placing], doors: &[Door]) -> Result<Vec<Step>, Problem> {
    let steps: Vec<Step> = field.list_of(0..=MOST_STEPS, |step| words(step, motes, doors))?;
    if steps.last().is_some_and(|last| last.until.is_none()) {
        return Err(field.problem("its last step needs an \"until\""));
    }
    Ok(steps)
}

fn pair(point: Vec2) -> [i32; 2] {
    point.as_ivec2().to_array()
}

fn ends(segment: &Segment) -> [[i32; 2]; 2] {
    [segment.0, segment.1].map(pair)
}

fn knots(tube: &Tube) -> Vec<[i32; 3]> {
    each(&tube.knots, |knot| knot.as_ivec3().to_array())
}

fn names(verbs: &[Verb]) -> Vec<String> {
    each(verbs, |verb| verb.keyword().to_owned())
}

fn each<T, U>(items: &[T], write: impl Fn(&T) -> U) -> Vec<U> {
    items.iter().map(write).collect()
}

fn write_zone(zone: &Zone) -> Record {
    let record = Record::new().with("air", AIRS[zone.air as usize].0).with("at", &pair(zone.at));
    match zone.extent {
        Extent::Circle(radius) => record.with("radius", &(radius as i32)),
        Extent::Rectangle(size) => record.with("size", &pair(size)),
    }
}

fn write_mote(mote: &Placing) -> Record {
    Record::new()
        .with("at", &pair(mote.at))
        .maybe("charge", &Some(mote.charge).filter(|&charge| charge != 0))
        .maybe("tag", &mote.tag.map(|tag| TAGS[tag as usize].0.to_owned()))
        .maybe("tether", &mote.tether.map(pair))
        .maybe("fixed", &mote.is_fixed.then_some(true))
}

fn write_door(door: &Door) -> Record {
    let opens = |name: &str| Record::new().with("span", &ends(&door.span)).with("opens", name);
    let record = match door.cause {
        Cause::Charge(mote) => opens("charge").with("mote", &mote),
        Cause::Clump(count) => opens("clump").with("count", &count),
        Cause::Raft => opens("raft"),
        Cause::Snaps(count, at) => opens("snap").with("count", &count).with("at", &pair(at)),
        Cause::Lock => opens("lock"),
        Cause::Cup(cup) => opens("cup")
            .with("at", &pair(cup.at))
            .with("radius", &(cup.radius as i32))
            .with("wants", cup.wants.map_or("molly", |tag| TAGS[tag as usize].0))
            .maybe("charge", &cup.charge)
            .maybe("count", &Some(cup.count).filter(|&count| count > 1))
            .maybe("keeps", &(!cup.keeps).then_some(false)),
    };
    record.maybe("shown", &door.is_shown_only.then_some(true))
}

impl LevelFile for Room {
    #[rustfmt::skip]
    const FIELDS: &[&str] = &[
        "id", "name", "water", "hook", "verbs", "teaches", "needs", "start", "exit", "hollows",
        "rocks", "currents", "zones", "membranes", "grilles", "doors", "ferry", "motes", "bonds", "tip",
        "growth", "pulse", "solution", "spoiled", "tows",
    ];

    const PACK: &str = include_str!("../../../levels/molly.json");

    fn read(fields: &Fields) -> Result<Self, Problem> {
        let motes = some(fields, "motes", MOST_MOTES, mote)?;
        let bond = |field: &Field| two_ends(field, |end| mote_number(end, &motes));
        let doors = some(fields, "doors", MOST, |field| door(field, &motes))?;
        let growth = fields.optional("growth", |growth| growth.keyword(&GROWTHS))?;
        let solution = fields.optional("solution", |steps| solution(steps, &motes, &doors))?;
        Ok(Self {
            header: Header::read(fields, "name")?,
            water: fields.optional("water", |water| water.keyword(&WATERS))?.unwrap_or(Water::Teal),
            growth: growth.unwrap_or(Growth::Fronds),
            pulse: fields.optional("pulse", |pulse| pulse.integer(0..=NEAREST_PULSE))?.unwrap_or(0),
            hook: fields.optional("hook", |hook| hook.keyword(&HOOKS))?,
            verbs: fields.optional("verbs", verbs)?.unwrap_or(each(&Verb::NAMES, |name| name.1)),
            teaches: fields.optional("teaches", verbs)?.unwrap_or_default(),
            needs: some(fields, "needs", Verb::NAMES.len(), verbs)?,
            start: fields.required("start", point)?,
            exit: fields.required("exit", point)?,
            hollows: fields.required("hollows", |hollows| hollows.list_of(1..=MOST, tube))?,
            rocks: some(fields, "rocks", MOST, tube)?,
            currents: some(fields, "currents", MOST, current)?,
            zones: some(fields, "zones", MOST, zone)?,
            membranes: some(fields, "membranes", MOST, segment)?,
            grilles: some(fields, "grilles", MOST, segment)?,
            ferry: fields.optional("ferry", segment)?,
            bonds: some(fields, "bonds", MOST_MOTES, bond)?,
            tows: flag(fields, "tows")?,
            solution: solution.unwrap_or_default(),
            spoiled: some(fields, "spoiled", MOST, |field| words(field, &motes, &doors))?,
            doors,
            motes,
            charted: Charted::default(),
        })
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn check(&self) -> Vec<Flaw> {
        let places = [("start".to_owned(), self.start), ("exit".to_owned(), self.exit)];
        let motes = self.motes.iter().enumerate().map(|(n, mote)| (format!("motes[{n}]"), mote.at));
        let buried = places.into_iter().chain(motes).filter(|&(_, at)| self.clearance(at) < 0.0);
        let in_wall = |(field, at): (_, Vec2)| {
            Flaw::new("flaw.in-wall", field).with("x", at.x).with("y", at.y)
        };
        let mut flaws: Vec<_> = buried.map(in_wall).collect();
        if self.start.distance(self.exit) < EXIT_RADIUS + MOLLY_RADIUS {
            flaws.push(Flaw::new("flaw.at-exit", "exit"));
        }
        for (n, mote) in self.motes.iter().enumerate() {
            let shares = |other: &Placing| other.at.distance(mote.at) < MOTE_RADIUS;
            let flaw =
                |other| Flaw::new("flaw.same-place", format!("motes[{n}]")).with("other", other);
            flaws.extend(self.motes[..n].iter().position(shares).map(flaw));
        }
        for (n, door) in self.doors.iter().enumerate() {
            let flaw = |key| Flaw::new(key, format!("doors[{n}]"));
            let is_adrift = matches!(door.cause, Cause::Raft) && self.ferry.is_none();
            flaws.extend(is_adrift.then(|| flaw("flaw.no-ferry")));
            let (tag, count) = match door.cause {
                Cause::Raft => (Tag::Raft, 2),
                Cause::Lock => (Tag::Dial, 1),
                Cause::Clump(count) => (Tag::Plug, count),
                Cause::Cup(Cup { wants: Some(tag), count, .. }) => (tag, count),
                Cause::Charge(_) | Cause::Snaps(..) | Cause::Cup(_) => continue,
            };
            let found = self.motes.iter().filter(|mote| mote.tag == Some(tag)).count();
            if found < count.into() {
                let untagged = flaw("flaw.untagged").with("n", count);
                flaws.push(untagged.with("tag", TAGS[tag as usize].0).with("found", found));
            }
        }
        flaws
    }
}

impl Export for Room {
    fn write(&self) -> Record {
        let current = |current: &Current| {
            let record = Record::new().with("path", &knots(&current.tube));
            record.maybe("torrent", &current.is_torrent.then_some(true))
        };
        let growth = Some(self.growth).filter(|&growth| growth != Growth::Fronds);
        self.header
            .begin("name")
            .with("water", WATERS[self.water as usize].0)
            .maybe("growth", &growth.map(|growth| GROWTHS[growth as usize].0.to_owned()))
            .maybe("pulse", &Some(self.pulse).filter(|&pulse| pulse > 0))
            .maybe("hook", &self.hook.map(|hook| HOOKS[hook as usize].0.to_owned()))
            .with("verbs", &names(&self.verbs))
            .unless_empty("teaches", &names(&self.teaches))
            .unless_empty("needs", &each(&self.needs, |verbs| names(verbs)))
            .with("start", &pair(self.start))
            .with("exit", &pair(self.exit))
            .with("hollows", &each(&self.hollows, knots))
            .unless_empty("rocks", &each(&self.rocks, knots))
            .unless_empty("currents", &each(&self.currents, current))
            .unless_empty("zones", &each(&self.zones, write_zone))
            .unless_empty("membranes", &each(&self.membranes, ends))
            .unless_empty("grilles", &each(&self.grilles, ends))
            .unless_empty("doors", &each(&self.doors, write_door))
            .maybe("ferry", &self.ferry.as_ref().map(ends))
            .unless_empty("motes", &each(&self.motes, write_mote))
            .unless_empty("bonds", &self.bonds)
            .unless_empty("solution", &each(&self.solution, |step| step.text.clone()))
            .unless_empty("spoiled", &each(&self.spoiled, |condition| condition.text.clone()))
            .maybe("tows", &self.tows.then_some(true))
            .maybe("tip", &self.header.tip)
    }
}
