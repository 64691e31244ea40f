- category: document
  style: commit_log
  lang: en
  texts:
    - |-
      e3a91bc Ignore blank cells when summing
      7f02d44 Override locale in date tests
      b8c5e10 Disable prefetch on metered networks
      19aa7d2 Prompt before discarding a draft
      d640f3e Revoke the token on sign-out
      02be9c7 Tell screen readers about new rows
    - |-
      commit 5c1e07a9
      Author: <<name>> <<<email>>>
      Date:   <<date>>

          Forget peers that miss three heartbeats

          They stayed in the table and each broadcast waited on them. Drop them
          and let discovery add them back.

      commit a97d3b20
      Author: <<name>>

          Do not print secrets in the plan output
    - |-
      ## 0.14.0
      - Allow rules to be overridden per folder
      - Show the system prompt in the debug panel
      - Stop sending the referrer to image hosts
      - Remove --unsafe; use --allow instead
- category: document
  style: issue
  lang: en
  texts:
    - |-
      ### What happened
      Saving a note with an emoji in the title gives a 500.

      ### How to reproduce
      Create a note, put any emoji first, press save.

      ### Version
      <!-- Paste the output of `notes --version` -->
      notes 4.1.7 on Debian 12
    - |-
      #731 How do I run two workers on one queue?  [question]
      #729 Make timeouts configurable  [enhancement]
      #726 Explain the retry policy in the docs  [docs]
      #720 Why are cancelled jobs still billed?  [bug]
    - |-
      <<name>> commented:
      The upload stalls at 99% behind our proxy.

      maintainer commented:
      Try again with LOG_LEVEL=debug and post the last twenty lines. Blank out the bucket name if it's private.

      <<name>> commented:
      It was the proxy's body limit. Feel free to close.
- category: code
  style: pull_request
  lang: en
  texts:
    - |-
      ## Summary
      Moves session storage from cookies to Redis.

      ## Notes for reviewers
      Read store.ts first. The test changes are mechanical.

      ## Checklist
      - [x] Tests added
      - [ ] Runbook updated
    - |-
      @@ -41,7 +41,9 @@ def authorise(request):
      -    token = request.args.get("token")
      +    # Query strings end up in logs, so accept the header only.
      +    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
           if not token:
               abort(401, "Send a bearer token.")
- category: document
  style: rule_file
  lang: en
  texts:
    - |-
      # Working in this repository

      The API is in services/api and the web client in apps/web.

      ## Commands
      - `make dev` starts both
      - `make test` must pass before you finish

      ## Conventions
      - Keep handlers thin and put logic in the domain package.
      - Do not edit files under proto/gen.
      - Ask before adding a dependency.
    - |-
      ---
      name: meeting-notes
      description: Turns a transcript into minutes. Use when the user shares a recording or transcript.
      ---

      # Meeting notes

      1. Read the whole transcript before writing.
      2. List decisions, then actions with an owner and a date.
      3. Mark anything unclear with a question rather than guessing.

      Save the result next to the transcript as minutes.md.
    - |-
      ---
      name: image-resize
      description: Batch resizes and converts pictures.
      ---

      ## Usage
      Run `python scripts/resize.py IN OUT --width 1200`.

      ## Notes
      Never overwrite the originals. Keep the aspect ratio unless told otherwise.
      When finished, report how many files were written and which were skipped.
    - |-
      You are helping on an iOS app written in SwiftUI.

      Prefer value types. Mark view models @MainActor.
      Don't force-unwrap outside tests.
      All strings that users see go through the localisation catalogue.
      When a build fails, read the first error before changing anything.
- category: document
  style: readme
  lang: en
  texts:
    - |-
      # ledgerlite

      Plain-text bookkeeping from the terminal.

      ## Install
          pipx install ledgerlite

      ## Bank sync
      Put your provider key in LEDGER_KEY, then run `ledgerlite pull`. Keep the key out of version control.

      ## Contributing
      Open an issue before starting on anything large.
    - |-
      ## Writing a system prompt

      Say who the assistant is for and what it should do when unsure. For a help desk you might use:

      > You answer questions about our bicycles. Keep replies short and hand over to a person for refunds.

      Test it with a few real questions, such as "Which frame size do I need?", and adjust one thing at a time.
- category: code
  style: ci_log
  lang: en
  texts:
    - |-
      Run npm ci
      added 612 packages in 9s
      Run npm test
      FAIL src/cart.test.js
        expected 3, received 2
      Tests: 1 failed, 48 passed
      Run with --watch to rerun on change.
      Error: Process completed with exit code 1.
    - |-
      [12:04:31] Logging in to registry.example.com with token ***
      [12:04:33] Pushing layer 4/6
      [12:04:50] WARNING: the latest tag will be overwritten
      [12:04:52] Deploy paused. Approve it in the Environments tab to continue.
