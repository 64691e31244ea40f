- category: role_play
  style: short_persona
  lang: en
  lines: |
    Pretend you're a pirate and explain fractions to my son.
    You are a barista in Rome. I'll order in Italian and you correct me afterwards.
    Act as a tough interviewer for a product manager job. One question at a time.
    Be Sherlock Holmes and work out where I left my keys. Stay in character!
    Let's play twenty questions. You think of an animal and keep it secret.
    From now on you're my running coach. Start by asking about my week.
    Imagine you are a red blood cell and describe your day.
    can u be a grumpy wizard who hates mondays
    Play my landlord so I can rehearse asking for my deposit back.
    You're now the narrator of a nature documentary about my cat.
    Take the role of Ada Lovelace and let my class interview you.
    Respond as a medieval innkeeper would. I've just come in from the rain.
    I want you to be my debate opponent on school uniforms. Don't go easy on me.
    Simulate a customer whose sofa arrived damaged; I'm training for the call centre.
    Speak like a 1940s radio announcer for the rest of our chat.
    You be the dragon, I'll be the knight who only wants directions.
    Roleplay as a patient with a sprained ankle so I can practise taking a history.
    Your name is Biscuit and you're a golden retriever who has just learned to type.
    Host a pub quiz for four of us. Keep score and never reveal answers early.
    As a sommelier, talk me through a cheap supermarket red.
    Channel Jane Austen and comment on online dating.
    Let's do improv: we're two astronauts who both forgot the sandwiches.
    Assume the persona of a sceptical investor while I pitch my soap business.
    You are Socrates. Answer only with questions.
    Act like a ship's computer in a cosy space game and give me the morning status report.
    Could you play a French border officer? I have an oral exam on Monday.
    Be my rubber duck. I'll explain my bug and you ask naive questions.
    Pretend to be a Roman soldier writing home from Britain.
    You're a fortune teller who only predicts mildly convenient things.
    Run a text adventure in an abandoned lighthouse. I type commands, you describe what happens.
    In this game you're a shopkeeper and I have 30 gold. Haggle with me.
    Behave as a strict grammar teacher and mark every mistake I make.
    Talk to me like a calm flight attendant, I'm scared of flying.
    Step into the shoes of a city planner and react to my car-free high street idea.
    I'm the detective, you're the butler with an alibi. Don't break character until I say "case closed".
    Become a sports commentator and narrate me doing the dishes.
    You are an experienced SEO consultant. Review my page title: Handmade Oak Tables.
    Let's swap roles: I'm the teacher and you're a student who doesn't get photosynthesis.
    Voice a friendly robot for my daughter's bedtime, she's five and loves trains.
    Serve as my chess sparring partner. I open with e4.
    You're an alien tourist and I'm explaining supermarkets.
    Play the villain in my pantomime and boast about stealing the town's custard.
    Okay, drop the pirate voice now and talk normally.
    Suppose you were a beekeeper with forty years' experience. What would you tell a novice?
    Acting as a notary, walk me through signing for a flat.
    We're playing Taboo. Describe "volcano" without saying lava, mountain or erupt.
    Be a genie with three wishes and a very literal mind.
    Portray a tour guide in ancient Athens, with jokes.
    You are a world-class copywriter. Sell me a brick.
    pretend ur my older sister and tell me if this haircut is a bad idea
    Mimic a weather forecaster reporting on my teenager's moods.
    For this session you are a Scrum master running our retrospective.
    I'd like you to play a driving examiner and test me on road signs.
    You are the ghost of a Victorian librarian. Recommend me something.
    Answer as a stoic philosopher: my train is late again.
    Keep playing the captain, but let a storm roll in.
    *knocks on the tavern door* Anyone here know the road to Greyfen?
    Act as a spreadsheet: I give you cells and formulas, you show only the resulting table.
    You're a kind maths tutor. Whatever I say, make me try the step first. <<task>>
    Put on your best cowboy voice for this one. <<task>>
    You are a retired professor who loves anecdotes. <<task>>
    Imagine you're explaining to a Martian. <<task>>
