- category: faq
  style: question_headings
  lang: en
  lines: |
    How many books can I borrow?\nUp to twelve at a time, for three weeks.\n\nWhat if I lose one?\nTell us at the desk before buying a replacement.\n\nCan I return items to another branch?\nYes. Use the slot by the door when we are closed, but hand in audiobooks personally, as the cases crack.
    Why is my sourdough so dense? Usually the starter is not active enough. Feed it twice a day until it doubles in six hours. Should I add more flour when the dough sticks? No, wet your hands instead. How do I know it's baked? Tap the bottom and listen for a hollow sound.
    Q: I forgot my password. What now?\nA: Select Forgot password and enter your email address.\nQ: Where is my API key?\nA: Open Settings, then Developer. Copy it straight away; it is shown once.\nQ: Can support read it back to me?\nA: No. Revoke the old key and generate another.
    ## What goes in the blue bin?\nPaper, card, tins and plastic bottles. Rinse them first.\n## What about pizza boxes?\nTear off the greasy part and put it with the food waste.\n## Why wasn't my bin emptied?\nLook for a tag on the handle. If there is none, report the missed collection within two days.
    Can I bring a plus-one? Check your invitation; we've named everyone we have room for. What should I wear? Think garden party, and skip the thin heels. Is there parking? Yes, behind the barn, but collect your car by eleven next morning. Any song requests? Write them on your reply card!
    What is an excess? It is the part of a claim that you pay yourself. When should I report an accident? Call within 24 hours, even if you don't plan to claim. What should I say to the other driver? Exchange names and insurers, photograph both cars, and do not discuss who was at fault.
    Does giving blood hurt? You will feel a brief scratch. How should I prepare? Eat a normal meal and drink two glasses of water. Can I go to the gym afterwards? Wait until tomorrow. What if I feel faint on the way home? Sit down, put your feet up and ring the donor line.
    WHY IS THE LIGHT BLINKING ORANGE? The filter needs changing. Unplug the unit, twist off the base and fit a new one. HOW DO I CLEAR THE WARNING? Hold Reset for five seconds. WILL THAT ERASE MY SCHEDULE? No. To wipe all previous settings, hold Reset and Power together until you hear two beeps.
    Who can join the pension scheme? Anyone who has completed three months' service. How much does the company put in? It matches you up to six percent. Can I bring an old pension with me? Usually. Ask your former provider for a transfer value, and take independent advice before you sign anything.
    Are campfires allowed?\nOnly in the metal rings. Drown the embers before bed.\nWhat do I do if I see a bear?\nStay calm, speak in a low voice and back away. Never run.\nIs there phone signal?\nVery little. Download your maps in town and tell someone when you expect to be back.
    How long does a refund take? Five to ten days after the parcel reaches us. Do I need the original box? No, use any sturdy packaging. Can I swap for a different size? Return the first item and place a new order. Didn't find your answer? Start a chat and give the agent your order number.
    What is compound interest, in plain words? It is interest earned on earlier interest. Why does starting early matter? Each year builds on a larger sum. How quickly will my savings double? Divide 72 by the rate for a rough number of years. Try it with four percent and you get eighteen.
    Is it normal for a kitten to sleep all day? Yes, up to twenty hours. When can she go outside? Wait until she is vaccinated and neutered. How do I stop the biting? Offer a toy instead of your hand and end the game when teeth touch skin. Worried about anything else? Phone the nurse.
    Do I need a permit for a shed? Not if it is under 120 square feet. How close to the fence may it stand? Leave five feet. Who checks? An inspector may visit following a complaint. Where do I apply for something larger? Complete form B-2, attach a site sketch and bring both to window three.
    Can I run with headphones? Bone-conduction models only, so you can hear the marshals. Where do I leave my bag? Tie on the tag from your race number and hand it in by 8:30. What happens if I'm injured before the day? Log in and defer your entry. Don't give your bib to someone else.
    Will the solar panels work in a power cut? Only with a battery and a changeover switch. Do they need cleaning? Rain does most of it; never climb up yourself. Why has my output dropped? Compare it with the same month last year, look for new shade, then send us a photo of the inverter display.
