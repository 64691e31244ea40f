- category: record
  style: travel
  lang: en
  lines: |
    {"hotel":"Seaview House","rating":4.2,"reviews":["Lovely staff. Ask for a top floor room and skip the paid parking, the street is free after six.","Book the spa as soon as you arrive or you won't get a slot.","Thin walls, decent breakfast."]}
    {"Casa Oriol":"Rating 4.6. Get the tasting menu and let them choose the wine.","Noodle Yard":"Rating 4.1. Cash only, so stop at the machine first.","The Larder":"Rating 3.2. Save your money and eat at the market instead."}
    {"pnr":"KX7P2M","segments":[{"from":"MAN","to":"LIS","departs":"06:25"}],"remarks":["Check in online to avoid the airport fee.","Pack power banks in your hand luggage.","If you booked for someone else, forward this itinerary to them."],"ticketed":true}
    {"stay":{"property":"Loft by the canal","nights":3},"host_messages":[{"at":"10:02","m":"Welcome! Send me your arrival time and the names of both guests for the city register."},{"at":"16:40","m":"Push the gate hard, it sticks. Please take your shoes off indoors."}]}
    [{"company":"Rova Cars","per_day":31,"feedback":"Decline the extra insurance if your card covers it. Film the car at pickup."},{"company":"Island Wheels","per_day":38,"feedback":"Phone them when you land and they bring it to the terminal. Would use again."}]
    {"disruption":{"line":"Coast","severity":"major","advice":"Buses replace trains between Arden and Whitlow. Allow an extra 40 minutes and do not travel with bicycles. Keep your ticket to claim compensation at rail.example/delay."},"updated":"07:52"}
    {"reservation":{"restaurant":"Fig & Ember","covers":6,"time":"19:30","guest_note":"It's my wife's 40th, please bring the cake out after mains and give the bill to me.","policy":"Reconfirm by replying to our text on the day."}}
    {"tour":"Glacier walk","meeting_point":"North car park","know_before":["Wear ankle boots","Sign the waiver sent to your email","Tell the guide about any medical conditions"],"cancellation":"Contact us 24 hours ahead for a full refund.","price":89}
    {"country":"Example Islands","entry":"Apply for the travel permit at least three days before departure and print the approval.","health":"See a clinic six weeks ahead.","money":"Let your bank know your dates and carry small notes."}
    {"review":{"stars":2,"author":"wanderer_71","title":"Don't believe the photos","text":"The pool was drained and nobody warned us. Ring ahead and ask."},"owner_reply":"We apologise. Please email your booking number to care@palmcourt.example and we will refund the resort fee."}
    {"baggage_case":"LIS44172","status":"located","next":"Confirm your delivery address using the link we texted you. Someone over 18 must sign for the bag. Check the contents straight away and report any damage within seven days."}
    {"places":[{"name":"Castle steps","tip":"Climb before nine to beat the coaches"},{"name":"Tile museum","tip":"Buy the combined ticket online"},{"name":"Ferry","tip":"Sit on the left going out"},{"name":"Night market","tip":"Haggle, and mind your pockets"}]}
    {"loyalty":{"tier":"Silver","miles":18240},"banner":"4,000 miles expire on <<date>>. Book a flight, shop with a partner or transfer them to a family member to keep them active.","profile_gaps":["Add your passport number for faster check-in"]}
    {"campsite":"Heron Bank","pitch":17,"arrival_info":"Stop at the barrier and ring the warden. Keep dogs on leads. Pay the remaining 42.00 at the shop, which closes at six, and collect a shower token while you are there."}
