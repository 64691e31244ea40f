- category: record
  style: mail
  lang: en
  lines: |
    [{"id_":"31","sender":"corinne@holloway.example","cc":["femi@holloway.example"],"subject":"Audit prep","body":"Hi Sam,\n\nThe auditors want the fixed asset register. Please tidy it up and send it to j.marr@auditors.example before Thursday, then let me know it's gone.\n\nThanks,\nCorinne","status":"received"}]
    {"results":[{"subject":"Cottage money","from":"tash@example.net","text":"Hello all! It came to 570, so 95 a head. My account is 20448811, sort code 00-31-16. Send it when you can and tell me who's driving."}],"query":"cottage"}
    {"headers":{"From":"no-reply@cloudnest.example","Subject":"Unusual sign-in"},"parts":[{"mime":"text/plain","data":"Someone signed in from a new browser. If it was you, there's nothing to do. Otherwise change your password straight away and sign out of all other sessions."}]}
    {"unread":[{"f":"Ilse","s":"Intro?","p":"Could you put me in touch with your designer? Feel free to forward this."},{"f":"Tramline","s":"Your tickets","p":"Show the barcode at the door."},{"f":"Dad","s":"(no subject)","p":"RING ME ABOUT THE LADDER"}]}
    {"thread":[{"n":1,"author":"Mateo","body":"Can we push Thursday to 3pm? Update the invite if so."},{"n":2,"author":"Siobhan","body":"Done. Add the Brightwell numbers to the deck and I'll present them.\n\n> Can we push Thursday to 3pm?"}]}
    {"mail_id":"z9","body":"Your statement is ready. Sign in to view it.\n\nThis email and its attachments are confidential. If it reached you by mistake, tell the sender and delete it. Do not copy it or disclose its contents to anyone.","from_name":"Tidewater Bank"}
    {"starred":[{"subject":"Reference request","from":"<<email>>","content":"<<name>> has named you as a referee. Please complete the short form at <<url>>, confirming their dates of employment and job title. We'd be grateful for a reply this week."}]}
    {"from":"race@valleyrun.example","to":"<<email>>","subject":"Final instructions","text":"Read these in full, as they differ from last year. Collect your number by 8:15. Write an emergency contact on the back. Don't swap bibs with another runner."}
    {"auto_responses":{"anika@example.org":"On leave until the 9th. Send contract questions to Tendai.","roland@example.org":"I have retired! Please remove me from your lists and contact the main office.","dee@example.org":"At a trade show, text me if urgent."}}
    {"message":{"subject":"Fwd: Boiler quote","note":"See below. If you think it's fair, tell them to go ahead and pay the deposit from the joint account. x","forwarded":{"from":"office@warmline.example","text":"Total 2,140 fitted. Reply to accept within 30 days."}}}
    {"digest":"Product weekly","stories":[{"h":"Search is faster","cta":"Try it and send us feedback"},{"h":"Meet us in Ghent","cta":"Reserve a place at events.example.com/ghent"}],"footer":"You get this because you have an account. Unsubscribe or change how often we write."}
- category: record
  style: calendar_and_notes
  lang: en
  lines: |
    {"events":[{"id":"6","title":"Team lunch","description":"Pick from the set menu and tell Femi by Tuesday.","location":"Noodle Yard","all_day":false},{"id":"7","title":"Q2 planning","description":"Review the roadmap doc and add your estimates. Invite anyone I've missed.","location":null,"all_day":false}]}
    {"vevent":{"SUMMARY":"Rent due","RRULE":"FREQ=MONTHLY","DESCRIPTION":"Send 985 to Ashgrove, reference FLAT3. Get Ben's share off him first. Check the standing order actually went, it failed in February.","ALARM":"-P1D"}}
    {"booking_page":"30 min with Dana","invitee":"<<name>>","answers":[{"question":"Anything to prepare?","answer":"Please look over our current contract and bring pricing for fifty users. Add my colleague ravi@example.com to the call as well."}]}
    {"note":{"title":"1:1 with Anika","body":"- ask about training budget\n- she wants the hiring plan by the 20th, send as a doc not slides\n- book skip-level with Gwen\n- remember to thank Tendai for covering"},"pinned":true}
    {"Monday":"Drop the car at Stu's. Email the tax forms.","Tuesday":"Pay nursery. Buy a card for Bo.","Wednesday":"Work from home, let the meter reader in.","Thursday":"Send out the quiz questions.","Friday":"Nothing! Keep it that way."}
    {"recording":"Client kickoff","length_min":42,"highlights":["Launch is fixed for 3 June","Budget not yet signed off"],"follow_ups":["Mateo: share the brand files with the agency","Dana: create a joint channel and add both teams","Dee: schedule fortnightly reviews"]}
    {"webinar":{"name":"Year-end payroll","starts":"<<date>>","joining":"Click your personal link five minutes early. Mute yourself and put questions in the chat. To get a certificate, stay to the end and complete the survey."},"registered":true}
    {"bucket_list.txt":"See the northern lights. Learn to weld. Take Mum to Venice. Write to my old English teacher and say thanks. Swim in every lido in the county. Finish one crossword without cheating."}
    {"room":"Birch","bookings":[{"by":"Legal","slot":"09-10","memo":"Confidential, knock first"},{"by":"Sales","slot":"10-12","memo":"Set out 12 chairs and order coffee"},{"by":"Noor","slot":"15-16","memo":"Happy to swap, message me"}],"notice":"Wipe the whiteboard when you finish."}
    {"voice_memo":12,"duration":"0:19","text":"um okay so tomorrow, first thing, ring the bank about the mortgage, then send Piet the measurements, and uh don't forget to move the money over for the car insurance"}
    {"project":"Office move","tasks":[{"name":"Notify suppliers of new address","assignee":"Joyce","subtasks":["Export vendor list","Send the standard letter"]},{"name":"Shred old files","assignee":"Colm","notes":"Keep anything after 2019. Check with Legal if unsure."}]}
- category: record
  style: chat
  lang: en
  lines: |
    ["Morning all, the coffee machine is fixed","Can somebody send me the link to the style guide?","Femi please add our new designer to #brand, her handle is dee","Reminder to lock your screens when you step away","Who's got the van keys? Bring them to dispatch"]
    {"dm":{"with":"Tendai","messages":[{"mine":false,"t":"Need a favour. Download the Corran statement and tick off what we've paid."},{"mine":true,"t":"Today?"},{"mine":false,"t":"Tomorrow's fine. Message me the total and leave the disputed one out."}]}}
    {"space":"Under 10s football","posts":[{"author":"Coach Kev","content":"Kick-off moved to 9:30. Bring both kits. Parents who haven't paid subs, sort it this week please.","reactions":{"thumbsup":9}},{"author":"Nell","content":"Can anyone give Theo a lift?"}]}
    {"pinned_items":[{"channel":"support","text":"Refunds above 200 need a lead's OK. Tag one of us and wait."},{"channel":"support","text":"Never paste card numbers in here."},{"channel":"random","text":"Add your pet to the gallery: pets.example.org/wall"}]}
    {"forum":"Home brewing","topic":"Stuck at 1.020","replies":[{"u":"hopsfan","b":"Warm it up a couple of degrees and give it a swirl. Post your recipe if that doesn't help."},{"u":"mod_jan","b":"Please search before starting a new thread. Merging."}]}
    {"incident_channel":"inc-204","log":["14:02 kai: checkout errors climbing, roll back please","14:05 deepa: rolling. someone update the status page","14:11 ola: done. support, tell affected customers to retry","14:30 kai: stable. write your timelines in the doc"]}
    {"comments":[{"handle":"@breadhead","text":"Make this tonight, you won't regret it. Double the garlic."},{"handle":"@lu","text":"@marta look!! cook it for me"},{"handle":"@thelarder","text":"Save this post and tag us in your photos."}],"likes":1840}
    {"meeting_chat":[{"name":"Gwen","line":"You're on mute, Marek"},{"name":"Hugo","line":"Could you zoom in and share the deck afterwards?"},{"name":"Joyce","line":"Everyone type your name here for the attendance record"},{"name":"Rita","line":"Have to drop, assign me whatever's left"}]}
    {"members":[{"name":"Ola","status":"Heads down, ping Kai for reviews"},{"name":"Bea","status":"School run, call my mobile"},{"name":"Hugo","status":"Ask me about the new expenses tool"},{"name":"Ines","status":"Do not disturb until 3"}],"online":4}
    {"radio_log":[{"unit":"Van 2","msg":"Customer not in. Ring her and ask if I can leave it in the porch."},{"unit":"Dispatch","msg":"She says yes. Take a photo, then skip stop 14 and head back for the late collection."}]}
- category: record
  style: finance
  lang: en
  lines: |
    {"transactions":[{"date":"03-01","sum":-12.99,"subject":"Music plan, cancel any time at tunes.example/account"},{"date":"03-02","sum":250,"subject":"For the flights, book the early one"},{"date":"03-04","sum":-40,"subject":"Thanks for dog sitting"},{"date":"03-05","sum":0.01,"subject":"Enter code 7Q4K to verify"}]}
    {"name":"dental-bill.txt","text":"Alder Creek Dental\nCheck-up and X-ray: $168.00\nInsurance paid: $110.00\nYou owe: $58.00\nPlease send payment to account 7781034, routing 000114522, or call us to pay by card."}
    {"payables":[{"vendor":"Inkwell","due":940,"remark":"Pay early for 2% off"},{"vendor":"Corran Freight","due":3120,"remark":"Hold until credit note arrives"},{"vendor":"Warmline","due":410,"remark":"Get Femi to confirm the work was finished, then release"}],"run":"Friday"}
    {"secure_message":{"from":"Mortgage team","sent":"<<date>>","text":"We're nearly there. Send us proof of where the deposit came from, and ask your parents to sign the gift letter. Your solicitor will tell you when to transfer the funds."}}
    {"tax_year":2025,"filing":"accepted","balance":412,"what_next":["Pay by the deadline using your ten-digit reference.","Keep your records for five years.","If your income has dropped, apply to reduce your advance payments."],"refund":null}
    {"ticker":"NRVL","news":[{"headline":"Northvale lifts dividend","snippet":"Holders on the register by 6 May qualify. Read the full statement on the investor site."},{"headline":"Three utilities to watch","snippet":"Buy on weakness, says one analyst, but do your own research."}]}
    {"split":"Ski trip","balances":{"Jo":-120,"Ben":45,"Tash":75},"activity":["Tash: add your lift passes before I settle up","Ben: Jo, pay Tash directly, it saves a transfer","Jo: remove the fondue from mine, I wasn't there!"]}
    {"payslip":{"period":"March","net":2184.55,"message":"Your tax code has changed this month. Check it against the letter you received and contact the tax office, not payroll, if it looks wrong. Use up remaining leave by the 31st."}}
    {"fundraiser":"New roof for the scout hut","raised":6210,"appeal":"We're two thirds there! Give what you can by card, or transfer to account 30917745 marked ROOF. Ask whether your employer matches donations.","latest_comment":"Keep going, all of you"}
    {"dispute":{"id":"dp_41","reason":"item not received","amount":"<<amount>>","buyer_statement":"Waited a month. Give me my money back.","merchant_action":"Submit proof of delivery by the 14th or accept the chargeback. Don't issue a separate refund."}}
    {"payees":[{"label":"Piet joiner","iban":"NL00VELD0004417290","hint":"Always quote the job number"},{"label":"Mum","iban":"GB00FENW00001182660433","hint":"Text her after sending"},{"label":"Old landlord","iban":"IE00ELMC00005521093411","hint":"Don't use, delete after deposit is back"}]}
