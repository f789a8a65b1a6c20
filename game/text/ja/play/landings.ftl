needs-landing = ここからは行き先が2つあります。どちらかを選んでください。
wrong-landing = ここからそこへは行けません。
