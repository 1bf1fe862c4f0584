FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm run build

FROM node:24-slim
WORKDIR /opt/premura
COPY package.json package-lock.json ./
COPY scripts/launch.js scripts/
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force \
  && ln -s /opt/premura/scripts/launch.js /usr/local/bin/premura \
  && install -d -o node -g node -m 700 /data
COPY locales locales
COPY --from=build /source/dist dist
COPY --from=build /source/THIRD-PARTY-NOTICES.txt ./

# DATA_DIR is used only when there is no DATABASE_URL.
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["premura"]
CMD ["serve"]
