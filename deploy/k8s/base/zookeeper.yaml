# The overlay's ConfigMap zookeeper lists the members.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: zookeeper
spec:
  serviceName: zookeeper
  # No member is ready until most of them run.
  podManagementPolicy: Parallel
  ordinals: {start: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: zookeeper}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: zookeeper
        app.kubernetes.io/part-of: waymark
        waymark/zookeeper: server
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector: {matchLabels: {app.kubernetes.io/name: zookeeper}}
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app.kubernetes.io/name: zookeeper}}
      containers:
        - name: zookeeper
          image: zookeeper:3.9
          envFrom:
            - configMapRef: {name: zookeeper}
          env:
            - name: ZOO_MY_ID
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']"}
            - {name: ZOO_AUTOPURGE_PURGEINTERVAL, value: "1"}
            - {name: ZOO_ADMINSERVER_ENABLED, value: "false"}
            # A member's own name may still lead to its last pod's address.
            - {name: ZOO_CFG_EXTRA, value: quorumListenOnAllIPs=true}
            - {name: ZK_SERVER_HEAP, value: "256"}
          ports:
            - {name: client, containerPort: 2181}
            - {name: quorum, containerPort: 2888}
            - {name: election, containerPort: 3888}
          # It has a mode only while it is part of a quorum.
          readinessProbe:
            exec:
              command: [bash, -c, "exec 3<>/dev/tcp/127.0.0.1/2181 && echo srvr >&3 && grep -q ^Mode <&3"]
            timeoutSeconds: 5
          resources:
            requests: {cpu: 100m, memory: 512Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /data, subPath: snapshots}
            - {name: data, mountPath: /datalog, subPath: log}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 2Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: zookeeper
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: zookeeper}
  ports:
    - {name: client, port: 2181}
    - {name: quorum, port: 2888}
    - {name: election, port: 3888}
