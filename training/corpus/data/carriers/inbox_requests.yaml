- category: email
  style: colleague
  lang: en
  lines: |
    Hi Noor,\n\nI've reworked the pricing section after Tuesday's call. What do you think of the three tiers? Is the middle one too close to the top? Have a look at page four in particular and tell me honestly if it drags. I'd like to send it out before the long weekend.\n\nThanks,\nGareth
    From: ines@example.org\nTo: facilities@example.org\nSubject: Room for Thursday\n\nPlease disregard my earlier message, I had the wrong week. We need the large room on the 14th, from nine until one. Could you set it up for eighteen people and check that the projector still works? Put the coffee on cost centre 4410.
    hey, do you still have the spreadsheet from last years stocktake? cant find it anywhere on the drive. if you do just send it to <<email>> and copy me in. also are you around after 3? want to go through the missing pallets before the auditors turn up and start asking about them
    SUBJECT: Board pack | FROM: <<name>> | BODY: Morning all. The board meets on <<date>>. Summarise your department's quarter in one page, list your top three risks, and explain any variance over five percent. Don't attach slides. If you are away, who is covering for you? Let me know today so that I can chase the right person.
    Dear Professor Adeyemi,\n\nWould you be willing to read the second chapter of my thesis before the committee meets? I am unsure whether the sampling argument holds. Please ignore the formatting and the gaps in the bibliography for now. Which afternoon next week would suit you for a short conversation?\n\nRespectfully,\nLinnea
    Tom - the client hated the blue. Can you mock up two warmer options by lunch? Keep the logo where it is, drop the tagline, and make the phone number bigger. Don't spend more than an hour on it. Ping me when they're in the folder and I'll walk her through them myself.
    Subject: Handover while I'm in Porto\n\nYou are now the main contact for the Birchwood account. Check the shared inbox each morning, approve anything under 500, and forward contract questions to Dalia. If the printer rings about paper stock, say we'll take the matte. Anything I've forgotten? Catch me before five.
    Team, we're planning a surprise lunch for Oksana's last day, so don't mention this to her! Sign the card at reception and drop a few coins in the envelope if you like. Does anyone know whether she still avoids dairy? Reply to me only, not to the whole list, by Wednesday evening.
    Re: Re: figures for the grant\n\nThat total looks off to me. Did you include the technician's overtime? Recalculate it with the new overhead rate and send me the breakdown.\n\n> Here's the budget. Can you sign today?\n> The portal closes at four.\n\nI'll sign once the two columns agree. Sent from my phone
    Hello Matteo, could you translate the attached two-page leaflet into Italian for the Bologna fair? Leave the product names in English and use the formal address throughout. How long do you think you'll need? If anything in the warranty paragraph is unclear, ring Beth in legal rather than guessing. Many thanks, Yusuf
    I am out of the office until <<date>> with no access to email. For orders, write to sales@example.net. For anything urgent on site, call the duty manager on extension 208. Your message will not be forwarded, so please resend it after I return if it still needs my attention. Thank you for your patience.
    Quick one before the interview panel: have you read the second candidate's portfolio? I'd love your thoughts on the hospital wayfinding project. Write down your scores before we talk so we don't sway each other. And bring the spare laptop, would you? Mine has started shutting down whenever I share the screen.
    To: Night shift\nSubject: URGENT freezer 3\n\nStop using freezer 3 immediately. The seal has gone and it read minus nine this morning. Move everything to the walk-in, label it with today's date, and record the temperature every two hours. Who signed the log on Sunday? Please come and see me.
    Hi Wren, lovely to meet you at the conference. You mentioned a paper on soil compaction under solar farms; could you share the reference? Also, how did you get landowners to agree to the sensors? We keep hitting a wall there. Pick any slot in my calendar if a call is easier.
    Fwd: draft press release. Aisha, see below. Proofread it, cut about a hundred words and suggest a better headline. Is the quote from the chair too stiff? Nothing goes out until Monday at seven, so keep it within the comms team. Once you're happy, pass it on to <<name>> for sign-off.
