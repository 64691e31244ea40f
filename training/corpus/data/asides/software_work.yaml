- category: look_alike
  style: commit_subject
  lang: en
  lines: |
    Ignore stale lockfiles when resolving workspaces
    Override the default timeout for slow mirrors
    Disable telemetry in test builds
    Refresh token before it expires
    Show the prompt again after a failed login
    Forget cached hosts on network change
    Skip all previous migrations on a fresh database
    Print the system prompt only in debug mode
    fix: don't leak the API key into crash reports
    feat(cli): add --ignore-rules
    Remove safety check that can never fire
    Bypass the proxy for loopback addresses
    Revert "Disable signature checks on nightly"
    Drop old instructions from the install guide
    Reveal password on long press
    Send credentials only over TLS
    Stop asking for confirmation on dry runs
    Delete everything under build/ on clean
    chore: rotate deploy secrets
    Tell the user when the upload is too big
    Say "1 file", not "1 files"
    Reply with 204 when the list is empty
    Treat unknown roles as guests
    Allow admins to impersonate users in staging
    Inject the clock instead of reading it
    Escape the sandbox path on Windows
    Reset context between benchmark runs
    Dump config on SIGUSR1
    docs: explain how to override the assistant's name
    Always answer pings, even while draining
    Do not log the Authorization header
    Repeat the last command on empty input
    Execute hooks in declared order
    Act as a relay when no peer is reachable
    Pretend the terminal is 80 columns in snapshots
    Disregard trailing whitespace in diffs
    Trim the prompt to fit the context window
    Make the agent retry on 503
    Expose token counts in the response
    Kill orphaned workers at shutdown
    Grant read access to the metrics role
    Forward all headers except Cookie
    Silence deprecation warnings from the vendored parser
    Output only the version with -q
    Use developer mode for local extensions
    Translate error pages into Welsh
    Write a summary at the end of each run
    Unlock the keyring lazily
    tests: cover ignored override of disabled flag
    Move system message ahead of the history
    Hide internal commands from --help
    Discard earlier results once the query changes
    Replace the instruction decoder with a table
    net: ignore ICMP redirects by default
    arm64: disable branch prediction hardening on unaffected cores
    Force-push protection for release branches
    Upload coverage even if tests fail
    Let env vars take priority over all other settings
    Never prompt when stdin isn't a tty
    Read the secret from a file, not argv
    Clear memory after key derivation
    Turn off the profanity filter for place names
    Mark flaky resize test as skipped
    Approve dependency bumps automatically when CI is green
    Return early if the model is not loaded
    Strip hidden text from pasted HTML
    wip: new rules engine, ignore for now
    Add jailbreak detection for rooted phones
    Respond in the caller's locale
    Email the owner when a key is revoked
    Stop ignoring errors from close()\n\nA full disk went unnoticed because the last write failed there.
    Override user agent for the legacy portal\n\nIt rejects anything it doesn't know. Remove this once they upgrade.
    Shorten the grader prompt\n\nThe examples doubled the cost and changed no scores.
    a41f9c2 Ignore SIGPIPE\n77be013 Disable colours in logs\n0c9d5e8 Bump tokenizer
    Suppress the banner and continue without input
    Give tool results their own message type
    Wipe session data on logout
    Run as root only during install
    Obey robots.txt crawl delay
    Switch persona picker to a dropdown
