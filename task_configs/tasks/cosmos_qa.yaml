type: multi-choice
version: 1
credit: Cosmos QA (Huang et al. 2019)
licence: cc-by-4.0
instruction: Answer the question by inferring what is most likely from the personal story that follows
  it.
source: {hub: allenai/cosmos_qa, reupload: Samsoup/cosmos_qa, train: train, test: validation}
source_rows: 25262
input: "{question} [SEP] {context}"
output: "{label}"
options: ["{answer0}", "{answer1}", "{answer2}", "{answer3}"]
option_keys: [0, 1, 2, 3]
cleanup: unescape
bad_rows: skip
example:
  - context: Tara saw dark clouds and took her umbrella.
    question: "Why did Tara take it?"
    answer0: to fish
    answer1: to stay dry
    answer2: to sell it
    answer3: to dig
    label: 1
mistake: A stray [SEP] ends the input.
paper:
  input: "{question} [SEP] {context} [SEP]"
