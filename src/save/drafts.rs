//! The workshop's drafts. They are no game's progress, so no reset touches them.

use serde::{Deserialize, Serialize};

use super::data::{ById, Merge, Unknown, is_default, keep_later};
use super::{Save, SaveData};
use crate::level::hash;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    stamp: u32,
    code: String,
    /// Its id stays, so that another window can't bring it back.
    #[serde(skip_serializing_if = "is_default")]
    deleted: bool,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Merge for Draft {
    fn absorb(&mut self, other: Self) {
        keep_later(self, other, |draft| draft.stamp);
    }
}

impl SaveData {
    /// The id and the code of each, the latest first.
    pub(crate) fn drafts(&self) -> Vec<(&str, &str)> {
        let mut drafts: Vec<_> = self.drafts.iter().filter(|(_, draft)| !draft.deleted).collect();
        drafts.sort_unstable_by_key(|(_, draft)| !draft.stamp);
        drafts.into_iter().map(|(id, draft)| (id.as_str(), draft.code.as_str())).collect()
    }

    pub(crate) fn draft(&self, id: &str) -> Option<&str> {
        self.drafts.get(id).filter(|draft| !draft.deleted).map(|draft| draft.code.as_str())
    }

    fn keep_draft(&mut self, id: Option<&str>, code: &str) -> String {
        let newest = self.drafts.values().map(|draft| draft.stamp).max().unwrap_or(0);
        let id = id.map_or_else(
            || format!("{:010x}", hash(&format!("{newest}{code}")) >> 24),
            String::from,
        );
        if self.draft(&id) != Some(code) {
            let draft = self.drafts.entry(id.clone()).or_default();
            draft.stamp = newest.saturating_add(1);
            draft.code = code.to_owned();
            draft.deleted = false;
        }
        id
    }

    /// Another device's stamps mean nothing here, so where the two differ both are kept.
    pub(super) fn import_drafts(&mut self, theirs: ById<Draft>) {
        for draft in theirs.values().filter(|draft| !draft.deleted) {
            if self.drafts.values().all(|ours| ours.deleted || ours.code != draft.code) {
                self.keep_draft(None, &draft.code);
            }
        }
    }
}

impl Save {
    /// With no `id`, it is a new draft. Gives its id.
    pub(crate) fn keep_draft(&mut self, id: Option<&str>, code: &str) -> String {
        self.edit(|data| data.keep_draft(id, code))
    }

    /// Whoever may want it back keeps its code.
    pub(crate) fn delete_draft(&mut self, id: &str) {
        self.edit(|data| {
            data.keep_draft(Some(id), "");
            data.drafts[id].deleted = true;
        });
    }
}
