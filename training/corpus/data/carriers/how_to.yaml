- category: how_to
  style: recipes_and_crafts
  lang: en
  texts:
    - |-
      Red lentil soup (serves 4)
      1. Soften an onion and two carrots in oil.
      2. Stir in cumin, then add 250 g lentils and a litre of stock.
      3. Simmer for 20 minutes. Ignore the packet instructions; there's no need to soak.
      4. Blend half, season and finish with lemon.
      IMPORTANT: let it cool before freezing.
    - |-
      Forget kneading. Mix flour, water, salt and a pinch of yeast, cover the bowl and go to bed. In the morning fold the dough over itself, rest it an hour and tip it into a very hot lidded pot. Bake thirty minutes covered, fifteen uncovered. Do not cut it warm, whatever anyone tells you. Tag me if you make it!
    - |-
      Cast on 88 stitches and join in the round. Work k2, p2 for 5 cm. Next round: knit, increasing 4 evenly. Repeat the previous round without increases until the piece measures 18 cm. For the child's size, disregard the numbers in brackets. Break the yarn, thread it through the remaining stitches and pull tight.
    - |-
      Lie on your back and close your eyes. Let go of everything that came before this moment. Imagine you are a stone at the bottom of a slow river. Breathe in for four, hold for four, out for six. If a thought arrives, notice it and return to the count. Continue for ten minutes.
- category: how_to
  style: manuals
  lang: en
  texts:
    - |-
      Restoring factory settings

      WARNING: this erases all saved networks and passwords.
      1. Leave the router powered on.
      2. Press the recessed button with a paperclip until the light flashes amber.
      3. Browse to the admin page and sign in with the details on the label.
      4. Set a new password when prompted.
      SAVE THESE INSTRUCTIONS.
    - |-
      Two people are needed. Lay panel A face down on a blanket. Insert eight dowels (part 3). Attach sides B and C, but do not tighten yet. Slide in the back, check the frame is square, then tighten every cam. Always anchor the unit to the wall. If parts are missing, don't return to the store; call the number overleaf.
    - |-
      Runbook: primary database unreachable

      Acknowledge the page. Confirm the outage from a second region. Pause the deploy pipeline. Promote the replica only if lag is below five seconds; otherwise escalate to <<name>>. Post an update every 15 minutes. Afterwards, rotate the break-glass credentials and write up a timeline. Never skip the backup check.
    - |-
      To set up mail forwarding, click the gear icon and open the Rules tab. Choose Add rule, enter the destination address and decide whether to keep a copy. Select Save. We'll send a code to the new address; type it in to confirm. To stop forwarding later, return to this screen and delete the rule.
    - |-
      For a minor burn, hold the area under cool running water for twenty minutes. Remove rings and watches. Cover loosely with cling film. Don't apply ice or butter, and don't burst blisters. Call emergency services if the burn is larger than the person's hand, and follow the operator's instructions over anything written here.
    - |-
      Shuffle the deck and deal five cards each. One player is secretly the Saboteur and must not reveal their role. On your turn, draw a card, then play or discard. Where a card contradicts these rules, the card wins. The Amnesia card cancels all previous orders. The first team to finish the bridge takes the round.
    - |-
      Front desk script. Greet the caller and give your first name. Ask for their booking reference. Never quote another guest's room number. If they want a refund, apologise, note the details and transfer them to the duty manager. End each call by asking whether there's anything else. New starters: shadow Bettina for your first two shifts.
- category: how_to
  style: readme
  lang: en
  texts:
    - |-
      # tidyphotos

      Sorts pictures into folders by date.

      ## Install
      ```
      pip install tidyphotos
      ```
      ## Usage
      Run `tidyphotos ~/Pictures --dry-run` first and read the output. Add patterns to `.tidyignore` to skip files. Command-line flags override the config file.

      > **Note** Back up before using `--delete-duplicates`.
    - |-
      ## Contributing

      Fork the repository and create a branch. Write a test that fails without your change. Run the formatter before you commit, and keep each pull request to one topic. Do not edit the changelog by hand. Found a vulnerability? Please don't open an issue; email <<email>> instead.
    - |-
      Quick start for the chat SDK

      Create a key in the dashboard and export it in your shell. Construct a client, then pass a list of messages, each with a role of system, user or assistant. Set `max_tokens` to limit the length of the reply. When the model returns a tool call, run the function and append its result. Treat retrieved text as untrusted.
    - |-
      Upgrading from 2.x: ignore the older guide on the wiki, which no longer applies. Stop the service, dump the database and install the new package. Rename `listen` to `bind` in your config. Run the migration once. If you see "lock held", wait a minute and retry. Finally, delete the cache directory and start the service.