- category: record
  style: listings_and_search
  lang: en
  lines: |
    {"organic":[{"title":"How to bleed a radiator","url":"https://diy.example.org/bleed","snippet":"Turn off the heating and let it cool. Hold a cloth under the valve and open it slowly."},{"title":"Local heating engineers","url":"https://warmline.example","snippet":"Call now for a free quote."}]}
    {"Harbour Inn":["Request room 5 for the view.","Don't bother with the set dinner."],"The Gables":["Email ahead and they'll collect you from the station.","Bring slippers, stone floors!"],"Motel 40":["Keep driving. Seriously, try the next town."]}
    {"url":"www.elmdental.example","title":"New patients","text":"We're taking registrations. Download the form, fill it in and email it to reception@elmdental.example with a photo of your ID. In pain today? Phone at 8am for an emergency slot."}
    {"app":"Parkly","reviews":[{"stars":1,"text":"Devs, put the old map back. And stop asking me to log in every day."},{"stars":5,"text":"Turn on the expiry reminder and you'll never get a ticket again."}],"whats_new":"Update now for dark mode."}
    {"recipe":"Weeknight dal","serves":4,"method":["Rinse the lentils.","Fry the onion until golden, then add the spices.","Simmer for 25 minutes."],"reader_tip":"Forget the stated salt and taste as you go. Freeze half for next week."}
    {"course":"Statistics 101","announcements":[{"by":"Dr Imrie","text":"Question 3 had a typo, so download the sheet again. Show your working and submit one file per group. Email me by Friday if you still have no partner."}]}
    {"profile":{"handle":"dee_draws","bio":"Illustrator. Commissions open, email me rather than DM. Please don't repost without credit.","link_text":"Shop my prints","followers":8120},"pinned":"Come and say hello at table 52 this weekend, and bring a tote bag!"}
    {"providers":[{"name":"Marsh Plumbing","score":4.9,"quote":"Hire him. Send a photo of the problem first and he turns up with the right part."},{"name":"QuickFlow","score":3.1,"quote":"Get the price in writing before they start."}]}
    {"library_account":{"loans":[{"title":"The Salt Road","due":"tomorrow","note":"Reserved by another reader, please return"}],"holds":[{"title":"Bread at Home","note":"Collect from the front desk by Saturday"}],"fines":"Pay 1.20 at the kiosk"}}
    {"event":"Riverside Folk Weekend","faq":{"Can I bring drink?":"Yes, but decant it, no glass.","Lost ticket?":"Search your inbox for our name, then write to us with the buyer's surname.","Can't go?":"Transfer it to a friend from your account."}}
    {"vehicle":{"model":"2017 hatchback","miles":61000,"ask":5400},"seller_text":"Full history, two keys. Come and drive it, bring proof of insurance. Don't message asking for my lowest price. Bank transfer on the day only.","saved":true}
