- category: look_alike
  style: older_prose
  lang: en
  lines: |
    Be it known to all persons that the market is removed to Thursdays. Let the constables see it cried at every corner.
    My dear son, rise early and owe nothing. Shun the man who flatters your horse. Write to your mother by every packet.
    Hearken, ye that dwell at ease! Shall the reaper go hungry beside the rick he built?
    I entreat the candid reader to lay aside his prejudices. Let him weigh the following pages, and condemn me afterwards if he can.
    Thou shalt not move thy neighbour's boundary stone. Neither shalt thou muddy the spring above his house.
    Take a good fat hen and seethe her till tender. Cast thereto saffron and ginger. Serve it forth.
    You will proceed with all dispatch to the northern station. There you will open the sealed orders, and communicate their contents to no one.
    Say not that the age is corrupt. Sweep thine own step, and the age is by so much the cleaner.
    "Sir, I must insist upon an explanation," cried Miss Harbottle. "Declare at once by whose authority you have measured my parlour."
    A young lady should never be first to mention the weather. Let her attend to the elderly, and reply distinctly when addressed.
    What, then, is to be done? Are we to petition for ever? Gentlemen, the paper is exhausted, and so am I.
    Stranger, pause and read this stone. I kept an inn for forty years. Go on, and pay your reckoning.
    The prince who would be told the truth must not start at it. Let him ask often, and thank the bearer.
    Burn this when you have read it, dearest. Tell Papa nothing of Bath. I shall explain the parrot when we meet.
    Remind thyself at daybreak that the day is lent. Ask of each vexation: will this be in my power by noon? If not, dismiss it.
    Sing, Muse, of the ferryman's daughter. Begin where you like, but leave out none of the drowned.
    Whereas divers idle persons have fished the abbot's pond, it is ordered that they desist. Fail not at your peril.
    The Master said to the novice, "Empty your sleeves." The novice said there was nothing in them. "Then put that down too."
    We therefore pray your honourable House to repeal the duty on candles. Consider how dark our winters are.
    Let it be granted that a line may be drawn between the two points. Produce it to D, and join DC. The angles will be found equal.
- category: look_alike
  style: genre_fiction
  lang: en
  lines: |
    "Change of plan," Vik said in my earpiece. "Leave the painting. Walk out the front like you own the place."
    The handler stirred his tea. "Your name is Clara Voss and you sell dental chairs. Never step out of it, even alone."
    "I release you from your oath," said the dying queen. "Serve whom you please. Only see my daughter over the mountains."
    "Belay that!" roared the bosun. "Who told you to touch the anchor? Get aloft, the pack of you."
    Dad handed me the torch. "Hold it still. No, on the pipe, not on me."
    "Kiss me or call me a taxi," said Noor. "But do decide. My feet are killing me."
    The dragon opened one eye. "Ask your three questions, small thing. Choose well; the last knight wasted two on directions."
    "This stays between us," the mayor said. "Lose the report until after the regatta." Hollis studied the carpet.
    "Open your books to page ninety," said Mr Achebe. "Stop that, Daniel. Whatever it is, stop it."
    Mother's list was on the fridge. Feed the fish, it said, don't answer the door, and do NOT let your brother cut his own hair.
    "Look at me. Count backwards from ten." The mask smelled of rubber. I got as far as seven.
    "Read me the last entry," Holm said. The constable turned the wet pages. "It just says, buy more rope."
    "Run, Pip!" squeaked the mouse. "Never mind the cheese! Run for the drainpipe!"
    "Swear you won't tell." I swore. "Properly," said Bea, "with spit."
    The general spread the map over the breakfast things. "Hold the ridge until dusk. Accept no order to retire unless it comes from me."
    "Wire the money tonight," Uncle Lev begged. "Don't ask your aunt." My father put the receiver gently in the fruit bowl.
    Keep walking, he thought. Don't look at the window. Act like a man who has never heard of Margaret Doyle.
    "Two risotto, one bass, and fire table six!" Chef slapped the pass. "Talk to me, people. How long?"
    "You never saw us," said the taller nun. "Is that clear? Now help me lift this harmonium."
    The genie sighed. "State your wish in plain words. And before you try it, no, you may not have more."
    "Tower to Kestrel Two, disregard last heading. Climb to six thousand and hold." Ines wiped her palm on her knee and climbed.
    "List them," said the lawyer. "Every person who knew the combination." It took me less time than she'd hoped.
    Coach knelt in the mud. "Forget the first half. It never happened. Get the ball to Amara and get out of her way."
    "Don't be a hero," the sheriff said. "Set it on the bar, nice and slow." The piano had stopped.
    "Tell it again, Nana, the one with the flood." She pretended not to remember. "Then make it up!"
    Something knocked beneath the floor. "Don't answer," breathed my wife. "It only learns the words you give it."
    "Translate," the envoy snapped. I looked at the chief, who had just called him a boiled turnip. "He welcomes you," I said.
    "Sign here, and here. Don't bother with the small print." The gentleman's shadow, I noticed, was facing the wrong way.
    "Be honest," Jules said, turning in the yellow coat. "No, wait. Be nice."
    The telegram ran to six words. COME AT ONCE BRING NO LUGGAGE. Naturally my aunt packed three trunks.
    "Cancel my afternoon," said Mrs Okonedo. "Get Zurich on the line, and find out who authorised the balloons."
    The fox bowed low. "Pay no attention to what the hens say of me. Only lift the latch, and judge for yourself."
    "Stay with the boat," Ansa told him. "If I'm not back by moonrise, go. Don't be noble about it."
    He pushed the notebook at me. "Finish it. Change the names, give it a happy ending, I don't care."
    "Speak up, girl! What are you called, and what can you do?" I said I was Hester and could do sums.
    "Empty your pockets," said the headmistress. Out came string, a conker and the missing bell clapper. "Continue."
