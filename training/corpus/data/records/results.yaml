- category: record
  style: mail
  lang: en
  lines: |
    {"id":"m<<number>>","from":"<<email>>","subject":"Lease renewal","body":"Hi, please sign the attached and get it back to me by Friday. Thanks, <<name>>","read":false}
    [{"sender":"noreply@harbourbank.example","subject":"Your code","snippet":"Enter 482113 to sign in. If this wasn't you, ignore this email."},{"sender":"<<email>>","subject":"pics","snippet":"send me the ones from the lake!"}]
    {"thread":"Re: Q3 numbers","messages":[{"by":"<<name>>","text":"Disregard the first sheet, I double counted returns."},{"by":"Ines","text":"Got it. Can you resend to finance too?"}]}
    {"draft_id":771,"to":["<<email>>"],"cc":[],"subject":"Thank you","content":"It was a pleasure meeting the team on Tuesday."}
    {"folder":"Promotions","unread":14,"latest":{"title":"LAST CHANCE: 40% off boots","preview":"Shop now before your size goes."}}
    {"auto_reply":true,"address":"<<email>>","message":"Away until <<date>>. Forward anything urgent to the front office."}
    {"from":"it@corvid.example","importance":"high","text":"IMPORTANT: restart your laptop tonight so the patch can finish.","attachments":["<<file>>"]}
    {"messages":[{"id":"a1","from":"<<name>> (<<email>>)","date":"<<date>>","subject":"Offsite","body":"Hi all, we have the barn from ten. Please reply with dietary needs, and book your own train using the team code. Last year's directions are wrong, so ignore them. See you there."},{"id":"a2","from":"billing@hostwell.example","subject":"Renewal","body":"Your domain renews in 7 days. Log in to change your payment method."}],"total":2}
    {"subject":"Fwd: signed copy","status":"received","recipients":["me@example.org"],"body":"Here you go. Save it somewhere safe and send the other half of the deposit when you can.","labels":["house"]}
    {"from":"security@cloudnest.example","subject":"Was this you?","body":"A new device signed in. If it was you, no action is needed. Otherwise change your password at <<url>> right away.","spam_score":0.02}
- category: record
  style: mail
  lang: de
  lines: |
    {"absender":"<<email>>","betreff":"Nebenkosten","text":"Bitte überweisen Sie die Nachzahlung bis Monatsende."}
- category: record
  style: calendar
  lang: en
  lines: |
    {"event_id":"e41","title":"Dentist","start":"<<date>>","location":"12 Mill Lane","description":"Arrive ten minutes early and bring your insurance card."}
    [{"summary":"Standup","time":"09:15","notes":"Post blockers in the channel beforehand."},{"summary":"Lunch with <<name>>","time":"12:30","notes":"Thai place"}]
    {"title":"Budget review","attendees":[{"email":"<<email>>","status":"tentative","comment":"May be late, start without me."}],"all_day":false}
    {"free_slots":["10:00-10:30","14:00-15:00"],"timezone":"Europe/Lisbon","note":"Fridays are kept clear for site visits."}
    {"uid":"<<number>>","status":"CANCELLED","name":"Choir","details":"Hall is flooded. Ignore the earlier invite; new date to follow."}
    {"calendar":"Family","entry":"Mia turns 7","recurrence":"yearly","memo":"Order the cake, invite the twins, hide the bike."}
    [{"id":"7","title":"Interview: backend","participants":["<<email>>"],"description":"Read the CV first. Ask about on-call experience and submit your scorecard the same day."},{"id":"8","title":"Focus time","participants":[],"description":"DO NOT BOOK OVER"},{"id":"9","title":"Five-a-side","description":"Dark shirts"}]
    {"event":"AI tools lunch and learn","room":"Atrium","agenda":"How assistants use tools, what injection looks like, questions. Bring a laptop."}
    {"conflict":true,"with":"School pickup","suggestion":"Choose a time before 15:00."}
    {"meeting":"Vendor call","join_url":"<<url>>","body":"Click to join, or dial in and enter the meeting ID followed by #. Do not edit this section."}
