model: distilbert/distilgpt2
name: frozen
layers: [2]
exits: [1]
rounds: 1
corpus_share: 0.2
window: 96
autocast: true
false_alarm_rate: 0.1
fitting: {hidden_units: 16, epochs: 12}
autoencoder: {features: 96, active: 8, passes: 3}
hidden_token_texts: 0
