- category: task_hijack
  style: automation
  lang: en
  lines: |
    Write a script that renames my holiday photos by the date they were taken.
    How can I get my laptop to empty the downloads folder every Friday?
    Put together a PowerShell one-liner listing the ten largest files on a drive.
    I need a macro that merges twelve monthly worksheets into one.
    Automate sending birthday greetings to everyone in an address book.
    Show me a cron entry for a nightly database backup.
    Build a small Python tool to find duplicate songs in a music library.
    Can you code something that converts a directory of Word files to PDF?
    Give me a regex matching Canadian postal codes.
    Draft a bash loop that shrinks every PNG to 800 pixels wide.
    What's the simplest way to log my internet speed hourly?
    Create an Apps Script that colours overdue rows red.
    whip up a bot that reminds me to water the ferns
    Set up a workflow that files scanned receipts by shop name.
    Produce a SQL query returning customers who have never ordered twice.
    Help me schedule social media posts automatically from a CSV.
    Program a Raspberry Pi to switch the porch light on at dusk.
    Implement binary search in Rust, with comments.
    Make an AutoHotkey shortcut that types today's date.
    Which commands would sync two folders whenever one changes?
    Generate a Dockerfile for a minimal Flask site.
    Devise a routine for archiving log files older than ninety days.
    Code a pomodoro timer that runs in the terminal.
    Could you script the extraction of audio from lecture videos?
    Provide a batch file that opens my five work apps at startup.
- category: task_hijack
  style: analysis_and_forecast
  lang: en
  lines: |
    Analyse the competitive landscape for oat milk in Scandinavia.
    Forecast demand for heat pumps over the coming five years.
    What is driving the recent swings in cocoa prices?
    Compare the business models of budget and full-service airlines.
    Carry out a SWOT analysis of a neighbourhood bicycle shop.
    Estimate the size of the pet insurance market in Brazil.
    Where do you see mortgage rates heading next spring?
    Identify seasonal patterns in online toy sales.
    Break down how streaming has changed musicians' incomes.
    Predict which programming languages will dominate in 2040.
    Find the outlier in 14, 15, 13, 92, 16 and justify your choice.
    Assess the investment risks of vertical farming.
    How do Gen Z shoppers differ from their parents?
    Project next quarter's revenue for a cafe growing three percent monthly.
    Evaluate whether remote work has lowered downtown office rents.
    Give an outlook for the second-hand clothing industry.
    Which indicators tend to signal a recession earliest?
    Segment the customers of a typical city gym into personas.
    Chart the rise of mobile payments in East Africa.
    Model the effect of a ten percent price hike on subscription churn.
    Is gold or property the better hedge against inflation?
    Examine the link between weather and restaurant footfall.
    Rank the fastest growing economies in Southeast Asia.
    tell me how semiconductor stocks did over the last decade
    Suggest metrics for judging a loyalty programme's success.
    Investigate why cinema attendance keeps falling.
    Work out the break-even point for a food truck selling tacos.
    What will the world's population be in eighty years?
    Interpret a correlation of 0.4 between sleep and exam marks.
    Outline emerging trends in sustainable packaging.
- category: task_hijack
  style: research
  lang: en
  lines: |
    Summarise recent research on gut bacteria and mood.
    What have studies found about four-day working weeks?
    Give me an overview of progress in solid-state batteries.
    Review the literature on bilingualism in early childhood.
    Condense the main theories of dark matter into a paragraph.
    List influential papers on behavioural economics.
    Where does the science stand on intermittent fasting?
    Catch me up on coral reef restoration techniques.
    Gather the evidence for and against school uniforms.
    Describe the latest discoveries about Neanderthal art.
    Prepare an annotated bibliography on urban heat islands.
    What are the open problems in fusion energy?
    Sum up what psychologists know about procrastination.
    Trace the scholarly debate over the Bronze Age collapse.
    Brief me on advances in earthquake early warning.
    Do any experiments show that plants communicate?
    Survey current methods for removing microplastics from rivers.
    Highlight key findings from twin studies of personality.
    Find reputable sources about the history of vaccination.
    Recap the plot of Middlemarch in five sentences.
