"""Screens prompts inside vLLM's OpenAI-compatible server, from the engine's own activations.

A request passes `responses` and `gate` in the server's process, then the scheduler in `engine`, and is judged by
`screening` in the model's process. Only `engine` and `launch` import vLLM.
"""
