format: 1
cases:
  - id: wbf-two-small-cards-one-intended
    story: >-
      West, a defender, means to lead the club four. The diamond six lands face up beside it.
    source: "WBF Commentary, Law 58"
    published: yes
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, other-penalty-cards: none, cards-played-together: two-small}
    expect:
      laws: [58B2, 58B3, 50A, 50B, 50C, 50E1, 50E3, 16C2]
      no-other-laws: yes
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: wbf-honour-and-small-card-together
    story: >-
      West, a defender on lead, puts the club king and the diamond six face up together. Told what each would mean, West
      leads the king.
    source: "WBF Commentary, Law 58"
    published: yes
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, other-penalty-cards: none, cards-played-together: honour-and-small,
       honour-or-small-card: honour}
    expect:
      laws: [58B2, 50B]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: ten-and-small-card-together
    story: >-
      West, a defender on lead, puts the club ten and the diamond six face up together, and chooses to lead the six.
    source: Laws 58B2, 50B
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, other-penalty-cards: none, cards-played-together: honour-and-small,
       honour-or-small-card: small}
    expect:
      laws: [58B2, 50B]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: two-honours-together
    story: >-
      East, a defender, follows suit with the queen and jack stuck together, both showing.
    source: Law 58B2
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, other-penalty-cards: none, cards-played-together: two-honours}
    expect:
      laws: [58B2]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: three-cards-together
    story: >-
      West, a defender, leads the spade ace, and two small hearts land face up with it.
    source: Laws 58B2, 50B
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, other-penalty-cards: none, cards-played-together: three-or-more}
    expect:
      laws: [58B2, 50B]
      says: [major penalty cards]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: two-cards-and-third-meant
    story: >-
      West, a defender, reaches for the spade ace to lead it, but two small hearts land face up instead.
    source: Laws 50B, 51A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: yes, other-penalty-cards: none, cards-played-together: two-small}
    expect:
      laws: [50B, 51A]
      not-laws: [50C]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: second-card-hidden-behind
    story: >-
      East, a defender, plays a club with another card exactly behind it. Nobody can see its face.
    source: Law 58B1
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, other-penalty-cards: none, cards-played-together: one}
    expect:
      laws: [58B1, 47F2]
      not-laws: ["50"]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: pick-up-card, whose: offender}

  - id: declarer-plays-two-cards
    story: >-
      South, the declarer, leads the ace and queen of hearts together, both showing, and West follows.
    source: Laws 58B2, 58B3, 48A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: declarer, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: no, cards-played-together: two-honours}
    expect:
      laws: [58B2, 58B3, 48A]
      not-laws: ["50"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: exp-second-card-snatched-back
    story: >-
      A defender leads the club ace with a small card showing behind it, whips both back and leads the ace again.
      Declarer saw the other card, and so could the other defender. Declarer calls only when the trick has been turned.
    source: https://forums.ebu.co.uk/discussion/1748/too-late
    published: yes
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: defender, extra-card-found-late: no,
       extra-card-snatched-back: yes, meant-neither-card: no, other-penalty-cards: none,
       cards-played-together: honour-and-small, honour-or-small-card: honour}
    expect:
      laws: [58B, "49", 9C, 11A]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: two-cards-found-tricks-later
    story: >-
      At trick nine South, the declarer, is a card short. Two cards had gone on trick three, one hidden by the other.
      South has followed suit correctly since.
    source: Laws 58B4, 67B2(a)
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: declarer, cards-played-together: one, extra-card-found-late: yes,
       defective-trick-noticed: in-play, play-over: no, restored-card-revoke: no}
    expect:
      laws: [58B4, 67B2(a)]
      not-laws: [58B1]

  - id: next-hand-leads-together-legal
    story: >-
      West is on lead and leads a club. At the same moment South calls for a club from dummy.
    source: Law 58A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: two-hands, offender: dummy, rightful-player: rho, early-card-legal: yes}
    expect:
      laws: [58A, 44B]
      no-other-laws: yes
      effects:
        - {kind: card-played, whose: offender}

  - id: next-hand-leads-together-declarer-revokes
    story: >-
      East is on lead and leads a club. At the same moment South, the declarer, leads a heart. South holds clubs.
    source: Laws 58A, 62B2
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: two-hands, offender: declarer, rightful-player: rho, early-card-legal: no}
    expect:
      laws: [58A, 62A, 62B2, 44C]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: next-hand-leads-together-defender-revokes
    story: >-
      South, the declarer, is on lead and leads a club. At the same moment West leads a heart. West holds clubs.
    source: Laws 58A, 62B1
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: two-hands, offender: defender, rightful-player: rho, early-card-legal: no,
       other-penalty-cards: none}
    expect:
      laws: [58A, 62A, 62B1, 44C]
      not-laws: ["56"]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: fourth-hand-leads-together
    story: >-
      South, the declarer, is on lead and leads a club. At the same moment East leads a club. South wants West's
      highest.
    source: Laws 58A, 57A1
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: two-hands, offender: defender, rightful-player: lho, declarer-played-both-hands: no,
       dummy-chose-card-early: no, told-to-play: no, early-card-played-over: no, early-card-partner-played: no,
       dummy-first-on-early-card: no, other-penalty-cards: none, early-card-option: highest,
       players-settled-early-card: no}
    expect:
      laws: [58A, 57A, 57A1, 57B, "59", 50A, 50B, 50D, 50E]
      no-other-laws: yes
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: declarer-leads-with-west
    story: >-
      West is on lead and leads a club. At the same moment South, the declarer, leads a club from hand.
    source: Laws 58A, 57C3
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: two-hands, offender: declarer, rightful-player: lho, early-card-legal: yes}
    expect:
      laws: [58A, 57C3]
      not-laws: ["55"]
      effects:
        - {kind: card-played, whose: offender}

  - id: two-wrong-leads-together
    story: >-
      South, the declarer, is on lead. East and West both lead at the same moment.
    source: Law 58A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: neither-in-turn}
    expect:
      laws: [58A, 12A1]
      says: [silent]
      follow-ups: [lead-out-of-turn]

  - id: queen-falls-with-a-trump
    story: >-
      A trump is led in four spades. West follows with a small one, and the heart queen lands face up beside it. Dummy
      calls the director before anyone else has said a word.
    published: yes
    source: https://forums.ebu.co.uk/discussion/1281/dummy-summons-the-td
    irregularity: dummy-infraction
    facts:
      {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: exposed-card, dummy-rights-lost: no,
       defender-exposure: two-cards, cards-played-together: honour-and-small, extra-card-found-late: no,
       extra-card-snatched-back: no, meant-neither-card: no, honour-or-small-card: small, other-penalty-cards: none}
    expect:
      laws: [43A1(b), 58B2, 50B]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: declarer-snatches-second-card-back
    story: >-
      South, the declarer, leads two small clubs together, both showing, and puts one back before the director comes.
    source: Laws 58B2, 48A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: declarer, extra-card-found-late: no, extra-card-snatched-back: yes,
       meant-neither-card: no, cards-played-together: two-small}
    expect:
      laws: [58B2, 48A]
      not-laws: ["49", "50"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: declarer-meant-a-third-card
    story: >-
      South, the declarer, reaches for the spade ace, but two small clubs land face up instead.
    source: Laws 58B2, 48A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, offender: declarer, extra-card-found-late: no, extra-card-snatched-back: no,
       meant-neither-card: yes, cards-played-together: two-small}
    expect:
      laws: [58B2, 48A]
      not-laws: ["50"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: south-plays-two-cards
    story: South, the declarer, plays two small cards together, and both can be seen.
    source: Laws 58B2, 48A
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, cards-played-together: two-small, offender-seat: south, declarer-seat: south,
       extra-card-found-late: no}
    expect:
      laws: [58B2]
      verdict: [South says which card is played, no penalty]
      says: [North-South must not use]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: two-small-cards-beside-a-major-penalty-card
    story: East already has a major penalty card, and now plays two small cards together. The one not meant is a club.
    source: Laws 58B2, 50B
    irregularity: simultaneous-plays
    facts:
      {simultaneous-cards-from: one-hand, cards-played-together: two-small, offender: defender, offender-seat: east, suit: clubs,
       extra-card-found-late: no, extra-card-snatched-back: no, meant-neither-card: no, other-penalty-cards: own-major}
    expect:
      laws: [58B2, 50B]
      not-laws: [50C]
      verdict: [East's club is a major penalty card]
      board: [{change: starts, kind: penalty-card, seat: east, suit: clubs, grade: major}]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
