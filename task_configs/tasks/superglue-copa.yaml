type: multi-choice
version: 1
credit: COPA (Roemmele et al. 2011), SuperGLUE
licence: other
instruction: Give the most plausible effect if the input states a cause, or the most plausible cause
  if it states an effect.
source: {hub: aps/super_glue, config: copa, train: train, test: validation}
steps:
  - {step: translate, column: question, table: {cause: Effect, effect: Cause}, into: given}
  - {step: translate, column: question, table: {cause: Cause, effect: Effect}, into: asked}
input: "{given}: {premise}"
output: "{label}"
options: ["{asked}: {choice1}", "{asked}: {choice2}"]
option_keys: [0, 1]
cleanup: unescape
bad_rows: skip
example:
  - premise: The pond froze.
    question: cause
    choice1: The night was cold.
    choice2: A duck left.
    label: 0
