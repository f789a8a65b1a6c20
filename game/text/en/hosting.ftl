## The serve command.

serve-help = Migrate the database and serve the site, with DEBUG off.
serve-help-host = 127.0.0.1 by default
serve-help-port = 8000 by default; 0 for any
serve-help-workers = processes; by default, one for each core up to 2
serve-workers-range = --workers must be 1 or more.
serve-one-worker = This platform cannot run several workers, so one will serve.
serve-port-range = --port must be from 0 to 65535.
serve-cannot-listen = Cannot listen on { $host } port { $port }: { $cause }. Choose another with --port or --host.
serve-at = River Reckoning is at { $url }
serve-public = Players reach it at { $url }
serve-network = On your network it is at { $url }

## The tidy command.

tidy-help = Delete expired sessions and lapsed records. `serve` does this by itself.
about = About and privacy
about-lede = River Reckoning asks for no name, email address or account. It has no adverts or trackers, and loads nothing from other sites.
about-server = What this server keeps
about-rounds = The moves of your latest { $rounds } rounds and when each began, under a random id, until { $days } days after your last move.
about-record = Your record: which puzzles you played, when, your moves and how each round ended, until a year after your last move. The site's admins see totals for each puzzle.
about-move = If you move your record to another device: a code that works for a few minutes, and which two random ids were joined.
about-address = Your network address, in memory only, to limit how fast requests may come. The owner's web server may keep logs of its own.
about-admins = For those who try to sign in as an admin: the name typed, the network address and the kind of browser, for 30 days.
about-browser = What your browser keeps
about-cookies = Cookies that hold your random id for a year, protect the forms, remember for a day which reviewed puzzles you were dealt, and carry a message from one page to the next.
about-clock = Cookies that hold your time zone and when you opened the daily puzzle, so that it counts for the right day.
about-offline = A copy of the game and of your latest rounds, so that you can play offline, and your choice of sound.
about-workshop = A puzzle that you make in the workshop lives in its link. The link is stored only with the rounds and records of those who play it.
about-erasing = Erasing it
about-erase = You can erase your record and your rounds at any time. Only the random id and the time are then kept, for a year, to tell your other devices. The owner's backups hold a copy until they are replaced.
about-owner = Who runs this site
about-no-contact = The owner has given no contact details. Ask whoever sent you here.

## Refusals.

wrong-origin = That came from an address that this site does not know as its own. If you were playing here, ask the site's owner to check RIVER_PUBLIC_URL.

## The secret key, and the newkey command.

key-missing = The database has players, but their key, { $path }, is missing or empty. Restore that file from a backup, or set SECRET_KEY to it. If it is lost for good, run `riverreckoning newkey`, and every player starts afresh.
key-damaged = The key in { $path } is damaged, or is not the one that this database's players have. Restore that file from a backup, or set SECRET_KEY to theirs. If it is lost for good, run `riverreckoning newkey`, and every player starts afresh.
key-changed = SECRET_KEY is not the key that this database's players have. Set it back, or unset it if theirs is in { $path }. To change it on purpose, run `riverreckoning newkey`, and every player starts afresh.
newkey-help = Go on without a lost secret key. Every player starts afresh.
newkey-needless = The key in use fits the database, so nothing was changed. To change it, first set a new SECRET_KEY, or move secret_key out of the data folder.
newkey-done = The site can start with its new key. Back it up with `riverreckoning backup`.

## The backup command.

backup-help = Copy the database and the secret key into a new, dated folder. It is safe while serving.
backup-help-folder = where backups go
backup-help-keep = then delete all but the newest N backups there
backup-keep-range = --keep must be 1 or more.
backup-nothing = There is no site to back up in { $name }. Set RIVER_DATA_DIR or DATABASE_URL as they are for `serve`.
backup-no-pg-dump = Backing up PostgreSQL needs pg_dump. Install PostgreSQL's client programs.
backup-failed = Cannot back up to { $folder }: { $cause }

## The server's own refusals.

busy-heading = The ferry is full
busy = The site is too busy just now. Your round is safe: try again shortly.
