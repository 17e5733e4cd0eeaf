apiVersion: 1
providers:
  - name: waymark
    type: file
    folder: Waymark
    disableDeletion: true
    allowUiUpdates: false
    options:
      path: /etc/grafana/dashboards
