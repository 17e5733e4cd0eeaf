spring:
  application:
    name: geo-search-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      read-only: true
      maximum-pool-size: 4
waymark:
  database:
    # It has no tables, and reads the views that business-service publishes.
    schema: business
# A second document, so that it wins over the imports.
---
spring:
  datasource:
    hikari:
      minimum-idle: 1
      data-source-properties:
        # The driver's own default: every miss runs one of the same few statements.
        prepareThreshold: 5
