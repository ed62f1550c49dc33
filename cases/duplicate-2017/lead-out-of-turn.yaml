format: 1
cases:
  - id: wrong-lead-at-trick-thirteen
    story: >-
      Dummy wins trick twelve. South leads the last club from hand, and the defenders, who would win a club lead, want
      to accept it.
    source: Law 53A fn
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: yes, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       declarer-lead-option: accept}
    expect:
      laws: [53A fn]
      not-laws: [55A]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: wrong-lead-at-trick-twelve
    story: >-
      Dummy wins trick eleven. South leads a club from hand, and the defenders want to accept it.
    source: Laws 55A, 53A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       declarer-lead-option: accept}
    expect:
      laws: [55A, 53A]
      not-laws: [53A fn]
      effects:
        - {kind: lead-stands}

  - id: declarer-told-wrong-hand
    story: >-
      South asks where the lead is. West wrongly says, "In your hand." South leads a club and West plays one before East
      speaks up.
    source: Laws 47E1, 47D
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: yes, players-settled-lead: no, offender-seat: south, declarer-seat: south}
    expect:
      laws: [47E1, 47D, 12A1]
      not-laws: [55B, "47E2"]
      says: [did not accept]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-points-out-defenders-lead
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. North, who has seen no other hand, is the
      first to say so. South refuses the lead.
    source: Laws 43A1(b), 43B1, 56B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: no, rightful-player: lho,
       defender-lead-accepted: refuse}
    expect:
      laws: [43A1(b), 43B1, 56B]
      not-laws: [43B3]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: wbf-dummy-without-rights-points-out-lead
    story: >-
      North, the dummy, has had a look at West's cards. Later East leads out of turn, and North is the first to say so.
      The lead turns out to win the defence an extra trick.
    source: "WBF Commentary, Law 43"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, defenders-gained-unrectified: yes}
    expect:
      laws: [43B3, 43A2, 43B1, 90A, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}
        - {kind: adjust-score, score: split}

  - id: players-make-lead-a-penalty-card
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. South says that it is a penalty card, and
      everyone agrees. Two tricks later West asks the director, who is content with what they did.
    source: Laws 10A, 10B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: yes, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, play-over: no, own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10A, 10B]
      not-laws: [56B]

  - id: players-demand-same-suit
    story: >-
      The lead is in dummy, but South leads a club from hand. West refuses it and insists on a club from dummy. South
      calls before leading, and the director sets that aside. The defenders still refuse the lead.
    source: Laws 10B, 55B2
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: yes, offender-seat: south, declarer-seat: south, play-over: no,
       own-ruling-stands: no, declarer-lead-option: refuse, rightful-player: partner}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 55B2]
      says: [may choose any card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: wrong-lead-is-a-restricted-lead
    story: >-
      East has a major penalty card. West wins a trick and leads at once, and South complains of a wrong lead.
    source: Law 50D2
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: restricted}
    expect:
      status: question
      asks: restricted-lead
      laws: [50D2]
      not-laws: ["56"]

  - id: dummy-without-rights-after-lead-accepted
    story: >-
      North, the dummy, has looked at West's cards. West wins a trick, but East leads a heart and South follows from
      hand. North is then the first to say that it was West's lead.
    source: Laws 53A, 43A1(b)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: lho,
       second-card-timing: before-remark, rightful-player: partner}
    expect:
      laws: [53A, 43A1(b)]
      not-laws: [43B3]
      effects:
        - {kind: lead-stands}

  - id: dummy-without-rights-after-proper-lead
    story: >-
      North, the dummy, has looked at West's cards. Dummy wins a trick, but East leads a heart. South has not noticed,
      and calls for a club from dummy. North is then the first to mention East's card.
    source: Laws 53B, 43A1(b)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: rho,
       second-card-timing: before-remark, rightful-player: rho}
    expect:
      laws: [53B, 43A1(b)]
      not-laws: [43B3]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-without-rights-then-declarer-follows
    story: >-
      North, the dummy, has looked at West's cards. West wins a trick, but East leads a heart. North is the first to say
      so, and South then follows from hand.
    source: Law 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: lho,
       rightful-player: partner, second-card-timing: after-remark}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [56]
      effects:
        - {kind: lead-stands}

  - id: dummy-without-rights-then-proper-lead
    story: >-
      North, the dummy, has looked at West's cards. Dummy wins a trick, but East leads a heart. North is the first to
      say so, and South then calls for a card from dummy.
    source: Law 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: rho, rightful-player: rho,
       second-card-timing: after-remark}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [56]
      effects:
        - {kind: lead-stands}

  - id: dummy-without-rights-after-dummys-card
    story: >-
      North, the dummy, has looked at West's cards. West wins a trick, but East leads a heart. South calls for a heart
      from dummy before playing from hand. North is then the first to say that it was West's lead.
    source: Law 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: rho,
       rightful-player: partner, second-card-timing: before-remark}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [56]
      effects:
        - {kind: lead-stands}

  - id: dummy-without-rights-after-both-defenders
    story: >-
      North, the dummy, has looked at West's cards. Dummy wins a trick, but East leads a heart and West follows at once.
      North is then the first to object.
    source: Law 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: partner,
       rightful-player: rho, second-card-timing: before-remark}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [56]
      effects:
        - {kind: lead-stands}

  - id: dummy-without-rights-stays-silent
    story: >-
      North, the dummy, has looked at West's cards. Dummy wins a trick, but East leads a heart. South has not noticed,
      and calls for a club from dummy. West then points out the two leads.
    source: Law 53B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, lead-followed-by: rho, rightful-player: rho,
       second-card-timing: before-remark}
    expect:
      laws: [53B]
      not-laws: [43]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: wrong-lead-settled-and-played-out
    story: >-
      West wins trick four, but East leads a heart. South, the declarer, tells East to pick it up, and the hand is
      played out. The director, called afterwards, would not have ruled that way, but finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: yes, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, play-over: yes, own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: [56]

  - id: dummy-without-rights-east-leads-with-declarer
    story: >-
      North, the dummy, has looked at West's cards. South wins a trick in hand and leads a club, and East leads a club at
      the very same moment. North is the first to object.
    source: Laws 58A, 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, second-card-timing: same-moment,
       lead-followed-by: lho, rightful-player: lho}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [58A, 43B3]
      not-laws: [57A]
      says: [in turn counts as first]

  - id: dummy-without-rights-defenders-lead-together
    story: >-
      North, the dummy, has looked at West's cards. West wins a trick and leads a club, and East leads a heart at the very
      same moment. North is the first to object.
    source: Laws 58A, 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, second-card-timing: same-moment,
       lead-followed-by: partner, rightful-player: partner}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [58A, 43B3]
      not-laws: [57D]
      says: [in turn counts as first]

  - id: dummy-without-rights-east-leads-with-dummy
    story: >-
      North, the dummy, has looked at West's cards. Dummy wins a trick and South calls for a club from it. East leads a
      club at the very same moment. North is the first to object.
    source: Laws 58A, 43A1(b)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, second-card-timing: same-moment,
       lead-followed-by: rho, rightful-player: rho, early-card-legal: yes}
    expect:
      laws: [58A, 43A1(b)]
      not-laws: [43B3]
      effects:
        - {kind: card-played, whose: offender}

  - id: dummy-with-rights-defenders-lead-together
    story: >-
      West wins a trick and leads a club, and East leads a club at the very same moment. North, the dummy, who has seen
      no other hand, is the first to object.
    source: Laws 58A, 43A1(b)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: no, second-card-timing: same-moment,
       lead-followed-by: partner, rightful-player: partner, early-card-legal: yes}
    expect:
      laws: [58A, 57D, 43A1(b)]
      not-laws: [43B3]
      effects:
        - {kind: card-played, whose: offender}

  - id: dummy-without-rights-both-declarers-hands
    story: >-
      North, the dummy, has looked at West's cards. The lead is in dummy. South calls for a heart from it, and in the
      same instant puts down a heart from hand. North is the first to say so.
    source: Laws 58A, 57C3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south, dummy-rights-lost: yes,
       second-card-timing: same-moment, lead-followed-by: partner, rightful-player: partner, early-card-legal: yes}
    expect:
      laws: [58A, 57C3, 43A1(b)]
      not-laws: [43B3]
      effects:
        - {kind: card-played, whose: offender}

  - id: dummy-without-rights-declarer-leads-with-west
    story: >-
      North, the dummy, has looked at West's cards. West wins a trick and leads a club, and South leads a club from hand
      at the very same moment. North is the first to say so.
    source: Laws 58A, 57C3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south, dummy-rights-lost: yes,
       second-card-timing: same-moment, lead-followed-by: lho, rightful-player: lho, early-card-legal: yes}
    expect:
      laws: [58A, 57C3, 43A1(b)]
      not-laws: [43B3]
      effects:
        - {kind: card-played, whose: offender}

  - id: dummy-without-rights-west-leads-second
    story: >-
      North, the dummy, has looked at West's cards. West wins a trick, but East leads a heart. West then leads a club,
      and North is the first to object.
    source: Law 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, second-card-timing: before-remark,
       lead-followed-by: partner, rightful-player: partner}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [58A]
      effects:
        - {kind: lead-stands}

  - id: dummy-without-rights-then-lead-from-hand
    story: >-
      North, the dummy, has looked at West's cards. South wins a trick in hand, but East leads a heart. North is the
      first to say so, and South then puts out a heart.
    source: Law 43B3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: yes, last-trick-lead: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes, second-card-timing: after-remark,
       lead-followed-by: lho, rightful-player: lho}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [58A]
      effects:
        - {kind: lead-stands}

  - id: leader-did-not-wait-and-is-excused
    story: >-
      South is declarer, and East has one major penalty card, a spade. West, who has none and was never told to wait,
      wins a trick and leads a heart at once. Nobody plays to it. The director excuses the heart, and South asks for a
      spade.
    source: Laws 50 and 50D2(a)
    irregularity: lead-out-of-turn
    facts:
      {offender-seat: west, declarer-seat: south, suit: hearts, wrong-lead: restricted, restricted-lead: too-soon,
       declarer-played-since: no, penalty-card-waived: yes, partner.penalty-cards: one-major,
       partner.leader-penalty-card: none, partner.lead-option: require}
    expect:
      laws: [50D2(a)]
      says: [West must lead that suit, East picks the card up]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: lead-restriction, who: offender, restriction: require, duration: once}
        - {kind: pick-up-card, whose: partner}
