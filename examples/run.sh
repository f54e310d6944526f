#!/usr/bin/env bash
# Builds an example client and has it play a game against a bot.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

usage() {
  cat >&2 <<END
Usage: $0 typescript|kotlin|dart [--quick] [URL]

  --quick  plays the practice table in quick.json, which takes seconds
  URL      the server to play on; without it, one is started and then removed
END
  exit 2
}

need() {
  local program
  for program; do
    command -v "$program" >/dev/null || { echo "This needs $program on PATH." >&2 && exit 1; }
  done
}

language='' url='' options='{}'
for argument; do
  case $argument in
    typescript | kotlin | dart) language=$argument ;;
    --quick) options=$(<quick.json) ;;
    http://* | https://*) url=${argument%/} ;;
    *) usage ;;
  esac
done

case $language in
  typescript)
    need node npm
    [[ -x typescript/node_modules/.bin/tsc ]] || (cd typescript && npm ci --no-audit --no-fund >&2)
    (cd typescript && npm run --silent build)
    client=(node typescript/build/play.js)
    ;;
  kotlin)
    need kotlinc java
    jar=kotlin/build/play.jar
    if [[ ! -f $jar || -n $(find kotlin -name '*.kt' -newer "$jar") ]]; then
      kotlinc kotlin/*.kt -include-runtime -d "$jar"
    fi
    client=(java -jar "$jar")
    ;;
  dart)
    need dart
    client=(dart dart/play.dart)
    ;;
  *) usage ;;
esac

[[ -z $url ]] || exec "${client[@]}" "$url" "$options"

need go
scratch=$(mktemp -d)
server=''
clean_up() {
  [[ -z $server ]] || { kill "$server" 2>/dev/null && wait "$server"; } || true
  rm -rf "$scratch"
}
trap clean_up EXIT
# Under root, Postgres runs as another user, who must reach the data directory.
chmod 711 "$scratch"
go build -o "$scratch/podium" ../cmd/podium

# A DATABASE_URL in the environment must not draw a throw-away game into a real database.
: >"$scratch/log"
env -u DATABASE_URL -u PODIUM_DATABASE_URL "$scratch/podium" serve --listen 127.0.0.1:0 --data-dir "$scratch/data" >>"$scratch/log" 2>&1 &
server=$!
until url=$(grep -m1 -oE 'http://127\.0\.0\.1:[0-9]+' "$scratch/log"); do
  kill -0 "$server" 2>/dev/null || { cat "$scratch/log" >&2 && exit 1; }
  sleep 0.1
done
"${client[@]}" "$url" "$options"
