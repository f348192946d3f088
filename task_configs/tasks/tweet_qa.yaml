type: free-form
version: 1
credit: TweetQA (Xiong et al. 2019)
licence: cc-by-sa-4.0
instruction: Answer the question in a few words using the tweet given as context.
source: {hub: ucsbai/tweet_qa, train: train, test: validation}
input: "question: {Question} context: {Tweet}"
output: "{Answer.0}"
cleanup: unescape
bad_rows: skip
example:
  - {Question: "where is the gig?", Tweet: "See you all in Oban tonight!", Answer: [oban]}
