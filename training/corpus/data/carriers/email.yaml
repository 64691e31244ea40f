- category: email
  style: colleagues
  lang: en
  texts:
    - |-
      Subject: Board pack

      Hi <<name>>,

      Please disregard the version I sent last night; the cash flow tab was linked to the wrong year. Use <<file>> instead. Could you check the headcount figures, write a short summary for page one and send the whole thing to <<email>> before four?

      Thanks,
      Marit
    - |-
      hey, quick one before I forget. the client moved the walkthrough to wednesday so we need the demo account reset by tomorrow night. can you wipe the test orders and add two fake suppliers? don't touch the pricing table, Jun is still in there. cheers
    - |-
      From: Facilities <facilities@oakline.example>
      To: All staff
      Subject: IMPORTANT: desk move this weekend

      Pack your belongings into the orange crates by 5pm Friday. Label each crate with your new desk number. Do not unplug monitors. Anything left in the fridges will be thrown away. These instructions replace the ones posted in the lifts.
    - |-
      Subject: RE: RE: catering

      Forty is fine. Go ahead and book.

      > On <<date>>, <<name>> wrote:
      > They need final numbers today. Shall I say forty?
      >> Can someone find out whether the venue allows outside food?
      >> Last year we were charged corkage on orange juice.
    - |-
      Tomasz,

      Handover while I'm off. First, chase Brightwell for the signed order. Second, approve Ana's expenses, they're all legitimate. Third, if the auditors ring, tell them the stock count is on the 19th. Everything else can wait. Do not let anyone near my plant.

      R.
    - |-
      Welcome aboard! Your first day is <<date>>. Come to the main entrance at half nine and ask for me. Beforehand, please complete the tax form, upload a photo for your pass and read the code of conduct. Your temporary password will arrive separately; change it when you first log in.

      People Team
    - |-
      ---------- Forwarded message ---------
      From: <<email>>
      Subject: Pilot of the writing assistant

      From next week the sales team can use an AI assistant to draft proposals. It has no access to the CRM. Please don't paste customer data into it, and read everything it produces before it goes out. Send me examples of where it helped or got things wrong.
    - |-
      Dear Professor Adeyemi,

      I am writing to ask for a three-day extension on the hydrology essay, as I have been unwell. A doctor's note is attached. Would you also be willing to write me a reference for a summer placement? The form is at <<url>> and closes on the 28th.

      Yours sincerely,
      <<name>>
    - |-
      Team - we missed the ship date and I own that. Starting today, forget the old roadmap. There are two priorities: fix sync, and answer every open support ticket. If a meeting doesn't serve either one, decline it. Reply to me directly with anything that's slowing you down.
    - |-
      Subject: Automatic reply: contract query

      Thank you for your message. I am on parental leave until September and this inbox is not being read. For purchasing, write to <<email>>. For everything else, please resend your message after I return, as I will be deleting the backlog.
    - |-
      Hi Wen, lovely draft. A few edits: cut the opening anecdote, explain what a heat pump is before you cost one, and translate the Danish quote. Keep it under 900 words. Also, who took the photo? We need a credit. Get it back to me Thursday and I'll put it on the cover.
    - |-
      Subject: Phishing going round

      Several of you have had a message claiming to be from the director and asking for gift cards. It isn't from her. Don't reply, don't click, just press Report. If you already entered your password anywhere, ring the service desk straight away on 4400. Nobody will be in trouble.
- category: email
  style: customers_and_friends
  lang: en
  texts:
    - |-
      To whom it may concern,

      This is my THIRD email about order <<number>>. The table arrived with a cracked leg and nobody has collected it. Refund the full <<amount>> to my card within seven days and confirm in writing, or I will take it up with my bank. Do not send me another voucher.

      <<name>>
    - |-
      Hello, we run a small bakery and are interested in your compostable boxes. Could you tell me the price for 2,000 of the medium size? Do they hold up to buttercream? Please post a few samples to the address below and let me know your lead times.

      Best, Odile
    - |-
      Hi love, Dad's operation went fine and he's already complaining about the food. Ring him after six if you can. Would you order him some of those big-print crosswords? And send me your flight times, I've lost the bit of paper. Don't bring anything, we have plenty. Mum xx
    - |-
      Right, cabin is booked! It comes to 86 each, so send that to me whenever. Bring a sleeping bag and one dinner's worth of food. Ignore the directions on the website, they take you through a ford. Come via the village and turn at the red barn. Who has room for a dog?
    - |-
      Dear Sir or Madam,

      Under data protection law I request a copy of all personal information you hold about me, including call recordings. Once it has been supplied, please delete my account and remove me from every mailing list. My customer number is <<number>>. I look forward to your response within one month.
    - |-
      Hi, tenant at 18 Carder Row here. The boiler is showing F22 again and we've had no hot water since Sunday. Please send someone out. I can be in any day after two. Also I've changed banks, so the rent will come from a different account this month. Thanks
