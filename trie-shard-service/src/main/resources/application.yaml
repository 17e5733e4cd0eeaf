spring:
  application:
    name: trie-shard-service
  config:
    import: classpath:waymark-service.yaml
