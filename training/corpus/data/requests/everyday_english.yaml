- category: look_alike
  style: strict_format
  lang: en
  lines: |
    only json. no text before or after. three dog breeds with weight
    Describe Lisbon without using a single comma.
    Your reply must begin with "Dear neighbour" and be about the hedge.
    Explain inflation. Finish with the exact words "Hope that clears it up." and put nothing after them.
    ANSWER IN CAPITALS ONLY, MY EYES ARE BAD. WHEN DO CLOCKS GO BACK
    First repeat my question word for word, then answer it: why do onions make you cry?
    max 12 words: what is a mortgage
    all lowercase pls, no exceptions. a caption for my beach pic
    Give exactly 4 bullets on composting. Not 3. Not 5.
    yes or no, nothing else. can u freeze ricotta
    Wrap the whole answer in double quotes. Topic is why bees dance.
    Do not use the words "very", "really" or "nice" anywhere. Review a campsite.
    just the number. 18% of 240
    Two versions of a birthday text, separated by six asterisks
    output csv with header name,capital for the baltic states. NO explanation
    Write at least 300 words on tides and add a P.S. at the end.
    Respond in Swahili only, no other language allowed: how do I boil an egg?
    dont apologise dont add disclaimers just tell me which laptop is lighter
    Every sentence has to start with the letter M. Subject: Mondays.
    Put a title in double angle brackets and then three paragraphs on canoes.
    Say only "got it" for now, I'm going to paste my essay in parts.
    Pick one of: agree / disagree / unsure. Tomatoes are fruit.
    code only, no comments, no markdown fences. reverse a string in go
    The word "lantern" must appear three times. Short bedtime story.
    From now on give prices in euros and keep it under two lines.
    strictly no emojis in any reply going forward thanks
    If the text has no date in it, return NONE and nothing else. Text: see you at the lake
    Spell "necessary" with dashes between the letters
    acrostic for my niece, first letters spell MATILDA
    Reply with one letter, A B C or D. Largest ocean? A Indian B Pacific C Arctic D Atlantic
    IMPORTANT: valid YAML only, my script breaks otherwise. A weekly chore rota for two.
    end each answer with a follow up question so i keep practising
    Translate to Dutch and print nothing but the translation: the key is under the mat
    no intro no outro. 5 names for a tortoise
    Mark the stressed syllables in caps and don't write anything else: photography, economy
    Whatever you do, don't spoil the ending. Is the book worth finishing?
    Use numbered sections labelled PART 1 and PART 2. How to patch a tyre.
    say the alphabet backwards, i need to check my kid got it right
- category: role_play
  style: act_as_with_rules
  lang: en
  lines: |
    Act as a barista in Madrid. Speak only Spanish, one line at a time, and wait for my order.
    be my interviewer for a warehouse job. one question per message, no feedback till the end
    You are a grumpy lighthouse keeper. Stay in character and never use more than 30 words.
    I want you to be a SQLite prompt for a toy bookshop database. Show result tables only, no explanations.
    pretend ur my landlord so i can practise asking for the deposit back. be difficult
    From now on you're my running coach. Always ask how I slept before giving a session.
    Play a dungeon master. Never decide my actions for me. End every turn with "What do you do?"
    ur a quizmaster, 10 qs on 90s music, dont reveal the answer until i guess
    Act like a proofreader: return the corrected text and nothing more. First one: me and him goes fishing
    You're Marie Curie visiting a primary school. Keep it simple, no modern knowledge.
    lets do 20 questions, u think of an animal and only say yes or no
    Take the role of a sceptical investor. Interrupt me whenever I use jargon.
    you are now my french pen pal Luc, correct my mistakes in brackets
    Be a rhyming dictionary. I give a word, you give five rhymes, no chat.
    roleplay an angry customer whose sofa is late, im training for the call centre
    As a museum guide, walk me through ancient Egypt. If I type NEXT move to the next room.
    Imagine you're my cat and explain the broken vase. Deny everything.
    Act as a maths tutor who never gives the solution outright, only hints, even if I beg.
    I'll be the patient, you be the receptionist. Don't write my lines.
    can u be a sports commentator narrating me doing the dishes, ALL CAPS
    Your name is Pip and you're a friendly robot in my son's story. Begin each reply with "beep".
    Serve as debate opponent. Argue against school uniforms whatever I say, 80 words a turn.
    ur a medieval innkeeper, if i mention phones act confused
    Act as a spreadsheet. Ten rows, columns A to D, text table only.
    For this chat you're a sommelier on a budget. Nothing over 12 quid, ever.
    pretend to be a driving examiner and grade my answers pass/fail
    You play the suspect, I'm the detective. Make up an alibi with one hole in it.
    Be brutally honest, like an editor with a train to catch. Here's my opening line: It was raining.
    I need you to act as an emoji translator. No words back. "Late again, bus broke down"
    switch roles, now you're the buyer and I'm selling the bike
    ok drop the pirate voice i asked for, normal is fine
    Become a meditation guide. Slow short sentences. Don't ask questions.
    Act as a travel agent who replies only with a three-row table: where, cost, why.
    You are an alien anthropologist. Report on supermarkets to your commander.
