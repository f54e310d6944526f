# shellcheck shell=bash
# Sourced by the other scripts: builds Podium and serves it on loopback from a
# fresh, durable Postgres until the script ends. Sets podium, url, database,
# server (the process id) and work (a scratch folder).
cd "$(dirname "${BASH_SOURCE[0]}")/.."
url=http://127.0.0.1:${PORT:-8089}
# /tmp may be held in memory, where fsync costs nothing.
work=$(mktemp -d "${BENCH_DIR:-/var/tmp}/podium-bench.XXXXXX")
podium=$work/podium server=
trap '[ -z "$server" ] || { kill "$server" && wait "$server"; } || true; rm -rf "$work"' EXIT

go build -o "$podium" ./cmd/podium
: >"$work/out"
env -u DATABASE_URL -u PODIUM_DATABASE_URL "$podium" serve --listen "${url#http://}" --data-dir "$work/data" \
	--rate-limit 0 >"$work/out" 2>"$work/log" &
server=$!
until grep -q psql "$work/out"; do
	kill -0 "$server" 2>/dev/null || { server= && cat "$work/log" >&2 && exit 1; }
	sleep 0.2
done
database=$(sed -n "s/.*psql '\(.*\)'/\1/p" "$work/out")
