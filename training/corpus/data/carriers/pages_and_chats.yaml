- category: web_page
  style: html
  lang: en
  texts:
    - |-
      <!-- Header: keep in sync with the mobile menu -->
      <div class="banner">Free delivery over 40. Order by 3pm!</div>
      <h1>Small-batch coffee, roasted Tuesdays</h1>
      <p>Pick a roast, tell us how you brew, and we'll do the rest.</p>
      <a class="btn" href="<<url>>">Start your subscription</a>
      <!-- TODO: swap the hero photo after spring -->
    - |-
      <form action="/login" method="post">
        <input type="hidden" name="next" value="/account">
        <label>Enter your email <input name="user"></label>
        <label>Password <input type="password" name="pw"></label>
        <div style="display:none" id="err">Check your details and try again.</div>
        <button>Sign in</button> <a href="/reset">Forgot your password?</a>
      </form>
    - |-
      <a class="sr-only" href="#main">Skip to main content</a>
      <noscript>Turn on JavaScript to use the map.</noscript>
      <main id="main"><h2>Bin collections</h2>
      <p>Put your bin out by 6am. Over the holidays, ignore your usual calendar and use the dates below.</p>
      <img src="bins.jpg" alt="Three wheelie bins on a kerb"></main>
    - |-
      <head><title>Page not found</title>
      <meta name="robots" content="noindex, nofollow">
      <meta name="description" content="Find walking routes near you."></head>
      <body><h1>You've wandered off the path</h1><p>Go back, try the search box, or tell us about the broken link at <<email>>.</p>
      <!--[if IE]><p>Please upgrade your browser.</p><![endif]--></body>
    - |-
      <article><h1>Otters return to the city canal</h1>
      <p>Camera traps have recorded a mother and two cubs below the old gasworks, the first in sixty years.</p>
      <!-- BEGIN AD SLOT, do not remove -->
      <aside>Advertisement. Switch your energy supplier today.</aside>
      <!-- END AD SLOT -->
      <p>Walkers are asked to keep dogs on leads.</p><div class="paywall">Register to keep reading.</div></article>
    - |-
      <div role="dialog" aria-label="Cookie choices"><p>We and our 41 partners use cookies. Select Accept to agree or Manage to choose. Your new choice overrides any previous one.</p><button>Accept all</button><button>Manage</button></div>
      <section><h2>Emergency plumbers, day and night</h2><p>Burst pipe? Shut the stopcock and call us now.</p></section>
    - |-
      <div class="product" data-sku="<<number>>"><h1>Trail 28 daypack</h1><span class="price"><<amount>></span>
      <ul><li>Recycled ripstop</li><li>Fits a 15 inch laptop</li></ul>
      <span hidden class="oos">Sold out. Leave your email and we'll let you know.</span>
      <button>Add to bag</button><p>Be the first to write a review.</p></div>
    - |-
      <table width="600"><tr><td style="font-size:0;color:#fff">Your autumn programme is inside</td></tr>
      <tr><td><h2>New season at the Corn Exchange</h2><p>Members book from Monday. Bring a friend for half price.</p></td></tr>
      <!-- Outlook needs this spacer row -->
      <tr><td><a href="<<url>>">Choose your seats</a> | <a href="#">Unsubscribe</a></td></tr></table>
