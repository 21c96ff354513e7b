# Prometheus alert rules. They expect the scrape job to be named memorybot.
groups:
  - name: memorybot
    rules:
      - alert: MemorybotDown
        expr: up{job="memorybot"} == 0 or absent(up{job="memorybot"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The bot cannot be scraped. See its log, and run memorybot doctor.

      - alert: MemorybotDatabaseUnreadable
        # The bot leaves this gauge out when it cannot read its database.
        expr: up{job="memorybot"} == 1 unless on (job, instance) memorybot_running_games
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The bot cannot read its database. Run memorybot doctor.

      - alert: MemorybotFailingPlayers
        expr: |
          sum by (job) (rate(memorybot_interactions_total{outcome=~"error|unanswered|busy"}[10m]))
            / sum by (job) (rate(memorybot_interactions_total[10m])) > 0.01
          and sum by (job) (increase(memorybot_interactions_total{outcome=~"error|unanswered|busy"}[10m])) > 2
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: Over 1% of commands and presses fail. The log says why.

      - alert: MemorybotSlowAnswers
        expr: histogram_quantile(0.99, sum by (job, le) (rate(memorybot_answer_seconds_bucket[5m]))) > 1.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Answers take over half of the 3 seconds that Discord allows. Check the CPU and the network.

      - alert: MemorybotSlowDatabase
        expr: histogram_quantile(0.99, sum by (job, le) (rate(memorybot_commit_seconds_bucket[5m]))) > 0.25
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Storing a move takes over 250 ms. Check the disk or PostgreSQL.

      - alert: MemorybotCleanupStuck
        expr: max by (job) (memorybot_cleanup_backlog_age_seconds) > 300
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: Cards may have stayed face up for over 5 minutes. The log says why.

      - alert: MemorybotGatewayUnstable
        expr: increase(memorybot_gateway_reconnects_total[15m]) > 10
        labels: {severity: warning}
        annotations:
          summary: The connection to Discord keeps dropping. Check the network.

      - alert: MemorybotRefusedByDiscord
        # Discord bans an address after 10,000 such replies in 10 minutes.
        expr: sum by (job) (increase(memorybot_discord_errors_total{kind=~"unauthorized|forbidden|rate_limited"}[10m])) > 1000
        labels: {severity: warning}
        annotations:
          summary: Discord refuses many calls. Check the token, and that no other program uses it.
