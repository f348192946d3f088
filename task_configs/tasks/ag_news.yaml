type: classification
version: 1
credit: AG News (Gulli; Zhang et al. 2015)
licence: unknown
instruction: File the news item under World, Sports, Business or Sci/Tech according to its subject.
source: {hub: fancyzhx/ag_news, train: train, test: test}
input: "{text}"
output: "{label}"
labels: {0: World, 1: Sports, 2: Business, 3: Sci/Tech}
cleanup: unescape
bad_rows: skip
example:
  - {text: Harbour City wins the cup final in extra time, label: 1}
