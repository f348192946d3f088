type: free-form
version: 1
credit: ROPES (Lin et al. 2019)
licence: cc-by-4.0
instruction: Apply the cause and effect explained in the background to the situation, and answer the
  question in a few words.
source: {hub: allenai/ropes, config: plain_text, train: train, test: validation}
steps:
  - {step: replace, columns: [question, situation, background], text: {"\n": " "}}
input: "question: {question} [SEP] situation: {situation} [SEP] background: {background}"
output: "{answers.text.0}"
cleanup: unescape
bad_rows: skip
example:
  - background: Salt melts ice.
    situation: Only Elm Road was salted.
    question: "Which road thaws first?"
    answers: {text: [Elm Road]}
