-- A subject now counts within one tool, or across the tools of a class. Only the subjects of a request's present version
-- that money is paid on have the last four columns: `units` is in the currency's smallest unit.
ALTER TABLE subjects RENAME COLUMN tool TO scope;
ALTER TABLE subjects ADD COLUMN tool TEXT;
ALTER TABLE subjects ADD COLUMN payee TEXT;
ALTER TABLE subjects ADD COLUMN currency TEXT;
ALTER TABLE subjects ADD COLUMN units BIGINT;
-- The server then files each stored request under its new subjects.
DELETE FROM subjects WHERE subject LIKE 'payee %';
