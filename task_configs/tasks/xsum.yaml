type: free-form
version: 1
credit: XSum (Narayan et al. 2018)
licence: unknown
instruction: Write one sentence that states the main point of the news article.
source: {hub: EdinburghNLP/xsum, revision: refs/convert/parquet, train: train, test: validation}
source_rows: 204045
steps:
  - {step: replace, columns: [document], text: {"\n": " "}}
input: "summarize: {document}"
output: "{summary}"
cleanup: unescape
bad_rows: skip
example:
  - document: "After two years of work, the harbour bridge opened on Monday."
    summary: A new bridge has opened.
