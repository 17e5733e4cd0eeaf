spring:
  application:
    name: shortener-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml, classpath:waymark-cache.yaml
  datasource:
    hikari:
      maximum-pool-size: 16
      data-source-properties:
        # A plan that was cached while the tables were empty would scan them all through an import.
        prepareThreshold: 0
  jackson:
    default-property-inclusion: non_null
    read:
      strict-duplicate-detection: true
waymark:
  roles: create, redirect
  database:
    schema: shortener
