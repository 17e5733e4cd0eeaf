# Strimzi writes the policies for traffic between its own pods.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: postgres-operator
spec:
  podSelector:
    matchLabels: {cnpg.io/cluster: postgres}
  ingress:
    - from:
        - podSelector:
            matchLabels: {cnpg.io/cluster: postgres}
        - namespaceSelector: {}
          podSelector:
            matchLabels: {app.kubernetes.io/name: cloudnative-pg}
      ports:
        - port: 5432
        - port: 8000
---
# A policy cannot name a host. Narrow this to your store's addresses, where they are fixed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: object-store
spec:
  podSelector:
    matchLabels: {waymark/object-store: client}
  policyTypes: [Egress]
  egress:
    - ports:
        - port: 443
