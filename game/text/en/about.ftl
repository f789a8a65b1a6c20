## The About and privacy page.

about = About and privacy
about-lede = River Reckoning asks for no name, email address or account. It has no adverts or trackers, and loads nothing from other sites.
about-server = What this server keeps
about-rounds = The moves of your latest { $rounds } rounds and when each began, under a random id, until { $days } days after your last move.
about-record = Your record: which puzzles you played, when, your moves and how each round ended, until a year after your last move. The site's admins see totals for each puzzle.
about-move = If you move your record to another device: a code that works for a few minutes, and which two random ids were joined.
about-address = Your network address, in memory only, to limit how fast requests may come. The owner's web server may keep logs of its own.
about-admins = For those who try to sign in as an admin: the name typed, the network address and the kind of browser, for 30 days.
about-browser = What your browser keeps
about-cookies = Cookies that hold your random id for a year, protect the forms, remember whether you stay aboard after landing, remember for a day which reviewed puzzles you were dealt, and carry a message from one page to the next.
about-clock = Cookies that hold your time zone and when you opened the daily puzzle, so that it counts for the right day.
about-language = A cookie that holds the language you chose, for a year, and one that holds the language a link asked for, until you close your browser.
about-challenges = A cookie that holds the challenges you have begun, until you finish them.
about-offline = A copy of the game, of your latest rounds and of your wins, so that you can play offline, and your choice of sound.
about-workshop = A puzzle that you make in the workshop lives in its link. The link is stored only with the rounds and records of those who play it.
about-erasing = Erasing it
about-erase = You can erase your record and your rounds at any time. Only the random id and the time are then kept, for a year, to tell your other devices. The owner's backups hold a copy until they are replaced.
about-owner = Who runs this site
about-no-contact = The owner has given no contact details. Ask whoever sent you here.
