apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenant-api
  namespace: apps
spec:
  replicas: 1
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
