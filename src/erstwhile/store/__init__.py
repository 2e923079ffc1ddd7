"""The only code that speaks Bolt. It runs the queries in cypher/, and returns values of the domain."""
