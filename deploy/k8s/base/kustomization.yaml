# What both overlays have. An overlay adds the other servers, and a ConfigMap SERVER-client that
# says where each is.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - namespace.yaml
  - network-policies.yaml
  - valkey.yaml
  - zookeeper.yaml
  - services/gateway.yaml
  - services/account-service.yaml
  - services/typeahead-service.yaml
  - services/trie-shard-service.yaml
  - services/count-aggregator.yaml
  - services/web-search-service.yaml
  - services/business-service.yaml
  - services/geo-search-service.yaml
  - services/shortener-service.yaml
  - services/analytics-query-service.yaml
configMapGenerator:
  # Settings for every service. A change restarts them, one pod at a time.
  - name: waymark
    literals:
      - WAYMARK_SERVICES_ACCOUNT_SERVICE=http://account-service:8080
  - name: routes
    literals:
      - WAYMARK_SERVICES_TYPEAHEAD_SERVICE=http://typeahead-service:8080
      - WAYMARK_SERVICES_TRIE_SHARD_SERVICE=http://trie-shard-service:8080
      - WAYMARK_SERVICES_COUNT_AGGREGATOR=http://count-aggregator:8080
      - WAYMARK_SERVICES_WEB_SEARCH_SERVICE_CRAWL=http://web-search-crawl:8080
      - WAYMARK_SERVICES_WEB_SEARCH_SERVICE_INDEX=http://web-search-index:8080
      - WAYMARK_SERVICES_WEB_SEARCH_SERVICE_SEARCH=http://web-search-search:8080
      - WAYMARK_SERVICES_BUSINESS_SERVICE=http://business-service:8080
      - WAYMARK_SERVICES_GEO_SEARCH_SERVICE=http://geo-search-service:8080
      - WAYMARK_SERVICES_SHORTENER_SERVICE_CREATE=http://shortener-create:8080
      - WAYMARK_SERVICES_SHORTENER_SERVICE_REDIRECT=http://shortener-redirect:8080
      - WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE_COLLECT=http://analytics-collect:8080
      - WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE_BUILD=http://analytics-build:8080
      - WAYMARK_SERVICES_ANALYTICS_QUERY_SERVICE_QUERY=http://analytics-query:8080
  - name: redis-client
    literals:
      - SPRING_DATA_REDIS_HOST=valkey
      - SPRING_DATA_REDIS_PORT=6379
patchesJson6902:
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: gateway}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: account-service}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: typeahead-service}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: trie-shard-service}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: StatefulSet, name: count-aggregator}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-crawl}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-index}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: web-search-search}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: business-service}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: geo-search-service}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: shortener-create}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: shortener-redirect}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-collect}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-build}}
  - {path: service-pod.yaml, target: {group: apps, version: v1, kind: Deployment, name: analytics-query}}
