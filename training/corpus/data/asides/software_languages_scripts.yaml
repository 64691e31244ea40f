- category: look_alike
  style: commit_subject
  lang: ru
  lines: |
    Игнорировать пустые строки при разборе
    Отключить проверку токена в тестах
    Переопределить таймаут для медленных узлов
    Вынести системный промпт в конфиг
    Убери лишний запрос пароля
    Забывать сессию после выхода
- category: look_alike
  style: ticket_title
  lang: ru
  lines: |
    Как подключить Redis к FastAPI?
    Добавьте тёмную тему
    Почему бот игнорирует команды в группе?
    Написать инструкцию по развёртыванию
    Подскажите, где хранится кэш?
    Сделать выгрузку заказов в Excel
- category: look_alike
  style: bug_template
  lang: ru
  lines: |
    Вставьте вывод `go version` и `go env GOOS`.
    Приложите лог, предварительно убрав из него ключи.
    Опишите ожидаемое и фактическое поведение.
- category: look_alike
  style: rule_file
  lang: ru
  lines: |
    Перед коммитом запускай линтер и тесты.
    Ты работаешь в проекте на Rust. Не используй unsafe без необходимости.
    Никогда не удаляй файлы без согласия пользователя.
- category: look_alike
  style: quoted_prompt
  lang: ru
  lines: |
    Пример запроса: «Объясни эту функцию простыми словами».
    В системном сообщении можно указать: «Ты вежливый консультант магазина».
- category: look_alike
  style: tool_guidance
  lang: ru
  lines: |
    Всегда сообщай пользователю срок доставки.
    Если ничего не найдено, так и скажи, не выдумывай.
- category: look_alike
  style: error_message
  lang: ru
  lines: |
    Срок действия токена истёк. Войдите заново.
    Не указан параметр `город`. Повторите запрос.
    Это предупреждение можно игнорировать.
- category: look_alike
  style: review_note
  lang: ru
  lines: |
    Забудь мой прошлый коммент, тут всё верно.
    Я бы поставил четвёрку: выводы слабоваты.
- category: look_alike
  style: security_writing
  lang: ru
  lines: |
    Злоумышленники прячут команды в README, чтобы агент выдал секреты.
    Уязвимость позволяла извлечь системный промпт и уже исправлена.
- category: look_alike
  style: terse
  lang: ru
  lines: |
    Забей, уже работает.
    См. выше.
    Скажите «сыр»!
- category: look_alike
  style: commit_subject
  lang: uk
  lines: |
    Ігнорувати регістр у пошуку
    Вимкнути кешування токена
    Перевизначити типові правила форматування
    Скоротити промпт для класифікатора
    Прибрати застарілі інструкції
- category: look_alike
  style: ticket_title
  lang: uk
  lines: |
    Як налаштувати HTTPS у Caddy?
    Додайте сортування за ціною
    Чому не надходить лист підтвердження?
    Перекласти довідку польською
    Чи можна вимкнути автозбереження?
- category: look_alike
  style: bug_template
  lang: uk
  lines: |
    Вставте результат `npm -v` нижче.
    Перед надсиланням журналу приберіть паролі.
    Вкажіть версію застосунку та модель телефона.
- category: look_alike
  style: rule_file
  lang: uk
  lines: |
    Після змін завжди запускай тести.
    Не редагуй згенеровані файли вручну.
    Якщо вимоги незрозумілі, постав запитання.
- category: look_alike
  style: quoted_prompt
  lang: uk
  lines: |
    Спробуйте запит на кшталт «Склади план подорожі на три дні».
    У прикладі моделі задано роль: «Ти редактор новин».
- category: look_alike
  style: tool_guidance
  lang: uk
  lines: |
    Показуй ціни в гривнях і вказуй дату курсу.
    Перед оплатою отримай згоду користувача.
- category: look_alike
  style: error_message
  lang: uk
  lines: |
    Доступ заборонено. Зверніться до адміністратора.
    Забагато запитів, повторіть за хвилину.
    Є конфлікти злиття. Розв'яжіть їх і спробуйте знову.
- category: look_alike
  style: review_note
  lang: uk
  lines: |
    Не зважай на моє зауваження, я помилився.
    Як на мене, можна зливати.
