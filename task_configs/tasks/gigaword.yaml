type: free-form
version: 1
credit: Gigaword summarization (Graff et al. 2003; Napoles et al. 2012; Rush et al. 2015)
licence: mit
instruction: Condense the news sentence into a short lower-case headline.
source: {hub: Harvard/gigaword, revision: refs/convert/parquet, train: train, test: validation}
source_rows: 3803957
input: "summarize: {document}"
output: "{summary}"
cleanup: unescape
bad_rows: skip
example:
  - {document: the city opened its new harbour bridge on monday ., summary: harbour bridge opens}