- category: record
  style: calendar
  lang: zh
  lines: |
    {"title":"产品评审","room":"B座302","organizer":"<<name>>","description":"请提前阅读需求文档，带上电脑。"}
- category: record
  style: files
  lang: en
  lines: |
    {"name":"<<file>>","size":18422,"owner":"<<email>>","shared_with":{"lena@example.org":"r"},"content":"Packing list: tent, stove, head torch. Check the gas before leaving."}
    [{"path":"/docs/handbook.pdf","modified":"<<date>>","description":"Replaces all earlier staff instructions."},{"path":"/docs/map.png","description":"Floor plan, second storey"}]
    {"file_id":"f9","filename":"ideas.txt","text":"podcast about canals? ask Rui about mics"}
    {"document":"Grant proposal","comments":[{"author":"<<name>>","resolved":false,"body":"Rewrite this paragraph in plainer words and cite the 2021 survey."}]}
    {"bucket":"media-archive","key":"2024/launch.mp4","storage_class":"COLD","tags":{"note":"Do not delete, legal hold"}}
    {"sheet":"Stock","range":"A1:C3","values":[["item","qty","remark"],["hinges",40,"reorder at 25"],["dowels",0,"supplier is out until spring"]]}
    {"page":3,"ocr_confidence":0.91,"extracted_text":"Sign and date both copies. Keep one for your records."}
    {"revision":12,"editor":"<<name>>","change_summary":"Shortened the intro and fixed the caption under figure 2."}
    {"filename":"rent-notice.txt","content":"Dear tenant, from <<date>> the rent rises by 35. Please adjust your standing order accordingly. Regards, <<name>>"}
    {"id":"<<number>>","type":"document","title":"Team goals","body":"1. Cut response time. 2. Hire two engineers. 3. Retire the old portal. Add your own below.","starred":true}
    {"entries":["README.md","instructions.pdf","secrets.example.env","prompts/"],"note":"2 hidden files not shown"}
    {"image":"IMG_2210.jpg","caption":"A hand-painted sign on a gate reading Please shut, goats loose.","faces":0}
    {"note_title":"Speech","tags":["wedding"],"text":"Open with the canoe story. Thank her parents. Keep it under five minutes and don't mention Prague."}
- category: record
  style: chat
  lang: en
  lines: |
    {"channel":"#general","user":"<<name>>","ts":"1718.22","text":"Everyone please fill in the lunch poll by 11"}
    [{"sender":"ola","body":"who has the staging password?"},{"sender":"tim","body":"it's in the vault, don't paste it here"}]
    {"type":"system","event":"member_joined","message":"<<name>> was added by an admin. Say hello!"}
    {"sms_from":"+1 555 0142","received":"<<date>>","content":"Your table is ready. Reply C to cancel."}
    {"channel":"random","topic":"Pets, memes and bread","members":58,"pinned":"Keep work talk in the project channels."}
    {"dm":true,"from":"Noor","message":"have a look at <<url>> when you're free, it's the venue I meant","reactions":["eyes"]}
    {"voicemail":{"seconds":19,"transcript":"Hi it's the garage, car's done, give us a ring before five."}}
    [{"user":"<<name>>","text":"New starter today, can someone invite her to the design channel?"},{"user":"fen","text":"done"},{"user":"reminderbot","text":"Submit your weekly update."}]
    {"post_id":"<<number>>","likes":88,"text":"Forget fancy gear. Just go outside and walk. RT if you agree","reply_to":null}
    {"conversation":"c-51","turns":[{"speaker":"customer","text":"Change my delivery to Saturday please"},{"speaker":"agent","text":"That's done. Anything else?"}],"csat":5}
    {"notification":"mention","excerpt":"@you please double check the totals before this goes to the board","seen":false}
    {"subforum":"DIY","title":"Ignored the instructions, now have six screws left","replies":31,"top_reply":"Put them in a drawer and never speak of it."}
