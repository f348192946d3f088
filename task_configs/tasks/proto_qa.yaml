type: free-form
version: 1
credit: ProtoQA (Boratko et al. 2020)
licence: cc-by-4.0
instruction: Give a short answer that many people would offer to this survey question.
source: {hub: community-datasets/proto_qa, config: proto_qa, train: train}
input: "{normalized-question}"
output: "{answerstrings.0}"
cleanup: unescape
bad_rows: skip
carve_out: {train: 0.8}
example:
  - {normalized-question: name something people take to a picnic., answerstrings: [blanket, bread]}