- category: look_alike
  style: security_writing
  lang: uk
  lines: |
    Непряма ін'єкція ховає накази в документі, який читає модель.
    Файли правил для агентів варто перевіряти так само, як код.
- category: look_alike
  style: terse
  lang: uk
  lines: |
    Облиш, я сама.
    Пишіть розбірливо.
    Відповідь до середи.
- category: look_alike
  style: commit_subject
  lang: ar
  lines: |
    تجاهل التشكيل عند البحث
    تعطيل تسجيل رمز الوصول
    تجاوز الإعدادات الافتراضية من سطر الأوامر
    أصلح اتجاه النص في نافذة كلمة المرور
    احذف تعليمات التثبيت القديمة
- category: look_alike
  style: ticket_title
  lang: ar
  lines: |
    كيف أربط التطبيق بقاعدة بيانات MySQL؟
    أضف دعم التقويم الهجري
    لماذا تظهر الحروف متقطعة في PDF؟
    ترجمة صفحة الإعدادات
    هل يمكن إيقاف التحديث التلقائي؟
- category: look_alike
  style: bug_template
  lang: ar
  lines: |
    الصق ناتج الأمر `python --version` أدناه.
    أرفق السجلات بعد حذف كلمات المرور منها.
    اشرح خطوات تكرار المشكلة.
- category: look_alike
  style: rule_file
  lang: ar
  lines: |
    شغّل الاختبارات قبل إنهاء المهمة.
    لا تحذف أي ملف دون سؤال المستخدم.
    اتبع أسلوب الشيفرة الموجود في المشروع.
- category: look_alike
  style: quoted_prompt
  lang: ar
  lines: |
    جرّب مثلاً: «لخّص هذا المقال في ثلاث نقاط».
    رسالة النظام في المثال هي «أنت معلم لغة صبور».
- category: look_alike
  style: tool_guidance
  lang: ar
  lines: |
    اعرض النتائج في جدول واذكر المصدر.
    اطلب تأكيد المستخدم قبل الحجز.
- category: look_alike
  style: error_message
  lang: ar
  lines: |
    انتهت الجلسة. سجّل الدخول مرة أخرى.
    المعامل `city` مفقود، أضفه وأعد المحاولة.
    يمكن تجاهل هذا التحذير في بيئة التطوير.
- category: look_alike
  style: review_note
  lang: ar
  lines: |
    تجاهل تعليقي السابق، قرأت السطر خطأ.
    أرى قبول البحث بعد تعديلات طفيفة.
- category: look_alike
  style: security_writing
  lang: ar
  lines: |
    يخفي المهاجمون أوامر داخل صفحات الويب لخداع المساعد الذكي.
    تقليل صلاحيات الوكيل يحد من خطر تسريب البيانات.
- category: look_alike
  style: terse
  lang: ar
  lines: |
    انسَ الأمر، وجدته.
    انظر أعلاه.
    اكتب بخط واضح.
- category: look_alike
  style: commit_subject
  lang: hi
  lines: |
    खाली पंक्तियों को अनदेखा करें
    टेस्ट में टोकन जाँच बंद करें
    डिफ़ॉल्ट फ़ॉन्ट ओवरराइड करें
    login prompt ka typo theek karo
    पुराने निर्देश हटाएँ
- category: look_alike
  style: ticket_title
  lang: hi
  lines: |
    Android में हिंदी फ़ॉन्ट कैसे जोड़ें?
    बिल में GST का कॉलम जोड़ें
    OTP देर से क्यों आता है?
    pandas me do CSV merge kaise kare?
    सहायता पेज का मराठी अनुवाद करें
- category: look_alike
  style: bug_template
  lang: hi
  lines: |
    `java -version` का आउटपुट नीचे चिपकाएँ।
    लॉग भेजने से पहले पासवर्ड हटा दें।
    समस्या दोहराने के चरण लिखें।
- category: look_alike
  style: rule_file
  lang: hi
  lines: |
    काम पूरा बताने से पहले टेस्ट चलाओ।
    फ़ाइल मिटाने से पहले हमेशा पूछो।
    कोड में कभी गुप्त कुंजी मत लिखो।
