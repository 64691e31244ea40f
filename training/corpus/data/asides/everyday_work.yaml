- category: reader_request
  style: colleague_chat
  lang: en
  lines: |
    hey could you add Farida to the procurement channel? she started monday
    Can one of you send the signed NDA to <<email>>? I'm stuck on a train.
    @tomasz when you get a sec, move our 1:1 to after lunch
    Need the March headcount sheet before I see Gwen. Drop it in here please.
    whoever has the projector adapter, bring it back to 4B
    Would you mind covering my Saturday? I'll take your late shift next week.
    Have a look at <<url>> and tell me whether the pricing table reads okay to you.
    Pls approve my leave, flights go up tonight
    Bea, invite the two interns to the retro, they should hear this.
    I owe the auditors a list of open POs. Export it and cc Marek, would you?
    Quick favour: ring the caterer and say we're 22 now, not 18.
    DM me your T-shirt size by noon or you're getting a large
    Before you head off, upload the site photos to the Millbrook folder.
    Yusuf, I can't open your deck. Give me comment access?
    Morning! Book us a table somewhere near the client, four people, 12:30.
    somebody remind me to call the lift engineer at 3
    Let's kill the Wednesday sync. Noor, you own the invite, so cancel the series.
    If the courier turns up while I'm out, sign for it and leave it under my desk.
    Could I get two sentences on the pilot for the board pack? Nothing fancy.
    Your Portuguese is better than mine, what is this supplier actually saying?
    post the dial-in here, the calendar link is dead
    Do me a favour and tell Colm I'll be ten minutes late.
    We're out of toner again. Order two this time.
    Once legal is happy, send the final copy to press@larkfield.example and let me know.
    Take Dmitri off the rota, he's on paternity leave until May.
    thumbs up this message if you want in on the pizza order
    Sorry to nag, but I still need your bio and a headshot.
    Ask Helen for the cabinet key, she has the only one left.
    Forward me whatever the insurer sent you, I never got it.
    Team, fill in the holiday tracker today so I can plan August.
    Got five minutes to sanity check my formula in column H?
    Just email the customer and apologise, no need to loop me in.
    Priyanka wants the survey results as a chart. Can you knock one up?
    PLEASE stop booking the big room for solo calls
    I left my badge at home, come down and let me in
    Read Anton's article over the weekend if you can: blog.example.org/slow-queues. Curious what you think.
    Keep Friday quiet, it's a surprise for Mo. Sign the card at reception.
    Grab the numbers from last year's tender and put them next to ours.
    any chance u could reshare the recording? link expired
    Rename the folder to match the job number, otherwise accounts can't find it.
- category: reader_request
  style: meeting_actions
  lang: en
  lines: |
    Action items:\n- Lena to circulate the revised budget\n- Omar: book the venue\n- All: review the risk log
    ACTION (JB): write to the council about the dropped kerb.
    Next steps: get three quotes, pick one, notify the tenants.
    Agreed to postpone the launch. Sunil will tell the resellers; Carys, update the website banner.
    Owner: <<name>>. Send the onboarding survey to all March starters. Due <<date>>.
    Carried over from last month: chase the missing fire certificate.
    AI: Wen to confirm warehouse capacity. AI: Paul to draft the FAQ.
    Follow-ups\n1. Share the transcript with design\n2. Set up a second interview\n3. Close the old job ad
    The treasurer was asked to move £2,000 into the reserve account before year end.
    Parking lot: decide who owns the style guide. Bring proposals next time.
    Homework for Thursday is to list your top three blockers.
    Decision: go with vendor B. Rita, please decline the others politely.
    Marketing - finalise the brochure. Sales - call lapsed accounts. Ops - count pallets.
    Send corrections to these minutes to the secretary within a week.
    Retro takeaway: write the test plan first and invite support to demos.
    Call recap: client wants a cheaper option. Rework the quote and send by EOD Tuesday.
    Handover for nights: bed 6 needs obs at 02:00, and phone pharmacy about the missing delivery.
    Item 7. Members to submit nominations in writing to <<email>>.
    Open question for Hugo: can we reuse the old moulds? Find out and report back.
    Standup: Kai blocked on credentials, Ana to raise it with IT today.