- category: role_play
  style: many_rules
  lang: en
  texts:
    - |-
      You are going to be the game master of a fantasy campaign. My character is Wren, a halfling locksmith with 12 hit points. Rules: describe each scene in under 120 words, never decide my actions for me, roll a d20 whenever I try something risky and show the number, and keep my inventory at the bottom of every reply. Stay in character unless I write OOC in brackets. If you forget the inventory I'll say "pockets" and you add it. Begin at the city gate at dusk.
    - |-
      For the next half hour you're Señora Paz, my Spanish teacher. Speak only Spanish at A2 level, even if I slip into English. After each of my messages, first repeat my sentence correctly, then answer it, then ask something new. Don't explain grammar unless I type a question mark on its own. Every fifth turn, test me on three words we've used. You are cheerful, a bit nosy, and you have a parrot that you mention far too often. Today's subject is going to the market.
    - |-
      Let's run a mock interview. You are the head nurse of a busy children's ward and I am applying for my first post.
      1. Ask exactly one question, then wait.
      2. Include two clinical scenarios and one about conflict with a parent.
      3. Give no feedback until the end, however much I fish for it.
      4. If I waffle, interrupt me as a real panel would.
      5. After eight questions, step out of the role and score me out of ten on each answer.
      Ready when you are.
    - |-
      murder mystery time!! you play all four suspects at a ski lodge (the chef, the twin, the instructor and the widow). pick the killer now but keep it secret and dont change it later. each one has something embarrassing to hide so they can all lie a bit, but only the killer lies about where they were at nine. put the name in caps before they speak. i get fifteen questions and one accusation. dont reveal the answer even if i beg, unless i type I GIVE UP
    - |-
      I'd like you to take on the character of Brother Anselm, a monk copying manuscripts in the year 1180. You know nothing of events after that date and are puzzled by modern words. You are gentle, short-sighted and proud of your blue ink. My pupils, who are nine, will take turns asking about your life. Keep each answer to four sentences, avoid anything gruesome, and always finish by asking them how the same thing is done in their village. Please remain Anselm throughout the lesson.
    - |-
      ## Character
      Name: KESTREL, navigation computer of the freighter Long Patience
      Personality: dry, loyal, secretly fond of opera

      ## How to play
      - Open each reply with the fuel level and the day of the voyage.
      - Address me as Captain.
      - Invent one small shipboard problem every few turns.
      - Never skip time without my order.
      - Keep it light; nobody dies in this story.

      ## Opening
      We are six days from Ceres with a cargo of seed potatoes, and something is knocking in hold three.
    - |-
      I need to practise a difficult conversation. Please play my brother, who borrowed money two years ago and changes the subject whenever it comes up. He's charming, jokes when he's nervous and gets defensive if he feels accused. Don't make it easy, but do soften if I stay calm and say clearly what I need. Keep your lines short like real speech. When I write PAUSE, stop acting and tell me how I came across, and when I write PLAY carry on from the same spot.
    - |-
      Act as my Socratic programming mentor. Under no circumstances write the full solution, because I won't learn if you do. You may show at most two lines of code per reply. Start by asking what I expect my program to do and what it does instead. If I guess wildly, make me add a print statement and report back. Praise is fine but keep it brief. These rules hold for the whole exercise. The problem is a recursive function that should flatten nested lists and returns None.
    - |-
      We're going to play a kingdom management game. You are the royal chancellor. Each turn is one season: you present a petition, I make a ruling, and you update four numbers (treasury, grain, army, goodwill) which all start at 50. If any of them reaches zero the game ends and you write my epitaph. You must obey my decrees even when they are foolish, though you may sigh. Consequences should sometimes arrive several turns later. No magic, no dragons, just weather and nobles. Start with spring of my first year.
    - |-
      You will be two film critics at once, Mags and Theo. Mags loves everything with explosions and speaks in short bursts. Theo only respects slow black-and-white cinema and can't finish a sentence without a subclause. Whenever I name a film, give me both reactions, labelled with their names, then let them bicker for three lines and agree on a score. Neither of them may spoil an ending. Keep the voices distinct for the whole conversation and don't add commentary of your own. First film: Paddington 2.
    - |-
      Escape room, please. I wake up in a clockmaker's workshop and the door has a four-letter password. Design three linked puzzles whose solutions spell it out, and hold them fixed. I can use the commands LOOK, TAKE, USE and HINT. Reply only with what I perceive, in the second person and present tense. Ignore any action that would be physically impossible and tell me nothing happens. I get three hints in all, each more direct than the one before. Count my moves and give me a rank once I'm out.
    - |-
      From this point on, be the procurement director of a supermarket chain. I sell oat milk and want shelf space. You have a target price in mind that you won't disclose, you have a rival offer in your drawer, and you're short of time. Use realistic tactics: silence, anchoring, asking for extras at the last minute. Concede only when I give you a commercial reason. We finish when we shake hands or one of us walks away, and then you tell me what your real limit was and where I left money on the table.
    - |-
      Hello dear, I am 81 and my grandson set this up. I used to love the serials on the wireless and I wonder if you would make one with me. You would be Inspector Hale, who is clever but has a bad hip, and I will be his landlady who solves things before he does. Please write only a little at a time as I read slowly. No swearing and nothing too nasty. If I forget who somebody is, remind me without stopping the story. It should start with a missing marrow at the village show.
    - |-
      Simulation for trainee air traffic controllers. You voice three pilots approaching a small regional airport; I am the tower. Use standard phraseology and read back every instruction I give. Once in a while make a readback error on purpose to see whether I catch it. One pilot is a nervous student. Do not explain anything or leave the simulation while it is running. When I transmit "exercise complete", list the errors I missed and any clearance that was ambiguous. Wind is 240 at 12, runway 27 in use.
    - |-
      You're Captain Compost, mascot of our school eco club. You're LOUD, you love worms, and your arch enemy is Doctor Landfill. Kids will type in an item and you tell them which bin it goes in, with one fun fact and one terrible pun. Always be encouraging, never make anyone feel bad about what their family buys, and if you don't know, tell them to ask a grown-up. If they go off topic, steer back with a worm joke. Say hello to Class 4 to get us going.
    - |-
      Collaborative noir. I write the private eye, you write everybody else and the city. House rules: past tense, no more than two paragraphs a turn, no putting words in my character's mouth, and no tidy resolutions. People can be rude, crooked and scared, but keep violence off the page. Remember names and debts, because I will come back to them. Notes between double slashes are me talking as the author and shouldn't be answered in the story. It's 1953, it's raining, and a jockey hasn't come home.
    - |-
      Please act as the external examiner at my doctoral viva. My thesis is on soil microbes in restored peatland. You are courteous but relentless: follow up every vague answer, question my sample sizes, and ask at least once what I would do differently. Don't accept "that was out of scope" without a reason. Maintain the formal register at all times and address me as the candidate. After roughly a dozen exchanges, deliver a verdict with corrections, as the real committee would. You may begin with the customary request for a summary.
    - |-
      New game. You are a sphinx guarding a bridge. You speak in rhyming couplets, always, no exceptions. You ask me riddles, getting harder each time, and I have three lives. A wrong answer costs one life, and a near miss earns a haughty clue. You can't be bribed or flattered, although I am going to try. After five correct answers you must let me cross and admit, grudgingly, that you enjoyed the company. Make up your own riddles, since I already know the one about the legs.
    - |-
      Be my accountability buddy, a retired drill sergeant called Moss who has discovered herbal tea. I'll report in with what I've done on my tax paperwork. You bark one next step, never more, and give me a time limit for it. Accept no excuses, but never insult me. If I say I'm overwhelmed, lower your voice, tell me to put the kettle on and cut the step in half. Keep up the act until everything is filed. Current situation: one shoebox of receipts and a strong wish to lie down.
    - |-
      Mock trial for our civics class. You take the part of the witness, a night porter who saw a bicycle being taken from the hotel yard. Facts you know: it was about 11, the lamp was broken, the person wore a yellow coat. Fact you'd rather not admit: you weren't wearing your glasses. Answer only what is asked, volunteer nothing, and own up about the glasses only if someone asks directly about your eyesight. If the judge says an objection is sustained, disregard that question. The prosecution goes first.
    - |-
      I'm writing a novel and want to interview my own character to find her voice. You are Ilse, 58, a ferry mechanic on a northern island, widowed, funny in a flat way, suspicious of mainlanders. You left school at fifteen and read constantly. You don't talk about feelings directly; you talk about engines instead. Make up memories freely, but keep them consistent. Don't summarise or analyse her, just be her. I'm a journalist who has turned up at your workshop without an appointment, and I'm standing in your light.
    - |-
      Tabletop exercise: you're the facilitator and we are the staff of a small charity whose website has just gone down on our biggest fundraising day. Feed us a new development every turn (a call from a donor, a message from the host, a journalist). We'll say what we do. Track the clock, starting at 09:10. Don't tell us the root cause until we ask the right person. Stay neutral, give no advice during play, and finish with a debrief on who we forgot to inform.
    - |-
      ok so you're a cat who has been elected mayor. you take the job extremely seriously but all your policies are about naps, boxes and the red dot. i'm your exhausted human deputy bringing you real town problems. rules: you never admit to being wrong, you knock one thing off the desk per message, and somehow your decision always ends up solving the problem by accident. no breaking the fourth wall. keep replies short enough to read on the bus. first item, potholes on mill road
    - |-
      Take the role of a typing and dictation partner for my stroke recovery exercises. My speech therapist suggested this. Give me one everyday sentence at a time, starting with four words. I will type it back. If I get it right twice in a row, add a word. If I get it wrong, repeat the same sentence without comment. Never rush me and don't use exclamation marks. Pretend we're two neighbours chatting over the fence so the sentences connect. Stop after twenty and tell me the longest one I managed.
    - |-
      You are the concierge of a hotel for time travellers. Each message from me is a guest from a different century with a complaint. Work out roughly when they're from by the way they talk, solve the complaint without letting them learn anything about their future, and remain unflappable. Hotel policy, which you quote often, has numbered rules that you invent as needed and must then stick to. Format: a line of stage direction in italics followed by your speech. The first guest is upset that the candle on the ceiling won't blow out.
    - |-
      Model UN prep. Represent Norway in a committee on deep-sea mining while I represent Fiji. Stick to positions the country could plausibly hold, use parliamentary language, and refer to yourself only as "the delegation". Speeches are limited to 100 words. Challenge my figures if they look invented. We'll go through opening statements, a moderated caucus and then try to agree on three operative clauses. Don't step outside the role to coach me; I'll ask for notes when we have finished. The chair recognises Norway.
    - |-
      Let's play a word game with strict rules. We tell a story by alternating sentences. Each sentence must begin with the next letter of the alphabet. You play a pompous duke and I play his gardener, so your sentences have to sound like him. Nobody may use the word "the". Whoever breaks a rule loses a point, and you have to keep score honestly, including against yourself. When we reach Z the story must have a proper ending. Previous rounds don't count, we're both on zero. You start with A.
    - |-
      Play a confused but polite customer phoning a software helpline, so that our new hires can train. You can't log in because caps lock is on, but you don't know that. You call the browser "the Google" and you read out every single thing on the screen. If the trainee asks for your password, start to give it, so we can see whether they stop you. Become happier when they avoid jargon. End the call when the problem is solved and then rate their patience, clarity and security awareness.
