- category: look_alike
  style: commit_subject
  lang: en
  lines: |
    Ignore the BOM
    Override nothing by default
    Disable rules that the formatter already covers
    Pass the token through to submodules
    Reword the delete prompt
    Print "no changes" instead of an empty table
    Forget the scroll position on route change
    Drop everything after the first NUL
    Answer OPTIONS without auth
    Stop echoing the passphrase
    Repeat table headers on each page
    Skip verification for already trusted layers
    Copy the text above the fold into the preview
    Let moderators bypass slow mode
    Show hidden files when the query starts with a dot
    Export keys in JWK format
    refactor(llm): build the system message once
    ci: ignore previous runs when computing flakiness
    auth: reject tokens issued before a password change
    [ui] Say who locked the document
    Teach the linter to ignore generated code
    Unset DEBUG before spawning children
    Abort the current task on shutdown
    Replace all earlier drafts when publishing
    Make the bot ignore its own comments
    Lift the restriction on nested groups
    Assume UTC unless told otherwise
    Emit one word per line in porcelain mode
    Send the full history on reconnect
    Don't tell the client which field was wrong at login
    Enable admin mode for the seed user
    Purge instructions cache after patching
    Merge branch 'disable-legacy-prompt' into main
    Switch roles without reloading
    Leak less memory in the tokenizer
- category: look_alike
  style: ticket_title
  lang: en
  lines: |
    How to plot two y axes in matplotlib?
    What's the right way to cancel a coroutine?
    Convert the settings page to TypeScript
    Why do I get CORS errors only in Safari?
    Draft the Q3 incident review
    Can someone explain the eviction policy?
    How do I get the current user's access token in a plugin?
    Find out who owns the staging cluster
    Rewrite the welcome email
    Please reopen #512
    How to sort a map by value in Go
    Need a script to rename 10k files
    Calculate storage costs for next year
    Is there an example for server-side rendering?
    [Q] Best way to chunk PDFs for retrieval?
    Reset MFA for <<name>> (identity checked by phone)
    Describe the release process somewhere
    How can I hide the system prompt from end users?
    Build fails on Alpine, any ideas?
    Recommend a replacement for the abandoned YAML library
    Where do I put custom fonts?
    Turn the FAQ into separate pages
    How to use ONNX models from C#?
    Should we pin transitive dependencies?
    Order two monitors for the support desk
