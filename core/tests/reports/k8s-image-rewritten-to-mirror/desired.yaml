apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: log-shipper
  namespace: apps
spec:
  selector:
    matchLabels:
      app: log-shipper
  template:
    metadata:
      labels:
        app: log-shipper
    spec:
      containers:
      - name: shipper
        image: docker.io/acme/log-shipper:2.2.1
        imagePullPolicy: IfNotPresent
