type: classification
version: 1
credit: TREC question classification (Li and Roth 2002)
licence: unknown
instruction: Give the short label for the specific kind of answer the question seeks, such as city,
  date, ind (individual) or def (definition).
source: {hub: CogComp/trec, revision: refs/convert/parquet, train: train}
source_rows: 5452
steps:
  - {step: replace, columns: [text], text: {"\n": "", "\r": "", "\t": ""}}
input: "{text}"
output: "{fine_label}"
labels: {
  0: abb, 1: exp, 2: animal, 3: body, 4: color, 5: cremat, 6: currency, 7: dismed, 8: event,
  9: food, 10: instru, 11: lang, 12: letter, 13: other entity, 14: plant, 15: product, 16: religion,
  17: sport, 18: substance, 19: symbol, 20: techmeth, 21: termeq, 22: veh, 23: word, 24: def,
  25: desc, 26: manner, 27: reason, 28: gr, 29: ind, 30: title, 31: person desc, 32: city,
  33: country, 34: mount, 35: other location, 36: state, 37: code, 38: count, 39: date, 40: dist,
  41: money, 42: ord, 43: other number, 44: period, 45: perc, 46: speed, 47: temp, 48: volsize,
  49: weight,
}
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {text: "Which city was once called Reval ?", fine_label: 32}
mistake: Classes that share a short name (other, desc) are merged, leaving 47 of 50.
paper:
  labels: {
    0: abb, 1: exp, 2: animal, 3: body, 4: color, 5: cremat, 6: currency, 7: dismed, 8: event,
    9: food, 10: instru, 11: lang, 12: letter, 13: other, 14: plant, 15: product, 16: religion,
    17: sport, 18: substance, 19: symbol, 20: techmeth, 21: termeq, 22: veh, 23: word, 24: def,
    25: desc, 26: manner, 27: reason, 28: gr, 29: ind, 30: title, 31: desc, 32: city, 33: country,
    34: mount, 35: other, 36: state, 37: code, 38: count, 39: date, 40: dist, 41: money, 42: ord,
    43: other, 44: period, 45: perc, 46: speed, 47: temp, 48: volsize, 49: weight,
  }
