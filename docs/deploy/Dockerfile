# compose.yaml builds both images. For the server alone, run this at the top of the repository:
#   docker build --file docs/deploy/Dockerfile --tag battleships .
ARG NODE=26

FROM caddy:2 AS caddy
# A new volume takes its owner from the folder that it covers.
RUN chown -R nobody:nobody /data /config
COPY --chown=nobody:nobody docs/deploy/Caddyfile /etc/caddy/Caddyfile
USER nobody
HEALTHCHECK CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:2019/config/"]

FROM node:${NODE}-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack
WORKDIR /opt/battleships
RUN npm install --ignore-scripts /source/battleships-*.tgz libsql@0.5 pg@8

FROM node:${NODE}-slim AS server
COPY --from=build /opt/battleships /opt/battleships
RUN install -d -m 700 -o node -g node /data /backups
ENV PATH=/opt/battleships/node_modules/.bin:$PATH LISTEN_HOST=0.0.0.0 PORT=8080 DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["battleships", "serve"]
