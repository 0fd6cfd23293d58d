//! The one-click examples. They are compiled in, so that they open without a network.

use crate::input::Pane;

pub struct Example {
    /// As in `#example=NAME`.
    pub name: &'static str,
    pub title: &'static str,
    pub problem: &'static str,
    state: &'static str,
    inputs: &'static str,
}

impl Example {
    pub fn panes(&self) -> [Pane; 2] {
        [Pane::text(self.state), Pane::text(self.inputs)]
    }
}

pub static EXAMPLES: [Example; 6] = [
    Example {
        name: "parameter-group",
        title: "Two fields in a shuffled list",
        problem: "28 database parameters show as changed. Only two differ, and they never settle.",
        state: include_str!("../../static/examples/parameter-group.state.json"),
        inputs: include_str!("../../static/examples/parameter-group.inputs.json"),
    },
    Example {
        name: "empty-block",
        title: "A diff that never ends",
        problem: "An empty block is sent and null comes back, so every preview shows it again.",
        state: include_str!("../../static/examples/empty-block.txt"),
        inputs: "",
    },
    Example {
        name: "new-defaults",
        title: "Defaults after an upgrade",
        problem: "A new provider version fills in fields. One of them is a real change.",
        state: include_str!("../../static/examples/new-defaults.txt"),
        inputs: "",
    },
    Example {
        name: "hidden-replacement",
        title: "Replaced for no reason",
        problem: "No input changed, yet the provider wants to destroy a NAT gateway.",
        state: include_str!("../../static/examples/hidden-replacement.txt"),
        inputs: "",
    },
    Example {
        name: "import-conflicts",
        title: "An import that conflicts",
        problem: "The imported inputs hold fields that may not be set together.",
        state: include_str!("../../static/examples/import-conflicts.txt"),
        inputs: "",
    },
    Example {
        name: "terraform-plan",
        title: "A busy Terraform plan",
        problem: "A replacement, its knock-on change and a rewritten policy, all in one plan.",
        state: include_str!("../../static/examples/terraform-plan.txt"),
        inputs: "",
    },
];
