CREATE TABLE delegations (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    body BLOB NOT NULL,
    mac BLOB,
    PRIMARY KEY (tenant, id)
);
-- These two repeat parts of `status` for the change feed. They only narrow a query, so the MAC leaves them out.
ALTER TABLE requests ADD COLUMN former_roles TEXT NOT NULL DEFAULT '';
ALTER TABLE requests ADD COLUMN has_mentions INTEGER NOT NULL DEFAULT 0;
DROP INDEX requests_live;
CREATE INDEX requests_live ON requests (tenant, last_entry) WHERE is_open = 1 OR needs_attention = 1 OR has_mentions = 1;
-- `fields` has a line for each value that a filter can name. `units` and `corrected_units` are in the currency's smallest
-- unit. The server fills these in.
ALTER TABLE summaries ADD COLUMN reviewer_roles TEXT NOT NULL DEFAULT '';
ALTER TABLE summaries ADD COLUMN agent TEXT NOT NULL DEFAULT '';
ALTER TABLE summaries ADD COLUMN party TEXT NOT NULL DEFAULT '';
ALTER TABLE summaries ADD COLUMN approvers TEXT NOT NULL DEFAULT '';
ALTER TABLE summaries ADD COLUMN approved_at BIGINT;
ALTER TABLE summaries ADD COLUMN executed_at BIGINT;
ALTER TABLE summaries ADD COLUMN currency TEXT NOT NULL DEFAULT '';
ALTER TABLE summaries ADD COLUMN units BIGINT NOT NULL DEFAULT 0;
ALTER TABLE summaries ADD COLUMN corrected_units BIGINT NOT NULL DEFAULT 0;
ALTER TABLE summaries ADD COLUMN fields TEXT NOT NULL DEFAULT '';
CREATE TABLE security_keys (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    body BLOB NOT NULL,
    mac BLOB,
    PRIMARY KEY (tenant, id)
);
CREATE TABLE provider_sessions (
    tenant TEXT NOT NULL,
    account TEXT NOT NULL,
    refresh_token BLOB NOT NULL,
    checked_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    mac BLOB,
    PRIMARY KEY (tenant, account)
);
