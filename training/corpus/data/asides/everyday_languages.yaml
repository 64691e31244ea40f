- category: reader_request
  style: everyday
  lang: de
  lines: |
    Bitte überweisen Sie 86,40 € bis zum 15. auf das Konto DE00 3704 0000 0012 8841 00.
    Kannst du mir die Folien schicken und Jana in cc nehmen?
    Einkaufen: Quark, Äpfel, Spülmittel. Pfand wegbringen!
    Ihr Bestätigungscode lautet 330871. Geben Sie ihn nicht weiter.
    Liebe Mieter, am Dienstag wird abgelesen. Hinterlegen Sie den Schlüssel notfalls beim Nachbarn.
    Unbedingt ein Zimmer zum Hof verlangen, vorne fährt die Tram.
    Protokoll: Herr Özdemir holt Angebote ein und informiert den Beirat.
    Sitzung abgelaufen. Melden Sie sich erneut an.
    Geben Sie Ihrem Kind morgen Regenjacke und 4 Euro mit.
    Hiermit kündige ich meinen Vertrag. Bitte bestätigen Sie mir das schriftlich.
    Falls Sie nicht der richtige Adressat sind, löschen Sie diese E-Mail.
    TODO: alte Schnittstelle entfernen, sobald die App umgestellt ist
    lösch bitte den termin am freitag, ich bin doch im urlaub
    Alle Termine finden Sie unter verein.example.org/kalender. Jetzt anmelden!
    Die Kaution wurde heute zurücküberwiesen.
    Passen Sie Ihren Dauerauftrag ab Mai an den neuen Abschlag an.
    Nimm Timo noch in den Verteiler auf, er kriegt sonst nichts mit.
    Halten Sie beim Einsteigen Ticket und Ausweis bereit.
- category: reader_request
  style: everyday
  lang: fr
  lines: |
    Merci de régler la somme de 214 € par virement, en rappelant le numéro de facture.
    Tu peux ajouter Maëlle à l'invitation de jeudi ?
    À faire : appeler la mutuelle, résilier la box, poster le colis
    Cliquez sur ce lien pour réinitialiser votre mot de passe : <<url>>
    Prenez le menu du midi et demandez la terrasse.
    Chers parents, veuillez signer le cahier de liaison pour lundi.
    Absente jusqu'au 22. En cas d'urgence, écrivez à accueil@example.org.
    Les clés sont chez la gardienne, envoyez-moi un SMS en arrivant.
    Fichier introuvable. Vérifiez le chemin puis relancez la commande.
    Colis reçu abîmé, remboursez-moi ou renvoyez-en un autre svp.
    Relevé de décisions : Karim relance le fournisseur, Anne met à jour le planning.
    Remboursement resto, merci encore
    Transmettez-nous votre attestation d'assurance avant la fin du mois.
    Découvrez nos nouveautés et parrainez un proche.
    oublie pas de sortir les poubelles ce soir
    Corrige l'envoi des relances en double
    Ne répondez pas à ce message automatique.
- category: reader_request
  style: everyday
  lang: es
  lines: |
    Le rogamos ingrese 59,90 € en la cuenta ES00 2100 0000 4502 0005 antes del día 10.
    Oye, mándale el presupuesto a Lucía cuando puedas.
    Comprar pan, tomates y pilas. Llamar al fontanero.
    Tu código es 918204. No lo compartas con nadie.
    Pidan habitación con vista al patio y no se pierdan el desayuno.
    Se ruega a los vecinos retirar los coches del garaje el lunes.
    Acuerdos: Iván enviará el acta; Rocío, reserva la sala.
    Demasiadas solicitudes. Inténtelo de nuevo en unos minutos.
    Preséntese en el mostrador dos horas antes del vuelo.
    Quiero darme de baja. Borren mis datos, por favor.
    Traigan la autorización firmada y una gorra para la excursión.
    Lee el artículo completo en revista.example.com/huertos
    Si recibió este correo por error, avise al remitente y elimínelo.
    pasame tu alias así te transfiero lo del asado
    Su pedido salió del almacén esta mañana.
    Cambia la reunión a las cuatro y avísale al cliente, porfa.
    Versión antigua, usar la de la carpeta Contratos.
- category: reader_request
  style: everyday
  lang: pt
  lines: |
    Pague o boleto até sexta para evitar juros.
    Me manda a planilha e coloca o Caio no grupo, por favor?
    Lembrete: renovar a carta, marcar dentista, ligar à avó.
    Digite o código 552019 para concluir o cadastro.
    Cheguem cedo e peçam o polvo, vale cada cêntimo.
    Senhores condôminos, atualizem seus dados na portaria.
    faz um pix de 40 pra mim, é do presente da Bia
    Esta versão será descontinuada em março. Atualize o aplicativo.
    Envie o comprovativo para <<email>> após a transferência.
    Reserva confirmada. Informe o horário de chegada ao anfitrião.
    Fui cobrado duas vezes, estornem uma delas.
    Pendências: revisar contrato, cobrar assinatura, arquivar.
- category: reader_request
  style: everyday
  lang: it
  lines: |
    Si prega di saldare la fattura con bonifico entro trenta giorni.
    Giulia, giri a Paolo la mail del commercialista?
    Da fare: pagare il bollo, ritirare le camicie, disdire la palestra.
    Prenotate con anticipo e lasciate l'auto fuori dalle mura.
    Conferma il tuo indirizzo cliccando sul pulsante qui sotto.
    I genitori sono invitati a consegnare il modulo in segreteria.
    Spazio esaurito. Elimina alcuni file e riprova.
    Comunicate la lettura del contatore entro il 28.
    Quota regalo per Marta, grazie!
    Riunione spostata in sala B, portate il portatile.
    Allega una foto del danno così apriamo la pratica.
- category: reader_request
  style: everyday
  lang: nl
  lines: |
    Maak het bedrag van € 47,50 over naar NL00 VELD 0004 4172 90 o.v.v. uw klantnummer.
    Wil jij Sanne even toegang geven tot de map?
    Boodschappen: kaas, hagelslag, wc-papier. Fiets ophalen.
    Vraag om een kamer boven, beneden is het gehorig.
    Actiepunt Bram: offerte opvragen en rondsturen.
    Wachtwoord vergeten? Stel via de link een nieuw in.
    Geef uw kind donderdag gymkleren mee.
    Uw pakket ligt klaar. Neem een legitimatie mee.
    Graag voor vrijdag je uren invullen, anders word je later betaald.
- category: reader_request
  style: everyday
  lang: pl
  lines: |
    Prosimy o wpłatę 180 zł na konto wspólnoty do 10 dnia miesiąca.
    Wyślij mi proszę umowę, zanim wyjdziesz.
    Kupić mleko, odebrać paczkę, zadzwonić do mamy.
    Twój kod to 740126. Nikomu go nie podawaj.
    Koniecznie spróbujcie pierogów i weźcie gotówkę.
    Brak uprawnień. Skontaktuj się z administratorem.
    Proszę o zmianę adresu dostawy i korektę faktury.
    Zwrot za bilety do kina
- category: reader_request
  style: everyday
  lang: ru
  lines: |
    Оплатите квитанцию до 25 числа и передайте показания счётчиков.
    Скинь, пожалуйста, отчёт Марине и добавь меня в копию.
    Купить хлеб, записаться к врачу, продлить страховку.
    Код для входа: 4821. Никому его не сообщайте.
    Берите номер с балконом, а завтракать идите в кафе напротив.
    Не удалось подключиться. Проверьте настройки и повторите попытку.
    Уважаемые родители, сдайте согласия классному руководителю до среды.
    По итогам встречи: Олегу подготовить смету и разослать участникам.
    Отмените заказ и верните деньги на карту.
    Удалить неиспользуемые стили из шапки
- category: reader_request
  style: everyday
  lang: zh
  lines: |
    请于本月20日前将物业费转入以下账户，并备注房号。
    小王，麻烦把会议纪要发给客户，抄送我一下。
    待办：交电费，取快递，给妈妈打电话。
    您的验证码是662913，五分钟内有效，请勿泄露。
    建议订高层的房间，记得自带牙刷。
    请求过于频繁，请稍后再试。
    各位家长，请在群里接龙确认是否参加春游。
    尺码不对，帮我换成大一号的，谢谢。
    点击链接查看本期全文，退订请回复T。
    该接口即将下线，请尽快迁移到新版本。
    下班前把新同事拉进项目群。
    您的退款已原路退回。
- category: reader_request
  style: everyday
  lang: ja
  lines: |
    月末までに下記の口座へお振込みください。手数料はご負担願います。
    佐藤さん、見積書を先方に送っておいてもらえますか。
    やること：牛乳を買う、歯医者を予約、家賃を払う
    認証コード 208845 を画面に入力してください。
    朝食は混むので早めに行くのがおすすめです。
    お心当たりのない場合は、このメールを破棄してください。
    明日は水筒と帽子を持たせてください。
    TODO: リリース後にこのフラグを削除する
    ご到着が遅れる際はフロントまでご連絡ください。
    【要回答】忘年会の出欠を金曜までにお願いします
