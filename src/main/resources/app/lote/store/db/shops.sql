-- The tables of shops, in the manner of schema.sql. A slot is a product's price or its stock, as ShopField numbers them.

CREATE TABLE shops (
    id INTEGER PRIMARY KEY,
    name VARCHAR UNIQUE,                -- null once it is removed; its id is never used again
    catalog INTEGER NOT NULL,
    connection VARCHAR NOT NULL,        -- JSON
    secret_env VARCHAR,
    decimals INTEGER NOT NULL DEFAULT 2, -- of its prices, when it was last read
    unsendable VARBINARY,               -- the slots that it could not take when it was last read, as a Roaring bitmap
    listed VARBINARY                    -- the slots that a publish has listed as skipped, likewise
);

-- What Lote and a shop last agreed on for a product.
CREATE TABLE shop_links (
    id BIGINT PRIMARY KEY,              -- shop, product number
    link VARBINARY NOT NULL,            -- as ShopCodec writes it
    checksum INTEGER NOT NULL
);

-- Each value that a publish or its undo has sent, recorded before it was sent.
CREATE TABLE shop_writes (
    id BIGINT PRIMARY KEY,              -- job, slot
    unsettled_in INTEGER,               -- the shop, until it is known whether the value has arrived
    arrived BOOLEAN NOT NULL,
    sent VARBINARY NOT NULL,            -- as ShopCodec writes it
    checksum INTEGER NOT NULL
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
