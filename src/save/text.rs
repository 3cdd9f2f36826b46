//! Progress as text that can be pasted into a message, for devices with no handy files.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::SaveData;
use crate::level::ALPHABET;
use crate::platform::MAX_FILE_BYTES;

const BEGINNING: &str = "KnockOnSave1-";
const END: &str = "-KnockOnEnd";
/// Base 62 takes time by the square of the length, so it is done this many bytes at a time.
const CHUNK: usize = 256;

pub(crate) fn to_text(data: &SaveData) -> String {
    let packed = compress_to_vec_zlib(data.text().as_bytes(), 9);
    let chunks: Vec<_> =
        packed.chunks(CHUNK).map(|chunk| base_x::encode(ALPHABET, chunk)).collect();
    format!("{BEGINNING}{}{END}", chunks.join("-"))
}

/// It is progress, but cut short or altered.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Damaged;

/// The JSON of the progress that is somewhere in `text`, if any is.
pub(crate) fn from_text(text: &str) -> Option<Result<Vec<u8>, Damaged>> {
    // Mail wraps lines and quotes them.
    let text = text.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "");
    let body = text.split_once(BEGINNING).and_then(|(_, rest)| rest.split_once(END));
    let unpack = |(body, _): (&str, &str)| {
        let decode = |chunk: &str| {
            (chunk.len() < 2 * CHUNK).then(|| base_x::decode(ALPHABET, chunk).ok())?
        };
        let packed = body.split('-').map(decode).collect::<Option<Vec<_>>>()?.concat();
        decompress_to_vec_zlib_with_limit(&packed, MAX_FILE_BYTES).ok()
    };
    (text.contains(BEGINNING) || text.contains(END)).then(|| body.and_then(unpack).ok_or(Damaged))
}
