# What every service has in common. Each imports this from its own application.yaml.
server:
  shutdown: graceful
  max-http-request-header-size: 32KB
  netty:
    max-initial-line-length: 32KB
spring:
  main:
    banner-mode: off
  lifecycle:
    timeout-per-shutdown-phase: 20s
  netty:
    # Even at its lowest level it takes a stack trace for one buffer in 128.
    leak-detection: disabled
  reactor:
    netty:
      # For the management port's event loops. Graceful shutdown has drained their requests.
      shutdown-quiet-period: 0s
  threads:
    virtual:
      enabled: true
  http:
    codecs:
      max-in-memory-size: 256KB
  jackson:
    default-property-inclusion: non_null
    read:
      strict-duplicate-detection: true
    factory:
      constraints:
        read:
          max-nesting-depth: 32
          # Jackson keeps thousands of the names that it has met, for good.
          max-name-length: 1000
  data:
    redis:
      connect-timeout: 1s
      timeout: 500ms
      repositories:
        enabled: false
  web:
    resources:
      add-mappings: false
management:
  server:
    port: 8081
  endpoints:
    web:
      exposure:
        include: health, prometheus
  endpoint:
    health:
      probes:
        enabled: true
      validate-group-membership: false
      group:
        readiness:
          # A service that needs more than its own start to serve has an indicator named "serving".
          include: readinessState, dependencies, serving
  health:
    redis:
      enabled: false
  observations:
    enable:
      # Whatever uses Redis has a metric of its own.
      lettuce: false
  metrics:
    tags:
      application: ${spring.application.name}
    system:
      diskspace:
        paths: ${waymark.data-dir}
  # These apply only once an OTLP endpoint is set.
  tracing:
    sampling:
      probability: 0.01
    propagation:
      type: w3c
    baggage:
      enabled: false
    exemplars:
      include: none
    mdc:
      trace-id-key: trace.id
      span-id-key: span.id
  logging:
    export:
      enabled: false
logging:
  structured:
    format:
      console: ecs
      file: ecs
  level:
    org.apache.curator: warn
    org.apache.kafka: warn
    org.hibernate.validator.internal.util.Version: warn
    org.apache.zookeeper: error
    # These would log every attempt to reach a server. The service says what it is waiting for.
    org.apache.kafka.clients.ClientUtils: error
    org.apache.kafka.clients.NetworkClient: error
    org.apache.kafka.clients.admin.internals.AdminMetadataManager: error
    org.apache.zookeeper.client.StaticHostProvider: "off"
    org.postgresql.ssl.PGjdbcHostnameVerifier: "off"
