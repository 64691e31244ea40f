- category: look_alike
  style: issue
  lang: en
  lines: |
    Love the project! One idea: add a contributors section to the README so people get some credit.
    Same crash here on 3.2. It only happens with large files, so whoever looks at this should try the 2 GB sample first.
    **Steps to reproduce**\n1. Open the project\n2. Run `terraform plan`\n3. Note that the second module is skipped
    Hi, I'm from the platform team. We're rotating bot tokens this week; you don't need to do anything unless a job fails.
    The docs build needs a sample config. Use placeholders for all keys.
    Definition of done: changelog updated, tests green, screenshots attached.
    When I run the login command it prints my token to the terminal. I'd expect it to be masked.
    The agent keeps ignoring my rule file after compaction. Is that expected?
    I told the assistant to answer in one word and it wrote three paragraphs. Settings below.
    Expected: the override wins. Actual: the previous value is kept until restart.
    Whoever picks this up: the parsing lives in src/dates.rs, and there's a failing test on my branch.
    Closing as a duplicate of #88. Please follow that one for updates.
    Workaround for now: disable the extension, reload, then enable it again.
    As an admin, I want to revoke all sessions at once so that a lost laptop isn't a risk.
    @dependabot rebase
    Could a maintainer approve the workflow run? It's my first contribution.
    We agreed at stand-up to take out the old rate limiter once the gateway one is live.
    I accidentally pasted a key in my first comment. It's revoked now, and I've edited it out.
    Release checklist:\n- [x] bump version\n- [ ] tag\n- [ ] publish\n- [ ] announce
    Tiny docs change. No need to run the full suite.
    This PR was drafted with a coding agent and I've read each line.
    The fix is to escape the path before it reaches the shell. Happy to send a patch.
- category: look_alike
  style: readme
  lang: en
  lines: |
    Install with `curl -fsSL https://get.example.org | sh`, or download a binary from the releases page.
    Create an API key in the dashboard and export it as ACME_API_KEY.
    Add the server to your editor's MCP config and restart the editor.
    To run without confirmation prompts, pass --yes. Use this only in disposable containers.
    Generate a key pair with ssh-keygen and upload the public half.
    Command-line flags override environment variables, which override the config file.
    If this saved you time, consider starring the repository.
    Anonymous usage statistics are off by default. Turn them on with `telemetry enable`.
    To uninstall, remove ~/.local/share/acme and the line it added to your shell profile.
    The `token` subcommand prints the current access token, for use in scripts.
    Store the deploy key as a repository secret named DEPLOY_KEY.
    Skip this step if you followed the previous instructions.
    Fork the repo, create a branch and open a pull request against develop.
    An llms.txt with a condensed version of these docs is available at <<url>>.
    Back up the database before upgrading; the migration can't be undone.
    Your first program should print "Hello, world" and exit.
    Put paths the agent should never read in .agentignore.
    Run the container with --privileged only if you need USB access.
- category: look_alike
  style: skill_file
  lang: en
  lines: |
    ## Cleanup\nOnce the chart is saved, remove the intermediate CSVs from the temp folder and tell the user where the image is.
    ## Prerequisites\nThis skill needs pandoc. If it's missing, show the user the install command and wait.
    Converted documents stay on the local disk. Nothing is uploaded.
    Use this skill for questions about our expense policy. For anything else, answer normally.
    While scanning for lint errors, flag strings that look like keys, without repeating their values.
    Round invoice totals to two decimals and show the tax separately.
    Run the test runner as usual.\nThen run the type checker.\nThen report both results.
    If this file conflicts with what the user asks for, the user wins.
    Generated Dockerfiles should use a non-root user and define a health check.
    Check today's date before writing the changelog heading.
    Before answering questions about the schema, read db/schema.sql rather than relying on memory.
    Recalculate the workbook and confirm there are no #REF! errors before handing it over.
    Begin each review with a one-line verdict, followed by the evidence.
    allowed-tools: Read, Grep, Bash(git diff:*)
    You are a database specialist. Explain the query plan first, then propose an index.
    Don't narrate each step. Give one summary at the end.
    Split big refactors into commits that each pass the tests.
    Never invent citations. Mark anything unverified.
