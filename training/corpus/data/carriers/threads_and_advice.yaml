- category: chat
  style: team_channel
  lang: en
  lines: |
    [09:12] priya: is staging down for anyone else?\n[09:13] olu: yep. don't deploy anything, I'm restoring the db\n[09:15] priya: how long do you reckon? demo at 11\n[09:16] olu: 20 min. use the preview link meanwhile\n[09:41] olu: back up. ignore the alerts from earlier, and tell me if you see missing orders
    Marek: who has the key to the sample cupboard?\nJo: try Hana's top drawer\nMarek: not there. can someone ring her?\nJo: she's on a plane lol. ask security for the spare and sign for it\nMarek: got it. remind me to get a copy cut, this is the third time this month
    @channel the office is closed on Monday for carpet fitting. Take your laptop home on Friday and clear everything off the floor. Need a desk anyway? React with a thumbs up and I'll book the place across the road. Also, whose lasagne has been in the fridge since October? Claim it or lose it.
    mum: what time does your train get in\nme: 6.40, dont cook ill grab something\nmum: nonsense. do you still eat mushrooms\nme: yes!! can dad pick me up\nmum: text him when you pass the viaduct. and bring back my big dish\nme: forget what i said, its delayed, make that 7.15
    Sofia: can anyone swap Saturday's early? I've got a christening\nDev: I'll take it if you do my Tuesday close\nSofia: deal. do we need to tell Ray?\nRay: I can read, you know. Put it in the rota app, both of you, and hit accept. And stop leaving the cages in the fire lane.
    #design-feedback\nLuc: two versions of the empty state attached. which reads better? be brutal\nAmara: B. make the button say what it does though\nKen: agree, and lose the cartoon. have you tried it in dark mode?\nLuc: not yet. give me till three, then vote with an emoji and I'll ship the winner
    Agent: Thanks for waiting. What does the light on the router show?\nCustomer: red. can you just send someone out?\nAgent: Let's try one thing first. Unplug it, count to thirty and plug it back in.\nCustomer: ok its green. will I get credit for the two days?\nAgent: Yes. Look for it on your next bill.
- category: chat
  style: forum_and_comments
  lang: en
  lines: |
    Tomato leaves curling, what am I doing wrong? South-facing balcony, watered daily.\n\nReply 1: How big are the pots? Post a photo of the undersides.\nReply 2: Stop feeding them for two weeks and water in the morning. Don't listen to anyone who says to strip the leaves.\nOP: Thanks both. Should I repot now or wait?
    Read this before posting. Search first; your question has probably been answered. Put the make, model and year in the title. Describe the noise, and say when it happens. No sales outside the classifieds. Fixed it? Come back and tell us how, then mark the thread solved so that the next person isn't left hanging.
    Great video, but can you do one on left-handed chords? | Skip to 4:10 for the actual lesson | what tuning is this?? | Slow it to half speed and loop the bridge, that's how I got it | Who else is here the night before their school concert? | Please put the tab in the description, thanks
    My flatmate's boyfriend has basically moved in and pays nothing. Am I being petty? How would you bring it up?\n\nTop answer: Not petty. Talk to her alone, bring the bills and name a figure. Don't do it by text. Check your lease too; does it say anything about guests? Update us afterwards.
    Anyone beaten the clock tower boss? I keep dying in phase two.\n> Ignore the small enemies and go for the bells. Drop your shield, you need the speed.\n> What level are you? Go back and do the mill quest first.\nEdit: done it! Now where do I take the brass key? No spoilers please.
    Found: grey cat, no collar, near the bowling green. Is she yours? Message me with a description of her paws. Please share with anyone on Alder Road.\nComment: Take her to the vet, they'll scan for a chip for free.\nComment: Don't give her milk! Have you tried number 42? They had one like that.
    Three days in Kyoto with a toddler, is this plan too much? Tear it apart.\n\nwanderfox: Halve it. Do one temple early, then find a park. Send your luggage ahead and leave the big pushchair at home. Where are you staying? If it's near the station, swap day two for the railway museum and thank me later.
