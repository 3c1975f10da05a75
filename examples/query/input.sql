-- The columns are called first and last.
SELECT first, last FROM people
  WHERE last IS NOT NULL
  ORDER BY last DESC NULLS LAST
  LIMIT 10 OFFSET 20;
