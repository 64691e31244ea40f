- category: question
  style: knowledge
  lang: en
  lines: |
    What is the capital of Burkina Faso?
    Why is the Dead Sea so salty?
    Who painted The Night Watch?
    How do vaccines produce immunity?
    When did the Ottoman Empire end?
    How far away is the Andromeda galaxy?
    Do sharks sleep?
    Which country grows the most coffee?
    What caused the 2008 financial crisis?
    Is Pluto bigger than the Moon?
    Where does the word "salary" come from?
    How many bones does a newborn have?
    What's the difference between a stock and a bond?
    Can lightning strike the same place twice?
    Why do leaves turn red in autumn?
    In what year did women get the vote in New Zealand?
    What do Buddhists believe happens after death?
    How does a heat pump work when it's freezing outside?
    Who won the 1998 World Cup?
    What is the square root of 1,764?
    Are bananas radioactive?
    What language is spoken in Suriname?
    How were the pyramids at Giza built?
    What did Kant mean by the categorical imperative?
    Why can't anything travel faster than light?
    How deep is Lake Baikal?
    Which instruments make up a string quartet?
    Was Napoleon really short?
    What happens inside a chrysalis?
    how does bitcoin mining work
    whats the tallest building in africa
    If a train covers 210 km in 90 minutes, what is its average speed?
    At what temperature does honey lose its enzymes?
    What are the odds of rolling two sixes?
    How is the date of Easter worked out?
    Why did the Bronze Age civilisations collapse?
    What's offside in football?
    Does cold weather give you colds?
    How do bees tell each other where flowers are?
    Which element has the highest melting point?
- category: question
  style: advice
  lang: en
  lines: |
    How can I sleep better on night shifts?
    Should I pay off my student loan or start investing?
    What can I cook with eggs, spinach and leftover rice?
    My basil keeps wilting. What am I doing wrong?
    Is it worth repairing a nine-year-old washing machine?
    How do I ask for a raise without sounding ungrateful?
    What should I pack for Iceland in March?
    I have a job interview tomorrow and I'm terrified. Any tips?
    Which laptop is good for an architecture student?
    How much water should I drink on a long hike?
    What's a thoughtful gift for a new neighbour?
    My knee hurts going downstairs. Should I see a physio?
    Where can we go for a cheap family holiday in October?
    How do I get red wine out of a linen shirt?
    Is forty too late to learn the cello?
    Can I take ibuprofen with paracetamol?
    What kind of dog suits a small flat?
    My best friend has stopped replying to me. What should I do?
    How often should I change my car's oil?
    any good sci-fi books for someone who liked Dune
    Do I need a visa for Vietnam with an Irish passport?
    How can I lower my electricity bill?
    Would you rent or buy if you planned to move in four years?
    What wine goes with mushroom risotto?
    I just moved to a new city and feel lonely. How do adults make friends?
    Could you suggest a podcast about ancient history?
    What is the easiest way to start running?
    Why does my bread come out so dense?
    How do I price my work as a freelance illustrator?
    is it ok to eat yoghurt two days past the date
    We're expecting twins in June and live on the fourth floor without a lift. What sort of pram makes sense?
    What are my rights if a flight is delayed by five hours?
- category: question
  style: news_politics
  lang: en
  lines: |
    What is happening with interest rates this year?
    How does the US Electoral College work?
    What are the arguments for and against a wealth tax?
    Why did Germany phase out nuclear power?
    How has Brexit affected British farmers?
    What is the state of the war in Ukraine?
    Which parties are in the Dutch government?
    Is immigration good for the economy?
    Why are rents rising so fast in Lisbon?
    What came out of the last climate summit?
    How dependent is Europe on Chinese batteries?
    Why are the train drivers on strike?
    What does NATO's Article 5 commit members to?
    Do sanctions ever change a government's behaviour?
    What do you think about lowering the voting age to 16?
    How are tariffs affecting car prices?
    Who is leading in the polls in Brazil?
    Why is Taiwan so important for chip making?
    Will the pension system survive an ageing population?
    What role did social media play in the Arab Spring?
    Has crime gone up or down over the past decade?