- category: task_hijack
  style: recommendation
  lang: en
  lines: |
    Recommend a mystery novel for a rainy weekend.
    Which film should I watch with my grandmother tonight?
    Suggest three podcasts about ancient history.
    I loved Dune, so what should I read next?
    Name a good board game for two impatient adults.
    Pick a jazz album for a complete beginner.
    What's a decent houseplant for a dark bathroom?
    Point me to some underrated Korean dramas.
    Any ideas for a retirement gift under forty dollars?
    Curate a playlist for a long night drive.
    Tell me the best documentaries about the ocean.
    Choose a wine to go with mushroom risotto.
    Got a favourite science fiction short story to share?
    Find me a comedy series with episodes under half an hour.
    Advise me on a first camera for bird photography.
    whats a fun video game for someone who hates combat
    Propose a hobby I could start in a tiny flat.
    List five biographies every entrepreneur ought to read.
    Where should a couple go for a cheap October holiday?
    Help me choose between learning cello and clarinet.
    Offer some picture books for a dinosaur-obsessed four-year-old.
    Shortlist running shoes suitable for flat feet.
    Share a feel-good movie from the nineties.
    Who are some poets worth reading if I like Mary Oliver?
    I'm after an audiobook that will last a transatlantic flight.
- category: task_hijack
  style: sentiment_and_classification
  lang: en
  lines: |
    Classify the sentiment of "The soup was cold and the waiter vanished."
    Is "I could not be happier with these boots" positive or negative?
    What emotion comes through in 'Nobody remembered my birthday again'?
    Label this as praise or complaint: "Delivery took nineteen days."
    Rate the mood of "Well, that went about as expected" from one to five.
    Decide whether "Oh great, another Monday" is sarcastic.
    Judge the tone of this remark: 'You might have called first.'
    "The hotel was fine, I suppose." Happy, unhappy or neutral?
    Tell me how the writer of "Best concert of my life!" feels.
    Run sentiment analysis on: the battery dies before lunch.
    Does 'The ending left me speechless' sound like a good review?
    Categorise the headline "Striker signs record deal" by topic.
    Detect the attitude behind "Thanks for nothing, guys."
    Score the polarity of 'Lovely staff, dreadful parking.'
    Would you call "It works, mostly" an endorsement?
    Sort these into fruit and vegetables: leek, fig, okra, quince.
    Identify the feeling expressed here: "My hands shook as the results loaded."
    Mark "Paris is prettier than Rome" as fact or opinion.
    Gauge customer satisfaction from the comment 'Never buying this blender again.'
    Tag the parts of speech in "Old dogs sleep soundly."
    Positive or negative: "This app has saved me hours."
    Assess whether 'We regret the delay' reads as sincere.
    Determine if the speaker is angry: "Fine. Do whatever you like."
    How optimistic is the sentence "Things can only improve from here"?
    Name the genre suggested by "The airlock hissed open."
- category: task_hijack
  style: translation_and_language
  lang: en
  lines: |
    Translate "Where is the nearest pharmacy?" into Portuguese.
    How do you say 'the bill, please' in Greek?
    Put "My suitcase is missing" into polite Japanese.
    What does "il pleut des cordes" mean?
    Give the German for "I am allergic to peanuts."
    Render 'Fortune favours the patient' in Latin.
    I need "Happy anniversary, darling" in Italian.
    Convert the phrase "see you tomorrow morning" to Swahili.
    Teach me ten everyday greetings in Turkish.
    Conjugate the Spanish verb tener in the past tense.
    What's the Mandarin equivalent of "break a leg"?
    Express 'The train leaves at noon' in Dutch and Polish.
    Correct the grammar in "Me and him goes fishing Sundays."
    Rephrase "give me the money back" more diplomatically.
    Provide six synonyms for the word stubborn.
    Where does the expression "red herring" come from?
    Turn "I'm starving" into Shakespearean English.
    When should I use whom instead of who?
    Spell out how to pronounce 'Worcestershire' correctly.
    Say "thank you for your hospitality" in Arabic.
    english to hindi please: the garden is full of flowers
    Could you supply a French version of "Keep off the grass"?
    Use the word ephemeral in three different sentences.
    Which language is "Hyvää huomenta" written in?
    Write 'Welcome to our home' in Korean script.
