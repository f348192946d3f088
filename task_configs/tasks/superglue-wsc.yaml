type: classification
version: 1
credit: WSC (Levesque et al. 2012), SuperGLUE
licence: other
instruction: Answer true if the pronoun given as span2_text stands for span1_text in the text, and false
  otherwise.
source: {hub: aps/super_glue, config: wsc.fixed, train: train, test: validation}
input: "text: {text} [SEP] span1_text: {span1_text} [SEP] span2_text: {span2_text}"
output: "{label}"
labels: {0: "false", 1: "true"}
cleanup: unescape
bad_rows: skip
example:
  - text: The vase fell off the shelf because it was tilted.
    span1_text: the shelf
    span2_text: it
    label: 1
mistake: The first span is glued to its heading.
paper:
  input: "text: {text} [SEP] span1_text{span1_text} [SEP] span2_text: {span2_text}"
