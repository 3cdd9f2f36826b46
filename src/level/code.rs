//! A level as letters and digits. `docs/links.md` gives the format, which is released.

use super::{ALPHABET, Grid, MAX_NAME, MAX_TIP, Piece, Sheet, hash_bytes, plain};

pub(crate) const VERSION: char = '1';
/// Base 62 takes time by the square of the length.
pub(crate) const MAX_CODE: usize = 40_000;
const MOST_SIDE: u32 = 64;

/// The code of a `payload` of the game that has that `letter`.
pub(crate) fn seal(letter: char, payload: &[u8]) -> String {
    let bytes = [payload, &checksum(letter, payload)].concat();
    format!("{VERSION}{letter}{}", base_x::encode(ALPHABET, &bytes))
}

/// The game's letter and the payload, unless the code is damaged.
pub(crate) fn unseal(code: &str) -> Option<(char, Vec<u8>)> {
    let mut letters = code.strip_prefix(VERSION).filter(|_| code.len() <= MAX_CODE)?.chars();
    let letter = letters.next()?;
    let bytes = base_x::decode(ALPHABET, letters.as_str()).ok()?;
    let (payload, sum) = bytes.split_last_chunk()?;
    (*sum == checksum(letter, payload)).then(|| (letter, payload.to_vec()))
}

fn checksum(letter: char, payload: &[u8]) -> [u8; 4] {
    let hash = hash_bytes(&[&[VERSION as u8, letter as u8], payload].concat());
    ((hash >> 32) as u32 ^ hash as u32).to_be_bytes()
}

#[derive(Default)]
struct Writer(Vec<bool>);

impl Writer {
    fn bits(&mut self, value: u32, count: u32) {
        self.0.extend((0..count).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// In the exponential Golomb code of that `order`, which is short for a number under 2^order.
    fn number(&mut self, number: u32, order: u32) {
        let raised = number + (1 << order);
        self.bits(0, raised.ilog2() - order);
        self.bits(raised, raised.ilog2() + 1);
    }

    fn text(&mut self, text: Option<&str>) {
        self.number(text.map_or(0, |text| text.len() as u32 + 1), 0);
        text.unwrap_or_default().bytes().for_each(|byte| self.bits(byte.into(), 8));
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn bits(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, _| {
            let bit = self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1;
            self.at += 1;
            Some(value << 1 | u32::from(bit))
        })
    }

    fn number(&mut self, order: u32) -> Option<u32> {
        let width = (order..24).find(|_| self.bits(1) == Some(1))?;
        Some((1 << width | self.bits(width)?) - (1 << order))
    }

    fn text(&mut self, limit: usize) -> Option<Option<String>> {
        let Some(length) = self.number(0)?.checked_sub(1) else { return Some(None) };
        let bytes = (0..length).map(|_| self.bits(8).map(|byte| byte as u8));
        let text = String::from_utf8(bytes.collect::<Option<_>>()?).ok()?;
        (text.chars().count() <= limit && plain(&text) == text).then_some(Some(text))
    }
}

impl Sheet {
    pub(crate) fn pack(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        let par = self.par.unwrap_or(0) as u32;
        for number in [self.grid.cols as u32, self.grid.rows as u32, self.number.into(), par] {
            writer.number(number, 3);
        }
        // The pieces so far, latest first. A piece is written as its place here plus 1, or as 0 if new.
        let mut seen: Vec<Piece> = Vec::new();
        for &piece in &self.cells {
            writer.bits((piece != 0).into(), 1);
            if piece != 0 {
                let place = seen.iter().position(|&other| other == piece);
                writer.number(place.map_or(0, |place| place as u32 + 1), 1);
                match place {
                    Some(place) => _ = seen.remove(place),
                    None => writer.number(piece, 5),
                }
                seen.insert(0, piece);
            }
        }
        writer.text(self.name.as_deref());
        writer.text(self.tip.as_deref());
        writer.bits(0, 7);
        let byte = |bits: &[bool]| bits.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit));
        writer.0.chunks_exact(8).map(byte).collect()
    }

    /// Takes only what [`pack`](Self::pack) gives. Whether its pieces are any game's is yet to be seen.
    pub(crate) fn unpack(bytes: &[u8]) -> Option<Self> {
        let mut reader = Reader { bytes, at: 0 };
        let mut side = || reader.number(3).filter(|side| (1..=MOST_SIDE).contains(side));
        let grid = Grid::new(side()? as i32, side()? as i32);
        let mut sheet = Self::new(grid, reader.number(3)?.try_into().ok()?);
        sheet.par = Some(reader.number(3)? as usize).filter(|&par| par > 0);
        let mut seen: Vec<Piece> = Vec::new();
        for piece in &mut sheet.cells {
            if reader.bits(1)? == 1 {
                *piece = match (reader.number(1)? as usize).checked_sub(1) {
                    Some(place) => (place < seen.len()).then(|| seen.remove(place))?,
                    None => reader.number(5)?,
                };
                seen.insert(0, *piece);
            }
        }
        sheet.name = reader.text(MAX_NAME)?;
        sheet.tip = reader.text(MAX_TIP)?;
        (sheet.pack() == bytes).then_some(sheet)
    }
}
