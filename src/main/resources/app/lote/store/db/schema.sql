-- Format 3. Times are milliseconds since 1970. Most large tables have one BIGINT as their key, with an owner's id in its
-- high half and a rising number in its low half. They grow at their end and need no other index, which matters because
-- every commit writes each page that it has touched anew. A checksum is there because H2 reads a damaged page as long as
-- it can be parsed.

CREATE TABLE store_state (
    commits BIGINT NOT NULL,            -- counts write transactions; the file "commits-3" repeats it
    clock_trusted BIGINT NOT NULL,      -- a time that the clock has since run on from for a day
    clock_seen BIGINT NOT NULL          -- the next time to be trusted
);
INSERT INTO store_state VALUES (0, 0, 0);

CREATE TABLE catalogs (
    id INTEGER PRIMARY KEY,
    name VARCHAR UNIQUE,                -- null once it is removed; its id is never used again
    indexed INTEGER NOT NULL DEFAULT 0, -- the products up to this number are in sku_blocks; -1 once all its rows are gone
    deleted VARBINARY,                  -- the numbers of its deleted products, as a Roaring bitmap
    deleted_checksum INTEGER,
    currency VARCHAR,                   -- null until a person has named it, or a supplier's list has needed it
    currency_checksum INTEGER
);
INSERT INTO catalogs (id, name) VALUES (1, 'main');

-- A SKU keeps its row and its number for good. A deleted product's row is empty.
CREATE TABLE products (
    id BIGINT PRIMARY KEY,              -- catalog, number
    sku VARCHAR NOT NULL,
    name VARCHAR,
    price DECFLOAT,
    currency VARCHAR,
    stock DECFLOAT,
    category VARCHAR,
    barcode VARCHAR,
    brand VARCHAR,
    description VARCHAR,
    extra VARCHAR,                      -- a JSON object
    locked BOOLEAN NOT NULL,
    priced_by BIGINT NOT NULL,          -- the job and the row that set its price, or 0
    priced_at BIGINT NOT NULL,
    looked_up BOOLEAN NOT NULL,         -- whether that price is the price source's, not the sheet's
    past_price INTEGER NOT NULL,        -- the number of its previous price in past_prices, or 0
    checksum INTEGER NOT NULL,
    supply VARBINARY,                   -- its offers, what people have stated and what was derived, as SupplyCodec writes it
    cost DECFLOAT,                      -- that of its best offer and its margin in percent, to sort and filter by
    margin DECFLOAT
);

-- Each supplier's offers, in a hidden catalog that has the supplier's id. A row holds a block of them: see OfferTable.
CREATE TABLE offers (
    id BIGINT PRIMARY KEY,              -- supplier, the block's first number
    block VARBINARY NOT NULL,
    checksum INTEGER NOT NULL
);

CREATE TABLE suppliers (
    id INTEGER PRIMARY KEY,
    name VARCHAR NOT NULL,
    catalog INTEGER NOT NULL,           -- the one whose products it supplies
    rules VARCHAR NOT NULL,             -- JSON; only a job changes those that can move a price
    removed BOOLEAN NOT NULL,           -- repeats a rule
    options VARCHAR NOT NULL,           -- JSON
    shop INTEGER,                       -- the one that its lists are published to
    checksum INTEGER NOT NULL
);

CREATE TABLE supplier_lists (
    supplier INTEGER NOT NULL,
    number INTEGER NOT NULL,
    partial BOOLEAN NOT NULL,
    origin VARCHAR,                     -- JSON
    checksum INTEGER NOT NULL,
    link_state VARCHAR,                 -- JSON
    link_job BIGINT,                    -- the last import that was queued for its link
    PRIMARY KEY (supplier, number)
);

-- What the central banks last answered, for the suppliers whose exchange rates follow one.
CREATE TABLE bank_states (
    request VARCHAR PRIMARY KEY,        -- "ecb", or "ptax" and a currency
    state VARCHAR NOT NULL,             -- JSON
    checksum INTEGER NOT NULL
);

-- The owner's mailboxes.
CREATE TABLE mail_accounts (
    address VARCHAR PRIMARY KEY,
    account VARCHAR NOT NULL,           -- JSON
    checksum INTEGER NOT NULL
);

