type: free-form
version: 1
credit: Spider (Yu et al. 2018)
licence: cc-by-sa-4.0
instruction: Write an SQL query that retrieves what the request asks for, inferring likely table and
  column names.
source: {hub: xlangai/spider, config: spider, train: train, test: validation}
input: "{question}"
output: "{query}"
cleanup: unescape
bad_rows: skip
example:
  - {question: "How many ferries are there?", query: "SELECT count(*) FROM ferry"}
