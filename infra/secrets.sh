#!/bin/sh
# Adds to .env a random value for each secret that docker-compose.yml needs. What is set already stays.
set -eu
file=${1:-"$(dirname "$0")/../.env"}
umask 077
touch "$file"
chmod 600 "$file"
# A last line without its end would swallow the first new one.
[ -z "$(tail -c 1 "$file")" ] || echo >>"$file"

added=0
for name in FRAGUA_API_TOKEN FRAGUA_METRICS_TOKEN POSTGRES_PASSWORD GRAFANA_PASSWORD AUDIT_PASSWORD SUBSCRIBER_PASSWORD \
  ECONOMY_PASSWORD INVENTORY_PASSWORD COMBAT_PASSWORD CRAFTING_PASSWORD MATCH_PASSWORD PROGRESS_PASSWORD \
  GATEWAY_PASSWORD; do
  if grep -Eq "^[[:space:]]*(export +)?$name *= *[\"']?[^\"'[:space:]]" "$file"; then continue; fi
  echo "$name=$(od -An -N24 -tx1 /dev/urandom | tr -d ' \n')" >>"$file"
  added=$((added + 1))
done
echo "Secrets added to $file: $added."