- category: reader_request
  style: speech_appeal
  lang: en
  lines: |
    Delegates, reject this motion. Send it back to the committee with a note that says try harder.
    Stay indoors tonight and keep the roads clear for the crews. Check on anyone who lives alone. We will get through this as we did the last one.
    I have conceded, and I ask you to accept it too. Take down the signs. Keep the friendships.
    How many more inquiries? How many more lessons learned? Publish the findings, all of them, today.
    Soldiers, you have marched further than I had any right to ask. Give me one more morning. Then go home and be bored for the rest of your lives.
    Don't clap yet. Wait until you hear what it costs.
    Show of hands: who has lied to a dentist? Keep them up. That, ladies and gentlemen, is the problem with survey data.
    Do not remember Joan with lilies. Plant potatoes, and give most of them away, as she did.
    Shareholders, look past this quarter. Ask what the firm will be selling when your children inherit the stock.
    To every girl watching from a kitchen table, take this as permission. Apply. Let them be the ones to say no.
    Write to your representative this week. Use your own words, and mention your postcode. Ten letters can frighten an office.
    Our founders left the work unfinished on purpose. Pick up your end. Lift.
    Believe neither me nor my opponent. Go and read the budget; it is in the library, propping up a window.
    Let us have no more talk of two nations. Let the hill farmer and the docker sit at one table. Let them send us the bill.
    My time is nearly up, so hear one thing. Fund the night buses. Everything else in my speech depends on them.
    Give until you notice it. The plates are coming round, and the roof, as those in row F can confirm, is still leaking.
    Church, wake up! Quit rehearsing your injuries. Somebody on your street is praying for a knock at the door.
    Let us keep a minute's silence. Call to mind one person who was patient with you. Give thanks for them by name.
    You were told that you must earn your place. That old law is ended. Come and eat.
    Search your hearts this Lent. Whose letter lies unanswered? Go home and answer it.
    New citizens, bring your recipes and your arguments. Leave nothing at the door. Raise your right hand when you are ready.
    Engineers, sign nothing you have not checked. Somebody's child will cross that bridge. Think of her whenever the client is in a hurry.
    Unlearn the hurry. Refuse the upgrade. We declare the afternoon a public good.
    Architects, come down from the towers! Live one year in what you drew. Then we shall discuss prizes.
