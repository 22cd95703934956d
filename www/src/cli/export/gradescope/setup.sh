#!/usr/bin/env bash
# Gradescope runs this once, as it builds the image. The grader needs only Node, and Ubuntu's is too old.
set -euo pipefail
root=${AUTOGRADER_ROOT:-/autograder}

if node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 1000 + +b >= 20019 ? 0 : 1)' 2>/dev/null; then
  exit 0
fi

if ! command -v curl >/dev/null; then
  apt-get update --quiet
  apt-get install --yes --quiet ca-certificates curl
fi

case $(uname -m) in
  aarch64) machine=arm64 ;;
  *) machine=x64 ;;
esac
release=${NODE_MIRROR:-https://nodejs.org/dist}/latest-v22.x
mkdir -p "$root/node"
cd "$root/node"
curl --fail --silent --show-error --location "$release/SHASUMS256.txt" | grep -- "-linux-$machine\.tar\.gz$" >checksum
read -r _ archive <checksum
curl --fail --silent --show-error --location --remote-name "$release/$archive"
sha256sum --check checksum
tar --extract --gzip --strip-components 1 --file "$archive"
rm "$archive"
bin/node --version
