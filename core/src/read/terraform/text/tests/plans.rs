use super::update;
use crate::Role;
use crate::read::terraform::testing::*;
use crate::report::RunKind;

const SUMMARY: &str = "\nPlan: 0 to add, 1 to change, 0 to destroy.\n";

fn headed(header: &str) -> String {
    format!("  # {header}\n    resource \"acme_box\" \"a\" {{\n        id = \"1\"\n    }}\n")
}

#[test]
fn each_header_gives_its_action_and_claims() {
    let cases = [
        ("acme_box.a is tainted, so it must be replaced", "replace Some(Tainted) None false"),
        ("acme_box.a will be replaced, as requested", "replace Some(Requested) None false"),
        ("acme_box.b has moved to acme_box.a", "move None Some(\"acme_box.b\") false"),
        ("acme_box.a will be imported", "import None None true"),
        ("acme_box.a will be updated in-place\n  # (imported from \"1\")", "update None None true"),
        ("acme_box.a will no longer be managed by Terraform", "forget None None false"),
        (
            "acme_box.a will be destroyed\n  # (because index [2] is out of range for count)",
            "delete Some(CountShrank) None false",
        ),
    ];
    for (header, expected) in cases {
        let described = each(&headed(header), |resource| {
            let (claims, action) = (&resource.claims, resource.action.name());
            assert_eq!((resource.address, resource.type_name), ("acme_box.a", "acme_box"));
            format!("{action} {:?} {:?} {}", claims.reason, claims.moved_from, claims.imported)
        });
        assert_eq!(described, [expected]);
    }
}

#[test]
fn a_deposed_object_is_a_resource_of_its_own() {
    let text =
        update("~ a = 1 -> 2") + &headed("acme_box.a (deposed object 5f1c) will be destroyed");
    assert_eq!(
        outline(&text),
        ["0 update acme_box.a", "0 delete acme_box.a (deposed object 5f1c)"]
    );
}

fn drift() -> String {
    update("~ a = 1 -> 2").replace("will be updated in-place", "has changed")
}

#[test]
fn drift_and_plan_fill_one_resource() {
    let text = drift() + &update("~ a = 2 -> 1") + SUMMARY;
    let both =
        each(&text, |resource| [resource.drift, resource.planned].map(show_sides).join(", "));
    assert_eq!(both, ["{a=1} => {a=2}, {a=2} => {a=1}"]);
}

#[test]
fn drift_is_an_action_only_in_a_refresh() {
    assert_eq!(outline(&drift()), ["0 same acme_box.a"]);
    let text = drift() + "\nThis is a refresh-only plan, so Terraform will not take any actions\n";
    assert_eq!(outline(&text), ["0 update acme_box.a"]);
    assert_eq!(read(&text, |evidence| evidence.runs[0].kind), RunKind::Refresh);
}

#[test]
fn outputs_are_bare_values_in_the_same_run() {
    let outputs = "\nChanges to Outputs:\n  + ids = [\n      + 1,\n    ]\n  - old = 1 -> null\n";
    let text = update("~ a = 1 -> 2") + SUMMARY + outputs;
    assert_eq!(outline(&text)[1..], ["0 create output.ids", "0 delete output.old"]);
    assert_eq!(planned(outputs), "null => [1] AND 1 => null");
}

#[test]
fn two_plans_in_a_thread_are_two_runs() {
    let plan = update("~ a = 1 -> 2");
    for between in [SUMMARY, "\nAnd after applying, again:\n\n"] {
        let text = format!("{plan}{between}{plan}");
        assert_eq!(outline(&text), ["0 update acme_box.a", "1 update acme_box.a"]);
    }
}

#[test]
fn a_summary_may_be_repeated_but_may_not_count_more() {
    let plan = update("~ a = 1 -> 2");
    assert!(is_complete(&format!("{SUMMARY}{plan}{SUMMARY}{SUMMARY}")));
    assert!(!is_complete(&format!("{plan}{}", SUMMARY.replace("0 to destroy", "1 to destroy"))));
    assert!(!is_complete(&format!("Terraform will perform the following actions:\n\n{plan}")));
}

#[test]
fn code_in_a_thread_is_not_part_of_the_plan() {
    let code =
        "My code:\n\nresource \"acme_box\" \"b\" {\n  a = 2\n}\n\n- acme_box.c\n- size = big\n\n";
    assert_eq!(outline(&format!("{code}{}", update("~ a = 1 -> 2"))), ["0 update acme_box.a"]);
}

#[test]
fn a_state_listing_fills_only_the_state() {
    let text = "# acme_box.a[0]:\nresource \"acme_box\" \"a\" {\n    n = 1\n\n    b {\n        k = (sensitive value)\n    }\n}\n";
    let state = read_as(Role::State, text, |evidence| {
        let resource = &evidence.resources[0];
        assert!(resource.planned.is_none());
        format!("{} {}", resource.address, show(resource.state.unwrap()))
    });
    assert_eq!(state.unwrap(), "acme_box.a[0] {b=[{k=*}] n=1}");
}
