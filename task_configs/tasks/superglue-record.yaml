type: free-form
version: 1
credit: ReCoRD (Zhang et al. 2018), SuperGLUE
licence: other
instruction: Name the entity from the news context that @placeholder stands for in the question.
source: {hub: aps/super_glue, config: record, train: train, test: validation}
steps:
  - {step: replace, columns: [passage], text: {"\n": " "}}
input: "question: {query} context: {passage}"
output: "{answers.0}"
cleanup: unescape
bad_rows: skip
example:
  - passage: The harbour clock was repaired by Ines Moreau.
    query: "The town thanked @placeholder."
    answers: [Ines Moreau]