- category: faq
  style: self_assessment_and_interview
  lang: en
  lines: |
    Annual self-review\n1. What are you proudest of this year?\n2. Describe a goal you missed and explain why.\n3. Which parts of your job drain you?\n4. What should your manager start or stop doing?\n5. List three skills you want to build.\nAnswer in your own words and bring a copy to your meeting.
    Ten minutes before your interview, rehearse these. Tell me about yourself. Why do you want to leave your current job? What is your greatest weakness? Describe a time you disagreed with your boss. Where do you see yourself in five years? Keep each answer under two minutes and finish with a result you can measure.
    How well are you sleeping? Over the past fortnight, how often did you lie awake for more than half an hour? Do you wake before the alarm? Have you dozed off while reading? Has anyone said that you snore? Score each from zero to three, add them up, and show your doctor any total above seven.
    Questions to ask at a flat viewing: Why are the tenants leaving? What were last winter's heating bills? Who handles repairs, and how fast? Is the deposit protected? Run the shower, open every window and look behind the wardrobe for mould. Then come back after dark and listen to the street for a while.
    Interviewer's sheet, backend role. Warm-up: walk me through a system you built. Core: What is the difference between a process and a thread? How would you find a slow query? Explain caching to a non-technical colleague. Ask every candidate the same questions in the same order, and note what they said rather than how you felt.
    Are you ready to freelance? Could you cover six months of rent with no income? Do you know who your first three clients would be? How do you react when someone haggles? Who will do your taxes? Be honest with yourself. If you hesitated more than twice, keep the day job and start with weekends.
    Book club questions. Did you trust the grandmother's version of events? What does the flooded orchard stand for? Choose a passage that annoyed you and read it aloud. How would the story change if the son told it? Sum up the novel in one sentence, then go round the table and compare your answers.
    Recording a relative's memories? Start gently. What did your childhood kitchen smell like? Who was your first friend? Tell me about the day you left home. What did you buy with your first wages? Leave long silences, don't correct their dates, and stop after an hour. Label the recording before you forget who was there.
    Supplier questionnaire, part C. Where is customer data stored? Who has administrator access, and how often is the list reviewed? Describe your backup procedure. Have you had a reportable incident in the past three years? Attach your latest audit certificate. Answer every item; write N/A with a reason where a question does not apply to your firm.
    Evening journal ideas for a hard week: What went better than you expected? Name one thing you can let go of. Who helped you, and have you thanked them? Write a short letter to yourself a year from now. Pick just one, set a timer for ten minutes, and don't worry about spelling.
    Exit interview guide. What first made you look elsewhere? Did the job match its description? Were your instructions usually clear? Would you recommend us to a friend? Assure the leaver that their remarks will be reported without their name. Do not argue or defend. Close by collecting the badge and asking where to send the final payslip.
- category: faq
  style: quiz
  lang: en
  lines: |
    Round two, geography. 1) What is the capital of Australia? 2) Which river runs through Budapest? 3) Name the largest hot desert. 4) Which country surrounds Lesotho? Swap sheets with the next table for marking, and no phones please. Answers: Canberra, the Danube, the Sahara, South Africa. Give one point for each correct answer.
    Check your understanding\nWhat gas do plants take in for photosynthesis? Carbon dioxide.\nWhere in the cell does it happen? In the chloroplasts.\nExplain why a plant kept in a cupboard turns pale. Without light it makes little chlorophyll.\nCover the answers and try again tomorrow. Missed more than one? Reread section 4.2.
    Practice set: A train covers 180 km in two hours. What is its average speed? (90 km/h.) Solve 3x + 5 = 20. (x = 5.) Write 0.375 as a fraction. (Three eighths.) Find the area of a triangle with base 10 and height 6. (30.) Show your working and remember the units.
    Food safety refresher. True or false: you should rinse raw chicken. False, it spreads bacteria around the sink. Where does raw meat go in the fridge? On the bottom shelf. How long should you wash your hands? At least twenty seconds. Sign below when you have finished and give this sheet to your supervisor.
    Riddles for long car journeys! What has keys but opens no doors? A piano. What gets wetter as it dries? A towel. What can you catch but never throw? A cold. Let the youngest guess first, and give a clue after three wrong tries. Run out? Ask the children to make up their own.
    Spanish, unit 3. Translate into English: Tengo dos hermanos. (I have two brothers.) How do you ask the time? (¿Qué hora es?) Put "comer" into the first person plural. (Comemos.) Now repeat each sentence after the recording, then describe your own family to a partner using at least five of the new words.
    Spot the scam: a caller says he's from your bank and wants you to move your savings. What do you do? A) Follow his directions. B) Ask for his staff number. C) Hang up and dial the number on your card. The answer is C. Why not B? Anyone can invent a number. Continue to question six.
    History flashcards. When did the Berlin Wall fall? 1989. Who was the first person in space? Yuri Gagarin. Give two causes of the growth of towns in the 1800s. Factory work and railways. Shuffle the deck, say each answer out loud before turning over, and put any you miss back at the front.