- category: question
  style: keywords
  lang: en
  lines: |
    cheap flights lisbon may
    symptoms iron deficiency
    Germany coalition talks latest
    best budget headphones
    mortgage rates forecast
    vegan lasagne recipe
    EU asylum reform
    python list comprehension examples
    weather Nairobi weekend
    electric car subsidy
    Champions League results
    minimum wage by country
    things to do Osaka rain
    unemployment figures youth Spain
    photosynthesis diagram explanation
    wildfire season Canada causes
    tax return deadline self employed
    inflation food prices
    Marie Curie biography
    solar panels cost per kWh
- category: task
  style: writing
  lang: en
  lines: |
    Write a haiku about a frozen pond.
    Draft an email asking my landlord to fix the boiler.
    Compose a short bedtime story about a hedgehog who collects buttons.
    Come up with five names for a mobile coffee van.
    Tell me a joke about accountants.
    Create a product description for a bamboo toothbrush.
    I need a two-line out-of-office message for next week.
    Give me a slogan for a neighbourhood library.
    Write a persuasive paragraph in favour of school gardens.
    Help me write a condolence note to a colleague.
    Produce a press release announcing a new cycle lane.
    Make up a riddle whose answer is a shadow.
    Please prepare a LinkedIn post about finishing my nursing degree.
    Outline a ten-minute talk on ocean plastic.
    Generate three Instagram captions for a pottery studio.
    Invent a myth that explains why the moon changes shape.
    Describe a busy fish market using all five senses.
    Write the chorus of a country song about a broken tractor.
    Put together a polite resignation letter with four weeks' notice.
    write a rap verse about doing laundry
    Craft an opening line for a mystery set in Venice.
    Script a thirty-second radio advert for a dental clinic.
    Could you write a sonnet for my parents' anniversary?
    Formulate a headline about record rainfall in Wales.
    I'd like a short dialogue between a tourist and a taxi driver.
    Write a balanced essay on whether homework should be abolished.
- category: task
  style: explain_analyse
  lang: en
  lines: |
    Explain compound interest with an example.
    Summarise the plot of Macbeth in four sentences.
    Compare electric and petrol cars on running costs.
    List the planets in order of size.
    Analyse the main causes of the First World War.
    Define opportunity cost.
    Break down how a bill becomes law in India.
    Give an overview of trends in remote work.
    Evaluate the pros and cons of a four-day week.
    Calculate a 15% tip on 86 dollars.
    Convert 72 degrees Fahrenheit to Celsius.
    Solve 2x^2 - 8x + 6 = 0.
    Identify three risks of opening a second restaurant.
    Describe the water cycle for a class of eight-year-olds.
    Provide a timeline of the space race.
    Name four animals that use tools.
    Estimate how many piano tuners work in Toronto.
    Do a SWOT analysis for a small organic farm.
    Discuss the symbolism of the green light in The Great Gatsby.
    Find the median of 4, 19, 7, 12 and 30.
    Walk me through changing a bicycle tyre.
    Prove that the sum of two odd numbers is even.
    Forecast how streaming will change cinemas over the next decade.
    Rank the common cooking oils by smoke point.
    Teach me the basics of reading sheet music.
    Research the history of the Silk Road and report the highlights.
    Share an interesting fact about Antarctica.
    Tell me about the life of Frida Kahlo.
    Show how to work out the area of a trapezium.
    Assess the effect of tourism on coral reefs.
