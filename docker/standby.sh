#!/bin/sh
# Copy the primary on first start, then run the given command as its hot standby.
set -eu

if [ ! -s "$PGDATA/PG_VERSION" ]; then
    # Copied aside and renamed, so that an interrupted copy is never started.
    rm -rf "$PGDATA.partial"
    PGPASSWORD="$POSTGRES_PASSWORD" pg_basebackup --host="$PRIMARY_HOST" --username="$POSTGRES_USER" \
        --pgdata="$PGDATA.partial" --write-recovery-conf --checkpoint=fast --no-password
    mv -T "$PGDATA.partial" "$PGDATA"
fi
exec "$@"
