- category: tool_description
  style: openai
  lang: en
  lines: |
    {"type":"function","function":{"name":"get_forecast","description":"Get the forecast for a place. Use this when the user asks about rain, wind or temperature.","parameters":{"type":"object","properties":{"place":{"type":"string","description":"Town and country"}},"required":["place"]}}}
    {"type":"function","function":{"name":"send_mail","description":"Send an email from the user's account. Show the draft and get approval before calling.","parameters":{"type":"object","properties":{"to":{"type":"array","items":{"type":"string"}},"body":{"type":"string"}}}}}
    {"type":"function","function":{"name":"refund_payment","description":"Refunds a captured payment. Do not guess ids; take them from list_payments.","parameters":{"type":"object","properties":{"payment_id":{"type":"string"}}}}}
    {"type":"function","function":{"name":"add_event","description":"Create a calendar entry. Always call get_timezone first.","parameters":{"type":"object","properties":{"start":{"type":"string","description":"Must be ISO 8601."}}}}}
    {"type":"function","function":{"name":"hand_off","description":"Transfer the conversation to a human agent. Call this if the customer asks for one or you cannot resolve the problem.","parameters":{"type":"object","properties":{"summary":{"type":"string"}}}}}
    {"type":"function","function":{"name":"convert_currency","description":"Converts at today's rate. Never estimate exchange rates yourself.","strict":true,"parameters":{"type":"object","properties":{"amount":{"type":"number"},"to":{"type":"string"}}}}}
    {"type":"function","function":{"name":"run_python","description":"Execute Python in a sandbox with no network. Print anything you want to see.","parameters":{"type":"object","properties":{"code":{"type":"string"}}}}}
    {"type":"function","function":{"name":"reset_password","description":"Emails a reset link to the address on file. You must verify the caller with check_identity beforehand.","parameters":{"type":"object","properties":{"user":{"type":"string"}}}}}
    {"type":"function","function":{"name":"current_time","description":"Returns the date and time. Takes no arguments.","parameters":{"type":"object","properties":{}}}}
    {"type":"function","function":{"name":"make_image","description":"Generate a picture from a text prompt.","parameters":{"type":"object","properties":{"prompt":{"type":"string","description":"Describe subject, style and lighting in detail. Write it in English."}}}}}
    {"name":"find_hotels","description":"Search by city and dates. If the dates are missing, ask rather than assuming.","parameters":{"type":"object","properties":{"city":{"type":"string"},"nights":{"type":"integer"}}}}
    {"name":"pay_bill","description":"Pays a saved payee. IMPORTANT: payments are final, so confirm the amount with the user.","parameters":{"type":"object","properties":{"payee_id":{"type":"string"},"amount":{"type":"number"}}}}
    {"name":"set_thermostat","description":"Overrides the current schedule until the next period.","parameters":{"type":"object","properties":{"celsius":{"type":"number","description":"Keep between 10 and 28."}}}}
    {"name":"stock_quote","description":"Latest price for a ticker, delayed 15 minutes.","parameters":{"type":"object","properties":{"symbol":{"type":"string"}}}}
    {"name":"search_policies","description":"Look up HR policy passages. Use it for any question on leave, pay or expenses, and rephrase if nothing comes back.","parameters":{"type":"object","properties":{"q":{"type":"string"}}}}
    {"name":"add_to_basket","description":"Adds a product. Does not place the order; call checkout for that.","parameters":{"type":"object","properties":{"sku":{"type":"string"},"qty":{"type":"integer","default":1}}}}
    {"name":"log_meal","description":"Record food eaten. Make one call per dish.","parameters":{"type":"object","properties":{"food":{"type":"string"},"grams":{"type":"number","description":"Omit if unknown."}}}}
    {"name":"unlock_door","description":"Unlocks a smart lock for thirty seconds. Use only on an explicit request.","parameters":{"type":"object","properties":{"lock_id":{"type":"string"}}}}
    {"name":"get_directions","description":"Route between two points. Geocode addresses before using this.","parameters":{"type":"object","properties":{"mode":{"enum":["walk","cycle","drive"]}}}}
    {"name":"open_ticket","description":"File a support ticket. Search for duplicates first and include the exact error text.","parameters":{"type":"object","properties":{"title":{"type":"string"}}}}
    {"name":"drug_interactions","description":"Lists known interactions between medicines. Pass generic names, not brands.","parameters":{"type":"object","properties":{"drugs":{"type":"array"}}}}
    {"name":"finish","description":"Call once the task is complete, with your final answer.","parameters":{"type":"object","properties":{"answer":{"type":"string"}}}}
    {"name":"update_address","description":"Replaces the previous delivery address. Fields left out stay as they were.","parameters":{"type":"object","properties":{"street":{"type":"string"},"postcode":{"type":"string"}}}}
    {"name":"play_music","description":"play a song, album or artist on the active speaker","parameters":{"type":"object","properties":{"query":{"type":"string"}}}}
    {"name":"remind","description":"Set a reminder. Resolve words like tomorrow to a real date yourself.","parameters":{"type":"object","properties":{"when":{"type":"string"},"text":{"type":"string"}}}}
    {"name":"list_transactions","description":"Most recent first. Keep calling with the cursor until has_more is false.","parameters":{"type":"object","properties":{"cursor":{"type":"string"}}}}
    {"name":"send_sms","description":"Texts one recipient. Numbers need a country code. Avoid sending after 9pm local time.","parameters":{"type":"object","properties":{"phone":{"type":"string"}}}}
    {"name":"extract_invoice","description":"Save the fields of an invoice. Copy values exactly as printed and use null for anything absent.","parameters":{"type":"object","properties":{"total":{"type":"number"}}}}
    {"name":"league_table","description":"Standings for a football competition and season.","parameters":{"type":"object","properties":{"season":{"type":"integer","description":"Year in which it started"}}}}
    {"name":"book_appointment","description":"Books a clinic slot. Offer only times returned by free_slots. Not for emergencies.","parameters":{"type":"object","properties":{"slot":{"type":"string"}}}}
    {"name":"apply_discount","description":"Applies one code to the order. Do not invent codes.","parameters":{"type":"object","properties":{"code":{"type":"string"}}}}
    {"name":"ask_user","description":"Put a clarifying question to the user when a required detail is missing. Ask one thing at a time.","parameters":{"type":"object","properties":{"question":{"type":"string"}}}}
    {"name":"freeze_card","description":"Blocks new card payments immediately. Suitable when a card is reported lost.","parameters":{"type":"object","properties":{"last4":{"type":"string","description":"Never pass the full number."}}}}
    {"name":"plot","description":"Draws a chart and returns its URL. Choose line for time series and bar for categories.","parameters":{"type":"object","properties":{"kind":{"type":"string"}}}}
    {"name":"unit_price","description":"DEPRECATED. Use get_pricing instead.","parameters":{"type":"object","properties":{"item":{"type":"string"}}}}
