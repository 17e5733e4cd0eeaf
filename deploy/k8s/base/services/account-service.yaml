apiVersion: apps/v1
kind: Deployment
metadata:
  name: account-service
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: account-service}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: account-service
        waymark/postgres: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/account-service:dev
          resources:
            requests: {cpu: 100m, memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
          env:
            - name: WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE_BUILD
              valueFrom:
                configMapKeyRef: {name: routes, key: WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE_BUILD}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: account-service
spec:
  selector: {app.kubernetes.io/name: account-service}
  ports:
    - {name: http, port: 8080}