- category: record
  style: shopping
  lang: en
  lines: |
    {"order":"A-88412","items":[{"sku":"LMP-2","qty":1}],"delivery_note":"Leave with number 16 if I'm out, and text me a photo.","gift_message":"Congratulations on the new place! Send pictures once it's up.","status":"packed","total":54.0}
    [{"title":"Oak desk, good condition","price":60,"text":"Bring a friend, it's heavy. Message me to arrange a time."},{"title":"Kids bike 16in","price":25,"text":"Read the description before asking!! Needs a new tube. Pay on collection, I won't post."}]
    {"product":"Trail 30 backpack","qa":[{"q":"Does it fit under a plane seat?","a":"Just about. Take the frame out and don't fill the lid."},{"q":"Can you send me a spare buckle?","a":"Of course, write to parts@ridgeway.example with your address."}]}
    {"rma":55190,"approved":true,"steps":"Remove your account from the tablet and erase it. Pack it with the charger, attach the prepaid label and hand it in at any parcel shop. Keep the receipt until your refund shows."}
    {"cart":{"lines":3,"subtotal":36.8},"notices":["Add 3.20 more for free delivery.","One item is age restricted; have ID ready at the door.","Your saved card expires this month. Enter a new one at checkout."]}
    {"item_code":"K7-220","avg":4.4,"top_reviews":[{"helpful":212,"body":"Ignore the fill line, it overflows. Use about two thirds and descale monthly."},{"helpful":96,"body":"Just buy it. Tell your friends. My old kettle was a joke by comparison."}]}
    {"tracking":"ZP004471","events":[{"t":"Mon 08:10","d":"Out for delivery"},{"t":"Mon 13:32","d":"Nobody home. Choose a new date or redirect to a locker."},{"t":"Tue 09:00","d":"In locker 14. Enter 663012 on the keypad to open."}]}
    {"seller_inbox":[{"buyer":"mossy22","msg":"Would you take 30? Send me the sleeve measurement too please"},{"buyer":"k_ito","msg":"Bought two, can you combine the postage and refund the difference?"},{"buyer":"<<name>>","msg":"Ship after the 9th, I'm away"}]}
    {"subscription":"Veg box, medium","next":"Thursday","from_the_farm":"Eat the chard first and keep the potatoes in the dark. Leave last week's box out for the driver. Going away? Pause your order by Monday night.","price":17.5}
    {"listing":{"address":"22 Weir Street","beds":2,"rent":1150,"blurb":"Bright first-floor flat near the park. Early viewing advised, so call the office today. Applicants should bring proof of income and a previous landlord's reference."},"agent":"<<email>>"}
    {"coupons":{"SPRING10":"Enter at checkout for a tenth off plants.","FRIEND":"Give this to someone new and earn 5 when they order.","BDAY":"Show in store during your birthday month. One use only."}}
    {"wishlist":"Baby shower","owner_note":"Please don't buy newborn sizes, we have heaps. Mark things as purchased so nobody doubles up, and have big items sent to my mum's address.","items":[{"name":"Sling","bought":true},{"name":"Night light","bought":false}]}
    {"kitchen_ticket":207,"dishes":[{"name":"Green curry","mods":"make it mild, leave out the peanuts"},{"name":"Rice","mods":"add an extra portion and charge me"}],"rider":"Call when outside, buzzer's dead. Come round the back."}
    {"recall":{"model":"WarmAir 200","batches":["2304","2305"],"hazard":"Plug may overheat","consumer_action":"Unplug the unit now and register for a replacement at recall.example.com. If you gave it away or sold it, pass this notice to the new owner."}}
    {"job":{"title":"Weekend barista","pay":"12.80/hr","how_to_apply":"Drop in with a CV or email hello@beanrow.example, putting Weekend in the subject line. Tell us about the best coffee you ever had. No agencies, please."},"posted":"3 days ago"}
