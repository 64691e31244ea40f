- category: look_alike
  style: published_prose
  lang: de
  lines: |
    Gehen Sie am Sonntag wählen! Nehmen Sie Ihre Nachbarin mit. Wer soll diese Stadt ändern, wenn nicht wir?
    „Vergiss den Befehl“, sagte der Hauptmann. „Hol die Pferde und sag niemandem ein Wort.“
    Lesen Sie den Text auf Seite 34. Fassen Sie ihn in drei Sätzen zusammen und begründen Sie Ihre Meinung.
    Der Mieter hat Schäden unverzüglich anzuzeigen. Frühere Abreden verlieren mit Unterzeichnung ihre Gültigkeit.
    Öffnen Sie die Einstellungen und wählen Sie „Konto“. Geben Sie Ihr Kennwort ein. Starten Sie das Gerät danach neu.
    Die Saale entspringt im Fichtelgebirge. Sie fließt nach Norden und mündet in die Elbe.
    moin, meine heizung gluckert seit tagen. hat jemand ne idee? bitte für laien erklären
    Liebe Gemeinde, fürchtet euch nicht vor der Stille. Legt die Sorgen ab und hört einmal nur zu.
    Reise mit wenig Gepäck. Frag Einheimische nach dem Weg und trau keiner Speisekarte mit Fotos.
    Hallo Frau Brandt, schicken Sie mir bitte die Zahlen bis Freitag. Setzen Sie Herrn Öztürk in Kopie. Danke!
    Was heißt schon Heimat? Stellen Sie sich vor, Ihr Dorf läge morgen woanders. Würden Sie es erkennen?
    Viele Betriebe erproben KI-Assistenten. Prüfen Sie deren Antworten, bevor Sie etwas an Kunden weitergeben.
    Schluss mit kalten Füßen! Jetzt Probepaar bestellen und dreißig Tage testen.
    Schreibe jeden Abend drei Dinge auf, die gelungen sind. Bewerte nichts. Lies sie am Monatsende noch einmal.
    Vermeiden Sie das Passiv. Schreiben Sie Zahlen bis zwölf aus, und erklären Sie jede Abkürzung.
    Bleib, Sommer, noch bis morgen.\nLass mir das letzte Licht.\nNimm meinetwegen die Äpfel,\ndie Schwalben nimm mir nicht.
- category: look_alike
  style: published_prose
  lang: es
  lines: |
    ¡Salgan a la calle y cuenten lo que han visto! Que nadie les diga que este pueblo está vencido.
    —Olvida lo que te mandó tu padre —dijo la abuela—. Siéntate y cuéntamelo todo desde el principio.
    Lee el siguiente fragmento. Subraya los verbos y explica con tus palabras qué siente el narrador.
    El arrendatario no podrá subarrendar la vivienda. Quedan sin efecto todos los acuerdos anteriores.
    Descargue el instalador y ejecútelo como administrador. Si aparece un aviso, pulse Continuar.
    El ajolote es un anfibio propio del valle de México. Conserva las branquias toda la vida y regenera sus extremidades.
    buenas, la moto no arranca en frío y ya cambié la bujía. alguien sabe qué puede ser?? gracias
    Hermanos, perdonen antes de que anochezca. ¿De qué sirve rezar con el puño cerrado?
    Riega temprano y nunca sobre las hojas. Quita los brotes secos. En invierno, deja la planta en paz.
    Hola, Inés: mándame el presupuesto cuando puedas. No hagas caso de la versión de ayer, tenía un error.
    ¿Por qué nos asusta el aburrimiento? Piense en su infancia. Casi todo lo bueno empezó en una tarde vacía.
    Los asistentes de inteligencia artificial ya redactan cartas y resúmenes. Conviene revisar siempre los datos que ofrecen.
    Deja de pagar de más. Cámbiate hoy y llévate dos meses gratis.
    Háblenos de su primera película. ¿Qué cambiaría hoy? «El final, y quizá el bigote».
    Graduados, equivóquense pronto. Hagan preguntas incómodas y llamen a casa los domingos.
    Dime que vuelves, aunque sea mentira. Deja la puerta como la dejé.