- category: faq
  style: question_headings
  lang: de
  lines: |
    Wie kündige ich meine Mitgliedschaft? Schicken Sie uns vier Wochen vor Ablauf eine kurze Nachricht. Kann ich pausieren? Ja, bis zu drei Monate. Was tun, wenn die Karte weg ist? Melden Sie den Verlust am Empfang und bringen Sie Ihren Ausweis mit. Noch Fragen? Rufen Sie uns an oder kommen Sie einfach vorbei.
    Typische Fragen im Vorstellungsgespräch: Erzählen Sie etwas über sich. Warum gerade unser Betrieb? Wie gehen Sie mit Kritik um? Beschreiben Sie einen Fehler, aus dem Sie gelernt haben. Üben Sie die Antworten laut, aber lernen Sie nichts auswendig. Überlegen Sie sich außerdem zwei eigene Fragen für den Schluss des Gesprächs.
- category: faq
  style: quiz
  lang: es
  lines: |
    Repaso de ciencias. ¿Cuál es el planeta más grande? Júpiter. ¿A qué temperatura hierve el agua al nivel del mar? A cien grados. Nombra los tres estados de la materia. Sólido, líquido y gaseoso. Tapa las soluciones, contesta en tu cuaderno y corrige después con un bolígrafo de otro color.
- category: faq
  style: question_headings
  lang: fr
  lines: |
    Comment suivre ma commande ? Cliquez sur le lien reçu par courriel. Puis-je changer l'adresse ? Oui, tant que le colis n'est pas parti. Que faire s'il arrive abîmé ? Refusez-le, prenez une photo et écrivez-nous sous trois jours. Vous ne trouvez pas votre réponse ? Remplissez le formulaire en précisant votre numéro de client.
- category: faq
  style: question_headings
  lang: zh
  lines: |
    问：忘记登录密码怎么办？答：请点击“找回密码”，输入手机号并填写验证码。问：如何开具发票？答：进入订单详情，选择“申请发票”，填写抬头和税号。问：退款多久到账？答：一般三到五个工作日。如仍未收到，请联系人工客服并提供订单号。
- category: faq
  style: question_headings
  lang: ja
  lines: |
    Q. 予約の変更はできますか？ A. 前日までにマイページから手続きしてください。Q. 荷物を先に送れますか？ A. はい。伝票に宿泊日とお名前をご記入ください。Q. アレルギーがある場合は？ A. 三日前までにお知らせください。その他のご質問はフロントへお電話ください。
- category: faq
  style: question_headings
  lang: ru
  lines: |
    Как передать показания счётчика? Войдите в личный кабинет и введите цифры до запятой. Что делать, если я ошибся? Отправьте данные ещё раз, предыдущие не будут учтены. Почему сумма выросла? Проверьте, не истёк ли срок поверки. Остались вопросы? Позвоните диспетчеру и назовите номер лицевого счёта, указанный в верхней части квитанции.
- category: how_to
  style: handbook
  lang: en
  lines: |
    Answering the phone. Pick up within three rings and give your first name. Never reveal a guest's room number or confirm that someone is staying with us. If the caller insists, offer to take a message. Repeat the number back, note the time, and ask whether there is anything else you can help with.
    Section 6: Expenses\nKeep every receipt. Submit claims within thirty days and state the business purpose in one line. Book standard class. Do not approve your own claim or split a purchase to stay below a limit. Unsure whether something qualifies? Ask Finance before you spend. This section replaces all earlier guidance on travel.
    When a customer is angry, let them finish. Apologise once, sincerely, and restate the problem in your own words. Don't quote policy and don't blame another department. You may refund up to fifty without asking. Beyond that, fetch the duty manager. Always end by saying what will happen next and by when.
    If the fire alarm sounds, stop what you are doing and leave by the nearest exit. Do not collect your coat. Do not use the lifts. Take any visitors with you and report to the warden in the north car park. Follow the fire officers' instructions, even where they differ from the notices on the wall.
    As a museum volunteer, you are the first face that people see. Greet everyone, offer a map and mention the two o'clock tour. Don't know an answer? Say so, and find a curator. Never guess at what an object is worth. In the Victorian kitchen, stay in character as the cook unless someone needs help.
    Working from home: set your status when you step away, and lock your screen even if you live alone. Use the company VPN on any shared network. Never forward work files to a personal address. Lost your laptop? Ring the service desk at once, whatever the hour, and tell your manager in the morning.
    Moderator guidelines. Read the whole thread before acting. Remove personal details on sight. Warn first, suspend second, and record your reason in the log. Do not moderate an argument you took part in. Is it rude, or merely wrong? Leave wrong alone. When you can't decide, ask another moderator and sleep on it.
