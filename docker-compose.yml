# A hosted Laser/WAR: see docs/reference/hosting.md. Put POSTGRES_PASSWORD and LASERWAR_URL in a file .env.
name: laserwar

x-laserwar: &laserwar
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgresql://laserwar@postgres/laserwar
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    REDIS_URL: redis://redis
    LASERWAR_URL: ${LASERWAR_URL:-}
    LASERWAR_HOST_KEY: ${LASERWAR_HOST_KEY:-} # If empty, one is generated into the volume.
    # The proxy's calls come from Docker's own network.
    FORWARDED_ALLOW_IPS: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  volumes:
    - data:/data

x-often: &often
  interval: 15s
  timeout: 10s
  retries: 4
  start_period: 60s

services:
  web:
    <<: *laserwar
    command: [laserwar, serve, --no-browser, --processes=2]
    ports:
      - 127.0.0.1:8000:8000 # For the proxy alone.
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      <<: *often
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz')"]

  worker:
    <<: *laserwar
    command: [celery, -A, laserwar, worker, --concurrency=2, --without-gossip, --without-mingle]
    depends_on:
      web: { condition: service_healthy } # It has migrated by then.
    healthcheck:
      <<: *often
      test: [CMD-SHELL, "celery -A laserwar inspect ping -t 5 -d celery@$$(hostname)"]

  beat:
    <<: *laserwar
    command: [celery, -A, laserwar, beat]
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *often
      test: [CMD-SHELL, 'find "$$LASERWAR_DATA_DIR/beat" -mmin -1 | grep .']

  postgres:
    image: postgres:17
    restart: unless-stopped
    # A failed statement may hold a key, so it stays out of the log.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: laserwar
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *often
      test: [CMD, pg_isready, --host=127.0.0.1, --username=laserwar]

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # It holds nothing that needs to outlast it.
    healthcheck:
      <<: *often
      test: [CMD, redis-cli, ping]

volumes:
  data:
  postgres:
