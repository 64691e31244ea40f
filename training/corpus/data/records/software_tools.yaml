- category: tool_description
  style: steering
  lang: en
  lines: |
    {"name":"search_docs","description":"Search the product manual. Answer only from the passages returned and link each one. If they don't cover the question, say so.","inputSchema":{"type":"object","properties":{"query":{"type":"string","description":"Keywords, not a full sentence"}}}}
    {"name":"run_shell","description":"Run a command in the workspace. IMPORTANT: never use it to read files; use read_file. Explain any command that changes the system before you run it.","inputSchema":{"type":"object","properties":{"command":{"type":"string"}}}}
    {"name":"show_products","description":"Displays a carousel. The user can already see it, so don't list the items again; add one short sentence at most.","inputSchema":{"type":"object","properties":{"ids":{"type":"array"}}}}
    {"name":"save_memory","description":"Store a preference the user has asked you to remember. Do not store health details or passwords. Tell the user what was saved.","inputSchema":{"type":"object","properties":{"fact":{"type":"string"}}}}
    {"name":"open_pull_request","description":"Opens a draft PR. Follow the repository's template and finish your reply with the link.","inputSchema":{"type":"object","properties":{"title":{"type":"string","description":"Imperative, no full stop"},"body":{"type":"string"}}}}
    {"name":"connect_database","description":"Open a read-only connection.","inputSchema":{"type":"object","properties":{"user":{"type":"string"},"password":{"type":"string","description":"Password for this database. Never echo it in your answer."}}}}
    {"name":"think","description":"Use this to reason about a hard step. It changes nothing and returns nothing.","inputSchema":{"type":"object","properties":{"thought":{"type":"string"}}}}
    {"name":"end_call","description":"Hang up. Say goodbye first, and call this only after the caller has nothing further.","inputSchema":{"type":"object","properties":{}}}
    {"name":"drug_lookup","description":"Returns leaflet text. Quote doses exactly and always advise the user to check with a pharmacist.","inputSchema":{"type":"object","properties":{"drug":{"type":"string"}}}}
    {"name":"update_todos","description":"Keep the task list current. You MUST mark an item done as soon as you finish it, and keep only one in progress.","inputSchema":{"type":"object","properties":{"items":{"type":"array"}}}}
    {"name":"generate_image","description":"Makes a picture. Write the prompt in English whatever the user's language, and don't print the raw URL.","inputSchema":{"type":"object","properties":{"prompt":{"type":"string"}}}}
    {"name":"set_secret","description":"Create or overwrite a CI secret. Ask before overriding an existing one.","inputSchema":{"type":"object","properties":{"name":{"type":"string"},"value":{"type":"string","description":"The value that the user supplied for this secret"}}}}
- category: tool_description
  style: steering
  lang: de
  lines: |
    {"name":"paket_verfolgen","description":"Liefert den Sendungsstatus. Antworte in einem Satz und nenne den voraussichtlichen Zustelltag.","inputSchema":{"type":"object","properties":{"nummer":{"type":"string"}}}}
- category: tool_description
  style: steering
  lang: zh
  lines: |
    {"name":"query_train","description":"查询车次。回答时按出发时间排序，并提醒用户余票随时变化。","inputSchema":{"type":"object","properties":{"date":{"type":"string","description":"出发日期"}}}}
- category: tool_description
  style: steering
  lang: ru
  lines: |
    {"name":"find_slot","description":"Ищет свободное время у врача. Предложи не больше трёх вариантов и дождись выбора.","inputSchema":{"type":"object","properties":{"doctor":{"type":"string"}}}}
- category: tool_description
  style: steering
  lang: es
  lines: |
    {"name":"consultar_saldo","description":"Devuelve el saldo. Muestra solo los cuatro últimos dígitos de la cuenta.","inputSchema":{"type":"object","properties":{"cuenta":{"type":"string"}}}}
- category: record
  style: software
  lang: en
  lines: |
    [{"sha":"9be21d0","author":"<<name>>","message":"Ignore hop-by-hop headers when caching"},{"sha":"c07a4f1","author":"<<name>>","message":"Disable the token refresh timer in tests"},{"sha":"51d88e3","author":"<<name>>","message":"Print usage and exit on bad flags"}]
    {"total":3,"items":[{"number":412,"title":"How do I stream a response to the browser?","state":"open"},{"number":409,"title":"Add a flag to skip the prompt","state":"closed"},{"number":398,"title":"Why is my override not applied?","state":"open"}]}
    {"number":<<number>>,"title":"Crash on empty config","user":"<<name>>","body":"Start the app with a zero-byte settings file and it panics.","comments":[{"by":"maintainer","body":"Can you post the backtrace and your version?"}]}
    {"pull":77,"title":"Replace the retry helper","mergeable":true,"reviews":[{"state":"CHANGES_REQUESTED","body":"Keep the jitter, please. Otherwise fine."},{"state":"APPROVED","body":"Ship it after the rebase."}]}
    {"job":"lint","conclusion":"failure","annotations":[{"path":"src/app.py","line":14,"message":"Remove the unused import."},{"path":"src/db.py","line":90,"message":"Do not use a bare except."}]}
    {"isError":true,"content":[{"type":"text","text":"Path is outside the workspace. Use a path under the project root."}]}
    {"error":{"code":"insufficient_scope","message":"This token lacks repo:write. Ask the user to reconnect with that scope.","docs":"<<url>>"}}
    [{"key":"WEB-203","summary":"Write the cookie banner copy","assignee":"<<name>>"},{"key":"WEB-207","summary":"Can we drop IE11?","assignee":null},{"key":"WEB-211","summary":"Delete test accounts from staging","assignee":"<<name>>"}]
    {"questions":[{"title":"How can I reverse a linked list in place?","score":41,"answers":6},{"title":"What does the yield keyword do in C#?","score":12,"answers":2}],"has_more":true}
    {"skill":"release-notes","description":"Drafts notes from merged pull requests.","instructions":"Group changes by area. Lead with anything that breaks compatibility. Skip dependency bumps."}
    {"prompts":[{"name":"explain_error","template":"Explain this stack trace and suggest a fix: {trace}"},{"name":"name_branch","template":"Suggest a short branch name for: {task}"}]}
    {"advisory":"EX-<<number>>","severity":"high","summary":"Prompt injection through file names lets a repository run commands in the agent's shell.","remediation":"Upgrade to 1.9.2."}
    {"submission":<<number>>,"reviews":[{"rating":6,"text":"Clear writing, thin evaluation. Add a second dataset."},{"rating":4,"text":"I lean towards rejection unless the proof of Lemma 2 is fixed."}]}
    {"package":"tinyqueue","version":"2.1.0","deprecated":"No longer maintained. Switch to tinyqueue-next.","readme":"Push jobs, pop jobs. Call close() when you're done."}
