type: free-form
version: 1
credit: Zero-shot RE (Levy et al. 2017), KILT (Petroni et al. 2021)
licence: mit
instruction: Give the value that the subject before [SEP] has for the property named after it.
source: {hub: facebook/kilt_tasks, config: structured_zeroshot, train: train, test: validation}
steps:
  - {step: replace, columns: [input], text: {"\n": " "}}
input: "{input}"
output: "{output.0.answer}"
cleanup: unescape
bad_rows: skip
example:
  - {input: "Elmbrook [SEP] country", output: [{answer: England}]}
