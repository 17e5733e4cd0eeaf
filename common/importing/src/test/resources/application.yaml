server:
  address: 127.0.0.1
  port: 0
spring:
  main.banner-mode: "off"
  threads.virtual.enabled: true
  datasource.hikari:
    schema: words
    connection-timeout: 2000
    data-source-properties.socketTimeout: 5
logging.level.root: "off"
waymark:
  instance: words
  importing:
    max-size: 1KB
    max-concurrent: 3
    queue-timeout: 100ms
