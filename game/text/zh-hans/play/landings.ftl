needs-landing = 从这里有两处可去，请选择在哪里靠岸。
wrong-landing = 船不能从这里去那里。