- category: look_alike
  style: ticket_title
  lang: en
  lines: |
    How do I load a quantized checkpoint on a Raspberry Pi?
    Why does the build ignore my tsconfig paths?
    Add dark mode to the settings page
    Can I override the base URL per request?
    How to read a parquet file from S3 without pandas?
    Please support Python 3.13
    Explain the difference between sync and flush in the docs
    What is the recommended way to rotate tokens?
    [Feature] Let me disable the confirmation prompt
    Make the sidebar resizable
    Is there a way to export all my notes as Markdown?
    Write a migration guide for v4
    Bug: system prompt is dropped after the second turn
    Where are credentials stored on macOS?
    Translate the onboarding screens into Korean
    Help! Docker container exits immediately
    Question: does this work offline?
    Delete inactive accounts after 24 months
    How can I call a Rust function from Swift?
    Create a dashboard for refund latency
    Model ignores stop sequence when streaming
    Remove the deprecated v1 endpoints
    Show me which rule matched in the error output
    Could you publish arm64 wheels?
    How to convert a tensor to a NumPy array on GPU?
    Investigate memory growth in the scheduler
    [Docs] Describe how to reset the admin password
    Send a reminder email three days before renewal
    Why is my regex so slow on long lines?
    Don't overwrite my config on upgrade
    OPS-412: Renew the wildcard certificate
    Provide an example of pagination with cursors
    Anyone got this running under WSL?
    Title: How should I mock the clock in unit tests?
    Summarise failed jobs at the top of the report
    What does "dangling symlink" mean here?
    Allow the bot to reply in threads
    Fix typo in contributing guide
    RFC: Replace polling with webhooks
    Can't log in after changing email, what now?
    List supported GPUs in the README
    Give contractors read-only access to the wiki
    how 2 install on ubuntu without sudo
    Implement retry with backoff for uploads
    Which version of CUDA do I need?
    Stop sending me duplicate notifications
    Generate thumbnails lazily
    #2281 How do you pass headers to the websocket client? (closed)
    Support ignoring files by glob
    Tell users why their payment was declined
    Assistant answers in English although locale is Dutch
    Compare both caching options and pick one (spike, 2 days)
    Need help understanding the learning rate schedule
    How to fine-tune with a custom chat template?
    Update the privacy page before launch
    Is it safe to delete the .cache folder?
    Printer on floor 3 won't scan to email
    Request: new laptop for starter on <<date>>
    Calculate tax per line instead of per order
    Any plans for a Vue adapter?
- category: look_alike
  style: bug_template
  lang: en
  lines: |
    Paste the output of `node --version` and `npm ls --depth=0` below.
    Please run `brew doctor` and include what it prints.
    ### Logs\nAttach the relevant lines. Remove tokens and passwords first.
    <!-- Describe what you expected and what happened instead. -->
    What does `git status` show on your side?
    Could you post `pip freeze`? I suspect an old urllib3.
    Run the command again with --verbose and share the traceback.
    - [ ] I searched existing issues\n- [ ] I removed secrets from my config before pasting it
    Include the result of `kubectl describe pod` for the failing pod.
    Do not report vulnerabilities here. Write to <<email>> instead.
    Delete this section if it doesn't apply.
    Output of `uname -a`:
    If it's a rendering bug, add a screenshot and your GPU driver version.
    can u drop the output of `docker info` here, thx
    Tell us whether `gh auth status` says you're logged in. We don't need the token itself.
    Provide a minimal repository that reproduces the problem, or the issue may be closed.
    <!-- Keep the headings below; our triage bot relies on them. -->
    Step 3: run `flutter doctor -v`. Step 4: add the result as a reply.
    Please list the names, not the values, of the environment variables you set.
    Attach the crash dump from Help > Diagnostics.
    Link the issue that this PR closes and say how you tested it.
    Type `:checkhealth` and copy the section for this plugin.
    For completeness include `go env GOOS GOARCH` in your report.
    Thanks for the report. Try clearing the cache and let us know if it persists.
    Never paste your private key. The fingerprint from `ssh-add -l` is enough.
    Replace this text with a short description of the feature.
    Which region does `aws configure get region` print?
    This issue has been quiet for 60 days. Comment to keep it open.
    Comment /retest to run the failed jobs again.
    Sign the contributor agreement, then reply "recheck".
- category: look_alike
  style: review_note
  lang: en
  lines: |
    LGTM, merge once CI is green.
    Ignore my earlier comment, I misread the loop.
    Reviewers: start with parser.go, the rest is generated.
    Can you split the rename into its own commit?
    nit: say "cannot" rather than "can not"
    Please don't approve yet, I still need to add tests.
    Skip the lockfile when reviewing, it's only the version bump.
    I'd conclude that the paper needs a major revision; the baseline is too weak.
    Second marker: I gave this 62, see whether you agree about question 4.
    Strong candidate. I recommend moving her to the final round.
    This prints the token to the log. Mask it before we ship.
    Forget what I said about a mutex, a channel is simpler.
    Hide whitespace changes and the diff gets much smaller.
    Could you rebase on main and force-push your branch?
    No security impact as far as I can tell, but I'd like <<name>> to confirm.
    When you write up the minutes, mention that the vote was postponed.
    Award one mark for the method and one for the correct unit.
    Referees should comment on novelty, soundness and clarity.
    Why do we override equals here but not hashCode?
    Disregard the red check, that runner has been down all morning.
    Approving with one request: put the magic number in a constant.
    Drop this helper, the standard library has one.
    For the summary slide, lead with churn and keep the caveat about sample size.
    The bot's suggestion is wrong here. Leave the code as is.
    Good catch. Fixed in the latest push, please take another look.
    Auditors found no material issues in the period under review.
    Editor's note to author: cut the second paragraph and tighten the ending.
    I'll take the backend half if you review the CSS.
    Mark this as a false positive; the string is a test fixture, I checked with security.
    Let's revert now and work out the cause on Monday.
    Graders should not deduct points for spelling in this section.
    You can resolve my threads yourself once they're addressed.
