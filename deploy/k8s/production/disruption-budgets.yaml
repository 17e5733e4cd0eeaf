# A drain takes one pod of a workload at a time. The operators make the budgets of PostgreSQL and Kafka.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: gateway}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: account-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: account-service}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: typeahead-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: typeahead-service}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: trie-shard-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: trie-shard-service}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: count-aggregator
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: count-aggregator}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web-search-crawl
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: web-search-crawl}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web-search-index
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: web-search-index}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web-search-search
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: web-search-search}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: business-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: business-service}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: geo-search-service
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: geo-search-service}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shortener-create
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: shortener-create}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: shortener-redirect
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: shortener-redirect}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: analytics-collect
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: analytics-collect}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: analytics-build
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: analytics-build}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: analytics-query
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: analytics-query}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: zookeeper
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: zookeeper}
