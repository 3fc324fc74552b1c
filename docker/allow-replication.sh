#!/bin/sh
# The image's own rule for "all" databases does not cover replication connections.
echo "host replication all samenet scram-sha-256" >> "$PGDATA/pg_hba.conf"