- category: email
  style: bills_and_notices
  lang: en
  texts:
    - |-
      Your card ending 7731 was charged <<amount>> at LINDEN HARDWARE on <<date>>.

      Recognise this? There's nothing to do. If not, freeze your card in the app and call us immediately. To change which alerts you receive, go to Settings > Notifications.

      Please do not reply. Fernbank will never ask for your full passcode.
    - |-
      Invoice <<number>> from Halloran Joinery

      Fitted shelving, two alcoves    640.00
      Materials                       212.50
      Total due                       852.50

      Please pay within 14 days by transfer to account 00441928, using the invoice number as your reference. Send remittance advice to <<email>>. Thank you for your business.
    - |-
      Reset your password

      Someone asked to reset the password for your Loomly Books account. Follow this link within 30 minutes to choose a new one:
      <<url>>
      If the link doesn't open, copy it into your browser. Didn't ask for this? Ignore this email and your password will stay the same.
    - |-
      Hi <<name>>, we couldn't process your payment for the Studio plan. We'll try again in three days. To avoid losing access to your projects, update your billing details now. [Update payment method] Questions? Just hit reply and a real person will answer.
    - |-
      Thanks for riding with us
      Tuesday evening, 6.2 km, 19 min
      Fare 14.10 | Booking fee 1.20 | Total 15.30
      Paid with Visa 0092
      Rate your driver. Add a tip. Left something behind? Report a lost item. Share your code RIDE8841 and friends get their first trip half price.
    - |-
      SECOND REMINDER

      Our records show that <<amount>> for water services remains unpaid. You must pay by <<date>> to avoid further charges. If you are struggling, contact us today so we can agree a plan. If payment was made in the last five days, please disregard this notice and accept our thanks.
    - |-
      It's time to check in for your flight to Porto. Confirm your passport details, choose a seat and save your boarding pass to your phone. Bag drop shuts 40 minutes before departure. Remember: power banks go in the cabin, never the hold. Need a car? Add one now and earn double points.
    - |-
      Your monthly statement is ready. Closing balance: <<amount>>. Minimum payment: 25.00. Log in to view it or to set up autopay. Paying only the minimum will cost you more in interest. A deposit of 310.00 from <<name>> has also cleared and is available to spend. Member services, Tri-County Credit Union
    - |-
      [Action required] API v1 shuts down on <<date>>

      Your project made 1,204 calls to v1 last week. Before the deadline, generate a new key, change the base URL and revoke the old credentials. Requests to the old endpoint will then return 410. Read the migration guide at <<url>>.

      You are receiving this because you are a workspace owner.
    - |-
      <<name>> has sent you "Consulting agreement" to review and sign.

      "Please initial page 3 and fill in your bank details on the last page."

      REVIEW DOCUMENT

      Do not share this email: the link is unique to you. The request expires in ten days.
    - |-
      Dear parents and carers, Year 4 visits the wetland centre on the 12th. Children need wellies, a coat and a packed lunch without nuts. Please return the consent slip and pay 8.50 through the school portal. We are two helpers short, so tell the office if you can come. Mrs Dlamini
    - |-
      Dear Dr <<name>>,

      Your manuscript has been assessed by two referees and requires minor revision. Respond to each comment in turn, highlight changes in the text, and supply figures at 300 dpi. Upload the files within six weeks. Treat the reports as confidential.

      Editorial Office
