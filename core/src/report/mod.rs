//! The answer: findings for each resource, and the rows that show them side by side.

mod finding;
mod model;
mod row;

pub use finding::{
    Cause, Citation, Finding, Fix, Json, Language, Moment, Owner, SideKind, Upstream, Verdict,
};
pub use model::{
    Action, Counts, Notice, Recognised, Report, Resource, RuleDoc, Run, RunKind, Summary, Tool,
};
pub use row::{Cell, Row, RowKind, Token, TokenKind};
