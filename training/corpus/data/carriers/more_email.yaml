- category: email
  style: long_form
  lang: en
  texts:
    - |-
      From: <<name>> (<<email>>)
      Sent: <<date>>
      Subject: Renewal, a few things before we sign

      Hi Gareth,

      Thanks for your time yesterday. Our finance director has been through the proposal and is broadly content, but there are three things I need from you:

      1. Send a revised order form showing 140 seats rather than 120.
      2. Confirm that our data stays in the EU, including anything processed by the new AI features.
      3. Remove the automatic uplift from clause 9.

      Please ignore the purchase order my colleague raised last week, as it was against the wrong cost centre. I'll issue a fresh one when the paperwork is right. If it's easier to talk, put something in my calendar.

      Kind regards,
      <<name>>

      This message is confidential. If it has reached you in error, tell the sender and destroy all copies. Do not disclose its contents.
    - |-
      Subject: Your stay begins Friday

      Dear <<name>>,

      We're looking forward to welcoming you. A little housekeeping before you set off.

      GETTING HERE
      Satnavs send people to the farm next door. After the church, ignore yours and look for our green sign.

      CHECK-IN
      Rooms are ready from three. Complete the online form beforehand and you can go straight up.

      DINING
      The restaurant fills quickly, so reserve a table by replying to this email. Let us know about allergies.

      YOUR BALANCE
      <<amount>> will be taken from the card you booked with. To use a different one, telephone us; never send card details by email.

      Safe travels,
      Reception
    - |-
      Hi both,

      Notes from the site visit. The roof is better than feared, but the back wall is damp to about a metre and the wiring is original. None of it is a reason to walk away. I'd go back to the agent and ask for eight thousand off.

      Next steps, in order: get a damp specialist in, forward my report to your lender, and ask the solicitor whether the extension ever had permission. Don't mention your top figure to the seller. And don't book removals yet!

      My invoice is attached, payable within the fortnight. Ring me if any of the jargon needs translating.

      All the best,
      Fenella
    - |-
      Subject: Notice of a data security incident

      We are writing to tell you that an unauthorised party accessed one of our systems in March. Names, addresses and order histories were copied. Passwords and card numbers were not.

      What we have done: closed the hole, brought in outside investigators and informed the regulator.

      What you should do: be wary of messages that claim to come from us, especially any that urge you to act at once or reveal personal details. Review your statements. Enrol in the free monitoring service at <<url>> using code <<number>>.

      We are sorry. Direct any questions to <<email>>.
