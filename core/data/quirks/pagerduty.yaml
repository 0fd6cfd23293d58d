whydiffQuirks: 1
quirks:
  - type: pagerduty_schedule
    field: layer.users
    is: ordered
    note: People go on call in this order.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41aaa7f90df29938789aa8abc3fc3212/website/docs/r/schedule.html.markdown?plain=1#L69
    example:
      before: {layer: [{name: a, users: [a, b]}]}
      after: {layer: [{name: a, users: [b, a]}]}
  - type: pagerduty_user
    field: email
    is: case-insensitive
    note: PagerDuty stores addresses in lower case.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41aaa7f90df29938789aa8abc3fc3212/pagerduty/resource_pagerduty_user.go#L36
    example:
      before: {email: "ops@example.com"}
      after: {email: "Ops@example.com"}
  - type: pagerduty_user
    field: name
    is: trimmed
    note: Blanks around the name are dropped.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41aaa7f90df29938789aa8abc3fc3212/pagerduty/resource_pagerduty_user.go#L30
    example:
      before: {name: "On Call"}
      after: {name: "On Call "}
  - type: pagerduty_service
    field: auto_resolve_timeout
    is: default
    value: 14400
    note: Incidents resolve by themselves after four hours unless the program says otherwise.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41aaa7f90df29938789aa8abc3fc3212/pagerduty/resource_pagerduty_service.go#L155
    example:
      before: {auto_resolve_timeout: 14400}
      after: {}
  - type: pagerduty_service
    field: acknowledgement_timeout
    is: default
    value: 1800
    note: An acknowledged incident triggers again after half an hour unless the program says otherwise.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41aaa7f90df29938789aa8abc3fc3212/pagerduty/resource_pagerduty_service.go#L174
    example:
      before: {acknowledgement_timeout: 1800}
      after: {}