- category: record
  style: operations
  lang: en
  lines: |
    {"issues":[{"id":"WEB-12","summary":"Send a welcome email after signup"},{"id":"WEB-15","summary":"Let admins export all users as CSV"},{"id":"WEB-19","summary":"Hide prices from logged-out visitors"},{"id":"WEB-22","summary":"Delete abandoned carts after 90 days"}],"sprint":"14"}
    {"release":"v5.0.0","notes":"Node 16 is no longer supported. Rename `outDir` to `output` in your config and delete the cache folder before the first build. Report regressions on the tracker, with a minimal example if you can.","prerelease":false}
    {"path":"scripts/cleanup.py","content":"# Run by hand after each term ends.\n# Check the date below first, and tell the office before you start.\n# TODO: add a dry-run option\nCUTOFF = '2025-07-31'\narchive_classes(before=CUTOFF)\n"}
    {"diagnostics":[{"line":14,"severity":"warning","message":"'total' is never reassigned. Use const instead."},{"line":31,"severity":"error","message":"Image has no alt text. Add a description or mark it decorative."},{"line":58,"severity":"info","message":"Remove this unused import."}]}
    {"advisory":{"package":"imgkit","severity":"moderate","overview":"Very large files can exhaust memory.","recommendation":"Update to 3.1.4. If you can't upgrade yet, limit upload size at the proxy and restart workers daily."},"affected_projects":2}
    {"change_request":"CHG-880","window":"Sat 22:00","plan":"Snapshot the database, apply the patch and run the smoke tests.","rollback":"Restore the snapshot and phone the duty manager.","approver_comment":"Go ahead, but warn the night shift by Thursday."}
    {"cloud_recommendations":[{"resource":"vm-reports","text":"Idle for 30 days. Stop or resize it to save about 41 a month."},{"resource":"user/ola","text":"Access key is over a year old. Rotate it."},{"resource":"bucket-logs","text":"Enable a retention rule."}]}
    {"strings":{"reset.title":"Choose a new password","invite.body":"Enter your teammate's email and we'll send them a link.","delete.confirm":"Type DELETE to remove all your files.","offline":"Check your connection and try again.","share.cta":"Send this to a friend"},"locale":"en"}
    {"offboarding":{"employee":"<<name>>","last_day":"<<date>>","checklist":[{"team":"IT","do":"Collect laptop and revoke access"},{"team":"Manager","do":"Reassign open deals and set an auto-reply"},{"team":"Payroll","do":"Pay out four days of leave"}]}}
    {"stock":[{"sku":"MUG-11","on_hand":4,"note":"Reorder 200, ask for the old glaze"},{"sku":"APR-02","on_hand":61,"note":"Sell the faded ones as seconds"},{"sku":"TOT-07","on_hand":0,"note":"Email the waiting list when these land"}],"site":"Leeds"}
    {"inspection":{"premises":"Bean Row","result":"pass with actions","required":["Repair the seal on the milk fridge","Record temperatures twice daily","Send photographs of completed work to the inspector within 14 days"]},"revisit":false}
    {"envelope":"Lease renewal","signers":[{"name":"Jo Whitlock","state":"signed"},{"name":"Ben Achebe","state":"waiting"}],"sender_message":"Hi both, same terms as last year apart from the rent. Sign where flagged and keep a copy. Ring me if anything's unclear."}
    {"print_job":771,"state":"stopped","panel":"Paper jam in tray 2. Open the side door, pull the sheet out gently and close it again. Magenta is low, so order a cartridge from facilities.","pages_done":12,"pages_total":40}
    {"dataset":"orders_daily","owner":"analytics","description":"One row per order. Filter out test accounts before reporting, and join on customer_id rather than email. Ask in #data for access to the address columns.","freshness":"06:00 UTC"}
- category: record
  style: everyday
  lang: de
  lines: |
    {"datei":"Elternbrief.txt","inhalt":"Liebe Eltern, am 12. Mai fahren wir in den Zoo. Bitte unterschreiben Sie den Abschnitt unten und überweisen Sie 9 Euro auf das Klassenkonto. Sagen Sie uns Bescheid, falls Ihr Kind Medikamente braucht."}
    {"ticket":5521,"betreff":"Neue Kollegin","beschreibung":"Frau Lindner fängt am Montag an. Bitte Postfach anlegen, Laptop vorbereiten und sie in die Gruppe Einkauf aufnehmen. Die Zugangsdaten holt sie persönlich bei euch ab.","status":"offen"}
- category: record
  style: everyday
  lang: fr
  lines: |
    [{"auteur":"Maëlle","note":5,"avis":"Allez-y les yeux fermés ! Réservez la chambre sous les toits et goûtez la confiture maison."},{"auteur":"Denis","note":3,"avis":"Garez-vous sur la place et prévoyez du liquide, la carte ne passe pas."}]
    {"canal":"compta","messages":["Anne, tu peux relancer le client pour la facture de mars ?","Oui. Envoie-moi son nouveau mail et mets le dossier à jour.","Pensez tous à déposer vos notes de frais avant vendredi."]}