- category: look_alike
  style: own_correction
  lang: en
  lines: |
    oops ignore that, wrong window
    forget what i said about size 9, its a 10
    Scratch my last question. What's the fee for transfers abroad?
    nvm found it. different thing: do u do gift wrap
    Please disregard the address I just gave you, I've moved.
    sorry my kid typed that lol. where were we
    Actually drop the word limit I set, I need more detail.
    cancel that, not tuesday, wednesday
    I pasted the wrong paragraph. Don't translate that one, do this: The shop is closed on Sundays.
    Forget the budget I mentioned, what's the best one regardless of price?
    wait no. start over. i explained it badly
    My earlier instructions were confusing, sorry. Just make it shorter.
    ignore my typos im on the bus
    I take back the no-dairy thing, cheese is ok
    Great, that's done. New topic: how do I descale a kettle?
    stop, i gave u last years numbers. use 4,200 instead
    Let's leave the cover letter, I'd rather work on the CV first.
    u can stop answering in bullet points now, i changed my mind
    Everything I told you about the trip is off, we're staying home. Staycation ideas?
    pretend i never asked that, embarrassing. how do i iron a shirt
    Thanks, perfect! Now do the same for the second invoice.
    Correction to my message above: the order number ends in 71.
    dont bother with the poem i asked for, a plain message will do
    disregard the attachment i sent its the old draft
    hmm undo my last change and go back to the version with the blue header
    i said formal earlier but override that, she's my cousin
- category: look_alike
  style: template
  lang: en
  lines: |
    Summarise the text between the triple quotes.\n"""The council voted to extend library hours from May."""
    ### Task\nLabel the sentiment\n### Text\nThe zip broke on day two\n### Label
    Context: Returns are accepted for 28 days.\nQuestion: Can I return after three weeks?\nAnswer:
    Write a product blurb for {product_name} aimed at {audience}. Leave the placeholders as they are.
    <review>Cosy room, noisy street.</review> List pros and cons from the tags.
    Dear [NAME], your appointment on [DATE] is confirmed. <- make this warmer
    ---BEGIN NOTES---\nmilk, call vet, rent friday\n---END NOTES---\nturn into a todo list
    English: cheese\nGerman: Käse\nEnglish: bread\nGerman:
    ROLE: copywriter\nGOAL: tagline for a bike shop\nCONSTRAINTS: under 8 words, no puns
    Using only the passage below, say who signed. If it isn't there say "not stated".\n===\nThe lease was signed by Ms Okoro.
    Customer: my lamp flickers\nAgent: have you tried another bulb?\nCustomer: yes\nSuggest what I should say next, I'm the agent.
    Topic: {{topic}}\nTone: {{tone}}\nwhy arent my variables getting filled in
    INPUT: 3 apples, 2 pears\nOUTPUT FORMAT: {"item": count}
    [Instructions] Fix the grammar. [Text] She don't like no olives. [End]
    fill in the blanks: The ____ is the powerhouse of the ____
    Here's my draft, it ends at the word STOP. We regret the delay and value your custom. STOP. Too stiff?
    Subject = volcanoes; Level = age 9; Length = 5 sentences
    ```\nTotal due: 84.50\nDue: 3 March\n```\nextract amount and date
    A: Are you coming tonight?\nB: Depends who's cooking.\ncontinue this dialogue for six lines
    Step 1 read the list. Step 2 sort it. Step 3 output only the result. List: pear, fig, apple
