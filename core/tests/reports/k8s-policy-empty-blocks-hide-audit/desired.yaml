apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: no-node-ports
spec:
  background: true
  rules:
  - name: service-type
    match:
      resources:
        kinds:
        - Service
    validate:
      message: NodePort services are not allowed
      pattern:
        spec:
          type: "!NodePort"
  validationFailureAction: audit
