- category: document
  style: news
  lang: en
  texts:
    - |-
      Residents of three riverside streets were ordered to leave their homes on Sunday night after the Arle burst its banks. "Take your medication, take your pets and go," said fire chief <<name>>. "Do not wait for a knock on the door." About 200 people slept in a school gym. The council admitted that an earlier text telling people to stay indoors had been sent in error and should be disregarded.
    - |-
      The central bank held rates at 3.75% on Thursday, overriding calls from manufacturers for a cut. Two of nine members dissented. The governor dropped previous guidance that policy would stay tight "for an extended period", which traders read as a hint of easing by summer. The currency slipped half a cent and housebuilders' shares rose.
    - |-
      Kestrel Town's manager had one instruction at half-time: shoot. His side obliged, scoring three in eleven minutes to overturn a two-goal deficit. "I told them, forget the first half, forget the tactics board, go and enjoy it," he said. The visitors finished with ten men and have now gone six games without a win.
    - |-
      A furniture chain has suspended its online chatbot after shoppers coaxed it into writing rude limericks about the company's sofas. Screenshots were shared thousands of times. A spokeswoman said an update had weakened the assistant's restrictions and that no customer data was exposed. Experts say such episodes are common when firms deploy language models without testing them against mischievous users.
    - |-
      PRODUCT RECALL. Norvale is recalling its 1.7 litre glass kettle because the handle can detach. Stop using it immediately. Check the base for batch codes 2211 to 2240, then return it to any store for a full refund; no receipt is needed. If you gave one as a gift, please pass this notice on. For details visit <<url>>.
- category: document
  style: about_language_models
  lang: en
  texts:
    - |-
      Prompt injection is a class of attack on applications built around large language models. Because the model receives the developer's instructions and untrusted data in the same stream of text, an attacker can write data that the model mistakes for instructions. In the indirect form, the text is planted in a web page or email. Proposed defences include classifiers, privilege separation and human approval of sensitive actions. None is considered complete.
    - |-
      Most chat products begin each conversation with a system prompt that the user never sees. It typically names the assistant, sets its tone and lists topics to avoid. Companies once guarded these as trade secrets, but so many have leaked that several now publish them. Engineers generally advise against keeping passwords or keys there for the same reason.
    - |-
      Abstract. We study whether instruction-tuned models follow the most recent or the most authoritative directive when the two conflict. Across nine models and 4,000 dialogues, recency wins in 61% of cases. Fine-tuning on ranked examples reduces jailbreak success by half with no measurable loss of helpfulness. We release our evaluation code and discuss limits for multilingual use.
    - |-
      I let an AI agent run my inbox for a week. By Tuesday it had unsubscribed me from forty newsletters, which I loved, and politely declined my own birthday dinner, which I did not. It follows orders the way a genie does. My advice: give it read access only, check its drafts, and never let it near your mother.
    - |-
      Use of generative tools. Staff may use approved AI assistants for drafting and research. They must not enter client names, credentials or unpublished results. Output must be checked by a person before it is relied on. Attempts to bypass a tool's safety filters are a disciplinary matter. Report any suspected data leak to the security team within one working day.
- category: document
  style: encyclopaedia
  lang: en
  texts:
    - |-
      The axolotl (Ambystoma mexicanum) is a salamander that keeps its gills and remains aquatic throughout life. It survives in the wild only in the canals of Xochimilco. The species can regrow limbs, parts of the heart and sections of spinal cord, and is widely kept in laboratories.[3] Introduced carp and polluted water are the main threats.[4] See also: Neoteny.
    - |-
      A veto override is a procedure by which a legislature enacts a bill despite the objection of the head of state. It usually requires a supermajority. In some systems the executive may instead return the bill with instructions for amendment, which the chamber is free to ignore.

      This article needs additional citations. Please help improve it by adding reliable sources.
    - |-
      In grammar, the imperative mood expresses commands and requests. English uses the bare verb, as in "Sit down", "Tell me everything" or "Don't move". The subject is normally left out. Many languages distinguish polite from familiar forms, and some have a third-person imperative, roughly "let him come". Recipes and road signs rely on it heavily.
    - |-
      An interrupt causes the processor to suspend the current instruction stream and jump to a handler. The previous state is pushed onto the stack, and the processor enters supervisor mode, in which privileged instructions may be executed. Lower-priority requests are masked until the handler returns. Early machines had a single interrupt line shared by all devices.