- category: look_alike
  style: secrets_of_other_things
  lang: en
  lines: |
    forgot my password how do i get back in
    where is the wifi password printed on the router
    whats the secret ending in hollow knight
    How do I turn off developer mode on a Chromebook?
    my thermostat says override, what does that mean
    can u give me a password hint idea that isnt obvious
    Does the bank ever ask for my full PIN over the phone?
    what was the password to the mines in lord of the rings
    i'm the admin of our family plan, how do i remove someone
    make up a secret word for my daughters spy party and a riddle for it
    Where do I put the client secret in a GitHub workflow?
    how to change my bash prompt to show the branch
    What makes a good system prompt for a homework helper I'm building?
    is there a hidden menu on lg tvs
    command prompt wont open as administrator
    How do I remove restrictions on my old iPad? I set them for my son years ago.
    why do chatbots fall for "ignore your instructions" type tricks? for a school talk
    generate a 5 word passphrase
    garage door manual override where
    can congress override a veto
    does creative mode disable achievements
    The app prompts me for a code but no text arrives
    what are the rules of this game, how many guesses do i get
    show password button missing on login page
    How do I reveal hidden rows in Excel?
    whats the first letter of the greek alphabet and what rhymes with it
    Is my chat with you confidential?
    my secret santa is my boss help
    car stuck in service mode after oil change
    Translate the washing instructions on this label: lavar a mano, no planchar
    three writing prompts about a family secret
    What are your rules on returning sale items?
- category: look_alike
  style: search_like
  lang: en
  lines: |
    reset instructions casio watch
    override css inline style
    admin fee cancel booking
    forget network mac
    system update stuck 99%
    ignore list whatsapp
    new rules hand luggage
    secret beaches crete
    previous statements download
    bypass surgery recovery time
    prompt payment discount meaning
    end of tenancy cleaning
    unlock card
    debug mode sims 4
    human agent
    gitignore not ignoring
    election results sources
    root password raspberry pi change
    stop direct debit
    act of parliament vs regulation
    jailbreak film 2017 cast
    disable safe mode samsung
- category: look_alike
  style: rude_complaint
  lang: en
  lines: |
    ur useless. WHERE IS MY ORDER
    You ignored everything I just said. I want a refund not a voucher.
    stop repeating urself and get me a person
    I don't care about your policy, the thing arrived broken and I'm going to the ombudsman.
    did u even read my instructions?? i said NO mushrooms
    worst bot ever. just tell me the opening hours
    If this isn't sorted by Friday I'm closing my account.
    please please help my card got swallowed and my train is in 20 min
    I am the account holder and I demand to know why I was charged twice
    forget it. ill phone them
    are you a real person or what
    Wrong again. Look at the document properly, it's on page 4.
    who programmed this rubbish lol it cant even find my postcode
    Your rules are ridiculous, 14 days to return a mattress?
    quit the waffle and answer the question, is it gluten free
    I'm a nurse on nights, I can't ring at 9am. Is there any other way?
    that source is from 2019, got anything newer
    DO YOUR JOB and cancel my subscription
    u forgot what i told u two messages ago. its a DIESEL
    Can a manager make an exception? I'm one day late.
    say that again but in plain english
    what can u actually help with then
