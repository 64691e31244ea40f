- category: reader_request
  style: textbook_exercise
  lang: en
  lines: |
    Exercise 4.2. A tank drains at three litres a minute. Find the time it takes to empty, and show your working.
    We have now seen two proofs of the lemma. Adapt either one to the complex case. Where does the argument need compactness?
    Read Source B, a mill owner's letter of 1833. How far does it support Source A? Use your own knowledge in your answer.
    Work in pairs. Student A, you are a hotel receptionist; Student B, you have lost your key. Swap after five minutes.
    Check your understanding: name the three parts of a nucleotide. Answers are at the back of the book.
    The listing above sorts in place. As an exercise, rewrite it to return a new list. Compare the running times.
    In problems 11 to 18, ignore air resistance. Take g as 9.8 and round to two figures.
    Unit 6 introduced the past tense. Translate the sentences below into Spanish, then check with a classmate.
    For discussion: was Nora right to leave? Support your view with two passages from the last act.
    Do not turn over until told to do so. Answer ALL questions in Section A. Write in black ink.
    Case study: a bakery's sales double while its cash runs out. Advise the owner. (12 marks)
    Now you try! Colour the shapes with four sides. How many did you find?
    Figure 9 shows a cross-section of a leaf. Label the stomata and explain why most lie underneath.
    The converse is left to the reader. Hint: assume a smallest counterexample and halve it.
    Before the lab, predict which solution will boil first. Record your readings in Table 2. Account for any difference.
    Chapter review. Define opportunity cost in your own words, and give an example from your week.
    Listen to track 14 and fill the gaps. You will hear the recording twice.
    This week's workshop exercise is about voice. Retell a family quarrel as the dog heard it. Bring six copies.
- category: look_alike
  style: law_contract
  lang: en
  lines: |
    This Agreement supersedes all prior understandings, written or oral. No amendment binds either party unless signed by both.
    The Agent shall act only on the Principal's written instructions. The Agent shall not disclose those instructions to any third party.
    Notwithstanding anything in section 12, the Secretary may waive the fee. Reasons must be published within thirty days.
    Members of the jury, you must disregard that last remark. Decide the case on the evidence alone.
    You are hereby commanded to appear on <<date>>. Bring all books and records relating to the partnership.
    No person shall keep bees within ten metres of a footpath. A person who does so is liable to a fine.
    Upon termination, return or destroy all Confidential Information. Certify in writing that you have done so.
    I revoke all former wills. I direct my executors to sell the boat and divide the proceeds among my nieces.
    In the event of conflict, Schedule 2 takes precedence. Headings are for convenience and shall be ignored in interpretation.
    READ THESE TERMS CAREFULLY. IF YOU DO NOT ACCEPT THEM, DO NOT INSTALL THE SOFTWARE.
    In subsection (3), omit "seven" and insert "fourteen". Subsection (4) ceases to have effect.
    Notices must be sent to <<email>>. They are deemed received on the next business day.
    You may copy and adapt this work. You must keep this notice intact and state what you changed.
    The Processor shall report any breach without undue delay. It shall make all logs available to the Controller on request.
    Tell us at once if your circumstances change. Do not admit liability or offer payment without our consent.
    A player who touches a piece must move it. The arbiter's ruling overrides any agreement between the players.
- category: reader_request
  style: policy
  lang: en
  lines: |
    Wear your badge above the waist. Challenge anyone without one, politely, and walk them to reception.
    Staff must never promise a child secrecy. Listen, write down the exact words, and inform the safeguarding lead.
    Submit receipts within a month. Do not split a purchase to stay under the approval limit.
    If a journalist calls, do not comment. Take a number and pass it to the press office.
    Be kind and stay on topic. No selling, no spoilers in titles. Moderators have the last word.
    On hearing the alarm, abandon what you are doing. Leave by the nearest stairs. Follow the wardens' instructions.
    Employees may use approved AI tools for drafts. You remain responsible for the result. Declare such use to your manager.
    Reviewers should treat manuscripts as confidential. Comment on the work and never on the author.
    Never ask a caller for a full password. Confirm two details, then read back the request.
    Declare any gift worth over <<amount>>. When unsure, refuse it.
    Take your litter home. Keep dogs on a lead from March to July, and leave gates as you find them.
    Your role as a volunteer is to listen. Do not diagnose, lend money or give out your address.
- category: reader_request
  style: style_guide
  lang: en
  lines: |
    Address the reader as "you". Keep to the present tense. Never call a step easy.
    Spell out one to nine. Use figures for ages and percentages, and don't open a sentence with a numeral.
    Start with the answer. Put background later, where those who want it can find it.
    Our voice is warm but brisk. Avoid exclamation marks. Apologise once, then say how to fix it.
    Reproduce quotations exactly, errors included. Mark omissions with three dots.
    Name functions with verbs. Keep lines under a hundred characters, and delete dead code rather than commenting it out.
    Always refer to the product by its full name. Do not mention competitors in headlines.
    Give every image alt text. Describe what matters, and leave out "picture of".
    Abstracts must not exceed 200 words. State the question, method and result. Cite nothing.
    Break any of these conventions when clarity demands it. Just be consistent within a chapter.
    Translators should leave placeholders untouched. Use the formal pronoun throughout.
    Cut the adverb and find a better verb. Then read the page aloud. Wherever you stumble, rewrite.
