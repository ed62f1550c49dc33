format: 1
cases:
  - id: defender-lead-accepted
    story: >-
      South is declarer. West wins trick four, but East leads a heart. South is happy with it.
    source: Laws 56A, 53A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, defender-lead-option: accept}
    expect:
      laws: [56A, 53A]
      not-laws: ["50"]
      effects:
        - {kind: lead-stands}

  - id: defender-lead-suit-required
    story: >-
      South is declarer. West wins trick four, but East leads a heart. South wants West to lead a heart instead.
    source: Laws 56B, 50D2(a)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts,
       defender-lead-option: require}
    expect:
      laws: [56B, 50D2(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: defender-lead-suit-forbidden
    story: >-
      South is declarer. West wins trick four, but East leads a heart. South wants West to lead anything but a heart.
    source: Laws 56B, 50D2(a)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, defender-lead-option: forbid}
    expect:
      laws: [56B, 50D2(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: defender-lead-card-left
    story: >-
      South is declarer. West wins trick four, but East leads a heart. It is the two. South refuses it and names no
      suit.
    source: Laws 56B, 50D2(b)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts, defender-lead-option: leave}
    expect:
      laws: [56B, 50B, 50D2(b), "50D2(b) fn"]
      not-laws: [50C, "50D2(a) fn"]
      follow-ups: [lead-restriction]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: defender-leads-at-declarers-turn
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. South refuses it.
    source: Laws 56B, 50D1(a)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: lho, defender-lead-accepted: refuse}
    expect:
      laws: [56B, 50D1(a)]
      not-laws: [50D2(a), "57"]
      follow-ups: [lead-restriction]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: defender-leads-at-dummys-turn-accepted
    story: >-
      South is declarer. Dummy wins trick four, but East leads a heart. South accepts it.
    source: Law 56A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: rho, defender-lead-accepted: accept}
    expect:
      laws: [56A]
      effects:
        - {kind: lead-stands}

  - id: defender-lead-with-minor-card-down
    story: >-
      East's club three, dropped earlier, is a minor penalty card. South, the declarer, wins trick four in hand, but
      East leads a heart. South refuses it.
    source: Laws 56B, 50B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: lho, defender-lead-accepted: refuse,
       other-penalty-cards: own-minor}
    expect:
      laws: [56B, 50B]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: existing}

  - id: defender-lead-accepted-with-card-down
    story: >-
      East's club king is a penalty card. South is declarer. West wins trick four, but East leads a heart. South accepts
      it.
    source: Laws 56A, 60A3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts,
       defender-lead-accepted: accept}
    expect:
      laws: [56A, 60A3, 52B1(c)]
      says: [stays face up]
      effects:
        - {kind: lead-stands}

  - id: defender-lead-refused-with-card-down
    story: >-
      East's heart king is a penalty card. South is declarer. West wins trick four, but East leads a heart. It is the
      four. South refuses it and does not want hearts led.
    source: Laws 56B, 51B1(b)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, rightful-player: partner, suit: hearts,
       defender-lead-accepted: refuse, other-penalty-cards: own-major, penalty-cards-one-suit: yes,
       one-suit-lead-option: forbid}
    expect:
      laws: [56B, 51B1(b)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: defender-lead-before-restricted-turn
    story: >-
      West's call was withdrawn and not replaced by a comparable one. East has not yet been on lead. South, the
      declarer, wins trick four in hand, but East leads a heart. South accepts it.
    source: Laws 60A3, 26B, 56A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes,
       offender-seat: east, declarer-seat: south, earlier-lead-restriction: offender-waiting, rightful-player: lho,
       defender-lead-accepted: accept}
    expect:
      laws: [60A3, 26B, 56A]
      says: [may still forbid]
      effects:
        - {kind: lead-stands}

  - id: defender-lead-after-ban-ended
    story: >-
      East was forbidden to lead hearts at trick three. South, the declarer, wins trick four in hand, but East leads a
      heart. South refuses it.
    source: Laws 56B, 50D2(a)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes,
       offender-seat: east, declarer-seat: south, earlier-lead-restriction: offender-ended, rightful-player: lho,
       defender-lead-accepted: refuse}
    expect:
      laws: [56B, 50D2(a), 26B]
      not-laws: [61A]
      says: [ended when East lost the lead]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: wrong-lead-left-down-ban-running
    story: >-
      West is forbidden to lead spades, and has just won a trick with a club. East leads a heart. South refuses it and
      leaves it down.
    source: Laws 50D2 and 60A3
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, rightful-player: partner, offender-seat: east, defender-lead-option: leave,
       partner-restriction: chosen}
    expect:
      laws: [56B, 50D2(b), 60A3]
      says: [West must still obey the earlier restriction, adds no restriction]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: wrong-lead-forbidden-and-ban-offered
    story: >-
      East had a call withdrawn, with no comparable call. West wins a trick for the first time, but East leads a heart.
      South forbids hearts, and no other suit.
    source: Laws 26B and 56B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, rightful-player: partner, offender-seat: east,
       defender-lead-option: forbid, partner-restriction: to-choose, withdrawn-call-lead-option: free, suit: hearts}
    expect:
      laws: [56B, 26B, 50D2(a)]
      says: [As far as the withdrawn call goes, West must not lead hearts]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: wrong-lead-refused-with-penalty-card-ban-offered
    story: >-
      East had a call withdrawn, with no comparable call, and has a penalty card. West wins a trick for the first time,
      but East leads. South refuses it.
    source: Laws 26B and 56B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: yes, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, rightful-player: partner, offender-seat: east,
       defender-lead-accepted: refuse, partner-restriction: to-choose}
    expect:
      status: question
      asks: withdrawn-call-lead-option
      laws: [56B, 26B]

  - id: wrong-lead-left-down-restriction-over
    story: >-
      East was once made to lead a spade, and has lost the lead since. East now leads at West's turn, and South leaves
      the card down.
    source: Laws 50D2 and 56B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: offender-ended, rightful-player: partner, offender-seat: east,
       defender-lead-option: leave}
    expect:
      laws: [56B, 50D2(b)]
      says: [West may lead any card]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: wrong-lead-at-declarers-turn-ban-to-come
    story: >-
      East had a call withdrawn, with no comparable call, and West has not been on lead. East leads at South's turn.
      South refuses it.
    source: Laws 26B and 56B
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: defender, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, last-trick-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, rightful-player: lho, offender-seat: east, defender-lead-accepted: refuse,
       defender-lead-option: leave}
    expect:
      laws: [56B, 60A3]
      unused: [defender-lead-option]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: east-led-at-souths-turn
    story: East leads a heart when South won the trick. South, the declarer, refuses it.
    source: Laws 56B, 50D
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, suit: hearts, rightful-player: lho, defender-lead-accepted: refuse}
    expect:
      laws: [56B]
      verdict: [East's heart is a major penalty card]
      says: [South leads]
      board: [{change: starts, kind: penalty-card, seat: east, suit: hearts, grade: major}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east, suit: hearts}}]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: east-led-at-norths-turn
    story: East leads a heart when North won the trick. South, the declarer, refuses it.
    source: Laws 56B, 50D
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, suit: hearts, rightful-player: rho, defender-lead-accepted: refuse}
    expect:
      laws: [56B]
      not-laws: ["57"]
      verdict: [East's heart is a major penalty card]
      says: [North leads]
      board: [{change: starts, kind: penalty-card, seat: east, suit: hearts, grade: major}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east, suit: hearts}}]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: west-led-and-dummy-plays-next
    story: West leads when East won the trick. South accepts it.
    source: Law 56A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: west,
       declarer-seat: south, rightful-player: partner, defender-lead-option: accept}
    expect:
      laws: [56A]
      verdict: [The lead stands, North plays to it]
      effects:
        - {kind: lead-stands}

  - id: refused-and-dummy-leads
    story: >-
      Dummy wins a trick, and East leads to the next. South refuses the lead.
    source: Law 56B
    irregularity: lead-out-of-turn
    facts:
      {offender-seat: east, declarer-seat: south, wrong-lead: later, last-trick-lead: no, told-to-lead: no,
       dummy-first-on-lead: no, players-settled-lead: no, card-after-lead: no, defender-lead-accepted: refuse,
       penalty-card-before-lead: no, restriction-before-lead: no, rightful-player: rho}
    expect:
      verdict: ["refused", "North leads", "major penalty card"]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