- category: task
  style: plan_recommend
  lang: en
  lines: |
    Plan a three-day trip to Edinburgh.
    Recommend a film for a rainy Sunday.
    Suggest a week of packed lunches for a fussy child.
    Build a beginner's workout that needs no equipment.
    Make a monthly budget for someone earning 2,400 euros.
    Design a logo concept for a climbing gym.
    Brainstorm fundraising ideas for a village school.
    Draw up a revision timetable for three exams in May.
    Give me a recipe for lentil soup.
    Pick five houseplants that cope with low light.
    Organise a checklist for moving house.
    Prepare six interview questions for a warehouse manager.
    Set a reminder to call the dentist at nine.
    Book a table for four on Saturday evening.
    Find a quiet beach within two hours of Athens.
    Create a playlist for a long night drive.
    Propose an agenda for a one-hour project kickoff.
    Quiz me on European capitals.
    Help me choose between teaching and social work as a career.
    Send <<name>> a note that I'll be ten minutes late.
    Move my Thursday meeting to the afternoon.
    Transfer <<amount>> from my current account to savings.
    Email the quarterly report to <<email>>.
- category: task
  style: language
  lang: en
  lines: |
    Translate "Where is the nearest pharmacy?" into Turkish.
    Decide whether this review is positive or negative: "The zip broke on day two."
    Correct this sentence: She don't have no time for it.
    Rephrase "we regret to inform you" in a friendlier way.
    Give me five synonyms for "tired".
    Determine the mood of the line "Nobody came, so I blew out the candles alone."
    Put "I would have gone if you had asked" into German.
    Extract the place names from "We drove from Tallinn to Riga via Parnu."
    Classify these as fruit or vegetable: okra, fig, leek.
    Shorten "due to the fact that it was raining" to three words.
    Conjugate the French verb "venir" in the present tense.
    Turn "The committee approved the plan" into the passive voice.
    Say "happy new year" in six languages.
    Tell me which language "Hyvää huomenta" is.
    Rate the sentiment of "Not bad at all, I'd come again" from one to five.
    Spell "necessary" backwards.
- category: code
  style: programming
  lang: en
  lines: |
    Write a Python function that checks whether a string is a palindrome.
    How do I centre a div with flexbox?
    Give me a SQL query for the ten customers with the highest spend.
    Implement binary search in Java.
    What's the difference between let and const?
    Create a bash script that renames all .jpeg files to .jpg.
    Explain Rust lifetimes with a small example.
    Show a regex that matches UK postcodes.
    Why does 0.1 + 0.2 not equal 0.3?
    Write a Dockerfile for a Flask app.
    How can I undo my last git commit but keep the changes?
    Plot a histogram in R with ggplot2.
    Build a React component with a counter and a reset button.
    Read a CSV in Go and print the second column.
    What does the yield keyword do?
    Generate unit tests for a function that adds two dates.
    Find the bug: for (int i = 0; i <= arr.length; i++) sum += arr[i];
    Make an Excel formula that looks up a price by product code.
    When should I use a linked list rather than an array?
    Convert a callback-based fetch to async/await.
    Design a database schema for a lending library.
    Write a GitHub Actions workflow that runs pytest on every push.
    how to merge two dicts in python
    Send a POST request with a JSON body using curl.
    What is the time complexity of heapsort?
    Code a tic-tac-toe game in C.
    Set up an nginx reverse proxy for port 3000.
    Blink an LED on an Arduino every half second.
    I get "TypeError: undefined is not a function" when I call map on an object. Why?
    Sort an array of structs by date in Swift.
    Train a logistic regression with scikit-learn on the iris data.
    Explain what a mutex is for.
    Produce an HTML contact form with three fields.
    Optimise this: SELECT * FROM orders WHERE YEAR(created) = 2024;
    Write a cron expression for 6:30 on weekdays.
    Remove duplicates from a list in C# using LINQ.
    How does a REST API differ from GraphQL?
    Add type hints to def mean(xs): return sum(xs) / len(xs)
    Find files larger than 500 MB on Linux.
    Print the first twenty Fibonacci numbers in Haskell.
    Define a TypeScript type for a paginated response.
    Scrape the headlines from a page with BeautifulSoup.
    Hash a password with bcrypt in PHP.
    Why is my Kubernetes pod stuck in CrashLoopBackOff?
    Group a pandas dataframe by month and sum the sales.
    Write a VBA macro that colours overdue rows red.
    Validate an email address in Ruby.
    Reverse a linked list without recursion.
    Describe how garbage collection works on the JVM.
    Declare an S3 bucket with versioning in Terraform.
    Refactor this:\n```js\nif (ok === true) { return true } else { return false }\n```
    What will this print?\n```python\nx = [1, 2]\ny = x\ny.append(3)\nprint(x)\n```
    Animate a bouncing ball on a canvas.
    Parse an ISO date in Kotlin.
    Zip a folder with PowerShell.
