# The platform on one machine, with Prometheus and Grafana:
#   deploy/make-secrets compose && docker compose up --build --detach --wait
name: waymark

# Every container.
x-container: &container
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging: {driver: local}

# Every service. None depends on another container: each waits for what it needs.
x-service: &service
  <<: *container
  read_only: true
  cap_drop: [ALL]
  # Not a tmpfs, which could not hold a large import, or run the native libraries unpacked there.
  volumes: [/tmp, /var/lib/waymark/data]
  mem_limit: 1g
  stop_grace_period: 60s
  healthcheck:
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/8081 && printf 'GET /actuator/health/readiness HTTP/1.0\r\n\r\n' >&3 && head -n 1 <&3 | grep -q ' 200 '
    interval: 10s
    start_period: 10m

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile

# Settings for every service.
x-settings: &settings
  WAYMARK_SECURITY_HASHKEY: ${HASH_KEY:?Run deploy/make-secrets compose}
  WAYMARK_SECURITY_IDENTITYSECRET: ${IDENTITY_SECRET:?Run deploy/make-secrets compose}
  WAYMARK_SERVICES_ACCOUNT_SERVICE: http://account-service:8080

x-postgres: &postgres
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres:5432/waymark
  SPRING_DATASOURCE_USERNAME: waymark
  SPRING_DATASOURCE_PASSWORD: ${POSTGRES_PASSWORD:?Run deploy/make-secrets compose}

x-redis: &redis
  SPRING_DATA_REDIS_HOST: valkey
  SPRING_DATA_REDIS_PORT: "6379"
  SPRING_DATA_REDIS_PASSWORD: ${REDIS_PASSWORD:?Run deploy/make-secrets compose}

x-kafka: &kafka
  SPRING_KAFKA_BOOTSTRAPSERVERS: kafka:9092

x-zookeeper: &zookeeper
  WAYMARK_ZOOKEEPER_CONNECTSTRING: zookeeper:2181
  WAYMARK_ZOOKEEPER_PASSWORD: ${ZOOKEEPER_PASSWORD:?Run deploy/make-secrets compose}

# On one machine a shared volume does as well as an S3 server, and every write to it is flushed.
x-objects: &objects
  WAYMARK_OBJECTSTORE_FOLDER: /var/lib/waymark/objects

