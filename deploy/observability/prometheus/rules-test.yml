# Each alert is shown firing, and staying quiet: promtool test rules rules-test.yml
rule_files: [rules.yml]
evaluation_interval: 1m
group_eval_order: [waymark-objectives, waymark-replicas, waymark-lag, waymark-limits]
tests:
  - name: an outage pages within minutes, and stops paging soon after it ends
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="suggest", status="200"}', values: 0+600x60 36000x9 36600+600x60}
      - {series: 'waymark_gateway_requests_seconds_count{operation="suggest", status="503"}', values: 0x60 600+600x9 6000x60}
    alert_rule_test:
      - {alertname: WaymarkErrorsBurnFast, eval_time: 60m, exp_alerts: []}
      - alertname: WaymarkErrorsBurnFast
        eval_time: 66m
        exp_alerts:
          - exp_labels: {severity: page, slo: suggest, sli: availability}
            exp_annotations:
              summary: "suggest requests are failing: the month's budget will be gone within days"
              runbook: docs/runbooks.md#waymarkerrorsburnfast
      - {alertname: WaymarkErrorsBurnFast, eval_time: 105m, exp_alerts: []}

  - name: an operation without an objective of its own counts for api, even if it has never succeeded
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="createSite", status="500"}', values: 0+60x20}
    alert_rule_test:
      - alertname: WaymarkErrorsBurnFast
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: page, slo: api, sli: availability}
            exp_annotations:
              summary: "api requests are failing: the month's budget will be gone within days"
              runbook: docs/runbooks.md#waymarkerrorsburnfast

  - name: one failure on a quiet site pages nobody
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="searchPages", status="200"}', values: 0+1x70}
      - {series: 'waymark_gateway_requests_seconds_count{operation="searchPages", status="503"}', values: 0x30 1x40}
    alert_rule_test:
      - {alertname: WaymarkErrorsBurnFast, eval_time: 35m, exp_alerts: []}
      - {alertname: WaymarkErrorsBurnFast, eval_time: 70m, exp_alerts: []}

  - name: callers' own mistakes, rate limits and the health check spend no budget
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="suggest", status="400"}', values: 0+600x20}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="suggest", status="400", le="0.05"}', values: 0+600x20}
      - {series: 'waymark_gateway_requests_seconds_count{operation="suggest", status="429"}', values: 0+6000x20}
      - {series: 'waymark_gateway_requests_seconds_count{operation="getHealth", status="503"}', values: 0+60x20}
    alert_rule_test:
      - {alertname: WaymarkErrorsBurnFast, eval_time: 20m, exp_alerts: []}
      - {alertname: WaymarkLatencyBurnFast, eval_time: 20m, exp_alerts: []}

  - name: a trickle of failures makes a ticket, unless it is within the budget
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="followLink", status="302"}', values: 0+997x80}
      - {series: 'waymark_gateway_requests_seconds_count{operation="followLink", status="503"}', values: 0+3x80}
      - {series: 'waymark_gateway_requests_seconds_count{operation="searchPages", status="200"}', values: 0+1999x80}
      - {series: 'waymark_gateway_requests_seconds_count{operation="searchPages", status="503"}', values: 0+1x80}
    alert_rule_test:
      - {alertname: WaymarkErrorsBurnSlow, eval_time: 50m, exp_alerts: []}
      - alertname: WaymarkErrorsBurnSlow
        eval_time: 80m
        exp_alerts:
          - exp_labels: {severity: ticket, slo: redirect, sli: availability}
            exp_annotations:
              summary: "redirect requests fail more often than the objective allows"
              runbook: docs/runbooks.md#waymarkerrorsburnslow
      - {alertname: WaymarkErrorsBurnFast, eval_time: 80m, exp_alerts: []}

  - name: each objective has its own limit of time
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="suggest", status="200"}', values: 0+600x20}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="suggest", status="200", le="0.05"}', values: 0+300x20}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="suggest", status="200", le="0.25"}', values: 0+600x20}
      - {series: 'waymark_gateway_requests_seconds_count{operation="searchPages", status="200"}', values: 0+600x20}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="searchPages", status="200", le="0.05"}', values: 0+300x20}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="searchPages", status="200", le="0.25"}', values: 0+600x20}
    alert_rule_test:
      - {alertname: WaymarkLatencyBurnFast, eval_time: 2m, exp_alerts: []}
      - alertname: WaymarkLatencyBurnFast
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: page, slo: suggest, sli: latency}
            exp_annotations:
              summary: "suggest requests are slow: the month's budget will be gone within days"
              runbook: docs/runbooks.md#waymarklatencyburnfast
      - {alertname: WaymarkErrorsBurnFast, eval_time: 20m, exp_alerts: []}

  - name: three slow requests in a hundred are too many for nearby, and not for reports
    interval: 1m
    input_series:
      - {series: 'waymark_gateway_requests_seconds_count{operation="searchBusinesses", status="200"}', values: 0+100x80}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="searchBusinesses", status="200", le="0.1"}', values: 0+97x80}
      - {series: 'waymark_gateway_requests_seconds_count{operation="runReport", status="200"}', values: 0+100x80}
      - {series: 'waymark_gateway_requests_seconds_bucket{operation="runReport", status="200", le="2.0"}', values: 0+97x80}
    alert_rule_test:
      - {alertname: WaymarkLatencyBurnSlow, eval_time: 50m, exp_alerts: []}
      - alertname: WaymarkLatencyBurnSlow
        eval_time: 80m
        exp_alerts:
          - exp_labels: {severity: ticket, slo: nearby, sli: latency}
            exp_annotations:
              summary: "nearby requests are slow more often than the objective allows"
              runbook: docs/runbooks.md#waymarklatencyburnslow
      - {alertname: WaymarkLatencyBurnFast, eval_time: 80m, exp_alerts: []}

  - name: a workload is missing if it is down or absent, and no whole service plays its role
    interval: 1m
    input_series:
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-0"}', values: 1x10 0x10}
      - {series: 'up{job="waymark", workload="account-service", instance="account-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="typeahead-service", instance="typeahead-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="trie-shard-service", instance="trie-shard-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="count-aggregator", instance="count-aggregator-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="business-service", instance="business-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="geo-search-service", instance="geo-search-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="web-search-service", instance="web-search-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="analytics-query-service", instance="analytics-query-service-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="shortener-create", instance="shortener-create-0"}', values: 1x20}
      - {series: 'up{job="waymark", workload="shortener-redirect", instance="shortener-redirect-0"}', values: 1x10 stale}
    alert_rule_test:
      - {alertname: WaymarkWorkloadMissing, eval_time: 12m, exp_alerts: []}
      - alertname: WaymarkWorkloadMissing
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: page, workload: gateway}
            exp_annotations:
              summary: "No instance of gateway is ready"
              runbook: docs/runbooks.md#waymarkworkloadmissing
          - exp_labels: {severity: page, workload: shortener-redirect, service: shortener-service}
            exp_annotations:
              summary: "No instance of shortener-redirect is ready"
              runbook: docs/runbooks.md#waymarkworkloadmissing

  - name: the loss of the second replica counts, and the end of a rolling upgrade does not
    interval: 1m
    input_series:
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-0"}', values: 1x60}
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-1"}', values: 1x40 stale}
      - {series: 'up{job="waymark", workload="account-service", instance="account-service-0"}', values: 1x60}
      - {series: 'up{job="waymark", workload="account-service", instance="account-service-1"}', values: _x30 1x3 stale}
    alert_rule_test:
      - {alertname: WaymarkLastReplica, eval_time: 45m, exp_alerts: []}
      - alertname: WaymarkLastReplica
        eval_time: 55m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: gateway}
            exp_annotations:
              summary: "gateway is down to one instance, and usually has more"
              runbook: docs/runbooks.md#waymarklastreplica

  - name: an instance that answers scrapes and never becomes ready counts as down
    interval: 1m
    input_series:
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-0"}', values: 1x10}
      - {series: 'waymark_ready{job="waymark", workload="gateway", instance="gateway-0", application="gateway"}', values: 0x10}
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-1"}', values: 1x10}
      - {series: 'waymark_ready{job="waymark", workload="gateway", instance="gateway-1", application="gateway"}', values: 0 1x9}
    alert_rule_test:
      - alertname: WaymarkInstanceDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: gateway, instance: gateway-0}
            exp_annotations: {summary: gateway-0 is down or unready, runbook: "docs/runbooks.md#waymarkinstancedown"}

  - name: an instance that stays down counts, and a restart does not
    interval: 1m
    input_series:
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-0"}', values: 1 0x10}
      - {series: 'up{job="waymark", workload="gateway", instance="gateway-1"}', values: 1 0 0 1x8}
    alert_rule_test:
      - {alertname: WaymarkInstanceDown, eval_time: 4m, exp_alerts: []}
      - alertname: WaymarkInstanceDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: gateway, instance: gateway-0}
            exp_annotations:
              summary: "gateway-0 is down or unready"
              runbook: docs/runbooks.md#waymarkinstancedown

  - name: the third restart counts
    interval: 1m
    input_series:
      - {series: 'process_start_time_seconds{job="waymark", workload="gateway", instance="gateway-0"}', values: 0x4 300x4 600x4 900x4}
    alert_rule_test:
      - {alertname: WaymarkInstanceRestarting, eval_time: 12m, exp_alerts: []}
      - alertname: WaymarkInstanceRestarting
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: gateway, instance: gateway-0}
            exp_annotations:
              summary: "gateway-0 has restarted three times or more in half an hour"
              runbook: docs/runbooks.md#waymarkinstancerestarting

  - name: nodes go, and leave one bucket with one replica and another with none but one that is loading
    interval: 1m
    input_series:
      - {series: 'up{job="waymark", workload="trie-shard-service", instance="trie-shard-service-0"}', values: 1x30}
      - {series: 'up{job="waymark", workload="trie-shard-service", instance="trie-shard-service-1"}', values: 1x10 0x20}
      - {series: 'waymark_shard_load{instance="a", bucket="0"}', values: 0x30}
      - {series: 'waymark_shard_load{instance="a", bucket="1"}', values: 0x30}
      - {series: 'waymark_shard_replica_share{instance="a", bucket="0"}', values: 0.5x30}
      - {series: 'waymark_shard_replica_share{instance="b", bucket="0"}', values: 0.5x10 stale}
      - {series: 'waymark_shard_replica_share{instance="a", bucket="1"}', values: 0x30}
      - {series: 'waymark_shard_replica_share{instance="b", bucket="1"}', values: 0.5x10 stale}
      - {series: 'waymark_shard_replica_share{instance="c", bucket="1"}', values: 0.5x10 stale}
    alert_rule_test:
      - {alertname: WaymarkBucketsUnserved, eval_time: 10m, exp_alerts: []}
      - alertname: WaymarkBucketsUnserved
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations:
              summary: "No shard node serves 1 of the 64 buckets"
              runbook: docs/runbooks.md#waymarkbucketsunserved
      - {alertname: WaymarkBucketsShortOfReplicas, eval_time: 15m, exp_alerts: []}
      - alertname: WaymarkBucketsShortOfReplicas
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: "Only one shard node serves 1 of the 64 buckets"
              runbook: docs/runbooks.md#waymarkbucketsshortofreplicas

  - name: a cluster of one node is not short of replicas
    interval: 1m
    input_series:
      - {series: 'up{job="waymark", workload="trie-shard-service", instance="trie-shard-service-0"}', values: 1x30}
      - {series: 'waymark_shard_load{instance="a", bucket="0"}', values: 0x30}
      - {series: 'waymark_shard_replica_share{instance="a", bucket="0"}', values: 1x30}
    alert_rule_test:
      - {alertname: WaymarkBucketsShortOfReplicas, eval_time: 30m, exp_alerts: []}

  - name: a change of leader is no loss of one
    interval: 1m
    input_series:
      - {series: 'waymark_shard_leader{instance="a"}', values: 1x5 0x20}
      - {series: 'waymark_shard_leader{instance="b"}', values: 0x6 1x7 0x10}
    alert_rule_test:
      - {alertname: WaymarkShardLeaderMissing, eval_time: 12m, exp_alerts: []}
      - alertname: WaymarkShardLeaderMissing
        eval_time: 22m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: "No shard node leads, so the map cannot change"
              runbook: docs/runbooks.md#waymarkshardleadermissing

  - name: a replica lags only if it serves
    interval: 1m
    input_series:
      - {series: 'waymark_shard_replica_lag_seconds{instance="a", bucket="0"}', values: 1x10 61+60x10}
      - {series: 'waymark_shard_replica_share{instance="a", bucket="0"}', values: 1x20}
      - {series: 'waymark_shard_replica_lag_seconds{instance="b", bucket="0"}', values: 600x20}
      - {series: 'waymark_shard_replica_share{instance="b", bucket="0"}', values: 0x20}
    alert_rule_test:
      - {alertname: WaymarkShardLagging, eval_time: 10m, exp_alerts: []}
      - alertname: WaymarkShardLagging
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: ticket, instance: a}
            exp_annotations:
              summary: "a serves suggestions that are over a minute old"
              runbook: docs/runbooks.md#waymarkshardlagging

  - name: a topic lags unless some instance has seen it current
    interval: 1m
    input_series:
      - {series: 'waymark_consumer_lag_seconds{topic="waymark.events.v1", instance="a"}', values: 0+60x20}
      - {series: 'waymark_consumer_lag_seconds{topic="waymark.link-visits.v1", instance="a"}', values: 0+60x20}
      - {series: 'waymark_consumer_lag_seconds{topic="waymark.link-visits.v1", instance="b"}', values: 5x20}
    alert_rule_test:
      - {alertname: WaymarkConsumerLagging, eval_time: 10m, exp_alerts: []}
      - alertname: WaymarkConsumerLagging
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: ticket, topic: waymark.events.v1}
            exp_annotations:
              summary: "The reader of waymark.events.v1 is over two minutes behind"
              runbook: docs/runbooks.md#waymarkconsumerlagging

  - name: reports are stale after a quarter of an hour
    interval: 1m
    input_series:
      - {series: 'waymark_analytics_inbox_age_seconds', values: 0+60x30}
    alert_rule_test:
      - {alertname: WaymarkReportsStale, eval_time: 15m, exp_alerts: []}
      - alertname: WaymarkReportsStale
        eval_time: 25m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: "Stored events have waited over 15 minutes to get into reports"
              runbook: docs/runbooks.md#waymarkreportsstale

  - name: one failed build of an index is not enough
    interval: 1m
    input_series:
      - {series: 'waymark_search_build_failures_total', values: 0 1x20 13+12x20}
    alert_rule_test:
      - {alertname: WaymarkIndexBuildsFailing, eval_time: 18m, exp_alerts: []}
      - alertname: WaymarkIndexBuildsFailing
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations:
              summary: "A site's search index cannot be built"
              runbook: docs/runbooks.md#waymarkindexbuildsfailing

  - name: a feed may miss a heartbeat
    interval: 1m
    input_series:
      - {series: 'waymark_cache_feed_live{cache="links"}', values: 1 0x10}
      - {series: 'waymark_cache_feed_live{cache="places"}', values: 1x6 0 1x3}
    alert_rule_test:
      - {alertname: WaymarkCacheFeedStopped, eval_time: 3m, exp_alerts: []}
      - alertname: WaymarkCacheFeedStopped
        eval_time: 7m
        exp_alerts:
          - exp_labels: {severity: ticket, cache: links}
            exp_annotations:
              summary: "The cache of links hears of no changes, and leans on PostgreSQL"
              runbook: docs/runbooks.md#waymarkcachefeedstopped

  - name: keys go stale while account-service does not answer
    interval: 1m
    input_series:
      - {series: 'waymark_directory_age_seconds{workload="gateway"}', values: 1x10 61+60x10}
    alert_rule_test:
      - {alertname: WaymarkDirectoryStale, eval_time: 12m, exp_alerts: []}
      - alertname: WaymarkDirectoryStale
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: page, workload: gateway}
            exp_annotations:
              summary: "gateway does not hear of new or revoked keys"
              runbook: docs/runbooks.md#waymarkdirectorystale

  - name: dropped counts are lost, and those sampled out are not
    interval: 1m
    input_series:
      - {series: 'waymark_typeahead_searches_total{outcome="sampled_out"}', values: 0+600x30}
      - {series: 'waymark_typeahead_searches_total{outcome="dropped"}', values: 0x10 5x20}
      - {series: 'waymark_shortener_visits_total{outcome="dropped"}', values: 0x10 5x20}
      - {series: 'waymark_search_misses_dropped_total', values: 0x10 5x20}
    alert_rule_test:
      - {alertname: WaymarkCountsDropped, eval_time: 10m, exp_alerts: []}
      - alertname: WaymarkCountsDropped
        eval_time: 13m
        exp_alerts:
          - exp_labels: {severity: ticket, what: searches}
            exp_annotations:
              summary: "Counts of searches are being lost"
              runbook: docs/runbooks.md#waymarkcountsdropped
          - exp_labels: {severity: ticket, what: visits}
            exp_annotations:
              summary: "Counts of visits are being lost"
              runbook: docs/runbooks.md#waymarkcountsdropped
          - exp_labels: {severity: ticket, what: misses}
            exp_annotations:
              summary: "Counts of misses are being lost"
              runbook: docs/runbooks.md#waymarkcountsdropped
      - {alertname: WaymarkCountsDropped, eval_time: 25m, exp_alerts: []}

  - name: one burst is no overload
    interval: 1m
    input_series:
      - {series: 'waymark_overloads_total{workload="web-search-search", queue="searches"}', values: 0 50x10 100+50x10}
    alert_rule_test:
      - {alertname: WaymarkOverloaded, eval_time: 7m, exp_alerts: []}
      - alertname: WaymarkOverloaded
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: web-search-search, queue: searches}
            exp_annotations:
              summary: "web-search-search refuses work, because its queue of searches is full"
              runbook: docs/runbooks.md#waymarkoverloaded

  - name: a server is unreachable once half of its users say so
    interval: 1m
    input_series:
      - {series: 'waymark_server_reachable{server="kafka", instance="a"}', values: 0x20}
      - {series: 'waymark_server_reachable{server="kafka", instance="b"}', values: 1x10 0x10}
      - {series: 'waymark_server_reachable{server="kafka", instance="c"}', values: 1x20}
    alert_rule_test:
      - {alertname: WaymarkServerUnreachable, eval_time: 10m, exp_alerts: []}
      - alertname: WaymarkServerUnreachable
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: page, server: kafka}
            exp_annotations:
              summary: "kafka does not answer half or more of the instances that use it"
              runbook: docs/runbooks.md#waymarkserverunreachable

  - name: a heap that stays full
    interval: 1m
    input_series:
      - {series: 'jvm_memory_usage_after_gc{job="waymark", workload="gateway", instance="gateway-0"}', values: 0.8x20 0.95x20}
    alert_rule_test:
      - {alertname: WaymarkHeapNearlyFull, eval_time: 20m, exp_alerts: []}
      - alertname: WaymarkHeapNearlyFull
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: gateway, instance: gateway-0}
            exp_annotations:
              summary: "The heap of gateway-0 is over 90% full after collection"
              runbook: docs/runbooks.md#waymarkheapnearlyfull

  - name: a disk that stays full
    interval: 1m
    input_series:
      - {series: 'disk_free_bytes{job="waymark", workload="gateway", instance="gateway-0"}', values: 20x20 5x20}
      - {series: 'disk_total_bytes{job="waymark", workload="gateway", instance="gateway-0"}', values: 100x40}
    alert_rule_test:
      - {alertname: WaymarkDiskNearlyFull, eval_time: 20m, exp_alerts: []}
      - alertname: WaymarkDiskNearlyFull
        eval_time: 40m
        exp_alerts:
          - exp_labels: {severity: ticket, workload: gateway, instance: gateway-0}
            exp_annotations:
              summary: "The data disk of gateway-0 is over 90% full"
              runbook: docs/runbooks.md#waymarkdisknearlyfull
