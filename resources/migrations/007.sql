-- Each filing adds to these two at a random place, so the smaller they are, the fewer pages are read and written. If
-- they began with the tenant, SQLite would prefer them to the partial indexes, and read all of history.
DROP INDEX requests_by_fingerprint;
DROP INDEX requests_by_verbatim_print;
CREATE INDEX requests_by_fingerprint ON requests (agent, tenant, substr(fingerprint, 1, 16), filed_entry);
CREATE INDEX requests_by_verbatim_print ON requests (agent, tenant, substr(verbatim_print, 1, 16), filed_entry);