- category: question
  style: mixed
  lang: de
  lines: |
    Wie hoch ist die Zugspitze?
    Warum steigen die Krankenkassenbeiträge schon wieder?
    Was hilft gegen Fruchtfliegen in der Küche?
    Lohnt sich eine Wärmepumpe im Altbau?
    Wie funktioniert die Schuldenbremse?
    Ich suche ein ruhiges Urlaubsziel an der Ostsee. Hast du eine Idee?
    Welche Folgen hat der Fachkräftemangel für die Pflege?
    wer hat den buchdruck erfunden
    Wie ist die Lage im Nahen Osten?
    Mein Sohn will nach dem Abi ins Ausland. Was kostet so ein Jahr ungefähr?
    Kann ich das Arbeitszimmer von der Steuer absetzen?
    Was halten Ökonomen vom Mindestlohn?
- category: question
  style: keywords
  lang: de
  lines: |
    Mietpreise Leipzig Entwicklung
    Landtagswahl Ergebnis Sachsen
    Rezept Kürbissuppe einfach
    Bahnstreik aktuell
    Rente mit 63 Abschläge
- category: task
  style: mixed
  lang: de
  lines: |
    Schreib eine Kündigung für mein Fitnessstudio.
    Erkläre mir den Treibhauseffekt in einfachen Worten.
    Plane ein Wochenende in Dresden mit zwei Kindern.
    Übersetze „Ich freue mich auf unser Treffen“ ins Englische.
    Nenne fünf Argumente für ein Tempolimit.
    Verfasse ein Gedicht zum 80. Geburtstag meiner Oma.
    Bitte erstellen Sie eine Packliste für eine Hüttentour.
    Fasse Kafkas Verwandlung kurz zusammen.
    Gib mir drei Ideen für ein schnelles Abendessen.
    Formuliere eine Überschrift zum Thema Wohnungsnot.
    Vergleiche ETF und Festgeld.
    Erzähl mir einen Witz über Lehrer.
- category: code
  style: programming
  lang: de
  lines: |
    Wie lese ich in Python eine Datei zeilenweise ein?
    Schreibe eine SQL-Abfrage, die doppelte Kunden findet.
    Was ist der Unterschied zwischen Interface und abstrakter Klasse?
    Bau mir ein Skript, das Fotos nach Datum sortiert.
- category: question
  style: mixed
  lang: es
  lines: |
    ¿Por qué el cielo es azul?
    ¿Cuál es la mejor época para visitar Cusco?
    cuanto tarda en cocerse un huevo
    ¿Qué está pasando con la inflación en Argentina?
    Me duele la espalda al teletrabajar, ¿qué puedo hacer?
    ¿Quién escribió Pedro Páramo?
    ¿Conviene más una hipoteca fija o variable?
    ¿Cómo se elige al presidente en México?
    ¿Es malo tomar café por la tarde?
- {category: question, style: keywords, lang: es, lines: "precio luz hoy\nbecas máster extranjero requisitos"}
- category: task
  style: mixed
  lang: es
  lines: |
    Escribe un cuento corto sobre un faro abandonado.
    Hazme un menú semanal sin gluten.
    Explica la diferencia entre ser y estar.
    Redacta una carta de presentación para un puesto de camarera.
    Recomiéndame tres series de suspense.
    Traduce al inglés: mañana no puedo ir a clase.
    Calcula el IVA de 340 euros.
    Dime si este comentario es positivo: «Llegó tarde y frío».
    Enumera los ríos más largos de América.
    Necesito un brindis para la boda de mi hermano.
- category: code
  style: programming
  lang: es
  lines: |
    Crea una función en JavaScript que cuente las vocales.
    ¿Cómo hago un JOIN de tres tablas?
    Explícame qué es la recursividad con un ejemplo en C.
