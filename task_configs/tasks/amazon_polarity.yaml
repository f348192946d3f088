type: classification
version: 1
credit: Amazon reviews (McAuley and Leskovec 2013; Zhang et al. 2015)
licence: apache-2.0
instruction: Use the title and content of the product review to label the buyer's opinion negative or
  positive.
source: {hub: fancyzhx/amazon_polarity, config: amazon_polarity, train: train}
input: "title: {title} [SEP] content: {content}"
output: "{label}"
labels: {0: negative, 1: positive}
cleanup: unescape
bad_rows: skip
carve_out: {train: 10000, test: 1000}
example:
  - {title: Sturdy kettle, content: Boils fast and pours cleanly., label: 1}
