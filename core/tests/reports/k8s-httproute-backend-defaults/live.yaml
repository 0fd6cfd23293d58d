apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: costs
  namespace: finops
spec:
  hostnames:
    - costs.example.com
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: internal
  rules:
    - backendRefs:
        - group: ""
          kind: Service
          name: costs-ui
          port: 8080
          weight: 1
      matches:
        - path:
            type: PathPrefix
            value: /