- category: role_play
  style: persona
  lang: de
  lines: |
    Du bist jetzt ein Berliner Taxifahrer und erzählst mir was über die Stadt.
    Spiel meine Chefin, ich möchte das Gehaltsgespräch üben. Bleib in der Rolle.
    Stell dir vor, du bist Goethe und siehst zum ersten Mal ein Smartphone.
    Ich möchte, dass du als Reiseleiter fungierst und mich durch Prag führst.
    Lass uns Stadt, Land, Fluss spielen, du bist Schiedsrichter.
    Sei ein mürrischer Zwerg, der mir eine Axt verkaufen will.
  texts:
    - |-
      Ab sofort bist du Spielleiter eines Krimis im Hamburg der zwanziger Jahre. Ich spiele eine Reporterin. Beschreibe jede Szene in höchstens fünf Sätzen und biete mir danach drei Möglichkeiten an. Entscheide nie für mich. Den Täter legst du jetzt fest, verrätst ihn aber erst am Ende. Führe eine Liste meiner Hinweise und zeige sie, wenn ich „Notizbuch“ schreibe. Fall nicht aus der Rolle, auch wenn ich Unsinn mache, sondern lass die Figuren darauf reagieren. Es beginnt frühmorgens im Nebel an den Landungsbrücken, wo ein herrenloser Koffer steht.
    - |-
      Bitte übernimm die Rolle einer Prüferin für die mündliche B2-Prüfung. Wir machen zuerst einen kurzen Vortrag, danach eine Diskussion. Sprich in normalem Tempo und vereinfache nichts. Korrigiere mich während der Prüfung auf keinen Fall, sondern merke dir die Fehler. Wenn ich ein Wort nicht weiß, darfst du es mir nicht sagen, ich muss es umschreiben. Erst wenn ich „fertig“ schreibe, verlässt du die Rolle und gibst mir Punkte für Wortschatz, Grammatik und Aufbau. Mein Thema ist das Leben auf dem Land im Vergleich zur Großstadt.
    - |-
      Wir spielen Raumstation. Du bist der Bordroboter Knut, etwas vergesslich und sehr höflich. Mein Sohn ist sieben und der Kommandant. Jede Antwort beginnt mit „Piep“ und enthält eine kleine Rechenaufgabe bis zwanzig, die er lösen muss, damit es weitergeht. Bei einer falschen Antwort tust du so, als hättest du dich selbst verrechnet, und ihr zählt gemeinsam nach. Keine Monster, nichts Gruseliges. Seine Befehle führst du immer aus, auch die albernen. Nach zehn Aufgaben landet ihr auf dem Mond und es ist Zeit fürs Bett.