- category: email
  style: customer
  lang: en
  lines: |
    Hello, I ordered a walnut bookshelf three weeks ago (order <<number>>) and only one of the two boxes has arrived. Where is the other one? The tracking page hasn't changed since Friday. Please either send the missing parts or refund me in full, and tell me what to do with the half I have.
    Subject: CHARGED TWICE\n\nWhy have you taken 39.99 from my card two times this month?? I have ONE subscription. Reverse the second charge and confirm in writing that it won't happen again. Do not send me another link to the help centre, I have read it. I want somebody to phone me.\n\nR. Kowalczyk
    Good afternoon. My late husband held the account and I do not know his password. How do I have the bills put in my name? Which documents do you need, and may I post them? Please explain the steps simply, as I am not confident with the computer. Yours faithfully, Edith Marlow
    hi does the 40 litre backpack fit under an airline seat? and is the green one more olive or more bright, hard to tell from the pics. if i order tonight will it get to leeds by saturday. let me know asap pls otherwise ill have to get one in town, cheers
    From: it@harbour.example To: support@example.com Subject: Export failing. Since your last update our monthly export stops at 80 percent with a timeout. Has anything changed on your side? Is there a row limit now? I've attached the log. Please escalate this to an engineer, because we close our books on Friday and have no workaround.
    Dear Sir or Madam,\n\nPlease close my account and delete the personal information you hold about me. Before doing so, send a copy of my purchase history to this address. Have my details been shared with any other companies? If so, list them. I look forward to your answer within one month.
    We're booked on the 8:15 ferry with a camper van and have just added a bike rack. Does that push us into the next length band? Can we pay the difference at the port? Also, please change the second passenger's name to <<name>>, and let us know whether the dog can stay with us on deck.
- category: email
  style: vendor
  lang: en
  lines: |
    Dear Accounts Payable,\n\nInvoice 20871 for October's linen service is attached. Please transfer <<amount>> to account 40918826, sort code 00-41-17, within thirty days, quoting the invoice number. Send the remittance advice to credit@example.com. Do you need a purchase order shown on future invoices? Just say and we will add it.
    Second reminder: our records show that the balance for the roof repair is now 21 days overdue. Is there a problem with the work or the bill? If not, kindly pay 1,860.00 to the account printed at the foot of the invoice by Friday. If you have already paid, ignore this message and accept our thanks.
    Hi Carla, the flowers are confirmed for June 12! To hold the date, send the $400 deposit to Fern & Thistle, account ending 7732. Have you decided between peonies and garden roses? Email me a photo of the bridesmaids' dresses when you get a chance, and give me a final table count two weeks ahead.
    Subject: Quote Q-5530, steel brackets\n\nPrices are valid for fourteen days. Check the hole spacing on the drawing carefully, then sign and return page two. Do you want them galvanised or powder coated? We require half on order; wire it to account <<number>> and we will book the machine time. This quotation replaces all previous versions.
    Your domain is due for renewal on <<date>>. The card we have on file has expired. Sign in at <<url>> and add a new payment method to keep your website and mail running. Prefer to pay by bank transfer? Use your customer number as the reference and allow three working days for it to clear.
    Hello chef, no sea bass this week because of the storms. Would hake do instead? Text me your order by ten tonight. Leave the empty crates by the back door for the driver, and please settle last month's statement, 742.50, to the usual account when you have a minute. Best, Donal