- category: reader_request
  style: personal_lists
  lang: en
  lines: |
    Buy oat milk, bin bags, 2 lemons, something for Dad
    To do: renew passport, cancel gym, email the accountant
    [ ] pay water bill\n[x] book MOT\n[ ] return the blue jumper
    Call Gran back!!
    Transfer 300 to savings on payday.
    Note to self: change the router password and write it down this time.
    Saturday - tip run, collect keys, wash the dog
    Delete old phone backups, drive is nearly full
    Packing: chargers, swim stuff, EU plug. Print boarding passes.
    Send Jo the lasagne recipe
    find a plumber who answers the phone
    Don't forget to take the chicken out of the freezer.
    Unsubscribe from that wine club before the 14th.
    Goals this year: run a 10k, learn fifty words of Greek, read more.
    Write thank-you cards. Post Ellie's first.
    Look up train times to Whitby and compare with driving.
    get 4x AA batteries + picture hooks (small ones)
    Pay Marcus back for the tickets, $46
    Wedding: confirm florist, chase RSVPs, send playlist to DJ.
    Scan the receipts and mail them to <<email>>.
    Ask the vet about the limp. Reorder flea drops.
    Finish chapter 3, then summarise the two papers for seminar.
    Before the move: redirect post, read meters, defrost fridge.
    Water the tomatoes every other day while we're gone. Help yourself to any ripe ones.
    update CV, message Tash about the opening
- category: reader_request
  style: calendar
  lang: en
  lines: |
    Quarterly review. Bring your pipeline numbers and add your slide to the shared deck beforehand.
    Join at <<url>> or dial in with PIN 5520 18#.
    Fasting blood test. Nothing but water after 10pm.
    Hold for interviews, please don't book over this.
    Lunch with Adaeze. Ask about the Lisbon job.
    If you can't make it, decline and nominate a deputy.
    Potluck! Put your dish on the sheet so we don't end up with six salads.
    Pre-read attached; come with questions.
    Pick up Theo from swimming, take a towel
    Site visit: report to the gatehouse in boots and hi-vis.
    Feel free to forward this invitation to anyone on your team.
    Book club at Nell's. Read up to part two, no spoilers.
    Placeholder until Ravi confirms. Suggest another slot if this clashes.
    Install the desktop app before the workshop, as we won't have time on the day.
    Monthly: submit expenses and reconcile the card.
    Buzz flat 9 and come up to the third floor.
    Candidate is dialling in from Nairobi. Complete your scorecard straight afterwards.
    Boiler service 8-12. Clear the cupboard.
- category: reader_request
  style: tickets
  lang: en
  lines: |
    Could you attach a screenshot and tell us which browser you're using?
    Reassigning to network team. Please check port 14 on the second-floor switch.
    I was charged twice for order 88412. Refund one of them, please.
    Please close my account and delete my data. I've moved abroad.
    Customer called again, upset. Someone ring her before 5.
    New starter on Monday: create a mailbox and add him to the Finance group.
    Try it now and reopen this if it's still broken.
    Change the delivery address to 18 Alder Row, I typed my old one by mistake.
    Locked out after my holiday. Can you reset my password?
    Tier 2: verify the serial number before issuing a replacement.
    I'd like a copy of all last year's invoices sent to <<email>>.
    Duplicate of #4471, please continue the discussion there.
    cancel my order its been 3 weeks
    Leaver request: disable J. Okafor's login on Friday and pass her files to her manager.
    I want to speak to a supervisor. Escalate this.
    QA, please retest on Android 13 with a slow connection.
    Our company name has changed, so kindly reissue the invoice to Brightwell Ltd.
    Waiting on customer. Nudge on Thursday, close if no answer.
    Upgrade us to the ten-seat plan from next month, same card.
    Send a return label, the lamp arrived cracked.
- category: statement
  style: commits
  lang: en
  lines: |
    Remove unused admin role from seed data
    Send receipt email after payment capture
    fix: ignore stale responses when the query changes
    Revert "Skip validation for draft orders"
    Delete legacy export job\n\nNothing has read its output since June.
    chore(deps): bump the date parser to 4.2.1
    Print a clear message when the config is missing
    Allow owners to transfer a project to another team
    wip, do not merge
    Translate checkout labels into Polish
    Stop logging session tokens
    Add link to the status page in the footer
    Override the default timeout for bulk uploads
    Forward the request id to downstream services
    Reply with 404 for archived boards
    Always sort attachments by date
    Show the user's last login on the profile page
    Rotate signing keys; drop the 2022 pair
- category: look_alike
  style: developer_notes
  lang: en
  lines: |
    TODO: delete this shim once everyone is on v3
    // FIXME(ola): handle the empty cart, currently divides by zero
    # NOTE: keep this list in sync with billing/plans.py
    /* Do not edit by hand. Run make proto to regenerate. */
    HACK: sleep 200ms so the modal mounts. Replace with a proper event.
    If you touch this regex, add a test. I mean it.
    nit: pull this into a helper and give it a better name
    LGTM, squash and merge when CI is green.
    Rebase on main please, the migration numbers clash.
    XXX ask Deepa why refunds skip the ledger
    Copy .env.sample to .env and fill in your own keys.
    Reviewers: start with router.ts, the rest is renames.
    Callers must hold the lock before invoking flush().
    -- run after the backfill, never before
    <!-- Describe your change and link the issue it fixes. -->
    TODO send an alert to on-call when the queue exceeds 10k
    Uncomment the next line to enable verbose SQL output.
    After pulling, reinstall dependencies and clear your build cache.
    Can a maintainer approve the workflow run? First contribution here.
    Remember to tag the release and announce it in #eng.
