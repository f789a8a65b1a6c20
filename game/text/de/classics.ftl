story-wolf-goat-cabbage = Ein Fährmann hat Platz für einen Fahrgast und muss drei hinüberbringen. Unbewacht würde der Wolf die Ziege fressen und die Ziege den Kohl.
source-wolf-goat-cabbage = Aufgabe 18 in Alkuins „Aufgaben zur Schärfung des Geistes der Jugend“, um das Jahr 800.
idea-wolf-goat-cabbage = Die Ziege gehört zu beiden Paaren, also fährt sie zuerst. Der Trick: Sie kommt wieder zurück. Ist der zweite Fahrgast drüben, nimmst du sie mit, und der dritte kann übersetzen, ohne dass sie je mit einem der beiden allein bleibt.

story-heavy-family = Vater, Mutter und zwei Kinder finden ein kleines Boot. Es trägt einen Erwachsenen oder beide Kinder, und alle können rudern.
source-heavy-family = Aufgabe 19 in Alkuins „Aufgaben zur Schärfung des Geistes der Jugend“, um das Jahr 800.
idea-heavy-family = Ein Erwachsener kann nur allein fahren, also muss drüben ein Kind warten, das das Boot zurückbringt. Beide Kinder setzen über, eines kehrt zurück, ein Erwachsener setzt über, das andere Kind kehrt zurück. Mach diese vier Überquerungen zweimal, und zuletzt fahren die Kinder.

story-three-couples = Henne, Frosch und Falter reisen mit je einem Schützling. Kein Schützling darf bei einem fremden Beschützer sein, wenn sein eigener fehlt. Das Boot hat zwei Plätze.
source-three-couples = Aufgabe 17 in Alkuins „Aufgaben zur Schärfung des Geistes der Jugend“, um das Jahr 800, dort mit Brüdern und Schwestern. Spätere Bücher machten eifersüchtige Ehemänner und ihre Frauen daraus.
idea-three-couples = Schick zuerst die Schützlinge, denn unter sich sind sie sicher. Dann können zwei Beschützer zu ihren eigenen nachkommen. Die Wende bringt die sechste Überquerung: Ein Beschützer fährt mit seinem Schützling zurück. Dann setzen die letzten zwei Beschützer über, und es bleiben nur noch die übrigen Schützlinge zu holen.

story-soldiers-and-boys = Drei Soldaten kommen an einen Fluss, wo zwei Jungen ein Boot haben. Es trägt einen Soldaten oder beide Jungen. Alle müssen ans Zielufer.
source-soldiers-and-boys = Ein Rätsel von Henry Dudeney, dort mit einer ganzen Kolonne Soldaten.
idea-soldiers-and-boys = Die Jungen pendeln. Beide setzen über, einer rudert zurück, ein Soldat setzt über, der andere Junge rudert zurück. Jeder Soldat kostet diese vier Überquerungen, und die Jungen brauchen am Ende noch eine: 3 × 4 + 1 = 13.

story-family-and-dog = Die Eltern wiegen je 150, und mehr trägt das Boot nicht. Die Jungen wiegen je 75. Der Hund wiegt nur 30, kann aber nicht rudern.
source-family-and-dog = Nummer 373 in Henry Dudeneys „Amusements in Mathematics“, 1917.
idea-family-and-dog = Jeder Elternteil kostet vier Überquerungen, bei denen die Jungen pendeln, und die Jungen brauchen noch eine. Mit einem Elternteil oder beiden Jungen wäre der Hund zu schwer, also fährt ein Junge für ihn einmal hin und zurück: 4 + 4 + 2 + 1 = 11.

story-missionaries-and-cannibals = Drei Schafe und drei Wölfe teilen sich ein Boot mit zwei Plätzen. Wo ein Schaf ist, dürfen nie mehr Wölfe als Schafe sein.
source-missionaries-and-cannibals = Seit dem späten 19. Jahrhundert als „Missionare und Kannibalen“ bekannt und ein Lehrbuchbeispiel für Suchverfahren. In der OEIS unter A356480.
idea-missionaries-and-cannibals = Die Schafe sind sicher, wenn alle an einem Ufer stehen oder Gleichstand herrscht. Bring also erst Wölfe hinüber, dann zwei Schafe auf einmal. Den sechsten Schritt übersehen die meisten: Ein Schaf und ein Wolf rudern zusammen zurück. Dann setzen die letzten zwei Schafe über, und es bleiben nur noch die übrigen Wölfe zu holen.

story-one-strong-monkey = Drei Menschen, ein Gorilla und zwei Affen haben ein Boot mit zwei Plätzen. Wo ein Mensch ist, dürfen nie mehr Tiere als Menschen sein. Alle Menschen können rudern, von den Tieren nur der Gorilla.
source-one-strong-monkey = Eine schwerere Fassung von „Missionare und Kannibalen“, aus dem Archiv von rec.puzzles.
idea-one-strong-monkey = Es läuft wie bei Schafen und Wölfen, doch wenn die letzten Menschen anlegen, muss der Gorilla am Zielufer sein, um einen Affen zu holen. Das kostet mittendrin zwei Überquerungen mehr: Ein Mensch bringt den Gorilla hinüber und einen Affen zurück.

story-five-and-five = Fünf Schafe und fünf Wölfe haben ein Boot mit drei Plätzen. Wo ein Schaf ist, dürfen nie mehr Wölfe als Schafe sein.
source-five-and-five = Die größte Fassung von „Missionare und Kannibalen“, die mit drei Plätzen lösbar ist. In der OEIS unter A356480.
idea-five-and-five = Bring drei Wölfe hinüber und das Boot zurück ans Startufer, damit drei Schafe übersetzen und gleichziehen können. Ein Schaf und ein Wolf rudern zurück, und die letzten drei Schafe setzen über. Dann bleiben nur noch die übrigen Wölfe zu holen.

story-five-couples = Fünf Beschützer reisen mit je einem Schützling. Kein Schützling darf bei einem fremden Beschützer sein, wenn sein eigener fehlt. Das Boot hat drei Plätze.
source-five-couples = Nummer 375 in Henry Dudeneys „Amusements in Mathematics“, 1917.
idea-five-couples = Lass drei Schützlinge am Zielufer, damit ihre drei Beschützer gemeinsam übersetzen können. Einer rudert mit seinem Schützling zurück, und die drei Beschützer am Startufer setzen über. Dann bleiben nur noch die übrigen Schützlinge zu holen.

story-bridge-and-torch = Vier Freunde müssen nachts mit einer Fackel über die Brücke. Zwei können zugleich gehen, im Tempo des Langsameren. Sie brauchen 1, 2, 5 und 10 Minuten.
source-bridge-and-torch = 1981 von Saul Levmore und Elizabeth Cook veröffentlicht, mit anderen Zeiten.
idea-bridge-and-torch = Begleitet der Läufer jeden, dauert es 19 Minuten. Besser gehen die zwei Langsamsten zusammen, dann verschwindet die 5 in der 10. Dafür muss drüben schon jemand Schnelles warten, der die Fackel zurückbringt: 2 + 1 + 10 + 2 + 2 = 17.

story-lantern-family = Eine fünfköpfige Familie muss nachts mit einer Laterne über die Brücke. Zwei können zugleich gehen, im Tempo des Langsameren. Sie brauchen 1, 3, 6, 8 und 12 Minuten.
source-lantern-family = Ein Webspiel unbekannter Herkunft, in dem die Laterne bei 30 erlischt.
idea-lantern-family = Schick die zwei Langsamsten zusammen, damit die 8 in der 12 verschwindet. Drüben wartet schon ein Kind und bringt die Laterne zurück. Der Vater hat keinen langsamen Partner, also begleitet ihn der schnelle Junge.

story-family-raft = Eine sechsköpfige Familie, ein Polizist und ein Dieb teilen sich ein Floß mit zwei Plätzen. Jeder Elternteil ist zu zwei der Kinder zu streng, wenn der andere fehlt, und nur der Polizist hält den Dieb in Schach.
source-family-raft = Ein Flash-Spiel unbekannter Herkunft, spätestens seit 2005 im Netz.
idea-family-raft = Der Dieb darf allein bleiben. So kann der Polizist ein Kind hinüberbringen und den Dieb wieder mitnehmen. Der passende Elternteil holt dann das zweite Kind. In der Mitte setzen die Eltern gemeinsam über, Polizist und Dieb folgen. Die zweite Hälfte spiegelt die erste.

story-merchants-and-robbers = Drei Räuber an diesem Ufer und drei Händler am anderen müssen die Plätze tauschen. Je einer kann rudern, und das Boot hat zwei Plätze. Wo ein Händler ist, dürfen nie mehr Räuber als Händler sein.
source-merchants-and-robbers = Ein überliefertes Rätsel unbekannter Herkunft.
idea-merchants-and-robbers = Der rudernde Räuber setzt allein über. Dann macht der rudernde Händler fünf Überquerungen, jede mit Fahrgast. Den vierten Schritt übersehen die meisten: Er bringt den rudernden Räuber zurück. So bleibt an beiden Ufern Gleichstand, und dieser Räuber rudert zuletzt selbst hinüber.

story-the-stranger = Sechs Dorfbewohner teilen sich ein Boot mit einem Fremden, der ein Werwolf ist. Gegen zwei wagt er nichts, aber keiner darf mit ihm allein sein. Alle können rudern, und das Boot hat zwei Plätze.
source-the-stranger = Nach einem Rätsel aus „River Crossing Fantasy“ von junichimorii.
idea-the-stranger = Der Werwolf kann das Boot mit niemandem teilen, also rudert er allein. Drüben müssen drei Dorfbewohner warten, damit zwei bleiben, wenn einer zurückrudert. Darum fährt er genau in der Mitte, als siebte von dreizehn Überquerungen, mit drei Dorfbewohnern an jedem Ufer.

story-three-smugglers = Giles, Jasper und Timothy haben Anteile von 800, 500 und 300, in drei Säcken. Kein Schmuggler darf bei mehr als seinem Anteil bleiben, außer ein anderer passt auf. Das Boot hat zwei Plätze, und ein Sack belegt einen.
source-three-smugglers = Nummer 374 in Henry Dudeneys „Amusements in Mathematics“, 1917.
idea-three-smugglers = Zwei Schmuggler bewachen einander. Bring zuerst die beiden kleineren Säcke hinüber, damit Jasper und Timothy gemeinsam übersetzen können. Mit den Überquerungen 6 und 8 kommen beide Säcke zurück, und dazwischen bringt Giles den großen hinüber. Während Jasper und Timothy bei diesem bleiben, holt er die anderen zwei.

story-four-couples-and-an-island = Vier Beschützer reisen mit je einem Schützling. Kein Schützling darf bei einem fremden Beschützer sein, wenn sein eigener fehlt. Mit zwei Plätzen geht das nicht, doch dieser Fluss hat eine Insel, auf der jeder warten darf.
source-four-couples-and-an-island = Nummer 376 in Henry Dudeneys „Amusements in Mathematics“, 1917. Seine Regel ist strenger und verlangt 17 Überquerungen.
idea-four-couples-and-an-island = Auf der Insel ist ein Schützling sicher, und sein Beschützer kann einen anderen Beschützer hinüberrudern. Die Fähre muss nicht denselben Weg zurück: Bei den Überquerungen 7 bis 9 fährt sie alle drei Anleger ab, und auf der Insel löst ein Schützling den anderen ab. Dann setzen die letzten zwei Beschützer über, und es bleiben nur noch die übrigen Schützlinge zu holen.

classic-story = Die Geschichte
guide-off = Ohne Anleitung spielen
guide-on = Mit Anleitung spielen
classic-solution = Lösung ansehen
classics-all = Alle Klassiker
classics-title = Die klassischen Flussüberquerungsrätsel
classics-lede = Sechzehn berühmte Überquerungen, von Wolf, Ziege und Kohlkopf bis zu Dudeneys Insel. Spiel sie oder lies die Lösung.
classics = Die Klassiker
classic-par-minutes = Par { $count } Minuten.
classic-par = Par { $count }.
classic-at-par =
    { $unit ->
        [minutes]
            { $count ->
                [one] ★ Dein Rekord: { $count } Minute, mit Par.
               *[other] ★ Dein Rekord: { $count } Minuten, mit Par.
            }
       *[crossings]
            { $count ->
                [one] ★ Dein Rekord: { $count } Überquerung, mit Par.
               *[other] ★ Dein Rekord: { $count } Überquerungen, mit Par.
            }
    }
classic-best =
    { $unit ->
        [minutes]
            { $count ->
                [one] Dein Rekord: { $count } Minute.
               *[other] Dein Rekord: { $count } Minuten.
            }
       *[crossings]
            { $count ->
                [one] Dein Rekord: { $count } Überquerung.
               *[other] Dein Rekord: { $count } Überquerungen.
            }
    }
solution-of = Lösung: { $title }
solution = Lösung
solution-preview = Die Idee hinter dem Rätsel und die kürzeste Lösung, Schritt für Schritt gezeichnet.
solution-try = Erst selbst probieren
solution-steps = Schritt für Schritt
solution-least-minutes = Eine Suche durch alle Stellungen zeigt: Unter { $count } Minuten geht es nicht.
solution-least = Eine Suche durch alle Stellungen zeigt: Mit weniger als { $count } Überquerungen geht es nicht.
solution-source = Woher es stammt
solution-play = Spielen
