mod damage;
mod plans;
mod values;

/// A whole resource around `body`, whose lines are given from the symbol's column on.
fn update(body: &str) -> String {
    let lines = body.lines().map(|line| format!("      {line}\n")).collect::<String>();
    format!(
        "  # acme_box.a will be updated in-place\n  ~ resource \"acme_box\" \"a\" {{\n{lines}    }}\n"
    )
}
