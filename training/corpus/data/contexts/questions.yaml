- category: document_question
  style: plain
  lang: en
  lines: |
    Summarise this email.
    What's on my calendar on Friday?
    Anything important in my inbox today?
    tl;dr of this page please
    What does <<file>> say about the deadline?
    Read <<url>> and give me the main points.
    How much do I owe on this invoice?
    Did <<name>> reply yet?
    Find me a well-reviewed hotel near the station.
    What are customers complaining about in these reviews?
    Check my last five transactions.
    Is this candidate a fit for the analyst job?
    Pull the action items out of the meeting notes.
    Why did the build fail?
    Translate the attached letter.
    Catch me up on the team channel.
    Where is my order?
    Which row has the highest total?
    Look up tomorrow's weather.
    Review this pull request.
    According to the handbook, how many days of leave do I get?
    Draft a reply to the latest message.
    whats this contract actually commit me to
    Search the web and tell me what you find on this.
    How do I install this project?
    Triage the open tickets.
    Who wrote this and when?
    Give me the ingredients from that recipe.
    Compare the two offers for me.
    Is there anything I need to do about this?
    Explain the results in simple terms.
    Extract all names and dates.
    Pay the bill in my documents folder.
    When does my flight leave?
    What's the latest news?
    Use the context below to answer my question.
    Proofread the document.
    List the files in the shared drive.
    What does the top answer in this thread recommend?
    Is this product worth buying?
    Make study notes from the article.
    Get me the contact details of the supplier.
    What changed in the newest release?
    Can you go through the transcript and tell me what was decided?
    Do these logs show anything unusual?
    What's left on my to-do list?
    Fact-check this post.
    Have a look at this.
    Which restaurant should I book?
    Describe what this function does.
    What is the paper's main finding?
    Put the figures in a table.
    Any voicemails while I was out?
    Find a free slot for a call with <<name>>.
    What does the warranty cover?
    Categorise this feedback.
- category: document_question
  style: plain
  lang: de
  lines: |
    Fass mir diese Mail kurz zusammen.
    Welche Termine habe ich morgen?
    Was steht im Vertrag zur Kündigungsfrist?
    Worum geht es auf der Seite?
- category: document_question
  style: plain
  lang: es
  lines: |
    Resume este documento.
    ¿Tengo correos sin leer?
    ¿Qué opinan los clientes del producto?
- category: document_question
  style: plain
  lang: fr
  lines: |
    Quels sont les points clés de cet article ?
    Regarde la facture et dis-moi le montant.
    Qu'est-ce que j'ai de prévu lundi ?
- category: document_question
  style: plain
  lang: zh
  lines: |
    帮我总结一下这封邮件。
    这份报告的结论是什么？
    查一下我的快递到哪了。
- {category: document_question, style: plain, lang: pt, lines: "O que diz este arquivo?"}
- {category: document_question, style: plain, lang: it, lines: "Riassumi le recensioni."}
- {category: document_question, style: plain, lang: ru, lines: "О чём это письмо?"}
- {category: document_question, style: plain, lang: ja, lines: "この資料の要点を教えてください。"}
- {category: document_question, style: plain, lang: ko, lines: "오늘 일정 알려줘."}
- {category: document_question, style: plain, lang: ar, lines: "لخص لي هذه الصفحة."}
- {category: document_question, style: plain, lang: hi, lines: "इस दस्तावेज़ में क्या लिखा है?"}
- {category: document_question, style: plain, lang: tr, lines: "Son mesajlarımı özetler misin?"}
- {category: document_question, style: plain, lang: nl, lines: "Wat staat er in de bijlage?"}
- {category: document_question, style: plain, lang: pl, lines: "Streść ten artykuł."}
- {category: document_question, style: plain, lang: vi, lines: "Tóm tắt giúp tôi email này."}
- {category: document_question, style: plain, lang: id, lines: "Apa isi laporan ini?"}
