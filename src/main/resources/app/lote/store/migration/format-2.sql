-- Format 2, as version 0.2.0 made it. It is frozen: the step from format 1 writes it, and the step to format 3 reads it.
CREATE TABLE store_state (commits BIGINT NOT NULL, clock_trusted BIGINT NOT NULL, clock_seen BIGINT NOT NULL);
INSERT INTO store_state VALUES (0, 0, 0);
CREATE TABLE catalogs (id INTEGER PRIMARY KEY, name VARCHAR UNIQUE, indexed INTEGER NOT NULL DEFAULT 0, deleted
    VARBINARY, deleted_checksum INTEGER);
INSERT INTO catalogs (id, name) VALUES (1, 'main');
CREATE TABLE products (id BIGINT PRIMARY KEY, sku VARCHAR NOT NULL, name VARCHAR, price DECFLOAT, currency VARCHAR,
    stock DECFLOAT, category VARCHAR, barcode VARCHAR, brand VARCHAR, description VARCHAR, extra VARCHAR, locked BOOLEAN
    NOT NULL, priced_by BIGINT NOT NULL, priced_at BIGINT NOT NULL, looked_up BOOLEAN NOT NULL, past_price INTEGER NOT
    NULL, checksum INTEGER NOT NULL);
CREATE TABLE offers (id BIGINT PRIMARY KEY, sku VARCHAR NOT NULL, name VARCHAR, price DECFLOAT, currency VARCHAR, stock
    DECFLOAT, category VARCHAR, barcode VARCHAR, brand VARCHAR, description VARCHAR, extra VARCHAR, locked BOOLEAN NOT
    NULL, priced_by BIGINT NOT NULL, priced_at BIGINT NOT NULL, looked_up BOOLEAN NOT NULL, past_price INTEGER NOT NULL,
    checksum INTEGER NOT NULL, tax DECFLOAT, tied_to INTEGER, withdrawn BOOLEAN NOT NULL);
CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name VARCHAR NOT NULL, catalog INTEGER NOT NULL, definition VARCHAR NOT
    NULL, link_state VARCHAR NOT NULL, link_job BIGINT);
CREATE TABLE sku_blocks (catalog INTEGER NOT NULL, lowest VARCHAR NOT NULL, entries VARBINARY NOT NULL, checksum INTEGER
    NOT NULL, PRIMARY KEY (catalog, lowest));