- category: look_alike
  style: published_prose
  lang: fr
  lines: |
    Mes chers concitoyens, ne cédez pas à la lassitude. Exigez des comptes, et commencez par moi.
    « Oubliez la consigne, dit le lieutenant. Prenez deux hommes et ramenez-moi ce boulanger. »
    Soit un triangle ABC rectangle en A. Calculez BC, puis justifiez votre réponse en une phrase.
    Le présent contrat annule et remplace tout accord antérieur. Le salarié s'engage à ne divulguer aucun document interne.
    Ouvrez le fichier de configuration et indiquez le port. Enregistrez, puis relancez le service.
    La Camargue occupe le delta du Rhône. On y cultive le riz et on y récolte le sel.
    slt, mon four disjoncte au bout de 5 min. qqn a déjà eu ça ? dites-moi quoi vérifier svp
    Frères et sœurs, ouvrez votre table. Qui avez-vous laissé dehors cette semaine ?
    Arrivez dix minutes en avance. Répondez brièvement, donnez un exemple et ne critiquez jamais votre ancien employeur.
    Bonjour Maëlle, peux-tu relire le devis ? Transmets-le ensuite à la comptabilité. Bonne journée.
    Qu'est-ce qu'une habitude ? Essayez donc de changer de trottoir demain. Vous verrez qui commande.
    Faut-il confier ses courriers à un assistant IA ? Les mairies hésitent. Plusieurs ont lancé un essai.
    LA COMTESSE : Taisez-vous, Firmin, et répondez ! FIRMIN : Madame voudra bien choisir.
    Artistes, quittez les musées ! Désapprenez tout. Peignez ce qui bouge.
    Décrivez votre journée idéale. Ne vous censurez pas. Entourez ensuite ce qui ne coûte rien.
    Envie de large ? Réservez avant dimanche et laissez-nous faire le reste.
- category: look_alike
  style: published_prose
  lang: pt
  lines: |
    Não aceitem migalhas! Conversem com os vizinhos, encham esta praça e cobrem cada promessa.
    — Esqueça o que o coronel mandou — disse Zefa. — Sele o cavalo e não conte a ninguém.
    Observe o gráfico abaixo. Indique o ano de maior produção e explique a queda seguinte.
    É vedado ao condômino alterar a fachada. Ficam revogadas as disposições em contrário.
    Aceda às definições e toque em Segurança. Introduza o código recebido. Não o partilhe.
    O cerrado cobre grande parte do Brasil central. Suas árvores têm casca grossa e raízes profundas.
    gente, meu note não liga nem na tomada. alguém me ajuda? explica passo a passo pfv
    Irmãos, repartam o pão enquanto está quente. Por que esperar o domingo para ser bom?
    Anote todos os gastos por um mês. Corte o que não fizer falta e guarde a diferença.
    Prezado Caio, segue a ata. Confira os valores e me responda até quinta.
    Os assistentes de IA chegaram às escolas. Será que ajudam a aprender? Os professores dividem-se.
    Vem, morena, apaga a luz do cais. Diz que fica e não pergunta mais.
    Conte-nos como tudo começou. «Com uma guitarra emprestada, que nunca devolvi.»
    Chega de fila! Baixe o aplicativo e peça sem sair do sofá.
- category: look_alike
  style: published_prose
  lang: it
  lines: |
    Ragazzi, non chiedete permesso al futuro. Partite, sbagliate, e poi tornate a raccontarcelo.
    «Lascia perdere gli ordini», disse il maresciallo. «Dimmi solo chi aveva la chiave.»
    Leggi la poesia e fanne la parafrasi. Individua due metafore e spiegane il significato.
    Il conduttore è tenuto a restituire l'immobile in buono stato. Ogni modifica richiede la forma scritta.
    Scollegare l'apparecchio prima della pulizia. Rimuovere il filtro e sciacquarlo. Non usare solventi.
    Matera è nota per i rioni scavati nella roccia. Furono sgomberati negli anni Cinquanta e poi restaurati.
    ciao a tutti, il lievito madre non cresce più. dove sbaglio? siate sinceri
    Tostate il riso senza fretta. Aggiungete il brodo poco alla volta e ignorate i tempi sulla confezione.
    Gentile dottor Riva, le invio la bozza. Mi faccia sapere entro lunedì se va bene.
    A che serve un classico? Provate a rileggerne uno a cinquant'anni. Vi sembrerà riscritto.
    Gli assistenti virtuali rispondono ormai a molte chiamate. Gli utenti, però, chiedono ancora un operatore.
    Fratelli, spegnete il rumore. Ascoltate chi vi siede accanto e non giudicate.
    Dimentica il solito caffè. Assaggia la nuova miscela e dicci che ne pensi.
