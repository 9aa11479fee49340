-- As SQLite takes it. For PostgreSQL, BLOB becomes BYTEA and WITHOUT ROWID is left out.

-- One row a tenant. Writers number their audit entries from it.
CREATE TABLE heads (
    tenant TEXT PRIMARY KEY,
    entry BIGINT NOT NULL
);

-- `body` is the leaf. `subtrees` holds the roots of the Merkle subtrees that end with it, the leaf's own hash first.
-- `listed_as` is the event, for the few kinds that a period report lists.
CREATE TABLE entries (
    tenant TEXT NOT NULL,
    number BIGINT NOT NULL,
    at BIGINT NOT NULL,
    request_id TEXT,
    listed_as TEXT,
    subtrees BLOB NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (tenant, number)
);
CREATE INDEX entries_by_request ON entries (tenant, request_id, number) WHERE request_id IS NOT NULL;
CREATE INDEX entries_by_kind ON entries (tenant, listed_as, number) WHERE listed_as IS NOT NULL;
CREATE INDEX entries_listed ON entries (tenant, number, at) WHERE listed_as IS NOT NULL;

CREATE TABLE outbox (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    webhook TEXT NOT NULL,
    request_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    attempts INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (tenant, id)
);
CREATE INDEX outbox_due ON outbox (tenant, webhook, due_at);

CREATE TABLE policies (
    tenant TEXT NOT NULL,
    activated_entry BIGINT NOT NULL,
    retired_entry BIGINT,
    sha256 TEXT NOT NULL,
    source BLOB NOT NULL,
    PRIMARY KEY (tenant, activated_entry)
);

CREATE TABLE accounts (
    tenant TEXT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    account BLOB NOT NULL,
    password_hash TEXT,
    totp_secret BLOB,
    totp_step BIGINT NOT NULL DEFAULT 0,
    failures INTEGER NOT NULL DEFAULT 0,
    paused_until BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (tenant, name)
);

-- A token is what tells the tenant, so it is unique over all of them.
CREATE TABLE tokens (
    sha256 TEXT PRIMARY KEY,
    tenant TEXT NOT NULL,
    account TEXT NOT NULL,
    key_id TEXT,
    expires_at BIGINT
);

CREATE TABLE invitations (
    tenant TEXT NOT NULL,
    account TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    totp_secret BLOB NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (tenant, account)
);

CREATE TABLE device_keys (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    account TEXT NOT NULL,
    jwk BLOB NOT NULL,
    first_seen BIGINT NOT NULL,
    last_seen BIGINT NOT NULL,
    revoked INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tenant, id)
);

CREATE TABLE challenges (
    tenant TEXT NOT NULL,
    sha256 TEXT NOT NULL,
    reviewer TEXT NOT NULL,
    digest TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (tenant, sha256)
);

CREATE TABLE freezes (
    tenant TEXT NOT NULL,
    scope TEXT NOT NULL,
    name TEXT NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (tenant, scope, name)
);

-- The column `status` is the record. The others repeat parts of it for queries.
CREATE TABLE requests (
    tenant TEXT NOT NULL,
    id TEXT NOT NULL,
    filed_entry BIGINT NOT NULL,
    last_entry BIGINT NOT NULL,
    filed_at BIGINT NOT NULL,
    due_at BIGINT,
    state TEXT NOT NULL,
    version INTEGER NOT NULL,
    tool TEXT NOT NULL,
    agent TEXT,
    connector TEXT,
    reviewer_roles TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    verbatim_print TEXT NOT NULL,
    filing_key TEXT,
    undoes TEXT,
    is_open INTEGER NOT NULL,
    needs_attention INTEGER NOT NULL,
    reserved INTEGER NOT NULL,
    started INTEGER NOT NULL,
    has_text INTEGER NOT NULL DEFAULT 1,
    outline BLOB NOT NULL,
    status BLOB NOT NULL,
    PRIMARY KEY (tenant, id)
);
CREATE UNIQUE INDEX requests_by_filing ON requests (tenant, filed_entry);
CREATE INDEX requests_by_change ON requests (tenant, last_entry);
CREATE INDEX requests_live ON requests (tenant, last_entry) WHERE is_open = 1 OR needs_attention = 1;
CREATE INDEX requests_by_state ON requests (tenant, state, filed_entry);
CREATE INDEX requests_reported ON requests (tenant, state, connector) WHERE state = 'reported' AND connector IS NOT NULL;
CREATE INDEX requests_by_age ON requests (tenant, has_text, filed_at);
CREATE INDEX requests_due ON requests (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX requests_open ON requests (tenant, agent, is_open) WHERE is_open = 1;
CREATE INDEX requests_by_fingerprint ON requests (tenant, agent, fingerprint, filed_entry);
CREATE INDEX requests_by_verbatim_print ON requests (tenant, agent, verbatim_print, filed_entry);
CREATE UNIQUE INDEX requests_by_filing_key ON requests (tenant, agent, filing_key) WHERE filing_key IS NOT NULL;
CREATE INDEX requests_reserved ON requests (tenant, agent, tool, filed_at) WHERE reserved = 1;
CREATE INDEX requests_undoing ON requests (tenant, undoes) WHERE undoes IS NOT NULL;

-- Narrow rows in the order of filing, so that a search reads little. `magnitude` only sorts.
CREATE TABLE summaries (
    tenant TEXT NOT NULL,
    filed_entry BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    filed_at BIGINT NOT NULL,
    tool TEXT NOT NULL,
    state TEXT NOT NULL,
    tier TEXT NOT NULL,
    magnitude DOUBLE PRECISION NOT NULL,
    task_key BIGINT NOT NULL,
    traits INTEGER NOT NULL,
    approvals INTEGER NOT NULL,
    quick_approvals INTEGER NOT NULL,
    decision_ms BIGINT,
    reading_ms BIGINT NOT NULL,
    edited_params TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (tenant, filed_entry)
) WITHOUT ROWID;

CREATE TABLE versions (
    tenant TEXT NOT NULL,
    request_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    digest TEXT NOT NULL,
    binding BLOB NOT NULL,
    card BLOB NOT NULL,
    PRIMARY KEY (tenant, request_id, number)
);

CREATE TABLE decisions (
    tenant TEXT NOT NULL,
    request_id TEXT NOT NULL,
    position INTEGER NOT NULL,
    body BLOB NOT NULL,
    PRIMARY KEY (tenant, request_id, position)
);

-- The targets and payees of all of a request's versions, as comparison keys. `standing` is the request's: 0 open, 1 ran,
-- 2 turned down, 3 dropped, 4 expired. `recency` is when it was filed, or the largest integer while it is open.
CREATE TABLE subjects (
    tenant TEXT NOT NULL,
    subject TEXT NOT NULL,
    standing INTEGER NOT NULL,
    tool TEXT NOT NULL,
    recency BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    PRIMARY KEY (tenant, subject, standing, tool, recency, request_id)
) WITHOUT ROWID;
-- With the tenant first, SQLite would walk this to find a list of subjects.
CREATE INDEX subjects_by_request ON subjects (request_id, tenant);