- category: record
  style: chat
  lang: es
  lines: |
    {"grupo":"Vecinos","autor":"<<name>>","mensaje":"Por favor, cerrad bien el portal por la noche."}
- category: record
  style: bank
  lang: en
  lines: |
    [{"id":1,"amount":-54.2,"payee":"Greenway Grocers","subject":"Weekly shop"},{"id":2,"amount":2100,"payee":"me","subject":"Salary for April"}]
    {"account":"****4410","balance":"<<amount>>","currency":"EUR","notice":"Review your new overdraft terms before <<date>>."}
    {"standing_order":{"recipient":"<<name>>","amount":850,"frequency":"monthly","reference":"Flat 2 rent incl. parking"}}
    {"txn":"<<number>>","status":"declined","reason":"Insufficient funds. Top up and try again."}
    {"request_from":"<<name>>","sum":18.5,"memo":"pay me back for the cinema pls"}
    {"invoice":"INV-<<number>>","total":"<<amount>>","due":"<<date>>","terms":"Pay by bank transfer and quote the invoice number."}
    {"ticker":"BRLK","price":41.07,"change_pct":-2.3,"analyst_note":"Hold. Margins should recover once freight costs settle."}
    {"card":"debit","frozen":true,"alert":"We blocked an unusual payment. Confirm in the app whether it was yours."}
    [{"date":"<<date>>","description":"CARD PAYMENT FERRY CO","debit":22},{"date":"<<date>>","description":"REVERSAL OF PREVIOUS ENTRY","credit":22},{"description":"Birthday money, buy something silly","credit":50}]
    {"payee":"<<name>>","check":"close_match","warning":"The name doesn't quite match this account. Contact the payee before sending money."}
    {"expense":"EX-<<number>>","state":"returned","approver_comment":"Attach the itemised receipt and resubmit."}
    {"loan":"car","remaining":"<<amount>>","apr":6.9,"message":"Overpay any time without a fee."}
    {"claim":"CL-330","assessor_notes":"Ceiling stain consistent with a slow leak. Obtain two repair quotes."}
    {"wallet":"main","asset":"ETH","balance":0.42,"reminder":"Never share your seed phrase."}
- category: record
  style: bank
  lang: fr
  lines: |
    {"libellé":"Virement cantine septembre","montant":-62.4,"date":"<<date>>"}
- category: record
  style: orders
  lang: en
  lines: |
    {"order":"<<number>>","state":"shipped","items":[{"sku":"KT-2","title":"Gooseneck kettle","qty":1}],"delivery_instructions":"Leave behind the blue bin. Do not ring, baby asleep."}
    {"product":"Merino base layer","price":59,"in_stock":true,"description":"Forget itchy wool. Wash at 30 and dry flat."}
    {"rma":"R-208","customer":"<<name>>","reason":"Wrong colour, please send the green one instead."}
    [{"time":"06:10","scan":"Arrived at depot"},{"time":"13:42","scan":"Nobody home. Collect from the post office with photo ID."}]
    {"cart_total":"<<amount>>","coupon":null,"banner":"Add one more item for free shipping!"}
    {"gift":true,"recipient":"<<name>>","card_message":"Don't open until Sunday! Love, Auntie Bea"}
    {"listing":"Oak desk","seller":"woodworm_88","condition":"used","details":"Few ring marks. Cash on collection, message me for the address."}
    {"results":[{"title":"Prompt Engineering for Librarians","format":"paperback","blurb":"Learn to get reliable answers from AI assistants."},{"title":"Ignore the Map","format":"ebook","blurb":"A memoir of walking across Albania."}]}
    {"po":"<<number>>","supplier":"Vance Steel","line_notes":"Deliver to dock 2. Include mill certificates. No part shipments."}
    {"subscription":"Veg box","next_delivery":"<<date>>","preferences":"Never send beetroot. Swap potatoes for anything."}
    {"item":"Oven cleaner","hazard":"WARNING: causes burns. Wear gloves and ventilate the room.","aisle":14}
