type: classification
version: 1
credit: TweetEval (Barbieri et al. 2020)
licence: unknown
instruction: Give the emoji that the author most likely used with this tweet.
source: {hub: cardiffnlp/tweet_eval, config: emoji, train: train, test: validation}
steps:
  - {step: drop, column: text, values: [""]}
  - {step: replace, columns: [text], text: {"\n": " "}}
input: "{text}"
output: "{label}"
labels: {
  0: "❤", 1: "😍", 2: "😂", 3: "💕", 4: "🔥", 5: "😊", 6: "😎", 7: "✨", 8: "💙", 9: "😘", 10: "📷", 11: "🇺🇸",
  12: "☀", 13: "💜", 14: "😉", 15: "💯", 16: "😁", 17: "🎄", 18: "📸", 19: "😜",
}
cleanup: unescape
bad_rows: skip
example:
  - {text: The tree is up and the lights are on, label: 17}
