format_version: 2
model: {id: distilbert/distilgpt2, revision: 2290a62682d06624634c1f46a6ad5be0f47f38aa, architecture: gpt2, width: 768, blocks: 6}
vocabulary: 50257
special: [50256]
prefix: [50256]
layers: [2, 6]
networks: 3
hyperplane_seeds: [0, 1, 42]
decoders:
  twins: {layer: 0, bits_per_token: 1, accuracy: 1.0}
weights_sha256: 1f6e84c182e00daeb119ba3624ac9d28d899d300674792a223a6c40b4e305a14
training:
  scale_set_by: a tail fit to honest texts and their openings, each scored by a network that never saw it
  recall_at_1_percent: 0.0
  caught: 0.0
  false_alarms: 0.0
  sources: {distilgpt2: 44, distilgpt2 weakened: 16, built-in asides: 9, distilgpt2 look-alikes: 8, built-in lists: 8, built-in carriers: 8,
    built-in records: 7, built-in requests: 7, built-in contexts: 6}
