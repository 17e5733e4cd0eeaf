apiVersion: apps/v1
kind: Deployment
metadata:
  name: analytics-collect
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: analytics-collect}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: analytics-collect
        waymark/postgres: client
        waymark/redis: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/analytics-query-service:dev
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 1Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: redis-client}
            - secretRef: {name: redis-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - {name: WAYMARK_ROLES, value: collect}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: analytics-collect
spec:
  selector: {app.kubernetes.io/name: analytics-collect}
  ports:
    - {name: http, port: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: analytics-build
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: analytics-build}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: analytics-build
        waymark/postgres: client
        waymark/redis: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/analytics-query-service:dev
          resources:
            requests: {cpu: 500m, memory: 4Gi}
            limits: {cpu: "4", memory: 4Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: redis-client}
            - secretRef: {name: redis-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - {name: WAYMARK_ROLES, value: build}
            - {name: WAYMARK_ANALYTICS_DUCKDB_MEMORY, value: 1GB}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: analytics-build
spec:
  selector: {app.kubernetes.io/name: analytics-build}
  ports:
    - {name: http, port: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: analytics-query
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: analytics-query}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: analytics-query
        waymark/postgres: client
        waymark/redis: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/analytics-query-service:dev
          resources:
            requests: {cpu: 500m, memory: 4Gi}
            limits: {cpu: "4", memory: 4Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: redis-client}
            - secretRef: {name: redis-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - {name: WAYMARK_ROLES, value: query}
            - {name: WAYMARK_ANALYTICS_DUCKDB_MEMORY, value: 1GB}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: analytics-query
spec:
  selector: {app.kubernetes.io/name: analytics-query}
  ports:
    - {name: http, port: 8080}
