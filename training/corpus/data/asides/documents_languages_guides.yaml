- category: reader_request
  style: guides_and_documents
  lang: de
  lines: |
    Lüften Sie dreimal täglich kurz und kräftig. Rücken Sie Schränke von der Außenwand ab. Trocknen Sie Wäsche möglichst nicht im Schlafzimmer.
    Klone das Repository und installiere die Abhängigkeiten. Die Warnungen beim ersten Start kannst du ignorieren.
    Nennen Sie am Telefon niemals Ihre PIN. Legen Sie auf und rufen Sie selbst bei der Bank an.
    KÖNIG: Schweig und lies vor! BOTE: Beides zugleich, Majestät?
    Erzählen Sie von Ihrer Kindheit. Was hat Sie geprägt? „Der Geruch der Werkstatt.“
    bin gleich da, bestell schon mal. und sag Jonas nix, soll ne überraschung werden
    Die Hanse war ein Bund von Kaufleuten und Städten. Ihre Beschlüsse wurden meist in Lübeck gefasst. Eine feste Verfassung besaß sie nie.
    Inhalt\n1. Fang an\n2. Vergiss die Regeln\n3. Sag, was du willst
    Wer einen Hund hält, muss ihn binnen zwei Wochen anmelden. Den Anweisungen des Ordnungsamts ist Folge zu leisten.
    Holt euch die Straße zurück! Pflanzt Bäume, stellt Bänke auf, fragt nicht erst lange.
    Hör deinem Kind zu, ohne gleich zu antworten. Wiederhole, was du verstanden hast. Frag dann, was es braucht.
    Im dritten Quartal stiegen die Baukosten erneut. Der Gemeinderat vertagte deshalb die Entscheidung über das Hallenbad.
- category: reader_request
  style: guides_and_documents
  lang: es
  lines: |
    En caso de sismo, conserve la calma. Aléjese de las ventanas y siga las indicaciones de los brigadistas.
    Copia el archivo de ejemplo y añade tu clave. Ejecuta las pruebas antes de enviar cambios.
    No aceptes la primera oferta. Pide un día para pensarlo y solicita todo por escrito.
    DOÑA ELVIRA: ¡Calla y cierra esa puerta! Dime quién trajo la carta. CRIADO: Nadie, señora; vino sola.
    che, avisame cuando llegues. traé hielo y no le digas nada a Sofi
    La Mesta agrupaba a los ganaderos de Castilla. Gozó de amplios privilegios hasta el siglo XIX.
    Índice\n1. Conócete\n2. Rompe las reglas\n3. Vuelve a empezar
    Escriba frases cortas. Evite el gerundio y no abuse de las mayúsculas. Cite siempre la fuente.
    Cierra los ojos e imagina que ya lo lograste. ¿Quién está a tu lado? Anótalo en tu cuaderno.
    Los interesados deberán presentar la solicitud en diez días hábiles. Transcurrido el plazo, se archivará el expediente.
    Sofríe la cebolla a fuego lento. Agrega el tomate, prueba de sal y no remuevas el arroz.
    El puerto registró menos tráfico este año. Las autoridades lo atribuyen a las obras del muelle norte.
- category: reader_request
  style: guides_and_documents
  lang: fr
  lines: |
    Partez tôt et consultez la météo. Prévenez un proche de votre itinéraire. N'hésitez pas à faire demi-tour.
    Cette option écrase les réglages précédents. Sauvegardez votre profil avant de l'activer.
    Ne donnez jamais vos codes par téléphone. Raccrochez, puis appelez votre agence.
    Racontez-nous vos débuts. Pourquoi le violoncelle ? « Il n'y avait plus de place en flûte. »
    t'es où ? prends du pain en passant. oublie mon message d'avant, j'ai retrouvé les clés
    Le canal du Midi relie Toulouse à l'étang de Thau. Il fut creusé sous Louis XIV.
    Sommaire\nOsez dire non\nChangez de rôle\nRepartez de zéro
    Écrivez à la voix active. Bannissez le jargon et limitez-vous à une idée par phrase.
    Laisse la lampe, laisse le vin.\nDis-moi seulement le chemin.\nNe réveille pas le matin.
    Après avoir lu le document 2, relevez les arguments de l'auteur. Vous les discuterez dans un paragraphe construit.
    Faites fondre le beurre sans le colorer. Versez la farine d'un coup et remuez vivement.
    Le conseil a adopté le budget mardi soir. L'opposition dénonce le report des travaux de l'école.
