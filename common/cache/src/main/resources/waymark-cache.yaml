# For a service that has a tiered cache. It imports this.
spring:
  data:
    redis:
      connect-timeout: 1s
      timeout: 500ms
      repositories:
        enabled: false
management:
  health:
    redis:
      enabled: false
  observations:
    enable:
      # waymark.cache.lookups covers Redis.
      lettuce: false