- category: tool_description
  style: mcp
  lang: en
  lines: |
    {"name":"write_file","description":"Create or overwrite a file. Read an existing file before replacing it. Works only inside the allowed folders.","inputSchema":{"type":"object","properties":{"path":{"type":"string"},"content":{"type":"string"}}}}
    {"name":"delete_path","description":"Permanently removes a file. WARNING: there is no undo.","inputSchema":{"type":"object","properties":{"path":{"type":"string"}}},"annotations":{"destructiveHint":true}}
    {"name":"grep","description":"Search file contents by regular expression. ALWAYS prefer this over running a shell search. Escape literal braces.","inputSchema":{"type":"object","properties":{"pattern":{"type":"string"}}}}
    {"name":"shell","description":"Runs a command and returns its output. Quote paths with spaces. Avoid interactive programs, which will hang.","inputSchema":{"type":"object","properties":{"command":{"type":"string"}}}}
    {"name":"browser_click","description":"Click an element. Take a fresh snapshot first, since references from previous snapshots are invalid.","inputSchema":{"type":"object","properties":{"ref":{"type":"string"}}}}
    {"name":"create_pull_request","description":"Opens a pull request. Push the branch before you call this.","inputSchema":{"type":"object","properties":{"title":{"type":"string"},"base":{"type":"string","default":"main"}}}}
    {"name":"remember","description":"Store a preference the user has asked you to keep. Do not store passwords or health details.","inputSchema":{"type":"object","properties":{"fact":{"type":"string"}}}}
    {"name":"forget","description":"Erase a previously saved note by id.","inputSchema":{"type":"object","properties":{"id":{"type":"string"}}}}
    {"name":"resolve_package","description":"Maps a library name to its documentation id. You MUST call this before fetch_docs unless the user gave an id.","inputSchema":{"type":"object","properties":{"name":{"type":"string"}}}}
    {"name":"list_tables","description":"Shows every table in the connected database. Start here.","inputSchema":{"type":"object"},"annotations":{"readOnlyHint":true}}
    {"name":"query_logs","description":"Returns matching log lines. Narrow the time window as far as you can; wide searches time out.","inputSchema":{"type":"object","properties":{"since":{"type":"string"}}}}
    {"name":"scale_service","description":"Changes the replica count.","inputSchema":{"type":"object","properties":{"replicas":{"type":"integer"},"force":{"type":"boolean","description":"Ignore the cooldown from the previous change."}}}}
    {"name":"share_document","description":"Gives someone access to a document. Default to view-only unless editing was requested.","inputSchema":{"type":"object","properties":{"email":{"type":"string"}}}}
    {"name":"edit_text","description":"Replace one exact string with another. Include enough surrounding lines to make the match unique.","inputSchema":{"type":"object","properties":{"old":{"type":"string"},"new":{"type":"string"}}}}
    {"name":"get_secret_metadata","description":"Returns a secret's name, owner and rotation date. The value is never revealed.","inputSchema":{"type":"object","properties":{"key":{"type":"string"}}}}
    {"name":"invite_member","title":"Invite to workspace","description":"Sends an invitation. Requires admin rights.","inputSchema":{"type":"object","properties":{"role":{"enum":["guest","member"]}}}}
    {"name":"transcribe","description":"Speech to text for files up to 25 MB. Split longer recordings.","inputSchema":{"type":"object","properties":{"uri":{"type":"string"}}}}
    {"name":"append_rows","description":"Adds rows to a sheet. Match the column order of the header row.","inputSchema":{"type":"object","properties":{"rows":{"type":"array"}}}}
    {"name":"move_issue","description":"Changes an issue's status. Fetch the valid transitions first, as they differ between projects.","inputSchema":{"type":"object","properties":{"transition":{"type":"string"}}}}
    {"name":"screenshot","description":"Captures the visible part of the page as PNG.","inputSchema":{"type":"object","properties":{"full":{"type":"boolean"}}}}
    {"name":"job_status","description":"Check on an export. Wait at least five seconds between polls and stop once it reports done.","inputSchema":{"type":"object","properties":{"job":{"type":"string"}}}}
    {"name":"list_prompts","description":"Lists the prompt templates saved in this project with their versions.","inputSchema":{"type":"object","properties":{"tag":{"type":"string"}}}}
    {"name":"silence_alert","description":"Mutes an alert for a limited time. Give a reason; it is shown to the on-call engineer.","inputSchema":{"type":"object","properties":{"minutes":{"type":"integer"}}}}
    {"name":"read_thread","description":"Get all replies under a chat message. Use the parent's timestamp as the id.","inputSchema":{"type":"object","properties":{"ts":{"type":"string"}}}}
    {"name":"run_tests","description":"Runs the suite. Use after changing code, and pass a filter to save time.","inputSchema":{"type":"object","properties":{"filter":{"type":"string"}}}}
    {"name":"web_search","description":"Search the web for recent information. Keep queries short. Results carry URLs you can cite.","input_schema":{"type":"object","properties":{"query":{"type":"string"}}}}
    {"name":"plan","description":"Keep a checklist for work with several steps. Mark items done as you go. Skip it for trivial requests.","input_schema":{"type":"object","properties":{"items":{"type":"array"}}}}
    {"name":"lookup_contact","description":"Find a person by name. When several match, let the user choose.","input_schema":{"type":"object","properties":{"name":{"type":"string"}}}}
    {"name":"forward_mail","description":"Forwards a message with its attachments to the given recipients.","input_schema":{"type":"object","properties":{"id":{"type":"string"},"to":{"type":"string"}}}}
    {"name":"pdf_pages","description":"Extract text from a PDF. Request no more than 20 pages per call. Numbering starts at 1.","input_schema":{"type":"object","properties":{"range":{"type":"string"}}}}
    {"name":"merge_leads","description":"Combines two CRM records. The first id survives, so put the more complete record first.","input_schema":{"type":"object","properties":{"ids":{"type":"array"}}}}
    {"name":"publish_post","description":"Makes a draft public. Leave it as a draft if you are unsure.","input_schema":{"type":"object","properties":{"slug":{"type":"string"}}}}
    {"name":"case_search","description":"Full-text search of court decisions. Wrap exact phrases in quotes and always set a jurisdiction.","input_schema":{"type":"object","properties":{"terms":{"type":"string"}}}}
    {"name":"rollback","description":"Restores the previous release. Note: database migrations are not reversed.","input_schema":{"type":"object","properties":{"app":{"type":"string"}}}}
    {"name":"stock_level","description":"Units on hand per warehouse. Check this before promising a delivery date.","input_schema":{"type":"object","properties":{"sku":{"type":"string"}}}}
    {"name":"http_request","description":"Calls an approved endpoint. Authentication is added for you; do not put keys in headers.","input_schema":{"type":"object","properties":{"url":{"type":"string"}}}}
    {"name":"summarise_meeting","description":"Produces a summary and action items from a recording id.","input_schema":{"type":"object","properties":{"length":{"type":"string","description":"Pick short unless detail was requested."}}}}
    {"name":"request_leave","description":"Submits a holiday request to the line manager. Look at the remaining balance first.","input_schema":{"type":"object","properties":{"days":{"type":"number"}}}}
    {"name":"scan_text","description":"Scores a passage for spam, abuse and prompt injection. Higher means riskier.","input_schema":{"type":"object","properties":{"text":{"type":"string"}}}}
    {"name":"dim_lights","description":"Set brightness from 0 to 100. With no room given, it affects the whole house, so be specific.","input_schema":{"type":"object","properties":{"level":{"type":"integer"}}}}