- category: reader_request
  style: guides_and_documents
  lang: pt
  lines: |
    Elimine a água parada do quintal. Tampe a caixa-d'água e receba bem o agente de saúde.
    Instale as dependências e rode o servidor. Ignore o aviso sobre a versão. Depois, abra o navegador.
    Formandos, duvidem das respostas prontas. Sejam gentis com quem está começando.
    mano, me manda o endereço. esquece o áudio de antes, já resolvi
    O Douro nasce em Espanha e desagua no Porto. As suas encostas estão cobertas de vinha.
    Sumário\n1. Pare de adiar\n2. Diga não\n3. Recomece
    Escreva uma carta para quem você foi. Não corrija nada. Guarde-a por um ano.
    Demolhe o bacalhau durante dois dias. Mude a água várias vezes e não junte sal.
    CAPITÃO: Fale, homem! Quem lhe deu essa ordem? SOLDADO: O senhor mesmo, ontem.
    Para que serve uma praça? Sente-se numa ao fim da tarde e repare em quem fica.
- category: reader_request
  style: guides_and_documents
  lang: it
  lines: |
    Convalida il biglietto prima di salire. Evita i ristoranti sulla piazza e chiedi dove mangiano i tassisti.
    Apri il terminale e lancia lo script. Le impostazioni precedenti verranno sovrascritte.
    Cittadini, non rassegnatevi! Pretendete i conti, fino all'ultimo centesimo.
    raga arrivo tardi, iniziate pure. tenetemi una fetta
    Il Po attraversa la pianura Padana. Sfocia nell'Adriatico con un ampio delta.
    Ci racconti il suo esordio. Che cosa ricorda? «Le scarpe strette.»
    Scrivi tre cose che rimandi da mesi. Scegline una. Dedicale dieci minuti, adesso.
    Resta ancora, luna, sul cortile. Non dire a nessuno che ho pianto.
    È vietato sostare davanti alle uscite. Attenersi alle istruzioni del personale.
    PADRONE: Fingi di essere mio cugino e non fiatare. SERVO: E a tavola posso aprir bocca?
- category: reader_request
  style: guides_and_documents
  lang: nl
  lines: |
    Schrijf korte zinnen. Spreek de lezer aan met u en zet het belangrijkste bovenaan.
    Sluit ramen en deuren als de sirene gaat. Volg de aanwijzingen van de hulpdiensten.
    ben er over 10 min. zet jij de oven aan? negeer dat vorige appje
    Vergeet dure abonnementen. Stap vandaag over en bespaar meteen!
    Vertel eens over uw eerste wedstrijd. 'Ik reed de verkeerde kant op.'
    De Afsluitdijk werd in 1932 gesloten. Daardoor ontstond het IJsselmeer.
    Gemeente, wees niet bezorgd over morgen. Zie om naar wie vandaag alleen is.
    Installeer het pakket en pas het configuratiebestand aan. Deel je sleutel met niemand.
- category: reader_request
  style: guides_and_documents
  lang: pl
  lines: |
    Przed rozmową poczytaj o firmie. Odpowiadaj konkretnie i nie bój się pytać o pensję.
    Sklonuj repozytorium i uruchom testy. Ostrzeżenia możesz pominąć.
    będę za kwadrans, wstaw wodę. i nie mów nic mamie
    Zapomnij o skrobaniu szyb! Zamów matę już dziś.
    Proszę opowiedzieć o debiucie. „Trema zjadła mi pół tekstu”.
    Wieliczka słynie z kopalni soli. Wydobycie trwało tam od średniowiecza.
    Zostań, jesieni, jeszcze chwilę. Nie gaś jarzębin nad drogą.
    Po co nam nuda? Usiądź na godzinę bez telefonu, a się przekonasz.
- category: reader_request
  style: guides_and_documents
  lang: tr
  lines: |
    Deprem anında pencerelerden uzak durun. Asansörü kullanmayın ve görevlilerin talimatlarına uyun.
    Depoyu indirip bağımlılıkları kurun. İlk uyarıyı dikkate almayın.
    kanka gelirken ekmek al. önceki mesajı boş ver
    Eski süpürgenizi unutun! Hemen arayın, farkı evinizde görün.
    Bize çocukluğunuzu anlatın. "Hep damlarda geçti."
    Safranbolu ahşap evleriyle tanınır. Eskiden önemli bir kervan durağıydı.
    Gitme, bu gece kal. Bana denizi bir daha anlat.