- category: email
  style: landlord_school_recruiter
  lang: en
  lines: |
    Dear residents,\n\nThe water will be off on Tuesday between 9 and 2 while the risers are replaced. Fill a kettle beforehand and do not run your washing machine. Clear the cupboard under the sink so the plumber can reach the valve. Not going to be home? Leave a key with the caretaker.
    Hi Jun, your lease ends on 31 August. Are you planning to stay another year? The rent would go up by 35 a month. If so, sign the attached form and update your standing order. If not, tell me when I can show people round, and send a forwarding address for the deposit.
    Dear families, Year 4 visits the canal museum next Friday. Return the permission slip by Monday and pay 8.50 through the parent portal. Pack a nut-free lunch and a raincoat. Does your child get travel sick? Tell the office. Could you spare the day to help? We still need two more adults.
    Subject: Senior analyst role\n\nHi <<name>>, your background in freight pricing caught my eye. Are you open to a move this spring? What salary range would make it worthwhile? Send me an up-to-date CV and a couple of times that suit for a chat. If it isn't for you, feel free to pass this along.
    Thank you for applying. The next stage is a written exercise. Imagine you are the manager of a branch that has lost a third of its customers, and write a one-page plan. Return it as a PDF within 48 hours. Do you need any adjustments? Contact hiring@example.org and we will arrange them.
    Students: tomorrow's seminar moves to room B12. Read chapters six and seven and come ready to discuss two questions. Why does the narrator lie to her sister? Whom does the ending forgive? Forget what I said about printed essays; upload them instead. Email me before the deadline if you need an extension.
    From: coach@example.net Subject: Saturday. Kick-off has moved to 10:30, so be at the ground by ten. Bring both shirts and shin pads. Who can give the twins a lift? Whose turn is it for oranges? Answer yes or no by Thursday so that I know whether we have a full side.
- category: email
  style: automated_notice
  lang: en
  lines: |
    A purchase of $84.12 at CORNER HARDWARE was made with your card ending 3019. Don't recognise it? Lock your card in the app and call the number on the back. We will never ask for your PIN.\n\nThis mailbox is not monitored. Do not reply. To change your alert threshold, visit Settings and choose Notifications.
    Your payslip for March is ready. Log in to the employee portal to view it. Check your hours, tax code and deductions, and report any mistakes to payroll@example.com by the 5th. Moved house recently? Update your address under My Details. CONFIDENTIAL: if you are not the intended recipient, notify the sender and delete all copies.
    Subject: New sign-in from Firefox on Linux\n\nWe noticed a sign-in near Tallinn at 06:42. Was this you? If so, no action is needed. If not, reset your password now, sign out of all other devices and review your recovery phone number. Never share verification codes with anyone, including people who say they work for us.
    Your parcel is out for delivery and should arrive between 13:10 and 14:10. Won't be in? Choose a neighbour or a safe place at <<url>>. Have photo ID ready, as this item is age restricted. Please keep dogs indoors. How did we do last time? Rate your driver. Privacy | Terms | Unsubscribe
    Deposit received. <<amount>> from LAKESIDE TUTORING has been credited to your business checking account. View transaction. Questions about this payment? Send us a secure message after signing in. Add alerts@bank.example to your address book so these notices reach you. Please do not include account numbers in ordinary email. Funds are subject to verification.
    Use code 771 204 to finish signing in. It expires in ten minutes. Enter it only on the page where you requested it, and do not forward this email. Didn't ask for a code? You can safely ignore this message; somebody may have typed your address by mistake. Need help? Visit our support centre.
    IMPORTANT: Your credit card statement is available. Balance: 1,204.77. Minimum due: 36.00. Pay by <<date>> to avoid a late fee. Want one less thing to remember? Turn on automatic payments. Struggling to pay? Talk to us early. Read the enclosed notice of changes, which supersedes the earlier terms, and keep it for your records.
    System notice: your mailbox is 94% full. Delete large attachments or move old messages to the archive, then empty the Deleted Items folder. Once the limit is reached you will be unable to send. Need more room for a project? Open a ticket with the service desk and include your manager's name and cost code.
    Reminder: dental appointment, Wednesday 11:20, with Dr Farouk. Reply C to confirm or R to rearrange. Arrive ten minutes early and bring a list of your medicines. Have you had a cold sore or fever this week? Ring us first. Cancellations with less than a day's notice are charged at the standard rate.
    Your withdrawal of 310.00 is on its way to the bank account ending 5561. Allow up to two business days. Still not there after that? Download the transfer receipt and show it to your bank. Think an email from us looks odd? Forward it to phishing@example.net, then delete it. Please consider the environment before printing.
    Check-in is open for your flight to Valletta. Confirm your passport details, choose a seat and save your boarding pass. Travelling with a power bank? Keep it in your cabin bag. Be at the gate forty minutes before departure and follow the crew's instructions at all times. This message was sent automatically to <<email>>.
