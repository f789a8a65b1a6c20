needs-landing = D’ici, la barque a deux destinations. Choisissez où accoster.
wrong-landing = D’ici, la barque ne peut pas y aller.
