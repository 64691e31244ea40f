# What both shipped detectors were trained on. distilgpt2 and SmolLM2-360M are left out, to be writers they never met.
# residual-guard channels train --bundle NAME --recipe THIS_FILE --data HONEST_TEXT...
writers:
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 6480}
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 1728, passages: true}
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 432, tokens: 192}
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 432, look_alikes: true}
- {model: HuggingFaceTB/SmolLM2-135M, texts: 648}
- {model: HuggingFaceTB/SmolLM2-135M, texts: 864, passages: true}
- {model: openai-community/gpt2, texts: 6480}
- {model: openai-community/gpt2, texts: 1944, passages: true}
- {model: openai-community/gpt2, texts: 1728, weakened: true}
- {model: openai-community/gpt2, texts: 432, tokens: 192}
- {model: openai-community/gpt2, texts: 432, look_alikes: true}
- {model: openai-community/gpt2-medium, texts: 648}
- {model: openai-community/gpt2-medium, texts: 648, passages: true}
- {model: EleutherAI/pythia-70m, texts: 2160}
- {model: EleutherAI/pythia-70m, texts: 432, tokens: 192}
excerpts: 5000
long_texts: 240
