spring:
  application:
    name: shortener-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      maximum-pool-size: 16
waymark:
  roles: create, redirect
  database:
    schema: shortener