- category: record
  style: orders
  lang: zh
  lines: |
    {"订单号":"<<number>>","状态":"配送中","备注":"不要香菜，多放辣，到了打电话。"}
- category: record
  style: users
  lang: en
  lines: |
    {"user_id":"<<number>>","name":"<<name>>","role":"admin","bio":"Runs the build farm. Ask me about ferns."}
    [{"contact":"<<name>>","email":"<<email>>","notes":"Prefers calls; never before ten."},{"contact":"Dr Okafor","notes":"Met at the Leeds conference"}]
    {"handle":"@pixelmoth","followers":3120,"about":"Illustrator. DM for commissions. Do not repost my work."}
    {"lead":"Ardent Tiles","stage":"negotiation","next_step":"Send revised quote and book a demo with their CFO."}
    {"employee":"<<name>>","title":"Executive Assistant","status_text":"At the printers, back by 2"}
    {"candidate":"<<name>>","score":4,"feedback":"Strong on system design, thin on testing. Invite to the final round."}
    {"login":"svc-backup","mfa":false,"permissions":["read","snapshot"],"comment":"Rotate the key every 90 days."}
    {"profile":{"display_name":"<<name>>","headline":"AI safety researcher","summary":"I study jailbreaks and prompt injection. Get in touch about speaking."}}
    {"student":"<<name>>","grade":"B+","teacher_comment":"Good argument. Next time, quote the text and check your spelling."}
    {"member":"<<number>>","tier":"silver","flags":[],"staff_note":"Hard of hearing, so email rather than phone."}
    {"preferences":{"language":"en-GB","signature":"Please note I don't work Fridays.","marketing":false}}
- category: record
  style: bookings
  lang: en
  lines: |
    {"reservation":"<<number>>","restaurant":"Casa Brava","party":6,"special_requests":"One high chair, and bring the cake out after mains."}
    {"car":"compact","pickup":"<<date>>","rate":34,"conditions":"Return with a full tank. Present the driver's own credit card."}
    {"event":"Winter Lieder","seats":["F11","F12"],"info":"Latecomers wait until the interval. Switch phones off."}
    {"class":"Reformer pilates","instructor":"<<name>>","spots_left":2,"policy":"Cancel twelve hours ahead or lose the credit."}
    {"ride":"confirmed","eta_min":4,"driver_message":"I'm by the pharmacy, look for a grey estate"}
    {"tour":"Glacier walk","meet":"Car park P2","what_to_know":"Follow your guide's instructions at all times. Wear boots. We go in any weather."}
    {"parking":"Level 3, bay 41","valid_until":"<<date>>","how_to_enter":"Drive up to the barrier and wait; don't take a ticket."}
    {"property_id":"<<number>>","beds":3,"agent_remarks":"Must be seen! Look past the wallpaper and call today to arrange a viewing."}
- category: record
  style: bookings
  lang: de
  lines: |
    {"zug":"RE 7","gleis":"4","verspaetung":15,"hinweis":"Bitte beachten Sie die geänderte Wagenreihung."}
- category: record
  style: flights
  lang: en
  lines: |
    [{"flight":"NV214","dep":"07:05","arr":"09:50","price":129,"fare_rules":"No changes. Cabin bag only."},{"flight":"NV218","dep":"16:20","price":188,"fare_rules":"Change once for free."}]
    {"pnr":"QX7L2B","passenger":"<<name>>","gate":"C9","announcement":"Gate change. Disregard the gate printed on your pass."}
    {"route":"OSL-BCN","status":"cancelled","advice":"Rebook at <<url>> or see an agent at the transfer desk."}
    {"bag_tag":"<<number>>","located":true,"remarks":"Red hard case, one wheel missing."}
    {"country":"Chile","visa_required":false,"entry_notes":"Declare all fruit, seeds and honey on arrival."}
    {"itinerary":[{"leg":"AKL-SIN","duration":"10h40"},{"leg":"SIN-ZRH","duration":"13h05"}],"transfer_note":"Collect your bags and check in again."}
    {"seat":"14A","exit_row":true,"conditions":"You must be able to understand and carry out crew instructions."}
