-- The tables of shops, in the manner of schema.sql. A field is named by its key in ShopField.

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
    unsettled_in INTEGER,               -- the shop, until it is known whether the value has arrived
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