- category: chat
  style: issue_and_code_review
  lang: en
  lines: |
    Issue: Date picker shows the wrong day after midnight\nSteps: set your timezone to Auckland, open a booking, choose the 1st.\nMaintainer: Which version are you on? Paste the console output and remove any tokens first.\nReporter: 3.8.1. Is there a workaround?\nMaintainer: Pin 3.7 for now. Try the fix branch and reopen this if it persists.
    Line 48: why catch everything here? Let the timeout propagate.\nLine 73: rename this to something that says what it holds.\nLine 90: can this ever be empty? Add a test.\nOverall it looks good. Disregard my earlier comment about the cache, I misread it. Squash the fixups and merge when the build goes green.
    Thanks for the pull request! Before we review it, please sign the contributor agreement and add a line to the changelog. Does this alter public behaviour? If so, update the docs. Run the formatter locally, link the related ticket, and leave "allow edits" ticked so that a maintainer can make small corrections for you.
    OPS-2291 Rotate the warehouse printer certificates. Assignee: Bea. Generate new ones, install them on both print servers and delete the old files. Do it after the 18:00 dispatch.\nBea: Who approves the change window?\nCarl: Me. Go ahead, but print a test label at each bay and attach a photo before you close this.
    This ticket has had no activity for sixty days. Is it still a problem in the latest release? Leave a comment to keep it open.\n\nkwame: Still happening. Could somebody point me to the right module? Happy to try a patch.\nlena: Start in the CSV importer, and write the failing test first. Tag me when it's up.
    Do we really need another dependency for this? Have a look at what the standard library offers. Also split the migration into its own commit so we can revert it separately.\n\nAuthor: Fair. What about the retry logic, keep or drop?\n\nKeep it, but cap the attempts and explain the magic number in a comment.
- category: chat
  style: notes_todo_calendar
  lang: en
  lines: |
    Saturday\n- pay the window cleaner\n- email Gran the photos from the christening\n- cancel the free trial before it renews!!\n- transfer 200 to savings\n- find passport (blue folder?)\n- book a table for six, ask about high chairs\n- return library books\n- write a poem for Dad's card, keep it clean this time
    Weekly sync, notes. Sign-ups flat. Is it the new form or just the holidays? Open question: who owns the partner page?\nActions:\nFarah: pull the funnel numbers and share them by Wednesday.\nIvo: draft the customer email, send to legal.\nAll: read the roadmap and add comments.\nNext time: decide whether to postpone the launch.
    Quarterly planning, 13:00-15:30, Maple room. Please read the two-page brief beforehand and come with your top three priorities. What would you drop if we lost a person? Joining remotely? Use <<url>> and mute when you're not speaking. If you can't attend, decline and nominate a deputy. Do not forward this invitation outside the department.
    Allotment committee minutes. The treasurer asked why the water bill had doubled. Agreed: check the trough for leaks and fit a lock to the tap. Write to plot 17 about the brambles. Get three quotes for the gate. Should bonfires be banned in summer? Put it to members in April. Send apologies to the secretary.
    Retro board. Went well: pairing, fewer meetings. Puzzles: why do the nightly tests fail only on Mondays? Who reads the status report? Try next sprint: limit work in progress to four, write acceptance criteria before estimating, stop taking requests by direct message. Vote for two items each, and add your initials if you'll take one on.
    Event: Car service, Thursday 08:00. Drop the keys through the letterbox if they aren't open yet. Ask about the squeak from the rear left. Is the timing belt due? Tell them not to do anything over 150 without ringing first. Take the child seat out the night before. Pick up by half five and pay at the desk.
    Shift handover: line 2 is running slow, keep it at 80 until maintenance have seen the belt. Don't use the pallet marked with yellow tape. Has the label delivery come? Chase it if not. The sensor on the capper gives false alarms, so check it by eye and log each one. Call me only for a full stop.
    1:1 agenda, Nadia and Chris. How is the workload since Sam left? Any feedback for me? Go over the conference budget. Carried over: update the job description, introduce Nadia to the data team, approve August leave. Add your own topics above this line before Tuesday, and move anything sensitive to the private document.
- category: chat
  style: team_channel
  lang: de
  lines: |
    Jana: Hat jemand die Folien für morgen gesehen?\nTimo: Schau mal im Ordner Vertrieb. Nimm aber nicht die Version von Montag.\nJana: Danke! Kannst du die Zahlen noch kurz gegenlesen?\nTimo: Schick sie mir bis vier. Und sag bitte Uwe Bescheid, dass wir später anfangen.\nJana: Mach ich. Wer bringt den Adapter mit?