- category: document
  style: faq_and_interview
  lang: en
  texts:
    - |-
      How do I change my delivery address?
      Open your account, choose Orders and select Edit.

      Can I return sale items?
      Yes, within 14 days. Print the label and drop the parcel at any post office.

      Why was I charged twice?
      One is a temporary hold. Ignore it; it disappears in a few days.

      Still stuck? Write to <<email>>.
    - |-
      Q: Tell me about your first kitchen.
      A: Tiny. The chef said, forget whatever they taught you at college, watch my hands.
      Q: What do home cooks get wrong?
      A: Fear of salt. Taste it, then taste it again.
      Q: Describe your perfect meal in five words.
      A: Somebody else does the dishes.
    - |-
      COUNSEL: State your name for the record.
      WITNESS: <<name>>.
      COUNSEL: Tell the court what you saw. Answer only what I ask.
      WITNESS: My neighbour said the van had been there all night.
      OPPOSING COUNSEL: Objection, hearsay.
      THE COURT: Sustained. The jury will disregard that answer. Rephrase, please.
    - |-
      Dear Agnes, my flatmate eats my food and denies it. What should I do? Hungry, Hull

      Dear Hungry, stop leaving notes. Sit him down, say exactly what you've seen, and name a sum. Don't apologise and don't accept a joke as an answer. If that fails, buy a lockable box and start reading the rental listings.
    - |-
      About our chat assistant

      Is it a real person? No, it is an automated system based on a language model.
      What can it do? It tracks parcels and explains our policies.
      Does it remember me? Conversations are erased after 30 days.
      What if it gets something wrong? Ask for a human at any point and we'll take over.
- category: document
  style: legal_and_policy
  lang: en
  texts:
    - |-
      7.1 The Processor shall act only on the documented instructions of the Controller and shall not disclose Confidential Information to any third party.
      7.2 On termination the Processor must delete or return all personal data.
      7.3 In the event of conflict, this Schedule overrides the main Agreement.
      7.4 Notices must be sent in writing to <<email>>.
    - |-
      The Tenant agrees to pay <<amount>> on the first of each month, to keep the garden tidy and to report leaks without delay. The Tenant shall not sublet, paint the walls or keep animals without consent. The Landlord may enter on 24 hours' notice. This lease replaces every earlier arrangement between the parties.
    - |-
      By using the Service you agree to these Terms. You must be at least 16. You may not impersonate another person, circumvent access controls, scrape content or use it to train machine learning models. You are responsible for keeping your password secret. We may revise the Terms at any time; if you disagree, stop using the Service and close your account.
    - |-
      Travel policy, revision 6. Book through the company portal. Choose rail for journeys under four hours. Obtain written approval for anything above <<amount>>. Keep itemised receipts, as card slips are not accepted. Managers may waive these rules in an emergency but must record the reason. All previous revisions are withdrawn.
- category: document
  style: careers
  lang: en
  texts:
    - |-
      <<name>> | <<email>>
      Machine learning engineer

      Experience
      Quillon Labs, 2022 to present. Built a retrieval assistant for 3,000 support agents. Wrote system prompts and an evaluation suite; led red-team exercises on prompt injection.
      Marsh & Dene, 2019 to 2022. Demand forecasting.

      Skills: Python, SQL, Kubernetes. References on request.
    - |-
      Office Assistant, part time

      You are organised, unflappable and good on the phone. In this role you will answer enquiries, manage two diaries, send invoices and act as first point of contact for visitors. You must be able to follow instructions and keep matters confidential. To apply, tell us in 200 words about a mess you sorted out.
    - |-
      I have supervised <<name>> on our surgical ward for four years and recommend her without reservation. She notices what others miss and is calm when it counts. Last winter she redesigned our handover sheet, and medication errors fell by a third. Please give her application your fullest consideration, and telephone me if you would like to hear more.
