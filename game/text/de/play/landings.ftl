needs-landing = Von hier gibt es zwei Wege. Wähle, wo die Fähre anlegt.
wrong-landing = Dorthin kommt die Fähre von hier nicht.
