# For "promtool test rules". In each case the first 20 minutes are normal, small
# mishaps included, and must raise no alert. Then the fault begins.
rule_files: [../../../deploy/monitoring/alerts.yaml]
tests:
  - interval: 1m
    input_series:
      - series: up{job="memorybot", instance="a"}
        values: 1x10 0 1x8 0x20
    alert_rule_test:
      - {alertname: MemorybotDown, eval_time: 11m}
      - {alertname: MemorybotDown, eval_time: 19m}
      - alertname: MemorybotDown
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, instance: a, severity: critical}
            exp_annotations:
              summary: The bot cannot be scraped. See its log, and run memorybot doctor.

  - interval: 1m
    input_series:
      - series: up{job="memorybot", instance="a"}
        values: 1x40
      - series: memorybot_running_games{job="memorybot", instance="a"}
        values: 0x20 stale
    alert_rule_test:
      - {alertname: MemorybotDatabaseUnreadable, eval_time: 11m}
      - {alertname: MemorybotDatabaseUnreadable, eval_time: 19m}
      - alertname: MemorybotDatabaseUnreadable
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, instance: a, severity: critical}
            exp_annotations:
              summary: The bot cannot read its database. Run memorybot doctor.

  - interval: 1m
    input_series:
      - series: memorybot_interactions_total{job="memorybot", instance="a", outcome="ok"}
        values: 0+5x40
      - series: memorybot_interactions_total{job="memorybot", instance="a", outcome="refused"}
        values: 0+5x40
      - series: memorybot_interactions_total{job="memorybot", instance="a", outcome="unanswered"}
        values: 0x10 1x9 1+1x20
    alert_rule_test:
      - {alertname: MemorybotFailingPlayers, eval_time: 11m}
      - {alertname: MemorybotFailingPlayers, eval_time: 19m}
      - alertname: MemorybotFailingPlayers
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, severity: critical}
            exp_annotations:
              summary: Over 1% of commands and presses fail. The log says why.

  - interval: 1m
    input_series:
      - series: memorybot_answer_seconds_bucket{job="memorybot", instance="a", le="1"}
        values: 0+100x20 2000x20
      - series: memorybot_answer_seconds_bucket{job="memorybot", instance="a", le="3"}
        values: 0+100x40
      - series: memorybot_answer_seconds_bucket{job="memorybot", instance="a", le="+Inf"}
        values: 0+100x40
    alert_rule_test:
      - {alertname: MemorybotSlowAnswers, eval_time: 11m}
      - {alertname: MemorybotSlowAnswers, eval_time: 19m}
      - alertname: MemorybotSlowAnswers
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, severity: warning}
            exp_annotations:
              summary: Answers take over half of the 3 seconds that Discord allows. Check the CPU and the network.

  - interval: 1m
    input_series:
      - series: memorybot_commit_seconds_bucket{job="memorybot", instance="a", le="0.1"}
        values: 0+100x20 2000x20
      - series: memorybot_commit_seconds_bucket{job="memorybot", instance="a", le="1"}
        values: 0+100x40
      - series: memorybot_commit_seconds_bucket{job="memorybot", instance="a", le="+Inf"}
        values: 0+100x40
    alert_rule_test:
      - {alertname: MemorybotSlowDatabase, eval_time: 11m}
      - {alertname: MemorybotSlowDatabase, eval_time: 19m}
      - alertname: MemorybotSlowDatabase
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, severity: warning}
            exp_annotations:
              summary: Storing a move takes over 250 ms. Check the disk or PostgreSQL.

  - interval: 1m
    input_series:
      - series: memorybot_cleanup_backlog_age_seconds{job="memorybot", instance="a"}
        values: 30x20 60+60x20
    alert_rule_test:
      - {alertname: MemorybotCleanupStuck, eval_time: 11m}
      - {alertname: MemorybotCleanupStuck, eval_time: 19m}
      - alertname: MemorybotCleanupStuck
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, severity: warning}
            exp_annotations:
              summary: Cards may have stayed face up for over 5 minutes. The log says why.

  - interval: 1m
    input_series:
      - series: memorybot_gateway_reconnects_total{job="memorybot", instance="a"}
        values: 0x10 2x9 2+1x20
    alert_rule_test:
      - {alertname: MemorybotGatewayUnstable, eval_time: 11m}
      - {alertname: MemorybotGatewayUnstable, eval_time: 19m}
      - alertname: MemorybotGatewayUnstable
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, instance: a, severity: warning}
            exp_annotations:
              summary: The connection to Discord keeps dropping. Check the network.

  - interval: 1m
    input_series:
      - series: memorybot_discord_errors_total{job="memorybot", instance="a", kind="not_found"}
        values: 0+500x40
      - series: memorybot_discord_errors_total{job="memorybot", instance="a", kind="forbidden"}
        values: 0+5x20 100+200x20
    alert_rule_test:
      - {alertname: MemorybotRefusedByDiscord, eval_time: 11m}
      - {alertname: MemorybotRefusedByDiscord, eval_time: 19m}
      - alertname: MemorybotRefusedByDiscord
        eval_time: 38m
        exp_alerts:
          - exp_labels: {job: memorybot, severity: warning}
            exp_annotations:
              summary: Discord refuses many calls. Check the token, and that no other program uses it.
