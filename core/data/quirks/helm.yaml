whydiffQuirks: 1
quirks:
  - type: helm_release
    field: values
    is: ordered
    note: Values documents are merged in order, and a later one wins.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/ecffae07748ea9e2e99660e5ad3f852a12fbc5fc/helm/resource_helm_release.go#L1461
    example:
      before: {values: ["replicas: 1", "replicas: 3"]}
      after: {values: ["replicas: 3", "replicas: 1"]}
  - type: helm_release
    field: timeout
    is: default
    value: 300
    note: Helm waits five minutes unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/ecffae07748ea9e2e99660e5ad3f852a12fbc5fc/docs/resources/release.md?plain=1#L59
    example:
      before: {timeout: 300}
      after: {}
  - type: helm_release
    field: [wait, render_subchart_notes]
    is: default
    value: true
    note: This setting is on unless the program turns it off.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/ecffae07748ea9e2e99660e5ad3f852a12fbc5fc/docs/resources/release.md?plain=1#L64
    example:
      before: {wait: true}
      after: {}
  - type: helm_release
    field:
      - atomic
      - cleanup_on_fail
      - create_namespace
      - dependency_update
      - disable_webhooks
      - force_update
      - lint
      - recreate_pods
      - replace
      - reset_values
      - reuse_values
      - skip_crds
      - verify
      - wait_for_jobs
    is: default
    value: false
    note: This setting is off unless the program turns it on.
    source: https://github.com/hashicorp/terraform-provider-helm/blob/ecffae07748ea9e2e99660e5ad3f852a12fbc5fc/docs/resources/release.md?plain=1#L25
    example:
      before: {atomic: false}
      after: {}
  - type: [helm_release, kubernetes:helm.sh/v3:Release]
    field: chart
    is: volatile
    when: {before: ["/*", "*:\\*"], after: ["/*", "*:\\*"]}
    note: The chart's local path is kept in the state, so an absolute path differs from one checkout to the next.
    fix: Give a path relative to the project.
    owner: program
    source: https://github.com/pulumi/pulumi-kubernetes/issues/2573
    example:
      before: {chart: "/home/ci/shop/chart"}
      after: {chart: "/srv/work/shop/chart"}
