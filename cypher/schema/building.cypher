// Our indexes that cannot be used yet.
SHOW INDEXES YIELD name, state, failureMessage, populationPercent
WHERE name STARTS WITH 'erstwhile_' AND state <> 'ONLINE'
RETURN collect([name, state, failureMessage, populationPercent])
