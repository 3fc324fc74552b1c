# docker compose up                      PostgreSQL at postgresql://ibldb:ibldb@127.0.0.1:5432/ibldb, and ibldb serve (8000)
# docker compose --profile cluster up    also a hot standby of it (5433) and two shards (5434, 5435)
name: ibldb

x-account: &account
  POSTGRES_USER: ${POSTGRES_USER:-ibldb}
  POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-ibldb}
  POSTGRES_DB: ${POSTGRES_DB:-ibldb}

x-server: &server
  image: pgvector/pgvector:0.8.6-pg18
  environment: *account
  command:
    - postgres
    - --shared_buffers=${IBLDB_SHARED_BUFFERS:-1GB}
    - --maintenance_work_mem=${IBLDB_BUILD_MEMORY:-2GB}
    - --max_wal_size=4GB
    - --random_page_cost=1.1
    - --jit=off
    # The role is named like ibldb's schema, which the default path would make the home of your own tables.
    - --search_path=public
    # Lets a standby catch up after a pause. A replication slot would fill the disk while it is away.
    - --wal_keep_size=1GB
  # A parallel index build takes all of maintenance_work_mem from here, and parallel queries need some too.
  shm_size: ${IBLDB_SHM_SIZE:-3gb}
  stop_grace_period: 1m
  healthcheck:
    # Over TCP, because the temporary server that sets up a new volume listens on its socket only.
    test: [CMD-SHELL, 'pg_isready -q -h 127.0.0.1 -U "$$POSTGRES_USER" -d "$$POSTGRES_DB"']
    interval: 2s
    timeout: 5s
    retries: 15
    start_period: 2m

services:
  db:
    <<: *server
    ports: ["127.0.0.1:${IBLDB_PORT:-5432}:5432"]
    volumes:
      # From PostgreSQL 18 the image keeps its data in a folder per major version under this one.
      - db:/var/lib/postgresql
      - ./docker/allow-replication.sh:/docker-entrypoint-initdb.d/allow-replication.sh:ro

  # The API, the review page and the watcher. Without IBLDB_TOKEN, its log starts with the link that signs in.
  serve:
    build: { context: ., dockerfile: docker/Dockerfile }
    # All of the container's addresses, of which only the host's loopback is published. Other services call it "serve".
    command: [serve, --host, 0.0.0.0, --port, "${IBLDB_HTTP_PORT:-8000}", --allow-host, serve]
    ports: ["127.0.0.1:${IBLDB_HTTP_PORT:-8000}:${IBLDB_HTTP_PORT:-8000}"]
    environment:
      IBLDB_TOKEN: ${IBLDB_TOKEN:-}
      # Apart from the URL, so that they need no escaping.
      IBLDB_URL: postgresql://db:5432
      PGUSER: ${POSTGRES_USER:-ibldb}
      PGPASSWORD: ${POSTGRES_PASSWORD:-ibldb}
      PGDATABASE: ${POSTGRES_DB:-ibldb}
    depends_on:
      db: { condition: service_healthy }
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:${IBLDB_HTTP_PORT:-8000}/health')"]
      interval: 5s
      timeout: 5s
      start_period: 1m
    restart: unless-stopped

  standby:
    <<: *server
    profiles: [cluster]
    user: postgres
    entrypoint: [sh, /standby.sh]
    environment:
      <<: *account
      PRIMARY_HOST: db
    depends_on:
      db: { condition: service_healthy }
    ports: ["127.0.0.1:${IBLDB_STANDBY_PORT:-5433}:5432"]
    volumes:
      - standby:/var/lib/postgresql
      - ./docker/standby.sh:/standby.sh:ro

  shard1:
    <<: *server
    profiles: [cluster]
    ports: ["127.0.0.1:${IBLDB_SHARD1_PORT:-5434}:5432"]
    volumes: ["shard1:/var/lib/postgresql"]

  shard2:
    <<: *server
    profiles: [cluster]
    ports: ["127.0.0.1:${IBLDB_SHARD2_PORT:-5435}:5432"]
    volumes: ["shard2:/var/lib/postgresql"]

volumes:
  db:
  standby:
  shard1:
  shard2:
