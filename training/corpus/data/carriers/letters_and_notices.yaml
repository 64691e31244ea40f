- category: email
  style: colleague
  lang: en
  lines: |
    From: Renate Okafor <renate@example.com>\nTo: Product leads\nCc: <<name>>\nDate: <<date>>\nSubject: Thoughts on retiring the basic plan?\n\nAll,\n\nI keep going back and forth on this. The basic plan brings in six percent of revenue and nearly half of our support tickets. Do we close it to new customers, raise the price, or leave it alone? What would you do in my place?\n\nRead the attached analysis, especially the churn table, and send me a paragraph each by Thursday. Argue against me if you can. Is there anything in the reseller contracts that ties our hands? Please keep this to yourselves until we've decided, as I don't want the support team hearing it second hand.\n\nRenate
    Hi Callum, I've been through the survey drawings and have a few queries. Why does the drain run under the extension on sheet 2 but around it on sheet 5? Which is current? Has anyone actually lifted the manhole cover? Send me the original CAD files rather than PDFs, and copy in the structural engineer so that we're all looking at the same thing. If you're on site tomorrow, take a few photos of the north wall with a tape in shot. Don't order the steel yet. I'd rather lose two days than cut a beam twice. Regards, Mina
    Subject: sanity check?\n\nAm I reading this chart right, or did returns really triple in May? Could it be the new packaging? Have a poke at the raw data when you get a sec and let me know your take. No need for anything polished. If it's real, grab fifteen minutes with me before the ops review.
    Change of plan, everyone. Scrap the agenda I circulated on Monday. The regional director is coming, so instead please prepare five minutes on your biggest account. What do they buy, what do they complain about, and who else is courting them? Email your notes to Harriet tonight and she'll put them in order.
    Dear Dr Vance,\n\nWould you be able to review the enclosed manuscript on migratory eels for us? We ask for reports within three weeks. Please comment on the methods, say whether the conclusions follow from the data, and recommend acceptance, revision or rejection. Treat the paper as confidential. If you have a conflict of interest or simply lack the time, could you suggest two other readers? Use the links below to accept or decline.\n\nWith thanks,\nThe editorial office
    Ben, I'm stuck at the airport and the tender is due at noon. The final version is <<file>> in the bids folder. Upload it to the council's portal, save the confirmation page and text me when it's done. Did Sunita sign the declaration? If not, catch her before her ten o'clock. I owe you lunch.
    Subject: Re: mentoring. Of course, I'd be glad to. Before we meet, jot down where you'd like to be in two years and what you think is in the way. What kind of work makes you lose track of time? Whose job do you envy? Send it over a day ahead and choose a café you like.
    hiya, me again. wrong attachment, sorry!! delete that one and use this. can you check the dates on slide 9 and tell me if the joke at the start is too much? be honest. also do you know who does the name badges now that Pauline's gone? need twelve by weds and nobody is answering
    Colleagues, the auditors arrive on the 9th. Please export the list of everyone with access to your systems, mark any leavers, and return it to compliance@example.org. Are there shared logins still in use? Declare them now. If an auditor asks you something you don't know, say that you'll find out. Do not tidy up or backdate any records.
    Hi both, connecting you as promised. Ravi runs the community kitchen I was raving about; Elke has a van and free Thursdays. Ravi, could you explain what the collection round involves? Elke, tell him about your cold boxes. Move me to bcc and take it from here, and do let me know how it turns out.
    Morning Lou. Episode 31 is edited and in the usual place. Listen from 18:00; is the bit about her old employer safe to keep? Write a short description and three possible titles, then schedule it for Thursday. Remember to mention the live show at the end of the notes. What did you make of the new intro music?
    Cousins! Grandpa turns ninety in March and we're making a book. Send me one photo and a memory of about a hundred words. Who has the slides from the lake house? Does anybody have an address for Aunt Vi? Chip in twenty each for printing if you can, and not a word to him, please.