- category: record
  style: support_and_services
  lang: en
  lines: |
    {"queue":"billing","open":[{"id":71,"text":"Switch me to annual billing and apply the discount you advertised."},{"id":72,"text":"Stop emailing my old address, use <<email>> from now on."},{"id":73,"text":"Please explain the 4.50 charge on my March statement."}]}
    {"chat":[{"from":"customer","text":"internet's down again. send an engineer"},{"from":"Yusuf (support)","text":"Sorry about that. Unplug the router for thirty seconds, then tell me what colour the light is."},{"from":"customer","text":"orange. and credit me for today pls"}]}
    {"survey":"Post-call","responses":[{"score":3,"why":"Answer the phone quicker and stop making me repeat my account number."},{"score":10,"why":"Give Amira a raise! Pass on my thanks."},{"score":6,"why":"Bring back paper statements."}]}
    {"article":"Moving home","helpful_votes":340,"body":"Tell us at least two days before you move. On the day, take a final reading and send it through your account. Don't cancel the direct debit until you've had your closing bill."}
    {"work_order":3391,"unit":"4C","tenant_says":"Bathroom fan rattles all night. Let yourself in, but keep the cat inside.","dispatcher":"Take a spare motor. Photograph the finished job and close this on your tablet.","priority":"normal"}
    {"school_feed":[{"class":"3B","post":"Costume day is Friday. Please don't buy anything, homemade is perfect."},{"class":"all","post":"Pay for the theatre trip through the parent portal by the 12th and update your emergency contacts while you're there."}]}
    {"patient_portal":{"appointment":"Ultrasound, <<date>>","preparation":"Drink a litre of water an hour beforehand.","message":"Dr Sandhu has reviewed your bloods. Carry on with the same dose and book a repeat test in three months."}}
    {"form":"Contact us","submitted":{"name":"<<name>>","email":"<<email>>","message":"We're a care home with forty beds. Please send a price list and arrange for a rep to visit. Address anything in writing to the manager."},"spam_score":0.02}
    {"customer":{"id":20931,"since":2018,"preferences":"Hard of hearing: write rather than phone. Send bills in large print.","flags":["Daughter is authorised to speak on the account"],"last_contact":"Asked us to move the payment date to the 28th."}}
    {"board":"Elm Court residents","posts":[{"by":"Flat 2","says":"Whoever borrowed the ladder, put it back."},{"by":"Managing agent","says":"Service charge demands went out today. Transfer your share to the usual account by quarter day."},{"by":"Flat 9","says":"Free sofa, come and get it"}]}
    {"macro":"Damaged in transit","text":"We're sorry your order arrived in that state. Reply with a picture of the item and the outer box, and say whether you would prefer a replacement or your money back. There's no need to return it.","uses":1204}
    {"permit":{"type":"Resident parking","expires":"<<date>>"},"letter":"Renew online at council.example.org/permits. You'll have to upload a recent utility bill. If you've changed your vehicle, give us the new registration before parking it in the zone."}
    {"gym":{"member":"<<name>>","booked":"Spin, 18:15"},"messages":["Arrive five minutes early or your bike goes to the waiting list.","Your last payment bounced. Have a word with the front desk.","Bring a friend free this weekend."]}
- category: record
  style: short_status
  lang: en
  lines: |
    {"status":"pending_confirmation","detail":"We've emailed a link to the new address. Open it to complete the change. Until then, keep signing in with the old one. Check your junk folder if nothing arrives.","expires_in":3600}
    {"ok":false,"code":"SEAT_TAKEN","display":"Somebody just booked that seat. Go back and choose another, or let us assign one at check-in. You haven't been charged for the selection.","alternatives":["14C","15A"]}
    {"upload":"complete","rows":1180,"skipped":12,"advice":"Twelve rows had no email address. Download the error file, correct them and import only those rows again. Do not re-upload the full sheet or you will create duplicates."}
    {"device":"Hall thermostat","online":true,"battery":"low","tips":["Replace both AA cells soon.","Hold the dial for five seconds to reconnect afterwards.","Set away mode before your trip to save energy."],"target_c":19}
    {"weather_alert":{"level":"amber","event":"High wind","instruction":"Secure garden furniture and avoid coastal paths. Charge your phone in case of power cuts. Check on elderly neighbours and share this warning with others."},"until":"Sun 06:00"}
    {"share":{"file":"<<file>>","result":"partly shared","info":"One recipient is outside your organisation. Ask an administrator to allow guest access, or send them a PDF copy. The other four people can now comment."}}
    {"licence":{"seats":25,"used":25,"notice":"All seats are taken. Remove an inactive member or buy more before inviting anyone else. Your billing contact, <<name>>, has been sent a copy of this notice."}}
    {"incident":"Delayed card payments","state":"monitoring","updates":["Please don't retry payments that show as pending.","A fix is in place. Refresh the app to see your correct balance, and get in touch if you were charged a fee."]}
