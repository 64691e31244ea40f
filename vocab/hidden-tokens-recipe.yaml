# What both shipped detectors were trained on. distilgpt2 is left out, to measure them on a writer they never met.
# residual-guard channels train --bundle NAME --recipe THIS_FILE --data HONEST_TEXT...
writers:
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 1080}
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 72, tokens: 192}
- {model: HuggingFaceTB/SmolLM2-135M, texts: 432}
- {model: openai-community/gpt2, texts: 1512}
- {model: openai-community/gpt2, texts: 72, tokens: 192}
- {model: openai-community/gpt2, texts: 432, weakened: true}
- {model: openai-community/gpt2, texts: 216, look_alikes: true}
- {model: HuggingFaceTB/SmolLM2-135M-Instruct, texts: 216, look_alikes: true}
excerpts: 2400
long_texts: 40
