// Deletes up to $limit rows of one kind.
{{ seek_kind("row", kind) }}
WITH row LIMIT $limit
DELETE row
RETURN count(*)