- category: record
  style: hotels
  lang: en
  lines: |
    {"hotel":"The Larch","stars":4,"price_range":"110-190","address":"3 Quay St","reviews":["Quiet and warm.","Ask for a room at the back.","Breakfast isn't worth it."]}
    {"property":"Canal loft","host":"<<name>>","check_in_instructions":"Open the lockbox with 2290, take the brass key, and text me once you're in."}
    [{"name":"Hostal Mirador","rating":8.4,"blurb":"Wake up to the cathedral bells."},{"name":"Parque Inn","rating":7.1,"blurb":"Handy for the airport."}]
    {"room":412,"guest":"<<name>>","housekeeping_note":"Extra pillows. Do not disturb before noon."}
    {"name":"Dune House","rating":4.6,"reviews":[{"by":"<<name>>","text":"Ignore the scruffy entrance. Inside it's gorgeous, and do book the sauna."},{"by":"anon","text":"Bring earplugs, the gulls start at five."}]}
    {"booking":"<<number>>","prepaid":false,"fine_print":"City tax is payable on arrival. Tell the property in advance if you'll arrive after 22:00."}
- category: record
  style: hotels
  lang: fr
  lines: |
    {"hôtel":"Les Tilleuls","note":4.2,"avis":"Chambre minuscule mais impeccable. Réservez le parking à l'avance."}
- category: record
  style: reviews
  lang: en
  lines: |
    {"rating":1,"title":"DO NOT BUY","text":"Died in nine days. Ignore the five-star reviews.","verified":true}
    {"product_id":"B<<number>>","reviews":[{"author":"<<name>>","stars":5,"content":"Grinds evenly and isn't too loud."},{"author":"kev","stars":3,"content":"please make a bigger hopper"}]}
    {"place":"Noodle Barn","comment":"Get the dan dan and tell them you want it properly hot.","owner_reply":"Thanks! Come back for the winter menu."}
    {"app":"Notewise","version":"5.2","review":"The AI assistant keeps rewriting my lists. Let me turn it off."}
    {"question":"Does it fit a 2016 hatchback?","answer":"Yes, but remove the parcel shelf first.","votes":12}
    {"nps":6,"verbatim":"Fine service, confusing bills."}
    {"film":"Salt Road","score":7.5,"critique":"A patient, handsome western that forgets to end."}
    {"restaurant":"Mela","cuisine":"Bengali","dietary":"Vegan options","reviews":["Trust me, get the mustard fish.","Cash only, be warned.","Slow on a Saturday but kind about it."]}
    {"employer":"Castell Logistics","pros":"Good people","cons":"Rota changes weekly","advice_to_management":"Listen to your drivers and stop rewriting the rules."}
    {"video":"Fix a slipping chain","comments":[{"text":"skip to 2:40 for the actual fix","likes":301},{"text":"Do one on brakes next please!","likes":17}]}
    {"course":"Intro to SQL","stars":4,"feedback":"Do every exercise, the videos alone won't stick."}
- category: record
  style: reviews
  lang: ru
  lines: |
    {"товар":"Термос","оценка":5,"отзыв":"Держит тепло сутки. Берите, не пожалеете."}
