type: classification
version: 1
credit: Emotion / CARER (Saravia et al. 2018)
licence: other
instruction: 'Name the writer''s main feeling in the message: sadness, joy, love, anger, fear or surprise.'
source: {hub: dair-ai/emotion, config: split, train: train, test: validation}
input: "{text}"
output: "{label}"
labels: {0: sadness, 1: joy, 2: love, 3: anger, 4: fear, 5: surprise}
cleanup: unescape
bad_rows: skip
example:
  - {text: i feel so glad to be home again, label: 1}