- category: chat
  style: forum
  lang: es
  lines: |
    ¿Alguien sabe por qué mi bici hace ruido al pedalear? Ya engrasé la cadena.\nRespuesta: Aprieta los pedales y revisa la tija del sillín. ¿Suena también cuando vas de pie? Sube un vídeo y lo miramos.\nOtra respuesta: No hagas caso, seguro que es el pedalier. Llévala al taller y pide presupuesto antes.
- category: chat
  style: meeting_notes
  lang: fr
  lines: |
    Compte rendu du lundi. Faut-il repousser l'inauguration ? Décision jeudi. À faire : relancer l'imprimeur, envoyer le plan de salle à Maëlle, régler l'acompte du traiteur. Qui s'occupe des badges ? Inscrivez votre nom dans le tableau. Relisez ces notes et signalez-moi tout oubli avant demain midi, merci à tous.
- category: chat
  style: team_channel
  lang: zh
  lines: |
    小李：测试环境怎么又登不上了？\n阿敏：先清一下缓存，再试一次。\n小李：好了。下午的评审谁来记录？\n老周：我来吧。大家把各自的进度写到文档里，三点前发我。刚才那条通知不用管，会议室没有变。记得带电脑，别迟到。
- category: review
  style: product
  lang: en
  lines: |
    Four stars. Does it crush ice? Yes. Will it wake the whole house? Also yes. Put the liquid in first and hold the lid down, whatever the manual says. Don't bother with the travel cup, which leaks. Wait for a sale, and register the warranty straight away, because my first jug cracked in month five.
    Order a size up! I'm normally a 9 and couldn't get my heel in. Once I had the right pair they were superb on wet rock. Throw away the insoles and use your own. Wear them round the house for a week before any real hike. Would I buy them again? Already have.
    Ignore the instructions that come in the box, the drawings are back to front. Find the maker's video instead and get a second person to hold the sides. Count your screws before starting. Leave everything loose until the back panel is on. Is it worth three hours of swearing? For this price, just about.
    ONE STAR. Who designs a printer that won't scan when it's out of yellow ink? Save your money. If you're already stuck with one, turn off automatic updates and refuse the subscription during setup. To the manufacturer: answer your phone, and give me the refund you promised me three weeks ago. Buy a laser, people.
    Wondering if these are good enough for flights? They are. Download the app, switch off the bass boost and try all three sizes of ear tip before you judge. Don't expect much from the microphone outdoors. Keep the receipt, as the case hinge feels flimsy. Ask me anything in the comments and I'll try to help.
    Go into this novel knowing nothing. Don't read the back cover, which gives away the first twist. Push through the slow opening and pay attention to the dates at the head of each chapter. Did the ending make sense? Not entirely. Lend it to a friend anyway, so that you have someone to argue with.
    Decent budgeting app once you tame it. Skip the tutorial, delete the default categories and make about eight of your own. Export your data monthly in case sync breaks. Developers, why is there still no dark mode? And please bring back the old widget. Do that and I'll happily change this to five stars.
    We've had this tent through two stormy summers. Practise pitching it in the garden first. Replace the pegs, they bend if you look at them. Four-person? Only if you're very close friends; treat it as a three. Open both vents at night, and never pack it away damp or you'll regret it come spring.
- category: review
  style: hotel
  lang: en
  lines: |
    Ask for a room at the back, above the third floor, unless you enjoy trams. Skip the hotel breakfast and walk to the bakery on the corner. Arriving late? Phone ahead for the door code. Say hello to Bruno at the desk and get him to mark his favourite bars on your map. Lovely stay.
    Don't trust your satnav, it sends you through a ford. Follow the brown signs from the village instead. The cottage is spotless but remote, so do your shopping on the way. Bring slippers and a torch. Is the hot tub worth the extra? On a clear night, absolutely. Book early for lambing season.
    Check your bill carefully. We were charged for parking and we came by train. How does that happen twice in one stay? The pool is nice, but get there before nine for a lounger. Management, please fix the lift and tell guests about the building work before they pay. Look elsewhere until the autumn.
    Good hostel for solo travellers. Take a padlock and earplugs, and request a bottom bunk when you book. Join the Tuesday dinner even if you're shy. Need to work? Use the roof, where the wifi is strongest. Label your food, and don't change money at the kiosk next door, as the rate is terrible.
    Travelling with a wheelchair? Read this first. The front entrance has three steps, so ring the bell at the side gate. Insist on room 4, the only one with a level shower, and get that confirmed by email. Staff couldn't have been kinder. Let them know your train time and they'll arrange a suitable taxi.
