spring:
  application:
    name: count-aggregator
  config:
    import: classpath:waymark-service.yaml
