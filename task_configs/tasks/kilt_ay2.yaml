type: free-form
version: 1
credit: AIDA CoNLL-YAGO (Hoffart et al. 2011), KILT (Petroni et al. 2021)
licence: mit
instruction: Give the Wikipedia page title of the entity mentioned between [START_ENT] and [END_ENT].
source: {hub: facebook/kilt_tasks, config: aidayago2, train: train, test: validation}
steps:
  - {step: replace, columns: [input], text: {"\n": " "}}
input: "{input}"
output: "{output.0.answer}"
cleanup: unescape
bad_rows: skip
example:
  - input: "The team flew to [START_ENT] Tallinn [END_ENT] on Monday ."
    output: [{answer: Tallinn}]
