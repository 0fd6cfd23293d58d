//! Says what became of the records and programs that found no other side.

use super::{Merger, Part};
use crate::report::{Action, Tool};

impl Merger<'_, '_> {
    pub(super) fn settle_unmatched(&mut self) {
        let is_any_compared = self.parts.contains(&Part::Diff);
        let has_one_source =
            self.texts.all().iter().filter(|text| !text.content.trim().is_empty()).count() == 1;
        for part in [Part::Record, Part::Program] {
            let left = self.all(part);
            for source in self.by_source(&left) {
                let first = self.resource(source[0]);
                let is_export =
                    source.iter().any(|&index| self.resource(index).old_inputs.is_some());
                let is_background =
                    !first.address.is_empty() && (self.has_diff || is_export && is_any_compared);
                match part {
                    // An export compares each resource's inputs with its outputs.
                    Part::Record if is_export && (has_one_source || !is_any_compared) => {}
                    Part::Record if is_background => {
                        source.iter().for_each(|&index| self.set_same(index))
                    }
                    Part::Program if is_background && first.tool == Tool::Terraform => {
                        self.remove(source)
                    }
                    _ => self.report_uncompared(source, part, is_any_compared),
                }
            }
        }
    }

    fn set_same(&mut self, index: usize) {
        let resource = &mut self.evidence.resources[index];
        (resource.action, resource.state, resource.old_inputs) = (Action::Same, None, None);
    }

    fn remove(&mut self, resources: &[usize]) {
        resources.iter().for_each(|&index| self.parts[index] = Part::Gone);
    }

    fn report_uncompared(&mut self, resources: &[usize], part: Part, is_any_compared: bool) {
        self.remove(resources);
        let first = self.resource(resources[0]);
        let has_records =
            self.evidence.resources.iter().any(|resource| !resource.address.is_empty());

        let command = match (first.tool, part) {
            (Tool::Terraform, Part::Record) => {
                "Add the configuration, or paste the output of `terraform plan`."
            }
            (Tool::Terraform, _) => {
                "Add the output of `terraform state show ADDRESS`, or of `terraform plan`."
            }
            (Tool::Kubernetes, Part::Record) => {
                "Add the manifests that you apply, or paste the output of `kubectl diff -f FILE`."
            }
            (Tool::Kubernetes, _) => {
                "Add the other side: `kubectl get -f FILE -o yaml` prints the live objects."
            }
            (Tool::Pulumi, _) => {
                "Add the other side, or paste the output of `pulumi preview --diff`."
            }
            (Tool::Unknown, _) => {
                "Add the other side, or paste the output of `pulumi preview --diff` or `terraform plan`."
            }
        };
        let text = if first.address.is_empty() && has_records {
            "This document fits no one resource of the other input, so it was not compared. Give only that resource's entry beside it.".into()
        } else if is_any_compared {
            format!(
                "Resources that the other input lacks were not compared: {}. {command}",
                resources.len()
            )
        } else {
            format!("This shows only one side, so there is nothing to compare it with. {command}")
        };
        self.unread(resources[0], text);
    }
}