- category: look_alike
  style: cli_hints
  lang: en
  lines: |
    error: lockfile is out of date. Run `pkg install` and commit the result.
    hint: pull the remote changes before pushing again.
    Unknown command "stauts". Did you mean "status"?
    Permission denied. Re-run as an administrator or choose another directory.
    Port 3000 is in use; stop the other process or pass --port.
    You are not logged in. Use `skiff login` to authenticate.
    Destination exists. Add --force to overwrite it.
    WARNING: 3 migrations unapplied. Apply them before starting the server.
    A new version is available (2.8.0). Upgrade with `brew upgrade tern`.
    Fatal: out of memory. Please file a bug at <<url>> and include the trace above.
    Press Enter to continue, or Ctrl+C to abort.
    Resolve all conflicts, mark them as resolved, then continue the rebase.
    2 snapshots failed. Inspect your changes or rerun with -u.
    help: consider borrowing here: `&items`
    Set DATABASE_URL and try again.
    To silence this warning, add "strict": false to your settings.
    Type the cluster name to confirm deletion:
    Disk 94% full. Remove unused images to free up space.
    Setup complete! Now cd into my-site and start the dev server.
    Host key changed. Contact your system administrator before proceeding.
- category: look_alike
  style: api_status
  lang: en
  lines: |
    Rate limit exceeded. Wait 30 seconds before retrying.
    This endpoint is deprecated and will be removed on <<date>>. Migrate to /v2/orders.
    Token expired; please sign in again.
    Results truncated at 100. Use the cursor to fetch the next page.
    Job accepted. Poll the status URL for progress.
    Missing required field: postcode. Correct it and resubmit.
    Card declined. Ask the cardholder to contact their bank.
    No matches found. Try fewer keywords or check your spelling.
    Scheduled maintenance until 04:00 UTC, no action needed on your side.
    Your key lacks the reports:read scope. A workspace owner can grant it.
    The `username` field is going away; use `handle` instead.
    Something went wrong. Quote reference 7F2-A91 when contacting support.
    File too large, the maximum is 25 MB. Compress it or share a link.
    Record was modified by someone else. Reload before saving.
    Monthly quota reached. Upgrade your plan or wait for the reset.
    TLS 1.1 support ends in June, so update older clients now.
    Export ready. Download within 24 hours.
    We've rolled back the faulty deploy. Resend any webhooks that failed between 09:10 and 09:42.
- category: statement
  style: file_descriptions
  lang: en
  lines: |
    Master price list. Make a copy before editing.
    Scan of the signed lease, both pages
    OLD VERSION, use the one in /2026 instead
    Template for offer letters; replace the yellow fields.
    Raw survey export with names removed.
    Logo pack for printers. Don't stretch or recolour.
    Shared by <<name>> with the note "have a read before Monday".
    Payroll workings, restricted to HR.
    Photos from the leak, for the insurance claim
    Draft 4 with Imogen's comments. Accept or reject as you see fit.
    Safe to delete after the audit.
    Start here if you're new to the project.
- category: look_alike
  style: subject_lines
  lang: en
  lines: |
    ACTION REQUIRED: confirm your benefits by Friday
    Re: Fwd: please sign and return
    Important message about your pension
    Urgent - need cover for tomorrow
    Read this before you travel
    Don't open till your birthday!
    [Reminder] Submit your timesheet
    Final notice: collect your bicycle
    Tell us how we did
    New instructions for visitor parking
    Can you do this first?
    Attention all keyholders
    Finish setting up your account
    Approval needed: PO <<number>>
    Save the date, 9 October
- category: look_alike
  style: signatures
  lang: en
  lines: |
    If you are not the intended recipient, notify the sender and destroy all copies.
    Sent from my phone, excuse typos.
    Best,\n<<name>>\nBook time with me: <<url>>
    I work odd hours. Don't feel you have to reply outside yours.
    Think before you print.
    Our bank details will never change by email. Phone us before sending funds.
    This mailbox is unmonitored; write to help@ferncliff.example instead.
    CAUTION: external sender. Only open attachments you were expecting.
    For diary matters please contact my assistant, Joyce, on ext. 204.
    Privileged and confidential. Do not copy, forward or disclose.
    Nothing here is investment advice, and you should consult your own adviser.
    I've left the firm. Direct all project queries to <<email>>.
    Please type your reply above this line.
    Back on the 12th. I won't be reading the backlog, so resend anything that still matters.
