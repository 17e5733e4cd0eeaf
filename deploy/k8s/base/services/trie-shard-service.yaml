apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: trie-shard-service
spec:
  serviceName: trie-shard-service
  podManagementPolicy: Parallel
  replicas: 2
  # A node's old address may stay in DNS for 30 s. The next node restarts only after that.
  minReadySeconds: 45
  selector:
    matchLabels: {app.kubernetes.io/name: trie-shard-service}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: trie-shard-service
        waymark/kafka: client
        waymark/zookeeper: client
    spec:
      containers:
        - name: service
          image: localhost/waymark/trie-shard-service:dev
          resources:
            requests: {cpu: 500m, memory: 2Gi}
            limits: {cpu: "2", memory: 2Gi}
          envFrom:
            - configMapRef: {name: kafka-client}
            - secretRef: {name: kafka-client}
            - configMapRef: {name: zookeeper-client}
            - secretRef: {name: zookeeper-client}
          env:
            - name: WAYMARK_SHARD_ADVERTISEDURL
              value: http://$(WAYMARK_INSTANCE).trie-shard-service:8080
            # Kubernetes copies this label from the pod's node.
            - name: WAYMARK_SHARD_ZONE
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['topology.kubernetes.io/zone']"}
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
  name: trie-shard-service
spec:
  clusterIP: None
  # The shard map says who is asked: a node is reached while it loads, and while it drains.
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: trie-shard-service}
  ports:
    - {name: http, port: 8080}
