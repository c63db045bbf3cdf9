# One image for all the programs and the CLI. Build it from the root of the checkout:
#   docker build -f infra/Dockerfile -t fragua .
FROM node:24.8.0-bookworm-slim AS base
WORKDIR /app
COPY package.json package-lock.json .npmrc ./

FROM base AS build
RUN npm ci --ignore-scripts --no-audit
COPY tsconfig.base.json tsconfig.json ./
COPY types types
COPY apps apps
COPY libs libs
COPY tools/setup tools/setup
RUN node tools/setup/prepare.mjs

FROM base AS packages
RUN npm ci --omit=dev --ignore-scripts --no-audit

FROM base AS program
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/dist dist
# The only folder that the program may write: the embedded database's, for the default command.
RUN install -d -o node -g node data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
CMD ["node", "dist/cli.js", "start"]
