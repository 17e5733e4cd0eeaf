spring:
  application:
    name: account-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
waymark:
  database:
    schema: account
