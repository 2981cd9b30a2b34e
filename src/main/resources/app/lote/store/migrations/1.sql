-- Times are milliseconds since 1970. A "row key" is an import's number times 2^24 plus a row's number: tables that
-- have one as their primary key grow at their end and need no other index.

CREATE TABLE catalogs (
    id INTEGER PRIMARY KEY,
    name VARCHAR NOT NULL UNIQUE
);
INSERT INTO catalogs VALUES (1, 'main');

CREATE TABLE products (
    id BIGINT PRIMARY KEY,      -- the row key that created it
    catalog INTEGER NOT NULL,
    code VARCHAR NOT NULL,      -- the catalog's id, a colon and the SKU: H2 keeps a one-column index much faster
    name VARCHAR,
    price DECFLOAT,
    currency VARCHAR,
    stock DECFLOAT,
    category VARCHAR,
    barcode VARCHAR,
    brand VARCHAR,
    description VARCHAR,
    extra VARCHAR,              -- a JSON object
    seen_by BIGINT NOT NULL,    -- the row key that last saved it or found it unchanged
    priced_by BIGINT NOT NULL,  -- the row key that set its price, or 0
    priced_at BIGINT NOT NULL,
    looked_up BOOLEAN NOT NULL  -- whether that price is the price source's, not the sheet's
);
CREATE UNIQUE INDEX products_by_sku ON products (code);

-- What an unfinished dry run would have saved so far. Here "catalog" is the dry run's number.
CREATE TABLE trial_products AS SELECT * FROM products WITH NO DATA;
CREATE INDEX trial_products_by_id ON trial_products (id);
CREATE UNIQUE INDEX trial_products_by_sku ON trial_products (code);

-- The prices that products had before their present one.
CREATE TABLE past_prices (
    id BIGINT PRIMARY KEY,      -- the row key that replaced it
    product BIGINT NOT NULL,
    price DECFLOAT NOT NULL,
    currency VARCHAR,
    priced_by BIGINT NOT NULL,
    priced_at BIGINT NOT NULL,
    looked_up BOOLEAN NOT NULL
);
CREATE INDEX past_prices_by_product ON past_prices (product);

CREATE TABLE imports (
    id BIGINT PRIMARY KEY,
    request_key VARCHAR UNIQUE,
    file_name VARCHAR NOT NULL,
    file_copy VARCHAR NOT NULL,
    retry_of BIGINT,
    dropped_at VARCHAR,
    catalog VARCHAR NOT NULL,
    dry_run BOOLEAN NOT NULL,
    options VARCHAR NOT NULL,
    layout VARCHAR,
    total INTEGER,
    state VARCHAR NOT NULL,
    reason VARCHAR,
    error VARCHAR,
    shelf VARCHAR NOT NULL DEFAULT 'KEPT',
    attended BOOLEAN NOT NULL,                  -- a terminal command waits for it
    resumed BOOLEAN NOT NULL DEFAULT FALSE,
    attempts INTEGER NOT NULL DEFAULT 0,
    fruitless INTEGER NOT NULL DEFAULT 0,       -- runs in a row that saved nothing, the present one included
    retried INTEGER NOT NULL DEFAULT 0,
    precedence BIGINT,                          -- the timeline step of its first start; a retry has its original's
    last_run BIGINT NOT NULL,                   -- the timeline step of its last start, or of its acceptance
    accepted_at BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    started_at BIGINT,
    stopped_at BIGINT,
    created INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL DEFAULT 0,
    unchanged INTEGER NOT NULL DEFAULT 0,
    skipped INTEGER NOT NULL DEFAULT 0,
    rejected INTEGER NOT NULL DEFAULT 0,
    warnings INTEGER NOT NULL DEFAULT 0,
    answered_sku VARCHAR,                       -- one that the price source has priced
    reading_nanos BIGINT NOT NULL DEFAULT 0,
    validating_nanos BIGINT NOT NULL DEFAULT 0,
    looking_up_nanos BIGINT NOT NULL DEFAULT 0,
    saving_nanos BIGINT NOT NULL DEFAULT 0,
    undo_outcome VARCHAR,
    undo_below BIGINT,                          -- the undo goes on with the batches under this row key
    undo_done INTEGER NOT NULL DEFAULT 0,
    undo_restored INTEGER NOT NULL DEFAULT 0,
    undo_kept INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE timeline (
    id BIGINT PRIMARY KEY,
    import_id BIGINT NOT NULL,
    happened_at BIGINT NOT NULL,
    state VARCHAR NOT NULL,
    cause VARCHAR NOT NULL
);
CREATE INDEX timeline_by_import ON timeline (import_id);

-- What each saved row did, before and after: one record a batch, as JournalBytes writes it.
CREATE TABLE journal (
    id BIGINT PRIMARY KEY,      -- the row key of its last entry
    entries VARBINARY NOT NULL
);

CREATE TABLE problems (
    id BIGINT PRIMARY KEY,      -- the row key times 16, plus a number that tells one row's problems apart
    kind VARCHAR NOT NULL,
    sku VARCHAR,
    header VARCHAR,
    cell VARCHAR,
    message VARCHAR NOT NULL
);

-- The rows that an undo left alone.
CREATE TABLE kept_rows (
    id BIGINT PRIMARY KEY,
    sku VARCHAR NOT NULL,
    later_import BIGINT NOT NULL
);

CREATE TABLE sources (
    name VARCHAR PRIMARY KEY,
    definition VARCHAR NOT NULL
);

CREATE TABLE mappings (
    catalog VARCHAR NOT NULL,
    headers VARCHAR NOT NULL,
    fields VARCHAR NOT NULL,
    PRIMARY KEY (catalog, headers)
);

CREATE TABLE outbox (
    id VARCHAR PRIMARY KEY,
    import_id BIGINT NOT NULL,
    destination VARCHAR NOT NULL,
    body VARCHAR NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    next_try BIGINT,            -- null once Lote has stopped trying by itself
    error VARCHAR
);

CREATE TABLE compaction (bytes BIGINT NOT NULL);
INSERT INTO compaction VALUES (0);
