# The build runs on the builder's own architecture and cross-compiles, so
# `--platform linux/amd64,linux/arm64` needs no emulator.
ARG GO_IMAGE=golang:1.26
FROM --platform=$BUILDPLATFORM $GO_IMAGE AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION
# The tag drops 1.4 MB of pgx that only its other query modes need.
RUN VERSION=${VERSION:-$(sh scripts/source-version)} \
 && CGO_ENABLED=0 GOARCH=$TARGETARCH \
    go build -buildvcs=false -trimpath -tags nopgxregisterdefaulttypes \
    -ldflags "-s -w -X main.version=$VERSION" -o /out/usr/bin/memorybot ./cmd/memorybot \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /out/etc/ssl/certs/ca-certificates.crt \
 && install -D -m 644 LICENSE /out/usr/share/doc/memorybot/LICENSE \
 && install -d -o 65532 -g 65532 /out/data /out/backups /out/tmp

# Time zones are compiled into the binary.
FROM scratch
LABEL org.opencontainers.image.title="memorybot" \
      org.opencontainers.image.description="The Memory card game as a Discord bot" \
      org.opencontainers.image.licenses="MIT"
# A new named volume takes its owner from the folder that it covers.
COPY --from=build /out/ /
USER 65532:65532
WORKDIR /data
VOLUME /data
# The port lets the health check work with no further setting.
ENV PATH=/usr/bin MEMORY_HTTP_LISTEN=:8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["memorybot", "health"]
ENTRYPOINT ["memorybot"]
CMD ["run"]