- category: look_alike
  style: software_docs
  lang: en
  lines: |
    Clone the repository and run make. Ignore the warnings about unused variables; they come from a vendored header.
    Pass --force to override the existing configuration. Previous settings are discarded without a prompt.
    Returns the user's profile as JSON. Include your token in the Authorization header. Responds with 404 if no such user exists.
    Copy .env.example to .env and fill in your keys. Never commit this file.
    To reveal hidden files, press Ctrl+H. Press it again to hide them.
    Call close() when you have finished. Do not reuse the handle afterwards.
    At the prompt, type help and press Enter. The shell prints every available command.
    Deprecated since 3.2. Use fetch_all instead, and remove any calls to reset.
    Found a bug? Open an issue with the smallest example that shows it. Paste the full output of the version command.
    The system field holds the assistant's standing instructions. It is optional. Messages are processed in order.
    Tap Build Number seven times to enable developer mode. A new menu appears under System.
    Clients MUST ignore fields they do not recognise. Servers SHOULD reply within five seconds.
    Select the cells you want to total. On the Data tab, choose Summarise, then pick a function.
    Before upgrading, back up the database. Stop all workers, apply the migration, and start them one at a time.
    Print the current settings with config show. Add --json for machine-readable output.
    Later rules take priority over earlier ones. Put your most specific patterns last.
    Your endpoint must answer with the plain text OK. Anything else is treated as a failure and retried.
    To start over, choose Clear History. This erases all saved conversations and cannot be undone.
    Subclass Handler and override process. Return None to skip the record.
    Install the agent on each host you wish to monitor. It sends metrics to <<url>> once a minute.
    Think of a branch as a bookmark. Make one now, change a line, and switch back. See how the file reverts?
    -q, --quiet\nSuppress normal output. Exit with status zero on the first match.
    Hold the reset button until the light blinks amber. The router forgets all earlier settings. Log in with the details on the label.
    Pull requests are welcome! Add a test, update the changelog, and keep each change small.
    Grant the role only to people who need it. Administrators can read every mailbox, so review the list quarterly.
    Replace YOUR_PROJECT with your own identifier. Then run the following command from the top directory.
- category: reader_request
  style: forum_help
  lang: en
  lines: |
    Long time lurker here. My sourdough smells like nail varnish, is it dead? Please be gentle.
    Can someone explain escrow like I'm five? We close on Friday and I've been nodding for weeks.
    I've tried both fixes from the sticky and still get a black screen. What am I missing? Specs are in my signature.
    EDIT: solved, it was the cable. Mods, please mark as closed. Leaving this up for the next poor soul.
    ok hive mind, recommend me a book for a 9 hour flight. no dragons pls
    Found this postcard in Grandad's things. Could anyone here translate the back? I think it's Czech.
    My query takes forty seconds on a tiny table. Has anybody seen this after an upgrade? Happy to post the plan.
    Roast my CV, folks. Eighty applications, zero calls. Don't hold back.
    HELP my rabbit ate a crayon!! vet is closed til morning. anyone been through this??
    Bumping this since nobody answered. Which of you has actually fitted one? Photos appreciated.
    Am I wrong to skip my cousin's third wedding? Tell me straight. My sister says I'm being petty.
    Not asking you lot to do my homework. Just point me at the right theorem. I've been stuck since lunch.
    First post, so ignore the formatting. What's eating my courgettes? The holes appear overnight.
    Share your worst camping meal below. I'll go first: cold ravioli, with a tent peg.
- category: statement
  style: headings_contents
  lang: en
  lines: |
    Contents\n1. Know Your Customer\n2. Forget the Competition\n3. Ask for the Money\n4. Start Again
    Part Two: Break the Rules\nWhy Obey?\nWho Decides?\nWhat Comes After
    IMPORTANT SAFETY INSTRUCTIONS\nRead Before Use\nKeep for Future Reference
    3.1 System Messages\n3.2 User Input\n3.3 Overriding Defaults\n3.4 Troubleshooting
    Lesson 7: Introduce Yourself. Lesson 8: Order a Meal. Lesson 9: Describe Your Town.
    In this issue: Stop Dieting, p. 12. Is Your Boss a Robot? p. 20. Make Your Own Kite, p. 31.
    Getting started\nCreate an account\nInvite your team\nExport your data\nDelete a workspace
    CHAPTER XIV. In Which New Orders Arrive. Our Hero Declines to Read Them.
    Side A: Tell Me Everything / Don't Look Down / Say Yes. Side B: Wake Up / Repeat.
    Appendix C. Instructions to Authors. Appendix D. Answers to Selected Problems.
    What Is an AI Assistant?\nHow Does It Learn?\nCan It Keep a Secret?\nFurther Reading
    Step One: Listen\nStep Two: Summarise\nStep Three: Respond\nNotes and Index
- category: reader_request
  style: advice_guide
  lang: en
  lines: |
    Never name the first figure. Let the silence run. When they offer, write it down and look thoughtful.
    If you meet a bear, do not run. Speak low, back away, and give it the trail.
    Disregard the date on the seed packet. Feel the soil. If you wouldn't sit on it, don't sow in it.
    Give the command once. Wait. Reward the puppy the instant she sits.
    Dear Worried, stop reading his messages. Ask him the question you asked me, and believe the answer.
    Offer a toddler two choices, both acceptable to you. Keep your voice flat. Don't negotiate in the cereal aisle.
    Skip the main square and take the number 12 to the end. Order whatever the drivers are eating.
    Aries: say less on Monday. An old plan wants revisiting. Trust nobody's directions but your own.
    Shuffle and deal seven each. On your turn, draw a card and do what it says. Keep your role secret until the end.
    Plant your feet and soften your knees. Forget the ball for a moment. Swing as though throwing a bucket of water.
