whydiffQuirks: 1
quirks:
  - type: newrelic_nrql_alert_condition
    field:
      - critical.operator
      - critical.threshold_occurrences
      - warning.operator
      - warning.threshold_occurrences
      - term.operator
      - term.threshold_occurrences
      - fill_option
      - baseline_direction
      - aggregation_method
    is: case-insensitive
    note: This setting is accepted in either case.
    source: https://github.com/newrelic/terraform-provider-newrelic/blob/6cec439d43423c4e7f32c7844d2af8eb2efff975/newrelic/resource_newrelic_nrql_alert_condition.go#L40
    example:
      before: {critical: {operator: above}}
      after: {critical: {operator: ABOVE}}
  - type: newrelic_nrql_alert_condition
    field: fill_option
    is: default
    value: none
    note: Gaps in the data are left open unless the program says otherwise.
    source: https://github.com/newrelic/terraform-provider-newrelic/blob/6cec439d43423c4e7f32c7844d2af8eb2efff975/newrelic/resource_newrelic_nrql_alert_condition.go#L327
    example:
      before: {fill_option: none}
      after: {}
  - type: newrelic_infra_alert_condition
    field: [type, comparison, critical.time_function, warning.time_function]
    is: case-insensitive
    note: This setting is accepted in either case.
    source: https://github.com/newrelic/terraform-provider-newrelic/blob/6cec439d43423c4e7f32c7844d2af8eb2efff975/newrelic/resource_newrelic_infra_alert_condition.go#L98
    example:
      before: {type: infra_metric}
      after: {type: INFRA_METRIC}
  - type: newrelic_synthetics_secure_credential
    field: key
    is: case-insensitive
    note: A credential's name is accepted in either case.
    source: https://github.com/newrelic/terraform-provider-newrelic/blob/6cec439d43423c4e7f32c7844d2af8eb2efff975/newrelic/resource_newrelic_synthetics_secure_credential.go#L40
    example:
      before: {key: API_HOST}
      after: {key: api_host}
