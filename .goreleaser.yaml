version: 2
project_name: memorybot

builds:
  - main: ./cmd/memorybot
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    tags: [nopgxregisterdefaulttypes] # as in the Dockerfile
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
    targets: [linux_amd64_v1, linux_arm64_v8.0, darwin_amd64_v1, darwin_arm64_v8.0, windows_amd64_v1]

archives:
  - format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - CHANGELOG.md
      - LICENSE
      - README.md
      - config.example.yaml
      - deploy/memorybot.service
      - deploy/monitoring
      - docs

nfpms:
  - formats: [deb, rpm]
    file_name_template: "{{ .ConventionalFileName }}"
    description: The Memory card game as a Discord bot
    maintainer: The memorybot authors
    license: MIT
    section: games
    dependencies: [ca-certificates]
    overrides:
      deb:
        dependencies: [ca-certificates, passwd]
      rpm:
        dependencies: [ca-certificates, shadow-utils]
    contents:
      # rpm removes only the folders that a package lists.
      - {dst: /usr/share/doc/memorybot, type: dir}
      - {dst: /usr/share/memorybot, type: dir}
      - {dst: /usr/share/memorybot/monitoring, type: dir}
      - src: deploy/memorybot.service
        dst: /usr/lib/systemd/system/memorybot.service
      - src: deploy/package/config.yaml
        dst: /etc/memorybot/config.yaml
        type: config|noreplace
        file_info: {mode: 0640, group: memorybot}
      - src: config.example.yaml
        dst: /usr/share/doc/memorybot/config.example.yaml
      - src: CHANGELOG.md
        dst: /usr/share/doc/memorybot/CHANGELOG.md
      - src: LICENSE
        dst: /usr/share/doc/memorybot/copyright
      - src: docs/*.md
        dst: /usr/share/doc/memorybot/
      - src: deploy/monitoring/*
        dst: /usr/share/memorybot/monitoring/
    scripts:
      preinstall: deploy/package/preinstall
      postinstall: deploy/package/postinstall
      preremove: deploy/package/preremove

checksum:
  name_template: checksums.txt

# Hosts read CHANGELOG.md, not the commits.
changelog:
  disable: true

release:
  prerelease: auto
  header: What changes, and any step to take before upgrading, is in CHANGELOG.md.