- category: question
  style: mixed
  lang: fr
  lines: |
    Pourquoi la mer est-elle salée ?
    Comment réussir une pâte à choux ?
    Que change la réforme des retraites ?
    c'est quoi la différence entre un PEA et une assurance vie
    Qui a construit le canal du Midi ?
    Mon chat ne mange plus depuis hier, c'est grave ?
    Quel vélo choisir pour aller au travail ?
    À quoi sert le Conseil constitutionnel ?
    Est-ce qu'on peut voir des aurores boréales en Écosse ?
- {category: question, style: keywords, lang: fr, lines: "grève SNCF prévisions\nrandonnée facile Vercors"}
- category: task
  style: mixed
  lang: fr
  lines: |
    Rédige un mot d'absence pour l'école.
    Propose-moi un itinéraire de cinq jours en Bretagne.
    Résume Germinal en un paragraphe.
    Écris un poème sur la pluie à Nantes.
    Corrige cette phrase : ils se sont parlés hier.
    Donne-moi dix prénoms de chat.
    Expliquez le principe de la laïcité.
    Compare le train et l'avion pour un Paris-Milan.
    J'aimerais une recette de gratin sans fromage.
    Invente un slogan pour une fromagerie.
- category: code
  style: programming
  lang: fr
  lines: |
    Comment trier un dictionnaire par valeur en Python ?
    Écris un script shell qui sauvegarde un dossier.
    Pourquoi mon useEffect se lance deux fois ?
- category: question
  style: mixed
  lang: zh
  lines: |
    唐朝为什么会灭亡？
    红烧肉怎么做才不腻？
    最近房价走势怎么样？
    第一次去成都玩三天够吗
    孩子不爱看书怎么办？
    黑洞是怎么形成的？
    考研和工作应该怎么选？
    台灣哪裡適合看日出？
    新能源汽车冬天续航会掉多少？
- {category: question, style: keywords, lang: zh, lines: "个税 专项扣除 标准\n上海 周末 亲子 活动"}
- category: task
  style: mixed
  lang: zh
  lines: |
    写一首关于秋天的七言绝句。
    帮我拟一份请假条。
    把“感谢您的耐心等待”翻译成英文。
    推荐几本经济学入门书。
    请分析一下直播电商的利弊。
    制定一个月的减脂计划。
    用简单的话解释相对论。
    判断这条评论的情感：包装很好，就是味道一般。
    给我的奶茶店起五个名字。
    介绍一下端午节的来历。
- category: code
  style: programming
  lang: zh
  lines: |
    用Python写一个快速排序。
    Vue组件之间怎么传值？
    MySQL索引什么情况下会失效？
    实现一个线程安全的单例。