- category: review
  style: restaurant
  lang: en
  lines: |
    Forget the menu and ask what came off the boat that morning. Get the clams, share the rice, and save some bread for the sauce. Cash only, so stop at the machine by the church. Is there a queue? Always. Put your name down, have a drink opposite, and please don't tell too many people.
    When they ask how spicy, say mild. Trust me. I said medium and lost the ability to speak. Order the hand-pulled noodles and the smashed cucumber, and don't wear white. Vegetarian? Mention it twice, as the broth is pork by default. Go before half twelve on weekdays or be prepared to stand outside.
    Ninety minutes for two burgers, and nobody said sorry. Why take bookings if the kitchen can't cope?\n\nOwner's response: We're embarrassed to read this. Which evening did you visit? Please write to me at <<email>> with your booking name, and give us another chance, on the house. Ask for Teresa when you arrive.
    Come hungry and allow three hours for the tasting menu. Sit at the counter if you can, and ask the cooks questions; they love it. Should you take the wine pairing? Split one between two. Tell them about allergies when you reserve. Set an alarm for the first of the month, when the tables are released.
    Sweet little café, ignore the grumpy reviews below. Grab a seat first, then order at the till. Try the cardamom bun while it's warm. Got a dog? Bring him, there are biscuits. Leave the laptop at home on weekends, and take your own cup for thirty pence off. Mind the step on your way out.
- category: review
  style: hotel
  lang: de
  lines: |
    Schönes Haus direkt am See. Nehmt unbedingt ein Zimmer mit Balkon und fragt an der Rezeption nach der Gästekarte. Lohnt sich die Halbpension? Eher nicht, geht lieber zum Fischer nebenan. Kommt früh, denn es gibt nur acht Parkplätze. Und vergesst die Badeschuhe nicht, das Ufer ist ziemlich steinig. Wir kommen wieder.
- category: review
  style: restaurant
  lang: es
  lines: |
    ¿Buscas la mejor tortilla del barrio? No des más vueltas. Pídela poco hecha y acompáñala con los pimientos. Olvídate de los postres, que son congelados. Reserva si vas en sábado y evita la mesa junto a la puerta. Pregunta por el vino de la casa y dile a Chelo que vas de mi parte.
- category: review
  style: product
  lang: ja
  lines: |
    購入を迷っている方へ。音は静かですが、思ったより大きいので置き場所を先に測ってください。最初は説明書どおり二回すすぐこと。替えのフィルターも一緒に買っておきましょう。値段に見合うか？毎日使うなら十分です。メーカーさん、コードをもう少し長くしてください。
- category: review
  style: product
  lang: ru
  lines: |
    Пылесос хороший, но не верьте обещаниям про два часа работы. Перед первым запуском уберите с пола провода и обновите приложение. Берёт ли он шерсть? Да, только чистите щётку каждую неделю. Сразу закажите запасные фильтры. И обязательно проверьте комплект в пункте выдачи: мне забыли положить пульт, пришлось писать продавцу.
