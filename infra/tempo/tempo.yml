# One process that keeps three days of traces on its volume.
server:
  http_listen_port: 3200

distributor:
  receivers:
    otlp:
      protocols:
        grpc:
          endpoint: 0.0.0.0:4317

# By default a search of over seven days is refused, and a dashboard can ask for any range. The retention bounds its cost.
query_frontend:
  search:
    max_duration: 0s

compactor:
  compaction:
    block_retention: 72h

storage:
  trace:
    backend: local
    wal:
      path: /var/tempo/wal
    local:
      path: /var/tempo/blocks

usage_report:
  reporting_enabled: false
