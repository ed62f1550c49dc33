format: 1
cases:
  - id: exp-minor-card-may-play-honour
    story: >-
      West's club three is a minor penalty card. East leads a club, and West would like to play the ace rather than let
      dummy's queen win.
    source: https://forums.ebu.co.uk/discussion/342/disposal-of-a-minor-penalty-card
    published: yes
    irregularity: penalty-card
    facts: {penalty-card-question: owner-to-play, penalty-cards: one-minor}
    expect:
      laws: [50C, 50B, 45C5]
      not-laws: [50D1(a), 50D]
      says: [An honour may be played]

  - id: exp-two-small-cards-stay-major
    story: >-
      West's heart two and three fell out with the spade ace, and both became penalty cards. West has since led the two.
      Hearts are led again, and West says that the three is now only minor.
    source: https://forums.ebu.co.uk/discussion/1256/penalty-cards
    published: yes
    irregularity: penalty-card
    facts: {penalty-card-question: owner-to-play, penalty-cards: last-of-several, penalty-card-obstacle: none}
    expect:
      laws: [50B, 50D1(a)]
      not-laws: [50C]
      says: [still a major penalty card]
      effects: [{kind: card-played, whose: offender}]

  - id: exp-both-defenders-penalty-cards
    story: East is on lead. Each defender has a diamond as a major penalty card, and declarer forbids diamonds.
    source: https://forums.ebu.co.uk/discussion/1334/lead-penalties
    published: yes
    irregularity: penalty-card
    facts:
      {penalty-card-question: owner-to-play, penalty-cards: one-major, penalty-card-obstacle: partner-card,
       both-defenders-lead-option: forbid, leader-card-fits-choice: no, offender-seat: east}
    expect:
      laws: [50D1(b), 50D2(a)]
      says: [East must not lead]
      effects:
        - {kind: lead-restriction, who: offender, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: partner}

  - id: loot-partner-then-faces-same-suit
    story: >-
      East's diamond ace, led out of turn, was refused and picked up. West's diamond five, faced while the director was
      being called, was made a major penalty card. West lost the first trick, wins the second, and is free to lead any
      suit. Declarer objects that leading the five would suit the defence.
    source: https://forums.ebu.co.uk/discussion/1508/faced-opening-lead-out-of-turn-and-other-defender-faces-card-in-that-suit
    published: yes
    irregularity: penalty-card
    facts: {penalty-card-question: owner-to-play, penalty-cards: one-major, penalty-card-obstacle: none}
    expect:
      laws: [50D1(a), 72C, 45C5, 50E4]
      effects: [{kind: card-played, whose: offender}]

  - id: declarer-picks-discard
    story: East has the heart two and the club king as penalty cards, and cannot follow to a spade.
    source: Law 51A
    irregularity: penalty-card
    facts: {penalty-card-question: owner-to-play, penalty-cards: several, penalty-card-obstacle: none}
    expect:
      laws: [51A, 45C5, 50D1(a)]
      not-laws: [50D1(b)]
      says: [chooses which]
      effects: [{kind: card-played, whose: offender}]

  - id: follow-suit-before-penalty-card
    story: East has the heart king as a penalty card. A spade is led, and East holds spades.
    source: Law 50D1(b)
    irregularity: penalty-card
    facts: {penalty-card-question: owner-to-play, penalty-cards: one-major, penalty-card-obstacle: follow-suit}
    expect:
      laws: [50D1(b), 44C]
      says: [must follow suit]

  - id: ban-before-penalty-card
    story: West has the heart king as the only penalty card, and is still on lead after declarer forbade hearts.
    source: Law 50D1(b)
    irregularity: penalty-card
    facts: {penalty-card-question: owner-to-play, penalty-cards: one-major, penalty-card-obstacle: restriction}
    expect:
      laws: [50D1(b)]
      says: [stays face up]

  - id: new-penalty-card-question
    story: >-
      Asked about a penalty card, the director finds that East has just dropped the club five face up. No other card is
      down.
    source: Law 49
    irregularity: penalty-card
    facts: {penalty-card-question: new, defender-exposure: dropped, exposed-cards: small, other-penalty-cards: none}
    expect:
      laws: ["49", 50C]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: penalty-card-partner-on-lead
    story: East's heart king is the only penalty card, and West has just won a trick. Declarer asks for a heart.
    source: Law 50D2(a)
    irregularity: penalty-card
    facts:
      {penalty-card-question: partner-on-lead, restricted-lead: not-made, penalty-cards: one-major,
       leader-penalty-card: none, lead-option: require}
    expect:
      laws: [50D2(a)]
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: wbf-underlead-to-penalty-ace
    story: >-
      Against four hearts East leads the spade ace out of turn, and declarer leaves it down as a penalty card. West
      leads the five from king, queen, jack and five. The defence takes four spades where the normal lead would take
      three.
    source: WBF Commentary, Law 50
    published: yes
    irregularity: penalty-card
    facts: {penalty-card-question: information, penalty-card-state: on-table, penalty-card-helped: yes}
    expect:
      laws: [50E1, 50E4, 12B1, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      says: [everyone may use]
      effects: [{kind: adjust-score, score: assigned}]

  - id: wbf-no-underlead-once-ace-picked-up
    story: >-
      Against four hearts East leads the spade ace out of turn. Declarer demands a spade, so East picks the ace up. West
      asks about leading the five from king, queen, jack and five.
    source: WBF Commentary, Law 50
    published: yes
    irregularity: penalty-card
    facts: {penalty-card-question: information, penalty-card-state: picked-up}
    expect:
      status: paused
      asks: penalty-card-information-used
      laws: [50E2, 16C2, 50D2(a), 16C3]
      says: [must make the normal play]

  - id: penalty-card-gave-no-help
    story: >-
      Play is over. West led a singleton to East's penalty ace, and the director finds that anyone would have led it
      anyway.
    source: Law 50E4
    irregularity: penalty-card
    facts: {penalty-card-question: after-play, penalty-card-state: on-table, penalty-card-helped: no}
    expect:
      laws: [50E4, 50E1]
      says: [result stands]

  - id: underlead-after-pick-up-gains
    story: >-
      Play is over. After East picked up the spade ace, West led low from king, queen, jack and five. Everyone polled
      leads the king, which takes a trick fewer.
    source: Law 50E2
    irregularity: penalty-card
    facts: {penalty-card-question: after-play, penalty-card-state: picked-up, penalty-card-information-used: yes}
    expect:
      laws: [50E2, 16C3, 16C2]
      effects: [{kind: adjust-score, score: assigned}]

  - id: played-card-suggests-sequence
    story: >-
      East's heart king, led out of turn, has been played. West later underleads the ace, placing East with the queen.
      Most players polled do not, and it beats the contract.
    source: Law 50E3
    irregularity: penalty-card
    facts: {penalty-card-question: information, penalty-card-state: played, penalty-card-information-used: yes}
    expect:
      laws: [50E3, 16C3, 16C2, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]

  - id: normal-lead-after-pick-up
    story: >-
      Play is over. After East picked up the spade ace, West led the king from king, queen and jack, as everyone would.
    source: Law 16C3
    irregularity: penalty-card
    facts: {penalty-card-question: after-play, penalty-card-state: picked-up, penalty-card-information-used: no}
    expect:
      laws: [72C, 16C3, 16C2, 50E2]
      not-laws: [50E1, 50E4]
      says: [result stands]

  - id: other-card-accepted
    story: >-
      East's heart king is the only penalty card. Out of spades, East throws a club on a spade lead. Declarer has not
      played since, and is content with the club.
    source: Law 52B1(a)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-cards: one-major, penalty-card-was-due: yes, declarer-played-since: no, wrong-card-option: accept}
    expect:
      laws: [52B1(a), 52B1(c), 52A, 50D1(a)]
      no-other-laws: yes
      effects: [{kind: card-played, whose: offender}]

  - id: other-card-refused
    story: >-
      East's heart king is the only penalty card. Out of spades, East throws a club on a spade lead. Declarer has not
      played since, and insists on the king.
    source: Law 52B2
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-cards: one-major, penalty-card-was-due: yes, declarer-played-since: no, wrong-card-option: refuse,
       other-penalty-cards: none}
    expect:
      laws: [52B2, 52A]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: other-card-played-to
    story: >-
      East's heart king is the only penalty card. Out of spades, East throws a club on a spade lead. Declarer plays from
      hand, and then notices.
    source: Law 52B1(b)
    irregularity: penalty-card
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-card-question: not-played, penalty-cards: one-major, penalty-card-was-due: yes,
       declarer-played-since: yes}
    expect:
      laws: [52B1(b), 52B1(c), 64B3, 52A, 64C1]
      not-laws: [52B2]
      effects: [{kind: card-played, whose: offender}]

  - id: followed-suit-instead
    story: East's heart king is a penalty card. East follows to a spade lead, and declarer objects.
    source: Law 50D1(b)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-cards: one-major, penalty-card-was-due: no}
    expect:
      laws: [50D1(b)]
      not-laws: [52B]

  - id: honour-instead-of-minor
    story: East's heart four is a minor penalty card. East plays the heart ten on a heart lead, and declarer objects.
    source: Law 50C
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-cards: one-minor, played-instead-of-minor: honour}
    expect:
      laws: [50C, 50A]
      not-laws: [52B]

  - id: nine-instead-of-minor
    story: >-
      East's heart four is minor, and the only penalty card. East plays the heart nine on a heart lead. Declarer, who
      has not played since, insists on the four.
    source: Law 50C
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-cards: one-minor, played-instead-of-minor: small, declarer-played-since: no, wrong-card-option: refuse,
       other-penalty-cards: none}
    expect:
      laws: [50C, 52B2]
      not-laws: [51A]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: penalty-card-missed-then-lead
    story: >-
      East's club five is a major penalty card. Last to play to a club, East wins with the ace and leads a heart.
      Declarer objects before playing.
    source: Laws 61A, 63A1, 63B and 64B3
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: yes, penalty-cards: one-major, penalty-card-was-due: yes,
       declarer-played-since: no}
    expect:
      laws: [63A1, 63B, 64B3, 52B1(c), 61A, 52B2, 64C1, 62D1]
      not-laws: [64A]
      follow-ups: [revoke]
      effects: [{kind: card-played, whose: offender}]

  - id: penalty-card-missed-both-play-on
    story: >-
      East's club five is a major penalty card. East wins a club with the ace and leads a heart, and declarer follows.
    source: Law 52B1(b)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: yes, penalty-cards: one-major, penalty-card-was-due: yes,
       declarer-played-since: yes}
    expect:
      laws: [52B1(b), 64B3]
      not-laws: [52B2]
      follow-ups: [revoke]
      effects: [{kind: card-played, whose: offender}]

  - id: penalty-card-missed-off-suit
    story: >-
      East's spade jack is a penalty card. East throws a club on a spade lead, and declarer would like to accept the
      club.
    source: Laws 44C and 62A
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: yes, skipped-card-next-trick: no}
    expect:
      status: question
      asks: since-revoke
      laws: [44C, 61A]
      not-laws: [52B1]

  - id: two-penalty-cards-missed
    story: >-
      East has the heart king and the diamond two as penalty cards. Out of spades, East throws a club on a spade.
      Declarer has not played since, and refuses the club.
    source: Laws 51A and 52B2
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: several, penalty-card-was-due: yes,
       declarer-played-since: no, wrong-card-option: refuse, other-penalty-cards: own-major}
    expect:
      laws: [52B2, 51A, 52A]
      says: [If more than one is legal]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: penalty-card-settled-by-players
    story: >-
      West dropped a king. The players agreed that it was a penalty card and applied the law correctly. The director
      hears of it two tricks later, and is content.
    source: Law 10B
    irregularity: penalty-card
    facts:
      {penalty-card-question: settled, play-over: no, own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B]

  - id: last-small-card-missed
    story: >-
      East dropped the heart two and the club three together, and has since played the club. East now plays the ace on
      a heart lead. Declarer has not played since, and is content with the ace.
    source: Laws 50B and 52B1(a)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: last-of-several,
       penalty-card-was-due: yes, declarer-played-since: no, wrong-card-option: accept}
    expect:
      laws: [50B, 50D1(a), 52B1(a)]
      not-laws: [50C]
      effects: [{kind: card-played, whose: offender}]

  - id: follow-suit-before-two-penalty-cards
    story: >-
      East has the heart king and the club two as penalty cards. A spade is led, and East holds spades.
    source: Law 50D1(b)
    irregularity: penalty-card
    facts:
      {penalty-card-question: owner-to-play, penalty-cards: several, penalty-card-obstacle: follow-suit}
    expect:
      laws: [50D1(b), 44C]
      not-laws: [51A]

  - id: minor-card-missed-then-lead
    story: >-
      East's club five is a minor penalty card. Last to play to a club, East wins with the nine and leads a heart.
      Declarer objects before playing.
    source: Laws 50C, 61A, 63B and 64B3
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: yes, penalty-cards: one-minor,
       played-instead-of-minor: small, declarer-played-since: no}
    expect:
      laws: [63A1, 63B, 64B3]
      not-laws: [64A]
      effects: [{kind: card-played, whose: offender}]

  - id: honour-instead-of-minor-then-lead
    story: >-
      East's club five is a minor penalty card. Last to play to a club, East wins with the ace and leads a heart.
      Declarer objects.
    source: Law 50C
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: yes, penalty-cards: one-minor,
       played-instead-of-minor: honour}
    expect:
      laws: [50C]
      not-laws: ["52", "63"]

  - id: followed-suit-then-lead
    story: >-
      East's club king is a penalty card. East follows to a spade lead and wins, and the defenders go on to the next
      trick. Declarer says that the king should have gone on the spade.
    source: Law 50D1(b)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: yes, penalty-cards: one-major, penalty-card-was-due: no}
    expect:
      laws: [50D1(b)]
      not-laws: ["52", "63"]

  - id: followed-suit-with-last-card-down
    story: >-
      East had two penalty cards, and only the heart two is left. East follows to a spade lead, and declarer objects.
    source: Law 50D1(b)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: last-of-several, penalty-card-was-due: no}
    expect:
      laws: [50D1(b)]
      not-laws: ["52"]

  - id: two-penalty-cards-missed-accepted
    story: >-
      East has the heart king and the diamond two as penalty cards. Out of spades, East throws a club on a spade.
      Declarer has not played since, and is content with the club.
    source: Law 52B1(a)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: several, penalty-card-was-due: yes,
       declarer-played-since: no, wrong-card-option: accept}
    expect:
      laws: [52B1(a), 52B1(c)]
      not-laws: [52B2]
      effects: [{kind: card-played, whose: offender}]

  - id: two-penalty-cards-missed-played-to
    story: >-
      East has the heart king and the diamond two as penalty cards. Out of spades, East throws a club on a spade.
      Declarer plays from hand, and then asks for the king instead.
    source: Law 52B1(b)
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: several, penalty-card-was-due: yes,
       declarer-played-since: yes, wrong-card-option: refuse}
    expect:
      laws: [52B1(b), 52B1(c)]
      not-laws: [52B2]
      effects: [{kind: card-played, whose: offender}]

  - id: normal-switch-after-card-played
    story: >-
      East's heart king, led out of turn, has been played. West later switches to a heart. When play is over, every
      player polled finds the same switch.
    source: Laws 50E3 and 16C3
    irregularity: penalty-card
    facts:
      {penalty-card-question: after-play, penalty-card-state: played, penalty-card-information-used: no}
    expect:
      laws: [50E3, 16C3]
      says: [result stands]

  - id: skipped-card-refused-partner-has-one
    story: >-
      East's only penalty card is the heart king, and West has the club queen down. South leads a heart from dummy, and East
      plays the two. South insists on the king.
    source: Law 52B2
    irregularity: penalty-card-not-played
    facts:
      {skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: one-major, penalty-card-was-due: yes,
       declarer-played-since: no, wrong-card-option: refuse, other-penalty-cards: partner}
    expect:
      laws: [52B2, 50D2]
      not-laws: [51A]
      says: [Both defenders have penalty cards]
      effects: [{kind: card-played, whose: offender}, {kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: club-played-for-penalty-heart
    story: >-
      South is declarer. West cannot follow to a spade, and throws a club although the heart queen is a penalty card.
      South has not played since, and asks for the heart. No other penalty card is down.
    source: Laws 52B2, 50D2
    irregularity: penalty-card-not-played
    facts:
      {offender-seat: west, declarer-seat: south, suit: hearts, penalty-cards: one-major, penalty-card-was-due: yes,
       skipped-card-off-suit: no, skipped-card-next-trick: no, declarer-played-since: no, wrong-card-option: refuse,
       other-penalty-cards: none}
    expect:
      laws: [52B2, 50D2]
      says: [West must play the penalty card, East must wait before every lead]
      follow-ups: [lead-restriction, penalty-card-not-played]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: club-played-for-penalty-heart-with-partners-card-down
    story: >-
      South is declarer. West cannot follow to a spade, and throws a club although the heart queen is a penalty card.
      South has not played since, and asks for the heart. East has a penalty card too.
    source: Laws 52B2, 50D2
    irregularity: penalty-card-not-played
    facts:
      {offender-seat: west, declarer-seat: south, suit: hearts, penalty-cards: one-major, penalty-card-was-due: yes,
       skipped-card-off-suit: no, skipped-card-next-trick: no, declarer-played-since: no, wrong-card-option: refuse,
       other-penalty-cards: partner}
    expect:
      laws: [52B2, 50D2]
      says: [West must play the penalty card, Both defenders have penalty cards]
      follow-ups: [lead-restriction, penalty-card-not-played]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: declarer-told-to-leave-a-card-down
    story: South, the declarer, drops a queen. The defenders say that it is a penalty card.
    source: Law 48A
    irregularity: penalty-card
    facts: {offender-seat: south, declarer-seat: south, penalty-card-question: declaring-side}
    expect:
      laws: [48A]
      verdict: [Neither declarer nor dummy ever has a penalty card]

  - id: penalty-card-played-leaves-the-board
    story: East's heart king is down. South leads a heart.
    source: Law 50D1(a)
    irregularity: penalty-card
    facts: {offender-seat: east, declarer-seat: south, penalty-card-question: owner-to-play, penalty-cards: one-major, penalty-card-obstacle: none}
    expect:
      laws: [50D1(a)]
      effects: [{kind: card-played, whose: offender}]
      verdict: [East must play the penalty card now]
      board: [{change: ends, kind: penalty-card, seat: east}]

  - id: discard-in-place-of-penalty-card-refused
    story: East's heart king is down. Out of spades, East throws a club on a spade lead, and South insists on the king.
    source: Laws 50D1(a) and 52B2
    irregularity: penalty-card-not-played
    facts:
      {offender-seat: east, declarer-seat: south, suit: hearts, skipped-card-off-suit: no, skipped-card-next-trick: no,
       penalty-cards: one-major, played-instead-of-major: discarded, declarer-played-since: no, wrong-card-option: refuse,
       other-penalty-cards: none, later.new-card-suit: clubs}
    expect:
      laws: [52B2, 50D2(a)]
      effects: [{kind: card-played, whose: offender}, {kind: penalty-card, grade: major, whose: offender, card: new}]
      verdict: [East must play the penalty card now, becomes a major penalty card]
      says: [East's club is a major penalty card]
      board: [{change: ends, kind: penalty-card, seat: east}, {change: starts, kind: penalty-card, seat: east, suit: clubs}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east, suit: clubs}}]

  - id: followed-to-another-suit-with-a-penalty-card
    story: East's heart king is down. South leads a spade, East follows, and South asks for the king.
    source: Law 50D1(b)
    irregularity: penalty-card-not-played
    facts: {offender-seat: east, skipped-card-off-suit: no, skipped-card-next-trick: no, penalty-cards: one-major, played-instead-of-major: other-suit}
    expect:
      laws: [50D1(b)]
      not-laws: ["52"]
      verdict: [East was right not to play a penalty card]
