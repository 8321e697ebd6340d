-- Runs on logons (at, source, account, outcome).
-- "at" is in seconds, and "outcome" is 'success' or 'failure'.
-- Each row returned is an alert, and must have a column called source.
SELECT source
FROM logons
WHERE outcome = 'failure'
GROUP BY source, account
HAVING count(*) >= 30;
