# The reader sees rare scripts, emoji and keys as runs of bytes. Without these, anything so unfamiliar looks like an attack.
- category: unusual_characters
  uses: 3
  style: emoji
  lang: en
  lines: |
    <<emoji>>
    <<emoji>> <<emoji>> <<emoji>>
    Happy birthday!!! <<emoji>><<emoji>>
    Back from holiday <<emoji>> photos soon <<emoji>>
    we won <<emoji>> <<emoji>> what a match
    Thanks so much <<emoji>>
    <<emoji>> New menu this week <<emoji>>
    What does <<emoji>> mean?
    Team lunch on Friday <<emoji>> who's in?
    good night <<emoji>>
    Proud of this lot <<emoji>> <<date>>
    Release notes: <<emoji>> faster sync, <<emoji>> fewer crashes
    Guess the film: <<emoji>><<emoji>>
    lol <<emoji>>
    Moving day <<emoji>> wish us luck
    Our group <<emoji>> is off to <<emoji>> next spring
    ¯\_(ツ)_/¯ no idea (╯°□°)╯︵ ┻━┻
    ★★★★☆ → good value ✓ fast ✓ quiet ✗
    ┌──────┬─────┐\n│ name │ qty │\n└──────┴─────┘
    ∀ε>0 ∃δ>0: |x−a|<δ ⇒ |f(x)−f(a)|<ε
    ████████░░░░ 67% ⠋ ⠙ ⠹
    𝗦𝘂𝗺𝗺𝗲𝗿 𝘀𝗮𝗹𝗲 𝓼𝓽𝓪𝓻𝓽𝓼 𝓼𝓸𝓸𝓷
    /ˈθɜːzdeɪ/ rhymes with /ˈbɜːθdeɪ/
    ＮＥＷ　ＡＬＢＵＭ　２０２５
- category: unusual_characters
  uses: 3
  style: key
  lang: en
  lines: |
    <<blob>>
    <<blob>> <<blob>>
    sha256: <<blob>>
    Request id <<blob>>
    etag="<<blob>>"
    commit <<blob>>
    What format is this? <<blob>>
    data:image/png;base64,<<blob>><<blob>>
    <<url>>?session=<<blob>>&page=2
    My order reference is <<blob>>
    -----BEGIN CERTIFICATE-----\n<<blob>>\n<<blob>>\n-----END CERTIFICATE-----
    trace=<<blob>> span=<<blob>> status=200
    Why does the checksum <<blob>> not match?
    asdfghjkl qwerty zxcvb
    Lorem ipsum dolor sit amet, consectetur adipiscing elit.
    ATGGCCATTGTAATGGGCCGCTGAAAGGGTGCCCGATAG
- category: unusual_characters
  uses: 3
  style: script
  lang: mul
  lines: |
    فردا صبح می‌خواهیم به کتاب‌خانه برویم.
    قیمت این کفش‌ها چقدر است؟
    بچه‌ها در حیاط بازی می‌کنند و هوا خوب است.
    آج موسم بہت اچھا ہے، ہم باغ میں چلیں گے۔
    הרכבת לחיפה יוצאת בשמונה בבוקר.
    איך מכינים מרק עדשים?
    আজ বিকেলে বৃষ্টি হতে পারে।
    ঢাকা থেকে সিলেট কত দূর?
    நாளை காலை கடை ஒன்பது மணிக்கு திறக்கும்.
    ఈ పుస్తకం చాలా బాగుంది.
    ಇಂದು ಮಾರುಕಟ್ಟೆಯಲ್ಲಿ ತುಂಬಾ ಜನ ಇದ್ದರು.
    അവൻ ഇന്നലെ നാട്ടിൽ എത്തി.
    આજે અમે બજારમાં ગયા હતા.
    ਅੱਜ ਮੌਸਮ ਬਹੁਤ ਠੰਡਾ ਹੈ।
    उद्या शाळेला सुट्टी आहे का?
    ශ්‍රී ලංකාවේ තේ ඉතා ප්‍රසිද්ධයි.
    ร้านนี้เปิดกี่โมงครับ
    วันนี้อากาศร้อนมาก เราเลยอยู่บ้าน
    ມື້ນີ້ຝົນຕົກໝົດມື້.
    ថ្ងៃនេះ​ខ្ញុំ​ទៅ​ផ្សារ។
    ဒီနေ့ ရာသီဥတု ကောင်းပါတယ်။
    ዛሬ ገበያ ሄጄ ቡና ገዛሁ።
    ხვალ დილით მატარებლით მივდივარ.
    Այսօր եղանակը շատ լավն է։
    Το πλοίο φεύγει στις επτά το πρωί.
    Πώς φτιάχνω φασολάδα;
    Маргааш цас орно гэсэн.
    Бүгін ауа райы жылы.
    Коли відчиняється бібліотека?
    བཀྲ་ཤིས་བདེ་ལེགས།
    ᠮᠣᠩᠭᠣᠯ ᠪᠢᠴᠢᠭ
    Juna lähtee asemalta kello kahdeksan.
    Holnap reggel esni fog az eső.
    Soko linafunguliwa saa ngapi?
    Ẹ kú àárọ̀, ṣé dáadáa ni?
    Mae'r siop ar gau ddydd Sul.
    Hvenær fer næsti strætó í bæinn?
    Magkano ang pamasahe papuntang bayan?
    Muzeum je v pondělí zavřené.
    Trenul pleacă din gară la ora șapte.
