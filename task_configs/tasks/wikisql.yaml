type: free-form
version: 1
credit: WikiSQL (Zhong et al. 2017)
licence: unknown
instruction: Turn the question into a simple SQL query on a single table named 'table', leaving column
  names and values unquoted.
source:
  hub: Salesforce/wikisql
  revision: "48cfb60afd0d5f9d2231ca90f76edf9f975181bc"
  train: train
  test: validation
source_rows: 56355
input: "{question}"
output: "{sql.human_readable}"
cleanup: unescape
bad_rows: skip
example:
  - question: "How many wins has Elm?"
    sql: {human_readable: "SELECT Wins FROM table WHERE Team = Elm"}
