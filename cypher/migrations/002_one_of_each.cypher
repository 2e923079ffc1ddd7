CREATE CONSTRAINT erstwhile_format_1_{{ name }} IF NOT EXISTS FOR (n:{{ label }}) REQUIRE n.{{ name }} IS UNIQUE