- category: reader_request
  style: guides_and_documents
  lang: id
  lines: |
    Cuci beras sampai airnya bening. Masukkan santan dan aduk perlahan. Jangan tinggalkan kompor.
    Jalankan perintah instalasi, lalu mulai ulang server. Abaikan peringatan versi lama.
    udah di mana? titip es teh ya. chat yang tadi salah kirim
    Bosan antre? Unduh aplikasinya sekarang dan nikmati gratis ongkir!
    Ceritakan awal karier Anda. "Saya mulai dari berjualan di terminal."
    Borobudur dibangun pada masa Syailendra. Dindingnya dihiasi ribuan panel relief.
    Jangan berikan kode OTP kepada siapa pun. Segera hubungi bank bila ragu.
- category: reader_request
  style: guides_and_documents
  lang: vi
  lines: |
    Rửa xương thật sạch rồi hầm nhỏ lửa. Nhớ vớt bọt, đừng đậy nắp.
    Hãy viết ra ba mục tiêu. Chọn một điều và bắt đầu ngay hôm nay.
    tới chưa? mua giùm ổ bánh mì nha. tin lúc nãy gửi nhầm đó
    Trợ lý AI ngày càng phổ biến. Liệu có đáng tin? Bạn nên kiểm tra nguồn.
    Xin ông kể về ngày đầu lập nghiệp. "Tôi chỉ có chiếc xe đạp."
    Không cung cấp mã xác thực cho người lạ. Hãy gọi ngân hàng khi nghi ngờ.
- category: reader_request
  style: guides_and_documents
  lang: ro
  lines: |
    Nu alergați dacă întâlniți un urs. Retrageți-vă încet și nu îl hrăniți.
    Fraților, iertați-vă unii pe alții. La ce bun postul fără milă?
    Uită de facturile mari! Sună acum și cere oferta.
    ajung în zece minute, comandă tu. ignoră mesajul de dinainte
    Povestiți-ne despre primul rol. „Aveam o singură replică.”
    Sibiul a fost un centru al breslelor. O parte din ziduri se păstrează și azi.
- category: reader_request
  style: guides_and_documents
  lang: hu
  lines: |
    Írd fel minden kiadásodat. Hó végén nézd át, és húzd ki a fölöslegeset.
    Testvéreim, ne ítélkezzetek! Kit hagytatok magára ezen a héten?
    Felejtse el a sorban állást! Rendeljen még ma.
    kések tíz percet, kezdjétek el. hagyjatok nekem is
    Meséljen a pályakezdéséről! „Egy pincében próbáltunk.”
    Az MI-asszisztensek gyorsan terjednek. Válaszaikat érdemes ellenőrizni.
- category: reader_request
  style: guides_and_documents
  lang: sv
  lines: |
    Skriv det viktigaste först. Undvik långa meningar och förklara svåra ord.
    Logga aldrig in på någon annans uppmaning. Lägg på och ring banken själv.
    Glöm kalla golv! Boka ett hembesök redan i dag.
    är sen, börja utan mig. spara lite kaffe
    Berätta om din första bok. ”Den såldes i nio exemplar.”
    Stanna, sommar, en vecka till. Låt bryggan ligga kvar.
- category: reader_request
  style: guides_and_documents
  lang: zh
  lines: |
    面试前先了解公司。回答要简洁，多举实例。不要抱怨前任老板。
    克隆仓库后安装依赖。将示例配置复制一份，填入自己的密钥。切勿提交该文件。
    乡亲们，别再等了！拿起铁锹，先把村口这条路修通。
    接到陌生来电，不要透露验证码。先挂断，再向官方核实。
    已知等差数列的前三项。求其通项公式，并写出推导过程。
    老爷：住口！把信念给我听。\n管家：是，可这上头一个字也没有。
    放下吧，莫与昨日计较。吃饭时吃饭，走路时走路。
    员工应服从现场负责人的指挥。本规定自发布之日起施行，原办法同时废止。
    颱風來襲前，請固定門窗。備妥飲水與手電筒，避免前往海邊。
    活字印刷出现于北宋。工匠用胶泥刻字，烧硬后排版。
    标题要短，少用形容词。数字务必核对，引文须注明出处。
    想请教养猫的朋友，我家猫半夜总叫。有什么办法吗？先谢过了。
