type: free-form
version: 1
credit: Natural Questions (Kwiatkowski et al. 2019), KILT (Petroni et al. 2021)
licence: mit
instruction: Give a short factual answer to the web search question from your own knowledge.
source: {hub: facebook/kilt_tasks, config: nq, train: train, test: validation}
steps:
  - {step: replace, columns: [input], text: {"\n": " "}}
input: "{input}"
output: "{output.0.answer}"
cleanup: unescape
bad_rows: skip
example:
  - {input: which city is the capital of estonia, output: [{answer: Tallinn}]}
