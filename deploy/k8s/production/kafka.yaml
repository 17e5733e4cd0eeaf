# The operator makes the Service kafka-kafka-bootstrap and the Secret kafka-cluster-ca-cert. The
# services create their own topics. Install the operator with the restricted pod security provider.
apiVersion: kafka.strimzi.io/v1
kind: Kafka
metadata:
  name: kafka
spec:
  kafka:
    listeners:
      - name: services
        port: 9092
        type: internal
        tls: true
        authentication: {type: scram-sha-512}
        # Without this the operator would open the port to the whole cluster.
        networkPolicyPeers:
          - podSelector:
              matchLabels: {waymark/kafka: client}
    config:
      auto.create.topics.enable: false
      default.replication.factor: 3
      min.insync.replicas: 2
      offsets.topic.replication.factor: 3
      transaction.state.log.replication.factor: 3
      transaction.state.log.min.isr: 2
  entityOperator:
    userOperator:
      resources:
        requests: {cpu: 50m, memory: 384Mi}
        limits: {memory: 384Mi}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaNodePool
metadata:
  name: nodes
  labels: {strimzi.io/cluster: kafka}
spec:
  replicas: 3
  roles: [controller, broker]
  resources:
    requests: {cpu: 500m, memory: 4Gi}
    limits: {memory: 4Gi}
  jvmOptions: {-Xms: 1536m, -Xmx: 1536m}
  storage: {type: persistent-claim, size: 100Gi, deleteClaim: false}
  template:
    pod:
      metadata:
        labels: {waymark/kafka: server}
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {waymark/kafka: server}}
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: {matchLabels: {waymark/kafka: server}}
---
apiVersion: kafka.strimzi.io/v1
kind: KafkaUser
metadata:
  name: waymark-services
  labels: {strimzi.io/cluster: kafka}
spec:
  authentication:
    type: scram-sha-512
    password:
      valueFrom:
        secretKeyRef: {name: kafka-client, key: KAFKA_PASSWORD}
