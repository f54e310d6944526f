#!/usr/bin/env bash
# Runs `podium load` and a pgbench baseline in turn on one fresh Postgres, with
# fsync and synchronous commit on, and prints the medians. Needs jq and
# Postgres's client programs.
#
#   ROUNDS=5 SECONDS_EACH=10 TABLES=64 PORT=8089 scripts/bench.sh
set -euo pipefail
cd "$(dirname "$0")/.."
rounds=${ROUNDS:-5} seconds=${SECONDS_EACH:-10} tables=${TABLES:-64} url=http://127.0.0.1:${PORT:-8089}
PATH=$PATH:$(pg_config --bindir 2>/dev/null || true)
for program in jq psql pgbench; do
	command -v $program >/dev/null || { echo "bench.sh needs $program" >&2; exit 1; }
done

# /tmp may be held in memory, where fsync costs nothing.
work=$(mktemp -d "${BENCH_DIR:-/var/tmp}/podium-bench.XXXXXX")
server=
trap '[ -z "$server" ] || { kill "$server" && wait "$server"; } || true; rm -rf "$work"' EXIT
go build -o "$work/podium" ./cmd/podium
env -u DATABASE_URL -u PODIUM_DATABASE_URL "$work/podium" serve --listen "${url#http://}" --data-dir "$work/data" \
	--rate-limit 0 >"$work/out" 2>"$work/log" &
server=$!
until grep -q psql "$work/out"; do
	kill -0 "$server" 2>/dev/null || { server= && cat "$work/log" >&2 && exit 1; }
	sleep 0.2
done
database=$(sed -n "s/.*psql '\(.*\)'/\1/p" "$work/out")

psql -Atq "$database" \
	-c "CREATE TABLE baseline (id bigserial PRIMARY KEY, body text NOT NULL)" \
	-c "SELECT 'Postgres ' || current_setting('server_version') || ', fsync ' || current_setting('fsync')
	        || ', synchronous_commit ' || current_setting('synchronous_commit')"
echo "INSERT INTO baseline (body) VALUES (repeat('x', 200));" >"$work/baseline.sql"

for round in $(seq "$rounds"); do
	baseline=$(pgbench -n -M prepared -c 16 -j 2 -T "$seconds" -f "$work/baseline.sql" "$database" | awk '/^tps/ { print int($3) }')
	"$work/podium" load --url "$url" --tables "$tables" --duration "${seconds}s" --json |
		jq -c "{round: $round, baseline: $baseline} + ." | tee -a "$work/rounds"
done
jq -rs 'def median(f): map(f) | sort | .[length / 2 | floor];
	"Medians: baseline \(median(.baseline)) commits/s; Podium \(median(.moves_per_second) | round) moves/s, " +
	"\(median(.moves_per_second) / median(.baseline) * 100 | round / 100) of the baseline, " +
	"p50 \(median(.p50_ms)) ms, p99 \(median(.p99_ms)) ms"' "$work/rounds"
