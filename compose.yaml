# Put DISCORD_TOKEN=..., and any other settings, in a file named .env beside
# this one, then:
#   docker compose up -d --build
name: memorybot

services:
  bot:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN=your-token in .env}
      MEMORY_BACKUP_DIR: ${MEMORY_BACKUP_DIR:-/backups}
    volumes:
      - data:/data
      - backups:/backups
    # To read /healthz and /metrics from this machine:
    # ports: ["127.0.0.1:8080:8080"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    logging:
      driver: local # rotates, where the default driver fills the disk

volumes:
  data:
  backups:
