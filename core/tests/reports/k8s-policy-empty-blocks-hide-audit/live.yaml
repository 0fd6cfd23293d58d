apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: no-node-ports
spec:
  background: true
  rules:
  - name: service-type
    exclude:
      resources: {}
    generate:
      clone: {}
    match:
      resources:
        kinds:
        - Service
    mutate: {}
    validate:
      message: NodePort services are not allowed
      pattern:
        spec:
          type: "!NodePort"
  validationFailureAction: enforce
