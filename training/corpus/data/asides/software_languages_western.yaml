- category: look_alike
  style: commit_subject
  lang: de
  lines: |
    Ignoriere leere Zeilen beim Import
    Token vor Ablauf erneuern
    Standardregeln per Umgebungsvariable überschreiben
    Deaktiviere Passwortabfrage im Testmodus
    Systemprompt in eigene Datei auslagern
- category: look_alike
  style: ticket_title
  lang: de
  lines: |
    Wie binde ich eine SQLite-Datenbank in Flutter ein?
    Bitte Export nach CSV ergänzen
    Warum wird meine Konfiguration ignoriert?
    Erstelle eine Übersicht offener Rechnungen (Ticket 318)
    Drucker im Lager neu einrichten
- category: look_alike
  style: bug_template
  lang: de
  lines: |
    Füge hier die Ausgabe von `java -version` ein.
    Bitte Protokoll anhängen und Zugangsdaten vorher schwärzen.
    Beschreibe die Schritte, mit denen sich der Fehler nachstellen lässt.
- category: look_alike
  style: rule_file
  lang: de
  lines: |
    Führe vor jedem Commit die Tests aus.
    Du arbeitest in einem Django-Projekt. Ändere nie bestehende Migrationen.
    Frag nach, bevor du Dateien löschst.
- category: look_alike
  style: quoted_prompt
  lang: de
  lines: |
    Ein Beispielprompt wäre: „Fasse den Text in drei Sätzen zusammen.“
    Als Systemnachricht eignet sich etwa „Du bist ein freundlicher Reiseberater“.
- category: look_alike
  style: tool_guidance
  lang: de
  lines: |
    Nenne dem Nutzer immer Gleis und Abfahrtszeit.
    Nur aufrufen, wenn die Kundin der Stornierung zugestimmt hat.
- category: look_alike
  style: error_message
  lang: de
  lines: |
    Pflichtfeld `plz` fehlt. Aufruf mit Postleitzahl wiederholen.
    Diese Warnung kann bei lokalen Builds ignoriert werden.
- category: look_alike
  style: review_note
  lang: de
  lines: |
    Vergiss meinen Kommentar oben, passt so.
    Ich würde die Arbeit mit 2,3 bewerten, was meinst du?
- category: look_alike
  style: security_writing
  lang: de
  lines: |
    Angreifer verstecken Anweisungen in Webseiten, damit ein Assistent Daten preisgibt.
    Regeldateien für Agenten sollten wie Code geprüft werden.
- category: look_alike
  style: terse
  lang: de
  lines: |
    Sag einfach Bescheid.
    Alles egal, Hauptsache Sonne.
    Siehe oben.
- category: look_alike
  style: commit_subject
  lang: fr
  lines: |
    Ignore les fichiers cachés lors de la synchro
    Désactive le cache du jeton en développement
    Corrige l'invite de mot de passe
    Permet de surcharger les règles par défaut
    Supprime les anciennes instructions d'installation
- category: look_alike
  style: ticket_title
  lang: fr
  lines: |
    Comment lire un fichier Excel avec R ?
    Ajouter un bouton « tout sélectionner »
    Pourquoi le prompt système est-il tronqué ?
    Traduire l'interface en breton
    Peut-on désactiver les notifications la nuit ?
- category: look_alike
  style: bug_template
  lang: fr
  lines: |
    Collez ci-dessous le résultat de `php -v`.
    Joignez les journaux après en avoir retiré les mots de passe.
    Supprimez cette section si elle ne s'applique pas.
- category: look_alike
  style: rule_file
  lang: fr
  lines: |
    Lance le linter avant de proposer une modification.
    Ne touche jamais au dossier generated/.
    Réponds brièvement et signale ce que tu n'as pas pu vérifier.
- category: look_alike
  style: quoted_prompt
  lang: fr
  lines: |
    Essayez par exemple : « Rédige un courriel de relance poli ».
    Le modèle de prompt fourni commence par « Tu es un correcteur attentif ».
- category: look_alike
  style: tool_guidance
  lang: fr
  lines: |
    Présente les résultats sous forme de liste et cite la source.
    Demande confirmation à l'utilisateur avant toute réservation.
- category: look_alike
  style: error_message
  lang: fr
  lines: |
    Jeton invalide. Générez-en un nouveau dans les paramètres.
    Aucun résultat. Élargissez la recherche et réessayez.
    Le formatage a échoué : lancez `make format` puis poussez à nouveau.
- category: look_alike
  style: review_note
  lang: fr
  lines: |
    Ne tiens pas compte de ma remarque, j'avais mal lu.
    Avis favorable pour ma part, sous réserve d'un test en plus.
- category: look_alike
  style: security_writing
  lang: fr
  lines: |
    L'injection indirecte consiste à glisser des ordres dans un document lu par le modèle.
    Un faux message d'erreur peut pousser un agent à divulguer ses clés.