-- The SSH host keys that servers showed first, and the keys and certificates that the owner has accepted.
CREATE TABLE server_fingerprints (
    server VARCHAR PRIMARY KEY,         -- host, a colon and port
    fingerprint VARCHAR NOT NULL
);

-- How each import read a supplier's file. For a list and a set of headers, the latest counts.
CREATE TABLE list_shapes (
    job BIGINT PRIMARY KEY,
    supplier INTEGER NOT NULL,
    list INTEGER NOT NULL,
    headers VARCHAR NOT NULL,           -- JSON
    shape VARCHAR NOT NULL,             -- JSON
    checksum INTEGER NOT NULL
);

-- The products' SKU index: sorted blocks of SKUs with their products' numbers.
CREATE TABLE sku_blocks (
    catalog INTEGER NOT NULL,
    lowest VARCHAR NOT NULL,            -- no SKU in the block sorts before this; empty in the first block
    entries VARBINARY NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (catalog, lowest)
);

-- Each product's earlier prices and each offer's earlier costs, as a list that leads back from it.
CREATE TABLE past_prices (
    id BIGINT PRIMARY KEY,              -- catalog, the number of the row's last entry
    entries VARBINARY NOT NULL,         -- as PastPrices writes them
    checksum INTEGER NOT NULL
);

-- What offers were before each batch that changed their costs, or whether they are listed. It outlives the journal.
CREATE TABLE past_offers (
    id BIGINT PRIMARY KEY,              -- supplier, the number of the batch's journal record
    job BIGINT NOT NULL,
    offers VARBINARY NOT NULL,          -- as PastOffers writes them
    checksum INTEGER NOT NULL
);

CREATE TABLE jobs (
    id BIGINT PRIMARY KEY,              -- its number; an undo uses up none, and so gets an id below 0
    kind VARCHAR NOT NULL,
    spec VARCHAR NOT NULL,              -- JSON
    spec_checksum INTEGER NOT NULL,
    catalog INTEGER NOT NULL,
    catalog_name VARCHAR NOT NULL,      -- shown once that catalog is removed, or if it never existed
    parent BIGINT,
    supplier INTEGER,
    file_copy VARCHAR,                  -- the name of the file that it needs, under "files"
    request_key VARCHAR UNIQUE,
    dry_run BOOLEAN NOT NULL,
    doubted BOOLEAN NOT NULL DEFAULT FALSE, -- a dry run of a doubtful list, which waits for the owner until it is dismissed
    demo_data BOOLEAN NOT NULL DEFAULT FALSE, -- it brings demo data, so its catalog may never go with a real shop
    precedence BIGINT NOT NULL,
    products_before INTEGER NOT NULL DEFAULT 0, -- its catalog's highest number when it first started
    state VARCHAR NOT NULL,
    reason VARCHAR,
    error VARCHAR,
    retention VARCHAR NOT NULL DEFAULT 'KEPT',
    swept BOOLEAN NOT NULL DEFAULT FALSE, -- it is pruned, and its problems have been deleted
    attended BOOLEAN NOT NULL,          -- someone waits for it, and takes it along if they die
    dropped BOOLEAN NOT NULL,           -- its file has yet to be moved out of the watched folder
    resumed BOOLEAN NOT NULL DEFAULT FALSE,
    attempts INTEGER NOT NULL DEFAULT 0,
    retried INTEGER NOT NULL DEFAULT 0,
    last_run BIGINT NOT NULL,           -- the timeline step of its last start, or of its acceptance
    accepted_at BIGINT NOT NULL,
    not_before BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    started_at BIGINT,
    stopped_at BIGINT,
    aged_from BIGINT                    -- when it stopped, but never before the trusted time: pruning counts from here
);
CREATE INDEX jobs_by_parent ON jobs (parent);

