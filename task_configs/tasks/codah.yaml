type: multi-choice
version: 1
credit: CODAH (Chen et al. 2019)
licence: odc-by
instruction: Finish the text with the ending that best agrees with common sense.
source: {hub: jaredfern/codah, config: fold_0, train: train, test: validation}
input: "{question_propmt}"
output: "{correct_answer_idx}"
options: candidate_answers
option_keys: [0, 1, 2, 3]
cleanup: unescape
bad_rows: skip
example:
  - question_propmt: Tara sees dark clouds. She
    candidate_answers: [eats them., takes an umbrella., melts., barks.]
    correct_answer_idx: 1