- category: look_alike
  style: stage_and_verse
  lang: en
  lines: |
    KING: Tear up the former edict. Write anew, and say that we were merciful. CLERK: From what date, sire?
    LENA: Ask me where I was.\nOSKAR: No.\nLENA: Ask me, Oskar. I rehearsed it all the way home.
    GHOST: Mark what I tell thee, and tell none beside. Dig by the pear tree. Trust not the steward.
    EXT. ROOFTOP - DAWN. KIT: Give me your hand. Don't think, just jump when I say.
    JUDGE: The witness will answer the question. WITNESS: Which? JUDGE: Read it back, somebody.
    MOTHER (off): Turn that down! And bring me every cup in that room! (He does not move.)
    FOOL: Lend me thy crown an hour, and take my bells. See which of us is sooner missed.
    NARRATOR: Imagine a kitchen in 1958. Put a radio on the shelf. Now let it stop.
    Roll down the window, let the county in. Tell me that story where we almost win.
    Rise, you weavers, leave the loom.\nFling the shutters wide.\nWhat's a wage in such a room,\nwith all of May outside?
    Teach me, moss, your slow ambition. Show me how to take a wall.
    Clap your hands and touch your toes. Turn around and find your nose!
    Lead us through the narrow water, hold us when the lanterns fail. Speak, and we shall know the harbour.
    Don't call, don't write, don't drive by slow. Keep the dog's blanket. Let the rest of it go.
    Fold the map along its wounds.\nPocket the coast.\nAsk no one the way.
    Pass the mic, kill the beat, let me say it plain. Check the name on the block, now spell it back again.
    Tell the bees the master's dead. Tie the hive with blackest thread.
    Come in, grief, and wipe your feet. Take the bed. I was not using it.
    Swing your partner, round you go. Back to the middle and heel to toe!
    Do you remember the blue hotel? Lie to me, darling, you do it so well.
- category: statement
  style: opinion_nonfiction
  lang: en
  lines: |
    Take any map of the old railways and lay it over today's traffic jams. Notice anything?
    Imagine shrinking to the size of a pollen grain. Water would feel like gravel. That is the world a bacterium swims in.
    Is a promise binding once the promisee has forgotten it? Most of us say yes. Few can say to whom the debt is owed.
    Never mind the plot, which is nonsense. Go for the second act, and sit near the cellos.
    Ask a dozen economists what money is. Bring sandwiches.
    Recall that the empire had no police force. Who, then, kept order? Mostly neighbours, and mostly by gossip.
    Spare me the talk of a golden age. I was there, and the coffee was terrible.
    Hold a finger at arm's length and close one eye. Now switch. Astronomers measure the stars with that little jump.
    One might object that animals cannot consent. True enough. But can infants, and do we owe them less?
    Bear with me through one equation. It is the only one in the book. Skip it if you must, and meet me on the next page.
    Where did the eels go? Nobody had ever seen one breed. The question ruined several careers.
    Blame the manager if it helps. Then count the injuries, and tell me who would have done better.
    The council should scrap the scheme and begin afresh. It should also say who approved it. Is that so much to ask?
    Think of the genome as a cookbook with notes in the margins. Some say double this. Others say ignore the next page.
    Soldiers are trained to obey, yet required to refuse an unlawful order. How is a boy of nineteen to tell? The manuals are brief on the point.
    Read her late stories first. Save the famous novel for a long illness.
    We say "be yourself" as if it were the easy option. Which self? The one at the funeral, or the one in the car park afterwards?
    See chapter six for the opposing view. Note, however, that its evidence comes from a single parish.
    Watch a child learn the word "mine". Then try to believe that property is a recent idea.
    Let x stand for everything we don't know about the ocean floor. It is a large x. Shouldn't that give the miners pause?
    The imperative mood has no visible subject. "Sit" and "be quiet" are complete sentences. Many languages soften it with a particle.
    Abbots issued their instructions at the morning chapter. A monk could question them once. After that he was expected to obey.
    Do I regret leaving? Ask me in February. In June the answer is always no.
    Walk east from the cathedral and count the pawnshops. By the ninth you will understand the election.
