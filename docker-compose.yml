# The API beside the official Neo4j image:  ERSTWHILE_NEO4J_PASSWORD=... ERSTWHILE_ADMIN_TOKEN=... docker compose up
name: erstwhile

services:
  api:
    build: .
    environment:
      ERSTWHILE_NEO4J_URI: bolt://neo4j:7687
      ERSTWHILE_NEO4J_PASSWORD: ${ERSTWHILE_NEO4J_PASSWORD:?choose a password of 8 or more characters and no slash, as openssl rand -hex 16 gives}
      # Inside its container the API listens on every address, so it needs a token: this one, or a stored one from
      #   docker compose run --rm api token create NAME --role admin --all-workspaces
      ERSTWHILE_ADMIN_TOKEN: ${ERSTWHILE_ADMIN_TOKEN:-}
      ERSTWHILE_CORS_ORIGINS: ${ERSTWHILE_CORS_ORIGINS:-}
      ERSTWHILE_DEMO: ${ERSTWHILE_DEMO:-false}
    ports:
      - 127.0.0.1:${ERSTWHILE_PORT:-8000}:8000
    depends_on:
      neo4j:
        condition: service_healthy
    # Its health check, on /readyz, is in the Dockerfile.
    stop_grace_period: 30s
    restart: unless-stopped

  neo4j:
    image: neo4j:5.26
    environment:
      NEO4J_AUTH: neo4j/${ERSTWHILE_NEO4J_PASSWORD:?choose a password of 8 or more characters and no slash, as openssl rand -hex 16 gives}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_server_memory_heap_max__size: ${ERSTWHILE_NEO4J_HEAP:-1g}
      NEO4J_server_memory_pagecache_size: ${ERSTWHILE_NEO4J_PAGE_CACHE:-1g}
    volumes:
      - neo4j-data:/data
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:7474"]
      interval: 5s
      timeout: 5s
      # Recovery after a crash can take minutes.
      start_period: 10m
    stop_grace_period: 2m
    restart: unless-stopped

volumes:
  neo4j-data:
