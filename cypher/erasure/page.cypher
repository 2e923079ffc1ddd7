// A page of rejections, proposals or receipts.
{{ seek_kind("row", kind) }} AND row.{{ kind.columns[0] }} > $after
WITH row {{ index_order("row", kind.columns) }} LIMIT $limit
RETURN collect(properties(row))