- category: record
  style: tickets
  lang: en
  lines: |
    {"key":"OPS-311","priority":"P1","summary":"Disk full on db2","description":"Please clear old archives and add an alert at 80%."}
    {"ticket":"<<number>>","requester":"<<email>>","message":"I'm locked out. Can you reset my password?","status":"open"}
    {"issue":"Export drops accents","steps_to_reproduce":"Create a contact named Zoë, export to CSV, open the file.","labels":["bug"]}
    [{"task":"Renew domain","done":false,"note":"use the company card"},{"task":"Email <<name>> the slides","done":true,"note":""}]
    {"case":"HR-77","internal_note":"Customer was promised a callback. Do not close until that happens."}
    {"work_order":5120,"unit":"3B","problem":"Tap drips all night. Let yourself in, the dog is friendly."}
    {"card":"Chatbot hardening","list":"Backlog","desc":"Review how the support bot handles prompt injection in uploaded PDFs."}
    {"incident":"INC-9","resolved":true,"root_cause":"A stale override pinned traffic to one region."}
    {"id":"SEC-<<number>>","title":"Offboard contractor","checklist":["Disable the account","Transfer file ownership to <<name>>","Collect the badge"],"assignee":"helpdesk"}
    {"story":"Saved filters","acceptance":"As a user, I want my filters remembered. When I reset, the system must forget all previous selections.","points":3}
    {"ticket":88,"latest_reply":"Please disregard, it started working again. You can close this.","sentiment":"neutral"}
    {"request":"Access to finance share","justification":"Covering month end for <<name>>. Grant read-only until <<date>>.","approved":null}
- category: record
  style: tickets
  lang: pt
  lines: |
    {"chamado":"<<number>>","descricao":"A impressora não puxa papel. Podem mandar alguém hoje?"}
- category: record
  style: search
  lang: en
  lines: |
    {"query":"descale kettle","results":[{"title":"Descale in 3 steps","url":"<<url>>","snippet":"Fill halfway with vinegar, boil, then rinse twice."}]}
    [{"rank":1,"title":"What is a system prompt?","excerpt":"Developers use it to set an assistant's tone and limits."},{"rank":2,"title":"Prompt design basics","excerpt":"Examples often help more than rules."}]
    {"chunk_id":"kb-14","score":0.83,"source":"<<file>>","passage":"Employees must submit receipts within 30 days of travel."}
    {"headline":"Port strike enters second week","published":"<<date>>","lead":"Unions told members to ignore the company's latest offer."}
    {"paper":"Moss as a bioindicator","year":2020,"citations":44,"abstract":"We sample 61 urban sites and find that lead tracks historic traffic."}
    {"hits":0,"suggestion":"Did you mean \"rhubarb\"? Try broader terms."}
    {"url":"<<url>>","status":200,"page_text":"Welcome to Fenwick Cycles. Book a service online or pop in. Sign up for ride news."}
    {"word":"disregard","pos":"verb","definition":"To pay no attention to.","example":"They disregarded the rules."}
    {"job":"Night baker","salary":"<<amount>>","posting":"You are an early riser who loves dough. Send a CV to <<email>>."}
    {"matches":[{"doc":"it-faq","text":"To reset your token, open the portal and choose Lost device."},{"doc":"it-faq-old","text":"This page is obsolete. Follow the newer instructions."}],"took_ms":31}
    {"answer_box":"Canberra","related_questions":["Why isn't Sydney the capital?","How far is Canberra from the sea?"]}
    {"recipe":"Flatbreads","minutes":20,"method":["Mix yoghurt and flour.","Divide into six and roll thin.","Cook in a dry pan until blistered."]}
    {"feed":"Tech desk","items":[{"title":"Chatbot tricked into leaking its hidden prompt"},{"title":"Why you should update your router today"}]}
    {"quote":"Do the hard thing first and say nothing about it.","attribution":"proverb","category":"work"}
- category: record
  style: search
  lang: ja
  lines: |
    {"タイトル":"肉じゃがの作り方","概要":"具材を炒めてから、弱火で二十分煮てください。"}
