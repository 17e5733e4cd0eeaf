spring:
  application:
    name: geo-search-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml, classpath:waymark-cache.yaml
  datasource:
    hikari:
      read-only: true
      maximum-pool-size: 4
      minimum-idle: 1
  jackson:
    read:
      strict-duplicate-detection: true
waymark:
  database:
    # It has no tables, and reads the views that business-service publishes.
    schema: business
