whydiffQuirks: 1
quirks:
  - type: [azuredevops_serviceendpoint_azurerm, azuredevops:index:ServiceEndpointAzureRM]
    field: environment
    is: default
    value: AzureCloud
    note: An endpoint leads to the public Azure cloud unless the program names another.
    source: https://github.com/microsoft/terraform-provider-azuredevops/blob/3bd1fdb3a3c70695a6a232a87cb31e5ebebbb811/azuredevops/internal/service/serviceendpoint/resource_serviceendpoint_azurerm.go#L122
    example:
      before: {}
      after: {environment: AzureCloud}