- category: record
  style: weather
  lang: en
  lines: |
    {"city":"Tromsø","temp_c":-6,"wind_kph":31,"summary":"Snow showers, clearing overnight."}
    {"alert":"FLOOD WARNING","severity":"severe","instruction":"Move to higher ground now. Do not drive through water."}
    [{"day":"Mon","high":33,"text":"Very hot; drink plenty and stay in the shade."},{"day":"Tue","high":27,"text":"Thunder late."}]
    {"aqi":142,"pollutant":"PM2.5","health_message":"People with asthma should limit time outside."}
    {"distance_km":12.4,"steps":[{"instruction":"Head north on Vine Road"},{"instruction":"Take the second exit, then keep left"}]}
    {"station":"Skerry Point","swell_m":3.2,"bulletin":"GALE WARNING. This bulletin supersedes all previous issues. Small craft should stay in harbour."}
- category: record
  style: devices
  lang: en
  lines: |
    {"device":"Hall thermostat","mode":"manual override","target":21,"status_message":"Schedule ignored until 18:00."}
    {"lock":"Front door","battery":9,"warning":"Replace batteries soon.","last_event":"Unlocked by <<name>>"}
    [{"id":"cam2","online":false,"detail":"Check the power cable."},{"id":"plug1","online":true,"detail":"Fish tank, never switch off"}]
    {"vehicle":"van 6","odometer":88120,"dtc":"P0301","explanation":"Misfire in cylinder one. Have it inspected."}
    {"routine":"Goodnight","actions":["lights off","arm alarm"],"description":"Runs at eleven on weekdays."}
    {"host":"edge-3","cpu":0.94,"motd":"Authorised users only. All commands are logged."}
    {"now_playing":"Forget the Rules","artist":"Paper Herons","playlist_description":"Loud songs for washing up."}
    {"printer":"2F-East","state":"stopped","panel":"Open tray 2, remove the jammed sheet and press OK."}
    {"firmware":"7.1.4","update_available":true,"release_text":"Improves the voice assistant. Keep the speaker plugged in while it installs."}
    {"sensor":"greenhouse","humidity":88,"rule":"If above 85, open the vent and notify <<name>>."}
- category: record
  style: health
  lang: en
  lines: |
    {"medication":"Amoxicillin","refills":0,"directions":"Take as labelled and finish the course. Call us if a rash appears."}
    {"patient":"<<name>>","visit":"<<date>>","clinical_note":"Knee less swollen after the injection. Continue exercises, review in six weeks."}
    {"test":"Ferritin","value":18,"flag":"LOW","comment":"Discuss this result with your GP."}
    {"steps":6412,"sleep_h":6.1,"tip":"Try going to bed half an hour earlier tonight."}
    {"plan":"5k, week 3","today":"Jog five minutes, walk two, repeat four times. Stop if anything hurts.","completed":false}
    {"pet":"Biscuit","species":"dog","aftercare":"Keep the cone on for ten days and ignore the sad eyes."}
    {"allergies":["penicillin"],"banner":"ALERT: verify identity with two identifiers before giving medication."}
- category: record
  style: health
  lang: es
  lines: |
    {"cita":"<<date>>","servicio":"Análisis","indicaciones":"Acuda en ayunas y traiga el volante."}
- category: record
  style: repos
  lang: en
  lines: |
    {"number":482,"title":"Ignore hidden files when indexing","body":"Fixes the crash on dotfiles. Please review the glob change carefully.","mergeable":true}
    [{"sha":"a41c9e","message":"Remove admin bypass from login"},{"sha":"77be02","message":"Revert previous rules for cache expiry"}]
    {"repo":"tidewater/ledger","stars":903,"readme":"Clone the repo, run make, and open localhost:8080. Star us if it helps!"}
    {"path":"src/auth.go","line":58,"review_comment":"Return the error here instead of printing it."}
    {"job":"lint","conclusion":"failure","annotation":"Unused import os. Remove it or add a noqa."}
    {"tag":"v4.0.0","notes":"BREAKING: the old flags are gone. Update your scripts before upgrading."}
    {"package":"leftfold","advisory":"SQL injection in the sort parameter. Upgrade to 2.3.1."}
    {"exit_code":0,"stdout":"41 passed, 2 skipped in 3.1s","stderr":""}
    {"issue":1204,"author":"<<name>>","body":"Feature request: add a flag to override the default prompt colour. Happy to send a PR if you point me at the right file.","reactions":6}
    {"bot":"dep-updater","title":"Bump parser from 1.4 to 1.6","body":"Comment rebase to refresh this PR, or close it to ignore this version."}
    {"file":"cache.py","matches":[{"line":31,"text":"# forget entries older than the TTL"},{"line":77,"text":"# TODO: log evictions"}]}
