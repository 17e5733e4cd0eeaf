spring:
  application:
    name: account-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      data-source-properties:
        # A prepared `select *` would fail once a newer release has added a column.
        prepareThreshold: 0
  jackson:
    default-property-inclusion: non_null
    read:
      strict-duplicate-detection: true
waymark:
  database:
    schema: account
