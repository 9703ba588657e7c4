# The full image has the compiler that better-sqlite3 needs where it finds no prebuilt binary.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist/src dist/src
COPY --from=build /app/dist/commands dist/commands
RUN ln -s /app/dist/src/cli/main.js /usr/local/bin/gomoku && install -d -o node -g node -m 700 /data
ENV NODE_ENV=production DATABASE_URL=/data/gomoku.db
USER node
VOLUME /data
ENTRYPOINT ["gomoku"]
CMD ["bot"]
