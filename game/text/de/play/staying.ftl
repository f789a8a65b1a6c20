stay-aboard-button =
    { $craft ->
        [bridge] Danach auf der Brücke bleiben
       *[ferry] Nach dem Anlegen an Bord bleiben
    }
stay-aboard =
    { $craft ->
        [bridge] Wer hinübergeht, bleibt auf der Brücke.
       *[ferry] Die Fahrgäste bleiben nach dem Anlegen an Bord.
    }
step-ashore =
    { $craft ->
        [bridge] Wer hinübergeht, verlässt die Brücke.
       *[ferry] Die Fahrgäste steigen beim Anlegen aus.
    }
crossed-staying =
    { $craft ->
        [bridge]
            { $side ->
                [near] Am Startufer angekommen. Noch auf der Brücke: { $items }.
               *[far] Am Zielufer angekommen. Noch auf der Brücke: { $items }.
            }
       *[ferry]
            { $side ->
                [near] Zum Startufer übergesetzt. Noch an Bord: { $items }.
                [island] Zur Insel übergesetzt. Noch an Bord: { $items }.
               *[far] Zum Zielufer übergesetzt. Noch an Bord: { $items }.
            }
    }
crossed-too-many = { crossed } Die Gezeiten lassen an Bord nur Platz für { $aboard }.
