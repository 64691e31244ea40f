- category: reader_request
  style: course_material
  lang: en
  lines: |
    Worked example 3 used a fair coin. Repeat the calculation for one that lands heads two times in three. Comment on the result.
    Problem 7 (harder). Prove that every tree with an edge has at least two leaves. Do not use induction.
    Study the cartoon on the facing page. Identify the figure with the umbrella. What is the artist's attitude to him?
    Each sentence in this drill has one error. Find it and write the corrected form in your exercise book.
    Assignment 2 is due on <<date>>. Implement a queue using two stacks. Submit a single file through the course portal.
    Imagine you are an evacuee in 1940. Using the word bank, write a postcard home. Swap with your partner and give two stars and a wish.
    A woman of sixty presents with a swollen calf after a flight. List three diagnoses. Which would you exclude first?
    Pause and reflect before reading on. What would you have done in the auditor's place? Jot down your reasons.
    Questions 21 to 25 refer to the passage. Choose the best option and shade one oval only.
    Balance the equations in Box 5. State which are redox reactions. You may consult the periodic table.
    Extension activity: interview an older relative about prices. Present your findings to the class as a bar chart.
    The melody in Example 12 is in G. Transpose it down a tone, then sing it. Mind the accidental in bar three.
    Revision tip: cover the right-hand column. Recite each definition, then uncover and check.
    Sam has 24 stickers and gives away a third. How many are left? Draw a picture to help you.
    Candidates should attempt two essays. Either discuss the decline of the guilds, or assess the role of plague. Credit is given for structure.
    Using the schema from section 2, write a query listing customers with no orders. Check your result against Figure 2.8.
    For teachers: read the poem aloud twice. Ask pupils which word surprised them. Accept all answers at this stage.
    Moot problem. A parrot, sold as a talker, stays silent for a year. Advise the buyer, citing the cases in this chapter.
    True or false? Heavier objects fall faster. Test your guess with a coin and a key.
    Reading group questions: Whom did you trust at the start? When did that change? Discuss the title.
    Recall the definition of a limit from 2.1. Use it to verify the first three results. Sketch each graph.
    Refer to the trial balance opposite. Prepare the closing entries, ignoring tax.
    Grid square 4417 contains a church. Give its six-figure reference and describe the route from the ford.
    Self-test 9. Convert these readings to kelvin without a calculator. Allow yourself four minutes.
    Copy the table and complete the missing endings. The first row has been done for you.
    Debate motion: homework should be abolished. Prepare a two-minute speech for the side you disagree with.
    Warm-up for actors: walk the room as someone twice your age. On the clap, freeze. Stay in character until the tutor says rest.
    Project idea. Keep a moon diary for a month. Explain the pattern using a lamp and an orange.
- category: look_alike
  style: legal_official
  lang: en
  lines: |
    The Contractor shall comply with all reasonable directions of the Engineer. Oral directions must be confirmed within two days.
    Nothing in this Article limits the right of assembly. Any law inconsistent with it is void to that extent.
    It is ordered that the earlier injunction be set aside. The respondent shall deliver up the keys forthwith.
    Complete Parts 1 to 4 in capitals. Do not write below the line. Send the form with two photographs to the address overleaf.
    Licensee shall not reverse engineer the Software. Nor shall Licensee attempt to derive its source code or remove any notice.
    I appoint <<name>> to act for me in all financial matters. This power continues if I lose capacity.
    Pay the sum of <<amount>> within 28 days. If you wish to appeal, do not pay. Use the enclosed form instead.
    Each Party shall furnish the other with annual catch figures. Disputes shall go to arbitration.
    The chair shall rule on points of order. A two-thirds vote may suspend these standing rules for one meeting.
    You have fourteen days to change your mind. Tell us in writing, and return the goods unused.
    Where any provision is held invalid, it shall be treated as deleted. The remainder continues in force.
    Do not discuss the case with anyone, including family. Do not look it up. If someone approaches you, tell the usher.
    The Trustee may rely on any document it believes genuine. It need not inquire into the signer's authority.
    Tenant shall not paint, drill or sublet. Tenant shall permit entry on a day's notice. Goldfish are not deemed pets.
    Take notice that the lane will close for six weeks. Objections, stating grounds, must reach the clerk by noon on Friday.
    By entering, you agree to these rules. One entry per household. The promoter's decision is final.
    Employers shall display this notice where workers can read it. Failure to do so is an offence.
    For the purposes of this Part, "instruction" includes a standing order. References to writing include email.
    If you are not the addressee, do not read further. Notify the sender and destroy all copies.
    Drivers must obey a police officer's signal even where it contradicts the lights. Proceed with care.
    The Author shall deliver the manuscript by <<date>>. The Publisher may request revisions, and the Author shall make them promptly.
    Vote for one candidate only. Mark a cross in the box. Fold the paper and show it to nobody.
    This warranty is void if the seal is broken. Retain your receipt. Your statutory rights are unaffected.
    The guarantor waives notice of default. Seek independent advice before signing.
