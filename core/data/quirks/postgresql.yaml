whydiffQuirks: 1
quirks:
  - type: postgresql_role
    field: roles
    is: managed-elsewhere
    by: [postgresql_grant_role]
    when: {after: absent}
    note: The role revokes memberships that standalone grants add.
    fix: Ignore changes to the role's memberships, or list them all inline.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548c1076f498523a2bd116915ff977142/website/docs/r/postgresql_grant_role.html.markdown?plain=1#L27
    example:
      before: {roles: [reader, writer]}
      after: {roles: [reader]}
  - type: [postgresql_role, postgresql_database]
    field: connection_limit
    is: default
    value: -1
    note: Leaving it out means no limit, while zero lets nobody connect.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548c1076f498523a2bd116915ff977142/website/docs/r/postgresql_role.html.markdown?plain=1#L118
    example:
      before: {connection_limit: -1}
      after: {}
  - type: postgresql_role
    field: [inherit, encrypted_password]
    is: default
    value: true
    note: This setting is on unless the program turns it off.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548c1076f498523a2bd116915ff977142/website/docs/r/postgresql_role.html.markdown?plain=1#L105
    example:
      before: {inherit: true}
      after: {}
  - type: postgresql_role
    field: valid_until
    is: default
    value: infinity
    note: A password never expires unless the program says otherwise.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548c1076f498523a2bd116915ff977142/postgresql/resource_postgresql_role.go#L115
    example:
      before: {valid_until: infinity}
      after: {}
  - type: postgresql_function
    field: arg.mode
    is: default
    value: IN
    note: An argument is an input unless the program says otherwise.
    source: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/ff936b9548c1076f498523a2bd116915ff977142/postgresql/resource_postgresql_function.go#L89
    example:
      before: {arg: [{name: a, mode: IN}]}
      after: {arg: [{name: a}]}
