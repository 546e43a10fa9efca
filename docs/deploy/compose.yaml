# The server behind Caddy. In this folder:
#   echo DOMAIN=play.example.org > .env
#   docker compose up --build --detach --wait
name: battleships

x-service: &service
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  # Unlike Docker's default log, this one does not grow for ever.
  logging: { driver: local }

services:
  game:
    <<: *service
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
      target: server
    env_file: .env
    environment:
      # Only Caddy can reach the server, which publishes no port.
      TRUST_PROXY: 'true'
    security_opt: ['no-new-privileges:true']
    volumes:
      - data:/data
      - backups:/backups

  caddy:
    <<: *service
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
      target: caddy
    environment:
      DOMAIN: ${DOMAIN:?put DOMAIN=play.example.org in .env}
      BACKEND: game:8080
    cap_add: [NET_BIND_SERVICE]
    ports: ['80:80', '443:443', '443:443/udp']
    volumes:
      - certificates:/data
      - caddy-config:/config
    depends_on:
      game: { condition: service_healthy }

volumes:
  data:
  backups:
  certificates:
  caddy-config:
