# Shared by the scripts, which source it from the project's root.
# shellcheck shell=bash

has() { command -v "$1" >/dev/null; }

fail() {
	echo "$0: $*" >&2
	exit 1
}

# install_packages installs Debian packages, through sudo unless it is root.
install_packages() {
	(($#)) || return 0
	has apt-get || fail "install these, or their equivalents, and run it again: $*"
	local sudo=()
	if ((EUID != 0)); then
		has sudo || fail "as root, run: apt-get install $*"
		sudo=(sudo)
	fi
	echo "Installing $*" >&2
	"${sudo[@]}" apt-get -qq update
	"${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends "$@" >/dev/null
}