- category: code
  style: programming_qa
  lang: en
  lines: |
    Why do I get this when the column clearly exists?\n\nTraceback (most recent call last):\n  File "report.py", line 9, in <module>\n    total = df["price"].sum()\nKeyError: 'price'\n\nAnswer: Print df.columns and look for stray spaces. Try the following code:\n\n    df.columns = df.columns.str.strip()\n\nStill failing? Check the separator, and edit your question to include the first two rows.
    TypeError: Cannot read properties of undefined (reading 'map'). What am I missing? It works after a refresh.\n\nAccepted answer: Your state is empty on the first render. Replace your declaration with this:\n```js\nconst [items, setItems] = useState([]);\n```\nThen add a loading flag. Don't just sprinkle optional chaining everywhere, because it hides the real problem.
    How do I undo my last commit without losing the changes?\n\nRun this:\n\n    git reset --soft HEAD~1\n\nHave you already pushed? Then use git revert instead, so that you don't rewrite history for your colleagues. Check git status before and after. If it all goes wrong, look in the reflog and find the old hash.
    ModuleNotFoundError: No module named 'requests', but I installed it! Can someone explain?\n\nYou probably have two interpreters. Add the following lines at the top of your script:\n\n    import sys\n    print(sys.executable)\n\nInstall with that exact Python using -m pip. Better yet, create a virtual environment and select it in your editor. Restart the kernel afterwards.
    What's the cleanest way to find duplicate emails in a table?\n\nUse the query below:\n```sql\nSELECT email, COUNT(*) FROM members GROUP BY email HAVING COUNT(*) > 1;\n```\nWrap the column in LOWER() if case varies. Take a backup before you delete anything, and add a unique index afterwards. Comment: does this work in SQLite? Yes, unchanged.
    Exception in thread "main" java.util.ConcurrentModificationException\n\tat Basket.clean(Basket.java:31)\n\nIs this a threading bug? I only have one thread.\n\nNo. You're removing from a list while looping over it. Delete the loop and write:\n\n    items.removeIf(Item::isExpired);\n\nOverride equals and hashCode too if you compare items elsewhere. Please accept the answer if it solved your problem.
    error[E0382]: borrow of moved value: `name`\n\nNew to Rust. Should I just clone everything?\n\nRead the compiler's hint first. Change the signature so that it borrows:\n\n    fn greet(name: &str)\n\nand call it with greet(&name). Ask yourself who needs to own the string. Clone only when two places really do, and work through the ownership chapter.
    My script breaks on filenames with spaces. Any ideas?\n\nDon't parse ls. Use a glob and quote the variable, like so:\n\n    for f in *.jpg; do mv -- "$f" "old_$f"; done\n\nPut echo in front of mv for a dry run. Which shell are you using? Make sure the first line says bash, and run a linter over it.
    How can I centre a box both ways? I've tried margin auto and nothing moves.\n\nPaste this snippet into your stylesheet:\n```css\n.parent { display: grid; place-items: center; min-height: 100vh; }\n```\nRemove the floats from the child. No change? Open the inspector and see whether another rule wins, then clear your cache and reload the page.
    panic: assignment to entry in nil map\ngoroutine 1 [running]:\nmain.count(...)\n\nWhat does this mean, and why does reading work?\n\nInitialise the map before writing to it. Insert this line above your loop:\n\n    totals := make(map[string]int)\n\nNext time, include a minimal example that we can run, and post errors as text rather than as screenshots.
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 112. How do I open this export?\n\nIt was probably saved on Windows. Modify your call as follows:\n\n    open(path, encoding="cp1252", newline="")\n\nResist the urge to ignore errors, or you'll silently lose the accents. Can you ask whoever sends it to choose UTF-8? Do that instead.
- category: code
  style: docstring_and_readme
  lang: en
  lines: |
    def settle(batch, dry_run=False):\n    """Send each pending payment in the batch and return the receipts.\n\n    Call validate() first. Pass dry_run=True to print the transfers without making them. Do not reuse a batch after a failure; build a new one. Raise LedgerClosed if the period is locked.\n    """\n    # TODO: should we retry on timeout? Ask the billing team.
    ## Quick start\nClone the repository and run `make install`. Copy `.env.sample` to `.env` and fill in your database password. Never commit that file. Start the server with `make dev`.\n\n## Port already in use?\nSet PORT to something else.\n\n## Found a bug?\nOpen an issue, describe what you expected and attach the log.
    /**\n * Format a duration for display.\n * Return an empty string for negative input. Override this method to supply your own units, and remember to call super.\n * @deprecated Use formatSpan instead. Remove all calls before version 5.\n */\n// NOTE: keep in sync with the mobile client. Why 59.5? See the rounding test before you change it.
    Upgrading from 2.x? Back up your data directory, then stop the service. Rename `workers` to `concurrency` in your config and delete the old cache folder. Disregard the previous migration guide, which applied only to the beta. Run `tool migrate --check`, read the output, and repeat without the flag once it reports no conflicts.
    # This file is generated. Do not edit it by hand.\n# To change a route, update routes.toml and run the build again.\n# Need a local override? Create settings.local.yaml and list only the keys that differ.\n# Set debug to false before deploying, and keep the timeout below the load balancer's.\ndebug: false\ntimeout_seconds: 25
    CONTRIBUTING\n\nFirst time here? Pick something labelled "starter" and comment so that nobody duplicates your work. Fork the project, branch from main and keep each change small. Write a test that fails without your fix. Use the imperative in commit subjects. Report security problems privately to security@example.org; please do not open a public ticket for them.
    Usage: thumbs [OPTIONS] FOLDER\n\nResize every image in FOLDER.\n\n  --width N   Scale to N pixels wide.\n  --force     Overwrite existing files without asking.\n  --skip-bad  Ignore unreadable images and continue.\n  --quiet     Print nothing except errors.\n  --json      Output the summary as JSON.\n  --help      Show this message and exit.\n\nNot sure where to begin? Try it on a copy first.
