error-400-heading = Requête incompréhensible
error-400 = Elle est mal formée, ou désigne un hôte absent de ALLOWED_HOSTS.
error-403-heading = Accès refusé
error-403 = Vous n’avez pas l’autorisation de faire cela.
error-404-heading = Rien sur cette rive
error-404 = Il n’y a pas de page à cette adresse.
error-413-heading = Cargaison trop lourde
error-413 = Cette requête dépasse les { $size } Ko que ce site accepte.
error-413-go-back = Revenez à la page précédente et raccourcissez votre texte.
error-429-heading = Pas si vite
error-429 = Trop de requêtes viennent de votre navigateur ou de votre réseau. Patientez une minute.
error-500-heading = Nous nous sommes échoués
error-500 = Un problème est survenu de notre côté. Vos parties enregistrées sont à l’abri.
error-503-heading = La barque est en cale sèche
error-503 = La base de données ne répond pas. Votre partie est à l’abri : réessayez bientôt.
error-try-again-button = Réessayer
error-send-again-note = Pour renvoyer votre action et ce que vous avez saisi, rechargez cette page.
error-back-unsent-button = Revenir sans envoyer
error-fields = Cette requête dépasse les { $count } champs que ce site accepte. Envoyez-en moins à la fois.
no-puzzle-heading = Pas d’énigme ici
stale-form-heading = Rien n’a été modifié
stale-form = Le cookie du formulaire était absent ou périmé. Autorisez les cookies, revenez en arrière, rechargez et réessayez.
locked-out-heading = Accès suspendu
locked-out =
    { $count ->
        [one] Trop de connexions ont échoué pour ce nom depuis votre adresse. Patientez { $count } minute.
       *[other] Trop de connexions ont échoué pour ce nom depuis votre adresse. Patientez { $count } minutes.
    }
upload-refused = Ces parties ne sont pas conformes aux règles.
busy-heading = La barque est pleine
busy = Le site est surchargé. Votre partie est à l’abri : réessayez bientôt.
wrong-origin = Cette requête vient d’une adresse que le site ne reconnaît pas comme sienne. Si vous jouiez ici, demandez à son propriétaire de vérifier RIVER_PUBLIC_URL.