services:
  gateway:
    <<: *service
    build: {<<: *build, args: {SERVICE: gateway}}
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: [*settings, *redis]
      WAYMARK_INSTANCE: gateway
      WAYMARK_SECURITY_ADMINKEY: ${WAYMARK_ADMIN_KEY:?Run deploy/make-secrets compose}
      WAYMARK_SERVICES_TYPEAHEAD_SERVICE: http://typeahead-service:8080
      WAYMARK_SERVICES_TRIE_SHARD_SERVICE: http://trie-shard-service-1:8080,http://trie-shard-service-2:8080
      WAYMARK_SERVICES_COUNT_AGGREGATOR: http://count-aggregator:8080
      WAYMARK_SERVICES_WEB_SEARCH_SERVICE: http://web-search-service:8080
      WAYMARK_SERVICES_BUSINESS_SERVICE: http://business-service:8080
      WAYMARK_SERVICES_GEO_SEARCH_SERVICE: http://geo-search-service:8080
      WAYMARK_SERVICES_SHORTENER_SERVICE: http://shortener-service:8080
      WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE: http://analytics-query-service:8080

  account-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: account-service}}
    environment:
      <<: [*settings, *postgres]
      WAYMARK_INSTANCE: account-service
      WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE: http://analytics-query-service:8080

  typeahead-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: typeahead-service}}
    environment:
      <<: [*settings, *postgres, *kafka, *zookeeper]
      WAYMARK_INSTANCE: typeahead-service

  trie-shard-service-1:
    <<: *service
    build: {<<: *build, args: {SERVICE: trie-shard-service}}
    volumes: [/tmp, "shard-1:/var/lib/waymark/data"]
    environment:
      <<: [*settings, *kafka, *zookeeper]
      WAYMARK_INSTANCE: trie-shard-service-1
      WAYMARK_SHARD_ADVERTISEDURL: http://trie-shard-service-1:8080

  trie-shard-service-2:
    <<: *service
    build: {<<: *build, args: {SERVICE: trie-shard-service}}
    volumes: [/tmp, "shard-2:/var/lib/waymark/data"]
    environment:
      <<: [*settings, *kafka, *zookeeper]
      WAYMARK_INSTANCE: trie-shard-service-2
      WAYMARK_SHARD_ADVERTISEDURL: http://trie-shard-service-2:8080

  count-aggregator:
    <<: *service
    build: {<<: *build, args: {SERVICE: count-aggregator}}
    volumes: [/tmp, "aggregator:/var/lib/waymark/data"]
    environment:
      <<: [*settings, *kafka]
      WAYMARK_INSTANCE: count-aggregator

  web-search-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: web-search-service}}
    volumes: &with-objects [/tmp, /var/lib/waymark/data, "objects:/var/lib/waymark/objects"]
    mem_limit: 3g
    environment:
      <<: [*settings, *postgres, *kafka, *objects]
      WAYMARK_INSTANCE: web-search-service

  business-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: business-service}}
    volumes: *with-objects
    mem_limit: 2g
    environment:
      <<: [*settings, *postgres, *kafka, *objects]
      WAYMARK_INSTANCE: business-service

  geo-search-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: geo-search-service}}
    environment:
      <<: [*settings, *postgres, *redis, *kafka]
      WAYMARK_INSTANCE: geo-search-service

  shortener-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: shortener-service}}
    environment:
      <<: [*settings, *postgres, *redis, *kafka]
      WAYMARK_INSTANCE: shortener-service

  analytics-query-service:
    <<: *service
    build: {<<: *build, args: {SERVICE: analytics-query-service}}
    volumes: *with-objects
    mem_limit: 4g
    environment:
      <<: [*settings, *postgres, *redis, *kafka, *objects]
      WAYMARK_INSTANCE: analytics-query-service

  postgres:
    <<: *container
    image: postgres:18
    command: [-c, max_connections=200]
    shm_size: 256m
    stop_grace_period: 60s
    volumes: ["postgres:/var/lib/postgresql"]
    environment:
      POSTGRES_USER: waymark
      POSTGRES_INITDB_ARGS: --locale-provider=builtin --builtin-locale=C.UTF-8
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Run deploy/make-secrets compose}

  valkey:
    <<: *container
    image: valkey/valkey:9
    command: [--requirepass, "${REDIS_PASSWORD:?Run deploy/make-secrets compose}", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru, --save, ""]

  kafka:
    <<: *container
    image: apache/kafka:4.3.1
    stop_grace_period: 60s
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_LOG_DIRS: /var/lib/kafka/data/log
      # With no replica to fall back on, a record is durable only once it is on the disk.
      KAFKA_LOG_FLUSH_INTERVAL_MESSAGES: "1"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_HEAP_OPTS: -Xmx768m

  zookeeper:
    <<: *container
    image: zookeeper:3.9
    volumes: ["zookeeper:/data", "zookeeper-log:/datalog"]
    environment:
      ZOO_AUTOPURGE_PURGEINTERVAL: "1"
      ZOO_ADMINSERVER_ENABLED: "false"
      ZK_SERVER_HEAP: "256"

  prometheus:
    <<: *container
    image: prom/prometheus:v3.15.0
    command:
      - --config.file=/etc/prometheus/compose.yml
      - --storage.tsdb.path=/prometheus
      # An error budget is counted over 30 days.
      - --storage.tsdb.retention.time=35d
    volumes: ["./deploy/observability/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    <<: *container
    image: grafana/grafana:13.3.1
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./deploy/observability/grafana/datasources.yml:/etc/grafana/provisioning/datasources/waymark.yml:ro
      - ./deploy/observability/grafana/dashboards.yml:/etc/grafana/provisioning/dashboards/waymark.yml:ro
      - ./deploy/observability/grafana/dashboards:/etc/grafana/dashboards:ro
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?Run deploy/make-secrets compose}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/overview.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"

volumes:
  postgres:
  kafka:
  zookeeper:
  zookeeper-log:
  objects:
  shard-1:
  shard-2:
  aggregator:
  prometheus:
