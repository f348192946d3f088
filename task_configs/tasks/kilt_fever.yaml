type: classification
version: 1
credit: FEVER (Thorne et al. 2018), KILT (Petroni et al. 2021)
licence: mit
instruction: Answer SUPPORTS if known facts bear the claim out, or REFUTES if they show it is false.
source: {hub: facebook/kilt_tasks, config: fever, train: train, test: validation}
steps:
  - {step: replace, columns: [input], text: {"\n": " "}}
input: "{input}"
output: "{output.0.answer}"
options: [REFUTES, SUPPORTS]
cleanup: unescape
bad_rows: skip
example:
  - {input: Tallinn is in Peru., output: [{answer: REFUTES}]}
