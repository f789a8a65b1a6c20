language-picker-label = 言語
language-picker-button = 変更
language-waits-note = その言語は先にダウンロードが必要です。接続したあと、次に開くページから切りかわります。

set-language-label = 生徒用の言語
set-language-any = 生徒それぞれの言語
set-language-button = リンクを変更
