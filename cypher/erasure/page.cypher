// A page of rejections, proposals or receipts.
{{ seek("row", label, [column]) }} AND row.{{ column }} > $after
WITH row {{ index_order("row", [column]) }} LIMIT $limit
RETURN collect(properties(row))
