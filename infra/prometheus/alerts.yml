# docs/operators/alerts.md gives the remedy for each, and alerts.test.yml a case that fires and one that does not.
groups:
  - name: fragua
    rules:
      - record: fragua:replicas_ready
        expr: count by (service) (fragua_ready == 1)

      - alert: ServiceDown
        expr: |
          absent(fragua:replicas_ready{service="economy"})
          or absent(fragua:replicas_ready{service="inventory"})
          or absent(fragua:replicas_ready{service="combat"})
          or absent(fragua:replicas_ready{service="crafting"})
          or absent(fragua:replicas_ready{service="match"})
          or absent(fragua:replicas_ready{service="progress"})
          or absent(fragua:replicas_ready{service="gateway"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: 'No replica of {{ $labels.service }} is ready.'
          remedy: docs/operators/alerts.md#servicedown

      - alert: CommandsFailing
        expr: |
          sum by (service) (rate(fragua_commands_total{outcome=~"error|outage"}[5m]))
          / sum by (service) (rate(fragua_commands_total[5m])) > 0.01
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'Over 1% of the commands of {{ $labels.service }} fail.'
          remedy: docs/operators/alerts.md#commandsfailing

      - alert: CommandsSlow
        expr: histogram_quantile(0.95, sum by (service, le) (rate(fragua_command_duration_seconds_bucket[5m]))) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'One in twenty commands of {{ $labels.service }} takes over a second.'
          remedy: docs/operators/alerts.md#commandsslow

      - alert: Overloaded
        expr: sum by (service) (rate(fragua_refusals_total{code="overloaded", service!="gateway"}[5m])) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} turns requests away.'
          remedy: docs/operators/alerts.md#overloaded

      - alert: ExchangeStuck
        expr: max by (service) (fragua_exchanges_oldest_seconds) > 120
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: 'An exchange of {{ $labels.service }} has been open for over two minutes.'
          remedy: docs/operators/alerts.md#exchangestuck

      - alert: OutboxLagging
        expr: max by (service) (fragua_outbox_lag_seconds) > 60
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: 'The outbox of {{ $labels.service }} is over a minute behind.'
          remedy: docs/operators/alerts.md#outboxlagging

      - alert: ConsumerLagging
        expr: max by (consumer) (fragua_consumer_lag) > 500
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Over 500 messages wait for {{ $labels.consumer }}.'
          remedy: docs/operators/alerts.md#consumerlagging

      - alert: MessagesSetAside
        expr: max by (service) (fragua_set_aside) > 0
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} has set a message aside.'
          remedy: docs/operators/alerts.md#messagessetaside

      - alert: ReactionHeld
        expr: max by (service, reader) (fragua_log_held) > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: '{{ $labels.reader }} in {{ $labels.service }} keeps failing on an event.'
          remedy: docs/operators/alerts.md#reactionheld

      - alert: ConflictsHigh
        expr: |
          sum by (service) (rate(fragua_conflicts_total[5m])) > 5
          and sum by (service) (rate(fragua_conflicts_total[5m])) > 2 * sum by (service) (rate(fragua_commands_total[5m]))
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.service }} decides each command over three times.'
          remedy: docs/operators/alerts.md#conflictshigh

      - alert: CoinsSurging
        expr: |
          sum(increase(fragua_currency_created_total{currency="coins"}[1h])) > 100000
          and sum(increase(fragua_currency_created_total{currency="coins"}[1h]))
          > 10 * sum(increase(fragua_currency_created_total{currency="coins"}[1d] offset 1h)) / 24
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: 'Coins are created ten times as fast as the day before.'
          remedy: docs/operators/alerts.md#coinssurging

      - alert: DiscordDisconnected
        expr: fragua_discord_connected == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: 'The bot is not logged in to Discord.'
          remedy: docs/operators/alerts.md#discorddisconnected

      - alert: DiscordRateLimited
        expr: sum(rate(fragua_discord_rate_limits_total{kind="rejected"}[5m])) > 1
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Discord rejects over one request a second.'
          remedy: docs/operators/alerts.md#discordratelimited

      - alert: TracingDown
        expr: up{job="tracing"} == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: '{{ $labels.instance }} does not answer.'
          remedy: docs/operators/alerts.md#tracingdown
