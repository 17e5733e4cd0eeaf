apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: gateway
        waymark/redis: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/gateway:dev
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          envFrom:
            - configMapRef: {name: routes}
            - secretRef: {name: admin-key}
            - configMapRef: {name: redis-client}
            - secretRef: {name: redis-client}
          env: []
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  selector: {app.kubernetes.io/name: gateway}
  ports:
    - {name: http, port: 8080}
