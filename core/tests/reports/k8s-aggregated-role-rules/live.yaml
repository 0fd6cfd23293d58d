apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  creationTimestamp: "2025-01-21T15:09:33Z"
  name: edge-proxy
  uid: 2d7a04c9-b316-4e85-90fc-61e3a8d5b747
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        rbac.example.com/role-group: edge-proxy
rules:
  - apiGroups: [""]
    resources: [endpoints, services]
    verbs: [get, list, watch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, list, watch]