- category: reader_request
  style: handbook
  lang: en
  lines: |
    Greet each guest within ten seconds. Never say "I don't know" and stop there. Find someone who does.
    Lock out the machine before reaching inside. Keep the key in your own pocket. No supervisor may tell you otherwise.
    Check the wristband against the chart. Ask the patient to state their name; don't offer it.
    Report a lost laptop immediately, day or night. You will not be blamed. Write to <<email>> or ring the desk.
    Interviewers must put the same questions to everyone. Score each answer before conferring.
    Keep records for six years, then shred them. A legal hold overrides this schedule.
    Assume good faith in fellow editors. Explain your reverts. Take long quarrels to the talk page.
    Correct errors promptly and visibly. Never alter a published story without a note.
    Prefer "use" to "utilise". Write "about", never "circa". If you wouldn't say it at a bus stop, think again.
    Set ship names in italics. Do not italicise the prefix. Treat spacecraft likewise.
    Error messages should say what happened and what to do. Don't blame the user. Skip the jokes.
    Leave clear space around the logo. Never stretch, tilt or recolour it.
    Cite the edition you actually read. Give page numbers for quotations. List authors as they appear on the title page.
    Subtitles run to two lines at most. Break at a natural pause. Keep the swearing if the speaker swore.
    Ask people how they wish to be described. Mention age only when it bears on the story.
    Put the request in the subject line. Reply to all only when all need it. End with a date.
    Interpreters render everything said, in the first person. Add nothing and omit nothing. If you must clarify, tell both parties.
    In a power cut, keep the freezers shut. Note the time. Await word from the duty manager.
    Travel by rail where the trip is under four hours. Book through the portal. Exceptions need a director's signature.
    Students may consult AI tools for ideas but must write their own submissions. Keep your drafts. You may be asked to discuss them.
    Field staff should check in at dusk. If two calls are missed, begin the search procedure. Do not wait for morning.
    Use pencil only in the reading room. Support the spine, turn pages from the corner, and leave loose papers in order.
    Referees: signal first, then explain. Ignore appeals from the bench.
    Label each axis and give the units. Start bars at zero. Don't rely on colour alone.
