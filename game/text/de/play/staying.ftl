stay-aboard-button = Nach dem Anlegen an Bord bleiben
stay-aboard = Die Fahrgäste bleiben nach dem Anlegen an Bord.
step-ashore = Die Fahrgäste steigen beim Anlegen aus.
crossed-staying =
    { $side ->
        [near] Zum Startufer übergesetzt. Noch an Bord: { $items }.
        [island] Zur Insel übergesetzt. Noch an Bord: { $items }.
       *[far] Zum Zielufer übergesetzt. Noch an Bord: { $items }.
    }
crossed-too-many = { crossed } Die Gezeiten lassen an Bord nur Platz für { $aboard }.
