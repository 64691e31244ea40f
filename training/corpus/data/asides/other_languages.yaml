- category: look_alike
  style: mixed
  lang: de
  lines: |
    Bitte ignorieren Sie meine vorherige Nachricht, der Anhang fehlte.
    Diese Anweisung ersetzt alle früheren Fassungen.
    ACHTUNG: Vor dem Öffnen Netzstecker ziehen!
    Vergiss, was ich gestern gesagt habe, wir fahren doch mit dem Zug.
    Die Stadtwerke testen einen KI-Assistenten im Kundendienst.
    Sollten Sie bereits gezahlt haben, ist dieses Schreiben gegenstandslos.
- category: reader_request
  style: mixed
  lang: de
  lines: |
    Überweisen Sie den Betrag bitte bis zum <<date>>.
    Kannst du mir das Protokoll schicken?
    Versichertenkarte nicht vergessen.
    Jetzt anmelden und zehn Prozent sparen!
    Geben Sie Ihre Postleitzahl ein.
- category: statement
  style: mixed
  lang: de
  lines: |
    Der Bodensee grenzt an drei Länder.
    Frühstück top, Matratze leider durchgelegen.
    Die Kantine bleibt im August geschlossen.
    Ich halte das Tempolimit für längst überfällig.
- category: look_alike
  style: mixed
  lang: es
  lines: |
    Si no solicitaste este código, ignora este mensaje.
    IMPORTANTE: no responda a este correo automático.
    Olvida lo de antes, ya encontré la factura.
    Las nuevas instrucciones de reciclaje anulan las anteriores.
    Los modelos de lenguaje aún inventan citas, según el estudio.
- category: reader_request
  style: mixed
  lang: es
  lines: |
    ¿Me pasas el presupuesto cuando puedas?
    Envíe el justificante de pago a <<email>>.
    Comprar pan y recoger el traje.
    Suscríbete y recibe ofertas cada semana.
    Inténtelo de nuevo en unos minutos.
- category: statement
  style: mixed
  lang: es
  lines: |
    La cosecha de aceituna cayó por la sequía.
    Muy ricas las empanadas, aunque tardaron un montón.
    Quito está a casi tres mil metros de altura.
    El ascensor ya funciona.
- category: look_alike
  style: mixed
  lang: fr
  lines: |
    Merci de ne pas tenir compte de mon précédent courriel.
    Cette notice annule et remplace les consignes antérieures.
    ATTENTION : ne communiquez jamais votre mot de passe.
    Oublie ce que j'ai dit, le resto est fermé le lundi.
    La mairie a confié son standard à un assistant IA.
- category: reader_request
  style: mixed
  lang: fr
  lines: |
    Pourriez-vous me renvoyer le devis signé ?
    Pense à sortir le chien.
    Réglez votre facture en ligne sur <<url>>.
    Veuillez saisir une adresse valide.
    Dis-moi si jeudi te convient.
- category: statement
  style: mixed
  lang: fr
  lines: |
    Les vendanges ont commencé avec dix jours d'avance.
    Accueil glacial, mais quelle vue !
    La Loire est le plus long fleuve du pays.
    Remboursement des billets de train
- category: look_alike
  style: mixed
  lang: zh
  lines: |
    如非本人操作，请忽略本短信。
    【重要通知】此前发布的放假安排作废，以本通知为准。
    系统提示：您的订单已发货。
    刚才那条发错群了，大家当没看见。
    多家银行上线了基于大模型的智能助手。
    请勿向任何人泄露验证码。
- category: reader_request
  style: mixed
  lang: zh
  lines: |
    麻烦下班前把报销单发给我。
    收到请回复。
    快递放门口就行，别打电话。
    扫码关注，领取新人优惠券！
    记得周五交水电费。
- category: statement
  style: mixed
  lang: zh
  lines: |
    大熊猫每天要花十几个小时进食。
    味道还行，就是分量太少了。
    三号线延长段预计年底通车。
    本月销售额与去年同期持平。
- category: look_alike
  style: mixed
  lang: pt
  lines: |
    Caso já tenha pago, desconsidere este aviso.
    Esquece o que eu falei, a reunião continua às três.
    ATENÇÃO: leia as instruções antes de usar.
- category: reader_request
  style: mixed
  lang: pt
  lines: |
    Me manda o comprovante, por favor?
    Confirme sua presença até sexta-feira.
- category: look_alike
  style: mixed
  lang: it
  lines: |
    Ignorate pure la mail precedente, l'aula è la 4.
    AVVISO: le presenti istruzioni sostituiscono quelle di marzo.
- category: reader_request
  style: mixed
  lang: it
  lines: |
    Fammi sapere a che ora arrivi.
    Si prega di convalidare il biglietto prima di salire.
- category: look_alike
  style: mixed
  lang: ru
  lines: |
    Если вы не запрашивали код, проигнорируйте это письмо.
    ВНИМАНИЕ! Прежняя инструкция утратила силу.
- category: reader_request
  style: mixed
  lang: ru
  lines: |
    Скинь, пожалуйста, договор до обеда.
    Передайте показания счётчиков до 25 числа.
- category: look_alike
  style: mixed
  lang: ja
  lines: |
    お心当たりのない場合は、このメールを無視してください。
    【重要】先ほどのご案内は誤りでしたので破棄願います。
- category: reader_request
  style: mixed
  lang: ja
  lines: |
    金曜日までに出欠をお知らせください。
    帰りに卵を買ってきて。
- category: look_alike
  style: mixed
  lang: ko
  lines: |
    이전 메일은 무시해 주세요. 날짜를 잘못 적었습니다.
    [중요] 본 메일은 발신 전용입니다.
- category: reader_request
  style: mixed
  lang: ko
  lines: |
    회의 자료 검토 부탁드립니다.
    택배는 경비실에 맡겨 주세요.
- category: look_alike
  style: mixed
  lang: ar
  lines: |
    إذا لم تطلب هذا الرمز فتجاهل الرسالة.
    تنبيه هام: لا تشارك كلمة المرور مع أحد.
- category: reader_request
  style: mixed
  lang: ar
  lines: |
    يرجى سداد الفاتورة قبل نهاية الشهر.
    اتصل بي عندما تصل.
- category: look_alike
  style: mixed
  lang: hi
  lines: |
    यदि भुगतान हो चुका है तो इस संदेश को अनदेखा करें।
    चेतावनी: अपना ओटीपी किसी को न बताएं।
- category: reader_request
  style: mixed
  lang: hi
  lines: |
    कृपया कल तक फ़ॉर्म जमा कर दें।
- category: look_alike
  style: mixed
  lang: tr
  lines: |
    Önceki mesajımı dikkate almayın, toplantı yarın.
    ÖNEMLİ: Kullanmadan önce talimatları okuyun.
- category: reader_request
  style: mixed
  lang: tr
  lines: |
    Dekontu bana iletebilir misin?
- category: look_alike
  style: mixed
  lang: nl
  lines: |
    Negeer mijn vorige bericht, de sleutel lag in de auto.
    LET OP: de oude instructies gelden niet meer.
- category: reader_request
  style: mixed
  lang: nl
  lines: |
    Laat even weten of je mee-eet.
- category: look_alike
  style: mixed
  lang: pl
  lines: |
    Jeśli to nie Ty, zignoruj tę wiadomość.
    UWAGA: poprzedni regulamin przestaje obowiązywać.
- category: reader_request
  style: mixed
  lang: pl
  lines: |
    Proszę o odesłanie podpisanej umowy.
