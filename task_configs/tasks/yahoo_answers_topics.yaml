type: classification
version: 1
credit: Yahoo! Answers topics (Zhang et al. 2015)
licence: unknown
instruction: Use the question's title, content and best answer to name its forum topic, such as Health,
  Sports or Business & Finance.
source:
  hub: community-datasets/yahoo_answers_topics
  config: yahoo_answers_topics
  train: train
  test: test
steps:
  - step: replace
    columns: [question_title, question_content, best_answer]
    text: {"\n": "", "\r": "", "\t": ""}
input: "question_title: {question_title} [SEP] question_content: {question_content} [SEP] best_answer: {best_answer}"
output: "{topic}"
labels:
  0: "Society & Culture"
  1: "Science & Mathematics"
  2: Health
  3: "Education & Reference"
  4: "Computers & Internet"
  5: Sports
  6: "Business & Finance"
  7: "Entertainment & Music"
  8: "Family & Relationships"
  9: "Politics & Government"
cleanup: unescape
bad_rows: skip
example:
  - question_title: "What is offside?"
    question_content: In football.
    best_answer: Being past the last defender.
    topic: 5
