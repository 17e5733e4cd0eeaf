apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: waymark
spec:
  gatewayClassName: example
  # Neither names a host, so that sites' short domains come through. List a certificate for each.
  listeners:
    - name: https
      protocol: HTTPS
      port: 443
      tls:
        mode: Terminate
        certificateRefs:
          - name: waymark-tls
    - name: http
      protocol: HTTP
      port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: waymark
spec:
  parentRefs:
    - {name: waymark, sectionName: https}
  rules:
    - backendRefs:
        - {name: gateway, port: 8080}
      # An import or export may take hours. Waymark's gateway has a limit for each operation.
      timeouts: {request: 0s}
      filters:
        - type: ResponseHeaderModifier
          responseHeaderModifier:
            set:
              - {name: Strict-Transport-Security, value: max-age=31536000}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: waymark-to-https
spec:
  parentRefs:
    - {name: waymark, sectionName: http}
  rules:
    - filters:
        - type: RequestRedirect
          requestRedirect: {scheme: https, statusCode: 301}
---
# Some controllers run a Gateway's proxies in its namespace, under this label.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway-proxies
spec:
  podSelector:
    matchLabels: {gateway.networking.k8s.io/gateway-name: waymark}
  ingress:
    - {}