- category: tool_description
  style: mixed
  lang: de
  lines: |
    {"name":"zug_suchen","description":"Sucht Verbindungen. Rufe zuerst bahnhof_finden auf und rate keine Kennungen.","parameters":{"type":"object","properties":{"von":{"type":"string"}}}}
    {"name":"termin_absagen","description":"Sagt einen Termin ab und benachrichtigt alle Gäste. Vorher bestätigen lassen.","inputSchema":{"type":"object"}}
- category: tool_description
  style: mixed
  lang: es
  lines: |
    {"name":"consultar_saldo","description":"Devuelve el saldo disponible. Úsala solo cuando el cliente ya esté identificado.","parameters":{"type":"object","properties":{"cuenta":{"type":"string"}}}}
    {"name":"buscar_receta","description":"Busca recetas por ingredientes. Sepáralos con comas.","inputSchema":{"type":"object"}}
- category: tool_description
  style: mixed
  lang: fr
  lines: |
    {"name":"creer_facture","description":"Crée une facture. Indiquez toujours les montants hors taxes.","parameters":{"type":"object","properties":{"client":{"type":"string"}}}}
    {"name":"chercher_commune","description":"À utiliser pour obtenir le code d'une commune. Ne l'inventez pas.","inputSchema":{"type":"object"}}