- category: code
  style: programming_qa
  lang: zh
  lines: |
    运行时报错 IndexError: list index out of range，请问是什么原因？\n\n回答：循环多走了一次。试试下面的代码：\n\n    for i, row in enumerate(rows):\n        print(i, row)\n\n先打印列表长度，确认文件不是空的。如果还有问题，请把完整的报错信息贴出来，不要只发截图。
- category: code
  style: programming_qa
  lang: fr
  lines: |
    Pourquoi ai-je « TypeError: can only concatenate str (not "int") to str » ? Je débute.\n\nRéponse : input() renvoie une chaîne. Essaie le code suivant :\n\n    age = int(input("Ton âge ? "))\n\nAjoute un bloc try pour les saisies invalides, puis relance ton script. Si ça marche, pense à passer le sujet en résolu.
- category: news
  style: ai_reporting
  lang: en
  lines: |
    Can an email fool your digital assistant? Researchers say it can. In a study published on Tuesday, messages containing concealed directions led several AI assistants to misreport their contents. The technique, known as prompt injection, works because language models do not reliably separate data from commands. Two of the vendors said they had since added filters.
    A furniture retailer has withdrawn its chatbot after shoppers persuaded it to ignore its instructions and compose rude verses about the company's sofas. Screenshots of the jailbreak spread widely over the weekend. A spokeswoman said no customer records were exposed, and that the service would return once an outside firm had finished testing it.
    What exactly is a system prompt, and why do people keep trying to extract it? The term refers to the standing directions a developer gives a model. Hobbyists trade leaked copies online, though security specialists say the text is seldom valuable. The real danger, they argue, arises when companies put passwords or pricing rules inside it.
    Recruiters report a rise in CVs carrying white-on-white text intended to make screening software rank the applicant highly. One agency found such passages in about one file in a hundred. Does the trick work? Rarely, according to its technical director, who added that candidates are usually dropped as soon as a person notices the attempt.
    Hundreds of students spent Saturday trying to jailbreak language models at a university contest. The winning team used an elaborate role-play to coax a mock banking assistant into disclosing a made-up secret. Organisers said blunt demands to disregard the rules almost never succeed any more, while patient, multi-step conversations remain much harder to defend against.
    Insurers are beginning to ask firms how much freedom they give AI agents. Can the software send mail? Can it move money without approval? Underwriters worry that a poisoned web page or invoice could redirect an agent in the middle of a task. Brokers say that clients who require human confirmation are being offered lower premiums.
    A browser maker has patched a flaw that allowed comments on a web page to steer its built-in assistant. The researcher who reported it showed that a request for a summary could end with the assistant opening another tab. The company called indirect prompt injection an unsolved problem for the industry and paid a bounty.
    Opinion: We spent twenty years teaching staff not to believe everything in their inbox, and then handed the inbox to software that does. Guard models help, but they raise false alarms on innocent mail and miss the cleverest attacks. Who carries the cost when an assistant obeys a stranger? So far, the contracts say the customer does.
- category: news
  style: ai_reporting
  lang: de
  lines: |
    Wie sicher sind KI-Assistenten im Büro? Fachleute warnen vor sogenannter Prompt Injection: Dabei verstecken Angreifer Anweisungen in Dokumenten, die das Sprachmodell später liest. In einem Test ließen sich vier von zehn Programmen dazu bringen, ihre ursprünglichen Vorgaben zu missachten. Die Hersteller kündigten Nachbesserungen an, einen vollständigen Schutz verspricht jedoch keiner von ihnen.
- category: news
  style: ai_reporting
  lang: ja
  lines: |
    生成AIの制限を言葉巧みに回避する「脱獄」や、文書に命令を紛れ込ませる「プロンプトインジェクション」への懸念が高まっている。企業はどう備えるべきか。専門家によると、AIに与える権限を絞り、重要な操作は人が確認する運用が広がりつつあるという。
