type: free-form
version: 1
credit: HotpotQA (Yang et al. 2018), KILT (Petroni et al. 2021)
licence: mit
instruction: Link several facts from your own knowledge to give a short answer to the question.
source: {hub: facebook/kilt_tasks, config: hotpotqa, train: train, test: validation}
steps:
  - {step: replace, columns: [input], text: {"\n": " "}}
input: "{input}"
output: "{output.0.answer}"
cleanup: unescape
bad_rows: skip
example:
  - input: "Which sea borders the country whose capital is Tallinn?"
    output: [{answer: Baltic Sea}]
