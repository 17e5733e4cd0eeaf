spring:
  application:
    name: typeahead-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
waymark:
  database:
    schema: typeahead
# A second document, so that it wins over the imports.
---
spring:
  datasource:
    hikari:
      # Only imports use PostgreSQL, so the pool opens at the first of them and drains when they end.
      minimum-idle: 0
