apiVersion: apps/v1
kind: Deployment
metadata:
  name: geo-search-service
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: geo-search-service}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: geo-search-service
        waymark/postgres: client
        waymark/redis: client
        waymark/kafka: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/geo-search-service:dev
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: redis-client}
            - secretRef: {name: redis-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
          env:
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: geo-search-service
spec:
  selector: {app.kubernetes.io/name: geo-search-service}
  ports:
    - {name: http, port: 8080}