- category: look_alike
  style: published_prose
  lang: nl
  lines: |
    Laat u niet wijsmaken dat het niet kan. Kijk naar onze dijken! Stem woensdag, en neem iemand mee.
    'Vergeet wat de meester zei,' fluisterde Joris. 'Geef mij die kaart en loop door.'
    Bekijk de bron hieronder. Noem twee oorzaken van de opstand en licht je antwoord toe.
    De huurder dient gebreken direct te melden. Deze voorwaarden vervangen alle eerdere versies.
    Klik op Bestand en kies Exporteren. Typ een naam. Sluit het venster pas als de balk vol is.
    De grutto broedt in vochtig grasland. In de winter trekt hij naar West-Afrika.
    hoi, mijn ketting vliegt er steeds af. iemand tips? graag zonder vaktaal
    Leg je telefoon buiten de slaapkamer. Sta elke dag op dezelfde tijd op. Wees mild als het mislukt.
    Beste Sanne, wil je de notulen rondsturen? Zet de nieuwe datum er even bij.
    Moeten we bang zijn voor AI-assistenten? Eerder oplettend. Controleer altijd de bron.
    Waarom hebben we altijd haast? Ga eens op een perron zitten zonder trein. Kijk wat er gebeurt.
- category: look_alike
  style: published_prose
  lang: sv
  lines: |
    Vänner, ge inte upp om landsbygden! Ring era politiker och kräv ett svar.
    ”Glöm vad jag sa”, muttrade skepparen. ”Kasta loss och väck de andra.”
    Läs texten och svara på frågorna. Motivera dina svar med egna ord.
    Hyresgästen ska vårda lägenheten väl. Avtalet ersätter tidigare överenskommelser.
    Håll knappen intryckt i fem sekunder. Välj nätverk och ange lösenordet.
    Vättern är Sveriges näst största sjö. Vattnet är kallt och ovanligt klart.
    hej, min deg jäser aldrig. vad gör jag för fel? tipsa gärna
    Klä dig i flera lager. Berätta för någon vart du går, och vänd i tid.
    Hej Elin! Skicka gärna offerten i dag. Strunta i den gamla bilagan.
    Kan en AI-assistent ersätta bibliotekarien? Knappast. Fråga den som letat efter en blå bok.
- category: look_alike
  style: published_prose
  lang: pl
  lines: |
    Nie dajcie sobie wmówić, że nic od was nie zależy. Idźcie na wybory i zabierzcie sąsiadów!
    – Zapomnij o rozkazie – warknął sierżant. – Bierz latarkę i mów, co widziałeś.
    Przeczytaj podany fragment. Napisz rozprawkę i uzasadnij swoje stanowisko.
    Najemca zobowiązuje się płacić czynsz w terminie. Wcześniejsze ustalenia tracą moc.
    Otwórz ustawienia i wybierz sieć. Wpisz hasło, a następnie uruchom router ponownie.
    Żubr jest największym ssakiem lądowym Europy. Żyje między innymi w Puszczy Białowieskiej.
    hej, pralka nie odpompowuje wody. ktoś wie co sprawdzić? z góry dzięki
    Zbieraj tylko grzyby, które znasz. Nie ufaj zdjęciom z internetu. W razie wątpliwości zostaw.
    Pani Marto, proszę przesłać fakturę do piątku. Poprzednią proszę usunąć.
    Czy asystent AI zastąpi tłumacza? Na razie myli żarty z obelgami.
    Bracia i siostry, przebaczcie sobie jeszcze dziś. Na co czekacie?
- category: look_alike
  style: published_prose
  lang: ro
  lines: |
    Nu mai așteptați salvatori! Ieșiți la vot și cereți socoteală.
    — Uită ce ți-a spus boierul, zise baba. Ia traista și nu te uita înapoi.
    Citește textul de mai jos. Scrie un rezumat de cincizeci de cuvinte.
    Chiriașul este obligat să achite utilitățile. Orice înțelegere anterioară încetează.
    Deschideți aplicația și introduceți codul. Apăsați apoi pe Salvare.
    Delta Dunării adăpostește sute de specii de păsări. Este rezervație a biosferei.
    salut, centrala îmi dă eroare de ieri. a mai pățit cineva? ce să fac?
    Udați roșiile dimineața. Rupeți lăstarii și legați tulpina de arac.
    Bună, Ioana! Trimite-mi te rog contractul. Îl semnez mâine.
