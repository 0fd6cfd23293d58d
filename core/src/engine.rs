//! The two steps from sources to a report.

use crate::evidence::Evidence;
use crate::facts::{self, Facts, Pack};
use crate::report::{Report, Row, Summary};
use crate::source::Texts;
use crate::value::Arena;
use crate::{Error, Source};

struct Store {
    texts: Texts,
    arena: Arena,
}

self_cell::self_cell!(
    struct Stored {
        owner: Store,
        #[covariant]
        dependent: Evidence,
    }
);

/// Reads the sources, detecting the form of each from its content.
pub fn read(sources: Vec<Source>) -> Result<Reading, Error> {
    let store = Store { texts: crate::read::clean(sources)?, arena: Arena::default() };
    Stored::try_new(store, |store| crate::read::gather(&store.texts, &store.arena)).map(Reading)
}

/// Input that has been read, and not yet explained.
pub struct Reading(Stored);

impl Reading {
    /// The names of the schema packs that bear on this input.
    pub fn wanted_packs(&self) -> Vec<&'static str> {
        facts::wanted_packs(self.evidence())
    }

    /// A wanted pack that is not given becomes a notice.
    pub fn explain(self, packs: Vec<Pack>) -> Explanation {
        let evidence = self.evidence();
        let (_facts, notices) = Facts::load(evidence, packs);
        let report = Report {
            version: 1,
            complete: !evidence.incomplete,
            summary: Summary::default(),
            inputs: evidence.recognised.clone(),
            runs: evidence.runs.clone(),
            resources: Vec::new(),
            notices: [evidence.notices.clone(), notices].concat(),
        };
        Explanation { reading: self, report, order: Vec::new() }
    }

    pub(crate) fn evidence(&self) -> &Evidence<'_> {
        self.0.borrow_dependent()
    }

    pub(crate) fn texts(&self) -> &Texts {
        &self.0.borrow_owner().texts
    }
}

/// A report, with the input kept so that rows can be laid out when they are needed.
pub struct Explanation {
    pub(crate) reading: Reading,
    report: Report,
    /// For each resource of the report, its index in the evidence.
    pub(crate) order: Vec<usize>,
}

impl Explanation {
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The side-by-side view of one of the report's resources, with nothing folded.
    pub fn rows(&self, _resource: usize) -> Vec<Row> {
        Vec::new()
    }
}
