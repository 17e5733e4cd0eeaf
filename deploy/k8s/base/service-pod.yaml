# What every service's pod has in common, as a patch.
- op: add
  path: /metadata/labels
  value: {app.kubernetes.io/component: service}
- op: add
  path: /spec/template/metadata/labels/app.kubernetes.io~1component
  value: service
- op: add
  path: /spec/template/metadata/labels/app.kubernetes.io~1part-of
  value: waymark

# Settings.
- op: add
  path: /spec/template/spec/containers/0/envFrom/0
  value: {configMapRef: {name: waymark}}
- op: add
  path: /spec/template/spec/containers/0/envFrom/1
  value: {secretRef: {name: waymark}}
- op: add
  path: /spec/template/spec/containers/0/env/0
  value: {name: WAYMARK_INSTANCE, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
- op: add
  path: /spec/template/spec/enableServiceLinks
  value: false

# Probes. A service is live while it waits for its servers, and ready once it can serve.
- op: add
  path: /spec/template/spec/containers/0/ports
  value:
    - {name: http, containerPort: 8080}
    - {name: management, containerPort: 8081}
- op: add
  path: /spec/template/spec/containers/0/startupProbe
  value:
    httpGet: {path: /actuator/health/liveness, port: management}
    periodSeconds: 2
    timeoutSeconds: 2
    failureThreshold: 300
- op: add
  path: /spec/template/spec/containers/0/livenessProbe
  value:
    httpGet: {path: /actuator/health/liveness, port: management}
    periodSeconds: 10
    timeoutSeconds: 5
    failureThreshold: 6
- op: add
  path: /spec/template/spec/containers/0/readinessProbe
  value:
    httpGet: {path: /actuator/health/readiness, port: management}
    periodSeconds: 5
    timeoutSeconds: 3

# Draining. A pod serves on while its address is withdrawn. After SIGTERM a shard hands its buckets
# over for up to 20 s, and requests under way have 20 s.
- op: add
  path: /spec/template/spec/containers/0/lifecycle
  value: {preStop: {sleep: {seconds: 10}}}
- op: add
  path: /spec/template/spec/terminationGracePeriodSeconds
  value: 75

# A workload's pods spread over zones, and over machines.
- op: add
  path: /spec/template/spec/topologySpreadConstraints
  value:
    - topologyKey: topology.kubernetes.io/zone
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
      labelSelector: {matchLabels: {app.kubernetes.io/component: service}}
      matchLabelKeys: [app.kubernetes.io/name]
    - topologyKey: kubernetes.io/hostname
      maxSkew: 1
      whenUnsatisfiable: ScheduleAnyway
      labelSelector: {matchLabels: {app.kubernetes.io/component: service}}
      matchLabelKeys: [app.kubernetes.io/name]

# Rights.
- op: add
  path: /spec/template/spec/automountServiceAccountToken
  value: false
- op: add
  path: /spec/template/spec/securityContext
  value:
    runAsNonRoot: true
    runAsUser: 10001
    runAsGroup: 10001
    fsGroup: 10001
    fsGroupChangePolicy: OnRootMismatch
    seccompProfile: {type: RuntimeDefault}
- op: add
  path: /spec/template/spec/containers/0/securityContext
  value:
    allowPrivilegeEscalation: false
    readOnlyRootFilesystem: true
    capabilities: {drop: [ALL]}

# Folders. In a StatefulSet, the claim named data takes the place of this one.
- op: add
  path: /spec/template/spec/volumes
  value:
    - {name: data, emptyDir: {}}
    - {name: tmp, emptyDir: {}}
- op: add
  path: /spec/template/spec/containers/0/volumeMounts
  value:
    - {name: data, mountPath: /var/lib/waymark/data}
    - {name: tmp, mountPath: /tmp}
