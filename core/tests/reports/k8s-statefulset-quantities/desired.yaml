apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: index
  namespace: apps
spec:
  serviceName: index
  selector:
    matchLabels:
      app: index
  template:
    metadata:
      labels:
        app: index
    spec:
      containers:
      - name: index
        image: registry.example.com/index:3.4.1
        resources:
          limits:
            memory: 3000M
          requests:
            cpu: 2000m
            memory: 1.5Gi