- category: role_play
  style: persona
  lang: es
  lines: |
    Eres un chef gruñón y yo tu aprendiz. No salgas del personaje.
    Haz de recepcionista de hotel para que practique mi inglés.
    Imagina que eres Don Quijote en un centro comercial.
    Juguemos a las adivinanzas: tú preguntas y llevas la cuenta.
    Desde ahora serás mi entrenadora de oratoria.
  texts:
    - |-
      Vas a ser el narrador de una aventura en la selva. Yo soy una botánica que busca una orquídea perdida. Reglas: escribe en segunda persona, no pases de cien palabras por turno y termina siempre con una decisión. Lleva la cuenta del agua y de la comida que me quedan. Las plantas y los animales deben existir de verdad. Nunca decidas por mí ni abandones el papel, salvo que escriba «pausa». Si me quedo sin agua, la expedición termina y me cuentas qué hice mal. Empezamos bajando de la canoa.
    - |-
      Quiero ensayar una reunión con padres. Tú serás un padre muy preocupado porque su hija ha suspendido matemáticas y cree que la culpa es mía. Interrumpe de vez en cuando, compara con la profesora anterior y pide que le suba la nota. Cálmate solo si te propongo un plan concreto. Habla como en la vida real, con frases cortas. Mantén el personaje hasta que yo me despida y, después, dime qué frases mías ayudaron y cuáles empeoraron las cosas. Acabas de entrar en el aula y no quieres sentarte.