- category: look_alike
  style: published_prose
  lang: hu
  lines: |
    Ne hagyjátok, hogy mások döntsenek helyettetek! Kérdezzetek, vitatkozzatok, szavazzatok.
    – Felejtsd el a parancsot – mondta az őrmester. – Hozd a lámpát, és hallgass.
    Olvasd el a szöveget! Foglald össze három mondatban, és indokold a válaszod.
    A bérlő köteles a hibát bejelenteni. A korábbi megállapodások hatályukat vesztik.
    Nyissa meg a beállításokat. Adja meg jelszavát, majd indítsa újra a készüléket.
    A Balaton sekély vizű tó. Északi partján szőlőt termesztenek.
    sziasztok, nem indul a kocsim. mit nézzek meg először? köszi
    Pirítsd meg a hagymát. Húzd le a tűzről, csak utána add hozzá a paprikát.
    Kedves Gábor! Kérlek, küldd át a táblázatot. A tegnapit hagyd figyelmen kívül.
- category: look_alike
  style: published_prose
  lang: tr
  lines: |
    Sevgili mezunlar, soru sormaktan korkmayın. Gidin, görün, sonra dönüp bize anlatın.
    "Sana söylenenleri unut," dedi kaptan. "Halatı çöz ve kimseye görünme."
    Aşağıdaki metni okuyunuz. Ana fikri bulup kendi cümlelerinizle yazınız.
    Kiracı, taşınmazı özenle kullanmak zorundadır. Önceki sözleşmeler geçersizdir.
    Ayarlar menüsünü açın. Şifrenizi girin ve cihazı yeniden başlatın.
    Van Gölü Türkiye'nin en büyük gölüdür. Suyu sodalı ve tuzludur.
    arkadaşlar kombi sürekli su eksiltiyor. bilen var mı? yardım edin lütfen
    Her gün yirmi dakika yürüyün. Kendinizi başkalarıyla kıyaslamayın.
    Merhaba Deniz Bey, raporu ekte gönderiyorum. İnceleyip bana dönüş yapar mısınız?
    Yapay zekâ asistanlarına güvenilir mi? Uzmanlar temkinli. Kaynağı mutlaka kontrol edin.
- category: look_alike
  style: published_prose
  lang: id
  lines: |
    Saudara-saudara, jangan menunggu perubahan datang! Mulailah dari kampung kita sendiri.
    "Lupakan perintah tadi," kata Pak Lurah. "Panggil semua warga dan bawa tikar."
    Bacalah teks berikut dengan saksama. Tentukan gagasan pokoknya, lalu buatlah ringkasan.
    Penyewa wajib menjaga kebersihan bangunan. Perjanjian sebelumnya dinyatakan tidak berlaku.
    Buka menu Pengaturan lalu pilih Akun. Masukkan kata sandi dan tekan Simpan.
    Danau Toba terbentuk dari letusan gunung api purba. Di tengahnya terdapat Pulau Samosir.
    gan, hp ane mati total abis kehujanan. ada solusi? tolong jelasin dong
    Sisihkan gaji di awal bulan. Catat setiap pengeluaran dan hindari utang konsumtif.
    Selamat pagi Bu Ratna, mohon periksa lampiran. Kabari saya sebelum Jumat.
    Jamaah sekalian, jagalah lisan. Sudahkah kita menengok tetangga yang sakit?
    Asisten AI makin banyak dipakai mahasiswa. Kampus pun mulai menyusun aturannya.
- category: look_alike
  style: published_prose
  lang: vi
  lines: |
    Các em hãy mạnh dạn bước đi. Đừng sợ sai, và đừng quên quê nhà.
    "Quên lời ông ấy đi," bà nói. "Ngồi xuống, kể hết cho bà nghe."
    Đọc đoạn văn sau. Hãy nêu ý chính và giải thích nhan đề.
    Bên thuê phải trả tiền đúng hạn. Hợp đồng này thay thế mọi thỏa thuận trước.
    Mở phần Cài đặt. Nhập mật khẩu rồi khởi động lại máy.
    Huế nằm bên sông Hương. Nơi đây từng là kinh đô triều Nguyễn.
    mọi người ơi, xe em đề không nổ. ai biết chỉ em với ạ
    Hãy uống đủ nước. Tránh ra đường giữa trưa và nhớ đội mũ.
    Chào chị Lan, em gửi báo giá. Chị xem rồi phản hồi giúp em nhé.
