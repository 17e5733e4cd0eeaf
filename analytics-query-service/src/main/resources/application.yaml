spring:
  application:
    name: analytics-query-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  data:
    redis:
      connect-timeout: 1s
      timeout: 500ms
      repositories:
        enabled: false
  datasource:
    hikari:
      maximum-pool-size: 16
      data-source-properties:
        # A plan that was cached while the tables were empty would scan them all through an import.
        prepareThreshold: 0
  jackson:
    default-property-inclusion: non_null
management:
  health:
    redis:
      enabled: false
waymark:
  roles: collect, build, query
  database:
    schema: analytics
