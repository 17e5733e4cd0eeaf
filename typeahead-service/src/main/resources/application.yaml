spring:
  application:
    name: typeahead-service
  config:
    import: classpath:waymark-service.yaml
  # Only imports use PostgreSQL, so the pool opens at the first of them and drains when they end.
  datasource:
    hikari:
      schema: typeahead
      minimum-idle: 0
      connection-timeout: 3000
      validation-timeout: 1000
      data-source-properties:
        connectTimeout: 3
        socketTimeout: 15
management:
  health:
    db:
      enabled: false
