# The game with its servers and dashboards: `sh infra/secrets.sh`, then `docker compose up -d --build`.
# docs/operators/operations.md has the rest.
name: fragua

x-server: &server
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-build: &build
  context: .
  dockerfile: infra/Dockerfile

# One image for all, or an upgrade would leave the CLI, which `up` does not build, at its old version.
x-program: &program
  <<: *server
  image: ${COMPOSE_PROJECT_NAME}-program
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  init: true
  # A program gives itself 20 s to finish what it has in hand.
  stop_grace_period: 25s

x-service: &service
  <<: *program
  deploy:
    replicas: ${REPLICAS:-1}
  depends_on:
    roles:
      condition: service_completed_successfully
    nats:
      condition: service_healthy

x-settings: &settings
  LOG_LEVEL: ${LOG_LEVEL:-info}
  NATS_EVENTS_MB: ${NATS_EVENTS_MB:-}
  # Traces go to the collector. Prometheus scrapes the metrics, which also tells it when a program is gone.
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: http://otel-collector:4318/v1/traces
  OTEL_TRACES_SAMPLER: ${OTEL_TRACES_SAMPLER:-parentbased_traceidratio}
  OTEL_TRACES_SAMPLER_ARG: ${OTEL_TRACES_SAMPLER_ARG:-1}

x-check: &check
  interval: 5s
  timeout: 5s
  retries: 24

