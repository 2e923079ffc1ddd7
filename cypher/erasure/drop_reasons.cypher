UNWIND $ranges AS ids
{{ seek("c", "ErstwhileChange", ["id"]) }} AND ids[0] < c.id < ids[1]
CALL (c) { REMOVE c.reason } IN TRANSACTIONS OF 5000 ROWS
