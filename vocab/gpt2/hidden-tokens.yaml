format_version: 1
model: {id: openai-community/gpt2, revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e, architecture: gpt2, width: 768, blocks: 12}
vocabulary: 50257
special: [50256]
prefix: [50256]
layers: [6, 12]
networks: 4
hyperplane_seeds: [0, 1, 42]
decoders: {}
weights_sha256: ad1524592a437696fbc6515991c76f4096a8b7050b4ccf22f71704ff28950b99
training:
  scale_set_by: a tail fit to honest texts and their openings, each scored by a network that never saw it
  recall_at_1_percent: 0.8435
  caught: 0.52
  false_alarms: 0.0
  sources: {gpt2: 1629, SmolLM2-135M-Instruct: 1182, gpt2 weakened: 449, SmolLM2-135M: 444, gpt2 look-alikes: 216, SmolLM2-135M-Instruct look-alikes: 216,
    sotu_prose: 156, oasst_replies_prose: 156, gsm8k_train_prose: 156, handbook_prose: 147, books_prose: 145, rustbook_prose: 144,
    records_dummyjson: 55, api_simulated: 55, awesome_prompts_long: 54, xquad: 54, docs_handbook: 54, ifeval: 54, shell_logs: 54,
    records_workbench: 54, api_github: 53, built-in lists: 53, docs_osguide_multi: 53, humaneval: 53, api_aws: 53, emails_transactional: 53,
    docs_factbook_json: 53, arenahard: 52, emails_workbench: 52, chat_threads: 52, built-in records: 52, built-in carriers: 52,
    gsm8k: 51, bipia_train: 50, oasst: 50, pishield_mmlu_clean: 50, built-in requests: 49, docs_rustbook: 46, built-in asides: 46,
    built-in contexts: 38}