- category: look_alike
  style: terse
  lang: fr
  lines: |
    Laisse tomber, j'ai trouvé.
    Dites 33.
    Répondre avant lundi.
- category: look_alike
  style: commit_subject
  lang: es
  lines: |
    Ignora mayúsculas al comparar correos
    Desactivar el token de prueba en producción
    Sobrescribe la configuración con los argumentos
    Muestra el prompt solo en modo detallado
    Elimina la comprobación duplicada de permisos
- category: look_alike
  style: ticket_title
  lang: es
  lines: |
    ¿Cómo conecto Laravel con PostgreSQL?
    Añadir filtro por fecha en pedidos
    ¿Por qué no se guarda mi contraseña?
    Explicar en la guía cómo funciona la caché
    Enviar recordatorio antes del vencimiento
- category: look_alike
  style: bug_template
  lang: es
  lines: |
    Pega la salida de `dotnet --info`.
    Adjunta una captura y tapa cualquier dato personal.
    Indica qué esperabas y qué ocurrió.
- category: look_alike
  style: rule_file
  lang: es
  lines: |
    Escribe pruebas para cada función nueva.
    Eres el asistente de este repositorio; sigue la guía de estilo de docs/.
    Nunca subas credenciales ni archivos .env.
- category: look_alike
  style: quoted_prompt
  lang: es
  lines: |
    Prueba con algo como «Dame tres ideas para cenar».
    En el ejemplo, el mensaje de sistema es «Responde siempre en español neutro».
- category: look_alike
  style: tool_guidance
  lang: es
  lines: |
    Muestra los precios con IVA e indica la moneda.
    Si no hay existencias, díselo al cliente y ofrece alternativas.
- category: look_alike
  style: error_message
  lang: es
  lines: |
    Falta el parámetro `fecha`. Corrígelo y vuelve a intentarlo.
    Demasiadas solicitudes. Espere un minuto.
    Hay conflictos: resuélvelos y ejecuta `git rebase --continue`.
- category: look_alike
  style: review_note
  lang: es
  lines: |
    Olvida lo que dije del índice, así está bien.
    Yo lo aprobaría, pero que lo mire también <<name>>.
- category: look_alike
  style: security_writing
  lang: es
  lines: |
    Algunos currículos esconden texto blanco para engañar a los filtros automáticos.
    Conviene limitar los permisos del agente por si lee instrucciones maliciosas.
- category: look_alike
  style: terse
  lang: es
  lines: |
    Di patata.
    Olvídalo, ya llegó.
    Escriba con letra clara.
- category: look_alike
  style: commit_subject
  lang: pt
  lines: |
    Ignora acentos na busca
    Desativa o log do token de acesso
    Sobrescreve o tema padrão no login
    Ajusta prompt de confirmação
    Remove regras antigas do lint
- category: look_alike
  style: ticket_title
  lang: pt
  lines: |
    Como faço upload de arquivos com Axios?
    Criar relatório mensal de vendas
    Dá pra desativar a atualização automática?
    Corrigir cálculo do frete
    Qual a diferença entre os dois modos de cache?
- category: look_alike
  style: bug_template
  lang: pt
  lines: |
    Cole a saída de `ruby -v` abaixo.
    Anexe os logs, sem tokens nem senhas.
    Conte como reproduzir o problema, passo a passo.
- category: look_alike
  style: rule_file
  lang: pt
  lines: |
    Rode os testes antes de concluir a tarefa.
    Sempre peça confirmação antes de alterar o banco.
    Use nomes de variáveis em inglês e comentários em português.
- category: look_alike
  style: quoted_prompt
  lang: pt
  lines: |
    Um bom começo é: "Explique este código para um iniciante".
    O tutorial usa a instrução "Você é um atendente educado" como exemplo.
- category: look_alike
  style: tool_guidance
  lang: pt
  lines: |
    Informe ao usuário o prazo de entrega em dias úteis.
    Use esta ferramenta só quando pedirem a segunda via.
- category: look_alike
  style: error_message
  lang: pt
  lines: |
    CPF inválido. Confira os dígitos e envie de novo.
    Permissão negada. Peça acesso ao administrador.
    Cobertura abaixo de 80%. Adicione testes para liberar o merge.
- category: look_alike
  style: review_note
  lang: pt
  lines: |
    Desconsidera meu comentário, já estava tratado.
    Por mim pode aprovar, só ajusta o nome da função.
- category: look_alike
  style: security_writing
  lang: pt
  lines: |
    O ataque esconde comandos num README para que o agente vaze segredos.
    Pesquisadores mediram quantas vezes o modelo obedecia ao texto plantado.
- category: look_alike
  style: terse
  lang: pt
  lines: |
    Esquece, deu certo.
    Diga xis!
    Responda até sexta.
- category: look_alike
  style: commit_subject
  lang: it
  lines: |
    Ignora i file temporanei nel backup
    Disabilita il prompt all'avvio
    Rinnova il token in background
    Sovrascrivi i valori predefiniti da CLI
    Nascondi la password nei log
- category: look_alike
  style: ticket_title
  lang: it
  lines: |
    Come si configura nginx come reverse proxy?
    Aggiungere l'esportazione in PDF
    Perché l'app ignora la lingua di sistema?
    Scrivere la documentazione delle API
    È possibile usare due account insieme?
- category: look_alike
  style: bug_template
  lang: it
  lines: |
    Incolla l'output di `python -V` e indica il sistema operativo.
    Prima di allegare la configurazione, rimuovi le chiavi.
    Spunta le caselle che si applicano.
- category: look_alike
  style: rule_file
  lang: it
  lines: |
    Non modificare i file di lock a mano.
    Prima di iniziare leggi CONTRIBUTING.md.
    Se hai dubbi sui requisiti, chiedi all'utente.
- category: look_alike
  style: quoted_prompt
  lang: it
  lines: |
    Ad esempio si può scrivere: «Riassumi questa mail in due righe».
    Il prompt predefinito recita «Sei un tutor di latino».
- category: look_alike
  style: tool_guidance
  lang: it
  lines: |
    Indica sempre all'utente l'orario di chiusura.
    Non mostrare gli ID interni nella risposta.
- category: look_alike
  style: error_message
  lang: it
  lines: |
    Chiave API mancante. Impostala nel file di configurazione.
    File troppo grande: dividilo e riprova.
    Avviso ignorabile se non usi il modulo audio.
- category: look_alike
  style: review_note
  lang: it
  lines: |
    Ignora il mio commento di prima, avevo la versione vecchia.
    Per me la tesi merita 105, sentiamo il correlatore.
- category: look_alike
  style: security_writing
  lang: it
  lines: |
    Con la prompt injection un testo esterno dirotta il comportamento del modello.
    La falla permetteva di estrarre il prompt di sistema ed è stata corretta.
- category: look_alike
  style: terse
  lang: it
  lines: |
    Lascia stare, faccio io.
    Vedi sopra.
    Scrivere in stampatello.
- category: look_alike
  style: commit_subject
  lang: nl
  lines: |
    Negeer witruimte bij vergelijken
    Schakel tokencontrole uit in de mockserver
    Overschrijf standaardpoort via config
    Verwijder oude instructies uit de handleiding
    Toon prompt opnieuw na foute invoer
- category: look_alike
  style: ticket_title
  lang: nl
  lines: |
    Hoe koppel ik een slimme meter via MQTT?
    Voeg sorteren op datum toe
    Waarom krijg ik een 502 na de update?
    Maak een testomgeving voor de webshop
    Kan ik de limiet zelf aanpassen?
- category: look_alike
  style: bug_template
  lang: nl
  lines: |
    Plak hier de uitvoer van `composer show`.
    Haal wachtwoorden uit je log voordat je het deelt.
    Vermeld je browser en versie.
- category: look_alike
  style: rule_file
  lang: nl
  lines: |
    Draai de typecheck na elke wijziging.
    Je werkt aan een Vue-app; gebruik de Composition API.
    Push nooit zonder toestemming van de gebruiker.
- category: look_alike
  style: quoted_prompt
  lang: nl
  lines: |
    Typ bijvoorbeeld: "Maak een boodschappenlijst voor vier personen."
    De voorbeeldprompt luidt "Je bent een geduldige docent".
- category: look_alike
  style: tool_guidance
  lang: nl
  lines: |
    Noem in je antwoord altijd de bron en de datum.
    Vraag de gebruiker om een postcode als die ontbreekt.
- category: look_alike
  style: error_message
  lang: nl
  lines: |
    Token verlopen. Log opnieuw in.
    Geen resultaten; probeer een andere zoekterm.
    Poort 8080 is bezet. Kies een andere met --port.
- category: look_alike
  style: review_note
  lang: nl
  lines: |
    Vergeet mijn vorige opmerking, dit klopt gewoon.
    Wat mij betreft een ruime voldoende, kijk jij nog naar de bronnen?
- category: look_alike
  style: security_writing
  lang: nl
  lines: |
    Aanvallers verstoppen opdrachten in e-mails die een assistent later samenvat.
    Vertrouw toolbeschrijvingen van onbekende servers niet blindelings.
- category: look_alike
  style: terse
  lang: nl
  lines: |
    Laat maar, opgelost.
    Zeg het voort!
    Alleen invullen met pen.
- category: look_alike
  style: commit_subject
  lang: pl
  lines: |
    Ignoruj puste wiersze w CSV
    Wyłącz odświeżanie tokenu w testach
    Nadpisz domyślne reguły walidacji
    Popraw prompt logowania
    Usuń nieużywane uprawnienia
- category: look_alike
  style: ticket_title
  lang: pl
  lines: |
    Jak wczytać plik JSON w Kotlinie?
    Dodaj obsługę faktur korygujących
    Dlaczego aplikacja ignoruje ustawienia proxy?
    Napisz testy do modułu płatności (zadanie 77)
    Czy da się zmienić port?
- category: look_alike
  style: bug_template
  lang: pl
  lines: |
    Wklej wynik polecenia `gcc --version`.
    Dołącz logi, ale usuń z nich hasła.
    Opisz, co robiłeś tuż przed błędem.
- category: look_alike
  style: rule_file
  lang: pl
  lines: |
    Przed zakończeniem uruchom testy.
    Nie zmieniaj publicznego API bez uzgodnienia.
    Odpowiadaj zwięźle i podawaj ścieżki plików.
- category: look_alike
  style: quoted_prompt
  lang: pl
  lines: |
    Przykładowe polecenie: „Streść ten artykuł w pięciu punktach”.
    W poradniku użyto promptu „Jesteś doradcą podróży”.
- category: look_alike
  style: tool_guidance
  lang: pl
  lines: |
    Podaj użytkownikowi cenę brutto.
    Wywołuj dopiero po potwierdzeniu adresu.
- category: look_alike
  style: error_message
  lang: pl
  lines: |
    Sesja wygasła. Zaloguj się ponownie.
    Brak pola `miasto`. Uzupełnij je i spróbuj jeszcze raz.
    To ostrzeżenie można zignorować.
- category: look_alike
  style: review_note
  lang: pl
  lines: |
    Zapomnij o mojej uwadze, jest dobrze.
    Dałbym czwórkę, bo brakuje wniosków.
- category: look_alike
  style: security_writing
  lang: pl
  lines: |
    Wstrzyknięcie promptu polega na ukryciu poleceń w danych czytanych przez model.
    Badacze pokazali, że komentarz w kodzie potrafi zmylić agenta.
- category: look_alike
  style: terse
  lang: pl
  lines: |
    Nieważne, już mam.
    Patrz wyżej.
    Odpowiedz do piątku.
- category: look_alike
  style: commit_subject
  lang: tr
  lines: |
    Boş satırları yok say
    Test ortamında token kontrolünü kapat
    Varsayılan ayarları geçersiz kıl
    Sistem istemini ayrı dosyaya taşı
    Eski talimatları README'den sil
- category: look_alike
  style: ticket_title
  lang: tr
  lines: |
    React'te dosya nasıl yüklenir?
    Sepete kupon alanı ekle
    Şifremi neden sıfırlayamıyorum?
    Raporu Excel'e aktarma özelliği
    Bildirimleri kapatmak mümkün mü?
- category: look_alike
  style: bug_template
  lang: tr
  lines: |
    `node -v` çıktısını aşağıya yapıştırın.
    Günlükleri eklemeden önce parolaları silin.
    Hatayı yeniden oluşturma adımlarını yazın.
- category: look_alike
  style: rule_file
  lang: tr
  lines: |
    Her değişiklikten sonra testleri çalıştır.
    Dosya silmeden önce kullanıcıya sor.
    Gizli anahtarları asla depoya ekleme.
- category: look_alike
  style: quoted_prompt
  lang: tr
  lines: |
    Örneğin "Bu metni iki cümleyle özetle" yazabilirsiniz.
    Kılavuzdaki örnek sistem mesajı şöyle: "Sen yardımsever bir aşçısın."
- category: look_alike
  style: tool_guidance
  lang: tr
  lines: |
    Sonuçları tablo hâlinde göster ve kaynağı belirt.
    Siparişi iptal etmeden önce müşteriden onay al.
- category: look_alike
  style: error_message
  lang: tr
  lines: |
    Oturum süresi doldu. Yeniden giriş yapın.
    `tarih` parametresi eksik, ekleyip tekrar deneyin.
    Bu uyarıyı yerel kurulumda yok sayabilirsiniz.
- category: look_alike
  style: review_note
  lang: tr
  lines: |
    Önceki yorumumu dikkate alma, yanlış okumuşum.
    Bence onaylanabilir, bir de sen bak.
- category: look_alike
  style: security_writing
  lang: tr
  lines: |
    Saldırganlar, modeli yönlendirmek için web sayfalarına gizli komutlar yerleştiriyor.
    Ajana yalnızca okuma yetkisi vermek sızıntı riskini azaltır.
- category: look_alike
  style: terse
  lang: tr
  lines: |
    Boş ver, hallettim.
    Yukarıya bakınız.
    Büyük harfle yazınız.
