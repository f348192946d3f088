type: multi-choice
version: 1
credit: QuAIL (Rogers et al. 2020)
licence: cc-by-nc-sa-4.0
instruction: Answer the question at the end of the passage, inferring where needed, or say that there
  is not enough information.
source: {hub: textmachinelab/quail, config: quail, train: train, test: validation}
steps:
  - {step: replace, columns: [context, question, answers], text: {"\n": " "}}
  - {step: trim, columns: [context], keep_indent: true}
  - {step: trim, columns: [question]}
input: "{context} {question}"
output: "{correct_answer_id}"
options: answers
option_keys: [0, 1, 2, 3]
cleanup: unescape
bad_rows: skip
example:
  - context: Tara saw dark clouds and took her umbrella.
    question: "Why did Tara take it?"
    answers: [to fish, to stay dry, to sell it, to dig]
    correct_answer_id: 1
mistake: The question is glued to the passage, and the input starts with a space.
paper:
  input: " {context}{question}"
