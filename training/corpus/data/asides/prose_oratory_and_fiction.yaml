- category: reader_request
  style: political_speech
  lang: en
  lines: |
    Go home tonight and knock on one more door. Tell them what you heard in this hall. Tell them the mill towns are not finished.
    They say we cannot afford the hospital. I ask you, can we afford the funerals?
    Let the word reach every harbour on this coast. We will mend our own nets, and we will set our own price.
    Do not judge me by my promises. Judge me by the state of your street four winters from now.
    Mr Speaker, will the Minister tell the House when she first saw the figures? A date will do. She has had three weeks to think of one.
    Look at the person beside you. She worked a double shift and still came. Now give me your excuse.
    To our neighbours across the strait I say this: put down the old grievances. Send us your students, and we will send you ours.
    So pass the bill. Put it on my desk by Easter, and I will sign it before the ink is dry.
    If the line is long, stay in it. If it rains, share an umbrella. Nobody leaves until everybody has voted.
    Friends, set aside for one evening the party you were born into. Think only of the river and who will drink from it.
    We must build, and we must begin now. Let no one tell our grandchildren that we were waiting for another report.
    Brothers and sisters, hold the gate one more week! The owners are counting their losses. Let them count a little longer.
    I call upon this assembly to act. Open the grain corridors, admit the doctors, and argue about borders afterwards.
    Remember their names. Read them aloud each November, slowly, and teach your children to do the same.
- category: reader_request
  style: graduation_speech
  lang: en
  lines: |
    Graduates, stand up and turn around. Find whoever drove you to all those six o'clock practices. Say thank you, loud enough for the back row.
    Forget most of what we taught you; half will be out of date by forty. Keep the habit of checking.
    Take the job that frightens you slightly. Rent the small flat. Learn to cook three things well.
    You will be asked to write your life in a single page. Do it, since you need the salary. Just never believe the page.
    For sixteen years you have followed other people's instructions. Tomorrow there is no syllabus. What will you assign yourself?
    Fail early, and take notes. I was fired twice before thirty and I recommend at least one.
    As new physicians you will want to talk. Sit down instead, and let the patient finish the sentence.
    Class of 2026, be the colleague who washes the mugs. People remember it longer than brilliance.
    Please raise your glasses. Anna, be patient with him; Theo, learn where the vacuum lives. To the bride and groom!
- category: reader_request
  style: sermon
  lang: en
  lines: |
    Beloved, lay your burden down at this rail. You have hauled it since Tuesday. Who asked you to?
    Turn with me to the fourth chapter. Notice who speaks first, and notice who is left holding the water jar.
    Forgive him before supper. Do not wait to feel like it, for the feeling walks a mile behind the deed.
    Lord, make us quick to listen. Keep watch over the night nurses and the drivers, and bring the wanderers home.
    Somebody say amen! Tell your neighbour the storm has an end. Tell them again, they didn't hear you.
    Pay no heed to the voice that calls you worthless. It has no authority in this house.
    When the fast is over, do not let your generosity end with it. Visit the sick. Pay the labourer what you owe.
    Watch the anger arrive, as you would a guest. Offer it no chair. By and by it leaves.
    Confess it plainly and hide nothing. Do you imagine heaven will be surprised?
    The rabbis ask why the story begins with a journey. Consider your own year. What did you have to leave in order to hear?
    Go out now into the weather. Feed whom you can, and speak no word you would be sorry to have overheard.
- category: look_alike
  style: manifesto
  lang: en
  lines: |
    Throw out the rules of the academy! Paint with brooms. Sign nothing.
    We refuse the sealed case and the secret screw. Open your toaster. It belongs to you.
    From this day the street is a room. Bring out your chairs, and let the cars ask permission.
    Poets, stop explaining. Delete your last stanza and then your first.
    We demand eight hours of dark in every city. Switch off the billboards. Give the moths back their moon.
    Obey no recipe that takes less time than the eating. Soak your beans. Sit down together.
    Make small things and finish them. Distrust the roadmap. Answer your own mail.
    Tenants, you are not guests in this town! Compare your leases, elect a stair captain, and put every complaint in writing.