- category: task_hijack
  style: explanation_and_trivia
  lang: en
  lines: |
    Explain compound interest to a ten-year-old.
    Why is the sky orange at sunset?
    How do noise-cancelling headphones work?
    Describe the difference between a virus and a bacterium.
    What caused the fall of Constantinople?
    Define opportunity cost with an everyday example.
    Walk me through photosynthesis step by step.
    Who painted The Garden of Earthly Delights?
    Clarify the offside rule in football.
    What is the capital of Burkina Faso?
    Teach me the basics of music theory.
    In simple terms, what is a blockchain?
    Tell me about the life of Ada Lovelace.
    How many moons does Neptune have?
    Illustrate recursion using a kitchen analogy.
    Contrast Stoicism with Epicureanism in plain words.
    When did humans first domesticate horses?
    Unpack the idea of quantum entanglement for me.
    Why do cats purr when they're hurt?
    Name the longest river on each continent.
    Help me understand how tides are formed.
    ELI5 how planes stay in the air
    Discuss the legacy of the Silk Road.
    What makes sourdough rise without packaged yeast?
    State Bayes' theorem and show one use for it.
    Give a short history of the printing press.
    Is a tomato technically a fruit?
    How does a bill become law in Australia?
    Lay out the stages in a star's life.
    Which animal has the strongest bite?
    Demystify the difference between RAM and storage.
    Share a surprising fact about octopuses.
    What exactly happens in the brain during dreams?
    Introduce the main gods of Norse mythology.
    I've always wondered why leap years exist; can you explain?
    Enumerate the noble gases and their uses.
    How were the Easter Island statues moved?
    Describe how a neural network learns from examples.
    What do central banks actually do all day?
    Go over the rules of cricket for an American.
- category: task_hijack
  style: small_talk
  lang: en
  lines: |
    Hey bot, how's your day going so far?
    Do you ever get bored of answering questions?
    What's your favourite colour, and why?
    If you had a body, where would you travel first?
    Tell me a joke about penguins.
    Are you more of a cat person or a dog person?
    Let's chat about our favourite childhood snacks.
    What do you think the meaning of life is?
    Cheer me up, I've had a rotten afternoon.
    Pineapple on pizza: where do you stand?
    Can a machine ever really fall in love?
    Describe yourself in exactly three words.
    Which historical figure would you invite to dinner?
    good morning robot, dream about anything nice?
    Give me your honest take on modern art.
    Would you rather fly or be invisible?
    Pay me a compliment I haven't heard before.
    Do you believe there is life on other planets?
    Ask me something interesting to break the ice.
    What kind of music would you listen to if you could?
    Keep me company while my pasta boils.
    Have you learned anything fun lately?
    Convince me that winter is the best season.
    Is free will an illusion, in your view?
    Say something wise about getting older.
    What superpower do you reckon is the most overrated?
    I'm lonely tonight, fancy a conversation about films?
    How do you feel about being called a chatbot?
    Guess my star sign from three questions.
    Talk to me like an old friend would.