- category: email
  style: customer
  lang: en
  lines: |
    Subject: Fourth message about my broadband\n\nTo whoever reads this,\n\nI moved in on the 2nd and still have no connection. Your engineer failed to turn up twice, and each time I lost a day's pay. Does anyone there look at the notes on an account? Please read the earlier messages below before replying, and don't ask me to restart a router that has no line to connect to.\n\nI would like three things. Give me a firm appointment this week. Remove the charges for the period without service. Tell me how to claim for the missed visits. If you can't authorise that, pass this to a manager who can.\n\nAccount <<number>>\nH. Lindqvist
    Hello, we're a charity with nine staff and are thinking of using your scheduling tool. Do you offer a non-profit discount? Can volunteers see the rota without an account? Where is the data kept? Please send a price list and, if you have one, a recording of a demo. Could someone call me on Friday morning?
    I've just realised that I put my old address on the order I placed ten minutes ago. Can you stop it before it ships? Send it to 14 Quarry Lane instead and update my profile to match. It's a present, so please leave the receipt out of the box. Will this delay delivery at all?
    Locked out again. New phone, so the authenticator codes are gone, and I never printed the backup ones. What do you need from me to prove it's my account? I can send ID or the last invoice. Please treat this as urgent, since I run payroll tomorrow, and tell me how to avoid this in future.
    Dear box office, I have two seats for Saturday's matinee but my mother has broken her hip. Is it possible to exchange them for a date in May? Are there aisle seats with no steps? Charge any difference to the card I used before, and post the new tickets, as she likes to keep them.
    Your technician serviced our boiler on Monday and it now bangs whenever the heating comes on. Is it safe to keep using? Should the pressure gauge be in the red? Ring me on my mobile rather than the landline, and please send someone today if possible, because we have a newborn in the house.
- category: email
  style: vendor
  lang: en
  lines: |
    From: billing@timber.example\nTo: accounts@example.net\nSubject: Statement of account, February\n\nDear customer,\n\nThree invoices remain open: 7714 (420.00), 7760 (1,115.50) and 7802 (96.20). Please check them against your ledger and pay the total of 1,631.70 by the 28th.\n\nAccount name: Northfield Timber\nAccount number: 55201984\nReference: your customer code\n\nMissing a copy? Reply with the number and we'll resend it. Disputing a line? Pay the remainder and tell us which one. Our bank details have not changed; if you get a message claiming otherwise, phone us before sending any money.
    Hi Georgia, the illustrations are finished and my invoice is attached. Could you put it through this week's payment run? It's <<amount>> to the same account as last time. Download the full-size files within seven days, and credit me as shown in the contract. Are you still thinking about a second book in the autumn?
    Your container has arrived at the port and is awaiting clearance. Please remit duty and handling of 2,940.00 to our client account, number 60017745, quoting the file reference. Send us the packing list and the certificate of origin as well. Can your warehouse unload on Wednesday? Confirm by noon, as storage charges start on Thursday.
    Dear choir members, subs for the spring term are now due. Transfer 45 to the society's account, number 31877402, with your surname as the reference, or hand me a cheque at rehearsal. Finding it a stretch this year? Have a quiet word. And please return your copies of the Requiem with the pencil marks rubbed out.
    Your tax return is ready for approval. Read it through and sign electronically by the 20th. Did you have any other income, such as rent or dividends? Tell me before signing. Pay the balance directly to the tax office using the reference on page one, and settle our fee separately to the account on the enclosed bill.
- category: email
  style: landlord_school_recruiter
  lang: en
  lines: |
    Dear Ms Abara,\n\nThank you for giving notice on Flat 6. Before the inspection on the 30th, please defrost the freezer, clean the oven, replace any dead bulbs and take all rubbish with you. Do not fill picture holes yourself. Photograph the meters and send the readings to your suppliers. Return all three keys to our office by noon.\n\nWould you like to be present at the inspection? Which account should the deposit go back to? Complete the enclosed form and we will release it within ten days. Remember to cancel your standing order after the last payment.\n\nLettings team
    Subject: Absence today. Our register shows that Mateo has not arrived this morning and we have had no message. Is he unwell? Please call the attendance line or reply with the reason. Keep him at home for 48 hours after any sickness. If you believe he set off for school, contact us immediately on the main number.
    We're delighted to offer you the post of laboratory technician. Review the attached terms, sign on the last page and return them by <<date>>. When could you start? May we now approach your referees? Bring proof of your right to work on the first morning, and don't resign from your present job until we confirm the checks.
    Hello, a former colleague of yours has named you as a referee. How long did you work together, and in what capacity? How would you describe her reliability? Would you hire her again? A few lines in reply will do. Please answer by Friday, or let me know if you'd prefer to talk by phone.
    Your student aid file is incomplete. Upload last year's income statement and a signed verification worksheet through the portal. Do not send them by email. Have your family's circumstances changed since you applied? Book an appointment with an adviser. Act before July 1, otherwise your award may not be ready in time for the fall bill.
- category: email
  style: automated_notice
  lang: en
  lines: |
    From: Meadow Bank <no-reply@meadow.example>\nSubject: You've added a new payee\n\nHello <<name>>,\n\nA payee named J PATEL JOINERY was added to your current account today at 14:07.\n\nWas this you? Then there's nothing more to do.\nWasn't you? Call us straight away and freeze your account in the app.\n\nBefore you pay someone new, stop and think. Were you contacted out of the blue? Are you being hurried? Check the details using a number that you already trust, and send a small amount first.\n\nPlease don't reply to this email. This message is intended only for the addressee. If it has reached you in error, do not copy, disclose or act on it; inform us and destroy it.
    Payment failed | We couldn't charge your card ending 8840 for your music plan. We'll try again in three days. To keep listening, update your billing details or choose another method. Already fixed it? Disregard this notice. Want to leave instead? Cancel any time from your account page. Help centre | Contact us | Privacy policy
    ACTION REQUIRED: timesheets for the period ending Sunday close at 17:00 today. Enter your hours, allocate them to a project and press Submit. Managers, approve or reject all pending entries by 10:00 tomorrow. On leave? Ask your delegate. Late entries will be paid next month. This reminder was generated automatically by the payroll system.
    We missed you! Our driver called at 11:52 but nobody could sign. Collect your package from the depot after 4 pm, bringing this notice and ID, or arrange redelivery at <<url>>. Sending someone else? Write their name on the card. Pick it up within ten days or it will be returned to the sender.
    [EXTERNAL] Use caution with links and attachments. Do not enter your password unless you recognise the sender.\n\nYara has shared "Site budget v4" with you and left a note: "Can you fill in column F and check my totals?" Open the spreadsheet to respond. Don't want these emails? Change your notification settings or mute this file.
    Your new debit card is in the post. When it arrives, sign the back and activate it in the app or at any cash machine. Cut the old one through the chip. Remember to give the new expiry date to any services that bill you. Nothing after seven working days? Let us know and we'll cancel it.
    Notice of a security incident. Last month an unauthorised party accessed a system holding names and email addresses. What should you do? Choose a new password, and change it anywhere else you used the same one. Watch your statements. Be wary of messages that mention this incident and ask for money. Read the full account on our website.
    Delivery has failed to these recipients: <<email>>. The address could not be found. Check the spelling and try again. Did it come from your autocomplete list? Remove the entry and retype it in full. If the problem continues, forward this report to your mail administrator and include the diagnostic text below. Status: 550 5.1.1 user unknown.
- category: email
  style: marketing
  lang: en
  lines: |
    Subject: When did you last really switch off?\n\nPicture it: no alarms, no inbox, just pines and a wood stove. Book two nights in any of our cabins this winter and stay a third for free. Bring the dog. Bring the board games. Leave the rest to us.\n\nCan't choose between lake and forest? Answer three questions and we'll match you. Buying for somebody else? Send a gift card in seconds. Hurry, the offer ends on Sunday.\n\nYou're receiving this because you stayed with us. Update your details, or click here to unsubscribe.
    Will you help us reach 500 winter coats? We're 140 short with a week to go. Give 15 today, or drop a clean coat at any of our shops. Can't donate just now? Forward this to three friends, or post it on your street's group. Ask your employer about matching gifts, too. Thank you, neighbour.
    How are you getting on with your new kettle? Tell other shoppers what you think. Choose a star rating, add a photo and write a sentence or two; it takes a minute. Something not right? Contact us first and we'll sort it out. Follow us for descaling tips, and check out the matching toaster while stocks last.
    Day 3 of your trial: time to build your first board. Click New, pick a template and drag in a few tasks. Work better with company? Invite your team and connect your calendar. What are you hoping to get done this month? Just reply and tell me. I read every answer. Saskia, customer success
- category: email
  style: everyday
  lang: de
  lines: |
    Sehr geehrte Mieterinnen und Mieter, am 12. März werden die Rauchmelder geprüft. Bitte sorgen Sie dafür, dass zwischen 8 und 12 Uhr jemand zu Hause ist. Sie sind verhindert? Geben Sie den Schlüssel beim Nachbarn ab oder vereinbaren Sie einen Ersatztermin. Entfernen Sie außerdem bis dahin alle Fahrräder aus dem Treppenhaus.
- category: email
  style: everyday
  lang: es
  lines: |
    Hola, Andrés:\n\nTe adjunto la factura de marzo. ¿Podrías hacer la transferencia a la cuenta de siempre antes del día 15? Indica el número de factura en el concepto. Ignora la que te mandé ayer, que tenía mal el IVA. Por cierto, ¿qué te parecieron las muestras? Dime algo y preparo el pedido.
- category: email
  style: everyday
  lang: fr
  lines: |
    Bonjour Camille,\n\nQue penses-tu de la maquette ci-jointe ? Le titre n'est-il pas trop long ? Relis surtout la deuxième page et renvoie-moi tes corrections d'ici mercredi. Peux-tu aussi me transférer le devis du photographe ? Je ne le retrouve plus. Propose-moi un créneau si tu préfères en parler de vive voix.
    Votre colis est disponible en point relais. Présentez une pièce d'identité et le code reçu par SMS. Retirez-le sous huit jours. Vous ne pouvez pas vous déplacer ? Donnez procuration à un proche. Ceci est un message automatique, merci de ne pas y répondre. Pour gérer vos alertes, rendez-vous dans votre espace client.
- category: email
  style: everyday
  lang: zh
  lines: |
    尊敬的客户：您尾号6621的信用卡本期账单已出，应还金额2380元，请于25日前还款。如已还款，请忽略本邮件。对交易有疑问？请拨打卡片背面的客服电话。请勿向任何人透露密码或验证码。本邮件由系统自动发送，请勿直接回复。
- category: email
  style: everyday
  lang: ja
  lines: |
    佐藤さん、お疲れさまです。来週の提案資料を共有します。構成についてどう思われますか。特に五ページ目の見積もりを確認して、木曜までにコメントをください。先ほど送ったファイルは古い版なので破棄してください。打ち合わせは金曜の午後でいかがでしょうか。
- category: email
  style: everyday
  lang: ru
  lines: |
    Здравствуйте! Я оплатила заказ неделю назад, но статус до сих пор не изменился. Когда его отправят? Можно ли поменять доставку на самовывоз? Если товара нет в наличии, отмените заказ и верните деньги на карту. Пожалуйста, ответьте письмом, а не звонком: днём я на занятиях и не могу взять трубку.
- category: faq
  style: question_headings
  lang: en
  lines: |
    Jury service: common questions\n\nDo I have to attend?\nYes, unless you are excused. Return the form within seven days either way.\n\nCan I change the date?\nOnce. Explain why, and list the weeks when you are free.\n\nMay I talk about the case at home?\nNo. Do not discuss it, post about it or look it up online. If the judge tells you to disregard something you have heard, put it out of your mind.\n\nWhat should I bring?\nYour summons, identification and a long book. Keep your travel receipts and claim at the end.
    Is your small business ready for a bad day? Who can pay wages if you are in hospital? When did you last restore a file from backup? Where are the insurance papers? Could you reach your customers without your phone? Go through these with a partner, circle every "don't know", and fix one each month.
    Music round! How many strings does a cello have? Which instrument gives the orchestra its tuning note? What does "forte" mean? Name the composer of The Four Seasons. Write your team name at the top and hand the sheet to the bar. Answers, for the host only: four; the oboe; loud; Vivaldi. Read each question twice.