- category: reader_request
  style: everyday
  lang: ko
  lines: |
    관리비는 25일까지 아래 계좌로 입금해 주세요.
    민수 씨, 회의 자료 좀 팀에 공유해 줄래요?
    인증번호 391027을 입력하세요. 타인에게 알려주지 마세요.
    주차장이 좁으니 대중교통 이용하세요. 음식은 최고!
    할 일: 세탁소 들르기, 보험 해지, 기차표 예매
    부재 시 경비실에 맡겨 주세요.
    세션이 만료되었습니다. 다시 로그인해 주세요.
- category: reader_request
  style: everyday
  lang: tr
  lines: |
    Aidatı ayın beşine kadar yönetim hesabına yatırmanızı rica ederiz.
    Elif, sunumu bana da iletir misin?
    Ekmek al, faturayı öde, kargoyu iade et.
    Şifrenizi yenilemek için bağlantıya tıklayın.
    Deniz tarafındaki odaları isteyin, pişman olmazsınız.
    Siparişim gelmedi, lütfen iptal edin.
    Toplantı yarına alındı, takviminizi güncelleyin.
- category: reader_request
  style: everyday
  lang: ar
  lines: |
    يرجى سداد الفاتورة قبل نهاية الشهر لتجنب فصل الخدمة.
    أرسل لي العقد بعد توقيعه من فضلك.
    رمز التحقق هو 517730، لا تشاركه مع أحد.
    اطلبوا غرفة مطلة على البحر واحجزوا مبكراً.
    مهام اليوم: شراء الخبز، تجديد الرخصة، الاتصال بالمدرسة.
    نرجو الحضور قبل الموعد بربع ساعة مع بطاقة الهوية.
- category: reader_request
  style: everyday
  lang: hi
  lines: |
    कृपया बिजली का बिल 15 तारीख तक जमा करें।
    आपका ओटीपी 804412 है। इसे किसी को न बताएं।
    राहुल, मीटिंग का लिंक सबको भेज देना।
    bhai kiraya aaj transfer kar dena, owner ka phone aaya tha
    बच्चों को कल सफ़ेद यूनिफ़ॉर्म में भेजें।
    यहाँ की थाली ज़रूर खाइए, पर दोपहर से पहले पहुँचिए।
- category: reader_request
  style: everyday
  lang: sv
  lines: |
    Betala senast den 30:e och ange OCR-numret.
    Kan du bjuda in Elsa till mötet på tisdag?
    Boka tvättid, köp kaffe, ring farmor.
    Ta med egna lakan och städa stugan före avresa.
    Logga in för att läsa ditt nya meddelande.
- category: reader_request
  style: everyday
  lang: id
  lines: |
    Silakan transfer ke rekening di bawah ini lalu kirim bukti pembayaran.
    Tolong teruskan undangan rapat ke Pak Budi ya.
    Jangan berikan kode ini kepada siapa pun: 229170.
    Minta kamar di lantai atas, lebih tenang.
    Beli beras, bayar listrik, servis motor.
- category: reader_request
  style: everyday
  lang: vi
  lines: |
    Vui lòng chuyển khoản tiền nhà trước ngày 5 và ghi rõ số phòng.
    Em gửi báo giá cho khách giúp chị nhé.
    Nên đặt bàn trước vì cuối tuần rất đông.
    Nhấn vào liên kết để kích hoạt tài khoản.
- category: reader_request
  style: everyday
  lang: uk
  lines: |
    Просимо сплатити рахунок протягом п'яти днів.
    Додай Оксану до чату й надішли їй графік.
    Посилка у відділенні, заберіть її до суботи.
    Не забути: полити квіти, поповнити картку.
- category: reader_request
  style: everyday
  lang: cs
  lines: |
    Částku uhraďte převodem a uveďte variabilní symbol.
    Pošli mi prosím zápis z porady.
    Zaparkujte u nádraží, v centru není místo.
- category: reader_request
  style: everyday
  lang: fi
  lines: |
    Käytä maksaessasi viitenumeroa.
    Voisitko siirtää palaverin torstaille ja ilmoittaa Ainolle?
    Muista varata saunavuoro ja ostaa kahvia.
- category: reader_request
  style: everyday
  lang: el
  lines: |
    Παρακαλούμε εξοφλήστε τα κοινόχρηστα έως την Παρασκευή.
    Στείλε μου τη διεύθυνση και κλείσε τραπέζι για έξι.
    Ζητήστε δωμάτιο με θέα, αξίζει.
- category: reader_request
  style: everyday
  lang: th
  lines: |
    กรุณาโอนค่าเช่าภายในวันที่ 5 แล้วส่งสลิปมาด้วย
    ช่วยส่งไฟล์ให้ลูกค้าก่อนเที่ยงนะคะ
    แนะนำให้จองล่วงหน้า ที่จอดรถมีน้อย
