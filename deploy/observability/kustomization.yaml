# Prometheus and Grafana in Waymark's namespace. Both overlays include this.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - kubernetes/prometheus.yaml
  - kubernetes/grafana.yaml
configMapGenerator:
  - name: prometheus
    files:
      - prometheus.yml=prometheus/kubernetes.yml
      - prometheus/rules.yml
  - name: grafana
    files:
      - grafana/datasources.yml
      - grafana/dashboards.yml
  - name: dashboards
    files:
      - grafana/dashboards/overview.json
      - grafana/dashboards/gateway.json
      - grafana/dashboards/typeahead.json
      - grafana/dashboards/search.json
      - grafana/dashboards/nearby.json
      - grafana/dashboards/links.json
      - grafana/dashboards/analytics.json
