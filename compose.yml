# ml-triage on PostgreSQL. Put POSTGRES_PASSWORD, PUBLIC_URL and any other settings in .env, then:
#   docker compose up --detach --scale worker=3
name: ml-triage

x-ml-triage: &ml-triage
  build: .
  env_file: .env
  environment:
    DATABASE_URL: postgresql://triage@database/triage
    # Beside the URL rather than in it, so that it needs no escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    PORT: "8080"
    PUBLIC_URL: ${PUBLIC_URL:?set it in .env to the address that GitHub can reach}
  volumes:
    - credentials:/data
  init: true
  restart: unless-stopped
  # A process needs up to 25 s to finish its work after SIGTERM.
  stop_grace_period: 30s
  depends_on:
    migrate:
      condition: service_completed_successfully

services:
  database:
    image: postgres:15
    environment:
      POSTGRES_USER: triage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped
    healthcheck:
      # Over TCP: while it initialises, the server answers on its socket and then restarts.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, triage]
      interval: 2s
      retries: 30

  migrate:
    <<: *ml-triage
    command: [migrate]
    restart: "no"
    depends_on:
      database:
        condition: service_healthy

  web:
    <<: *ml-triage
    command: [serve]
    # For a reverse proxy or tunnel on this host, which provides HTTPS.
    ports:
      - 127.0.0.1:${PORT:-8080}:8080
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8080/healthz", timeout=5)
      start_period: 20s

  worker:
    <<: *ml-triage
    command: [worker]

volumes:
  credentials:
  database:
