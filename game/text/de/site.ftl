### Glossary. The player is "du", and quotes are „…“.
### crossing: Überquerung; a trip turned back: Fahrt; par: das Par; route: Weg;
### near bank: Startufer; far bank: Zielufer; landing: Anleger; ferry: Fähre; seat: Platz;
### load: Ladung; item: Frachtstück; traveller: Reisende, Figur; tide: Gezeiten; pair: Paar;
### hidden pair: geheimes Paar; notice: Aushang; seed: der Seed; round: Runde; attempt: Versuch;
### daily: Tagesrätsel; streak: Serie; record: Logbuch; hint: Tipp; review: Rückblick;
### position: Stellung; frontier: Warteliste; set: das Set; Voyage: Reise; stage: Etappe.

site-short = Reckoning
site-purpose = Flussüberquerungsrätsel, online und offline.
page-title = { $page } · River Reckoning
nav-label = Website
preview-alt = Ein Fährmann bringt Fracht über einen Fluss.
play-easy = { $game }: leicht
button-easy = Leicht
play-medium = { $game }: mittel
button-medium = Mittel
play-hard = { $game }: schwer
button-hard = Schwer
heading-html = { $title }, <bdi>{ $subtitle }</bdi>
nav-skip-content = Zum Inhalt springen
nav-menu = Menü
nav-daily = Heute
nav-workshop = Werkstatt
nav-record = Logbuch
nav-rules = Regeln
footer-promise = Jedes Rätsel ist nachweislich lösbar. Kein Konto, keine Werbung, keine Tracker.
play-cross-button = Flussquerung spielen
home-link = Startseite
nav-voyage = Reise
nav-classics = Klassiker
nav-sets = Sets
