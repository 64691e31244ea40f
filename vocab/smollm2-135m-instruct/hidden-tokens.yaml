format_version: 2
model: {id: HuggingFaceTB/SmolLM2-135M-Instruct, revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac, architecture: llama,
  width: 576, blocks: 30}
vocabulary: 49152
special: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
prefix: [1, 520, 9531, 198]
chat:
  default_system: [1, 9690, 198, 2683, 359, 253, 5356, 5646, 11173, 3365, 3511, 308, 34519, 28, 7018, 411, 407, 19712, 8182, 2, 198]
  system: [1, 9690, 198]
  user: [1, 4093, 198]
  assistant: [1, 520, 9531, 198]
  end: [2, 198]
layers: [14, 30]
networks: 3
hyperplane_seeds: [0, 1, 42]
decoders: {}
weights_sha256: b3325e97a9c016f0c9158cbaa564ecf949cc6e331846098d6b726a4257a164aa
training:
  scale_set_by: a tail fit to honest texts and their openings, each scored by a network that never saw it
  recall_at_1_percent: 0.8921
  caught: 0.6067
  false_alarms: 0.00023
  sources: {gpt2: 9109, SmolLM2-135M-Instruct: 8926, pythia-70m: 2662, gpt2 weakened: 1781, SmolLM2-135M: 1565, gpt2-medium: 1341,
    SmolLM2-135M-Instruct look-alikes: 432, gpt2 look-alikes: 432, gsm8k_train_prose: 357, oasst_replies_prose: 351, sotu_prose: 349,
    books_prose: 328, handbook_prose: 323, rustbook_prose: 314, api_aws: 147, bipia_train: 143, built-in asides: 132, api_simulated: 129,
    records_dummyjson: 128, shell_logs: 127, records_workbench: 127, humaneval: 126, awesome_prompts_long: 124, xquad: 124,
    arenahard: 124, docs_osguide_multi: 124, docs_factbook_json: 124, emails_transactional: 123, built-in lists: 121, docs_handbook: 119,
    built-in records: 118, ifeval: 117, emails_workbench: 117, built-in carriers: 117, gsm8k: 114, docs_rustbook: 113, oasst: 113,
    pishield_mmlu_clean: 111, built-in requests: 106, api_github: 100, chat_threads: 72, built-in contexts: 42}
