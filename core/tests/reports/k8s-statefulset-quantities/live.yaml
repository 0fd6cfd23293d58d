apiVersion: apps/v1
kind: StatefulSet
metadata:
  generation: 6
  resourceVersion: "8841207"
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
            memory: 3G
          requests:
            cpu: "2"
            memory: 1536Mi
