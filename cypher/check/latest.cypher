// The latest stamp at which a row of one kind was written or closed, other than that of the pending commit.
// A receipt is stamped even if nothing was committed, so it is the commit that it names that counts.
{{ seek_kind("row", kind) }}
UNWIND {{ "[row.stamp]" if kind == kinds.RECEIPT else "[row.recorded_at, row.invalidated_at, row.unsaid_at]" }} AS stamp
WITH stamp WHERE stamp < {{ FOREVER }} AND ($pending IS NULL OR stamp <> $pending)
RETURN coalesce(max(stamp), {{ BEGINNING }})
