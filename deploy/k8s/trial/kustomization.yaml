# Everything in one namespace, for a laptop's cluster: one of each server, and small requests.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: waymark
bases:
  - ../base
  - ../../observability
resources:
  - postgres.yaml
  - kafka.yaml
  - seaweedfs.yaml
configMapGenerator:
  - name: postgres-client
    literals:
      - SPRING_DATASOURCE_URL=jdbc:postgresql://postgres:5432/waymark
      - SPRING_DATASOURCE_USERNAME=waymark
  - name: kafka-client
    literals:
      - SPRING_KAFKA_BOOTSTRAPSERVERS=kafka:9092
  - name: zookeeper-client
    literals:
      - WAYMARK_ZOOKEEPER_CONNECTSTRING=zookeeper-1.zookeeper:2181
  - name: object-store-client
    literals:
      - WAYMARK_OBJECTSTORE_S3_ENDPOINT=http://seaweedfs:8333
      - WAYMARK_OBJECTSTORE_S3_BUCKET=waymark
  - name: zookeeper
    literals:
      - ZOO_SERVERS=server.1=zookeeper-1.zookeeper:2888:3888;2181
patchesJson6902:
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: gateway}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: account-service}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: typeahead-service}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: trie-shard-service}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: count-aggregator}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-crawl}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-index}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-search}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: business-service}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: geo-search-service}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: shortener-create}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: shortener-redirect}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-collect}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-build}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-query}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: Deployment, name: valkey}}
  - {path: small-requests.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: zookeeper}}