-- What changes with every batch, apart from the jobs so that a commit rewrites little.
CREATE TABLE checkpoints (
    job BIGINT PRIMARY KEY,
    phase VARCHAR NOT NULL DEFAULT 'PREPARE',
    position BIGINT NOT NULL DEFAULT 0,
    total INTEGER,
    created INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL DEFAULT 0,
    unchanged INTEGER NOT NULL DEFAULT 0,
    skipped INTEGER NOT NULL DEFAULT 0,
    rejected INTEGER NOT NULL DEFAULT 0,
    warnings INTEGER NOT NULL DEFAULT 0,
    held INTEGER NOT NULL DEFAULT 0,
    outdated INTEGER NOT NULL DEFAULT 0,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    unmatched INTEGER NOT NULL DEFAULT 0,
    reading_nanos BIGINT NOT NULL DEFAULT 0,
    validating_nanos BIGINT NOT NULL DEFAULT 0,
    looking_up_nanos BIGINT NOT NULL DEFAULT 0,
    saving_nanos BIGINT NOT NULL DEFAULT 0,
    canary VARCHAR,
    runs_without_progress INTEGER NOT NULL DEFAULT 0, -- runs in a row that saved nothing, the present one included
    first_record BIGINT,                -- its journal records lie between these two; null while it has none
    last_record BIGINT,
    edits INTEGER NOT NULL DEFAULT 0    -- how many edits those records hold
);

CREATE TABLE timeline (
    id BIGINT PRIMARY KEY,
    job_number BIGINT NOT NULL,
    happened_at BIGINT NOT NULL,
    state VARCHAR NOT NULL,
    cause VARCHAR NOT NULL
);
CREATE INDEX timeline_by_job ON timeline (job_number);

-- What jobs did: one record a batch, as JournalCodec writes it, in the order of their commits.
CREATE TABLE journal (
    id BIGINT PRIMARY KEY,              -- the commit's number
    job BIGINT NOT NULL,
    edits VARBINARY NOT NULL,
    checksum INTEGER NOT NULL
);

-- Values from before undone jobs, which a later job restores if it is undone too. See UndoRule.
CREATE TABLE inherited_values (
    heir BIGINT NOT NULL,
    entity BIGINT NOT NULL,
    field VARCHAR NOT NULL,
    after_record BIGINT NOT NULL,       -- it applies to the heir's records after this one, up to the next
    last_record BIGINT NOT NULL,
    earlier VARBINARY NOT NULL,
    checksum INTEGER NOT NULL,
    PRIMARY KEY (heir, entity, field, after_record, last_record)
);

CREATE TABLE problems (
    id BIGINT PRIMARY KEY,              -- job, number
    place BIGINT NOT NULL,              -- the file's table, row
    kind VARCHAR NOT NULL,
    sku VARCHAR,
    header VARCHAR,
    cell VARCHAR,
    message VARCHAR NOT NULL,
    alike INTEGER NOT NULL,             -- so many problems right before it differ only in their place and SKU
    earlier VARBINARY                   -- the places and SKUs of those
);

CREATE TABLE held_changes (
    id BIGINT PRIMARY KEY,              -- that of its problem
    target VARCHAR NOT NULL,
    entity BIGINT NOT NULL,
    field VARCHAR NOT NULL,
    proposed VARBINARY NOT NULL,
    checksum INTEGER NOT NULL,
    closed_by BIGINT,                   -- the job that accepted or overtook it, 0 if dismissed, null while it waits
    moved BOOLEAN NOT NULL DEFAULT FALSE, -- the rules have given another price since, which waits under a later job
    shop INTEGER NOT NULL DEFAULT 0,    -- the shop that it would be sent to, if that is its target
    replaced VARBINARY                  -- what that shop showed
);
CREATE INDEX held_changes_by_entity ON held_changes (entity);

-- What the user answered about each import's sheet. For a set of headers, the latest that gives an answer counts.
CREATE TABLE remembered_answers (
    id BIGINT PRIMARY KEY,              -- the import's number, or below 0 if that is not known
    catalog INTEGER NOT NULL,           -- for a supplier's list, its hidden one
    headers VARCHAR NOT NULL,
    answers VARCHAR,                    -- JSON; null if it had none
    sets_limit BOOLEAN NOT NULL,
    max_change DECFLOAT,
    checksum INTEGER NOT NULL
);

CREATE TABLE sources (
    name VARCHAR PRIMARY KEY,
    definition VARCHAR NOT NULL,
    checksum INT NOT NULL               -- CRC-32C of the definition
);

