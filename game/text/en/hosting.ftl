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