services:
  gateway:
    <<: *program
    # For the services too: builds that run together under one name can collide.
    build: *build
    command: [node, dist/gateway.js]
    ports: ['127.0.0.1:${PORT:-3000}:3000']
    environment:
      <<: *settings
      DATABASE_URL: ${GATEWAY_DATABASE_URL:-postgres://fragua_gateway:${GATEWAY_PASSWORD}@postgres/fragua}
      NATS_URL: nats://gateway:${GATEWAY_PASSWORD}@nats:4222
      AUDIT_DATABASE_URL: ${AUDIT_DATABASE_URL:-postgres://fragua_audit:${AUDIT_PASSWORD}@postgres/fragua}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${PORT:-3000}}
      FRAGUA_API_TOKEN: ${FRAGUA_API_TOKEN:?run sh infra/secrets.sh}
      FRAGUA_METRICS_TOKEN: ${FRAGUA_METRICS_TOKEN:?run sh infra/secrets.sh}
      FRAGUA_PLAYER_RATE_LIMIT: ${FRAGUA_PLAYER_RATE_LIMIT:-}
      FRAGUA_TOKEN_RATE_LIMIT: ${FRAGUA_TOKEN_RATE_LIMIT:-}
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      DISCORD_SHARDS: ${DISCORD_SHARDS:-}
      DISCORD_SHARD_COUNT: ${DISCORD_SHARD_COUNT:-}
    depends_on:
      economy:
        condition: service_healthy
      inventory:
        condition: service_healthy
      combat:
        condition: service_healthy
      crafting:
        condition: service_healthy
      match:
        condition: service_healthy
      progress:
        condition: service_healthy

  economy:
    <<: *service
    command: [node, dist/economy.js]
    environment:
      <<: *settings
      DATABASE_URL: ${ECONOMY_DATABASE_URL:-postgres://fragua_economy:${ECONOMY_PASSWORD}@postgres/fragua}
      NATS_URL: nats://economy:${ECONOMY_PASSWORD}@nats:4222

  inventory:
    <<: *service
    command: [node, dist/inventory.js]
    environment:
      <<: *settings
      DATABASE_URL: ${INVENTORY_DATABASE_URL:-postgres://fragua_inventory:${INVENTORY_PASSWORD}@postgres/fragua}
      NATS_URL: nats://inventory:${INVENTORY_PASSWORD}@nats:4222

  combat:
    <<: *service
    command: [node, dist/combat.js]
    environment:
      <<: *settings
      DATABASE_URL: ${COMBAT_DATABASE_URL:-postgres://fragua_combat:${COMBAT_PASSWORD}@postgres/fragua}
      NATS_URL: nats://combat:${COMBAT_PASSWORD}@nats:4222

  crafting:
    <<: *service
    command: [node, dist/crafting.js]
    environment:
      <<: *settings
      DATABASE_URL: ${CRAFTING_DATABASE_URL:-postgres://fragua_crafting:${CRAFTING_PASSWORD}@postgres/fragua}
      NATS_URL: nats://crafting:${CRAFTING_PASSWORD}@nats:4222

  match:
    <<: *service
    command: [node, dist/match.js]
    environment:
      <<: *settings
      DATABASE_URL: ${MATCH_DATABASE_URL:-postgres://fragua_match:${MATCH_PASSWORD}@postgres/fragua}
      NATS_URL: nats://match:${MATCH_PASSWORD}@nats:4222

  progress:
    <<: *service
    command: [node, dist/progress.js]
    environment:
      <<: *settings
      DATABASE_URL: ${PROGRESS_DATABASE_URL:-postgres://fragua_progress:${PROGRESS_PASSWORD}@postgres/fragua}
      NATS_URL: nats://progress:${PROGRESS_PASSWORD}@nats:4222

  # The CLI, as the read-only role: `docker compose run --rm fragua audit`.
  fragua:
    <<: *program
    # For a restore before the first `up`.
    build: *build
    profiles: [tools]
    restart: 'no'
    entrypoint: [node, dist/cli.js]
    healthcheck:
      disable: true
    environment:
      DATABASE_URL: ${AUDIT_DATABASE_URL:-postgres://fragua_audit:${AUDIT_PASSWORD}@postgres/fragua}
    depends_on:
      roles:
        condition: service_completed_successfully

  postgres:
    <<: *server
    image: &postgres postgres:17.6-alpine
    # Room for ten connections from each of ten replicas of six services, and the gateway's.
    command: [postgres, -c, max_connections=700, -c, shared_buffers=256MB]
    shm_size: 256mb
    environment:
      POSTGRES_DB: fragua
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run sh infra/secrets.sh}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      <<: *check
      # Over TCP, as the server that sets up a new volume listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres, --dbname, fragua]

  # Runs before every start, so a password changed in .env takes effect, and an older volume gains a new service.
  roles:
    <<: *server
    image: *postgres
    restart: 'no'
    user: postgres
    command: [psql, --set, ON_ERROR_STOP=1, --file, /roles.sql]
    environment:
      PGHOST: postgres
      PGDATABASE: fragua
      PGUSER: postgres
      PGPASSWORD: ${POSTGRES_PASSWORD}
      PGOPTIONS: >-
        -c fragua.economy_password=${ECONOMY_PASSWORD:?run sh infra/secrets.sh}
        -c fragua.inventory_password=${INVENTORY_PASSWORD:?run sh infra/secrets.sh}
        -c fragua.combat_password=${COMBAT_PASSWORD:?run sh infra/secrets.sh}
        -c fragua.crafting_password=${CRAFTING_PASSWORD:?run sh infra/secrets.sh}
        -c fragua.match_password=${MATCH_PASSWORD:?run sh infra/secrets.sh}
        -c fragua.progress_password=${PROGRESS_PASSWORD:?run sh infra/secrets.sh again; it keeps the secrets that you have}
        -c fragua.gateway_password=${GATEWAY_PASSWORD:?run sh infra/secrets.sh}
        -c fragua.audit_password=${AUDIT_PASSWORD:?run sh infra/secrets.sh}
    volumes: [./infra/postgres/roles.sql:/roles.sql:ro]
    depends_on:
      postgres:
        condition: service_healthy

  nats:
    <<: *server
    image: nats:2.11.8-alpine
    command: [nats-server, --config, /etc/fragua/nats.conf, --jetstream, --store_dir, /data, --http_port, '8222']
    environment:
      ECONOMY_PASSWORD: '"${ECONOMY_PASSWORD:?run sh infra/secrets.sh}"'
      INVENTORY_PASSWORD: '"${INVENTORY_PASSWORD:?run sh infra/secrets.sh}"'
      COMBAT_PASSWORD: '"${COMBAT_PASSWORD:?run sh infra/secrets.sh}"'
      CRAFTING_PASSWORD: '"${CRAFTING_PASSWORD:?run sh infra/secrets.sh}"'
      MATCH_PASSWORD: '"${MATCH_PASSWORD:?run sh infra/secrets.sh}"'
      PROGRESS_PASSWORD: '"${PROGRESS_PASSWORD:?run sh infra/secrets.sh again; it keeps the secrets that you have}"'
      GATEWAY_PASSWORD: '"${GATEWAY_PASSWORD:?run sh infra/secrets.sh}"'
      SUBSCRIBER_PASSWORD: '"${SUBSCRIBER_PASSWORD:?run sh infra/secrets.sh}"'
    volumes: [./infra/nats:/etc/fragua:ro, nats:/data]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8222/healthz']

  # These two images have nothing to run a health check with. Prometheus watches them in its place.
  otel-collector:
    <<: *server
    image: otel/opentelemetry-collector-contrib:0.133.0
    command: [--config, /etc/fragua/collector.yml]
    volumes: [./infra/otel-collector:/etc/fragua:ro]
    depends_on: [tempo]

  tempo:
    <<: *server
    image: grafana/tempo:2.8.2
    command: [-config.file=/etc/fragua/tempo.yml]
    volumes: [./infra/tempo:/etc/fragua:ro, tempo:/var/tempo]

  prometheus:
    <<: *server
    image: prom/prometheus:v3.5.0
    command:
      - --config.file=/etc/fragua/prometheus.yml
      # `up` leaves this container running when only its files have changed.
      - --enable-feature=auto-reload-config
      - --storage.tsdb.path=/prometheus
      - --storage.tsdb.retention.time=30d
    secrets: [metrics_token]
    volumes: [./infra/prometheus:/etc/fragua:ro, prometheus:/prometheus]
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:9090/-/ready']

  grafana:
    <<: *server
    image: grafana/grafana:12.1.0
    ports: ['127.0.0.1:${GRAFANA_PORT:-3001}:3000']
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run sh infra/secrets.sh}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/fragua/dashboards/health.json
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
      GF_NEWS_NEWS_FEED_ENABLED: 'false'
    volumes:
      - ./infra/grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./infra/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./infra/grafana/dashboards:/etc/fragua/dashboards:ro
      - grafana:/var/lib/grafana
    healthcheck:
      <<: *check
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:3000/api/health']
    depends_on: [prometheus, tempo]

secrets:
  metrics_token:
    environment: FRAGUA_METRICS_TOKEN

volumes:
  postgres:
  nats:
  tempo:
  prometheus:
  grafana:
