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
        image: mirror.example.com/docker-hub/acme/log-shipper:2.2.1
        imagePullPolicy: IfNotPresent
        terminationMessagePath: /dev/termination-log
      dnsPolicy: ClusterFirst