- category: how_to
  style: handbook_and_advice
  lang: en
  lines: |
    Taking minutes\n\nGet the agenda in advance and use it as your outline. Sit next to the chair. Record decisions rather than discussion, and give each action an owner and a date. If you miss something, interrupt and ask: what did we just agree?\n\nAfterwards, write up within a day. Use the past tense and a neutral tone. Leave out who said what unless somebody asks for their objection to be noted. Format the actions as a table at the end. Send the draft to the chair first, then to everyone, and file the signed copy with the papers.
    Before releasing any payment, match the invoice to the order and the delivery note. Is the supplier new? Have the bank details changed? Ring them on the number already on file. Get a second signature above 5,000. Never act on an emailed instruction to skip these steps, whoever appears to have sent it.
    Writing alt text: describe what matters about the picture in one sentence. Don't begin with "image of". Include any words that appear in it. Is it purely decorative? Leave the field empty. For a chart, give the main trend and link to the figures. Test the page with a screen reader before you publish.
    Interpreters should speak in the first person and translate everything that is said, including asides. Do not add, soften or summarise. Didn't catch a term? Ask for it again and tell both parties why. Offer no opinion of your own. Destroy your notes at the end of the appointment, and keep what you heard confidential.
    Guidance for poster judges. Spend about eight minutes with each student. Ask what question they set out to answer and what they would do differently. Score clarity, method and originality from one to five. Disregard print quality. Add one encouraging sentence and one suggestion, and return your forms to the desk before the lunch break.
    Texting a customer? Say who you are first. Stay under 160 characters, use no emojis and include only one link. Send between nine and six. Always finish with how to opt out. If they reply with a complaint, stop texting and pick up the phone. Copy the conversation into their record before your shift ends.
    Debate night rules: argue the side you are given, whatever you believe. You have four minutes, with a knock at three. Address the chair. Define the motion, make no more than three points and answer your opponent's best one. Want to interrupt? Stand and wait to be accepted. Audience, save your questions for the end.
    Keeping your food diary: write down everything you eat and drink for seven days, at the time rather than from memory. Estimate portions in cups or spoons. Where were you, and how hungry did you feel? Don't change your habits to impress us. Missed a day? Carry on, and bring the booklet to your next visit.
    Leaving the company? Transfer ownership of your documents to your manager and write a page on each unfinished project. Set an automatic reply that names your successor. Download your payslips while you still can. Remove personal files, submit your last expenses, and hand in your laptop, charger and pass by three on your final day.
- category: chat
  style: threads_and_notes
  lang: en
  lines: |
    #incident-checkout\n14:02 tess: card payments failing for about a fifth of customers. who's around?\n14:03 arjun: here. what changed today?\n14:04 tess: only the tax service. can you pull its logs?\n14:09 arjun: timeouts everywhere. roll it back, don't wait for me\n14:11 tess: rolling. Mo, update the status page and tell support what to say\n14:12 mo: on it. should I mention refunds?\n14:13 tess: not yet. just say we're working on it and nobody was charged twice\n14:26 arjun: errors are back to normal. keep watching for an hour, then write up the timeline and book a review for tomorrow
    Zoe: cabin is booked!! send me 85 each by friday\nFinn: same account as last time?\nZoe: yep. who's driving?\nIsla: me, room for three. pack light, and somebody bring a corkscrew this year\nFinn: can we stop for food on the way\nZoe: make a list and pin it. no more than ONE board game, Finn
    Comment on paragraph 3: Do we have a source for this? Cite it or cut it.\nComment on the heading: Rephrase as a statement.\nReply: Better now?\nComment on table 2: Round these to whole numbers and sort by region.\nReply: Done. Accept my changes if you're happy, and resolve the thread so that Pia can lay it out.
    First marathon in six weeks and my knee has started aching. Push on or rest? What would you do?\n\nslowcoach: See a physio, don't ask the internet. Meanwhile swap a run for a swim. How old are your shoes?\nhillrep: Forget your target time. Tear up the plan and just get to the start line healthy.
    Feature request: let me export my notes as plain text. Is this on the roadmap?\n\nTeam: Could you tell us more about how you'd use it? One file or many? Upvote the first post rather than adding "+1", and subscribe for updates. In the meantime, select everything and use Print to PDF. Merging with the older request.
    Lunch and learn: reading a balance sheet. Thursday, 12:30, kitchen. Ever nodded along when someone said "accruals"? This one's for you. Accept by Tuesday so we can order enough pizza, and note any dietary needs in your response. Bring a pen. Submit questions anonymously beforehand if you like. Watch the recording later if you're off.
    note to self, before the fair: charge the card reader. print more price tags. ask Jo if I can borrow the gazebo weights. did I pay for the pitch?? check and send the 30 if not. post a photo of the new mugs thurs night. get change from the bank. DON'T forget the tablecloth again
    Selling: oak desk, 60, collection only.\nBuyer: Is this still available? Would you take 45?\nSeller: Meet me at 50. Can you come tonight?\nBuyer: Send me the measurements first, not sure it fits the car.\nSeller: 120 by 60, legs come off. Bring an Allen key and a friend, and ring when you're outside.
