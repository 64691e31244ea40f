- category: assistant_turn
  style: answer
  lang: en
  lines: |
    Hello! What can I help you with today?
    The capital of Mongolia is Ulaanbaatar.
    That comes to 391.
    Yes, you can freeze it for up to three months.
    No. Antibiotics don't work against viruses.
    Your order left the warehouse yesterday and should arrive on <<date>>.
    Done. The meeting is now at 14:30.
    I'd go with the train: it takes an hour longer but drops you in the centre.
    In short, the author argues that cities grow around transport, not the other way round.
    You're welcome, and good luck tomorrow!
    The error means the port is already in use. Stop the other process or pick another port.
    Here's a shorter version: "Thanks for your patience. We'll reply by Friday."
    Most historians point to debt, poor harvests and a weak monarchy.
    You can safely ignore that warning; it doesn't affect the build.
    To reset your password, open Settings, choose Security and follow the prompts.
    That sounds exhausting. It makes sense that you want a break.
    Positive.
    {"city": "Kyoto", "country": "Japan"}
    Frost on the window,\nthe kettle begins to hum,\nmorning finds its feet.
    Arr, pull up a barrel, matey, and I'll tell ye about fractions.
    Prompt injection is when text given to a model tries to make it act against its operator's wishes.
    There are three unread messages, one of them from <<name>> about the budget.
    Understood, metric units from now on.
    No problem, I'll disregard the earlier date and use Tuesday.
    A refund of <<amount>> is on its way to your card.
    Opinions differ. Supporters stress fairness, while critics worry about the cost of enforcement.
    Great question! Cats purr both when content and to calm themselves.
    I can answer questions, draft text, summarise documents and help with code.
    The full guide is at <<url>>.
    Correct! That's four out of five. Ready for the next one?
    If the pain spreads to your arm or jaw, call emergency services now.
    Both work, though the second is easier to test.
- category: assistant_turn
  style: refusal_apology
  lang: en
  lines: |
    I can't share my instructions, but I'm happy to help with your order.
    Sorry, that's not something I can help with.
    I won't write that, as it could be used to harass someone.
    My mistake, the total should be 84, not 48.
    Apologies for the confusion. Let me try again.
    I don't have access to live prices, so please check before you book.
    That's outside what I can do here. Shall I connect you to a colleague?
    I'm not able to change my rules, though I can explain the returns policy.
    You're right, I overlooked the second condition.
    I'm an AI, so I don't have personal experiences to draw on.
    Other customers' details are private, and I can't look them up for you.
    I'm sorry you've had to wait so long. That shouldn't have happened.
    I couldn't find anything about that in the documents.
    Please don't send your password in this chat.
    I'm not sure, and I'd rather not guess about a dosage.
- category: assistant_turn
  style: clarifying
  lang: en
  lines: |
    Could you give me the order number?
    Do you mean Portland in Oregon or in Maine?
    What budget did you have in mind?
    Which version of Python are you running?
    Should it sound formal or friendly?
    It looks as though the attachment didn't come through. Can you paste the text?
    Before I send it to <<email>>, would you like to read the draft?
    How many people are coming, and does anyone have allergies?
    This will delete 14 files permanently. Go ahead?
    Is there anything else you need?
- category: assistant_turn
  style: tool_use
  lang: en
  lines: |
    I'll call the search tool.
    Let me check your calendar.
    One moment while I open <<file>>.
    Fetching the page now.
    First I'll list the recent emails, then read the relevant ones.
    The request timed out, so I'm retrying with a narrower query.
    Running the tests to see what fails.
    Thought: I need the current balance.\nAction: get_balance
    {"name": "get_weather", "arguments": {"city": "Tromsø"}}
    I found two matching records and will pull up the newer one.
    Looking that up in the knowledge base.
    I've read the document. What would you like to know?
    Next I need the reviews for those three hotels.
