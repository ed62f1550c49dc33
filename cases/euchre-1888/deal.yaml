format: 1
cases:
  - id: misdeal-one-at-a-time
    story: >-
      North, dealing in turn and undisturbed, gives the cards one at a time. East objects before anyone touches them.
    source: Laws 42 and 41
    irregularity: misdeal
    facts:
      {deal-fault: wrong-pattern, trump-made: no, first-to-touch: nobody, dealer-interrupted: no, dealt-for-partner: no,
       dealer-seat: north}
    expect:
      laws: [42 II, "41", "28"]
      says: ["North loses the deal, and East deals"]
      effects: [{kind: new-deal, dealer: next}]
  - id: misdeal-pattern-raised-in-play
    story: North deals two, two and one. Nobody objects until East has ordered up and lost two tricks.
    source: Law 42, on our reading
    irregularity: misdeal
    facts: {deal-fault: wrong-pattern, trump-made: yes}
    expect:
      laws: [42 II]
      not-laws: ["41"]
      says: [no time limit]
  - id: misdeal-opponent-touched-first
    story: >-
      While North is dealing in turn, East picks up the first cards, and then South does. North gives West only four,
      which is seen at once.
    source: Laws 42 and 43
    irregularity: misdeal
    facts: {deal-fault: wrong-number, trump-made: no, first-to-touch: opponent, dealt-for-partner: no}
    expect:
      laws: [42 I, "43"]
      says: [not lost]
      effects: [{kind: new-deal, dealer: same}]
  - id: misdeal-partner-touched-first
    story: >-
      While North is dealing in turn, South picks up the first cards, and then East does. Nobody speaks. North gives
      West only four, which is seen at once.
    source: Laws 42, 41 and 43
    irregularity: misdeal
    facts:
      {deal-fault: wrong-number, trump-made: no, first-to-touch: dealer-partner, dealer-interrupted: no,
       dealt-for-partner: no}
    expect:
      laws: [42 I, "41", "43", "28"]
      effects: [{kind: new-deal, dealer: next}]
  - id: misdeal-after-mistaken-query
    story: >-
      In the middle of North's deal, West wrongly insists that it is East's. North goes on and gives South six cards,
      which is seen before anyone touches them.
    source: Law 44
    irregularity: misdeal
    facts:
      {deal-fault: wrong-number, trump-made: no, first-to-touch: nobody, dealer-interrupted: yes, dealt-for-partner: no}
    expect:
      laws: ["44"]
      says: [not lost]
      effects: [{kind: new-deal, dealer: same}]
  - id: misdeal-query-and-partner-touch
    story: >-
      While North deals in turn, South picks up some cards, and West wrongly disputes the score. North gives East four
      cards, which is seen at once.
    source: Law 44, on our reading
    irregularity: misdeal
    facts:
      {deal-fault: wrong-number, trump-made: no, first-to-touch: dealer-partner, dealer-interrupted: yes,
       dealt-for-partner: no}
    expect:
      laws: ["44", "43"]
      effects: [{kind: new-deal, dealer: same}]
  - id: misdeal-in-partners-turn
    story: >-
      It is North's deal, but South deals, undisturbed, and gives East six cards. It is seen before anyone touches them.
    source: Laws 45 and 41
    irregularity: misdeal
    facts:
      {deal-fault: wrong-number, trump-made: no, first-to-touch: nobody, dealer-interrupted: no, dealt-for-partner: yes}
    expect:
      laws: ["45", "41"]
      says: [left of the player who should have dealt]
      effects: [{kind: new-deal, dealer: next}]
  - id: misdeal-in-partners-turn-excused
    story: >-
      It is North's deal, but South deals. West is the first to pick up cards during the deal. South gives East six,
      which is seen at once.
    source: Laws 45 and 43, on our reading
    irregularity: misdeal
    facts: {deal-fault: wrong-number, trump-made: no, first-to-touch: opponent, dealt-for-partner: yes}
    expect:
      laws: ["45", "43"]
      not-laws: ["44"]
      effects: [{kind: new-deal, dealer: same}]
  - id: wrong-pack-trump-turned
    story: North deals with East and West's pack and turns the trump. Only then does East notice.
    source: Law 38
    irregularity: misdeal
    facts: {deal-fault: wrong-pack, trump-card-turned: yes}
    expect:
      laws: ["38"]
      says: [The deal stands, have it back]
  - id: wrong-pack-new-deal
    story: North is half way through dealing with East and West's pack when East notices, and asks for a fresh deal.
    source: Law 38
    irregularity: misdeal
    facts: {deal-fault: wrong-pack, trump-card-turned: no, wrong-pack-option: new-deal}
    expect:
      laws: ["38"]
      effects: [{kind: new-deal, dealer: same}]
  - id: wrong-pack-accepted
    story: North is half way through dealing with East and West's pack when East notices. Nobody minds.
    source: Law 38
    irregularity: misdeal
    facts: {deal-fault: wrong-pack, trump-card-turned: no, wrong-pack-option: deal-stands}
    expect:
      laws: ["38"]
      says: [The deal stands]
  - id: dealer-reshuffles-before-dealing
    story: West cuts properly. North absent-mindedly shuffles again and starts to deal.
    source: Law 31
    irregularity: misdeal
    facts: {deal-fault: shuffled-after-cut}
    expect:
      laws: ["31"]
      effects: [{kind: new-deal, dealer: next}]
  - id: duplicate-card-in-play
    story: >-
      Two aces of clubs fall on the third trick. North and South scored three points on earlier hands with this pack.
    source: Law 33
    irregularity: misdeal
    facts: {deal-fault: imperfect-pack, pack-fault-found: during-hand}
    expect:
      laws: ["33"]
      says: [earlier hands stand]
      effects: [{kind: new-deal, dealer: same}]
  - id: short-pack-found-afterwards
    story: After a hand has been played and scored, the heart ten is found still in the box.
    source: Law 33
    irregularity: imperfect-pack
    facts: {pack-fault-found: after-hand}
    expect:
      laws: ["33"]
      says: [points stand]
  - id: deal-out-of-turn-stopped
    story: It is East's deal, but North deals five cards each. East speaks up before the trump is turned.
    source: Law 40
    irregularity: misdeal
    facts: {deal-fault: out-of-turn, trump-card-turned: no}
    expect:
      laws: ["40", "28"]
      says: [may be stopped]
  - id: deal-out-of-turn-stands
    story: It is East's deal, but North deals and turns the trump. East then speaks up.
    source: Law 40
    irregularity: deal-out-of-turn
    facts: {trump-card-turned: yes}
    expect:
      laws: ["40", "28"]
      says: [the deal stands]
  - id: card-faced-in-pack
    story: East has ordered up. Putting the discard away, before any lead, North finds a card face up in the pack.
    source: Law 34
    irregularity: misdeal
    facts: {deal-fault: card-seen, deal-exposure: faced-in-pack, lead-made: no}
    expect:
      laws: ["34", "28"]
      not-laws: ["41"]
      effects: [{kind: new-deal, dealer: same}]
  - id: card-faced-in-pack-after-lead
    story: During the first trick, a card is noticed face up in the undealt part of the pack.
    source: Law 34
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: faced-in-pack, lead-made: yes}
    expect:
      laws: ["34"]
      says: [Play on]
  - id: two-cards-turned-for-trump
    story: In turning up the trump, North shows the card beneath it too.
    source: Law 39
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: with-trump-card}
    expect:
      laws: ["39"]
      says: [must be a new deal]
      effects: [{kind: new-deal, dealer: same}]
  - id: dealer-exposes-new-deal
    story: North flips a card while dealing. Nobody has touched a card, and East at once asks for a fresh deal.
    source: Law 35
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: dealer-side, opponents-touched: no, trump-card-turned: no, opponents-redeal: new-deal}
    expect:
      laws: ["35"]
      not-laws: ["41"]
      effects: [{kind: new-deal, dealer: same}]
  - id: dealer-exposes-opponents-touched
    story: West alone has picked up some cards when North flips one in dealing. East asks for a fresh deal.
    source: Law 35
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: dealer-side, opponents-touched: first}
    expect:
      laws: ["35"]
      not-laws: ["36"]
      says: [cannot claim a new deal, cannot be called]
  - id: dealer-exposes-both-sides-touched
    story: >-
      During North's deal South picks up some cards, and then West does. North flips a card, and East at once asks for a
      fresh deal.
    source: Laws 35 and 36
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: dealer-side, opponents-touched: second, trump-card-turned: no, opponents-redeal: new-deal}
    expect:
      laws: ["35", "36"]
      effects: [{kind: new-deal, dealer: same}]
  - id: last-card-exposed-trump-turned
    story: >-
      North flips the last card dealt and turns the trump in the same movement. Without touching a card, East asks for a
      fresh deal.
    source: Laws 35 and 37
    irregularity: card-exposed-in-deal
    facts:
      {deal-exposure: dealer-side, opponents-touched: no, trump-card-turned: yes, time-to-decide: no,
       opponents-redeal: new-deal}
    expect:
      laws: ["35", "37"]
      effects: [{kind: new-deal, dealer: same}]
  - id: first-card-exposed-trump-turned
    story: >-
      North flips the first card dealt. East and West watch the rest of the deal without touching a card, see a bower
      turned up, and ask for a fresh deal.
    source: Law 37, on our reading
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: dealer-side, opponents-touched: no, trump-card-turned: yes, time-to-decide: yes}
    expect:
      laws: ["37"]
      says: [too late]
  - id: opponent-exposes-new-deal
    story: East knocks a card face up during North's deal. South has touched nothing, and North stops to start again.
    source: Law 35
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: opponent, dealer-partner-touched: no, dealer-carried-on: no, dealer-redeal: new-deal}
    expect:
      laws: ["35"]
      effects: [{kind: new-deal, dealer: same}]
  - id: opponent-exposes-partner-touched-second
    story: >-
      During North's deal East picks up some cards, and then South does. East drops one face up. North stops, but is
      content to go on.
    source: Laws 35 and 36
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: opponent, dealer-partner-touched: second, dealer-carried-on: no, dealer-redeal: deal-stands}
    expect:
      laws: ["35", "36"]
      says: [cannot be called]
  - id: opponent-exposes-partner-touched-first
    story: >-
      During North's deal South is the first to pick up cards. East then knocks one face up, and North wants to start
      again.
    source: Law 35
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: opponent, dealer-partner-touched: first}
    expect:
      laws: ["35"]
      not-laws: ["36"]
      says: [cannot claim a new deal]
  - id: farmers-hand
    story: East is dealt three nines and two tens, and asks for a new deal.
    source: Laws 33 to 42, which give no such ground
    irregularity: misdeal
    facts: {deal-fault: poor-hand}
    expect:
      laws: ["42"]
      says: [The deal stands]
  - id: opponent-exposes-dealer-turns-trump
    story: >-
      East knocks a card face up early in North's deal. North remarks on it, finishes the deal, turns up a nine, and
      then wants to start again. South has touched nothing.
    source: Laws 35 and 37, on our reading
    irregularity: card-exposed-in-deal
    facts: {deal-exposure: opponent, dealer-partner-touched: no, dealer-carried-on: yes}
    expect:
      laws: ["35", "37"]
      not-laws: ["36"]
      says: [too late, cannot be called]
  - id: misdeal-in-partners-turn-partner-touched
    story: >-
      It is North's deal, but South deals the cards one at a time. North picks up the first few. Nobody speaks until
      East objects, before the trump is turned.
    source: Laws 45 and 41
    irregularity: misdeal
    facts:
      {deal-fault: wrong-pattern, trump-made: no, first-to-touch: dealer-partner, dealer-interrupted: no,
       dealt-for-partner: yes}
    expect:
      laws: ["45", "41"]
      says: [left of the player who should have dealt]
      effects: [{kind: new-deal, dealer: next}]
  - id: misdeal-in-partners-turn-interrupted
    story: >-
      It is North's deal, but South deals. West breaks in to dispute a score that was marked correctly. South gives East
      six cards, which is seen before anyone touches them.
    source: Laws 45 and 44, on our reading
    irregularity: misdeal
    facts:
      {deal-fault: wrong-number, trump-made: no, first-to-touch: nobody, dealer-interrupted: yes,
       dealt-for-partner: yes}
    expect:
      laws: ["45", "44"]
      not-laws: ["43"]
      says: [not lost]
      effects: [{kind: new-deal, dealer: same}]
  - id: misdeal-in-partners-turn-interrupted-and-touched
    story: >-
      It is North's deal, but South deals. North picks up some cards, and East wrongly disputes the score. South gives
      West four cards, which is seen at once.
    source: Laws 45 and 44, on our reading
    irregularity: misdeal
    facts:
      {deal-fault: wrong-number, trump-made: no, first-to-touch: dealer-partner, dealer-interrupted: yes,
       dealt-for-partner: yes}
    expect:
      laws: ["45", "44"]
      says: [whose turn it really was]
      effects: [{kind: new-deal, dealer: same}]
