apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: count-aggregator
spec:
  serviceName: count-aggregator
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: count-aggregator}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: count-aggregator
        waymark/kafka: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/count-aggregator:dev
          resources:
            requests: {cpu: 250m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          envFrom:
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
          env:
            - {name: WAYMARK_AGGREGATOR_STOREMEMORY, value: 384MB}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: count-aggregator
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: count-aggregator}
  ports:
    - {name: http, port: 8080}
