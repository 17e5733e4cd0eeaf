spring:
  application:
    name: gateway
  config:
    import: classpath:waymark-service.yaml
# A second document, so that it wins over the import.
---
server:
  # The front door reads X-Forwarded-For itself. On Kubernetes, Boot would otherwise believe anyone's.
  forward-headers-strategy: none
  max-http-request-header-size: 16KB
  netty:
    max-initial-line-length: 16KB
spring:
  cloud:
    gateway:
      server:
        webflux:
          httpclient:
            connect-timeout: 1000
            pool:
              max-idle-time: 30s
              max-life-time: 30s
          metrics:
            enabled: false
          observability:
            enabled: false
          redis:
            enabled: false
management:
  observations:
    enable:
      # waymark.gateway.requests covers both the lean and the proxied ones.
      http.server.requests: false
