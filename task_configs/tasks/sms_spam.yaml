type: classification
version: 1
credit: SMS Spam Collection (Almeida et al. 2011)
licence: unknown
instruction: Label the text message spam if it is unsolicited advertising or a scam, and ham if it is
  an ordinary message.
source: {hub: ucirvine/sms_spam, config: plain_text, train: train}
input: "{sms}"
output: "{label}"
labels: {0: ham, 1: spam}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {sms: "You have WON a cruise! Reply YES to claim", label: 1}
