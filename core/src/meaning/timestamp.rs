use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

#[derive(Clone, Copy, Debug)]
pub struct Timestamp {
    pub instant: OffsetDateTime,
    /// A time of day with no zone, which was taken as UTC.
    pub zone_assumed: bool,
}

/// RFC 3339 and its common relatives. A bare date is its midnight in UTC.
pub fn parse(text: &str) -> Option<Timestamp> {
    if text.len() > 48 || !text.is_ascii() {
        return None;
    }
    let (date, rest) = text.split_at_checked(10)?;
    let rest = if rest.is_empty() { "00:00:00Z" } else { rest.strip_prefix(['T', 't', ' '])? };
    let (clock, zone) = rest.split_at(rest.find(['Z', 'z', '+', '-', ' ']).unwrap_or(rest.len()));
    let seconds = if clock.len() == 5 { ":00" } else { "" };
    let offset = match zone.trim_end_matches("UTC").trim() {
        "" => "Z".to_owned(),
        compact if compact.len() == 5 => format!("{}:{}", &compact[..3], &compact[3..]),
        other => other.to_owned(),
    };
    let instant = OffsetDateTime::parse(&format!("{date}T{clock}{seconds}{offset}"), &Rfc3339);
    Some(Timestamp { instant: instant.ok()?, zone_assumed: zone.is_empty() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_instant_agree() {
        let instant = |text| parse(text).unwrap().instant;
        for text in
            ["2031-06-29T00:00:00.000Z", "2031-06-29T02:00+02:00", "2031-06-29 00:00:00 +0000 UTC"]
        {
            assert_eq!(instant(text), instant("2031-06-29"), "{text}");
        }
        assert!(parse("2031-06-29T00:00:00").unwrap().zone_assumed);
        assert!(parse("2031-13-29").is_none());
    }
}
