apiVersion: apps/v1
kind: Deployment
metadata:
  name: shortener-create
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: shortener-create}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: shortener-create
        waymark/postgres: client
        waymark/redis: client
        waymark/kafka: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/shortener-service:dev
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: redis-client}
            - secretRef: {name: redis-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
          env:
            - {name: WAYMARK_ROLES, value: create}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: shortener-create
spec:
  selector: {app.kubernetes.io/name: shortener-create}
  ports:
    - {name: http, port: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shortener-redirect
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: shortener-redirect}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: shortener-redirect
        waymark/postgres: client
        waymark/redis: client
        waymark/kafka: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/shortener-service:dev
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
            - {name: WAYMARK_ROLES, value: redirect}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: shortener-redirect
spec:
  selector: {app.kubernetes.io/name: shortener-redirect}
  ports:
    - {name: http, port: 8080}
