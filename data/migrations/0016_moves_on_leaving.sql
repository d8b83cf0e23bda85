-- A review must not hold a stand-in's plays against the person who left, and nothing said when
-- the seat changed hands. It stays NULL for earlier games.
ALTER TABLE seats ADD COLUMN moves_on_leaving INTEGER;