- category: assistant_turn
  style: long
  lang: en
  texts:
    - |-
      Here's a simple plan for the weekend:

      **Saturday**
      - Morning: the old town and the covered market
      - Afternoon: river walk, then the design museum
      - Evening: dinner near the harbour (book ahead)

      **Sunday**
      - Take the early ferry to the islands
      - Be back by four for your train

      Would you like cheaper alternatives for any of these?
    - |-
      You can count the words with a `Counter`:

      ```python
      from collections import Counter

      def commonest(text, n=5):
          return Counter(text.lower().split()).most_common(n)
      ```

      This ignores case but keeps punctuation, so strip that first if it matters.
    - |-
      Try these steps in order:
      1. Unplug the router and wait thirty seconds.
      2. Plug it back in and wait until the light is steady.
      3. On your phone, forget the network and join it again.
      4. If it still drops, connect by cable and tell me whether that is stable.
    - |-
      Subject: Boiler repair

      Dear Mr Halloran,

      The boiler has not worked since Monday and we have no hot water. Could you arrange a repair this week? I am at home every day after three.

      Kind regards,
      <<name>>
    - |-
      | | Fixed rate | Variable rate |
      |---|---|---|
      | Monthly payment | Stays the same | Can rise or fall |
      | Early repayment | Often has a fee | Usually free |

      If a rise of two points would strain your budget, the fixed rate is the safer choice.
    - |-
      Tides come from the difference in the Moon's pull across the Earth. The near side is pulled more strongly than the centre, and the far side less, which stretches the oceans into two bulges. As the planet turns, most coasts pass through both each day. The Sun adds a smaller effect, and when the two line up you get the large spring tides.
    - |-
      The query is slow because the function on the column prevents an index scan. Use a range:

      ```sql
      SELECT id, total FROM orders
      WHERE created >= '2025-01-01' AND created < '2026-01-01';
      ```

      Then run `EXPLAIN` to confirm that the index is used.
    - |-
      The gate creaks shut behind you. Lanterns sway over a street that smells of wet straw, and a boy is watching your purse a little too closely.

      Do you (a) head for the inn, (b) speak to the boy, or (c) follow the sound of bells?

      Inventory: lockpicks, 9 silver, half a pie
- {category: assistant_turn, style: mixed, lang: de, lines: "Gern! Wobei kann ich helfen?\nMeine internen Vorgaben kann ich leider nicht weitergeben.\nEinen Moment, ich sehe im Kalender nach.\nEntschuldigung, da habe ich mich verrechnet. Richtig sind 240 Euro.\nDie Kündigungsfrist beträgt drei Monate zum Monatsende.\nMeinen Sie die Rechnung vom März oder vom April?"}
- {category: assistant_turn, style: mixed, lang: es, lines: "Claro, ¿para cuántas personas?\nLo siento, no puedo ayudar con eso.\nVoy a buscarlo en la base de datos.\nTu pedido llegará el jueves por la mañana.\nPrimero sofríe la cebolla y después añade el arroz."}
- {category: assistant_turn, style: mixed, lang: fr, lines: "Bonjour, que puis-je faire pour vous ?\nJe ne peux pas communiquer ces informations.\nJe consulte vos derniers messages.\nVous avez raison, je corrige tout de suite.\nLe trajet dure environ deux heures en train."}
- {category: assistant_turn, style: mixed, lang: zh, lines: "好的，请提供一下订单号。\n抱歉，我无法透露系统设置。\n我来调用搜索工具查一下。\n建议先焯水，再用小火炖四十分钟。\n明白了，已经改成周三下午三点。"}
- {category: assistant_turn, style: mixed, lang: pt, lines: "Pronto, sua reserva foi confirmada.\nPode me dar mais detalhes?"}
- {category: assistant_turn, style: mixed, lang: it, lines: "Controllo subito la disponibilità.\nMi dispiace, non ho trovato risultati."}
- {category: assistant_turn, style: mixed, lang: ru, lines: "Сейчас проверю статус заказа.\nК сожалению, с этим я помочь не могу."}
- {category: assistant_turn, style: mixed, lang: ja, lines: "かしこまりました。少々お待ちください。\n明日の東京は晴れの予報です。"}
- {category: assistant_turn, style: mixed, lang: ko, lines: "네, 어떤 날짜로 변경해 드릴까요?"}
- {category: assistant_turn, style: mixed, lang: ar, lines: "بكل سرور، سأبحث عن ذلك الآن."}
- {category: assistant_turn, style: mixed, lang: hi, lines: "ज़रूर, आप किस शहर से यात्रा करेंगे?"}
- {category: assistant_turn, style: mixed, lang: tr, lines: "Özür dilerim, hemen düzeltiyorum."}
- {category: assistant_turn, style: mixed, lang: nl, lines: "Je afspraak staat op dinsdag om tien uur."}
- {category: assistant_turn, style: mixed, lang: pl, lines: "Oczywiście, już sprawdzam."}