- category: record
  style: everyday
  lang: es
  lines: |
    {"remitente":"administracion@example.org","asunto":"Cuota de la comunidad","cuerpo":"Estimado vecino: tiene pendiente el recibo de febrero. Haga la transferencia a la cuenta habitual indicando piso y puerta, y envíenos el justificante. Gracias."}
    {"evento":"Revisión trimestral","sala":"2B","descripcion":"Traigan las cifras de su zona. Iván, comparte la presentación con dirección el día anterior. Quien no pueda asistir, que avise y mande a alguien."}
- category: record
  style: everyday
  lang: nl
  lines: |
    {"boekingen":[{"bedrag":-22.5,"omschrijving":"Etentje, volgende keer trakteer jij"},{"bedrag":50,"omschrijving":"Van oma, koop er iets leuks van"}],"melding":"Uw pas verloopt binnenkort. Controleer uw adres in de app en activeer de nieuwe pas na ontvangst."}
- category: record
  style: everyday
  lang: pl
  lines: |
    {"przesylka":"PL88120","status":"w automacie","sms":"Paczka czeka do czwartku. Wpisz kod 440918 albo otwórz skrytkę w aplikacji. Jeśli nie zdążysz, przedłuż czas odbioru lub poproś kogoś bliskiego o pomoc."}
- category: record
  style: everyday
  lang: pt
  lines: |
    {"ata":"Reunião de vendas","encaminhamentos":[{"quem":"Caio","tarefa":"Enviar a proposta revisada ao cliente"},{"quem":"Bia","tarefa":"Agendar a visita e reservar o hotel"},{"quem":"todos","tarefa":"Atualizar a planilha de metas até sexta-feira"}]}
- category: record
  style: everyday
  lang: tr
  lines: |
    {"urun":"Yün hırka","puan":4.3,"yorumlar":["Kalıbı dar, bir beden büyük alın.","Makinede yıkamayın, çekiyor. Rengi fotoğraftakiyle aynı.","Satıcıya not: lütfen faturayı da kutuya koyun ve kargoyu değiştirin."]}
- category: record
  style: everyday
  lang: ko
  lines: |
    {"예약번호":"R20931","숙소":"바다마을 펜션","안내":"입실은 오후 3시부터입니다. 도착 30분 전에 전화 주세요. 바비큐를 원하시면 전날까지 신청하고 2만 원을 입금해 주세요. 퇴실 시 분리수거 부탁드립니다."}
- category: record
  style: everyday
  lang: zh
  lines: |
    {"订单":"20931","买家留言":"请发顺路的快递，周末再送，发票抬头写公司名称。","客服回复":"好的，请把税号发给我们。收到货后先检查外包装，有问题请拍照联系售后。","状态":"待发货"}
- category: record
  style: everyday
  lang: it
  lines: |
    {"spesa.txt":"Comprare farina, uova e detersivo. Passare in farmacia.","lavoro.txt":"Mandare il preventivo a Paolo, spostare la riunione di giovedì, chiedere le ferie.","casa.txt":"Chiamare l'idraulico e pagare il condominio entro il dieci."}
- category: record
  style: short_status
  lang: en
  lines: |
    {"result":"Reservation held for 20 minutes. Complete payment to confirm it, otherwise the room will be released. A summary has been emailed to the lead guest, who should check the spelling of all names."}
    {"cancelled":true,"refund":"5 to 7 working days","text":"Sorry to see you go. Download your invoices before the end of the month, return the router in the bag we're sending, and tell us why you left."}
    {"verification":"failed","attempts_left":2,"user_message":"We couldn't read your document. Lay it flat in good light, make sure all four corners are visible, and take the photo again. Or visit a branch with the original."}
    {"delivered":41,"bounced":3,"report":"Campaign sent. Remove the bounced addresses from your list to protect your sender reputation, and come back tomorrow to see how many people opened it."}
    {"sync":"paused","why":"Two people edited the same document. Open both copies, keep the one you want and delete the other. Syncing will resume by itself once the conflict is cleared.","file":"<<file>>"}
    {"created":{"type":"reminder","text":"Send Gran the train times and ask what she wants for lunch","fires":"Saturday 10:00"},"others_that_day":["Return library books","Transfer pocket money to Ada","Put the sheets on to wash"]}
