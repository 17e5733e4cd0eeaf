apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-search-crawl
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: web-search-crawl}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web-search-crawl
        waymark/postgres: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/web-search-service:dev
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - {name: WAYMARK_ROLES, value: crawl}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: web-search-crawl
spec:
  selector: {app.kubernetes.io/name: web-search-crawl}
  ports:
    - {name: http, port: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-search-index
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: web-search-index}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web-search-index
        waymark/postgres: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/web-search-service:dev
          resources:
            requests: {cpu: 250m, memory: 3Gi}
            limits: {cpu: "2", memory: 3Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - {name: WAYMARK_ROLES, value: index}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: web-search-index
spec:
  selector: {app.kubernetes.io/name: web-search-index}
  ports:
    - {name: http, port: 8080}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-search-search
spec:
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: web-search-search}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: web-search-search
        waymark/postgres: client
        waymark/kafka: client
        waymark/object-store: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/web-search-service:dev
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          envFrom:
            - configMapRef: {name: postgres-client}
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: object-store-client}
            - secretRef: {name: object-store-client}
          env:
            - {name: WAYMARK_ROLES, value: search}
            - name: SPRING_DATASOURCE_PASSWORD
              valueFrom:
                secretKeyRef: {name: postgres-app, key: password}
---
apiVersion: v1
kind: Service
metadata:
  name: web-search-search
spec:
  selector: {app.kubernetes.io/name: web-search-search}
  ports:
    - {name: http, port: 8080}
