# The operator makes the Services postgres-rw (the primary) and postgres-ro, and the Secrets
# postgres-app and postgres-ca.
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: postgres
spec:
  instances: 3
  imageName: ghcr.io/cloudnative-pg/postgresql:18
  inheritedMetadata:
    labels: {waymark/postgres: server}
  bootstrap:
    initdb: {database: waymark, owner: waymark, dataChecksums: true, localeProvider: builtin, builtinLocale: C.UTF-8}
  postgresql:
    # A commit waits for a replica, and only one that has every commit is promoted, so a failover
    # loses nothing that was acknowledged.
    synchronous: {method: any, number: 1, dataDurability: required, failoverQuorum: true}
    parameters:
      max_connections: "800"
      shared_buffers: 2GB
  primaryUpdateMethod: switchover
  # The services' pools never leave by themselves, so waiting for them would only prolong an outage.
  smartShutdownTimeout: 5
  affinity:
    podAntiAffinityType: required
    topologyKey: kubernetes.io/hostname
  topologySpreadConstraints:
    - topologyKey: topology.kubernetes.io/zone
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
      labelSelector: {matchLabels: {cnpg.io/cluster: postgres}}
  resources:
    requests: {cpu: "1", memory: 8Gi}
    limits: {memory: 8Gi}
  storage:
    size: 100Gi