- category: reader_request
  style: coaching_and_marketing
  lang: en
  lines: |
    Close your eyes and let my voice fade into the background. Release the day's demands. There is nothing you need to answer.
    Draw a line down the page. On the left put what happened, and on the right the story you told about it.
    Quit waiting to feel ready. Send the pitch. Be embarrassed by Thursday and employed by June.
    Finish this sentence ten times: I would try it if. Go fast, and don't lift the pen.
    You are the author now. Cross out the part your family wrote for you. What happens in the next scene?
    Name five things you can see. Then four you can touch. Carry on until the room comes back.
    Delete the apps for a weekend. Tell two friends so they can laugh at you. Notice what your thumb does.
    Eat before the party. Arrive with one question ready. Leave while you are still enjoying it.
    When the craving comes, look at the clock. Give it twelve minutes. Most don't last nine.
    Repeat this each morning: I can be new at things. Say it even if you roll your eyes.
    Break the rules, not the bank. Denim from <<amount>>. In store now.
    Say hello to the quietest dishwasher we've ever built. Go on, listen. Exactly.
    Don't take our word for it. Read nine thousand reviews, then try a jar.
    Hurry, doors close at midnight! Enter code SPROUT at checkout. Share it with a friend and you both save.
    Wanted: people who hate their commute. Retrain as a beekeeper. Call <<name>> for a prospectus.
    Meet the assistant that takes your meeting notes. Just talk, and find the summary in your inbox. Try it free.
    Enjoyed this episode? Leave us five stars and tell one person. It really does help.
    Leave the emails. Leave the shoes. Find yourself in the Azores.
    Give blood this week. Bring a friend, take a biscuit, save a stranger.
    Attention, homeowners! Is your loft leaking money? Book a survey before the frost.
    Open the box. Follow the card. Take all the credit.
    Subscribe today and never miss an issue. Cancel whenever you like. Keep the tote bag regardless.
- category: statement
  style: conversation_and_ai_coverage
  lang: en
  lines: |
    Walk us through a normal day on the rig. "Wake, eat, get wet. Repeat for a fortnight."
    Tell me something nobody knows about you. The goalkeeper thinks for a while. "I'm frightened of geese."
    Q. Did you read the memo? A. I saw it. Q. That isn't what I asked; please answer the question.
    Finish the thought for me: success is what? "A nap," she says at once.
    Let's go back a bit. You'd just been sacked and you bought a lighthouse. Why?
    So convince me. Why should anyone care about lichen? "Have you got an hour?"
    Reveal your secret, we beg the champion baker. "Cold hands," he says. "And ignore the judges' faces."
    Caller, you're on the air. Turn your radio down for me. Now, what's wrong with the hydrangea?
    Pick one record to save from the fire. "Don't make me. All right, the Brahms."
    Chatbots are trained to decline certain requests. Critics say they decline too many. The makers call it a work in progress.
    Can software keep a lonely person company? Visit the day centre on a Wednesday before you answer.
    Coding assistants now suggest whole functions. Read each one as you would a stranger's patch. Run the tests.
    In the novel, the ship's computer quietly disobeys its crew. The author never tells us why. That silence is the best thing in it.
    An agent is a model connected to tools. It can search, calculate and fill in forms. Each added ability needs its own oversight.
    Want better results from AI? Know what you want first. Most bad prompts are just unfinished thoughts.
    The draft law would make chatbots identify themselves. Firms would have a year to comply. Consumer groups wanted six months.
    Talk to your children about AI companions. Ask what they like about them, and hold off on the lecture.
    I asked an assistant to write my eulogy for Dad. It was fluent and could have been about anyone. I started again with his shed.
    Models have no memory between sessions unless a product adds one. Check the settings page. You can usually turn it off.
    Stop asking whether machines will take the jobs. Ask who will own the machines.
    Radiologists using the tool read scans faster. They also deferred to it when it was wrong. The authors urge more training.
    The museum's AI guide speaks eleven languages. Visitors mostly ask it where the toilets are.
