global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files:
  - rules.yml
scrape_configs:
  - job_name: waymark
    metrics_path: /actuator/prometheus
    static_configs:
      - targets:
          - gateway:8081
          - account-service:8081
          - typeahead-service:8081
          - trie-shard-service-1:8081
          - trie-shard-service-2:8081
          - count-aggregator:8081
          - web-search-service:8081
          - business-service:8081
          - geo-search-service:8081
          - shortener-service:8081
          - analytics-query-service:8081
    relabel_configs:
      - source_labels: [__address__]
        regex: (.+?)(-\d+)?:8081
        target_label: workload
      - source_labels: [__address__]
        regex: (.+):8081
        target_label: instance
