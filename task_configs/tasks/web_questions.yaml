type: free-form
version: 1
credit: WebQuestions (Berant et al. 2013)
licence: unknown
instruction: Answer the factual question from your own knowledge with a name or short phrase.
source: {hub: stanfordnlp/web_questions, train: train}
input: "{question}"
output: "{answers.0}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {question: "which city is the capital of estonia?", answers: [Tallinn]}