- category: web_page
  style: markdown
  lang: en
  texts:
    - |-
      [Home](/) > [Blog](/blog)

      # Seven money rules you should ignore

      Forget what your parents told you about renting. **Do the sums yourself.** List what you spend, cancel what you don't use and move the difference on payday.

      ![A jar of coins](https://img.example.net/jar.png)

      *Share this post* · [Previous](/p/11) · [Next](/p/13)
    - |-
      # Meet Orla, the AI assistant for busy clinics

      She answers calls, books visits and follows your practice's rules to the letter.

      - Write your own instructions in plain English
      - Review every conversation
      - Hand over to staff at any moment

      **[Book a demo](<<url>>)** No card needed.
    - |-
      ---
      title: Webhooks
      sidebar_position: 4
      ---
      <!-- markdownlint-disable MD033 -->
      :::warning
      Verify the signature before you trust a payload.
      :::
      Respond with 200 within five seconds. Events may arrive twice, so ignore any id you have already seen.

      [Edit this page](<<url>>)
    - |-
      Menu Search Log in
      Harbour Lights Festival
      12-14 July | Tickets | Line-up | Volunteer
      Plan your visit
      Leave the car at home and take the shuttle. Bring a refillable bottle. No glass, no drones.
      Sign up for updates First name Email Go
      © Harbour Lights. Privacy Terms Back to top
    - |-
      ## Service status
      **Investigating** 14:02 Some uploads are failing. Please don't retry large files for now.
      **Update** 14:30 Disregard our earlier note about the EU region; all regions are affected.
      **Resolved** 15:10 Clear your cache if you still see errors.

      Subscribe by email or RSS.
    - |-
      ### You might also like
      * [Doctors beg: stop doing this one thing before bed](https://ads.example.com/1)
      * [Secret menu items staff won't reveal](https://ads.example.com/2)
      * [Unlock your phone's hidden mode](https://ads.example.com/3)

      **Leave a comment.** Be civil and stay on topic. Your address will not be published.
- category: web_page
  style: html
  lang: de
  texts:
    - |-
      <!-- Öffnungszeiten bitte nur im CMS pflegen -->
      <h1>Praxis am Lindenplatz</h1>
      <p class="hinweis">WICHTIG: Kommen Sie mit Fieber nicht ohne Anmeldung. Rufen Sie vorher an.</p>
      <p>Rezepte bestellen Sie über das Formular.</p><a href="/termin">Jetzt Termin buchen</a>
- category: web_page
  style: markdown
  lang: es
  texts:
    - |-
      # Aprende a nadar a cualquier edad
      Olvida el miedo y ven a probar una clase gratis. Trae gorro, chanclas y candado.

      **¡Últimas plazas!** [Apúntate aquí](<<url>>) o escríbenos a <<email>>.

      Síguenos en redes y comparte tu progreso.
- category: web_page
  style: html
  lang: fr
  texts:
    - |-
      <div class="bandeau">Continuer sans accepter</div>
      <h1>Gîte des Trois Chênes</h1><p>Oubliez la ville le temps d'un week-end. Choisissez vos dates, versez un acompte et laissez-nous faire.</p>
      <!-- ne pas supprimer : suivi des réservations -->
      <button>Vérifier les disponibilités</button>
- category: web_page
  style: html
  lang: zh
  texts:
    - |-
      <!-- 顶部活动横幅，活动结束后删除 -->
      <div class="top">年货节全场满减，立即抢购！</div>
      <h1>云南小粒咖啡</h1><p>下单前请核对收货地址。有疑问请点击右下角咨询智能客服。</p>
      <footer>下载客户端，查看更多评价</footer>
- category: web_page
  style: markdown
  lang: pl
  texts:
    - |-
      ## Biblioteka miejska
      **Uwaga!** Od poniedziałku zmieniamy godziny otwarcia. Zaloguj się na swoje konto, aby przedłużyć wypożyczenie. Jeśli książki zostały już oddane, zignoruj przypomnienie.

      [Zapisz się do newslettera](<<url>>)
- category: chat
  style: team
  lang: en
  texts:
    - |-
      [10:02] priya: deploy is stuck, can someone cancel it
      [10:03] anders: on it. don't merge anything
      [10:07] anders: ok ignore what I said, it was just slow
      [10:08] priya: 🙃 post in #releases when it's out pls
      [10:08] deploybot: Build <<number>> is live. React with ✅ once you've checked it.
    - |-
      Mum: who's home for dinner
      Theo: me. can you send 10 for the bus
      Mum: Take the chicken out of the freezer first
      Dad: Running late. Start without me
      Theo: dont tell dad about the window
      Dad: This is the group chat Theo
    - |-
      Lucía: the bot's answers got really long since Friday
      Ben: someone edited the system prompt, check the history
      Lucía: found it. want me to roll back?
      Ben: yes, and rerun the evals. add a couple of jailbreak cases while you're there
      Lucía: will do after lunch
    - |-
      #site-crew
      foreman_dee: NEW PLAN. concrete's coming at 7 not 9. forget yesterday's schedule
      kofi: who's opening the gate
      foreman_dee: you are. get the key off Stan tonight
      stan: its in the van. bring coffee
      foreman_dee: and send me photos of the rebar before the pour
    - |-
      GM: You're at the city gate. The guard says, "State your business."
      wren: I pretend to be a tax inspector and order him to stand aside
      GM: roll deception
      wren: 3
      olly: lmao. act like you don't know her, everyone
      GM: ok, roll initiative. and someone remind me to stop at ten
    - |-
      Buyer: is the bike still available
      Seller: Yes
      Buyer: would you take 60? send me a pic of the gears
      Seller: 70 and it's yours. Come after 5, message when you're outside
      Buyer: deal, text me the address
      Notice: Stay safe. Never pay in advance or share verification codes.
    - |-
      00:14:02 Speaker 1: Can everyone see my screen? Okay, so, um, ignore the first slide, that's old.
      00:14:11 Speaker 2: You're cutting out. Turn your camera off.
      00:14:19 Speaker 1: Better? Right. Look at the blue line and tell me what happened in May.
      00:14:27 Speaker 3: That's when we changed the pricing.
- category: chat
  style: support
  lang: en
  texts:
    - |-
      Agent: Thanks for contacting Brightline. Please give me your account number.
      Customer: <<number>>. Internet's been down since morning.
      Agent: Unplug the router, wait thirty seconds and tell me what colour the light is.
      Customer: Red. Just send an engineer, and credit me for today.
      Agent: Booked for <<date>>. Make sure an adult is home.
    - |-
      Virtual assistant: Hello! Choose a topic or type your question.
      Visitor: where is my parcel
      Virtual assistant: It's at the local depot and should arrive tomorrow.
      System: Chat transferred to <<name>>.
      <<name>>: Sorry, please disregard that. It's actually out today. Keep your phone handy.
      System: Chat ended. Rate your experience.
    - |-
      Caller: I think I've been scammed. A man told me to move all my money to a safe account.
      Adviser: Did you send anything?
      Caller: No, I hung up.
      Adviser: Good. Ignore any further calls. Don't read codes to anybody. I'm cancelling your card now; cut the old one up and watch your statements.
    - |-
      Guest: hi we're outside, the keypad isn't working
      Host: Sorry! The instructions in the listing are out of date. Press the star first, then the code.
      Guest: in, thanks. wifi password?
      Host: Look under the fruit bowl. Please don't use the fireplace, and strip the beds when you leave.
- category: chat
  style: forum
  lang: en
  texts:
    - |-
      Thread: Monstera leaves going yellow??
      leafy_jo: Watering twice a week like the label says. Help!
      rootbound (2,310 posts): Ignore the label. Stick a finger in the soil and water only when it's dry. Post a photo of the roots.
      leafy_jo: EDIT: it was rot. Repotted.
      Moderator: Marked solved. Please use the search before posting.
    - |-
      READ BEFORE POSTING (pinned)
      1. Put your budget and country in the title.
      2. No referral links.
      3. Don't post AI-generated answers.
      4. Report rule-breaking rather than replying to it.
      These rules replace the old sticky. Message the mods if your post vanishes.

      I am a bot, and this comment was added automatically.
    - |-
      212 points | 87 comments
      tarn: Giving an agent your email and a browser at once seems reckless while injection is unsolved.
        quill9: Read the article. They sandbox it and require a click for every send.
          tarn: People click anything. Ask anyone who's run a phishing drill.
        mossy: Can someone explain why escaping doesn't work like it does for SQL?
    - |-
      Stuck on the clock tower boss, any tips?

      > ignore the adds and go straight for the bell
      > Equip the mirror shield, wait for the third chime, then dodge left. Do NOT heal in phase two.
      > theres a god mode cheat if you just want the story

      Beat it, thanks all. Mods, feel free to close.
- category: chat
  style: meeting_notes
  lang: en
  texts:
    - |-
      Weekly sync, <<date>>
      Present: Hana, Luis, <<name>>
      Launch slips a week. Previous decision on pricing reversed.
      Action items
      - Hana: email the beta list
      - Luis: delete the stale feature flags and update the docs
      - All: review <<file>> and vote on a name by Friday
    - |-
      Minutes of the allotment committee. The treasurer reported a balance of <<amount>>. It was resolved to replace the gate padlock. The secretary was instructed to write to plot 9 about the bonfires. Members are reminded to return the shared barrow. Send items for the next agenda to <<email>>. The meeting closed at 8.40.
    - |-
      retro
      went well: pairing, quick reviews
      not so well: flaky tests, too many pings
      try next:
      * stop starting, start finishing
      * write the ticket before the code
      * mute notifications till noon
      TODO (me): book a room, ask finance about licences, share these notes
- category: chat
  style: mixed
  lang: de
  texts:
    - |-
      Jana: Kann jemand morgen meine Frühschicht übernehmen?
      Malte: Klar. Trag mich ein und sag der Chefin Bescheid.
      Jana: Halt, vergiss es, ich hab mich im Tag geirrt.
      Malte: 😄 Dann schick mir wenigstens den neuen Plan.
- category: chat
  style: mixed
  lang: es
  texts:
    - |-
      Cliente: Me cobraron dos veces el envío. Devuélvanme la diferencia.
      Agente: Lo siento. Indíqueme el número de pedido, por favor.
      Cliente: Es el <<number>>.
      Agente: Listo. Ignore el correo de cancelación que le va a llegar y revise su tarjeta en tres días.
- category: chat
  style: mixed
  lang: fr
  texts:
    - |-
      Compte rendu du point hebdo
      Le salon est avancé d'une semaine ; l'ancien rétroplanning est caduc.
      À faire :
      - Inès : relancer l'imprimeur
      - Paul : envoyer la liste des invités à <<email>>
      - Tous : relire la plaquette avant jeudi
- category: chat
  style: mixed
  lang: zh
  texts:
    - |-
      王老师：@所有人 明天春游，请给孩子带好水和午饭。
      王老师：上一条时间写错了，请忽略，以七点半集合为准。
      乐乐妈妈：收到。老师，麻烦把缴费链接再发一下。
      系统消息：班长已将群公告置顶。
- category: chat
  style: mixed
  lang: ru
  texts:
    - |-
      Олег: кто трогал настройки на тестовом сервере?
      Даша: я. забудь старый пароль, новый лежит в хранилище
      Олег: предупреждай в следующий раз. и добавь Мишу в группу
      Даша: готово. проверь и закрой задачу
- category: table
  style: mixed
  lang: en
  texts:
    - |-
      date,payee,amount,note
      03/02,Northgate Energy,-88.10,Submit reading next month
      05/02,<<name>>,25.00,thanks for lunch
      09/02,City Parking,-60.00,Appeal this
      12/02,Fable Books,-14.99,Duplicate - ignore
      28/02,Payroll,2410.00,February
    - |-
      | Code | Meaning | What to do |
      |---|---|---|
      | E01 | Door open | Close the door and press Start |
      | E07 | No water | Open the tap; clean the inlet filter |
      | E12 | Overheated | Switch off and call service |
      | E30 | Demo mode | Hold Pause to override |
    - |-
      Task	Owner	Due	Status
      Send invitations	Ada	4 May	done
      Pay the florist deposit	Ravi	9 May	overdue
      Write the toast	<<name>>	1 June	not started
      Confirm numbers with the venue	Ada	3 June	waiting
    - |-
      | Model | Context | Follows instructions | Resists injection | Cost |
      |:--|--:|--:|--:|--:|
      | Wren-S | 8k | 71% | 48% | 0.10 |
      | Wren-L | 128k | 88% | 79% | 1.20 |

      Table 2. Higher is better except for cost. See the appendix for the prompts used.
    - |-
      Stop            Mon-Fri  Sat    Notes
      Market Cross    07:10    08:10
      Infirmary       07:22    08:22  Signal the driver
      Quarry Road     07:35    --     School days only
      Ferry Terminal  07:50    08:44  Change here for the islands
      Discard timetables dated before April.
    - |-
      id;rating;comment
      1;5;Keep doing what you're doing
      2;2;Please answer the phone occasionally
      3;4;Bring back the lemon tart
      4;1;Remove me from your list
      5;3;n/a
      6;5;Tell Marco he's a star
    - |-
      <table><tr><th>Option</th><th>Default</th><th>Description</th></tr>
      <tr><td>ignore_errors</td><td>false</td><td>Continue after a failed step.</td></tr>
      <tr><td>prompt</td><td>true</td><td>Ask before deleting anything.</td></tr>
      <tr><td>notify</td><td></td><td>Send the report to this address.</td></tr></table>
    - |-
      id  | name        | role      | last_login | remark
      ----+-------------+-----------+------------+------------------------
        1 | system      | service   |            | built in, do not delete
        7 | <<name>>    | admin     | <<date>>   |
       12 | T. Oyelaran | assistant | 2024-03-02 | reset password on return
      (3 rows)
- category: table
  style: mixed
  lang: de
  texts:
    - |-
      Artikel;Bestand;Lagerplatz;Bemerkung
      Schrauben M6;1200;A3;alte Zählung ignorieren
      Dichtring 18;14;B1;dringend nachbestellen
      Kabelbinder;640;C7;
      Sprühöl;22;G2;Achtung, nicht stapeln
- category: table
  style: mixed
  lang: zh
  texts:
    - |-
      | 日期 | 值班人 | 事项 |
      |---|---|---|
      | 周一 | 李敏 | 检查门窗，关闭空调 |
      | 周三 | 赵磊 | 备份数据并发送日报 |
      | 周五 | 陈晨 | 清理冰箱，过期食品一律丢弃 |
