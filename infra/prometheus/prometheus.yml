global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  # Docker's DNS gives one address for each replica.
  - job_name: fragua-services
    dns_sd_configs:
      - names: [economy, inventory, combat, crafting, match, progress]
        type: A
        port: 3000
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: app

  - job_name: fragua-gateway
    authorization:
      credentials_file: /run/secrets/metrics_token
    dns_sd_configs:
      - names: [gateway]
        type: A
        port: 3000
        refresh_interval: 10s
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: app

  - job_name: tracing
    static_configs:
      - targets: ['otel-collector:8888', 'tempo:3200']
