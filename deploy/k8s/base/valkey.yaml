# A cache, and never the only copy of anything: one pod, and no disk.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: valkey
spec:
  # Two at once would each see only some of the changes.
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/name: valkey}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: valkey
        app.kubernetes.io/part-of: waymark
        waymark/redis: server
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: valkey
          image: valkey/valkey:9
          command: [valkey-server]
          args: [--requirepass, $(SPRING_DATA_REDIS_PASSWORD), --maxmemory, 512mb, --maxmemory-policy, allkeys-lru, --save, ""]
          envFrom:
            - secretRef: {name: redis-client}
          ports:
            - {name: redis, containerPort: 6379}
          readinessProbe:
            tcpSocket: {port: redis}
          livenessProbe:
            tcpSocket: {port: redis}
          resources:
            requests: {cpu: 100m, memory: 768Mi}
            limits: {memory: 768Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: valkey
spec:
  selector: {app.kubernetes.io/name: valkey}
  ports:
    - {name: redis, port: 6379}
