spring:
  application:
    name: gateway
  config:
    import: classpath:waymark-service.yaml