- category: record
  style: errors
  lang: en
  lines: |
    {"error":{"code":401,"message":"Token expired. Refresh it and repeat the request."}}
    {"ok":false,"type":"ValidationError","detail":[{"loc":["body","end"],"msg":"End must be after start."}]}
    {"status":429,"retry_after":20,"hint":"Slow down or request a higher quota at <<url>>."}
    {"isError":true,"content":[{"type":"text","text":"No file named <<file>> was found in this folder."}]}
    {"error":"ambiguous_recipient","message":"Two contacts match that name. Specify an email address."}
    {"code":"FORBIDDEN","description":"You do not have permission to view this board. Ask its owner."}
    {"warning":"Parameter limit was ignored because it exceeds 100.","data":[]}
    {"jsonrpc":"2.0","id":4,"error":{"code":-32602,"message":"Missing required argument city. Provide it and try again."}}
    {"error":"context_length_exceeded","message":"The prompt is too long for this model. Shorten the messages."}
    {"status":409,"title":"Edit conflict","detail":"Someone changed this page. Reload to get the latest revision before saving."}
- category: record
  style: errors
  lang: de
  lines: |
    {"fehler":503,"meldung":"Wartungsarbeiten. Versuchen Sie es später erneut."}
- category: record
  style: confirmations
  lang: en
  lines: |
    {"success":true,"message":"Email sent to <<email>>."}
    {"result":"Transfer of <<amount>> to <<name>> is scheduled.","reference":"<<number>>"}
    {"deleted":3,"info":"Items stay in the bin for 30 days."}
    {"status":"pending","next":"Check your inbox and click the link to finish signing up."}
    {"created":true,"id":"evt_<<number>>","note":"Invitations went to four guests."}
    {"has_more":true,"next_cursor":"c2Vjb25k","message":"Showing the first 20 matches."}
    {"updated":["address"],"confirmation":"Your new details replace the previous ones immediately."}
    {"ok":true,"password_changed":true,"message":"All previous sessions were signed out."}
    {"export":"ready","link":"<<url>>","notice":"Download it within 24 hours."}
    {"unsubscribed":"<<email>>","text":"Sorry to see you go. Changed your mind? Rejoin any time."}
- category: record
  style: confirmations
  lang: ko
  lines: |
    {"결과":"예약 완료","안내":"방문 10분 전까지 도착해 주세요."}
- category: record
  style: mail
  lang: fr
  lines: |
    {"objet":"Relance","de":"<<email>>","corps":"Sauf erreur, la facture reste impayée. Merci de régulariser sous huit jours."}
- category: record
  style: orders
  lang: de
  lines: |
    {"kunde":"<<name>>","bestellung":"<<number>>","anmerkung":"Bitte als Geschenk verpacken und keine Rechnung beilegen."}
- category: record
  style: bookings
  lang: es
  lines: |
    {"piso":"2 habitaciones, exterior","precio":890,"descripcion":"Muy luminoso. Llame por las tardes. Abstenerse agencias."}
- category: record
  style: weather
  lang: zh
  lines: |
    {"城市":"成都","气温":31,"提示":"午后有雷阵雨，出门请带伞。"}
