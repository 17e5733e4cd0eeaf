spring:
  application:
    name: shortener-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      maximum-pool-size: 16
      data-source-properties:
        # A plan that was cached while the tables were empty would scan them all through an import.
        prepareThreshold: 0
  data:
    redis:
      connect-timeout: 1s
      timeout: 500ms
      repositories:
        enabled: false
  jackson:
    default-property-inclusion: non_null
    read:
      strict-duplicate-detection: true
management:
  health:
    redis:
      enabled: false
  observations:
    enable:
      # waymark.cache.lookups covers Redis.
      lettuce: false
waymark:
  roles: create, redirect
  database:
    schema: shortener