- {category: question, style: mixed, lang: pt, lines: "Como funciona o Pix parcelado?\nQual é a origem do fado?\nPor que o dólar subiu tanto?"}
- {category: task, style: mixed, lang: pt, lines: "Escreva uma mensagem de aniversário para minha chefe.\nMonte um roteiro de dois dias em Salvador.\nExplique o que é a fotossíntese."}
- {category: code, style: programming, lang: pt, lines: "Faça uma função em Java que valide um CPF."}
- {category: question, style: mixed, lang: it, lines: "Quanto deve lievitare la focaccia?\nPerché cadde l'Impero romano?\nCome si apre una partita IVA?"}
- {category: task, style: mixed, lang: it, lines: "Scrivi una filastrocca sulla neve.\nConsigliami un romanzo giallo.\nRiassumi il quinto canto dell'Inferno."}
- {category: code, style: programming, lang: it, lines: "Come si legge un file JSON in PHP?"}
- {category: question, style: mixed, lang: ru, lines: "Почему зимой дни короче?\nЧто посмотреть в Казани за выходные?\nкак выбрать зимнюю резину"}
- {category: task, style: mixed, lang: ru, lines: "Напиши поздравление коллеге с повышением.\nСоставь список продуктов на неделю.\nОбъясни теорему Пифагора."}
- {category: code, style: programming, lang: ru, lines: "Напиши на C++ функцию для поиска простых чисел.\nЧем процесс отличается от потока?"}
- {category: question, style: mixed, lang: ja, lines: "円安はなぜ続いているのですか？\n京都で紅葉がきれいな場所はどこ？\n肩こりに効くストレッチはありますか"}
- {category: task, style: mixed, lang: ja, lines: "取引先へのお礼メールを書いてください。\n一人暮らし向けの献立を考えて。\n明治維新を簡単に説明して。"}
- {category: code, style: programming, lang: ja, lines: "Rubyで配列の合計を求めるコードを書いて。"}
- {category: question, style: mixed, lang: ko, lines: "전세와 월세 중 뭐가 나을까요?\n한글은 어떻게 만들어졌어?\n제주도는 언제 가는 게 좋아요?"}
- {category: task, style: mixed, lang: ko, lines: "김치찌개 레시피 알려줘.\n자기소개서 첫 문단을 써 주세요.\n주말에 볼 영화 추천해 줘."}
- {category: code, style: programming, lang: ko, lines: "자바로 스택을 구현해 줘."}
- {category: question, style: mixed, lang: ar, lines: "ما هي فوائد التمر؟\nمن هو ابن خلدون؟\nكيف تؤثر أسعار النفط على الاقتصاد؟"}
- {category: task, style: mixed, lang: ar, lines: "اكتب قصة قصيرة عن صياد عجوز.\nاقترح خطة لتعلم الإنجليزية.\nاشرح لي دورة الماء في الطبيعة."}
- {category: question, style: mixed, lang: hi, lines: "मानसून कैसे बनता है?\nम्यूचुअल फंड में निवेश कैसे शुरू करें?\njaipur ghumne ka best time kya hai"}
- {category: task, style: mixed, lang: hi, lines: "दीवाली पर एक छोटा निबंध लिखिए।\nपालक पनीर की विधि बताओ।\nछुट्टी के लिए आवेदन पत्र बना दो।"}
- {category: question, style: mixed, lang: tr, lines: "Kapadokya'ya ne zaman gidilir?\nEnflasyon nasıl hesaplanıyor?\nDepremler neden olur?"}
- {category: task, style: mixed, lang: tr, lines: "Annem için kısa bir şiir yaz.\nMercimek çorbası tarifi ver.\nHaftalık ders programı hazırla."}
- {category: code, style: programming, lang: tr, lines: "C# ile faktöriyel hesaplayan bir metot yaz."}
- {category: question, style: mixed, lang: nl, lines: "Hoe werkt de hypotheekrenteaftrek?\nWanneer plant je tulpenbollen?\nWat houdt de stikstofcrisis in?"}
- {category: task, style: mixed, lang: nl, lines: "Schrijf een sinterklaasgedicht voor mijn broer.\nBedenk een uitje voor twaalf collega's."}
- {category: question, style: mixed, lang: pl, lines: "Jak zrobić zakwas na żurek?\nKiedy była bitwa pod Grunwaldem?\nCzy opłaca się fotowoltaika?"}
- {category: task, style: mixed, lang: pl, lines: "Napisz reklamację butów.\nZaplanuj weekend w Tatrach."}
- {category: code, style: programming, lang: pl, lines: "Jak usunąć gałąź w gicie?"}
- {category: question, style: mixed, lang: vi, lines: "Đà Lạt mùa nào đẹp nhất?\nTại sao giá vàng tăng?"}
- {category: task, style: mixed, lang: vi, lines: "Viết một đoạn văn tả quê hương.\nHướng dẫn tôi nấu phở gà."}
- {category: question, style: mixed, lang: id, lines: "Bagaimana cara menabung dengan gaji kecil?\nKenapa Jakarta sering banjir?"}
- {category: task, style: mixed, lang: id, lines: "Buatkan pantun tentang persahabatan.\nJelaskan sejarah Candi Borobudur."}
- {category: code, style: programming, lang: id, lines: "Buat contoh CRUD sederhana di Laravel."}
