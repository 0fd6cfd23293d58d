whydiffQuirks: 1
quirks:
  - type: fastly_service_vcl
    field:
      - acl
      - backend
      - cache_setting
      - condition
      - dictionary
      - director
      - domain
      - dynamicsnippet
      - gzip
      - header
      - healthcheck
      - rate_limiter
      - request_setting
      - response_object
      - snippet
      - vcl
    is: unordered
    note: The provider keeps this as a set, so its order has no effect.
    source: https://github.com/fastly/terraform-provider-fastly/blob/3b55002541118e771737961de957e88282418832/docs/resources/service_vcl.md?plain=1#L228
    example:
      before: {acl: [a, b]}
      after: {acl: [b, a]}
  - type: fastly_service_compute
    field: [backend, dictionary, domain, healthcheck, resource_link]
    is: unordered
    note: The provider keeps this as a set, so its order has no effect.
    source: https://github.com/fastly/terraform-provider-fastly/blob/3b55002541118e771737961de957e88282418832/docs/resources/service_compute.md?plain=1#L110
    example:
      before: {backend: [a, b]}
      after: {backend: [b, a]}