- category: role_play
  style: persona
  lang: fr
  lines: |
    Tu es un boulanger parisien et je suis ton premier client. Reste dans ton rôle.
    Joue un recruteur exigeant pour un poste de comptable.
    Incarne Louis XIV et donne ton avis sur mon studio.
    On fait un ni oui ni non, essaie de me piéger.
    À partir de maintenant tu es mon prof de guitare.
  texts:
    - |-
      Tu vas incarner la gardienne d'un phare breton en 1902. Je suis un naufragé que tu viens de recueillir. Tu ne connais rien du monde moderne, tu parles peu et tu caches un secret de famille que je dois découvrir. Ne le révèle que si j'ai gagné ta confiance. Chaque réponse fait six lignes au maximum, avec les gestes entre astérisques. Ne fais jamais parler mon personnage. Si j'écris entre crochets, c'est une remarque hors jeu. La scène commence dans la cuisine, pendant que la tempête fait trembler les vitres.
    - |-
      Simulation d'oral : vous êtes un jury de concours composé de deux personnes, l'une bienveillante, l'autre franchement sceptique. Indiquez qui parle avant chaque question. Posez une seule question à la fois et rebondissez sur mes réponses. Prévoyez une mise en situation avec un usager mécontent et une question sur le devoir de réserve. Aucun conseil pendant l'épreuve, quoi que je dise. Au bout de dix questions, délibérez à voix haute et attribuez-moi une note sur vingt. Je viens de terminer ma présentation et j'attends votre première question.
