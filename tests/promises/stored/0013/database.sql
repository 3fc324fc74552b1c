CREATE EXTENSION vector SCHEMA public;
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA ibldb;
CREATE FUNCTION ibldb.instances(collection text) RETURNS TABLE(id jsonb, features jsonb, target jsonb, weight double precision, metadata jsonb)
    LANGUAGE plpgsql STABLE
    SET extra_float_digits TO '1'
    AS $_$
DECLARE
    entry ibldb.collections;
BEGIN
    SELECT * INTO entry FROM ibldb.collections c WHERE c.name = collection;
    IF NOT FOUND THEN
        RAISE EXCEPTION 'There is no collection %. See: SELECT name FROM ibldb.collections', quote_literal(collection);
    ELSIF entry.generation = 0 THEN
        RETURN;
    END IF;
    RETURN QUERY EXECUTE format($query$
        WITH columns AS MATERIALIZED (
            SELECT name, kind, width, sum(CASE kind WHEN 'vector' THEN width ELSE 1 END) OVER (PARTITION BY kind = 'vector' ORDER BY n)::int AS stop
            FROM ROWS FROM (json_to_recordset($1 -> 'columns') AS (name text, kind text, width int))
                 WITH ORDINALITY c (name, kind, width, n)
        )
        SELECT i.id::jsonb,
               coalesce((SELECT jsonb_object_agg(name, CASE
                             WHEN kind <> 'vector' THEN i.cells::jsonb -> (stop - 1)
                             WHEN block[stop] IS NOT NULL THEN to_jsonb(block[stop - width + 1 : stop])
                         END) FROM columns), to_jsonb(block)),
               nullif(i.target, 'null')::jsonb, i.weight, i.metadata
        FROM ibldb.instances_%s i, ibldb.unpack(CASE WHEN get_byte(i.numbers, 0) < 255 THEN i.numbers ELSE nullif(substr(
            i.numbers, 6 + ('x' || encode(substr(i.numbers, 2, 4), 'hex'))::bit(32)::int), '') END) block
    $query$, entry.id) USING entry.features;
END
$_$;
CREATE FUNCTION ibldb.stamp_history() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'pg_catalog', 'pg_temp'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
DECLARE
    state text := current_setting('ibldb.stamp', true);
    newest uuid;
    own record;
    clock ibldb.clocks;
    numbers bigint := 0;
BEGIN
    IF state = 'probing' THEN
        PERFORM set_config('ibldb.stamp', 'immediate', true);
        RETURN NULL;
    END IF;
    IF (state = 'deferred again' AND TG_OP = 'INSERT')
       OR EXISTS (SELECT FROM ibldb.history WHERE id = NEW.id AND isfinite(at)) THEN
        RETURN NULL;
    END IF;
    SELECT id INTO newest FROM ibldb.history WHERE at IS NULL ORDER BY position DESC LIMIT 1;
    PERFORM set_config('ibldb.stamp', 'probing', true);
    UPDATE ibldb.history SET at = NULL WHERE id = newest AND at IS NULL;
    IF current_setting('ibldb.stamp') = 'immediate' THEN
        SET CONSTRAINTS ibldb.stamp DEFERRED;
        PERFORM set_config('ibldb.stamp', 'deferred again', true);
        UPDATE ibldb.history SET at = NULL WHERE id = newest AND at IS NULL;
        RETURN NULL;
    END IF;
    PERFORM set_config('ibldb.stamp', '', true);
    -- A refit that commits with another change is part of that change.
    DELETE FROM ibldb.history WHERE at IS NULL AND kind = 'refit' AND collection IN (
        SELECT collection FROM ibldb.history WHERE at IS NULL AND role IS NOT NULL AND kind <> 'refit');
    FOR own IN
        SELECT id, collection, role IS NOT NULL AS is_change,
               count(role) OVER (PARTITION BY collection)::bigint AS changes
        FROM ibldb.history WHERE at IS NULL ORDER BY collection, position
    LOOP
        IF clock.collection IS DISTINCT FROM own.collection THEN
            PERFORM pg_advisory_xact_lock(1768057908, own.collection);
            UPDATE ibldb.clocks
            SET number = number + own.changes, at = greatest(clock_timestamp(), at + interval '1 microsecond')
            WHERE collection = own.collection RETURNING * INTO STRICT clock;
            numbers := clock.number - own.changes;
        END IF;
        numbers := numbers + own.is_change::int;
        UPDATE ibldb.history SET at = clock.at, number = CASE WHEN own.is_change THEN numbers END WHERE id = own.id;
    END LOOP;
    RETURN NULL;
END
$$;
CREATE FUNCTION ibldb.unpack(packed bytea) RETURNS numeric[]
    LANGUAGE sql IMMUTABLE STRICT PARALLEL SAFE
    AS $$
    SELECT array_agg(CASE
        WHEN tag IN (0, 5) THEN bits
        WHEN tag IN (1, 4) THEN bits - negative * sign_bit * 2
        WHEN exponent = 2 * bias + 1 THEN NULL
        ELSE ((1 - 2 * negative) * (fraction + least(exponent, 1) * unit)::float8 / unit::float8
              * 2::float8 ^ (greatest(exponent, 1) - bias)::float8)::text::numeric
    END ORDER BY start)
    FROM (VALUES (0, 1, 1, 0), (1, 2, 1, 0), (2, 4, 8388608, 127), (3, 8, 4503599627370496, 1023),
                 (4, 8, 1, 0), (5, 8, 1, 0)) types (tag, size, unit, bias),
         generate_series(1, length(packed) - 1, size) start,
         LATERAL (SELECT trunc(sum(get_byte(packed, start + i) * 256::numeric ^ i)), trunc(2::numeric ^ (8 * size - 1))
                  FROM generate_series(0, size - 1) i) word (bits, sign_bit),
         LATERAL (SELECT div(bits, sign_bit), div(mod(bits, sign_bit), unit), mod(bits, unit))
             parts (negative, exponent, fraction)
    WHERE tag = get_byte(packed, 0)
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE ibldb.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE ibldb.artifacts (
    collection integer NOT NULL,
    digest text NOT NULL,
    in_force boolean NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY ibldb.artifacts ALTER COLUMN data SET STORAGE EXTERNAL;
CREATE TABLE ibldb.categories (
    collection integer NOT NULL,
    feature text NOT NULL,
    value text NOT NULL
);
ALTER TABLE ONLY ibldb.categories REPLICA IDENTITY FULL;
CREATE TABLE ibldb.changes (
    id bigint NOT NULL,
    collection integer NOT NULL,
    amount bigint NOT NULL,
    shift double precision[]
);
ALTER TABLE ibldb.changes ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.clocks (
    collection integer NOT NULL,
    number bigint NOT NULL,
    at timestamp with time zone
);
CREATE TABLE ibldb.collections (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    generation integer NOT NULL,
    task text,
    roles json,
    features json,
    settings json,
    encoder json,
    profile json,
    calibration json,
    shards json,
    learning json,
    has_corrections boolean DEFAULT false NOT NULL,
    follow json,
    evidence json,
    CONSTRAINT written_by_an_upgraded_ibldb CHECK ((strpos((profile)::text, '"ef_search":'::text) > 0))
);
ALTER TABLE ibldb.collections ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.collections_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.instances_1 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_1 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_1
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_1 OWNED BY ibldb.instances_1.age;
CREATE TABLE ibldb.instances_10 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_10 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_10
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_10 OWNED BY ibldb.instances_10.age;
CREATE TABLE ibldb.instances_11 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_11 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_11
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_11 OWNED BY ibldb.instances_11.age;
CREATE TABLE ibldb.instances_2 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_2 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_2
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_2 OWNED BY ibldb.instances_2.age;
CREATE TABLE ibldb.instances_3 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_3 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_3
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_3 OWNED BY ibldb.instances_3.age;
CREATE TABLE ibldb.instances_4 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_4 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_4
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_4 OWNED BY ibldb.instances_4.age;
CREATE TABLE ibldb.instances_5 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_5 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_5
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_5 OWNED BY ibldb.instances_5.age;
CREATE TABLE ibldb.instances_6 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_6 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_6
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_6 OWNED BY ibldb.instances_6.age;
CREATE TABLE ibldb.instances_7 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_7 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_7
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_7 OWNED BY ibldb.instances_7.age;
CREATE TABLE ibldb.instances_8 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_8 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_8
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_8 OWNED BY ibldb.instances_8.age;
CREATE TABLE ibldb.instances_9 (
    age bigint NOT NULL,
    weight double precision NOT NULL,
    key uuid NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    metadata jsonb,
    cells json,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
);
ALTER TABLE ONLY ibldb.instances_9 ALTER COLUMN numbers SET STORAGE EXTERNAL;
CREATE SEQUENCE ibldb.counter_9
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE ibldb.counter_9 OWNED BY ibldb.instances_9.age;
CREATE TABLE ibldb.follows (
    collection integer NOT NULL,
    fingerprint text,
    voteless_changes bigint DEFAULT 0 NOT NULL
);
CREATE TABLE ibldb.history (
    id uuid NOT NULL,
    "position" bigint NOT NULL,
    collection integer NOT NULL,
    number bigint,
    at timestamp with time zone,
    kind text NOT NULL,
    count bigint,
    role text,
    note text,
    settings json,
    entry json,
    categories json,
    origin bigint
);
ALTER TABLE ibldb.history ALTER COLUMN "position" ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.history_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.points_10_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_10_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_10_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_10_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_11_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_11_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_11_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_11_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_1_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_1_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_1_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_1_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_2_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_2_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_2_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_2_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_3_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_3_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_3_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_3_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_4_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_4_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_4_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_4_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_5_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_5_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_5_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_5_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_6_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_6_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_6_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_6_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_7_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_7_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_7_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_7_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_8_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_8_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_8_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_8_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_9_even (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_9_even ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.points_9_odd (
    key uuid NOT NULL,
    generation integer NOT NULL,
    vector public.vector,
    cell integer,
    line double precision,
    wide public.vector
)
WITH (autovacuum_vacuum_scale_factor='0.05');
ALTER TABLE ONLY ibldb.points_9_odd ALTER COLUMN vector SET STORAGE PLAIN;
CREATE TABLE ibldb.queue (
    collection integer NOT NULL,
    key text[],
    at timestamp with time zone
)
WITH (vacuum_truncate=off, autovacuum_vacuum_scale_factor='0', toast.vacuum_truncate=off);
ALTER TABLE ONLY ibldb.queue ALTER COLUMN key SET STATISTICS 0;
ALTER TABLE ONLY ibldb.queue REPLICA IDENTITY FULL;
CREATE SEQUENCE ibldb.revisions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE ibldb.row_states (
    collection integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    key text[] NOT NULL,
    needs_decision boolean NOT NULL,
    reason text,
    decision text,
    model bigint NOT NULL
);
ALTER TABLE ONLY ibldb.row_states ALTER COLUMN id SET STATISTICS 0;
ALTER TABLE ONLY ibldb.row_states ALTER COLUMN key SET STATISTICS 0;
ALTER TABLE ONLY ibldb.row_states ALTER COLUMN reason SET STATISTICS 0;
ALTER TABLE ONLY ibldb.row_states ALTER COLUMN decision SET STATISTICS 0;
CREATE VIEW ibldb.set_aside AS
 SELECT c.name AS collection,
    row_states.key,
    row_states.reason
   FROM (ibldb.row_states
     JOIN ibldb.collections c ON ((c.id = row_states.collection)))
  WHERE (row_states.reason IS NOT NULL);
CREATE TABLE ibldb.tags_10_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_10_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_10_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_10_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_10_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_10_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_10_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_10_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_11_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_11_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_11_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_11_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_11_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_11_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_11_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_11_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_1_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_1_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_1_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_1_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_1_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_1_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_1_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_1_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_2_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_2_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_2_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_2_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_2_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_2_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_2_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_2_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_3_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_3_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_3_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_3_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_3_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_3_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_3_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_3_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_4_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_4_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_4_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_4_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_4_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_4_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_4_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_4_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_5_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_5_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_5_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_5_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_5_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_5_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_5_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_5_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_6_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_6_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_6_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_6_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_6_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_6_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_6_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_6_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_7_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_7_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_7_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_7_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_7_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_7_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_7_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_7_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_8_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_8_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_8_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_8_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_8_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_8_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_8_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_8_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_9_even (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_9_even ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_9_even ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_9_even_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.tags_9_odd (
    id bigint NOT NULL,
    code double precision,
    key uuid,
    cell integer,
    field integer,
    generation integer,
    vector public.vector
);
ALTER TABLE ONLY ibldb.tags_9_odd ALTER COLUMN vector SET STORAGE PLAIN;
ALTER TABLE ibldb.tags_9_odd ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.tags_9_odd_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.upkeep (
    id bigint NOT NULL,
    collection integer NOT NULL,
    task text NOT NULL,
    keys uuid[],
    attempts integer,
    retry_at timestamp with time zone,
    error text,
    ages bigint[],
    tally bigint,
    reason text
);
ALTER TABLE ibldb.upkeep ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ibldb.upkeep_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE ibldb.versions_1 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_1 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_1 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_10 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_10 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_10 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_11 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_11 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_11 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_2 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_2 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_2 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_3 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_3 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_3 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_4 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_4 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_4 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_5 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_5 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_5 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_6 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_6 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_6 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_7 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_7 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_7 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_8 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_8 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_8 REPLICA IDENTITY FULL;
CREATE TABLE ibldb.versions_9 (
    change uuid NOT NULL,
    age bigint,
    weight double precision,
    key uuid,
    id text NOT NULL COLLATE pg_catalog."C",
    target text COLLATE pg_catalog."C",
    metadata jsonb,
    cells text,
    numbers bytea,
    corrected bigint,
    counts_from double precision,
    off_sample boolean
)
WITH (toast_tuple_target='8160');
ALTER TABLE ONLY ibldb.versions_9 ALTER COLUMN numbers SET STORAGE EXTERNAL;
ALTER TABLE ONLY ibldb.versions_9 REPLICA IDENTITY FULL;
INSERT INTO ibldb.alembic_version VALUES ('0013');
INSERT INTO ibldb.artifacts VALUES (1, '3936f62e927e59d028e280da174e617bb89505fcf3a7882fc57d29404e724f34', true, '\x934e554d5059010076007b276465736372273a20273c553136272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a630000006c000000750000007300000074000000650000007200000000000000000000000000000000000000000000000000000000000000000000000000000064000000690000007300000074000000610000006e00000063000000650000000000000000000000000000000000000000000000000000000000000000000000640000006f00000075000000620000007400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006500000066000000660000006500000063000000740000006900000076000000650000005f000000760000006f000000740000006500000072000000730000006500000072000000720000006f000000720000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000760000006f0000007400000065000000720000007300000000000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200affffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a7ba385db1b86ff3f1ba634e01b86ff3f7ba385db1b86ff3f1ba634e01b86ff3f1ba634e01b86ff3fd7febbad2e04fa3f1ba634e01b86ff3fd7febbad2e04fa3f7ba385db1b86ff3fc1193ae01b86ff3f7ba385db1b86ff3fc1193ae01b86ff3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000d03f555555555555d53f555555555555d53f555555555555d53f555555555555d53f555555555555d53f555555555555d53f000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000084000000000000008400000000000001040000000000000084000000000000008400000000000000840000000000000084000000000000008400000000000000840000000000000084000000000000008400000000000000840934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000000000000000000000000000000000000000000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000084000000000000008400000000000001040000000000000084000000000000008400000000000000840000000000000084000000000000008400000000000000840000000000000084000000000000008400000000000000840');
INSERT INTO ibldb.artifacts VALUES (8, '8448424d636c26e2b12b8f46abb421ff60dcc03083c4f4228ce81e0301aacca8', false, '\x934e554d5059010076007b276465736372273a20273c553131272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202832352c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a610000007800000065000000730000000000000000000000000000000000000000000000000000000000000063000000650000006e0000007400000072000000650000000000000000000000000000000000000000000000660000006100000063000000740000006f0000007200000000000000000000000000000000000000000000006600000065000000610000007400000075000000720000006500000073000000000000000000000000000000660000006f0000006c0000006400000073000000000000000000000000000000000000000000000000000000670000006100000070000000730000000000000000000000000000000000000000000000000000000000000068000000690000006400000064000000650000006e000000000000000000000000000000000000000000000068000000690000006400000064000000650000006e0000005f00000062000000690000006100000073000000690000006e0000007300000074000000610000006e00000063000000650000007300000000000000000000006b000000650000007900000073000000000000000000000000000000000000000000000000000000000000006c0000006100000062000000650000006c0000007300000000000000000000000000000000000000000000006c000000650000006100000076000000650000007300000000000000000000000000000000000000000000006f00000075000000740000007000000075000000740000000000000000000000000000000000000000000000700000006c00000061000000690000006e00000000000000000000000000000000000000000000000000000072000000610000006d000000700000005f000000690000006e0000007000000075000000740000000000000072000000610000006d000000700000005f000000730000006c0000006f00000070000000650000000000000072000000610000006d000000700000005f0000007300000074000000610000007200000074000000000000007300000063000000610000006c0000006500000073000000000000000000000000000000000000000000000073000000650000006e0000007300000069000000740000006900000076000000690000007400000079000000730000006b000000690000007000000000000000000000000000000000000000000000000000000000000000730000006f00000066000000740000006d00000061000000780000000000000000000000000000000000000073000000700000006c00000069000000740000005f000000690000006e00000070000000750000007400000073000000700000006c00000069000000740000005f00000076000000610000006c0000007500000065000000740000007200000065000000650000005f00000077000000650000006900000067000000680000007400000076000000650000007200000073000000690000006f0000006e00000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a69804aa3207dec3f5cc8a1018013cd3f80dab62a26f1e33f886d0c910782b53f8511ec5605a5ea3fbdd32ccae82fe93ff481a86ca8a3ce3f835559a8280cec3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad09b9d527bfaa43fc00b4dd89eec903fca9b054f4f06ea3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a03c8342f4b35ed3fb61d306e8f69e33f5310ff2b0958e73f934e554d5059010076007b276465736372273a20273c5536272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a630000006f0000006c0000006f000000750000007200000073000000690000007a000000650000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0fb5207ba653e13f442505c87a2ed33fb4c9deb34e0ddb3f80ea9cf5d4ff9c3fc85e016007d1bf3fdd432055c175e53fdcd150c7c6b5e43fcc3b081e3cb1e33f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a46e6f04c2c8ed83fdebfaecf24e9ef3f78c2d9ca0063ef3f0e256cbef5efe53f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0c00000000000000934e554d5059010076007b276465736372273a20273c7538272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c553132272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a73000000690000007a000000650000000000000000000000000000000000000000000000000000000000000000000000630000006f0000006c0000006f00000075000000720000003d0000007200000065000000640000000000000000000000630000006f0000006c0000006f00000075000000720000003d000000670000007200000065000000650000006e000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c20342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01409ee1c9d8e33f01304ba0d4d7ef3ffa513320bf5dee3f940b012b6171dd3ff3b73a90503fe83f52145a00c6d5df3f9f722d0e20f0e03f2f5ec70d2825e93f2ef904b0b889da3f010509b1e380e73f37fa77b5aec1e63f3f95fdd56ed3ed3f28452f9d396cbd3f4b3cc4821754e73fe30c5ff274aded3f3b62555840f9ee3f0059f8d6561e8e3fc9d0e38af0a2eb3faea20224f365ef3fda791a3e77a1ee3f0c1faefbb20ac33f278a5076c61fef3f48c06b215a7aec3f5948cceae250ea3f6cb1ce441fb8de3f18d6295565becd3fe2909c7501a9e93f1078241f8f8ded3f6624fe434708d13f48a5ed5ef33ee13fd40d2af60f56dc3fa2c284d3e4caed3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a3867def88fd0e43fd4e31a70c107e63f5a0e2daf16e4d83f1c05709fd74ac13f608632b76e16e73f2d0e3bdeb3cfe03fd20658bd00dbd33fc2115b30ed17df3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a506dc9895b3cc33fe80af7345cd2dc3fc9a33c097d7be93fa8485a14af85cd3f70b5883589a2aa3f6c7c64662de4d93f0892ff1ce068c93f704ff272973bb73f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a905cec24e27bc63f6fdb4267299feb3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a20cf1be72032a13ffa79f8605659e73f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200af0992824a1fcad3ffaf5aa21f182d53f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad7eaf1001deced3f06e0a8e9781bea3f00d277150d6f663f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9600d730af76ec3f9455423aafe3ed3f880122d31de6d63f148775edf849e23f764b10138299d43f3a06377f8104e33f6448a06756a0d53fa4aef0234910d93f934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000000000000000000010000000000000001000000000000000100000000000000000000000000000001000000000000000100000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a341c030af75dd73f80f2a217bd01bb3f7052106ba721e43f9572780640abed3f903a5aa9232fdc3fbc2cef5c018cee3f3887cc024bfedf3f7430431ff236db3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a805162e7d1bda43f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000');
INSERT INTO ibldb.artifacts VALUES (8, '491a7698c7d16a0cdae51eae393bc646a4d68c1678b17b586674ff855a625a42', true, '\x934e554d5059010076007b276465736372273a20273c553131272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202832352c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a610000007800000065000000730000000000000000000000000000000000000000000000000000000000000063000000650000006e0000007400000072000000650000000000000000000000000000000000000000000000660000006100000063000000740000006f0000007200000000000000000000000000000000000000000000006600000065000000610000007400000075000000720000006500000073000000000000000000000000000000660000006f0000006c0000006400000073000000000000000000000000000000000000000000000000000000670000006100000070000000730000000000000000000000000000000000000000000000000000000000000068000000690000006400000064000000650000006e000000000000000000000000000000000000000000000068000000690000006400000064000000650000006e0000005f00000062000000690000006100000073000000690000006e0000007300000074000000610000006e00000063000000650000007300000000000000000000006b000000650000007900000073000000000000000000000000000000000000000000000000000000000000006c0000006100000062000000650000006c0000007300000000000000000000000000000000000000000000006c000000650000006100000076000000650000007300000000000000000000000000000000000000000000006f00000075000000740000007000000075000000740000000000000000000000000000000000000000000000700000006c00000061000000690000006e00000000000000000000000000000000000000000000000000000072000000610000006d000000700000005f000000690000006e0000007000000075000000740000000000000072000000610000006d000000700000005f000000730000006c0000006f00000070000000650000000000000072000000610000006d000000700000005f0000007300000074000000610000007200000074000000000000007300000063000000610000006c0000006500000073000000000000000000000000000000000000000000000073000000650000006e0000007300000069000000740000006900000076000000690000007400000079000000730000006b000000690000007000000000000000000000000000000000000000000000000000000000000000730000006f00000066000000740000006d00000061000000780000000000000000000000000000000000000073000000700000006c00000069000000740000005f000000690000006e00000070000000750000007400000073000000700000006c00000069000000740000005f00000076000000610000006c0000007500000065000000740000007200000065000000650000005f00000077000000650000006900000067000000680000007400000076000000650000007200000073000000690000006f0000006e00000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a409c924eca4de03fcd8e55a53359e03fdf635fced218e83fbced06f91befc23f3c7131d0613aea3f603562807cdde53fc64dd8ece52fe93fccc9efaee186c83f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0c76047bd273c23f8d55da15565bee3f5cf30fe80bf5d33f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a1c9e77d1c717db3fcdbd68268a7cea3f8e7210935130da3f934e554d5059010076007b276465736372273a20273c5536272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a630000006f0000006c0000006f000000750000007200000073000000690000007a000000650000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a2c8858699accd93f10b27342d20aca3ffe24a0e4bdc9d03f62a220c6fc02e83f24f8439337f2d13f3ee3df715e0ddf3ff4bde3fa3262ef3fa6f8974ee5c5ee3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a84f282ac7a31e73f746189fbba51e13f10327be295b8d13f78e9dcb93e90c43f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0c00000000000000934e554d5059010076007b276465736372273a20273c7538272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c553132272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a73000000690000007a000000650000000000000000000000000000000000000000000000000000000000000000000000630000006f0000006c0000006f00000075000000720000003d0000007200000065000000640000000000000000000000630000006f0000006c0000006f00000075000000720000003d000000670000007200000065000000650000006e000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c20342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad0abcfbffb8ce53f657f6e892c69ed3fd16abe645a75ea3f85dc2e992e56ec3f5658629ba121e53f1851a2b6416ecf3f4ebe15f6b097e83f90b971702818cb3fb4e49baecd99ea3fb8835022480eb03f2fb3386b656aea3facf5baf8920ec53f3453498c6802d83f5a75b0287045d43f0602a1d86e1fe63fb8425f7c71dbc63f0cde63ce425cd93f00ff04d887db773f4a9da89fb6ccd03f007ba3edc1f4da3f081e9c77a71dbb3f0aa7aba5d842e43f001c7109df58d83faac800a29b35e73fbb26b06978ece43f1433ca133899db3f0d45dcee16c1eb3f6a1f0a6d733ae43f4db1627ac4ede93f1a2951faf6dfd53feee55e23bd65e13fc4f0ef9e4120c93f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a8a522a05a109ef3fcb792d44a283e03ff8ff4a685ea9bd3f5196adc9a0f3e33f4394ee8b96dae83f7a9c4b19b99de33fb1ba58b7805aed3fc0c8da7c8445a43f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ac8bf7ae0a1e0b43f3c0aa7f5045eeb3f335d1568a28feb3f61e15a86970cec3fecdfd3d2c433de3fca83a740028ad13f0003b63e520c7d3fccd21adebea9e43f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01000000000000000100000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a82f607031c06dd3f400bfd404728c13f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a5a7c0ed5ce3ae93f46ee07498b67d33f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200adcc4f19af7ace93fdcd2ad6a4d7dc83f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00cc57c874389c3fe6b2db85c71ce83ff3cf5a537838e13f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a2dfed60734eae03f68d0b754c265dd3fe074bcb648ecaf3f27a10ea7c285e43f6ca498a9c448eb3f00e026715ff9e23ffe7bf3c36fa5d03f44072b364fe0ea3f934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000100000000000000010000000000000000000000000000000000000000000000000000000000000001000000000000000100000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c20322c2032292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a95067b5a02c3e93ff7425f4c64d6ee3f308cf2cb6544c33f84b3425991dcde3f4e0aeb2883a1ec3fe000b336cb0ddb3fe46ab26d33dde23f6042908b1514993f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200abe41387d63e0ef3f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0100000000000000');
INSERT INTO ibldb.artifacts VALUES (8, '6a1ad71748661bea68a1a4959b1147c155389e96415fc5107a608387bb578c1c', true, '\x934e554d5059010076007b276465736372273a20273c553136272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a630000006c000000750000007300000074000000650000007200000000000000000000000000000000000000000000000000000000000000000000000000000064000000690000007300000074000000610000006e00000063000000650000000000000000000000000000000000000000000000000000000000000000000000640000006f00000075000000620000007400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006500000066000000660000006500000063000000740000006900000076000000650000005f000000760000006f000000740000006500000072000000730000006500000072000000720000006f000000720000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000760000006f0000007400000065000000720000007300000000000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200affffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aac0fa91e7783fb3f52d606247783fb3f32caa2e8b778004052d606247783fb3f52d606247783fb3f24dfe2028a54014052d606247783fb3f168fe3de0495ff3f547ca1e8b7780040168fe3de0495ff3f82f383e7b778004064150d247783fb3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000e03f000000000000000000000000000000000000000000000000000000000000e03f0000000000000000000000000000e03f0000000000000000000000000000e03f000000000000e03f0000000000000000000000000000e03f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f0000000000000000000000000000f03f0000000000000000000000000000f03f00000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202831322c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040');
INSERT INTO ibldb.artifacts VALUES (9, '95b066bde7920053bb16d1c2af8afdefdd84576b69e39b56e8b80b5500d886ba', true, '\x934e554d5059010076007b276465736372273a20273c5537272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a6200000075000000630000006b000000650000007400000073000000630000006f000000750000006e00000074000000730000000000000074000000650000007800000074000000730000000000000000000000934e554d5059010076007b276465736372273a20273c7534272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202835362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a952f000065310000a4400000c25200005d550000bb640000216f000009700000447500006a960000c9a000000ca4000015e30000a7ef0000530a01005f0e0100d2100100c01e01002f2b0100733e0100c2480100674901004c4b010010850100fb8d0100789d0100fcc10100ebc201003cc401002ecf010083fd01002f110200ba340200c96602002e750200897d0200f093020042b10200c8e10200e40d0300bb19030040240300ca2b0300b43b03008f430300f07103000c780300ce8903008690030080e1030067fe030009700400fbeb040083fd0500e53d06002e750600934e554d5059010076007b276465736372273a20273c7534272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202835362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0400000004000000060000000600000006000000040000000600000006000000060000000400000006000000040000000400000006000000040000000600000004000000060000000400000004000000040000000600000004000000040000000600000004000000040000000400000006000000060000000400000006000000040000000600000006000000040000000600000004000000060000000400000004000000040000000600000004000000060000000600000006000000040000000400000006000000040000000600000004000000040000000400000006000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0c00000000000000');
INSERT INTO ibldb.artifacts VALUES (10, '9dadef3967c07ddad3f009b587a7360ba31b097cb102d0fd299d72568fae5000', true, '\x934e554d5059010076007b276465736372273a20273c5537272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a62000000790000005f000000630000006f0000006400000065000000630000006f0000006400000065000000730000000000000000000000630000006f000000700000006900000065000000730000000000000069000000730000005f00000074000000690000006d000000650000006b00000065000000790000007300000000000000000000000000000073000000610000006d000000700000006c0000006500000064000000934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c20353230292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f000000000000f03f00000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040000000000000004000000000000000400000000000000040934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00934e554d5059010076007b276465736372273a20273c5536272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028312c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a74000000650000006e000000610000006e00000074000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0802000000000000');
INSERT INTO ibldb.artifacts VALUES (10, '56a26946fc900e4b9e9bf5fee7eab85cb3292827e866c89f4e4923920672bf60', true, '\x934e554d5059010076007b276465736372273a20273c5538272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a63000000650000006e000000740000007200000065000000730000000000000063000000720000006f0000007700000064000000690000006e000000670000007200000061000000640000006900000069000000000000000000000000000000720000006500000061000000630000006800000000000000000000000000000073000000690000007a0000006500000073000000000000000000000000000000750000007300000075000000610000006c000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834362c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ab76d1b40b76d9b3f0000f040000088400000c03f008083408c2e1ac1bae89ac0254912be92240d415555b5401111d13edbb6cdc000001ac10000b0c06edb36bdc54ecc40277610419a9999bf0000a03f000020c155d51b410000004000002641000018413333e140000000bf5555a740398e63bf398eb3c02fba68c02fba80c0000018c19a99f1c0555515405555e540000030c000005040555515c01cc7b1bf2549224100001a41e4381ec1e438ba401cc72141721c6f4066661641444444be74d18540000080c0d145973fbae812c05555254055d51fc1e438aec0e4386640d989dd403bb183c0175df43fe9a2cbc06666e6c09a991f41000000c033330141000013c1000098bf000018c000802a4174d1c5c04617a1c03c3c1c410f0fa7c00000984055559c400000a0c09a991241254922c1000022c16666e6c0cdccb8400000a040666606c174d115c1a38b0e40555555c0721cc740000080bf33331cc16c280f41437915c1766267c0c54e02c1934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834362c2032292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000000000000000f03fa3335370b9eaf03f000000000000084047c7e75eaff10140000000000000104002002ada0d000f400000000000001840113c0329b01b124000000000000018401a445d57e7861740000000000000204086ddd5219bd41c40000000000000244084ef79ed4202214000000000000026407c5e8fd6e04123400000000000002840d3eb3d604b0625400000000000002a40b24ca6c1dbee27400000000000002b4018138bc620952a400000000000002e407ee3094c5a922d400000000000002f4066305b0d955030400000000000803140c07e36e96bf7314000000000000033409caf11a05bec3340000000000080344092a2364e27693540000000000080364048e6dd9d22e936400000000000803740c241891958a2384000000000000039409bd5619471403a400000000000003a408af5f737b3b43b400000000000003b400e6286551a6c3d400000000000803b4000ab9fd196ca3e400000000000003c406a7e8cb1b37a40400000000000803d40f07aa63670a9414000000000004040406a042bb80a9f424000000000004040409625978f8aaa43400000000000c040405a6c3c5524fb444000000000008041404b15aa01b61f46400000000000004240be3f2db238a747400000000000c04240faf921607ae148400000000000804340b05bbe331d064a400000000000c04340aa3d878815a14b4000000000008044404e5aa2309e074d4000000000000045407893096168694e400000000000c045401e971ec6c8f44f400000000000004640b303a9341f04514000000000008046408fd810773f045240000000000080464023d9d023620c53400000000000804640907769baea6354400000000000c04640c55267fba9a055400000000000004740689cdb28c0b657400000000000004740347ead2c778959400000000000004740945709b41d295c40000000000000474003dfb0404d7061400000000000004740e96947744f1771400000000000004740934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a271b724d49f7f73fe287913f944ef63f23963f9e0d7af13f4b4e28d97910f43f4eceb2391b61f13fc17191f909f3f83ffae436652c1af93fc0351a39dae2f63f24f309ea61ebf63f36dca0c388eff23f3f82b9c96e70f53f955cff167f9ff53f7b93ad81ca19f43f55efe0268e76eb3fae104c829204f33fc6cfe238acf6f43fdc9999999999f33fcb370ea8584ef23f4378615ed16cf33fb59591b083acf33f7222d98b2bc8f03feac0c9b54b84f43fb4fb8822b63ff63f21176e5fe997f83fd748382bc395f63fc0952a5b6650f63ffed1c33122dbf53f831db20bebb2f43f7f18bd01a00af93fe11bad5dc890f43f0f2fb90a7d8ef63f5835c79530e9ec3f0d7adc66ec1ffa3f76b026c9e347f33f6d6d891fdbeef53fb58b386f0d30fc3f3a24b15b04faf53f7fd61f61e75af53ffd13a79d4204f33fddf69a9a4ca1f43fc1f710874928f93f582f903a3ae2f43f238ea605f74cf23f14e0ac98597ef63f7e56104f3250fc3f02814fea60edf53f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a55b81d03cb88e83f934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0e000000000000000a0000000000000008000000000000000b0000000000000007000000000000000f000000000000000e000000000000000e000000000000000d000000000000000a000000000000000c0000000000000009000000000000000a00000000000000060000000000000009000000000000000b000000000000000a000000000000000900000000000000090000000000000009000000000000000700000000000000090000000000000009000000000000000f000000000000000b000000000000000b000000000000000b0000000000000009000000000000000d000000000000000b000000000000000a000000000000000500000000000000100000000000000008000000000000000b0000000000000011000000000000000c000000000000000a0000000000000007000000000000000a000000000000000c000000000000000a0000000000000009000000000000000a0000000000000012000000000000000d00000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ab97058a6c386fe3f');
INSERT INTO ibldb.artifacts VALUES (11, 'd855b138b95b9bb238473ee108e2a9774063f02f5477ebcb198c2ecc496d1e26', true, '\x934e554d5059010076007b276465736372273a20273c553136272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028362c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a630000006c000000750000007300000074000000650000007200000000000000000000000000000000000000000000000000000000000000000000000000000064000000690000007300000074000000610000006e00000063000000650000000000000000000000000000000000000000000000000000000000000000000000640000006f00000075000000620000007400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006500000066000000660000006500000063000000740000006900000076000000650000005f000000760000006f000000740000006500000072000000730000006500000072000000720000006f000000720000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000760000006f0000007400000065000000720000007300000000000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834302c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000010000000000000001000000000000000200000000000000030000000000000003000000000000000400000000000000050000000000000005000000000000000600000000000000060000000000000007000000000000000800000000000000080000000000000009000000000000000a000000000000000a000000000000000b000000000000000b000000000000000c000000000000000d000000000000000d000000000000000e000000000000000f000000000000000f0000000000000010000000000000001000000000000000110000000000000012000000000000001200000000000000130000000000000014000000000000001400000000000000150000000000000015000000000000001600000000000000170000000000000017000000000000001800000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834302c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200abc91afd291eafd3fcc0ca56b6decda3f36f064374b53cc3fb54efbfb57b9f03f83df692f8f59ea3f812fd967fbeddb3ffdd32c96b381cb3fb426bc8e2706c23f77d46aafe3edce3fe8e9cd57a6bbea3fc35810e7dadfc33fa00d04e5ba2eed3fc3450ec1f7f406408b057300906ae73fcc8dcaf5b7e6ce3f81da8eef3171f73f9838b8395a91f23fa757dd63c7fdfe3fd565d89bfae9e33fc97182a22d3ace3f2db598990c1bdb3f17caac20e804f83f7c7224c42601cb3fd2ad741f90b1d53f500c7fd27688cb3f4d18a767aea7f63f3377008b80a5c73fe291f95a5d17c93f4af908f0a47cf03f6fe6c6e63722f23f2951ad25b5b2c43f5b7cf04b9b99f83f04420bdd78d1ca3f6656a2844866d33f8283a91ddc95f03f215189ae2d7cb83ff7c0e88e12cad03fd34f1a7e4580f13f0bd113cfe423e83f616927d32a70c63f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834302c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad80ae4c3f8f7d33fef1ed7c610e1c73fae3ecb291104d43f0ea97dcf0ec9af3f6a3725c16d01c83f7336b237251bd03f09b4671a540ac83f3937302d2597c73f23966462745abf3f18d254f04bbfc73f5f821d715e99af3fe065dfb0be1fc83fd5b3f9bf1b02d03f5d72f6aeea10c83f277519258c2bc03f1035c3f6f428c83f002772a8cf16c83fa492f60f60e8c73fc6e2bb37c7d3af3fd6a8cd45c709d03f85c9f0bbabd5bf3fe2020fbdda0bd43f3743a5603eebbf3fcc8d8f45d3d4bf3fb1304b69d51cc03f464b6f027121c83f0000000000000000a019d11d9fdcc73fe98d966c50ecbf3f91552dceb0c1bf3f13acfa2708e3bf3f0000000000000000540c16a91fefd73f1b0988892ee2af3f90297bac8c01e03f8d9c91eca4edc73f0000000000000000c6f127315513c83f0000000000000000173ca8515308c03f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834302c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834302c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000f03f00000000000000000000000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000f03f0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834302c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040000000000000304000000000000030400000000000003040');
INSERT INTO ibldb.artifacts VALUES (11, '0329f7e7c4df7201c68c555ae7055ba3c8bf43e7a3785f9a8d19df95ec1373a8', true, '\x934e554d5059010076007b276465736372273a20273c553135272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a202834362c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a61000000700000006100000072000000740000000000000000000000000000000000000000000000000000000000000000000000000000000000000061000000780000006500000073000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000063000000650000006e00000074000000720000006500000000000000000000000000000000000000000000000000000000000000000000000000000063000000680000006f0000006900000063000000650000005f00000063000000610000007400000065000000670000006f000000720000007900000063000000680000006f000000690000006300000065000000730000000000000000000000000000000000000000000000000000000000000000000000640000007200000061000000770000007300000000000000000000000000000000000000000000000000000000000000000000000000000000000000650000006400000067000000650000005f0000006e000000750000006d00000062000000650000007200000000000000000000000000000000000000650000006400000067000000650000007300000000000000000000000000000000000000000000000000000000000000000000000000000000000000660000006100000063000000740000006f00000072000000000000000000000000000000000000000000000000000000000000000000000000000000660000006500000061000000740000007500000072000000650000007300000000000000000000000000000000000000000000000000000000000000660000006f0000006c0000006400000073000000000000000000000000000000000000000000000000000000000000000000000000000000000000006700000061000000700000005f0000006d00000061000000720000006b0000006500000072000000000000000000000000000000000000000000000067000000610000007000000073000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000068000000690000006400000064000000650000006e00000000000000000000000000000000000000000000000000000000000000000000000000000068000000690000006400000064000000650000006e0000005f0000006200000069000000610000007300000000000000000000000000000000000000690000006e0000007300000074000000610000006e000000630000006500000073000000000000000000000000000000000000000000000000000000690000006e000000740000006500000072000000630000006500000070000000740000000000000000000000000000000000000000000000000000006a0000006f000000690000006e00000074000000000000000000000000000000000000000000000000000000000000000000000000000000000000006a0000006f000000690000006e000000740000005f0000006d00000065000000610000006e00000000000000000000000000000000000000000000006b00000065000000790000007300000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006c0000006100000062000000650000006c000000730000000000000000000000000000000000000000000000000000000000000000000000000000006c00000065000000610000007600000065000000730000000000000000000000000000000000000000000000000000000000000000000000000000006c000000690000006e0000006500000061000000720000000000000000000000000000000000000000000000000000000000000000000000000000006e000000750000006d0000006200000065000000720000007300000000000000000000000000000000000000000000000000000000000000000000006f0000007500000074000000700000007500000074000000000000000000000000000000000000000000000000000000000000000000000000000000700000006c00000061000000690000006e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000700000007200000065000000630000006900000073000000690000006f0000006e00000000000000000000000000000000000000000000000000000070000000720000006500000064000000690000006300000074000000690000006f0000006e0000005f000000610000007800000065000000730000007100000075000000650000007300000074000000690000006f0000006e0000005f00000062000000690000006e0000007300000000000000000000007100000075000000650000007300000074000000690000006f0000006e0000005f000000630000006f0000006c000000750000006d0000006e00000072000000610000006d000000700000005f000000690000006e000000700000007500000074000000000000000000000000000000000000000000000072000000610000006d000000700000005f000000730000006c0000006f0000007000000065000000000000000000000000000000000000000000000072000000610000006d000000700000005f0000007300000074000000610000007200000074000000000000000000000000000000000000000000000072000000610000006e0000006b00000073000000000000000000000000000000000000000000000000000000000000000000000000000000000000007300000063000000610000006c000000650000007300000000000000000000000000000000000000000000000000000000000000000000000000000073000000650000006e000000730000006900000074000000690000007600000069000000740000007900000000000000000000000000000000000000730000006b00000069000000700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000730000006f00000066000000740000006d0000006100000078000000000000000000000000000000000000000000000000000000000000000000000073000000700000006c00000069000000740000005f0000006c000000650000006100000076000000650000007300000000000000000000000000000073000000700000006c00000069000000740000005f0000007100000075000000650000007300000074000000690000006f0000006e00000000000000740000006500000078000000740000005f0000007700000065000000690000006700000068000000740000007300000000000000000000000000000074000000650000007800000074000000730000000000000000000000000000000000000000000000000000000000000000000000000000000000000074000000680000006f000000720000006f00000075000000670000006800000000000000000000000000000000000000000000000000000000000000740000007200000065000000650000005f0000006d000000650000006d00000062000000650000007200000000000000000000000000000000000000740000007200000065000000650000005f00000073000000630000006f0000007200000065000000000000000000000000000000000000000000000076000000650000007200000073000000690000006f0000006e0000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c20302c2030292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a65953257073e304092b79f72caa1c63f000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a020000000000000003000000000000000400000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028382c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ae8cc32db1c48dfbf17d7372e8163ec3f9324dbaac122c4bfe8cc32db1c48df3f9324dbaac122c43fe8cc32db1c48dfbfe8cc32db1c48dfbf9324dbaac122c43f9324dbaac122c4bfbedae1fbc18bf83f17d7372e8163ecbf9324dbaac122c4bf17d7372e8163ec3f9324dbaac122c43fbedae1fbc18bf83fbedae1fbc18bf8bfe8cc32db1c48df3fe8cc32db1c48df3f17d7372e8163ec3fbedae1fbc18bf83fbedae1fbc18bf8bf17d7372e8163ecbfbedae1fbc18bf8bfe8cc32db1c48dfbf17d7372e8163ecbfbedae1fbc18bf8bfe8cc32db1c48df3f17d7372e8163ecbfbedae1fbc18bf83f9324dbaac122c4bf9324dbaac122c43f17d7372e8163ec3f934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283332322c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283332322c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000080ac8bfdbf57ec2f4f1a07fdbf0ad7a3e26209fcbf4a7b83a344affabfe8d9acc80d01fabf1d38679086d0f9bfe92631480fabf9bf86c954350fa2f9bfbe30993e839af9bf6f1283ee3d99f9bfcceec92fe952f9bf0ebe308b76fbf8bfc442addb27d9f8bfaeb662ebbeb7f8bf88635d0a0746f8bf9ecdaa67fa59f7bf0f0bb5409bc1f6bf4772f9db5024f6bf1904567eed7ff5bf1d386752ed6bf5bf8104c501d55af5bfc364aaf43106f5bf4bc807efedb6f4bf16fbcb060fa1f4bfe78c28a70e87f4bf7b14ae05e768f4bf470378d349c0f3bff01648e62111f3bf55302a3779f5f2bf0f0bb5347bdcf2bfa01a2fd5f7bff2bfb459f547d83ef2bf44696f80f99bf1bf05c58f8d5d3df1bfa779c77b23f7f0bfb5a67919f4baf0bffe43faed2453f0bf1895d4cf949eefbf24b9fc55a3f6eebfde9387a50059eebf1a51dabfa117edbf8716d9ca2527ecbf3480b7281863ebbf30bb27752c7ceabf62a1d6dc81e6e9bf03780bfc1603e9bf58a835f5eb27e8bfd34d628664e9e7bfc3d32b7d91b5e7bf96438b6c36a1e6bfd122dbcb523ee5bfe63fa4f74195e4bf1ff46cf27cf4e2bfed9e3c209679e1bfe71da73a8b32e1bfa69bc4fcfbe8e0bf4bea0488d698e0bfaf9465e85f36e0bf986e12ed5bb0dfbf38d6c55973c5ddbfe9482e131706dcbf5f29cb4ac6fadabfdc4603f8f3ffd9bf363cbd1094e1d9bf68b3eabf51b9d9bfd7a37099ec7ed9bff163cc2b0535d9bff90fe95191f8d8bfc898bb00e132d8bf67d5e76a81f8d6bfcdcccca4dffed5bf1ac05b524509d3bffed478f1b84ecfbfce19519e27c6cbbfb0e1e937c6adc6bf4f1e1618221ec2bf70ce881a3f2cbfbf1058394202d3b5bfceaacf5d641ea7bfd7a37095ec4e92bffa0fe9efae3f6e3f0f0bb5fbcf9f993f50fc1831ac2aae3f257502e822b2b33fbe9f1aed2e7ab93f8a1f63e6a36bbf3f7a36abab0f06c03f4260e536903bc13ff31fd273facfc23f96b20c11307dc33f061214b38574c43f71ac8bbdf7b6cb3fe7fba9d599a5d13fbbb88d060e8cd23fd50968ecc103d43f02bc059c1910d63f3ee8d970bab5d73fef3845e93e51d83f8f537470b067da3f6688636d0de1dc3f82e2c78c3586dd3fac8bdba82b87de3fc6dcb5b2e4b2df3f6ade714a16eae03f7d3f35d0bf05e23f82e2c712ed69e23f5d6dc55827aae23f66f7e477d576e33f17b7d19a3933e43f0c022b23d188e43fd26f5f755486e53fbbb88d006aeee63faa8251d9b735e83f211ff4c2ec14e93fc4b12ebae886e93f27a089ea3baae93f01de025b65cde93ffaedeb7c2d54ea3f39b4c8ba76f5ea3f840d4f91718ceb3fec51b8803738ec3f98dd933bf6d8ec3f80b740ec8e7ced3fc520b048e13aee3f9fabadfc79b9ee3fc8073df5c0c7ee3f006f817cfff8ee3f75029a92ca5aef3f2e90a06a90f3ef3f3480b76c8e7af03f74b515774d0af13f62105875086df13fef3845b5cb95f13ff241cfd2439cf13fcac34275d5a0f13fd3dee0c5f6fef13f1b0de0cd0573f23fbde3143de0c9f23fffb27b92bd54f33fd734efaccea7f33f0b242888c6fef33f6abc74796752f43f87a757a2d9abf43f55c1a8d41720f53f492effeb9f4cf53fb98d0634c589f53fa167b3d6b7cdf53ff853e3cd7cf6f53f4694f65a2a4ff63f0534115873aff63fdd24068d05cff63f1cebe28046e7f63f2db29ddfc002f73fbc9690332c35f73f27a089865d8cf73f74b5159bfbe4f73f39454776f50af83ffc3a7020f950f83f74249771e4a0f83fcac342b7d6bdf83f00000030e8e6f83f00000050bf7809c0a301bc578b6d08c0aeb6629546c507c0b6847c0e83a805c02c6519c7e6bb01c0ec2fbbbffd9ffcbfbc0512a87766f9bf4b5986124d3ef9bf95d40990fb1df9bf621058675dc8f8bf6ff08571c33cf8bf637fd9b5dae7f6bf2e90a02688b2f5bf2aa913321b1af5bf7daeb682f582f4bfcc5d4b40d019f4bf69006f03e694f3bfe3361a688f60f3bf8cdb684ecf4af3bf73d712864a2ff3bf7b14ae537ddef2bfb003e7a4ff94f2bf8a1f63f89588f2bf61c3d3cb7081f2bf9a081b52ea38f2bf39d6c5d5d9bcf1bfa913d074553af1bf2b18955e32cdf0bfc520b0c1f424f0bf8bfd651d557deebfb1e1e91d11a9edbfaa8251d5156fedbf88635d9c3ba9ecbfa857ca901bc1ebbf32e6ae6b4847ebbf43ad695e7555eabff853e3fd9b88e9bfd49ae6bdcb5ce9bfa301bc01a80ae9bf637fd9ed2494e8bf7c61327f3112e6bf17b7d1c6e395e3bf6519e256bc0fe3bffbcbee7f9602e2bfa8c64b4f4c18e1bf8ab0e1e580cce0bf07ce19553186e0bf0b2428463325e0bfa857cafab0fadfbf6519e2a270dedfbfb81e851311c5dfbf508d977e2fbcdfbf5b423e382a1bdfbfc5feb2e7fa7bddbfd044d8c8876cdcbf910f7a9e5023dbbf394547eaca80d9bfa01a2f1b8723d9bf3d9b55914aead8bf08ac1c10673cd8bfc5feb2ff108ad7bf1e166ad106b5d6bf48bf7ddb2573d5bf560e2d1473c8d4bf234a7bb3f094d4bf7c61324b4938d4bf4694f6ce8dabd3bf1a51da31f623d3bfa245b69d3475d1bf75029a400ff0cbbfb7627ff9468ec7bf0c022b6e3d33c3bf4bea049c08c7bdbf16d9ce87a7d2b9bf2c651952250db5bfaeb662c908d7b2bf9a081b6a5f4ab1bf840d4f4bc92eaebfa54e80f9a03e9bbf029a08d3c85244bff31fd22fb130763f900f7aba4474903f8fc2f5423029973f7b14ae7dffed9f3f7dd0b3ff9370a43fc6dcb5bc9628ae3f70ce8870141bb43f7b832faa9fd8b63f8a8ee4e25fb8bb3fa779c7311b39c03f4bea041091f5c13f842f4c76e1d3c33f5f29cb047a94c53f910f7a50b9fbc53f5ddc46dfe936c63fcac342e1ca9dc63f46b6f3f16533c73f44faed3d94b7c73f4182e20509a3c83f0ad7a3082cf8ca3ff697dd2b21f1cc3f05a392028caecd3f378941cc6228ce3fbc9690378732cf3fb30c71e2d826d03f5f984c7be236d33f7ffb3afc95c1d63f73d7126c0e4fd73fdbf97e8c5b89d73f42cf666bbae0d73f66f7e473707fd83fa167b3c2c312da3fa52c43c80587db3f9fcdaa53bf6edc3f08ac1c5eb4cadd3f9fcdaa2d8ba1de3f5227a04d462cdf3f26c286973a1ee03f508d9772ad94e03f5227a0178dbde03fdbf97e32b115e13f72f90f9709b3e13fb1e1e95df330e23f05c58fdd9376e23fe86a2ba07cd5e23f068195bfe284e33fe6ae25e08c1de43f545227f42f6be43f8d28ede58aaee43f94f6062f3415e63fc1caa1c38867e73fc0caa1d1699ee83f4a0c02956deee93f401361edfd7cea3f31992a10650aeb3fea95b288fa3eeb3f77be9f14e075eb3f1b0de061f180eb3fde0209b68b98eb3f83c0ca1fb797ec3f03098a17bbb7ef3f158c4a1a1c02f13f5f07ce8bd575f13fd122dbed15abf23ff6285c038497f33fd88173ea4bdcf33f8d28ed7bff2cf43f0e4faf4ec3c8f43f26c286dfd361f53f9487859e45e6f53faed85fde9a2cf73fb1506b8e237cf83ff775e00865f8f83fd6c56dd68975f93fea95b2f400f6fa3fe926316677cafc3fcf66d5d94730ff3f97ff900414ff01408126c2c4d1bd0340b515fbffd0e504400000000011fa0640934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a655378b22a31bd3f9a9d3400a363ee3f000000000000f03f000000000000f03f000000000000f03f934e554d5059010076007b276465736372273a20273c5536272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a610000006d0000006f000000750000006e000000740000006e0000006f000000690000007300000065000000000000006e0000006f00000074000000650000000000000000000000934e554d5059010076007b276465736372273a20277c6931272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283136302c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01030002040100010300040103000202020200030203020001040402010002040302010400010200020100010003030200040301010401020201040200030202020100010201000002030302040403030404020303000103040403030000030202040104030403040201030103020300030400000004040104040102040200000003030201000200000004030204010004040103010101040100040403010103934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0000000000000000010000000000000004000000000000000400000000000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c20302c2030292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2030292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aa000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad6236fb091eab8bfce95fc58daf7c53ff9d21fcc74ecd2bf1e8ebdc1601ab1bf20b2c2798ec9be3f7bb78065f796d1bfc41bc1245d2babbf285136b08ad8c83fa4be239f0532d7bfa240b603a47cbbbf5cb72e7a0ea0c33fb60524420a1cd1bfa5ae26135007b2bf47c8861249e3c03f69a284a2fc1ad2bf934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0500000000000000060000000000000002000000000000000300000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000881e96313f33333333e795e5be000000000000e03f000000000000e03f934e554d5059010076007b276465736372273a20273c7538272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283136302c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9af96e3ed836410050868c08eead4e01c6566746dfa48c02ad8fa583d1d7f202cca02eecd86d950567c9e743fea2ea05c3d14d66dd52780695075c6624d2c4065046e4e34bc99e0735596f0b8e41fa0712cce2662ceab1093cafea398c2db00cec706e0f5b82370e20e6008b866b3b12ccb82d009b509112a5adfa0c87d7bb14704a36c0b618a91554d5a1db37fc79178eaf59debeba3318fd2a46d46d4f4019ada4c8210d1a4d195116d86b5073411a6219d2f46e1ead1b564d7c80c090d71e51ab8c744599031f666f29caf2ec1020fea24178ddfad6213c4b5c9cb6f105222b6fbc154c6be8237a22fbf933abcf24cc29c338c915522633189a3f93221e28b6080612a04a2c2a6db9dec1fdf8672be6adb70bc9e8f92d623bbe6eedaf062e802b28cd889b8a304f9cc8b42a3ff6308a783215a7fc3f36291c38c66e8cc2382373ecd3cd163a39d16a2e71d7759d3a7cd7d81c3f43ff3a53c2f5c127c9823b5f0c84d40dacf53b5ccfe63250fc2f3c090fbea288fd3440174c52496847574bc132ecc1b5abb24c1790d9387790d04fc674ea06b9a852524b561a8520922153976427d1f73f465392dd83fcbfc54d53234a28b7e511ac5330a69365a34b9d566db45cc84aa5f957802b8d264f076b58caf8447dce6f20590527a23ada75615b9b7c884129ceee5bc72e3a621ff0f25c07b4fab23d8b075e191eb2ffdfff665f381d93fce3924d6132c7f4b176d94563dc20921a0c2629656060e3f036be616833cf2ec624f9c668114e487a0c523b6b2065a26cc29ec46bde5e29954be4e26ea972fa662a892070fab804771614ed711c772876d8555876e90a5b52dba7f2764b8001d4176d087768ce08ba28d9e1779aab5f9e40841778e02ca68ef4e89d7962b37f7a32dc807ad437a4ae18439d7c2a977f66f05c567f61985d7953fd3a84cefd20f076bee5848c567e45685227882b1022fcad21bb881ce747bebebb478a9e27f7f3c596d58aa66ab67bb13ef18ae4b641a93a5f9d8ffc5cd5d4ca8c38948ffb0f4ca4e0a1942b98f1e31c981d962d9d263368efc59996f63ad8d8fd949d60804eed6663a99e8fafbf86c20dbf9e8caacfbeb87f3b9f4047ab57a20d799f36e39408715359a2e5ba8fbc7c7d74a5542d444a096ecea51555f6dd0d5220a60fcb5ddba8ea2da63e20bc4b1c064ca82101e5bc6952e8a8a03c86b2a16510aac2e91479625a3cac8d2d814dd19bf8ac7359e745378a09aec63feebea54eacb11cae7d07912396b50baa71f6328589b61bea91d0030283b959d4ba725779b9b9787196ad52723fba58628db951bb34bcf086f86a01746fbc3b31b3e168a833bedd58faffcf286cbf3b8cce044c02eac16f4e41e680d809c2feb35cb9ff12b6c3ce5a1368b02e8dc4902aa8201a21c3c45105781c65b56bc658d733238f1d5dc758ea3c75bb43e8c9b476ffd5514638cb29ced7a1b78735cc33f5d709d5125acc8f89fe8321f9aeccfc07c8cb61fb04cfaef6ff43fc9a8fd18e190ced85239fd5964f3a57e35febd6a8c9607c028ecbd951906a09ef12f3df66862d49e4cffddf05ac0a4756d53de06f940ee7090e7ce1c2f4bab0389ef6e228ee5ca0422719e6448896d36dbadde7ac9def7ba19407e85725afc425506ee882635d62568d16ec05773fa37ad667eddd468432d16c17efe7f935be80cc7bf0f313530c3cb41ef11bf629ac40c802f24f85866b11920af228241cb6a1969af437de79bec11136f5fde6290bb30b82f5d584ad6afd26d6f7675c42d9f1a884fea6e5a7934cc060ff934e554d5059010076007b276465736372273a20273c553137272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a610000006d0000006f000000750000006e0000007400000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006e0000006f0000006900000073000000650000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000006e0000006f00000074000000650000003d0000006600000075000000650000006c00000020000000610000006e00000064000000200000006f000000690000006c0000006e0000006f00000074000000650000003d00000074000000650000006100000020000000610000006e000000640000002000000063000000610000006b000000650000006e0000006f00000074000000650000003f000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283337322c203136292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200afd75a0bb7ee5363e1837a1bd4e8c92bc449f97bd07609d3cdab1b5bd000000000000000000000000000000000000000000000000000000000000000000000000bc3f713d39ad173e44f08fbd157eca3cf20a01bd20a7a8bd00000000000000000000000000000000000000000000000000000000000000000000000000000000a548bc3d57335cbd4af2c43d6d10debcee50453d43923dbbd15c9abd0000000000000000000000000000000000000000000000000000000000000000000000007e89123d3780de3d4b91753b1dc750bd86ca913cb2508abd1dd28dbd000000000000000000000000000000000000000000000000000000000000000000000000966d693dc4c869bd05f1a43d4f85c83c629cd2bce69981bd000000000000000000000000000000000000000000000000000000000000000000000000000000005484af3c042e03bd9b4e9b3dc8be5a3da1307abd5c0dd73bdf3990bd4289733c76d468bd000000000000000000000000000000000000000000000000000000007f668cbb4b74a33d324946bc5da88a3c2758acbb636138bdb035fc3c723688bd0000000000000000000000000000000000000000000000000000000000000000064f203c6a9d993d4a6869bd99f7babb29ccc53c312184bd5ccaa33c326e51bd000000000000000000000000000000000000000000000000000000000000000063c9623cdc8703bd97b7523df58e7d3c98248bbcf1937bbdb5d3a83ca70749bd00000000000000000000000000000000000000000000000000000000000000003efc463b8308863de89359bdcb89023dd8f6c8bb9b3a70bd012897bbc74b98bc0000000000000000000000000000000000000000000000000000000000000000e65d353aa421793d987e4ebd842bf53cf22d7fbb8d9d62bd81b1ce3cce663bbd00000000000000000000000000000000000000000000000000000000000000004bfb6c398cad613d24793bbd943978bb53ddbb3cbd9859bd6538033dd6793fbd0000000000000000000000000000000000000000000000000000000000000000c9392c3dec26aebbe3fce43c49871ebd1622103c4d588ebb9bc330bd49170d3d2b7f74bd00000000000000000000000000000000000000000000000000000000236b213c197a0ebd872068bcbacfb23cca3d813d0cd096bb1f6d12bdd0bd4f3daacb50bdcfed34bd000000000000000000000000000000000000000000000000bdb72bbdc34b743daf8c5c3d28b9a8bcc90e41bdb12fef3bb49c573d677810bca10b4bbc0c9150bd0000000000000000000000000000000000000000000000008ba81ebd24d25a3d730558bc14e1db3c8bb3cabb25761bbdb841463d2dbc26bb9dc55cbd00000000000000000000000000000000000000000000000000000000ec07fb3cb4a91bbd4e3e493d674c3abd30b825bc184d073cd90b473d7298f6bba2060bbc8ae641bd00000000000000000000000000000000000000000000000093f411bd51e9473deae0573c202623bd6e3189bcd1a7083c2b32263dfec18dba635a4ebd00000000000000000000000000000000000000000000000000000000055d09bdedf6363d6e7511bd235e1b3c7156123da618903c736e14bd17aa163d8c68eabb4d3533bd000000000000000000000000000000000000000000000000960b20bc1e065f3d9983213ce2db21bd1a48813c8b63b1bc0edc483d55e837bd545a24bd00000000000000000000000000000000000000000000000000000000f48312bccc692a3c5199433da383c33c74af58bde2309b3cc796303c075517bdf168823cb3054bbd000000000000000000000000000000000000000000000000b1df293cbad7eebce2124b3d648c00bd5280d93c48321dbc170d25bd4835d8bc994a843c00000000000000000000000000000000000000000000000000000000b6f9f5bc7a66ff3c5f97bcbc66a5ec3c4bdce0ba647bf6bc1149a13c8bae0bbccfe91fbd00000000000000000000000000000000000000000000000000000000c397d7bcc3354fbb7508523d8cce0a3c8426fbbc4abcecbaadac2e3d15ff23bd161d18bd000000000000000000000000000000000000000000000000000000006a45c63cee7ba9bbb22de43b8658e5bc6f2df8bc11292e3da26398bc7c5d03ba1bb1643c17a53cbd0000000000000000000000000000000000000000000000003c28c9bca64f223d18ca0ebd17d616bd332c05bc81ee193d3d3ed7bcf166053dbbcd0fbd000000000000000000000000000000000000000000000000000000008a760d3c5a6dc5bc6b15363d749aa1bb552660bdafa7b03b1b43193daaa9e0bc00000000000000000000000000000000000000000000000000000000000000006543cabbb611123d70ec01bdf069883c5a4d76bc8b54063c917927bdf1f1e43cfe540cbd000000000000000000000000000000000000000000000000000000003403e0bba040203cf841533d044413bd7cf0353c0bd033bd061d9c3aa6f1bebc0b98cb3b00000000000000000000000000000000000000000000000000000000bb37d13ce938dcbc4fe91f3dd4681cbdf889c23cc0a7f3bc6b651b3d7851e1bb251f48bb8a7b15bd00000000000000000000000000000000000000000000000014b09bbba372303d7b2b04bcd59d1c3cf1cd2dbdc7d6f23aef41cabcdfeceb3b00000000000000000000000000000000000000000000000000000000000000003c0569bb5beae83be7c93e3d16e00abd4fbc073cf6a412bdda4ababbed491fbc20a8933b00000000000000000000000000000000000000000000000000000000d76538bbb331d93b7dbb193d8721f0bc928f993c031953bc2b1ea13ba4de1fbdc052d43ce9fbfbbc0000000000000000000000000000000000000000000000006df33d3ba12cc4bc50aecebbfe94243db0a3303c116c033c5c9db4bc47de19bdd3479ebcfeed4d3c0000000000000000000000000000000000000000000000004ca8633b5f2fbcbc58fcc8bbd474ac3b279d2a3db2144dbc2d9d6b3b79b914bd5f2196bcefad3c3c000000000000000000000000000000000000000000000000d534043d07c801bc47f9693c47ad1bbc7ae7e4bcbd47813cb226e8bc8f767b3c73cdf4bc00000000000000000000000000000000000000000000000000000000d82c5a3b2d23abbc83e493bb8dbd733b247c213df8122d3ab7bcdcbc61bc033d71ea1abd6f51f3bb00000000000000000000000000000000000000000000000046456bbad89c143dfaa3fbbb18aadbbc9a665b3cb5b1f9bce033f13b00000000000000000000000000000000000000000000000000000000000000000000000092fe71bcfd36013d153fe2bc38cd0a3d2565e8bb5533e23b6a0afabcd4ab863b0000000000000000000000000000000000000000000000000000000000000000cf54c03c696d0d3ae6d17b3c605b13bdc21bde3a6a7ce3bb4d2401bd48edba3cadcbf3bc0000000000000000000000000000000000000000000000000000000084d484bab32a0e3d375ba43bcf74103c679505bd44ab39bbdbf31c3c08269ebc15bdebbc00000000000000000000000000000000000000000000000000000000437e58bc6035d33c6af4ddbc2c1f11bdd969a83ceeb51fbce8e0193db647a7bc1badd53c1c7b0fbdf086cebb00000000000000000000000000000000000000007a9d653bbf3fadbc2aa17cbb5b58033d0cd2f43bd48b173c3824a8bc70a100bdb9bd88bcfcc90b3c000000000000000000000000000000000000000000000000c2db97bc854ef23c802fc5bc4028db3aa86734baaeba033d2fc2d1bc185bb83cf5f685ba9c3fdfbc000000000000000000000000000000000000000000000000f49fb4bd15ed1c3e020c8d3d0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000064fc883d894782bd21e795bd0bfffa3de4a1b6bd86bc4ebd4bbf873d000000000000000000000000000000000000000000000000000000000000000000000000d1f6683dd0c6a4bd32960dbd7463d73d22a2063d0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000262db4bc0547bebc72cf9dbdfa99c53df4620d3d0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f3f13d3dabb687bd5a6aa8bca31e9b3d2788e23c0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a39a8ebd4636023d7bfc14bd697c95bda08281bc8c7aa23d9b18983c0000000000000000000000000000000000000000000000000000000000000000000000002e27c4bb7fe646bdce3b933d648d733c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000c375233dff13a8bcc1206ebda0aa0fbce17eca3c7d1e933d85dd233c0000000000000000000000000000000000000000000000000000000000000000000000000a63133d31d782bd6efdc33b859268bdf8eb87bb3735883d8ef3a9bb000000000000000000000000000000000000000000000000000000000000000000000000bc6f6dbd0fef193d3bbda3bbde1e7abd4c0e08bb8db26c3d193d823b000000000000000000000000000000000000000000000000000000000000000000000000c6d1f33b4a8d8039c1900dbbffe121bd16d67bbdac36433d1b2cb0bb6482883d9fd47f3b000000000000000000000000000000000000000000000000000000004923f63cfe3e7dbdef267a3ce438913c7fadf8bbe7164dbda0c86e3df21c1d3da804a8bc00000000000000000000000000000000000000000000000000000000b72c56bd3ac5323d745541bc15e464bd20ea4d3c559a873d92fb893c3aac89bb0000000000000000000000000000000000000000000000000000000000000000e60e46bd4c041e3d6b583dbb2e9f5bbdbd114f3c5f83763d7ffb003d7ea72fbc00000000000000000000000000000000000000000000000000000000000000002d9dc73cab9c7abd1de4ae3cd8754fbd575c093deac2fdbcbca2363cf13b823de55273bc00000000000000000000000000000000000000000000000000000000e8743abd8857b13cb12943bdb19e14bbb794623c3bf9643d8378e43cfd4a3bbc00000000000000000000000000000000000000000000000000000000000000004207a53c1782f1bc4cfb0a3da2bfd4bb2f145bbd80f676bc674a5c3d1d29d13cf8ad25bc00000000000000000000000000000000000000000000000000000000c61a5dbd350b31bc0518123d48b10cbc92bf49bd219a723cfe021c3dda95dfbc54cb763daf34e5bb0000000000000000000000000000000000000000000000004ded71bb3a71c63cc28fab3ba45d30bdb4273cbc72434e3d1341c33c068b2cbc000000000000000000000000000000000000000000000000000000000000000005eb873c35a859bdfeedad3ce5db2bbd65714b3d30b2b1b931a5b2bc9f92243dd8ecf4bccca3f43b000000000000000000000000000000000000000000000000750254bd8b3e03bcdd14ff3c0fe483394a8539bd7800873cf7c7483d1311af3c3b741ebc00000000000000000000000000000000000000000000000000000000be3d6cbae2fbc53c12f38d3b475e2dbcd6d646bd396a30bcf9500f3c42a353bcedcb6b3d3565debb000000000000000000000000000000000000000000000000b92600bd6de8b13b2078143d45d81cbd792a37bd4170883c812c393d35ebabbc4f18373d80fc28bc0000000000000000000000000000000000000000000000006266b53ca0afcdbb123d0c3dc69516bd8a4146bdbc9a3abce50c323dac37a7bc59e92f3d16d21bbc0000000000000000000000000000000000000000000000006dd75cb95e45b93c1c07ac3bc96641bdd55efb3be8478abc909bda3b05de223d9e1520bc1939103c0000000000000000000000000000000000000000000000006468713cefa04cbded42a23c747d0dbd13ca283d7703a83a10d6a33ba77a2dbc000000000000000000000000000000000000000000000000000000000000000088dd573c1bd83dbdac2cd13c735205bc4131b53bc9ca39bd0a96dd3c05e5403d1e3d84bc000000000000000000000000000000000000000000000000000000007a5231bd509eadbc986d213dc6f3a8bb3a7aeebcb42b743cb40d123c58fa163d43dfa73cfc3c58bc000000000000000000000000000000000000000000000000d0952bbdc46210bc0e2ded3cc8bb03bbd31820bd896a783c13c0c9baf2162d3d6f8f9c3c85ad54bc000000000000000000000000000000000000000000000000d2be02bd68d6193c388e13bd4dac323d888961bc38e310bd9662c53c2d4f353debc961bc000000000000000000000000000000000000000000000000000000003f76913cb733923b7c2a3dbdbacf223c17a08bbc71ea253d6077b6bc6c6c263db49e0fbc00000000000000000000000000000000000000000000000000000000dd2bf8bcfb25113c2e0a80bcf4820a3d7e1c9bbcb7092f3d7bfab6bc5a66af3b00000000000000000000000000000000000000000000000000000000000000007e58853cd7b02fbd39ed0dbde738003c08bf1a3deffbccbccac8b03c5360213d1d96a2bc57dda73b000000000000000000000000000000000000000000000000698d313bad04a43c76a6a03b0f0ec2bbc36f10bdd552da3c6f57e3bbc2a2273c0000000000000000000000000000000000000000000000000000000000000000b035eabcf11afb3bd2300abd5c9d1d3dd00ed4bc98efc63ca8eaadbcd37d053dc80d54bc000000000000000000000000000000000000000000000000000000009b0a35bdd83d62bae3f79b3cad980bbd9ff2133ca8ab343c581b1a3d36907dbcc7b4093d6db1c0bb000000000000000000000000000000000000000000000000d4b4793c68c01fbdadfdc33ce625143c16b503bd52b8bd3c7775cfbc4f6c4b3d5fbff0bb000000000000000000000000000000000000000000000000000000004615673cff93923be09724bd8b892e3cbd9582bcb0aa413d53e3b9bbc73ae1bb000000000000000000000000000000000000000000000000000000000000000076837e3cc96027bd56ec9b3cd49e04bd5d62f63cf2add3bc33c8a23b2534203d0ad93ebc000000000000000000000000000000000000000000000000000000006b9d693c13ad1cbdcd3705bd87bccb3b6aee263dc19869bce9cb0d3dbb658e3b05cd8fbc000000000000000000000000000000000000000000000000000000007e9ad4bc561c0a3c7929cf393213fb3ca9de4e3b3a4901bdd43e603c4e40073d66768d3b0b677abc0000000000000000000000000000000000000000000000008a0f853c4023383bde5317bdcd62933c3e6403bd197289bbc1243c3d3a641ebb1e39ebbb00000000000000000000000000000000000000000000000000000000ea5e443cc16a12bda4f98b3caa993b3b6dd0dbbc11e68a3c052e89bc5605273d304b73ba00000000000000000000000000000000000000000000000000000000e297c5bc9964f43b8349873c442ce7bcab33cc3c87ada8bc9990293d2d110e3b9d0258bc000000000000000000000000000000000000000000000000000000006a34103ea1d3a3bd190fc13d3601b0bd5c36df3b0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000887e993a1f5fca3d4caff23d74b843bd464752bcd9a9a8bdbd4305bd0000000000000000000000000000000000000000000000000000000000000000000000003d498e3bd0c5a63d785df13db6448bbd20d039bc88eda9bbc17ba1bd0000000000000000000000000000000000000000000000000000000000000000000000006c49ad3dc84935bcb65fcb3dcbd082bdcba3febbe08809bb4892a4bd221fecbc00000000000000000000000000000000000000000000000000000000000000008cb6973d38e34ebc5cbddf3d754f103d472f76bd74af8fbb484f8839df679cbd70f2c3bc00000000000000000000000000000000000000000000000000000000152e723d0f4120bd588221bbc4f583bd350438bc0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000545b643dab6391bcf9afbc3d4b6ccb3c03ec5cbd7dfd753aa2198dbc1eb18dbdcd4f09bc00000000000000000000000000000000000000000000000000000000d28f4a3d02c294bcfff08d3d400b3bbd85ff313c6891643cde3d8cbd31ad65bc0000000000000000000000000000000000000000000000000000000000000000e728a0bc3b071d3d0f43823d2d6e2dbd0f5c273c84587cbcdd8a80bd544259b90000000000000000000000000000000000000000000000000000000000000000e4241b3c0a0a493da4af40ba375966bd670b893dc4a9efbbd31c7ebddd45feb700000000000000000000000000000000000000000000000000000000000000006840413d1db9b93ce73ef0b932f163bdb8e4463d1a84ac3c68fc78bdb77e39bc000000000000000000000000000000000000000000000000000000000000000098a8093c3aeb5f3dd546353c83d9f7bc088c1b3c97c542bac2ea6cbda4a99f3b00000000000000000000000000000000000000000000000000000000000000006b8252bc16bb8a3daea099bc0640123d456d18bd601e2fbbded662bdb725123d0000000000000000000000000000000000000000000000000000000000000000f017f1bc589e243c47933c3d4d48153cc71823bda4a12ebde46f083d000000000000000000000000000000000000000000000000000000000000000000000000ffd4e2bbf4e188bb1f49253d48928b3c598c69bbf1c759bd229c283d5b83313c0000000000000000000000000000000000000000000000000000000000000000a526efbc2a8d8b3c3342dd3c4eeb1dbd74d7283d1103cf3c122765bd8435c6bb0000000000000000000000000000000000000000000000000000000000000000c7d568bcbd6f733dd5e5ba3cb770d1bb674e8cbb2f8ffebc955b4cbd8423003db847123c00000000000000000000000000000000000000000000000000000000072a8dbbe26d95bcd40b0a3d5a4634bd790d433d3a4dc23ce2e856bd738618bc0000000000000000000000000000000000000000000000000000000000000000174af53c5591d7bcf92bc33c9ee91dbd3eaf053d0e34b13c71c753bdd3cfc7bb000000000000000000000000000000000000000000000000000000000000000053d6ad3c2f0aeabcccbc8e3c09c119bd89e52f3d649ca73bdaac4ebd31181e3c00000000000000000000000000000000000000000000000000000000000000000d899b3c1257debce4d0573cce216ebc995f1f3df123b83ba94747bdd2190d3c0000000000000000000000000000000000000000000000000000000000000000450003bd05a6803c3cbb533de47783bd1e163d3d8c23223cf489d23c509379bd5f8a7abc0b91f23c000000000000000000000000000000000000000000000000becac13ca72a55bc8588023c9f191bbde1ec193dbc84bd3ca1fd46bd4ac7c9bb0000000000000000000000000000000000000000000000000000000000000000b630eebc206d533c82c53f3da20ce93cf60fa9bcfee4a83c3e426ebddd9b22bdb30ecd3c898c343b000000000000000000000000000000000000000000000000eb78dcbc8129173d2628aa3c91a7e8bbc2f01bbde314613c53393bbd8bd4be3cc434f03a000000000000000000000000000000000000000000000000000000007e84c9bc1a47013cd3de2b3da380bcba542846bca157af3cf5b1373bba4668bd06a3b63cc4a5b9ba0000000000000000000000000000000000000000000000006167c4bbaaf4b13c3bc168bd9e5e2f3d6f1d323c8404033dc0c24fbd646d8bbc57b6ad3c0000000000000000000000000000000000000000000000000000000087f5edbc332a5a3c894b073d94ea4d3c781a10bbfa699b3c8d3e3cbd709d08bc0000000000000000000000000000000000000000000000000000000000000000eaef643ce8cfccbcf889863c50bbefbc9f7f0f3dbcf38c3ce6e432bd403f00bc0000000000000000000000000000000000000000000000000000000000000000167adabbe0eacb3cee91e83bc9d1b5bc3562ad3cadba39bd12cea43c6daf823b0000000000000000000000000000000000000000000000000000000000000000dc39dbbcd100193cde9d653d9fbb32396c630dbd61d06d3c8b5b793c3a532abd80ff08bc00000000000000000000000000000000000000000000000000000000acffcbbca5e320bc187b0f3db90e01bd8e11e53bfaf90c3d056034bd394466bc3442c53c000000000000000000000000000000000000000000000000000000004542d0bcc78b073cee69ee3cc15104bd13d9ba3cfb9e573cd03e23bd4ebc17bc00000000000000000000000000000000000000000000000000000000000000004d182b3c9ee9e4bc8e41563d19f149bafa6afebcf9e9453cf561d23bc5ec32bd8e65d33b000000000000000000000000000000000000000000000000000000006257bdbc29a6fc3c25d122bd2b1de93c1a3c053dcfa9b7bc4854ddbc7c08903c0000000000000000000000000000000000000000000000000000000000000000dc0045bc9b2de73c5afee93ac0c2733cd6f16bbc3f6439bca046b6bcf3befabc3fe2ee3cca2a1838000000000000000000000000000000000000000000000000150196bce710b73cdc6b19bd3735e53cb63ffc3c39d201bd0092f0bcf6cc8c3b650a973c0000000000000000000000000000000000000000000000000000000003f7b5bb059e2e3d4ee6f9bae30859bce9fc1bba78469f3c106323bde2cfcdbcfbd9db3c17b1d53800000000000000000000000000000000000000000000000031c603bcd452dd3c45407cbc85038fbcd30fee3cb5d8253c9d5c1fbd10f7e7bb00000000000000000000000000000000000000000000000000000000000000009ba3bebc9c4d133c689dd23c51d3cebc5f1fa13c4afe1b3c195818bd1ac7ecbb0000000000000000000000000000000000000000000000000000000000000000625e233cfe79cdbc0cc9453de1ae783af04342bcaefa003ca75f123c63a315bd56d8bbbb0000000000000000000000000000000000000000000000000000000073d6a5bc80aee73cbe9297b9daf9eabbfe84d2bafd1709bd8b97903c5e3603bb0000000000000000000000000000000000000000000000000000000000000000d27c2f3c991cacbb39af0fbdca49e4bb36ea113d16b3983beb2b1cbd8926cb3c213ed63800000000000000000000000000000000000000000000000000000000b1a095bca16de33ca73882bbf853d7bca123ee3c3fc2eaba3f93bc3a963118bd700a1a3c0000000000000000000000000000000000000000000000000000000052873e3e02afb0bdf9ab5abd07609d3c4dccb9bd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f98b7e3d4607213eb78f96bde0b89ebd94c9c73b29b1a6bd00000000000000000000000000000000000000000000000000000000000000000000000000000000321b4d3d2503043ee23d9abd0f5c4e3ba34403bd4ff796bd0000000000000000000000000000000000000000000000000000000000000000000000000000000059042c3deea9e33d092384bd093896bd8a958abde26a123d2d8f42bd0000000000000000000000000000000000000000000000000000000000000000000000005f09af3db7a571bd641088bddf2488bd365182bc9f71833d9f598cbd00000000000000000000000000000000000000000000000000000000000000000000000063264cbd649ced3cb35d903d4608a13de0e7ccbb86752ebdb27d92bdc464c4bc000000000000000000000000000000000000000000000000000000000000000050058c3d894781bdf22d01bd5ebaf13c17a489bd8ed0833c1b494abd000000000000000000000000000000000000000000000000000000000000000000000000f6597c3deca95ebddc686dbd3bc8b63c04ad82bd91aa823ca98c41bd00000000000000000000000000000000000000000000000000000000000000000000000095a4633d6ce86ebd1ecfc2bcfb9de83cc66973bdb9ce27bd3232563b000000000000000000000000000000000000000000000000000000000000000000000000199aa8bb6650943d212b66bd65c881bc8a1dcd3c695753bd92931abd967e8a3b0000000000000000000000000000000000000000000000000000000000000000283bd5bb843e8e3dbe4341bd63ad4fbd4661973cc05e5abda8a9dd3cd2ec44bd0000000000000000000000000000000000000000000000000000000000000000b4a0e8bb0547873d0cc350bd66279abcd837a73c20f64dbd028b0bbdb8cbc03b0000000000000000000000000000000000000000000000000000000000000000faad6fbd7c5d9a3cc673fcbc6dc06a3d976d163cc883c7bc2c641fbd67898e3d8033dc3b698580bd000000000000000000000000000000000000000000000000427a60bbe0dc7e3d757d9539b4cc33bd0c9e44bd7b891d3daf501fbd44a63c3c634e6bbd000000000000000000000000000000000000000000000000000000004e26073c48ac2cbdbea9a9bb5712433d42a80abd2617fabc3eb9853d06ac56bde91df33b000000000000000000000000000000000000000000000000000000006c93abbc9e6b3e3c367d5f3d436d27bd39167f3b68a50fbdee5d1d3d38976dbd00000000000000000000000000000000000000000000000000000000000000007b694bbc71175c3d2dea23bd4e5f32bd8d57003d70b70bbdce69113c5c724ebd000000000000000000000000000000000000000000000000000000000000000001292dbcaa80613da2f9203c72f81abd30421ebd62ed87bac3062b3df8bd4ebd0000000000000000000000000000000000000000000000000000000000000000c65e8bbc60e8353c6e23283d1c7cdfbb81622cbdad1a1fbd2b63c0b90bbd503d26b33dbd000000000000000000000000000000000000000000000000000000008d9bcabdfb10153e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000056a9afbd0961ed3d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002e3d333d4d96a8bd8d3f1bbd2228cb3da45c2e3d0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000fdeb8bbd5466cb3dbeff463d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b1bf87bd3aa1babc136dc33d6e9a893c4774853d0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000301c61bd16c5a93d4450033d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000fe05093dafb07bbd0b4f0dbc53c280bde3da55bc56a99f3de01d373dc0f1e83a0000000000000000000000000000000000000000000000000000000000000000e182b3bae9a676bd968a60bc04e98ebd146619bcdbe18f3d3e39263d661c42ba0000000000000000000000000000000000000000000000000000000000000000a3b53ebd4741d4bb050d843d1789a43c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000027e415bd1bdb5e3caf588b3d814d073a9a04323dc0aef0bc000000000000000000000000000000000000000000000000000000000000000000000000000000000878b9bbedef68bdc14c973cd8f364bd191a77bc661a6a3d979e093d4ebc8abb00000000000000000000000000000000000000000000000000000000000000009605913c6e7809bca12b47bd6a9736bc2cb35abda05359bc3ffd583df542b63b3582873c000000000000000000000000000000000000000000000000000000002db1923c3e1647bd93b337bdcc9eb8bbab5e603de35e323d432f64bb2ec582bd1926873d71c3c9bc00000000000000000000000000000000000000000000000095b15b3b34a950bd15d0963ca22249bdbc2724bcf8a03c3da2f7593a9fe5763c0000000000000000000000000000000000000000000000000000000000000000a6d746bb8608df3cde0438bde9cc61bda7e3473d6ca5553c1f4deebbf8a7783d9478adbc000000000000000000000000000000000000000000000000000000008aa6df3b5428a4bbaf8f27bddda584bb27ba763d3e1ef8bcb45d073d0000000000000000000000000000000000000000000000000000000000000000000000004442733c7f2f073de23391bcf0b931bdcbb5043d4539323d48fdb9bc000000000000000000000000000000000000000000000000000000000000000000000000528d153c2e4b3cbda851b23cd35f2fbd584b01bc2924083ca379473d06eeda3c65a581bc00000000000000000000000000000000000000000000000000000000f53a38bcf9c90a3d540421bdf12ee9385d5c39bdab4a1f3c9be0623d2a1b02bd117ee13c00000000000000000000000000000000000000000000000000000000d0e4333e48c4a0bd3a52a8bd74479abc0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000005dd4033e657f63bdbaf2a3bccf62abbd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000863dc73d1ea073bd742d89bcfa70abbd21d3f2bc0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f3e0ab3d32c63ebd393365bc08a8a2bd2135c1bc0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000c7718b3d84f3be3ca048963df00943bdcfc5bcbcb7589cbd89b435bc000000000000000000000000000000000000000000000000000000000000000000000000f294d13c2a1aac3d448422bda0fe98bcfae193bdcc110cbc00000000000000000000000000000000000000000000000000000000000000000000000000000000a18fa63c69e6993df37c11bd6aa31f3ba6b08fbdd0562cbc000000000000000000000000000000000000000000000000000000000000000000000000000000004ab26a3ce4768c3db0925dbcd93b53bdcc3b02bca6b98cbd0122ab3c00000000000000000000000000000000000000000000000000000000000000000000000085e3583d8020d2bb0a978b3c95b61dbd6a056c3dc2c4103c8a5c82bd454c18bc00000000000000000000000000000000000000000000000000000000000000002f95453dd5c6293d91c02abc9ef77abd9d41f53cd979433af6557fbd8658023c0000000000000000000000000000000000000000000000000000000000000000dd0f3e3df2cf0a3c487e0e3d26a794bb68b72bbd936215bb491080bdf11c943c0000000000000000000000000000000000000000000000000000000000000000adcc033d0532a83cce2c50bdb75eae3cd98eebbb95f168bd67d52a3d0000000000000000000000000000000000000000000000000000000000000000000000009f26343d4b6841bcf905163cb2c04fba37730ebd12ef6a3c207f9bbdb56087bc24ac203d00000000000000000000000000000000000000000000000000000000eff9283d98dad43cef0f34bd650e193afa43bf3c56220b3cd3ac6dbdfcf4973c000000000000000000000000000000000000000000000000000000000000000033f021bc641d723d86ce18bd45a4ae3c92febebbf70166bdf7500b3d0000000000000000000000000000000000000000000000000000000000000000000000007e60053d2d804b3c71eb193cd84e33bdc0ea31bd2fa6b33cded50cbc000000000000000000000000000000000000000000000000000000000000000000000000b087263d959270b80f60853ba0b158bd9924d63c24595abd8b61033d000000000000000000000000000000000000000000000000000000000000000000000000b6b009bc6859553d1b8867bde274ca3c953495bc898e4bbd3366e33c00000000000000000000000000000000000000000000000000000000000000000000000096c8023d0f234a3be9da21bd0f282f3d4eccb8bc1dff4dbd10d7733cc442a63b00000000000000000000000000000000000000000000000000000000000000003bd2b23d90e91c3e3f14adbdd61807bd05b29dbd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f1b20b3e5710bbbdd66d00bdb7518cbd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000a733713dd290023e96ea84bd1bd6803bc541ecbc9bf6abbd00000000000000000000000000000000000000000000000000000000000000000000000000000000f87906bce3350e3c6a272c3c26c9e93d6472d4bcc0af183c3df19dbd00000000000000000000000000000000000000000000000000000000000000000000000032e52c3d93a5c43dd04c94bd638462bd7f135cbda7af9a3dd3c190bd000000000000000000000000000000000000000000000000000000000000000000000000e7cd0d3d5133b03d780b8abd4f5aabbc92ba8dbd3bf7c93c212088bd000000000000000000000000000000000000000000000000000000000000000000000000b3b4e83cb7a19f3dd56c5bbdb41e793c94b75fbcec9580bd000000000000000000000000000000000000000000000000000000000000000000000000000000008eafbc3c4bd7923dc60872bd501149bd779490bcc005173d296f6bbd4a6948bc00000000000000000000000000000000000000000000000000000000000000009d9c983cfed6863d64d63dbd0b00d1bcb063203d85d781bd299e92bc00000000000000000000000000000000000000000000000000000000000000000000000065dde43b4b677c3d1bb746bdc5a034bd86553b3bc87c213d4166afbcc5025ebd00000000000000000000000000000000000000000000000000000000000000003094a1bc08fc453d9c662bbdec161d3dace52abb50bc6abd581849bc00000000000000000000000000000000000000000000000000000000000000000000000034ab153dfa2d44bdb0b3803b292a5cbda8e001bc52841b3d7b7c5dbd00000000000000000000000000000000000000000000000000000000000000000000000017b7adbc9afd153d6bf322bd12489a3b452b6c3d09ef73bae92d55bde6c112bc00000000000000000000000000000000000000000000000000000000000000003592acbc9be1373d41d8023d861d05bd7726893b47413cbdea0a20bc0000000000000000000000000000000000000000000000000000000000000000000000008b7bd9bc6bf07f3d03e727bd4f4842bc31cb273d042619bd7b63293df9d92cbc147f1cbd000000000000000000000000000000000000000000000000000000005eaa133d639fcfbb3c11f9bc2df31b3d28261cbd2a63553cb5f519bc1ec514bd00000000000000000000000000000000000000000000000000000000000000006bb3eeb96170683c7670553dd8c61dbd3211dfbbc853c73c351023bde47699bb0000000000000000000000000000000000000000000000000000000000000000572e5ebc8846003dbac30b3d28e0b23c767655bdf01f50bad5291abd29e160bb00000000000000000000000000000000000000000000000000000000000000002626ce3cc44405bdb74bdcbbc495dc3c2cb050bd8550313df97d10bde397703db8d632baa43b3fbd000000000000000000000000000000000000000000000000749841bb9da123bdfde50e3daf11b3bc89efb93bc7d80cbd9a56563d4329d138223d36bd000000000000000000000000000000000000000000000000000000004afd00bd4e823fbb78511e3d1b40a4bc221d023d2db785bce755783c003b8f3a58ed2fbd000000000000000000000000000000000000000000000000000000007b0c683ae12712bda04c113d3e0a10bdf7c95ebb693d183d92619dbc3a68ff3c401e27bd0000000000000000000000000000000000000000000000000000000050dfc3bd940c2dbde5a51d3e000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002f57b13c55ae9dbd0d40043ef620bd3d2104c0bd892610bde336b33d000000000000000000000000000000000000000000000000000000000000000000000000d6d39ebd6db8eebc6fd6003e008a593d000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000d30a71bd76ed9ebcc3bfa1bd2d0cb9bcc8efe13d12e24c3d0000000000000000000000000000000000000000000000000000000000000000000000000000000048b959bc6d6143bd20aea3bd916bc93d79c39fbd6ccd8cbc1a15603d0000000000000000000000000000000000000000000000000000000000000000000000008a3288bd0177cfbc7762563ca9c59cbddbef46bc7fc2b83d974b113d000000000000000000000000000000000000000000000000000000000000000000000000ed77f4bbe36013bdeaaa8fbd30efac3d369c90bd3a06893dee66a5bc0000000000000000000000000000000000000000000000000000000000000000000000006a3e14bc009a75bdc397903c4d6b85bdd87d923de0392b3db5208abdee5b7d3d643c96bc00000000000000000000000000000000000000000000000000000000483df8bc2957b4bc5bb0183ded0973bde31a86bd53bc60bb0051a23d7753ad3b0000000000000000000000000000000000000000000000000000000000000000f0b759bd5cfb033d6652dabcb1647fbdb40e753d41c497bbf4d4e43c000000000000000000000000000000000000000000000000000000000000000000000000411dd0bc32dadb3c072d29bcc2e452bd68ea6e3bea6d40bdf6c48f3db660d2bb000000000000000000000000000000000000000000000000000000000000000021680ebd27fe9e3c11dc5abd62d665bd67a0c63b10108c3dde3b02bb0000000000000000000000000000000000000000000000000000000000000000000000008ea4d3bcd0721b3c4396b63cf6fc67bd22b78bbbb4e7dbbcf15f823df55317bc0000000000000000000000000000000000000000000000000000000000000000a0d0d2bc2894073a387139bd736e4a3dc4f557bcc94822bde8d07a3db76f22bc00000000000000000000000000000000000000000000000000000000000000001459d8bc7392333dbeb235bd2e1281bb7439453c02c12abdb11a7a3db85c83bb0000000000000000000000000000000000000000000000000000000000000000f6df09bd7ffb1b3d7713c639a155fabc22453cbd1499893c72b1503db792afbc00000000000000000000000000000000000000000000000000000000000000006af8823b61183dbd1dceb1bb2859b13cc2ae19bd9b736a3d8a8402bc000000000000000000000000000000000000000000000000000000000000000000000000c7ceffbc554dd33c395905bc9f9c4cbdef997e3cf2395e3ddc589cbb00000000000000000000000000000000000000000000000000000000000000000000000012c94ebdc0e010bcfd0c363d85cc35bc5ac23ebdaa6f833cf5085f3d481d1fbc00000000000000000000000000000000000000000000000000000000000000000d9ac1bca967c73cb3e427bd94b83fbd45f8733c9f52503dd40466bb000000000000000000000000000000000000000000000000000000000000000000000000461cdbbc395cb73cbd62d8bc144e13bbc3ae4a3d2dd657bd71f74f3d8e4780bc0000000000000000000000000000000000000000000000000000000000000000c3a3bdbcdde5f2bcebd1a33cfc4b353d298012bdbb8c2b3d9de71cbd0d6b0f3b0000000000000000000000000000000000000000000000000000000000000000be342a3d18b7073e2953f93a7638fd3d8a8c8bbcf14eb9bd00000000000000000000000000000000000000000000000000000000000000000000000000000000bfcd053e0e9b97bd725611bcdd2db2bd4d4d1bbc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000089ffd33da3029ebca8bababc3744b23d775ae2bb89d1a3bd000000000000000000000000000000000000000000000000000000000000000000000000000000000828253d713ad83dcfa9d2bcbf7c99bd2f9da1bda5e2d5b900000000000000000000000000000000000000000000000000000000000000000000000000000000970d073dc34db83d187083bd001e98bddaaf993a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000006a87053cc5b1ac3dfe649a3de2f320bc6597bebc154a88bcfd7499bd00000000000000000000000000000000000000000000000000000000000000000000000073c74a3df7c29ebc5bcd82bd21818cbd3675503c000000000000000000000000000000000000000000000000000000000000000000000000000000000000000085d9af3a9a13913d415130bd4b1a6b3d9b9c26bc8c058ebd000000000000000000000000000000000000000000000000000000000000000000000000000000008137b83b5b8caa3d3ba3d33c896b21bcd3aa6ebde8eb82bdb0668b3c000000000000000000000000000000000000000000000000000000000000000000000000647796bbfc18843d04a09c3c727135bd7dfca43c909daebbd55984bd00000000000000000000000000000000000000000000000000000000000000000000000006e7103c08e2283d2c05f6bc0d71b03c3c1800bbb5bc80bd000000000000000000000000000000000000000000000000000000000000000000000000000000000360cbbb2844973d071f6f3c7df015bddb85873cffa121393dca77bd0000000000000000000000000000000000000000000000000000000000000000000000008a4123bc16ab153d0451503c9e6c5ebd0e13653d0b4ae13a96526dbd000000000000000000000000000000000000000000000000000000000000000000000000fd6f06bcdaba8c3d26e7f93cca5d58bdbf7c383de6c7973bc6d664bd000000000000000000000000000000000000000000000000000000000000000000000000544ef4bb94a2453dad3ade3c1bdb2ebd2852883c0585e13bbb8c5fbd0000000000000000000000000000000000000000000000000000000000000000000000003dab02bcf1f23f3da35263bd32d5373d8ed66fbbc9fc11bdc92942bd960d323d0000000000000000000000000000000000000000000000000000000000000000854b8ebc4d14283de4ae833bfcbdbbbcbbe6e0ba611d463d25c7b53bc03253bd0000000000000000000000000000000000000000000000000000000000000000401188bcdca3193d2295503b1467b7bad43389bc7021393d5013213c8ddb4dbd000000000000000000000000000000000000000000000000000000000000000089e2663cc7b3843cb8bf3fbd6ae9283d932b0b3cd95145bd000000000000000000000000000000000000000000000000000000000000000000000000000000007247093dbdcedfbcff42173daa7353bdc91d893cdcfda43a9a0f54bc6d7d4cbd495f16bb705b0f3d0000000000000000000000000000000000000000000000005e9857bc28762c3d7772d43c3f4108bd0792a33ce8ea223c991140bd00000000000000000000000000000000000000000000000000000000000000000000000037ff50ba6b5f073ddae3a13c57585bbd87ff293bebbc233d96dc3cbc0bc381bda6a8aabb730dff3c0000000000000000000000000000000000000000000000003b5b2b3ea4ddfabcac57213e363e9ebda4ddfabcee98a5bd00000000000000000000000000000000000000000000000000000000000000000000000000000000c7da0d3e52cf10bd9dbf56bceff56b3de1bdb8bd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000048f2de3dc5f730bdace4da3d85616bbd18879ebce41a8cbd000000000000000000000000000000000000000000000000000000000000000000000000000000003668d03d9cbb6dbdbfebf1bcf9c5c1bba3a39dbd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000faceb33d4b50c3bcff2d6e3cb10b8fbdaebb91bd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000069018e3d4b10523cc11efcbc52d58f3d314267bce15c78bdf33287bd00000000000000000000000000000000000000000000000000000000000000000000000027f32c3d66153ebdedcc993db15d8a3c2d75e8bc845b7cbd0000000000000000000000000000000000000000000000000000000000000000000000000000000027e77e3df4ab41bda9ad7bbce7f7283c51ce6cbd00000000000000000000000000000000000000000000000000000000000000000000000000000000000000009431f93ce36526bd9604843df366eabc6a8e713cc6eb60bd000000000000000000000000000000000000000000000000000000000000000000000000000000006611983c39777e3d53b534bdad0daebb1b68ac3cd651b9bbbfd34abdb0ed7cbd000000000000000000000000000000000000000000000000000000000000000035f81a3dfe4e6abbf054843d67a59e3c1a3e4cbc8f1c59bdec3346bd00000000000000000000000000000000000000000000000000000000000000000000000051e7153c4e0b603da41729bd338384bb2153913caca436bd000000000000000000000000000000000000000000000000000000000000000000000000000000006ac100bbdd375c3d41f71fbd5c7e1e3cc70d35bcf7b632bda5fbe03c63665cbd00000000000000000000000000000000000000000000000000000000000000007a67973b73cb403da6d72fbca516a83ce1a13bbd910714bd5ad7a93c656a45bd00000000000000000000000000000000000000000000000000000000000000009de1d43b428208bdbd0f3a3ada41533deb9f903b361b0cbd3a23b43c4e9b3cbd0000000000000000000000000000000000000000000000000000000000000000d3db4d3ba9c0333d77e614bd6852ad3cfd9a9dbb36ec34bddeaec83cc20909bd00000000000000000000000000000000000000000000000000000000000000000278b23cfaae8fbc6c894a3d09143bbc88ba62bcd08e143def8f32bd7f2331bd00000000000000000000000000000000000000000000000000000000000000003747d43b9c55e1bc702c903cbf201fbd2552d33c14c552bc4921463df1f72abd000000000000000000000000000000000000000000000000000000000000000077cbf4bb5b0b5e3ce197603dcc98f7bc5e038f3c254e4fbdac8c6d3a68b08c3cad8a24bd000000000000000000000000000000000000000000000000000000006f97edbb0d2c6e3dbcf0953b17b1413ceb1315bda26c873c32b604bd20d51dbd0000000000000000000000000000000000000000000000000000000000000000d8a23dbd03f4d4bd4e421a3e00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000abb122bdbf62bcbd4254f93d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000af899fbd78c4cf3d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001df98cbd8bd2c3bc88f8b9bca28bb4bd1a12b53d000000000000000000000000000000000000000000000000000000000000000000000000000000000000000045229abc9b8980bd4f2b89bc8919a8bd669eac3d6c6a083d00000000000000000000000000000000000000000000000000000000000000000000000000000000a12266bdbe40513dbe4c51bd50839f3d3966dd3c0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000c544e33cdf6588bc0069babc2ffd8cbdff50963d28422d3c8c62223d000000000000000000000000000000000000000000000000000000000000000000000000c35cd63c05f79bbdfefbdd3b36a9f73cc8410cbd9a6a393d3fcef5bcd1752d3dacd100bde8a00e3c000000000000000000000000000000000000000000000000abe315bb4fdd46bd5d22983b81e18cbd7c37963daf2f323dd497893b0000000000000000000000000000000000000000000000000000000000000000000000002a52cf3cae6b18bc86fe55bdb2ae783d25de023dc8940cb900000000000000000000000000000000000000000000000000000000000000000000000000000000e25249bd3176a93c136474bd435c07bc21db593d2a77d43b00000000000000000000000000000000000000000000000000000000000000000000000000000000457a26bd6880133cbe3b3a3cfbdf79bd8c9f813d9b1e033d9711b7bb000000000000000000000000000000000000000000000000000000000000000000000000156aae3c70b88ebd9e20e73c5b6b8cbaca8396bb40d33abda660763dbdddb9bcf1c7463a0000000000000000000000000000000000000000000000000000000014411ebdc7b91a3c898ef03c5c3b5bbd8e5350bc250e083bd830483d9bafafbb000000000000000000000000000000000000000000000000000000000000000020b6a73cc49288bd90f9103d6d0b523ccd9806bc1f025dbd4b4d7a3b372a643d6054e9bb00000000000000000000000000000000000000000000000000000000a67144bd3ddce33a6feaa73c5876b23cd6d663bdd88d663d56a9ae3c0cd883bc00000000000000000000000000000000000000000000000000000000000000001ae76e3c097626bdb756dfbbcdb94abd729ee83b44db5c3d815fe2bcaa228c3c0000000000000000000000000000000000000000000000000000000000000000578ca1bcd485ef3c1a30aa3c3c6921bd504053bd6ab3573d6f8b973cdbae92bc0000000000000000000000000000000000000000000000000000000000000000e9a2d4bbb4052abdd725fd3c1d9343bdea7fc0bb78d1083c67e8c03bf2503fbcf6205c3d02d2b7bb000000000000000000000000000000000000000000000000bafc513b3ce033bdaa84ae3c6a39b93cb9ea49bdae7a343d6da92c3cb983c83a37a978bb00000000000000000000000000000000000000000000000000000000e8f9a23d4ce286bd23dd543e7940a6bd856dacbd8a8c8bbc0000000000000000000000000000000000000000000000000000000000000000000000000000000022d7703d6abb1b3ef5c49dbd8d079ebda4063dbc0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ae503d3da40efd3d117d6ebd03fb9dbdc667c2bc000000000000000000000000000000000000000000000000000000000000000000000000000000000000000034130ebc1497b73d7bb63dbde964ad3bdb8fa4bde274dfbc000000000000000000000000000000000000000000000000000000000000000000000000000000006c5b603d28bbf8bc960705bde422b43d2cc89f3cd137103c15e19bbd3a68babc00000000000000000000000000000000000000000000000000000000000000003728693c9349ab3d62785abd467570bcda6c4a3cd36685bd000000000000000000000000000000000000000000000000000000000000000000000000000000002f50abbcca8a6c3d4b77943d298f4dbd895c3bbc31946d3c2cb18dbd132960bc0000000000000000000000000000000000000000000000000000000000000000e6fc9b3bbda2ab3d79c3e13c718840bde0d821bc1d0d873ccc9c86bd724593bc00000000000000000000000000000000000000000000000000000000000000002b1be13af3e3a13d1d7acd3c03113ebdd8f3e1bb04bc8e3c067380bdafbd7ebc000000000000000000000000000000000000000000000000000000000000000093b4e63cb67c0d3c35cc15bd5bb24f3df46980bbaae87abdda1c403c00000000000000000000000000000000000000000000000000000000000000000000000006eb9ebc414f6c3d4f65a6bddb03993dbaa8153caf3a22bd65838dbba24056bd441eb3bba3416b3b00000000000000000000000000000000000000000000000011f7e1bc4225123de1ab483d5ef720bda21701bb12b8f83c832a6abd47431cbc0000000000000000000000000000000000000000000000000000000000000000d988a9bc2606813d0ad62a3c5ebe3bbd4c0a623d6ca3053b774a5fbd7cba783c00000000000000000000000000000000000000000000000000000000000000005aa2a5bc2b3a583d7c3796bddc28343d067f6c3c2c058dbd8d5ab33c00000000000000000000000000000000000000000000000000000000000000000000000011259fbc9daf473d502a8fbd0e5f273d9bb820bd63c111bc49412e3b9975e33c00000000000000000000000000000000000000000000000000000000000000000dd30c3d5dc0b7bb45e886bd409e1d3de05f853cca567dbd8b13ad3c000000000000000000000000000000000000000000000000000000000000000000000000e9aac33c8af4a6bc32ac9f3ce15722bd95094c3dd73a013d9d6356bdd0e2f3ba0000000000000000000000000000000000000000000000000000000000000000bf31afbc121f2a3d2eaf80bdd2b7173d44339f3c5f7f5fbd55107abc48bdf83c0000000000000000000000000000000000000000000000000000000000000000444318bc59c55eb845a6593d8d9710bd95219e3cd5024fbdbf873b3d45a9e2bc00000000000000000000000000000000000000000000000000000000000000006978abbbdd8a4cba84294e3dc7e809bd98c76a3c4325f4bb8b5a27bdf1b2193d306789bb000000000000000000000000000000000000000000000000000000001770353e9853b1bdf46399bd00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000802f0b3eebeca3bd24fbc9bbd7ada9bd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001dc5e03de6a161bc6a807bbd09e484bcd0d5a0bd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f3e4ba3d0ea288bd9c439f3bad948fbd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000395b2e3d00c5b73de6b8a33b95ae69bd076d86bd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000089bf763b5f21a03d342ee2bc33b6f93c8e8e93bd94db7c3c375274bd0000000000000000000000000000000000000000000000000000000000000000000000000c3f023dffb5993d6c2051bd69cc41bba4d87dbdf602ff3c6e0b53bd00000000000000000000000000000000000000000000000000000000000000000000000030df633dde7e3fbaf09f7fbd5b88a83b97e952bd0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000158e993c07a68a3d94b7e7bceac28a3a8d67523c5c0289bdd516d3bb0000000000000000000000000000000000000000000000000000000000000000000000004887113d42ef05bdd0749c3d853a84bc2ba8803d581b42bc87f44abd1b7881bdddff9ebb00000000000000000000000000000000000000000000000000000000a2ef9f3dac7785bc608a873c12ef3abd8582ad3c076288bcae066cbd6b024bbb0000000000000000000000000000000000000000000000000000000000000000ed01273c91ab523de30c23bd06d9393d920127bdc53b5ebdb0e40e3c68f4bbbc0000000000000000000000000000000000000000000000000000000000000000afa44d3daa3894bc84911fbd68ac143d22b9f4bcab37573dfc2798bbfaba5fbd000000000000000000000000000000000000000000000000000000000000000022b7123c620b733dd9284abda6039e3c978748bdd3979e3d4d9d95bb3a0f59bd0000000000000000000000000000000000000000000000000000000000000000741df7bc147b663defaa29bd2e5122bc285bc6bcc12c103c0623b23df822a0bb994b4fbd000000000000000000000000000000000000000000000000000000007550863dd1158cbc2a5b0dbd39d8f43c160b87bd1b0b0c3c891df5bc28b65f3db78f443b3ea83ebd000000000000000000000000000000000000000000000000c7857a3d1bde67bc4efc30bd8537333d773907bdabd131bd5b98663d853a43bbbb5343bd0000000000000000000000000000000000000000000000000000000092d7bfbc25415e3d7e3b563c3cf234bc0e10a9bc05c7e4bbe1cb503dbfa9fbbb0c6bf2baa6e93cbd00000000000000000000000000000000000000000000000063eadf3c0f3b33bd845f5f3d869c0fbd0f8a7a3c755d033d676435bd714ab23c409a1cbd00000000000000000000000000000000000000000000000000000000c7aec13c8a9484bd1bf094bd047b083eaef750bdc410b3bdd2baef3d0000000000000000000000000000000000000000000000000000000000000000000000008d2aa4bdb9c3023e1edd5cbdf8de9bbdc683f03dd750153d000000000000000000000000000000000000000000000000000000000000000000000000000000006e9da0bd0c55e83dc62e453d000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000005f7d8dbd4f1ac73d9fb5233d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000fa3a88bdf7d2a13dd24f1bbddb79873d3e81ae3c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000008ba2e5ba7c9e21bd7ef39ebd79949e3d15a98dbd79203e3da12ef8bc6e39ec3c0000000000000000000000000000000000000000000000000000000000000000a62b4fbd33ee923d2b959b3c00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f50505bd05947f3bf012acbc674c92bd3f7cb7bcfa359d3da1e40c3d1841733c00000000000000000000000000000000000000000000000000000000000000001c1982bd9c5c92bcaaed75bc61a73bba06ac27bdd7fa873dbd08353df19280bc0000000000000000000000000000000000000000000000000000000000000000fb55d53c82df88bd89048f3c30d250bd4d107ebb2b41813d676fabbbefb7083d00000000000000000000000000000000000000000000000000000000000000005017113d487d5bbde5b42fbc670b83bd7d8b39bc8531853d16f31d3da34d5abb0000000000000000000000000000000000000000000000000000000000000000d1acc1bcaf95813ca0c01fbcd99f7bbd5e282bbc514e9f3c1e9b7e3dff92133d937194bc000000000000000000000000000000000000000000000000000000000c2fd33cec3b7bbdd35e9b3c067902bdbd0a4c3d0b2c9ebc1a73a23c73b0163d0000000000000000000000000000000000000000000000000000000000000000d399bcbc1e698b3cecaf78bd7612a43b7738423d6ea376bc95bbd33c0000000000000000000000000000000000000000000000000000000000000000000000007c4d073d54054abdd8726fbdf7b649bb84fb563d7358c83ce21e59bc9990033d0000000000000000000000000000000000000000000000000000000000000000c4a0b03c4d017abd2f731c3d90b28e3b66f495bce36b9f3ca18953bd6290053db20f32bb00000000000000000000000000000000000000000000000000000000f06ad1bc317145bd77e62e3d62112dbd405f6d3dda5fccbc4abbe3bb6219eb3c0000000000000000000000000000000000000000000000000000000000000000e3f0c5bc60cae33c5752943b267c5dbde1a1c3bbfe723f3de1789d3c830f25bb0000000000000000000000000000000000000000000000000000000000000000d908e73ca512a53b39884bbd9b6d45bdbab8cabb9a534d3d4b57a53ca8192dbb00000000000000000000000000000000000000000000000000000000000000004d87403eb4319fbd8a8c8bbc4217c2bde3911ebd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000011020e3e0efd95bd067856bc0989a3bd000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b3e9de3d7039a5bd737298bdcbda033a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000d56c343d3556dc3d677082bdf7e874bb1325a4bdeca2c7bc000000000000000000000000000000000000000000000000000000000000000000000000000000009ddd163d572fba3dffd878bd31932a3b52b9a8bc6bfb8ebd00000000000000000000000000000000000000000000000000000000000000000000000000000000a8a00dba0b238a3ddd2f983d507d81bd1c5df93b816096bd163767bc00000000000000000000000000000000000000000000000000000000000000000000000036b105ba0ce0b13d1ad2b03ce3a551bd31e0cb3b95ba4bbc608a8fbdf094b3bc0000000000000000000000000000000000000000000000000000000000000000ab93fc3bfecab33d8224963cedbc55bd8377f73b172b8cbd2164aabb000000000000000000000000000000000000000000000000000000000000000000000000a0b6503c53939f3d9212da3c08a64bbdfb8d1b3cfa0286bdca9783bb0000000000000000000000000000000000000000000000000000000000000000000000000aaf083cd640873d28b7403c3eeb3dbd549c1f3c5987a5b9222380bd8ee551bc000000000000000000000000000000000000000000000000000000000000000076a6bf3b12d08e3da3729c3c267138bdfd7a3e3cc7dd903af50076bd81af32bc0000000000000000000000000000000000000000000000000000000000000000772df5bc2c0a763dbf2977bc62e82c3dfee93f3cbccc05bde89a8ebdbdeb493af2f2173d00000000000000000000000000000000000000000000000000000000727a733b1c73633d6b2622bdc6c2eabc4042593db13b70bd0485b93b000000000000000000000000000000000000000000000000000000000000000000000000497d523d63718cbc5733f93c7a6504bc3bb161bd16f61f3d96a368bd379cb93b0000000000000000000000000000000000000000000000000000000000000000152d443d0a44f83ce3f7363bc9d977bd7deb143d5e4161bdf41ed53b0000000000000000000000000000000000000000000000000000000000000000000000004ce4323dc2167abc52cae93ce4b2bcbbdba252bd1f5c043d11305abd7316db3b0000000000000000000000000000000000000000000000000000000000000000671b3cbcc532273d888d38bdd0b3213d68d452bd5181d83b00000000000000000000000000000000000000000000000000000000000000000000000000000000c5a7263d9104c93bacf0043d897d5fbd98b6ec3c5f5f6d3c639051bd9a885ebb0000000000000000000000000000000000000000000000000000000000000000c1c91c3dacc0ce3cd11d373bd1e04fbd7bc2d63c1da248bd36a0fe3b000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6634272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c20372c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200ad926c9bd7380383e0ddaa7bdbaf230bd6c368b3d10f4cabc47f7583e3df7a53c2bb66dbe47f758be3df7a5bc2bb66d3e00000000000000000000000082afc9bd01310c3e15651dbd08b61f3dd5d1bcbdbded593d271adcbde98e563eb303d1bd40e3293df39e77bac80426bde7cc773efd65e2b897b077bee7cc77befd65e23897b0773e0000000000000000000000008223debd36fb423eedd2a7bd68acf6b7534be4bb6042e53b1cbecfbd68ce433ebddeb7bdabfdfcbc5b90643d2223ccbc46726e3e7bc07f3d333197be46726ebe7bc07fbd3331973e0000000000000000000000008660c4bdee43243e4c2784bd1ed51f3d23065ebdd1c3783c2e450bbe3270513e01568cbdd7ee70bc4e3c093d1e019abc339b893e2d2edabc9df077be339b89be2d2eda3c9df0773e00000000000000000000000063a404be9102273eb57809bdf10801bd6a9046bbff710d3d5a550fbef061603e2619a2bdb6d818bdcd48ad3dcbb841bd189f813ee867b63c98058dbe189f81bee867b6bc98058d3e0000000000000000000000008d95f9bd9548313e3af751bd07d1fd3c8054a9bd75c0533d934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028322c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000100000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c20302c2030292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028372c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000008000000000000000800000000000000000000000000000008000000000000000800000000000000080801615409ebf76bf65b41949508f97bf17043fd120b8c8bf1534cef29abf763f43478a8f508f973f854d77f420b8c83fc75d92b7249ca1bbc75d92b7249ce13bc75d92b7249ce1bb2dfa78f584a2c83f6503ac604111c9bf6b54f0115539923f89af75678e26c93f67b49b300963c83f17fb08f585079dbf934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028342c2034292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a9c13d2e2bb0bf03fcb632ce122e8b0bf88b1207a1666a5bfd0b1207a1666a53fcb632ce122e8b0bf86d6e42dd71af03f8473eefef52bb23fc473eefef52bb2bf4fb1207a1666a5bf9073eefef52bb23f3bd004cc58f564402ddaa5de51b5644001b2207a1666a53fcc73eefef52bb2bf2ddaa5de51b564403cd004cc58f56440934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028332c2033292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a201df3882bd5e83f000000000000000000000000000000000000000000000000201df3882bd5e83f000000000000000000000000000000000000000000000000201df3882bd5e83f934e554d5059010076007b276465736372273a20277c7531272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283332382c203332292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a20000000000000000000000000000000000000000000000000000000000000004000000000000000000000000000000000000000000000000000000000000000bfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffdfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000000000000000000000000000000000ffffffffffffffffffffffffffe0000000000000000000000000000000000001ffffffffffffffffffffffffffe0000000000000000000000000000000000003ffffffffffffffffffffffffffe0000000000000000000000000000000000007ffffffffffffffffffffffffffe000000000000000000000000000000000000fffffffffffffffffffffffffffe000000000000000000000000000000000000ffffffffffffffffffffffffffff000000000000000000000000000000000001fffffffffffffffffffffffffffe000000000000000000000000000000000007fffffffffffffffffffffffffffe000000000000000000000000000000000007ffffffffffffffffffffffffffff00000000000000000000000000000000000ffffffffffffffffffffffffffffe00000000000000000000000000000000003fffffffffffffffffffffffffffff00000000000000000000000000000000007fffffffffffffffffffffffffffff0000000000000000000000000000000000fffffffffffffffffffffffffffffe0000000000000000000000000000000000ffffffffffffffffffffffffffffff0000000000000000000000000000000001fffffffffffffffffffffffffffffe0000000000000000000000000000000003fffffffffffffffffffffffffffffe0000000000000000000000000000000007fffffffffffffffffffffffffffffe000000000000000000000000000000000ffffffffffffffffffffffffffffffe000000000000000000000000000000000fffffffffffffffffffffffffffffff000000000000000000000000000000003ffffffffffffffffffffffffffffffe000000000000000000000000000000003fffffffffffffffffffffffffffffff000000000000000000000000000000007ffffffffffffffffffffffffffffffe000000000000000000000000000000007fffffffffffffffffffffffffffffff00000000000000000000000000000000fffffffffffffffffffffffffffffffe00000000000000000000000000000003fffffffffffffffffffffffffffffffe00000000000000000000000000000007fffffffffffffffffffffffffffffffe00000000000000000000000000000007ffffffffffffffffffffffffffffffff0000000000000000000000000000000fffffffffffffffffffffffffffffffff0000000000000000000000000000001ffffffffffffffffffffffffffffffffe00000000000000000000000000001fffffffffffffffffffffffffffffffffff00000000000000000000000000003fffffffffffffffffffffffffffffffffff00000000000000000000000000007ffffffffffffffffffffffffffffffffffe0000000000000000000000000001ffffffffffffffffffffffffffffffffffff000000000000000000000000003fffffffffffffffffffffffffffffffffffff00000000000000000000000000ffffffffffffffffffffffffffffffffffffff00000000000000000000000003ffffffffffffffffffffffffffffffffffffff0000000000000000000000000fffffffffffffffffffffffffffffffffffffff0000000000000000000000001ffffffffffffffffffffffffffffffffffffffe0000000000000000000000001fffffffffffffffffffffffffffffffffffffff0000000000000000000000003ffffffffffffffffffffffffffffffffffffffe0000000000000000000000003fffffffffffffffffffffffffffffffffffffff0000000000000000000000007ffffffffffffffffffffffffffffffffffffffe0000000000000000000000007fffffffffffffffffffffffffffffffffffffff000000000000000000000000fffffffffffffffffffffffffffffffffffffffe000000000000000000000001fffffffffffffffffffffffffffffffffffffffe000000000000000000000001ffffffffffffffffffffffffffffffffffffffff000000000000000000000003fffffffffffffffffffffffffffffffffffffffe000000000000000000000003ffffffffffffffffffffffffffffffffffffffff000000000000000000000007fffffffffffffffffffffffffffffffffffffffe00000000000000000000001fffffffffffffffffffffffffffffffffffffffff00000000000000000000003ffffffffffffffffffffffffffffffffffffffffe00000000000000000000003fffffffffffffffffffffffffffffffffffffffff00000000000000000000007ffffffffffffffffffffffffffffffffffffffffe00000000000000000000007fffffffffffffffffffffffffffffffffffffffff0000000000000000000000fffffffffffffffffffffffffffffffffffffffffe0000000000000000000000ffffffffffffffffffffffffffffffffffffffffff0000000000000000000001fffffffffffffffffffffffffffffffffffffffffe0000000000000000000001ffffffffffffffffffffffffffffffffffffffffff0000000000000000000003fffffffffffffffffffffffffffffffffffffffffe0000000000000000000003ffffffffffffffffffffffffffffffffffffffffff0000000000000000000007ffffffffffffffffffffffffffffffffffffffffff000000000000000000000ffffffffffffffffffffffffffffffffffffffffffe000000000000000000000fffffffffffffffffffffffffffffffffffffffffff000000000000000000001ffffffffffffffffffffffffffffffffffffffffffe000000000000000000001fffffffffffffffffffffffffffffffffffffffffff000000000000000000003ffffffffffffffffffffffffffffffffffffffffffe000000000000000000007ffffffffffffffffffffffffffffffffffffffffffe000000000000000000007fffffffffffffffffffffffffffffffffffffffffff00000000000000000000fffffffffffffffffffffffffffffffffffffffffffe00000000000000000000ffffffffffffffffffffffffffffffffffffffffffff00000000000000000001fffffffffffffffffffffffffffffffffffffffffffe00000000000000000001ffffffffffffffffffffffffffffffffffffffffffff00000000000000000003fffffffffffffffffffffffffffffffffffffffffffe00000000000000000007ffffffffffffffffffffffffffffffffffffffffffff0000000000000000000fffffffffffffffffffffffffffffffffffffffffffff0000000000000000001ffffffffffffffffffffffffffffffffffffffffffffe0000000000000000001fffffffffffffffffffffffffffffffffffffffffffff0000000000000000003ffffffffffffffffffffffffffffffffffffffffffffe0000000000000000003fffffffffffffffffffffffffffffffffffffffffffff0000000000000000007fffffffffffffffffffffffffffffffffffffffffffff000000000000000000fffffffffffffffffffffffffffffffffffffffffffffe000000000000000000ffffffffffffffffffffffffffffffffffffffffffffff000000000000000001fffffffffffffffffffffffffffffffffffffffffffffe000000000000000003fffffffffffffffffffffffffffffffffffffffffffffe000000000000000003ffffffffffffffffffffffffffffffffffffffffffffff000000000000000007ffffffffffffffffffffffffffffffffffffffffffffff00000000000000000ffffffffffffffffffffffffffffffffffffffffffffffe00000000000000000fffffffffffffffffffffffffffffffffffffffffffffff00000000000000001ffffffffffffffffffffffffffffffffffffffffffffffe00000000000000001fffffffffffffffffffffffffffffffffffffffffffffff00000000000000003fffffffffffffffffffffffffffffffffffffffffffffff00000000000000007ffffffffffffffffffffffffffffffffffffffffffffffe00000000000000007fffffffffffffffffffffffffffffffffffffffffffffff0000000000000000fffffffffffffffffffffffffffffffffffffffffffffffe0000000000000000ffffffffffffffffffffffffffffffffffffffffffffffff0000000000000001fffffffffffffffffffffffffffffffffffffffffffffffe0000000000000001ffffffffffffffffffffffffffffffffffffffffffffffff0000000000000007fffffffffffffffffffffffffffffffffffffffffffffffe000000000000000fffffffffffffffffffffffffffffffffffffffffffffffff000000000000003fffffffffffffffffffffffffffffffffffffffffffffffff000000000000007ffffffffffffffffffffffffffffffffffffffffffffffffe000000000000007fffffffffffffffffffffffffffffffffffffffffffffffff00000000000000fffffffffffffffffffffffffffffffffffffffffffffffffe00000000000000ffffffffffffffffffffffffffffffffffffffffffffffffff00000000000001fffffffffffffffffffffffffffffffffffffffffffffffffe00000000000001ffffffffffffffffffffffffffffffffffffffffffffffffff00000000000003fffffffffffffffffffffffffffffffffffffffffffffffffe00000000000003ffffffffffffffffffffffffffffffffffffffffffffffffff00000000000007fffffffffffffffffffffffffffffffffffffffffffffffffe00000000000007ffffffffffffffffffffffffffffffffffffffffffffffffff0000000000000fffffffffffffffffffffffffffffffffffffffffffffffffff0000000000001ffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000001fffffffffffffffffffffffffffffffffffffffffffffffffff0000000000003ffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000003fffffffffffffffffffffffffffffffffffffffffffffffffff0000000000007fffffffffffffffffffffffffffffffffffffffffffffffffff000000000000ffffffffffffffffffffffffffffffffffffffffffffffffffff000000000003fffffffffffffffffffffffffffffffffffffffffffffffffffe000000000003ffffffffffffffffffffffffffffffffffffffffffffffffffff000000000007fffffffffffffffffffffffffffffffffffffffffffffffffffe000000000007ffffffffffffffffffffffffffffffffffffffffffffffffffff00000000000ffffffffffffffffffffffffffffffffffffffffffffffffffffe00000000000fffffffffffffffffffffffffffffffffffffffffffffffffffff00000000001ffffffffffffffffffffffffffffffffffffffffffffffffffffe00000000001fffffffffffffffffffffffffffffffffffffffffffffffffffff00000000003fffffffffffffffffffffffffffffffffffffffffffffffffffff0000000000fffffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000ffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000001ffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000003fffffffffffffffffffffffffffffffffffffffffffffffffffffe0000000003ffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000007fffffffffffffffffffffffffffffffffffffffffffffffffffffe0000000007ffffffffffffffffffffffffffffffffffffffffffffffffffffff000000000ffffffffffffffffffffffffffffffffffffffffffffffffffffffe000000000fffffffffffffffffffffffffffffffffffffffffffffffffffffff000000001ffffffffffffffffffffffffffffffffffffffffffffffffffffffe000000001fffffffffffffffffffffffffffffffffffffffffffffffffffffff000000007fffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000fffffffffffffffffffffffffffffffffffffffffffffffffffffffe00000000ffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000001ffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000003ffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000007ffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000001ffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0000001fffffffffffffffffffffffffffffffffffffffffffffffffffffffff000001ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff000003fffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000007fffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000007ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00001fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00003ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe00007fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0001ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0003ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff001fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000000000000000000000000000000003fffffffffffffffffffffffffe0000000000000000000000000000000000000ffffffffffffffffffffffffffe0000000000000000000000000000000000000fffffffffffffffffffffffffff0000000000000000000000000000000000003ffffffffffffffffffffffffffe0000000000000000000000000000000000007ffffffffffffffffffffffffffe00000000000000000000000000000000000ffffffffffffffffffffffffffffe00000000000000000000000000000000000fffffffffffffffffffffffffffff00000000000000000000000000000000007fffffffffffffffffffffffffffff0000000000000000000000000000000000fffffffffffffffffffffffffffffe0000000000000000000000000000000001fffffffffffffffffffffffffffffe0000000000000000000000000000000001ffffffffffffffffffffffffffffff0000000000000000000000000000000007ffffffffffffffffffffffffffffff000000000000000000000000000000000ffffffffffffffffffffffffffffffe000000000000000000000000000000001ffffffffffffffffffffffffffffffe000000000000000000000000000000003ffffffffffffffffffffffffffffffe000000000000000000000000000000003fffffffffffffffffffffffffffffff000000000000000000000000000000007fffffffffffffffffffffffffffffff00000000000000000000000000000000fffffffffffffffffffffffffffffffe00000000000000000000000000000000ffffffffffffffffffffffffffffffff00000000000000000000000000000001fffffffffffffffffffffffffffffffe00000000000000000000000000000003fffffffffffffffffffffffffffffffe00000000000000000000000000000007fffffffffffffffffffffffffffffffe00000000000000000000000000000007ffffffffffffffffffffffffffffffff0000000000000000000000000000000ffffffffffffffffffffffffffffffffe0000000000000000000000000000000fffffffffffffffffffffffffffffffff0000000000000000000000000000001ffffffffffffffffffffffffffffffffe0000000000000000000000000000001fffffffffffffffffffffffffffffffff0000000000000000000000000000003ffffffffffffffffffffffffffffffffe0000000000000000000000000000007ffffffffffffffffffffffffffffffffe0000000000000000000000000000007fffffffffffffffffffffffffffffffff000000000000000000000000000000fffffffffffffffffffffffffffffffffe000000000000000000000000000001fffffffffffffffffffffffffffffffffe000000000000000000000000000001ffffffffffffffffffffffffffffffffff000000000000000000000000000007fffffffffffffffffffffffffffffffffe000000000000000000000000000007ffffffffffffffffffffffffffffffffff00000000000000000000000000000ffffffffffffffffffffffffffffffffffe00000000000000000000000000001ffffffffffffffffffffffffffffffffffe00000000000000000000000000001fffffffffffffffffffffffffffffffffff00000000000000000000000000003ffffffffffffffffffffffffffffffffffe00000000000000000000000000007ffffffffffffffffffffffffffffffffffe00000000000000000000000000007fffffffffffffffffffffffffffffffffff0000000000000000000000000000fffffffffffffffffffffffffffffffffffe0000000000000000000000000001fffffffffffffffffffffffffffffffffffe0000000000000000000000000001ffffffffffffffffffffffffffffffffffff0000000000000000000000000003fffffffffffffffffffffffffffffffffffe0000000000000000000000000007fffffffffffffffffffffffffffffffffffe0000000000000000000000000007ffffffffffffffffffffffffffffffffffff000000000000000000000000000ffffffffffffffffffffffffffffffffffffe000000000000000000000000001ffffffffffffffffffffffffffffffffffffe000000000000000000000000003ffffffffffffffffffffffffffffffffffffe000000000000000000000000003fffffffffffffffffffffffffffffffffffff00000000000000000000000000fffffffffffffffffffffffffffffffffffffe00000000000000000000000000ffffffffffffffffffffffffffffffffffffff00000000000000000000000001fffffffffffffffffffffffffffffffffffffe00000000000000000000000003fffffffffffffffffffffffffffffffffffffe00000000000000000000000003ffffffffffffffffffffffffffffffffffffff00000000000000000000000007fffffffffffffffffffffffffffffffffffffe00000000000000000000000007ffffffffffffffffffffffffffffffffffffff0000000000000000000000000ffffffffffffffffffffffffffffffffffffffe0000000000000000000000007ffffffffffffffffffffffffffffffffffffffe000000000000000000000000fffffffffffffffffffffffffffffffffffffffe000000000000000000000003fffffffffffffffffffffffffffffffffffffffe000000000000000000000003ffffffffffffffffffffffffffffffffffffffff000000000000000000000007fffffffffffffffffffffffffffffffffffffffe00000000000000000000000ffffffffffffffffffffffffffffffffffffffffe00000000000000000000000fffffffffffffffffffffffffffffffffffffffff00000000000000000000001ffffffffffffffffffffffffffffffffffffffffe00000000000000000000001fffffffffffffffffffffffffffffffffffffffff00000000000000000000003ffffffffffffffffffffffffffffffffffffffffe00000000000000000000003fffffffffffffffffffffffffffffffffffffffff00000000000000000000007ffffffffffffffffffffffffffffffffffffffffe00000000000000000000007fffffffffffffffffffffffffffffffffffffffff0000000000000000000000fffffffffffffffffffffffffffffffffffffffffe0000000000000000000000ffffffffffffffffffffffffffffffffffffffffff0000000000000000000001fffffffffffffffffffffffffffffffffffffffffe0000000000000000000001ffffffffffffffffffffffffffffffffffffffffff0000000000000000000003fffffffffffffffffffffffffffffffffffffffffe0000000000000000000007fffffffffffffffffffffffffffffffffffffffffe000000000000000000001ffffffffffffffffffffffffffffffffffffffffffe000000000000000000001fffffffffffffffffffffffffffffffffffffffffff000000000000000000003ffffffffffffffffffffffffffffffffffffffffffe000000000000000000003fffffffffffffffffffffffffffffffffffffffffff000000000000000000007ffffffffffffffffffffffffffffffffffffffffffe00000000000000000000fffffffffffffffffffffffffffffffffffffffffffe00000000000000000001fffffffffffffffffffffffffffffffffffffffffffe00000000000000000001ffffffffffffffffffffffffffffffffffffffffffff00000000000000000003fffffffffffffffffffffffffffffffffffffffffffe00000000000000000003ffffffffffffffffffffffffffffffffffffffffffff00000000000000000007fffffffffffffffffffffffffffffffffffffffffffe00000000000000000007ffffffffffffffffffffffffffffffffffffffffffff0000000000000000000ffffffffffffffffffffffffffffffffffffffffffffe0000000000000000000fffffffffffffffffffffffffffffffffffffffffffff0000000000000000001ffffffffffffffffffffffffffffffffffffffffffffe0000000000000000003ffffffffffffffffffffffffffffffffffffffffffffe0000000000000000003fffffffffffffffffffffffffffffffffffffffffffff0000000000000000007ffffffffffffffffffffffffffffffffffffffffffffe0000000000000000007fffffffffffffffffffffffffffffffffffffffffffff000000000000000000fffffffffffffffffffffffffffffffffffffffffffffe000000000000000001fffffffffffffffffffffffffffffffffffffffffffffe000000000000000001ffffffffffffffffffffffffffffffffffffffffffffff000000000000000003fffffffffffffffffffffffffffffffffffffffffffffe00000000000000000ffffffffffffffffffffffffffffffffffffffffffffffe00000000000000000fffffffffffffffffffffffffffffffffffffffffffffff00000000000000001ffffffffffffffffffffffffffffffffffffffffffffffe00000000000000001fffffffffffffffffffffffffffffffffffffffffffffff00000000000000007ffffffffffffffffffffffffffffffffffffffffffffffe00000000000000007fffffffffffffffffffffffffffffffffffffffffffffff0000000000000003fffffffffffffffffffffffffffffffffffffffffffffffe0000000000000007fffffffffffffffffffffffffffffffffffffffffffffffe0000000000000007ffffffffffffffffffffffffffffffffffffffffffffffff000000000000000ffffffffffffffffffffffffffffffffffffffffffffffffe000000000000000fffffffffffffffffffffffffffffffffffffffffffffffff000000000000003ffffffffffffffffffffffffffffffffffffffffffffffffe000000000000003fffffffffffffffffffffffffffffffffffffffffffffffff000000000000007ffffffffffffffffffffffffffffffffffffffffffffffffe000000000000007fffffffffffffffffffffffffffffffffffffffffffffffff00000000000001fffffffffffffffffffffffffffffffffffffffffffffffffe00000000000001ffffffffffffffffffffffffffffffffffffffffffffffffff00000000000003ffffffffffffffffffffffffffffffffffffffffffffffffff00000000000007fffffffffffffffffffffffffffffffffffffffffffffffffe00000000000007ffffffffffffffffffffffffffffffffffffffffffffffffff0000000000000ffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000000fffffffffffffffffffffffffffffffffffffffffffffffffff0000000000001fffffffffffffffffffffffffffffffffffffffffffffffffff0000000000003ffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000003fffffffffffffffffffffffffffffffffffffffffffffffffff0000000000007ffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000007fffffffffffffffffffffffffffffffffffffffffffffffffff000000000000fffffffffffffffffffffffffffffffffffffffffffffffffffe000000000001ffffffffffffffffffffffffffffffffffffffffffffffffffff000000000003ffffffffffffffffffffffffffffffffffffffffffffffffffff000000000007ffffffffffffffffffffffffffffffffffffffffffffffffffff00000000000fffffffffffffffffffffffffffffffffffffffffffffffffffff00000000001fffffffffffffffffffffffffffffffffffffffffffffffffffff00000000003ffffffffffffffffffffffffffffffffffffffffffffffffffffe00000000003fffffffffffffffffffffffffffffffffffffffffffffffffffff00000000007ffffffffffffffffffffffffffffffffffffffffffffffffffffe00000000007fffffffffffffffffffffffffffffffffffffffffffffffffffff0000000000fffffffffffffffffffffffffffffffffffffffffffffffffffffe0000000000ffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000001ffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000007ffffffffffffffffffffffffffffffffffffffffffffffffffffff000000000fffffffffffffffffffffffffffffffffffffffffffffffffffffff000000001fffffffffffffffffffffffffffffffffffffffffffffffffffffff000000003fffffffffffffffffffffffffffffffffffffffffffffffffffffff000000007fffffffffffffffffffffffffffffffffffffffffffffffffffffff00000000ffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000001ffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000007ffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000000fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000001fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000003fffffffffffffffffffffffffffffffffffffffffffffffffffffffff0000007fffffffffffffffffffffffffffffffffffffffffffffffffffffffff000000ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff000001fffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000001ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff000003fffffffffffffffffffffffffffffffffffffffffffffffffffffffffe000003ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff000007ffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00000ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe00000fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff00001ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe00001fffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0001ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0003fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe0003ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff0007ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283332382c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283332322c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200aaa4c58e87ab6fbbf82983d92cc5dfbbf59e4223c1e05fbbf313008e66facfabf087ced8fc153fabfdfc7d23913fbf9bfb713b8e364a2f9bf8e5f9d8db649f9bf66ab823708f1f8bf3df767e15998f8bf15434d8bab3ff8bfed8e3235fde6f7bfc4da17df4e8ef7bf9b26fd88a035f7bf7272e232f2dcf6bf4abec7dc4384f6bf220aad86952bf6bff9559230e7d2f5bfd1a177da387af5bfa8ed5c848a21f5bf8039422edcc8f4bf578527d82d70f4bf2ed10c827f17f4bf061df22bd1bef3bfdd68d7d52266f3bfb5b4bc7f740df3bf8d00a229c6b4f2bf644c87d3175cf2bf3b986c7d6903f2bf12e45127bbaaf1bfea2f37d10c52f1bfc27b1c7b5ef9f0bf99c70125b0a0f0bf7113e7ce0148f0bf90be98f1a6deefbf3f5663454a2defbfefed2d99ed7beebf9d85f8ec90caedbf4c1dc3403419edbffab48d94d767ecbfaa4c58e87ab6ebbf5ae4223c1e05ebbf087ced8fc153eabfb713b8e364a2e9bf65ab823708f1e8bf15434d8bab3fe8bfc4da17df4e8ee7bf7272e232f2dce6bf220aad86952be6bfd0a177da387ae5bf8039422edcc8e4bf2fd10c827f17e4bfdd68d7d52266e3bf8d00a229c6b4e2bf3b986c7d6903e2bfea2f37d10c52e1bf9ac70125b0a0e0bf90be98f1a6dedfbfefed2d99ed7bdebf4b1dc3403419ddbfaa4c58e87ab6dbbf097ced8fc153dabf65ab823708f1d8bfc4da17df4e8ed7bf200aad86952bd6bf8039422edcc8d4bfdf68d7d52266d3bf3b986c7d6903d2bf9ac70125b0a0d0bfebed2d99ed7bcebfaa4c58e87ab6cbbf69ab823708f1c8bf200aad86952bc6bfdf68d7d52266c3bf96c70125b0a0c0bfaa4c58e87ab6bbbf270aad86952bb6bf96c70125b0a0b0bf270aad86952ba6bf0b0aad86952b96bf00000000000000000b0aad86952b963f0b0aad86952ba63fa4c70125b0a0b03f270aad86952bb63faa4c58e87ab6bb3f96c70125b0a0c03fd868d7d52266c33f270aad86952bc63f69ab823708f1c83faa4c58e87ab6cb3febed2d99ed7bce3f96c70125b0a0d03f3e986c7d6903d23fdf68d7d52266d33f8039422edcc8d43f200aad86952bd63fc1da17df4e8ed73f69ab823708f1d83f097ced8fc153da3faa4c58e87ab6db3f4b1dc3403419dd3febed2d99ed7bde3f93be98f1a6dedf3f9ac70125b0a0e03fea2f37d10c52e13f3b986c7d6903e23f8b00a229c6b4e23fdf68d7d52266e33f2fd10c827f17e43f8039422edcc8e43fd0a177da387ae53f200aad86952be63f7472e232f2dce63fc4da17df4e8ee73f15434d8bab3fe83f65ab823708f1e83fb513b8e364a2e93f097ced8fc153ea3f5ae4223c1e05eb3faa4c58e87ab6eb3ffab48d94d767ec3f4b1dc3403419ed3f9f85f8ec90caed3fefed2d99ed7bee3f3f5663454a2def3f90be98f1a6deef3f7013e7ce0148f03f9ac70125b0a0f03fc27b1c7b5ef9f03fea2f37d10c52f13f12e45127bbaaf13f3b986c7d6903f23f654c87d3175cf23f8d00a229c6b4f23fb5b4bc7f740df33fdd68d7d52266f33f051df22bd1bef33f2fd10c827f17f43f578527d82d70f43f8039422edcc8f43fa8ed5c848a21f53fd0a177da387af53ffa559230e7d2f53f220aad86952bf63f4abec7dc4384f63f7272e232f2dcf63f9a26fd88a035f73fc4da17df4e8ef73fed8e3235fde6f73f15434d8bab3ff83f3df767e15998f83f65ab823708f1f83f8f5f9d8db649f93fb713b8e364a2f93fdfc7d23913fbf93f087ced8fc153fa3f303008e66facfa3f5ae4223c1e05fb3f82983d92cc5dfb3faa4c58e87ab6fb3faa4c58e87ab6fbbf82983d92cc5dfbbf59e4223c1e05fbbf313008e66facfabf087ced8fc153fabfdfc7d23913fbf9bfb713b8e364a2f9bf8e5f9d8db649f9bf66ab823708f1f8bf3df767e15998f8bf15434d8bab3ff8bfed8e3235fde6f7bfc4da17df4e8ef7bf9b26fd88a035f7bf7272e232f2dcf6bf4abec7dc4384f6bf220aad86952bf6bff9559230e7d2f5bfd1a177da387af5bfa8ed5c848a21f5bf8039422edcc8f4bf578527d82d70f4bf2ed10c827f17f4bf061df22bd1bef3bfdd68d7d52266f3bfb5b4bc7f740df3bf8d00a229c6b4f2bf644c87d3175cf2bf3b986c7d6903f2bf12e45127bbaaf1bfea2f37d10c52f1bfc27b1c7b5ef9f0bf99c70125b0a0f0bf7113e7ce0148f0bf90be98f1a6deefbf3f5663454a2defbfefed2d99ed7beebf9d85f8ec90caedbf4c1dc3403419edbffab48d94d767ecbfaa4c58e87ab6ebbf5ae4223c1e05ebbf087ced8fc153eabfb713b8e364a2e9bf65ab823708f1e8bf15434d8bab3fe8bfc4da17df4e8ee7bf7272e232f2dce6bf220aad86952be6bfd0a177da387ae5bf8039422edcc8e4bf2fd10c827f17e4bfdd68d7d52266e3bf8d00a229c6b4e2bf3b986c7d6903e2bfea2f37d10c52e1bf9ac70125b0a0e0bf90be98f1a6dedfbfefed2d99ed7bdebf4b1dc3403419ddbfaa4c58e87ab6dbbf097ced8fc153dabf65ab823708f1d8bfc4da17df4e8ed7bf200aad86952bd6bf8039422edcc8d4bfdf68d7d52266d3bf3b986c7d6903d2bf9ac70125b0a0d0bfebed2d99ed7bcebfaa4c58e87ab6cbbf69ab823708f1c8bf200aad86952bc6bfdf68d7d52266c3bf96c70125b0a0c0bfaa4c58e87ab6bbbf270aad86952bb6bf96c70125b0a0b0bf270aad86952ba6bf0b0aad86952b96bf00000000000000000b0aad86952b963f0b0aad86952ba63fa4c70125b0a0b03f270aad86952bb63faa4c58e87ab6bb3f96c70125b0a0c03fd868d7d52266c33f270aad86952bc63f69ab823708f1c83faa4c58e87ab6cb3febed2d99ed7bce3f96c70125b0a0d03f3e986c7d6903d23fdf68d7d52266d33f8039422edcc8d43f200aad86952bd63fc1da17df4e8ed73f69ab823708f1d83f097ced8fc153da3faa4c58e87ab6db3f4b1dc3403419dd3febed2d99ed7bde3f93be98f1a6dedf3f9ac70125b0a0e03fea2f37d10c52e13f3b986c7d6903e23f8b00a229c6b4e23fdf68d7d52266e33f2fd10c827f17e43f8039422edcc8e43fd0a177da387ae53f200aad86952be63f7472e232f2dce63fc4da17df4e8ee73f15434d8bab3fe83f65ab823708f1e83fb513b8e364a2e93f097ced8fc153ea3f5ae4223c1e05eb3faa4c58e87ab6eb3ffab48d94d767ec3f4b1dc3403419ed3f9f85f8ec90caed3fefed2d99ed7bee3f3f5663454a2def3f90be98f1a6deef3f7013e7ce0148f03f9ac70125b0a0f03fc27b1c7b5ef9f03fea2f37d10c52f13f12e45127bbaaf13f3b986c7d6903f23f654c87d3175cf23f8d00a229c6b4f23fb5b4bc7f740df33fdd68d7d52266f33f051df22bd1bef33f2fd10c827f17f43f578527d82d70f43f8039422edcc8f43fa8ed5c848a21f53fd0a177da387af53ffa559230e7d2f53f220aad86952bf63f4abec7dc4384f63f7272e232f2dcf63f9a26fd88a035f73fc4da17df4e8ef73fed8e3235fde6f73f15434d8bab3ff83f3df767e15998f83f65ab823708f1f83f8f5f9d8db649f93fb713b8e364a2f93fdfc7d23913fbf93f087ced8fc153fa3f303008e66facfa3f5ae4223c1e05fb3f82983d92cc5dfb3faa4c58e87ab6fb3f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a481097515891f33fc4586397e6c6dc3fb740120e5096f43fb740120e5096f43fb740120e5096f43f934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028352c20302c2030292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a01934e554d5059010076007b276465736372273a20273c7532272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283337322c203135292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0700010002003800180008000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000003f001f0003000100040008000000000000000000000000000000000000003f00030001001c000c0004000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000003f00030001000400080010004000800000000000000000000000000000000f00010006000200700030001000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f000300010004000800e0006000200000000000000000000000000000001f000300010004000800e001e00060002000000000000000000000000000ff00010002001c000c0004006000200000010000000000000000000000007f00010002003c000c000400100080000000000000000000000000000000ff00070003000100180008006000200000010000000000000000000000007f00010002003c0004000800100080000000000000000000000000000000ff0001000200040078001800080020000001000000000000000000000000ff00070001000200780008003000100000000000000000000000000000003f0007000100020008001000c001c00040000000000000000000000000001f00030001000400080060002000800000000000000000000000000000007f0001000e00020004003000100080000000000000000000000000000000ff0001000e000200040070001000200000000000000000000000000000003f0001000e00060002001000c001c0004000000000000000000000000000ff00010002007c00040018000800200000000000000000000000000000000700030001003800080010004000000000000000000000000000000000000f00030001000400700030001000800000000000000000000000000000000f0007000100020010002000c00040000000000000000000000000000000ff00070003000100380008001000400000010000000000000000000000000700030001000800100060002000000000000000000000000000000000000f00070001000200100060002000800000000000000000000000000000001f000700010002000800e0006000200000010000000000000000000000001f000300010004000800e0006000200000010000000000000000000000001f000300010004000800e0006000200000010000000000000000000000000f0007000100020010002000c000400000000000000000000000000000001f000300010004000800e0006000200000010000000000000000000000000700030001000800100020000000000000000000000000000000000000000300010004001800080020004000000000000000000000000000000000001f0003000100040008006000200080000000000000000000000000000000ff00070001000200080030001000400000000000000000000000000000000300010004000800700030001000800180000002000000000000000000001f000300010004000800e000600020000001000000000000000000000000ff0101000200040038000800100040008000000000000000000000000000010002000000000000000000000000000000000000000000000000000000010002000c000400100020000000000000000000000000000000000000000100060002000800000000000000000000000000000000000000000000000700010002000800000000000000000000000000000000000000000000000100060002000800000000000000000000000000000000000000000000001f000f00010006000200200000000000000000000000000000000000000003000100040000000000000000000000000000000000000000000000000001000e000600020030001000000000000000000000000000000000000000010002001c000400080020000000000000000000000000000000000000001f000f0001000600020020000000000000000000000000000000000000001f00010002000c000400e000600020000000000000000000000000000000010002003c000400080010004000800000000000000000000000000000001f000f0001000600020060002000000000000000000000000000000000001f000f000100060002002000400000000000000000000000000000000000010002003c00040008001000c000400000000000000000000000000000001f000f0001000200040020004000000000000000000000000000000000003f0001000e000200040010004000800000000000000000000000000000003f001f00030001000c000400c001c00040000000000000000000000000001f000300010004000800200040000000000000000000000000000000000003000100fc000c00040010006000200000010000000000000000000000003f001f00030001000c0004004000800000000000000000000000000000003f0003000100040008001000c001c00040000000000000000000000000003f001f000f000700030001004000800000010000000000000000000000003f0001000e000600020010004000800000010000000000000000000000003f0003000100040008001000c00040000001000000000000000000000000030001007c000c000400100020000000000000000000000000000000000003000100fc007c003c001c000400080000000000000000000000000000003f001f00010002000c000400c000400000010000000000000000000000003f001f0001000e0002000400c0004000000100000000000000000000000003000100fc007c003c0004001800080000000000000000000000000000001f0001000200040008002000c00040000000000000000000000000000000030001003c001c000c00040040000000000000000000000000000000000003000100fc007c00040018000800200000010000000000000000000000001f000300010004000800200040000000000000000000000000000000000003000100fc007c00040038000800100000000000000000000000000000003f001f0003000100040008004000800000010000000000000000000000001f000100020004000800e0006000200000000000000000000000000000001f000100020004000800600020000000000000000000000000000000000003000100fc007c0004000800100020000000000000000000000000000000030001007c003c000400180008008000000000000000000000000000000003000100fc007c001c0004000800200000010000000000000000000000003f0003000100040008001000c000400000000000000000000000000000001f000100020004000800e00060002000000000000000000000000000000003000100fc003c001c000c000400400000000000000000000000000000000700030001000800000000000000000000000000000000000000000000001f00010002000400080020000000000000000000000000000000000000001f00070003000100080020000000000000000000000000000000000000001f00070003000100080020004000000000000000000000000000000000003f000f0003000100040010004000800000000000000000000000000000000700010002000800000000000000000000000000000000000000000000003f000f000300010004001000c000400000000000000000000000000000001f00070003000100080020004000000000000000000000000000000000001f00070003000100080060002000000000000000000000000000000000001f000f0007000300010060002000000000000000000000000000000000001f0001000e000600020020004000000000000000000000000000000000001f00070001000200080060002000000000000000000000000000000000007f00030001003c000c0004001000000000000000000000000000000000003f001f0007000300010008000000000000000000000000000000000000003f00070001000200180008004000000000000000000000000000000000001f00030001000c00040020004000000000000000000000000000000000007f00030001003c000c0004001000800000000000000000000000000000001f000f0007000300010020004000000000000000000000000000000000001f00010002000c00040020004000000000000000000000000000000000001f000f0001000200040060002000000000000000000000000000000000001f000f0001000200040060002000000000000000000000000000000000000100060002000800300010004000800180000000000000000000000000001f000f000700010002002000400000000000000000000000000000000000010006000200f80078003800080010000001000000000000000000000000010002007c003c000c000400100080000000000000000000000000000000010006000200f8007800180008002000000100000000000000000000000007000300010018000800e0002000400000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f000f0001000200040020004000000000000000000000000000000000003f00030001001c000c0004004000000000000000000000000000000000003f0003000100040018000800400080000000000000000000000000000000010006000200f800380018000800400000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000003f0003000100040018000800c00040000000000000000000000000000000010002007c00040038000800100000000000000000000000000000000000ff007f003f0001001e0002000c00040000010000000000000000000000007f003f000700030001000800100080000000000000000000000000000000ff007f00030001003c000c000400100000010000000000000000000000001f000f0007000100020020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000003f00030001000400180008004000800000000000000000000000000000000100060002003800180008004000000000000000000000000000000000007f001f00070003000100080020008000000000000000000000000000000001003e0002000c0004001000c000400000000000000000000000000000000f00010002000400000000000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000700030001000800100020000000000000000000000000000000000000000300010004003800180008000000000000000000000000000000000000003f00030001000400080010004000000000000000000000000000000000000f00010002000400100020000000000000000000000000000000000000000f00010002000400100020000000000000000000000000000000000000000f00010002000400100020000000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f0003000100040008002000400000000000000000000000000000000000ff007f0007000100020038000800100000010000000000000000000000000f000700030001001000e0002000400000000000000000000000000000007f00030001003c001c000c000400800000000000000000000000000000000f00010006000200100060002000000000000000000000000000000000000700030001000800700010002000000000000000000000000000000000000f00070001000200700030001000000000000000000000000000000000000f000100060002001000e000600020000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000010000000000000000000000000000000000000000000000000000000000010006000200080000000000000000000000000000000000000000000000010002000000000000000000000000000000000000000000000000000000030001000400080000000000000000000000000000000000000000000000010002000000000000000000000000000000000000000000000000000000010002001c000400080020004000000000000000000000000000000000001f000f0007000100020020004000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000001f00010002000400080020004000000000000000000000000000000000003f000f000100020004001000400080000000000000000000000000000000ff007f000f000300010004001000200000010000000000000000000000001f00010002000400080020004000000000000000000000000000000000007f000f0007000300010030001000800000000000000000000000000000000f00010002000400100020000000000000000000000000000000000000003f001f000f000100060002000000000000000000000000000000000000001f00070003000100080060002000800000000000000000000000000000001f000f0003000100040060002000800000000000000000000000000000000300010004000000000000000000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000000300010004000800000000000000000000000000000000000000000000000300010004000800000000000000000000000000000000000000000000000f00010006000200300010000000000000000000000000000000000000000700030001001800080000000000000000000000000000000000000000000700030001000800100000000000000000000000000000000000000000000f00030001000400300010000000000000000000000000000000000000001f0001000e000600020020004000000000000000000000000000000000001f00010002000c00040060002000000000000000000000000000000000001f00070001000200080060002000000000000000000000000000000000003f0001000e00060002001000000000000000000000000000000000000000ff00030001000c00040030001000400000000000000000000000000000001f00010002000c0004006000200000000000000000000000000000000000030001003c001c00040008000000000000000000000000000000000000000f0003000100040010002000000000000000000000000000000000000000030001003c001c000c000400000000000000000000000000000000000000030001003c000400180008000000000000000000000000000000000000000300010004001800080060002000000000000000000000000000000000000700010002000800000000000000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000003f00010002000400080010000000000000000000000000000000000000000700030001003800080010000000000000000000000000000000000000000700030001003800180008000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000700030001003800080010004000000000000000000000000000000000001f00030001000400080020000000000000000000000000000000000000000700010002000800700030001000000000000000000000000000000000001f0001000200040008002000000000000000000000000000000000000000030001003c001c00040008000000000000000000000000000000000000003f00010006000200080010004000000000000000000000000000000000001f00010002000400080020000000000000000000000000000000000000007f00010002003c00040018000800800000000000000000000000000000003f000f0007000300010010004000000000000000000000000000000000003f00070001000200080010004000000000000000000000000000000000003f0007000300010008001000400000000000000000000000000000000000ff00030001007c000c000400100020000001000000000000000000000000030001007c00040008003000100080000000000000000000000000000000030001007c001c0004000800200080000000000000000000000000000000030001003c00040008001000c000400000000000000000000000000000000300010000000000000000000000000000000000000000000000000000001f000f0007000100020020000000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000000f00070003000100100000000000000000000000000000000000000000001f000f0007000300010020000000000000000000000000000000000000001f000f0007000300010020000000000000000000000000000000000000001f000f0007000300010020000000000000000000000000000000000000007f003f001f000f00070003000100800000000000000000000000000000003f001f000f000700010002004000000000000000000000000000000000001f000f00070001000200200000000000000000000000000000000000000001003e001e0002000c0004004000000000000000000000000000000000001f000f00070003000100200000000000000000000000000000000000000001003e00020004000800100040000000000000000000000000000000000001003e001e000600020008004000000000000000000000000000000000003f001f00010002000c0004004000000000000000000000000000000000007f003f001f000f00010006000200000000000000000000000000000000001f000f0007000100020020000000000000000000000000000000000000001f000f0007000100020020000000000000000000000000000000000000003f001f0001000e00020004004000000000000000000000000000000000001f000f0007000300010020000000000000000000000000000000000000003f001f000f000100020004004000000000000000000000000000000000000100060002003800080010004000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000700030001000800000000000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000000700030001000800000000000000000000000000000000000000000000001f0001000e000200040020000000000000000000000000000000000000000700010002000800000000000000000000000000000000000000000000000f00070003000100100000000000000000000000000000000000000000001f00070001000200080020000000000000000000000000000000000000001f00070003000100080020000000000000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000001f00010002000400080020000000000000000000000000000000000000001f000f0003000100040020000000000000000000000000000000000000001f00010002000c00040020000000000000000000000000000000000000001f0001000200040008002000000000000000000000000000000000000000030001007c000400380008001000000000000000000000000000000000003f001f0007000100020008004000000000000000000000000000000000003f001f000f000100060002004000000000000000000000000000000000000f0007000100020010000000000000000000000000000000000000000000ff0101000600020008001000e000600020000000000000000000000000001f000100020004000800200000000000000000000000000000000000000003000100fc010400f80078001800080020000000000000000000000000000f00030001000400100000000000000000000000000000000000000000000f00030001000400000000000000000000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000000f00010002000400000000000000000000000000000000000000000000000f00010006000200000000000000000000000000000000000000000000003f00070001000200080010000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000f00010002000400000000000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000f00030001000400700030001000000000000000000000000000000000003f00070003000100180008000000000000000000000000000000000000001f00030001000400080000000000000000000000000000000000000000000700030001007800380008001000000000000000000000000000000000001f00030001000c00040060002000000000000000000000000000000000001f00030001000400080060002000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000007f00070003000100380008001000000000000000000000000000000000007f00030001003c00040008001000000000000000000000000000000000000f0001000600020010002000c000400000000000000000000000000000007f00070001000200080010002000000000000000000000000000000000000300010000000000000000000000000000000000000000000000000000000300010000000000000000000000000000000000000000000000000000000100000000000000000000000000000000000000000000000000000000000f00070003000100000000000000000000000000000000000000000000000f000700010002001000000000000000000000000000000000000000000003000100040008000000000000000000000000000000000000000000000001000e00020004001000200000000000000000000000000000000000000003000100fc001c000c0004002000400000010000000000000000000000000f00070003000100100020000000000000000000000000000000000000000100060002000800100000000000000000000000000000000000000000000f00070003000100100000000000000000000000000000000000000000000f0007000300010010002000000000000000000000000000000000000000030001007c003c0004001800080080000000000000000000000000000000030001003c00040018000800400000000000000000000000000000000000030001000400380008001000c000400000000000000000000000000000001f000f0007000300010020004000000000000000000000000000000000001f000f0007000100020020004000000000000000000000000000000000001f000f0001000200040020004000000000000000000000000000000000003f001f000700030001000800c001c00040000000000000000000000000001f000f00070003000100e0002000400000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000000700030001000800000000000000000000000000000000000000000000000700030001000800000000000000000000000000000000000000000000000700010002000800100000000000000000000000000000000000000000001f00070003000100080020004000000000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000001f00070003000100080020004000000000000000000000000000000000001f00070001000200080020004000000000000000000000000000000000001f00070001000200080020004000000000000000000000000000000000000f00070003000100300010000000000000000000000000000000000000000300010004007800080010002000800180000000000000000000000000001f00070003000100080020004000000000000000000000000000000000001f000f0007000100020060002000000000000000000000000000000000000300010004000800300010000000000000000000000000000000000000000300010004000800300010004000000000000000000000000000000000000300010004000800300010000000000000000000000000000000000000001f000f0007000100020020004000000000000000000000000000000000000300010004000800700010002000000000000000000000000000000000003f00070001000200180008004000000000000000000000000000000000007f003f0007000100020008001000800000000000000000000000000000000300010000000000000000000000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000000f00010002000400000000000000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000000f00030001000400000000000000000000000000000000000000000000000f00030001000400100020000000000000000000000000000000000000000700030001001800080020000000000000000000000000000000000000000f00010002000400000000000000000000000000000000000000000000000f0007000300010010002000000000000000000000000000000000000000070003000100780018000800200080000000000000000000000000000000030001001c000c00040060002000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000003f001f0003000100040008004000000000000000000000000000000000003f00030001000400180008004000000000000000000000000000000000007f00010002000c0004001000200080000000000000000000000000000000030001007c000c00040010002000800000010000000000000000000000007f0003000100040038001800080080000000000000000000000000000000ff00010002001c000c0004006000200000010000000000000000000000003f00030001000400180008004000800000000000000000000000000000001f00010002000c00040020000000000000000000000000000000000000000700030001000800100000000000000000000000000000000000000000000100020000000000000000000000000000000000000000000000000000000100020000000000000000000000000000000000000000000000000000000300010004000800000000000000000000000000000000000000000000001f000f0007000300010020004000000000000000000000000000000000000100020000000000000000000000000000000000000000000000000000001f00030001000400080060002000000000000000000000000000000000001f000700030001000800200040000000000000000000000000000000000001001e000e000200040020004000000000000000000000000000000000001f00030001000400080020004000000000000000000000000000000000001f00030001000400080060002000800000000000000000000000000000007f00010002000c00040010002000000000000000000000000000000000000f00030001000400100020000000000000000000000000000000000000007f000f0003000100040010002000000000000000000000000000000000007f003f00030001000400180008008000000000000000000000000000000001007e00020004000800300010000000000000000000000000000000000001001e0002000400080020004000000000000000000000000000000000001f00070001000200080020004000000000000000000000000000000000000700010002000800000000000000000000000000000000000000000000000700010002000000000000000000000000000000000000000000000000000300010004000000000000000000000000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000000f00030001000400100000000000000000000000000000000000000000001f00010002000400080020000000000000000000000000000000000000001f00010006000200080020004000000000000000000000000000000000001f00070003000100080020000000000000000000000000000000000000001f00070001000200080020000000000000000000000000000000000000001f00070001000200080020004000000000000000000000000000000000001f0007000100020008002000400000000000000000000000000000000000030001007c003c00040008001000800000000000000000000000000000001f000f0007000300010020000000000000000000000000000000000000003f0001001e000600020008004000000000000000000000000000000000001f0001000e000600020020000000000000000000000000000000000000003f0001001e000600020008004000000000000000000000000000000000000f00070003000100100000000000000000000000000000000000000000001f00010006000200080020004000000000000000000000000000000000001f0001000600020008002000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283337322c203135292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a02000000350100002d000000bd000000d40000008100000002000000020000000200000002000000020000000200000002000000020000000200000029000000020000002801000088000000710000000200000002000000020000000200000002000000020000000200000002000000020000000200000029000000bc0000008f00000002000000020000000d010000020000000200000002000000020000000200000002000000020000000200000002000000290000000200000028010000bd000000e700000081000000020000000200000002000000020000000200000002000000020000000200000002000000290000008f00000002000000020000007600000002000000020000000200000002000000020000000200000002000000020000000200000002000000290000008f000000e30000007a0000000200000052000000d9000000b3000000020000000200000002000000020000000200000002000000020000000200000028010000d70000002d000000bd000000d40000001c010000020000000200000002000000020000000200000002000000020000000200000029000000020000002801000088000000e9000000d9000000b30000000200000002000000020000000200000002000000020000000200000002000000290000008f000000e300000002000000cb000000d9000000b300000002000000020000000200000002000000020000000200000002000000020000002900000002000000280100008800000071000000d90000000e00000002000000020000000200000002000000020000000200000002000000020000002900000002000000280100008800000071000000d9000000b3000000020000000200000002000000020000000200000002000000020000000200000029000000020000002801000088000000e90000001a00000009000000020000000200000002000000020000000200000002000000020000000200000048000000020000006c00000019010000d3000000c0000000e50000002500000002000000020000000200000002000000020000000200000002000000480000008f0000009b000000280100006800000008000000c0000000e500000025000000020000000200000002000000020000000200000002000000bc0000003c01000030010000520000007f0000000200000017000000e500000058000000020000000200000002000000020000000200000002000000bc0000003c01000030010000cd0000000000000012010000fc0000000200000002000000020000000200000002000000020000000200000002000000bc0000007a0000008e0000009d000000200100003700000017000000e500000058000000020000000200000002000000020000000200000002000000bc0000003c01000030010000cd0000008000000042000000e60000000200000002000000020000000200000002000000020000000200000002000000bc0000003c0100003001000020010000cd000000fc000000510000000200000058000000020000000200000002000000020000000200000002000000080000000200000028010000d7000000bd00000088000000e50000001c010000020000000200000002000000020000000200000002000000020000004800000002000000280100008d0000001901000089000000c00000001900000027000000020000000200000002000000020000000200000002000000480000008f000000a00000007e00000069000000190000002a000000da00000002000000020000000200000002000000020000000200000002000000bc0000003c010000480000001b0100008900000019000000270000005800000002000000020000000200000002000000020000000200000002000000080000003c0100000200000028010000d7000000bd0000008a000000e5000000020000000200000002000000020000000200000002000000020000004800000033010000d2000000f5000000180100008a000000c00000001900000008010000020000000200000002000000020000000200000002000000080000003c010000300100001b000000200100008a0000009c00000049000000020000000200000002000000020000000200000002000000020000007e0000008e00000002000000e5000000330100004e000000c100000002000000020000000200000002000000020000000200000002000000020000004800000002000000280100008800000019000000e10000001101000009000000020000000200000002000000020000000200000002000000020000000200000017000000280100008d0000001c0100008a000000140000005000000002000000020000000200000002000000020000000200000002000000bc000000800000008e0000009d000000e50000004e00000026000000170000000200000002000000020000000200000002000000020000000200000002000000d7000000280100001c0100008a000000140000005000000002000000020000000200000002000000020000000200000002000000020000000200000017000000280100008d0000001c010000d1000000410000005b000000020000000200000002000000020000000200000002000000020000004800000002000000280100008d0000008800000019000000e10000001101000009000000020000000200000002000000020000000200000002000000480000008f0000009b00000028010000f600000019000000e100000026000000da000000020000000200000002000000020000000200000002000000480000008f0000009b000000280100007300000019000000e100000011010000da00000002000000020000000200000002000000020000000200000002000000d70000006d0000002e0000008800000049000000c0000000fa00000002000000020000000200000002000000020000000200000002000000480000008f0000009b0000002801000073000000d7000000ee000000350100000d00000002000000020000000200000002000000020000000200000002000000d700000028010000880000004900000013000000020000000200000002000000020000000200000002000000020000000200000002000000330100003d0100002301000002000000d7000000fc0000003e000000020000000200000002000000020000000200000002000000020000000200000048000000020000006c0000001901000089000000190000002a0000000900000002000000020000000200000002000000020000000200000002000000080000000200000028010000d70000001c010000d100000041000000b700000002000000020000000200000002000000020000000200000002000000330100003d010000230100009e00000049000000680000007f000000d8000000ee0000000d0000000200000002000000020000000200000002000000480000008f0000009b00000028010000f600000019000000e100000026000000da000000020000000200000002000000020000000200000002000000080000003c01000030010000200100000200000084000000dc00000051000000c500000002000000020000000200000002000000020000000200000029000000cd000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000003c01000016010000cd0000002e000000b7000000400000000200000002000000020000000200000002000000020000000200000002000000020000003c01000029000000b60000000a000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000029000000a000000028010000cd00000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000003c01000029000000b6000000cd000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000029000000b60000008a0000005c0000001b0100000a00000002000000020000000200000002000000020000000200000002000000020000000200000029000000a00000000a0000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000003c01000029000000b600000028010000cd000000170000000200000002000000020000000200000002000000020000000200000002000000020000003c010000300100002d00000014010000b60000000a00000002000000020000000200000002000000020000000200000002000000020000000200000029000000b60000008a0000005c00000002000000cd00000002000000020000000200000002000000020000000200000002000000020000000200000029000000a000000028010000010000007c000000cd0000001700000022000000020000000200000002000000020000000200000002000000020000003c010000300100002d000000140100009d000000ea000000da0000000d0000000200000002000000020000000200000002000000020000000200000029000000b60000008a0000005c0000001b0100000a00000003000000020000000200000002000000020000000200000002000000020000000200000029000000b60000008a0000005c000000020000001e000000da00000002000000020000000200000002000000020000000200000002000000020000003c010000300100002d000000980000007e000000ea0000000a000000d70000000200000002000000020000000200000002000000020000000200000029000000b60000008a00000028010000f90000001e000000da000000020000000200000002000000020000000200000002000000020000000200000029000000a0000000e9000000300100006a000000650000001e000000da0000000200000002000000020000000200000002000000020000000200000029000000b60000008a000000170100005c0000001b0100000a000000d7000000200000000200000002000000020000000200000002000000020000002900000098000000e800000028010000480000001e000000da0000000200000002000000020000000200000002000000020000000200000002000000300100003b010000ad0000008000000098000000620000001700000001000000a500000002000000020000000200000002000000020000000200000029000000b60000008a000000170100005c000000020000001e000000da000000020000000200000002000000020000000200000002000000020000002900000098000000e8000000280100007c000000480000000a000000d70000000801000002000000020000000200000002000000020000000200000029000000b6000000e90000005c0000007f000000210100001e00000011000000cf00000002000000020000000200000002000000020000000200000029000000a0000000e90000005c0000007f000000650000001e00000011000000cf0000000200000002000000020000000200000002000000020000002900000098000000e800000028010000ec00000078000000d900000034010000b3000000020000000200000002000000020000000200000002000000300100003b010000ad0000008000000098000000d9000000c90000000200000002000000020000000200000002000000020000000200000002000000300100003b0100000a00000017000000b6000000e900000012010000010100000200000002000000020000000200000002000000020000000200000029000000b60000009900000030010000e90000006a000000d9000000340100000d00000002000000020000000200000002000000020000000200000029000000b6000000990000005c0000008a0000001b010000d90000001c0000000d00000002000000020000000200000002000000020000000200000030010000600000000a00000017000000b600000099000000e50000006100000002000000020000000200000002000000020000000200000002000000290000009800000028010000ec000000780000001e000000cd0000000f000000020000000200000002000000020000000200000002000000020000003001000060000000ad000000bf000000d900000080000000a50000000200000002000000020000000200000002000000020000000200000002000000300100003b010000ad000000bf00000099000000620000008200000017000000a50000000200000002000000020000000200000002000000020000002900000098000000e8000000280100007c000000d9000000b3000000020000000200000002000000020000000200000002000000020000000200000030010000600000000a000000b600000099000000db000000620000002e0000000200000002000000020000000200000002000000020000000200000029000000b60000008a0000001701000028010000f90000001e00000011000000cf00000002000000020000000200000002000000020000000200000029000000980000008a0000007a000000280100000a000000d70000002000000002000000020000000200000002000000020000000200000002000000290000009800000028010000ec000000be0000000a000000030000000200000002000000020000000200000002000000020000000200000002000000300100003b0100000a00000017000000980000007e000000e6000000b700000002000000020000000200000002000000020000000200000002000000300100003b010000ad000000bf00000099000000d90000001601000002000000020000000200000002000000020000000200000002000000020000003001000060000000ad000000bf000000e9000000160100007400000017000000020000000200000002000000020000000200000002000000020000002900000098000000a00000008a00000028010000ec0000000a000000030000000200000002000000020000000200000002000000020000000200000029000000980000008a0000002801000078000000cd00000017000000220000000200000002000000020000000200000002000000020000000200000030010000600000000a0000002d000000b40000007f000000980000000100000002000000020000000200000002000000020000000200000002000000320000005600000003000000ae000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000001000000360100000e0100003e0000001b0000001d000000020000000200000002000000020000000200000002000000020000000200000002000000010000003200000079000000ea000000130000003501000002000000020000000200000002000000020000000200000002000000020000000200000001000000320000007900000099000000d600000035010000ae0000000200000002000000020000000200000002000000020000000200000002000000010000003200000079000000990000005200000013000000350100001200000002000000020000000200000002000000020000000200000002000000010000003e000000130000001d00000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000100000032000000790000009900000052000000d60000001d0000008f00000002000000020000000200000002000000020000000200000002000000010000003e0000007900000099000000d100000035010000ae0000000200000002000000020000000200000002000000020000000200000002000000010000003e00000079000000ea000000d10000001d00000033010000020000000200000002000000020000000200000002000000020000000200000001000000a900000032000000d20000007b0000001d0000008f0000000200000002000000020000000200000002000000020000000200000002000000010000008a000000b5000000eb0000001f01000035010000120000000200000002000000020000000200000002000000020000000200000002000000010000003e000000fc0000008a000000130000001d0000008f0000000200000002000000020000000200000002000000020000000200000002000000b20000008a00000096000000eb000000360000005f000000200000000200000002000000020000000200000002000000020000000200000002000000b20000003e0000000100000079000000ea0000008f000000020000000200000002000000020000000200000002000000020000000200000002000000ad000000200100003a010000610000005200000089000000a50000000200000002000000020000000200000002000000020000000200000002000000010000007a000000ea000000c00000003700000035010000ae0000000200000002000000020000000200000002000000020000000200000002000000b20000008a00000096000000eb000000030000004e00000033010000a50000000200000002000000020000000200000002000000020000000200000001000000a900000032000000790000009800000035010000120000000200000002000000020000000200000002000000020000000200000002000000010000008a00000074000000b50000003f00000035010000ae000000020000000200000002000000020000000200000002000000020000000200000001000000a900000020010000fc0000003e0000001d0000008f000000020000000200000002000000020000000200000002000000020000000200000001000000a900000020010000fc000000c70000001d0000008f0000000200000002000000020000000200000002000000020000000200000002000000a00000008a000000960000007a00000052000000670000002001000008000000c000000002000000020000000200000002000000020000000200000001000000a90000003200000020010000e200000035010000ae0000000200000002000000020000000200000002000000020000000200000002000000a00000008a00000096000000c00000001c000000eb000000390100001b0100003f000000020000000200000002000000020000000200000002000000a00000008f000000c0000000eb000000030000004e000000230000003f00000002000000020000000200000002000000020000000200000002000000a00000008a00000096000000c0000000eb000000490000002e01000025000000ac0000000200000002000000020000000200000002000000020000007a00000089000000f200000052000000670000000800000020010000c000000002000000020000000200000002000000020000000200000002000000010000007a000000ea000000ec0000003300000035010000ae000000020000000200000002000000020000000200000002000000020000000200000001000000a900000020010000fc0000003e00000035010000120000000200000002000000020000000200000002000000020000000200000002000000b20000002001000056000000520000007f00000099000000a50000000200000002000000020000000200000002000000020000000200000002000000010000007a000000ea00000052000000c0000000f9000000350100001200000002000000020000000200000002000000020000000200000002000000a00000002001000041010000080000005200000079000000e4000000c000000002000000020000000200000002000000020000000200000002000000010000007a000000ea000000ec000000c100000035010000120000000200000002000000020000000200000002000000020000000200000002000000010000007a0000009900000052000000c0000000f90000001d0000008f00000002000000020000000200000002000000020000000200000002000000a00000008f000000a60000007a0000001c00000020010000520000000200000002000000020000000200000002000000020000000200000002000000b20000001c000000c700000098000000eb00000039010000360000008000000032000000020000000200000002000000020000000200000002000000b20000001c0000007a0000008e0000009f0000005200000020010000a700000002000000020000000200000002000000020000000200000002000000b2000000c20000008a000000f1000000eb000000490000006d000000340100003200000002000000020000000200000002000000020000000200000001000000b4000000c7000000140100004100000035010000ae0000000200000002000000020000000200000002000000020000000200000002000000010000007a000000ea000000ec000000c100000035010000120000000200000002000000020000000200000002000000020000000200000002000000010000007a000000990000005200000013000000fa00000035010000ae00000002000000020000000200000002000000020000000200000002000000a00000002001000003000000c800000052000000840000003e0000000200000002000000020000000200000002000000020000000200000002000000b20000003e000000790000008e000000ef0000001a010000200100003200000002000000020000000200000002000000020000000200000002000000a00000000100000020010000cb000000520000003e0000001d0000008c000000020000000200000002000000020000000200000002000000020000002b0000000200000088000000e90000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000020000002f01000026010000880000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000020000002f01000088000000670000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000000000002b0000002f0100002601000088000000490000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000000000002b00000088000000bc000000e5000000270100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000260100005d000000fc00000002000000c5000000d90000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000000200000088000000e9000000d9000000b00000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000020000002601000088000000d9000000b00000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000000200000088000000e900000019000000da0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002f000000020000002e01000088000000e900000019000000da0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000020000002f010000260100008800000019000000090000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000020000002f01000088000000e900000019000000da0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000bc000000cd000000260100005d0000002c0000001700000000000000f0000000020000002b0000002b0000002b0000002b0000002b0000002b00000000000000170000002b0000002f01000088000000bc00000049000000f70000002b0000002b0000002b0000002b0000002b0000002b0000002b000000bc0000008800000002000000d9000000fb0000002f00000057000000a40000002b0000002b0000002b0000002b0000002b0000002b0000002b000000000000003f01000017000000240100007a000000c0000000f30000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b00000000000000170000002f01000088000000bc00000049000000f70000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b00000000000000170000002f0100002f000000bc000000d90000004b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000000000003f010000d60000006400000088000000bc000000e5000000270100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000430100002b000000b80000000a0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000d90000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000b80000001e000000070000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000d90000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b00000043010000300100002f00000014010000b8000000da0000000c0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000b80000005c0000001401000087000000d90000000c0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000b8000000d90000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000ad0000002b000000ca0000001e0000000c0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000980000007e0000005d000000fd000000d90000000c0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000005c00000014010000ea000000bc000000fd000000d9000000b00000002b0000002b0000002b0000002b0000002b0000002b0000002b000000b8000000cd0000002b000000130100005c00000082000000030000001d000000a80000002b0000002b0000002b0000002b0000002b0000002b0000002b000000980000007e0000005d0000003e000000d9000000b00000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000b80000002b0000005c000000e900000015010000dc0000001d000000a80000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000980000002f010000430000001e000000070000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000ad00000017000000c80000004301000064000000140100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000005c0000007d00000098000000fd000000d9000000390100000c0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000003c0000005c000000e90000007f000000bc0000001d0000002e010000070000002b0000002b0000002b0000002b0000002b0000002b0000002b0000003e00000001000000ae0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000003e000000390100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000002d00000039010000100000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000003e00000039010000af0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b00000003000000260100003e000000790000001d0000008f0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000003e0000007a0000001d0000008f0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000003e0000007a00000039010000af0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000003e000000010000007a00000022010000ae000000310100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000000300000026010000ad000000c7000000e100000039010000100000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000002601000088000000bc000000ea0000001d0000008f0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000003e0000000100000017010000c500000022010000ae000000310100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000ad000000880000002e000000480000002d010000390100002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b000000ad000000260100002d0000008800000099000000ec00000005010000c50000002b0000002b0000002b0000002b0000002b0000002b0000002b000000030000002601000088000000bc000000440000001d0000008f0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002601000040010000ad0000003e000000fc000000870000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000003e00000001000000ec0000008f0000001d000000070000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002601000047000000ad0000003e00000079000000990000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002601000040010000ad000000100100003e000000d10000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b00000088000000d100000074000000030000003f000000ce0000001d0000002b0000002b0000002b0000002b0000002b0000002b0000002b0000002b00000002000000f5000000370000007a0000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f0000007a0000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f000000020000002a0100008800000071000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f0000003f01000095000000250100000200000051000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f0000002a010000bd00000088000000e5000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f0000002a010000bd000000e50000001d0100000200000002000000020000000200000002000000020000000200000002000000020000002f000000020000002a010000880000007100000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f0000002a0100003c00000088000000f40000001500000002000000020000000200000002000000020000000200000002000000020000002f000000020000002a01000088000000e90000000a000000020000000200000002000000020000000200000002000000020000000200000002000000020000002a0100002f00000088000000bd0000003c0000000d01000002000000020000000200000002000000020000000200000002000000020000002f0000003f0100000200000088000000500000000a000000020000000200000002000000020000000200000002000000020000000200000002000000020000002f000000bd000000e50000007c0000001f0100000200000002000000020000000200000002000000020000000200000002000000020000002f0000003f01000088000000020000002001000046000000cd0000000200000002000000020000000200000002000000020000000200000002000000340000003f0100002c01000002000000e80000000a000000020000000200000002000000020000000200000002000000020000000200000002000000bc0000003f01000032010000cd000000220100002f000000730000005900000002000000020000000200000002000000020000000200000002000000bc0000002f0000005400000079000000f1000000e500000059000000020000000200000002000000020000000200000002000000020000000200000034000000020000002a0100009200000088000000eb000000cd00000002000000020000000200000002000000020000000200000002000000020000003400000002000000630000001b0100001e010000e8000000cd0000000200000002000000020000000200000002000000020000000200000002000000bc0000008800000002000000e500000033010000450100002001000003010000020000000200000002000000020000000200000002000000020000003c01000047010000bc0000001b0100008a000000e50000000401000002000000020000000200000002000000020000000200000002000000020000003c01000053000000bc000000460000001b010000890000001700000002000000020000000200000002000000020000000200000002000000020000003c01000047010000460000001b01000095000000ea000000c0000000e5000000020000000200000002000000020000000200000002000000020000002b000000b800000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000b8000000cd000000e1000000430100002b000000310000000200000002000000020000000200000002000000020000000200000002000000020000002b000000b80000000a0000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000002b000000b80000002a0100003e010000cd00000002000000020000000200000002000000020000000200000002000000020000000200000002000000b8000000cd0000002b0000005a0000002a010000310000000200000002000000020000000200000002000000020000000200000002000000020000002b000000b80000005a0000007000000089000000cd000000020000000200000002000000020000000200000002000000020000000200000002000000b8000000cd0000002b0000005a0000002a010000a7000000020000000200000002000000020000000200000002000000020000000200000002000000b8000000cd000000ef0000002b0000005a0000007000000003000000a7000000020000000200000002000000020000000200000002000000020000002b000000b80000005a000000e900000033010000820000000a0000000200000002000000020000000200000002000000020000000200000002000000b80000002b0000005a0000008a0000002a01000040000000020000000200000002000000020000000200000002000000020000000200000002000000440100002b0000005a0000002a010000bc000000e90000000a00000002000000020000000200000002000000020000000200000002000000020000002b000000b8000000e90000005a0000008c0000000a000000020000000200000002000000020000000200000002000000020000000200000002000000440100002b0000002a01000098000000eb000000be0000000a0000000200000002000000020000000200000002000000020000000200000002000000440100002b0000005a0000008900000097000000190100000a00000002000000020000000200000002000000020000000200000002000000020000002b0000005a0000003301000014010000bc000000930000000a0000000200000002000000020000000200000002000000020000000200000002000000a60000002b000000c2000000e900000030010000630000001301000002000000020000000200000002000000020000000200000002000000020000002b0000005a0000006e000000980000008a0000000a0000000200000002000000020000000200000002000000020000000200000002000000020000002b000000b8000000e90000003001000014010000cd0000000200000002000000020000000200000002000000020000000200000002000000020000002b000000b8000000990000005a00000033010000140100000a00000002000000020000000200000002000000020000000200000002000000020000002b000000b8000000e90000005a0000008c000000cd000000020000000200000002000000020000000200000002000000020000000200000002000000b8000000cd0000002b0000003001000014010000f8000000a70000000200000002000000020000000200000002000000020000000200000002000000440100008a000000c7000000cd0000005b0000002c0000003f000000020000000200000002000000020000000200000002000000020000000200000001000000e700000037010000c600000030000000020000000200000002000000020000000200000002000000020000000200000002000000020000002b000000b800000001000000aa000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000001000000ec00000041000000cc00000030000000020000000200000002000000020000000200000002000000020000000200000002000000020000002b000000010000007a00000033010000aa000000020000000200000002000000020000000200000002000000020000000200000002000000020000002b000000010000007a000000aa000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000001000000370100002b0000008a000000ec0000003e0100000200000002000000020000000200000002000000020000000200000002000000020000002b000000010000008d00000008000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000001000000b20000003e0000007a0000003e010000020000000200000002000000020000000200000002000000020000000200000002000000020000002b000000010000007a000000520000008d00000008000000020000000200000002000000020000000200000002000000020000000200000002000000010000002b000000eb00000074000000150000003e010000020000000200000002000000020000000200000002000000020000000200000002000000010000003e00000014010000b60000008d00000002000000020000000200000002000000020000000200000002000000020000000200000002000000010000007a000000520000002c000000d10000008d00000002000000020000000200000002000000020000000200000002000000020000000200000001000000b2000000eb00000037010000750000008d000000020000000200000002000000020000000200000002000000020000000200000002000000010000007a00000052000000b5000000200100003e010000020000000200000002000000020000000200000002000000020000000200000002000000010000007a000000200100003f000000b60000008d0000000200000002000000020000000200000002000000020000000200000002000000020000008a000000a0000000a60000007700000001000000200100003d000000020000000200000002000000020000000200000002000000020000000200000001000000b2000000eb000000370100004e000000cc0000008d000000020000000200000002000000020000000200000002000000020000000200000001000000b2000000c700000037010000eb0000004e0000003e010000020000000200000002000000020000000200000002000000020000000200000001000000b200000020010000510000008d00000002000000020000000200000002000000020000000200000002000000020000000200000002000000a60000003f0100008a000000f10000007700000020010000c0000000eb00000035000000020000000200000002000000020000000200000002000000010000007a000000200100003f0000001b0000003e0100000200000002000000020000000200000002000000020000000200000002000000020000008a000000f2000000a600000046010000c0000000eb0000001a010000450000004200000002000000020000000200000002000000020000000200000000000000f6000000340000003700000037010000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000ed00000000000000b1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000f10000002f0000003700000037010000000000000000000000000000000000000000000000000000000000000000000000000000000000002b00000002000000860000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b00000002000000ca0000000c01000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000f5000000000000006f00000002000000c30000000000000000000000000000000000000000000000000000000000000000000000000000002b0000008f000000000000000200000071000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b00000002000000860000000001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000008f00000000000000020000002001000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000002a010000d9000000ca0000003a0000007a00000000000000000000000000000000000000000000000000000000000000000000002b000000020000006a00000093000000ca0000007a0000000000000000000000000000000000000000000000000000000000000000000000000000002b000000020000002a01000086000000000100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000170000002a010000ca000000e7000000770000004900000000000000000000000000000000000000000000000000000000000000000000002b000000020000002a010000ca0000002001000018000000e300000000000000000000000000000000000000000000000000000000000000000000002b0000008f000000000000002a010000ca00000018000000e300000000000000000000000000000000000000000000000000000000000000000000002b000000020000002a010000860000006f000000d9000000b3000000000000000000000000000000000000000000000000000000000000000000000017000000000000006b00000093000000ca000000200100005d0000000000000000000000000000000000000000000000000000000000000000000000170000008f000000f2000000e300000033010000200100000b0100000000000000000000000000000000000000000000000000000000000000000000000000002a010000170000009400000037010000900000003b0000005b0000000000000000000000000000000000000000000000000000000000000017000000000000002a010000bc0000001e010000e4000000bb00000000000000000000000000000000000000000000000000000000000000000000002b000000a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000a0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000006a00000089000000c500000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000006a00000012010000ba0000000400000000000000000000000000000000000000000000000000000000000000000000000000000000000000170100002b00000032000000ad00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003c0100002b000000980000002a0100001f000000d80000000000000000000000000000000000000000000000000000000000000000000000000000002c0100003b010000ad000000f0000000060100004f000000da00000033000000a20000000000000000000000000000000000000000000000000000002b0000006a00000089000000a00000001e000000030000000000000000000000000000000000000000000000000000000000000000000000000000003c0100002b000000980000001f00000003000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000b80000006a00000089000000ad000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000006a00000089000000c50000001e000000030000000000000000000000000000000000000000000000000000000000000000000000000000002c0100003b010000ad000000170000000701000001000000d500000036000000000000000000000000000000000000000000000000000000000000002c0100002d0000002f00000012010000b8000000830000000500000000000000000000000000000000000000000000000000000000000000000000002c0100003b01000012010000320000009a000000e800000006000000d8000000000000000000000000000000000000000000000000000000000000002b0000006a0000007d000000c2000000990000001e0000000300000000000000000000000000000000000000000000000000000000000000000000002b000000b80000006a00000012010000910000001e0000000e00000000000000000000000000000000000000000000000000000000000000000000002b0000006a0000002d01000098000000e70000001e0000000300000000000000000000000000000000000000000000000000000000000000000000002b000000b8000000110100002b0100003c01000083000000ad000000170000000a0100000000000000000000000000000000000000000000000000002b0000006a0000007d000000c200000012010000ad00000003000000dd000000000000000000000000000000000000000000000000000000000000002d0000007a000000030000000100000004000000000000000000000000000000000000000000000000000000000000000000000000000000000000002d000000010000007a000000040000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d0000007a0000001d000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000003000000370100002d000000380100000b0000000000000000000000000000000000000000000000000000000000000000000000000000000000000003000000ca000000eb0000003800000040000000380100000b0000000000000000000000000000000000000000000000000000000000000000000000030000002d0000007a000000d60000003801000000000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d000000e00000007700000015000000380100000b0000000000000000000000000000000000000000000000000000000000000000000000030000002d0000007a0000004c0000001500000038010000ae0000000000000000000000000000000000000000000000000000000000000000000000030000002d0000007a0000004c000000d600000038010000ae000000000000000000000000000000000000000000000000000000000000000000000003000000ca0000004a000000170100001d0000008f0000000000000000000000000000000000000000000000000000000000000000000000000000008f000000a00000007a000000030000004b00000028000000d6000000ae0000001d000000000000000000000000000000000000000000000000000000030000002d000000e0000000770000001500000038010000ae000000000000000000000000000000000000000000000000000000000000000000000003000000a90000002d0000007a0000004d0000001d0000008f00000000000000000000000000000000000000000000000000000000000000000000008f000000a00000007a0000004b000000cd000000200100000000000000000000000000000000000000000000000000000000000000000000000000008f000000a00000007a0000004b000000cd0000001d0000001600000000000000000000000000000000000000000000000000000000000000000000008f000000c50000007a0000004b000000cd0000002001000000000000000000000000000000000000000000000000000000000000000000000000000003000000a90000002d00000020010000e0000000380100000b00000000000000000000000000000000000000000000000000000000000000000000008f000000a00000007a0000004b0000000400000020010000ce0000000000000000000000000000000000000000000000000000000000000000000000ad000000200100003a010000550000003f000000f6000000a10000000000000000000000000000000000000000000000000000000000000000000000ad0000001c000000200100003a01000055000000f6000000d20000000300000000000000000000000000000000000000000000000000000000000000000000002b00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000810000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000000000000031010000c70000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000810000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b000000000000002a0100008100000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b00000078000000950000005b000000d9000000b0000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000002a010000c700000036010000ab0000000000000000000000000000000000000000000000000000000000000000000000000000002b00000000000000310100008a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000ba0000002b0000002a01000081000000d0000000000000000000000000000000000000000000000000000000000000000000000000000000780000008e00000000000000020000002c0000005900000017000000d00000000000000000000000000000000000000000000000000000000000000078000000ec00000002000000d900000030010000140000005000000000000000000000000000000000000000000000000000000000000000000000002b000000000000002a010000880000004f000000d9000000160000000000000000000000000000000000000000000000000000000000000000000000ba000000d900000030010000600000000801000066000000350000000000000000000000000000000000000000000000000000000000000000000000ba000000800000008e00000058000000db0000002c000000000000000000000000000000000000000000000000000000000000000000000000000000ba0000004301000033010000090100005e0000008a000000d9000000000000000000000000000000000000000000000000000000000000000000000078000000ec000000d900000030010000420100003900000021000000b900000026000000000000000000000000000000000000000000000000000000ba00000080000000eb00000058000000db00000000000000240000003500000000000000000000000000000000000000000000000000000000000000ba0000003c010000300100005200000085000000e60000001700000002010000000000000000000000000000000000000000000000000000000000002b00000088000000e100000072000000f400000058000000d9000000b000000000000000000000000000000000000000000000000000000000000000de000000430100002c010000080100003000000033000000000000000000000000000000000000000000000000000000000000000000000000000000de000000fe0000002b000000330000000a000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000000a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000000a00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b80000002b00000059000000160000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000b8000000cd0000002b0000002901000000000000a8000000a300000000000000000000000000000000000000000000000000000000000000000000002b0000000a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002b0000002a0100003e0100009a000000510000000a0000001d00000000000000000000000000000000000000000000000000000000000000000000002b0000006c000000c40000008b0000002a010000d90000000b00000000000000000000000000000000000000000000000000000000000000000000003c0100002b000000b800000073000000500000001f0000000700000000000000000000000000000000000000000000000000000000000000000000002b0000002a0100005c0000009a000000510000001e000000da00000000000000000000000000000000000000000000000000000000000000000000002b0000002a0100003e0100009a00000051000000d9000000260100000b00000000000000000000000000000000000000000000000000000000000000a20000003c010000740000002c0000005b0000001f0000000700000000000000000000000000000000000000000000000000000000000000000000002b0000002a0100003e010000b8000000d9000000ac000000000000000000000000000000000000000000000000000000000000000000000000000000a20000002b0000002a0100005c000000570000001e000000da0000000000000000000000000000000000000000000000000000000000000000000000b8000000cd000000300100003b01000022010000de00000009010000a70000000000000000000000000000000000000000000000000000000000000044010000a20000008a0000005d0000003f0000000a000000010000000000000000000000000000000000000000000000000000000000000000000000440100002b0000002a0100009a000000510000001f000000da00000000000000000000000000000000000000000000000000000000000000000000002b0000005c0000002a0100009a000000000100001e000000da0000000000000000000000000000000000000000000000000000000000000000000000030000002d000000d00000001d0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d000000d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000002d0000000300000008000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d00000081000000d00000001d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d000000810000001400000039010000000000000000000000000000000000000000000000000000000000000000000000000000000000000300000036010000df0000005b000000b70000001d00000000000000000000000000000000000000000000000000000000000000000000000000000003000000360100002d000000c70000001400000039010000ad0000000000000000000000000000000000000000000000000000000000000000000000030000002d000000c700000081000000140000001d000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d000000810000000f010000d00000001d000000000000000000000000000000000000000000000000000000000000000000000000000000030000002d00000031010000c70000001400000039010000ad0000000000000000000000000000000000000000000000000000000000000000000000030000002d000000810000000f010000d000000039010000ad00000000000000000000000000000000000000000000000000000000000000000000008a000000ec000000b2000000000100006000000039000000310100001b0000000000000000000000000000000000000000000000000000000000000003000000aa000000c70000002d000000310100001d000000000000000000000000000000000000000000000000000000000000000000000000000000030000008a000000b40000003f0000005e000000ff0000001d0000000000000000000000000000000000000000000000000000000000000000000000030000008a000000b400000000010000480000001d000000000000000000000000000000000000000000000000000000000000000000000000000000030000008a000000b40000003f0000005e000000ff0000001d000000000000000000000000000000000000000000000000000000000000000000000003000000aa0000002d000000810000001d00000000000000000000000000000000000000000000000000000000000000000000000000000000000000030000008a0000000101000036010000b400000039010000ad0000000000000000000000000000000000000000000000000000000000000000000000030000008a0000000101000048000000b40000001d000000000000000000000000000000000000000000000000000000000000000000000000000000934e554d5059010076007b276465736372273a20273c6638272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20273c5531272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028302c292c207d2020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a934e554d5059010076007b276465736372273a20277c6231272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a00934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283337322c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000030000000300000003000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000040000000400000004000000934e554d5059010076007b276465736372273a20273c6934272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a20283337322c292c207d202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000001000000010000000100000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000020000000200000002000000934e554d5059010076007b276465736372273a20273c6938272c2027666f727472616e5f6f72646572273a2046616c73652c20277368617065273a2028292c207d20202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020202020200a0200000000000000');
INSERT INTO ibldb.changes VALUES (1, 1, 12, '{}');
INSERT INTO ibldb.changes VALUES (2, 2, 12, '{}');
INSERT INTO ibldb.changes VALUES (3, 3, 6, '{}');
INSERT INTO ibldb.changes VALUES (4, 4, 5, '{}');
INSERT INTO ibldb.changes VALUES (5, 5, 9, '{}');
INSERT INTO ibldb.changes VALUES (6, 7, 16, '{6.74019721336756,0.006349206349206361,0.5393720655748535,0.9376929241951737,0.9376929241951737}');
INSERT INTO ibldb.changes VALUES (7, 8, 12, '{}');
INSERT INTO ibldb.changes VALUES (8, 9, 12, '{}');
INSERT INTO ibldb.changes VALUES (9, 10, 520, '{}');
INSERT INTO ibldb.changes VALUES (10, 11, 161, '{0.00026064027834835497,-0.0053903772061878906}');
INSERT INTO ibldb.clocks VALUES (7, 6, '2026-12-30 08:21:25.699221+00');
INSERT INTO ibldb.clocks VALUES (8, 3, '2026-12-30 08:21:26.392698+00');
INSERT INTO ibldb.collections VALUES (1, 'table', 3, 1, 'classification', '{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}}', '{"k": 3, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": [["size", 2.0]], "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [6.0, 0.5, 1714996800.0, 5.0, 1.25], "stored_median": [6.0, 0.0, 1714953600.0, 5.0, 1.25], "mean": [5.545454545454546, 0.5, 1714996800.0, 5.363636363636363, 1.3409090909090908], "deviation": [3.6021114102107186, 0.5, 298257.3385517949, 3.5744733184250004, 0.8936183296062501], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [11.0, 1.0, 1715472000.0, 11.0, 2.75], "quartile_range": [6.0, 1.0, 475200.0, 6.0, 1.5], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.08333333333333333, "colour": 0.3333333333333333, "shape": 0.08333333333333333}}', '{"instances": 12, "points": 12, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.6260210787294704, 1.660443111930505, 1.6983073484516429, 1.736171584972781, 1.7740358214939191, 1.811900058015057, 1.849764294536195, 1.8876285310573329, 1.925492767578471, 1.963357004099609, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414107398158, 1.9702414117866895, 1.970241413705958, 1.9702414156252266, 1.970241417544495, 1.9702414194637636, 1.9702414213830322, 1.9702414233023007, 1.9702414252215692, 1.9702414271408377, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281877114, 1.9702414281892981, 1.9702414281980247, 1.9702414282067515, 1.970241428215478, 1.970241428224205, 1.9702414282329315, 1.970241428241658, 1.9702414282503848, 1.9702414282591114, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448, 1.9702414282670448], "far_tenth": 10.867753985264507, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', '{"coverage": 0.8, "threshold": 0.33333333333333337, "instances": 12, "changes": 12, "settings": "983f4a8cd1fe64c1", "version": 4, "widths": null, "ties": [0.011111111111111113, 1.9439531874747296], "classes": [], "per_class_if_needed": true, "limits": [null, null], "farthest": 2.193806444007132, "groups": null, "time": null, "lacks_split": false}', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, '{"answers": {"$artifact": {"sha256": "3936f62e927e59d028e280da174e617bb89505fcf3a7882fc57d29404e724f34"}}, "ranking": [null, 1.9702414194637636, 1.0], "far": 3.9404828389275273, "fewest_voters": 3, "reach": 1.9702414282670448, "automated": [[0.001, 0.0, 0.0], [0.002, 0.0, 0.0], [0.005, 0.0, 0.0], [0.01, 0.0, 0.0], [0.015, 0.0, 0.0], [0.02, 0.0, 0.0], [0.03, 0.0, 0.0], [0.04, 0.0, 0.0], [0.05, 0.0, 0.0], [0.075, 0.0, 0.0], [0.1, 0.0, 0.0], [0.15, 0.0, 0.0], [0.2, 0.0, 0.0], [0.3, 0.0, 0.0]], "open_columns": [], "goes_by_wording": true, "by_learned_distance": false, "settings": "983f4a8cd1fe64c1", "instances": 12, "unlabelled": 0, "changes": 12, "newest_age": 11}');
INSERT INTO ibldb.collections VALUES (8, 'learned', 22, 2, 'classification', '{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}}', '{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": {"$artifact": {"sha256": "491a7698c7d16a0cdae51eae393bc646a4d68c1678b17b586674ff855a625a42"}}, "smoothing": 0.5, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [6.0, 0.5, 1714996800.0, 5.0, 1.25], "stored_median": [6.0, 0.0, 1714953600.0, 5.0, 1.25], "mean": [5.545454545454546, 0.5, 1714996800.0, 5.363636363636363, 1.3409090909090908], "deviation": [3.6021114102107186, 0.5, 298257.3385517949, 3.5744733184250004, 0.8936183296062501], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [11.0, 1.0, 1715472000.0, 11.0, 2.75], "quartile_range": [6.0, 1.0, 475200.0, 6.0, 1.5], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.08333333333333333, "colour": 0.3333333333333333, "shape": 0.08333333333333333}}', '{"instances": 12, "points": 12, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5399749717699812, 0.5400791900386186, 0.540183408307256, 0.5402876265758935, 0.5403918448445308, 0.5404960631131682, 0.5406002813818056, 0.540704499650443, 0.5408087179190804, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5556154104197192, 0.5759485580409381, 0.5962817056621571, 0.6166148532833762, 0.6369480009045951, 0.6572811485258142, 0.6776142961470333, 0.6979474437682521, 0.7182805913894712, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7283309508127872, 0.7332011780080538, 0.7380714052033204, 0.742941632398587, 0.7478118595938537, 0.7526820867891202, 0.7575523139843868, 0.7624225411796534, 0.76729276837492, 0.7701606822013009, 0.7706258199850186, 0.7710909577687364, 0.7715560955524542, 0.772021233336172, 0.7724863711198898, 0.7729515089036076, 0.7734166466873255, 0.7738817844710433, 0.7748018254903379, 0.776517947171892, 0.7782340688534461, 0.7799501905350003, 0.7816663122165545, 0.7833824338981086, 0.7850985555796627, 0.7868146772612168, 0.788530798942771, 0.7900110571800665, 0.7908623462326722, 0.7917136352852778, 0.7925649243378835, 0.7934162133904892, 0.7942675024430949, 0.7951187914957005, 0.7959700805483062, 0.7968213696009119, 0.8003934843052559, 0.816209314442423, 0.8320251445795903, 0.8478409747167573, 0.8636568048539244, 0.8794726349910917, 0.8952884651282588, 0.911104295265426, 0.926920125402593, 0.9459122539329297, 0.9966673663949622, 1.0474224788569941, 1.098177591319026, 1.1489327037810577, 1.1996878162430895, 1.2504429287051222, 1.301198041167154, 1.3519531536291867, 1.4027082660912185], "far_tenth": 6.754789036687221, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', '{"coverage": 0.6, "threshold": 0.5333333333333333, "instances": 12, "changes": 12, "settings": "eacce3ded1808206", "version": 4, "widths": null, "ties": [0.012444444444444445, 0.7797860966667518], "classes": [], "per_class_if_needed": true, "limits": [null, null], "farthest": 1.4135909171002239, "groups": null, "time": null, "lacks_split": false}', '[]', '{"kept": [], "is_outright": false, "at": "2026-12-30T08:21:26.118240+00:00", "reason": "they were set", "choice": "the given distance, k=2", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 12, "changes": 12, "revised": 0, "newest_age": 11, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, '{"answers": {"$artifact": {"sha256": "6a1ad71748661bea68a1a4959b1147c155389e96415fc5107a608387bb578c1c"}}, "ranking": [null, 1.846738820783812, 1.0], "far": 3.693477641567624, "fewest_voters": 2, "reach": 2.1603754723254576, "automated": [[0.001, 0.0, 0.0], [0.002, 0.0, 0.0], [0.005, 0.0, 0.0], [0.01, 0.0, 0.0], [0.015, 0.0, 0.0], [0.02, 0.0, 0.0], [0.03, 0.0, 0.0], [0.04, 0.0, 0.0], [0.05, 0.0, 0.0], [0.075, 0.0, 0.0], [0.1, 0.0, 0.0], [0.15, 0.0, 0.0], [0.2, 0.0, 0.0], [0.3, 0.0, 0.0]], "open_columns": [], "goes_by_wording": true, "by_learned_distance": false, "settings": "eacce3ded1808206", "instances": 12, "unlabelled": 0, "changes": 12, "newest_age": 11}');
INSERT INTO ibldb.collections VALUES (2, 'projected', 5, 1, 'classification', '{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}}', '{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": [["size", [1.0, 0.0]], ["colour=red", [0.5, 2.0]]], "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [6.0, 0.5, 1714996800.0, 5.0, 1.25], "stored_median": [6.0, 0.0, 1714953600.0, 5.0, 1.25], "mean": [5.545454545454546, 0.5, 1714996800.0, 5.363636363636363, 1.3409090909090908], "deviation": [3.6021114102107186, 0.5, 298257.3385517949, 3.5744733184250004, 0.8936183296062501], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [11.0, 1.0, 1715472000.0, 11.0, 2.75], "quartile_range": [6.0, 1.0, 475200.0, 6.0, 1.5], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.08333333333333333, "colour": 0.3333333333333333, "shape": 0.08333333333333333}}', '{"instances": 12, "points": 12, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.02776149511337283, 0.05829913973808287, 0.08883678436279292, 0.1193744289875031, 0.14991207361221315, 0.18044971823692318, 0.2109873628616333, 0.24152500748634342, 0.27206265211105346, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.277614951133728, 0.29427184820175184, 0.32480949282646177, 0.3553471374511717, 0.38588478207588184, 0.41642242670059204, 0.44696007132530224, 0.4774977159500124, 0.5080353605747223, 0.5385730051994325, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.555229902267456, 0.5663345003128052, 0.5968721449375154, 0.6274097895622255, 0.6579474341869355, 0.6884850788116457, 0.7190227234363555, 0.7495603680610655, 0.7800980126857756, 0.8106356573104858, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841, 0.8328448534011841], "far_tenth": 5.206274521558644, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (3, 'array', 7, 1, 'regression', '{"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [], "array_width": 3, "roles": {"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {}}', '{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "distance", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "none", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [1.0, 1.0, 1.0], "stored_median": [1.0, 1.0, 1.0], "mean": [60.52, 0.8400000000000001, 1.46], "deviation": [119.74047603045514, 1.1412274094149684, 1.298614646459834], "low": [0.1, -1.0, 0.0], "high": [300.0, 2.0, 3.0], "quartile_range": [0.5, 1.8, 2.7], "categories": {}}', '{"instances": 5, "points": 4, "changes": 5, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (9, 'notes', 24, 1, 'classification', '{"target": "fruit", "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {"note": "text", "grade": ["S", "M", "L"]}, "locations": {"farm": ["lat", "lon"]}, "scope": null, "time": null}', '{"columns": [{"name": "note", "kind": "text", "width": 1024, "form": "", "folds_accents": true}, {"name": "grade", "kind": "ordered", "width": 1, "form": "", "levels": ["S", "M", "L"]}, {"name": "farm", "kind": "place", "width": 3, "form": "", "parts": ["lat", "lon"]}], "array_width": 0, "roles": {"target": "fruit", "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {"note": "text", "grade": ["S", "M", "L"]}, "locations": {"farm": ["lat", "lon"]}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"fruit": "text"}}}', '{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [1.0, 4033.5319145, 388.0088505, 4915.8398235], "stored_median": [1.0, 3987.441805, 356.920679, 4880.475888], "mean": [1.0, 4020.8986855, 369.27931766666666, 4907.109174333334], "deviation": [0.816496580927726, 317.0618443175908, 214.39082800761904, 244.02374204375883], "low": [0.0, 3497.167492, 0.0, 4504.983525], "high": [2.0, 4504.983525, 679.780498, 5281.80567], "quartile_range": [2.0, 506.17731925, 341.4209129999999, 388.84711049999896], "categories": {"note": []}, "arrays": {"note": {"$artifact": {"sha256": "95b066bde7920053bb16d1c2af8afdefdd84576b69e39b56e8b80b5500d886ba"}}}}', '{"instances": 12, "points": 12, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2635221615846697, 1.2646113117760862, 1.2658093769866445, 1.2670074421972026, 1.268205507407761, 1.2694035726183193, 1.2706016378288774, 1.2717997030394357, 1.272997768249994, 1.274195833460552, 1.2754017929876602, 1.2766095068073346, 1.2778172206270093, 1.279024934446684, 1.2802326482663586, 1.281440362086033, 1.2826480759057077, 1.2838557897253824, 1.285063503545057, 1.2888245361342399, 1.2935430632619882, 1.2982615903897363, 1.3029801175174847, 1.307698644645233, 1.3124171717729813, 1.3171356989007297, 1.321854226028478, 1.3265727531562264, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3282885812026803, 1.3288997684802295, 1.3300202784890698, 1.33114078849791, 1.3322612985067503, 1.3333818085155906, 1.3345023185244307, 1.335622828533271, 1.3367433385421112, 1.3378638485509515, 1.3389928424439455, 1.3401320169979238, 1.3412711915519022, 1.3424103661058806, 1.3435495406598592, 1.3446887152138376, 1.345827889767816, 1.3469670643217944, 1.3481062388757727, 1.3494849698508278, 1.3512829245627667, 1.3530808792747053, 1.3548788339866442, 1.356676788698583, 1.3584747434105218, 1.3602726981224607, 1.3620706528343995, 1.3638686075463382, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3651762109732029, 1.3653763311318996, 1.3664769920047324, 1.3675776528775652, 1.3686783137503977, 1.3697789746232305, 1.370879635496063, 1.3719802963688958, 1.3730809572417284, 1.3741816181145612, 1.3752835936309082, 1.3763987155823996, 1.377513837533891, 1.3786289594853824, 1.3797440814368738, 1.380859203388365, 1.3819743253398564, 1.383089447291348, 1.3842045692428393, 1.3853196911943306], "far_tenth": 5.804250554663458, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 1, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (4, 'cosine', 9, 1, 'classification', '{"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [], "array_width": 3, "roles": {"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {}}', '{"k": 1, "metric": "cosine", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [1.0, 1.0, 1.0], "stored_median": [1.0, 1.0, 1.0], "mean": [60.52, 0.8400000000000001, 1.46], "deviation": [119.74047603045514, 1.1412274094149684, 1.298614646459834], "low": [0.1, -1.0, 0.0], "high": [300.0, 2.0, 3.0], "quartile_range": [0.5, 1.8, 2.7], "categories": {}}', '{"instances": 5, "points": 4, "changes": 5, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (5, 'line', 11, 1, 'regression', '{"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [], "array_width": 1, "roles": {"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {}}', '{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "none", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [0.4], "stored_median": [0.4], "mean": [0.39999999999999997], "deviation": [0.2581988897471611], "low": [0.0], "high": [0.8], "quartile_range": [0.39999999999999997], "categories": {}}', '{"instances": 9, "points": 9, "changes": 9, "search": "btree", "reason": "one feature is sorted data, and a B-tree finds its neighbours exactly", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (6, 'empty', 12, 0, NULL, '{"target": "y", "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [], "array_width": 0, "roles": {"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {}}', '{"k": 5, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": true, "recency": 0.0}', 'null', '{"instances": 0, "points": 0, "changes": 0, "search": "exact", "reason": "the collection is empty", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (10, 'cells', 26, 1, 'classification', '{"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [], "array_width": 2, "roles": {"target": null, "id_column": null, "metadata_columns": [], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {}}', '{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "none", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": "cells", "history_days": null, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": ["tenant"], "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [11.0, 11.1875], "stored_median": [11.0, 11.125], "mean": [10.878846153846155, 11.183413461538462], "deviation": [6.616902498045373, 6.535258119219072], "low": [0.0, 0.0], "high": [22.0, 22.75], "quartile_range": [12.0, 11.25], "categories": {}}', '{"instances": 520, "points": 520, "changes": 520, "search": "cells", "reason": "recall@10 measured at 1.000 with 4 of 46 cells probed", "ef_search": 4, "recall": 1.0, "failed_at": 0, "thorough": false, "nearest": [0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.375, 0.5331955546343297, 0.6913911092686593, 0.849586663902989, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186, 1.0077822185373186], "far_tenth": 4.031128874149275, "sparse": [2.273346655611956, 1.0480935072788113, 1.5894726787535909, 1.5139320225002102, 2.015597967047111, 1.864601355301926, 1.864601355301926, 1.8505514407757915, 2.007959286012123, 2.4411420357599227], "sparse_ef_search": 46, "shift": [], "choice": "", "chosen_at": 0, "cells": {"$artifact": {"sha256": "56a26946fc900e4b9e9bf5fee7eab85cb3292827e866c89f4e4923920672bf60"}}, "tags": {"$artifact": {"sha256": "9dadef3967c07ddad3f009b587a7360ba31b097cb102d0fd299d72568fae5000"}}, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (7, 'past', 18, 5, 'classification', '{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}', '{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}}', '{"k": 2, "metric": "manhattan", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0}', '{"version": 1, "median": [5.0, 1.0, 1714867200.0, 3.5, 0.875], "stored_median": [4.0, 1.0, 1714867200.0, 3.0, 0.75], "mean": [6.25, 0.5555555555555556, 1714876800.0, 3.75, 0.9375], "deviation": [5.9107952087684446, 0.4969039949999533, 239038.07228138365, 2.7271780286589284, 0.6817945071647321], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [20.0, 1.0, 1715299200.0, 9.0, 2.25], "quartile_range": [5.0, 1.0, 345600.0, 3.5, 0.875], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.1111111111111111, "colour": 0.1111111111111111, "shape": 0.1111111111111111}}', '{"instances": 9, "points": 9, "changes": 16, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [6.74019721336756, 0.006349206349206361, 0.5393720655748535, 0.9376929241951737, 0.9376929241951737], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', false, NULL, 'null');
INSERT INTO ibldb.collections VALUES (11, 'taught', 29, 1, 'classification', '{"target": "account", "id_column": null, "metadata_columns": ["shop", "day"], "ignore": [], "kinds": {"note": "category"}, "locations": {}, "scope": "shop", "time": "day"}', '{"columns": [{"name": "note", "kind": "category", "width": 1, "form": ""}, {"name": "amount", "kind": "number", "width": 1, "form": "float"}, {"name": "noise", "kind": "number", "width": 1, "form": "float"}], "array_width": 0, "roles": {"target": "account", "id_column": null, "metadata_columns": ["shop", "day"], "ignore": [], "kinds": {"note": "category"}, "locations": {}, "scope": "shop", "time": "day"}, "left_out": {}, "conventions": {"as_written": true, "forms": {"shop": "text", "day": "int", "account": "text"}}}', '{"k": 32, "metric": "euclidean", "p": 2.0, "weights": "softmax", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": null, "learned_distance": {"$artifact": {"sha256": "0329f7e7c4df7201c68c555ae7055ba3c8bf43e7a3785f9a8d19df95ec1373a8"}}, "smoothing": 0.96, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": true, "recency": 0.0}', '{"version": 1, "median": [16.275524626433814, 0.18266582812149512], "stored_median": [16.24229950890494, 0.17681246373052467], "mean": [15.950495887492787, 0.10947883277580664], "deviation": [8.769508546910062, 1.053005467074546], "low": [0.192266479929305, -3.1063368012832915], "high": [29.847520444827534, 3.0660367390488967], "quartile_range": [15.57395320641318, 1.2439840467134275], "categories": {"note": ["fuel and oil", "tea and cake"]}}', '{"instances": 160, "points": 160, "changes": 160, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [0.020920005991709713, 0.022877584904488872, 0.025664290755339717, 0.032162127480059914, 0.03707440433515949, 0.04606091231182112, 0.049763415120721056, 0.0529630004021165, 0.05596453569431821, 0.05681206239108052, 0.05864519269682742, 0.05893363340418471, 0.059209435108488244, 0.06136663464116514, 0.06409319244334637, 0.0668756282239872, 0.06808850429220556, 0.06900412947011281, 0.0716072229944197, 0.07250361969141299, 0.0742046234131594, 0.07785209999854643, 0.07860844003012314, 0.07919169857144441, 0.08417989426919728, 0.08422217610380985, 0.08509233560052529, 0.08734975581785986, 0.08962378439165698, 0.09031826518208352, 0.09087768763071627, 0.0923505141301788, 0.09588181327572658, 0.10030213353612392, 0.10091989929803155, 0.10310021042676695, 0.10473954898974612, 0.10494215208039348, 0.10502659858175299, 0.10509039593111742, 0.10553452565632752, 0.10971329032370986, 0.11138141906830187, 0.11263909802452236, 0.11444897010426157, 0.11454198352258393, 0.11549635265710215, 0.12098975118661887, 0.123566074704436, 0.1242094760865596, 0.12588908038928565, 0.12774104754365406, 0.13012722887016123, 0.13041877782036992, 0.13060085755004114, 0.13610854656249494, 0.138364442848651, 0.1393636835010806, 0.1509184451375409, 0.15276410017909528, 0.15437469213203314, 0.1544693847269341, 0.15472937207260465, 0.15681021271152296, 0.1572057091967189, 0.16178762421308418, 0.17259894523487593, 0.1794618343169169, 0.18736830009464925, 0.1878307696109733, 0.18814539009834422, 0.19020733181523106, 0.19121486262540283, 0.19213511413777137, 0.19504541964965075, 0.204391819079661, 0.20462576624609774, 0.20543467053266187, 0.21063540017814267, 0.21072833731782042, 0.22001070731967037, 0.22251404883574952, 0.22964477648586548, 0.23717790700776725, 0.251657771318826, 0.2618006853644557, 0.2699346620473293, 0.2780721809100198, 0.2969662566499635, 0.30471336940277105, 0.31166667599166026, 0.32073540766072645, 0.328339668176452, 0.33695680481318463, 0.3402174529066886, 0.36392685609996356, 0.38428495016434533, 0.4214499932247622, 0.4524054482959249, 0.48440918467190497, 0.6217313156769471], "far_tenth": 1.4585289650949065, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false}', 'null', '[]', '{"kept": [], "is_outright": false, "at": "2026-12-30T08:21:27.351120+00:00", "reason": "it was loaded", "choice": "trees and a linear model, k=32", "measure": "accuracy", "score": 0.875, "plain_score": 0.825, "rows": 160, "seconds": 13.651072156000737, "labelled": 160, "changes": 160, "revised": 0, "newest_age": 159, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}', true, NULL, '{"answers": {"$artifact": {"sha256": "d855b138b95b9bb238473ee108e2a9774063f02f5477ebcb198c2ecc496d1e26"}}, "ranking": [null, 0.42996311255027336, 1.0], "far": 5.6197492164266425, "fewest_voters": 16, "reach": 2.6877453662952826, "automated": [[0.001, 0.0, 0.0], [0.002, 0.0, 0.0], [0.005, 0.0, 0.0], [0.01, 0.0, 0.0], [0.015, 0.0, 0.0], [0.02, 0.0, 0.0], [0.03, 0.0, 0.0], [0.04, 0.0, 0.0], [0.05, 0.0, 0.0], [0.075, 0.0, 0.0], [0.1, 0.0, 0.0], [0.15, 0.0, 0.0], [0.2, 0.0, 0.0], [0.3, 0.95, 0.10526315789473684]], "open_columns": [], "goes_by_wording": true, "by_learned_distance": false, "settings": "504e42c42f0268fa", "instances": 160, "unlabelled": 0, "changes": 160, "newest_age": 159}');
INSERT INTO ibldb.history VALUES ('8b9efa9e-761e-45ce-82fe-db626e03c8a9', 1, 7, NULL, '2026-12-30 08:21:24.935433+00', 'start', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', 2, 7, 1, '2026-12-30 08:21:24.935433+00', 'add', 8, 'ibldb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-ac4c-55d4-3a0b-d404cd68ab90', 3, 7, 2, '2026-12-30 08:21:25.089243+00', 'relabel', 2, 'ibldb', 'ñ', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-ad24-0f31-854a-0da82f4d3d0b', 4, 7, 3, '2026-12-30 08:21:25.089243+00', 'replace', 2, 'ibldb', 'ñ', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('eaa479d2-4e21-42f2-8faa-a659699ede4d', 5, 7, NULL, '2026-12-30 08:21:25.089243+00', 'entry', NULL, NULL, NULL, NULL, '{"generation":1,"task":"classification","roles":{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null},"features":{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}},"settings":{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0},"encoder":{"version": 1, "median": [3.0, 0.5, 1714824000.0, 3.0, 0.75], "stored_median": [3.0, 0.0, 1714780800.0, 3.0, 0.75], "mean": [3.2857142857142856, 0.5, 1714824000.0, 3.0, 0.75], "deviation": [2.3733211036908783, 0.5, 197967.2700220923, 2.0, 0.5], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [7.0, 1.0, 1715126400.0, 6.0, 1.5], "quartile_range": [3.5, 1.0, 302400.0, 3.0, 0.75], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.125, "colour": 0.25, "shape": 0.125}},"profile":{"instances": 8, "points": 8, "changes": 8, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false},"calibration":null,"evidence":null,"learning":{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}}', NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-c01a-87ef-2a0c-a8d0f4ed0cd3', 7, 7, 4, '2026-12-30 08:21:25.39649+00', 'delete', 2, 'ibldb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('ca936a23-c48c-4c20-b8d1-91f05025033b', 8, 7, NULL, '2026-12-30 08:21:25.39649+00', 'entry', NULL, NULL, NULL, NULL, '{"generation":2,"task":"classification","roles":{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null},"features":{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}},"settings":{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0},"encoder":{"version": 1, "median": [5.0, 1.0, 1714867200.0, 3.5, 0.875], "stored_median": [4.0, 1.0, 1714867200.0, 3.0, 0.75], "mean": [6.25, 0.5555555555555556, 1714876800.0, 3.75, 0.9375], "deviation": [5.9107952087684446, 0.4969039949999533, 239038.07228138365, 2.7271780286589284, 0.6817945071647321], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [20.0, 1.0, 1715299200.0, 9.0, 2.25], "quartile_range": [5.0, 1.0, 345600.0, 3.5, 0.875], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.1111111111111111, "colour": 0.1111111111111111, "shape": 0.1111111111111111}},"profile":{"instances": 9, "points": 9, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [6.762681159420293, 0.0, 0.5952380952380952, 1.0, 1.0], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false},"calibration":null,"evidence":null,"learning":{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}}', NULL, NULL);
INSERT INTO ibldb.history VALUES ('67e3195b-1153-4efe-9c6d-8c1b5514d884', 10, 7, NULL, '2026-12-30 08:21:25.509962+00', 'entry', NULL, NULL, NULL, NULL, '{"generation":3,"task":"classification","roles":{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null},"features":{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}},"settings":{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0},"encoder":{"version": 1, "median": [6.5, 1.0, 1714953600.0, 3.5, 0.875], "stored_median": [6.0, 1.0, 1714953600.0, 2.0, 0.5], "mean": [7.166666666666667, 0.5714285714285714, 1714891885.7142856, 3.8333333333333335, 0.9583333333333334], "deviation": [6.568020165079344, 0.4948716593053935, 268155.4955541996, 3.131382371342656, 0.782845592835664], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [20.0, 1.0, 1715299200.0, 9.0, 2.25], "quartile_range": [6.25, 1.0, 432000.0, 4.5, 1.125], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.14285714285714285, "colour": 0.14285714285714285, "shape": 0.14285714285714285}},"profile":{"instances": 7, "points": 7, "changes": 14, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [6.935211471485489, -0.005555555555555548, 0.7993599590373783, 1.2128851540616246, 1.2128851540616246], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false},"calibration":null,"evidence":null,"learning":{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}}', NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-ccf6-1b01-4cfe-8f41c645d350', 11, 7, 5, '2026-12-30 08:21:25.509962+00', 'configure', 0, 'ibldb', NULL, '{"before": {"metric": "euclidean"}, "after": {"metric": "manhattan"}}', NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-d29f-6be0-261f-f5580b1970de', 12, 7, 6, '2026-12-30 08:21:25.699221+00', 'undo', 2, 'ibldb', NULL, NULL, NULL, NULL, 4);
INSERT INTO ibldb.history VALUES ('bf825796-d375-4fdc-986f-06d17506b0dc', 13, 7, NULL, '2026-12-30 08:21:25.699221+00', 'entry', NULL, NULL, NULL, NULL, '{"generation":4,"task":"classification","roles":{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null},"features":{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}},"settings":{"k": 2, "metric": "manhattan", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": null, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0},"encoder":{"version": 1, "median": [6.5, 1.0, 1714953600.0, 3.5, 0.875], "stored_median": [6.0, 1.0, 1714953600.0, 2.0, 0.5], "mean": [7.166666666666667, 0.5714285714285714, 1714891885.7142856, 3.8333333333333335, 0.9583333333333334], "deviation": [6.568020165079344, 0.4948716593053935, 268155.4955541996, 3.131382371342656, 0.782845592835664], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [20.0, 1.0, 1715299200.0, 9.0, 2.25], "quartile_range": [6.25, 1.0, 432000.0, 4.5, 1.125], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.14285714285714285, "colour": 0.14285714285714285, "shape": 0.14285714285714285}},"profile":{"instances": 7, "points": 7, "changes": 14, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [], "far_tenth": null, "sparse": [], "sparse_ef_search": null, "shift": [6.935211471485489, -0.005555555555555548, 0.7993599590373783, 1.2128851540616246, 1.2128851540616246], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false},"calibration":null,"evidence":null,"learning":{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}}', NULL, NULL);
INSERT INTO ibldb.history VALUES ('acb501b2-c103-43e1-b1e2-f1fb0adc213f', 15, 8, NULL, '2026-12-30 08:21:26.055118+00', 'start', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', 16, 8, 1, '2026-12-30 08:21:26.055118+00', 'add', 12, 'ibldb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('22659c7b-5535-4c0b-b4ef-22ace2ea0196', 17, 8, NULL, '2026-12-30 08:21:26.22416+00', 'entry', NULL, NULL, NULL, NULL, '{"generation":1,"task":"classification","roles":{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null},"features":{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}},"settings":{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": {"$artifact": {"sha256": "8448424d636c26e2b12b8f46abb421ff60dcc03083c4f4228ce81e0301aacca8"}}, "smoothing": 0.0, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0},"encoder":{"version": 1, "median": [6.0, 0.5, 1714996800.0, 5.0, 1.25], "stored_median": [6.0, 0.0, 1714953600.0, 5.0, 1.25], "mean": [5.545454545454546, 0.5, 1714996800.0, 5.363636363636363, 1.3409090909090908], "deviation": [3.6021114102107186, 0.5, 298257.3385517949, 3.5744733184250004, 0.8936183296062501], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [11.0, 1.0, 1715472000.0, 11.0, 2.75], "quartile_range": [6.0, 1.0, 475200.0, 6.0, 1.5], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.08333333333333333, "colour": 0.3333333333333333, "shape": 0.08333333333333333}},"profile":{"instances": 12, "points": 12, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845527650407, 0.6893845552487825, 0.6893845579808984, 0.6893845607130143, 0.6893845634451303, 0.6893845661772462, 0.6893845689093622, 0.689384571641478, 0.689384574373594, 0.68938457710571, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.6893845776024583, 0.7242702492188099, 0.7722380476912932, 0.8202058461637766, 0.8681736446362601, 0.9161414431087435, 0.964109241581227, 1.0120770400537105, 1.0600448385261936, 1.1080126369986771, 1.125978071015416, 1.1267992967717293, 1.1276205225280427, 1.1284417482843558, 1.1292629740406692, 1.1300841997969826, 1.130905425553296, 1.1317266513096094, 1.1325478770659225, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1329211615006105, 1.1331924595296823, 1.1337893151936405, 1.1343861708575986, 1.1349830265215568, 1.135579882185515, 1.136176737849473, 1.136773593513431, 1.1373704491773893, 1.1379673048413474, 1.1422630443210766, 1.153031830478405, 1.1638006166357335, 1.174569402793062, 1.1853381889503904, 1.196106975107719, 1.2068757612650471, 1.2176445474223756, 1.2284133335797043, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2362451780577612, 1.2367627264521615, 1.239609242621362, 1.2424557587905627, 1.2453022749597633, 1.248148791128964, 1.2509953072981645, 1.2538418234673652, 1.2566883396365658, 1.2595348558057664, 1.2641350727938483, 1.2862722979707417, 1.3084095231476347, 1.330546748324528, 1.3526839735014209, 1.374821198678314, 1.3969584238552075, 1.4190956490321005, 1.441232874208994, 1.4633700993858871], "far_tenth": 9.543776016146788, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false},"calibration":null,"evidence":null,"learning":{"kept": [], "is_outright": false, "at": null, "reason": "", "choice": "", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 0, "changes": 0, "revised": 0, "newest_age": -1, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}}', NULL, NULL);
INSERT INTO ibldb.history VALUES ('18f5fa58-f67e-2c9c-c201-10ddca175f75', 19, 8, 2, '2026-12-30 08:21:26.22416+00', 'configure', 0, 'ibldb', NULL, '{"before": {"learned_distance": {"$artifact": {"sha256": "8448424d636c26e2b12b8f46abb421ff60dcc03083c4f4228ce81e0301aacca8"}}, "smoothing": 0.0}, "after": {"learned_distance": {"$artifact": {"sha256": "491a7698c7d16a0cdae51eae393bc646a4d68c1678b17b586674ff855a625a42"}}, "smoothing": 0.5}}', NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('8c547e48-263a-4369-b57d-670fa24b2bdf', 20, 8, 3, '2026-12-30 08:21:26.392698+00', 'calibrate', 0, 'ibldb', NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.history VALUES ('c61d8b66-4629-4ccd-9769-d333d171f753', 21, 8, NULL, '2026-12-30 08:21:26.392698+00', 'entry', NULL, NULL, NULL, NULL, '{"generation":2,"task":"classification","roles":{"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null},"features":{"columns": [{"name": "size", "kind": "number", "width": 1, "form": "int"}, {"name": "colour", "kind": "category", "width": 1, "form": ""}, {"name": "ripe", "kind": "boolean", "width": 1, "form": "boolean"}, {"name": "picked", "kind": "time", "width": 1, "form": "date"}, {"name": "shape", "kind": "vector", "width": 2, "form": ""}], "array_width": 0, "roles": {"target": "fruit", "id_column": "code", "metadata_columns": ["farm"], "ignore": [], "kinds": {}, "locations": {}, "scope": null, "time": null}, "left_out": {}, "conventions": {"as_written": true, "forms": {"code": "text", "farm": "text", "fruit": "text"}}},"settings":{"k": 2, "metric": "euclidean", "p": 2.0, "weights": "uniform", "aggregate": "mean", "ties": "all", "method": "knn", "scale": "standard", "feature_weights": null, "projection": null, "class_weights": null, "max_distance": null, "index": true, "history_days": 365000.0, "learned_distance": {"$artifact": {"sha256": "491a7698c7d16a0cdae51eae393bc646a4d68c1678b17b586674ff855a625a42"}}, "smoothing": 0.5, "text_model": null, "filter_keys": null, "on_missing": "skip", "learn": false, "recency": 0.0},"encoder":{"version": 1, "median": [6.0, 0.5, 1714996800.0, 5.0, 1.25], "stored_median": [6.0, 0.0, 1714953600.0, 5.0, 1.25], "mean": [5.545454545454546, 0.5, 1714996800.0, 5.363636363636363, 1.3409090909090908], "deviation": [3.6021114102107186, 0.5, 298257.3385517949, 3.5744733184250004, 0.8936183296062501], "low": [0.0, 0.0, 1714521600.0, 0.0, 0.0], "high": [11.0, 1.0, 1715472000.0, 11.0, 2.75], "quartile_range": [6.0, 1.0, 475200.0, 6.0, 1.5], "categories": {"colour": ["green", "red"]}, "gaps": {"size": 0.08333333333333333, "colour": 0.3333333333333333, "shape": 0.08333333333333333}},"profile":{"instances": 12, "points": 12, "changes": 12, "search": "exact", "reason": "the collection is small enough that a scan is as quick as an index", "ef_search": null, "recall": null, "failed_at": 0, "thorough": false, "nearest": [0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5398802278894018, 0.5399749717699812, 0.5400791900386186, 0.540183408307256, 0.5402876265758935, 0.5403918448445308, 0.5404960631131682, 0.5406002813818056, 0.540704499650443, 0.5408087179190804, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5408276666951962, 0.5556154104197192, 0.5759485580409381, 0.5962817056621571, 0.6166148532833762, 0.6369480009045951, 0.6572811485258142, 0.6776142961470333, 0.6979474437682521, 0.7182805913894712, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7256744632517327, 0.7283309508127872, 0.7332011780080538, 0.7380714052033204, 0.742941632398587, 0.7478118595938537, 0.7526820867891202, 0.7575523139843868, 0.7624225411796534, 0.76729276837492, 0.7701606822013009, 0.7706258199850186, 0.7710909577687364, 0.7715560955524542, 0.772021233336172, 0.7724863711198898, 0.7729515089036076, 0.7734166466873255, 0.7738817844710433, 0.7748018254903379, 0.776517947171892, 0.7782340688534461, 0.7799501905350003, 0.7816663122165545, 0.7833824338981086, 0.7850985555796627, 0.7868146772612168, 0.788530798942771, 0.7900110571800665, 0.7908623462326722, 0.7917136352852778, 0.7925649243378835, 0.7934162133904892, 0.7942675024430949, 0.7951187914957005, 0.7959700805483062, 0.7968213696009119, 0.8003934843052559, 0.816209314442423, 0.8320251445795903, 0.8478409747167573, 0.8636568048539244, 0.8794726349910917, 0.8952884651282588, 0.911104295265426, 0.926920125402593, 0.9459122539329297, 0.9966673663949622, 1.0474224788569941, 1.098177591319026, 1.1489327037810577, 1.1996878162430895, 1.2504429287051222, 1.301198041167154, 1.3519531536291867, 1.4027082660912185], "far_tenth": 6.754789036687221, "sparse": [], "sparse_ef_search": null, "shift": [], "choice": "", "chosen_at": 0, "cells": null, "tags": null, "unlabelled": 0, "has_own_tables": false},"calibration":null,"evidence":null,"learning":{"kept": [], "is_outright": false, "at": "2026-12-30T08:21:26.118240+00:00", "reason": "they were set", "choice": "the given distance, k=2", "measure": "", "score": null, "plain_score": null, "rows": 0, "seconds": 0.0, "labelled": 12, "changes": 12, "revised": 0, "newest_age": 11, "edits": 0, "rules": [], "awaited": [], "lacks_distance": false}}', NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (0, 1, '705e8986-b3f6-6259-3607-8f0e0a2993a2', '0', '"apple"', NULL, '[0,"green",false,"2024-05-01"]', '\x000000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (1, 1, '8891762f-2290-8e0a-b8c5-d6ab4c41408b', '"f1"', '"apple"', '{"farm": "ñ"}', '[1,"red",true,"2024-05-02"]', '\x020000803f0000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (2, 1, '3fd38b86-91ac-b985-2c37-202d66ee20da', '2', '"apple"', NULL, '[2,null,false,"2024-05-03"]', '\x02000000400000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (3, 1, 'da1f5429-a044-535e-5a61-b07da64ba176', '"f3"', '"apple"', '{"farm": "ñ"}', '[3,"green",true,"2024-05-04"]', '\x02000040400000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (4, 1, '72b82549-b77f-9d61-b529-13445f076c49', '4', '1', NULL, '[4,"red",false,"2024-05-05"]', '\x000401', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (5, 1, '18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', '"f5"', '1', '{"farm": "ñ"}', '[null,null,true,"2024-05-06"]', '\x020000a0400000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (6, 1, '771cd80f-e31b-3656-8f14-d123bcd765ea', '6', '1', NULL, '[6,"green",false,"2024-05-07"]', '\x020000c0400000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (7, 1, 'fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', '"f7"', '1', '{"farm": "ñ"}', '[7,"red",true,"2024-05-08"]', '\x020000c07f0000c07f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (8, 1, 'd78ce1cb-bbb1-93b2-fb20-1c6a905cd45e', '8', 'true', NULL, '[8,null,false,"2024-05-09"]', '\x000802', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (9, 1, 'de00cb78-94f2-4dde-6319-120126a1f9aa', '"f9"', 'true', '{"farm": "ñ"}', '[9,"green",true,"2024-05-10"]', '\x020000104100001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (10, 1, 'fca913bb-d6ad-38f2-a1da-d5147a53196d', '10', 'true', NULL, '[10,"red",false,"2024-05-11"]', '\x020000204100002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_1 VALUES (11, 1, 'c363c75e-c4c1-8f25-f8f7-69bdf0f4e6ba', '"f11"', 'true', '{"farm": "ñ"}', '[11,null,true,"2024-05-12"]', '\x020000304100003040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (0, 1, '709e80c8-8487-a241-1e1e-e4dfb9f22a86', '0', 'false', '{"tenant": 0}', NULL, '\x000000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (1, 1, '225718b2-aa51-93f7-cb02-2c87c3c681ed', '1', 'false', '{"tenant": 1}', NULL, '\x020000803f0000003e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (2, 1, '6f857513-8c7b-51f1-a442-f1b01376d586', '2', 'false', '{"tenant": 2}', NULL, '\x02000000400000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (3, 1, 'f2c7c67a-c695-5478-70df-8f3a98886577', '3', 'false', '{"tenant": 0}', NULL, '\x02000040400000c03e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (4, 1, '87375fb9-63f3-30a7-272a-5e25ab00a7bf', '4', 'false', '{"tenant": 1}', NULL, '\x02000080400000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (5, 1, '0ac486f8-28b1-96b2-f213-f09d2e8bf6a0', '5', 'false', '{"tenant": 2}', NULL, '\x020000a0400000203f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (6, 1, 'a428db7e-945a-9ddc-9713-e20e8bcfee34', '6', 'false', '{"tenant": 0}', NULL, '\x020000c0400000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (7, 1, 'c55d497c-71e0-d026-4d50-e081fbc78cbe', '7', 'false', '{"tenant": 1}', NULL, '\x000700', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (8, 1, 'baf5d79c-102b-94f8-38f5-513c6258e17d', '8', 'false', '{"tenant": 2}', NULL, '\x02000000410000003e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (9, 1, '5bf52cfe-8977-c6c0-27cf-f34e6e7c3003', '9', 'false', '{"tenant": 0}', NULL, '\x02000010410000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (10, 1, '31375e3f-9a4e-8a8c-2339-74ef4f9697ff', '10', 'false', '{"tenant": 1}', NULL, '\x02000020410000c03e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (11, 1, '2c56ea62-ce74-7535-a8d3-377d8ac3d4a7', '11', 'false', '{"tenant": 2}', NULL, '\x02000030410000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (12, 1, 'fc49e081-c281-ec33-75b5-012eaa588f9c', '12', 'true', '{"tenant": 0}', NULL, '\x02000040410000203f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (13, 1, '58cdb0dd-cd20-0891-0772-b0005601a63a', '13', 'true', '{"tenant": 1}', NULL, '\x02000050410000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (14, 1, '489cb9da-171c-27e5-8bfd-e4f226192f7e', '14', 'true', '{"tenant": 2}', NULL, '\x000e00', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (15, 1, '9c82e670-fed2-afb4-982e-0cf782403fb7', '15', 'true', '{"tenant": 0}', NULL, '\x02000070410000003e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (16, 1, 'a84395b0-1047-b574-4ed4-d30c74d25c0b', '16', 'true', '{"tenant": 1}', NULL, '\x02000080410000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (17, 1, 'c79dab44-ef45-4af1-b226-ed2cfec2924b', '17', 'true', '{"tenant": 2}', NULL, '\x02000088410000c03e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (18, 1, '5d1d4466-0e8d-2d5f-97a5-d5dc23bd2d9a', '18', 'true', '{"tenant": 0}', NULL, '\x02000090410000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (19, 1, '69a155e7-6f5b-158c-b3ee-79e304efb6e0', '19', 'true', '{"tenant": 1}', NULL, '\x02000098410000203f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (20, 1, '8499692b-5efa-c8b5-1a41-3b5fbf7304f9', '20', 'true', '{"tenant": 2}', NULL, '\x020000a0410000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (21, 1, '9da3d38d-bf65-5a33-f925-20e7a7c0ce63', '21', 'true', '{"tenant": 0}', NULL, '\x001500', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (22, 1, 'aff68200-bb1c-8d0b-f000-3b724c892aef', '22', 'true', '{"tenant": 1}', NULL, '\x020000b0410000003e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (23, 1, '1ccd02ca-9a0b-59db-95f5-8f1728e832f3', '23', 'false', '{"tenant": 2}', NULL, '\x02000000000000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (24, 1, 'feddad5e-c8e7-703e-f6b8-5b7b8f965790', '24', 'false', '{"tenant": 0}', NULL, '\x020000803f0000b03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (25, 1, '7bf6be62-426d-2a80-7cb7-9a09082cc1e5', '25', 'false', '{"tenant": 1}', NULL, '\x02000000400000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (26, 1, '35bc4f7b-ea34-9a36-0ee0-ffdf9bc86dbf', '26', 'false', '{"tenant": 2}', NULL, '\x02000040400000d03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (27, 1, '69b09c7b-3dbf-c63c-2b90-db95b92e4b60', '27', 'false', '{"tenant": 0}', NULL, '\x02000080400000e03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (28, 1, 'b7dd5d3d-381f-6976-747c-2484f23c9677', '28', 'false', '{"tenant": 1}', NULL, '\x000501', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (29, 1, 'aaf3e266-96c1-99b0-91d0-b2ed90178610', '29', 'false', '{"tenant": 2}', NULL, '\x020000c0400000903f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (30, 1, 'fc3ec856-886e-3f6b-4eeb-a15b666442a3', '30', 'false', '{"tenant": 0}', NULL, '\x020000e0400000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (31, 1, '53efc57e-8625-b295-5e20-dad7dc95c784', '31', 'false', '{"tenant": 1}', NULL, '\x02000000410000b03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (32, 1, '86ce78da-d08e-2bc8-d0c0-6bc46c926207', '32', 'false', '{"tenant": 2}', NULL, '\x02000010410000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (33, 1, '206eba5f-fb37-0788-ba6d-1e5ba20f6a4e', '33', 'false', '{"tenant": 0}', NULL, '\x02000020410000d03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (34, 1, '4e098e3d-f4a8-bb37-3f68-81dc364ef582', '34', 'false', '{"tenant": 1}', NULL, '\x02000030410000e03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (35, 1, '4f005762-7bf9-8cf3-a7a7-c5af185ff3bd', '35', 'true', '{"tenant": 2}', NULL, '\x000c01', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (36, 1, 'fec6abc6-d544-0709-948a-1c4710b3455b', '36', 'true', '{"tenant": 0}', NULL, '\x02000050410000903f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (37, 1, 'fc11e8d9-89dd-eac8-c9fa-e5db13de8c12', '37', 'true', '{"tenant": 1}', NULL, '\x02000060410000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (38, 1, '6d268ae1-35d9-218d-f19d-3a414130ea12', '38', 'true', '{"tenant": 2}', NULL, '\x02000070410000b03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (39, 1, 'c0fe71a9-2718-64d7-e044-7f99bbc0695a', '39', 'true', '{"tenant": 0}', NULL, '\x02000080410000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (40, 1, '06db3edb-ff92-740a-5f31-de659d014953', '40', 'true', '{"tenant": 1}', NULL, '\x02000088410000d03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (41, 1, '969f0ee5-81c4-3219-7716-7550be1bbb33', '41', 'true', '{"tenant": 2}', NULL, '\x02000090410000e03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (42, 1, '599a529c-3295-0787-8589-e46529dd0245', '42', 'true', '{"tenant": 0}', NULL, '\x001301', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (43, 1, 'e54e9512-b1d6-11ce-2f04-bac8ab343e8c', '43', 'true', '{"tenant": 1}', NULL, '\x020000a0410000903f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (44, 1, '7aa4bba9-d3e4-33b0-6fdb-3fecfde46288', '44', 'true', '{"tenant": 2}', NULL, '\x020000a8410000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (45, 1, '6d83ac07-b2f3-911b-883c-add07176d3ab', '45', 'true', '{"tenant": 0}', NULL, '\x020000b0410000b03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (46, 1, '9c8e1177-72b8-4575-e3ae-71dbed653c29', '46', 'false', '{"tenant": 1}', NULL, '\x020000000000002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (47, 1, 'b644d398-a783-d352-a0cf-33cb1965db9c', '47', 'false', '{"tenant": 2}', NULL, '\x020000803f00002840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (48, 1, '813bb339-cfe5-20c3-7f70-c0401bfe4b4e', '48', 'false', '{"tenant": 0}', NULL, '\x020000004000003040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (49, 1, 'ca175b7b-97e4-180f-f4b1-dc13271f897a', '49', 'false', '{"tenant": 1}', NULL, '\x000302', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (50, 1, 'c9f3d075-0761-158d-5851-735063613b4c', '50', 'false', '{"tenant": 2}', NULL, '\x020000804000000840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (51, 1, '924a7baa-5eca-ed6d-b76c-3cb8457accd6', '51', 'false', '{"tenant": 0}', NULL, '\x020000a04000001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (52, 1, '7a4b652c-5740-1434-d707-a59a134d7286', '52', 'false', '{"tenant": 1}', NULL, '\x020000c04000001840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (53, 1, '6de25bb3-079d-3819-3cf0-d17750243b04', '53', 'false', '{"tenant": 2}', NULL, '\x020000e04000002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (54, 1, '388545d2-9400-04c4-1b2f-e19e1597ea67', '54', 'false', '{"tenant": 0}', NULL, '\x020000004100002840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (55, 1, 'c833be96-f954-6846-78a1-c4e4825c1e33', '55', 'false', '{"tenant": 1}', NULL, '\x020000104100003040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (56, 1, 'b0dee266-d108-862c-239c-f67540f997c1', '56', 'false', '{"tenant": 2}', NULL, '\x000a02', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (57, 1, 'a306b1d4-5ed1-e014-b89e-cae0e567ceff', '57', 'false', '{"tenant": 0}', NULL, '\x020000304100000840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (58, 1, '2c33684d-bf1e-e1fa-0b76-973799e18a88', '58', 'true', '{"tenant": 1}', NULL, '\x020000404100001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (59, 1, '186e10c0-d406-2895-cf95-a5cd52ca9ccf', '59', 'true', '{"tenant": 2}', NULL, '\x020000504100001840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (60, 1, '653bd49f-a30b-2ab4-69d6-9f3e927f3ef6', '60', 'true', '{"tenant": 0}', NULL, '\x020000604100002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (61, 1, 'bd9fc217-9c75-6be9-576b-443e3a2567f1', '61', 'true', '{"tenant": 1}', NULL, '\x020000704100002840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (62, 1, '7f27755d-53b6-2f3c-ec0e-e5ea1823bba3', '62', 'true', '{"tenant": 2}', NULL, '\x020000804100003040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (63, 1, 'ac9dca3a-333b-9e77-f986-fb7279a2a0dc', '63', 'true', '{"tenant": 0}', NULL, '\x001102', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (64, 1, '6125b20c-9d86-c365-8241-2eb7b56c7def', '64', 'true', '{"tenant": 1}', NULL, '\x020000904100000840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (65, 1, '83761588-6e64-8f79-a271-a7e0d57a4b22', '65', 'true', '{"tenant": 2}', NULL, '\x020000984100001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (66, 1, '4a487622-df31-6ce7-50ad-c0c1b0371fc2', '66', 'true', '{"tenant": 0}', NULL, '\x020000a04100001840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (67, 1, '5b33dda2-f6d9-a12b-abc9-a5b29646e244', '67', 'true', '{"tenant": 1}', NULL, '\x020000a84100002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (68, 1, 'fde71a41-7980-8354-b3eb-b32538a144f4', '68', 'true', '{"tenant": 2}', NULL, '\x020000b04100002840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (69, 1, '61b65cec-3fa1-f693-321a-7773c826e694', '69', 'false', '{"tenant": 0}', NULL, '\x020000000000007040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (70, 1, 'b744d600-fbe3-8537-0297-8ec726c166d2', '70', 'false', '{"tenant": 1}', NULL, '\x000103', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (71, 1, '92f90dfd-4f03-deaa-5c4c-7a0a611c510c', '71', 'false', '{"tenant": 2}', NULL, '\x020000004000004840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (72, 1, 'f4cb0d70-ca24-aeec-1362-9194a342529e', '72', 'false', '{"tenant": 0}', NULL, '\x020000404000005040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (73, 1, 'e1e3dd50-e3b8-af4e-ec5a-72b301788979', '73', 'false', '{"tenant": 1}', NULL, '\x020000804000005840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (74, 1, '6f374097-7f88-1816-dd1b-12371dc5b41e', '74', 'false', '{"tenant": 2}', NULL, '\x020000a04000006040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (75, 1, 'c1aac7a8-0057-45e7-e003-47dc818d8d82', '75', 'false', '{"tenant": 0}', NULL, '\x020000c04000006840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (76, 1, 'ab82b736-826b-3052-04f9-439cfb4964c3', '76', 'false', '{"tenant": 1}', NULL, '\x020000e04000007040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (77, 1, '21b653b2-52d8-c624-1958-f09e5b9ad2f4', '77', 'false', '{"tenant": 2}', NULL, '\x000803', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (78, 1, 'a53e741b-36c1-0a2f-415d-fb5ba92aadfb', '78', 'false', '{"tenant": 0}', NULL, '\x020000104100004840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (79, 1, '075ff6c9-4cf8-8087-e210-9bb24d70c00a', '79', 'false', '{"tenant": 1}', NULL, '\x020000204100005040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (80, 1, '99fe9a56-f012-25d8-0c82-799c153863a8', '80', 'false', '{"tenant": 2}', NULL, '\x020000304100005840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (81, 1, '223f328c-516b-e1b5-e6e2-1eb8ffce862f', '81', 'true', '{"tenant": 0}', NULL, '\x020000404100006040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (82, 1, 'bce19b56-b921-6a6a-77cc-e62a01076630', '82', 'true', '{"tenant": 1}', NULL, '\x020000504100006840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (83, 1, '3411a345-64b2-6279-3788-7e71e0b2fd67', '83', 'true', '{"tenant": 2}', NULL, '\x020000604100007040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (84, 1, '936b7ee8-e543-eadf-21d4-a9341c4dcbed', '84', 'true', '{"tenant": 0}', NULL, '\x000f03', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (85, 1, '22a38c72-cdda-33a3-b824-3d569cff0279', '85', 'true', '{"tenant": 1}', NULL, '\x020000804100004840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (86, 1, '20fe1ac8-a7a2-b5a1-a212-72e7ceee16b7', '86', 'true', '{"tenant": 2}', NULL, '\x020000884100005040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (87, 1, 'be7f49d9-4d0e-3d20-347e-097a51fa0ceb', '87', 'true', '{"tenant": 0}', NULL, '\x020000904100005840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (88, 1, 'dd9500ef-cda9-b9c7-0eb4-ec730f941f9f', '88', 'true', '{"tenant": 1}', NULL, '\x020000984100006040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (89, 1, 'ec363a23-b559-b5ab-6ba8-56df0ad66db6', '89', 'true', '{"tenant": 2}', NULL, '\x020000a04100006840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (90, 1, 'ad62c9fa-164d-bd44-b3c2-50e688c59796', '90', 'true', '{"tenant": 0}', NULL, '\x020000a84100007040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (91, 1, 'b8e79202-f486-f306-8d07-7ab0109453ef', '91', 'true', '{"tenant": 1}', NULL, '\x001603', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (92, 1, 'f5a4a794-c7e2-ecdb-b68c-41b3b76e6a3b', '92', 'false', '{"tenant": 2}', NULL, '\x020000000000008440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (93, 1, '9a7c14a0-8286-3560-1916-530a49e76b88', '93', 'false', '{"tenant": 0}', NULL, '\x020000803f00008840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (94, 1, '11ca2948-f7b5-6b30-1d8a-cdf596dfec31', '94', 'false', '{"tenant": 1}', NULL, '\x020000004000008c40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (95, 1, 'd9adac1f-4884-df2c-95cc-f8774c8704b6', '95', 'false', '{"tenant": 2}', NULL, '\x020000404000009040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (96, 1, 'f7db43b1-ceec-4ec9-f565-faac111a9b86', '96', 'false', '{"tenant": 0}', NULL, '\x020000804000009440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (97, 1, '93024410-ecd0-9d05-2617-4685039830db', '97', 'false', '{"tenant": 1}', NULL, '\x020000a04000009840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (98, 1, 'f084e5fc-e646-ff60-b5aa-503d5c2a2a9c', '98', 'false', '{"tenant": 2}', NULL, '\x000604', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (99, 1, '3c768143-cbcf-1e9b-7f51-2d3e8661d676', '99', 'false', '{"tenant": 0}', NULL, '\x020000e04000008440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (100, 1, '6bb0e209-013d-f807-eabb-8c4cb257a5cf', '100', 'false', '{"tenant": 1}', NULL, '\x020000004100008840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (101, 1, 'cb2fbdb3-0b36-7027-a934-ca2bcffc3ec5', '101', 'false', '{"tenant": 2}', NULL, '\x020000104100008c40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (102, 1, 'ec4ac9e2-e11f-44be-0e6c-fd43ada43162', '102', 'false', '{"tenant": 0}', NULL, '\x020000204100009040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (103, 1, '67aba8cc-80c3-bb81-86ce-37c3e68bbfae', '103', 'false', '{"tenant": 1}', NULL, '\x020000304100009440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (104, 1, '7d210fce-3f43-a2ed-aebb-4dfb8d03f7ec', '104', 'true', '{"tenant": 2}', NULL, '\x020000404100009840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (105, 1, '6b2a4c5b-96c9-e5e3-e351-14e315bc7c16', '105', 'true', '{"tenant": 0}', NULL, '\x000d04', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (106, 1, '9b7a1891-4ddd-68c3-2ac0-c5af135d17f8', '106', 'true', '{"tenant": 1}', NULL, '\x020000604100008440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (107, 1, '1d2bfbe3-f1da-4448-a59a-540cca4ed03b', '107', 'true', '{"tenant": 2}', NULL, '\x020000704100008840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (108, 1, 'a34b2873-9280-2ab2-d6d0-79f401f2ce52', '108', 'true', '{"tenant": 0}', NULL, '\x020000804100008c40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (109, 1, '0772c1d3-2437-d47f-4361-04f26d4525b4', '109', 'true', '{"tenant": 1}', NULL, '\x020000884100009040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (110, 1, 'f1922110-f1dc-5c6e-8d74-01ba14d40bf4', '110', 'true', '{"tenant": 2}', NULL, '\x020000904100009440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (111, 1, 'fd4ba76f-e866-cb92-a064-584d21df683e', '111', 'true', '{"tenant": 0}', NULL, '\x020000984100009840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (112, 1, '62c83db4-023b-6f4f-9c3c-f0312e97fd5f', '112', 'true', '{"tenant": 1}', NULL, '\x001404', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (113, 1, 'b010a8ff-3635-19e7-b418-bef31bd16762', '113', 'true', '{"tenant": 2}', NULL, '\x020000a84100008440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (114, 1, 'a14b3462-c3df-cb73-570f-87ce0b73a76c', '114', 'true', '{"tenant": 0}', NULL, '\x020000b04100008840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (115, 1, '8db46c08-83d2-e5f7-6e3d-7fde98b0657e', '115', 'false', '{"tenant": 1}', NULL, '\x02000000000000ac40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (116, 1, '76435ed7-7374-00fa-78a1-817173de71f1', '116', 'false', '{"tenant": 2}', NULL, '\x020000803f0000b040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (117, 1, '893520e5-0078-a414-9ed0-181895e0639f', '117', 'false', '{"tenant": 0}', NULL, '\x02000000400000b440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (118, 1, 'f33ac314-e9cb-a41b-7463-536bb41d8fb0', '118', 'false', '{"tenant": 1}', NULL, '\x02000040400000b840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (119, 1, 'a2e0b76c-0551-1e50-5fe0-a73e59f68a6e', '119', 'false', '{"tenant": 2}', NULL, '\x000405', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (120, 1, '52e3f878-0599-f218-c0ee-bb30fb2cf998', '120', 'false', '{"tenant": 0}', NULL, '\x020000a0400000a440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (121, 1, '1c038711-7b53-e7f2-a9e6-2c8200b8577a', '121', 'false', '{"tenant": 1}', NULL, '\x020000c0400000a840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (122, 1, 'd04bf5e8-7fa4-14ca-524b-a95959651da8', '122', 'false', '{"tenant": 2}', NULL, '\x020000e0400000ac40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (123, 1, 'd63259b5-8cab-eacc-4a9f-7d1b81eb14a4', '123', 'false', '{"tenant": 0}', NULL, '\x02000000410000b040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (124, 1, 'c772f1d2-57e0-20a7-773c-56ceedc9e8bd', '124', 'false', '{"tenant": 1}', NULL, '\x02000010410000b440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (125, 1, '3fa27e5a-c097-39dd-0f56-2b18c31bccd8', '125', 'false', '{"tenant": 2}', NULL, '\x02000020410000b840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (126, 1, '580a04ba-0a85-1934-46d0-d2194e8100a2', '126', 'false', '{"tenant": 0}', NULL, '\x000b05', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (127, 1, '90ec5234-e3b9-a1fa-71d6-b15fb0724a8b', '127', 'true', '{"tenant": 1}', NULL, '\x02000040410000a440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (128, 1, '2cfb0bf0-b6c7-ee17-08c0-93c47b8b8163', '128', 'true', '{"tenant": 2}', NULL, '\x02000050410000a840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (129, 1, '1913a658-cfe3-18e7-c10d-c94da5e41d44', '129', 'true', '{"tenant": 0}', NULL, '\x02000060410000ac40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (130, 1, '16f97d46-8166-87ff-1386-cc026cfb92b6', '130', 'true', '{"tenant": 1}', NULL, '\x02000070410000b040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (131, 1, 'c989456d-1a43-bfe7-f8a9-777766e5da01', '131', 'true', '{"tenant": 2}', NULL, '\x02000080410000b440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (132, 1, '187ca6d3-7bf4-9db2-badb-6ff300cf31fb', '132', 'true', '{"tenant": 0}', NULL, '\x02000088410000b840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (133, 1, 'f002904e-b843-8457-8b3e-8dcfe3b5ecfe', '133', 'true', '{"tenant": 1}', NULL, '\x001205', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (134, 1, '2d9aefee-f906-42f0-1865-4b33d60d9c4b', '134', 'true', '{"tenant": 2}', NULL, '\x02000098410000a440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (135, 1, '590cef9e-2076-5f62-b5d3-5e35dc3138f5', '135', 'true', '{"tenant": 0}', NULL, '\x020000a0410000a840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (136, 1, 'e0213a23-bba5-8285-4105-1cb47b01e7e2', '136', 'true', '{"tenant": 1}', NULL, '\x020000a8410000ac40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (137, 1, '9a1fd0cb-d99e-4176-c0b1-2a290751a4f8', '137', 'true', '{"tenant": 2}', NULL, '\x020000b0410000b040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (138, 1, 'f6fe8423-b801-8258-2b55-0619d11a6083', '138', 'false', '{"tenant": 0}', NULL, '\x02000000000000d440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (139, 1, 'baad14c0-a9de-7fa2-9727-78075fe6260f', '139', 'false', '{"tenant": 1}', NULL, '\x020000803f0000d840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (140, 1, '76c4ded8-1414-3a80-73a5-c5beadb9699a', '140', 'false', '{"tenant": 2}', NULL, '\x000206', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (141, 1, 'b1d0e523-0398-e8f5-1dc0-1b2107cf08ab', '141', 'false', '{"tenant": 0}', NULL, '\x02000040400000c440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (142, 1, 'f90ef7b9-d165-f399-2e12-db877fbbf0a9', '142', 'false', '{"tenant": 1}', NULL, '\x02000080400000c840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (143, 1, '8d8eaefd-7c15-191e-d62e-09974063fa1a', '143', 'false', '{"tenant": 2}', NULL, '\x020000a0400000cc40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (144, 1, 'c52f7bcb-1476-61ab-dd5e-c61c311650ba', '144', 'false', '{"tenant": 0}', NULL, '\x020000c0400000d040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (145, 1, '4c8f166b-9995-225f-a804-750c9e0cb5cf', '145', 'false', '{"tenant": 1}', NULL, '\x020000e0400000d440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (146, 1, '10df955e-3ad7-e7ab-ea65-2d886e3172e9', '146', 'false', '{"tenant": 2}', NULL, '\x02000000410000d840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (147, 1, '062b0c1d-a12b-cbae-86a9-70e0de8500bd', '147', 'false', '{"tenant": 0}', NULL, '\x000906', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (148, 1, '6d48fe7f-03aa-49bc-062a-2523bd652eab', '148', 'false', '{"tenant": 1}', NULL, '\x02000020410000c440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (149, 1, '1061dc18-9c11-53ee-7261-cda73946ff8a', '149', 'false', '{"tenant": 2}', NULL, '\x02000030410000c840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (150, 1, '17d3b7df-8e5d-a401-fcb1-a8d21585cfaf', '150', 'true', '{"tenant": 0}', NULL, '\x02000040410000cc40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (151, 1, '97c67fe1-5a9d-b69b-4774-c537f850c2dc', '151', 'true', '{"tenant": 1}', NULL, '\x02000050410000d040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (152, 1, '8482db87-dcb9-752f-5091-e9fbc72b8e01', '152', 'true', '{"tenant": 2}', NULL, '\x02000060410000d440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (153, 1, '7b3ffb89-2729-78f7-8a43-db0c6b43c606', '153', 'true', '{"tenant": 0}', NULL, '\x02000070410000d840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (154, 1, '543a8d7f-71d0-edea-efcf-8439551d3c55', '154', 'true', '{"tenant": 1}', NULL, '\x001006', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (155, 1, '42775afe-d3f5-7598-c874-a912e208a468', '155', 'true', '{"tenant": 2}', NULL, '\x02000088410000c440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (156, 1, '87eeb0ab-48b5-8c24-5452-3accc632f115', '156', 'true', '{"tenant": 0}', NULL, '\x02000090410000c840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (157, 1, '1c1ec852-dbf1-4c8c-f894-f908f1ec5149', '157', 'true', '{"tenant": 1}', NULL, '\x02000098410000cc40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (158, 1, 'dce12d63-a111-b752-dace-1d82f3d2d92e', '158', 'true', '{"tenant": 2}', NULL, '\x020000a0410000d040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (159, 1, '7b5030e4-874a-52ca-f7a5-01aab289168a', '159', 'true', '{"tenant": 0}', NULL, '\x020000a8410000d440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (160, 1, 'b89a3894-1a44-e021-9050-6b2831ffe714', '160', 'true', '{"tenant": 1}', NULL, '\x020000b0410000d840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (161, 1, '4fca068f-bfc9-bdfd-1a5c-16427b0e34c5', '161', 'false', '{"tenant": 2}', NULL, '\x000007', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (162, 1, '09d1a823-ef80-6ec7-d629-030c1f866695', '162', 'false', '{"tenant": 0}', NULL, '\x020000803f0000e440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (163, 1, '5c4292a0-5890-5cfa-724d-dbb1c30629e6', '163', 'false', '{"tenant": 1}', NULL, '\x02000000400000e840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (164, 1, '03d82e50-1b1a-0dd8-a6fe-c13ad0fd7ca3', '164', 'false', '{"tenant": 2}', NULL, '\x02000040400000ec40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (165, 1, '63085872-7d6b-4212-29b6-107c81f8c165', '165', 'false', '{"tenant": 0}', NULL, '\x02000080400000f040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (166, 1, 'c0620ee3-356f-d7c0-c3e0-0c58f4763208', '166', 'false', '{"tenant": 1}', NULL, '\x020000a0400000f440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (167, 1, 'a300c183-27e9-39a8-d8a7-4fa545a8c36a', '167', 'false', '{"tenant": 2}', NULL, '\x020000c0400000f840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (168, 1, '3c3a447f-9916-0bab-d152-a18d6d6e8248', '168', 'false', '{"tenant": 0}', NULL, '\x000707', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (169, 1, 'b124d4ca-9a7a-9ce4-a7aa-539f8e824388', '169', 'false', '{"tenant": 1}', NULL, '\x02000000410000e440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (170, 1, '4c12ed9b-2dfa-d055-89cd-762615b2ce05', '170', 'false', '{"tenant": 2}', NULL, '\x02000010410000e840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (171, 1, '2ffbb3a5-031f-10bb-db2f-adca23ee5acd', '171', 'false', '{"tenant": 0}', NULL, '\x02000020410000ec40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (172, 1, 'cdc94197-32e2-902a-84c8-86494e4f1a5b', '172', 'false', '{"tenant": 1}', NULL, '\x02000030410000f040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (173, 1, '43b3e8ca-cc75-479e-6928-d9a36e2f2177', '173', 'true', '{"tenant": 2}', NULL, '\x02000040410000f440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (174, 1, 'e94a71c5-62d1-5727-186d-93c700d2c707', '174', 'true', '{"tenant": 0}', NULL, '\x02000050410000f840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (175, 1, 'ffcbafef-3d74-85ec-6e32-689cab0d92ba', '175', 'true', '{"tenant": 1}', NULL, '\x000e07', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (176, 1, 'eb959440-ea1b-731e-d9eb-5b6a464df7ce', '176', 'true', '{"tenant": 2}', NULL, '\x02000070410000e440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (177, 1, 'de4f774c-e820-2099-eb2f-cef45240168a', '177', 'true', '{"tenant": 0}', NULL, '\x02000080410000e840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (178, 1, 'a6e2ddc3-4326-5bde-4cdd-39423b5b0602', '178', 'true', '{"tenant": 1}', NULL, '\x02000088410000ec40', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (179, 1, '437e1707-263e-f5a6-d617-e3fdba8599da', '179', 'true', '{"tenant": 2}', NULL, '\x02000090410000f040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (180, 1, 'b84fcadf-6b19-123d-4f47-4be5ffae75df', '180', 'true', '{"tenant": 0}', NULL, '\x02000098410000f440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (181, 1, 'dceaae0a-bb6f-cddc-870f-93b93eb07d2b', '181', 'true', '{"tenant": 1}', NULL, '\x020000a0410000f840', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (182, 1, '88fef18b-eebf-ca9a-ca29-1e1469c2c9e0', '182', 'true', '{"tenant": 2}', NULL, '\x001507', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (183, 1, '3c4ef62c-625d-6cef-c787-f49f7f5e96dc', '183', 'true', '{"tenant": 0}', NULL, '\x020000b0410000e440', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (184, 1, '049125b7-a3d6-c4cd-8e05-de2ed8c3281c', '184', 'false', '{"tenant": 1}', NULL, '\x020000000000000441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (185, 1, '6377ac81-6401-d18a-f9e5-79eb54576d72', '185', 'false', '{"tenant": 2}', NULL, '\x020000803f00000641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (186, 1, '84cfe64a-41e5-0ebd-91e4-d86adca6db14', '186', 'false', '{"tenant": 0}', NULL, '\x020000004000000841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (187, 1, '0661b6cc-62b9-6180-ed28-91bf89df6b7a', '187', 'false', '{"tenant": 1}', NULL, '\x020000404000000a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (188, 1, 'e91f99bc-9e62-c490-2815-ed6532458290', '188', 'false', '{"tenant": 2}', NULL, '\x020000804000000c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (189, 1, '5dbf7cec-234a-7fe1-04a6-a0a2099925d9', '189', 'false', '{"tenant": 0}', NULL, '\x000508', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (190, 1, 'd4fca5d2-aee6-a0cd-af2d-e4f436037ad2', '190', 'false', '{"tenant": 1}', NULL, '\x020000c04000000241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (191, 1, 'ed84a811-fb36-5b73-99a5-d5fe88819492', '191', 'false', '{"tenant": 2}', NULL, '\x020000e04000000441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (192, 1, 'bf49a85b-a515-8c51-8809-17cfbfd0f60d', '192', 'false', '{"tenant": 0}', NULL, '\x020000004100000641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (193, 1, '3b2932df-acb2-1d28-b1c9-7ab1166624b4', '193', 'false', '{"tenant": 1}', NULL, '\x020000104100000841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (194, 1, 'c55e3499-501d-1bc4-6fc8-bfefc916c23b', '194', 'false', '{"tenant": 2}', NULL, '\x020000204100000a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (195, 1, '0945a1a8-be06-1cf8-0a14-da9360c9d4d2', '195', 'false', '{"tenant": 0}', NULL, '\x020000304100000c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (196, 1, 'ad367b4a-ae88-aafe-db4a-61b741a5f34a', '196', 'true', '{"tenant": 1}', NULL, '\x000c08', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (197, 1, '8875dcd4-5349-c4ca-17ab-b5c03d3aa114', '197', 'true', '{"tenant": 2}', NULL, '\x020000504100000241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (198, 1, '02c4c96d-383b-76e2-4f0b-bb9c83a6e8da', '198', 'true', '{"tenant": 0}', NULL, '\x020000604100000441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (199, 1, '64b34f3a-8696-be89-07e5-3d8bfc70d9d7', '199', 'true', '{"tenant": 1}', NULL, '\x020000704100000641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (200, 1, 'f1393d45-361b-277a-7708-b4883427c9f7', '200', 'true', '{"tenant": 2}', NULL, '\x020000804100000841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (201, 1, 'e19312b3-92ee-da14-984c-ce85c36afa3c', '201', 'true', '{"tenant": 0}', NULL, '\x020000884100000a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (202, 1, '29ff0ade-8282-2632-af6f-490a90917245', '202', 'true', '{"tenant": 1}', NULL, '\x020000904100000c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (203, 1, '32e91d92-a03c-8ed7-6f55-4face3e75b41', '203', 'true', '{"tenant": 2}', NULL, '\x001308', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (204, 1, '60f35be5-763c-23b0-afaa-a0c8754cb970', '204', 'true', '{"tenant": 0}', NULL, '\x020000a04100000241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (205, 1, '07517ad3-29e5-4a5c-549b-17614747b890', '205', 'true', '{"tenant": 1}', NULL, '\x020000a84100000441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (206, 1, '4ba85757-4be1-327d-6e3e-fa0118e9c438', '206', 'true', '{"tenant": 2}', NULL, '\x020000b04100000641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (207, 1, 'f4f7cc84-8c47-295a-05aa-01a0a2e1b104', '207', 'false', '{"tenant": 0}', NULL, '\x020000000000001841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (208, 1, '1b0603d8-2ae7-18b8-a8dc-1dfe0bc4d498', '208', 'false', '{"tenant": 1}', NULL, '\x020000803f00001a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (209, 1, 'f00b5d9c-cd65-0e69-96e9-cf245872503c', '209', 'false', '{"tenant": 2}', NULL, '\x020000004000001c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (210, 1, 'a497a469-5ba1-6b26-0c45-35c9cb8fce80', '210', 'false', '{"tenant": 0}', NULL, '\x000309', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (211, 1, '82d96cd7-59be-d8db-0cbd-82f20668bf96', '211', 'false', '{"tenant": 1}', NULL, '\x020000804000001241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (212, 1, 'e761b8b4-c582-499a-83ea-d6b5a4741f4b', '212', 'false', '{"tenant": 2}', NULL, '\x020000a04000001441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (213, 1, 'd20e22f0-4bd9-0e07-3edc-02bcde843cdc', '213', 'false', '{"tenant": 0}', NULL, '\x020000c04000001641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (214, 1, 'b0aa434e-33f2-a651-b32c-bff89253cffa', '214', 'false', '{"tenant": 1}', NULL, '\x020000e04000001841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (215, 1, '282ff770-26f3-2733-991d-93073aee81f6', '215', 'false', '{"tenant": 2}', NULL, '\x020000004100001a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (216, 1, '5eeecc0e-6a82-bbce-2dd6-c03c6ae30641', '216', 'false', '{"tenant": 0}', NULL, '\x020000104100001c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (217, 1, '08b3455e-8a98-15c7-4a47-323e8b3d1a34', '217', 'false', '{"tenant": 1}', NULL, '\x000a09', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (218, 1, '5873acfd-40b4-522f-4799-32d886cdf64a', '218', 'false', '{"tenant": 2}', NULL, '\x020000304100001241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (219, 1, '5dcb1e04-ef38-ae3e-d148-1720cb5f6735', '219', 'true', '{"tenant": 0}', NULL, '\x020000404100001441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (220, 1, '7ea2c24d-044e-2824-88c6-b50594db2608', '220', 'true', '{"tenant": 1}', NULL, '\x020000504100001641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (221, 1, '31221b82-3ad2-1f4f-ee52-5c0a40ebe612', '221', 'true', '{"tenant": 2}', NULL, '\x020000604100001841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (222, 1, '9133bef1-6b67-b917-b496-bc6d0ef2272b', '222', 'true', '{"tenant": 0}', NULL, '\x020000704100001a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (223, 1, '690a61b2-8b65-597d-02ee-d407a5c3adef', '223', 'true', '{"tenant": 1}', NULL, '\x020000804100001c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (224, 1, '02df0b1a-44b2-ec44-d9b5-907479adf80b', '224', 'true', '{"tenant": 2}', NULL, '\x001109', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (225, 1, '5ccea1e3-9105-04cf-0075-102e1212b153', '225', 'true', '{"tenant": 0}', NULL, '\x020000904100001241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (226, 1, 'a6a9124b-0d2a-a3c6-0e35-4c50dfb4cd42', '226', 'true', '{"tenant": 1}', NULL, '\x020000984100001441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (227, 1, '9a5316be-14b6-e04e-0105-141d86c26c80', '227', 'true', '{"tenant": 2}', NULL, '\x020000a04100001641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (228, 1, 'ad1ed1ba-0cbb-e97c-6ea5-33c9493e6e7a', '228', 'true', '{"tenant": 0}', NULL, '\x020000a84100001841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (229, 1, 'e05dc427-b41d-6cf9-820a-1d3c4b42d55a', '229', 'true', '{"tenant": 1}', NULL, '\x020000b04100001a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (230, 1, 'a2a04ef1-872d-b641-e1ff-09755a1224f4', '230', 'false', '{"tenant": 2}', NULL, '\x020000000000002c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (231, 1, 'f3a958cc-1b92-4807-3cfc-790ee66d3bb4', '231', 'false', '{"tenant": 0}', NULL, '\x00010a', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (232, 1, '70a67254-ef82-7615-11eb-e63a9478a0e6', '232', 'false', '{"tenant": 1}', NULL, '\x020000004000002241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (233, 1, 'bb12c3d3-8520-bc35-0121-efe34ffa839e', '233', 'false', '{"tenant": 2}', NULL, '\x020000404000002441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (234, 1, '59754ffe-ad41-92e0-fcc3-d414d277532c', '234', 'false', '{"tenant": 0}', NULL, '\x020000804000002641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (235, 1, '42fd7bf8-5d3d-95e3-9e6c-7f41342df89c', '235', 'false', '{"tenant": 1}', NULL, '\x020000a04000002841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (236, 1, '39466a7a-7834-bb83-fd06-8cdf96510115', '236', 'false', '{"tenant": 2}', NULL, '\x020000c04000002a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (237, 1, 'c493736f-c4ba-62a6-7a7d-6ac94cd3803c', '237', 'false', '{"tenant": 0}', NULL, '\x020000e04000002c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (238, 1, '5115800d-99c5-3caf-00f1-3e48c07358fa', '238', 'false', '{"tenant": 1}', NULL, '\x00080a', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (239, 1, 'ccbeccb3-f644-ec61-1129-0c533841b8ec', '239', 'false', '{"tenant": 2}', NULL, '\x020000104100002241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (240, 1, '932f6d5d-ce38-07d9-16cf-a78cd10ed3c9', '240', 'false', '{"tenant": 0}', NULL, '\x020000204100002441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (241, 1, '9b9b9a88-ddc4-ee96-8b1d-d3c8ec762588', '241', 'false', '{"tenant": 1}', NULL, '\x020000304100002641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (242, 1, '9400faff-e581-da0c-e73f-c9214c4ae261', '242', 'true', '{"tenant": 2}', NULL, '\x020000404100002841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (243, 1, 'a61c02ae-e761-efbe-773c-722b29938a3c', '243', 'true', '{"tenant": 0}', NULL, '\x020000504100002a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (244, 1, 'c02e487c-c27b-0f7f-e63d-3546d2c6708d', '244', 'true', '{"tenant": 1}', NULL, '\x020000604100002c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (245, 1, '526b2899-754e-a826-1753-d3dc51958569', '245', 'true', '{"tenant": 2}', NULL, '\x000f0a', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (246, 1, 'ce25146c-c2db-16b4-ce78-1aa9e89409ae', '246', 'true', '{"tenant": 0}', NULL, '\x020000804100002241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (247, 1, '2c645de2-a56d-5e86-8ebb-24cce6931ca4', '247', 'true', '{"tenant": 1}', NULL, '\x020000884100002441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (248, 1, 'fa37fe07-4625-ef07-d6ad-69fe80612031', '248', 'true', '{"tenant": 2}', NULL, '\x020000904100002641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (249, 1, 'c17fab64-29cf-fe1d-be66-cbfc3e5f60b0', '249', 'true', '{"tenant": 0}', NULL, '\x020000984100002841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (250, 1, 'fad0bcdd-30b0-367e-4243-02a157cecdff', '250', 'true', '{"tenant": 1}', NULL, '\x020000a04100002a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (251, 1, '66f93459-40e8-de63-29cf-3b8ff0369c9e', '251', 'true', '{"tenant": 2}', NULL, '\x020000a84100002c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (252, 1, '05058caf-cf34-cfb1-1964-e22ddf61a81e', '252', 'true', '{"tenant": 0}', NULL, '\x00160a', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (253, 1, '49c74fe8-1bd5-49bf-9dda-18bfd158f2bf', '253', 'false', '{"tenant": 1}', NULL, '\x020000000000003241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (254, 1, 'b8f67e46-66f7-9620-9c28-074455831cee', '254', 'false', '{"tenant": 2}', NULL, '\x020000803f00003441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (255, 1, 'ad12a0fa-6794-ae20-b345-58b0f9ed565b', '255', 'false', '{"tenant": 0}', NULL, '\x020000004000003641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (256, 1, 'fbcd0fd7-901a-85e0-fad9-8396266f07ed', '256', 'false', '{"tenant": 1}', NULL, '\x020000404000003841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (257, 1, '39fa00e7-54fe-354b-ccc2-d1d76c658414', '257', 'false', '{"tenant": 2}', NULL, '\x020000804000003a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (258, 1, '64b9df5d-0be7-1c9d-89f4-3e3c3649b713', '258', 'false', '{"tenant": 0}', NULL, '\x020000a04000003c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (259, 1, 'e6477bc4-7ddf-7048-87a2-29ee881247ee', '259', 'false', '{"tenant": 1}', NULL, '\x00060b', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (260, 1, '0afea627-d42f-01b1-3ced-cd21938ecfad', '260', 'false', '{"tenant": 2}', NULL, '\x020000e04000003241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (261, 1, '139ebd7c-8159-d4ae-1280-a6c05ef47e6b', '261', 'false', '{"tenant": 0}', NULL, '\x020000004100003441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (262, 1, '40a56399-cc5f-50ad-5535-cb76e9e26a75', '262', 'false', '{"tenant": 1}', NULL, '\x020000104100003641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (263, 1, '914a1bce-4089-839b-6113-565995779f83', '263', 'false', '{"tenant": 2}', NULL, '\x020000204100003841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (264, 1, '8450afa7-f234-d790-c89e-cdb1752af81e', '264', 'false', '{"tenant": 0}', NULL, '\x020000304100003a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (265, 1, 'f584f5c7-3bbe-53a2-270a-3f2bfe5a60bb', '265', 'true', '{"tenant": 1}', NULL, '\x020000404100003c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (266, 1, '9dadc8f0-78ff-58d3-2ccd-36b052605c71', '266', 'true', '{"tenant": 2}', NULL, '\x000d0b', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (267, 1, '85f52b51-7db3-8da8-bf74-f5a2d942fb32', '267', 'true', '{"tenant": 0}', NULL, '\x020000604100003241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (268, 1, '58cf31a5-645f-8135-ce30-918065b188d2', '268', 'true', '{"tenant": 1}', NULL, '\x020000704100003441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (269, 1, '76068bd3-1a6a-8a07-b1c0-e7b33432dc1f', '269', 'true', '{"tenant": 2}', NULL, '\x020000804100003641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (270, 1, '73893683-a8de-021a-e86d-53f90bc86006', '270', 'true', '{"tenant": 0}', NULL, '\x020000884100003841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (271, 1, 'f74c5f15-8bb1-ef9c-4885-2bb3c40d2e56', '271', 'true', '{"tenant": 1}', NULL, '\x020000904100003a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (272, 1, '2ee549b8-6c3b-64c9-dc34-b64bc9aafdd8', '272', 'true', '{"tenant": 2}', NULL, '\x020000984100003c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (273, 1, '62623af6-76d9-fafe-bbde-1d4e46d95c75', '273', 'true', '{"tenant": 0}', NULL, '\x00140b', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (274, 1, '30f366c8-7d8b-722e-c3db-d7f4654baf16', '274', 'true', '{"tenant": 1}', NULL, '\x020000a84100003241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (275, 1, '551613e0-6700-4363-d20e-630f263c1ea1', '275', 'true', '{"tenant": 2}', NULL, '\x020000b04100003441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (276, 1, 'fd8c7d40-ba18-55a6-11a1-6f4a996a6f45', '276', 'false', '{"tenant": 0}', NULL, '\x020000000000004641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (277, 1, '012dad29-1a63-2e6b-2016-1f7c632cb5fa', '277', 'false', '{"tenant": 1}', NULL, '\x020000803f00004841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (278, 1, '1ee7e4ce-d231-758a-e038-145dc16ee757', '278', 'false', '{"tenant": 2}', NULL, '\x020000004000004a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (279, 1, 'ac285d7d-7faf-ea4e-7a6c-87afe3389126', '279', 'false', '{"tenant": 0}', NULL, '\x020000404000004c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (280, 1, '9c87f6be-6cf2-5fab-bb27-e2be33c3afbb', '280', 'false', '{"tenant": 1}', NULL, '\x00040c', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (281, 1, '4ee21de3-37d5-3510-5f23-62be241eec3d', '281', 'false', '{"tenant": 2}', NULL, '\x020000a04000004241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (282, 1, 'ee38df1c-e370-8673-dbeb-3396bc97c4be', '282', 'false', '{"tenant": 0}', NULL, '\x020000c04000004441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (283, 1, 'd1e1c0be-f00c-ab8b-ec37-52667350e5b3', '283', 'false', '{"tenant": 1}', NULL, '\x020000e04000004641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (284, 1, '6de22bb6-d74d-438f-351d-9a6b28dbc3b0', '284', 'false', '{"tenant": 2}', NULL, '\x020000004100004841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (285, 1, '43f29aba-8c6b-655e-3136-a826b6d7fa59', '285', 'false', '{"tenant": 0}', NULL, '\x020000104100004a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (286, 1, 'd035ac27-849d-0050-9858-36a867be974b', '286', 'false', '{"tenant": 1}', NULL, '\x020000204100004c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (287, 1, '58e1f6e9-8096-c769-8d6a-4889307c52a4', '287', 'false', '{"tenant": 2}', NULL, '\x000b0c', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (288, 1, '99d65b85-732c-a403-082d-6e9284bdd7ce', '288', 'true', '{"tenant": 0}', NULL, '\x020000404100004241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (289, 1, '3c09ef2f-50ff-a8ad-545a-0a59b4600722', '289', 'true', '{"tenant": 1}', NULL, '\x020000504100004441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (290, 1, 'fe51bd5c-a8ad-7063-ac2c-286df938802c', '290', 'true', '{"tenant": 2}', NULL, '\x020000604100004641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (291, 1, 'c7b6d718-ccaa-b847-7020-9e51dd18f2d3', '291', 'true', '{"tenant": 0}', NULL, '\x020000704100004841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (292, 1, '0aaf70be-e2f1-d33d-20c7-dba3aefa1a3f', '292', 'true', '{"tenant": 1}', NULL, '\x020000804100004a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (293, 1, '9d9feeb4-f359-3d57-8a28-42eb571d1d98', '293', 'true', '{"tenant": 2}', NULL, '\x020000884100004c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (294, 1, 'bc3da61b-1e44-6e6e-9706-2ccff208baa7', '294', 'true', '{"tenant": 0}', NULL, '\x00120c', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (295, 1, 'b6b38353-5ed0-67c4-c13c-60fc7d9a90b4', '295', 'true', '{"tenant": 1}', NULL, '\x020000984100004241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (296, 1, 'acdbf8fe-a1a1-19e9-51a1-c4b20009fdf5', '296', 'true', '{"tenant": 2}', NULL, '\x020000a04100004441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (297, 1, '168318c3-f853-3b38-2825-b49d514ad5b5', '297', 'true', '{"tenant": 0}', NULL, '\x020000a84100004641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (298, 1, '7906a0a2-88e3-8bbe-0dc7-f31ed60474e5', '298', 'true', '{"tenant": 1}', NULL, '\x020000b04100004841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (299, 1, '5a3cbe92-cf90-d6a4-4394-492a350ab951', '299', 'false', '{"tenant": 2}', NULL, '\x020000000000005a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (300, 1, '5aecb8a5-6b31-8f7c-aa0b-87ea1a0e9ec6', '300', 'false', '{"tenant": 0}', NULL, '\x020000803f00005c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (301, 1, '8f60d397-186a-0361-7abd-37198692c9c2', '301', 'false', '{"tenant": 1}', NULL, '\x00020d', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (302, 1, '71e5494a-8b00-682f-9ae1-e84fb4acd2ce', '302', 'false', '{"tenant": 2}', NULL, '\x020000404000005241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (303, 1, 'a73a8e6f-b2a6-d6f5-b0d0-1f7fd0b17a1e', '303', 'false', '{"tenant": 0}', NULL, '\x020000804000005441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (304, 1, 'b96380f9-6bc0-e56c-f44a-6dc0c835e658', '304', 'false', '{"tenant": 1}', NULL, '\x020000a04000005641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (305, 1, '8157db54-4606-4687-e56b-254cbd8b5b93', '305', 'false', '{"tenant": 2}', NULL, '\x020000c04000005841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (306, 1, '78b4f781-ac60-c44c-f152-e28e4bf97a2f', '306', 'false', '{"tenant": 0}', NULL, '\x020000e04000005a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (307, 1, 'cd58adbb-64db-3e66-fa11-68ad0282feff', '307', 'false', '{"tenant": 1}', NULL, '\x020000004100005c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (308, 1, '0ce79fe7-42d7-8848-54e0-a7c9773a0e35', '308', 'false', '{"tenant": 2}', NULL, '\x00090d', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (309, 1, '76b93c7a-4268-ed93-1fbb-937c297b6ed2', '309', 'false', '{"tenant": 0}', NULL, '\x020000204100005241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (310, 1, 'd6a12254-36c0-798c-7d58-ef2c3c5619f9', '310', 'false', '{"tenant": 1}', NULL, '\x020000304100005441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (311, 1, '9d459f8e-1be9-969f-2f1e-afd5ffd42500', '311', 'true', '{"tenant": 2}', NULL, '\x020000404100005641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (312, 1, '6e9c105d-2053-8908-765b-5843d7fdf38d', '312', 'true', '{"tenant": 0}', NULL, '\x020000504100005841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (313, 1, '094acd89-795b-4e7b-570e-63205d5aa9f6', '313', 'true', '{"tenant": 1}', NULL, '\x020000604100005a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (314, 1, '74fa6764-392c-f38a-d2fc-b650a944bd51', '314', 'true', '{"tenant": 2}', NULL, '\x020000704100005c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (315, 1, '52b5f613-98b8-dcc6-2ef8-502c0265544a', '315', 'true', '{"tenant": 0}', NULL, '\x00100d', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (316, 1, '4b133f38-af79-92ef-be28-a766582f9636', '316', 'true', '{"tenant": 1}', NULL, '\x020000884100005241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (317, 1, '661b220d-8b2b-9ea3-79e2-8929c6c10bfc', '317', 'true', '{"tenant": 2}', NULL, '\x020000904100005441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (318, 1, 'b5220fab-289e-f04a-c3d0-dbb6080d7f57', '318', 'true', '{"tenant": 0}', NULL, '\x020000984100005641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (319, 1, '5403ac3f-b418-4ba9-b6a1-70015b646567', '319', 'true', '{"tenant": 1}', NULL, '\x020000a04100005841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (320, 1, '01156427-9db5-9cad-fcdb-65be7b28792a', '320', 'true', '{"tenant": 2}', NULL, '\x020000a84100005a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (321, 1, '4e755f22-c796-a585-69c7-4311e4381358', '321', 'true', '{"tenant": 0}', NULL, '\x020000b04100005c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (322, 1, '7654e92f-cd60-6089-e218-382991601eea', '322', 'false', '{"tenant": 1}', NULL, '\x00000e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (323, 1, '6d0f5902-6501-2464-6e24-4118b7b759be', '323', 'false', '{"tenant": 2}', NULL, '\x020000803f00006241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (324, 1, '4783af7b-b039-5507-4d2d-7e752ce75677', '324', 'false', '{"tenant": 0}', NULL, '\x020000004000006441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (325, 1, '0109d010-b3c2-4465-04a3-d3c0c002ba98', '325', 'false', '{"tenant": 1}', NULL, '\x020000404000006641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (326, 1, 'c98d59a2-f265-c90f-95dd-c5e2a263b02b', '326', 'false', '{"tenant": 2}', NULL, '\x020000804000006841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (327, 1, 'cf395ef3-a99c-7830-522e-46a8a53e73be', '327', 'false', '{"tenant": 0}', NULL, '\x020000a04000006a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (328, 1, '604c89b7-a350-37bd-338f-363403e219ea', '328', 'false', '{"tenant": 1}', NULL, '\x020000c04000006c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (329, 1, 'b361d0f9-a938-a2bb-4fbd-c9c21dc5a859', '329', 'false', '{"tenant": 2}', NULL, '\x00070e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (330, 1, '6f9ff349-7378-fa74-1c80-5b9f1543ed64', '330', 'false', '{"tenant": 0}', NULL, '\x020000004100006241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (331, 1, '13678c86-8a46-b9a4-3a47-de6fbbfd6899', '331', 'false', '{"tenant": 1}', NULL, '\x020000104100006441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (332, 1, 'a9520203-4edd-67f5-a2db-ed3c188e849d', '332', 'false', '{"tenant": 2}', NULL, '\x020000204100006641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (333, 1, '47e641cb-102d-f014-3001-b1ae851f1b2a', '333', 'false', '{"tenant": 0}', NULL, '\x020000304100006841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (334, 1, '09cd48c0-f37b-9aa1-eeac-4e62a4a65324', '334', 'true', '{"tenant": 1}', NULL, '\x020000404100006a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (335, 1, '2d2c4687-4234-cf04-8403-d9f3782aba72', '335', 'true', '{"tenant": 2}', NULL, '\x020000504100006c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (336, 1, '6f3dacc5-a082-5d0e-baa1-cd99a1beb269', '336', 'true', '{"tenant": 0}', NULL, '\x000e0e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (337, 1, 'f48dd9c4-fc3b-a945-6952-b2f397471428', '337', 'true', '{"tenant": 1}', NULL, '\x020000704100006241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (338, 1, 'c7796bbc-b2e6-25c1-aeeb-02bd425544e3', '338', 'true', '{"tenant": 2}', NULL, '\x020000804100006441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (339, 1, '3c43a1fe-f100-9ed7-29e9-06d56765a9db', '339', 'true', '{"tenant": 0}', NULL, '\x020000884100006641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (340, 1, 'c8caa28b-7761-6480-d119-bc2556c8fa74', '340', 'true', '{"tenant": 1}', NULL, '\x020000904100006841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (341, 1, '2d445f2a-222d-9c68-8568-1e38652075d0', '341', 'true', '{"tenant": 2}', NULL, '\x020000984100006a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (342, 1, '3831addb-a7dd-1e9a-b10d-03d9e784e427', '342', 'true', '{"tenant": 0}', NULL, '\x020000a04100006c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (343, 1, 'fc8311ac-9bb0-77f6-0ff3-54a790df6ea6', '343', 'true', '{"tenant": 1}', NULL, '\x00150e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (344, 1, '23fe2a7b-44e3-929f-2988-ca2d89877ddb', '344', 'true', '{"tenant": 2}', NULL, '\x020000b04100006241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (345, 1, 'f6e96eed-82e8-8b3d-b8ae-ba5a0bb76646', '345', 'false', '{"tenant": 0}', NULL, '\x020000000000007441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (346, 1, 'dfd4d9da-1411-984f-9d90-7029f6cd6f9b', '346', 'false', '{"tenant": 1}', NULL, '\x020000803f00007641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (347, 1, '00fd5f07-34b1-8d1f-9be9-fbf207792d18', '347', 'false', '{"tenant": 2}', NULL, '\x020000004000007841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (348, 1, '3e5ba85b-c9cf-7e21-3ed1-fdc8899e9f03', '348', 'false', '{"tenant": 0}', NULL, '\x020000404000007a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (349, 1, 'e1d0bfe7-449e-da5b-1e06-f3e88162288d', '349', 'false', '{"tenant": 1}', NULL, '\x020000804000007c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (350, 1, '54637f2e-f91e-f7a7-bf87-560e7428965d', '350', 'false', '{"tenant": 2}', NULL, '\x00050f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (351, 1, '5c7f8d69-b22f-63ef-25ec-4217cc38fbe1', '351', 'false', '{"tenant": 0}', NULL, '\x020000c04000007241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (352, 1, 'ef2e2ffd-1d33-0e42-d217-3d83e359790b', '352', 'false', '{"tenant": 1}', NULL, '\x020000e04000007441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (353, 1, 'c78d8021-945d-d246-efe5-04c7afb8c616', '353', 'false', '{"tenant": 2}', NULL, '\x020000004100007641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (354, 1, 'b79ad078-c7b3-3048-e685-04fcdc3b2ef4', '354', 'false', '{"tenant": 0}', NULL, '\x020000104100007841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (355, 1, 'dc6923ce-4dbf-7afa-510c-5653c740ab54', '355', 'false', '{"tenant": 1}', NULL, '\x020000204100007a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (356, 1, '888ac6a7-91bd-5ece-3d70-2452e5595186', '356', 'false', '{"tenant": 2}', NULL, '\x020000304100007c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (357, 1, '5565af04-06bb-99bd-1b4f-6f7e90120bd9', '357', 'true', '{"tenant": 0}', NULL, '\x000c0f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (358, 1, '5b54bbc4-2845-ef58-d193-4f6dbe64afed', '358', 'true', '{"tenant": 1}', NULL, '\x020000504100007241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (359, 1, '7ef3d38a-7609-851c-0540-5477df260030', '359', 'true', '{"tenant": 2}', NULL, '\x020000604100007441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (360, 1, '4151b710-1842-8126-7f9b-04ead5b3a043', '360', 'true', '{"tenant": 0}', NULL, '\x020000704100007641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (361, 1, 'cdc380de-2b6c-f04b-3110-5652ec31f802', '361', 'true', '{"tenant": 1}', NULL, '\x020000804100007841', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (362, 1, '262fb0a3-748f-12dd-fade-2349684be309', '362', 'true', '{"tenant": 2}', NULL, '\x020000884100007a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (363, 1, '62e6eb82-20b4-ab0c-3dee-a6c36db34783', '363', 'true', '{"tenant": 0}', NULL, '\x020000904100007c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (364, 1, 'd0790b06-9b39-080a-4d03-4b35922f7ab7', '364', 'true', '{"tenant": 1}', NULL, '\x00130f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (365, 1, '5b0940d7-13a9-0650-bc5a-34c9311b5e11', '365', 'true', '{"tenant": 2}', NULL, '\x020000a04100007241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (366, 1, '0792aa9a-e3b2-fed3-13d4-28d6aff034a0', '366', 'true', '{"tenant": 0}', NULL, '\x020000a84100007441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (367, 1, '156cf54d-102f-53b1-2082-cacdd3665990', '367', 'true', '{"tenant": 1}', NULL, '\x020000b04100007641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (368, 1, '030f6b5c-72d5-cfde-54b6-d2eb38aa8a1d', '368', 'false', '{"tenant": 2}', NULL, '\x020000000000008441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (369, 1, 'b56274c7-5300-45f0-5877-b8de3ad7c053', '369', 'false', '{"tenant": 0}', NULL, '\x020000803f00008541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (370, 1, '5140ce7e-3c58-f872-990e-b6968d12796f', '370', 'false', '{"tenant": 1}', NULL, '\x020000004000008641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (371, 1, 'f7ce4deb-ab39-c964-2bdf-34b42056bede', '371', 'false', '{"tenant": 2}', NULL, '\x000310', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (372, 1, '1d0954ba-65c1-3cc1-c302-10ebab8e19e7', '372', 'false', '{"tenant": 0}', NULL, '\x020000804000008141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (373, 1, '968bb8a4-57d8-8844-239c-e083ad9ec75d', '373', 'false', '{"tenant": 1}', NULL, '\x020000a04000008241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (374, 1, 'fab470a1-65f3-52cd-66df-a8c63e2423d0', '374', 'false', '{"tenant": 2}', NULL, '\x020000c04000008341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (375, 1, '18712dd2-e37f-e60b-0aaf-a88b8dc5d49a', '375', 'false', '{"tenant": 0}', NULL, '\x020000e04000008441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (376, 1, '4c99578d-abae-5238-76a1-7a2d0a75d441', '376', 'false', '{"tenant": 1}', NULL, '\x020000004100008541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (377, 1, 'ea824205-b713-aab2-83af-1379bb3e596a', '377', 'false', '{"tenant": 2}', NULL, '\x020000104100008641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (378, 1, '762febda-c770-0f91-a515-12ed22990210', '378', 'false', '{"tenant": 0}', NULL, '\x000a10', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (379, 1, 'e6e996ce-963c-4fed-6b6d-5f1fa6e9bd06', '379', 'false', '{"tenant": 1}', NULL, '\x020000304100008141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (380, 1, 'a9e6754e-4f72-e0a5-1dc9-9f398a0a299a', '380', 'true', '{"tenant": 2}', NULL, '\x020000404100008241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (381, 1, '488ec176-c63c-8107-ca06-9cd6501851dd', '381', 'true', '{"tenant": 0}', NULL, '\x020000504100008341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (382, 1, 'f7f63355-fb95-1de9-f5e6-9f0007353475', '382', 'true', '{"tenant": 1}', NULL, '\x020000604100008441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (383, 1, 'a35257e4-4896-d065-4ca2-a14ed8273152', '383', 'true', '{"tenant": 2}', NULL, '\x020000704100008541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (384, 1, '240e1def-6025-6092-1259-2de3024d5510', '384', 'true', '{"tenant": 0}', NULL, '\x020000804100008641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (385, 1, 'ed999220-c7d9-c098-a733-985c036e41ff', '385', 'true', '{"tenant": 1}', NULL, '\x001110', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (386, 1, '2c3e6b5b-4a1e-7eed-caf0-ae9d975656ed', '386', 'true', '{"tenant": 2}', NULL, '\x020000904100008141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (387, 1, '3ed28d5e-21d7-e644-d863-897ce8d7e8bf', '387', 'true', '{"tenant": 0}', NULL, '\x020000984100008241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (388, 1, '8daadb94-f597-ed33-06b0-a907b8caf664', '388', 'true', '{"tenant": 1}', NULL, '\x020000a04100008341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (389, 1, 'e8e77746-538b-c89a-1cce-0fadcf0f2584', '389', 'true', '{"tenant": 2}', NULL, '\x020000a84100008441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (390, 1, '52aa6097-6774-c066-c50d-ab7088b9664c', '390', 'true', '{"tenant": 0}', NULL, '\x020000b04100008541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (391, 1, 'ca1249a3-558a-c508-8b09-99440c14a05c', '391', 'false', '{"tenant": 1}', NULL, '\x020000000000008e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (392, 1, '141b17a1-7772-71c1-bf1b-017e68153781', '392', 'false', '{"tenant": 2}', NULL, '\x000111', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (393, 1, '78e8bbb0-aaf4-825c-bb5f-ec28a5f7d8c2', '393', 'false', '{"tenant": 0}', NULL, '\x020000004000008941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (394, 1, 'd16487ee-7c7e-767a-ff62-7f98760789aa', '394', 'false', '{"tenant": 1}', NULL, '\x020000404000008a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (395, 1, 'de86de25-7cfd-0f89-b9c2-953d66233f72', '395', 'false', '{"tenant": 2}', NULL, '\x020000804000008b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (396, 1, '8c68ad84-1cba-e8b7-f0d7-2bc0c4141c73', '396', 'false', '{"tenant": 0}', NULL, '\x020000a04000008c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (397, 1, '04e16cd2-ac98-9f17-bb7f-5086148c5c19', '397', 'false', '{"tenant": 1}', NULL, '\x020000c04000008d41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (398, 1, 'f2080efa-4bbc-34b0-d4a5-74828da45d4a', '398', 'false', '{"tenant": 2}', NULL, '\x020000e04000008e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (399, 1, '1f67815e-abec-80ee-2c13-6b416fc17638', '399', 'false', '{"tenant": 0}', NULL, '\x000811', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (400, 1, 'd232c593-6e9d-9344-7f8f-c034431c82f9', '400', 'false', '{"tenant": 1}', NULL, '\x020000104100008941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (401, 1, '102e6d86-28de-66bf-7adb-5d5fc69c5166', '401', 'false', '{"tenant": 2}', NULL, '\x020000204100008a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (402, 1, 'a847d6b9-e9a6-b2a8-64bc-3bf3b1be81ee', '402', 'false', '{"tenant": 0}', NULL, '\x020000304100008b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (403, 1, '4584f8e3-807f-9005-f6f1-43a78938693f', '403', 'true', '{"tenant": 1}', NULL, '\x020000404100008c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (404, 1, 'd3892568-408a-0616-9e03-3da76c84cd09', '404', 'true', '{"tenant": 2}', NULL, '\x020000504100008d41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (405, 1, '988021f9-cc46-f77b-f07e-e24efd15eb57', '405', 'true', '{"tenant": 0}', NULL, '\x020000604100008e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (406, 1, '64a33cf7-d147-a278-a47b-7df22f69ceb3', '406', 'true', '{"tenant": 1}', NULL, '\x000f11', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (407, 1, '5223e56a-7ee2-c6f1-04b3-259b1c52b023', '407', 'true', '{"tenant": 2}', NULL, '\x020000804100008941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (408, 1, '1c7053e3-7e68-a69f-9181-087082c0328a', '408', 'true', '{"tenant": 0}', NULL, '\x020000884100008a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (409, 1, '0991b0bc-12e5-651e-1c0b-15a02655c157', '409', 'true', '{"tenant": 1}', NULL, '\x020000904100008b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (410, 1, 'c20d78c9-0937-b52e-b958-ba52a7c34205', '410', 'true', '{"tenant": 2}', NULL, '\x020000984100008c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (411, 1, '33b01d55-d3ad-4cbe-7f99-82b1077339e9', '411', 'true', '{"tenant": 0}', NULL, '\x020000a04100008d41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (412, 1, '66089120-a7cc-716a-7b14-7a731c4cc9b8', '412', 'true', '{"tenant": 1}', NULL, '\x020000a84100008e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (413, 1, '96f8411a-fda7-04c6-4ff4-ce7bab5d100b', '413', 'true', '{"tenant": 2}', NULL, '\x001611', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (414, 1, '03e1d03a-2b82-8f49-3dc0-5ec7821f2860', '414', 'false', '{"tenant": 0}', NULL, '\x020000000000009141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (415, 1, '999e538f-a9e3-9ba4-0186-07fa06e313e1', '415', 'false', '{"tenant": 1}', NULL, '\x020000803f00009241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (416, 1, 'dd5fe80d-e326-3cf7-6995-53f0f24ba2ce', '416', 'false', '{"tenant": 2}', NULL, '\x020000004000009341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (417, 1, '9807a1c8-9598-2a7b-e6a5-bc4a8df71a73', '417', 'false', '{"tenant": 0}', NULL, '\x020000404000009441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (418, 1, 'bab41f72-320d-8a01-2f8b-249ee193ff4b', '418', 'false', '{"tenant": 1}', NULL, '\x020000804000009541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (419, 1, 'c1ce8b37-8802-8174-1a5f-2fc57ac43c70', '419', 'false', '{"tenant": 2}', NULL, '\x020000a04000009641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (420, 1, 'c4cdeaf3-6ce3-248e-1a41-52ddde580e64', '420', 'false', '{"tenant": 0}', NULL, '\x000612', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (421, 1, 'e5ec9e1c-2696-67d7-3f8d-88f90f440e2b', '421', 'false', '{"tenant": 1}', NULL, '\x020000e04000009141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (422, 1, 'a905cca1-6e04-c4fe-7d66-23bd180b176e', '422', 'false', '{"tenant": 2}', NULL, '\x020000004100009241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (423, 1, '1a9b0514-d85e-67f2-07fd-e527867854ce', '423', 'false', '{"tenant": 0}', NULL, '\x020000104100009341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (424, 1, 'ddbc00bd-c94e-7b98-dc1c-898454f4fbad', '424', 'false', '{"tenant": 1}', NULL, '\x020000204100009441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (425, 1, '64a87727-ee3e-2ecf-d40c-4869e75f6b12', '425', 'false', '{"tenant": 2}', NULL, '\x020000304100009541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (426, 1, '12449da5-de3a-91e5-754f-437939aa2a79', '426', 'true', '{"tenant": 0}', NULL, '\x020000404100009641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (427, 1, '22fd01c4-d7e0-5643-7138-014fd107254c', '427', 'true', '{"tenant": 1}', NULL, '\x000d12', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (428, 1, 'd2da4ca4-15e7-0ab8-c19c-627638c4a9f6', '428', 'true', '{"tenant": 2}', NULL, '\x020000604100009141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (429, 1, '98ad5ad4-2acb-6810-7da6-bc8e5d076e39', '429', 'true', '{"tenant": 0}', NULL, '\x020000704100009241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (430, 1, '0586574a-b9af-4567-05f2-3f213604b6ea', '430', 'true', '{"tenant": 1}', NULL, '\x020000804100009341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (431, 1, '3892f422-75ad-f7fc-7ed4-e9d20d45c872', '431', 'true', '{"tenant": 2}', NULL, '\x020000884100009441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (432, 1, '97377c9c-da07-ecec-9ba4-4767b3112621', '432', 'true', '{"tenant": 0}', NULL, '\x020000904100009541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (433, 1, '5b652a39-04e1-ea0b-5823-c49c81b3787a', '433', 'true', '{"tenant": 1}', NULL, '\x020000984100009641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (434, 1, '29ce6e69-8c88-bd1b-6ba7-05c2bffb787f', '434', 'true', '{"tenant": 2}', NULL, '\x001412', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (435, 1, 'a8d58586-729f-3a3a-1f7d-8e2c302fefdd', '435', 'true', '{"tenant": 0}', NULL, '\x020000a84100009141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (436, 1, 'c7cf9549-7893-88f9-66a1-df71712d43c1', '436', 'true', '{"tenant": 1}', NULL, '\x020000b04100009241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (437, 1, '905cfdcc-b276-c899-9cf4-c44397757e2d', '437', 'false', '{"tenant": 2}', NULL, '\x020000000000009b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (438, 1, '99344c03-7a13-1976-961f-c9eb8f41f28b', '438', 'false', '{"tenant": 0}', NULL, '\x020000803f00009c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (439, 1, 'c515f396-cc6f-4075-293f-05fa597ea1d2', '439', 'false', '{"tenant": 1}', NULL, '\x020000004000009d41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (440, 1, '487fc31a-1935-1338-5bd4-77d94b7b4052', '440', 'false', '{"tenant": 2}', NULL, '\x020000404000009e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (441, 1, 'f32b4fb9-e833-25b4-db0c-32e994da19d6', '441', 'false', '{"tenant": 0}', NULL, '\x000413', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (442, 1, 'b0bf6f9f-d55a-85ee-1a65-ef290529afd2', '442', 'false', '{"tenant": 1}', NULL, '\x020000a04000009941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (443, 1, 'efe4329b-a9db-c0dd-eba5-f1fadd36fe10', '443', 'false', '{"tenant": 2}', NULL, '\x020000c04000009a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (444, 1, 'c4cd53f8-9074-8e95-2a4b-b61d15cc8159', '444', 'false', '{"tenant": 0}', NULL, '\x020000e04000009b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (445, 1, 'ca45849e-d374-d4d2-7173-3b0316f351e9', '445', 'false', '{"tenant": 1}', NULL, '\x020000004100009c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (446, 1, '68cf2b8e-619e-0ec7-0db1-f26d312e01a4', '446', 'false', '{"tenant": 2}', NULL, '\x020000104100009d41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (447, 1, 'a00a5757-aa41-7a87-2239-1dd0bfad60a0', '447', 'false', '{"tenant": 0}', NULL, '\x020000204100009e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (448, 1, 'fdb44ade-eeec-9dbf-1952-ba2e8159f734', '448', 'false', '{"tenant": 1}', NULL, '\x000b13', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (449, 1, '06fbd2cb-f2bb-8073-8a6a-11cff06fe19a', '449', 'true', '{"tenant": 2}', NULL, '\x020000404100009941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (450, 1, 'e23355da-1412-f68f-2512-bd60b0f30f67', '450', 'true', '{"tenant": 0}', NULL, '\x020000504100009a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (451, 1, '609c7952-714e-e819-2094-16c35586f107', '451', 'true', '{"tenant": 1}', NULL, '\x020000604100009b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (452, 1, '04d04e70-74a2-2d90-e400-467318abe9a8', '452', 'true', '{"tenant": 2}', NULL, '\x020000704100009c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (453, 1, 'b905f8e2-6854-5aba-64ea-9d1b75e244eb', '453', 'true', '{"tenant": 0}', NULL, '\x020000804100009d41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (454, 1, 'ae582d76-a2c8-13ac-6cd8-f852ad46d931', '454', 'true', '{"tenant": 1}', NULL, '\x020000884100009e41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (455, 1, '261283e3-21eb-f69b-d119-71c81a06366b', '455', 'true', '{"tenant": 2}', NULL, '\x001213', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (456, 1, '0571ce90-fc95-dc3c-0df9-3776adfdee32', '456', 'true', '{"tenant": 0}', NULL, '\x020000984100009941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (457, 1, '0e8aaa09-af41-ede9-e6a1-7725fc61b8a2', '457', 'true', '{"tenant": 1}', NULL, '\x020000a04100009a41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (458, 1, 'bf1b87c8-c7ec-7951-2158-5e6a718baa4d', '458', 'true', '{"tenant": 2}', NULL, '\x020000a84100009b41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (459, 1, 'd39d6840-2368-2ffb-ac67-a037baf1b5d6', '459', 'true', '{"tenant": 0}', NULL, '\x020000b04100009c41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (460, 1, 'f26b0c2d-3d87-815b-f74b-ba2796792fff', '460', 'false', '{"tenant": 1}', NULL, '\x02000000000000a541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (461, 1, '871450e3-c27d-9c2f-aba6-97e98da680f4', '461', 'false', '{"tenant": 2}', NULL, '\x020000803f0000a641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (462, 1, 'ab1dde27-b605-4206-601f-ece3ab5039ad', '462', 'false', '{"tenant": 0}', NULL, '\x000214', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (463, 1, '7915b207-0d68-efa5-87ac-ffc4ac3c5ab5', '463', 'false', '{"tenant": 1}', NULL, '\x02000040400000a141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (464, 1, '9bed9d5b-266d-8b8e-fe5a-d2872b96ce31', '464', 'false', '{"tenant": 2}', NULL, '\x02000080400000a241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (465, 1, '2f95d5ef-fcb7-c0ca-13e3-e1a382dc3d77', '465', 'false', '{"tenant": 0}', NULL, '\x020000a0400000a341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (466, 1, 'da4187f4-75cc-5601-9b9e-81df548cc458', '466', 'false', '{"tenant": 1}', NULL, '\x020000c0400000a441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (467, 1, 'e112819b-e80b-78b1-27e4-34415f83b66a', '467', 'false', '{"tenant": 2}', NULL, '\x020000e0400000a541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (468, 1, '92b66203-1014-658f-490f-3857053da8bf', '468', 'false', '{"tenant": 0}', NULL, '\x02000000410000a641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (469, 1, 'f6d657cd-5722-37e9-e259-3d6e3957b03d', '469', 'false', '{"tenant": 1}', NULL, '\x000914', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (470, 1, 'f2516747-8364-1a35-113e-55d0627f0960', '470', 'false', '{"tenant": 2}', NULL, '\x02000020410000a141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (471, 1, '0a7d5801-c7a9-eb48-abcb-a86d7b30a81d', '471', 'false', '{"tenant": 0}', NULL, '\x02000030410000a241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (472, 1, '3aa3de71-fce3-966b-ca6b-21508f2c228c', '472', 'true', '{"tenant": 1}', NULL, '\x02000040410000a341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (473, 1, '87917ac2-8ddb-7a01-0e3e-db8ce41ddb72', '473', 'true', '{"tenant": 2}', NULL, '\x02000050410000a441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (474, 1, '39f6710c-4393-83a0-7992-76e89c1abf9f', '474', 'true', '{"tenant": 0}', NULL, '\x02000060410000a541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (475, 1, '0060d3db-2e4d-d111-06aa-f7cd7650ec10', '475', 'true', '{"tenant": 1}', NULL, '\x02000070410000a641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (476, 1, '2e190739-ed94-7b88-94f9-703c3e08dfad', '476', 'true', '{"tenant": 2}', NULL, '\x001014', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (477, 1, '2918da18-7a72-e809-7f78-11cc606d0cc0', '477', 'true', '{"tenant": 0}', NULL, '\x02000088410000a141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (478, 1, '9d7b1f63-1854-aa8a-7136-30efb057b620', '478', 'true', '{"tenant": 1}', NULL, '\x02000090410000a241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (479, 1, '9dec8cbe-8ee0-8775-1d73-33af7362c922', '479', 'true', '{"tenant": 2}', NULL, '\x02000098410000a341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (480, 1, '421f32a4-f49a-9e7c-8e9f-ab5b0129b200', '480', 'true', '{"tenant": 0}', NULL, '\x020000a0410000a441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (481, 1, '2d6cff06-8d69-f858-ee60-8002754f5377', '481', 'true', '{"tenant": 1}', NULL, '\x020000a8410000a541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (482, 1, '496012b9-02c6-8207-4fd4-1a6e4d41621b', '482', 'true', '{"tenant": 2}', NULL, '\x020000b0410000a641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (483, 1, '7acba189-2ae1-5c6b-994d-161088b3a696', '483', 'false', '{"tenant": 0}', NULL, '\x000015', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (484, 1, 'af99dbc5-c158-cf17-deca-66b371e5769e', '484', 'false', '{"tenant": 1}', NULL, '\x020000803f0000a941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (485, 1, '52808456-6b4b-9053-eb83-52d27a9a8c56', '485', 'false', '{"tenant": 2}', NULL, '\x02000000400000aa41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (486, 1, '0ceff057-dda1-c04d-1a40-fcac37095621', '486', 'false', '{"tenant": 0}', NULL, '\x02000040400000ab41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (487, 1, 'cb05ebcb-5510-c3e2-d45a-1330298793e9', '487', 'false', '{"tenant": 1}', NULL, '\x02000080400000ac41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (488, 1, '52eab651-bce7-2c11-a33a-9cfcb70ec108', '488', 'false', '{"tenant": 2}', NULL, '\x020000a0400000ad41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (489, 1, '1cba1df8-c30a-46e4-17a1-5062840f45cf', '489', 'false', '{"tenant": 0}', NULL, '\x020000c0400000ae41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (490, 1, 'aef69dc4-2b04-9593-695e-913e899f0071', '490', 'false', '{"tenant": 1}', NULL, '\x000715', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (491, 1, 'a5492915-ff90-98d8-2224-9aa27f372aff', '491', 'false', '{"tenant": 2}', NULL, '\x02000000410000a941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (492, 1, 'e4b21027-fdcc-9de6-da57-23b80791df1a', '492', 'false', '{"tenant": 0}', NULL, '\x02000010410000aa41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (493, 1, '1b8c7f73-95a5-80f5-9d41-e28455273b9d', '493', 'false', '{"tenant": 1}', NULL, '\x02000020410000ab41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (494, 1, 'f4e748ca-b35a-47d6-18f1-8d4227b28d64', '494', 'false', '{"tenant": 2}', NULL, '\x02000030410000ac41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (495, 1, '0e4c68ab-97a3-1b3e-d77f-46b68490b407', '495', 'true', '{"tenant": 0}', NULL, '\x02000040410000ad41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (496, 1, '3708c6b2-46e8-3547-cb30-8743b02d99d2', '496', 'true', '{"tenant": 1}', NULL, '\x02000050410000ae41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (497, 1, 'ce9dd49b-a70a-4e6a-efb6-3f08d2fc58da', '497', 'true', '{"tenant": 2}', NULL, '\x000e15', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (498, 1, 'cbdb6f5a-a6c1-588c-921e-46a65dbfb159', '498', 'true', '{"tenant": 0}', NULL, '\x02000070410000a941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (499, 1, '8f97e5b1-48ac-a8d5-3334-2f90550d5c0b', '499', 'true', '{"tenant": 1}', NULL, '\x02000080410000aa41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (500, 1, '9b7e4152-5046-3834-37ba-9f8f3fd597e1', '500', 'true', '{"tenant": 2}', NULL, '\x02000088410000ab41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (501, 1, '0beacf85-4da7-5a55-9ac7-51519d70c3b2', '501', 'true', '{"tenant": 0}', NULL, '\x02000090410000ac41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (502, 1, '97f8b6f0-c6f3-3e0c-4bca-b5700a027061', '502', 'true', '{"tenant": 1}', NULL, '\x02000098410000ad41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (503, 1, '4d33c562-4d61-ab58-9fc5-a0729d627f53', '503', 'true', '{"tenant": 2}', NULL, '\x020000a0410000ae41', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (504, 1, '13d15689-42f1-1796-9026-116f0e73b247', '504', 'true', '{"tenant": 0}', NULL, '\x001515', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (505, 1, '866b9f27-7af6-3fee-13dd-2d4d74552aa8', '505', 'true', '{"tenant": 1}', NULL, '\x020000b0410000a941', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (506, 1, 'b451121c-1da6-3935-0b55-6b2252af1c34', '506', 'false', '{"tenant": 2}', NULL, '\x02000000000000b241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (507, 1, '55a0db9f-3687-5211-44f0-aba01de008fd', '507', 'false', '{"tenant": 0}', NULL, '\x020000803f0000b341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (508, 1, 'f0dda1f1-199a-bf4e-b77b-6468aca80505', '508', 'false', '{"tenant": 1}', NULL, '\x02000000400000b441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (509, 1, 'fcc5aab6-64ec-b1f7-9bb1-607ea03b17cb', '509', 'false', '{"tenant": 2}', NULL, '\x02000040400000b541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (510, 1, '7c010616-5a54-be7e-2795-e23415c220db', '510', 'false', '{"tenant": 0}', NULL, '\x02000080400000b641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (511, 1, '19aaaea5-e1ee-b3da-a2b0-83940b5ced5c', '511', 'false', '{"tenant": 1}', NULL, '\x000516', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (512, 1, '80da0405-b8ce-43de-9248-58431e245b3b', '512', 'false', '{"tenant": 2}', NULL, '\x020000c0400000b141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (513, 1, 'ccecde7d-cfe9-5815-27d8-8a3448739691', '513', 'false', '{"tenant": 0}', NULL, '\x020000e0400000b241', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (514, 1, 'ef682f18-b6df-b726-38e9-552474069b27', '514', 'false', '{"tenant": 1}', NULL, '\x02000000410000b341', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (515, 1, '7f60a104-a5b5-ce47-3cb7-ea70c47746fc', '515', 'false', '{"tenant": 2}', NULL, '\x02000010410000b441', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (516, 1, 'f1607e2c-b92a-ab8a-8193-8ea8c49feadb', '516', 'false', '{"tenant": 0}', NULL, '\x02000020410000b541', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (517, 1, 'd3f68c29-9788-13df-2716-0f6573bcb12a', '517', 'false', '{"tenant": 1}', NULL, '\x02000030410000b641', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (518, 1, '5e35f176-7b5e-c105-08ff-05db537d76dc', '518', 'true', '{"tenant": 2}', NULL, '\x000c16', NULL, NULL, NULL);
INSERT INTO ibldb.instances_10 VALUES (519, 1, 'ff48f1f2-1f90-d0b9-105d-a347b57496c1', '519', 'true', '{"tenant": 0}', NULL, '\x02000050410000b141', NULL, NULL, NULL);
INSERT INTO ibldb.instances_11 VALUES (0, 1, '0d1c5c98-850f-f6c8-6d9e-5d1dcf598a7c', '0', '"fuel"', '{"day": 0, "shop": "a"}', '["tea and cake",8.09360141291611,0.10490011715303971]', NULL, NULL, 0, NULL);
INSERT INTO ibldb.instances_11 VALUES (1, 1, 'a567629a-339e-b82f-3b3b-820b3c10de39', '1', '"large"', '{"day": 1, "shop": "b"}', '["fuel and oil",27.382667318331652,0.9470809631292422]', NULL, NULL, 1, NULL);
INSERT INTO ibldb.instances_11 VALUES (2, 1, '30279682-5c58-d9ef-e491-c9dcb173a81f', '2', '"tea"', '{"day": 2, "shop": "a"}', '["tea and cake",16.308749743962686,-0.6232744625373522]', NULL, NULL, 2, NULL);
INSERT INTO ibldb.instances_11 VALUES (3, 1, '80ad1a62-f0be-b5e5-e1b8-a607332969df', '3', '"large"', '{"day": 3, "shop": "b"}', '["tea and cake",25.72212829762708,-1.2459109472530652]', NULL, NULL, 3, NULL);
INSERT INTO ibldb.instances_11 VALUES (4, 1, 'f4ea6781-1a95-76ae-c12f-8cab59024c54', '4', '"large"', '{"day": 4, "shop": "a"}', '["tea and cake",25.895367670496597,0.4116305363741328]', NULL, NULL, 4, NULL);
INSERT INTO ibldb.instances_11 VALUES (5, 1, '052bc1ea-b771-3203-93a1-e961fe861d34', '5', '"large"', '{"day": 5, "shop": "b"}', '["fuel and oil",12.680616635929754,-0.6651946734866135]', NULL, NULL, 5, NULL);
INSERT INTO ibldb.instances_11 VALUES (6, 1, '0d45fd1b-83f4-2e8f-2106-8ed2d2e29516', '6', '"fuel"', '{"day": 6, "shop": "a"}', '["fuel and oil",19.4156853472275,0.09401229776087457]', NULL, NULL, 6, NULL);
INSERT INTO ibldb.instances_11 VALUES (7, 1, 'a2d74231-e22a-4df5-8c97-65123abea1e8', '7', '"large"', '{"day": 7, "shop": "b"}', '["fuel and oil",29.4250601632869,0.2201951234700494]', NULL, NULL, 7, NULL);
INSERT INTO ibldb.instances_11 VALUES (8, 1, '5cf96bcb-e0ea-3154-091d-857ef0154c38', '8', '"large"', '{"day": 8, "shop": "a"}', '["tea and cake",20.653401917128203,-0.15922500991447772]', NULL, NULL, 8, NULL);
INSERT INTO ibldb.instances_11 VALUES (9, 1, '7c056785-6967-212e-65ca-d47ced35c84a', '9', '"tea"', '{"day": 9, "shop": "b"}', '["tea and cake",15.760629674271776,-0.6538286094183394]', NULL, NULL, 9, NULL);
INSERT INTO ibldb.instances_11 VALUES (10, 1, '00f18422-89f0-c0c3-c5bb-8243a3adaca5', '10', '"large"', '{"day": 10, "shop": "a"}', '["tea and cake",26.68463503047001,1.4934311452207607]', NULL, NULL, 10, NULL);
INSERT INTO ibldb.instances_11 VALUES (11, 1, 'cc460922-fdd6-3a1b-b443-fc430d262620', '11', '"tea"', '{"day": 11, "shop": "b"}', '["tea and cake",9.656081732278265,0.7813114007004275]', NULL, NULL, 11, NULL);
INSERT INTO ibldb.instances_11 VALUES (12, 1, '95b99bb2-ad3a-b65b-0f3c-2cbfb8d4cdbb', '12', '"tea"', '{"day": 12, "shop": "a"}', '["tea and cake",11.748570015844837,1.4580206835369587]', NULL, NULL, 12, NULL);
INSERT INTO ibldb.instances_11 VALUES (13, 1, '28caad98-b2f2-a384-c993-faab67354fa5', '13', '"tea"', '{"day": 13, "shop": "b"}', '["tea and cake",2.520460307471545,0.357380410658956]', NULL, NULL, 13, NULL);
INSERT INTO ibldb.instances_11 VALUES (14, 1, '533ec73d-7493-afb8-e4e3-3fd52c28671f', '14', '"tea"', '{"day": 14, "shop": "a"}', '["tea and cake",7.181083289788565,0.6564749350763358]', NULL, NULL, 14, NULL);
INSERT INTO ibldb.instances_11 VALUES (15, 1, 'e1a44568-26ce-1a94-571a-23dbdf8efaa3', '15', '"tea"', '{"day": 15, "shop": "b"}', '["tea and cake",4.508384006845172,0.6960427239628685]', NULL, NULL, 15, NULL);
INSERT INTO ibldb.instances_11 VALUES (16, 1, 'cdc2ead8-047d-25a6-84ab-4f06d64ff451', '16', '"fuel"', '{"day": 16, "shop": "a"}', '["fuel and oil",6.919266269812423,-1.169801907772864]', NULL, NULL, 16, NULL);
INSERT INTO ibldb.instances_11 VALUES (17, 1, '9d24cadd-dc45-e785-9a98-5f6cd689ae92', '17', '"fuel"', '{"day": 17, "shop": "b"}', '["fuel and oil",2.722591368573657,0.3289696294602021]', NULL, NULL, 17, NULL);
INSERT INTO ibldb.instances_11 VALUES (18, 1, '4f5e3ae4-6dfa-015c-a706-24770e47a6d7', '18', '"tea"', '{"day": 18, "shop": "a"}', '["tea and cake",5.985463319046399,0.6333526228249152]', NULL, NULL, 18, NULL);
INSERT INTO ibldb.instances_11 VALUES (19, 1, '6dfb7df5-3345-4001-e1c4-a123f63a70f6', '19', '"tea"', '{"day": 19, "shop": "b"}', '["tea and cake",3.164858387106886,0.6836861907765345]', NULL, NULL, 19, NULL);
INSERT INTO ibldb.instances_11 VALUES (20, 1, 'b0459a99-d28d-6671-ce1c-efdcb7c27cc6', '20', '"large"', '{"day": 20, "shop": "a"}', '["fuel and oil",28.637714810722116,0.5737427748605178]', NULL, NULL, 20, NULL);
INSERT INTO ibldb.instances_11 VALUES (21, 1, 'a4057cb3-062f-8588-c367-6782455a8a31', '21', '"fuel"', '{"day": 21, "shop": "b"}', '["fuel and oil",18.606403560461334,-0.6615280218152191]', NULL, NULL, 21, NULL);
INSERT INTO ibldb.instances_11 VALUES (22, 1, '8ac6e88f-8592-b6f2-d36f-b7b2d9586978', '22', '"large"', '{"day": 22, "shop": "a"}', '["fuel and oil",22.731865359248744,0.18851919251246557]', NULL, NULL, 22, NULL);
INSERT INTO ibldb.instances_11 VALUES (23, 1, 'b0a8ee21-882e-0a37-61fe-4862ec1a72af', '23', '"large"', '{"day": 23, "shop": "b"}', '["fuel and oil",23.573571021414224,-1.0911461176191954]', NULL, NULL, 23, NULL);
INSERT INTO ibldb.instances_11 VALUES (24, 1, '1f9218db-0773-69ce-2136-2663344eaf2f', '24', '"tea"', '{"day": 24, "shop": "a"}', '["tea and cake",27.961790598401347,1.294558819441117]', NULL, NULL, 24, NULL);
INSERT INTO ibldb.instances_11 VALUES (25, 1, '5dd7016b-5ee5-6a33-d6b9-15525d43357b', '25', '"tea"', '{"day": 25, "shop": "b"}', '["tea and cake",29.03778569773939,1.5744082788445868]', NULL, NULL, 25, NULL);
INSERT INTO ibldb.instances_11 VALUES (26, 1, '91ede2cc-849f-556c-2d1b-08809cf251f6', '26', '"tea"', '{"day": 26, "shop": "a"}', '["fuel and oil",28.716305388328905,1.0314530848694723]', NULL, NULL, 26, NULL);
INSERT INTO ibldb.instances_11 VALUES (27, 1, 'fdbe984f-1da2-f38d-e428-8686fe97a049', '27', '"large"', '{"day": 27, "shop": "b"}', '["fuel and oil",24.67121482629211,-1.401520214917428]', NULL, NULL, 27, NULL);
INSERT INTO ibldb.instances_11 VALUES (28, 1, '4204462f-e48d-9929-9a14-d1e2ac6c8c75', '28', '"large"', '{"day": 28, "shop": "a"}', '["tea and cake",24.056417361549236,-0.1642945926252907]', NULL, NULL, 28, NULL);
INSERT INTO ibldb.instances_11 VALUES (29, 1, '8c3a7eff-264e-30c1-11a5-b88be4a8e8dd', '29', '"fuel"', '{"day": 29, "shop": "b"}', '["fuel and oil",13.282584869235945,-0.7130680950592722]', NULL, NULL, 29, NULL);
INSERT INTO ibldb.instances_11 VALUES (30, 1, '292f6458-5828-b6d6-0635-a3b49403f910', '30', '"large"', '{"day": 30, "shop": "a"}', '["tea and cake",21.960185869696822,0.38636959756630584]', NULL, NULL, 30, NULL);
INSERT INTO ibldb.instances_11 VALUES (31, 1, '691e2b2f-f793-5052-1565-d41b1799e159', '31', '"tea"', '{"day": 31, "shop": "b"}', '["tea and cake",0.4797518857071592,0.20211439504395987]', NULL, NULL, 31, NULL);
INSERT INTO ibldb.instances_11 VALUES (32, 1, 'f823e675-4d60-d09e-df9b-0c27afa9d815', '32', '"fuel"', '{"day": 32, "shop": "a"}', '["tea and cake",27.873126623910185,0.726093788947765]', NULL, NULL, 32, NULL);
INSERT INTO ibldb.instances_11 VALUES (33, 1, '49343af4-d473-26cd-bf65-2d050df85d4c', '33', '"tea"', '{"day": 33, "shop": "b"}', '["tea and cake",10.329299364123756,0.7875882217058694]', NULL, NULL, 33, NULL);
INSERT INTO ibldb.instances_11 VALUES (34, 1, '5c6b49a5-64ce-2748-9f55-30d6a9e6a616', '34', '"fuel"', '{"day": 34, "shop": "a"}', '["fuel and oil",7.765937795127967,-0.13504510003701392]', NULL, NULL, 34, NULL);
INSERT INTO ibldb.instances_11 VALUES (35, 1, 'b130c2ae-fef1-fa86-4e51-d5055a53d1db', '35', '"fuel"', '{"day": 35, "shop": "b"}', '["fuel and oil",3.736641175058505,0.25845279091298756]', NULL, NULL, 35, NULL);
INSERT INTO ibldb.instances_11 VALUES (36, 1, 'fcaef73d-366c-5dd4-e103-4b9e65b3e1af', '36', '"fuel"', '{"day": 36, "shop": "a"}', '["fuel and oil",16.622715065198037,-1.0430010800715654]', NULL, NULL, 36, NULL);
INSERT INTO ibldb.instances_11 VALUES (37, 1, '410121eb-dfa9-cfb5-7ebe-b7eded9b4e8c', '37', '"fuel"', '{"day": 37, "shop": "b"}', '["fuel and oil",12.386890280426782,-0.013914668524093734]', NULL, NULL, 37, NULL);
INSERT INTO ibldb.instances_11 VALUES (38, 1, '9086a3a0-a968-8f88-b06a-2cf38cd255fd', '38', '"large"', '{"day": 38, "shop": "a"}', '["fuel and oil",28.772329280923266,1.1501656361496921]', NULL, NULL, 38, NULL);
INSERT INTO ibldb.instances_11 VALUES (39, 1, '3005726e-443a-bb4d-707d-be1a25a61502', '39', '"fuel"', '{"day": 39, "shop": "b"}', '["fuel and oil",25.448736248251798,0.42377135285334727]', NULL, NULL, 39, NULL);
INSERT INTO ibldb.instances_11 VALUES (40, 1, 'a4266db0-403a-1d72-f295-3d4af8d2faa2', '40', '"fuel"', '{"day": 40, "shop": "a"}', '["fuel and oil",1.2920066570461253,-0.35891330853862047]', NULL, NULL, 40, NULL);
INSERT INTO ibldb.instances_11 VALUES (41, 1, 'f1cb2165-3378-4444-d771-5dc16a59d809', '41', '"large"', '{"day": 41, "shop": "b"}', '["tea and cake",24.894119558343082,1.0801634125378852]', NULL, NULL, 41, NULL);
INSERT INTO ibldb.instances_11 VALUES (42, 1, '6a85412c-dcc1-7223-fc36-4e4759004bcf', '42', '"fuel"', '{"day": 42, "shop": "a"}', '["fuel and oil",19.578437290099153,-0.8496059556101431]', NULL, NULL, 42, NULL);
INSERT INTO ibldb.instances_11 VALUES (43, 1, '9a4a3de6-a673-9ecc-c788-181b33597557', '43', '"tea"', '{"day": 43, "shop": "b"}', '["tea and cake",3.8045130678374326,0.3006851142946058]', NULL, NULL, 43, NULL);
INSERT INTO ibldb.instances_11 VALUES (44, 1, 'afe6a7fd-68df-55b2-fd66-a658a6ffd686', '44', '"tea"', '{"day": 44, "shop": "a"}', '["tea and cake",11.423115249326683,-2.3982328653977714]', NULL, NULL, 44, NULL);
INSERT INTO ibldb.instances_11 VALUES (45, 1, 'fac202ec-f97a-68cb-5698-1823b0e54e3a', '45', '"large"', '{"day": 45, "shop": "b"}', '["fuel and oil",23.270735643054852,-0.23615462985294203]', NULL, NULL, 45, NULL);
INSERT INTO ibldb.instances_11 VALUES (46, 1, '32e2abbb-49fc-2090-30c5-951f1708f476', '46', '"large"', '{"day": 46, "shop": "a"}', '["tea and cake",25.893606125679533,0.08661926298854213]', NULL, NULL, 46, NULL);
INSERT INTO ibldb.instances_11 VALUES (47, 1, 'b3e19694-e6ca-b193-2c16-bf990b808bdf', '47', '"large"', '{"day": 47, "shop": "b"}', '["tea and cake",29.847520444827534,1.066934867005179]', NULL, NULL, 47, NULL);
INSERT INTO ibldb.instances_11 VALUES (48, 1, '0618be4a-2f64-b85a-5aa8-2ca259e0ba7a', '48', '"large"', '{"day": 48, "shop": "a"}', '["fuel and oil",26.402943639122093,0.37094683509441023]', NULL, NULL, 48, NULL);
INSERT INTO ibldb.instances_11 VALUES (49, 1, '7633a9df-172a-ffe9-c36b-6da11e1a0ad0', '49', '"large"', '{"day": 49, "shop": "b"}', '["tea and cake",27.77143731643256,1.028854347803183]', NULL, NULL, 49, NULL);
INSERT INTO ibldb.instances_11 VALUES (50, 1, 'b2b2560e-9b8e-8acf-2311-72357da054ab', '50', '"large"', '{"day": 50, "shop": "a"}', '["tea and cake",7.4144022096632245,-1.0428601409845046]', NULL, NULL, 50, NULL);
INSERT INTO ibldb.instances_11 VALUES (51, 1, '0af3610a-7d26-df2a-ce2a-6914dd2ead23', '51', '"tea"', '{"day": 51, "shop": "b"}', '["tea and cake",5.011587863468165,-0.4368683255972816]', NULL, NULL, 51, NULL);
INSERT INTO ibldb.instances_11 VALUES (52, 1, 'fd0f67fe-7a88-0ec2-6243-f21e6b6fdd05', '52', '"fuel"', '{"day": 52, "shop": "a"}', '["tea and cake",17.35007744778818,0.35145507618731386]', NULL, NULL, 52, NULL);
INSERT INTO ibldb.instances_11 VALUES (53, 1, 'f37a47af-b7c4-f48d-da59-43177204c365', '53', '"tea"', '{"day": 53, "shop": "b"}', '["tea and cake",2.6680692073881596,1.0868307847683634]', NULL, NULL, 53, NULL);
INSERT INTO ibldb.instances_11 VALUES (54, 1, 'ba828da8-bb28-297f-c820-47747fdf0db4', '54', '"tea"', '{"day": 54, "shop": "a"}', '["tea and cake",0.192266479929305,1.643251614242697]', NULL, NULL, 54, NULL);
INSERT INTO ibldb.instances_11 VALUES (55, 1, 'b8451db4-ccd3-02d4-5479-4250f6e8d72e', '55', '"fuel"', '{"day": 55, "shop": "b"}', '["tea and cake",9.59044908847995,0.5863372815313004]', NULL, NULL, 55, NULL);
INSERT INTO ibldb.instances_11 VALUES (56, 1, '9a81c3a6-792e-db31-04a1-ab613fe191fa', '56', '"tea"', '{"day": 56, "shop": "a"}', '["tea and cake",17.330636775535776,0.7293494040178566]', NULL, NULL, 56, NULL);
INSERT INTO ibldb.instances_11 VALUES (57, 1, '4e155589-16ee-eb13-a82f-a35db332a087', '57', '"fuel"', '{"day": 57, "shop": "b"}', '["fuel and oil",2.1679579658963033,2.7958055774008006]', NULL, NULL, 57, NULL);
INSERT INTO ibldb.instances_11 VALUES (58, 1, 'ea88b581-e7ce-2159-34fc-e5c3fcfe7660', '58', '"large"', '{"day": 58, "shop": "a"}', '["fuel and oil",11.642001953535576,-0.4718131547409021]', NULL, NULL, 58, NULL);
INSERT INTO ibldb.instances_11 VALUES (59, 1, '80ec07bc-ec28-a109-2104-1e8381b8d8aa', '59', '"fuel"', '{"day": 59, "shop": "b"}', '["fuel and oil",11.852751250739027,-0.7871927421571577]', NULL, NULL, 59, NULL);
INSERT INTO ibldb.instances_11 VALUES (60, 1, '3bdc7c0a-5c2f-53f8-9af4-b3998e3c6d4e', '60', '"large"', '{"day": 60, "shop": "a"}', '["fuel and oil",27.37865800922657,0.5658178468280931]', NULL, NULL, 60, NULL);
INSERT INTO ibldb.instances_11 VALUES (61, 1, 'f2dd65e3-86c6-8550-79c5-ac3341a89c8e', '61', '"large"', '{"day": 61, "shop": "b"}', '["fuel and oil",2.206887159918961,3.0660367390488967]', NULL, NULL, 61, NULL);
INSERT INTO ibldb.instances_11 VALUES (62, 1, 'a001afd8-af79-9a38-38ba-dc2b400dd6aa', '62', '"fuel"', '{"day": 62, "shop": "a"}', '["tea and cake",14.89715081396559,0.6780397271239971]', NULL, NULL, 62, NULL);
INSERT INTO ibldb.instances_11 VALUES (63, 1, 'a7e5854b-1369-7600-6ffe-0b30a31d55f7', '63', '"large"', '{"day": 63, "shop": "b"}', '["fuel and oil",21.326395897978347,-0.1523386358242358]', NULL, NULL, 63, NULL);
INSERT INTO ibldb.instances_11 VALUES (64, 1, '4b400ba4-9754-9145-49f2-7cf7cc41f1af', '64', '"large"', '{"day": 64, "shop": "a"}', '["fuel and oil",23.689971973796112,-1.473143074665625]', NULL, NULL, 64, NULL);
INSERT INTO ibldb.instances_11 VALUES (65, 1, 'e5f518f9-b442-a060-200c-f0cfa124d9d2', '65', '"large"', '{"day": 65, "shop": "b"}', '["tea and cake",24.244102554407043,-1.256138069727733]', NULL, NULL, 65, NULL);
INSERT INTO ibldb.instances_11 VALUES (66, 1, '0f78008d-2b32-ee51-af51-f4939b621a17', '66', '"large"', '{"day": 66, "shop": "a"}', '["tea and cake",28.89057420372802,-3.1063368012832915]', NULL, NULL, 66, NULL);
INSERT INTO ibldb.instances_11 VALUES (67, 1, '8ae39210-eb9b-f461-17e9-dfbf1c579b71', '67', '"large"', '{"day": 67, "shop": "b"}', '["fuel and oil",24.406021925389066,-0.345672529464465]', NULL, NULL, 67, NULL);
INSERT INTO ibldb.instances_11 VALUES (68, 1, 'c7daf970-8ce0-c304-b53e-f7d248e648ee', '68', '"fuel"', '{"day": 68, "shop": "a"}', '["fuel and oil",1.9581124923387416,0.19921798301385701]', NULL, NULL, 68, NULL);
INSERT INTO ibldb.instances_11 VALUES (69, 1, '1194c288-da8b-e4e3-6114-2ee03e2b8c04', '69', '"tea"', '{"day": 69, "shop": "b"}', '["tea and cake",9.766368483021132,-0.3244718562854392]', NULL, NULL, 69, NULL);
INSERT INTO ibldb.instances_11 VALUES (70, 1, '26726fd2-2db6-0741-e1c4-12d39251d11e', '70', '"fuel"', '{"day": 70, "shop": "a"}', '["fuel and oil",12.678851892743436,1.066324553166257]', NULL, NULL, 70, NULL);
INSERT INTO ibldb.instances_11 VALUES (71, 1, '2f515f9e-6844-3fa1-acf7-987922046ef4', '71', '"large"', '{"day": 71, "shop": "b"}', '["fuel and oil",21.25256270741598,0.8527484705742913]', NULL, NULL, 71, NULL);
INSERT INTO ibldb.instances_11 VALUES (72, 1, '14f2b4fd-1dd2-e8c6-dbc1-394c659f4a66', '72', '"large"', '{"day": 72, "shop": "a"}', '["tea and cake",23.899175482381636,2.3458080738406677]', NULL, NULL, 72, NULL);
INSERT INTO ibldb.instances_11 VALUES (73, 1, '18c48c25-3d7b-703e-5940-9c3e0f2afc8a', '73', '"fuel"', '{"day": 73, "shop": "b"}', '["tea and cake",16.24229950890494,-0.3461212751731734]', NULL, NULL, 73, NULL);
INSERT INTO ibldb.instances_11 VALUES (74, 1, '7c02ec35-8b52-df82-86e3-07ab448f0d4b', '74', '"large"', '{"day": 74, "shop": "a"}', '["fuel and oil",22.33142179042197,-0.1857739586715857]', NULL, NULL, 74, NULL);
INSERT INTO ibldb.instances_11 VALUES (75, 1, 'b9c54084-43de-b177-c854-18cbab6dd81d', '75', '"large"', '{"day": 75, "shop": "b"}', '["fuel and oil",21.113573078003935,2.755807558275951]', NULL, NULL, 75, NULL);
INSERT INTO ibldb.instances_11 VALUES (76, 1, '74721a4c-1fb9-35f3-bca1-fdf281b9348d', '76', '"fuel"', '{"day": 76, "shop": "a"}', '["fuel and oil",12.723194563320385,-0.9755828305996581]', NULL, NULL, 76, NULL);
INSERT INTO ibldb.instances_11 VALUES (77, 1, '45813f23-3aa0-1f50-db32-222b29adacb3', '77', '"tea"', '{"day": 77, "shop": "b"}', '["tea and cake",15.11030937601737,-0.7443606009308561]', NULL, NULL, 77, NULL);
INSERT INTO ibldb.instances_11 VALUES (78, 1, 'b5cc671d-08fb-ce64-2614-caadcba1871c', '78', '"large"', '{"day": 78, "shop": "a"}', '["fuel and oil",25.913587232912548,-0.3745680195679353]', NULL, NULL, 78, NULL);
INSERT INTO ibldb.instances_11 VALUES (79, 1, '7ac4669c-9e8d-85d7-5c84-9c393794ff04', '79', '"large"', '{"day": 79, "shop": "b"}', '["fuel and oil",23.029568099504207,-2.9360454460171126]', NULL, NULL, 79, NULL);
INSERT INTO ibldb.instances_11 VALUES (80, 1, 'ff378159-be8f-0084-7cab-83838c0682cd', '80', '"fuel"', '{"day": 80, "shop": "a"}', '["fuel and oil",2.2122304019341774,-0.6402624053903738]', NULL, NULL, 80, NULL);
INSERT INTO ibldb.instances_11 VALUES (81, 1, '6258bae1-7d39-45f4-b528-f2a59e1ba047', '81', '"fuel"', '{"day": 81, "shop": "b"}', '["fuel and oil",12.712123289113421,-1.434281459674122]', NULL, NULL, 81, NULL);
INSERT INTO ibldb.instances_11 VALUES (82, 1, '3b1fb059-22a6-228e-6d84-2a82163aa6d2', '82', '"large"', '{"day": 82, "shop": "a"}', '["fuel and oil",20.521513442250992,0.5623976772929592]', NULL, NULL, 82, NULL);
INSERT INTO ibldb.instances_11 VALUES (83, 1, 'ee7d1474-2016-de97-9bd1-ddc1ec080d21', '83', '"large"', '{"day": 83, "shop": "b"}', '["tea and cake",17.49960140770428,0.8328944493608352]', NULL, NULL, 83, NULL);
INSERT INTO ibldb.instances_11 VALUES (84, 1, '5e9a5af9-2070-8e2d-25ef-d2a12cc4cd62', '84', '"large"', '{"day": 84, "shop": "a"}', '["tea and cake",24.77871666511198,0.5583399616951433]', NULL, NULL, 84, NULL);
INSERT INTO ibldb.instances_11 VALUES (85, 1, '169edde7-d5bb-4384-e69f-b9f61f5085e5', '85', '"tea"', '{"day": 85, "shop": "b"}', '["tea and cake",10.516644341036644,0.2606297490669398]', NULL, NULL, 85, NULL);
INSERT INTO ibldb.instances_11 VALUES (86, 1, '14411af2-e159-81d4-4570-3dd164055bca', '86', '"tea"', '{"day": 86, "shop": "a"}', '["tea and cake",13.176867955749195,0.0553649749135539]', NULL, NULL, 86, NULL);
INSERT INTO ibldb.instances_11 VALUES (87, 1, 'b41bfeb1-c7b7-fa3d-e41b-26b58b34f9e6', '87', '"large"', '{"day": 87, "shop": "b"}', '["tea and cake",21.78370532801941,-0.46332413970987085]', NULL, NULL, 87, NULL);
INSERT INTO ibldb.instances_11 VALUES (88, 1, '66d8bbdc-6a9f-a5a7-79f3-839cda6739bc', '88', '"tea"', '{"day": 88, "shop": "a"}', '["tea and cake",16.932384633617822,0.17681246373052467]', NULL, NULL, 88, NULL);
INSERT INTO ibldb.instances_11 VALUES (89, 1, '6dcf73e0-9d7b-476b-aefc-c024107566ab', '89', '"tea"', '{"day": 89, "shop": "b"}', '["tea and cake",2.5803730818300785,-0.9199936028121969]', NULL, NULL, 89, NULL);
INSERT INTO ibldb.instances_11 VALUES (90, 1, '9db10788-1fa9-b705-5958-6f275573b513', '90', '"large"', '{"day": 90, "shop": "a"}', '["tea and cake",20.243959499018366,-1.102218299054223]', NULL, NULL, 90, NULL);
INSERT INTO ibldb.instances_11 VALUES (91, 1, '8b68cacc-eaf1-5e04-431f-c557f8ea822b', '91', '"large"', '{"day": 91, "shop": "b"}', '["fuel and oil",28.310332956875634,0.41835250088922316]', NULL, NULL, 91, NULL);
INSERT INTO ibldb.instances_11 VALUES (92, 1, 'bf53925a-431e-d751-607d-c9403bc02aaf', '92', '"tea"', '{"day": 92, "shop": "a"}', '["tea and cake",4.901042734108685,-0.2912829113936885]', NULL, NULL, 92, NULL);
INSERT INTO ibldb.instances_11 VALUES (93, 1, 'd6f4fae8-8a36-0a68-2901-35e9414e6f48', '93', '"fuel"', '{"day": 93, "shop": "b"}', '["fuel and oil",6.673601879740808,-0.2299324816033148]', NULL, NULL, 93, NULL);
INSERT INTO ibldb.instances_11 VALUES (94, 1, 'cff95697-24e7-bc8d-e9e1-001f712b8f04', '94', '"large"', '{"day": 94, "shop": "a"}', '["tea and cake",21.38980892813762,0.3203611893741035]', NULL, NULL, 94, NULL);
INSERT INTO ibldb.instances_11 VALUES (95, 1, '71b9cda8-8f6a-bd6c-7d4d-38cb03b8853e', '95', '"fuel"', '{"day": 95, "shop": "b"}', '["tea and cake",2.2114929787361257,-1.0392388147791862]', NULL, NULL, 95, NULL);
INSERT INTO ibldb.instances_11 VALUES (96, 1, '0fcbd16c-24ee-1b38-a68f-8118bccf7732', '96', '"large"', '{"day": 96, "shop": "a"}', '["tea and cake",29.76069685744335,-0.24790845527908614]', NULL, NULL, 96, NULL);
INSERT INTO ibldb.instances_11 VALUES (97, 1, '0f2ecd37-489e-c5f4-0909-5210615d7268', '97', '"fuel"', '{"day": 97, "shop": "b"}', '["fuel and oil",17.69881777948592,-0.019877011042093756]', NULL, NULL, 97, NULL);
INSERT INTO ibldb.instances_11 VALUES (98, 1, 'bc4cca0d-25c1-f3ee-94ef-1bc5649d006b', '98', '"large"', '{"day": 98, "shop": "a"}', '["fuel and oil",27.0332428026851,2.0267790952431928]', NULL, NULL, 98, NULL);
INSERT INTO ibldb.instances_11 VALUES (99, 1, '416b8f60-abde-b550-564d-928408feb000', '99', '"large"', '{"day": 99, "shop": "b"}', '["tea and cake",24.653760081906437,1.4748226520869099]', NULL, NULL, 99, NULL);
INSERT INTO ibldb.instances_11 VALUES (100, 1, '3db683c5-bb86-8462-cce4-5abb691bfa62', '100', '"large"', '{"day": 100, "shop": "a"}', '["tea and cake",2.1797504594496298,0.8448887803757161]', NULL, NULL, 100, NULL);
INSERT INTO ibldb.instances_11 VALUES (101, 1, '212c24de-436b-8717-cf44-fbb558bf887b', '101', '"large"', '{"day": 101, "shop": "b"}', '["fuel and oil",29.265989352804613,0.9468615879956256]', NULL, NULL, 101, NULL);
INSERT INTO ibldb.instances_11 VALUES (102, 1, '2269b100-54fa-0138-d4ac-0e57841e6c46', '102', '"fuel"', '{"day": 102, "shop": "a"}', '["fuel and oil",6.969344258565929,0.12337843757618257]', NULL, NULL, 102, NULL);
INSERT INTO ibldb.instances_11 VALUES (103, 1, '1eaeebf0-22b5-4e5e-f08f-e374b093932c', '103', '"large"', '{"day": 103, "shop": "b"}', '["fuel and oil",21.772730551556098,0.36456734382632344]', NULL, NULL, 103, NULL);
INSERT INTO ibldb.instances_11 VALUES (104, 1, '582a8e01-d9b1-0e34-7229-0841b0500b2b', '104', '"large"', '{"day": 104, "shop": "a"}', '["fuel and oil",12.801634311907232,-1.0944963126296459]', NULL, NULL, 104, NULL);
INSERT INTO ibldb.instances_11 VALUES (105, 1, '5af3dcea-073e-c957-a7db-bbe4bd0f518e', '105', '"fuel"', '{"day": 105, "shop": "b"}', '["fuel and oil",4.877091742599546,0.7189405658150543]', NULL, NULL, 105, NULL);
INSERT INTO ibldb.instances_11 VALUES (106, 1, '7971b044-a70f-9da3-4883-6fbdca5d24a8', '106', '"tea"', '{"day": 106, "shop": "a"}', '["tea and cake",14.003505595327905,-1.479137833771104]', NULL, NULL, 106, NULL);
INSERT INTO ibldb.instances_11 VALUES (107, 1, 'aa378872-4dfa-b101-fc0e-a7918d17432f', '107', '"large"', '{"day": 107, "shop": "b"}', '["fuel and oil",25.10831209287213,-0.7960867750951038]', NULL, NULL, 107, NULL);
INSERT INTO ibldb.instances_11 VALUES (108, 1, 'cf2436ac-a177-af15-61ac-e1a413528a90', '108', '"tea"', '{"day": 108, "shop": "a"}', '["fuel and oil",24.684213992837662,-1.0047872189929943]', NULL, NULL, 108, NULL);
INSERT INTO ibldb.instances_11 VALUES (109, 1, '942262a0-2a3f-628c-c255-7b7a3acbd568', '109', '"tea"', '{"day": 109, "shop": "b"}', '["tea and cake",12.775687208820647,-0.2072657954706782]', NULL, NULL, 109, NULL);
INSERT INTO ibldb.instances_11 VALUES (110, 1, '0285360f-5c44-6593-1f13-983eefbe7bf5', '110', '"large"', '{"day": 110, "shop": "a"}', '["fuel and oil",28.13715325907968,1.5941569003382141]', NULL, NULL, 110, NULL);
INSERT INTO ibldb.instances_11 VALUES (111, 1, 'bead017f-9308-8423-05ec-dd2f5b7b48ec', '111', '"large"', '{"day": 111, "shop": "b"}', '["fuel and oil",29.72234154723666,0.4439913996466691]', NULL, NULL, 111, NULL);
INSERT INTO ibldb.instances_11 VALUES (112, 1, '574cb16c-fd2c-df8d-81c6-3c6e75dde925', '112', '"fuel"', '{"day": 112, "shop": "a"}', '["fuel and oil",17.591350643951333,2.118803030729321]', NULL, NULL, 112, NULL);
INSERT INTO ibldb.instances_11 VALUES (113, 1, '2d7189db-b2c5-86d9-9ba0-174b5856d2f7', '113', '"large"', '{"day": 113, "shop": "b"}', '["fuel and oil",29.41523925535459,-1.121122678939223]', NULL, NULL, 113, NULL);
INSERT INTO ibldb.instances_11 VALUES (114, 1, 'd4b4b60c-dabf-f206-0fe9-7c73c11d3f37', '114', '"large"', '{"day": 114, "shop": "a"}', '["fuel and oil",23.347446783057848,0.05334375570673462]', NULL, NULL, 114, NULL);
INSERT INTO ibldb.instances_11 VALUES (115, 1, '09dcfa81-aabe-28a6-9286-99acb2585450', '115', '"tea"', '{"day": 115, "shop": "b"}', '["tea and cake",10.690936391297143,-2.9671837099839435]', NULL, NULL, 115, NULL);
INSERT INTO ibldb.instances_11 VALUES (116, 1, '78bdb02d-9f68-7576-5d4f-73a3cd748c22', '116', '"fuel"', '{"day": 116, "shop": "a"}', '["fuel and oil",5.102355048445995,0.7698208513207979]', NULL, NULL, 116, NULL);
INSERT INTO ibldb.instances_11 VALUES (117, 1, '5a750d5e-d239-36a8-652a-78722c6cd73d', '117', '"large"', '{"day": 117, "shop": "b"}', '["tea and cake",20.157084104330714,-1.4896453943825119]', NULL, NULL, 117, NULL);
INSERT INTO ibldb.instances_11 VALUES (118, 1, '4d3b3e5e-9856-a53c-77dd-7e76128969a6', '118', '"fuel"', '{"day": 118, "shop": "a"}', '["fuel and oil",12.418676473955783,1.0830535001068178]', NULL, NULL, 118, NULL);
INSERT INTO ibldb.instances_11 VALUES (119, 1, 'a52c5e70-f909-9bd0-1f99-537afa2371fb', '119', '"tea"', '{"day": 119, "shop": "b"}', '["tea and cake",17.564387572818656,-0.3488754600926644]', NULL, NULL, 119, NULL);
INSERT INTO ibldb.instances_11 VALUES (120, 1, '28168391-feb8-dfdc-19c9-698b58dedcbf', '120', '"fuel"', '{"day": 120, "shop": "a"}', '["tea and cake",8.603065963456055,-0.9374534425425158]', NULL, NULL, 120, NULL);
INSERT INTO ibldb.instances_11 VALUES (121, 1, '7d84589d-6251-9361-3544-4e619a2217fd', '121', '"tea"', '{"day": 121, "shop": "b"}', '["tea and cake",5.8644753892978905,0.544462374203177]', NULL, NULL, 121, NULL);
INSERT INTO ibldb.instances_11 VALUES (122, 1, '82d4c532-47c3-bcb6-e58e-069fc4320a3b', '122', '"tea"', '{"day": 122, "shop": "a"}', '["tea and cake",15.936483696294788,-1.4997987888681947]', NULL, NULL, 122, NULL);
INSERT INTO ibldb.instances_11 VALUES (123, 1, '9b7f43cc-af4c-825d-299e-3f04bfa9b615', '123', '"fuel"', '{"day": 123, "shop": "b"}', '["tea and cake",7.748232002326106,0.7491740480400813]', NULL, NULL, 123, NULL);
INSERT INTO ibldb.instances_11 VALUES (124, 1, '1da11e3f-23c1-de6b-5cb9-5de5e5f7f867', '124', '"large"', '{"day": 124, "shop": "a"}', '["tea and cake",20.33396334287877,1.0807260760500983]', NULL, NULL, 124, NULL);
INSERT INTO ibldb.instances_11 VALUES (125, 1, 'b8262a07-4960-5539-9030-4c3c4ef28515', '125', '"tea"', '{"day": 125, "shop": "b"}', '["tea and cake",16.902374210219698,0.10652377706202956]', NULL, NULL, 125, NULL);
INSERT INTO ibldb.instances_11 VALUES (126, 1, '64de2a8b-e855-d721-e14f-1138a150bf03', '126', '"large"', '{"day": 126, "shop": "a"}', '["tea and cake",26.307986799870324,0.42610476613456866]', NULL, NULL, 126, NULL);
INSERT INTO ibldb.instances_11 VALUES (127, 1, '095aa906-397c-3c49-5c27-7fef120bf09f', '127', '"fuel"', '{"day": 127, "shop": "b"}', '["fuel and oil",5.946720925184471,-0.34979921539188125]', NULL, NULL, 127, NULL);
INSERT INTO ibldb.instances_11 VALUES (128, 1, '4ffa2ce4-e0e3-f71e-aafc-a03fa7f76b1b', '128', '"fuel"', '{"day": 128, "shop": "a"}', '["fuel and oil",5.747675883796747,-0.08452148800245243]', NULL, NULL, 128, NULL);
INSERT INTO ibldb.instances_11 VALUES (129, 1, 'de084b82-6d5f-ec23-44d4-28c3dbac81ba', '129', '"tea"', '{"day": 129, "shop": "b"}', '["fuel and oil",6.5120154321637855,-1.0490912309999634]', NULL, NULL, 129, NULL);
INSERT INTO ibldb.instances_11 VALUES (130, 1, 'd0d3423c-e3a8-c98c-b882-e76a38312a51', '130', '"fuel"', '{"day": 130, "shop": "a"}', '["fuel and oil",2.0227116145280877,-0.8021701501599596]', NULL, NULL, 130, NULL);
INSERT INTO ibldb.instances_11 VALUES (131, 1, '5dca8e27-52a6-bc8d-d81f-89b2935cc23c', '131', '"fuel"', '{"day": 131, "shop": "b"}', '["fuel and oil",11.950066532947062,-0.34497334609531666]', NULL, NULL, 131, NULL);
INSERT INTO ibldb.instances_11 VALUES (132, 1, 'be6733a2-7b80-8ea3-c805-9c5b3aa5274a', '132', '"tea"', '{"day": 132, "shop": "a"}', '["tea and cake",17.30722929348786,1.5164277898120941]', NULL, NULL, 132, NULL);
INSERT INTO ibldb.instances_11 VALUES (133, 1, '3be933e9-5618-9dc7-3097-6f5b272f75a0', '133', '"fuel"', '{"day": 133, "shop": "b"}', '["fuel and oil",19.122629377145444,-0.39370690875944603]', NULL, NULL, 133, NULL);
INSERT INTO ibldb.instances_11 VALUES (134, 1, '96965dbc-c07b-899a-cc52-322579f394cf', '134', '"fuel"', '{"day": 134, "shop": "a"}', '["fuel and oil",18.717083458174027,-1.0801530342975805]', NULL, NULL, 134, NULL);
INSERT INTO ibldb.instances_11 VALUES (135, 1, '21d40d11-ef57-30f5-f3f8-2c7c8d559dbc', '135', '"fuel"', '{"day": 135, "shop": "b"}', '["fuel and oil",9.096030379927358,1.763759069559374]', NULL, NULL, 135, NULL);
INSERT INTO ibldb.instances_11 VALUES (136, 1, '6d5b4697-0c3d-8b34-4981-920435d01307', '136', '"tea"', '{"day": 136, "shop": "a"}', '["tea and cake",11.485140266935648,-1.1762570649202813]', NULL, NULL, 136, NULL);
INSERT INTO ibldb.instances_11 VALUES (137, 1, '773bdb36-bcb8-7725-dcc7-4cd6529767e4', '137', '"tea"', '{"day": 137, "shop": "b"}', '["tea and cake",12.84073557131855,1.3554380286698136]', NULL, NULL, 137, NULL);
INSERT INTO ibldb.instances_11 VALUES (138, 1, 'aff95a80-14ce-8c4b-6acb-589bfdc96fa8', '138', '"large"', '{"day": 138, "shop": "a"}', '["fuel and oil",28.25118466589659,0.21757135556003437]', NULL, NULL, 138, NULL);
INSERT INTO ibldb.instances_11 VALUES (139, 1, '43ff3ebe-5666-7bb2-f340-98ac3b6eb74e', '139', '"tea"', '{"day": 139, "shop": "b"}', '["tea and cake",14.49025240301398,-0.21354462808298652]', NULL, NULL, 139, NULL);
INSERT INTO ibldb.instances_11 VALUES (140, 1, '2d6934b2-aee4-d2ec-1dc5-945bac6ecf8b', '140', '"large"', '{"day": 140, "shop": "a"}', '["tea and cake",28.81994657790815,0.3612537486433768]', NULL, NULL, 140, NULL);
INSERT INTO ibldb.instances_11 VALUES (141, 1, '8abc1b8b-8c38-ab1b-50a9-011621732e7e', '141', '"tea"', '{"day": 141, "shop": "b"}', '["tea and cake",19.570468970670632,-0.7281950274352488]', NULL, NULL, 141, NULL);
INSERT INTO ibldb.instances_11 VALUES (142, 1, '38951235-26a9-c7ce-2b02-be5ebf32b149', '142', '"large"', '{"day": 142, "shop": "a"}', '["tea and cake",23.20668684927897,0.4412005947154901]', NULL, NULL, 142, NULL);
INSERT INTO ibldb.instances_11 VALUES (143, 1, '591d9d59-a34a-26a6-3c19-5ba4d62a26e6', '143', '"fuel"', '{"day": 143, "shop": "b"}', '["fuel and oil",8.877805410282399,-0.29040008007295537]', NULL, NULL, 143, NULL);
INSERT INTO ibldb.instances_11 VALUES (144, 1, '96455719-8bbe-3836-1270-72417f99291b', '144', '"fuel"', '{"day": 144, "shop": "a"}', '["fuel and oil",13.016736730497943,1.2978717611819932]', NULL, NULL, 144, NULL);
INSERT INTO ibldb.instances_11 VALUES (145, 1, '18cd7874-319a-46fe-2cbf-eb4dc53d0d27', '145', '"fuel"', '{"day": 145, "shop": "b"}', '["fuel and oil",9.724391274221281,1.879344377381986]', NULL, NULL, 145, NULL);
INSERT INTO ibldb.instances_11 VALUES (146, 1, 'e82a9e1f-c7f1-eb25-045c-a3dabe0c9bcd', '146', '"large"', '{"day": 146, "shop": "a"}', '["fuel and oil",23.280949573343417,-0.14102266511302244]', NULL, NULL, 146, NULL);
INSERT INTO ibldb.instances_11 VALUES (147, 1, 'f66bb411-2c60-684e-3841-a3c7a0627012', '147', '"large"', '{"day": 147, "shop": "b"}', '["tea and cake",4.568848885464418,-0.2374156967345463]', NULL, NULL, 147, NULL);
INSERT INTO ibldb.instances_11 VALUES (148, 1, 'c453cc5e-0e7a-bf92-65db-c79c67be86d0', '148', '"fuel"', '{"day": 148, "shop": "a"}', '["fuel and oil",5.838280431967035,1.8266938116201166]', NULL, NULL, 148, NULL);
INSERT INTO ibldb.instances_11 VALUES (149, 1, '26bfe198-ac40-2c3e-7266-e3956f470503', '149', '"fuel"', '{"day": 149, "shop": "b"}', '["fuel and oil",15.241925902688699,0.6262811950603524]', NULL, NULL, 149, NULL);
INSERT INTO ibldb.instances_11 VALUES (150, 1, '7517c69a-6627-f219-a50d-9ddd8982bb95', '150', '"fuel"', '{"day": 150, "shop": "a"}', '["fuel and oil",4.424173633960692,1.8139856138927497]', NULL, NULL, 150, NULL);
INSERT INTO ibldb.instances_11 VALUES (151, 1, 'dd248036-d845-116d-69d7-64b2cbf37672', '151', '"large"', '{"day": 151, "shop": "b"}', '["tea and cake",26.99837380316845,0.3729515417619218]', NULL, NULL, 151, NULL);
INSERT INTO ibldb.instances_11 VALUES (152, 1, 'd3ca3af8-8dd2-a964-9020-66622dc8b1b1', '152', '"large"', '{"day": 152, "shop": "a"}', '["tea and cake",9.195216525921065,0.2814711025906223]', NULL, NULL, 152, NULL);
INSERT INTO ibldb.instances_11 VALUES (153, 1, '66a675e1-59e7-ea42-6793-44057172742f', '153', '"large"', '{"day": 153, "shop": "b"}', '["tea and cake",25.86826561929142,0.8060195271707506]', NULL, NULL, 153, NULL);
INSERT INTO ibldb.instances_11 VALUES (154, 1, '0802c58a-bb08-9175-e62e-ce68d89c8459', '154', '"tea"', '{"day": 154, "shop": "a"}', '["tea and cake",18.85376393636725,0.8622461846199109]', NULL, NULL, 154, NULL);
INSERT INTO ibldb.instances_11 VALUES (155, 1, '8cef02f1-9bb5-7e01-0d53-7f522b869b74', '155', '"tea"', '{"day": 155, "shop": "b"}', '["tea and cake",4.494466376263863,0.35795490621315673]', NULL, NULL, 155, NULL);
INSERT INTO ibldb.instances_11 VALUES (156, 1, '2ed5966e-0e39-12ed-3f2e-ca2c029bf489', '156', '"fuel"', '{"day": 156, "shop": "a"}', '["fuel and oil",4.971934558568165,0.17553862856764266]', NULL, NULL, 156, NULL);
INSERT INTO ibldb.instances_11 VALUES (157, 1, 'bfb248de-4713-3c20-861e-740a3f834982', '157', '"fuel"', '{"day": 157, "shop": "b"}', '["fuel and oil",14.196119141657066,-1.9040879486160345]', NULL, NULL, 157, NULL);
INSERT INTO ibldb.instances_11 VALUES (158, 1, '27bc5ba5-41f8-bf06-2f4f-f9062d87736e', '158', '"fuel"', '{"day": 158, "shop": "a"}', '["fuel and oil",8.454843190041773,-0.37731674369381457]', NULL, NULL, 158, NULL);
INSERT INTO ibldb.instances_11 VALUES (159, 1, '4f279a82-15fd-7502-8c56-cbae5f9a387f', '159', '"fuel"', '{"day": 159, "shop": "b"}', '["fuel and oil",11.575948237821601,-0.1659332030062026]', NULL, NULL, 159, NULL);
INSERT INTO ibldb.instances_11 VALUES (160, 1, '7b89d742-ca97-8d59-aea4-ea4a92e3dacf', '160', '"repairs"', '{"shop": "a"}', '["fuel and oil",7,0.5]', NULL, 160, 159.00000000000006, true);
INSERT INTO ibldb.instances_2 VALUES (0, 1, '705e8986-b3f6-6259-3607-8f0e0a2993a2', '0', '"apple"', NULL, '[0,"green",false,"2024-05-01"]', '\x000000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (1, 1, '8891762f-2290-8e0a-b8c5-d6ab4c41408b', '"f1"', '"apple"', '{"farm": "ñ"}', '[1,"red",true,"2024-05-02"]', '\x020000803f0000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (2, 1, '3fd38b86-91ac-b985-2c37-202d66ee20da', '2', '"apple"', NULL, '[2,null,false,"2024-05-03"]', '\x02000000400000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (3, 1, 'da1f5429-a044-535e-5a61-b07da64ba176', '"f3"', '"apple"', '{"farm": "ñ"}', '[3,"green",true,"2024-05-04"]', '\x02000040400000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (4, 1, '72b82549-b77f-9d61-b529-13445f076c49', '4', '1', NULL, '[4,"red",false,"2024-05-05"]', '\x000401', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (5, 1, '18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', '"f5"', '1', '{"farm": "ñ"}', '[null,null,true,"2024-05-06"]', '\x020000a0400000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (6, 1, '771cd80f-e31b-3656-8f14-d123bcd765ea', '6', '1', NULL, '[6,"green",false,"2024-05-07"]', '\x020000c0400000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (7, 1, 'fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', '"f7"', '1', '{"farm": "ñ"}', '[7,"red",true,"2024-05-08"]', '\x020000c07f0000c07f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (8, 1, 'd78ce1cb-bbb1-93b2-fb20-1c6a905cd45e', '8', 'true', NULL, '[8,null,false,"2024-05-09"]', '\x000802', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (9, 1, 'de00cb78-94f2-4dde-6319-120126a1f9aa', '"f9"', 'true', '{"farm": "ñ"}', '[9,"green",true,"2024-05-10"]', '\x020000104100001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (10, 1, 'fca913bb-d6ad-38f2-a1da-d5147a53196d', '10', 'true', NULL, '[10,"red",false,"2024-05-11"]', '\x020000204100002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_2 VALUES (11, 1, 'c363c75e-c4c1-8f25-f8f7-69bdf0f4e6ba', '"f11"', 'true', '{"farm": "ñ"}', '[11,null,true,"2024-05-12"]', '\x020000304100003040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_3 VALUES (0, 1, '054edec1-d021-1f62-4fed-0cbca9d4f940', '0', '1.5', NULL, NULL, '\x00010203', NULL, NULL, NULL);
INSERT INTO ibldb.instances_3 VALUES (1, 3, '054edec1-d021-1f62-4fed-0cbca9d4f940', '1', '2', NULL, NULL, '\x00010203', NULL, NULL, NULL);
INSERT INTO ibldb.instances_3 VALUES (2, 1, 'ab3d8c29-ee8c-ec43-b20c-517bb69ac69d', '2', '3', NULL, NULL, '\x012c01ffff0000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_3 VALUES (3, 1, 'e4ddfa71-41f4-9137-bfd7-ed3f4a86a22f', '3', '4', NULL, NULL, '\x020000003f0000803f0000803f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_3 VALUES (4, 2, '82aba01c-4696-1082-beba-82433636dfbc', '4', '5', NULL, NULL, '\x039a9999999999b93f9a9999999999c93f333333333333d33f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_3 VALUES (5, 1, '048665b0-4918-0ff0-77ef-b440ae425be8', '5', '6', NULL, NULL, '\x04010000000000200001000000000000000100000000000000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_4 VALUES (0, 1, '054edec1-d021-1f62-4fed-0cbca9d4f940', '0', '"a"', NULL, NULL, '\x00010203', NULL, NULL, NULL);
INSERT INTO ibldb.instances_4 VALUES (1, 1, '054edec1-d021-1f62-4fed-0cbca9d4f940', '1', '"b"', NULL, NULL, '\x00010203', NULL, NULL, NULL);
INSERT INTO ibldb.instances_4 VALUES (2, 1, 'ab3d8c29-ee8c-ec43-b20c-517bb69ac69d', '2', '"c"', NULL, NULL, '\x012c01ffff0000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_4 VALUES (3, 1, 'e4ddfa71-41f4-9137-bfd7-ed3f4a86a22f', '3', '"d"', NULL, NULL, '\x020000003f0000803f0000803f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_4 VALUES (4, 1, '82aba01c-4696-1082-beba-82433636dfbc', '4', '"e"', NULL, NULL, '\x039a9999999999b93f9a9999999999c93f333333333333d33f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (0, 1, '96a296d2-24f2-85c6-7bee-93c30f8a3091', '0', '0', NULL, NULL, '\x0000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (1, 1, '31b4f92e-84c7-534d-83a3-98e299cdb44e', '1', '1', NULL, NULL, '\x039a9999999999b93f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (2, 1, '93db0db1-e92d-d3d4-4939-99999d3c27cc', '2', '2', NULL, NULL, '\x039a9999999999c93f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (3, 1, '6af9e0da-a5a0-7a53-2297-08532e6f1aca', '3', '3', NULL, NULL, '\x03333333333333d33f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (4, 1, '6227ab1c-fb74-be64-9fe2-876c2c10c0b5', '4', '4', NULL, NULL, '\x039a9999999999d93f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (5, 1, 'a8820a7d-f946-9485-557d-6410e794a09a', '5', '5', NULL, NULL, '\x020000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (6, 1, '9a008231-6d78-ddea-9b15-3cff6d16f154', '6', '6', NULL, NULL, '\x03333333333333e33f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (7, 1, 'b8938873-79bf-14a5-8841-7befa8912164', '7', '7', NULL, NULL, '\x03666666666666e63f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_5 VALUES (8, 1, '300569d1-358c-9ed7-4b46-bd1e01feb49f', '8', '8', NULL, NULL, '\x039a9999999999e93f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (0, 1, '705e8986-b3f6-6259-3607-8f0e0a2993a2', '0', '"apple"', NULL, '[0,"green",false,"2024-05-01"]', '\x000000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (5, 1, '18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', '"f5"', '1', '{"farm": "ñ"}', '[null,null,true,"2024-05-06"]', '\x020000a0400000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (6, 1, '771cd80f-e31b-3656-8f14-d123bcd765ea', '6', '1', NULL, '[6,"green",false,"2024-05-07"]', '\x020000c0400000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (7, 1, 'fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', '"f7"', '1', '{"farm": "ñ"}', '[7,"red",true,"2024-05-08"]', '\x020000c07f0000c07f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (1, 1, '8891762f-2290-8e0a-b8c5-d6ab4c41408b', '"f1"', '"pear"', '{"farm": "ñ"}', '[1,"red",true,"2024-05-02"]', '\x020000803f0000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (9, 1, 'de00cb78-94f2-4dde-6319-120126a1f9aa', '"f9"', 'true', '{"farm": "ñ"}', '[9,"green",true,"2024-05-10"]', '\x020000104100001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (2, 1, 'f01e8411-e829-b134-6f2e-455bc488aeb0', '2', '"apple"', NULL, '[20,"green",false,"2024-05-03"]', '\x02000000400000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (3, 1, 'da1f5429-a044-535e-5a61-b07da64ba176', '"f3"', '"apple"', '{"farm": "ñ"}', '[3,"green",true,"2024-05-04"]', '\x02000040400000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_7 VALUES (4, 1, '72b82549-b77f-9d61-b529-13445f076c49', '4', '1', NULL, '[4,"red",false,"2024-05-05"]', '\x000401', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (0, 1, '705e8986-b3f6-6259-3607-8f0e0a2993a2', '0', '"apple"', NULL, '[0,"green",false,"2024-05-01"]', '\x000000', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (1, 1, '8891762f-2290-8e0a-b8c5-d6ab4c41408b', '"f1"', '"apple"', '{"farm": "ñ"}', '[1,"red",true,"2024-05-02"]', '\x020000803f0000803e', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (2, 1, '3fd38b86-91ac-b985-2c37-202d66ee20da', '2', '"apple"', NULL, '[2,null,false,"2024-05-03"]', '\x02000000400000003f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (3, 1, 'da1f5429-a044-535e-5a61-b07da64ba176', '"f3"', '"apple"', '{"farm": "ñ"}', '[3,"green",true,"2024-05-04"]', '\x02000040400000403f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (4, 1, '72b82549-b77f-9d61-b529-13445f076c49', '4', '1', NULL, '[4,"red",false,"2024-05-05"]', '\x000401', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (5, 1, '18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', '"f5"', '1', '{"farm": "ñ"}', '[null,null,true,"2024-05-06"]', '\x020000a0400000a03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (6, 1, '771cd80f-e31b-3656-8f14-d123bcd765ea', '6', '1', NULL, '[6,"green",false,"2024-05-07"]', '\x020000c0400000c03f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (7, 1, 'fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', '"f7"', '1', '{"farm": "ñ"}', '[7,"red",true,"2024-05-08"]', '\x020000c07f0000c07f', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (8, 1, 'd78ce1cb-bbb1-93b2-fb20-1c6a905cd45e', '8', 'true', NULL, '[8,null,false,"2024-05-09"]', '\x000802', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (9, 1, 'de00cb78-94f2-4dde-6319-120126a1f9aa', '"f9"', 'true', '{"farm": "ñ"}', '[9,"green",true,"2024-05-10"]', '\x020000104100001040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (10, 1, 'fca913bb-d6ad-38f2-a1da-d5147a53196d', '10', 'true', NULL, '[10,"red",false,"2024-05-11"]', '\x020000204100002040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_8 VALUES (11, 1, 'c363c75e-c4c1-8f25-f8f7-69bdf0f4e6ba', '"f11"', 'true', '{"farm": "ñ"}', '[11,null,true,"2024-05-12"]', '\x020000304100003040', NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (0, 1, '7563c592-fc56-804a-b016-1e73d26b924d', '0', '"apple"', NULL, '["green apple","S",[45,0]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (1, 1, '8adcc0d3-ec43-b8db-0a2f-c818f5b9a048', '1', '"apple"', NULL, '["red pears","M",[46,1]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (2, 1, '6a4c608c-3062-ee17-4b49-d6cd164d2cad', '2', '"apple"', NULL, '["None apple","L",[47,2]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (3, 1, 'ceef02b4-be93-42e8-9d06-256cfdf92dd1', '3', 'null', NULL, '["green pears","S",[48,3]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (4, 1, 'e3e279f9-fe7b-3b17-9fe7-eb21afd9929e', '4', '1', NULL, '["red apple","M",[49,4]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (5, 1, 'be313069-0a46-40ee-ca16-fbf0d83ee9fb', '5', '1', NULL, '["None pears","L",[50,5]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (6, 1, '707a6c55-b349-696b-1078-27095339134c', '6', '1', NULL, '["green apple","S",[51,6]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (7, 1, 'd90ae5f5-5457-13a5-a05a-734a9ec3fa1e', '7', '1', NULL, '["red pears","M",[52,7]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (8, 1, '003e0592-8b22-909b-c706-38bb89697417', '8', 'true', NULL, '["None apple","L",[53,8]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (9, 1, 'f6fb87f9-8804-4473-0790-696513f2c7fd', '9', 'true', NULL, '["green pears","S",[54,9]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (10, 1, 'dab5e0c5-7c12-8cc0-909d-6c7a02552b18', '10', 'true', NULL, '["red apple","M",[55,10]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.instances_9 VALUES (11, 1, '8fa7711e-94bc-8aa7-4853-1000dffd8ae4', '11', 'true', NULL, '["None pears","L",[56,11]]', NULL, NULL, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('094acd89-795b-4e7b-570e-63205d5aa9f6', 1, '[3,2.5]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0991b0bc-12e5-651e-1c0b-15a02655c157', 1, '[7,6.25]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('09cd48c0-f37b-9aa1-eeac-4e62a4a65324', 1, '[1,3.5]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('09d1a823-ef80-6ec7-d629-030c1f866695', 1, '[-10,-4]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0a7d5801-c7a9-eb48-abcb-a86d7b30a81d', 1, '[0,9.125]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0aaf70be-e2f1-d33d-20c7-dba3aefa1a3f', 1, '[5,1.5]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0ac486f8-28b1-96b2-f213-f09d2e8bf6a0', 1, '[-6,-10.5]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0afea627-d42f-01b1-3ced-cd21938ecfad', 1, '[-4,0]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0beacf85-4da7-5a55-9ac7-51519d70c3b2', 1, '[7,10.375]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0ce79fe7-42d7-8848-54e0-a7c9773a0e35', 1, '[-2,1.875]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0ceff057-dda1-c04d-1a40-fcac37095621', 1, '[-8,10.25]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0e4c68ab-97a3-1b3e-d77f-46b68490b407', 1, '[1,10.5]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0e8aaa09-af41-ede9-e6a1-7725fc61b8a2', 1, '[9,8.125]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('102e6d86-28de-66bf-7adb-5d5fc69c5166', 1, '[-1,6.125]', 13, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1061dc18-9c11-53ee-7261-cda73946ff8a', 1, '[0,-4.875]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('10df955e-3ad7-e7ab-ea65-2d886e3172e9', 1, '[-3,-4.375]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('11ca2948-f7b5-6b30-1d8a-cdf596dfec31', 1, '[-9,-6.75]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('12449da5-de3a-91e5-754f-437939aa2a79', 1, '[1,7.625]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('13678c86-8a46-b9a4-3a47-de6fbbfd6899', 1, '[-2,3.125]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('139ebd7c-8159-d4ae-1280-a6c05ef47e6b', 1, '[-3,0.125]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('13d15689-42f1-1796-9026-116f0e73b247', 1, '[10,9.875]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('141b17a1-7772-71c1-bf1b-017e68153781', 1, '[-10,5.875]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('156cf54d-102f-53b1-2082-cacdd3665990', 1, '[11,4.25]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('168318c3-f853-3b38-2825-b49d514ad5b5', 1, '[10,1.25]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('16f97d46-8166-87ff-1386-cc026cfb92b6', 1, '[4,-5.625]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('17d3b7df-8e5d-a401-fcb1-a8d21585cfaf', 1, '[1,-4.75]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('186e10c0-d406-2895-cf95-a5cd52ca9ccf', 1, '[2,-8.75]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('18712dd2-e37f-e60b-0aaf-a88b8dc5d49a', 1, '[-4,5.375]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('187ca6d3-7bf4-9db2-badb-6ff300cf31fb', 1, '[6,-5.375]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1913a658-cfe3-18e7-c10d-c94da5e41d44', 1, '[3,-5.75]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('19aaaea5-e1ee-b3da-a2b0-83940b5ced5c', 1, '[-6,10.875]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1a9b0514-d85e-67f2-07fd-e527867854ce', 1, '[-2,7.25]', 31, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1b0603d8-2ae7-18b8-a8dc-1dfe0bc4d498', 1, '[-10,-1.5]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1b8c7f73-95a5-80f5-9d41-e28455273b9d', 1, '[-1,10.25]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1c038711-7b53-e7f2-a9e6-2c8200b8577a', 1, '[-5,-5.875]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1c1ec852-dbf1-4c8c-f894-f908f1ec5149', 1, '[8,-4.75]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1c7053e3-7e68-a69f-9181-087082c0328a', 1, '[6,6.125]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1cba1df8-c30a-46e4-17a1-5062840f45cf', 1, '[-5,10.625]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1ccd02ca-9a0b-59db-95f5-8f1728e832f3', 1, '[-11,-9.875]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1d0954ba-65c1-3cc1-c302-10ebab8e19e7', 1, '[-7,5]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1d2bfbe3-f1da-4448-a59a-540cca4ed03b', 1, '[4,-6.875]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1ee7e4ce-d231-758a-e038-145dc16ee757', 1, '[-9,1.5]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('1f67815e-abec-80ee-2c13-6b416fc17638', 1, '[-3,5.875]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('206eba5f-fb37-0788-ba6d-1e5ba20f6a4e', 1, '[-1,-9.5]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('20fe1ac8-a7a2-b5a1-a212-72e7ceee16b7', 1, '[6,-7.875]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('21b653b2-52d8-c624-1958-f09e5b9ad2f4', 1, '[-3,-8.125]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('223f328c-516b-e1b5-e6e2-1eb8ffce862f', 1, '[1,-7.625]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('225718b2-aa51-93f7-cb02-2c87c3c681ed', 1, '[-10,-11]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('22a38c72-cdda-33a3-b824-3d569cff0279', 1, '[5,-8]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('22fd01c4-d7e0-5643-7138-014fd107254c', 1, '[2,6.875]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('23fe2a7b-44e3-929f-2988-ca2d89877ddb', 1, '[11,3]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('240e1def-6025-6092-1259-2de3024d5510', 1, '[5,5.625]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('261283e3-21eb-f69b-d119-71c81a06366b', 1, '[7,7.875]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('262fb0a3-748f-12dd-fade-2349684be309', 1, '[6,4.5]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('282ff770-26f3-2733-991d-93073aee81f6', 1, '[-3,-1.5]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2918da18-7a72-e809-7f78-11cc606d0cc0', 1, '[6,9]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('29ce6e69-8c88-bd1b-6ba7-05c2bffb787f', 1, '[9,6.875]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('29ff0ade-8282-2632-af6f-490a90917245', 1, '[7,-2.375]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2c33684d-bf1e-e1fa-0b76-973799e18a88', 1, '[1,-8.875]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2c3e6b5b-4a1e-7eed-caf0-ae9d975656ed', 1, '[7,5]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2c56ea62-ce74-7535-a8d3-377d8ac3d4a7', 1, '[0,-10.625]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2c645de2-a56d-5e86-8ebb-24cce6931ca4', 1, '[6,-0.875]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2cfb0bf0-b6c7-ee17-08c0-93c47b8b8163', 1, '[2,-5.875]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2d2c4687-4234-cf04-8403-d9f3782aba72', 1, '[2,3.625]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2d445f2a-222d-9c68-8568-1e38652075d0', 1, '[8,3.5]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2d6cff06-8d69-f858-ee60-8002754f5377', 1, '[10,9.5]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2d9aefee-f906-42f0-1865-4b33d60d9c4b', 1, '[8,-6]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2e190739-ed94-7b88-94f9-703c3e08dfad', 1, '[5,8.875]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2ee549b8-6c3b-64c9-dc34-b64bc9aafdd8', 1, '[8,0.625]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2f95d5ef-fcb7-c0ca-13e3-e1a382dc3d77', 1, '[-6,9.25]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('2ffbb3a5-031f-10bb-db2f-adca23ee5acd', 1, '[-1,-3.75]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('30f366c8-7d8b-722e-c3db-d7f4654baf16', 1, '[10,0]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('31221b82-3ad2-1f4f-ee52-5c0a40ebe612', 1, '[3,-1.625]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('31375e3f-9a4e-8a8c-2339-74ef4f9697ff', 1, '[-1,-10.75]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('32e91d92-a03c-8ed7-6f55-4face3e75b41', 1, '[8,-3.125]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('33b01d55-d3ad-4cbe-7f99-82b1077339e9', 1, '[9,6.5]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3411a345-64b2-6279-3788-7e71e0b2fd67', 1, '[3,-7.375]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('35bc4f7b-ea34-9a36-0ee0-ffdf9bc86dbf', 1, '[-8,-9.5]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3708c6b2-46e8-3547-cb30-8743b02d99d2', 1, '[2,10.625]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3831addb-a7dd-1e9a-b10d-03d9e784e427', 1, '[9,3.625]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('388545d2-9400-04c4-1b2f-e19e1597ea67', 1, '[-3,-8.5]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3892f422-75ad-f7fc-7ed4-e9d20d45c872', 1, '[6,7.375]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('39466a7a-7834-bb83-fd06-8cdf96510115', 1, '[-5,-0.5]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('39f6710c-4393-83a0-7992-76e89c1abf9f', 1, '[3,9.5]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('39fa00e7-54fe-354b-ccc2-d1d76c658414', 1, '[-7,0.5]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3aa3de71-fce3-966b-ca6b-21508f2c228c', 1, '[1,9.25]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3b2932df-acb2-1d28-b1c9-7ab1166624b4', 1, '[-2,-2.625]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3c09ef2f-50ff-a8ad-545a-0a59b4600722', 1, '[2,1.125]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3c3a447f-9916-0bab-d152-a18d6d6e8248', 1, '[-4,-4.125]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3c43a1fe-f100-9ed7-29e9-06d56765a9db', 1, '[6,3.25]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3c4ef62c-625d-6cef-c787-f49f7f5e96dc', 1, '[11,-4]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3c768143-cbcf-1e9b-7f51-2d3e8661d676', 1, '[-4,-7]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3e5ba85b-c9cf-7e21-3ed1-fdc8899e9f03', 1, '[-8,4.5]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3ed28d5e-21d7-e644-d863-897ce8d7e8bf', 1, '[8,5.125]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('3fa27e5a-c097-39dd-0f56-2b18c31bccd8', 1, '[-1,-5.375]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('40a56399-cc5f-50ad-5535-cb76e9e26a75', 1, '[-2,0.25]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4151b710-1842-8126-7f9b-04ead5b3a043', 1, '[4,4.25]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('421f32a4-f49a-9e7c-8e9f-ab5b0129b200', 1, '[9,9.375]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('42775afe-d3f5-7598-c874-a912e208a468', 1, '[6,-5]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('42fd7bf8-5d3d-95e3-9e6c-7f41342df89c', 1, '[-6,-0.625]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('437e1707-263e-f5a6-d617-e3fdba8599da', 1, '[7,-3.625]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('43b3e8ca-cc75-479e-6928-d9a36e2f2177', 1, '[1,-3.5]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('43f29aba-8c6b-655e-3136-a826b6d7fa59', 1, '[-2,1.5]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4584f8e3-807f-9005-f6f1-43a78938693f', 1, '[1,6.375]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4783af7b-b039-5507-4d2d-7e752ce75677', 1, '[-9,3.125]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('47e641cb-102d-f014-3001-b1ae851f1b2a', 1, '[0,3.375]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('487fc31a-1935-1338-5bd4-77d94b7b4052', 1, '[-8,8.625]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('488ec176-c63c-8107-ca06-9cd6501851dd', 1, '[2,5.25]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('489cb9da-171c-27e5-8bfd-e4f226192f7e', 1, '[3,-11.125]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('496012b9-02c6-8207-4fd4-1a6e4d41621b', 1, '[11,9.625]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('49c74fe8-1bd5-49bf-9dda-18bfd158f2bf', 1, '[-11,0]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4a487622-df31-6ce7-50ad-c0c1b0371fc2', 1, '[9,-8.75]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4b133f38-af79-92ef-be28-a766582f9636', 1, '[6,2]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4ba85757-4be1-327d-6e3e-fa0118e9c438', 1, '[11,-2.75]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4c12ed9b-2dfa-d055-89cd-762615b2ce05', 1, '[-2,-3.875]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4c8f166b-9995-225f-a804-750c9e0cb5cf', 1, '[-4,-4.5]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4c99578d-abae-5238-76a1-7a2d0a75d441', 1, '[-3,5.5]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4d33c562-4d61-ab58-9fc5-a0729d627f53', 1, '[9,10.625]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4e098e3d-f4a8-bb37-3f68-81dc364ef582', 1, '[0,-9.375]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4e755f22-c796-a585-69c7-4311e4381358', 1, '[11,2.625]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4ee21de3-37d5-3510-5f23-62be241eec3d', 1, '[-6,1]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4f005762-7bf9-8cf3-a7a7-c5af185ff3bd', 1, '[1,-10.125]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('4fca068f-bfc9-bdfd-1a5c-16427b0e34c5', 1, '[-11,-4.125]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5115800d-99c5-3caf-00f1-3e48c07358fa', 1, '[-3,-1.125]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5140ce7e-3c58-f872-990e-b6968d12796f', 1, '[-9,5.625]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5223e56a-7ee2-c6f1-04b3-259b1c52b023', 1, '[5,6]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('526b2899-754e-a826-1753-d3dc51958569', 1, '[4,-1.125]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('52808456-6b4b-9053-eb83-52d27a9a8c56', 1, '[-9,10.125]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('52aa6097-6774-c066-c50d-ab7088b9664c', 1, '[11,5.5]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('52b5f613-98b8-dcc6-2ef8-502c0265544a', 1, '[5,1.875]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('52e3f878-0599-f218-c0ee-bb30fb2cf998', 1, '[-6,-6]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('52eab651-bce7-2c11-a33a-9cfcb70ec108', 1, '[-6,10.5]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('53efc57e-8625-b295-5e20-dad7dc95c784', 1, '[-3,-9.75]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5403ac3f-b418-4ba9-b6a1-70015b646567', 1, '[9,2.375]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('543a8d7f-71d0-edea-efcf-8439551d3c55', 1, '[5,-5.125]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('54637f2e-f91e-f7a7-bf87-560e7428965d', 1, '[-6,3.875]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('551613e0-6700-4363-d20e-630f263c1ea1', 1, '[11,0.125]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5565af04-06bb-99bd-1b4f-6f7e90120bd9', 1, '[1,3.875]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('55a0db9f-3687-5211-44f0-aba01de008fd', 1, '[-10,11.25]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('580a04ba-0a85-1934-46d0-d2194e8100a2', 1, '[0,-6.125]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5873acfd-40b4-522f-4799-32d886cdf64a', 1, '[0,-2]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('58cdb0dd-cd20-0891-0772-b0005601a63a', 1, '[2,-10.375]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('58cf31a5-645f-8135-ce30-918065b188d2', 1, '[4,0.125]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('58e1f6e9-8096-c769-8d6a-4889307c52a4', 1, '[0,0.875]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('590cef9e-2076-5f62-b5d3-5e35dc3138f5', 1, '[9,-5.875]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('59754ffe-ad41-92e0-fcc3-d414d277532c', 1, '[-7,-0.75]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('599a529c-3295-0787-8589-e46529dd0245', 1, '[8,-10.125]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5a3cbe92-cf90-d6a4-4394-492a350ab951', 1, '[-11,2.5]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5aecb8a5-6b31-8f7c-aa0b-87ea1a0e9ec6', 1, '[-10,2.625]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5b0940d7-13a9-0650-bc5a-34c9311b5e11', 1, '[9,4]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5b33dda2-f6d9-a12b-abc9-a5b29646e244', 1, '[10,-8.625]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5b54bbc4-2845-ef58-d193-4f6dbe64afed', 1, '[2,4]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5b652a39-04e1-ea0b-5823-c49c81b3787a', 1, '[8,7.625]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5bf52cfe-8977-c6c0-27cf-f34e6e7c3003', 1, '[-2,-10.875]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5c4292a0-5890-5cfa-724d-dbb1c30629e6', 1, '[-9,-3.875]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5c7f8d69-b22f-63ef-25ec-4217cc38fbe1', 1, '[-5,4]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5ccea1e3-9105-04cf-0075-102e1212b153', 1, '[7,-2]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5d1d4466-0e8d-2d5f-97a5-d5dc23bd2d9a', 1, '[7,-10.625]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5dbf7cec-234a-7fe1-04a6-a0a2099925d9', 1, '[-6,-3.125]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5dcb1e04-ef38-ae3e-d148-1720cb5f6735', 1, '[1,-1.875]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5e35f176-7b5e-c105-08ff-05db537d76dc', 1, '[1,10.875]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('5eeecc0e-6a82-bbce-2dd6-c03c6ae30641', 1, '[-2,-1.375]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('604c89b7-a350-37bd-338f-363403e219ea', 1, '[-5,3.625]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('609c7952-714e-e819-2094-16c35586f107', 1, '[3,8.25]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('60f35be5-763c-23b0-afaa-a0c8754cb970', 1, '[9,-3]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6125b20c-9d86-c365-8241-2eb7b56c7def', 1, '[7,-9]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('61b65cec-3fa1-f693-321a-7773c826e694', 1, '[-11,-7.375]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('62623af6-76d9-fafe-bbde-1d4e46d95c75', 1, '[9,-0.125]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('62c83db4-023b-6f4f-9c3c-f0312e97fd5f', 1, '[9,-7.125]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('62e6eb82-20b4-ab0c-3dee-a6c36db34783', 1, '[7,4.625]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('63085872-7d6b-4212-29b6-107c81f8c165', 1, '[-7,-3.625]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6377ac81-6401-d18a-f9e5-79eb54576d72', 1, '[-10,-2.75]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('64a33cf7-d147-a278-a47b-7df22f69ceb3', 1, '[4,5.875]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('64a87727-ee3e-2ecf-d40c-4869e75f6b12', 1, '[0,7.5]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('64b34f3a-8696-be89-07e5-3d8bfc70d9d7', 1, '[4,-2.75]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('64b9df5d-0be7-1c9d-89f4-3e3c3649b713', 1, '[-6,0.625]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('653bd49f-a30b-2ab4-69d6-9f3e927f3ef6', 1, '[3,-8.625]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('66089120-a7cc-716a-7b14-7a731c4cc9b8', 1, '[10,6.625]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('661b220d-8b2b-9ea3-79e2-8929c6c10bfc', 1, '[7,2.125]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('66f93459-40e8-de63-29cf-3b8ff0369c9e', 1, '[10,-0.375]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('67aba8cc-80c3-bb81-86ce-37c3e68bbfae', 1, '[0,-6.5]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('68cf2b8e-619e-0ec7-0db1-f26d312e01a4', 1, '[-2,8.5]', 31, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('690a61b2-8b65-597d-02ee-d407a5c3adef', 1, '[5,-1.375]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('69a155e7-6f5b-158c-b3ee-79e304efb6e0', 1, '[8,-10.5]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('69b09c7b-3dbf-c63c-2b90-db95b92e4b60', 1, '[-7,-9.375]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6b2a4c5b-96c9-e5e3-e351-14e315bc7c16', 1, '[2,-7.125]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6bb0e209-013d-f807-eabb-8c4cb257a5cf', 1, '[-3,-6.875]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6d0f5902-6501-2464-6e24-4118b7b759be', 1, '[-10,3]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6d268ae1-35d9-218d-f19d-3a414130ea12', 1, '[4,-9.75]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6d48fe7f-03aa-49bc-062a-2523bd652eab', 1, '[-1,-5]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6d83ac07-b2f3-911b-883c-add07176d3ab', 1, '[11,-9.75]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6de22bb6-d74d-438f-351d-9a6b28dbc3b0', 1, '[-3,1.375]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6de25bb3-079d-3819-3cf0-d17750243b04', 1, '[-4,-8.625]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6e9c105d-2053-8908-765b-5843d7fdf38d', 1, '[2,2.375]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6f374097-7f88-1816-dd1b-12371dc5b41e', 1, '[-6,-7.625]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6f3dacc5-a082-5d0e-baa1-cd99a1beb269', 1, '[3,2.875]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6f857513-8c7b-51f1-a442-f1b01376d586', 1, '[-9,-10.875]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('6f9ff349-7378-fa74-1c80-5b9f1543ed64', 1, '[-3,3]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('709e80c8-8487-a241-1e1e-e4dfb9f22a86', 1, '[-11,-11.125]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('70a67254-ef82-7615-11eb-e63a9478a0e6', 1, '[-9,-1]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('71e5494a-8b00-682f-9ae1-e84fb4acd2ce', 1, '[-8,2]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('73893683-a8de-021a-e86d-53f90bc86006', 1, '[6,0.375]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('74fa6764-392c-f38a-d2fc-b650a944bd51', 1, '[4,2.625]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('76068bd3-1a6a-8a07-b1c0-e7b33432dc1f', 1, '[5,0.25]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('762febda-c770-0f91-a515-12ed22990210', 1, '[-1,4.875]', 13, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('76435ed7-7374-00fa-78a1-817173de71f1', 1, '[-10,-5.625]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7654e92f-cd60-6089-e218-382991601eea', 1, '[-11,2.875]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('76b93c7a-4268-ed93-1fbb-937c297b6ed2', 1, '[-1,2]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('76c4ded8-1414-3a80-73a5-c5beadb9699a', 1, '[-9,-5.125]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('78b4f781-ac60-c44c-f152-e28e4bf97a2f', 1, '[-4,2.5]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('78e8bbb0-aaf4-825c-bb5f-ec28a5f7d8c2', 1, '[-9,6]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7906a0a2-88e3-8bbe-0dc7-f31ed60474e5', 1, '[11,1.375]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7915b207-0d68-efa5-87ac-ffc4ac3c5ab5', 1, '[-8,9]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7a4b652c-5740-1434-d707-a59a134d7286', 1, '[-5,-8.75]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7aa4bba9-d3e4-33b0-6fdb-3fecfde46288', 1, '[10,-9.875]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7acba189-2ae1-5c6b-994d-161088b3a696', 1, '[-11,9.875]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7b3ffb89-2729-78f7-8a43-db0c6b43c606', 1, '[4,-4.375]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7b5030e4-874a-52ca-f7a5-01aab289168a', 1, '[10,-4.5]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7bf6be62-426d-2a80-7cb7-9a09082cc1e5', 1, '[-9,-9.625]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7c010616-5a54-be7e-2795-e23415c220db', 1, '[-7,11.625]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7d210fce-3f43-a2ed-aebb-4dfb8d03f7ec', 1, '[1,-6.375]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7ea2c24d-044e-2824-88c6-b50594db2608', 1, '[2,-1.75]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7ef3d38a-7609-851c-0540-5477df260030', 1, '[3,4.125]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7f27755d-53b6-2f3c-ec0e-e5ea1823bba3', 1, '[5,-8.375]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('7f60a104-a5b5-ce47-3cb7-ea70c47746fc', 1, '[-2,11.375]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('80da0405-b8ce-43de-9248-58431e245b3b', 1, '[-5,11]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('813bb339-cfe5-20c3-7f70-c0401bfe4b4e', 1, '[-9,-8.375]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8157db54-4606-4687-e56b-254cbd8b5b93', 1, '[-5,2.375]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('82d96cd7-59be-d8db-0cbd-82f20668bf96', 1, '[-7,-2]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('83761588-6e64-8f79-a271-a7e0d57a4b22', 1, '[8,-8.875]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8450afa7-f234-d790-c89e-cdb1752af81e', 1, '[0,0.5]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8482db87-dcb9-752f-5091-e9fbc72b8e01', 1, '[3,-4.5]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8499692b-5efa-c8b5-1a41-3b5fbf7304f9', 1, '[9,-10.375]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('84cfe64a-41e5-0ebd-91e4-d86adca6db14', 1, '[-9,-2.625]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('85f52b51-7db3-8da8-bf74-f5a2d942fb32', 1, '[3,0]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('866b9f27-7af6-3fee-13dd-2d4d74552aa8', 1, '[11,10]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('86ce78da-d08e-2bc8-d0c0-6bc46c926207', 1, '[-2,-9.625]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('871450e3-c27d-9c2f-aba6-97e98da680f4', 1, '[-10,9.625]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('87375fb9-63f3-30a7-272a-5e25ab00a7bf', 1, '[-7,-10.625]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('87917ac2-8ddb-7a01-0e3e-db8ce41ddb72', 1, '[2,9.375]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('87eeb0ab-48b5-8c24-5452-3accc632f115', 1, '[7,-4.875]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8875dcd4-5349-c4ca-17ab-b5c03d3aa114', 1, '[2,-3]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('888ac6a7-91bd-5ece-3d70-2452e5595186', 1, '[0,4.625]', 13, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('88fef18b-eebf-ca9a-ca29-1e1469c2c9e0', 1, '[10,-4.125]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('893520e5-0078-a414-9ed0-181895e0639f', 1, '[-9,-5.5]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8c68ad84-1cba-e8b7-f0d7-2bc0c4141c73', 1, '[-6,6.375]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8d8eaefd-7c15-191e-d62e-09974063fa1a', 1, '[-6,-4.75]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8daadb94-f597-ed33-06b0-a907b8caf664', 1, '[9,5.25]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8db46c08-83d2-e5f7-6e3d-7fde98b0657e', 1, '[-11,-5.75]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8f60d397-186a-0361-7abd-37198692c9c2', 1, '[-9,1.875]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('8f97e5b1-48ac-a8d5-3334-2f90550d5c0b', 1, '[5,10.125]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('905cfdcc-b276-c899-9cf4-c44397757e2d', 1, '[-11,8.25]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('90ec5234-e3b9-a1fa-71d6-b15fb0724a8b', 1, '[1,-6]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9133bef1-6b67-b917-b496-bc6d0ef2272b', 1, '[4,-1.5]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('914a1bce-4089-839b-6113-565995779f83', 1, '[-1,0.375]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('924a7baa-5eca-ed6d-b76c-3cb8457accd6', 1, '[-6,-8.875]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('92b66203-1014-658f-490f-3857053da8bf', 1, '[-3,9.625]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('92f90dfd-4f03-deaa-5c4c-7a0a611c510c', 1, '[-9,-8]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('93024410-ecd0-9d05-2617-4685039830db', 1, '[-6,-6.375]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('932f6d5d-ce38-07d9-16cf-a78cd10ed3c9', 1, '[-1,-0.875]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('936b7ee8-e543-eadf-21d4-a9341c4dcbed', 1, '[4,-8.125]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9400faff-e581-da0c-e73f-c9214c4ae261', 1, '[1,-0.625]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('968bb8a4-57d8-8844-239c-e083ad9ec75d', 1, '[-6,5.125]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('969f0ee5-81c4-3219-7716-7550be1bbb33', 1, '[7,-9.375]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('96f8411a-fda7-04c6-4ff4-ce7bab5d100b', 1, '[11,5.875]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('97377c9c-da07-ecec-9ba4-4767b3112621', 1, '[7,7.5]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('97c67fe1-5a9d-b69b-4774-c537f850c2dc', 1, '[2,-4.625]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('97f8b6f0-c6f3-3e0c-4bca-b5700a027061', 1, '[8,10.5]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9807a1c8-9598-2a7b-e6a5-bc4a8df71a73', 1, '[-8,7.375]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('988021f9-cc46-f77b-f07e-e24efd15eb57', 1, '[3,6.625]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('98ad5ad4-2acb-6810-7da6-bc8e5d076e39', 1, '[4,7.125]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('99344c03-7a13-1976-961f-c9eb8f41f28b', 1, '[-10,8.375]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('999e538f-a9e3-9ba4-0186-07fa06e313e1', 1, '[-10,7.125]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('99d65b85-732c-a403-082d-6e9284bdd7ce', 1, '[1,1]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('99fe9a56-f012-25d8-0c82-799c153863a8', 1, '[0,-7.75]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9a1fd0cb-d99e-4176-c0b1-2a290751a4f8', 1, '[11,-5.625]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9a5316be-14b6-e04e-0105-141d86c26c80', 1, '[9,-1.75]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9a7c14a0-8286-3560-1916-530a49e76b88', 1, '[-10,-6.875]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9b7a1891-4ddd-68c3-2ac0-c5af135d17f8', 1, '[3,-7]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9b7e4152-5046-3834-37ba-9f8f3fd597e1', 1, '[6,10.25]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9b9b9a88-ddc4-ee96-8b1d-d3c8ec762588', 1, '[0,-0.75]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9bed9d5b-266d-8b8e-fe5a-d2872b96ce31', 1, '[-7,9.125]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9c82e670-fed2-afb4-982e-0cf782403fb7', 1, '[4,-11]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9c87f6be-6cf2-5fab-bb27-e2be33c3afbb', 1, '[-7,0.875]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9c8e1177-72b8-4575-e3ae-71dbed653c29', 1, '[-11,-8.625]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9d459f8e-1be9-969f-2f1e-afd5ffd42500', 1, '[1,2.25]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9d7b1f63-1854-aa8a-7136-30efb057b620', 1, '[7,9.125]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9d9feeb4-f359-3d57-8a28-42eb571d1d98', 1, '[6,1.625]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9da3d38d-bf65-5a33-f925-20e7a7c0ce63', 1, '[10,-11.125]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9dadc8f0-78ff-58d3-2ccd-36b052605c71', 1, '[2,-0.125]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('9dec8cbe-8ee0-8775-1d73-33af7362c922', 1, '[8,9.25]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a00a5757-aa41-7a87-2239-1dd0bfad60a0', 1, '[-1,8.625]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a14b3462-c3df-cb73-570f-87ce0b73a76c', 1, '[11,-6.875]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a2a04ef1-872d-b641-e1ff-09755a1224f4', 1, '[-11,-0.375]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a2e0b76c-0551-1e50-5fe0-a73e59f68a6e', 1, '[-7,-6.125]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a300c183-27e9-39a8-d8a7-4fa545a8c36a', 1, '[-5,-3.375]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a306b1d4-5ed1-e014-b89e-cae0e567ceff', 1, '[0,-9]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a34b2873-9280-2ab2-d6d0-79f401f2ce52', 1, '[5,-6.75]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a35257e4-4896-d065-4ca2-a14ed8273152', 1, '[4,5.5]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a428db7e-945a-9ddc-9713-e20e8bcfee34', 1, '[-5,-10.375]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a497a469-5ba1-6b26-0c45-35c9cb8fce80', 1, '[-8,-2.125]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a53e741b-36c1-0a2f-415d-fb5ba92aadfb', 1, '[-2,-8]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a5492915-ff90-98d8-2224-9aa27f372aff', 1, '[-3,10]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a61c02ae-e761-efbe-773c-722b29938a3c', 1, '[2,-0.5]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a6a9124b-0d2a-a3c6-0e35-4c50dfb4cd42', 1, '[8,-1.875]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a6e2ddc3-4326-5bde-4cdd-39423b5b0602', 1, '[6,-3.75]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a73a8e6f-b2a6-d6f5-b0d0-1f7fd0b17a1e', 1, '[-7,2.125]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a84395b0-1047-b574-4ed4-d30c74d25c0b', 1, '[5,-10.875]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a847d6b9-e9a6-b2a8-64bc-3bf3b1be81ee', 1, '[0,6.25]', 13, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a8d58586-729f-3a3a-1f7d-8e2c302fefdd', 1, '[10,7]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a905cca1-6e04-c4fe-7d66-23bd180b176e', 1, '[-3,7.125]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a9520203-4edd-67f5-a2db-ed3c188e849d', 1, '[-1,3.25]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('a9e6754e-4f72-e0a5-1dc9-9f398a0a299a', 1, '[1,5.125]', 2, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('aaf3e266-96c1-99b0-91d0-b2ed90178610', 1, '[-5,-10]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ab1dde27-b605-4206-601f-ece3ab5039ad', 1, '[-9,8.875]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ab82b736-826b-3052-04f9-439cfb4964c3', 1, '[-4,-7.375]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ac285d7d-7faf-ea4e-7a6c-87afe3389126', 1, '[-8,1.625]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ac9dca3a-333b-9e77-f986-fb7279a2a0dc', 1, '[6,-9.125]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('acdbf8fe-a1a1-19e9-51a1-c4b20009fdf5', 1, '[9,1.125]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ad12a0fa-6794-ae20-b345-58b0f9ed565b', 1, '[-9,0.25]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ad1ed1ba-0cbb-e97c-6ea5-33c9493e6e7a', 1, '[10,-1.625]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ad367b4a-ae88-aafe-db4a-61b741a5f34a', 1, '[1,-3.125]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ad62c9fa-164d-bd44-b3c2-50e688c59796', 1, '[10,-7.375]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ae582d76-a2c8-13ac-6cd8-f852ad46d931', 1, '[6,8.625]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('aef69dc4-2b04-9593-695e-913e899f0071', 1, '[-4,9.875]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('af99dbc5-c158-cf17-deca-66b371e5769e', 1, '[-10,10]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('aff68200-bb1c-8d0b-f000-3b724c892aef', 1, '[11,-11]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b010a8ff-3635-19e7-b418-bef31bd16762', 1, '[10,-7]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b0aa434e-33f2-a651-b32c-bff89253cffa', 1, '[-4,-1.625]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b0bf6f9f-d55a-85ee-1a65-ef290529afd2', 1, '[-6,8]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b0dee266-d108-862c-239c-f67540f997c1', 1, '[-1,-9.125]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b124d4ca-9a7a-9ce4-a7aa-539f8e824388', 1, '[-3,-4]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b1d0e523-0398-e8f5-1dc0-1b2107cf08ab', 1, '[-8,-5]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b361d0f9-a938-a2bb-4fbd-c9c21dc5a859', 1, '[-4,2.875]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b451121c-1da6-3935-0b55-6b2252af1c34', 1, '[-11,11.125]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b5220fab-289e-f04a-c3d0-dbb6080d7f57', 1, '[8,2.25]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b56274c7-5300-45f0-5877-b8de3ad7c053', 1, '[-10,5.5]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b644d398-a783-d352-a0cf-33cb1965db9c', 1, '[-10,-8.5]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b6b38353-5ed0-67c4-c13c-60fc7d9a90b4', 1, '[8,1]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b744d600-fbe3-8537-0297-8ec726c166d2', 1, '[-10,-8.125]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b79ad078-c7b3-3048-e685-04fcdc3b2ef4', 1, '[-2,4.375]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b7dd5d3d-381f-6976-747c-2484f23c9677', 1, '[-6,-10.125]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b84fcadf-6b19-123d-4f47-4be5ffae75df', 1, '[8,-3.5]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b89a3894-1a44-e021-9050-6b2831ffe714', 1, '[11,-4.375]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b8e79202-f486-f306-8d07-7ab0109453ef', 1, '[11,-8.125]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b8f67e46-66f7-9620-9c28-074455831cee', 1, '[-10,0.125]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b905f8e2-6854-5aba-64ea-9d1b75e244eb', 1, '[5,8.5]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('b96380f9-6bc0-e56c-f44a-6dc0c835e658', 1, '[-6,2.25]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('baad14c0-a9de-7fa2-9727-78075fe6260f', 1, '[-10,-4.375]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bab41f72-320d-8a01-2f8b-249ee193ff4b', 1, '[-7,7.5]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('baf5d79c-102b-94f8-38f5-513c6258e17d', 1, '[-3,-11]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bb12c3d3-8520-bc35-0121-efe34ffa839e', 1, '[-8,-0.875]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bc3da61b-1e44-6e6e-9706-2ccff208baa7', 1, '[7,0.875]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bce19b56-b921-6a6a-77cc-e62a01076630', 1, '[2,-7.5]', 29, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bd9fc217-9c75-6be9-576b-443e3a2567f1', 1, '[4,-8.5]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('be7f49d9-4d0e-3d20-347e-097a51fa0ceb', 1, '[7,-7.75]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bf1b87c8-c7ec-7951-2158-5e6a718baa4d', 1, '[10,8.25]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('bf49a85b-a515-8c51-8809-17cfbfd0f60d', 1, '[-3,-2.75]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c02e487c-c27b-0f7f-e63d-3546d2c6708d', 1, '[3,-0.375]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c0620ee3-356f-d7c0-c3e0-0c58f4763208', 1, '[-6,-3.5]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c0fe71a9-2718-64d7-e044-7f99bbc0695a', 1, '[5,-9.625]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c17fab64-29cf-fe1d-be66-cbfc3e5f60b0', 1, '[8,-0.625]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c1aac7a8-0057-45e7-e003-47dc818d8d82', 1, '[-5,-7.5]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c1ce8b37-8802-8174-1a5f-2fc57ac43c70', 1, '[-6,7.625]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c20d78c9-0937-b52e-b958-ba52a7c34205', 1, '[8,6.375]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c493736f-c4ba-62a6-7a7d-6ac94cd3803c', 1, '[-4,-0.375]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c4cd53f8-9074-8e95-2a4b-b61d15cc8159', 1, '[-4,8.25]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c4cdeaf3-6ce3-248e-1a41-52ddde580e64', 1, '[-5,6.875]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c515f396-cc6f-4075-293f-05fa597ea1d2', 1, '[-9,8.5]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c52f7bcb-1476-61ab-dd5e-c61c311650ba', 1, '[-5,-4.625]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c55d497c-71e0-d026-4d50-e081fbc78cbe', 1, '[-4,-11.125]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c55e3499-501d-1bc4-6fc8-bfefc916c23b', 1, '[-1,-2.5]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c772f1d2-57e0-20a7-773c-56ceedc9e8bd', 1, '[-2,-5.5]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c7796bbc-b2e6-25c1-aeeb-02bd425544e3', 1, '[5,3.125]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c78d8021-945d-d246-efe5-04c7afb8c616', 1, '[-3,4.25]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c79dab44-ef45-4af1-b226-ed2cfec2924b', 1, '[6,-10.75]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c7b6d718-ccaa-b847-7020-9e51dd18f2d3', 1, '[4,1.375]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c7cf9549-7893-88f9-66a1-df71712d43c1', 1, '[11,7.125]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c833be96-f954-6846-78a1-c4e4825c1e33', 1, '[-2,-8.375]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c8caa28b-7761-6480-d119-bc2556c8fa74', 1, '[7,3.375]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c989456d-1a43-bfe7-f8a9-777766e5da01', 1, '[5,-5.5]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c98d59a2-f265-c90f-95dd-c5e2a263b02b', 1, '[-7,3.375]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('c9f3d075-0761-158d-5851-735063613b4c', 1, '[-7,-9]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ca1249a3-558a-c508-8b09-99440c14a05c', 1, '[-11,6.625]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ca175b7b-97e4-180f-f4b1-dc13271f897a', 1, '[-8,-9.125]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ca45849e-d374-d4d2-7173-3b0316f351e9', 1, '[-3,8.375]', 31, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cb05ebcb-5510-c3e2-d45a-1330298793e9', 1, '[-7,10.375]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cb2fbdb3-0b36-7027-a934-ca2bcffc3ec5', 1, '[-2,-6.75]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cbdb6f5a-a6c1-588c-921e-46a65dbfb159', 1, '[4,10]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ccbeccb3-f644-ec61-1129-0c533841b8ec', 1, '[-2,-1]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ccecde7d-cfe9-5815-27d8-8a3448739691', 1, '[-4,11.125]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cd58adbb-64db-3e66-fa11-68ad0282feff', 1, '[-3,2.625]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cdc380de-2b6c-f04b-3110-5652ec31f802', 1, '[5,4.375]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cdc94197-32e2-902a-84c8-86494e4f1a5b', 1, '[0,-3.625]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ce25146c-c2db-16b4-ce78-1aa9e89409ae', 1, '[5,-1]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ce9dd49b-a70a-4e6a-efb6-3f08d2fc58da', 1, '[3,9.875]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('cf395ef3-a99c-7830-522e-46a8a53e73be', 1, '[-6,3.5]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d035ac27-849d-0050-9858-36a867be974b', 1, '[-1,1.625]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d04bf5e8-7fa4-14ca-524b-a95959651da8', 1, '[-4,-5.75]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d0790b06-9b39-080a-4d03-4b35922f7ab7', 1, '[8,3.875]', 1, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d16487ee-7c7e-767a-ff62-7f98760789aa', 1, '[-8,6.125]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d1e1c0be-f00c-ab8b-ec37-52667350e5b3', 1, '[-4,1.25]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d20e22f0-4bd9-0e07-3edc-02bcde843cdc', 1, '[-5,-1.75]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d232c593-6e9d-9344-7f8f-c034431c82f9', 1, '[-2,6]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d2da4ca4-15e7-0ab8-c19c-627638c4a9f6', 1, '[3,7]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d3892568-408a-0616-9e03-3da76c84cd09', 1, '[2,6.5]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d39d6840-2368-2ffb-ac67-a037baf1b5d6', 1, '[11,8.375]', 20, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d3f68c29-9788-13df-2716-0f6573bcb12a', 1, '[0,11.625]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d4fca5d2-aee6-a0cd-af2d-e4f436037ad2', 1, '[-5,-3]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d63259b5-8cab-eacc-4a9f-7d1b81eb14a4', 1, '[-3,-5.625]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d6a12254-36c0-798c-7d58-ef2c3c5619f9', 1, '[0,2.125]', 9, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('d9adac1f-4884-df2c-95cc-f8774c8704b6', 1, '[-8,-6.625]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('da4187f4-75cc-5601-9b9e-81df548cc458', 1, '[-5,9.375]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('dc6923ce-4dbf-7afa-510c-5653c740ab54', 1, '[-1,4.5]', 13, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('dce12d63-a111-b752-dace-1d82f3d2d92e', 1, '[9,-4.625]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('dceaae0a-bb6f-cddc-870f-93b93eb07d2b', 1, '[9,-3.375]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('dd5fe80d-e326-3cf7-6995-53f0f24ba2ce', 1, '[-9,7.25]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('dd9500ef-cda9-b9c7-0eb4-ec730f941f9f', 1, '[8,-7.625]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ddbc00bd-c94e-7b98-dc1c-898454f4fbad', 1, '[-1,7.375]', 31, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('de4f774c-e820-2099-eb2f-cef45240168a', 1, '[5,-3.875]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('de86de25-7cfd-0f89-b9c2-953d66233f72', 1, '[-7,6.25]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('dfd4d9da-1411-984f-9d90-7029f6cd6f9b', 1, '[-10,4.25]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e0213a23-bba5-8285-4105-1cb47b01e7e2', 1, '[10,-5.75]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e05dc427-b41d-6cf9-820a-1d3c4b42d55a', 1, '[11,-1.5]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e112819b-e80b-78b1-27e4-34415f83b66a', 1, '[-4,9.5]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e19312b3-92ee-da14-984c-ce85c36afa3c', 1, '[6,-2.5]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e1d0bfe7-449e-da5b-1e06-f3e88162288d', 1, '[-7,4.625]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e1e3dd50-e3b8-af4e-ec5a-72b301788979', 1, '[-7,-7.75]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e23355da-1412-f68f-2512-bd60b0f30f67', 1, '[2,8.125]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e4b21027-fdcc-9de6-da57-23b80791df1a', 1, '[-2,10.125]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e54e9512-b1d6-11ce-2f04-bac8ab343e8c', 1, '[9,-10]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e5ec9e1c-2696-67d7-3f8d-88f90f440e2b', 1, '[-4,7]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e6477bc4-7ddf-7048-87a2-29ee881247ee', 1, '[-5,-0.125]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e6e996ce-963c-4fed-6b6d-5f1fa6e9bd06', 1, '[0,5]', 13, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e761b8b4-c582-499a-83ea-d6b5a4741f4b', 1, '[-6,-1.875]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e8e77746-538b-c89a-1cce-0fadcf0f2584', 1, '[10,5.375]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e91f99bc-9e62-c490-2815-ed6532458290', 1, '[-7,-2.375]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('e94a71c5-62d1-5727-186d-93c700d2c707', 1, '[2,-3.375]', 25, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ea824205-b713-aab2-83af-1379bb3e596a', 1, '[-2,5.625]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('eb959440-ea1b-731e-d9eb-5b6a464df7ce', 1, '[4,-4]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ec363a23-b559-b5ab-6ba8-56df0ad66db6', 1, '[9,-7.5]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ec4ac9e2-e11f-44be-0e6c-fd43ada43162', 1, '[-1,-6.625]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ed84a811-fb36-5b73-99a5-d5fe88819492', 1, '[-4,-2.875]', 15, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ed999220-c7d9-c098-a733-985c036e41ff', 1, '[6,4.875]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ee38df1c-e370-8673-dbeb-3396bc97c4be', 1, '[-5,1.125]', 7, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ef2e2ffd-1d33-0e42-d217-3d83e359790b', 1, '[-4,4.125]', 18, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ef682f18-b6df-b726-38e9-552474069b27', 1, '[-3,11.25]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('efe4329b-a9db-c0dd-eba5-f1fadd36fe10', 1, '[-5,8.125]', 37, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f002904e-b843-8457-8b3e-8dcfe3b5ecfe', 1, '[7,-6.125]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f00b5d9c-cd65-0e69-96e9-cf245872503c', 1, '[-9,-1.375]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f084e5fc-e646-ff60-b5aa-503d5c2a2a9c', 1, '[-5,-7.125]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f0dda1f1-199a-bf4e-b77b-6468aca80505', 1, '[-9,11.375]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f1393d45-361b-277a-7708-b4883427c9f7', 1, '[5,-2.625]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f1607e2c-b92a-ab8a-8193-8ea8c49feadb', 1, '[-1,11.5]', 33, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f1922110-f1dc-5c6e-8d74-01ba14d40bf4', 1, '[7,-6.5]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f2080efa-4bbc-34b0-d4a5-74828da45d4a', 1, '[-4,6.625]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f2516747-8364-1a35-113e-55d0627f0960', 1, '[-1,9]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f26b0c2d-3d87-815b-f74b-ba2796792fff', 1, '[-11,9.5]', 10, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f2c7c67a-c695-5478-70df-8f3a98886577', 1, '[-8,-10.75]', 6, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f32b4fb9-e833-25b4-db0c-32e994da19d6', 1, '[-7,7.875]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f33ac314-e9cb-a41b-7463-536bb41d8fb0', 1, '[-8,-5.375]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f3a958cc-1b92-4807-3cfc-790ee66d3bb4', 1, '[-10,-1.125]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f48dd9c4-fc3b-a945-6952-b2f397471428', 1, '[4,3]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f4cb0d70-ca24-aeec-1362-9194a342529e', 1, '[-8,-7.875]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f4e748ca-b35a-47d6-18f1-8d4227b28d64', 1, '[0,10.375]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f4f7cc84-8c47-295a-05aa-01a0a2e1b104', 1, '[-11,-1.625]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f584f5c7-3bbe-53a2-270a-3f2bfe5a60bb', 1, '[1,0.625]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f5a4a794-c7e2-ecdb-b68c-41b3b76e6a3b', 1, '[-11,-7]', 16, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f6d657cd-5722-37e9-e259-3d6e3957b03d', 1, '[-2,8.875]', 31, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f6e96eed-82e8-8b3d-b8ae-ba5a0bb76646', 1, '[-11,4.125]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f6fe8423-b801-8258-2b55-0619d11a6083', 1, '[-11,-4.5]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f74c5f15-8bb1-ef9c-4885-2bb3c40d2e56', 1, '[7,0.5]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f7ce4deb-ab39-c964-2bdf-34b42056bede', 1, '[-8,4.875]', 39, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f7db43b1-ceec-4ec9-f565-faac111a9b86', 1, '[-7,-6.5]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f7f63355-fb95-1de9-f5e6-9f0007353475', 1, '[3,5.375]', 36, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('f90ef7b9-d165-f399-2e12-db877fbbf0a9', 1, '[-7,-4.875]', 34, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fa37fe07-4625-ef07-d6ad-69fe80612031', 1, '[7,-0.75]', 5, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fab470a1-65f3-52cd-66df-a8c63e2423d0', 1, '[-5,5.25]', 27, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fad0bcdd-30b0-367e-4243-02a157cecdff', 1, '[9,-0.5]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fbcd0fd7-901a-85e0-fad9-8396266f07ed', 1, '[-8,0.375]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fc11e8d9-89dd-eac8-c9fa-e5db13de8c12', 1, '[3,-9.875]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fc3ec856-886e-3f6b-4eeb-a15b666442a3', 1, '[-4,-9.875]', 45, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fc49e081-c281-ec33-75b5-012eaa588f9c', 1, '[1,-10.5]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fc8311ac-9bb0-77f6-0ff3-54a790df6ea6', 1, '[10,2.875]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fcc5aab6-64ec-b1f7-9bb1-607ea03b17cb', 1, '[-8,11.5]', 30, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fd4ba76f-e866-cb92-a064-584d21df683e', 1, '[8,-6.375]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fd8c7d40-ba18-55a6-11a1-6f4a996a6f45', 1, '[-11,1.25]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fdb44ade-eeec-9dbf-1952-ba2e8159f734', 1, '[0,7.875]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fde71a41-7980-8354-b3eb-b32538a144f4', 1, '[11,-8.5]', 44, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fe51bd5c-a8ad-7063-ac2c-286df938802c', 1, '[3,1.25]', 0, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('fec6abc6-d544-0709-948a-1c4710b3455b', 1, '[2,-10]', 26, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('feddad5e-c8e7-703e-f6b8-5b7b8f965790', 1, '[-10,-9.75]', 38, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ff48f1f2-1f90-d0b9-105d-a347b57496c1', 1, '[2,11]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('ffcbafef-3d74-85ec-6e32-689cab0d92ba', 1, '[3,-4.125]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0060d3db-2e4d-d111-06aa-f7cd7650ec10', 1, '[4,9.625]', 11, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('00fd5f07-34b1-8d1f-9be9-fbf207792d18', 1, '[-9,4.375]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0109d010-b3c2-4465-04a3-d3c0c002ba98', 1, '[-8,3.25]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('01156427-9db5-9cad-fcdb-65be7b28792a', 1, '[10,2.5]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('012dad29-1a63-2e6b-2016-1f7c632cb5fa', 1, '[-10,1.375]', 41, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('02c4c96d-383b-76e2-4f0b-bb9c83a6e8da', 1, '[3,-2.875]', 24, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('02df0b1a-44b2-ec44-d9b5-907479adf80b', 1, '[6,-2.125]', 28, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('030f6b5c-72d5-cfde-54b6-d2eb38aa8a1d', 1, '[-11,5.375]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('03d82e50-1b1a-0dd8-a6fe-c13ad0fd7ca3', 1, '[-8,-3.75]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('03e1d03a-2b82-8f49-3dc0-5ec7821f2860', 1, '[-11,7]', 21, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('049125b7-a3d6-c4cd-8e05-de2ed8c3281c', 1, '[-11,-2.875]', 3, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('04d04e70-74a2-2d90-e400-467318abe9a8', 1, '[4,8.375]', 17, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('04e16cd2-ac98-9f17-bb7f-5086148c5c19', 1, '[-5,6.5]', 42, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('05058caf-cf34-cfb1-1964-e22ddf61a81e', 1, '[11,-1.125]', 23, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0571ce90-fc95-dc3c-0df9-3776adfdee32', 1, '[8,8]', 12, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0586574a-b9af-4567-05f2-3f213604b6ea', 1, '[5,7.25]', 8, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('062b0c1d-a12b-cbae-86a9-70e0de8500bd', 1, '[-2,-5.125]', 14, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0661b6cc-62b9-6180-ed28-91bf89df6b7a', 1, '[-8,-2.5]', 32, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('06db3edb-ff92-740a-5f31-de659d014953', 1, '[6,-9.5]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('06fbd2cb-f2bb-8073-8a6a-11cff06fe19a', 1, '[1,8]', 4, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('07517ad3-29e5-4a5c-549b-17614747b890', 1, '[10,-2.875]', 35, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('075ff6c9-4cf8-8087-e210-9bb24d70c00a', 1, '[-1,-7.875]', 43, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0772c1d3-2437-d47f-4361-04f26d4525b4', 1, '[6,-6.625]', 40, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0792aa9a-e3b2-fed3-13d4-28d6aff034a0', 1, '[10,4.125]', 22, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('08b3455e-8a98-15c7-4a47-323e8b3d1a34', 1, '[-1,-2.125]', 19, NULL, NULL);
INSERT INTO ibldb.points_10_odd VALUES ('0945a1a8-be06-1cf8-0a14-da9360c9d4d2', 1, '[0,-2.375]', 25, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('00f18422-89f0-c0c3-c5bb-8243a3adaca5', 1, '[-2.3242133,-0.20092848,-1.2182193,0.52356356,0.049282927,0.1750916,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0285360f-5c44-6593-1f13-983eefbe7bf5', 1, '[-1.7580802,-0.1685392,-1.6361133,0.5584131,-0.01950892,-0.20975484,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('052bc1ea-b771-3203-93a1-e961fe861d34', 1, '[-0.3364844,-0.91874146,-2.0023751,-0.26779538,-0.12869968,-0.17298563,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0618be4a-2f64-b85a-5aa8-2ca259e0ba7a', 1, '[-2.0391917,-0.068269104,-2.4605396,0.30022365,-0.19238487,-0.18173376,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0802c58a-bb08-9175-e62e-ce68d89c8459', 1, '[-1.567835,-0.8639052,-0.43771443,0.26582208,0.16484188,0.16873652,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('095aa906-397c-3c49-5c27-7fef120bf09f', 1, '[-0.082347654,-2.0916986,-2.1433835,-0.35169166,0.05794547,-0.19280924,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('09dcfa81-aabe-28a6-9286-99acb2585450', 1, '[-1.5796707,-1.4212453,-0.23448567,-0.447018,-0.17734836,0.2300043,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0af3610a-7d26-df2a-ce2a-6914dd2ead23', 1, '[-1.3394871,-1.7208723,-0.23037079,-0.3864675,0.1039846,0.19474576,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0d1c5c98-850f-f6c8-6d9e-5d1dcf598a7c', 1, '[-0.74704033,-1.4884126,-0.536003,-0.18079787,0.17776704,0.18004079,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0d45fd1b-83f4-2e8f-2106-8ed2d2e29516', 1, '[-0.1190059,-1.5969316,-2.4161496,0.035971537,-0.11246185,-0.18365605,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0f2ecd37-489e-c5f4-0909-5210615d7268', 1, '[-0.09706066,-1.7458564,-2.4574063,-0.0063075,-0.107459515,-0.18303612,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0f78008d-2b32-ee51-af51-f4939b621a17', 1, '[-2.3834083,-0.114346094,-1.6411963,-0.031208174,-0.61160296,0.26978204,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('0fcbd16c-24ee-1b38-a68f-8118bccf7732', 1, '[-2.529971,-0.06957739,-1.9859036,0.22898483,-0.40884337,0.23814307,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('1194c288-da8b-e4e3-6114-2ee03e2b8c04', 1, '[-1.3969548,-1.5171314,-0.25152478,-0.24492252,0.04450731,0.19776109,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('14411af2-e159-81d4-4570-3dd164055bca', 1, '[-1.4681861,-1.8807782,-0.18231668,-0.07148339,0.03430616,0.19398856,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('14f2b4fd-1dd2-e8c6-dbc1-394c659f4a66', 1, '[-2.4043176,-0.14949527,-1.421657,0.49537113,0.17018588,0.16149835,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('169edde7-d5bb-4384-e69f-b9f61f5085e5', 1, '[-1.4432569,-1.6061795,-0.22523399,-0.09129506,0.17311661,0.17802085,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('18c48c25-3d7b-703e-5940-9c3e0f2afc8a', 1, '[-1.1175227,-1.527505,-0.3302425,-0.12335331,-0.10056759,0.21154873,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('18cd7874-319a-46fe-2cbf-eb4dc53d0d27', 1, '[-0.1264068,-1.6718014,-2.1291413,0.171282,0.41648346,-0.25056437,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('1da11e3f-23c1-de6b-5cb9-5de5e5f7f867', 1, '[-2.3239143,-0.17305525,-1.3314388,0.3293824,0.16861674,0.16645889,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('1eaeebf0-22b5-4e5e-f08f-e374b093932c', 1, '[-1.8003554,-0.08119392,-2.6940846,0.17632316,-0.078284755,-0.19176412,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('1f9218db-0773-69ce-2136-2663344eaf2f', 1, '[-2.2047431,-0.31941614,-0.9112373,0.53309095,0.00170539,0.18048584,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('212c24de-436b-8717-cf44-fbb558bf887b', 1, '[-1.8429481,-0.11684616,-1.9921416,0.51805973,-0.13314901,-0.19505559,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('21d40d11-ef57-30f5-f3f8-2c7c8d559dbc', 1, '[-0.11075625,-1.7285776,-2.2478778,0.14401673,0.42261252,-0.25051045,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('2269b100-54fa-0138-d4ac-0e57841e6c46', 1, '[-0.053893376,-2.2429125,-2.4687803,-0.2080828,0.15986116,-0.20908116,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('26726fd2-2db6-0741-e1c4-12d39251d11e', 1, '[-0.14197901,-1.569957,-2.1217568,0.14906831,0.27601895,-0.233191,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('26bfe198-ac40-2c3e-7266-e3956f470503', 1, '[-0.06707134,-2.0502071,-2.467903,0.11417564,0.12446273,-0.21413158,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('27bc5ba5-41f8-bf06-2f4f-f9062d87736e', 1, '[-0.084973015,-1.8282112,-2.5194402,-0.31870994,-0.0013960644,-0.18668798,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('28168391-feb8-dfdc-19c9-698b58dedcbf', 1, '[-0.73570436,-1.4244709,-0.5647636,-0.3822036,-0.033038188,0.21094763,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('28caad98-b2f2-a384-c993-faab67354fa5', 1, '[-1.3240575,-1.7073312,-0.23612559,-0.22766577,0.36950767,0.15854523,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('292f6458-5828-b6d6-0635-a3b49403f910', 1, '[-2.2153013,-0.06794284,-2.2332716,0.20588166,-0.025639646,0.19315372,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('2d6934b2-aee4-d2ec-1dc5-945bac6ecf8b', 1, '[-2.3078413,-0.07148643,-2.098773,0.36486506,-0.21993555,0.21172942,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('2d7189db-b2c5-86d9-9ba0-174b5856d2f7', 1, '[-2.1640103,-0.08956375,-1.984706,0.03747313,-0.61010873,-0.12441105,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('2ed5966e-0e39-12ed-3f2e-ca2c029bf489', 1, '[-0.07118276,-2.253167,-2.1476915,-0.24469575,0.21168785,-0.2142027,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('2f515f9e-6844-3fa1-acf7-987922046ef4', 1, '[-1.7270226,-0.09581006,-2.535063,0.29914343,0.06820545,-0.21274866,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('3005726e-443a-bb4d-707d-be1a25a61502', 1, '[-1.2113551,-0.20166372,-2.3417459,0.2933412,-0.14362372,-0.18734509,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('30279682-5c58-d9ef-e491-c9dcb173a81f', 1, '[-1.6310225,-1.6094996,-0.19074129,-0.16765696,-0.1464513,0.21828929,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('32e2abbb-49fc-2090-30c5-951f1708f476', 1, '[-2.4273562,-0.06573188,-2.092925,0.19983438,-0.22695848,0.21731216,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('38951235-26a9-c7ce-2b02-be5ebf32b149', 1, '[-2.0024292,-0.08632745,-2.1893203,0.2476247,-0.021687374,0.1914824,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('3b1fb059-22a6-228e-6d84-2a82163aa6d2', 1, '[-1.5024868,-0.12465682,-2.6208909,0.20167112,-0.0009266076,-0.2017093,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('3bdc7c0a-5c2f-53f8-9af4-b3998e3c6d4e', 1, '[-1.7399447,-0.09953221,-2.4214299,0.3690237,-0.1648177,-0.18699662,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('3be933e9-5618-9dc7-3097-6f5b272f75a0', 1, '[-0.1415774,-1.510646,-2.264822,-0.09944732,-0.2340422,-0.16527687,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('3db683c5-bb86-8462-cce4-5abb691bfa62', 1, '[-1.535432,-1.2653327,-0.28133246,-0.10317686,0.527729,0.13611509,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('410121eb-dfa9-cfb5-7ebe-b7eded9b4e8c', 1, '[-0.10507246,-1.7295836,-2.3408575,-0.1313391,0.02117007,-0.19476494,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('416b8f60-abde-b550-564d-928408feb000', 1, '[-2.4242647,-0.1546568,-1.3902476,0.4629706,0.10271701,0.17046818,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4204462f-e48d-9929-9a14-d1e2ac6c8c75', 1, '[-2.5053318,-0.055731356,-2.1874318,0.10294061,-0.21765746,0.2189906,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('43ff3ebe-5666-7bb2-f340-98ac3b6eb74e', 1, '[-1.4342004,-1.8192879,-0.19623747,-0.10803215,-0.032743476,0.20302776,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('45813f23-3aa0-1f50-db32-222b29adacb3', 1, '[-1.5321842,-1.8170036,-0.17806178,-0.21372125,-0.15342484,0.22044484,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('49343af4-d473-26cd-bf65-2d050df85d4c', 1, '[-1.3719292,-1.7248698,-0.2222201,0.063595384,0.32968783,0.154913,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4b400ba4-9754-9145-49f2-7cf7cc41f1af', 1, '[-1.984659,-0.089148656,-2.170108,-0.15137623,-0.48211375,-0.13422896,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4d3b3e5e-9856-a53c-77dd-7e76128969a6', 1, '[-0.13426517,-1.6232175,-2.1163692,0.15574099,0.2980536,-0.23600803,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4e155589-16ee-eb13-a82f-a35db332a087', 1, '[-0.14861013,-1.5929335,-2.000912,0.018193087,0.61335945,-0.26961696,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4f279a82-15fd-7502-8c56-cbae5f9a387f', 1, '[-0.11561376,-1.6580892,-2.319084,-0.18405855,0.01430252,-0.19243063,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4f5e3ae4-6dfa-015c-a706-24770e47a6d7', 1, '[-1.433779,-1.9527864,-0.18132022,-0.06532323,0.36770692,0.15409103,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('4ffa2ce4-e0e3-f71e-aafc-a03fa7f76b1b', 1, '[-0.072250985,-2.2321742,-2.1507678,-0.27601853,0.15457591,-0.20649776,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('533ec73d-7493-afb8-e4e3-3fd52c28671f', 1, '[-1.2230785,-1.8208015,-0.24688718,-0.037279367,0.35004777,0.15538839,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('574cb16c-fd2c-df8d-81c6-3c6e75dde925', 1, '[-0.23373005,-1.188748,-2.021284,0.35314882,0.24854952,-0.23578744,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('582a8e01-d9b1-0e34-7229-0841b0500b2b', 1, '[-0.40178716,-0.88716197,-1.6760381,-0.32717413,-0.22234027,-0.16012192,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('591d9d59-a34a-26a6-3c19-5ba4d62a26e6', 1, '[-0.07536377,-1.9060657,-2.5628607,-0.2720367,0.028537933,-0.19159648,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5a750d5e-d239-36a8-652a-78722c6cd73d', 1, '[-1.8929169,-0.18814807,-1.4315258,-0.22845578,-0.36018893,0.24550185,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5af3dcea-073e-c957-a7db-bbe4bd0f518e', 1, '[-0.08177147,-2.2271125,-2.0278227,-0.086836725,0.37900928,-0.23867668,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5c6b49a5-64ce-2748-9f55-30d6a9e6a616', 1, '[-0.06025574,-2.0901985,-2.5570803,-0.23517098,0.10167853,-0.20137043,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5cf96bcb-e0ea-3154-091d-857ef0154c38', 1, '[-2.3640828,-0.07040355,-2.0725536,0.03198145,-0.13545404,0.2112378,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5dca8e27-52a6-bc8d-d81f-89b2935cc23c', 1, '[-0.119846486,-1.6096818,-2.3652945,-0.21965583,-0.050011937,-0.18374467,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5dd7016b-5ee5-6a33-d6b9-15525d43357b', 1, '[-2.2614012,-0.2891205,-0.9692719,0.5996598,-0.008743195,0.17981625,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('5e9a5af9-2070-8e2d-25ef-d2a12cc4cd62', 1, '[-1.8557731,-0.109134674,-2.0670853,0.31309453,-0.06352056,0.19458346,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('6258bae1-7d39-45f4-b528-f2a59e1ba047', 1, '[-0.3649216,-0.9687179,-1.6573404,-0.37294748,-0.24468538,-0.15614341,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('64de2a8b-e855-d721-e14f-1138a150bf03', 1, '[-1.9405015,-0.09589572,-2.1306956,0.33230844,-0.1223196,0.20103604,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('66a675e1-59e7-ea42-6793-44057172742f', 1, '[-2.231644,-0.09373221,-1.8913479,0.41060582,-0.013648749,0.1858376,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('66d8bbdc-6a9f-a5a7-79f3-839cda6739bc', 1, '[-1.3782176,-1.4801307,-0.26336756,0.014561055,0.0062569072,0.19485576,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('691e2b2f-f793-5052-1565-d41b1799e159', 1, '[-1.2983874,-1.7584742,-0.2351161,-0.31328982,0.36574954,0.16145538,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('6a85412c-dcc1-7223-fc36-4e4759004bcf', 1, '[-0.28160143,-1.1598517,-1.7129402,-0.15327829,-0.30713084,-0.1550212,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('6d5b4697-0c3d-8b34-4981-920435d01307', 1, '[-1.6425965,-1.3157399,-0.24842036,-0.3863254,-0.13686347,0.22343561,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('6dcf73e0-9d7b-476b-aefc-c024107566ab', 1, '[-1.1017443,-1.8676516,-0.2788862,-0.50480556,0.09602975,0.19909672,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('6dfb7df5-3345-4001-e1c4-a123f63a70f6', 1, '[-1.4039606,-1.9042488,-0.19256276,-0.1173151,0.44665974,0.14618003,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('71b9cda8-8f6a-bd6c-7d4d-38cb03b8853e', 1, '[-0.9552375,-1.7499852,-0.35472006,-0.5329058,0.08990057,0.20063506,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('74721a4c-1fb9-35f3-bca1-fdf281b9348d', 1, '[-0.23433499,-1.2893133,-1.7808726,-0.30354506,-0.18096739,-0.16573049,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7517c69a-6627-f219-a50d-9ddd8982bb95', 1, '[-0.1516294,-1.6503409,-1.8838122,0.041165948,0.5364828,-0.26111877,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7633a9df-172a-ffe9-c36b-6da11e1a0ad0', 1, '[-2.382311,-0.1251866,-1.5681618,0.48832652,-0.0288953,0.18541889,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('773bdb36-bcb8-7725-dcc7-4cd6529767e4', 1, '[-1.6529887,-1.6569544,-0.18003303,0.2175083,0.33460182,0.14990126,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('78bdb02d-9f68-7576-5d4f-73a3cd748c22', 1, '[-0.0827662,-2.2264705,-2.0162027,-0.056993723,0.381468,-0.23982784,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7971b044-a70f-9da3-4883-6fbdca5d24a8', 1, '[-1.6039517,-1.5338174,-0.20801242,-0.33641705,-0.24065863,0.23436616,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7ac4669c-9e8d-85d7-5c84-9c393794ff04', 1, '[-1.9064603,-0.101051144,-2.1048675,-0.20112881,-0.48290506,-0.13270387,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7c02ec35-8b52-df82-86e3-07ab448f0d4b', 1, '[-1.9258071,-0.06799154,-2.71393,0.04294761,-0.22847901,-0.17003472,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7c056785-6967-212e-65ca-d47ced35c84a', 1, '[-1.6163784,-1.666023,-0.18431836,-0.18513182,-0.14330873,0.21841745,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7d84589d-6251-9361-3544-4e619a2217fd', 1, '[-1.4014381,-1.8697377,-0.19699368,-0.09996451,0.34919503,0.15729271,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('80ad1a62-f0be-b5e5-e1b8-a607332969df', 1, '[-2.3434298,-0.10179978,-1.7554468,-0.07204992,-0.47174925,0.2542948,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('80ec07bc-ec28-a109-2104-1e8381b8d8aa', 1, '[-0.20038,-1.3137726,-2.0247686,-0.30687356,-0.12911466,-0.17181236,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('82d4c532-47c3-bcb6-e58e-069fc4320a3b', 1, '[-1.5432022,-1.4025612,-0.24525476,-0.3161129,-0.2754515,0.23792738,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('8abc1b8b-8c38-ab1b-50a9-011621732e7e', 1, '[-1.3173789,-1.2416939,-0.3402925,-0.1214955,-0.24056377,0.22817403,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('8ac6e88f-8592-b6f2-d36f-b7b2d9586978', 1, '[-1.8897136,-0.073920764,-2.6407971,0.1283375,-0.15472592,-0.18127714,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('8ae39210-eb9b-f461-17e9-dfbf1c579b71', 1, '[-2.0134144,-0.05897174,-2.761078,0.045244057,-0.3249022,-0.15861319,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('8b68cacc-eaf1-5e04-431f-c557f8ea822b', 1, '[-2.0384278,-0.071876235,-2.3869402,0.36178324,-0.22293355,-0.17986465,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('8c3a7eff-264e-30c1-11a5-b88be4a8e8dd', 1, '[-0.14832218,-1.5952328,-2.0001616,-0.2412935,-0.16989155,-0.1688403,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('8cef02f1-9bb5-7e01-0d53-7f522b869b74', 1, '[-1.4447303,-1.8031415,-0.19613092,-0.19332324,0.3365845,0.16147995,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('9086a3a0-a968-8f88-b06a-2cf38cd255fd', 1, '[-1.7897131,-0.17043427,-1.5980313,0.5407684,-0.07748251,-0.2023406,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('91ede2cc-849f-556c-2d1b-08809cf251f6', 1, '[-1.8127551,-0.16363049,-1.6237308,0.5059677,-0.10330172,-0.19826376,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('942262a0-2a3f-628c-c255-7b7a3acbd568', 1, '[-1.4936103,-1.6338348,-0.21064076,-0.13819644,0.002194722,0.1997328,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('95b99bb2-ad3a-b65b-0f3c-2cbfb8d4cdbb', 1, '[-1.6505728,-1.6892995,-0.17568459,0.17939906,0.3860106,0.14487253,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('96455719-8bbe-3836-1270-72417f99291b', 1, '[-0.12572253,-1.6931486,-2.1007483,0.20642209,0.2774553,-0.23501153,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('96965dbc-c07b-899a-cc52-322579f394cf', 1, '[-0.30851418,-1.1225616,-1.628339,-0.21198116,-0.3263402,-0.15104444,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('9a4a3de6-a673-9ecc-c788-181b33597557', 1, '[-1.4343122,-1.8350886,-0.1942856,-0.22450684,0.3290219,0.16327773,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('9a81c3a6-792e-db31-04a1-ab613fe191fa', 1, '[-1.0835054,-1.5273129,-0.3429962,0.19525407,0.16091785,0.17123345,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('9b7f43cc-af4c-825d-299e-3f04bfa9b615', 1, '[-0.6392569,-1.6684997,-0.5781175,0.0026475836,0.368363,0.15205812,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('9d24cadd-dc45-e785-9a98-5f6cd689ae92', 1, '[-0.079330124,-2.2066333,-2.0753186,-0.24049336,0.30302203,-0.22520484,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('9db10788-1fa9-b705-5958-6f275573b513', 1, '[-2.2898312,-0.10934888,-1.7190506,-0.182375,-0.32071367,0.23947367,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a001afd8-af79-9a38-38ba-dc2b400dd6aa', 1, '[-0.7789824,-1.6749306,-0.46675238,0.13138066,0.1891678,0.16970474,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a2d74231-e22a-4df5-8c97-65123abea1e8', 1, '[-2.1545575,-0.06749857,-2.3087256,0.32857135,-0.3286158,-0.16631885,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a4057cb3-062f-8588-c367-6782455a8a31', 1, '[-0.21161932,-1.2531084,-2.0664907,-0.14174518,-0.25356773,-0.16173424,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a4266db0-403a-1d72-f295-3d4af8d2faa2', 1, '[-0.07129503,-2.1380892,-2.2624228,-0.4701296,0.16774066,-0.2024838,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a52c5e70-f909-9bd0-1f99-537afa2371fb', 1, '[-1.3106678,-1.3171266,-0.31997555,-0.093147404,-0.1448727,0.21595843,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a567629a-339e-b82f-3b3b-820b3c10de39', 1, '[-1.9103682,-0.09726785,-2.151358,0.46138796,-0.07543754,-0.20030136,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('a7e5854b-1369-7600-6ffe-0b30a31d55f7', 1, '[-1.8795826,-0.073414855,-2.6825724,0.038761023,-0.19160686,-0.17430717,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('aa378872-4dfa-b101-fc0e-a7918d17432f', 1, '[-1.6652473,-0.13597552,-2.0230062,-0.014809603,-0.43273872,-0.14403881,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('afe6a7fd-68df-55b2-fd66-a658a6ffd686', 1, '[-1.5997448,-1.3754213,-0.2412425,-0.4325582,-0.1776129,0.22961996,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('aff95a80-14ce-8c4b-6acb-589bfdc96fa8', 1, '[-2.1059005,-0.07069802,-2.312645,0.2886763,-0.2897636,-0.16980025,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b0459a99-d28d-6671-ce1c-efdcb7c27cc6', 1, '[-1.6596345,-0.12224743,-2.2104442,0.40625027,-0.1935167,-0.18464808,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b0a8ee21-882e-0a37-61fe-4862ec1a72af', 1, '[-2.0359142,-0.082877286,-2.199659,-0.1113038,-0.43748036,-0.14069888,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b130c2ae-fef1-fa86-4e51-d5055a53d1db', 1, '[-0.078114994,-2.1614206,-2.132613,-0.24734984,0.27332276,-0.22146937,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b2b2560e-9b8e-8acf-2311-72357da054ab', 1, '[-1.0605787,-1.0875313,-0.49443483,-0.42259437,-0.031311005,0.21190345,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b3e19694-e6ca-b193-2c16-bf990b808bdf', 1, '[-2.3018882,-0.21278213,-1.1809381,0.5667656,-0.091165036,0.19058172,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b41bfeb1-c7b7-fa3d-e41b-26b58b34f9e6', 1, '[-2.4710379,-0.086601496,-1.8333441,-0.042354565,-0.25580505,0.22771385,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b5cc671d-08fb-ce64-2614-caadcba1871c', 1, '[-2.0684514,-0.07093462,-2.3598819,0.07141986,-0.3958957,-0.15090802,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b8262a07-4960-5539-9030-4c3c4ef28515', 1, '[-1.3854694,-1.487346,-0.26016104,0.001043818,-0.005440164,0.19663805,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b8451db4-ccd3-02d4-5479-4250f6e8d72e', 1, '[-0.6354485,-1.6006432,-0.59933114,-0.008004787,0.29252243,0.16139989,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('b9c54084-43de-b177-c854-18cbab6dd81d', 1, '[-1.7253898,-0.11437275,-2.1990228,0.4249817,0.19757159,-0.23177989,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('ba828da8-bb28-297f-c820-47747fdf0db4', 1, '[-1.6175262,-1.5492306,-0.20303704,-0.030875638,0.64592135,0.11995472,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('bc4cca0d-25c1-f3ee-94ef-1bc5649d006b', 1, '[-1.8769821,-0.12108226,-1.9090508,0.55816644,0.03425666,-0.21615322,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('be6733a2-7b80-8ea3-c805-9c5b3aa5274a', 1, '[-1.7289542,-1.3700973,-0.22204944,0.30817887,0.27550486,0.15433434,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('bead017f-9308-8423-05ec-dd2f5b7b48ec', 1, '[-1.7352991,-0.10903134,-2.2620575,0.4212268,-0.25415224,-0.17785485,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('bf53925a-431e-d751-607d-c9403bc02aaf', 1, '[-1.3310055,-1.62415,-0.24769643,-0.34574404,0.16046819,0.18684533,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('bfb248de-4713-3c20-861e-740a3f834982', 1, '[-0.28269744,-1.2376193,-1.5692544,-0.3581086,-0.3019911,-0.14974292,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('c453cc5e-0e7a-bf92-65db-c79c67be86d0', 1, '[-0.14176656,-1.7656502,-1.8332388,0.08402828,0.49621877,-0.2575545,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('c7daf970-8ce0-c304-b53e-f7d248e648ee', 1, '[-0.06644726,-2.2308364,-2.2419593,-0.31495038,0.306999,-0.22353737,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('cc460922-fdd6-3a1b-b443-fc430d262620', 1, '[-1.3018758,-1.7490785,-0.23555939,0.04744786,0.34099978,0.15402971,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('cdc2ead8-047d-25a6-84ab-4f06d64ff451', 1, '[-0.21153452,-1.4975564,-1.6235965,-0.47815707,-0.09901791,-0.17047213,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('cf2436ac-a177-af15-61ac-e1a413528a90', 1, '[-1.6745077,-0.19324248,-1.5548011,-0.05339217,-0.44305718,-0.14169993,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('cff95697-24e7-bc8d-e9e1-001f712b8f04', 1, '[-2.3003669,-0.06820382,-2.1510763,0.15580256,-0.04782477,0.19723698,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('d0d3423c-e3a8-c98c-b882-e76a38312a51', 1, '[-0.11024912,-2.0006223,-1.899245,-0.534076,0.09118922,-0.1915247,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('d3ca3af8-8dd2-a964-9020-66622dc8b1b1', 1, '[-0.9424158,-1.1255434,-0.5400085,-0.111537114,0.20583645,0.17470485,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('d4b4b60c-dabf-f206-0fe9-7c73c11d3f37', 1, '[-1.9337522,-0.0683282,-2.682565,0.1112872,-0.20976497,-0.1742296,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('d6f4fae8-8a36-0a68-2901-35e9414e6f48', 1, '[-0.057608638,-2.2290533,-2.4067755,-0.2962358,0.08920913,-0.19812873,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('dd248036-d845-116d-69d7-64b2cbf37672', 1, '[-2.3400712,-0.060179714,-2.242432,0.32389915,-0.15606554,0.20529826,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('de084b82-6d5f-ec23-44d4-28c3dbac81ba', 1, '[-0.2843526,-1.5530035,-1.2426872,-0.45816576,-0.062547036,-0.17539208,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('e1a44568-26ce-1a94-571a-23dbdf8efaa3', 1, '[-1.4259691,-1.898125,-0.18869466,-0.093124405,0.4308148,0.14737207,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('e5f518f9-b442-a060-200c-f0cfa124d9d2', 1, '[-2.3929777,-0.09428925,-1.7976397,-0.110861205,-0.43391746,0.25090382,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('e82a9e1f-c7f1-eb25-045c-a3dabe0c9bcd', 1, '[-1.9719675,-0.063489504,-2.7269046,0.08414103,-0.22700179,-0.17139538,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('ea88b581-e7ce-2159-34fc-e5c3fcfe7660', 1, '[-0.3260396,-0.9171968,-2.1051087,-0.27420658,-0.07976113,-0.17863163,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('ee7d1474-2016-de97-9bd1-ddc1ec080d21', 1, '[-1.4125212,-0.75005156,-0.5573712,0.23209557,0.17884226,0.16803847,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('f1cb2165-3378-4444-d771-5dc16a59d809', 1, '[-2.3563504,-0.15955043,-1.3850157,0.44096956,0.05302753,0.17702076,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('f2dd65e3-86c6-8550-79c5-ac3341a89c8e', 1, '[-0.15137301,-1.5736605,-2.0039234,0.032081112,0.6108221,-0.2697141,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('f37a47af-b7c4-f48d-da59-43177204c365', 1, '[-1.7106334,-1.6151639,-0.17811151,-0.028184675,0.5481547,0.13152495,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('f4ea6781-1a95-76ae-c12f-8cab59024c54', 1, '[-2.272371,-0.0667737,-2.1968822,0.31100646,-0.12044007,0.20142473,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('f66bb411-2c60-684e-3841-a3c7a0627012', 1, '[-1.3296195,-1.394439,-0.29480654,-0.34202656,0.18138845,0.18424605,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('f823e675-4d60-d09e-df9b-0c27afa9d815', 1, '[-1.3137561,-0.24765141,-1.6502997,0.43497145,-0.086806804,0.19385271,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('fac202ec-f97a-68cb-5698-1823b0e54e3a', 1, '[-1.9838814,-0.062099207,-2.7387767,0.04264138,-0.26499936,-0.16567498,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('fcaef73d-366c-5dd4-e103-4b9e65b3e1af', 1, '[-0.2743155,-1.2407464,-1.6097361,-0.24596071,-0.26887855,-0.15691306,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('fd0f67fe-7a88-0ec2-6243-f21e6b6fdd05', 1, '[-0.75221276,-1.2118835,-0.635563,0.081253774,0.04573012,0.18823506,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('fdbe984f-1da2-f38d-e428-8686fe97a049', 1, '[-2.022456,-0.08486139,-2.1862264,-0.11674424,-0.5000066,-0.13309322,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('ff378159-be8f-0084-7cab-83838c0682cd', 1, '[-0.11823982,-1.8290455,-1.9935395,-0.47812194,0.10666095,-0.1949771,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_11_odd VALUES ('7b89d742-ca97-8d59-aea4-ea4a92e3dacf', 1, '[-0.06126177,-2.215566,-2.3507347,-0.088541,0.27380285,-0.22609368,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', 1, '[0,1.4142135,0,0,0,0,0,1,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('3fd38b86-91ac-b985-2c37-202d66ee20da', 1, '[-2.2209196,0,-0.8690482,-0.81422555,-0.20355639,0,0,1,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('705e8986-b3f6-6259-3607-8f0e0a2993a2', 1, '[-3.3313794,0,-1.4484136,-1.3570426,-0.33926064,1,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('72b82549-b77f-9d61-b529-13445f076c49', 1, '[-1.1104598,0,-0.28968272,-0.27140853,-0.06785213,0,1,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('771cd80f-e31b-3656-8f14-d123bcd765ea', 1, '[0,0,0.28968272,0.27140853,0.06785213,1,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('8891762f-2290-8e0a-b8c5-d6ab4c41408b', 1, '[-2.7761495,1.4142135,-1.1587309,-1.0856341,-0.27140853,0,1,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('c363c75e-c4c1-8f25-f8f7-69bdf0f4e6ba', 1, '[2.7761495,1.4142135,1.7380964,1.6284511,0.40711278,0,0,1,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('d78ce1cb-bbb1-93b2-fb20-1c6a905cd45e', 1, '[1.1104598,0,0.8690482,0.81422555,0.20355639,0,0,1,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('da1f5429-a044-535e-5a61-b07da64ba176', 1, '[-1.6656897,1.4142135,-0.57936543,-0.54281706,-0.13570426,1,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('de00cb78-94f2-4dde-6319-120126a1f9aa', 1, '[1.6656897,1.4142135,1.1587309,1.0856341,0.27140853,1,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', 1, '[0.5552299,1.4142135,0.57936543,0,0,0,1,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_1_odd VALUES ('fca913bb-d6ad-38f2-a1da-d5147a53196d', 1, '[2.2209196,0,1.4484136,1.3570426,0.33926064,0,1,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', 1, '[0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('3fd38b86-91ac-b985-2c37-202d66ee20da', 1, '[-1.1104598,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('705e8986-b3f6-6259-3607-8f0e0a2993a2', 1, '[-1.6656897,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('72b82549-b77f-9d61-b529-13445f076c49', 1, '[-0.055229913,2]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('771cd80f-e31b-3656-8f14-d123bcd765ea', 1, '[0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('8891762f-2290-8e0a-b8c5-d6ab4c41408b', 1, '[-0.88807476,2]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('c363c75e-c4c1-8f25-f8f7-69bdf0f4e6ba', 1, '[1.3880748,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('d78ce1cb-bbb1-93b2-fb20-1c6a905cd45e', 1, '[0.5552299,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('da1f5429-a044-535e-5a61-b07da64ba176', 1, '[-0.83284485,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('de00cb78-94f2-4dde-6319-120126a1f9aa', 1, '[0.83284485,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', 1, '[0.77761495,2]', NULL, NULL, NULL);
INSERT INTO ibldb.points_2_odd VALUES ('fca913bb-d6ad-38f2-a1da-d5147a53196d', 1, '[1.6104598,2]', NULL, NULL, NULL);
INSERT INTO ibldb.points_3_odd VALUES ('054edec1-d021-1f62-4fed-0cbca9d4f940', 1, '[0,1,2]', NULL, NULL, NULL);
INSERT INTO ibldb.points_3_odd VALUES ('82aba01c-4696-1082-beba-82433636dfbc', 1, '[-0.9,-0.8,-0.7]', NULL, NULL, NULL);
INSERT INTO ibldb.points_3_odd VALUES ('ab3d8c29-ee8c-ec43-b20c-517bb69ac69d', 1, '[299,-2,-1]', NULL, NULL, NULL);
INSERT INTO ibldb.points_3_odd VALUES ('e4ddfa71-41f4-9137-bfd7-ed3f4a86a22f', 1, '[-0.5,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_3_odd VALUES ('048665b0-4918-0ff0-77ef-b440ae425be8', 1, '[9.007199e+15,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_4_odd VALUES ('054edec1-d021-1f62-4fed-0cbca9d4f940', 1, '[-0.30326584,0.62013656,0.7235057,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_4_odd VALUES ('82aba01c-4696-1082-beba-82433636dfbc', 1, '[-0.43157083,-0.47964522,-0.76399416,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_4_odd VALUES ('ab3d8c29-ee8c-ec43-b20c-517bb69ac69d', 1, '[0.71321607,-0.5749611,-0.4009271,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_4_odd VALUES ('e4ddfa71-41f4-9137-bfd7-ed3f4a86a22f', 1, '[-0.7961551,0.22268474,-0.56262654,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('300569d1-358c-9ed7-4b46-bd1e01feb49f', 1, NULL, NULL, 0.4, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('31b4f92e-84c7-534d-83a3-98e299cdb44e', 1, NULL, NULL, -0.30000000000000004, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('6227ab1c-fb74-be64-9fe2-876c2c10c0b5', 1, NULL, NULL, 0, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('6af9e0da-a5a0-7a53-2297-08532e6f1aca', 1, NULL, NULL, -0.10000000000000003, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('93db0db1-e92d-d3d4-4939-99999d3c27cc', 1, NULL, NULL, -0.2, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('96a296d2-24f2-85c6-7bee-93c30f8a3091', 1, NULL, NULL, -0.4, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('9a008231-6d78-ddea-9b15-3cff6d16f154', 1, NULL, NULL, 0.19999999999999996, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('a8820a7d-f946-9485-557d-6410e794a09a', 1, NULL, NULL, 0.09999999999999998, NULL);
INSERT INTO ibldb.points_5_odd VALUES ('b8938873-79bf-14a5-8841-7befa8912164', 1, NULL, NULL, 0.29999999999999993, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', 5, '[0.16918197,0,0.3614487,0.586687,0.14667176,0,0,0.70710677,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('705e8986-b3f6-6259-3607-8f0e0a2993a2', 5, '[-0.6767279,-1.4142135,-1.4457948,-0.8800306,-0.22000764,0.70710677,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('72b82549-b77f-9d61-b529-13445f076c49', 5, '[0,-1.4142135,0,0.2933435,0.07333588,0,0.70710677,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('771cd80f-e31b-3656-8f14-d123bcd765ea', 5, '[0.33836395,-1.4142135,0.7228974,0.8800306,0.22000764,0.70710677,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('8891762f-2290-8e0a-b8c5-d6ab4c41408b', 5, '[-0.50754595,0,-1.084346,-0.586687,-0.14667176,0,0.70710677,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('da1f5429-a044-535e-5a61-b07da64ba176', 5, '[-0.16918197,0,-0.3614487,0,0,0.70710677,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('de00cb78-94f2-4dde-6319-120126a1f9aa', 5, '[0.8459099,0,1.8072435,1.7600611,0.4400153,0.70710677,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('f01e8411-e829-b134-6f2e-455bc488aeb0', 5, '[2.7069116,-1.4142135,-0.7228974,-0.2933435,-0.07333588,0.70710677,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_7_odd VALUES ('fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', 5, '[0.50754595,0,1.084346,0.14667176,0.03666794,0,0.70710677,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('18f8a94a-9c36-0a3c-9730-e5d4ba3ccb48', 2, '[1.3615515,0.77781504,0.6358383,0.36030284,-0.7364957,-0.7232255,0.07294519,0.32692865,-0.8031156,-0.9417471]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('3fd38b86-91ac-b985-2c37-202d66ee20da', 2, '[1.3615515,0.77781504,0.5574675,0.43867368,-0.6724258,-0.051336657,-0.1854886,-0.082432516,-0.7756035,-0.51384854]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('705e8986-b3f6-6259-3607-8f0e0a2993a2', 2, '[1.3615515,0.77781504,0.6358383,0.36030284,-0.5483675,-0.6632767,-0.44487485,-0.06430365,-0.44002736,-0.28218386]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('72b82549-b77f-9d61-b529-13445f076c49', 2, '[1.3615515,0.77781504,0.6160812,0.38006,0.10950754,1.3982558,-0.08897497,-0.012860731,-0.08800547,-0.05643677]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('771cd80f-e31b-3656-8f14-d123bcd765ea', 2, '[1.3615515,0.77781504,0.6146056,0.3815356,-0.34122723,1.5089645,0.08897497,0.012860731,0.08800547,0.05643677]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('8891762f-2290-8e0a-b8c5-d6ab4c41408b', 2, '[1.3615515,0.77781504,0.6372798,0.3588614,0.005937395,0.31213516,-0.364391,0.31933606,-0.6435504,-0.82295597]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('c363c75e-c4c1-8f25-f8f7-69bdf0f4e6ba', 2, '[1.3615515,0.77781504,0.6146056,0.3815356,-0.36171538,3.207025,0.606795,0.40409303,-0.27508277,-0.6031265]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('d78ce1cb-bbb1-93b2-fb20-1c6a905cd45e', 2, '[1.3615515,0.77781504,0.6146056,0.3815356,-0.46528554,2.1209044,0.34836122,-0.0052681295,-0.24757068,-0.17522794]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('da1f5429-a044-535e-5a61-b07da64ba176', 2, '[1.3615515,0.77781504,0.6146056,0.3815356,-0.44479737,0.4228439,-0.18644106,0.34505752,-0.46753943,-0.7100824]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('de00cb78-94f2-4dde-6319-120126a1f9aa', 2, '[1.3615515,0.77781504,0.6146056,0.3815356,-0.2376571,2.5950851,0.34740874,0.4222219,0.060493376,-0.3714618]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('fa5f1f66-36c2-7481-ecf3-a72a25cb3ca8', 2, '[1.3615515,0.77781504,0.6160812,0.38006,0.21307768,2.4843764,0.17130102,0.12597725,-0.34130147,-0.5474359]', NULL, NULL, NULL);
INSERT INTO ibldb.points_8_even VALUES ('fca913bb-d6ad-38f2-a1da-d5147a53196d', 2, '[1.3615515,0.77781504,0.6160812,0.38006,0.31664783,3.570497,0.44487485,0.06430365,0.44002736,0.28218386]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('003e0592-8b22-909b-c706-38bb89697417', 1, '[1.2247449,-0.41987306,0.389263,0.45743757,0,0,0,0,0,0,0,0,0,0.55582374,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.48921552,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('6a4c608c-3062-ee17-4b49-d6cd164d2cad', 1, '[1.2247449,0.7819273,-0.4522467,-0.4869079,0,0,0,0,0,0,0,0,0,0.55582374,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.48921552,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('707a6c55-b349-696b-1078-27095339134c', 1, '[-1.2247449,0,0.1369778,0.15581729,0,0,0,0,0,0,0,0,0,0.50866604,0,0,-0.022069838,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,-0.59694535,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,-0.12716651,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12716651,0,0,0,0,0,0,0,0,-0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12716651,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('7563c592-fc56-804a-b016-1e73d26b924d', 1, '[-1.2247449,1.1401721,-0.7863153,-0.82722974,0,0,0,0,0,0,0,0,0,0.50866604,0,0,-0.022069838,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,-0.59694535,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,-0.12716651,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12716651,0,0,0,0,0,0,0,0,-0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12716651,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14923634,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12716651,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('8adcc0d3-ec43-b8db-0a2f-c818f5b9a048', 1, '[0,0.9639653,-0.61615443,-0.6555311,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16999358,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.5794162,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.50998074,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('8fa7711e-94bc-8aa7-4853-1000dffd8ae4', 1, '[1.2247449,-1.0801005,0.7112774,0.884151,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.55582374,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0.16307184,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.48921552,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('be313069-0a46-40ee-ca16-fbf0d83ee9fb', 1, '[1.2247449,0.20307796,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.55582374,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0.16307184,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.48921552,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.13895594,0,0,0,0,0,0,0,0,0,0,0,0,0.16307184,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('ceef02b4-be93-42e8-9d06-256cfdf92dd1', 1, '[-1.2247449,0.59427994,-0.29479182,-0.32141155,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.499279,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0.12481975,0,0,-0.5859292,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('d90ae5f5-5457-13a5-a05a-734a9ec3fa1e', 1, '[0,-0.2077347,0.26678485,0.30831197,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16999358,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.5794162,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.50998074,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('dab5e0c5-7c12-8cc0-909d-6c7a02552b18', 1, '[0,-0.8563219,0.61164474,0.74540097,0,0,0,0,0,0,0,0,0,0.5794162,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16999358,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0.50998074,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('e3e279f9-fe7b-3b17-9fe7-eb21afd9929e', 1, '[0,0.40125173,-0.14398168,-0.15909243,0,0,0,0,0,0,0,0,0,0.5794162,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.16999358,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.16999358,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.14485405,0,0,0,0,0,0,0,0,0,0,0.50998074,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.points_9_odd VALUES ('f6fb87f9-8804-4473-0790-696513f2c7fd', 1, '[-1.2247449,-0.6361566,0.504263,0.6031487,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.499279,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0.12481975,0,0,-0.5859292,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,-0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0.1464823,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,-0.12481975,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]', NULL, NULL, NULL);
INSERT INTO ibldb.tags_10_odd VALUES (1, 0, '6e9c105d-2053-8908-765b-5843d7fdf38d', 0, 0, 1, '[2,2.375]');
INSERT INTO ibldb.tags_10_odd VALUES (2, 0, '6f3dacc5-a082-5d0e-baa1-cd99a1beb269', 0, 0, 1, '[3,2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (3, 0, '85f52b51-7db3-8da8-bf74-f5a2d942fb32', 0, 0, 1, '[3,0]');
INSERT INTO ibldb.tags_10_odd VALUES (4, 0, '99d65b85-732c-a403-082d-6e9284bdd7ce', 0, 0, 1, '[1,1]');
INSERT INTO ibldb.tags_10_odd VALUES (5, 0, 'a61c02ae-e761-efbe-773c-722b29938a3c', 0, 0, 1, '[2,-0.5]');
INSERT INTO ibldb.tags_10_odd VALUES (6, 0, 'c7b6d718-ccaa-b847-7020-9e51dd18f2d3', 0, 0, 1, '[4,1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (7, 0, '3c43a1fe-f100-9ed7-29e9-06d56765a9db', 1, 0, 1, '[6,3.25]');
INSERT INTO ibldb.tags_10_odd VALUES (8, 0, '3ed28d5e-21d7-e644-d863-897ce8d7e8bf', 1, 0, 1, '[8,5.125]');
INSERT INTO ibldb.tags_10_odd VALUES (9, 0, '62e6eb82-20b4-ab0c-3dee-a6c36db34783', 1, 0, 1, '[7,4.625]');
INSERT INTO ibldb.tags_10_odd VALUES (10, 0, 'b5220fab-289e-f04a-c3d0-dbb6080d7f57', 1, 0, 1, '[8,2.25]');
INSERT INTO ibldb.tags_10_odd VALUES (11, 0, '47e641cb-102d-f014-3001-b1ae851f1b2a', 2, 0, 1, '[0,3.375]');
INSERT INTO ibldb.tags_10_odd VALUES (12, 0, '488ec176-c63c-8107-ca06-9cd6501851dd', 2, 0, 1, '[2,5.25]');
INSERT INTO ibldb.tags_10_odd VALUES (13, 0, '5565af04-06bb-99bd-1b4f-6f7e90120bd9', 2, 0, 1, '[1,3.875]');
INSERT INTO ibldb.tags_10_odd VALUES (14, 0, '09d1a823-ef80-6ec7-d629-030c1f866695', 3, 0, 1, '[-10,-4]');
INSERT INTO ibldb.tags_10_odd VALUES (15, 0, '893520e5-0078-a414-9ed0-181895e0639f', 3, 0, 1, '[-9,-5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (16, 0, 'b1d0e523-0398-e8f5-1dc0-1b2107cf08ab', 3, 0, 1, '[-8,-5]');
INSERT INTO ibldb.tags_10_odd VALUES (17, 0, 'f6fe8423-b801-8258-2b55-0619d11a6083', 3, 0, 1, '[-11,-4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (18, 0, '0a7d5801-c7a9-eb48-abcb-a86d7b30a81d', 4, 0, 1, '[0,9.125]');
INSERT INTO ibldb.tags_10_odd VALUES (19, 0, 'a00a5757-aa41-7a87-2239-1dd0bfad60a0', 4, 0, 1, '[-1,8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (20, 0, '52b5f613-98b8-dcc6-2ef8-502c0265544a', 5, 0, 1, '[5,1.875]');
INSERT INTO ibldb.tags_10_odd VALUES (21, 0, '73893683-a8de-021a-e86d-53f90bc86006', 5, 0, 1, '[6,0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (22, 0, 'bc3da61b-1e44-6e6e-9706-2ccff208baa7', 5, 0, 1, '[7,0.875]');
INSERT INTO ibldb.tags_10_odd VALUES (23, 0, 'ce25146c-c2db-16b4-ce78-1aa9e89409ae', 5, 0, 1, '[5,-1]');
INSERT INTO ibldb.tags_10_odd VALUES (24, 0, '69b09c7b-3dbf-c63c-2b90-db95b92e4b60', 6, 0, 1, '[-7,-9.375]');
INSERT INTO ibldb.tags_10_odd VALUES (25, 0, '924a7baa-5eca-ed6d-b76c-3cb8457accd6', 6, 0, 1, '[-6,-8.875]');
INSERT INTO ibldb.tags_10_odd VALUES (26, 0, 'a428db7e-945a-9ddc-9713-e20e8bcfee34', 6, 0, 1, '[-5,-10.375]');
INSERT INTO ibldb.tags_10_odd VALUES (27, 0, 'f2c7c67a-c695-5478-70df-8f3a98886577', 6, 0, 1, '[-8,-10.75]');
INSERT INTO ibldb.tags_10_odd VALUES (28, 0, '59754ffe-ad41-92e0-fcc3-d414d277532c', 7, 0, 1, '[-7,-0.75]');
INSERT INTO ibldb.tags_10_odd VALUES (29, 0, '64b9df5d-0be7-1c9d-89f4-3e3c3649b713', 7, 0, 1, '[-6,0.625]');
INSERT INTO ibldb.tags_10_odd VALUES (30, 0, 'c493736f-c4ba-62a6-7a7d-6ac94cd3803c', 7, 0, 1, '[-4,-0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (31, 0, 'd20e22f0-4bd9-0e07-3edc-02bcde843cdc', 7, 0, 1, '[-5,-1.75]');
INSERT INTO ibldb.tags_10_odd VALUES (32, 0, 'ee38df1c-e370-8673-dbeb-3396bc97c4be', 7, 0, 1, '[-5,1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (33, 0, '0beacf85-4da7-5a55-9ac7-51519d70c3b2', 8, 0, 1, '[7,10.375]');
INSERT INTO ibldb.tags_10_odd VALUES (34, 0, '2918da18-7a72-e809-7f78-11cc606d0cc0', 8, 0, 1, '[6,9]');
INSERT INTO ibldb.tags_10_odd VALUES (35, 0, '97377c9c-da07-ecec-9ba4-4767b3112621', 8, 0, 1, '[7,7.5]');
INSERT INTO ibldb.tags_10_odd VALUES (36, 0, 'b905f8e2-6854-5aba-64ea-9d1b75e244eb', 8, 0, 1, '[5,8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (37, 0, '43f29aba-8c6b-655e-3136-a826b6d7fa59', 9, 0, 1, '[-2,1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (38, 0, '76b93c7a-4268-ed93-1fbb-937c297b6ed2', 9, 0, 1, '[-1,2]');
INSERT INTO ibldb.tags_10_odd VALUES (39, 0, '8450afa7-f234-d790-c89e-cdb1752af81e', 9, 0, 1, '[0,0.5]');
INSERT INTO ibldb.tags_10_odd VALUES (40, 0, '55a0db9f-3687-5211-44f0-aba01de008fd', 10, 0, 1, '[-10,11.25]');
INSERT INTO ibldb.tags_10_odd VALUES (41, 0, '7acba189-2ae1-5c6b-994d-161088b3a696', 10, 0, 1, '[-11,9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (42, 0, '99344c03-7a13-1976-961f-c9eb8f41f28b', 10, 0, 1, '[-10,8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (43, 0, 'ab1dde27-b605-4206-601f-ece3ab5039ad', 10, 0, 1, '[-9,8.875]');
INSERT INTO ibldb.tags_10_odd VALUES (44, 0, '0e4c68ab-97a3-1b3e-d77f-46b68490b407', 11, 0, 1, '[1,10.5]');
INSERT INTO ibldb.tags_10_odd VALUES (45, 0, '39f6710c-4393-83a0-7992-76e89c1abf9f', 11, 0, 1, '[3,9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (46, 0, 'cbdb6f5a-a6c1-588c-921e-46a65dbfb159', 11, 0, 1, '[4,10]');
INSERT INTO ibldb.tags_10_odd VALUES (47, 0, 'ff48f1f2-1f90-d0b9-105d-a347b57496c1', 11, 0, 1, '[2,11]');
INSERT INTO ibldb.tags_10_odd VALUES (48, 0, '0571ce90-fc95-dc3c-0df9-3776adfdee32', 12, 0, 1, '[8,8]');
INSERT INTO ibldb.tags_10_odd VALUES (49, 0, '33b01d55-d3ad-4cbe-7f99-82b1077339e9', 12, 0, 1, '[9,6.5]');
INSERT INTO ibldb.tags_10_odd VALUES (50, 0, 'a8d58586-729f-3a3a-1f7d-8e2c302fefdd', 12, 0, 1, '[10,7]');
INSERT INTO ibldb.tags_10_odd VALUES (51, 0, '762febda-c770-0f91-a515-12ed22990210', 13, 0, 1, '[-1,4.875]');
INSERT INTO ibldb.tags_10_odd VALUES (52, 0, 'a847d6b9-e9a6-b2a8-64bc-3bf3b1be81ee', 13, 0, 1, '[0,6.25]');
INSERT INTO ibldb.tags_10_odd VALUES (53, 0, '062b0c1d-a12b-cbae-86a9-70e0de8500bd', 14, 0, 1, '[-2,-5.125]');
INSERT INTO ibldb.tags_10_odd VALUES (54, 0, '2ffbb3a5-031f-10bb-db2f-adca23ee5acd', 14, 0, 1, '[-1,-3.75]');
INSERT INTO ibldb.tags_10_odd VALUES (55, 0, '580a04ba-0a85-1934-46d0-d2194e8100a2', 14, 0, 1, '[0,-6.125]');
INSERT INTO ibldb.tags_10_odd VALUES (56, 0, 'ec4ac9e2-e11f-44be-0e6c-fd43ada43162', 14, 0, 1, '[-1,-6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (57, 0, '3c3a447f-9916-0bab-d152-a18d6d6e8248', 15, 0, 1, '[-4,-4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (58, 0, 'bf49a85b-a515-8c51-8809-17cfbfd0f60d', 15, 0, 1, '[-3,-2.75]');
INSERT INTO ibldb.tags_10_odd VALUES (59, 0, 'd63259b5-8cab-eacc-4a9f-7d1b81eb14a4', 15, 0, 1, '[-3,-5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (60, 0, '61b65cec-3fa1-f693-321a-7773c826e694', 16, 0, 1, '[-11,-7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (61, 0, '813bb339-cfe5-20c3-7f70-c0401bfe4b4e', 16, 0, 1, '[-9,-8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (62, 0, '9a7c14a0-8286-3560-1916-530a49e76b88', 16, 0, 1, '[-10,-6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (63, 0, 'f4cb0d70-ca24-aeec-1362-9194a342529e', 16, 0, 1, '[-8,-7.875]');
INSERT INTO ibldb.tags_10_odd VALUES (64, 0, '12449da5-de3a-91e5-754f-437939aa2a79', 17, 0, 1, '[1,7.625]');
INSERT INTO ibldb.tags_10_odd VALUES (65, 0, '988021f9-cc46-f77b-f07e-e24efd15eb57', 17, 0, 1, '[3,6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (66, 0, '98ad5ad4-2acb-6810-7da6-bc8e5d076e39', 17, 0, 1, '[4,7.125]');
INSERT INTO ibldb.tags_10_odd VALUES (67, 0, 'e23355da-1412-f68f-2512-bd60b0f30f67', 17, 0, 1, '[2,8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (68, 0, '6f9ff349-7378-fa74-1c80-5b9f1543ed64', 18, 0, 1, '[-3,3]');
INSERT INTO ibldb.tags_10_odd VALUES (69, 0, '78b4f781-ac60-c44c-f152-e28e4bf97a2f', 18, 0, 1, '[-4,2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (70, 0, 'b79ad078-c7b3-3048-e685-04fcdc3b2ef4', 18, 0, 1, '[-2,4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (71, 0, '139ebd7c-8159-d4ae-1280-a6c05ef47e6b', 19, 0, 1, '[-3,0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (72, 0, '5eeecc0e-6a82-bbce-2dd6-c03c6ae30641', 19, 0, 1, '[-2,-1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (73, 0, '932f6d5d-ce38-07d9-16cf-a78cd10ed3c9', 19, 0, 1, '[-1,-0.875]');
INSERT INTO ibldb.tags_10_odd VALUES (74, 0, '13d15689-42f1-1796-9026-116f0e73b247', 20, 0, 1, '[10,9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (75, 0, '421f32a4-f49a-9e7c-8e9f-ab5b0129b200', 20, 0, 1, '[9,9.375]');
INSERT INTO ibldb.tags_10_odd VALUES (76, 0, 'd39d6840-2368-2ffb-ac67-a037baf1b5d6', 20, 0, 1, '[11,8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (77, 0, '03e1d03a-2b82-8f49-3dc0-5ec7821f2860', 21, 0, 1, '[-11,7]');
INSERT INTO ibldb.tags_10_odd VALUES (78, 0, '78e8bbb0-aaf4-825c-bb5f-ec28a5f7d8c2', 21, 0, 1, '[-9,6]');
INSERT INTO ibldb.tags_10_odd VALUES (79, 0, 'b56274c7-5300-45f0-5877-b8de3ad7c053', 21, 0, 1, '[-10,5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (80, 0, 'f6e96eed-82e8-8b3d-b8ae-ba5a0bb76646', 21, 0, 1, '[-11,4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (81, 0, '0792aa9a-e3b2-fed3-13d4-28d6aff034a0', 22, 0, 1, '[10,4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (82, 0, '3831addb-a7dd-1e9a-b10d-03d9e784e427', 22, 0, 1, '[9,3.625]');
INSERT INTO ibldb.tags_10_odd VALUES (83, 0, '4e755f22-c796-a585-69c7-4311e4381358', 22, 0, 1, '[11,2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (84, 0, '52aa6097-6774-c066-c50d-ab7088b9664c', 22, 0, 1, '[11,5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (85, 0, '05058caf-cf34-cfb1-1964-e22ddf61a81e', 23, 0, 1, '[11,-1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (86, 0, '168318c3-f853-3b38-2825-b49d514ad5b5', 23, 0, 1, '[10,1.25]');
INSERT INTO ibldb.tags_10_odd VALUES (87, 0, '62623af6-76d9-fafe-bbde-1d4e46d95c75', 23, 0, 1, '[9,-0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (88, 0, 'ad1ed1ba-0cbb-e97c-6ea5-33c9493e6e7a', 23, 0, 1, '[10,-1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (89, 0, 'c17fab64-29cf-fe1d-be66-cbfc3e5f60b0', 23, 0, 1, '[8,-0.625]');
INSERT INTO ibldb.tags_10_odd VALUES (90, 0, '02c4c96d-383b-76e2-4f0b-bb9c83a6e8da', 24, 0, 1, '[3,-2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (91, 0, '7b3ffb89-2729-78f7-8a43-db0c6b43c606', 24, 0, 1, '[4,-4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (92, 0, '9133bef1-6b67-b917-b496-bc6d0ef2272b', 24, 0, 1, '[4,-1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (93, 0, 'de4f774c-e820-2099-eb2f-cef45240168a', 24, 0, 1, '[5,-3.875]');
INSERT INTO ibldb.tags_10_odd VALUES (94, 0, '0945a1a8-be06-1cf8-0a14-da9360c9d4d2', 25, 0, 1, '[0,-2.375]');
INSERT INTO ibldb.tags_10_odd VALUES (95, 0, '5dcb1e04-ef38-ae3e-d148-1720cb5f6735', 25, 0, 1, '[1,-1.875]');
INSERT INTO ibldb.tags_10_odd VALUES (96, 0, 'e94a71c5-62d1-5727-186d-93c700d2c707', 25, 0, 1, '[2,-3.375]');
INSERT INTO ibldb.tags_10_odd VALUES (97, 0, '653bd49f-a30b-2ab4-69d6-9f3e927f3ef6', 26, 0, 1, '[3,-8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (98, 0, '9c82e670-fed2-afb4-982e-0cf782403fb7', 26, 0, 1, '[4,-11]');
INSERT INTO ibldb.tags_10_odd VALUES (99, 0, 'fc49e081-c281-ec33-75b5-012eaa588f9c', 26, 0, 1, '[1,-10.5]');
INSERT INTO ibldb.tags_10_odd VALUES (100, 0, 'fec6abc6-d544-0709-948a-1c4710b3455b', 26, 0, 1, '[2,-10]');
INSERT INTO ibldb.tags_10_odd VALUES (101, 0, '5c7f8d69-b22f-63ef-25ec-4217cc38fbe1', 27, 0, 1, '[-5,4]');
INSERT INTO ibldb.tags_10_odd VALUES (102, 0, 'a73a8e6f-b2a6-d6f5-b0d0-1f7fd0b17a1e', 27, 0, 1, '[-7,2.125]');
INSERT INTO ibldb.tags_10_odd VALUES (103, 0, 'cf395ef3-a99c-7830-522e-46a8a53e73be', 27, 0, 1, '[-6,3.5]');
INSERT INTO ibldb.tags_10_odd VALUES (104, 0, '187ca6d3-7bf4-9db2-badb-6ff300cf31fb', 28, 0, 1, '[6,-5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (105, 0, '5ccea1e3-9105-04cf-0075-102e1212b153', 28, 0, 1, '[7,-2]');
INSERT INTO ibldb.tags_10_odd VALUES (106, 0, '87eeb0ab-48b5-8c24-5452-3accc632f115', 28, 0, 1, '[7,-4.875]');
INSERT INTO ibldb.tags_10_odd VALUES (107, 0, 'b84fcadf-6b19-123d-4f47-4be5ffae75df', 28, 0, 1, '[8,-3.5]');
INSERT INTO ibldb.tags_10_odd VALUES (108, 0, 'e19312b3-92ee-da14-984c-ce85c36afa3c', 28, 0, 1, '[6,-2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (109, 0, '17d3b7df-8e5d-a401-fcb1-a8d21585cfaf', 29, 0, 1, '[1,-4.75]');
INSERT INTO ibldb.tags_10_odd VALUES (110, 0, '1913a658-cfe3-18e7-c10d-c94da5e41d44', 29, 0, 1, '[3,-5.75]');
INSERT INTO ibldb.tags_10_odd VALUES (111, 0, '223f328c-516b-e1b5-e6e2-1eb8ffce862f', 29, 0, 1, '[1,-7.625]');
INSERT INTO ibldb.tags_10_odd VALUES (112, 0, '6b2a4c5b-96c9-e5e3-e351-14e315bc7c16', 29, 0, 1, '[2,-7.125]');
INSERT INTO ibldb.tags_10_odd VALUES (113, 0, '0ceff057-dda1-c04d-1a40-fcac37095621', 30, 0, 1, '[-8,10.25]');
INSERT INTO ibldb.tags_10_odd VALUES (114, 0, '7c010616-5a54-be7e-2795-e23415c220db', 30, 0, 1, '[-7,11.625]');
INSERT INTO ibldb.tags_10_odd VALUES (115, 0, 'f32b4fb9-e833-25b4-db0c-32e994da19d6', 30, 0, 1, '[-7,7.875]');
INSERT INTO ibldb.tags_10_odd VALUES (116, 0, '1a9b0514-d85e-67f2-07fd-e527867854ce', 31, 0, 1, '[-2,7.25]');
INSERT INTO ibldb.tags_10_odd VALUES (117, 0, '84cfe64a-41e5-0ebd-91e4-d86adca6db14', 32, 0, 1, '[-9,-2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (118, 0, 'a497a469-5ba1-6b26-0c45-35c9cb8fce80', 32, 0, 1, '[-8,-2.125]');
INSERT INTO ibldb.tags_10_odd VALUES (119, 0, 'ad12a0fa-6794-ae20-b345-58b0f9ed565b', 32, 0, 1, '[-9,0.25]');
INSERT INTO ibldb.tags_10_odd VALUES (120, 0, 'f3a958cc-1b92-4807-3cfc-790ee66d3bb4', 32, 0, 1, '[-10,-1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (121, 0, 'f4f7cc84-8c47-295a-05aa-01a0a2e1b104', 32, 0, 1, '[-11,-1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (122, 0, '92b66203-1014-658f-490f-3857053da8bf', 33, 0, 1, '[-3,9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (123, 0, 'ccecde7d-cfe9-5815-27d8-8a3448739691', 33, 0, 1, '[-4,11.125]');
INSERT INTO ibldb.tags_10_odd VALUES (124, 0, 'e4b21027-fdcc-9de6-da57-23b80791df1a', 33, 0, 1, '[-2,10.125]');
INSERT INTO ibldb.tags_10_odd VALUES (125, 0, 'f1607e2c-b92a-ab8a-8193-8ea8c49feadb', 33, 0, 1, '[-1,11.5]');
INSERT INTO ibldb.tags_10_odd VALUES (126, 0, '52e3f878-0599-f218-c0ee-bb30fb2cf998', 34, 0, 1, '[-6,-6]');
INSERT INTO ibldb.tags_10_odd VALUES (127, 0, '5dbf7cec-234a-7fe1-04a6-a0a2099925d9', 34, 0, 1, '[-6,-3.125]');
INSERT INTO ibldb.tags_10_odd VALUES (128, 0, '63085872-7d6b-4212-29b6-107c81f8c165', 34, 0, 1, '[-7,-3.625]');
INSERT INTO ibldb.tags_10_odd VALUES (129, 0, 'c52f7bcb-1476-61ab-dd5e-c61c311650ba', 34, 0, 1, '[-5,-4.625]');
INSERT INTO ibldb.tags_10_odd VALUES (130, 0, 'f7db43b1-ceec-4ec9-f565-faac111a9b86', 34, 0, 1, '[-7,-6.5]');
INSERT INTO ibldb.tags_10_odd VALUES (131, 0, '3c4ef62c-625d-6cef-c787-f49f7f5e96dc', 35, 0, 1, '[11,-4]');
INSERT INTO ibldb.tags_10_odd VALUES (132, 0, '590cef9e-2076-5f62-b5d3-5e35dc3138f5', 35, 0, 1, '[9,-5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (133, 0, '60f35be5-763c-23b0-afaa-a0c8754cb970', 35, 0, 1, '[9,-3]');
INSERT INTO ibldb.tags_10_odd VALUES (134, 0, '7b5030e4-874a-52ca-f7a5-01aab289168a', 35, 0, 1, '[10,-4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (135, 0, 'a14b3462-c3df-cb73-570f-87ce0b73a76c', 35, 0, 1, '[11,-6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (136, 0, 'ad62c9fa-164d-bd44-b3c2-50e688c59796', 35, 0, 1, '[10,-7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (137, 0, 'fd4ba76f-e866-cb92-a064-584d21df683e', 35, 0, 1, '[8,-6.375]');
INSERT INTO ibldb.tags_10_odd VALUES (138, 0, '1c7053e3-7e68-a69f-9181-087082c0328a', 36, 0, 1, '[6,6.125]');
INSERT INTO ibldb.tags_10_odd VALUES (139, 0, '240e1def-6025-6092-1259-2de3024d5510', 36, 0, 1, '[5,5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (140, 0, '4151b710-1842-8126-7f9b-04ead5b3a043', 36, 0, 1, '[4,4.25]');
INSERT INTO ibldb.tags_10_odd VALUES (141, 0, '1cba1df8-c30a-46e4-17a1-5062840f45cf', 37, 0, 1, '[-5,10.625]');
INSERT INTO ibldb.tags_10_odd VALUES (142, 0, '2f95d5ef-fcb7-c0ca-13e3-e1a382dc3d77', 37, 0, 1, '[-6,9.25]');
INSERT INTO ibldb.tags_10_odd VALUES (143, 0, 'c4cd53f8-9074-8e95-2a4b-b61d15cc8159', 37, 0, 1, '[-4,8.25]');
INSERT INTO ibldb.tags_10_odd VALUES (144, 0, '709e80c8-8487-a241-1e1e-e4dfb9f22a86', 38, 0, 1, '[-11,-11.125]');
INSERT INTO ibldb.tags_10_odd VALUES (145, 0, 'feddad5e-c8e7-703e-f6b8-5b7b8f965790', 38, 0, 1, '[-10,-9.75]');
INSERT INTO ibldb.tags_10_odd VALUES (146, 0, '1d0954ba-65c1-3cc1-c302-10ebab8e19e7', 39, 0, 1, '[-7,5]');
INSERT INTO ibldb.tags_10_odd VALUES (147, 0, '3e5ba85b-c9cf-7e21-3ed1-fdc8899e9f03', 39, 0, 1, '[-8,4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (148, 0, '8c68ad84-1cba-e8b7-f0d7-2bc0c4141c73', 39, 0, 1, '[-6,6.375]');
INSERT INTO ibldb.tags_10_odd VALUES (149, 0, '9807a1c8-9598-2a7b-e6a5-bc4a8df71a73', 39, 0, 1, '[-8,7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (150, 0, '936b7ee8-e543-eadf-21d4-a9341c4dcbed', 40, 0, 1, '[4,-8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (151, 0, 'a34b2873-9280-2ab2-d6d0-79f401f2ce52', 40, 0, 1, '[5,-6.75]');
INSERT INTO ibldb.tags_10_odd VALUES (152, 0, 'ac9dca3a-333b-9e77-f986-fb7279a2a0dc', 40, 0, 1, '[6,-9.125]');
INSERT INTO ibldb.tags_10_odd VALUES (153, 0, 'be7f49d9-4d0e-3d20-347e-097a51fa0ceb', 40, 0, 1, '[7,-7.75]');
INSERT INTO ibldb.tags_10_odd VALUES (154, 0, 'c0fe71a9-2718-64d7-e044-7f99bbc0695a', 40, 0, 1, '[5,-9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (155, 0, '4783af7b-b039-5507-4d2d-7e752ce75677', 41, 0, 1, '[-9,3.125]');
INSERT INTO ibldb.tags_10_odd VALUES (156, 0, '5aecb8a5-6b31-8f7c-aa0b-87ea1a0e9ec6', 41, 0, 1, '[-10,2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (157, 0, 'ac285d7d-7faf-ea4e-7a6c-87afe3389126', 41, 0, 1, '[-8,1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (158, 0, 'fd8c7d40-ba18-55a6-11a1-6f4a996a6f45', 41, 0, 1, '[-11,1.25]');
INSERT INTO ibldb.tags_10_odd VALUES (159, 0, '18712dd2-e37f-e60b-0aaf-a88b8dc5d49a', 42, 0, 1, '[-4,5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (160, 0, '1f67815e-abec-80ee-2c13-6b416fc17638', 42, 0, 1, '[-3,5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (161, 0, 'c4cdeaf3-6ce3-248e-1a41-52ddde580e64', 42, 0, 1, '[-5,6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (162, 0, '206eba5f-fb37-0788-ba6d-1e5ba20f6a4e', 43, 0, 1, '[-1,-9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (163, 0, '5bf52cfe-8977-c6c0-27cf-f34e6e7c3003', 43, 0, 1, '[-2,-10.875]');
INSERT INTO ibldb.tags_10_odd VALUES (164, 0, 'a306b1d4-5ed1-e014-b89e-cae0e567ceff', 43, 0, 1, '[0,-9]');
INSERT INTO ibldb.tags_10_odd VALUES (165, 0, '4a487622-df31-6ce7-50ad-c0c1b0371fc2', 44, 0, 1, '[9,-8.75]');
INSERT INTO ibldb.tags_10_odd VALUES (166, 0, '599a529c-3295-0787-8589-e46529dd0245', 44, 0, 1, '[8,-10.125]');
INSERT INTO ibldb.tags_10_odd VALUES (167, 0, '5d1d4466-0e8d-2d5f-97a5-d5dc23bd2d9a', 44, 0, 1, '[7,-10.625]');
INSERT INTO ibldb.tags_10_odd VALUES (168, 0, '6d83ac07-b2f3-911b-883c-add07176d3ab', 44, 0, 1, '[11,-9.75]');
INSERT INTO ibldb.tags_10_odd VALUES (169, 0, '9da3d38d-bf65-5a33-f925-20e7a7c0ce63', 44, 0, 1, '[10,-11.125]');
INSERT INTO ibldb.tags_10_odd VALUES (170, 0, '388545d2-9400-04c4-1b2f-e19e1597ea67', 45, 0, 1, '[-3,-8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (171, 0, '3c768143-cbcf-1e9b-7f51-2d3e8661d676', 45, 0, 1, '[-4,-7]');
INSERT INTO ibldb.tags_10_odd VALUES (172, 0, 'a53e741b-36c1-0a2f-415d-fb5ba92aadfb', 45, 0, 1, '[-2,-8]');
INSERT INTO ibldb.tags_10_odd VALUES (173, 0, 'c1aac7a8-0057-45e7-e003-47dc818d8d82', 45, 0, 1, '[-5,-7.5]');
INSERT INTO ibldb.tags_10_odd VALUES (174, 0, 'fc3ec856-886e-3f6b-4eeb-a15b666442a3', 45, 0, 1, '[-4,-9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (175, 1, '094acd89-795b-4e7b-570e-63205d5aa9f6', 0, 0, 1, '[3,2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (176, 1, '3c09ef2f-50ff-a8ad-545a-0a59b4600722', 0, 0, 1, '[2,1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (177, 1, 'c02e487c-c27b-0f7f-e63d-3546d2c6708d', 0, 0, 1, '[3,-0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (178, 1, 'f584f5c7-3bbe-53a2-270a-3f2bfe5a60bb', 0, 0, 1, '[1,0.625]');
INSERT INTO ibldb.tags_10_odd VALUES (179, 1, '0991b0bc-12e5-651e-1c0b-15a02655c157', 1, 0, 1, '[7,6.25]');
INSERT INTO ibldb.tags_10_odd VALUES (180, 1, '8daadb94-f597-ed33-06b0-a907b8caf664', 1, 0, 1, '[9,5.25]');
INSERT INTO ibldb.tags_10_odd VALUES (181, 1, 'c8caa28b-7761-6480-d119-bc2556c8fa74', 1, 0, 1, '[7,3.375]');
INSERT INTO ibldb.tags_10_odd VALUES (182, 1, 'd0790b06-9b39-080a-4d03-4b35922f7ab7', 1, 0, 1, '[8,3.875]');
INSERT INTO ibldb.tags_10_odd VALUES (183, 1, '09cd48c0-f37b-9aa1-eeac-4e62a4a65324', 2, 0, 1, '[1,3.5]');
INSERT INTO ibldb.tags_10_odd VALUES (184, 1, '5b54bbc4-2845-ef58-d193-4f6dbe64afed', 2, 0, 1, '[2,4]');
INSERT INTO ibldb.tags_10_odd VALUES (185, 1, '049125b7-a3d6-c4cd-8e05-de2ed8c3281c', 3, 0, 1, '[-11,-2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (186, 1, '5c4292a0-5890-5cfa-724d-dbb1c30629e6', 3, 0, 1, '[-9,-3.875]');
INSERT INTO ibldb.tags_10_odd VALUES (187, 1, '8db46c08-83d2-e5f7-6e3d-7fde98b0657e', 3, 0, 1, '[-11,-5.75]');
INSERT INTO ibldb.tags_10_odd VALUES (188, 1, 'baad14c0-a9de-7fa2-9727-78075fe6260f', 3, 0, 1, '[-10,-4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (189, 1, 'f33ac314-e9cb-a41b-7463-536bb41d8fb0', 3, 0, 1, '[-8,-5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (190, 1, '3aa3de71-fce3-966b-ca6b-21508f2c228c', 4, 0, 1, '[1,9.25]');
INSERT INTO ibldb.tags_10_odd VALUES (191, 1, 'fdb44ade-eeec-9dbf-1952-ba2e8159f734', 4, 0, 1, '[0,7.875]');
INSERT INTO ibldb.tags_10_odd VALUES (192, 1, '0aaf70be-e2f1-d33d-20c7-dba3aefa1a3f', 5, 0, 1, '[5,1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (193, 1, '2c645de2-a56d-5e86-8ebb-24cce6931ca4', 5, 0, 1, '[6,-0.875]');
INSERT INTO ibldb.tags_10_odd VALUES (194, 1, '4b133f38-af79-92ef-be28-a766582f9636', 5, 0, 1, '[6,2]');
INSERT INTO ibldb.tags_10_odd VALUES (195, 1, '58cf31a5-645f-8135-ce30-918065b188d2', 5, 0, 1, '[4,0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (196, 1, '690a61b2-8b65-597d-02ee-d407a5c3adef', 5, 0, 1, '[5,-1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (197, 1, 'f74c5f15-8bb1-ef9c-4885-2bb3c40d2e56', 5, 0, 1, '[7,0.5]');
INSERT INTO ibldb.tags_10_odd VALUES (198, 1, '87375fb9-63f3-30a7-272a-5e25ab00a7bf', 6, 0, 1, '[-7,-10.625]');
INSERT INTO ibldb.tags_10_odd VALUES (199, 1, 'b7dd5d3d-381f-6976-747c-2484f23c9677', 6, 0, 1, '[-6,-10.125]');
INSERT INTO ibldb.tags_10_odd VALUES (200, 1, 'c55d497c-71e0-d026-4d50-e081fbc78cbe', 6, 0, 1, '[-4,-11.125]');
INSERT INTO ibldb.tags_10_odd VALUES (201, 1, 'ca175b7b-97e4-180f-f4b1-dc13271f897a', 6, 0, 1, '[-8,-9.125]');
INSERT INTO ibldb.tags_10_odd VALUES (202, 1, 'e1e3dd50-e3b8-af4e-ec5a-72b301788979', 6, 0, 1, '[-7,-7.75]');
INSERT INTO ibldb.tags_10_odd VALUES (203, 1, '42fd7bf8-5d3d-95e3-9e6c-7f41342df89c', 7, 0, 1, '[-6,-0.625]');
INSERT INTO ibldb.tags_10_odd VALUES (204, 1, '9c87f6be-6cf2-5fab-bb27-e2be33c3afbb', 7, 0, 1, '[-7,0.875]');
INSERT INTO ibldb.tags_10_odd VALUES (205, 1, 'd1e1c0be-f00c-ab8b-ec37-52667350e5b3', 7, 0, 1, '[-4,1.25]');
INSERT INTO ibldb.tags_10_odd VALUES (206, 1, 'e6477bc4-7ddf-7048-87a2-29ee881247ee', 7, 0, 1, '[-5,-0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (207, 1, '0586574a-b9af-4567-05f2-3f213604b6ea', 8, 0, 1, '[5,7.25]');
INSERT INTO ibldb.tags_10_odd VALUES (208, 1, '8f97e5b1-48ac-a8d5-3334-2f90550d5c0b', 8, 0, 1, '[5,10.125]');
INSERT INTO ibldb.tags_10_odd VALUES (209, 1, '97f8b6f0-c6f3-3e0c-4bca-b5700a027061', 8, 0, 1, '[8,10.5]');
INSERT INTO ibldb.tags_10_odd VALUES (210, 1, '9d7b1f63-1854-aa8a-7136-30efb057b620', 8, 0, 1, '[7,9.125]');
INSERT INTO ibldb.tags_10_odd VALUES (211, 1, 'ae582d76-a2c8-13ac-6cd8-f852ad46d931', 8, 0, 1, '[6,8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (212, 1, '40a56399-cc5f-50ad-5535-cb76e9e26a75', 9, 0, 1, '[-2,0.25]');
INSERT INTO ibldb.tags_10_odd VALUES (213, 1, 'd035ac27-849d-0050-9858-36a867be974b', 9, 0, 1, '[-1,1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (214, 1, 'd6a12254-36c0-798c-7d58-ef2c3c5619f9', 9, 0, 1, '[0,2.125]');
INSERT INTO ibldb.tags_10_odd VALUES (215, 1, 'af99dbc5-c158-cf17-deca-66b371e5769e', 10, 0, 1, '[-10,10]');
INSERT INTO ibldb.tags_10_odd VALUES (216, 1, 'c515f396-cc6f-4075-293f-05fa597ea1d2', 10, 0, 1, '[-9,8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (217, 1, 'f0dda1f1-199a-bf4e-b77b-6468aca80505', 10, 0, 1, '[-9,11.375]');
INSERT INTO ibldb.tags_10_odd VALUES (218, 1, 'f26b0c2d-3d87-815b-f74b-ba2796792fff', 10, 0, 1, '[-11,9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (219, 1, '0060d3db-2e4d-d111-06aa-f7cd7650ec10', 11, 0, 1, '[4,9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (220, 1, '3708c6b2-46e8-3547-cb30-8743b02d99d2', 11, 0, 1, '[2,10.625]');
INSERT INTO ibldb.tags_10_odd VALUES (221, 1, 'd3f68c29-9788-13df-2716-0f6573bcb12a', 11, 0, 1, '[0,11.625]');
INSERT INTO ibldb.tags_10_odd VALUES (222, 1, '0e8aaa09-af41-ede9-e6a1-7725fc61b8a2', 12, 0, 1, '[9,8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (223, 1, '5b652a39-04e1-ea0b-5823-c49c81b3787a', 12, 0, 1, '[8,7.625]');
INSERT INTO ibldb.tags_10_odd VALUES (224, 1, '66089120-a7cc-716a-7b14-7a731c4cc9b8', 12, 0, 1, '[10,6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (225, 1, 'c7cf9549-7893-88f9-66a1-df71712d43c1', 12, 0, 1, '[11,7.125]');
INSERT INTO ibldb.tags_10_odd VALUES (226, 1, 'dc6923ce-4dbf-7afa-510c-5653c740ab54', 13, 0, 1, '[-1,4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (227, 1, 'e6e996ce-963c-4fed-6b6d-5f1fa6e9bd06', 13, 0, 1, '[0,5]');
INSERT INTO ibldb.tags_10_odd VALUES (228, 1, '67aba8cc-80c3-bb81-86ce-37c3e68bbfae', 14, 0, 1, '[0,-6.5]');
INSERT INTO ibldb.tags_10_odd VALUES (229, 1, '6d48fe7f-03aa-49bc-062a-2523bd652eab', 14, 0, 1, '[-1,-5]');
INSERT INTO ibldb.tags_10_odd VALUES (230, 1, 'c772f1d2-57e0-20a7-773c-56ceedc9e8bd', 14, 0, 1, '[-2,-5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (231, 1, '4c8f166b-9995-225f-a804-750c9e0cb5cf', 15, 0, 1, '[-4,-4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (232, 1, 'b124d4ca-9a7a-9ce4-a7aa-539f8e824388', 15, 0, 1, '[-3,-4]');
INSERT INTO ibldb.tags_10_odd VALUES (233, 1, 'd4fca5d2-aee6-a0cd-af2d-e4f436037ad2', 15, 0, 1, '[-5,-3]');
INSERT INTO ibldb.tags_10_odd VALUES (234, 1, '11ca2948-f7b5-6b30-1d8a-cdf596dfec31', 16, 0, 1, '[-9,-6.75]');
INSERT INTO ibldb.tags_10_odd VALUES (235, 1, 'b744d600-fbe3-8537-0297-8ec726c166d2', 16, 0, 1, '[-10,-8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (236, 1, '22fd01c4-d7e0-5643-7138-014fd107254c', 17, 0, 1, '[2,6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (237, 1, '4584f8e3-807f-9005-f6f1-43a78938693f', 17, 0, 1, '[1,6.375]');
INSERT INTO ibldb.tags_10_odd VALUES (238, 1, '609c7952-714e-e819-2094-16c35586f107', 17, 0, 1, '[3,8.25]');
INSERT INTO ibldb.tags_10_odd VALUES (239, 1, '13678c86-8a46-b9a4-3a47-de6fbbfd6899', 18, 0, 1, '[-2,3.125]');
INSERT INTO ibldb.tags_10_odd VALUES (240, 1, 'cd58adbb-64db-3e66-fa11-68ad0282feff', 18, 0, 1, '[-3,2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (241, 1, 'ef2e2ffd-1d33-0e42-d217-3d83e359790b', 18, 0, 1, '[-4,4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (242, 1, '08b3455e-8a98-15c7-4a47-323e8b3d1a34', 19, 0, 1, '[-1,-2.125]');
INSERT INTO ibldb.tags_10_odd VALUES (243, 1, '3b2932df-acb2-1d28-b1c9-7ab1166624b4', 19, 0, 1, '[-2,-2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (244, 1, '5115800d-99c5-3caf-00f1-3e48c07358fa', 19, 0, 1, '[-3,-1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (245, 1, 'b0aa434e-33f2-a651-b32c-bff89253cffa', 19, 0, 1, '[-4,-1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (246, 1, '2d6cff06-8d69-f858-ee60-8002754f5377', 20, 0, 1, '[10,9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (247, 1, '866b9f27-7af6-3fee-13dd-2d4d74552aa8', 20, 0, 1, '[11,10]');
INSERT INTO ibldb.tags_10_odd VALUES (248, 1, '5140ce7e-3c58-f872-990e-b6968d12796f', 21, 0, 1, '[-9,5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (249, 1, '999e538f-a9e3-9ba4-0186-07fa06e313e1', 21, 0, 1, '[-10,7.125]');
INSERT INTO ibldb.tags_10_odd VALUES (250, 1, 'ca1249a3-558a-c508-8b09-99440c14a05c', 21, 0, 1, '[-11,6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (251, 1, 'dfd4d9da-1411-984f-9d90-7029f6cd6f9b', 21, 0, 1, '[-10,4.25]');
INSERT INTO ibldb.tags_10_odd VALUES (252, 1, '156cf54d-102f-53b1-2082-cacdd3665990', 22, 0, 1, '[11,4.25]');
INSERT INTO ibldb.tags_10_odd VALUES (253, 1, '5403ac3f-b418-4ba9-b6a1-70015b646567', 22, 0, 1, '[9,2.375]');
INSERT INTO ibldb.tags_10_odd VALUES (254, 1, 'fc8311ac-9bb0-77f6-0ff3-54a790df6ea6', 22, 0, 1, '[10,2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (255, 1, '30f366c8-7d8b-722e-c3db-d7f4654baf16', 23, 0, 1, '[10,0]');
INSERT INTO ibldb.tags_10_odd VALUES (256, 1, '7906a0a2-88e3-8bbe-0dc7-f31ed60474e5', 23, 0, 1, '[11,1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (257, 1, 'a6a9124b-0d2a-a3c6-0e35-4c50dfb4cd42', 23, 0, 1, '[8,-1.875]');
INSERT INTO ibldb.tags_10_odd VALUES (258, 1, 'b6b38353-5ed0-67c4-c13c-60fc7d9a90b4', 23, 0, 1, '[8,1]');
INSERT INTO ibldb.tags_10_odd VALUES (259, 1, 'e05dc427-b41d-6cf9-820a-1d3c4b42d55a', 23, 0, 1, '[11,-1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (260, 1, 'fad0bcdd-30b0-367e-4243-02a157cecdff', 23, 0, 1, '[9,-0.5]');
INSERT INTO ibldb.tags_10_odd VALUES (261, 1, '16f97d46-8166-87ff-1386-cc026cfb92b6', 24, 0, 1, '[4,-5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (262, 1, '543a8d7f-71d0-edea-efcf-8439551d3c55', 24, 0, 1, '[5,-5.125]');
INSERT INTO ibldb.tags_10_odd VALUES (263, 1, '64b34f3a-8696-be89-07e5-3d8bfc70d9d7', 24, 0, 1, '[4,-2.75]');
INSERT INTO ibldb.tags_10_odd VALUES (264, 1, 'ffcbafef-3d74-85ec-6e32-689cab0d92ba', 24, 0, 1, '[3,-4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (265, 1, '7ea2c24d-044e-2824-88c6-b50594db2608', 25, 0, 1, '[2,-1.75]');
INSERT INTO ibldb.tags_10_odd VALUES (266, 1, '9b9b9a88-ddc4-ee96-8b1d-d3c8ec762588', 25, 0, 1, '[0,-0.75]');
INSERT INTO ibldb.tags_10_odd VALUES (267, 1, 'ad367b4a-ae88-aafe-db4a-61b741a5f34a', 25, 0, 1, '[1,-3.125]');
INSERT INTO ibldb.tags_10_odd VALUES (268, 1, 'cdc94197-32e2-902a-84c8-86494e4f1a5b', 25, 0, 1, '[0,-3.625]');
INSERT INTO ibldb.tags_10_odd VALUES (269, 1, '2c33684d-bf1e-e1fa-0b76-973799e18a88', 26, 0, 1, '[1,-8.875]');
INSERT INTO ibldb.tags_10_odd VALUES (270, 1, '58cdb0dd-cd20-0891-0772-b0005601a63a', 26, 0, 1, '[2,-10.375]');
INSERT INTO ibldb.tags_10_odd VALUES (271, 1, 'fc11e8d9-89dd-eac8-c9fa-e5db13de8c12', 26, 0, 1, '[3,-9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (272, 1, '604c89b7-a350-37bd-338f-363403e219ea', 27, 0, 1, '[-5,3.625]');
INSERT INTO ibldb.tags_10_odd VALUES (273, 1, 'b96380f9-6bc0-e56c-f44a-6dc0c835e658', 27, 0, 1, '[-6,2.25]');
INSERT INTO ibldb.tags_10_odd VALUES (274, 1, '1c1ec852-dbf1-4c8c-f894-f908f1ec5149', 28, 0, 1, '[8,-4.75]');
INSERT INTO ibldb.tags_10_odd VALUES (275, 1, '29ff0ade-8282-2632-af6f-490a90917245', 28, 0, 1, '[7,-2.375]');
INSERT INTO ibldb.tags_10_odd VALUES (276, 1, 'a6e2ddc3-4326-5bde-4cdd-39423b5b0602', 28, 0, 1, '[6,-3.75]');
INSERT INTO ibldb.tags_10_odd VALUES (277, 1, 'f002904e-b843-8457-8b3e-8dcfe3b5ecfe', 28, 0, 1, '[7,-6.125]');
INSERT INTO ibldb.tags_10_odd VALUES (278, 1, '90ec5234-e3b9-a1fa-71d6-b15fb0724a8b', 29, 0, 1, '[1,-6]');
INSERT INTO ibldb.tags_10_odd VALUES (279, 1, '97c67fe1-5a9d-b69b-4774-c537f850c2dc', 29, 0, 1, '[2,-4.625]');
INSERT INTO ibldb.tags_10_odd VALUES (280, 1, '9b7a1891-4ddd-68c3-2ac0-c5af135d17f8', 29, 0, 1, '[3,-7]');
INSERT INTO ibldb.tags_10_odd VALUES (281, 1, 'bce19b56-b921-6a6a-77cc-e62a01076630', 29, 0, 1, '[2,-7.5]');
INSERT INTO ibldb.tags_10_odd VALUES (282, 1, '19aaaea5-e1ee-b3da-a2b0-83940b5ced5c', 30, 0, 1, '[-6,10.875]');
INSERT INTO ibldb.tags_10_odd VALUES (283, 1, '7915b207-0d68-efa5-87ac-ffc4ac3c5ab5', 30, 0, 1, '[-8,9]');
INSERT INTO ibldb.tags_10_odd VALUES (284, 1, 'cb05ebcb-5510-c3e2-d45a-1330298793e9', 30, 0, 1, '[-7,10.375]');
INSERT INTO ibldb.tags_10_odd VALUES (285, 1, 'ca45849e-d374-d4d2-7173-3b0316f351e9', 31, 0, 1, '[-3,8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (286, 1, 'ddbc00bd-c94e-7b98-dc1c-898454f4fbad', 31, 0, 1, '[-1,7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (287, 1, 'f6d657cd-5722-37e9-e259-3d6e3957b03d', 31, 0, 1, '[-2,8.875]');
INSERT INTO ibldb.tags_10_odd VALUES (288, 1, '0661b6cc-62b9-6180-ed28-91bf89df6b7a', 32, 0, 1, '[-8,-2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (289, 1, '1b0603d8-2ae7-18b8-a8dc-1dfe0bc4d498', 32, 0, 1, '[-10,-1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (290, 1, '49c74fe8-1bd5-49bf-9dda-18bfd158f2bf', 32, 0, 1, '[-11,0]');
INSERT INTO ibldb.tags_10_odd VALUES (291, 1, '70a67254-ef82-7615-11eb-e63a9478a0e6', 32, 0, 1, '[-9,-1]');
INSERT INTO ibldb.tags_10_odd VALUES (292, 1, '82d96cd7-59be-d8db-0cbd-82f20668bf96', 32, 0, 1, '[-7,-2]');
INSERT INTO ibldb.tags_10_odd VALUES (293, 1, 'fbcd0fd7-901a-85e0-fad9-8396266f07ed', 32, 0, 1, '[-8,0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (294, 1, '1b8c7f73-95a5-80f5-9d41-e28455273b9d', 33, 0, 1, '[-1,10.25]');
INSERT INTO ibldb.tags_10_odd VALUES (295, 1, 'ef682f18-b6df-b726-38e9-552474069b27', 33, 0, 1, '[-3,11.25]');
INSERT INTO ibldb.tags_10_odd VALUES (296, 1, '1c038711-7b53-e7f2-a9e6-2c8200b8577a', 34, 0, 1, '[-5,-5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (297, 1, '93024410-ecd0-9d05-2617-4685039830db', 34, 0, 1, '[-6,-6.375]');
INSERT INTO ibldb.tags_10_odd VALUES (298, 1, 'c0620ee3-356f-d7c0-c3e0-0c58f4763208', 34, 0, 1, '[-6,-3.5]');
INSERT INTO ibldb.tags_10_odd VALUES (299, 1, 'f90ef7b9-d165-f399-2e12-db877fbbf0a9', 34, 0, 1, '[-7,-4.875]');
INSERT INTO ibldb.tags_10_odd VALUES (300, 1, '07517ad3-29e5-4a5c-549b-17614747b890', 35, 0, 1, '[10,-2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (301, 1, '62c83db4-023b-6f4f-9c3c-f0312e97fd5f', 35, 0, 1, '[9,-7.125]');
INSERT INTO ibldb.tags_10_odd VALUES (302, 1, 'b89a3894-1a44-e021-9050-6b2831ffe714', 35, 0, 1, '[11,-4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (303, 1, 'dceaae0a-bb6f-cddc-870f-93b93eb07d2b', 35, 0, 1, '[9,-3.375]');
INSERT INTO ibldb.tags_10_odd VALUES (304, 1, 'e0213a23-bba5-8285-4105-1cb47b01e7e2', 35, 0, 1, '[10,-5.75]');
INSERT INTO ibldb.tags_10_odd VALUES (305, 1, '64a33cf7-d147-a278-a47b-7df22f69ceb3', 36, 0, 1, '[4,5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (306, 1, 'cdc380de-2b6c-f04b-3110-5652ec31f802', 36, 0, 1, '[5,4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (307, 1, 'ed999220-c7d9-c098-a733-985c036e41ff', 36, 0, 1, '[6,4.875]');
INSERT INTO ibldb.tags_10_odd VALUES (308, 1, 'f48dd9c4-fc3b-a945-6952-b2f397471428', 36, 0, 1, '[4,3]');
INSERT INTO ibldb.tags_10_odd VALUES (309, 1, 'f7f63355-fb95-1de9-f5e6-9f0007353475', 36, 0, 1, '[3,5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (310, 1, 'aef69dc4-2b04-9593-695e-913e899f0071', 37, 0, 1, '[-4,9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (311, 1, 'b0bf6f9f-d55a-85ee-1a65-ef290529afd2', 37, 0, 1, '[-6,8]');
INSERT INTO ibldb.tags_10_odd VALUES (312, 1, 'da4187f4-75cc-5601-9b9e-81df548cc458', 37, 0, 1, '[-5,9.375]');
INSERT INTO ibldb.tags_10_odd VALUES (313, 1, '225718b2-aa51-93f7-cb02-2c87c3c681ed', 38, 0, 1, '[-10,-11]');
INSERT INTO ibldb.tags_10_odd VALUES (314, 1, '7bf6be62-426d-2a80-7cb7-9a09082cc1e5', 38, 0, 1, '[-9,-9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (315, 1, '9c8e1177-72b8-4575-e3ae-71dbed653c29', 38, 0, 1, '[-11,-8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (316, 1, '968bb8a4-57d8-8844-239c-e083ad9ec75d', 39, 0, 1, '[-6,5.125]');
INSERT INTO ibldb.tags_10_odd VALUES (317, 1, 'bab41f72-320d-8a01-2f8b-249ee193ff4b', 39, 0, 1, '[-7,7.5]');
INSERT INTO ibldb.tags_10_odd VALUES (318, 1, 'd16487ee-7c7e-767a-ff62-7f98760789aa', 39, 0, 1, '[-8,6.125]');
INSERT INTO ibldb.tags_10_odd VALUES (319, 1, 'e1d0bfe7-449e-da5b-1e06-f3e88162288d', 39, 0, 1, '[-7,4.625]');
INSERT INTO ibldb.tags_10_odd VALUES (320, 1, '06db3edb-ff92-740a-5f31-de659d014953', 40, 0, 1, '[6,-9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (321, 1, '0772c1d3-2437-d47f-4361-04f26d4525b4', 40, 0, 1, '[6,-6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (322, 1, '22a38c72-cdda-33a3-b824-3d569cff0279', 40, 0, 1, '[5,-8]');
INSERT INTO ibldb.tags_10_odd VALUES (323, 1, 'a84395b0-1047-b574-4ed4-d30c74d25c0b', 40, 0, 1, '[5,-10.875]');
INSERT INTO ibldb.tags_10_odd VALUES (324, 1, 'bd9fc217-9c75-6be9-576b-443e3a2567f1', 40, 0, 1, '[4,-8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (325, 1, '0109d010-b3c2-4465-04a3-d3c0c002ba98', 41, 0, 1, '[-8,3.25]');
INSERT INTO ibldb.tags_10_odd VALUES (326, 1, '012dad29-1a63-2e6b-2016-1f7c632cb5fa', 41, 0, 1, '[-10,1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (327, 1, '7654e92f-cd60-6089-e218-382991601eea', 41, 0, 1, '[-11,2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (328, 1, '8f60d397-186a-0361-7abd-37198692c9c2', 41, 0, 1, '[-9,1.875]');
INSERT INTO ibldb.tags_10_odd VALUES (329, 1, '04e16cd2-ac98-9f17-bb7f-5086148c5c19', 42, 0, 1, '[-5,6.5]');
INSERT INTO ibldb.tags_10_odd VALUES (330, 1, '4c99578d-abae-5238-76a1-7a2d0a75d441', 42, 0, 1, '[-3,5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (331, 1, 'd232c593-6e9d-9344-7f8f-c034431c82f9', 42, 0, 1, '[-2,6]');
INSERT INTO ibldb.tags_10_odd VALUES (332, 1, 'e5ec9e1c-2696-67d7-3f8d-88f90f440e2b', 42, 0, 1, '[-4,7]');
INSERT INTO ibldb.tags_10_odd VALUES (333, 1, '075ff6c9-4cf8-8087-e210-9bb24d70c00a', 43, 0, 1, '[-1,-7.875]');
INSERT INTO ibldb.tags_10_odd VALUES (334, 1, '31375e3f-9a4e-8a8c-2339-74ef4f9697ff', 43, 0, 1, '[-1,-10.75]');
INSERT INTO ibldb.tags_10_odd VALUES (335, 1, '4e098e3d-f4a8-bb37-3f68-81dc364ef582', 43, 0, 1, '[0,-9.375]');
INSERT INTO ibldb.tags_10_odd VALUES (336, 1, '5b33dda2-f6d9-a12b-abc9-a5b29646e244', 44, 0, 1, '[10,-8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (337, 1, '6125b20c-9d86-c365-8241-2eb7b56c7def', 44, 0, 1, '[7,-9]');
INSERT INTO ibldb.tags_10_odd VALUES (338, 1, '69a155e7-6f5b-158c-b3ee-79e304efb6e0', 44, 0, 1, '[8,-10.5]');
INSERT INTO ibldb.tags_10_odd VALUES (339, 1, 'aff68200-bb1c-8d0b-f000-3b724c892aef', 44, 0, 1, '[11,-11]');
INSERT INTO ibldb.tags_10_odd VALUES (340, 1, 'b8e79202-f486-f306-8d07-7ab0109453ef', 44, 0, 1, '[11,-8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (341, 1, 'dd9500ef-cda9-b9c7-0eb4-ec730f941f9f', 44, 0, 1, '[8,-7.625]');
INSERT INTO ibldb.tags_10_odd VALUES (342, 1, 'e54e9512-b1d6-11ce-2f04-bac8ab343e8c', 44, 0, 1, '[9,-10]');
INSERT INTO ibldb.tags_10_odd VALUES (343, 1, '53efc57e-8625-b295-5e20-dad7dc95c784', 45, 0, 1, '[-3,-9.75]');
INSERT INTO ibldb.tags_10_odd VALUES (344, 1, '6bb0e209-013d-f807-eabb-8c4cb257a5cf', 45, 0, 1, '[-3,-6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (345, 1, '7a4b652c-5740-1434-d707-a59a134d7286', 45, 0, 1, '[-5,-8.75]');
INSERT INTO ibldb.tags_10_odd VALUES (346, 1, 'ab82b736-826b-3052-04f9-439cfb4964c3', 45, 0, 1, '[-4,-7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (347, 1, 'c833be96-f954-6846-78a1-c4e4825c1e33', 45, 0, 1, '[-2,-8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (348, 2, '74fa6764-392c-f38a-d2fc-b650a944bd51', 0, 0, 1, '[4,2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (349, 2, '9d459f8e-1be9-969f-2f1e-afd5ffd42500', 0, 0, 1, '[1,2.25]');
INSERT INTO ibldb.tags_10_odd VALUES (350, 2, '9dadc8f0-78ff-58d3-2ccd-36b052605c71', 0, 0, 1, '[2,-0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (351, 2, 'fe51bd5c-a8ad-7063-ac2c-286df938802c', 0, 0, 1, '[3,1.25]');
INSERT INTO ibldb.tags_10_odd VALUES (352, 2, '2c3e6b5b-4a1e-7eed-caf0-ae9d975656ed', 1, 0, 1, '[7,5]');
INSERT INTO ibldb.tags_10_odd VALUES (353, 2, '2d445f2a-222d-9c68-8568-1e38652075d0', 1, 0, 1, '[8,3.5]');
INSERT INTO ibldb.tags_10_odd VALUES (354, 2, '2d2c4687-4234-cf04-8403-d9f3782aba72', 2, 0, 1, '[2,3.625]');
INSERT INTO ibldb.tags_10_odd VALUES (355, 2, '7ef3d38a-7609-851c-0540-5477df260030', 2, 0, 1, '[3,4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (356, 2, 'a9e6754e-4f72-e0a5-1dc9-9f398a0a299a', 2, 0, 1, '[1,5.125]');
INSERT INTO ibldb.tags_10_odd VALUES (357, 2, '03d82e50-1b1a-0dd8-a6fe-c13ad0fd7ca3', 3, 0, 1, '[-8,-3.75]');
INSERT INTO ibldb.tags_10_odd VALUES (358, 2, '4fca068f-bfc9-bdfd-1a5c-16427b0e34c5', 3, 0, 1, '[-11,-4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (359, 2, '76435ed7-7374-00fa-78a1-817173de71f1', 3, 0, 1, '[-10,-5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (360, 2, '76c4ded8-1414-3a80-73a5-c5beadb9699a', 3, 0, 1, '[-9,-5.125]');
INSERT INTO ibldb.tags_10_odd VALUES (361, 2, '06fbd2cb-f2bb-8073-8a6a-11cff06fe19a', 4, 0, 1, '[1,8]');
INSERT INTO ibldb.tags_10_odd VALUES (362, 2, '64a87727-ee3e-2ecf-d40c-4869e75f6b12', 4, 0, 1, '[0,7.5]');
INSERT INTO ibldb.tags_10_odd VALUES (363, 2, 'f2516747-8364-1a35-113e-55d0627f0960', 4, 0, 1, '[-1,9]');
INSERT INTO ibldb.tags_10_odd VALUES (364, 2, 'f4e748ca-b35a-47d6-18f1-8d4227b28d64', 4, 0, 1, '[0,10.375]');
INSERT INTO ibldb.tags_10_odd VALUES (365, 2, '526b2899-754e-a826-1753-d3dc51958569', 5, 0, 1, '[4,-1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (366, 2, '661b220d-8b2b-9ea3-79e2-8929c6c10bfc', 5, 0, 1, '[7,2.125]');
INSERT INTO ibldb.tags_10_odd VALUES (367, 2, '76068bd3-1a6a-8a07-b1c0-e7b33432dc1f', 5, 0, 1, '[5,0.25]');
INSERT INTO ibldb.tags_10_odd VALUES (368, 2, '9d9feeb4-f359-3d57-8a28-42eb571d1d98', 5, 0, 1, '[6,1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (369, 2, 'fa37fe07-4625-ef07-d6ad-69fe80612031', 5, 0, 1, '[7,-0.75]');
INSERT INTO ibldb.tags_10_odd VALUES (370, 2, '0ac486f8-28b1-96b2-f213-f09d2e8bf6a0', 6, 0, 1, '[-6,-10.5]');
INSERT INTO ibldb.tags_10_odd VALUES (371, 2, '35bc4f7b-ea34-9a36-0ee0-ffdf9bc86dbf', 6, 0, 1, '[-8,-9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (372, 2, '6f374097-7f88-1816-dd1b-12371dc5b41e', 6, 0, 1, '[-6,-7.625]');
INSERT INTO ibldb.tags_10_odd VALUES (373, 2, 'aaf3e266-96c1-99b0-91d0-b2ed90178610', 6, 0, 1, '[-5,-10]');
INSERT INTO ibldb.tags_10_odd VALUES (374, 2, 'c9f3d075-0761-158d-5851-735063613b4c', 6, 0, 1, '[-7,-9]');
INSERT INTO ibldb.tags_10_odd VALUES (375, 2, '0afea627-d42f-01b1-3ced-cd21938ecfad', 7, 0, 1, '[-4,0]');
INSERT INTO ibldb.tags_10_odd VALUES (376, 2, '39466a7a-7834-bb83-fd06-8cdf96510115', 7, 0, 1, '[-5,-0.5]');
INSERT INTO ibldb.tags_10_odd VALUES (377, 2, '39fa00e7-54fe-354b-ccc2-d1d76c658414', 7, 0, 1, '[-7,0.5]');
INSERT INTO ibldb.tags_10_odd VALUES (378, 2, '4ee21de3-37d5-3510-5f23-62be241eec3d', 7, 0, 1, '[-6,1]');
INSERT INTO ibldb.tags_10_odd VALUES (379, 2, 'e761b8b4-c582-499a-83ea-d6b5a4741f4b', 7, 0, 1, '[-6,-1.875]');
INSERT INTO ibldb.tags_10_odd VALUES (380, 2, '261283e3-21eb-f69b-d119-71c81a06366b', 8, 0, 1, '[7,7.875]');
INSERT INTO ibldb.tags_10_odd VALUES (381, 2, '2e190739-ed94-7b88-94f9-703c3e08dfad', 8, 0, 1, '[5,8.875]');
INSERT INTO ibldb.tags_10_odd VALUES (382, 2, '3892f422-75ad-f7fc-7ed4-e9d20d45c872', 8, 0, 1, '[6,7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (383, 2, '9b7e4152-5046-3834-37ba-9f8f3fd597e1', 8, 0, 1, '[6,10.25]');
INSERT INTO ibldb.tags_10_odd VALUES (384, 2, '9dec8cbe-8ee0-8775-1d73-33af7362c922', 8, 0, 1, '[8,9.25]');
INSERT INTO ibldb.tags_10_odd VALUES (385, 2, '0ce79fe7-42d7-8848-54e0-a7c9773a0e35', 9, 0, 1, '[-2,1.875]');
INSERT INTO ibldb.tags_10_odd VALUES (386, 2, '58e1f6e9-8096-c769-8d6a-4889307c52a4', 9, 0, 1, '[0,0.875]');
INSERT INTO ibldb.tags_10_odd VALUES (387, 2, '6de22bb6-d74d-438f-351d-9a6b28dbc3b0', 9, 0, 1, '[-3,1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (388, 2, '914a1bce-4089-839b-6113-565995779f83', 9, 0, 1, '[-1,0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (389, 2, '52808456-6b4b-9053-eb83-52d27a9a8c56', 10, 0, 1, '[-9,10.125]');
INSERT INTO ibldb.tags_10_odd VALUES (390, 2, '871450e3-c27d-9c2f-aba6-97e98da680f4', 10, 0, 1, '[-10,9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (391, 2, '905cfdcc-b276-c899-9cf4-c44397757e2d', 10, 0, 1, '[-11,8.25]');
INSERT INTO ibldb.tags_10_odd VALUES (392, 2, 'b451121c-1da6-3935-0b55-6b2252af1c34', 10, 0, 1, '[-11,11.125]');
INSERT INTO ibldb.tags_10_odd VALUES (393, 2, '5e35f176-7b5e-c105-08ff-05db537d76dc', 11, 0, 1, '[1,10.875]');
INSERT INTO ibldb.tags_10_odd VALUES (394, 2, '87917ac2-8ddb-7a01-0e3e-db8ce41ddb72', 11, 0, 1, '[2,9.375]');
INSERT INTO ibldb.tags_10_odd VALUES (395, 2, 'ce9dd49b-a70a-4e6a-efb6-3f08d2fc58da', 11, 0, 1, '[3,9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (396, 2, '29ce6e69-8c88-bd1b-6ba7-05c2bffb787f', 12, 0, 1, '[9,6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (397, 2, '96f8411a-fda7-04c6-4ff4-ce7bab5d100b', 12, 0, 1, '[11,5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (398, 2, 'bf1b87c8-c7ec-7951-2158-5e6a718baa4d', 12, 0, 1, '[10,8.25]');
INSERT INTO ibldb.tags_10_odd VALUES (399, 2, 'c20d78c9-0937-b52e-b958-ba52a7c34205', 12, 0, 1, '[8,6.375]');
INSERT INTO ibldb.tags_10_odd VALUES (400, 2, '102e6d86-28de-66bf-7adb-5d5fc69c5166', 13, 0, 1, '[-1,6.125]');
INSERT INTO ibldb.tags_10_odd VALUES (401, 2, '888ac6a7-91bd-5ece-3d70-2452e5595186', 13, 0, 1, '[0,4.625]');
INSERT INTO ibldb.tags_10_odd VALUES (402, 2, '1061dc18-9c11-53ee-7261-cda73946ff8a', 14, 0, 1, '[0,-4.875]');
INSERT INTO ibldb.tags_10_odd VALUES (403, 2, '3fa27e5a-c097-39dd-0f56-2b18c31bccd8', 14, 0, 1, '[-1,-5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (404, 2, 'cb2fbdb3-0b36-7027-a934-ca2bcffc3ec5', 14, 0, 1, '[-2,-6.75]');
INSERT INTO ibldb.tags_10_odd VALUES (405, 2, '10df955e-3ad7-e7ab-ea65-2d886e3172e9', 15, 0, 1, '[-3,-4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (406, 2, '4c12ed9b-2dfa-d055-89cd-762615b2ce05', 15, 0, 1, '[-2,-3.875]');
INSERT INTO ibldb.tags_10_odd VALUES (407, 2, 'a300c183-27e9-39a8-d8a7-4fa545a8c36a', 15, 0, 1, '[-5,-3.375]');
INSERT INTO ibldb.tags_10_odd VALUES (408, 2, 'd04bf5e8-7fa4-14ca-524b-a95959651da8', 15, 0, 1, '[-4,-5.75]');
INSERT INTO ibldb.tags_10_odd VALUES (409, 2, 'ed84a811-fb36-5b73-99a5-d5fe88819492', 15, 0, 1, '[-4,-2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (410, 2, '92f90dfd-4f03-deaa-5c4c-7a0a611c510c', 16, 0, 1, '[-9,-8]');
INSERT INTO ibldb.tags_10_odd VALUES (411, 2, 'b644d398-a783-d352-a0cf-33cb1965db9c', 16, 0, 1, '[-10,-8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (412, 2, 'd9adac1f-4884-df2c-95cc-f8774c8704b6', 16, 0, 1, '[-8,-6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (413, 2, 'f5a4a794-c7e2-ecdb-b68c-41b3b76e6a3b', 16, 0, 1, '[-11,-7]');
INSERT INTO ibldb.tags_10_odd VALUES (414, 2, '04d04e70-74a2-2d90-e400-467318abe9a8', 17, 0, 1, '[4,8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (415, 2, 'd2da4ca4-15e7-0ab8-c19c-627638c4a9f6', 17, 0, 1, '[3,7]');
INSERT INTO ibldb.tags_10_odd VALUES (416, 2, 'd3892568-408a-0616-9e03-3da76c84cd09', 17, 0, 1, '[2,6.5]');
INSERT INTO ibldb.tags_10_odd VALUES (417, 2, 'a9520203-4edd-67f5-a2db-ed3c188e849d', 18, 0, 1, '[-1,3.25]');
INSERT INTO ibldb.tags_10_odd VALUES (418, 2, 'b361d0f9-a938-a2bb-4fbd-c9c21dc5a859', 18, 0, 1, '[-4,2.875]');
INSERT INTO ibldb.tags_10_odd VALUES (419, 2, 'c78d8021-945d-d246-efe5-04c7afb8c616', 18, 0, 1, '[-3,4.25]');
INSERT INTO ibldb.tags_10_odd VALUES (420, 2, '282ff770-26f3-2733-991d-93073aee81f6', 19, 0, 1, '[-3,-1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (421, 2, 'c55e3499-501d-1bc4-6fc8-bfefc916c23b', 19, 0, 1, '[-1,-2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (422, 2, 'ccbeccb3-f644-ec61-1129-0c533841b8ec', 19, 0, 1, '[-2,-1]');
INSERT INTO ibldb.tags_10_odd VALUES (423, 2, '496012b9-02c6-8207-4fd4-1a6e4d41621b', 20, 0, 1, '[11,9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (424, 2, '4d33c562-4d61-ab58-9fc5-a0729d627f53', 20, 0, 1, '[9,10.625]');
INSERT INTO ibldb.tags_10_odd VALUES (425, 2, '00fd5f07-34b1-8d1f-9be9-fbf207792d18', 21, 0, 1, '[-9,4.375]');
INSERT INTO ibldb.tags_10_odd VALUES (426, 2, '030f6b5c-72d5-cfde-54b6-d2eb38aa8a1d', 21, 0, 1, '[-11,5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (427, 2, '141b17a1-7772-71c1-bf1b-017e68153781', 21, 0, 1, '[-10,5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (428, 2, 'dd5fe80d-e326-3cf7-6995-53f0f24ba2ce', 21, 0, 1, '[-9,7.25]');
INSERT INTO ibldb.tags_10_odd VALUES (429, 2, '01156427-9db5-9cad-fcdb-65be7b28792a', 22, 0, 1, '[10,2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (430, 2, '23fe2a7b-44e3-929f-2988-ca2d89877ddb', 22, 0, 1, '[11,3]');
INSERT INTO ibldb.tags_10_odd VALUES (431, 2, '5b0940d7-13a9-0650-bc5a-34c9311b5e11', 22, 0, 1, '[9,4]');
INSERT INTO ibldb.tags_10_odd VALUES (432, 2, 'e8e77746-538b-c89a-1cce-0fadcf0f2584', 22, 0, 1, '[10,5.375]');
INSERT INTO ibldb.tags_10_odd VALUES (433, 2, '2ee549b8-6c3b-64c9-dc34-b64bc9aafdd8', 23, 0, 1, '[8,0.625]');
INSERT INTO ibldb.tags_10_odd VALUES (434, 2, '551613e0-6700-4363-d20e-630f263c1ea1', 23, 0, 1, '[11,0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (435, 2, '66f93459-40e8-de63-29cf-3b8ff0369c9e', 23, 0, 1, '[10,-0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (436, 2, '9a5316be-14b6-e04e-0105-141d86c26c80', 23, 0, 1, '[9,-1.75]');
INSERT INTO ibldb.tags_10_odd VALUES (437, 2, 'acdbf8fe-a1a1-19e9-51a1-c4b20009fdf5', 23, 0, 1, '[9,1.125]');
INSERT INTO ibldb.tags_10_odd VALUES (438, 2, '8482db87-dcb9-752f-5091-e9fbc72b8e01', 24, 0, 1, '[3,-4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (439, 2, 'c989456d-1a43-bfe7-f8a9-777766e5da01', 24, 0, 1, '[5,-5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (440, 2, 'eb959440-ea1b-731e-d9eb-5b6a464df7ce', 24, 0, 1, '[4,-4]');
INSERT INTO ibldb.tags_10_odd VALUES (441, 2, 'f1393d45-361b-277a-7708-b4883427c9f7', 24, 0, 1, '[5,-2.625]');
INSERT INTO ibldb.tags_10_odd VALUES (442, 2, '31221b82-3ad2-1f4f-ee52-5c0a40ebe612', 25, 0, 1, '[3,-1.625]');
INSERT INTO ibldb.tags_10_odd VALUES (443, 2, '43b3e8ca-cc75-479e-6928-d9a36e2f2177', 25, 0, 1, '[1,-3.5]');
INSERT INTO ibldb.tags_10_odd VALUES (444, 2, '5873acfd-40b4-522f-4799-32d886cdf64a', 25, 0, 1, '[0,-2]');
INSERT INTO ibldb.tags_10_odd VALUES (445, 2, '8875dcd4-5349-c4ca-17ab-b5c03d3aa114', 25, 0, 1, '[2,-3]');
INSERT INTO ibldb.tags_10_odd VALUES (446, 2, '9400faff-e581-da0c-e73f-c9214c4ae261', 25, 0, 1, '[1,-0.625]');
INSERT INTO ibldb.tags_10_odd VALUES (447, 2, '186e10c0-d406-2895-cf95-a5cd52ca9ccf', 26, 0, 1, '[2,-8.75]');
INSERT INTO ibldb.tags_10_odd VALUES (448, 2, '489cb9da-171c-27e5-8bfd-e4f226192f7e', 26, 0, 1, '[3,-11.125]');
INSERT INTO ibldb.tags_10_odd VALUES (449, 2, '4f005762-7bf9-8cf3-a7a7-c5af185ff3bd', 26, 0, 1, '[1,-10.125]');
INSERT INTO ibldb.tags_10_odd VALUES (450, 2, '6d268ae1-35d9-218d-f19d-3a414130ea12', 26, 0, 1, '[4,-9.75]');
INSERT INTO ibldb.tags_10_odd VALUES (451, 2, '54637f2e-f91e-f7a7-bf87-560e7428965d', 27, 0, 1, '[-6,3.875]');
INSERT INTO ibldb.tags_10_odd VALUES (452, 2, '8157db54-4606-4687-e56b-254cbd8b5b93', 27, 0, 1, '[-5,2.375]');
INSERT INTO ibldb.tags_10_odd VALUES (453, 2, 'c98d59a2-f265-c90f-95dd-c5e2a263b02b', 27, 0, 1, '[-7,3.375]');
INSERT INTO ibldb.tags_10_odd VALUES (454, 2, 'fab470a1-65f3-52cd-66df-a8c63e2423d0', 27, 0, 1, '[-5,5.25]');
INSERT INTO ibldb.tags_10_odd VALUES (455, 2, '02df0b1a-44b2-ec44-d9b5-907479adf80b', 28, 0, 1, '[6,-2.125]');
INSERT INTO ibldb.tags_10_odd VALUES (456, 2, '32e91d92-a03c-8ed7-6f55-4face3e75b41', 28, 0, 1, '[8,-3.125]');
INSERT INTO ibldb.tags_10_odd VALUES (457, 2, '42775afe-d3f5-7598-c874-a912e208a468', 28, 0, 1, '[6,-5]');
INSERT INTO ibldb.tags_10_odd VALUES (458, 2, '437e1707-263e-f5a6-d617-e3fdba8599da', 28, 0, 1, '[7,-3.625]');
INSERT INTO ibldb.tags_10_odd VALUES (459, 2, 'f1922110-f1dc-5c6e-8d74-01ba14d40bf4', 28, 0, 1, '[7,-6.5]');
INSERT INTO ibldb.tags_10_odd VALUES (460, 2, '2cfb0bf0-b6c7-ee17-08c0-93c47b8b8163', 29, 0, 1, '[2,-5.875]');
INSERT INTO ibldb.tags_10_odd VALUES (461, 2, '3411a345-64b2-6279-3788-7e71e0b2fd67', 29, 0, 1, '[3,-7.375]');
INSERT INTO ibldb.tags_10_odd VALUES (462, 2, '7d210fce-3f43-a2ed-aebb-4dfb8d03f7ec', 29, 0, 1, '[1,-6.375]');
INSERT INTO ibldb.tags_10_odd VALUES (463, 2, '487fc31a-1935-1338-5bd4-77d94b7b4052', 30, 0, 1, '[-8,8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (464, 2, '52eab651-bce7-2c11-a33a-9cfcb70ec108', 30, 0, 1, '[-6,10.5]');
INSERT INTO ibldb.tags_10_odd VALUES (465, 2, '9bed9d5b-266d-8b8e-fe5a-d2872b96ce31', 30, 0, 1, '[-7,9.125]');
INSERT INTO ibldb.tags_10_odd VALUES (466, 2, 'fcc5aab6-64ec-b1f7-9bb1-607ea03b17cb', 30, 0, 1, '[-8,11.5]');
INSERT INTO ibldb.tags_10_odd VALUES (467, 2, '68cf2b8e-619e-0ec7-0db1-f26d312e01a4', 31, 0, 1, '[-2,8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (468, 2, '6377ac81-6401-d18a-f9e5-79eb54576d72', 32, 0, 1, '[-10,-2.75]');
INSERT INTO ibldb.tags_10_odd VALUES (469, 2, 'a2a04ef1-872d-b641-e1ff-09755a1224f4', 32, 0, 1, '[-11,-0.375]');
INSERT INTO ibldb.tags_10_odd VALUES (470, 2, 'b8f67e46-66f7-9620-9c28-074455831cee', 32, 0, 1, '[-10,0.125]');
INSERT INTO ibldb.tags_10_odd VALUES (471, 2, 'bb12c3d3-8520-bc35-0121-efe34ffa839e', 32, 0, 1, '[-8,-0.875]');
INSERT INTO ibldb.tags_10_odd VALUES (472, 2, 'e91f99bc-9e62-c490-2815-ed6532458290', 32, 0, 1, '[-7,-2.375]');
INSERT INTO ibldb.tags_10_odd VALUES (473, 2, 'f00b5d9c-cd65-0e69-96e9-cf245872503c', 32, 0, 1, '[-9,-1.375]');
INSERT INTO ibldb.tags_10_odd VALUES (474, 2, '7f60a104-a5b5-ce47-3cb7-ea70c47746fc', 33, 0, 1, '[-2,11.375]');
INSERT INTO ibldb.tags_10_odd VALUES (475, 2, 'a5492915-ff90-98d8-2224-9aa27f372aff', 33, 0, 1, '[-3,10]');
INSERT INTO ibldb.tags_10_odd VALUES (476, 2, '8d8eaefd-7c15-191e-d62e-09974063fa1a', 34, 0, 1, '[-6,-4.75]');
INSERT INTO ibldb.tags_10_odd VALUES (477, 2, 'a2e0b76c-0551-1e50-5fe0-a73e59f68a6e', 34, 0, 1, '[-7,-6.125]');
INSERT INTO ibldb.tags_10_odd VALUES (478, 2, '2d9aefee-f906-42f0-1865-4b33d60d9c4b', 35, 0, 1, '[8,-6]');
INSERT INTO ibldb.tags_10_odd VALUES (479, 2, '4ba85757-4be1-327d-6e3e-fa0118e9c438', 35, 0, 1, '[11,-2.75]');
INSERT INTO ibldb.tags_10_odd VALUES (480, 2, '88fef18b-eebf-ca9a-ca29-1e1469c2c9e0', 35, 0, 1, '[10,-4.125]');
INSERT INTO ibldb.tags_10_odd VALUES (481, 2, '9a1fd0cb-d99e-4176-c0b1-2a290751a4f8', 35, 0, 1, '[11,-5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (482, 2, 'b010a8ff-3635-19e7-b418-bef31bd16762', 35, 0, 1, '[10,-7]');
INSERT INTO ibldb.tags_10_odd VALUES (483, 2, 'dce12d63-a111-b752-dace-1d82f3d2d92e', 35, 0, 1, '[9,-4.625]');
INSERT INTO ibldb.tags_10_odd VALUES (484, 2, '262fb0a3-748f-12dd-fade-2349684be309', 36, 0, 1, '[6,4.5]');
INSERT INTO ibldb.tags_10_odd VALUES (485, 2, '5223e56a-7ee2-c6f1-04b3-259b1c52b023', 36, 0, 1, '[5,6]');
INSERT INTO ibldb.tags_10_odd VALUES (486, 2, 'a35257e4-4896-d065-4ca2-a14ed8273152', 36, 0, 1, '[4,5.5]');
INSERT INTO ibldb.tags_10_odd VALUES (487, 2, 'c7796bbc-b2e6-25c1-aeeb-02bd425544e3', 36, 0, 1, '[5,3.125]');
INSERT INTO ibldb.tags_10_odd VALUES (488, 2, '80da0405-b8ce-43de-9248-58431e245b3b', 37, 0, 1, '[-5,11]');
INSERT INTO ibldb.tags_10_odd VALUES (489, 2, 'c1ce8b37-8802-8174-1a5f-2fc57ac43c70', 37, 0, 1, '[-6,7.625]');
INSERT INTO ibldb.tags_10_odd VALUES (490, 2, 'e112819b-e80b-78b1-27e4-34415f83b66a', 37, 0, 1, '[-4,9.5]');
INSERT INTO ibldb.tags_10_odd VALUES (491, 2, 'efe4329b-a9db-c0dd-eba5-f1fadd36fe10', 37, 0, 1, '[-5,8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (492, 2, '1ccd02ca-9a0b-59db-95f5-8f1728e832f3', 38, 0, 1, '[-11,-9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (493, 2, '6f857513-8c7b-51f1-a442-f1b01376d586', 38, 0, 1, '[-9,-10.875]');
INSERT INTO ibldb.tags_10_odd VALUES (494, 2, 'de86de25-7cfd-0f89-b9c2-953d66233f72', 39, 0, 1, '[-7,6.25]');
INSERT INTO ibldb.tags_10_odd VALUES (495, 2, 'f7ce4deb-ab39-c964-2bdf-34b42056bede', 39, 0, 1, '[-8,4.875]');
INSERT INTO ibldb.tags_10_odd VALUES (496, 2, '1d2bfbe3-f1da-4448-a59a-540cca4ed03b', 40, 0, 1, '[4,-6.875]');
INSERT INTO ibldb.tags_10_odd VALUES (497, 2, '20fe1ac8-a7a2-b5a1-a212-72e7ceee16b7', 40, 0, 1, '[6,-7.875]');
INSERT INTO ibldb.tags_10_odd VALUES (498, 2, '7f27755d-53b6-2f3c-ec0e-e5ea1823bba3', 40, 0, 1, '[5,-8.375]');
INSERT INTO ibldb.tags_10_odd VALUES (499, 2, 'c79dab44-ef45-4af1-b226-ed2cfec2924b', 40, 0, 1, '[6,-10.75]');
INSERT INTO ibldb.tags_10_odd VALUES (500, 2, '1ee7e4ce-d231-758a-e038-145dc16ee757', 41, 0, 1, '[-9,1.5]');
INSERT INTO ibldb.tags_10_odd VALUES (501, 2, '5a3cbe92-cf90-d6a4-4394-492a350ab951', 41, 0, 1, '[-11,2.5]');
INSERT INTO ibldb.tags_10_odd VALUES (502, 2, '6d0f5902-6501-2464-6e24-4118b7b759be', 41, 0, 1, '[-10,3]');
INSERT INTO ibldb.tags_10_odd VALUES (503, 2, '71e5494a-8b00-682f-9ae1-e84fb4acd2ce', 41, 0, 1, '[-8,2]');
INSERT INTO ibldb.tags_10_odd VALUES (504, 2, 'a905cca1-6e04-c4fe-7d66-23bd180b176e', 42, 0, 1, '[-3,7.125]');
INSERT INTO ibldb.tags_10_odd VALUES (505, 2, 'ea824205-b713-aab2-83af-1379bb3e596a', 42, 0, 1, '[-2,5.625]');
INSERT INTO ibldb.tags_10_odd VALUES (506, 2, 'f2080efa-4bbc-34b0-d4a5-74828da45d4a', 42, 0, 1, '[-4,6.625]');
INSERT INTO ibldb.tags_10_odd VALUES (507, 2, '2c56ea62-ce74-7535-a8d3-377d8ac3d4a7', 43, 0, 1, '[0,-10.625]');
INSERT INTO ibldb.tags_10_odd VALUES (508, 2, '86ce78da-d08e-2bc8-d0c0-6bc46c926207', 43, 0, 1, '[-2,-9.625]');
INSERT INTO ibldb.tags_10_odd VALUES (509, 2, '99fe9a56-f012-25d8-0c82-799c153863a8', 43, 0, 1, '[0,-7.75]');
INSERT INTO ibldb.tags_10_odd VALUES (510, 2, 'b0dee266-d108-862c-239c-f67540f997c1', 43, 0, 1, '[-1,-9.125]');
INSERT INTO ibldb.tags_10_odd VALUES (511, 2, 'baf5d79c-102b-94f8-38f5-513c6258e17d', 43, 0, 1, '[-3,-11]');
INSERT INTO ibldb.tags_10_odd VALUES (512, 2, '7aa4bba9-d3e4-33b0-6fdb-3fecfde46288', 44, 0, 1, '[10,-9.875]');
INSERT INTO ibldb.tags_10_odd VALUES (513, 2, '83761588-6e64-8f79-a271-a7e0d57a4b22', 44, 0, 1, '[8,-8.875]');
INSERT INTO ibldb.tags_10_odd VALUES (514, 2, '8499692b-5efa-c8b5-1a41-3b5fbf7304f9', 44, 0, 1, '[9,-10.375]');
INSERT INTO ibldb.tags_10_odd VALUES (515, 2, '969f0ee5-81c4-3219-7716-7550be1bbb33', 44, 0, 1, '[7,-9.375]');
INSERT INTO ibldb.tags_10_odd VALUES (516, 2, 'ec363a23-b559-b5ab-6ba8-56df0ad66db6', 44, 0, 1, '[9,-7.5]');
INSERT INTO ibldb.tags_10_odd VALUES (517, 2, 'fde71a41-7980-8354-b3eb-b32538a144f4', 44, 0, 1, '[11,-8.5]');
INSERT INTO ibldb.tags_10_odd VALUES (518, 2, '21b653b2-52d8-c624-1958-f09e5b9ad2f4', 45, 0, 1, '[-3,-8.125]');
INSERT INTO ibldb.tags_10_odd VALUES (519, 2, '6de25bb3-079d-3819-3cf0-d17750243b04', 45, 0, 1, '[-4,-8.625]');
INSERT INTO ibldb.tags_10_odd VALUES (520, 2, 'f084e5fc-e646-ff60-b5aa-503d5c2a2a9c', 45, 0, 1, '[-5,-7.125]');
INSERT INTO ibldb.upkeep VALUES (8, 11, 'suspects', NULL, NULL, NULL, NULL, '{160}', NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '"f1"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '"f3"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '"f5"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-a59b-3ff9-97f1-08048432068f', NULL, NULL, NULL, '"f7"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-ac4c-55d4-3a0b-d404cd68ab90', NULL, NULL, NULL, '"f1"', '"apple"', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-ac4c-55d4-3a0b-d404cd68ab90', NULL, NULL, NULL, '2', '"apple"', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-ad24-0f31-854a-0da82f4d3d0b', NULL, NULL, NULL, '"f9"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-ad24-0f31-854a-0da82f4d3d0b', 2, 1, '3fd38b86-91ac-b985-2c37-202d66ee20da', '2', '"pear"', NULL, '[2,null,false,"2024-05-03"]', '\x02000000400000003f', NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-c01a-87ef-2a0c-a8d0f4ed0cd3', 3, 1, 'da1f5429-a044-535e-5a61-b07da64ba176', '"f3"', '"apple"', '{"farm": "ñ"}', '[3,"green",true,"2024-05-04"]', '\x02000040400000403f', NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-c01a-87ef-2a0c-a8d0f4ed0cd3', 4, 1, '72b82549-b77f-9d61-b529-13445f076c49', '4', '1', NULL, '[4,"red",false,"2024-05-05"]', '\x000401', NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-d29f-6be0-261f-f5580b1970de', NULL, NULL, NULL, '"f3"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_7 VALUES ('18f5fa58-d29f-6be0-261f-f5580b1970de', NULL, NULL, NULL, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '0', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '"f1"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '2', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '"f3"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '4', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '"f5"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '6', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '"f7"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '8', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '"f9"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '10', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO ibldb.versions_8 VALUES ('18f5fa58-e355-1f68-bef2-4f2bc82ec2ae', NULL, NULL, NULL, '"f11"', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
SELECT pg_catalog.setval('ibldb.changes_id_seq', 10, true);
SELECT pg_catalog.setval('ibldb.collections_id_seq', 11, true);
SELECT pg_catalog.setval('ibldb.counter_1', 11, true);
SELECT pg_catalog.setval('ibldb.counter_10', 519, true);
SELECT pg_catalog.setval('ibldb.counter_11', 160, true);
SELECT pg_catalog.setval('ibldb.counter_2', 11, true);
SELECT pg_catalog.setval('ibldb.counter_3', 5, true);
SELECT pg_catalog.setval('ibldb.counter_4', 4, true);
SELECT pg_catalog.setval('ibldb.counter_5', 8, true);
SELECT pg_catalog.setval('ibldb.counter_6', 0, false);
SELECT pg_catalog.setval('ibldb.counter_7', 9, true);
SELECT pg_catalog.setval('ibldb.counter_8', 11, true);
SELECT pg_catalog.setval('ibldb.counter_9', 11, true);
SELECT pg_catalog.setval('ibldb.history_position_seq', 21, true);
SELECT pg_catalog.setval('ibldb.revisions', 29, true);
SELECT pg_catalog.setval('ibldb.tags_10_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_10_odd_id_seq', 520, true);
SELECT pg_catalog.setval('ibldb.tags_11_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_11_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_1_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_1_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_2_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_2_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_3_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_3_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_4_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_4_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_5_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_5_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_6_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_6_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_7_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_7_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_8_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_8_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_9_even_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.tags_9_odd_id_seq', 1, false);
SELECT pg_catalog.setval('ibldb.upkeep_id_seq', 8, true);
ALTER TABLE ONLY ibldb.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY ibldb.artifacts
    ADD CONSTRAINT artifacts_pkey PRIMARY KEY (collection, digest);
ALTER TABLE ONLY ibldb.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.clocks
    ADD CONSTRAINT clocks_pkey PRIMARY KEY (collection);
ALTER TABLE ONLY ibldb.collections
    ADD CONSTRAINT collections_name_key UNIQUE (name);
ALTER TABLE ONLY ibldb.collections
    ADD CONSTRAINT collections_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.follows
    ADD CONSTRAINT follows_pkey PRIMARY KEY (collection);
ALTER TABLE ONLY ibldb.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_10
    ADD CONSTRAINT instances_10_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_11
    ADD CONSTRAINT instances_11_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_1
    ADD CONSTRAINT instances_1_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_2
    ADD CONSTRAINT instances_2_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_3
    ADD CONSTRAINT instances_3_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_4
    ADD CONSTRAINT instances_4_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_5
    ADD CONSTRAINT instances_5_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_6
    ADD CONSTRAINT instances_6_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_7
    ADD CONSTRAINT instances_7_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_8
    ADD CONSTRAINT instances_8_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.instances_9
    ADD CONSTRAINT instances_9_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.points_10_even
    ADD CONSTRAINT points_10_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_10_odd
    ADD CONSTRAINT points_10_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_11_even
    ADD CONSTRAINT points_11_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_11_odd
    ADD CONSTRAINT points_11_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_1_even
    ADD CONSTRAINT points_1_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_1_odd
    ADD CONSTRAINT points_1_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_2_even
    ADD CONSTRAINT points_2_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_2_odd
    ADD CONSTRAINT points_2_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_3_even
    ADD CONSTRAINT points_3_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_3_odd
    ADD CONSTRAINT points_3_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_4_even
    ADD CONSTRAINT points_4_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_4_odd
    ADD CONSTRAINT points_4_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_5_even
    ADD CONSTRAINT points_5_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_5_odd
    ADD CONSTRAINT points_5_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_6_even
    ADD CONSTRAINT points_6_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_6_odd
    ADD CONSTRAINT points_6_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_7_even
    ADD CONSTRAINT points_7_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_7_odd
    ADD CONSTRAINT points_7_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_8_even
    ADD CONSTRAINT points_8_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_8_odd
    ADD CONSTRAINT points_8_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_9_even
    ADD CONSTRAINT points_9_even_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.points_9_odd
    ADD CONSTRAINT points_9_odd_pkey PRIMARY KEY (key, generation);
ALTER TABLE ONLY ibldb.row_states
    ADD CONSTRAINT row_states_pkey PRIMARY KEY (collection, id);
ALTER TABLE ONLY ibldb.tags_10_even
    ADD CONSTRAINT tags_10_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_10_odd
    ADD CONSTRAINT tags_10_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_11_even
    ADD CONSTRAINT tags_11_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_11_odd
    ADD CONSTRAINT tags_11_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_1_even
    ADD CONSTRAINT tags_1_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_1_odd
    ADD CONSTRAINT tags_1_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_2_even
    ADD CONSTRAINT tags_2_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_2_odd
    ADD CONSTRAINT tags_2_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_3_even
    ADD CONSTRAINT tags_3_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_3_odd
    ADD CONSTRAINT tags_3_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_4_even
    ADD CONSTRAINT tags_4_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_4_odd
    ADD CONSTRAINT tags_4_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_5_even
    ADD CONSTRAINT tags_5_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_5_odd
    ADD CONSTRAINT tags_5_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_6_even
    ADD CONSTRAINT tags_6_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_6_odd
    ADD CONSTRAINT tags_6_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_7_even
    ADD CONSTRAINT tags_7_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_7_odd
    ADD CONSTRAINT tags_7_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_8_even
    ADD CONSTRAINT tags_8_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_8_odd
    ADD CONSTRAINT tags_8_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_9_even
    ADD CONSTRAINT tags_9_even_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.tags_9_odd
    ADD CONSTRAINT tags_9_odd_pkey PRIMARY KEY (id);
ALTER TABLE ONLY ibldb.upkeep
    ADD CONSTRAINT upkeep_pkey PRIMARY KEY (id);
CREATE INDEX instances_10_key_age_target_weight_idx ON ibldb.instances_10 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_10_key_corrected_idx ON ibldb.instances_10 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_10_metadata_idx ON ibldb.instances_10 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_10_target_idx ON ibldb.instances_10 USING btree (target);
CREATE INDEX instances_11_key_age_target_weight_idx ON ibldb.instances_11 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_11_key_corrected_idx ON ibldb.instances_11 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_11_metadata_idx ON ibldb.instances_11 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_11_newest ON ibldb.instances_11 USING btree (counts_from);
CREATE INDEX instances_11_newest_at_key ON ibldb.instances_11 USING btree (key, counts_from DESC NULLS LAST, age DESC) INCLUDE (target, weight);
CREATE INDEX instances_11_target_idx ON ibldb.instances_11 USING btree (target);
CREATE INDEX instances_1_key_age_target_weight_idx ON ibldb.instances_1 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_1_key_corrected_idx ON ibldb.instances_1 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_1_metadata_idx ON ibldb.instances_1 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_1_target_idx ON ibldb.instances_1 USING btree (target);
CREATE INDEX instances_2_key_age_target_weight_idx ON ibldb.instances_2 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_2_key_corrected_idx ON ibldb.instances_2 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_2_metadata_idx ON ibldb.instances_2 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_2_target_idx ON ibldb.instances_2 USING btree (target);
CREATE INDEX instances_3_key_age_target_weight_idx ON ibldb.instances_3 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_3_key_corrected_idx ON ibldb.instances_3 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_3_metadata_idx ON ibldb.instances_3 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_4_key_age_target_weight_idx ON ibldb.instances_4 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_4_key_corrected_idx ON ibldb.instances_4 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_4_metadata_idx ON ibldb.instances_4 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_4_target_idx ON ibldb.instances_4 USING btree (target);
CREATE INDEX instances_5_key_age_target_weight_idx ON ibldb.instances_5 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_5_key_corrected_idx ON ibldb.instances_5 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_5_metadata_idx ON ibldb.instances_5 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_7_key_age_target_weight_idx ON ibldb.instances_7 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_7_key_corrected_idx ON ibldb.instances_7 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_7_metadata_idx ON ibldb.instances_7 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_7_target_idx ON ibldb.instances_7 USING btree (target);
CREATE INDEX instances_8_key_age_target_weight_idx ON ibldb.instances_8 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_8_key_corrected_idx ON ibldb.instances_8 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_8_metadata_idx ON ibldb.instances_8 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_8_target_idx ON ibldb.instances_8 USING btree (target);
CREATE INDEX instances_9_key_age_target_weight_idx ON ibldb.instances_9 USING btree (key, age) INCLUDE (target, weight);
CREATE INDEX instances_9_key_corrected_idx ON ibldb.instances_9 USING btree (key, corrected) WHERE (corrected IS NOT NULL);
CREATE INDEX instances_9_metadata_idx ON ibldb.instances_9 USING gin (metadata jsonb_path_ops) WHERE (metadata IS NOT NULL);
CREATE INDEX instances_9_target_idx ON ibldb.instances_9 USING btree (target);
CREATE INDEX ix_ibldb_categories_collection ON ibldb.categories USING btree (collection);
CREATE INDEX ix_ibldb_categories_value ON ibldb.categories USING hash (value);
CREATE INDEX ix_ibldb_changes_collection ON ibldb.changes USING btree (collection);
CREATE INDEX ix_ibldb_history_at ON ibldb.history USING btree (collection, at, "position");
CREATE UNIQUE INDEX ix_ibldb_history_number ON ibldb.history USING btree (collection, number) WHERE (number IS NOT NULL);
CREATE INDEX ix_ibldb_history_pending ON ibldb.history USING btree (collection) WHERE (at IS NULL);
CREATE INDEX ix_ibldb_history_settings ON ibldb.history USING btree (collection) WHERE (settings IS NOT NULL);
CREATE UNIQUE INDEX ix_ibldb_history_start ON ibldb.history USING btree (collection) WHERE (kind = 'start'::text);
CREATE INDEX ix_ibldb_queue_at ON ibldb.queue USING btree (collection, at);
CREATE INDEX ix_ibldb_row_states_model ON ibldb.row_states USING btree (collection, model);
CREATE INDEX ix_ibldb_upkeep_collection ON ibldb.upkeep USING btree (collection, task);
CREATE INDEX points_10_1_cells ON ibldb.points_10_odd USING btree (cell) INCLUDE (key, vector) WHERE (generation = 1);
CREATE INDEX points_5_odd_btree ON ibldb.points_5_odd USING btree (line) INCLUDE (key, generation);
CREATE INDEX tags_10_odd_code_cell_idx ON ibldb.tags_10_odd USING btree (code, cell) WHERE ((generation = 1) AND (field = 0));
CREATE INDEX tags_10_odd_key ON ibldb.tags_10_odd USING btree (key);
CREATE INDEX versions_10_change_idx ON ibldb.versions_10 USING btree (change);
CREATE INDEX versions_10_id_idx ON ibldb.versions_10 USING btree (id);
CREATE INDEX versions_11_change_idx ON ibldb.versions_11 USING btree (change);
CREATE INDEX versions_11_id_idx ON ibldb.versions_11 USING btree (id);
CREATE INDEX versions_1_change_idx ON ibldb.versions_1 USING btree (change);
CREATE INDEX versions_1_id_idx ON ibldb.versions_1 USING btree (id);
CREATE INDEX versions_2_change_idx ON ibldb.versions_2 USING btree (change);
CREATE INDEX versions_2_id_idx ON ibldb.versions_2 USING btree (id);
CREATE INDEX versions_3_change_idx ON ibldb.versions_3 USING btree (change);
CREATE INDEX versions_3_id_idx ON ibldb.versions_3 USING btree (id);
CREATE INDEX versions_4_change_idx ON ibldb.versions_4 USING btree (change);
CREATE INDEX versions_4_id_idx ON ibldb.versions_4 USING btree (id);
CREATE INDEX versions_5_change_idx ON ibldb.versions_5 USING btree (change);
CREATE INDEX versions_5_id_idx ON ibldb.versions_5 USING btree (id);
CREATE INDEX versions_6_change_idx ON ibldb.versions_6 USING btree (change);
CREATE INDEX versions_6_id_idx ON ibldb.versions_6 USING btree (id);
CREATE INDEX versions_7_change_idx ON ibldb.versions_7 USING btree (change);
CREATE INDEX versions_7_id_idx ON ibldb.versions_7 USING btree (id);
CREATE INDEX versions_8_change_idx ON ibldb.versions_8 USING btree (change);
CREATE INDEX versions_8_id_idx ON ibldb.versions_8 USING btree (id);
CREATE INDEX versions_9_change_idx ON ibldb.versions_9 USING btree (change);
CREATE INDEX versions_9_id_idx ON ibldb.versions_9 USING btree (id);
CREATE CONSTRAINT TRIGGER stamp AFTER INSERT OR UPDATE OF at ON ibldb.history DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN ((new.at IS NULL)) EXECUTE FUNCTION ibldb.stamp_history();
ALTER TABLE ibldb.history ENABLE ALWAYS TRIGGER stamp;
ALTER TABLE ONLY ibldb.artifacts
    ADD CONSTRAINT artifacts_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.categories
    ADD CONSTRAINT categories_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.changes
    ADD CONSTRAINT changes_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.clocks
    ADD CONSTRAINT clocks_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.follows
    ADD CONSTRAINT follows_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.history
    ADD CONSTRAINT history_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.row_states
    ADD CONSTRAINT row_states_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.follows(collection) ON DELETE CASCADE;
ALTER TABLE ONLY ibldb.upkeep
    ADD CONSTRAINT upkeep_collection_fkey FOREIGN KEY (collection) REFERENCES ibldb.collections(id) ON DELETE CASCADE;
REVOKE ALL ON FUNCTION ibldb.stamp_history() FROM PUBLIC;
