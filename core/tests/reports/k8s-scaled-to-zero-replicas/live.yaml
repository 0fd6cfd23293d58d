apiVersion: apps/v1
kind: Deployment
metadata:
  managedFields:
  - apiVersion: apps/v1
    fieldsType: FieldsV1
    fieldsV1:
      f:spec:
        f:replicas: {}
    manager: keda
    operation: Update
    subresource: scale
  name: tenant-api
  namespace: apps
spec:
  replicas: 0
  selector:
    matchLabels:
      app: tenant-api
  template:
    metadata:
      labels:
        app: tenant-api
    spec:
      containers:
      - name: api
        image: registry.example.com/tenant-api:0.9.3
status:
  observedGeneration: 18
