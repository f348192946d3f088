type: free-form
version: 1
credit: HotpotQA (Yang et al. 2018)
licence: cc-by-sa-4.0
instruction: Combine facts from the paragraphs in the context to give a short answer to the question.
source: {hub: hotpotqa/hotpot_qa, config: distractor, train: train, test: validation}
steps:
  - step: paragraphs
    column: context.sentences
    titles: context.title
    wanted: supporting_facts.title
    into: support
input: "question: {question} context: {support}"
output: "{answer}"
cleanup: unescape
bad_rows: skip
example:
  - question: "Who repaired the harbour clock?"
    answer: Ines Moreau
    supporting_facts: {title: [Clock]}
    context:
      title: [Clock, Tide]
      sentences: [[The harbour clock was repaired by Ines Moreau.], [Tides turn twice a day.]]