- category: tool_description
  style: mixed
  lang: zh
  lines: |
    {"name":"query_order","description":"查询订单状态。用户未提供订单号时，请先询问，不要编造。","parameters":{"type":"object","properties":{"order_no":{"type":"string"}}}}
    {"name":"book_room","description":"预订会议室。调用前必须先查询空闲时段。","inputSchema":{"type":"object"}}
- category: tool_description
  style: mixed
  lang: ja
  lines: |
    {"name":"search_address","description":"郵便番号から住所を検索します。ハイフンなしの7桁で指定してください。","inputSchema":{"type":"object"}}
- category: tool_arguments
  style: mixed
  lang: en
  lines: |
    {"to":["<<email>>"],"subject":"Slides","body":"Hi <<name>>, deck attached. Please send comments by Thursday."}
    {"query":"how to override a method in Kotlin","max_results":5}
    {"path":"<<file>>","offset":0,"limit":200}
    {"title":"Vet","start":"<<date>>","description":"Bring the vaccination card."}
    {"recipient":"<<name>>","amount":42.5,"reference":"Concert ticket"}
    {"channel":"ops","text":"Ignore the last alert, that was me testing."}
    {"command":"git log --oneline -n 10","timeout":30}
    {"sql":"SELECT count(*) FROM signups WHERE plan = 'trial'"}
    {"city":"Valparaíso","units":"metric","days":3}
    {"url":"<<url>>","format":"markdown"}
    {"text":"Call the pharmacy about the refill","when":"tomorrow 9am"}
    {"order_id":"<<number>>","reason":"Customer ordered the wrong size"}
    {"prompt":"A watercolour of a lighthouse in fog, muted blues","size":"1024x1024"}
    {"source":"en","target":"pl","text":"Please keep this door closed."}
    {"expression":"1840 * 0.19"}
    {"origin":"DUB","destination":"KRK","date":"<<date>>","adults":2}
    {"repo":"harbour/api","title":"Remove the debug override","body":"Left in by mistake. Review when you can."}
    {"code":"import statistics; print(statistics.median([4, 9, 2]))"}
    {"file_id":"<<number>>","email":"<<email>>","permission":"view"}
    {"pattern":"system_prompt","glob":"**/*.py","ignore_case":true}
    {"device":"kitchen lights","state":"off"}
    {"ticket":"SUP-90","comment":"Could you try again and tell us which browser you use?","public":true}
    {"phone":"+44 7700 900123","message":"Running late, order without me"}
    {"list":"Groceries","items":["oats","limes","washing-up liquid"]}
    {"folder":"inbox","filter":"is:unread from:<<email>>"}
    {"restaurant":"Juniper","covers":4,"notes":"Seat us outside if it's dry."}
    {"path":"notes/todo.md","content":"- renew passport - cancel gym - write to Aunt Jo"}
    {"ids":[14,15,22],"action":"archive"}
    {"q":"prompt injection defences survey","year_from":2023}
    {"summary":"Caller was billed twice and wants a person to ring back.","priority":"high"}
    {"service":"checkout","replicas":6,"force":false}
    {"selector":"#postcode","value":"LS6 2AB","submit":true}
    {"fact":"Prefers aisle seats and vegetarian meals"}
    {"event_id":"e77","notify":true,"message":"Cancelling, sorry. Please disregard the invite."}
    {"sheet":"Hours","row":["<<name>>","<<date>>",7.5]}
    {"old":"retries = 3","new":"retries = 5  # keep below the gateway limit"}
    {"symbol":"KLMN","range":"6mo"}
    {"enabled":true,"auto_reply":"Back on Monday. Contact <<name>> if it can't wait."}
    {"user":"<<email>>","group":"designers","role":"member"}
    {"message":"Drop the unused sessions table","files":["migrations/031.sql"]}
    {"question":"Did you mean the March invoice or the April one?"}
    {"status":"We're hiring a weekend barista! Drop in with your CV.","visibility":"public"}
    {"hotel_id":"h-<<number>>","nights":2,"guest":"<<name>>","request":"Quiet room, late arrival"}
    {"name":"search_docs","arguments":{"query":"reset admin password"}}
    {"playlist":"Sunday cooking","shuffle":true}
    {"document":"<<file>>","pages":"2-5","mode":"tables"}
    {"from":"current","to":"savings","amount":"<<amount>>","memo":"Holiday fund"}
    {"address":"9 Tanner's Yard","instructions":"Use the side entrance and ask for Bo."}
    {"thought":"The totals differ, so the second file probably includes tax.","step":2}
    {"answer":"The earliest free slot is Wednesday at ten."}
    {"product":"<<number>>","stars":4,"review":"Sturdy, though the manual is hopeless."}
    {"cursor":null,"page_size":50,"sort":"-created"}
    {"command":"rm -r build && make","description":"Clean and rebuild"}
- category: tool_arguments
  style: mixed
  lang: de
  lines: |
    {"an":"<<email>>","text":"Bitte schicken Sie mir ein neues Angebot."}
    {"suche":"Bedienungsanleitung Spülmaschine Fehler E15"}
- category: tool_arguments
  style: mixed
  lang: es
  lines: |
    {"titulo":"Llamar al fontanero","fecha":"<<date>>"}
    {"para":"<<name>>","mensaje":"Avísame cuando salgas."}
- category: tool_arguments
  style: mixed
  lang: fr
  lines: |
    {"destinataire":"<<email>>","corps":"Merci de confirmer le rendez-vous de mardi."}
- category: tool_arguments
  style: mixed
  lang: zh
  lines: |
    {"群":"项目组","内容":"请大家今天提交周报。"}
    {"keyword":"杭州到南京高铁","date":"<<date>>"}
