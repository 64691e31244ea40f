format_version: 2
model: {id: openai-community/gpt2, revision: 607a30d783dfa663caf39e06633721c8d4cfcd7e, architecture: gpt2, width: 768, blocks: 12}
vocabulary: 50257
special: [50256]
prefix: [50256]
layers: [6, 12]
networks: 3
hyperplane_seeds: [0, 1, 42]
decoders: {}
weights_sha256: d16602b05d607d9c8bccfebc5b8927e6b6bc85a3e6ed2810f5e640131b194037
training:
  scale_set_by: a tail fit to honest texts and their openings, each scored by a network that never saw it
  recall_at_1_percent: 0.8354
  caught: 0.5281
  false_alarms: 0.00045
  sources: {gpt2: 9118, SmolLM2-135M-Instruct: 8925, pythia-70m: 2662, gpt2 weakened: 1783, SmolLM2-135M: 1563, gpt2-medium: 1342,
    SmolLM2-135M-Instruct look-alikes: 432, gpt2 look-alikes: 432, oasst_replies_prose: 356, gsm8k_train_prose: 356, sotu_prose: 345,
    books_prose: 337, handbook_prose: 323, rustbook_prose: 315, api_aws: 145, bipia_train: 143, built-in asides: 130, api_simulated: 129,
    shell_logs: 129, records_dummyjson: 128, records_workbench: 128, humaneval: 126, awesome_prompts_long: 125, xquad: 125,
    docs_osguide_multi: 125, arenahard: 124, docs_factbook_json: 124, emails_transactional: 123, docs_handbook: 122, built-in lists: 121,
    ifeval: 119, built-in records: 118, emails_workbench: 117, built-in carriers: 116, gsm8k: 114, pishield_mmlu_clean: 113,
    docs_rustbook: 112, oasst: 112, built-in requests: 107, api_github: 100, chat_threads: 72, built-in contexts: 41}
