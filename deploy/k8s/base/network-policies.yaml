# Nothing reaches a pod but what a policy here lets in. Waymark's own pods call nothing outside the
# namespace but what a policy lets out. A pod gets to a server by the label waymark/SERVER: client.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: closed
spec:
  podSelector: {}
  policyTypes: [Ingress]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: stay-inside
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: waymark}
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector: {}
    # DNS, which may be a pod or a cache on the node.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
    # A collector of traces, in any namespace.
    - to:
        - namespaceSelector: {}
      ports:
        - port: 4318
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: crawl-the-internet
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: web-search-crawl}
  policyTypes: [Egress]
  egress:
    - to:
        - ipBlock:
            cidr: 0.0.0.0/0
            except: [10.0.0.0/8, 100.64.0.0/10, 169.254.0.0/16, 172.16.0.0/12, 192.168.0.0/16]
        - ipBlock:
            cidr: 2000::/3
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: gateway}
  ingress:
    - ports:
        - port: 8080
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: services
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: service}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: gateway}
      ports:
        - port: 8080
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: prometheus}
      ports:
        - port: 8081
---
# Every service polls it for keys and sites.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: account-service
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: account-service}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/component: service}
      ports:
        - port: 8080
---
# It is asked whether a site has events, before the site's time zone may change.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: analytics-build
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: analytics-build}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: account-service}
      ports:
        - port: 8080
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: trie-shard-service
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: trie-shard-service}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: typeahead-service}
        - podSelector:
            matchLabels: {app.kubernetes.io/name: trie-shard-service}
      ports:
        - port: 8080
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres
spec:
  podSelector:
    matchLabels: {waymark/postgres: server}
  ingress:
    - from:
        - podSelector:
            matchLabels: {waymark/postgres: client}
      ports:
        - port: 5432
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: redis
spec:
  podSelector:
    matchLabels: {waymark/redis: server}
  ingress:
    - from:
        - podSelector:
            matchLabels: {waymark/redis: client}
      ports:
        - port: 6379
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kafka
spec:
  podSelector:
    matchLabels: {waymark/kafka: server}
  ingress:
    - from:
        - podSelector:
            matchLabels: {waymark/kafka: client}
      ports:
        - port: 9092
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: zookeeper
spec:
  podSelector:
    matchLabels: {waymark/zookeeper: server}
  ingress:
    - from:
        - podSelector:
            matchLabels: {waymark/zookeeper: client}
      ports:
        - port: 2181
    - from:
        - podSelector:
            matchLabels: {waymark/zookeeper: server}
      ports:
        - port: 2888
        - port: 3888
