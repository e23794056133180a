#!/bin/sh
# Installs what the conformance commands need besides rustup: two targets, Rust's documentation and QEMU.
set -eu

for target in thumbv7m-none-eabi i686-unknown-linux-musl; do
  rustup target list --installed | grep -qx $target || rustup target add $target
done
rustup component list --installed | grep -q '^rust-docs' || rustup component add rust-docs

# QEMU 7.2 wakes from WFI one timer event late.
qemu_major=$(qemu-system-arm --version 2>/dev/null | sed -n 's/^QEMU emulator version \([0-9]*\).*/\1/p')
[ "${qemu_major:-0}" -ge 8 ] && exit

if ! command -v apt-get >/dev/null; then
  echo 'Install QEMU 8 or later, with qemu-system-arm on PATH.' >&2
  exit 1
fi
[ "$(id -u)" -eq 0 ] && as_root= || as_root=sudo
. /etc/os-release
package=qemu-system-arm
$as_root apt-get update -qq
if [ "$VERSION_CODENAME" = bookworm ]; then
  # Debian 12 has a newer one in its backports, on the mirror that apt already uses.
  if ! apt-cache policy | grep -q bookworm-backports; then
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Release: bookworm' 'Origin: Debian' | head -n 1)
    echo "deb $mirror bookworm-backports main" | $as_root tee /etc/apt/sources.list.d/backports.list >/dev/null
    $as_root apt-get update -qq
  fi
  package="-t bookworm-backports $package"
fi
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $package