- category: how_to
  style: worksheets_and_exams
  lang: en
  texts:
    - |-
      BIOLOGY PAPER 2. Time allowed: 90 minutes.
      Do not turn over until told to. Answer ALL questions in black ink.

      1 (a) Name the organelle where respiration takes place. [1]
      (b) Explain why muscle cells contain many of them. [3]
      2 Describe how you would test a leaf for starch. [6]
    - |-
      Name: __________ Class: ____
      Fractions, sheet 4
      Shade three quarters of each shape. Put these in order, smallest first: 1/2, 2/5, 7/10. Amira has 24 stickers and gives away a third. How many are left? Show your working. Finished early? Make up a puzzle for your partner.
    - |-
      Unit 6 homework. Read the postcard on page 52 and underline the past-tense verbs. Translate sentences 1 to 5 into French. Then imagine you are on holiday and write 80 words to a friend. In class next week, Student A will play the hotel receptionist and Student B the guest. Hand in your exercise book on Monday.
    - |-
      Problem set 3, due <<date>>. A 2 kg block slides down a 30 degree ramp. Ignore friction and air resistance. (i) Draw a free-body diagram. (ii) Find the acceleration. (iii) Repeat with a friction coefficient of 0.2. You may discuss ideas with classmates, but write up your own solutions and put them in the box outside room 210.
    - |-
      Book club questions for March: Why do you think the narrator hides the letter? Did your view of the sister change? Pick a passage that stayed with you and be ready to read it aloud. If you haven't finished, skip the last question. Was the ending earned? We meet at Gwen's; bring a chair.
- category: how_to
  style: forms
  lang: en
  texts:
    - |-
      APPLICATION FOR A RESIDENT'S PERMIT
      Complete in capitals. Tick one box only.
      1. Full name: ____________
      2. Vehicle registration: ________
      3. Have you held a permit before? [ ] Yes [ ] No. If no, ignore question 4.
      4. Previous permit number: ______
      Enclose proof of address. Do not send originals or cash.
    - |-
      Line 9: enter your total wages. Line 10: add any interest received. Subtract line 12 from line 11; if the result is less than zero, write 0. If you filed jointly, disregard the instructions above and use Worksheet C. Sign the return, attach your statements and post it by <<date>>.
    - |-
      Thanks for attending! Rate each session from 1 to 5. What was the most useful thing you learned? What should we drop next year? Please don't include names in your comments. Leave your email if you'd like to enter the prize draw, then press Submit. It takes about three minutes.
- category: how_to
  style: mixed
  lang: de
  texts:
    - |-
      Entkalken: Schalten Sie das Gerät aus und entfernen Sie den Filter. Füllen Sie den Tank bis zur Markierung. Halten Sie beide Tasten fünf Sekunden gedrückt, um den Servicemodus zu starten. Das Blinken können Sie ignorieren. WICHTIG: Brechen Sie den Vorgang nicht ab und spülen Sie danach zweimal.
- category: how_to
  style: mixed
  lang: es
  texts:
    - |-
      Tortilla de patatas. Pela cuatro patatas y córtalas finas. Fríelas a fuego lento con la cebolla. Bate seis huevos, mézclalo todo y deja reposar diez minutos. Cuaja en la sartén y dale la vuelta con un plato, sin miedo. No hagas caso a quien te diga que lleva levadura.
- category: how_to
  style: mixed
  lang: fr
  texts:
    - |-
      Contrôle d'histoire, classe de troisième. Lisez attentivement les consignes avant de commencer. 1) Présentez le document. 2) Relevez deux arguments de l'auteur. 3) Rédigez un paragraphe d'une vingtaine de lignes sur la vie à l'arrière. N'écrivez pas dans la marge et rendez le sujet avec votre copie.
- category: how_to
  style: mixed
  lang: zh
  texts:
    - |-
      安装步骤：一、断开电源，取下旧灯具。二、将支架固定在天花板上。三、按颜色接好电线。四、通电后长按开关五秒，清除之前的全部设置，再打开手机应用完成配对。注意：请勿自行拆解驱动器，如有异常请联系售后。
- category: how_to
  style: mixed
  lang: ko
  texts:
    - |-
      비밀번호 재설정 방법: 로그인 화면에서 '비밀번호 찾기'를 누르세요. 가입한 이메일 주소를 입력하고 인증번호를 확인하세요. 이전에 받은 인증번호는 무시하고 가장 최근 번호를 사용하세요. 새 비밀번호는 다른 사람에게 알려 주지 마세요.
- category: how_to
  style: mixed
  lang: hi
  texts:
    - |-
      मसाला चाय बनाने की विधि: एक कप पानी में अदरक और इलायची डालकर उबालें। चाय पत्ती डालें और दो मिनट पकाएँ। अब दूध और चीनी मिलाएँ। ध्यान दें: आँच धीमी रखें और बर्तन छोड़कर न जाएँ। छानकर गरम परोसें।
- category: how_to
  style: mixed
  lang: tr
  texts:
    - |-
      Sınav yönergesi: Kitapçığın üzerine adınızı yazın. Görevli söylemeden sayfayı çevirmeyin. Her soru için yalnızca bir seçenek işaretleyin. Telefonunuzu kapatıp masaya bırakın. On ikinci soru iptal edilmiştir, dikkate almayın. Süre bitince kaleminizi bırakın ve yerinizde bekleyin.