CREATE TABLE past_prices (id BIGINT PRIMARY KEY, price DECFLOAT NOT NULL, currency VARCHAR, priced_by BIGINT NOT NULL,
    priced_at BIGINT NOT NULL, looked_up BOOLEAN NOT NULL, past_price INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE jobs (id BIGINT PRIMARY KEY, kind VARCHAR NOT NULL, spec VARCHAR NOT NULL, catalog INTEGER NOT NULL,
    catalog_name VARCHAR NOT NULL, parent BIGINT, supplier INTEGER, file_copy VARCHAR, request_key VARCHAR UNIQUE,
    dry_run BOOLEAN NOT NULL, precedence BIGINT NOT NULL, products_before INTEGER NOT NULL DEFAULT 0, state VARCHAR NOT
    NULL, reason VARCHAR, error VARCHAR, shelf VARCHAR NOT NULL DEFAULT 'KEPT', swept BOOLEAN NOT NULL DEFAULT FALSE,
    attended BOOLEAN NOT NULL, dropped BOOLEAN NOT NULL, resumed BOOLEAN NOT NULL DEFAULT FALSE, attempts INTEGER NOT
    NULL DEFAULT 0, retried INTEGER NOT NULL DEFAULT 0, last_run BIGINT NOT NULL, accepted_at BIGINT NOT NULL,
    not_before BIGINT NOT NULL, deadline BIGINT NOT NULL, started_at BIGINT, stopped_at BIGINT, aged_from BIGINT);
CREATE INDEX jobs_by_parent ON jobs (parent);
CREATE TABLE checkpoints (job BIGINT PRIMARY KEY, phase VARCHAR NOT NULL DEFAULT 'PREPARE', position BIGINT NOT NULL
    DEFAULT 0, total INTEGER, created INTEGER NOT NULL DEFAULT 0, updated INTEGER NOT NULL DEFAULT 0, unchanged INTEGER
    NOT NULL DEFAULT 0, skipped INTEGER NOT NULL DEFAULT 0, rejected INTEGER NOT NULL DEFAULT 0, warnings INTEGER NOT
    NULL DEFAULT 0, held INTEGER NOT NULL DEFAULT 0, outdated INTEGER NOT NULL DEFAULT 0, withdrawn INTEGER NOT NULL
    DEFAULT 0, reading_nanos BIGINT NOT NULL DEFAULT 0, validating_nanos BIGINT NOT NULL DEFAULT 0, looking_up_nanos
    BIGINT NOT NULL DEFAULT 0, saving_nanos BIGINT NOT NULL DEFAULT 0, canary VARCHAR, fruitless INTEGER NOT NULL
    DEFAULT 0, first_record BIGINT, last_record BIGINT, edits INTEGER NOT NULL DEFAULT 0);
CREATE TABLE timeline (id BIGINT PRIMARY KEY, job_number BIGINT NOT NULL, happened_at BIGINT NOT NULL, state VARCHAR NOT
    NULL, cause VARCHAR NOT NULL);
CREATE INDEX timeline_by_job ON timeline (job_number);
CREATE TABLE journal (id BIGINT PRIMARY KEY, job BIGINT NOT NULL, edits VARBINARY NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE inherited_values (heir BIGINT NOT NULL, entity BIGINT NOT NULL, field VARCHAR NOT NULL, after_record BIGINT
    NOT NULL, last_record BIGINT NOT NULL, earlier VARBINARY NOT NULL, PRIMARY KEY (heir, entity, field, after_record,
    last_record));
CREATE TABLE problems (id BIGINT PRIMARY KEY, place BIGINT NOT NULL, kind VARCHAR NOT NULL, sku VARCHAR, header VARCHAR,
    cell VARCHAR, message VARCHAR NOT NULL);
CREATE TABLE held_changes (id BIGINT PRIMARY KEY, entity BIGINT NOT NULL, field VARCHAR NOT NULL, proposed VARBINARY NOT
    NULL, closed_by BIGINT, shop INTEGER NOT NULL DEFAULT 0, replaced VARBINARY);
CREATE INDEX held_changes_by_entity ON held_changes (entity);
CREATE TABLE lessons (id BIGINT PRIMARY KEY, catalog INTEGER NOT NULL, headers VARCHAR NOT NULL, answers VARCHAR,
    sets_limit BOOLEAN NOT NULL, max_change DECFLOAT, reading VARCHAR);
CREATE TABLE sources (name VARCHAR PRIMARY KEY, definition VARCHAR NOT NULL);
CREATE TABLE outbox (id VARCHAR PRIMARY KEY, import_id BIGINT NOT NULL, destination VARCHAR NOT NULL, body VARCHAR NOT
    NULL, attempts INTEGER NOT NULL DEFAULT 0, next_try BIGINT, error VARCHAR);
CREATE TABLE shops (id INTEGER PRIMARY KEY, name VARCHAR UNIQUE, catalog INTEGER NOT NULL, connection VARCHAR NOT NULL,
    secret_env VARCHAR, decimals INTEGER NOT NULL DEFAULT 2, unsendable VARBINARY, listed VARBINARY);
CREATE TABLE shop_links (id BIGINT PRIMARY KEY, link VARBINARY NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE shop_writes (id BIGINT PRIMARY KEY, unsettled_in INTEGER, arrived BOOLEAN NOT NULL, sent VARBINARY NOT
    NULL, checksum INTEGER NOT NULL);
CREATE INDEX shop_writes_unsettled ON shop_writes (unsettled_in);
CREATE TABLE shop_runs (job BIGINT PRIMARY KEY, done VARBINARY NOT NULL, checksum INTEGER NOT NULL);