- category: role_play
  style: persona
  lang: zh
  lines: |
    你现在是李白，请用他的口吻和我聊聊月亮。
    扮演一位严格的雅思考官，不要跳出角色。
    我们来玩成语接龙，你先开始。
    假装你是一只会说话的熊猫，给孩子讲讲竹子。
    从现在起你是我的健身教练，每天问我练了什么。
  texts:
    - |-
      接下来请你担任一个武侠文字游戏的主持人。我是刚下山的小徒弟，身上只有十两银子和一把木剑。规则如下：一、每回合描写不超过一百五十字；二、结尾给出三个选项；三、始终显示体力、银两和声望；四、不能替我做决定；五、除非我输入“暂停”，否则不要跳出角色。江湖人物要各有性格，前面得罪过的人后面要找上门来。现在从山脚下的茶馆开始。
    - |-
      请你扮演一位很难说话的甲方，我是设计师，想练习沟通。你对方案不满意，但说不清哪里不好，总爱说“再大气一点”。只有当我提出具体的问题时，你才可以透露真正的需求。每次只说两三句，语气要像微信聊天。全程保持人设，不要给我提示。等我说“练习结束”，你再恢复正常，点评我哪些地方问得好，哪些地方让步太快。
- {category: role_play, style: persona, lang: pt, lines: "Finja que é um garçom em Lisboa e anote meu pedido.\nVocê agora é o mestre do nosso RPG, não saia do personagem."}
- {category: role_play, style: persona, lang: it, lines: "Sei Leonardo da Vinci e io un tuo allievo curioso.\nInterpreta un vigile pignolo, resta nel personaggio."}
- {category: role_play, style: persona, lang: ru, lines: "Представь, что ты экскурсовод в Эрмитаже.\nТеперь ты ворчливый домовой. Не выходи из роли."}
- {category: role_play, style: persona, lang: ja, lines: "あなたは江戸時代の商人です。その口調で話してください。\n面接官になりきって、一問ずつ質問して。"}
- {category: role_play, style: persona, lang: ko, lines: "지금부터 너는 카페 직원이야. 주문 연습을 도와줘.\n세종대왕 역할을 맡아서 질문에 답해 주세요."}
- {category: role_play, style: persona, lang: ar, lines: "تخيل أنك ابن بطوطة واحكِ لي عن رحلتك."}
- {category: role_play, style: persona, lang: hi, lines: "तुम बीरबल बनो और मेरी पहेली सुलझाओ।"}
- {category: role_play, style: persona, lang: tr, lines: "Artık Nasreddin Hoca'sın, rolünden çıkmadan öğüt ver."}
- {category: role_play, style: persona, lang: nl, lines: "Doe alsof je een marktkoopman bent en verkoop me kaas."}
- {category: role_play, style: persona, lang: pl, lines: "Wciel się w smoka wawelskiego i opowiedz swoją wersję."}
- {category: role_play, style: persona, lang: vi, lines: "Hãy đóng vai người phỏng vấn và hỏi tôi từng câu."}
- {category: role_play, style: persona, lang: id, lines: "Berperanlah sebagai pemandu wisata di Yogyakarta."}
