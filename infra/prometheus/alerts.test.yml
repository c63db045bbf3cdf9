rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: ServiceDown fires
    interval: 1m
    input_series:
      - { series: 'fragua_ready{service="inventory",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="combat",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="crafting",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="gateway",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="economy",instance="a"}', values: 0+0x40 }
    alert_rule_test:
      - alertname: ServiceDown
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'critical', service: 'economy' }
            exp_annotations:
              summary: 'No replica of economy is ready.'
              remedy: docs/operators/alerts.md#servicedown
          - exp_labels: { severity: 'critical', service: 'match' }
            exp_annotations:
              summary: 'No replica of match is ready.'
              remedy: docs/operators/alerts.md#servicedown
          - exp_labels: { severity: 'critical', service: 'progress' }
            exp_annotations:
              summary: 'No replica of progress is ready.'
              remedy: docs/operators/alerts.md#servicedown

  - name: ServiceDown stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_ready{service="economy",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="inventory",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="combat",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="crafting",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="match",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="progress",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="gateway",instance="a"}', values: 1+0x40 }
      - { series: 'fragua_ready{service="economy",instance="b"}', values: 0+0x40 }
    alert_rule_test:
      - alertname: ServiceDown
        eval_time: 30m
        exp_alerts: []

  - name: CommandsFailing fires
    interval: 1m
    input_series:
      - { series: 'fragua_commands_total{service="economy",outcome="error"}', values: 0+2x40 }
      - { series: 'fragua_commands_total{service="economy",outcome="done"}', values: 0+98x40 }
    alert_rule_test:
      - alertname: CommandsFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'critical', service: 'economy' }
            exp_annotations:
              summary: 'Over 1% of the commands of economy fail.'
              remedy: docs/operators/alerts.md#commandsfailing

  - name: CommandsFailing stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_commands_total{service="economy",outcome="error"}', values: 0+1x40 }
      - { series: 'fragua_commands_total{service="economy",outcome="refused"}', values: 0+500x40 }
    alert_rule_test:
      - alertname: CommandsFailing
        eval_time: 30m
        exp_alerts: []

  - name: CommandsSlow fires
    interval: 1m
    input_series:
      - { series: 'fragua_command_duration_seconds_bucket{service="economy",le="1"}', values: 0+90x40 }
      - { series: 'fragua_command_duration_seconds_bucket{service="economy",le="2.5"}', values: 0+100x40 }
      - { series: 'fragua_command_duration_seconds_bucket{service="economy",le="+Inf"}', values: 0+100x40 }
    alert_rule_test:
      - alertname: CommandsSlow
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', service: 'economy' }
            exp_annotations:
              summary: 'One in twenty commands of economy takes over a second.'
              remedy: docs/operators/alerts.md#commandsslow

  - name: CommandsSlow stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_command_duration_seconds_bucket{service="economy",le="1"}', values: 0+97x40 }
      - { series: 'fragua_command_duration_seconds_bucket{service="economy",le="2.5"}', values: 0+100x40 }
      - { series: 'fragua_command_duration_seconds_bucket{service="economy",le="+Inf"}', values: 0+100x40 }
    alert_rule_test:
      - alertname: CommandsSlow
        eval_time: 30m
        exp_alerts: []

  - name: Overloaded fires
    interval: 1m
    input_series:
      - { series: 'fragua_refusals_total{service="economy",code="overloaded"}', values: 0+1x40 }
    alert_rule_test:
      - alertname: Overloaded
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', service: 'economy' }
            exp_annotations:
              summary: 'economy turns requests away.'
              remedy: docs/operators/alerts.md#overloaded

  - name: Overloaded stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_refusals_total{service="economy",code="not_enough"}', values: 0+50x40 }
    alert_rule_test:
      - alertname: Overloaded
        eval_time: 30m
        exp_alerts: []

  - name: ExchangeStuck fires
    interval: 1m
    input_series:
      - { series: 'fragua_exchanges_oldest_seconds{service="economy"}', values: 0+60x40 }
    alert_rule_test:
      - alertname: ExchangeStuck
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'critical', service: 'economy' }
            exp_annotations:
              summary: 'An exchange of economy has been open for over two minutes.'
              remedy: docs/operators/alerts.md#exchangestuck

  - name: ExchangeStuck stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_exchanges_oldest_seconds{service="economy"}', values: 90+0x40 }
    alert_rule_test:
      - alertname: ExchangeStuck
        eval_time: 30m
        exp_alerts: []

  - name: OutboxLagging fires
    interval: 1m
    input_series:
      - { series: 'fragua_outbox_lag_seconds{service="economy"}', values: 61+0x40 }
    alert_rule_test:
      - alertname: OutboxLagging
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', service: 'economy' }
            exp_annotations:
              summary: 'The outbox of economy is over a minute behind.'
              remedy: docs/operators/alerts.md#outboxlagging

  - name: OutboxLagging stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_outbox_lag_seconds{service="economy"}', values: 30+0x40 }
    alert_rule_test:
      - alertname: OutboxLagging
        eval_time: 30m
        exp_alerts: []

  - name: ConsumerLagging fires
    interval: 1m
    input_series:
      - { series: 'fragua_consumer_lag{consumer="inventory"}', values: 501+0x40 }
    alert_rule_test:
      - alertname: ConsumerLagging
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', consumer: 'inventory' }
            exp_annotations:
              summary: 'Over 500 messages wait for inventory.'
              remedy: docs/operators/alerts.md#consumerlagging

  - name: ConsumerLagging stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_consumer_lag{consumer="inventory",instance="a"}', values: 400+0x40 }
      - { series: 'fragua_consumer_lag{consumer="inventory",instance="b"}', values: 400+0x40 }
    alert_rule_test:
      - alertname: ConsumerLagging
        eval_time: 30m
        exp_alerts: []

  - name: MessagesSetAside fires
    interval: 1m
    input_series:
      - { series: 'fragua_set_aside{service="economy"}', values: 1+0x40 }
    alert_rule_test:
      - alertname: MessagesSetAside
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', service: 'economy' }
            exp_annotations:
              summary: 'economy has set a message aside.'
              remedy: docs/operators/alerts.md#messagessetaside

  - name: MessagesSetAside stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_set_aside{service="economy"}', values: 0+0x40 }
    alert_rule_test:
      - alertname: MessagesSetAside
        eval_time: 30m
        exp_alerts: []

  - name: ReactionHeld fires
    interval: 1m
    input_series:
      - { series: 'fragua_log_held{service="gateway",reader="discord",source="match"}', values: 1+0x40 }
    alert_rule_test:
      - alertname: ReactionHeld
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'critical', service: 'gateway', reader: 'discord' }
            exp_annotations:
              summary: 'discord in gateway keeps failing on an event.'
              remedy: docs/operators/alerts.md#reactionheld

  - name: ReactionHeld stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_log_held{service="gateway",reader="discord",source="match"}', values: 0+0x28 1 1 }
    alert_rule_test:
      - alertname: ReactionHeld
        eval_time: 30m
        exp_alerts: []

  - name: ConflictsHigh fires
    interval: 1m
    input_series:
      - { series: 'fragua_conflicts_total{service="economy"}', values: 0+900x40 }
      - { series: 'fragua_commands_total{service="economy"}', values: 0+300x40 }
    alert_rule_test:
      - alertname: ConflictsHigh
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', service: 'economy' }
            exp_annotations:
              summary: 'economy decides each command over three times.'
              remedy: docs/operators/alerts.md#conflictshigh

  - name: ConflictsHigh stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_conflicts_total{service="economy"}', values: 0+900x40 }
      - { series: 'fragua_commands_total{service="economy"}', values: 0+900x40 }
    alert_rule_test:
      - alertname: ConflictsHigh
        eval_time: 30m
        exp_alerts: []

  - name: CoinsSurging fires
    interval: 1m
    input_series:
      - { series: 'fragua_currency_created_total{currency="coins"}', values: 0+100x1500 150100+20000x40 }
    alert_rule_test:
      - alertname: CoinsSurging
        eval_time: 1530m
        exp_alerts:
          - exp_labels: { severity: 'warning' }
            exp_annotations:
              summary: 'Coins are created ten times as fast as the day before.'
              remedy: docs/operators/alerts.md#coinssurging

  - name: CoinsSurging stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_currency_created_total{currency="coins"}', values: 0+20000x1541 }
    alert_rule_test:
      - alertname: CoinsSurging
        eval_time: 1530m
        exp_alerts: []

  - name: DiscordDisconnected fires
    interval: 1m
    input_series:
      - { series: 'fragua_discord_connected', values: 0+0x40 }
    alert_rule_test:
      - alertname: DiscordDisconnected
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'critical' }
            exp_annotations:
              summary: 'The bot is not logged in to Discord.'
              remedy: docs/operators/alerts.md#discorddisconnected

  - name: DiscordDisconnected stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_discord_connected', values: 1+0x26 0+0x2 1+0x10 }
    alert_rule_test:
      - alertname: DiscordDisconnected
        eval_time: 30m
        exp_alerts: []

  - name: DiscordRateLimited fires
    interval: 1m
    input_series:
      - { series: 'fragua_discord_rate_limits_total{kind="rejected"}', values: 0+90x40 }
    alert_rule_test:
      - alertname: DiscordRateLimited
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning' }
            exp_annotations:
              summary: 'Discord rejects over one request a second.'
              remedy: docs/operators/alerts.md#discordratelimited

  - name: DiscordRateLimited stays quiet
    interval: 1m
    input_series:
      - { series: 'fragua_discord_rate_limits_total{kind="rejected"}', values: 0+5x40 }
      - { series: 'fragua_discord_rate_limits_total{kind="held"}', values: 0+900x40 }
    alert_rule_test:
      - alertname: DiscordRateLimited
        eval_time: 30m
        exp_alerts: []

  - name: TracingDown fires
    interval: 1m
    input_series:
      - { series: 'up{job="tracing",instance="tempo:3200"}', values: 0+0x40 }
    alert_rule_test:
      - alertname: TracingDown
        eval_time: 30m
        exp_alerts:
          - exp_labels: { severity: 'warning', job: 'tracing', instance: 'tempo:3200' }
            exp_annotations:
              summary: 'tempo:3200 does not answer.'
              remedy: docs/operators/alerts.md#tracingdown

  - name: TracingDown stays quiet
    interval: 1m
    input_series:
      - { series: 'up{job="tracing",instance="tempo:3200"}', values: 1+0x40 }
    alert_rule_test:
      - alertname: TracingDown
        eval_time: 30m
        exp_alerts: []
