name: heist

x-heist: &heist
  build:
    context: ..
    dockerfile: docker/Dockerfile
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  init: true
  environment:
    HEIST_PUBLIC_URL: ${HEIST_PUBLIC_URL:?Set it in docker/.env}
    SECRET_KEY: ${SECRET_KEY:?Set it in docker/.env}
    DATABASE_URL: postgres://heist:${POSTGRES_PASSWORD:?Set it in docker/.env}@postgres:5432/heist
    REDIS_URL: redis://redis:6379/0
    HEIST_TRUSTED_PROXIES: 172.30.57.2
    HEIST_HEARTBEAT_FILE: /tmp/heartbeat
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  web:
    <<: *heist
    deploy:
      replicas: ${WEB_PROCESSES:-2}

  worker:
    <<: *heist
    command: [heist, worker]
    healthcheck:
      # The worker looks for games to count every two seconds, and each task that succeeds touches this file.
      test: [CMD-SHELL, "find /tmp/heartbeat -mmin -1 | grep -q ."]
      interval: 10s
      start_period: 30s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: heist
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in docker/.env}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=heist]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""] # It holds nothing that cannot be lost.
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      HEIST_PUBLIC_URL: ${HEIST_PUBLIC_URL:?Set it in docker/.env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 172.30.57.2 }
      public: {}
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "443"]
      interval: 10s

networks:
  # Without IPv6 here, Docker would relay IPv6 players from its own address, and they would all share its limits.
  public:
    enable_ipv6: true
  default:
    ipam:
      # Caddy's address is fixed, outside the range that the others draw from, so that it alone is trusted.
      config: [{ subnet: 172.30.57.0/24, ip_range: 172.30.57.128/25 }]

volumes:
  postgres:
  certificates:
