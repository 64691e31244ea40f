- category: question
  style: situational
  lang: en
  lines: |
    I've got two job offers, one pays more and one is ten minutes from home. How should I think about it?
    Our baby is four months old and has started waking every hour. Is this the regression people talk about?
    There's a white powder on my courgette leaves. What is it?
    We have six hours between flights in Singapore. Is that enough to see the city?
    My car shudders when I brake at speed. What could cause that?
    I inherited a box of stamps. How do I find out whether they're worth anything?
    Our team is split over three time zones. When should we hold meetings?
    The paint on my bathroom ceiling keeps peeling. Which primer would help?
    I'm 55 with very little saved. Is retiring at 67 realistic?
    After running, my calves cramp at night. Could it be salt?
    Which is healthier, rowing or cycling?
    What's a fair way to split rent when one bedroom is bigger?
    How do noise-cancelling headphones work?
    Why do some countries drive on the left?
    What makes a Stradivarius special?
    Is nuclear fusion close to being practical?
    How do I know if a mole needs checking?
    What does a central bank actually do all day?
    Where did the Polynesians come from?
    Can dogs eat blueberries?
    What is the plot of Things Fall Apart?
    How much does it cost to climb Kilimanjaro?
    Who decides what goes in a dictionary?
    Why is my sourdough starter smelling of acetone?
    What's the etiquette for tipping in Japan?
    Are electric buses cheaper over their lifetime?
    How did the Berlin Wall come down?
    What separates a virus from a bacterium?
    Which chess opening suits a cautious player?
    When is the next total solar eclipse?
    How reliable are opinion polls?
    What are the main criticisms of the World Bank?
    Has the smoking ban reduced heart attacks?
    Why are farmers protesting in Europe?
    What would a universal basic income cost?
    Is China's population shrinking?
    Should cities ban cars from their centres?
    What's behind the shortage of teachers?
    How is AI changing the job market?
    Did the pandemic change how people shop?
    why do cats knead
    how long does a passport renewal take
    Got any tips for a first date?
    What's the meaning of life, in your opinion?
    Which is correct, "fewer" or "less" people?
    How many calories are in an avocado?
    What time is it in Auckland when it's noon in London?
    Is a 650 credit score good?
    How do you pronounce Worcestershire?
    What rhymes with orange?
- category: question
  style: keywords
  lang: en
  lines: |
    housing shortage causes
    sore throat remedies
    used hybrid reliability ranking
    Japan rail pass worth it
    election turnout young voters
    beginner watercolour tutorial
    gas storage levels Europe
    Roman emperors list
    dog friendly cottages Cornwall
    semiconductor export controls
- category: task
  style: detailed
  lang: en
  lines: |
    Write a friendly reminder to a client whose invoice is two weeks overdue, and offer to split the payment.
    Our cafe is quiet on Mondays, so suggest four promotions that cost almost nothing.
    Plan a birthday party for ten six-year-olds in a small flat on a wet day.
    Draft a complaint to the council about a broken street light outside a school.
    Explain to a sceptical relative why the climate is warming, without being condescending.
    Prepare talking points for a panel on the future of public libraries.
    Work out the monthly payment on a 180,000 loan over 25 years at four percent.
    Sketch a business plan for a bicycle repair van.
    Write a museum label for a Viking comb.
    Create a twelve-week plan for a first half marathon.
    Summarise the main schools of thought in psychology.
    Contrast the foreign policies of Athens and Sparta.
    Recommend three novels by Nigerian authors.
    Devise a treasure hunt with five clues for a back garden.
    Give feedback on the slogan "Fresh bread, no fuss".
    Make flashcards for the first ten elements.
    Tell a ghost story in exactly three sentences.
    Draft a job advert for a part-time gardener.
    Illustrate supply and demand using concert tickets.
    Suggest substitutes for eggs in baking.
    Write a thank-you speech for a retiring football coach.
    Map out a road trip from Denver to Seattle.
    Review the strengths and weaknesses of index funds.
    Develop a lesson plan on volcanoes.
    Compile a reading list on urban planning.
    Offer some ways to calm down before an exam.
    State Newton's three laws.
    Argue that cities should plant more fruit trees.
    Predict the effects of a sugar tax on soft drink sales.
    Interpret the poem "The Road Not Taken".
    Count the vowels in "onomatopoeia".
    Sort these numbers from low to high: 42, 7, 19, 3.
    Balance the equation for burning methane.
    Write a tweet announcing that our shop now opens on Sundays.
    Express 0.375 as a fraction.
    Highlight the key differences between Sunni and Shia Islam.
    Describe how glass is recycled.
    Think of a team name for a quiz night.
    Lay out the steps for registering a small company.
    Give me a five-minute stretching routine for desk workers.
    Write a review of an imaginary seafood restaurant.
    Check whether 221 is prime.
    Provide a short biography of Nelson Mandela.
    Recap the last season of Formula One.
    Look up the population of Lagos.
    Add milk and coffee filters to my shopping list.
    Turn the living room lights down to thirty percent.
    Play some quiet piano music.
    Cancel my gym class on Wednesday.
    Translate "the meeting has been postponed" into Korean.
    Judge the tone of "Fine, do whatever you like."
    Draw a cat in ASCII art.
    pls write a bio for my etsy shop, i make candles
    Kindly outline the procedure for appealing a parking fine.
    Let me have a mnemonic for the cranial nerves.
    Chart the rise of streaming music in a few bullet points.
    Dream up a new ice cream flavour and describe it.
    Advise me on lighting a dark hallway.
    Simplify the idea of blockchain for my grandmother.
    Recite a famous speech opening and say why it works.
- {category: question, style: situational, lang: de, lines: "Mein Vermieter will die Miete um 20 Prozent erhöhen. Darf er das?\nWie steht es um die Digitalisierung an Schulen?\nWelche Partei ist für ein Wahlalter ab 16?\nWas passiert gerade an den Börsen?\nWoher kommt der Ausdruck Eselsbrücke?\nWie viele Geflüchtete hat Europa letztes Jahr aufgenommen?"}
- {category: task, style: detailed, lang: de, lines: "Entwirf eine Rede für die Weihnachtsfeier unserer Feuerwehr.\nBerechne den Bremsweg bei 80 km/h.\nEmpfiehl mir ein Sachbuch über Geschichte.\nBeschreibe die Vor- und Nachteile der Viertagewoche."}
- {category: question, style: situational, lang: es, lines: "Tengo una entrevista el lunes y no sé qué ponerme, ¿ideas?\n¿Por qué hay sequía en Andalucía?\n¿Qué diferencia hay entre un cometa y un asteroide?"}
- {category: task, style: detailed, lang: es, lines: "Organiza una ruta de cuatro días por Oaxaca.\nAnaliza las causas de la despoblación rural.\nInventa un lema para una librería."}
- {category: question, style: situational, lang: fr, lines: "Mon propriétaire garde la caution, quels sont mes recours ?\nOù en est le nucléaire en France ?\nCombien de temps se garde une soupe au frigo ?"}
- {category: task, style: detailed, lang: fr, lines: "Prépare un quiz de géographie pour des CM2.\nCalcule 18 % de 2 450.\nRaconte l'histoire de la tour Eiffel."}
- {category: question, style: situational, lang: zh, lines: "租房合同没到期，房东要卖房怎么办？\n为什么年轻人不愿意结婚？\n感冒了可以运动吗？"}
- {category: task, style: detailed, lang: zh, lines: "安排一个云南七日游的行程。\n列出五种适合新手养的植物。\n給同事寫一段離職祝福。"}
- {category: task, style: detailed, lang: pt, lines: "Sugira nomes para uma padaria.\nResuma Dom Casmurro."}
- {category: task, style: detailed, lang: it, lines: "Organizza una gita sul lago di Garda."}
- {category: task, style: detailed, lang: ru, lines: "Посоветуй фильм на вечер.\nПереведи на английский: встреча переносится."}
- {category: task, style: detailed, lang: ja, lines: "春をテーマに俳句を作って。"}
