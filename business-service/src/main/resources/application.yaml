spring:
  application:
    name: business-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      data-source-properties:
        # A plan that was cached while the tables were empty would scan them all through an import.
        prepareThreshold: 0
  jackson:
    default-property-inclusion: non_null
    read:
      strict-duplicate-detection: true
  webflux:
    multipart:
      # Above the gateway's limit, which would otherwise find its connection closed midway.
      max-disk-usage-per-part: 24MB
      max-parts: 10
waymark:
  database:
    schema: business
