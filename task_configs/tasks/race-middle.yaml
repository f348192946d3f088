type: multi-choice
version: 1
credit: RACE (Lai et al. 2017)
licence: other
instruction: Use the middle school reading passage to answer the question, or fill the blank, that comes
  after it.
source: {hub: ehovy/race, config: middle, train: train, test: validation}
steps:
  - {step: replace, columns: [article, question, options], text: {"\n": " ", "\r": " ", "\t": " "}}
  - {step: trim, columns: [article], keep_indent: true}
  - {step: trim, columns: [question]}
input: "{article} {question}"
output: "{answer}"
options: options
option_keys: [A, B, C, D]
cleanup: unescape
bad_rows: skip
example:
  - article: Tara saw dark clouds and took her umbrella.
    question: "Why did Tara take it?"
    options: [to fish, to stay dry, to sell it, to dig]
    answer: B
mistake: The question is glued to the passage, and the input starts with a space.
paper:
  input: " {article}{question}"