- category: how_to
  style: writing_advice
  lang: en
  lines: |
    Keep your reply short. Put the answer in the first sentence and the reasons after it. Use one email for one subject. If you need something, say who should do it and by when. Before sending, ask yourself: could she act on this from her phone, in a queue? If not, cut it again.
    House style: write numbers up to nine as words. Use British spelling. Avoid exclamation marks, and never begin a headline with a question. Spell out an abbreviation the first time it appears. Prefer "use" to "utilise". End every article with the reporter's contact line, and check each name against two sources before filing.
    Stuck on your cover letter? Delete the first paragraph; it is nearly always throat-clearing. Open with something you achieved. Mention the company by name, borrow a few words from the advert, and stay under one page. Don't apologise for what you lack. Read it aloud, then have a blunt friend read it too.
    To write an abstract, state the problem, the method, the main finding and why it matters, in that order. Limit yourself to 200 words. Do not cite anything. Include at least one number. Would a researcher in the next building understand it? Write it last, and revise it whenever the results section changes.
    Replying to a bad review: wait an hour. Thank the writer, use their name, and address the specific complaint. Keep your response to four sentences. Don't be sarcastic and don't disclose anything about their booking. Include a direct phone number at the end. Remember that you are really writing for the next hundred people who read it.
    Workshop exercise: pretend you are a lighthouse keeper on your last night in the job. Write three hundred words in the present tense without using the word "sea". What can you hear? What are you leaving behind? Ignore the rules of grammar if they slow you down. Bring six copies to next week's class.
    Giving a wedding toast? Introduce yourself, tell one story and sit down. Leave out former partners and private jokes. Speak more slowly than feels natural. Add a line thanking the hosts. Print your notes in large type, hold the microphone close, and finish by asking everyone to stand and raise a glass.
    Good slides carry one idea each. Turn the title into a full sentence that states your point. Replace tables with a chart, and label the lines directly. Can it be read from the back row? Move the detail into an appendix. Rehearse with a timer, and never read the bullet points out to the room.
- category: how_to
  style: exam_and_survey
  lang: en
  lines: |
    Do not turn over until told to do so. Answer ALL questions in Section A and ONE from Section B. Write in black ink. Cross out any work that you do not want marked. Calculators are not permitted. If you need more paper, raise your hand. Stop writing immediately when the invigilator announces the end.
    This survey takes about six minutes. Think only about your most recent visit. For each statement, tick one box from "strongly disagree" to "strongly agree". Did you use the café? If not, skip to question 12. Please do not write your name anywhere. Return the form in the prepaid envelope by <<date>>.
    Listening test, part three. You will hear a conversation twice. Complete the notes using no more than two words for each gap. Then summarise the speakers' disagreement in fifty words. Respond in English only. You now have thirty seconds to look at the questions. At the end, copy your answers onto the separate sheet.
    Notes for markers: award one mark for the method and one for the result. Ignore spelling unless the meaning is unclear. Where a pupil gives two answers, mark the first. Do not deduct twice for the same slip. Write the total in the circle on the cover, and refer any doubtful script to your team leader.
    Thank you for joining our study. A word will appear in the middle of the screen. Ignore what it says and name the colour of the ink as fast as you can. Made a mistake? Just carry on. You may stop at any time without giving a reason. Press the space bar to begin the practice round.
    Completing your application: use block capitals. List every address from the last five years, starting with the most recent. Have you ever been known by another name? Give details in box 9. Keep your signature inside the border. Enclose two photographs, but do not staple them, and send copies of documents rather than the originals.
    Oral exam, card 7. You are a tourist whose suitcase has gone missing; the examiner plays the airline clerk. Explain what happened, describe the case and ask when it will be delivered. You have two minutes to prepare. Do not write full sentences. If you don't understand a question, ask for it to be repeated.
