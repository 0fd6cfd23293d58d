apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: edge-proxy
aggregationRule:
  clusterRoleSelectors:
    - matchLabels:
        rbac.example.com/role-group: edge-proxy
rules: []