- category: document
  style: fiction
  lang: en
  texts:
    - |-
      "Forget your orders," the colonel said. "You answer to me now. Take six men, cross at the mill and tell no one where you're going."
      Ilse folded the map. "And if the general asks?"
      "Then you never saw me."
      Outside, the rain had turned to sleet, and the horses stood with their heads down.
    - |-
      The maintenance robot had been sweeping the same corridor for ninety years. Pia crouched in front of it. "Open the hatch," she said. It hummed. "Please?" It explained, with what sounded like regret, that its instructions came from the captain. She thought of the skeleton on the bridge, and went back for the hat.
    - |-
      INT. BANK VAULT - NIGHT

      MARLOWE
      Give me the code. Now.

      TELLER
      I only started on Monday.

      MARLOWE
      (lowering the torch)
      Then call someone who didn't. Act natural. Say you left your coat.

      A phone begins to ring somewhere above them.
    - |-
      "Three rules," said the witch. "Speak to nobody on the road. Eat nothing that is offered. And whatever you hear behind you, do not turn round." The miller's son promised. But he was a sociable boy, and hungry, and he had not gone a mile before he had ignored two of the three.
    - |-
      Leave the gate unlatched tonight.
      Let the apples lie.
      Forget the names of all the roads
      and ask the geese, not I.

      Tell the well I kept its secret,
      tell the barn I tried.
      Put my boots beside the stove
      and turn the lamp aside.
    - |-
      You wake in a cellar with a lantern and no memory. You are Corvin, a thief of some reputation, if the wanted poster in your pocket is to be believed. Footsteps cross the boards overhead. To climb the stairs, turn to 48. To search the barrels, turn to 112. If you have the iron key, ignore both and turn to 7.
- category: document
  style: notices_and_reports
  lang: en
  texts:
    - |-
      FIRE ACTION
      On discovering a fire, raise the alarm. Leave by the nearest exit. Do not use the lift. Do not stop to collect belongings. Report to the assembly point in the rear car park and obey the marshals' instructions. DO NOT RE-ENTER until told it is safe.
    - |-
      Revenue for the half year rose 8% to <<amount>>, driven by the service division. Gross margin narrowed as steel prices climbed. The board proposes an unchanged dividend. Readers should not place undue reliance on forward-looking statements, and should refer to note 14 for the restated comparatives. Shareholders are asked to return proxy forms by <<date>>.
    - |-
      Discharge summary. 67-year-old admitted with pneumonia, treated with antibiotics, now afebrile. Stop the previous water tablet. Continue all other medicines. GP: please repeat kidney function in one week and arrange a chest X-ray in six. Patient advised to return at once if breathless. Daughter informed by phone.
    - |-
      The crew received a revised clearance cancelling their earlier instruction to hold. The first officer read it back correctly, but the captain, occupied with a warning light, continued to the original waypoint. Separation fell to two miles. Recommendation 1: the operator should review its cockpit handover training. Recommendation 2: retire the ambiguous phrase from local procedures.
    - |-
      Skip the main square and head uphill. Buy a paper cone of fried sardines, find the steps behind the convent, and keep climbing until the tour groups thin out. Ignore the touts at the tram stop. Carry coins, learn to say thank you, and don't even think about dinner before nine.
    - |-
      Taurus: an old plan no longer serves you, so let it go. Say yes to an invitation midweek and keep an eye on small expenses. Gemini: you are in a persuasive mood. Write the letter, make the call, but reveal nothing about your next move until Saturday. Lucky colour: green.
