#!/usr/bin/env bash
# Runs `podium load` and a pgbench baseline in turn on one fresh Postgres, with
# fsync and synchronous commit on, and prints the medians. Needs jq and
# Postgres's client programs.
#
#   ROUNDS=5 SECONDS_EACH=10 TABLES=64 PORT=8089 scripts/bench.sh
set -euo pipefail
rounds=${ROUNDS:-5} seconds=${SECONDS_EACH:-10} tables=${TABLES:-64}
PATH=$PATH:$(pg_config --bindir 2>/dev/null || true)
for program in jq psql pgbench; do
	command -v $program >/dev/null || { echo "bench.sh needs $program" >&2; exit 1; }
done
source "$(dirname "$0")/server.sh"

psql -Atq "$database" \
	-c "CREATE TABLE baseline (id bigserial PRIMARY KEY, body text NOT NULL)" \
	-c "SELECT 'Postgres ' || current_setting('server_version') || ', fsync ' || current_setting('fsync')
	        || ', synchronous_commit ' || current_setting('synchronous_commit')"
echo "INSERT INTO baseline (body) VALUES (repeat('x', 200));" >"$work/baseline.sql"

commits() { pgbench -n -M "$1" -c 16 -j 2 -T "$seconds" -f "$work/baseline.sql" "$database" | awk '/^tps/ { print int($3) }'; }

# The baseline is pgbench as it comes. With prepared statements it is faster, so that is shown too.
for round in $(seq "$rounds"); do
	baseline=$(commits simple) prepared=$(commits prepared)
	"$podium" load --url "$url" --tables "$tables" --duration "${seconds}s" --json |
		jq -c "{round: $round, baseline: $baseline, prepared: $prepared} + ." | tee -a "$work/rounds"
done
jq -rs 'def median(f): map(f) | sort | .[length / 2 | floor];
	def share(f): "\(median(.moves_per_second) / median(f) * 100 | round / 100) of \(median(f)) commits/s";
	"Medians: \(median(.moves_per_second) | round) moves/s, p50 \(median(.p50_ms)) ms, p99 \(median(.p99_ms)) ms; " +
	"\(share(.baseline)) (the baseline), \(share(.prepared)) (prepared)"' "$work/rounds"