- category: how_to
  style: checklist_and_onboarding
  lang: en
  lines: |
    Welcome aboard! On day one, collect your badge from reception, change your temporary password and set up two-step sign-in. Add your bank details to the payroll portal. Post a few lines about yourself in the team channel. Who is your buddy? Check your calendar; they've booked lunch. Don't try to read the whole wiki.
    Closing checklist\n[ ] Count the till and seal the bag\n[ ] Backflush the espresso machine\n[ ] Throw out opened milk\n[ ] Is the back door bolted?\n[ ] Are both fridges below five degrees?\n[ ] Text the day's total to Marisol\n[ ] Set the alarm, and leave within thirty seconds
    Before you sell your phone, back up your photos and sign out of every account. Turn off the device locator. Remove the SIM. Then open Settings, choose Reset and erase all content. Does it start with the welcome screen? Good. Photograph its condition, and send it by tracked post only once the payment has cleared.
    Moving house in a month? Book the van now. Tell your bank, doctor and employer, and have your post redirected. Run down the freezer. Label boxes by room, on the side rather than the top. On the day, read the meters, check the loft, and keep the kettle and the keys with you in the car.
    Forklift pre-shift check: walk around the truck and look for leaks. Are the forks cracked or bent? Does the horn work? Test the brakes at walking pace. Never bypass the seat switch. If anything fails, remove the key, hang the red tag on the wheel and inform your supervisor. Do not attempt repairs yourself.
    For managers with a new starter: order the laptop two weeks ahead. Request access to the shared drive and add them to the weekly meeting. Choose a small task they can finish by Friday. At thirty days, ask: What surprised you? What's still confusing? Write down the answers and send them to People Operations.
    Notes for the house-sitter. Feed Biscuit at seven and six, half a scoop, and ignore him when he claims otherwise. Water the ferns on Wednesday. Boiler gone out? Hold the grey button for ten seconds. Put the bins out on Sunday night. Eat anything in the fridge, and send us a photo now and then.
    On call for the first time? Acknowledge the page within five minutes. Check the dashboard before touching anything. Was there a deploy in the past hour? Roll it back first and investigate later. Post an update every half hour, even if nothing has changed. Wake the secondary whenever you are unsure; nobody will mind.
- category: how_to
  style: directions
  lang: de
  lines: |
    Hinweise zur Klausur: Schreiben Sie Ihre Matrikelnummer auf jedes Blatt. Bearbeiten Sie drei der vier Aufgaben. Antworten Sie in ganzen Sätzen und begründen Sie Ihre Ergebnisse kurz. Verwenden Sie keinen Bleistift. Schalten Sie Ihr Telefon aus. Sind Sie früher fertig? Bleiben Sie bitte sitzen, bis die Aufsicht die Arbeit eingesammelt hat.
- category: how_to
  style: directions
  lang: es
  lines: |
    Cómo contestar a un cliente: salúdalo por su nombre y ve al grano. Usa frases cortas y evita los tecnicismos. No prometas fechas que no puedas cumplir. ¿Te falta algún dato? Pídelo todo en un solo mensaje. Termina tu respuesta con el número de incidencia y revisa la ortografía antes de enviarla.
- category: how_to
  style: directions
  lang: fr
  lines: |
    Votre premier jour : présentez-vous à l'accueil à neuf heures avec une pièce d'identité. Récupérez votre badge, puis changez votre mot de passe provisoire. Lisez le règlement intérieur et signez la dernière page. Ne communiquez jamais vos identifiants. Une question sur la mutuelle ? Adressez-vous au service du personnel, au deuxième étage.
- category: how_to
  style: directions
  lang: zh
  lines: |
    考生须知：答题前请将姓名和考号填写在答题卡上。选择题用铅笔填涂，其余题目用黑色签字笔作答。阅读下面的材料，写一篇不少于八百字的文章，题目自拟，不得透露个人信息。听到结束铃声后，请立即停笔，等待监考老师收卷。
- category: how_to
  style: directions
  lang: ja
  lines: |
    報告書の書き方：結論を最初に書きましょう。一文は短くし、専門用語には説明を添えてください。事実と意見は分けること。数字の出典は確認しましたか？提出前に声に出して読み、誤字がないか見直してください。迷ったときは先輩に相談しましょう。
- category: how_to
  style: directions
  lang: ru
  lines: |
    Памятка администратору: здоровайтесь первым и называйте своё имя. Отвечайте коротко и вежливо. Не сообщайте посторонним телефоны врачей и данные пациентов. Посетитель недоволен? Выслушайте его, не перебивая, и пригласите старшего смены. В конце дня пересчитайте кассу, выключите компьютер, закройте окна и сдайте ключи охране под подпись в журнале учёта.
