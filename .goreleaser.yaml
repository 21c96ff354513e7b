version: 2
project_name: memorybot

builds:
  - main: ./cmd/memorybot
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    goos: [linux, darwin]
    goarch: [amd64, arm64]

archives:
  - files:
      - LICENSE
      - README.md
      - config.example.yaml
      - deploy/memorybot.service
      - docs

checksum:
  name_template: checksums.txt

release:
  draft: true