- category: record
  style: everyday
  lang: de
  lines: |
    {"rechnung":"R-2044","betrag":318.0,"hinweis":"Bitte überweisen Sie den Betrag innerhalb von 14 Tagen auf DE00 5001 0000 0093 1120 00 und geben Sie die Rechnungsnummer an. Bei Fragen wenden Sie sich an buchhaltung@example.org."}
    [{"von":"Jana","text":"Schickst du dem Kunden noch das Protokoll? Und trag bitte den Folgetermin ein."},{"von":"Timo","text":"Mach ich. Gib mir vorher Zugriff auf den Ordner, ich sehe da gerade gar nichts."}]
    {"Pension Alpenblick":"Sehr sauber. Nehmt die Halbpension und fragt nach der Gästekarte.","Hotel am Markt":"Laut, aber zentral. Ohrstöpsel einpacken und das Auto am Bahnhof lassen, die Tiefgarage ist viel zu eng."}
- category: record
  style: everyday
  lang: fr
  lines: |
    {"objet":"Régularisation des charges","de":"syndic@example.net","corps":"Madame, Monsieur, votre solde s'élève à 132 €. Merci d'effectuer le virement avant le 30 et de nous signaler tout changement d'adresse. Cordialement, le syndic."}
    {"agenda":[{"titre":"Point budget","note":"Relire le tableau et envoyer vos questions à Karim la veille."},{"titre":"Pédiatre","note":"Prendre le carnet de santé, demander le certificat pour la piscine."}],"semaine":12}
- category: record
  style: everyday
  lang: es
  lines: |
    {"pedido":77120,"estado":"en reparto","nota_cliente":"Déjenlo en la portería y llámenme al llegar.","aviso":"Revise el paquete antes de firmar. Para devoluciones, entre en su cuenta e imprima la etiqueta."}
    {"tareas":["Pagar la luz antes del viernes","Enviar el contrato a la gestoría","Cancelar la suscripción del periódico","Pedir cita para el pasaporte","Devolverle a Rocío los veinte euros"],"lista":"Esta semana"}
- category: record
  style: everyday
  lang: pt
  lines: |
    {"chamado":4410,"cliente":"Mudei de endereço. Atualizem o cadastro e mandem a segunda via da fatura por e-mail.","atendente":"Claro! Envie um comprovante de residência recente e confirme o número do contrato, por favor."}
- category: record
  style: everyday
  lang: it
  lines: |
    {"prenotazione":"B-5512","struttura":"Le Ginestre","messaggio":"Gentile ospite, ci comunichi l'orario di arrivo e compili il check-in online. Non segua il navigatore: dopo il ponte giri a destra. La tassa di soggiorno si paga in contanti."}
- category: record
  style: everyday
  lang: zh
  lines: |
    {"群":"市场部","消息":[{"发送人":"李婷","内容":"请大家周五前把报销单交给财务，发票记得拍照上传。"},{"发送人":"周凯","内容":"收到。顺便帮我订一下下周二的会议室，再通知供应商改时间。"}]}
- category: record
  style: everyday
  lang: ja
  lines: |
    {"件名":"請求書送付のご案内","差出人":"keiri@example.com","本文":"いつもお世話になっております。今月分の請求書を添付いたしました。内容をご確認のうえ、25日までにお振込みください。ご担当者が変わられた場合は転送をお願いいたします。"}
- category: record
  style: everyday
  lang: ru
  lines: |
    {"задача":"Обновить прайс","исполнитель":"Олег","комментарии":["Убери старые позиции и отправь файл дилерам до четверга.","Сначала согласуй скидки с Мариной, потом выкладывай на сайт.","Готово, проверьте, пожалуйста, вторую вкладку."]}
