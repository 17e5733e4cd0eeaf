# Needs the operators CloudNativePG and Strimzi, a Gateway API controller, and an S3 bucket.
# Replace whatever has "example" in it, here and in gateway.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: waymark
bases:
  - ../base
  - ../../observability
resources:
  - gateway.yaml
  - postgres.yaml
  - kafka.yaml
  - network-policies.yaml
  - autoscalers.yaml
  - disruption-budgets.yaml
images:
  - {name: localhost/waymark/gateway, newName: registry.example.com/waymark/gateway, newTag: 0.1.0}
  - {name: localhost/waymark/account-service, newName: registry.example.com/waymark/account-service, newTag: 0.1.0}
  - {name: localhost/waymark/typeahead-service, newName: registry.example.com/waymark/typeahead-service, newTag: 0.1.0}
  - {name: localhost/waymark/trie-shard-service, newName: registry.example.com/waymark/trie-shard-service, newTag: 0.1.0}
  - {name: localhost/waymark/count-aggregator, newName: registry.example.com/waymark/count-aggregator, newTag: 0.1.0}
  - {name: localhost/waymark/web-search-service, newName: registry.example.com/waymark/web-search-service, newTag: 0.1.0}
  - {name: localhost/waymark/business-service, newName: registry.example.com/waymark/business-service, newTag: 0.1.0}
  - {name: localhost/waymark/geo-search-service, newName: registry.example.com/waymark/geo-search-service, newTag: 0.1.0}
  - {name: localhost/waymark/shortener-service, newName: registry.example.com/waymark/shortener-service, newTag: 0.1.0}
  - {name: localhost/waymark/analytics-query-service, newName: registry.example.com/waymark/analytics-query-service, newTag: 0.1.0}
configMapGenerator:
  - name: waymark
    behavior: merge
    literals:
      - WAYMARK_PUBLICURL=https://waymark.example.com
      # Where the Gateway's proxies connect from. Narrow it to your cluster's pod network.
      - WAYMARK_GATEWAY_TRUSTEDPROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10
  - name: object-store-client
    literals:
      - WAYMARK_OBJECTSTORE_S3_ENDPOINT=https://s3.example.com:443
      - WAYMARK_OBJECTSTORE_S3_REGION=us-east-1
      - WAYMARK_OBJECTSTORE_S3_BUCKET=example-bucket
  - name: postgres-client
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://postgres-rw:5432/waymark?sslmode=verify-full&sslrootcert=/etc/waymark/authorities/postgres.crt
      - SPRING_DATASOURCE_USERNAME=waymark
      - WAYMARK_DATABASE_REPLICAURL=jdbc:postgresql://postgres-ro:5432/waymark?sslmode=verify-full&sslrootcert=/etc/waymark/authorities/postgres.crt
  - name: kafka-client
    literals:
      - SPRING_KAFKA_BOOTSTRAPSERVERS=kafka-kafka-bootstrap:9092
      - SPRING_KAFKA_SECURITY_PROTOCOL=SASL_SSL
      - SPRING_KAFKA_PROPERTIES_SASL_MECHANISM=SCRAM-SHA-512
      # Spring fills in the password, from the Secret kafka-client.
      - SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG=org.apache.kafka.common.security.scram.ScramLoginModule required username="waymark-services" password="${KAFKA_PASSWORD}";
      - SPRING_KAFKA_SSL_BUNDLE=kafka
      - SPRING_SSL_BUNDLE_PEM_KAFKA_TRUSTSTORE_CERTIFICATE=file:/etc/waymark/authorities/kafka.crt
  - name: zookeeper-client
    literals:
      - WAYMARK_ZOOKEEPER_CONNECTSTRING=zookeeper-1.zookeeper:2181,zookeeper-2.zookeeper:2181,zookeeper-3.zookeeper:2181
  - name: zookeeper
    literals:
      - ZOO_SERVERS=server.1=zookeeper-1.zookeeper:2888:3888;2181 server.2=zookeeper-2.zookeeper:2888:3888;2181 server.3=zookeeper-3.zookeeper:2888:3888;2181
patchesStrategicMerge:
  - replicas.yaml
patchesJson6902:
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: account-service}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: typeahead-service}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: trie-shard-service}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: count-aggregator}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-crawl}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-index}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-search}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: business-service}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: geo-search-service}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: shortener-create}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: shortener-redirect}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-collect}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-build}}
  - {path: authorities.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-query}}