CREATE TABLE outbox (
    id VARCHAR PRIMARY KEY,
    import_id BIGINT NOT NULL,
    destination VARCHAR NOT NULL,
    body VARCHAR NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    next_try BIGINT,                    -- null once Lote has stopped trying by itself
    error VARCHAR
);

-- The tables of shops follow. In them, a field is named by its key in ShopField.

CREATE TABLE shops (
    id INTEGER PRIMARY KEY,
    name VARCHAR UNIQUE,                -- null once it is removed; its id is never used again
    catalog INTEGER NOT NULL,
    connection VARCHAR NOT NULL,        -- JSON
    secret_env VARCHAR,
    checksum INTEGER NOT NULL
);

-- What Lote remembers from its last reading of a shop.
CREATE TABLE shop_notes (
    shop INTEGER PRIMARY KEY,
    notes VARBINARY NOT NULL,           -- as ShopCodec writes them
    checksum INTEGER NOT NULL
);

-- What Lote and a shop last agreed on for a product. Its fields share a row, since they are always read together.
CREATE TABLE shop_agreements (
    id BIGINT PRIMARY KEY,              -- shop, product number
    agreement VARBINARY NOT NULL,       -- the shop's item and a map by field, as ShopCodec writes them
    checksum INTEGER NOT NULL
);

-- Each value that a publish or its undo has sent, recorded before it was sent.
CREATE TABLE shop_writes (
    id BIGINT NOT NULL,                 -- job, product number
    field VARCHAR NOT NULL,
    unsettled_in INTEGER,               -- the shop, until it is known whether the value has arrived, and is in force
    awaited_until BIGINT NOT NULL,      -- until then, a shop that was slow to reply may still apply it; or 0
    arrived BOOLEAN NOT NULL,
    sent VARBINARY NOT NULL,            -- as ShopCodec writes it
    checksum INTEGER NOT NULL,
    PRIMARY KEY (id, field)
);
CREATE INDEX shop_writes_unsettled ON shop_writes (unsettled_in);

-- The products that a job is done with. Writes end in any order, so a position would not do.
CREATE TABLE shop_runs (
    job BIGINT PRIMARY KEY,
    done VARBINARY NOT NULL,            -- their numbers, as a Roaring bitmap
    checksum INTEGER NOT NULL
);

-- The sale prices that were running when each shop was last read.
CREATE TABLE shop_sale_prices (
    id BIGINT PRIMARY KEY,              -- shop, product number
    price DECFLOAT NOT NULL,
    checksum INTEGER NOT NULL
);

-- The products whose stock a supplier's list has stated, until a publish or a pull has dealt with that for the shop.
CREATE TABLE shop_restocks (
    shop INTEGER NOT NULL,
    job BIGINT NOT NULL,
    products VARBINARY NOT NULL,        -- their numbers, as a Roaring bitmap
    checksum INTEGER NOT NULL,
    PRIMARY KEY (shop, job)
);

-- The prices and stocks that have not changed in Lote since a publish of theirs was undone.
CREATE TABLE shop_undone_values (
    entity BIGINT NOT NULL,
    field VARCHAR NOT NULL,
    shop INTEGER NOT NULL,
    PRIMARY KEY (entity, field, shop)
);

-- The prices and stocks that were sent to the built-in demo shop.
CREATE TABLE demo_shop (
    name VARCHAR PRIMARY KEY,           -- the SKU, a dot and the field
    amount VARCHAR NOT NULL             -- as text, which keeps its decimals
);

-- The latest files that were moved out of the watched folder, to notice one that is still being written.
CREATE TABLE moved_files (
    id BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
    uri VARCHAR NOT NULL,               -- where the file was moved to
    copy VARCHAR NOT NULL               -- the name in files/ of what was imported
);

-- The alerts that the user has been notified of.
CREATE TABLE notified_alerts (
    alert_key VARCHAR PRIMARY KEY
);

-- The products that the user has dismissed from "Attention". A row goes once its product is mended.
CREATE TABLE dismissed_concerns (
    catalog INT NOT NULL,
    shop INT NOT NULL,                  -- the shop that sells it at a stock of 0; or 0, for a price below cost
    sku VARCHAR NOT NULL,
    PRIMARY KEY (catalog, shop, sku)
);
