spring:
  application:
    name: account-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  jackson:
    default-property-inclusion: non_null
    read:
      strict-duplicate-detection: true
waymark:
  database:
    schema: account