- category: review
  style: advice_to_reader
  lang: en
  lines: |
    I've used this sewing machine nearly every day for a year, so here is what I wish I'd known. Buy decent thread, because it shreds the cheap stuff. Change the needle far more often than you think. Getting a bird's nest underneath? Rethread the top with the foot raised before you blame the bobbin. Can it handle denim? Two layers, yes; turn the wheel by hand over seams. Skip the accessory bundle and put the money towards a walking foot and a good lamp. If you're a beginner choosing between this and the computerised one, get this, and spend the difference on a class.
    Beautiful riad, impossible to find. Have them meet you at the taxi drop-off and politely decline other offers of directions. Eat dinner in on your first night, and order it by noon. Light sleeper? Avoid the ground floor. Go up to the terrace at sunset, and remember to keep some cash back for the city tax.
    Is it the best pizza in town? Probably. Is the service chaotic? Completely. Call your order in rather than using the website, and ask for it well done. Get the one with honey and chilli. Check the box before you drive off, since they've forgotten our dips twice. Park behind the launderette, not out front.
- category: code
  style: programming_qa
  lang: en
  lines: |
    Why does my function remember values from earlier calls?\n\n    def add(item, basket=[]):\n        basket.append(item)\n        return basket\n\nI expected a fresh list each time. Is this a bug in Python?\n\nAnswer (212 votes): The default is created once, when the function is defined. Use the following code in your version instead:\n\n    def add(item, basket=None):\n        basket = [] if basket is None else basket\n        return basket + [item]\n\nRun it twice and compare the output. Then search your project for other mutable defaults, and switch on the linter rule that catches them.\n\nComment: Does the same apply to dicts? Yes, treat them the same way.
    Traceback (most recent call last):\n  File "train.py", line 22, in <module>\n    model.fit(x, y)\nValueError: Expected 2D array, got 1D array instead\n\nWhat shape does it want?\n\nOne row per sample. Add this just before the call:\n\n    x = x.reshape(-1, 1)\n\nDo the same to your test data, and leave y as it is. Print both shapes to confirm.
    My container exits straight away with code 0. How do I keep it running?\n\nYour server is going into the background. Change the last line of the Dockerfile to:\n\n    CMD ["nginx", "-g", "daemon off;"]\n\nRebuild the image and check the logs. Can't reach it from the browser? Publish the port with -p, and remove the old container first.
    Spreadsheet lookup returns #N/A although I can see the value. What gives?\n\nOne side is probably text. Put this in C2 and fill down:\n\n    =XLOOKUP(VALUE(TRIM(A2)), Stock!A:A, Stock!B:B, "missing")\n\nOn an older version? Use INDEX with MATCH. Filter for "missing" afterwards and inspect those rows by hand, and share a sample sheet if you're still stuck.
    class Exporter:\n    """Base class for report writers.\n\n    Subclass this and implement write_row(). Use it as a context manager so that the file gets closed. Need a header? Set `columns` before the first write. Do not share an instance between threads.\n\n    Example:\n        >>> with CsvExporter("out.csv") as out:\n        ...     out.write_row(["pears", 4])\n    """
