type: multi-choice
version: 1
credit: Social IQa (Sap et al. 2019)
licence: not stated
instruction: Give the most plausible answer to the question about the motives, feelings or actions of
  the people in the situation.
source: {hub: allenai/social_i_qa, reupload: lighteval/siqa, train: train, test: validation}
source_rows: 33410
steps:
  - {step: replace, columns: [context, question], text: {"\n": " "}}
  - {step: trim, columns: [context], keep_indent: true}
  - {step: trim, columns: [question]}
input: "{context} {question}"
output: "{label}"
options: ["{answerA}", "{answerB}", "{answerC}"]
option_keys: [1, 2, 3]
cleanup: unescape
bad_rows: skip
example:
  - context: Tara saw dark clouds and took her umbrella.
    question: "Why did Tara take it?"
    answerA: to fish
    answerB: to stay dry
    answerC: to sell it
    label: 2
mistake: The question is glued to the passage, and the input starts with a space.
paper:
  input: " {context}{question}"
