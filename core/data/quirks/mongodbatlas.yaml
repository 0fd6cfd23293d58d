whydiffQuirks: 1
quirks:
  - type: mongodbatlas_cluster
    field: mongo_db_major_version
    is: alias
    same: [["6", "6.0"], ["7", "7.0"], ["8", "8.0"]]
    note: Atlas writes a major version with a final zero.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf681e3de490d5c8c1fced537a66e2ae9/internal/service/cluster/resource_cluster.go#L182
    example:
      before: {mongo_db_major_version: "7.0"}
      after: {mongo_db_major_version: "7"}
  - type: mongodbatlas_federated_settings_org_config
    field: [post_auth_role_grants, data_access_identity_provider_ids]
    is: unordered
    note: Atlas returns these in its own order.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf681e3de490d5c8c1fced537a66e2ae9/internal/service/federatedsettingsorgconfig/resource_federated_settings_connected_org.go#L60
    example:
      before: {post_auth_role_grants: [a, b]}
      after: {post_auth_role_grants: [b, a]}
