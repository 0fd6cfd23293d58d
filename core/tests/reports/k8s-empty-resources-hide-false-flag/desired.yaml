apiVersion: apps/v1
kind: Deployment
metadata:
  name: thumbnails
  namespace: apps
spec:
  replicas: 2
  selector:
    matchLabels:
      app: thumbnails
  template:
    metadata:
      labels:
        app: thumbnails
    spec:
      containers:
      - name: thumbnails
        image: registry.example.com/thumbnails:1.12.0
      enableServiceLinks: false
      hostNetwork: false
      tolerations: []