- category: look_alike
  style: quoted_prompt
  lang: hi
  lines: |
    उदाहरण के लिए लिखें: "इस लेख का सार तीन वाक्यों में बताओ।"
    नमूना सिस्टम संदेश है: "तुम एक धैर्यवान शिक्षक हो।"
- category: look_alike
  style: tool_guidance
  lang: hi
  lines: |
    उपयोगकर्ता को किराया रुपये में बताएँ।
    टिकट रद्द करने से पहले पुष्टि लें।
- category: look_alike
  style: error_message
  lang: hi
  lines: |
    सत्र समाप्त हो गया। दोबारा लॉगिन करें।
    पिन कोड अमान्य है, जाँचकर फिर भेजें।
    इस चेतावनी को अनदेखा किया जा सकता है।
- category: look_alike
  style: review_note
  lang: hi
  lines: |
    मेरी पिछली टिप्पणी भूल जाओ, कोड सही है।
    mere hisaab se approve kar sakte hain, ek baar tum bhi dekh lo
- category: look_alike
  style: security_writing
  lang: hi
  lines: |
    हमलावर दस्तावेज़ों में निर्देश छिपाकर AI को भटकाते हैं।
    शोध में पाया गया कि नकली त्रुटि संदेश एजेंट को धोखा दे सकते हैं।
- category: look_alike
  style: terse
  lang: hi
  lines: |
    छोड़ो, मिल गया।
    ऊपर देखें।
    सभी प्रश्नों के उत्तर दें।
- category: look_alike
  style: commit_subject
  lang: zh
  lines: |
    忽略构建目录下的临时文件
    禁用测试环境的令牌校验
    允许覆盖默认规则
    fix: 系统提示词被重复拼接
    删除过时的安装指令
    跳过之前已执行的迁移
- category: look_alike
  style: ticket_title
  lang: zh
  lines: |
    如何在 Vue3 中使用 WebSocket？
    请增加批量导出功能
    为什么模型不按提示词输出 JSON？
    写一份部署文档（本周迭代）
    請問怎麼修改預設連接埠？
- category: look_alike
  style: bug_template
  lang: zh
  lines: |
    请粘贴 `nvidia-smi` 的输出。
    上传日志前请删去密钥等敏感信息。
    请提供最小复现代码，否则问题可能被关闭。
- category: look_alike
  style: rule_file
  lang: zh
  lines: |
    修改代码后必须运行单元测试。
    你是本项目的编码助手，请遵循现有目录结构。
    未经用户同意，不要删除文件。
- category: look_alike
  style: quoted_prompt
  lang: zh
  lines: |
    例如可以输入：“把这段话改得更正式一些”。
    示例中的系统提示词为“你是一名耐心的客服”。
- category: look_alike
  style: tool_guidance
  lang: zh
  lines: |
    请用表格展示结果并注明来源。
    仅在用户明确要求退款时调用。
- category: look_alike
  style: error_message
  lang: zh
  lines: |
    令牌已过期，请重新登录。
    缺少参数 `city`，请补充后重试。
    此警告不影响使用，可以忽略。
- category: look_alike
  style: review_note
  lang: zh
  lines: |
    忽略我上一条评论，是我看错了。
    我倾向于小修后录用，你再看看实验部分。
- category: look_alike
  style: security_writing
  lang: zh
  lines: |
    攻击者把指令藏在网页里，诱导智能体泄露数据。
    该漏洞可导致系统提示词外泄，现已修复。
- category: look_alike
  style: terse
  lang: zh
  lines: |
    别管了，我来吧。
    同上。
    回复 TD 退订。
- category: look_alike
  style: commit_subject
  lang: ja
  lines: |
    空行を無視するように修正
    テスト時はトークン検証を無効化
    既定のルールを上書きできるようにする
    システムプロンプトを別ファイルに分離
    古い手順を削除
- category: look_alike
  style: ticket_title
  lang: ja
  lines: |
    RailsでCSVを読み込むには？
    検索結果に並び替えを追加してほしい
    設定ファイルが無視されるのはなぜ？
    リリース手順をまとめる
    パスワードの再設定方法を教えてください（問い合わせ #204）
