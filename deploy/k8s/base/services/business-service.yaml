apiVersion: apps/v1
kind: Deployment
metadata:
  name: business-service
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: business-service}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: business-service
        waymark/postgres: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/business-service:dev
          resources:
            requests: {cpu: 250m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: business-service
spec:
  selector: {app.kubernetes.io/name: business-service}
  ports:
    - {name: http, port: 8080}
