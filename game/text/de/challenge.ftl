challenge-preview =
    { $help ->
        [helped] Jemand hat es in { $score } geschafft, mit Hilfe. Kannst du es besser?
       *[unhelped] Jemand hat es in { $score } geschafft. Kannst du es besser?
    }
challenge-preview-at-par = Jemand hat es in { $score } geschafft, also mit Par. Schaffst du das auch?
challenge-heading = Du und dein Gegenüber
challenge-same-route = Ihr habt genau denselben Weg genommen.
challenge-parting = Eure Wege trennen sich bei Schritt { $number }.
challenge-step = Schritt
challenge-yours = Du
challenge-theirs = Dein Gegenüber