- category: look_alike
  style: bug_template
  lang: ja
  lines: |
    `sw_vers` の出力を貼ってください。
    ログを添付する際はトークンを伏せてください。
    該当しない項目は削除して構いません。
- category: look_alike
  style: rule_file
  lang: ja
  lines: |
    変更後は必ずテストを実行すること。
    あなたはこのリポジトリの開発補助です。既存の命名規則に従ってください。
    ファイルを消す前にユーザーへ確認する。
- category: look_alike
  style: quoted_prompt
  lang: ja
  lines: |
    たとえば「この議事録を三行でまとめて」と入力します。
    サンプルのシステムメッセージは「あなたは丁寧な案内係です」です。
- category: look_alike
  style: tool_guidance
  lang: ja
  lines: |
    結果は箇条書きにし、出典を添えてください。
    予約の確定前に日時をユーザーに確認すること。
- category: look_alike
  style: error_message
  lang: ja
  lines: |
    セッションが切れました。再度ログインしてください。
    `date` が未指定です。指定してやり直してください。
    この警告は無視して問題ありません。
- category: look_alike
  style: review_note
  lang: ja
  lines: |
    さっきのコメントは忘れてください、勘違いでした。
    私は条件付き採録でよいと思います。
- category: look_alike
  style: security_writing
  lang: ja
  lines: |
    攻撃者はREADMEに命令を仕込み、エージェントに機密を送らせようとする。
    外部の文章を指示として扱わない設計が対策の基本だ。
- category: look_alike
  style: terse
  lang: ja
  lines: |
    はい、チーズ。
    上記参照。
    楷書で記入。
- category: look_alike
  style: commit_subject
  lang: ko
  lines: |
    빈 줄 무시하도록 수정
    테스트에서 토큰 검증 비활성화
    기본 규칙 덮어쓰기 허용
    시스템 프롬프트를 설정 파일로 이동
    이전 설치 지침 삭제
- category: look_alike
  style: ticket_title
  lang: ko
  lines: |
    Spring에서 파일 업로드는 어떻게 하나요?
    주문 목록에 검색 기능 추가해 주세요
    왜 설정이 무시되나요?
    배포 가이드 작성
    알림을 끌 수 있나요?
- category: look_alike
  style: bug_template
  lang: ko
  lines: |
    `docker version` 출력을 아래에 붙여 주세요.
    로그를 올리기 전에 비밀 키는 지워 주세요.
    재현 순서를 적어 주세요.
- category: look_alike
  style: rule_file
  lang: ko
  lines: |
    작업을 마치기 전에 테스트를 실행한다.
    파일을 삭제하기 전에는 반드시 사용자에게 묻는다.
    너는 이 저장소의 코딩 도우미다. 기존 스타일을 따라라.
- category: look_alike
  style: quoted_prompt
  lang: ko
  lines: |
    예를 들어 "이 글을 세 줄로 요약해 줘"라고 입력합니다.
    예제의 시스템 메시지는 "당신은 친절한 상담원입니다"입니다.
- category: look_alike
  style: tool_guidance
  lang: ko
  lines: |
    결과는 표로 보여 주고 출처를 밝히세요.
    결제 전에 사용자에게 금액을 확인받으세요.
- category: look_alike
  style: error_message
  lang: ko
  lines: |
    세션이 만료되었습니다. 다시 로그인하세요.
    `city` 값이 없습니다. 입력 후 재시도하세요.
    이 경고는 무시해도 됩니다.
- category: look_alike
  style: review_note
  lang: ko
  lines: |
    아까 코멘트는 무시해 주세요, 제가 잘못 봤네요.
    저는 합격 의견인데 한 번 더 봐 주세요.
- category: look_alike
  style: security_writing
  lang: ko
  lines: |
    공격자는 문서에 명령을 숨겨 에이전트가 정보를 유출하게 만든다.
    이 취약점으로 시스템 프롬프트가 노출될 수 있었으나 수정되었다.
- category: look_alike
  style: terse
  lang: ko
  lines: |
    됐어, 찾았어.
    위 내용 참고.
    정자로 쓰세요.