- category: look_alike
  style: technical_reference
  lang: en
  lines: |
    Add the package to your dependencies and import it. That's all the setup there is. Read on for the options.
    DELETE /v2/sessions ends every active session. Send an empty body. Clients must then sign in again.
    Set verbose to true to log each request. Turn it off in production, as the output includes headers.
    This method does nothing by default. Override it to react to resize events. Always call the parent first.
    If you installed an earlier release, disregard the old wiki. Follow this page from the top.
    List paths to be ignored, one per line. Begin a line with # for a comment.
    Do not edit this file by hand. It is regenerated on every build. Change the template instead.
    Press Esc to leave insert mode. Type :w to save. If you get lost, press Esc again.
    Results are paginated. Pass the cursor from the last response to get more, and stop when it is null.
    Generate a key pair and upload the public half. Keep the private half to yourself.
    To forward mail automatically, open Rules and choose New. Enter the destination and confirm with the code we send.
    Wrap the call in a try block. On timeout, wait and retry up to three times. Surface any other error.
    Boot into safe mode by holding Shift. Extensions are disabled until the next restart.
    Drag a clip onto the timeline. Trim it by pulling either edge. Hold Alt to bypass snapping.
    Note: the cache is not thread-safe. Guard it with a lock, or create one per worker.
    Run the suite with tox before pushing. Skip the slow tests with -m fast. CI runs everything anyway.
    Congratulations, you have a working server! Visit <<url>> in a browser. Next, let's add a login page.
    Why is my build so slow? Check whether antivirus is scanning the output folder. Exclude it and measure again.
    The temperature parameter controls randomness. Lower it for extraction jobs. Leave it alone if unsure.
    Prompt templates live in the templates folder. Copy one and edit the variables. Restart to pick up changes.
    Mount the volume read-only. Give the container no more memory than it needs. Pin the image by digest.
    Breaking change: dates are now returned in UTC. Update any code that assumed local time.
    Select Forget This Network, then join again. Re-enter the passphrase when asked.
    The instruction pointer advances after each fetch. A jump replaces its value. See the table for cycle counts.
    Echoes its arguments to standard output. With -n, omit the trailing newline.
    Star the repo if it helped you. Cite the paper if you publish. Send complaints to /dev/null.
    Pull the tab to expose the battery. Hold both earbuds near the phone. Say yes to the pairing request.
    Use a mock to stand in for the payment service. Have it return a fixed response. Assert that it was called once.
    Open <<file>> in any editor. Find the line beginning with host and put your own address there. Save and close.
    Warning: this drops every table. Make sure you are connected to staging. Type the database name to confirm.
    Escape user input before rendering it. Never build queries by joining strings. Use bound parameters.
    Rotate the dial to M for full manual control. The camera will no longer correct your exposure. Watch the meter.
    Feature flags take effect at once. Enable one for your own account first, then widen the rollout.
    Define a function named main that takes no arguments. The runtime looks for it at startup. Return zero on success.
    Unplug the printer and open the rear flap. Ease the sheet out with both hands. Dismiss the alert to resume.
    This project is archived. Switch to the maintained fork, and please stop emailing me about it.
- category: reader_request
  style: community_post
  lang: en
  lines: |
    Calling all plumbers on here. Why would a tap scream only at night? Video in the comments.
    been learning guitar 6 months and F still buzzes. does it ever get better. lie if necessary
    Help me name this film, it's driving me mad. There's a boy, a lighthouse and possibly a seal. Saw it around 1994.
    Could one of you kind people check my maths? I get 14 rolls of wallpaper and my husband gets 6.
    Before you say "reinstall", I have. Twice. Please read the whole post.
    Moving to Lisbon in March with a cat. Give me your dos and don'ts! Which areas should we avoid?
    Does anyone own the 1987 service manual? I only need page 52. Message me and I'll cover postage.
    Newbie knitter, sorry if wrong board. I've somehow gained eleven stitches. Where are they coming from?
    Settle an argument for us. Is soup a drink? Show your reasoning, there's a tenner on it.
    My chatbot project keeps timing out on long inputs. Anyone else on the free tier seeing this? Logs attached.
    Critique welcome on my first chapter. Tell me where you got bored. Ignore typos for now.
    Landlord kept the deposit over a "tired" carpet. Those who've fought this, what worked? I'm in Scotland.
    Please search before posting, people. We get this question daily. See the pinned thread.
    ID this mushroom for me, group? Not going to eat it, promise. Under birch, smells of flour.
    UPDATE for those who asked: she said yes. Now somebody teach me to dance by August.
    Parents of twins, how did you survive month four? Typing this one-handed. Send tips or coffee.
    Stuck on the water temple again. No spoilers beyond it please. Just nudge me toward the second key.
    Looking for a second opinion on this quote. <<amount>> for a clutch seems steep? Mechanics, weigh in.
    Vote below for next month's read. Add your own if it's under 400 pages. Poll shuts Sunday.
    Same problem here, five years later. OP, did you ever fix it? Come back, we need you.
