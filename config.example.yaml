# memorybot's settings. Copy this file to config.yaml, which is read from the
# working folder, or name it with --config. Every value shown is the default.
# The variable beside each key overrides it; with DISCORD_TOKEN set, no file is
# needed. `memorybot config` prints what is in effect.

discord:
  # From Discord's developer portal: your application, Bot, Reset Token.
  # Keep this file private once the token is in it.
  token: "" # DISCORD_TOKEN, or DISCORD_TOKEN_FILE

  # Offer the commands in this one server. Empty offers them everywhere.
  guild_id: "" # MEMORY_DISCORD_GUILD_ID

  # A REST proxy or a stand-in for Discord goes here, without /api.
  api_url: https://discord.com # MEMORY_DISCORD_API_URL

  # gateway: the bot connects to Discord, and needs no open port.
  # http: Discord calls POST /interactions on http.listen.
  transport: gateway # MEMORY_DISCORD_TRANSPORT

  # Only for splitting the gateway over processes: the total, and this
  # process's share, such as [0, 1]. One process opens all that it needs.
  shard_count: 0 # MEMORY_DISCORD_SHARD_COUNT
  shard_ids: [] # MEMORY_DISCORD_SHARD_IDS

# A file, relative to the working folder, or postgres://user:password@host/name.
database: memory.db # MEMORY_DATABASE

# How long a miss stays face up: 100ms to 1m. A bare number is seconds, and
# 1,5s reads as 1.5s.
reveal_delay: 3s # MEMORY_REVEAL_DELAY

# How long a player has for the second card, or for the whole turn in a versus
# game or against the computer: 1s to 10m. A lobby or a challenge lapses after
# five times this, and ten minutes at most.
turn_timeout: 60s # MEMORY_TURN_TIMEOUT

# Commands and presses a second for each member. 0 is no limit.
rate_limit: 10 # MEMORY_RATE_LIMIT

# The room for all decks together, in kB, MB, GB or TB. Members' own may take
# half. Once it is used up, new decks are refused, and those that are stored stay.
deck_storage: 2GB # MEMORY_DECK_STORAGE

# A server that no longer has the bot is deleted once nobody has played there
# for this long, as in 90d, 6mo or 2y. never keeps every server.
forget_servers_after: 1y # MEMORY_FORGET_SERVERS_AFTER

http:
  # Serves /healthz and /metrics, as in "127.0.0.1:8080". With the http
  # transport it serves /interactions and /healthz. Empty opens no port.
  listen: "" # MEMORY_HTTP_LISTEN

  # Moves /metrics to a port of its own.
  metrics_listen: "" # MEMORY_HTTP_METRICS_LISTEN

backup:
  # A folder for scheduled backups. Empty makes none.
  dir: "" # MEMORY_BACKUP_DIR
  every: 24h # MEMORY_BACKUP_EVERY
  keep: 7 # MEMORY_BACKUP_KEEP

log:
  # debug, info, warn or error.
  level: info # MEMORY_LOG_LEVEL
  # text or json.
  format: text # MEMORY_LOG_FORMAT