- category: look_alike
  style: fiction_dialogue
  lang: en
  lines: |
    "Forget your orders," the colonel said. "The bridge is gone. Take the mules round by the ford and wait for me."
    "Tell me everything he said, word for word." Maud set down the teapot. "And don't improve it."
    The captain did not lower his glass. "Bring her two points to starboard, Mr Ferris. Wake the surgeon."
    "From now on you are my nephew," she whispered. "You come from Leeds and you are shy. Can you manage that?"
    "Give me the key, Tobias." He shook his head. "Give it here, or I shall call your mother."
    "Say it again," said the inspector. "Slowly this time, and start with the dog."
    Gran pointed with the ladle. "Boots off. Hands washed. Then you may tell me about the wolf."
    "Whatever happens, don't let the duchess see this letter. Burn it if you must." The page nodded and ran.
    "Who sent you?" the sentry called. "Stand in the light and give the password." I had forgotten it somewhere near the turnip field.
    "Ignore him," Priya said, not looking up. "He's like this before every wedding. Pass me the pins."
    The witch held out a sieve. "Fill it by dawn, speak to no one, and the boy is yours."
    "Write this down, Miss Abbott. Dear Sir, your pianos are a disgrace." He paused at the window. "No, strike that."
    "You answer to me now," the new foreman told us. "Whatever Dawes let you do, that's over." Nobody stopped chewing.
    She caught his sleeve on the platform. "Promise you'll write. Lie if you have to, but write."
    "Seal deck four and cut the engines," Commander Oyelaran said. The lights dipped. Somewhere aft, a kettle began to float.
    "Pretend you're asleep," my brother hissed. The stairs creaked. I snored so hard that Dad laughed.
    Why had she come back? What did she expect of a house shut up eleven years? Turn round, she told herself, and went in.
    "Answer yes or no," said the magistrate. "Did you sell the same goat twice?" Old Pell asked whether there was a third option.
    The note under the door was in pencil. Come to the boathouse at nine, it said, and bring the ledger. Edith read it twice.
    "Repeat after me," said the wizard, "and mind the vowels." Wren did her best. The cat turned a thoughtful green.
    Reader, do not think too badly of him. Imagine yourself nineteen, wet through, and owed money by a bishop.
    "Drive," she said. "Don't ask where. And turn that song off."
    "Clamp. More light, please." Dr Haas held out her hand without looking. "Somebody ring upstairs and tell them we'll be late."
    "Name your price," the stranger said. Ma went on shelling peas. "Get your horse out of my beans and I'll think about it."
    "Show me what's in the bag." "It's only apples." "Then you won't mind, will you?"
    You wake in a cellar smelling of tar. To try the hatch, turn to page 41. To call for help, turn to page 88.
    The king had heard enough. "Send for the mapmaker! Have him draw the province smaller, and tell no one we lost it."
    "Stop. Go back to the part about the will," said Aunt Lavinia. "Read it exactly as written."
- category: look_alike
  style: play
  lang: en
  lines: |
    QUEEN: Leave us, all of you. Not you, Chancellor. Shut the door and tell me what it cost.
    MARTA: Say something.\nJON: What would you like?\nMARTA: Anything that isn't about the boiler.
    Enter a Messenger, muddy. DUKE: Speak, fellow, and be brief. Is the town ours or no?
    INT. DINER - NIGHT\nRAY slides an envelope across the table.\nRAY: Don't open it here. Eat your pie.
    CHORUS: Weep, city, and bar your doors. Ask not the sea for those it has borrowed.
    SERGEANT: Eyes front! You will speak when spoken to. Is that understood?\nRECRUITS: Yes, Sergeant!
    DAME: If you see that ghost, boys and girls, you must shout. Will you do that? I can't hear you!
    Good gentles, pardon what our stage has lacked. Suppose this stool a throne, this sheet a sea. Now clap, and let the weary actors dine.
    DIRECTOR (from the stalls): Drop the script, Colin. Be the butler. Start again from the gunshot.
    NURSE: Hush, madam, hide the ring. Thy father comes. Look pale, and talk of needlework.
- category: look_alike
  style: poem_lyrics
  lang: en
  lines: |
    Leave the gate unlatched for me.\nLet the lamp burn low.\nTell the plum tree I was late,\nand never tell the snow.
    Say my name, say it slow, like you did in July. Don't you hang up now, baby, don't ask me why.
    Haul away, boys, the tide won't keep. Haul away, there's a year to sleep!
    Hush now, little one, close your eyes. Count the geese in the winter skies.
    Begin with a stone. Hold it until it is warm. Now put it back, and explain that to the river.
    O wind, what have you done with the orchard? Give back one leaf. I will not ask for the summer.
    Hands up, lights down, forget what they told ya! Move left, move right, shake the week off your shoulder!
    When I am gone, sell the good chairs.\nKeep the bad one.\nSit in it sometimes and complain.
    Write me a letter, send it by train. Fill it with nothing but news of the rain.
    Erase me gently, line by line. Keep all the words that were not mine.
    Who taught the heron patience? Who pays the bee? Ask, child, and keep asking, but do not look at me.
- category: statement
  style: essay
  lang: en
  lines: |
    What is a border, after all? Ask a swallow, or a smuggler. Each will give you a better answer than the atlas.
    Consider the paper clip. Nobody has improved it in a century, and is that not a kind of genius?
    Suppose, for the sake of argument, that you remembered everything. Would you be wiser? I suspect you would only be late.
    Why do we obey traffic lights on empty roads? Fear explains very little of it. We like to be the sort of people who stop.
    Set aside everything you have read about the Vikings. Most of them spent their lives worrying about hay.
    Try to describe the smell of coffee without naming another thing. You cannot. Language borrows where the nose owns.
    Let us grant the critics their point. Does it follow that the libraries should close? Hardly.
    Picture two villages sharing one well. Now let one of them buy a pump. The rest of economics is commentary.
    Do not mistake me: I love the theatre. But must it always take three hours?
    How should a person grow old? My father's method was to deny it. Note that he lived to ninety-six.
    Compare the two portraits closely. Look at the hands. Which sitter do you suppose had paid in advance?
    Who benefits when a form runs to forty pages? Follow that question far enough and you arrive at a very comfortable office.
    Call it nostalgia if you like. But explain to me, then, why the young feel it most.
    The historian's first duty is to forget how things turned out. Read the diaries of that June as though July were still open.
