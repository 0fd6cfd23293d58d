whydiffQuirks: 1
quirks:
  - type: [oci_core_instance, oci_core_subnet, oci_core_volume]
    field: [availability_domain, fault_domain]
    is: case-insensitive
    note: Availability and fault domains are named in either case.
    source: https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4bf08d8edd40ef0cc4ad0340bd01721/internal/service/core/core_instance_resource.go#L49
    example:
      before: {availability_domain: Uocm:PHX-AD-1}
      after: {availability_domain: uocm:phx-ad-1}
  - type: [oci_core_vcn, oci_core_subnet]
    field: dns_label
    is: case-insensitive
    note: A DNS label is the same in any case.
    source: https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4bf08d8edd40ef0cc4ad0340bd01721/internal/service/core/core_vcn_resource.go#L92
    example:
      before: {dns_label: apps}
      after: {dns_label: Apps}
  - type: oci_core_instance
    field: create_vnic_details.hostname_label
    is: case-insensitive
    note: A host name label is the same in any case.
    source: https://github.com/oracle/terraform-provider-oci/blob/8de3c480b4bf08d8edd40ef0cc4ad0340bd01721/internal/service/core/core_instance_resource.go#L221
    example:
      before: {create_vnic_details: {hostname_label: web}}
      after: {create_vnic_details: {hostname_label: Web}}
  - type: oci_*
    field: ['**.defined_tags."Oracle-Tags.CreatedBy"', '**.defined_tags."Oracle-Tags.CreatedOn"']
    is: managed-elsewhere
    when: {after: absent}
    note: The tenancy's tag defaults add these tags to every resource, so removing them does not last.
    fix: List them among the defined tags that the provider ignores.
    owner: cloud
    source: https://github.com/oci-landing-zones/oci-landing-zone-operating-entities/issues/52
    example:
      type: oci_core_vcn
      before: {defined_tags: {Oracle-Tags.CreatedBy: ci}}
      after: {defined_tags: {}}