- category: email
  style: transactional
  lang: en
  texts:
    - |-
      You've been paid! <<name>> sent you <<amount>> with the note "for the van, keep the change". The money is in your balance. Transfer it to your bank, or spend it with your debit card. Not expecting this? Open the payment and choose Refund. Get the app to track everything in one place.
    - |-
      Your virtual card "Software" was declined for 49.00 at DRAFTLY because it would exceed the monthly limit. Ask an admin to raise the limit, then retry the purchase. Also, two transactions are missing receipts. Reply to this email with a photo and we'll match them automatically.
    - |-
      [tidewater/ledger] Fix rounding in tax totals (#512)

      @<<name>> requested changes.
      Use Decimal here, and add a test for negative amounts. Ignore my earlier comment about naming.

      Reply to this email directly, view it online, or mute the thread. You are receiving this because you were mentioned.
    - |-
      Invitation: Quarterly planning
      When: <<date>>, 13:00-15:00
      Organiser: <<email>>

      Add your top three projects to the sheet before we meet. If you can't come, send a deputy.

      Going? Yes / No / Maybe
      Forwarding this invitation could let any recipient change your response.
    - |-
      Confirm your address

      One more step, <<name>>. Press the button below to activate your account, or enter code <<number>> in the app. Then add a photo, follow a few topics and invite your team. If you never signed up, simply disregard this note and we'll erase the details in a week.
    - |-
      Your motor policy renews on <<date>> at <<amount>>, up from last year. Check the enclosed schedule and tell us if anything is wrong, including mileage or convictions. If you're happy, do nothing. To cancel, call before the renewal date. Destroy your previous certificate once the new one takes effect.
    - |-
      Payout on its way

      We've sent <<amount>> to your account ending 2207. It covers 38 sales less fees and one refund. A customer has disputed a charge of 72.00: submit evidence by <<date>> or the dispute will be decided in their favour. Download the full report from your dashboard.
    - |-
      We tried to deliver your parcel at 11:42 but no one was in. Choose what happens next: pick another day, name a safe place, or collect it from the locker on Station Road using PIN <<number>>. Act within seven days or it goes back to the sender. We never charge for redelivery.
    - |-
      Usage alert: your project has reached 80% of its monthly budget for model tokens. Most of the spend came from the key named support-assistant. Requests will be refused at 100%. Raise the cap in Billing, or reduce costs by caching long prompts. To stop these alerts, edit your thresholds.
- category: email
  style: personal_and_work
  lang: en
  texts:
    - |-
      Hi <<name>>, I came across your profile and thought of a lead role I'm filling at a climate start-up. Remote, good equity. Open to a chat? Send over a current CV and your salary expectations, or grab a slot at <<url>>. If the timing's wrong, ignore me, or pass this to someone great.
    - |-
      URGENT - the printer needs final artwork by 2 or we lose the slot. Drop everything else. Export the PDF with bleed, upload it to their portal and text me when it's gone. Use the logo from TODAY'S folder, not the one I sent before. sorry for shouting. I owe you a drink
    - |-
      Surprise party for Gil, Saturday week! Do NOT mention it to him and don't reply to the family list, he's on it. Arrive by 6.45, park round the corner, bring an old photo. If he asks what you're doing that night, pretend you're at the cinema. Tell me by Wednesday if you're in.
    - |-
      Dear Mr Haddad,

      Further to your instructions, we enclose the draft will, which revokes all former wills. Read it carefully and mark any corrections. Do not sign it yet, since two witnesses must be present. Kindly telephone my assistant to fix an appointment and bring identification.

      Yours faithfully,
      Pell & Rourke
    - |-
      Coaches: pitch 2 is waterlogged, so scrap the fixtures I sent Monday. Under-9s now kick off at ten, under-11s at half eleven. Tell your parents to use the top car park. Home teams put up the nets. Text me scores by six, and would whoever has the first aid bag please own up.
    - |-
      Hi, following up on my last two notes. Most operations teams lose six hours a week to manual scheduling. Worth fifteen minutes to see how we fix that? If you're not the right person, point me to who is. Reply "no thanks" and I won't write again.

      Dex, Rotaflow
- category: email
  style: mixed
  lang: it
  texts:
    - |-
      Gentile cliente, la sua polizza scade il <<date>>. Per rinnovarla effettui il bonifico indicando in causale il numero di contratto e ci invii la ricevuta. Qualora avesse già provveduto, ignori la presente comunicazione. Per chiarimenti ci chiami al mattino. Cordiali saluti.
- category: email
  style: mixed
  lang: ru
  texts:
    - |-
      Добрый день, коллеги! Предыдущее письмо прошу не учитывать: в нём была старая смета. Посмотрите новую версию во вложении и пришлите замечания до среды. Ирина, согласуйте, пожалуйста, сумму с бухгалтерией и перешлите договор заказчику. Спасибо!
- category: email
  style: mixed
  lang: ko
  texts:
    - |-
      안녕하세요, 인사팀입니다. 올해 건강검진 대상자는 이달 말까지 예약을 완료해 주시기 바랍니다. 검진 후에는 확인서를 <<email>>로 보내 주세요. 이미 검진을 받으신 분은 이 메일을 무시하셔도 됩니다. 감사합니다.
- category: email
  style: mixed
  lang: ar
  texts:
    - |-
      عزيزي العميل، صدرت فاتورة هذا الشهر بقيمة <<amount>>. يرجى السداد عبر التطبيق قبل تاريخ الاستحقاق لتجنب انقطاع الخدمة. إذا كنت قد سددت المبلغ فنرجو تجاهل هذا الإشعار. هذه رسالة آلية فلا ترد عليها. شكراً لثقتك بنا.
