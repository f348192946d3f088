type: classification
version: 1
credit: DBpedia ontology (Lehmann et al. 2015; Zhang et al. 2015)
licence: cc-by-sa-3.0
instruction: Name the kind of thing the encyclopedia extract describes, such as Company, Artist, NaturalPlace,
  Animal or WrittenWork.
source: {hub: fancyzhx/dbpedia_14, config: dbpedia_14, train: train, test: test}
steps:
  - {step: replace, columns: [content], text: {"\t": " "}}
input: "{content}"
output: "{label}"
labels: {
  0: Company, 1: EducationalInstitution, 2: Artist, 3: Athlete, 4: OfficeHolder,
  5: MeanOfTransportation, 6: Building, 7: NaturalPlace, 8: Village, 9: Animal, 10: Plant,
  11: Album, 12: Film, 13: WrittenWork,
}
cleanup: unescape
bad_rows: skip
carve_out: {test: 0.05}
example:
  - {content: Elmbrook is a small village on the river Tane., label: 8}
