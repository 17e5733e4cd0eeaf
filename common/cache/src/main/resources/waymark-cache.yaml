# For a service that has a tiered cache. It imports this.
spring:
  data:
    redis:
      connect-timeout: 1s
      timeout: 500ms
      repositories:
        enabled: false
  kafka:
    consumer:
      # Longer than the pause between heartbeats, so that no fetch of a feed comes back empty.
      fetch-max-wait: 2s
management:
  health:
    redis:
      enabled: false
  observations:
    enable:
      # waymark.cache.lookups covers Redis.
      lettuce: false
