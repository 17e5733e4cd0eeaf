global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files:
  - rules.yml
scrape_configs:
  - job_name: waymark
    metrics_path: /actuator/prometheus
    kubernetes_sd_configs:
      - role: pod
        namespaces: {own_namespace: true}
    relabel_configs:
      - action: keep
        source_labels: [__meta_kubernetes_pod_container_port_name, __meta_kubernetes_pod_phase]
        regex: management;Running
      - source_labels: [__meta_kubernetes_pod_label_app_kubernetes_io_name]
        target_label: workload
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: instance
