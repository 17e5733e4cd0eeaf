# The workloads that have no autoscaler.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: account-service
spec:
  replicas: 2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: trie-shard-service
spec:
  replicas: 3
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: count-aggregator
spec:
  replicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web-search-index
spec:
  replicas: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: analytics-build
spec:
  replicas: 2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: zookeeper
spec:
  replicas: 3
