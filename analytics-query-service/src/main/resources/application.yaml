spring:
  application:
    name: analytics-query-service
  config:
    import: classpath:waymark-service.yaml, classpath:waymark-database.yaml
  datasource:
    hikari:
      maximum-pool-size: 16
waymark:
  roles: collect, build, query
  database:
    schema: analytics