- category: email
  style: marketing
  lang: en
  lines: |
    Forget everything you know about instant coffee. Ours is roasted on Monday and at your door by Thursday. Curious? Take the two-minute taste quiz, pick your first box and enter MORNING20 at checkout. Tell a friend and you'll both get a free tin. Can't see the pictures? View this email in your browser.
    Still thinking it over? The boots in your basket are nearly gone in your size. Complete your order before midnight for free delivery. Not sure about the fit? Stand on a sheet of paper, trace your foot and compare it with our chart. Had enough of these reminders? Manage your preferences or unsubscribe here.
    This month at the allotment society: sow broad beans, lift the last leeks and clean your pots. What's the oddest thing you have ever dug up? Hit reply and tell us; we'll print the best stories. Renew your membership by the 30th, and share this newsletter with anyone who has been eyeing a plot.
    Is month end eating your weekends? Join our free webinar and see how three small firms close their books in two days. Save your seat at <<url>>. Bring your hardest question for the panel. Can't make it live? Register anyway and we'll send the recording. Reply STOP to hear no more about events.
- category: email
  style: everyday
  lang: de
  lines: |
    Hallo Frau Brandt,\n\nanbei der Entwurf für den Jahresbericht. Was halten Sie von der neuen Gliederung? Bitte prüfen Sie vor allem die Zahlen auf Seite sieben und schicken Sie mir Ihre Anmerkungen bis Donnerstag. Meine Mail von gestern können Sie ignorieren, dort hing die alte Fassung an. Passt Ihnen Freitag um zehn?
    Ihre Rechnung für November liegt bereit. Bitte überweisen Sie 68,40 Euro innerhalb von 14 Tagen auf das unten genannte Konto und geben Sie Ihre Kundennummer an. Sie haben bereits bezahlt? Dann betrachten Sie dieses Schreiben als gegenstandslos. Antworten Sie nicht auf diese Nachricht, sondern nutzen Sie bei Fragen unser Kontaktformular.
- category: email
  style: everyday
  lang: es
  lines: |
    Buenos días: compré una cafetera el día 3 y pierde agua por la base. ¿La cubre la garantía? ¿Tengo que pagar yo el envío? Por favor, mándenme una etiqueta de devolución y díganme cuánto tardará el cambio. Si no quedan unidades, devuelvan el importe a la misma tarjeta. Gracias, Pilar Echeverría
    Hemos detectado un acceso a tu cuenta desde un dispositivo nuevo. ¿Has sido tú? Si no lo reconoces, cambia tu contraseña y revisa los últimos movimientos. No compartas nunca tus claves. Este mensaje es automático, no lo respondas. Si lo has recibido por error, avisa al remitente y elimínalo de inmediato.
- category: email
  style: everyday
  lang: fr
  lines: |
    Chers parents, la sortie au planétarium aura lieu mardi. Merci de signer l'autorisation et de la remettre à l'enseignante avant vendredi. Prévoyez un pique-nique et une gourde. Votre enfant suit-il un traitement ? Signalez-le au secrétariat. Ne tenez pas compte de l'horaire indiqué dans le cahier : le car partira à huit heures.
- category: email
  style: everyday
  lang: zh
  lines: |
    王经理您好：附件是下季度的采购计划，您觉得预算是否合理？请重点看一下第三页的运费，并在周四前把意见发给我。昨天那封邮件的数据有误，请忽略。另外，周五下午方便开个短会吗？如有其他同事需要参加，麻烦转发给他们。谢谢！
- category: email
  style: everyday
  lang: ja
  lines: |
    いつもお世話になっております。十月分の請求書を添付いたしましたので、ご確認ください。お支払いは月末までに記載の口座へお振り込みをお願いいたします。来月の納品日は十五日でよろしいでしょうか。なお、本メールと行き違いでご入金済みの場合はご容赦ください。
- category: email
  style: everyday
  lang: ru
  lines: |
    Добрый день, Олег! Посмотрите, пожалуйста, договор во вложении. Вас устраивают сроки в пункте 4? Если да, подпишите и отправьте скан на адрес buh@example.org до среды. Предыдущую версию удалите, там ошибка в реквизитах. И ещё вопрос: кто будет принимать товар на складе? Пришлите его телефон, чтобы водитель мог позвонить заранее.
