## Error pages, by status.

error-400-heading = That request makes no sense
error-400 = It is malformed, or names a host not in ALLOWED_HOSTS.
error-403-heading = Not allowed
error-403 = You do not have permission to do that.
error-404-heading = Nothing on this bank
error-404 = There is no page at this address.
error-413-heading = Too much cargo
error-413 = That request is larger than the { $size } KB that this site accepts.
error-413-go-back = Go back in your browser, and shorten what you typed.
error-429-heading = Slow down a little
error-429 = Too many requests came from your browser or your network. Wait a minute.
error-500-heading = We ran aground
error-500 = Something went wrong on our side. Your saved rounds are safe.
error-503-heading = The ferry is laid up
error-503 = The database is away. Your round is safe: try again shortly.
error-try-again-button = Try again
error-send-again-note = To send your press again, with anything that you typed, reload this page.
error-back-unsent-button = Go back without sending it

## Other refusals.

error-fields = That request has more than the { $count } fields that this site accepts. Send fewer at a time.
no-puzzle-heading = No puzzle here
stale-form-heading = Nothing was changed
stale-form = The form's cookie was missing or old. Allow cookies, go back, reload and try again.
locked-out-heading = Locked for now
locked-out =
    { $count ->
        [one] Too many sign-ins failed for this name from your address. Wait { $count } minute.
       *[other] Too many sign-ins failed for this name from your address. Wait { $count } minutes.
    }
upload-refused = These are not rounds that the rules allow.

## The server's own refusals.

busy-heading = The ferry is full
busy = The site is too busy just now. Your round is safe: try again shortly.
wrong-origin = That came from an address that this site does not know as its own. If you were playing here, ask the site's owner to check RIVER_PUBLIC_URL.
