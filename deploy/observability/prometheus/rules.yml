# Waymark's recording rules and alerts. They need the labels job="waymark", instance and workload,
# and a scrape at least every 30 seconds. docs/monitoring.md explains them, and each alert has a
# section in docs/runbooks.md. After a change: promtool test rules rules-test.yml
groups:
  - name: waymark-objectives
    rules:
      # The operations of each objective, and the time in which one counts as fast. "le" must be a
      # bucket of waymark_gateway_requests_seconds. All other operations belong to "api".
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: suggest, operation: suggest, le: "0.05"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: suggest, operation: listTrending, le: "0.05"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: search, operation: searchPages, le: "0.25"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: nearby, operation: searchBusinesses, le: "0.1"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: nearby, operation: searchBusinessesByUrl, le: "0.1"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: redirect, operation: followLink, le: "0.05"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: collect, operation: collectEvents, le: "0.25"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: collect, operation: trackEvents, le: "0.25"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: report, operation: runReport, le: "2.0"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: report, operation: runPivotReport, le: "2.0"}}
      - {record: waymark:slo_operation:info, expr: vector(1), labels: {slo: report, operation: runRealtimeReport, le: "2.0"}}

      # A request over its rate limit is neither good nor bad, and getHealth fails on purpose.
      - record: waymark:slo_requests:rate2m
        expr: |
          sum by (slo, status) (
            rate(waymark_gateway_requests_seconds_count{status!="429"}[2m])
            * on (operation) group_left (slo) waymark:slo_operation:info)
          or
          label_replace(
            sum by (status) (
              rate(waymark_gateway_requests_seconds_count{status!="429", operation!~"none|getHealth"}[2m])
              unless on (operation) waymark:slo_operation:info),
            "slo", "api", "", "")

      - record: waymark:sli_all:rate2m
        labels: {sli: availability}
        expr: sum by (slo) (waymark:slo_requests:rate2m)
      - record: waymark:sli_good:rate2m
        labels: {sli: availability}
        expr: |
          sum by (slo) (waymark:slo_requests:rate2m{status!~"5.."})
          or 0 * sum by (slo) (waymark:slo_requests:rate2m)

      # A failure is not counted again as slow.
      - record: waymark:sli_all:rate2m
        labels: {sli: latency}
        expr: sum by (slo) (waymark:slo_requests:rate2m{slo!="api", status!~"5.."})
      - record: waymark:sli_good:rate2m
        labels: {sli: latency}
        expr: |
          sum by (slo) (
            rate(waymark_gateway_requests_seconds_bucket{status!~"429|5.."}[2m])
            * on (operation, le) group_left (slo) waymark:slo_operation:info)

      - record: waymark:sli_bad:rate2m
        expr: clamp_min(waymark:sli_all:rate2m - waymark:sli_good:rate2m, 0)

      # The share of requests that may be bad.
      - record: waymark:sli_budget:ratio
        expr: |
          0 * waymark:sli_all:rate2m{sli="availability"} + 0.001
          or 0 * waymark:sli_all:rate2m{sli="latency", slo="report"} + 0.05
          or 0 * waymark:sli_all:rate2m{sli="latency"} + 0.01

      # At a burn rate of 1, the budget lasts exactly its 30 days.
      - record: waymark:sli_burn:rate5m
        expr: sum_over_time(waymark:sli_bad:rate2m[5m]) / sum_over_time(waymark:sli_all:rate2m[5m]) / waymark:sli_budget:ratio
      - record: waymark:sli_burn:rate30m
        expr: sum_over_time(waymark:sli_bad:rate2m[30m]) / sum_over_time(waymark:sli_all:rate2m[30m]) / waymark:sli_budget:ratio
      - record: waymark:sli_burn:rate1h
        expr: sum_over_time(waymark:sli_bad:rate2m[1h]) / sum_over_time(waymark:sli_all:rate2m[1h]) / waymark:sli_budget:ratio
      - record: waymark:sli_burn:rate6h
        expr: sum_over_time(waymark:sli_bad:rate2m[6h]) / sum_over_time(waymark:sli_all:rate2m[6h]) / waymark:sli_budget:ratio
      - record: waymark:sli_burn:rate3d
        expr: sum_over_time(waymark:sli_bad:rate2m[3d]) / sum_over_time(waymark:sli_all:rate2m[3d]) / waymark:sli_budget:ratio

      # The long window shows that it matters, and the short one that it is still going on. On a
      # quiet site one request would pass any ratio, so it also takes about ten bad ones.
      - record: waymark:sli_burn:fast
        expr: |
          (waymark:sli_burn:rate1h > 14.4 and waymark:sli_burn:rate5m > 14.4
            and sum_over_time(waymark:sli_bad:rate2m[1h:1m]) * 60 > 10)
          or
          (waymark:sli_burn:rate6h > 6 and waymark:sli_burn:rate30m > 6
            and sum_over_time(waymark:sli_bad:rate2m[6h:1m]) * 60 > 10)
      - record: waymark:sli_burn:slow
        expr: |
          waymark:sli_burn:rate3d > 1 and waymark:sli_burn:rate6h > 1
          and sum_over_time(waymark:sli_bad:rate2m[3d:1m]) * 60 > 10
          unless waymark:sli_burn:fast

      - alert: WaymarkErrorsBurnFast
        expr: waymark:sli_burn:fast{sli="availability"}
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.slo }} requests are failing: the month's budget will be gone within days"
          runbook: docs/runbooks.md#waymarkerrorsburnfast
      - alert: WaymarkErrorsBurnSlow
        expr: waymark:sli_burn:slow{sli="availability"}
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.slo }} requests fail more often than the objective allows"
          runbook: docs/runbooks.md#waymarkerrorsburnslow
      - alert: WaymarkLatencyBurnFast
        expr: waymark:sli_burn:fast{sli="latency"}
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.slo }} requests are slow: the month's budget will be gone within days"
          runbook: docs/runbooks.md#waymarklatencyburnfast
      - alert: WaymarkLatencyBurnSlow
        expr: waymark:sli_burn:slow{sli="latency"}
        for: 1h
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.slo }} requests are slow more often than the objective allows"
          runbook: docs/runbooks.md#waymarklatencyburnslow

  - name: waymark-replicas
    rules:
      # What must be running. An instance of a role's "service" plays that role too. Delete the
      # lines of a product that you do not deploy.
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: gateway}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: account-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: typeahead-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: trie-shard-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: count-aggregator}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: business-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: geo-search-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: web-search-crawl, service: web-search-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: web-search-index, service: web-search-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: web-search-search, service: web-search-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: shortener-create, service: shortener-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: shortener-redirect, service: shortener-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: analytics-collect, service: analytics-query-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: analytics-build, service: analytics-query-service}}
      - {record: waymark:workload:expected, expr: vector(1), labels: {workload: analytics-query, service: analytics-query-service}}

      # An instance that waits for a server can be scraped, and serves nobody.
      - record: waymark:instance:serving
        expr: min by (workload, instance) (up{job="waymark"} or waymark_ready{job="waymark"})
      - record: waymark:workload_instances:up
        expr: sum by (workload) (waymark:instance:serving)

      # Every node reports a load for every bucket, so a bucket that nobody holds comes out as 0.
      - record: waymark:bucket_replicas:count
        expr: |
          count by (bucket) (waymark_shard_replica_share > 0)
          or 0 * count by (bucket) (waymark_shard_load)

      - alert: WaymarkWorkloadMissing
        expr: |
          waymark:workload:expected
          unless on (workload) waymark:workload_instances:up > 0
          unless on (service) label_replace(waymark:workload_instances:up > 0, "service", "$1", "workload", "(.+)")
        for: 3m
        labels: {severity: page}
        annotations:
          summary: "No instance of {{ $labels.workload }} is ready"
          runbook: docs/runbooks.md#waymarkworkloadmissing
      - alert: WaymarkLastReplica
        # The median, so that the extra instance of a rolling upgrade does not count as usual.
        expr: waymark:workload_instances:up == 1 and quantile_over_time(0.5, waymark:workload_instances:up[1d]) >= 2
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.workload }} is down to one instance, and usually has more"
          runbook: docs/runbooks.md#waymarklastreplica
      - alert: WaymarkInstanceDown
        expr: waymark:instance:serving == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} is down or unready"
          runbook: docs/runbooks.md#waymarkinstancedown
      - alert: WaymarkInstanceRestarting
        expr: max by (workload, instance) (changes(process_start_time_seconds{job="waymark"}[30m])) >= 3
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} has restarted three times or more in half an hour"
          runbook: docs/runbooks.md#waymarkinstancerestarting
      - alert: WaymarkBucketsUnserved
        expr: count(waymark:bucket_replicas:count == 0)
        for: 3m
        labels: {severity: page}
        annotations:
          summary: "No shard node serves {{ $value }} of the 64 buckets"
          runbook: docs/runbooks.md#waymarkbucketsunserved
      - alert: WaymarkBucketsShortOfReplicas
        # A cluster that has only ever had one node is as it was meant to be.
        expr: |
          count(waymark:bucket_replicas:count == 1)
          and on () max_over_time(waymark:workload_instances:up{workload="trie-shard-service"}[1d]) > 1
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "Only one shard node serves {{ $value }} of the 64 buckets"
          runbook: docs/runbooks.md#waymarkbucketsshortofreplicas
      - alert: WaymarkShardLeaderMissing
        expr: sum(waymark_shard_leader) == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: No shard node leads, so the map cannot change
          runbook: docs/runbooks.md#waymarkshardleadermissing

  - name: waymark-lag
    rules:
      - alert: WaymarkShardLagging
        # A replica that is still loading has no share of the reads, and harms nobody.
        expr: max by (instance) (waymark_shard_replica_lag_seconds and waymark_shard_replica_share > 0) > 60
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} serves suggestions that are over a minute old"
          runbook: docs/runbooks.md#waymarkshardlagging
      - alert: WaymarkConsumerLagging
        expr: min by (topic) (waymark_consumer_lag_seconds) > 120
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: "The reader of {{ $labels.topic }} is over two minutes behind"
          runbook: docs/runbooks.md#waymarkconsumerlagging
      - alert: WaymarkReportsStale
        expr: max(waymark_analytics_inbox_age_seconds) > 900
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Stored events have waited over 15 minutes to get into reports
          runbook: docs/runbooks.md#waymarkreportsstale
      - alert: WaymarkIndexBuildsFailing
        expr: sum(rate(waymark_search_build_failures_total[5m])) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: A site's search index cannot be built
          runbook: docs/runbooks.md#waymarkindexbuildsfailing
      - alert: WaymarkCacheFeedStopped
        expr: min by (cache) (waymark_cache_feed_live) == 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "The cache of {{ $labels.cache }} hears of no changes, and leans on PostgreSQL"
          runbook: docs/runbooks.md#waymarkcachefeedstopped
      - alert: WaymarkDirectoryStale
        expr: max by (workload) (waymark_directory_age_seconds) > 60
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.workload }} does not hear of new or revoked keys"
          runbook: docs/runbooks.md#waymarkdirectorystale

  - name: waymark-limits
    rules:
      - record: waymark:dropped:rate5m
        labels: {what: searches}
        expr: sum(rate(waymark_typeahead_searches_total{outcome="dropped"}[5m]))
      - record: waymark:dropped:rate5m
        labels: {what: visits}
        expr: sum(rate(waymark_shortener_visits_total{outcome="dropped"}[5m]))
      - record: waymark:dropped:rate5m
        labels: {what: misses}
        expr: sum(rate(waymark_search_misses_dropped_total[5m]))

      - alert: WaymarkCountsDropped
        expr: waymark:dropped:rate5m > 0
        for: 1m
        labels: {severity: ticket}
        annotations:
          summary: "Counts of {{ $labels.what }} are being lost"
          runbook: docs/runbooks.md#waymarkcountsdropped
      - alert: WaymarkOverloaded
        expr: sum by (workload, queue) (rate(waymark_overloads_total[2m])) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.workload }} refuses work, because its queue of {{ $labels.queue }} is full"
          runbook: docs/runbooks.md#waymarkoverloaded
      - alert: WaymarkServerUnreachable
        expr: avg by (server) (waymark_server_reachable) <= 0.5
        for: 3m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.server }} does not answer half or more of the instances that use it"
          runbook: docs/runbooks.md#waymarkserverunreachable
      - alert: WaymarkHeapNearlyFull
        expr: max by (workload, instance) (jvm_memory_usage_after_gc{job="waymark"}) > 0.9
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "The heap of {{ $labels.instance }} is over 90% full after collection"
          runbook: docs/runbooks.md#waymarkheapnearlyfull
      - alert: WaymarkDiskNearlyFull
        expr: min by (workload, instance) (disk_free_bytes{job="waymark"} / disk_total_bytes{job="waymark"}) < 0.1
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "The data disk of {{ $labels.instance }} is over 90% full"
          runbook: docs/runbooks.md#waymarkdisknearlyfull