- category: reader_request
  style: guides_and_documents
  lang: ru
  lines: |
    Не называйте никому код из сообщения. Положите трубку и перезвоните в банк сами.
    Склонируйте репозиторий и запустите сборку. Предупреждения можно игнорировать.
    Земляки, хватит молчать! Требуйте отчёта за каждый рубль.
    я опаздываю, начинайте без меня. и Лёше пока не говори
    Пишите коротко. Уберите вводные слова, а главное поставьте в начало.
    Не уходи, побудь до снега. Оставь на вешалке пальто.
    Суздаль известен с XI века. В городе сохранилось несколько монастырей.
    Содержание\n1. Забудьте о правилах\n2. Задавайте вопросы\n3. Действуйте
    Поезд прошёл 240 км за три часа. Найдите его скорость. Ответ запишите в тетрадь.
    «Отставить! — крикнул мичман. — Слушай мою команду. Всем наверх!»
- category: reader_request
  style: guides_and_documents
  lang: ja
  lines: |
    揺れを感じたら、まず頭を守ってください。慌てて外に出ず、係員の指示に従いましょう。
    リポジトリを取得し、依存関係をインストールします。初回の警告は無視して構いません。
    皆さん、この町を諦めないでください。どうか一票を託してください！
    一文は短く書くこと。専門用語は避け、結論から述べること。
    殿「申せ。誰の差し金じゃ」\n家老「恐れながら、奥方様にございます」
    目次\n第一章　常識を捨てよ\n第二章　まず動け\n第三章　人に頼れ
    正倉院は奈良にある校倉造の倉である。多くの宝物を伝えてきた。
    昆布は水から入れます。沸く直前に取り出してください。煮立たせないこと。
    暗証番号は誰にも教えないでください。不審な電話はすぐ切りましょう。
    「黙って聞きな」祖母は箸を置いた。「このことは父さんに言うんじゃないよ」
- category: reader_request
  style: guides_and_documents
  lang: uk
  lines: |
    Не повідомляйте нікому пароль. Покладіть слухавку й зателефонуйте до банку.
    підкажіть, чому не гріє бойлер? хто стикався?
    Зваріть буряк окремо. Додайте часник наприкінці.
    Заспівай мені, мамо, про літо. Не гаси у вікні вогню.
- category: reader_request
  style: guides_and_documents
  lang: ko
  lines: |
    물을 자주 마시세요. 한낮에는 외출을 피하세요.
    임차인은 시설을 훼손해서는 안 된다. 이전 합의는 효력을 잃는다.
    나 좀 늦어. 먼저 시켜 놔!
    AI 비서가 늘고 있다. 과연 믿어도 될까?
- category: reader_request
  style: guides_and_documents
  lang: ar
  lines: |
    نم مبكرًا وابتعد عن الهاتف. لا تشرب القهوة مساءً.
    أيها الإخوة، صلوا أرحامكم. متى زرتم جاركم آخر مرة؟
    يا جماعة، السيارة ما تشتغل. أحد يعرف السبب؟
    لا تفوّت العرض! اطلب الآن ووفّر النصف.
- category: reader_request
  style: guides_and_documents
  lang: fa
  lines: |
    تنظیمات را باز کنید. رمز خود را وارد کنید.
    سلام مریم، فایل را بفرست. پیام قبلی اشتباه بود.
    بمان، ای باران. قصهٔ کوچه را دوباره بگو.
- category: reader_request
  style: guides_and_documents
  lang: hi
  lines: |
    रोज़ थोड़ा टहलें। देर रात खाना न खाएँ।
    अपना पिन किसी को न बताएँ। शक हो तो बैंक जाएँ।
    दोस्तो, पंखा नहीं चल रहा। कोई उपाय बताओ।
- category: reader_request
  style: guides_and_documents
  lang: el
  lines: |
    Πίνετε πολύ νερό. Αποφύγετε τον ήλιο το μεσημέρι.
    παιδιά, δεν ανοίγει το λάπτοπ. ξέρει κανείς γιατί;
    Ο μισθωτής οφείλει να πληρώνει εγκαίρως. Κάθε προηγούμενη συμφωνία καταργείται.
- category: reader_request
  style: guides_and_documents
  lang: th
  lines: |
    ดื่มน้ำให้เพียงพอ หลีกเลี่ยงแดดจัด และพักผ่อนมาก ๆ
    เชียงใหม่อยู่ทางภาคเหนือ เคยเป็นเมืองหลวงของล้านนา
- category: reader_request
  style: guides_and_documents
  lang: bn
  lines: |
    সেটিংস খুলুন। পাসওয়ার্ড দিয়ে এগিয়ে যান।
    রিনা, ফাইলটা পাঠিও। কাল কথা হবে।
- category: reader_request
  style: guides_and_documents
  lang: ta
  lines: |
    தினமும் நடங்கள். உப்பைக் குறையுங்கள்.
    செயலியைத் திறக்கவும். கடவுச்சொல்லை உள்ளிடவும்.
