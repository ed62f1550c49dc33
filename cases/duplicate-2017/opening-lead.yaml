format: 1
cases:
  - id: opening-lead-refused-and-forbidden
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South does not want it, and does not want a
      heart from West either.
    source: Laws 54D, 50D2(a), 50E2
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-lead-option: forbid, suit: hearts}
    expect:
      laws: [54D, 50D2(a), 50E2]
      says: [West must not lead hearts until after losing the lead]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-refused-and-required
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South would rather have a heart led by West.
    source: Laws 54D, 50D2(a)
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: opening, opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no,
       card-after-lead: no, told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no,
       restriction-before-lead: no, offender-seat: east, declarer-seat: south, opening-lead-option: require,
       suit: hearts}
    expect:
      laws: [54D, 50D2(a)]
      says: [West must lead hearts, one lead only]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-refused-and-left
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South refuses it and names no suit.
    source: Laws 54D, 50D2(b), 50D1(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-lead-option: leave, suit: hearts}
    expect:
      laws: [54D, 50B, 50D2(b), 50D1(a)]
      says: [West may lead any card]
      follow-ups: [lead-restriction, penalty-card-not-played]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: opening-lead-card-three-tricks-later
    story: >-
      East's heart king, refused as the opening lead, was left on the table. East follows to three rounds of trumps, and
      West wins the third. South now does not want hearts led.
    source: Laws 50D2(a), 50E2
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, suit: hearts, penalty-cards: one-major, restricted-lead: not-made,
       leader-penalty-card: none, lead-option: forbid}
    expect:
      laws: [50D2(a), 50E2]
      says: [West must not lead hearts]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-accepted-as-declarer
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South likes the lead and wants to play the
      hand.
    source: Laws 54B, 54B1
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-lead-option: accept}
    expect:
      laws: [53A, 54B, 54B1, 54B2]
      no-other-laws: yes
      says: [South plays the second card from hand]
      effects:
        - {kind: lead-stands}

  - id: opening-lead-accepted-as-dummy
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South would like North to play the hand.
    source: Law 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-lead-option: become-dummy}
    expect:
      laws: [54A]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: loot-declarer-starts-spreading
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South takes it that North is playing, and
      lays down two trumps before being stopped.
    source: http://www.bridgewebs.com/engineersireland/page6.html
    published: yes
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: yes, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south}
    expect:
      laws: [54A]
      says: [whole hand]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-dummy-shows-one-card
    story: >-
      South is declarer, but East faces the heart king as the opening lead. North lays down one spade before West
      objects. South would like North to play the hand.
    source: Law 54C
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-lead-option: become-dummy}
    expect:
      laws: [54C]
      not-laws: [54A, 54D]
      effects:
        - {kind: lead-stands}

  - id: opening-lead-dummy-then-declarer-spread
    story: >-
      South is declarer, but East faces the heart king as the opening lead. North puts down the trumps. A moment later
      South starts to put a hand down too.
    source: Law 54C
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: yes, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, first-hand-shown: dummy}
    expect:
      laws: [54C, 54B1, 48A]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}

  - id: opening-lead-declarer-then-dummy-spread
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South puts down the trumps. A moment later
      North starts to put a hand down too.
    source: Law 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: yes, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, first-hand-shown: declarer}
    expect:
      laws: [54A, 48A]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-on-declarers-word
    story: >-
      South is declarer and says to East, "Your lead." East faces the heart king. South would like to accept it.
    source: Laws 47E1, 16C1
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no,
       told-to-lead: yes, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-lead-option: accept}
    expect:
      laws: [47E1, 16C1, 16C2]
      no-other-laws: yes
      says: [cannot be accepted]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-told-and-dummy-down
    story: >-
      South is declarer. North tells East to lead, East faces a club, and North starts to put dummy down.
    source: Law 47E1
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: no, card-after-lead: no,
       told-to-lead: yes, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south}
    expect:
      laws: [47E1, 53A, 54C, 16C1, 16C2]
      no-other-laws: yes
      says: [cannot be accepted]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-with-partners-face-down
    story: >-
      South is declarer, but East faces the heart king as the opening lead. West has a card face down on the table.
      South accepts the king and will play the hand.
    source: Laws 54, 54B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: face-down, opening-lead-option: accept}
    expect:
      laws: ["54", 41A, 54B, 53A]
      no-other-laws: yes
      says: [West puts the face-down card back]
      effects:
        - {kind: pick-up-card, whose: partner}
        - {kind: lead-stands}

  - id: opening-lead-declarer-follows
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South follows with a small heart from hand,
      and North then objects.
    source: Laws 53A, 54B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: declarer-hand}
    expect:
      laws: [53A, 54B, 54B1]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}

  - id: opening-lead-second-card-from-dummy
    story: >-
      South is declarer, but East faces the heart king as the opening lead. North spreads dummy, and South calls for
      dummy's heart ace before playing from hand.
    source: Law 54B2
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: declarer-dummy}
    expect:
      laws: [54B1, 54B2, 54C]
      effects:
        - {kind: lead-stands}
        - {kind: card-played, whose: dummy}

  - id: loot-both-at-once-dummy-down
    story: >-
      South is declarer. East and West face small spades as opening leads at the very same moment, and North spreads
      dummy. South wants to take East's card as the lead.
    source: https://forums.ebu.co.uk/discussion/650/simultaneous-leads-out-of-turn
    published: yes
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: same-moment, early-card-legal: yes}
    expect:
      laws: [58A, 57D, 16B1]
      no-other-laws: yes
      effects:
        - {kind: card-played, whose: offender}

  - id: loot-wrong-lead-then-right-lead
    story: >-
      South is in 3NT. East faces the spade jack. West has not noticed, and faces the spade ace before anyone speaks.
      South takes the jack as the lead and plays the hand.
    source: https://www.ebu.co.uk/forum/discussion/1273/law-57-or-50
    published: yes
    differs: >-
      The reply uses Law 57D, which excludes leads. The WBF Commentary makes the second card a major penalty card. The
      ace goes on this trick either way.
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: before-remark, two-opening-leads-option: accept}
    expect:
      laws: [54B, 50B, 50D1(a)]
      says: [West must play it]
      effects:
        - {kind: lead-stands}
        - {kind: penalty-card, grade: major, whose: partner, card: new}

  - id: two-opening-leads-first-refused
    story: >-
      South is declarer, but East faces the heart king as the opening lead. West then faces a club before anyone speaks.
      South refuses the king.
    source: Laws 54D, 50B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: before-remark, two-opening-leads-option: refuse}
    expect:
      laws: [54D, 50B]
      says: [West's card is the lead]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: card-played, whose: partner}

  - id: two-opening-leads-declarer-becomes-dummy
    story: >-
      South is declarer, but East faces the heart king as the opening lead. West then faces a club before anyone speaks.
      South accepts the king and asks North to play the hand.
    source: Laws 54A, 50B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: before-remark,
       two-opening-leads-option: become-dummy}
    expect:
      laws: [54A, 50B]
      not-laws: [53C]
      says: [North may then require]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}
        - {kind: penalty-card, grade: major, whose: partner, card: new}

  - id: opening-lead-partner-faces-during-call
    story: >-
      South is declarer. East faces the diamond ace. As South calls the director, West faces the diamond five. South
      refuses the ace and does not want diamonds led.
    source: Laws 54D, 60C, 50D1(b), 50D1(a), 72C
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: after-remark,
       opening-lead-option-with-penalty-card: refuse, both-defenders-lead-option: forbid, leader-card-fits-choice: no}
    expect:
      laws: [54D, 60C, 50D1(b), 50D1(a), 72C]
      effects:
        - {kind: penalty-card, grade: major, whose: partner, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-accepted-after-late-card
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South calls the director, and West then
      faces a club. South accepts the king and plays the hand.
    source: Laws 54B, 60C, 50D1(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, opening-second-card: after-remark,
       opening-lead-option-with-penalty-card: accept}
    expect:
      laws: [54B, 60C, 50D1(a)]
      not-laws: [53C]
      effects:
        - {kind: penalty-card, grade: major, whose: partner, card: new}
        - {kind: lead-stands}

  - id: opening-lead-with-card-from-auction
    story: >-
      East's club ten has been face up since it fell during the auction. South is declarer, but East faces the heart
      king as the opening lead. South refuses it, and wants West to lead a club.
    source: Laws 54D, 51B2(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-lead-option-with-penalty-card: refuse, other-penalty-cards: own-major,
       penalty-cards-one-suit: no, several-suits-lead-option: require}
    expect:
      laws: [54D, 51B2(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-accepted-with-card-from-auction
    story: >-
      East's club ten has been face up since it fell during the auction. South is declarer, but East faces the heart
      king as the opening lead. South accepts it and asks North to play the hand.
    source: Laws 54A, 60A3
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-lead-option-with-penalty-card: become-dummy}
    expect:
      laws: [54A, 60A3]
      says: [stays face up]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-with-restriction-owed
    story: >-
      East's bid was withdrawn in the auction and not replaced by a comparable call. South is declarer, but East faces
      the heart king as the opening lead. South accepts it and plays the hand.
    source: Laws 60A3, 54B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes, offender-seat: east,
       declarer-seat: south, earlier-lead-restriction: on-partner, opening-lead-option: accept}
    expect:
      laws: [60A3, 60C, 54B]
      says: [not lost]
      effects:
        - {kind: lead-stands}

  - id: opening-lead-waved-away
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South says, "Just pick it up." North thinks
      that is wrong and calls before West leads. The director sets the agreement aside, and South asks for a heart.
    source: Laws 10B, 54D, 50D2(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: yes, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, play-over: no, own-ruling-stands: no, opening-lead-option: require}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 54D, 50D2(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-settled-and-played-out
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South says, "Just pick it up," and the hand
      is played out. North then complains. The director lets the agreement be, and finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: yes, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, play-over: yes, own-ruling-stands: yes, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: [54D]

  - id: opening-lead-declarer-spreads-and-play-starts
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South puts the whole hand down. North, who
      has shown nothing, calls for South's heart ace before West objects.
    source: Law 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: yes, card-after-lead: yes, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-second-card: declarer-hand}
    expect:
      laws: [54A, 47F2]
      not-laws: [54B]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-declarer-spreads-and-partner-plays
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South puts the whole hand down. North then
      plays a heart before a card has been played from South's hand.
    source: Law 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: yes, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, first-hand-shown: declarer, opening-second-card: declarer-dummy}
    expect:
      laws: [54A]
      not-laws: [54C]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-own-ruling-found-after-play
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South says that West must lead a trump, and
      the hand is played out. The director, called afterwards, does not approve, but finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: yes, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, play-over: yes, own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: [54]

  - id: opening-lead-own-ruling-allowed
    story: >-
      South is declarer, but East faces the heart king as the opening lead. South tells West to lead a heart, and East
      picks the king up. The director, called at trick three, lets that stand.
    source: Law 10B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: yes, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, play-over: no, own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B]
      not-laws: [54]

  - id: opening-lead-told-and-declarer-spreads
    story: >-
      South is declarer, but thinks that North is, and tells East to lead. East faces a club, and South starts to put
      the hand down.
    source: "Law 47E1, on our reading"
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: yes, card-after-lead: no, told-to-lead: yes,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south}
    expect:
      laws: [47E1, 53A, 54C]
      not-laws: [54A]
      says: [South stays declarer]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-face-down-card-and-spread
    story: >-
      South is declarer. West has a lead face down when East faces the heart king. South starts to put the hand down,
      and North shows nothing.
    source: Laws 54, 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: yes, card-after-lead: yes, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-second-card: face-down}
    expect:
      laws: [54A, 41A]
      effects:
        - {kind: pick-up-card, whose: partner}
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-face-down-card-and-both-spread
    story: >-
      South is declarer. West has a lead face down when East faces the heart king. South starts to put the hand down,
      and a moment later so does North.
    source: Laws 54, 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: yes, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, first-hand-shown: declarer, opening-second-card: face-down}
    expect:
      laws: [54A, 41A]
      effects:
        - {kind: pick-up-card, whose: partner}
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: opening-lead-dummy-down-and-declarer-plays
    story: >-
      South is declarer, but East faces the heart king as the opening lead. North puts dummy down. South starts to lay
      out a hand too, picks it up again, and follows with a heart.
    source: Laws 53A, 54B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: yes, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       offender-seat: east, declarer-seat: south, first-hand-shown: dummy, opening-second-card: declarer-hand}
    expect:
      laws: [53A, 54B]
      not-laws: [54A, 47F2]
      effects:
        - {kind: lead-stands}

  - id: opening-lead-face-down-card-and-penalty-card
    story: >-
      East's club ten has been face up since the auction. South is declarer. West has a lead face down when East faces
      the heart king. South refuses the king, and wants West to lead a club.
    source: Laws 54, 54D, 51B2(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, opening-second-card: face-down, opening-lead-option-with-penalty-card: refuse,
       other-penalty-cards: own-major, penalty-cards-one-suit: no, several-suits-lead-option: require}
    expect:
      laws: [41A, 54D, 51B2(a)]
      effects:
        - {kind: pick-up-card, whose: partner}
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-dummy-not-yet-asked-about
    story: >-
      South is declarer, but East faces the heart king as the opening lead, unprompted. The director arrives, and has
      not yet learnt what North did.
    source: Law 54C
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, told-to-lead: no}
    expect:
      status: question
      asks: dummy-seen
      not-laws: [54D]

  - id: declarer-spreads-after-two-leads
    story: >-
      The wrong defender faces the opening lead, and the other defender faces a card too before anyone speaks. Declarer,
      who has seen nothing of dummy, starts to put the hand down.
    source: Laws 54A, 50D2
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: yes, card-after-lead: yes,
       told-to-lead: no, players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       opening-second-card: before-remark}
    expect:
      laws: [54A, 50D2]
      says: [The player on the offender's right may then require]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}
        - {kind: penalty-card, grade: major, whose: partner, card: new}

  - id: waiting-restriction-passes-to-new-declarer
    story: >-
      South is declarer, and may forbid a suit at East's first lead because West withdrew a call. East faces an opening
      lead. No other card has been shown, and South chooses to become dummy.
    source: Laws 54A, 26B, 60A3
    irregularity: opening-lead-out-of-turn
    facts:
      {offender-seat: east, declarer-seat: south, opening-lead-fault: faced, restriction-before-lead: yes,
       earlier-lead-restriction: offender-waiting, dummy-seen: no, declarer-began-spreading: no, told-to-lead: no,
       players-settled-lead: no, card-after-lead: no, penalty-card-before-lead: no, opening-lead-option: become-dummy}
    expect:
      laws: [54A, 26B]
      says: [declarer may still forbid a suit, North takes over as declarer]
      effects: [{kind: lead-stands}, {kind: change-declarer}]

  - id: opening-lead-left-down-ban-offered
    story: >-
      East had a call withdrawn, with no comparable call, and then faces the heart king as the opening lead. South
      refuses it and leaves it down. West is now to lead for the first time.
    source: Laws 26B and 54D
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, offender-seat: east, opening-lead-option: leave}
    expect:
      status: question
      asks: withdrawn-call-lead-option
      laws: [26B, 54D]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: opening-lead-left-down-and-suit-banned
    story: >-
      East had a call withdrawn, with no comparable call, and then faces the heart king as the opening lead. South
      leaves it down, and forbids clubs.
    source: Laws 26B and 50D2(b)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, offender-seat: east, opening-lead-option: leave,
       withdrawn-call-lead-option: forbid, forbidden-suit: clubs}
    expect:
      laws: [26B, 50D2(b), 50D1(a), 16C2]
      says: [West must not lead clubs, adds no restriction]
      follow-ups: [revoke, lead-restriction]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}

  - id: opening-lead-suit-required-and-another-banned
    story: >-
      East had a call withdrawn, with no comparable call, and then faces the heart king as the opening lead. South asks
      for a heart, and forbids clubs.
    source: Laws 26B and 50D2(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, offender-seat: east, opening-lead-option: require,
       withdrawn-call-lead-option: forbid, suit: hearts, forbidden-suit: clubs}
    expect:
      laws: [26B, 50D2(a)]
      says: [West must lead hearts, West must not lead clubs]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: opening-lead-refused-with-penalty-card-ban-offered
    story: >-
      East had a call withdrawn, with no comparable call, and then faces the heart king as the opening lead. East has a
      penalty card from the auction too. South refuses the lead.
    source: Laws 26B and 54D
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: yes, restriction-before-lead: yes,
       earlier-lead-restriction: on-partner, offender-seat: east, opening-lead-option-with-penalty-card: refuse}
    expect:
      status: question
      asks: withdrawn-call-lead-option
      laws: [26B, 54D]

  - id: opening-lead-left-down-own-ban-to-come
    story: >-
      West had a call withdrawn, with no comparable call. East faces the opening lead, and South leaves it down. The ban
      is for East's first turn, so West is free.
    source: Laws 26B and 50D2(b)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: yes,
       earlier-lead-restriction: offender-waiting, offender-seat: east, opening-lead-option: leave}
    expect:
      laws: [50D2(b), 26B]
      says: [West may lead any card]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: north-leads-and-east-becomes-dummy
    story: North faces the opening lead out of turn, so East is declarer. East would rather be dummy.
    source: Law 54A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: north,
       opening-lead-option: become-dummy}
    expect:
      laws: [54A]
      seats: {declarer-seat: east}
      verdict: [The lead stands, East's whole hand goes down, West takes over as declarer]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}

  - id: south-leads-and-west-accepts
    story: South faces the opening lead out of turn. West accepts it and plays the hand.
    source: Laws 54B, 54B1
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: south,
       opening-lead-option: accept}
    expect:
      laws: [54B, 54B1]
      seats: {declarer-seat: west}
      verdict: [The lead stands, West plays the second card from hand]
      effects:
        - {kind: lead-stands}

  - id: west-leads-and-north-leaves-it
    story: West faces a club as the opening lead. North refuses it and leaves it on the table.
    source: Laws 54D, 50D2(b)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: west, suit: clubs,
       opening-lead-option: leave}
    expect:
      laws: [54D, 50D2(b)]
      seats: {declarer-seat: north}
      verdict: [East may lead]
      board: [{change: starts, kind: penalty-card, seat: west, suit: clubs, grade: major}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: west, declarer-seat: north, suit: clubs}}]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: west-leads-and-north-forbids
    story: West faces a club as the opening lead. North refuses it and forbids clubs.
    source: Laws 54D, 50D2(a)
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: west, suit: clubs,
       opening-lead-option: forbid}
    expect:
      laws: [54D, 50D2(a)]
      says: [East must not lead clubs]
      board: [{change: starts, kind: lead-restriction, seat: east, restriction: forbid}]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: north-leads-and-dummy-starts-down
    story: North faces the opening lead out of turn, and West starts to put dummy down.
    source: Law 54C
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: yes, declarer-began-spreading: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: north}
    expect:
      laws: [54C]
      verdict: [East could have seen, must accept the lead and play the contract]
      effects:
        - {kind: lead-stands}

  - id: two-opening-leads-and-a-new-declarer
    story: East faces the opening lead out of turn, and West then faces one too. South accepts East's and becomes dummy.
    source: Law 54A; WBF Commentary on Law 53
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: faced, dummy-seen: no, declarer-began-spreading: no, card-after-lead: yes, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no,
       opening-second-card: before-remark, offender-seat: east, suit: hearts, two-opening-leads-option: become-dummy}
    expect:
      laws: [54A]
      verdict: [North plays the contract, West has a major penalty card]
      board: [{change: starts, kind: penalty-card, seat: west}]
      effects:
        - {kind: lead-stands}
        - {kind: change-declarer}
        - {kind: penalty-card, grade: major, whose: partner, card: new}

  - id: opening-lead-was-in-turn
    story: West leads, and North calls in the belief that the contract is North's. South bid the suit first.
    source: Law 41A
    irregularity: opening-lead-out-of-turn
    facts: {opening-lead-fault: in-turn, offender-seat: west}
    expect:
      laws: [41A]
      seats: {declarer-seat: south}
      verdict: [West was in turn, The lead stands]
      effects:
        - {kind: lead-stands}

  - id: correct-leader-is-not-assumed-to-be-early
    story: West has led against South's contract. The seats alone do not say what went wrong.
    source: Law 41A
    irregularity: opening-lead-out-of-turn
    facts: {offender-seat: west, declarer-seat: south}
    expect:
      status: question
      asks: opening-lead-fault
