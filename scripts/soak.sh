#!/usr/bin/env bash
# Holds four streams open on each of 2,500 tables that play slowly, and prints
# the server's resident memory every half minute. Needs curl and Linux.
#
#   MINUTES=10 TABLES=2500 PAUSE=1s scripts/soak.sh
set -euo pipefail
source "$(dirname "$0")/server.sh"

"$podium" load --url "$url" --tables "${TABLES:-2500}" --spectators 2 --pause "${PAUSE:-1s}" --duration "${MINUTES:-10}m" &
load=$! began=$SECONDS
while sleep 30 && kill -0 "$load" 2>/dev/null; do
	curl -s "$url/metrics" | awk -v at=$((SECONDS - began)) '
		/^process_resident_memory_bytes/ { memory = $2 }
		/^podium_streams/ { streams = $2 }
		END { printf "%4d s  %5d streams  %4d MB\n", at, streams, memory / 1e6 }'
done
awk '/^VmHWM/ { printf "At most %d MB\n", $2 * 1024 / 1e6 }' "/proc/$server/status"
wait "$load"