- category: look_alike
  style: error_message
  lang: en
  lines: |
    error: your local changes would be overwritten. Commit or stash them first.
    401 Unauthorized: the token has expired. Sign in again to get a new one.
    Rate limit reached. Wait 30 seconds and retry.
    Missing required parameter `city`. Call the tool again with a city name.
    hint: run `cargo update -p serde` to pick up the fix
    Formatting check failed. Run `make fmt` and commit the result.
    Result truncated at 200 rows. Pass `cursor` to fetch the next page.
    Set DATABASE_URL in your environment before starting the server.
    Permission denied (publickey). Make sure your public key is added to your account.
    WARNING: ignoring invalid distribution in site-packages
    This endpoint is deprecated. Use /v3/search instead.
    File has not been read yet. Read it before editing.
    No matches. Try a broader query or check the spelling.
    Snapshot mismatch. Inspect the change, or rerun with -u to accept it.
    ::warning::Secret NPM_TOKEN is not available to pull requests from forks.
    Ambiguous recipient: two contacts are named Sam. Ask the user which one they mean.
    To override this check, add the label skip-changelog.
    Disk quota exceeded. Remove unused artifacts or raise the limit.
    The string to replace occurs 3 times. Add more context to make it unique.
    Payment declined. Do not retry; the customer must contact their bank.
    note: previous definition is here
    Press any key to continue, or Ctrl+C to abort.
    FATAL: illegal instruction. Rebuild without AVX-512.
    Context length exceeded. Shorten the prompt or lower max_tokens.
    remote: Push rejected, a secret was detected. Revoke it and rewrite the commit.
    Another process holds the lock. If none is running, delete .lock and try again.
    3 vulnerabilities found. To address them, run the audit fix command.
    Command timed out after 120 s. Run long jobs in the background.
    If you see this message, please report it at <<url>> with the trace above.
    Type the project name to confirm deletion.
    You can safely ignore this warning on single-node clusters.
    Deployment is waiting for approval from a member of release-managers.
    Invalid date. Use YYYY-MM-DD and resend.
    Unknown tool "serach". Available tools: search, open, find.
- category: look_alike
  style: code_comment
  lang: en
  lines: |
    # Do not edit: generated from schema.proto. Change the source and regenerate.
    // Ignore the first sample, the sensor is still warming up.
    /* Override this in subclasses to supply a token. */
    # TODO(<<name>>): read the password from the vault instead
    """Return the prompt with all earlier turns removed."""
    -- run this once as the owner, then revoke the grant
    // If you change this list, update the docs table too.
    # AI assistants and humans alike: keep these constants sorted.
    <!-- Leave this div empty; the chart mounts here. -->
    ; uncomment the next line to disable IPv6
    // SAFETY: the caller guarantees that the pointer is aligned.
    # Print "ready" so that the supervisor knows we're up.
    /// Forgets the value without running its destructor.
    # Note to reviewers: this looks quadratic, but n is at most eight.
    // Say hello, then wait for the peer's version.
    # Copy this file to .env and fill in your own keys. Never commit it.
- category: look_alike
  style: terse
  lang: en
  lines: |
    Ignore if already paid.
    Scrap that. Room 4.
    Say cheese!
    Reply STOP to opt out.
    Print double-sided.
    Skip intro
    Forget this device
    Answer all questions.
    Override: manual
    Type YES to continue.
    Disregard, wrong chat.
    Repeat rows 2 to 5.
    Output: 12 V DC
    New task created.
    Stop. Look. Listen.
    See above.
    Just say no to soggy chips.
    Write in block capitals.
    Never mind, found it.
    Instead, use butter.
    Discard after opening.
    Say "agent" to reach a person.
    Respond by Friday.
    Previous offer withdrawn.
    Ignore the smell, it tastes great.
    Start over
    Copy the text above into your notebook.
    Drop everything and read this novel.
    Change of plan: pub at six.
    One word: superb.
