# Two replicas behind a proxy, with links in PostgreSQL. Only the proxy is published, on loopback.
name: wavebolt

x-replica: &replica
  build: .
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  stop_grace_period: 30s
  networks: [front, back]
  environment:
    WAVEBOLT_DB: postgres://wavebolt@postgres/wavebolt
    PGPASSWORD: ${POSTGRES_PASSWORD:-wavebolt}
    WAVEBOLT_URL: ${WAVEBOLT_URL:-}
    WAVEBOLT_TRUSTED_PROXIES: 172.30.77.2
  depends_on:
    postgres:
      condition: service_healthy

services:
  replica-a: *replica
  replica-b: *replica

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["${WAVEBOLT_PUBLISH:-127.0.0.1:8080}:8080"]
    networks:
      front:
        ipv4_address: 172.30.77.2
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    depends_on: [replica-a, replica-b]

  postgres:
    image: postgres:17
    restart: unless-stopped
    networks: [back]
    environment:
      POSTGRES_USER: wavebolt
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-wavebolt}
    volumes: ["links:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wavebolt]
      interval: 2s
      retries: 30

configs:
  caddyfile:
    content: |
      :8080 {
        respond /metrics* 404
        reverse_proxy replica-a:8080 replica-b:8080 {
          lb_policy ip_hash
          lb_try_duration 5s
          health_uri /healthz
          health_interval 2s
        }
      }

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.77.0/24
          ip_range: 172.30.77.128/25
  back:
    internal: true

volumes:
  links:
