# One machine: docker compose -f deploy/compose.yaml up --build --detach
# See docs/deploy.md. The project is named in .env.

x-sheepshead: &sheepshead
  build: ..
  environment:
    SHEEPSHEAD_REDIS_URL: redis://redis:6379
    SHEEPSHEAD_QUEUE_URL: redis://queue:6379
    SHEEPSHEAD_PROCESSES: ${SHEEPSHEAD_PROCESSES:-2}
    SHEEPSHEAD_WORKERS: ${SHEEPSHEAD_WORKERS:-1}
    SHEEPSHEAD_TRUSTED_PROXIES: ${SHEEPSHEAD_TRUSTED_PROXIES:-0}
    SHEEPSHEAD_RETENTION_DAYS: ${SHEEPSHEAD_RETENTION_DAYS:-0}
    SHEEPSHEAD_PACK_AFTER_SECONDS: ${SHEEPSHEAD_PACK_AFTER_SECONDS:-86400}
    SHEEPSHEAD_APP_KEYS: "${SHEEPSHEAD_APP_KEYS:-}"
    # In a webhook's URL, 127.0.0.1 is the worker's own container.
    SHEEPSHEAD_APP_WEBHOOKS: "${SHEEPSHEAD_APP_WEBHOOKS:-}"
    SHEEPSHEAD_APP_WEBHOOK_SECRETS: "${SHEEPSHEAD_APP_WEBHOOK_SECRETS:-}"
    SHEEPSHEAD_SIGNING_KEY_FILE: /run/secrets/signing_key
    SHEEPSHEAD_RETIRED_KEYS_FILE: /run/secrets/retired_keys
    SHEEPSHEAD_POOLS_FILE: /run/secrets/pools
  secrets: [signing_key, retired_keys, pools]
  depends_on:
    redis: { condition: service_healthy }
    queue: { condition: service_healthy }
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-redis: &redis
  image: redis:7.2-bookworm
  networks: [store]
  healthcheck:
    # While it loads its file, Redis answers with an error instead.
    test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
    interval: 2s
    start_period: 10m
  restart: unless-stopped

services:
  api:
    <<: *sheepshead
    command: [api]
    networks: [default, store]
    ports: ["${SHEEPSHEAD_PUBLISH:-127.0.0.1:8000}:8000"]

  worker:
    <<: *sheepshead
    command: [worker]
    networks: [default, store] # `default` is its way out to apps' webhooks
    healthcheck: { disable: true } # it has no port, and restarts its own processes

  redis:
    <<: *redis
    # Release 1.0.0 ran as the project `deploy`. Its Redis had this name, so Docker refuses to
    # start this one beside it. Two on one volume would lose moves.
    container_name: deploy-redis-1
    command:
      [redis-server, --appendonly, "yes", --appendfsync, always, --save, "",
       --maxmemory, "${REDIS_MAXMEMORY:-1gb}", --maxmemory-policy, noeviction]
    volumes: ["data:/data"]
    stop_grace_period: 1m

  # Lost jobs are made again from the outbox, so the queue never touches the disk.
  queue:
    <<: *redis
    command: [redis-server, --appendonly, "no", --save, ""]

networks:
  store: { internal: true } # neither Redis has a password, so nothing else may reach them

# Compose keeps a file's owner, so a private key must belong to the image's user, 10001.
secrets: # /dev/null stands for no key, and hands are then unsigned
  signing_key: { file: "${SIGNING_KEY:-/dev/null}" }
  retired_keys: { file: "${RETIRED_KEYS:-/dev/null}" }
  pools: { file: "${POOLS:-/dev/null}" } # no secret, but it can be left unset in the same way

volumes:
  data: { name: sheepshead-data } # the same whatever the project is called
