apiVersion: apps/v1
kind: Deployment
metadata:
  name: typeahead-service
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: typeahead-service}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: typeahead-service
        waymark/postgres: client
        waymark/kafka: client
        waymark/zookeeper: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/typeahead-service:dev
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: zookeeper-client}
            - secretRef: {name: zookeeper-client}
          env:
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: typeahead-service
spec:
  selector: {app.kubernetes.io/name: typeahead-service}
  ports:
    - {name: http, port: 8080}
