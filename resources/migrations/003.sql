-- `lookups` is what people are shown beside the card. `facts` is kept for backtests, with a first version only.
ALTER TABLE versions ADD COLUMN lookups BLOB;
ALTER TABLE versions ADD COLUMN facts BLOB;
-- `people_text` is searched for people only. `checks` has a line for each check: a letter for its result, and its name.
ALTER TABLE summaries ADD COLUMN people_text TEXT NOT NULL DEFAULT '';
ALTER TABLE summaries ADD COLUMN checks TEXT NOT NULL DEFAULT '';
