# The certificates with which the operators sign those of PostgreSQL and Kafka, without their keys.
- op: add
  path: /spec/template/spec/volumes/-
  value:
    name: authorities
    projected:
      sources:
        - secret: {name: postgres-ca, items: [{key: ca.crt, path: postgres.crt}]}
        - secret: {name: kafka-cluster-ca-cert, items: [{key: ca.crt, path: kafka.crt}]}
- op: add
  path: /spec/template/spec/containers/0/volumeMounts/-
  value: {name: authorities, mountPath: /etc/waymark/authorities, readOnly: true}
