whydiffQuirks: 1
quirks:
  - type: [random_password, random_string]
    field: numeric
    is: default
    value: true
    note: Newer provider versions add this field, on by default, which matches how older values were made.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233bb42be5ecad3ba8f43de0d9d9dc7185/docs/resources/password.md?plain=1#L52
    example:
      before: {}
      after: {numeric: true}
  - type: [random_password, random_string]
    field: [special, upper, lower, number]
    is: default
    value: true
    note: Every kind of character is used unless the program turns it off.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233bb42be5ecad3ba8f43de0d9d9dc7185/docs/resources/password.md?plain=1#L54
    example:
      before: {special: true}
      after: {}
  - type: [random_password, random_string]
    field: [min_numeric, min_upper, min_lower, min_special]
    is: default
    value: 0
    note: No kind of character is required unless the program asks for it.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233bb42be5ecad3ba8f43de0d9d9dc7185/docs/resources/password.md?plain=1#L48
    example:
      before: {min_numeric: 0}
      after: {}
  - type: [random_password, random_string]
    field: override_special
    is: exact
    note: Every character here, blanks too, can end up in the result.
    source: https://github.com/hashicorp/terraform-provider-random/blob/ad788e233bb42be5ecad3ba8f43de0d9d9dc7185/docs/resources/password.md?plain=1#L53
    example:
      before: {override_special: "!#"}
      after: {override_special: "!# "}