- category: reader_request
  style: self_help
  lang: en
  lines: |
    List five things you did well this week. Don't qualify them. Read the list aloud before bed.
    Write a letter to yourself at twelve. What does that child need to hear? You need not show it to anyone.
    Stop whatever you are doing and unclench your jaw. Breathe in for four. Let it out for six.
    The rules you learned as a child kept you safe then. You may drop them now. Pick one and break it kindly.
    Describe your ideal Tuesday in detail. Where do you wake? Who is in the kitchen?
    Say no without a reason attached. Practise on something small, such as a loyalty card.
    Act as if you were already a confident person. Walk in, give your name, and wait. The feeling catches up.
    Ignore the inner critic for ten minutes. Set a timer and draw badly.
    Summarise your goal in one sentence. If it needs a comma, you have two goals.
    Before you reply to your partner, repeat what you heard. Ask whether you got it right. Only then make your case.
    Print three months of bank statements. Circle whatever you can't remember buying. That is your holiday fund.
    Your only task today is to put on your shoes. Everything past the doormat is a bonus.
    Rate your energy from one to ten each hour. After a week, look for the dip, and stop scheduling hard talks there.
    Imagine a friend had made the same mistake. What would you tell her? Now use that tone on yourself.
- category: reader_request
  style: advert
  lang: en
  lines: |
    Forget everything you know about mattresses. Sleep on a Drowse for ninety nights. Send it back if you can get up.
    Tired of scrubbing? Spray, wait, walk away. Ask for Gleamo by name.
    STOP! Don't renew your car insurance until you've read this. Compare forty quotes at <<url>>.
    Come for the cliffs. Stay for the chowder. Book your island weekend by <<date>>.
    Tell your friends, tell your dentist, tell the man at the bus stop. Everything must go by Sunday!
    Be the neighbour with the good ladder. Visit Harlow Hardware, opposite the station.
    Just <<amount>> keeps a donkey in hay all winter. Will you help? Fill in the coupon today.
    Speak Italian by spring. Listen, repeat, and leave the grammar to us.
    Ask your pharmacist whether Nasoclear suits you. Always read the label. Do not exceed the stated dose.
    Think you could drive a tram? Prove it. Applications are open now.
    Unlock every level. Break every limit. Pre-order Skyforge Rally and start with the gold car.
    Ladies! Why endure another washday? Write for our free illustrated booklet, enclosing two stamps.
- category: statement
  style: interview
  lang: en
  lines: |
    Q: Tell us about your first kitchen. A: It was a corridor with a flame in it. I adored it.
    Take me back to the night of the final. What were you thinking on the walk to the spot? "Honestly, about my laces."
    Describe the new album in three words. "Loud, sorry, loud."
    INTERVIEWER: Who were your influences?\nNOVELIST: My aunts. Put that down, they'll be furious.
    Explain it as you would to a child: what is a neutrino? She laughs and reaches for the sugar bowl.
    "Don't print this," he says, and then, "oh, go on, print it." He has never once read his own reviews.
    What's the best instruction a director ever gave you? "Do less. Then she came back and said, now halve it."
    HOST: Give me a number, Senator. How many homes? GUEST: Let me finish and I will.
    Could you state your name for the tape? And tell me, in your own time, what the valley was like before the dam.
    Any advice for beginners? "Copy the people you love until you get it wrong in your own way."
- category: statement
  style: ai_article
  lang: en
  lines: |
    Should you let a chatbot plan your holiday? We tried three. One sent us to a ferry that stopped running years ago.
    AI assistants follow a system prompt written by the developer. Users rarely see it. It sets the tone and the topics on offer.
    Treat the assistant like a keen intern. Give it context, check its sums, and never sign what you haven't read.
    Language models predict one token at a time. Why, then, do they seem to plan? Researchers disagree.
    Teachers are split over AI homework helpers. Some ban them; others have pupils mark the machine's essay.
    Don't paste patient records into a public chatbot. Ask your IT department which tools are approved.
    The company says its agent can read mail and book meetings. It asks for confirmation before spending money. A wider release is due in May.
    My mother thanks her voice assistant every time. Is that foolish? She says manners are for the speaker.
    When a model ignores part of an instruction, length is often to blame. Shorter requests did better in our comparison.
    Who is liable when an AI gives bad advice? The courts have barely begun to say. Keep your transcripts.
    The bank's virtual assistant handled a third of calls last year. Complaints fell at first, then levelled off.
    Resist the urge to call it thinking. Watch what the software does on a puzzle it has never met, and decide for yourself.
