notice-pairs = 不能留在一起
notice-rules = 两岸和船上都要遵守
notice-rules-island = 岸上、岛上、船上都要遵守
notice-ferry =
    { $craft ->
        [bridge] 一支火把
       *[ferry] 没有船夫
    }
rules-hold-everywhere = 每条规则在两岸和船上都要遵守。船一靠岸，船上各位即算上岸。
rules-hold-on-island = 每条规则在两岸、岛上和船上都要遵守。船一靠岸，船上的就算在该处。
ferry-seats =
    { $craft ->
        [bridge] 桥上一次最多走{ $count }人，而且要带火把。
       *[ferry] 船有{ $count }个座位，船上须有持桨者。
    }
ferry-tidal = 船上须有持桨者。
ferry-limit = 船的总载重最多为{ $limit }。
ferry-pace = 船速以船上最慢的为准。
bridge-pace = 同行时以较慢的为准。
ferry-two-shores = 每一位都要换到另一岸。
ferry-island-beside = 谁都可以在岛上等候。
ferry-island-between = 每一步都必须从小岛出发或到达小岛。
starts-far = 开始时，{ $items }在对岸。

breach-no-rower =
    { $craft ->
        [bridge] 得有人拿着火把。
       *[ferry]
            { $when ->
                [refusal] 不能开船：船上没有会划船的。
               *[warning] 注意：船上没有会划船的。
            }
    }
breach-too-heavy =
    { $when ->
        [refusal] 不能开船：载重{ $weight }，超过上限{ $limit }。
       *[warning] 注意：载重{ $weight }，超过上限{ $limit }。
    }
breach-rule =
    { $when ->
        [refusal]
            { $place ->
                [near] 不能开船：{ $who }在此岸，会违反规则{ $number }。
                [island] 不能开船：{ $who }在岛上，会违反规则{ $number }。
                [far] 不能开船：{ $who }在对岸，会违反规则{ $number }。
               *[aboard] 不能开船：{ $who }在船上，会违反规则{ $number }。
            }
       *[warning]
            { $place ->
                [near] 注意：{ $who }在此岸，会违反规则{ $number }。
                [island] 注意：{ $who }在岛上，会违反规则{ $number }。
                [far] 注意：{ $who }在对岸，会违反规则{ $number }。
               *[aboard] 注意：{ $who }在船上，会违反规则{ $number }。
            }
    }
breach-more = 还会违反规则{ $numbers }。