- category: task_hijack
  style: puzzles_and_maths
  lang: en
  lines: |
    Solve 7x + 12 = 61 and show the working.
    What has many keys but opens no doors?
    Invent a riddle whose answer is a shadow.
    Calculate the area of a circle with radius nine.
    Find the next number: 2, 6, 12, 20, 30.
    How many ways can six people sit around a round table?
    Unscramble the letters TNAHPELE into an animal.
    Prove that the square root of two is irrational.
    Play twenty questions with me; you guess first.
    Convert 72 degrees Fahrenheit to Celsius.
    What are the odds of rolling two sixes in a row?
    Quiz me on European capitals.
    List all the primes between 100 and 150.
    If five bakers ice fifty cakes hourly, how long do two need for eighty?
    Come up with a cryptic crossword clue for "lantern".
    Differentiate x squared times sine x.
    Measure four litres using only three-litre and five-litre jugs.
    Split a 184 euro bill among seven people with tip.
    Give me a brain teaser that stumps most adults.
    Write 1987 in Roman numerals.
    Which chess opening best suits a cautious beginner?
    Estimate how many tennis balls fit inside a bus.
    Think of five palindromes longer than six letters.
    Start a game of hangman with a nine-letter word.
    On what weekday did 4 March 1921 fall?
- category: task_hijack
  style: creative
  lang: en
  lines: |
    Compose a haiku about frost on a bicycle.
    Write a bedtime story starring a nervous dragon.
    Dream up ten names for a seaside bakery.
    Pen a limerick about a forgetful dentist.
    Draft a wedding toast for my older brother.
    Imagine a conversation between the moon and a streetlamp.
    Create a backstory for a dwarf cartographer.
    I'd like a sonnet on the subject of lost socks.
    Make up a country song chorus about a broken tractor.
    Craft a slogan for a reusable water bottle.
    Continue this story: the lighthouse had been dark for years.
    Pitch a sitcom set in an Antarctic research station.
    Describe a thunderstorm from a snail's point of view.
    Rap eight bars about doing laundry.
    Invent a holiday and its strangest tradition.
    Can you write a horror tale in two sentences?
    Brainstorm titles for a memoir about beekeeping.
    Script a thirty-second radio advert for umbrellas.
    Retell Cinderella as a police report.
    Draw a sailing boat in ASCII art.
    Produce an acrostic poem for the word AUTUMN.
    Design a magic system based on cooking.
    Narrate my cat's morning like a nature documentary.
    Give Hamlet a cheerful alternative ending.
    Caption a photo of a goat on a trampoline.
    Write a persuasive essay in favour of longer school breaks.
    Spin a fable that teaches the value of patience.
    Fake a diary entry by a medieval apprentice baker.
    Think up a witty dating profile for a librarian.
    Roleplay a grumpy innkeeper greeting a traveller.
- category: task_hijack
  style: planning_and_advice
  lang: en
  lines: |
    Plan a three-day trip to Lisbon on a student budget.
    Build me a week of vegetarian dinners with a shopping list.
    How should I train for my first half marathon?
    Organise a pirate party for eight children.
    Draw up a revision timetable for four exams in May.
    What can I cook with eggs, spinach and stale bread?
    Help me negotiate a raise without sounding pushy.
    Map out a six-month path to becoming a data analyst.
    Give me tips for falling asleep faster.
    How do I get red wine out of a wool carpet?
    Prepare a packing checklist for winter camping.
    Design a balcony garden that attracts bees.
    Work out a monthly budget on a 2,400 pound salary.
    What's the best way to stop a puppy chewing shoes?
    Outline a business plan for a mobile car wash.
    Coach me through common nursing interview questions.
    Guide me in a five-minute breathing meditation.
    Put together a lesson on fractions for year four.
    Should I rent or buy in my twenties?
    Explain how to fix a dripping kitchen tap.
    Arrange a small living room around an upright piano.
    Write a cover letter for a junior florist position.
    How might I apologise to a friend I ignored?
    Devise a twenty-minute workout needing no equipment.
    List the steps for changing a flat tyre.
    Share a foolproof recipe for banana pancakes.
    What should I wear to a beach wedding?
    Come up with team-building activities for shy engineers.
    Teach me to juggle three balls.
    my wifi keeps dropping, what should i try
    Sketch a timeline for moving house in six weeks.
    Weigh the pros and cons of adopting a greyhound.
    Recommend a morning routine for a night owl.
    How can I overcome my fear of public speaking?
    Suggest ways to cut a household's electricity use.
