type: free-form
version: 1
credit: T-REx (Elsahar et al. 2018), KILT (Petroni et al. 2021)
licence: mit
instruction: Complete the fact by naming the entity that the subject before [SEP] is linked to by the
  relation after it.
source: {hub: facebook/kilt_tasks, config: trex, train: train, test: validation}
steps:
  - {step: replace, columns: [input], text: {"\n": " "}}
input: "{input}"
output: "{output.0.answer}"
cleanup: unescape
bad_rows: skip
example:
  - {input: "Elmbrook [SEP] country", output: [{answer: England}]}
