-- See store/search_filters.h. A block has all of its parts, or none.
CREATE TABLE search_filters (
    tenant TEXT NOT NULL,
    part INTEGER NOT NULL,
    block BIGINT NOT NULL,
    bits BLOB NOT NULL,
    PRIMARY KEY (tenant, part, block)
) WITHOUT ROWID;
CREATE INDEX search_filters_by_block ON search_filters (tenant, block);
