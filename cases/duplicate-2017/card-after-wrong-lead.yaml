format: 1
cases:
  - id: wbf-proper-leader-next-in-rotation
    story: >-
      South is declarer and East is on lead, but a card is led from North's hand. Before anyone speaks East puts out a
      card, and tells the director that it was meant as a lead.
    source: "WBF Commentary, Law 53"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: north, declarer-seat: south, lead-followed-by: lho,
       rightful-player: lho, second-card-timing: before-remark, proper-leader-meant: leading}
    expect:
      laws: [53B, 16C]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: proper-leader-was-following
    story: >-
      South is declarer and East is on lead, but a card is led from North's hand. Before anyone speaks East puts out a
      card, and tells the director that it was following suit.
    source: Law 53A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: north, declarer-seat: south, lead-followed-by: lho,
       rightful-player: lho, second-card-timing: before-remark, proper-leader-meant: following}
    expect:
      laws: [53A, 60A1, 60A2]
      not-laws: [53B]
      effects:
        - {kind: lead-stands}

  - id: proper-leader-after-remark
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. West points out the mistake. South then puts
      out a club, meaning to lead it.
    source: Laws 53A, 60A1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: lho, rightful-player: lho,
       second-card-timing: after-remark, proper-leader-meant: leading}
    expect:
      laws: [53A, 60A1, 53B, 62A]
      not-laws: [16C]
      says: [too late]
      effects:
        - {kind: lead-stands}

  - id: wbf-proper-leader-on-the-right
    story: >-
      South is declarer and West is on lead, but a card is led from North's hand. Before anyone speaks, West puts out a
      card.
    source: "WBF Commentary, Law 53"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: north, declarer-seat: south, lead-followed-by: rho,
       rightful-player: rho, second-card-timing: before-remark}
    expect:
      laws: [53B, 47F1, 48A]
      not-laws: [53C, 57A]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: declarer-leads-over-defenders-lead
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. South has not noticed, and leads a club
      before anyone speaks.
    source: Laws 53B, 16C2
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: lho, rightful-player: lho,
       second-card-timing: before-remark, proper-leader-meant: leading}
    expect:
      laws: [53B, 47F1, "49", 16C1, 16C2]
      no-other-laws: yes
      says: [not a penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: wbf-wrong-defender-follows-to-wrong-lead
    story: >-
      The lead is in dummy, but South leads a heart from hand. East plays a heart before West has played. South wants
      West's highest heart.
    source: "WBF Commentary, Law 53"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south, lead-followed-by: rho,
       rightful-player: partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       second.other-penalty-cards: none, early-card-option: highest}
    expect:
      laws: [53C, 57A]
      says: [West must play the highest]
      effects:
        - {kind: lead-stands}
        - {kind: play-restriction, who: lho, restriction: highest}
        - {kind: penalty-card, grade: major, whose: rho, card: new}

  - id: loot-declarer-both-hands-then-rho
    story: >-
      The lead is in dummy, but South leads the heart king from hand. South sees the mistake and calls for dummy's heart
      two, and East plays the ace. West has yet to play.
    source: http://rmbarkerlaws.blogspot.com/2011_04_01_archive.html
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south, lead-followed-by: rho,
       rightful-player: partner, declarer-played-both-hands: yes, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no}
    expect:
      laws: [53C, 57C1]
      says: [West plays freely]
      effects:
        - {kind: lead-stands}
        - {kind: card-played, whose: rho}

  - id: declarer-leads-from-both-hands
    story: >-
      The lead is in dummy, but South leads a heart from hand, and then calls for a heart from dummy. Neither defender
      has played. They accept the first card.
    source: Laws 60C, 55A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       lead-followed-by: partner, rightful-player: partner, second-card-timing: before-remark,
       declarer-lead-option: accept}
    expect:
      laws: [60C, 55A, 57C3, 47B]
      effects:
        - {kind: lead-stands}

  - id: dummy-played-to-easts-lead
    story: >-
      South is declarer. West wins trick four, but East leads a heart. South calls for a heart from dummy before playing
      from hand, and North's card is out when West objects. South accepts the lead.
    source: Laws 57C3, 56A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, lead-followed-by: rho,
       defender-lead-option: accept}
    expect:
      laws: [53A, 57C3, 47D, 11A, 56A]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}

  - id: wbf-both-defenders-lead-first-accepted
    story: >-
      South is declarer. West wins trick four, but East leads a heart. Before anyone speaks, West leads a club. South
      chooses the heart.
    source: "WBF Commentary, Law 53"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, lead-followed-by: partner,
       second-card-timing: before-remark, two-leads-option: accept}
    expect:
      laws: [56A, 60C, 50B]
      effects:
        - {kind: lead-stands}
        - {kind: penalty-card, grade: major, whose: partner, card: new}

  - id: wbf-both-defenders-lead-first-refused
    story: >-
      South is declarer. West wins trick four, but East leads a heart. Before anyone speaks, West leads a club. South
      does not want the heart.
    source: "WBF Commentary, Law 53"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, lead-followed-by: partner,
       second-card-timing: before-remark, two-leads-option: refuse}
    expect:
      laws: [56B, "49", 50B]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: card-played, whose: partner}

  - id: partner-leads-after-call-accepted
    story: >-
      South is declarer. West wins trick four, but East leads a heart. South calls the director, and West then leads a
      club. South accepts the heart.
    source: Laws 60C, 56A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, lead-followed-by: partner,
       second-card-timing: after-remark, defender-lead-accepted: accept}
    expect:
      laws: [60C, 9B2, "49", 50B, 57A, 56A, 53A, 50A]
      effects:
        - {kind: penalty-card, grade: major, whose: partner, card: new}
        - {kind: lead-stands}

  - id: partner-leads-after-call-refused
    story: >-
      South is declarer. West wins trick four, but East leads a heart. South calls the director, and West then leads a
      club. South refuses the heart and names no suit.
    source: Laws 60C, 56B, 50D1(a)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, lead-followed-by: partner,
       second-card-timing: after-remark, defender-lead-accepted: refuse, both-defenders-lead-option: leave}
    expect:
      laws: [60C, 56B, 50D1(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: partner, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: card-played, whose: partner}

  - id: both-defenders-lead-together
    story: >-
      South is declarer. West wins trick four, but East leads a heart. West leads a club at the very same moment. East
      holds clubs.
    source: Laws 58A, 57D
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, lead-followed-by: partner,
       second-card-timing: same-moment, early-card-legal: no, other-penalty-cards: none}
    expect:
      laws: [58A, 57D]
      not-laws: [56A]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: partner-follows-wrong-lead-accepted
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. West follows with a heart before South has
      played. South accepts the lead.
    source: Laws 60C, 56A, 57D
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: partner, rightful-player: lho,
       defender-lead-accepted: accept, early-card-legal: yes}
    expect:
      laws: [60C, 56A, 53A, 57D, "49", 16B1]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}
        - {kind: card-played, whose: partner}

  - id: partner-follows-wrong-lead-refused
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. West follows with a heart before South has
      played. South refuses the lead.
    source: Laws 60C, 56B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: partner, rightful-player: lho,
       defender-lead-accepted: refuse}
    expect:
      laws: [60C, 56B, 57D, "49", 50D1(a), 50D1(b), 50D2]
      no-other-laws: yes
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: partner, card: new}

  - id: declarer-corrects-own-lead
    story: >-
      The lead is in dummy, but South leads a heart from hand. East says so, and South at once calls for a club from
      dummy as the lead. The defenders do not want the heart. South would now rather lead a spade.
    source: "Laws 55B2 and 47F2, on our reading"
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       lead-followed-by: partner, second-card-timing: after-remark, rightful-player: partner,
       declarer-lead-option: refuse, proper-leader-meant: leading}
    expect:
      laws: [60C, 55B2, 47F2, 55C]
      not-laws: [60B]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: card-played, whose: partner}

  - id: declarer-follows-own-wrong-lead
    story: >-
      The lead is in dummy, but South leads a heart from hand and calls for dummy's ace to win it. Neither defender has
      played, and they do not want the lead.
    source: "Laws 55B2 and 47B, on our reading"
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       lead-followed-by: partner, second-card-timing: before-remark, rightful-player: partner,
       declarer-lead-option: refuse, proper-leader-meant: following}
    expect:
      laws: [60C, 55B2, 47B, 48A]
      says: [goes back as well, may choose any card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: proper-leader-on-right-after-remark
    story: >-
      South is declarer and West is on lead, but South calls for a heart from dummy. East says that it is West's lead,
      and West then puts out a heart. South wants East's highest heart.
    source: "Law 53C, and the WBF minute of 2017 on Law 53B"
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: north, declarer-seat: south, lead-followed-by: rho,
       rightful-player: rho, second-card-timing: after-remark, declarer-played-both-hands: no,
       dummy-chose-card-early: no, told-to-play: no, early-card-played-over: no, early-card-partner-played: no,
       dummy-first-on-early-card: no, second.other-penalty-cards: none, early-card-option: highest}
    expect:
      laws: [53B, 53C, 57A1]
      says: [too late, East must play the highest]
      effects:
        - {kind: lead-stands}
        - {kind: play-restriction, who: lho, restriction: highest}
        - {kind: penalty-card, grade: major, whose: rho, card: new}

  - id: declarer-and-east-lead-together
    story: >-
      South, the declarer, wins trick four in hand and leads a club. East leads a club at the very same moment. South
      wants West's lowest club.
    source: Laws 58A, 57A2
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: lho, rightful-player: lho,
       second-card-timing: same-moment, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       players-settled-early-card: no, early-card-option: lowest, other-penalty-cards: none}
    expect:
      laws: [58A, 57A2]
      not-laws: [53A, 53B]
      effects:
        - {kind: play-restriction, who: partner, restriction: lowest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: dummy-and-east-lead-together
    story: >-
      Dummy wins trick four and South calls for a club from it. East leads a club at the very same moment.
    source: Law 58A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: rho, rightful-player: rho,
       second-card-timing: same-moment, early-card-legal: yes}
    expect:
      laws: [58A]
      not-laws: [53B, 56, 50]
      effects:
        - {kind: card-played, whose: offender}

  - id: declarer-leads-from-both-hands-together
    story: >-
      The lead is in dummy. South calls for a heart from dummy, and in the same instant puts down a heart from hand.
    source: Laws 58A, 57C3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       lead-followed-by: partner, rightful-player: partner, second-card-timing: same-moment, early-card-legal: yes}
    expect:
      laws: [58A, 57C3, 57C1]
      no-other-laws: yes
      effects:
        - {kind: card-played, whose: offender}

  - id: next-hand-follows-when-dummy-had-lead
    story: >-
      Dummy wins trick four, but East leads a heart. South follows from hand before anyone speaks.
    source: Laws 53A, 60A1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: lho, rightful-player: rho,
       second-card-timing: before-remark}
    expect:
      laws: [53A, 60A1]
      not-laws: [53B]
      effects:
        - {kind: lead-stands}

  - id: next-hand-follows-after-remark
    story: >-
      West wins trick four, but East leads a heart. West says so, and South, the declarer, follows from hand anyway.
    source: Laws 53A, 60A1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: lho, rightful-player: partner,
       second-card-timing: after-remark}
    expect:
      laws: [53A, 60A1]
      not-laws: [53B]
      effects:
        - {kind: lead-stands}

  - id: next-hand-follows-declarer-after-remark
    story: >-
      West wins trick four, but South, the declarer, calls for a heart from dummy. West says so, and East follows with a
      heart anyway.
    source: Laws 53A, 60A1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: north, declarer-seat: south, lead-followed-by: lho,
       rightful-player: rho, second-card-timing: after-remark}
    expect:
      laws: [53A, 60A1]
      not-laws: [53B, 53C]
      effects:
        - {kind: lead-stands}

  - id: dummy-leads-after-remark
    story: >-
      Dummy wins trick four, but East leads a heart. West points out the mistake, and South then calls for a heart from
      dummy. Offered the choice, South accepts East's lead.
    source: "Laws 53A and 56A, on our reading"
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: rho, rightful-player: rho,
       second-card-timing: after-remark, defender-lead-accepted: accept}
    expect:
      laws: [53A, 56A]
      not-laws: [53C, 57A]
      effects:
        - {kind: lead-stands}

  - id: declarer-leads-twice-at-wests-turn
    story: >-
      West wins trick four, but South, the declarer, leads a heart from hand. Told that it is not that hand's lead,
      South calls for a club from dummy as a fresh lead. The defenders want neither card.
    source: Law 55B1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       lead-followed-by: partner, rightful-player: lho, second-card-timing: after-remark, proper-leader-meant: leading,
       declarer-lead-option: refuse}
    expect:
      laws: [55B1, 47B]
      not-laws: [55B2]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: two-leads-together-at-dummys-turn
    story: >-
      Dummy wins trick four. South, the declarer, leads a club from hand, and at the very same moment East leads a heart.
    source: "Law 58A, on our reading"
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, lead-followed-by: neither-in-turn}
    expect:
      laws: [58A, 12A1]
      no-other-laws: yes
      says: [silent]
      follow-ups: [lead-out-of-turn]

  - id: second-lead-under-a-ban
    story: >-
      West is on lead, and forbidden to lead spades. East leads out of turn, and West then leads too. South refuses
      East's card.
    source: WBF Commentary, Law 53, with Law 60A3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: yes, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, rightful-player: partner, offender-seat: east, lead-followed-by: partner,
       second-card-timing: before-remark, two-leads-option: refuse}
    expect:
      laws: ["49", 56B, 60A3]
      says: [unless it breaks an earlier ruling]
      follow-ups: [lead-restriction, penalty-card-not-played]
      effects:
        - {kind: card-played, whose: partner}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: second-lead-with-own-penalty-card
    story: >-
      West is on lead, with a major penalty card. East leads out of turn, and West then leads another card. South
      refuses East's.
    source: WBF Commentary, Law 53, with Law 60A3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: yes, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: yes, last-trick-lead: no, restriction-before-lead: no,
       earlier-lead-restriction: on-partner, rightful-player: partner, offender-seat: east, lead-followed-by: partner,
       second-card-timing: before-remark, two-leads-option: refuse, other-penalty-cards: partner}
    expect:
      laws: [56B, 60A3]
      not-laws: [60B]
      says: [unless it breaks an earlier ruling]
      follow-ups: [penalty-card-not-played]
      effects:
        - {kind: card-played, whose: partner}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: second-lead-after-restriction-ended
    story: >-
      East was once made to lead a spade, and has lost the lead since. East leads at West's turn, and West then leads
      too. South refuses East's card.
    source: WBF Commentary, Law 53
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: yes, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: offender-ended, rightful-player: partner, offender-seat: east,
       lead-followed-by: partner, second-card-timing: before-remark, two-leads-option: refuse}
    expect:
      laws: [56B, "49"]
      not-laws: [60A3]
      effects:
        - {kind: card-played, whose: partner}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: south-follows-to-easts-wrong-lead
    story: East leads when West won the trick, and South plays to it.
    source: Law 53A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, card-after-lead: yes, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, lead-followed-by: lho, rightful-player: partner}
    expect:
      laws: [53A]
      verdict: [The lead stands, South accepted it]
      effects:
        - {kind: lead-stands}