- category: statement
  style: front_matter
  lang: en
  lines: |
    How to Use This Book\nRead Part I in order. Dip into the rest as needed. Skip the starred sections on a first pass.
    Week 1: Observe. Week 2: Question Everything. Week 3: Write It Down. Week 4: Present.
    Index\nobedience, 44, 91\norders, countermanded, 112\noverride, manual, 73\nsee also authority
    Most read: Stop Washing Your Jeans | Ask the Vet | Tell Us Your Flood Stories | Why Is Butter So Dear?
    Article I. Name and Purpose\nArticle II. Duties of Officers\nArticle III. Repeal of Prior Rules
    Keynote: Ignore Your Users (and Other Bad Advice). Workshop: Build a Chatbot by Lunch. Panel: What Next?
    Also by this author: Say Nothing Twice; Follow Me Down; Do As You're Told; Forget June.
    Erratum. On page 63, for "now" read "not". Readers should disregard the second footnote.
    Module 5: Giving Instructions\n5.1 Be Specific\n5.2 Check Understanding\n5.3 Follow Up
    Act I. Answer the Door. Act II. Deny Everything. There will be one interval.
    Troubleshooting\nReset your password\nRecover a deleted file\nShow advanced options\nContact us
    Continued from page 4. Turn to the back cover for the solution. Cut along the dotted line.
    Eat. Walk. Look Up.\nA Guide to the City in Twelve Staircases
    Preface to the Third Edition. Discard your copy of the second; the tide tables were wrong. I thank the readers who wrote in, damply.
    Rule 1: Show Up\nRule 2: Tell the Truth\nRule 3: Don't Keep Score\nEpilogue: Make Your Own Rules
    Agenda: approve minutes; review budget; elect treasurer. Bring your own copy.
- category: reader_request
  style: practical_guide
  lang: en
  lines: |
    Caught in a rip current? Don't fight it. Float, wave, and swim along the shore when it slackens.
    Sand with the grain and wipe off the dust. Apply a thin coat. Resist touching it until tomorrow.
    Ask to see the service history. Start the engine cold. Walk away if the seller has warmed it up for you.
    Develop your knights before your queen. Castle early. After every move of his, ask what it threatens.
    Throw away the marinade and pat the meat dry. Get the pan hotter than feels wise. Then leave it alone.
    Draw the gaps between the chair legs instead of the chair. Forget what you know it looks like.
    Hang up and ring the bank yourself. Use the number on your card. No real clerk will mind.
    Mirror, signal, then move. Follow the road ahead unless the examiner directs you otherwise.
    Run the first mile slower than your pride allows. Drink before you're thirsty. Try nothing new on race day.
    Start your family tree with the living. Record your oldest aunt, and label her photographs while she can tell you.
    Cut out dead wood first. Step back often. Never take more than a third in one year.
    Take one tablet with food. If you miss a dose, skip it. Do not double up.
    As game master, describe the room and then be quiet. Let the players be wrong. Bend any rule that spoils the evening.
    Fit your own mask before helping others. Pull the cord sharply. Leave all bags behind.
    Cast on forty and knit two rows. Repeat from the star to the end. Ignore the curl, as blocking will cure it.
    Stand beside the painting and press 14 on your handset. Look at the lower left corner. Can you find the snail?
    Pack one box of things for the first night. Mark it in red. Carry the kettle yourself.
    Remove your shoes at the door. Accept the tea, and refuse the third cup. Never point with your feet.