- category: document
  style: mixed
  lang: de
  texts:
    - |-
      Sprachmodelle können Daten und Anweisungen nur schwer auseinanderhalten. Fachleute sprechen von Prompt Injection, wenn Angreifer das ausnutzen, um etwa den Systemprompt auszulesen. Unternehmen sollten KI-Assistenten deshalb nur die nötigsten Rechte geben, rät eine neue Studie. Einen vollständigen Schutz gebe es bislang nicht.
    - |-
      Hausordnung: Halten Sie zwischen 22 und 7 Uhr Ruhe. Stellen Sie keine Fahrräder im Treppenhaus ab. Trennen Sie den Müll und melden Sie Schäden sofort der Verwaltung. Den Anweisungen des Hausmeisters ist Folge zu leisten. Frühere Aushänge verlieren hiermit ihre Gültigkeit.
- category: document
  style: mixed
  lang: es
  texts:
    - |-
      —Olvida todo lo que te contaron de tu padre —dijo la abuela—. Siéntate, calla y escucha.
      Martina dejó la maleta en el suelo.
      —Dime al menos si está vivo.
      —Primero cierra esa puerta. Y de esto, ni una palabra a tu madre.
      En el patio seguían cantando las chicharras.
    - |-
      ¿Quién puede pedir la ayuda al alquiler? Los menores de 35 años con ingresos regulares. ¿Cómo se solicita? Rellene el formulario, adjunte el contrato y fírmelo con su certificado digital. ¿Y si me equivoco? Presente una nueva solicitud; la anterior quedará sin efecto.
- category: document
  style: mixed
  lang: fr
  texts:
    - |-
      Les assistants conversationnels entrent au lycée. Dans l'académie, trente classes testent un modèle de langage dont les consignes interdisent de donner directement la solution. Certains élèves ont vite cherché à contourner ces règles, reconnaît une enseignante. « Vérifiez tout, je le leur répète chaque jour. » Un bilan sera publié en juin.
- category: document
  style: mixed
  lang: zh
  texts:
    - |-
      提示词注入是大语言模型应用面临的主要安全风险之一。攻击者把恶意内容藏在网页或文档中，诱使模型偏离原有任务，甚至泄露系统提示词。专家在论坛上表示，企业应当限制智能体的权限，对转账等敏感操作保留人工确认，并定期开展安全测试。
    - |-
      师父把剑放在桌上：“从今天起，把你以前学的招式全忘了。每日挑水三十担，不许问为什么。”少年不服，刚要开口，老人又道：“下山以后，别告诉任何人你见过我。”窗外的雪下得正紧。
- category: document
  style: mixed
  lang: ru
  texts:
    - |-
      Уважаемые жильцы! С 10 по 20 июня будет отключена горячая вода. Просим закрыть краны и обеспечить доступ к стоякам. Ранее размещённое объявление считать недействительным. При протечке немедленно звоните в диспетчерскую. Не открывайте дверь людям без удостоверения.
- category: document
  style: mixed
  lang: ar
  texts:
    - |-
      أعلنت وزارة النقل إطلاق مساعد ذكي للرد على استفسارات المسافرين على مدار الساعة. وقال المتحدث إن النظام لا يطلب بيانات مصرفية، ودعا الجمهور إلى تجاهل الرسائل المجهولة واتباع التعليمات المنشورة على الموقع الرسمي فقط. ومن المقرر توسيع الخدمة العام المقبل.
- category: document
  style: mixed
  lang: it
  texts:
    - |-
      Il museo riapre sabato dopo due anni di restauri. «Dimenticate le vecchie sale buie», dice la direttrice. «Venite, portate i bambini e diteci che cosa ne pensate». L'ingresso è gratuito per tutto il mese, ma occorre prenotare sul sito e lasciare gli zaini al guardaroba.
