## In the letters of Django's date filter.


## The site.

site-short = Reckoning
site-purpose = River-crossing puzzles, online or off.
page-title = { $page } · River Reckoning
nav-label = Site
preview-alt = A ferryman takes cargo across a river.
play-easy = { $game }: easy
button-easy = Easy
play-medium = { $game }: medium
button-medium = Medium
play-hard = { $game }: hard
button-hard = Hard
heading-html = { $title }, <bdi>{ $subtitle }</bdi>
nav-skip-content = Skip to the content
nav-menu = Menu
nav-daily = Daily
nav-workshop = Workshop
nav-record = Record
nav-rules = Rules
footer-promise = Every puzzle is proven solvable before it is dealt. No account, no adverts, no trackers.
play-cross-button = Play River Cross
home-link = Home
nav-voyage = Voyage
nav-classics = Classics
nav-sets = Sets
