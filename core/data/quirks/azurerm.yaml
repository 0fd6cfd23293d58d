whydiffQuirks: 1
quirks:
  # Every resource
  - type: azurerm_*
    field: [location, "**.location"]
    is: display-name
    note: Azure takes a region by its display name or its short name.
    source: https://github.com/hashicorp/go-azure-helpers/blob/65cddec5902c997e4521f75d9312bfc29c7308f7/resourcemanager/location/normalize.go#L10
    example:
      type: azurerm_resource_group
      before: {location: westeurope}
      after: {location: "West Europe"}
  - type: [azurerm_*, azure-native:*]
    field: tags.hidden-link*
    is: managed-elsewhere
    when: {after: absent}
    note: Azure adds these tags to link the resource to Application Insights, and puts them back after each removal.
    fix: Ignore changes to the hidden-link tags, or write them out.
    owner: cloud
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/16569
    example:
      type: azurerm_linux_function_app
      before: {tags: {"hidden-link: /app-insights-resource-id": "/subscriptions/1/components/app"}}
      after: {tags: {}}

  # Networking
  - type: azurerm_network_security_group
    field: security_rule
    is: managed-elsewhere
    by: [azurerm_network_security_rule]
    when: {after: absent}
    note: A group with inline rules removes those of standalone rule resources.
    fix: Declare the rules either all inline or all standalone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/network_security_group.html.markdown?plain=1#L16
    example:
      before: {security_rule: [{name: ssh}, {name: web}]}
      after: {security_rule: [{name: web}]}
  - type: azurerm_route_table
    field: route
    is: managed-elsewhere
    by: [azurerm_route]
    when: {after: absent}
    note: A table with inline routes removes those of standalone route resources.
    fix: Declare the routes either all inline or all standalone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/route_table.html.markdown?plain=1#L16
    example:
      before: {route: [{name: hub}, {name: out}]}
      after: {route: [{name: out}]}
  - type: azurerm_virtual_network
    field: subnet
    is: managed-elsewhere
    by: [azurerm_subnet]
    when: {after: absent}
    note: A network with inline subnets removes those of standalone subnet resources.
    fix: Declare the subnets either all inline or all standalone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/subnet.html.markdown?plain=1#L16
    example:
      before: {subnet: [{name: apps}, {name: data}]}
      after: {subnet: [{name: apps}]}
  - type: azurerm_virtual_network
    field: dns_servers
    is: managed-elsewhere
    by: [azurerm_virtual_network_dns_servers]
    when: {after: absent}
    note: The network's inline list overwrites the standalone DNS servers resource.
    fix: Set the DNS servers in one place only.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/virtual_network_dns_servers.html.markdown?plain=1#L14
    example:
      before: {dns_servers: ["10.0.0.4"]}
      after: {dns_servers: []}
  - type: [azurerm_virtual_network, azurerm_virtual_network_dns_servers]
    field: dns_servers
    is: ordered
    note: Machines use the first DNS server that they can reach.
    source: https://github.com/MicrosoftDocs/azure-docs/blob/004dbeee3c6d650e7edaeabb5dc6b49047d61227/articles/virtual-network/manage-virtual-network.md
    example:
      before: {dns_servers: ["10.0.0.4", "10.0.0.5"]}
      after: {dns_servers: ["10.0.0.5", "10.0.0.4"]}
  - type: azurerm_ip_group
    field: cidrs
    is: managed-elsewhere
    by: [azurerm_ip_group_cidr]
    when: {after: absent}
    note: The inline list removes ranges that standalone resources add.
    fix: Ignore changes to the group's ranges, or list them all inline.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/ip_group.html.markdown?plain=1#L46
    example:
      before: {cidrs: ["10.0.0.0/16"]}
      after: {}
  - type: azurerm_subnet
    field: private_endpoint_network_policies
    is: default
    value: Disabled
    note: Network policies do not apply to private endpoints unless the program says so.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/subnet.html.markdown?plain=1#L74
    example:
      before: {private_endpoint_network_policies: Disabled}
      after: {}
  - type: azurerm_subnet
    field: [private_link_service_network_policies_enabled, default_outbound_access_enabled]
    is: default
    value: true
    note: This setting is on unless the program turns it off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/subnet.html.markdown?plain=1#L82
    example:
      before: {private_link_service_network_policies_enabled: true}
      after: {}
  - type: azurerm_network_interface
    field: enable_accelerated_networking
    is: renamed
    with: accelerated_networking_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L959
    example:
      before: {enable_accelerated_networking: true}
      after: {accelerated_networking_enabled: true}
  - type: azurerm_network_interface
    field: enable_ip_forwarding
    is: renamed
    with: ip_forwarding_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L960
    example:
      before: {enable_ip_forwarding: true}
      after: {ip_forwarding_enabled: true}
  - type: azurerm_lb_rule
    field: protocol
    is: case-insensitive
    note: Azure returns the protocol in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/loadbalancer/lb_rule_resource.go#L375
    example:
      before: {protocol: Tcp}
      after: {protocol: tcp}
  - type: azurerm_lb
    field: frontend_ip_configuration.private_ip_address_allocation
    is: case-insensitive
    note: Azure returns the allocation method in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/loadbalancer/lb_resource.go#L151
    example:
      before: {frontend_ip_configuration: [{name: a, private_ip_address_allocation: Dynamic}]}
      after: {frontend_ip_configuration: [{name: a, private_ip_address_allocation: dynamic}]}
  - type: [azurerm_lb, azurerm_public_ip]
    field: sku
    is: default
    value: Standard
    was: Basic
    note: Version 4 of the provider made Standard the default, and changing the SKU replaces the resource.
    owner: provider
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L823
    example:
      before: {sku: Basic}
      after: {sku: Standard}
  - type: [azurerm_lb_rule, azurerm_lb_nat_rule]
    field: idle_timeout_in_minutes
    is: default
    value: 4
    note: Idle connections last four minutes unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/lb_rule.html.markdown?plain=1#L67
    example:
      before: {idle_timeout_in_minutes: 4}
      after: {}
  - type: azurerm_firewall_policy
    field: intrusion_detection.traffic_bypass.protocol
    is: case-insensitive
    note: Azure returns the protocol in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/firewall/firewall_policy_resource.go#L773
    example:
      before: {intrusion_detection: {traffic_bypass: [{name: a, protocol: TCP}]}}
      after: {intrusion_detection: {traffic_bypass: [{name: a, protocol: Tcp}]}}
  - type: azurerm_express_route_circuit
    field: [service_provider_name, peering_location]
    is: case-insensitive
    note: Azure returns this name in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/network/express_route_circuit_resource.go#L106
    example:
      before: {service_provider_name: Equinix}
      after: {service_provider_name: equinix}

  # Kubernetes Service
  - type: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
    field: [default_node_pool.upgrade_settings.max_surge, upgrade_settings.max_surge]
    is: server-populated
    when: {before: "10%", after: absent}
    note: AKS fills in upgrade settings for every node pool, so removing them does not last.
    fix: Write the upgrade settings out, with a surge of 10%.
    owner: cloud
    source: https://github.com/jenkins-infra/azure/pull/727
    example:
      before: {default_node_pool: {upgrade_settings: {max_surge: "10%"}}}
      after: {default_node_pool: {upgrade_settings: {}}}
  - type: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
    field: [kubernetes_version, default_node_pool.orchestrator_version, orchestrator_version]
    is: version-prefix
    note: The program may name only the minor version, and AKS picks the patch.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/kubernetes_cluster.html.markdown?plain=1#L140
    example:
      before: {kubernetes_version: "1.31.4"}
      after: {kubernetes_version: "1.31"}
  - type: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
    field: [node_count, default_node_pool.node_count]
    is: managed-elsewhere
    when: {siblings: {auto_scaling_enabled: "true"}}
    note: The autoscaler also sets the node count, and applying resets it.
    fix: Leave the node count out, or ignore changes to it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/kubernetes_cluster_node_pool.html.markdown?plain=1#L181
    example:
      before: {auto_scaling_enabled: true, node_count: 6}
      after: {auto_scaling_enabled: true, node_count: 2}
  - type: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
    field: [enable_auto_scaling, default_node_pool.enable_auto_scaling]
    is: renamed
    with: auto_scaling_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L813
    example:
      before: {enable_auto_scaling: true}
      after: {auto_scaling_enabled: true}
  - type: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
    field: [enable_host_encryption, default_node_pool.enable_host_encryption]
    is: renamed
    with: host_encryption_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L815
    example:
      before: {enable_host_encryption: true}
      after: {host_encryption_enabled: true}
  - type: [azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_cluster]
    field: [enable_node_public_ip, default_node_pool.enable_node_public_ip]
    is: renamed
    with: node_public_ip_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L814
    example:
      before: {enable_node_public_ip: true}
      after: {node_public_ip_enabled: true}
  - type: azurerm_kubernetes_cluster
    field: automatic_channel_upgrade
    is: renamed
    with: automatic_upgrade_channel
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L796
    example:
      before: {automatic_channel_upgrade: patch}
      after: {automatic_upgrade_channel: patch}
  - type: azurerm_kubernetes_cluster
    field: node_os_channel_upgrade
    is: renamed
    with: node_os_upgrade_channel
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L797
    example:
      before: {node_os_channel_upgrade: NodeImage}
      after: {node_os_upgrade_channel: NodeImage}
  - type: azurerm_kubernetes_cluster
    field: [role_based_access_control_enabled, run_command_enabled]
    is: default
    value: true
    note: This setting is on unless the program turns it off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/kubernetes_cluster.html.markdown?plain=1#L232
    example:
      before: {role_based_access_control_enabled: true}
      after: {}
  - type: azurerm_kubernetes_cluster
    field: sku_tier
    is: default
    value: Free
    note: A cluster is on the free tier unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/kubernetes_cluster.html.markdown?plain=1#L242
    example:
      before: {sku_tier: Free}
      after: {}

  # Compute and App Service
  - type: [azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set]
    field: instances
    is: managed-elsewhere
    by: [azurerm_monitor_autoscale_setting]
    note: An autoscale setting may also set the instance count, and applying resets it.
    fix: If the set scales by itself, ignore changes to the count.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_virtual_machine_scale_set.html.markdown?plain=1#L103
    example:
      before: {instances: 6}
      after: {instances: 2}
  - type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
    field: network_interface_ids
    is: ordered
    note: The first network interface is the primary one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_virtual_machine.html.markdown?plain=1#L102
    example:
      before: {network_interface_ids: [a, b]}
      after: {network_interface_ids: [b, a]}
  - type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
    field: provision_vm_agent
    is: default
    value: true
    note: The VM agent is installed unless this is turned off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_virtual_machine.html.markdown?plain=1#L191
    example:
      before: {provision_vm_agent: true}
      after: {}
  - type: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
    field: gallery_application
    is: managed-elsewhere
    by: [azurerm_virtual_machine_gallery_application_assignment]
    when: {after: absent}
    note: The machine removes applications that separate assignments add.
    fix: Assign applications either inline or with assignments.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_virtual_machine.html.markdown?plain=1#L169
    example:
      before: {gallery_application: [{version_id: a}]}
      after: {}
  - type: [azurerm_windows_virtual_machine, azurerm_windows_virtual_machine_scale_set]
    field: license_type
    is: default
    value: None
    note: Having no licence type and naming None are the same.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/compute/windows_virtual_machine_resource.go#L288
    example:
      before: {license_type: None}
      after: {}
  - type: azurerm_virtual_machine
    field: storage_data_disk
    is: managed-elsewhere
    by: [azurerm_virtual_machine_data_disk_attachment]
    when: {after: absent}
    note: The machine detaches disks that separate attachments add.
    fix: Attach disks either inline or with attachments.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/virtual_machine.html.markdown?plain=1#L17
    example:
      before: {storage_data_disk: [{name: data}]}
      after: {}
  - type: [azurerm_virtual_machine, azurerm_batch_pool]
    field: vm_size
    is: case-insensitive
    note: Azure returns the size in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/legacy/virtual_machine_resource.go#L165
    example:
      before: {vm_size: Standard_D2s_v3}
      after: {vm_size: standard_d2s_v3}
  - type: azurerm_virtual_machine
    field: [storage_os_disk.create_option, storage_data_disk.create_option]
    is: case-insensitive
    note: Azure returns this setting in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/legacy/virtual_machine_resource.go#L277
    example:
      before: {storage_os_disk: {create_option: FromImage}}
      after: {storage_os_disk: {create_option: fromImage}}
  - type: azurerm_managed_disk
    field: storage_account_type
    is: case-insensitive
    note: Azure returns the storage type in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/compute/managed_disk_resource.go#L85
    example:
      before: {storage_account_type: Premium_LRS}
      after: {storage_account_type: premium_lrs}
  - type: azurerm_batch_pool
    field: auto_scale.formula
    is: trimmed
    note: Blanks around the formula are dropped.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/batch/batch_pool_resource.go#L138
    example:
      before: {auto_scale: {formula: "$TargetDedicatedNodes=2;"}}
      after: {auto_scale: {formula: "$TargetDedicatedNodes=2;\n"}}
  - type: azurerm_shared_image_version
    field: target_region.name
    is: display-name
    note: Azure takes a region by its display name or its short name.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/compute/shared_image_version_resource.go#L88
    example:
      before: {target_region: [{name: westeurope}]}
      after: {target_region: [{name: "West Europe"}]}
  - type: azurerm_service_plan
    field: sku_name
    is: case-insensitive
    note: Azure returns the SKU in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/appservice/service_plan_resource.go#L90
    example:
      before: {sku_name: P1v3}
      after: {sku_name: P1V3}
  - type:
      - azurerm_linux_web_app
      - azurerm_linux_web_app_slot
      - azurerm_linux_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
      - azurerm_windows_function_app
      - azurerm_windows_function_app_slot
    field: virtual_network_subnet_id
    is: managed-elsewhere
    by: [azurerm_app_service_virtual_network_swift_connection]
    when: {after: absent}
    note: The app drops the network integration that a standalone connection makes.
    fix: Set the subnet on the app, or ignore changes to it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_web_app.html.markdown?plain=1#L104
    example:
      before: {virtual_network_subnet_id: "/subscriptions/1/subnets/apps"}
      after: {}
  - type: [azurerm_linux_web_app, azurerm_windows_web_app]
    field: site_config.always_on
    is: default
    value: true
    note: The app is kept loaded unless this is turned off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_web_app.html.markdown?plain=1#L693
    example:
      before: {site_config: {always_on: true}}
      after: {site_config: {}}
  - type:
      - azurerm_linux_function_app
      - azurerm_linux_web_app
      - azurerm_windows_function_app
      - azurerm_windows_web_app
      - azurerm_function_app
    field: app_settings.WEBSITE_RUN_FROM_PACKAGE
    is: managed-elsewhere
    when: {after: absent}
    note: A zip deployment adds this setting, and removing it takes the deployed code away from the app.
    fix: Ignore changes to this setting.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/21952
    example:
      before: {app_settings: {WEBSITE_RUN_FROM_PACKAGE: "1"}}
      after: {app_settings: {}}
  - type: [azurerm_linux_web_app, azurerm_linux_function_app, azurerm_windows_web_app, azurerm_windows_function_app]
    field: [public_network_access_enabled, enabled]
    is: default
    value: true
    note: This setting is on unless the program turns it off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_web_app.html.markdown?plain=1#L88
    example:
      before: {public_network_access_enabled: true}
      after: {}
  - type: azurerm_static_web_app
    field: [repository_url, repository_branch]
    is: managed-elsewhere
    when: {after: absent}
    note: A deployment from a pipeline writes its repository and branch here.
    fix: Ignore changes to the repository fields.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/static_web_app.html.markdown?plain=1#L54
    example:
      before: {repository_url: "https://git.example.com/site"}
      after: {}
  - type: azurerm_container_app_custom_domain
    field: [certificate_binding_type, container_app_environment_certificate_id]
    is: managed-elsewhere
    when: {after: absent}
    note: Azure sets this when it issues a managed certificate, and removing it recreates the domain.
    fix: Ignore changes to the certificate fields.
    owner: cloud
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/container_app_custom_domain.html.markdown?plain=1#L125
    example:
      before: {certificate_binding_type: SniEnabled}
      after: {}

  # Storage and data
  - type: azurerm_storage_account
    field: access_tier
    is: default
    value: Hot
    note: An account is in the hot tier unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account.html.markdown?plain=1#L107
    example:
      before: {access_tier: Hot}
      after: {}
  - type: azurerm_storage_account
    field: https_traffic_only_enabled
    is: default
    value: true
    note: An account takes only HTTPS unless this is turned off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account.html.markdown?plain=1#L111
    example:
      before: {https_traffic_only_enabled: true}
      after: {}
  - type: azurerm_storage_account
    field: enable_https_traffic_only
    is: renamed
    with: https_traffic_only_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L1115
    example:
      before: {enable_https_traffic_only: false}
      after: {https_traffic_only_enabled: false}
  - type: azurerm_storage_account
    field: cross_tenant_replication_enabled
    is: default
    value: false
    was: true
    note: Version 4 of the provider turns replication to other tenants off by default.
    owner: provider
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L1117
    example:
      before: {cross_tenant_replication_enabled: true}
      after: {cross_tenant_replication_enabled: false}
  - type: azurerm_storage_account
    field: shared_access_key_enabled
    is: default
    value: true
    note: Access keys work unless this is turned off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/storage/storage_account_resource.go#L338
    example:
      before: {shared_access_key_enabled: true}
      after: {}
  - type: azurerm_storage_account
    field: account_kind
    is: default
    value: StorageV2
    note: An account is general-purpose version 2 unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account.html.markdown?plain=1#L93
    example:
      before: {account_kind: StorageV2}
      after: {}
  - type: azurerm_storage_account
    field: network_rules
    is: managed-elsewhere
    by: [azurerm_storage_account_network_rules]
    when: {after: absent}
    note: The account's inline rules overwrite the standalone network rules resource.
    fix: Set the network rules in one place only.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account.html.markdown?plain=1#L320
    example:
      before: {network_rules: {default_action: Deny}}
      after: {}
  - type: azurerm_storage_account
    field: customer_managed_key
    is: managed-elsewhere
    by: [azurerm_storage_account_customer_managed_key]
    when: {after: absent}
    note: The account drops the key that a standalone resource sets.
    fix: Ignore changes to the account's key, or set it inline.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account.html.markdown?plain=1#L143
    example:
      before: {customer_managed_key: {key_vault_key_id: a}}
      after: {}
  - type: azurerm_key_vault
    field: access_policy
    is: managed-elsewhere
    by: [azurerm_key_vault_access_policy]
    when: {after: absent}
    note: A vault with inline policies removes those of standalone policy resources.
    fix: Declare the policies either all inline or all standalone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/key_vault.html.markdown?plain=1#L15
    example:
      before: {access_policy: [{object_id: a}, {object_id: b}]}
      after: {access_policy: [{object_id: a}]}
  - type: azurerm_key_vault
    field: soft_delete_retention_days
    is: default
    value: 90
    note: Deleted items are kept for 90 days unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/key_vault.html.markdown?plain=1#L107
    example:
      before: {soft_delete_retention_days: 90}
      after: {}
  - type: azurerm_cosmosdb_account
    field: enable_automatic_failover
    is: renamed
    with: automatic_failover_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L702
    example:
      before: {enable_automatic_failover: true}
      after: {automatic_failover_enabled: true}
  - type: azurerm_cosmosdb_account
    field: enable_free_tier
    is: renamed
    with: free_tier_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L701
    example:
      before: {enable_free_tier: true}
      after: {free_tier_enabled: true}
  - type: azurerm_cosmosdb_account
    field: enable_multiple_write_locations
    is: renamed
    with: multiple_write_locations_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L700
    example:
      before: {enable_multiple_write_locations: true}
      after: {multiple_write_locations_enabled: true}
  - type: [azurerm_postgresql_flexible_server_database, azurerm_mysql_flexible_database]
    field: charset
    is: case-insensitive
    note: The character set is accepted in either case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/postgres/postgresql_flexible_server_database_resource.go#L59
    example:
      before: {charset: UTF8}
      after: {charset: utf8}
  - type: [azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server]
    field: [zone, high_availability.standby_availability_zone]
    is: managed-elsewhere
    when: {after: absent}
    note: Azure picks the zone, and changes it on a failover.
    fix: Write the zone out, or ignore changes to it.
    owner: cloud
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/postgresql_flexible_server.html.markdown?plain=1#L173
    example:
      before: {zone: "1"}
      after: {}
  - type: azurerm_redis_cache
    field: redis_version
    is: version-prefix
    note: The program names the major version, and Azure returns a fuller one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/redis/redis_cache_resource.go#L360
    example:
      before: {redis_version: "6.0"}
      after: {redis_version: "6"}
  - type: azurerm_redis_cache
    field: patch_schedule.day_of_week
    is: case-insensitive
    note: Azure returns the day in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/redis/redis_cache_resource.go#L261
    example:
      before: {patch_schedule: [{name: a, day_of_week: Sunday}]}
      after: {patch_schedule: [{name: a, day_of_week: sunday}]}
  - type: azurerm_redis_cache
    field: enable_non_ssl_port
    is: renamed
    with: non_ssl_port_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L989
    example:
      before: {enable_non_ssl_port: true}
      after: {non_ssl_port_enabled: true}
  - type: azurerm_search_service
    field: hosting_mode
    is: case-insensitive
    note: Azure changed the case in which it returns the mode.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/search/search_service_resource.go#L126
    example:
      before: {hosting_mode: Default}
      after: {hosting_mode: default}

  # Messaging and management
  - type: [azurerm_servicebus_queue, azurerm_servicebus_topic, azurerm_servicebus_subscription]
    field: [default_message_ttl, auto_delete_on_idle]
    is: default
    value: P10675199DT2H48M5.4775807S
    note: This longest possible time span is how Service Bus writes "never".
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L1079
    example:
      before: {default_message_ttl: P10675199DT2H48M5.4775807S}
      after: {}
  - type: [azurerm_servicebus_queue, azurerm_servicebus_subscription]
    field: lock_duration
    is: default
    value: PT1M
    note: A message is locked for a minute unless the program says otherwise.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L1081
    example:
      before: {lock_duration: PT1M}
      after: {}
  - type: [azurerm_servicebus_queue, azurerm_servicebus_topic]
    field: enable_partitioning
    is: renamed
    with: partitioning_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L1077
    example:
      before: {enable_partitioning: true}
      after: {partitioning_enabled: true}
  - type: [azurerm_servicebus_queue, azurerm_servicebus_topic, azurerm_servicebus_subscription]
    field: enable_batched_operations
    is: renamed
    with: batched_operations_enabled
    note: Version 4 of the provider renamed this field.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/guides/4.0-upgrade-guide.html.markdown?plain=1#L1075
    example:
      before: {enable_batched_operations: true}
      after: {batched_operations_enabled: true}
  - type: azurerm_iothub
    field: [endpoint, route, enrichment]
    is: managed-elsewhere
    by: [azurerm_iothub_endpoint_*, azurerm_iothub_route, azurerm_iothub_enrichment]
    when: {after: absent}
    note: A hub with inline entries removes those of standalone resources.
    fix: Declare them either all inline or all standalone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/iothub.html.markdown?plain=1#L13
    example:
      before: {endpoint: [{name: a}, {name: b}]}
      after: {endpoint: [{name: a}]}
  - type: azurerm_role_assignment
    field: [role_definition_name, role_definition_id]
    is: case-insensitive
    note: A role is found by name or id in either case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/authorization/role_assignment_resource.go#L99
    example:
      before: {role_definition_name: Reader}
      after: {role_definition_name: reader}
  - type: azurerm_automation_schedule
    field: timezone
    is: alias
    same: [[UTC, Etc/UTC]]
    note: Azure returns the long name of the UTC time zone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/13906
    example:
      before: {timezone: Etc/UTC}
      after: {timezone: UTC}
  - type: [azurerm_backup_policy_vm, azurerm_backup_policy_file_share]
    field: [retention_weekly.weekdays, retention_monthly.weekdays, retention_yearly.weekdays, retention_yearly.months]
    is: case-insensitive
    note: Azure returns days and months in its own case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/recoveryservices/backup_policy_vm_resource.go#L1182
    example:
      before: {retention_weekly: {weekdays: [Sunday]}}
      after: {retention_weekly: {weekdays: [sunday]}}
  - type: [azurerm_api_management, azurerm_api_management_custom_domain]
    field: [hostname_configuration.*.host_name, "*.host_name"]
    is: case-insensitive
    note: Host names are accepted in either case.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/apimanagement/schema.go#L18
    example:
      before: {hostname_configuration: {proxy: [{name: a, host_name: api.example.com}]}}
      after: {hostname_configuration: {proxy: [{name: a, host_name: API.example.com}]}}

  # Names and values that Azure fills in
  - type: [azurerm_*, azure-native:*]
    field: [resource_group_name, "*_resource_group_name", node_resource_group]
    is: case-insensitive
    note: Azure ignores the case of a resource group's name, and some services return it in another.
    source: https://github.com/pulumi/pulumi-azure-native/pull/2910
    example:
      type: azurerm_managed_disk
      before: {resource_group_name: RG-DATA}
      after: {resource_group_name: rg-data}
  - type: azurerm_resource_group
    field: name
    is: case-insensitive
    note: Azure ignores the case of a resource group's name.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/1386
    example:
      before: {name: RG-DATA}
      after: {name: rg-data}
  - type:
      - azurerm_linux_virtual_machine_scale_set
      - azurerm_windows_virtual_machine_scale_set
      - azurerm_virtual_machine_scale_set
    field:
      - rolling_upgrade_policy.max_batch_instance_percent
      - rolling_upgrade_policy.max_unhealthy_instance_percent
      - rolling_upgrade_policy.max_unhealthy_upgraded_instance_percent
    is: server-populated
    when: {before: 20, after: absent}
    note: Azure fills in a rolling upgrade policy that works on a fifth of the instances at a time.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/922
    example:
      before: {rolling_upgrade_policy: {max_batch_instance_percent: 20}}
      after: {rolling_upgrade_policy: {}}
  - type:
      - azurerm_linux_virtual_machine_scale_set
      - azurerm_windows_virtual_machine_scale_set
      - azurerm_virtual_machine_scale_set
    field: rolling_upgrade_policy.pause_time_between_batches
    is: server-populated
    when: {before: PT0S, after: absent}
    note: Azure fills in a rolling upgrade policy with no pause between batches.
    source: https://github.com/hashicorp/terraform-provider-azurerm/pull/922
    example:
      before: {rolling_upgrade_policy: {pause_time_between_batches: PT0S}}
      after: {rolling_upgrade_policy: {}}
  - type:
      - azurerm_linux_virtual_machine_scale_set
      - azurerm_windows_virtual_machine_scale_set
      - azurerm_virtual_machine_scale_set
    field: rolling_upgrade_policy
    is: server-populated
    when: {siblings: {upgrade_mode: [absent, Manual], upgrade_policy_mode: [absent, Manual]}, after: absent}
    note: Azure reports a rolling upgrade policy even for a scale set that does not roll its upgrades.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/legacy/virtual_machine_scale_set_resource.go#L2272
    example:
      before: {rolling_upgrade_policy: [{max_batch_instance_percent: 25}]}
      after: {}
