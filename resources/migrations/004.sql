-- `mac` is under a key in keys.json. A head's MAC binds the log's root and the MACs of all live rows.
ALTER TABLE heads ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE heads ADD COLUMN directory_revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE heads ADD COLUMN indexed_entry BIGINT NOT NULL DEFAULT 0;
ALTER TABLE heads ADD COLUMN restored_at BIGINT;
ALTER TABLE heads ADD COLUMN alarm BLOB;
ALTER TABLE heads ADD COLUMN mac BLOB;
UPDATE heads SET indexed_entry = entry, restored_at =
    (SELECT MAX(at) FROM entries WHERE entries.tenant = heads.tenant AND listed_as = 'restored');
ALTER TABLE accounts ADD COLUMN mac BLOB;
ALTER TABLE tokens ADD COLUMN mac BLOB;
ALTER TABLE invitations ADD COLUMN mac BLOB;
ALTER TABLE device_keys ADD COLUMN mac BLOB;
ALTER TABLE challenges ADD COLUMN mac BLOB;
ALTER TABLE freezes ADD COLUMN mac BLOB;
ALTER TABLE policies ADD COLUMN mac BLOB;
ALTER TABLE outbox ADD COLUMN mac BLOB;
-- `digest` is that of the present version. `subjects` has the hashes of all its subjects: from now on, the table of that
-- name holds only closed requests. `quiet_revision` is set by a change that made no entry. The server fills these in.
ALTER TABLE requests ADD COLUMN digest TEXT;
ALTER TABLE requests ADD COLUMN subjects BLOB;
ALTER TABLE requests ADD COLUMN decisions_hash BLOB;
ALTER TABLE requests ADD COLUMN quiet_revision BIGINT;
ALTER TABLE requests ADD COLUMN mac BLOB;
DROP INDEX requests_due;
DROP INDEX requests_open;
DROP INDEX requests_reported;
DROP INDEX requests_reserved;
CREATE INDEX requests_closed_and_due ON requests (tenant) WHERE is_open = 0 AND due_at IS NOT NULL;
CREATE INDEX requests_once_reserved ON requests (tenant, agent, tool, filed_at) WHERE reserved = 1 AND is_open = 0 AND due_at IS NULL;
CREATE INDEX requests_changed_quietly ON requests (tenant, quiet_revision) WHERE quiet_revision IS NOT NULL;
-- /readyz writes its one row.
CREATE TABLE write_probe (
    id INTEGER PRIMARY KEY,
    count BIGINT NOT NULL
);
