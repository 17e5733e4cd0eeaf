# About what an idle service uses. The limits, which size the heaps, stay.
- op: replace
  path: /spec/template/spec/containers/0/resources/requests
  value: {cpu: 50m, memory: 320Mi}
