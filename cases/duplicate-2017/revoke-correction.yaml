format: 1
cases:
  - id: rev-defender-spots-it-mid-trick
    story: West throws a club on a heart lead. Dummy plays, and before East does, West finds a heart.
    published: yes
    source: http://www.bridgewebs.com/bracknellforest/links.html
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, opponent-played-after-revoke: yes, revoke-trick-twelve: no,
       other-revoke: no, revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [62B1, 62C1, 62C2, 63A, 16C2]
      not-laws: [64A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: rev-declarer-asked-by-dummy
    story: >-
      South, declarer, is last to play to West's spade lead, and ruffs. North, who has seen no other hand, asks at once
      "no spades?", and South finds one.
    published: yes
    source: https://akaroabridgeclub.co.nz/clubhandbook/laws/revoke/revoke-examples
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: declarer, revoke-raised-by-dummy: yes, dummy-rights-lost: no,
       opponent-played-after-revoke: no, revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [62B2, 62A, 61B2(a)]
      not-laws: [64A]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: wbf-revoke-then-disputed-claim
    story: >-
      East shows out of trumps while holding one. South claims before either defender plays again, and East objects,
      showing the trump. Had East followed, any sensible line would have made the tricks claimed.
    published: yes
    source: WBF Commentary, Law 63
    irregularity: revoke
    facts: {since-revoke: opponent-claimed, offender: defender, claim-holds-after-revoke: yes, other-revoke: no}
    expect:
      laws: [63A4, 62A, 70A, 69A, 62B1, 62C1, 62C2, "83", 92A, 92B]
      no-other-laws: yes
      says: ["against the offenders, who revoked"]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: settle-claim, outcome: stands}

  - id: revoke-by-declarer-then-defender-claims
    story: >-
      South discards from hand on West's winning heart while holding a heart. West claims the rest, and South objects,
      showing the heart. Even with the heart played, South must still win a trick with the trump ace.
    source: Law 63A4
    irregularity: revoke
    facts: {since-revoke: opponent-claimed, offender: declarer, claim-holds-after-revoke: no, other-revoke: no}
    expect:
      laws: [63A4, 69A, 62B2, 70A, 62A, 62C1, 62C2, "83", 92A, 92B]
      no-other-laws: yes
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: settle-claim, outcome: changed}

  - id: revoke-low-card-is-major
    story: East, last to play, throws the club two on a spade, and finds a spade straight away.
    source: Law 62B1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, offender-seat: east, opponent-played-after-revoke: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [62B1]
      not-laws: [62C1, 50C]
      says: [East must play a legal card instead]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-declarer-corrects
    story: South ruffs a club in hand, West overruffs, and South then finds a club.
    source: Law 62B2
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: declarer, opponent-played-after-revoke: yes, revoke-trick-twelve: no,
       other-revoke: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [62B2, 62C1, 62C2, 16C2]
      not-laws: [50D]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-dummy-corrects
    story: South has dummy ruff a heart. Before East plays, West sees a heart among dummy's diamonds.
    source: Law 62B2
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: dummy, opponent-played-after-revoke: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-ruled-by-players: no}
    expect:
      laws: [62B2, 62A]
      not-laws: [64B3]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-lead-restriction-in-time
    story: South has required a heart lead. West, who has a heart, leads a club, and admits it before dummy plays.
    source: Law 61A
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, opponent-played-after-revoke: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [61A, 62B1]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-with-minor-card-down
    story: >-
      East has the diamond four down as a minor penalty card. Last to play to a spade, East throws a club from hand, and
      then finds a spade.
    source: Law 62B1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: unrelated, other-penalty-cards: own-minor, opponent-played-after-revoke: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [62B1, 50B]
      not-laws: [62B2]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: existing}

  - id: revoke-with-the-penalty-card
    story: >-
      East has the club king down as a penalty card. Last to play to a spade, East plays that king, and then finds a
      spade.
    source: Law 62B2
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: revoke-card, opponent-played-after-revoke: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [62B2, 62A, 50D1(b)]
      not-laws: [62B1]
      says: [no further penalty]

  - id: revoke-penalty-card-in-suit-led
    story: >-
      East's only spade is the jack, which is down as a penalty card. Last to play to a spade, East throws a club from
      hand. South would like to accept the club.
    source: Law 62A
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: suit-led, other-penalty-cards: none, opponent-played-after-revoke: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [62A, 44C, 50D1(a), 62B1]
      not-laws: [52B1, 62B2]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: revoke-only-a-penalty-card-missed
    story: >-
      East has the club king down as a penalty card and no spades. On a spade East throws a diamond. South objects
      before playing again, but then decides to accept the diamond.
    source: Law 52B1(a)
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: only-fault, penalty-cards: one-major, penalty-card-was-due: yes,
       declarer-played-since: no, wrong-card-option: accept, revoke-trick-twelve: no, other-revoke: no,
       revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [52B1(a), 52B1(c), 52A, 50D1(a), 61A, 63A]
      no-other-laws: yes
      effects: [{kind: card-played, whose: offender}]

  - id: revoke-dummy-without-rights-asks-declarer
    story: >-
      North has looked at West's cards. South, last to play, ruffs a heart, North asks "no hearts?", and South finds
      one.
    source: Law 43B2(b)
    irregularity: revoke
    facts:
      {since-revoke: nothing, revoke-raised-by-dummy: yes, offender: declarer, dummy-rights-lost: yes,
       opponent-played-after-revoke: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no,
       revoke-trick-twelve: no}
    expect:
      status: paused
      asks: revoke-trick-winner
      laws: [43B2(b), 62B2, 64A]
      says: [must change to a legal card, up to two tricks]

  - id: revoke-dummy-without-rights-new-card-loses
    story: >-
      North has looked at West's cards. South, last to play, ruffs West's heart ace, North asks "no hearts?", and South
      changes to a heart. South later wins five tricks.
    source: WBF Commentary, Law 43
    irregularity: revoke
    facts:
      {since-revoke: nothing, revoke-raised-by-dummy: yes, offender: declarer, dummy-rights-lost: yes,
       revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: no, opponent-played-after-revoke: no,
       other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: no}
    expect:
      laws: [43B2(b), 64A2]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: revoke-dummy-asks-defender
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      The director sees no reason to waive the penalty card.
    source: Law 62B1
    irregularity: revoke
    facts:
      {since-revoke: nothing, revoke-raised-by-dummy: yes, offender: defender, dummy-rights-lost: no, penalty-card-waived: no,
       opponent-played-after-revoke: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no,
       revoke-trick-twelve: no, revoke-with-penalty-card-down: no}
    expect:
      laws: [62B1, 61B2(b)]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-players-agree-to-let-it-stand
    story: >-
      East, last to play, discards on a club and finds one at once. South says to leave it and give up a trick later.
      West calls the director before anyone plays.
    source: Law 62A
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-ruled-by-players: yes, played-on-uncorrected: no,
       opponent-played-after-revoke: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-trick-twelve: no, revoke-with-penalty-card-down: no}
    expect:
      laws: [62A, 10B, 10A]
      not-laws: [64A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-played-on-by-declarers-ruling
    story: >-
      East announces a revoke before the defence plays to the next trick. South says to play on and move a trick at the
      end. The defence does better than if the card had been changed, and South then calls the director.
    source: WBF Commentary, Example 4
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-ruled-by-players: yes, played-on-uncorrected: yes,
       play-over: yes, late-call-gain: offenders, revoke-on-uncalled-lead: no}
    expect:
      laws: [11A, 62A, 10A, 10B]
      not-laws: [64A]
      effects: [{kind: adjust-score, score: split}]

  - id: revoke-played-on-and-still-playing
    story: >-
      East announces a revoke before the defence plays to the next trick. South says to play on. Three tricks later
      North asks for the director.
    source: Law 11A
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-ruled-by-players: yes, played-on-uncorrected: yes,
       play-over: no, revoke-on-uncalled-lead: no}
    expect:
      status: paused
      asks: late-call-gain
      laws: [11A]
      not-laws: [64A]

  - id: revoke-on-wrong-lead-at-once
    story: >-
      South calls for a heart, but dummy leads a diamond. East plays a heart while holding diamonds, and South speaks
      up.
    source: Law 45D1
    irregularity: revoke
    facts: {since-revoke: nothing, offender: defender, revoke-on-uncalled-lead: yes}
    expect:
      laws: [45D1]
      not-laws: [62B1, 45D2]
      follow-ups: [dummy-wrong-card]

  - id: revoke-both-sides-one-has-led
    story: >-
      On a spade, East and South both discard while holding spades. Dummy wins and leads a club. Before East plays, both
      revokes come out.
    source: Law 62C3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, other-revoke: yes, other-revoke-kind: same-trick,
       both-sides-played-past-revoke: no, offender: declarer, revoking-defender: rho, other-penalty-cards: none,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [62C3, 64B8, 16C2]
      says: ["both sides on one trick"]
      not-laws: [64A, 64C, 63B, 62D]
      effects: [{kind: penalty-card, grade: major, whose: rho, card: new}]

  - id: revoke-both-sides-neither-has-led
    story: On a spade, East and South both discard while holding spades. Both notice before the trick is turned.
    source: Law 62A
    irregularity: revoke
    facts:
      {since-revoke: nothing, other-revoke: yes, other-revoke-kind: same-trick, offender: defender,
       other-penalty-cards: none, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [62A]
      says: ["both sides on one trick"]
      not-laws: [64A, 64C, 62D]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-both-sides-west
    story: >-
      On dummy's spade, South and then West both discard while holding spades. South is the first to notice, before the
      trick is turned.
    source: Law 62A
    irregularity: revoke
    facts:
      {since-revoke: nothing, other-revoke: yes, other-revoke-kind: same-trick, offender: declarer,
       revoking-defender: lho, other-penalty-cards: none, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [62A]
      not-laws: [64A]
      effects: [{kind: penalty-card, grade: major, whose: lho, card: new}]

  - id: revoke-twelve-declarer
    story: >-
      At trick twelve South ruffs a heart in hand, and leads a heart to the last trick. The cards are still on the
      table.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-twelve: yes, revoke-hands-returned: no, offender: declarer,
       revoke-damage: no, revoke-by-dummy: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [62D1, 64B6, 62B2]
      not-laws: [64A, 63B]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-twelve-before-partner
    story: >-
      At trick twelve West, second to play, discards on a club. East has still to choose a card when West shows a club.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: nothing, revoke-trick-twelve: yes, offender: defender, revoke-before-partner: yes,
       other-revoke: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no,
       revoke-with-penalty-card-down: no}
    expect:
      laws: [62D1, 62D2, 16C, 62A, 62B1, 62C1, 62C2, 16C2, 16C3]
      not-laws: [64A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-twelve-after-partner
    story: At trick twelve East, last to play, ruffs a club, and then leads a club. The cards are still on the table.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-twelve: yes, revoke-hands-returned: no, offender: defender,
       revoke-before-partner: no, revoke-damage: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [62D1, 64B6]
      not-laws: [62D2, 64A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-twelve-hands-put-away
    story: >-
      At trick twelve East wins by ruffing a club, and then leads a club. South, who would have won the trick, realizes
      once all four hands are in the board, before the next board starts.
    source: Law 64B6
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-twelve: yes, revoke-hands-returned: yes, revoke-damage: yes,
       revoke-by-dummy: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B6, 64C1, 62D1, 63A1, 63B, 61A, 12C1, 84D, "83", 92A, 92B]
      no-other-laws: yes
      says: [too late to correct]
      effects: [{kind: adjust-score, score: assigned}]

  - id: revoke-dummy-without-rights-asks-defender
    story: >-
      North, who is dummy, has looked at West's cards. West discards on a club, North says at once that West has one,
      and West does.
    source: WBF Commentary, Law 43
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-raised-by-dummy: yes, dummy-rights-lost: yes, other-revoke: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3, 62A, 61B2(b)]
      not-laws: [62B1]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-twelve-dummy-without-rights-asks
    story: North has looked at West's cards. At trick twelve South ruffs a heart, North asks "no hearts?", and South finds one.
    source: Laws 43B2(b) and 64B6
    irregularity: revoke
    facts:
      {since-revoke: nothing, revoke-raised-by-dummy: yes, offender: declarer, dummy-rights-lost: yes,
       revoke-trick-twelve: yes, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [43B2(b), 43A2, 62D1, 64B6]
      not-laws: [64A]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-defender-then-claim-not-yet-judged
    story: >-
      West discards on a club while holding one. South claims at once, and West objects. The director has not yet looked
      at the cards.
    source: WBF Commentary, Law 63
    irregularity: revoke
    facts:
      {since-revoke: opponent-claimed, offender: defender, other-revoke: no}
    expect:
      status: question
      asks: claim-holds-after-revoke
      laws: [63A4, 70A]
      not-laws: [64A]
      says: ["against the offenders, who revoked"]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-declarer-then-claim-not-yet-judged
    story: >-
      South discards from hand on East's club ace while holding a club. East claims at once, and South objects. The
      director has not yet looked at the cards.
    source: Law 63A4
    irregularity: revoke
    facts:
      {since-revoke: opponent-claimed, offender: declarer, other-revoke: no}
    expect:
      status: question
      asks: claim-holds-after-revoke
      laws: [63A4, 70A]
      not-laws: [64A]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-twelve-dummy-asks
    story: >-
      At trick twelve South ruffs a heart. North, who has seen no other hand, asks "no hearts?", and South finds one.
    source: Laws 61B2(a) and 62D1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: declarer, revoke-trick-twelve: yes, revoke-raised-by-dummy: yes,
       dummy-rights-lost: no, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [62D1, 62B2, 61B2(a)]
      not-laws: [43B2(b), 64A]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-twelve-dummy-without-rights-silent
    story: >-
      North has looked at West's cards, but says nothing. At trick twelve South ruffs a heart, and at once finds one.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: declarer, revoke-trick-twelve: yes, revoke-raised-by-dummy: no,
       dummy-rights-lost: yes, other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [62D1, 62B2]
      not-laws: [43B2(b), 64A]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: revoke-twelve-partner-has-penalty-card
    story: >-
      West has a penalty card on the table. At trick twelve East, second to play, discards, and at once finds a card of
      the suit led.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: yes, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: unrelated, revoke-before-partner: yes, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [62D1, 62B1, 62D2]
      not-laws: [64A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-twelve-penalty-card-in-suit-led
    story: >-
      East's spade jack is down as a penalty card. Last to play to a spade at trick twelve, East throws the other card,
      a club, and South objects at once.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: yes, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: suit-led, revoke-before-partner: no, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [62D1, 62B1]
      not-laws: [64A]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: revoke-twelve-found-next-round
    story: >-
      In the next round South realizes that East won trick twelve by ruffing a club, and then led one. South would have
      won that trick.
    source: Laws 62D1 and 64C1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-twelve: yes, revoke-raised-late: yes,
       revoke-raised-when: after-round, revoke-damage: yes, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no,
       revoke-claim-disputed: no, other-revoke: no}
    expect:
      laws: [62D1, 64B6, 64C1]
      not-laws: [64A]
      says: [too late to correct]
      effects: [{kind: adjust-score, score: assigned}]

  - id: revoke-penalty-card-in-suit-led-mid-trick
    story: >-
      West's only spade is the jack, which is down as a penalty card. West throws a club on South's spade lead, and East
      objects. The director has yet to ask whether dummy has played.
    source: Laws 50D1(a) and 62A
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-with-penalty-card-down: yes,
       revoke-penalty-card-role: suit-led, revoke-trick-twelve: no, other-revoke: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: question
      asks: opponent-played-after-revoke
      laws: [50D1(a), 62A, 62B1]
      not-laws: [52B1]
      effects: [{kind: card-played, whose: offender}]

  - id: forbidden-lead-corrected
    story: >-
      South has forbidden hearts after East's withdrawn call. West, who has other suits, leads a heart, and South calls
      at once.
    source: Laws 50D1(b), 61A and 62B1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, revoke-against-restriction: yes,
       offender-seat: west}
    expect:
      laws: [62B1, 50D1(b)]
      says: [West must lead a card that obeys it]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: forbidden-penalty-card-led
    story: >-
      South has forbidden hearts. West, who has other suits, leads a heart that was already a penalty card.
    source: Laws 50D1(b) and 62B2
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: yes, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, revoke-against-restriction: yes,
       revoke-penalty-card-role: revoke-card}
    expect:
      laws: [62B2, 50D1(b)]
      not-laws: [50D2]
      says: [may not lead the penalty card against it]

  - id: dummy-asks-defender-waiver-offered
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      The director has not yet decided about the card taken back.
    source: Law 50
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: yes,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, dummy-rights-lost: no}
    expect:
      status: question
      asks: penalty-card-waived
      laws: [61B2(b), 62A]

  - id: dummy-asks-defender-card-waived
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      The director rules that the card taken back is not a penalty card.
    source: Law 50
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: yes,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, dummy-rights-lost: no, penalty-card-waived: yes}
    expect:
      laws: [62B1, "50", 62A, 16C2, 61B2(b)]
      not-laws: [50D1(a), 64A]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-asks-defender-card-waived-another-down
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      West has a penalty card. The director waives the new one.
    source: Law 50
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: yes, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: yes,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, dummy-rights-lost: no, penalty-card-waived: yes,
       revoke-penalty-card-role: unrelated}
    expect:
      laws: ["50", 62A]
      says: [earlier penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-asks-defender-card-waived-club-down
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      It is East's penalty card. The director waives the new one.
    source: Law 50
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: yes, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: yes,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, dummy-rights-lost: no, penalty-card-waived: yes,
       revoke-penalty-card-role: suit-led}
    expect:
      laws: ["50", 62A]
      says: [earlier penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-asks-defender-nothing-to-waive
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      The discard was already a penalty card.
    source: Law 62B2
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: no, other-revoke: no,
       revoke-with-penalty-card-down: yes, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: yes,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, dummy-rights-lost: no, penalty-card-waived: yes,
       revoke-penalty-card-role: revoke-card}
    expect:
      laws: [62B2]
      unused: [penalty-card-waived]

  - id: dummy-asks-defender-on-twelve
    story: >-
      East, last to play, discards on a club. North, who has seen no other hand, asks "no clubs?", and East finds one.
      It is trick twelve, so the discard is East's last card anyway.
    source: Law 62D1
    irregularity: revoke
    facts:
      {since-revoke: nothing, offender: defender, revoke-trick-twelve: yes, other-revoke: no,
       revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: yes,
       revoke-ruled-by-players: no, opponent-played-after-revoke: no, dummy-rights-lost: no, penalty-card-waived: yes,
       revoke-before-partner: no}
    expect:
      laws: [62D1]
      unused: [penalty-card-waived]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: seated-defender-corrects-in-time
    story: >-
      West throws a heart on a club, and finds a club at once. Dummy and East have played.
    source: Laws 62B1, 62C1 and 62C2
    irregularity: revoke
    facts:
      {offender-seat: west, declarer-seat: south, since-revoke: nothing, other-revoke: no, revoke-trick-twelve: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-on-uncalled-lead: no, later.new-card-suit: hearts,
       revoke-with-penalty-card-down: no, opponent-played-after-revoke: yes}
    expect:
      verdict: ["West must play a legal card", "major penalty card", "62B1"]
      says: [South may change any card, East may change too]
      board: [{change: starts, kind: penalty-card, seat: west, suit: hearts, grade: major}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: west}}]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: seated-declarer-corrects-in-time
    story: >-
      South ruffs a club, West plays, and South finds a club.
    source: Laws 62B2 and 62C1
    irregularity: revoke
    facts:
      {offender-seat: south, declarer-seat: south, since-revoke: nothing, other-revoke: no, revoke-trick-twelve: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-on-uncalled-lead: no, opponent-played-after-revoke: yes}
    expect:
      verdict: ["South must take the card back", "no penalty"]
      says: [East-West may each change]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: seated-penalty-card-was-in-the-suit-led
    story: >-
      West has a club down as a penalty card, throws a heart on a club lead, and is stopped at once.
    source: Laws 62B1 and 50D1
    irregularity: revoke
    facts:
      {offender-seat: west, declarer-seat: south, since-revoke: nothing, other-revoke: no, revoke-trick-twelve: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-on-uncalled-lead: no, later.new-card-suit: hearts,
       revoke-with-penalty-card-down: yes, revoke-penalty-card-role: suit-led, opponent-played-after-revoke: no,
       other-penalty-cards: none}
    expect:
      board: [{change: ends-one, kind: penalty-card, seat: west}, {change: starts, kind: penalty-card, seat: west, suit: hearts}]
      effects: [{kind: card-played, whose: offender}, {kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: seated-both-sides-on-one-trick
    story: >-
      South and East both discard on a spade while holding spades. It is seen before the next lead.
    source: Law 62C3
    irregularity: revoke
    facts:
      {offender-seat: south, declarer-seat: south, since-revoke: nothing, other-revoke: yes, revoke-trick-twelve: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-on-uncalled-lead: no, other-revoke-kind: same-trick,
       revoking-defender: rho, other-penalty-cards: none}
    expect:
      verdict: ["Both revokes must be corrected"]
      board: [{change: starts, kind: penalty-card, seat: east}]
      effects: [{kind: penalty-card, grade: major, whose: rho, card: new}]

  - id: seated-dummy-on-trick-twelve
    story: >-
      Dummy fails to follow at trick twelve, and it is seen as the last cards are faced.
    source: Laws 62D1 and 64B6
    irregularity: revoke
    facts:
      {offender-seat: north, declarer-seat: south, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: yes,
       since-revoke: played, other-revoke: no, play-over: yes, revoke-hands-returned: no, revoke-damage: no}
    expect:
      verdict: ["Play the last two tricks again", "62D1"]
      says: [South plays the legal card]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: penalty-card-is-the-legal-card
    story: >-
      East has a heart as a major penalty card, and discards a club on a heart lead. It is noticed at once.
    source: Laws 62B1 and 50D1(a)
    irregularity: revoke
    facts:
      {offender-seat: east, declarer-seat: south, revoke-ruled-by-players: no, revoke-raised-by-dummy: no,
       revoke-on-uncalled-lead: no, revoke-trick-twelve: no, other-revoke: no, since-revoke: nothing,
       revoke-with-penalty-card-down: yes, revoke-penalty-card-role: suit-led, opponent-played-after-revoke: no,
       other-penalty-cards: none}
    expect:
      verdict: ["East must follow suit with the penalty card"]
      effects: [{kind: card-played, whose: offender}, {kind: penalty-card, grade: major, whose: offender, card: new}]