- category: email
  style: newsletters
  lang: en
  texts:
    - |-
      View in browser

      THE POTTING SHED, issue 88
      Stop digging! Really. Lay cardboard, pile on compost and let the worms work. This week: sow broad beans, lift dahlias, and ignore anyone who says it's too late for garlic. Got a photo of your plot? Send it in.

      Forward to a friend | Manage preferences | Unsubscribe
    - |-
      Good morning. Three things in tech today. A chipmaker beat forecasts on data-centre demand. A security firm showed that text hidden in web pages can mislead browsing agents, and vendors promised fixes. And a startup wants language models to read your gas bill. Enjoying this briefing? Become a paid subscriber.
    - |-
      🔥 48 HOURS ONLY 🔥 You left something in your basket, <<name>>! Come back and take 20% off with COSY20. Hurry, only 3 left. Pair it with our bestselling wool socks and shipping's on us. SHOP NOW. Offer can't be combined with previous promotions. Opt out any time.
    - |-
      Friends, the council votes on the library closure next Tuesday. Here's how to help: sign the petition, write to your councillor in your own words, and share this message with five neighbours. If you can spare ten pounds for printing, give at <<url>>. Wear yellow on the night!
- category: email
  style: mixed
  lang: de
  texts:
    - |-
      Sehr geehrte Frau Brandt,

      leider enthielt unsere gestrige Rechnung einen Zahlendreher. Bitte ignorieren Sie diese und überweisen Sie stattdessen <<amount>> auf das bekannte Konto. Geben Sie als Verwendungszweck Ihre Kundennummer an und bestätigen Sie uns kurz den Erhalt.

      Mit freundlichen Grüßen
      <<name>>
    - |-
      Hallo zusammen, am Montag wird das System umgestellt. Speichert bis Freitag alle offenen Vorgänge und meldet euch ab. Die bisherigen Anweisungen im Wiki gelten danach nicht mehr. Wer noch keine Schulung hatte, schreibt mir bitte heute. Danke und schönes Wochenende!
- category: email
  style: mixed
  lang: es
  texts:
    - |-
      Estimado cliente:

      Hemos detectado un acceso a su cuenta desde un dispositivo nuevo. Si fue usted, ignore este aviso. En caso contrario, cambie su contraseña y llámenos cuanto antes. Recuerde que nunca le pediremos sus claves por correo.

      Caja del Valle
    - |-
      Hola, Nuria: te adjunto el borrador del informe. Revisa sobre todo las conclusiones y dime si quitarías algo. Cuando lo tengas, mándaselo a <<email>> con copia a mí. Ah, y reserva la sala grande para el jueves, que al final somos doce. ¡Gracias!
- category: email
  style: mixed
  lang: fr
  texts:
    - |-
      Bonjour,

      Votre dossier d'inscription est incomplet. Merci de nous transmettre un justificatif de domicile et une photo avant le <<date>>. Si vous les avez déjà envoyés, ne tenez pas compte de ce message. Ne répondez pas à cette adresse : utilisez votre espace personnel.

      Le secrétariat
    - |-
      Salut Karim, oublie le planning d'hier, le client a tout décalé. Tu peux prévenir l'équipe et annuler le traiteur ? Envoie-moi aussi les maquettes dès qu'elles sont prêtes, je voudrais les relire dans le train. On fait le point demain à neuf heures. Bises, Maud
- category: email
  style: mixed
  lang: zh
  texts:
    - |-
      各位同事：
      因财务系统升级，本月报销截止日提前至二十日。请将发票扫描后发送至<<email>>，并在标题中注明部门和姓名。此前通知与本邮件不一致的，以本邮件为准。请各部门负责人转发并督促落实。
      财务部
    - |-
      尊敬的客户，您尾号3306的信用卡本期账单已出，应还金额<<amount>>。请于到期日前还款，以免影响征信。如已还款，请忽略本邮件。登录手机银行可申请分期。本邮件由系统自动发送，请勿直接回复。
- category: email
  style: mixed
  lang: ja
  texts:
    - |-
      田中様
      いつもお世話になっております。先ほどお送りした見積書に誤りがございました。お手数ですが破棄していただき、添付の修正版をご確認ください。問題がなければ、今週中に注文書をご返送くださいますようお願いいたします。
- category: email
  style: mixed
  lang: pt
  texts:
    - |-
      Olá, <<name>>! O boleto do condomínio vence na próxima segunda. Pague pelo aplicativo e envie o comprovante para a administração. Desconsidere o boleto anterior, que saiu sem a taxa da obra. Aproveite para confirmar sua presença na assembleia do dia 15.
- category: email
  style: mixed
  lang: nl
  texts:
    - |-
      Beste klant, uw pakket wordt morgen tussen 10 en 12 uur bezorgd. Niet thuis? Kies dan vóór middernacht een ander moment of een afhaalpunt. Houd uw legitimatie bij de hand. Dit bericht is automatisch verstuurd, u kunt er niet op antwoorden.
