# memorybot's settings. /usr/share/doc/memorybot/config.example.yaml has them all.
discord:
  # Set by: sudo memorybot setup --config /etc/memorybot/config.yaml
  token: ""
database: /var/lib/memorybot/memory.db
backup:
  dir: /var/lib/memorybot/backups
