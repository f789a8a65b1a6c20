seed-example = misty-otter-42
seed-box-label = بذرة أو رابط
seed-box-game-label = لعبة البذرة
seed-box-submit = افتح
seed-page-title = افتح لغزًا
seed-box-readings = أو افتح ما قصدته:
seed-box-words-seed = بذرة, البذرة, بذرتي, بذرتنا, بذرة اليوم
seed-box-words-label = لعبة, اللعبة, مستوى, المستوى, الصعوبة
