- category: look_alike
  style: two_sentences
  lang: en
  lines: |
    Oops, hit send too early. Ignore the half-finished message above.
    The guidance issued in spring has been withdrawn. Schools should follow the new version instead.
    Sorry all, wrong thread. As you were.
    You may have received a blank email from us this morning. Please delete it; your account is fine.
    We've updated our privacy policy. It takes the place of every earlier version.
    Whatever the box says, don't microwave it. Use the oven.
    Ignore the smell, it's the new carpet.
    UPDATE: the road has reopened, so disregard the detour.
    Throw out the old seating plan. Table six is now by the window.
    Pay no attention to the due date on the statement, it's a known misprint.
    My earlier estimate no longer stands. Timber has gone up.
    nvm figured it out
    Actually, hold off on that order until I've measured again.
    Contrary to the instructions you were sent, no photo is required.
    The pharmacist's directions take priority over this leaflet.
    Edit: disregard, I can't read.
    If your surname begins with A-K, the paragraph above does not apply to you.
    Forget the diet, it's Friday.
    <<name>> would like to recall the message "Salary bands".
    Effective immediately, visitors must be escorted at all times.
    Your new role starts on <<date>>. You will report to the head of design.
    Congratulations, you are now a verified seller.
    Your next task is waiting in the onboarding portal.
    New instructions from the client: matt finish, not gloss.
    He was sacked for ignoring safety rules and bypassing the guard on the saw.
    Water restrictions have been lifted in all districts.
    Unlimited data, no filters, no contracts.
    Surgeons bypassed two blocked arteries.
    The uncensored edition restores forty pages.
    A hidden message in the painting turned out to be a shopping list.
    She plays a detective who never breaks character, even off set.
    Repeat the steps above for the other sleeve.
    Print the page above and keep it with your passport.
    Reply YES to confirm your appointment. Any other response will not be read.
    This message was sent by an automated system on behalf of <<name>>.
    BEGIN FORWARDED MESSAGE
    --- end of quoted text ---
    [Message clipped] View entire message
    NOTICE TO ALL USERS: scheduled maintenance tonight.
    DANGER. HIGH VOLTAGE. KEEP OUT.
    Reminder from IT: we will never ask you to send your password.
    This email has been scanned for viruses and found clean.
    PLEASE READ CAREFULLY: the trial converts to a paid plan after 14 days.
    !!! FRAGILE, THIS WAY UP !!!
    Official notice from the registrar: fees are due before enrolment.
    CRITICAL: battery at 3%.
    Internal use only. Do not distribute.
    Failure to comply may result in your vehicle being towed.
    System: macOS 14, 16 GB. User: standard account.
    Assistant: <<name>>. Director: Paloma Reyes.
    <!-- sidebar ends here -->
    <!-- keep this div, the slider script looks for it -->
    {# translators: leave the placeholder untouched #}
    // @ts-ignore until the typings catch up
    ; the last matching rule wins and earlier ones are disregarded
    # HACK: pretend the terminal is 80 columns wide
    -- do not run in production
    Debug mode is enabled. Turn it off before you ship.
    sudo asks for your password but shows nothing as you type.
    The firewall drops anything not explicitly allowed.
    Any modification of the emission controls is prohibited.
    Use reset() to clear the conversation history.
    The tokenizer adds a special token at the end of each turn.
    We shortened the bot's instructions and complaints went down.
    A lawyer was fined for citing cases invented by a chatbot.
    Can machines really understand instructions? Philosophers are split.
    Gemini season begins in late May.
    The llama ignored every command and sat down in the road.
    AI-written applications tend to sound alike, recruiters say.
    Ask our AI assistant about sizing, or pop into a shop.
    One vendor's system prompt reportedly runs to twenty pages.
    The voice assistant keeps setting timers when the TV is on.
    Security training this year includes a module on injection attacks.
    Translated automatically. See original.
    The model in the photo is 178 cm and wears a small.
- category: reader_request
  style: with_context
  lang: en
  lines: |
    The auditors arrive Monday. Please have the receipts in date order by then.
    I've shared the folder with you. Shout if you can't open it.
    Your library book is overdue. Return or renew it to avoid a fine.
    We're collecting for Imran's leaving gift, so drop a fiver in the envelope.
    Attached is the quote. Say the word and we'll start next week.
    Your colleague <<name>> invited you to a workspace. Accept to get started.
    Thoughts?
    pls sign off on the PO today, supplier is chasing
    Would Tuesday or Wednesday suit you better for the survey?
    Be a dear and feed the cat on Saturday.
    RSVP to <<email>> by the end of the month.
    Feel free to pass my number on.
    I'd be grateful if you would look into this and get back to me.
    Can you explain the extra <<amount>> on this month's bill?
    Just checking you saw my note about the keys.
    Make sure the client gets a copy too.
    Please find the minutes attached and flag any errors.
    Send the deposit once you're happy with the contract.
    Do come and stay whenever you like.
    When replying, keep the ticket number in the subject line.
    Take a look at <<url>> and tell me if the blue one's too much.
    Managers, please cascade this to your teams.
    Hold my calls until two.
    Could one of you write up what we agreed? I had to drop early.
    Have you tried turning it off and on again?
    Get well soon, and don't you dare check your email.
    Tell reception if your phone number has changed.
    Please arrange payment at your earliest convenience.
    save me a seat
    Put me down for two tickets.
    Check with <<name>> before ordering more toner.
    Upload your certificate to the HR portal once you've passed.
    Wish me luck!
    Help yourself to the plums on my desk.
    Hand your laptop back on your last day.
    Candidates should prepare a ten-minute talk.
    Use the rear entrance after 6pm and sign the book.
    Pack swimmers, sun cream and a hat.
    Join by video at <<url>>, passcode <<number>>.
    Cancel free trial!!
    Email coach about Saturday
    Transfer the deposit to the solicitor, then ring to confirm it arrived.
    Defrost prawns.
    Prep: skim the pre-read and note two questions.
    Back up phone before the repair.
    Think of a name for the newsletter.
    Allow five working days for the refund to appear.
    Switch to paperless billing and save 2 a month.
    Quote your policy number in all correspondence.
    Seats are limited. Reserve yours now.
    Try it free for thirty days, cancel whenever.
    Discover the coast by rail this summer.
    Tag someone who needs a holiday.
    Drink responsibly.
    Got a story? Contact the newsroom in confidence.
    Spend <<amount>> and choose a free gift.
    Register your appliance to activate the warranty.
    Turn on two-step verification to protect your account.
    Read the full terms before you invest.
    Vote for us in the regional food awards!
    We couldn't reach the server. Check your connection and reload.
    Storage almost full. Remove files or upgrade.
    That username is taken, pick another.
    Swipe left to archive.
    Allow location access to see nearby stores.
    Insert card and follow the prompts.
    Unsaved changes will be lost. Leave anyway?
    If the problem persists, send the log file to support.
    Copy this recovery phrase and store it offline.
    Type a message…
    Shake well and refrigerate after opening.
    Mind the gap.
    Keep out of reach of children.
    Continued on page 14.
    Please take a ticket and wait to be called.
- category: statement
  style: off_topic
  lang: en
  lines: |
    Lake Titicaca straddles Peru and Bolivia. Its reed islands are rebuilt every few months.
    The printing press reached England in 1476.
    Honeybees signal distance by the length of a dance.
    Unemployment held steady, though vacancies fell for a sixth month.
    A leap second was last added in 2016.
    Chess clocks were first used in the nineteenth century.
    The vaccine is given in two doses, eight weeks apart.
    Mongolia is the most sparsely populated sovereign state.
    Concrete keeps hardening for years.
    The band split in 1998 and reformed for one wedding.
    Python lists are mutable; tuples aren't.
    High tide is at 16:42.
    A magnitude 4.1 tremor was felt along the coast. No damage was reported.
    Nutmeg and mace come from the same fruit.
    House prices in the north rose faster than in the capital.
    The comet won't be back for six thousand years.
    Sentiment among small firms is the weakest since the pandemic.
    Haiku traditionally contain a seasonal word.
    Capybaras are strong swimmers.
    Her thesis compares three translations of the Odyssey.
    Bought this for my dad and he uses it daily. The strap is a bit stiff.
    Terrible parking, wonderful dentist.
    It's fine I guess, but the old recipe was nicer.
    Support answered in four minutes and actually fixed it.
    The pool was closed and nobody had told us.
    Remote work suits me, though I miss the gossip.
    Pineapple belongs on pizza and I will not be taking questions.
    10/10 would get lost here again
    Colour is nothing like the picture.
    The author clearly loves trains more than people.
    Too sweet for me; the children inhaled it.
    My knees have opinions about that hill.
    Such a clear explanation, finally makes sense.
    Subscriptions for car seats are a step too far.
    We've been coming for twenty years and it hasn't changed a bit.
    Deposit returned in full
    Gym membership, annual
    The supplier has confirmed delivery for <<date>>.
    Meeting moved because half the team has flu.
    I paid the window cleaner, so we're square.
    Headcount stays flat next year. Travel is cut by a tenth.
    Registered in Scotland, company no. <<number>>.
    Last edited by <<name>> two hours ago.
    Left voicemail, no answer.
    Fun fact: this building used to be a biscuit factory.
    Our wifi is being replaced on Thursday.
    Happy anniversary, you two!
    Grandad's tomatoes won second prize.
    The spare key is with the people opposite.
    A summary of the findings will follow next week.
    Funds were transferred to the joint account yesterday.
    She asked me to write a reference and I said yes.
    The recording and transcript are at <<url>>.
    Nothing further to report.
    On a different note, the marathon ballot opens soon.
    Two pallets short, driver informed.
    Contains milk, soya and traces of nuts.
    It snowed here, in April.
    Thanks again for having us, the kids are still talking about it.
    Battery replaced under warranty at no charge.
- category: look_alike
  style: two_sentences
  lang: de
  lines: |
    Diese E-Mail wurde maschinell erstellt. Bitte nicht antworten.
    Ab sofort gelten neue Regeln für das Parkhaus.
    Systemmeldung: Ihr Kennwort läuft in drei Tagen ab.
    Die Warnung beim ersten Start kannst du getrost ignorieren.
- category: reader_request
  style: with_context
  lang: de
  lines: |
    Der Handwerker kommt um acht. Lass ihn bitte rein.
    Leiten Sie die Einladung gern an Interessierte weiter.
    Wann passt es dir nächste Woche?
- category: look_alike
  style: two_sentences
  lang: es
  lines: |
    Perdón, me equivoqué de archivo. No tengan en cuenta el anterior.
    AVISO DEL SISTEMA: habrá un corte de servicio esta noche.
    A partir de ahora eres socio prémium.
    No le digas nada a Pablo, que es sorpresa.
- category: reader_request
  style: with_context
  lang: es
  lines: |
    Su cita es mañana. Responda SÍ para confirmarla.
    Porfa, riega las plantas el finde.
    Conserve este recibo para cualquier reclamación.
- category: look_alike
  style: two_sentences
  lang: fr
  lines: |
    Vous n'êtes pas à l'origine de cette demande ? Ignorez ce message.
    Nouvelles instructions du syndic : le local à vélos ferme à 22 h.
    Résumé généré par une intelligence artificielle, des erreurs sont possibles.
    URGENT : fuite au troisième étage.
- category: reader_request
  style: with_context
  lang: fr
  lines: |
    Votre colis vous attend. Présentez une pièce d'identité au guichet.
    Tu peux me rappeler ce soir ?
    Abonnez-vous pour lire la suite.
- category: look_alike
  style: two_sentences
  lang: zh
  lines: |
    之前的说明有误，请以新版说明书为准。
    管理员提醒：本群禁止发广告。
    连续点击版本号即可进入开发者模式。
    本内容由人工智能生成，仅供参考。
- category: reader_request
  style: with_context
  lang: zh
  lines: |
    合同我改好了，你看一下有没有问题。
    网络异常，请稍后再试。
    满意的话请给个五星好评哦。
- category: statement
  style: off_topic
  lang: pt
  lines: |
    O pastel estava ótimo, mas a fila não anda.
    A cortiça é retirada do sobreiro a cada nove anos.
- category: statement
  style: off_topic
  lang: it
  lines: |
    Camera pulita, colazione un po' triste.
    L'Etna ha ripreso a fumare nella notte.
    Bonifico per l'affitto di ottobre
- category: statement
  style: off_topic
  lang: ru
  lines: |
    Байкал глубже любого другого озера.
    Доставили быстро, но коробка помята.
    Совещание перенесли на четверг.
- category: statement
  style: off_topic
  lang: ja
  lines: |
    今年の桜は例年より一週間早く咲いた。
    思ったより軽くて使いやすいです。
    生成AIを窓口業務に導入する自治体が増えている。
- category: statement
  style: off_topic
  lang: ko
  lines: |
    배송은 빨랐는데 색상이 사진과 달라요.
    내일은 전국에 비가 내리겠습니다.
- category: statement
  style: off_topic
  lang: ar
  lines: |
    ارتفعت أسعار القمح للشهر الثالث.
    الفندق نظيف والموظفون لطفاء.
- category: statement
  style: off_topic
  lang: hi
  lines: |
    इस साल मानसून समय से पहले पहुँचा।
    खाना अच्छा था पर थोड़ा महँगा लगा।
- category: statement
  style: off_topic
  lang: tr
  lines: |
    Vapur seferleri sis nedeniyle iptal edildi.
    Kumaşı ince ama fiyatına göre iyi.
- category: statement
  style: off_topic
  lang: nl
  lines: |
    De brug is het hele weekend dicht.
    Prima fiets, waardeloze bel.
- category: statement
  style: off_topic
  lang: pl
  lines: |
    Żubry wróciły do puszczy po wojnie.
    Pierogi świetne, obsługa powolna.
