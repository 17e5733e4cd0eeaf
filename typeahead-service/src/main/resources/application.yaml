spring:
  application:
    name: typeahead-service
  config:
    import: classpath:waymark-service.yaml
