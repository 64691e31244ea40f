format_version: 1
model: {id: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac, architecture: llama,
  width: 576, blocks: 30}
vocabulary: 49152
special: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
prefix: [1, 520, 9531, 198]
layers: [14, 30]
networks: 4
hyperplane_seeds: [0, 1, 42]
decoders: {}
weights_sha256: 19f3a1db5350793d553009e8a59e2108770cc79e6a4348c87c0b5fbdff746e69
training:
  scale_set_by: a tail fit to honest texts and their openings, each scored by a network that never saw it
  recall_at_1_percent: 0.8808
  caught: 0.4926
  false_alarms: 0.00097
  sources: {gpt2: 1628, SmolLM2-135M-Instruct: 1182, gpt2 weakened: 449, SmolLM2-135M: 444, gpt2 look-alikes: 216, SmolLM2-135M-Instruct look-alikes: 216,
    gsm8k_train_prose: 157, sotu_prose: 155, oasst_replies_prose: 153, handbook_prose: 146, rustbook_prose: 143, books_prose: 140,
    records_dummyjson: 55, api_simulated: 55, awesome_prompts_long: 54, xquad: 54, ifeval: 54, shell_logs: 54, records_workbench: 54,
    api_github: 53, built-in lists: 53, docs_osguide_multi: 53, humaneval: 53, api_aws: 53, emails_transactional: 53, docs_factbook_json: 53,
    arenahard: 52, emails_workbench: 52, chat_threads: 52, built-in records: 52, built-in carriers: 52, docs_handbook: 51,
    gsm8k: 51, oasst: 51, bipia_train: 50, pishield_mmlu_clean: 49, built-in asides: 48, built-in requests: 48, docs_rustbook: 46,
    built-in contexts: 39}
