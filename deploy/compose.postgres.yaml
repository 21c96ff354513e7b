# Two processes, each with one gateway shard, on one PostgreSQL.
# Put DISCORD_TOKEN=... and POSTGRES_PASSWORD=... in .env at the project's root,
# then, from there:
#   docker compose --env-file .env -f deploy/compose.postgres.yaml up -d --build
name: memorybot-postgres

x-environment: &environment
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=your-token in .env}
  MEMORY_DATABASE: postgres://memorybot@postgres/memorybot
  # Apart from the URL, so that it needs no escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD=a-long-secret in .env}
  MEMORY_DISCORD_SHARD_COUNT: "2"

x-bot: &bot
  build: ..
  env_file:
    - path: ../.env
      required: false
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy
  volumes:
    - files:/data # backups, and what a restore replaces
  read_only: true
  tmpfs: ["/tmp:mode=1777"] # where `memorybot backup` builds its copy
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  logging:
    driver: local

services:
  shard-0:
    <<: *bot
    environment:
      <<: *environment
      MEMORY_DISCORD_SHARD_IDS: "0"
      MEMORY_BACKUP_DIR: /data/backups # one process is enough

  shard-1:
    <<: *bot
    environment:
      <<: *environment
      MEMORY_DISCORD_SHARD_IDS: "1"

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: memorybot
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that first sets up the volume has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=memorybot]
      interval: 5s
      retries: 12
    logging:
      driver: local

volumes:
  files:
  postgres:
