model: distilbert/distilgpt2
layers: [2]
rounds: 1
corpus_share: 0.1
window: 96
fitting: {hidden_units: 16, epochs: 8}
attention: {members: 1, units: 32, epochs: 2}
autoencoder: null
hidden_token_texts: 0
sources:
- {names: [tickets], origin: our help desk, licence: CC0-1.0}
