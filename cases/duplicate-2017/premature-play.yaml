format: 1
cases:
  - id: early-play-highest
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. South
      wants West's top spade.
    source: Laws 57A1, 57B, 59
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: highest,
       players-settled-early-card: no}
    expect:
      laws: [57A1, 57B, "59"]
      says: [West must play the highest]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-lowest
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. South
      wants West's smallest spade.
    source: Law 57A2
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: lowest,
       players-settled-early-card: no}
    expect:
      laws: [57A2]
      says: [any legal card may be played]
      effects:
        - {kind: play-restriction, who: partner, restriction: lowest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-made-to-ruff
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. South
      knows that West has no spade, and wants West to trump.
    source: Law 57A3
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: require,
       players-settled-early-card: no}
    expect:
      laws: [57A3, 44C]
      says: [this one trick]
      effects:
        - {kind: play-restriction, who: partner, restriction: require}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-ruff-forbidden
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. South
      knows that West has no spade, and does not want West to trump.
    source: Law 57A4
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: forbid,
       players-settled-early-card: no}
    expect:
      laws: [57A4]
      effects:
        - {kind: play-restriction, who: partner, restriction: forbid}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-after-both-hands
    story: >-
      South leads a spade and at once calls for dummy's queen. East plays the king before West has played.
    source: Law 57C1
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: yes, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [57C1, 57C1 fn]
      no-other-laws: yes
      effects:
        - {kind: card-played, whose: offender}

  - id: early-play-after-dummy-moves-singleton
    story: >-
      South leads a spade. Unasked, North pushes out dummy's only spade, and East plays before West.
    source: Law 57C2
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: yes, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [57C2]
      not-laws: [57A]
      effects:
        - {kind: card-played, whose: offender}

  - id: early-play-on-declarers-word
    story: >-
      South leads a spade and says to East, "It is you to play." East plays before West.
    source: Law 47E1
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: yes,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [47E1, 47D]
      not-laws: [57A, "47E2"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: early-play-noticed-next-trick
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. The trick
      is finished, South wins it and leads again, and only then complains.
    source: Laws 60A1, 60A2
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: yes, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [60A1, 60A2, 60A3, 44C]
      not-laws: [57A]
      effects:
        - {kind: card-played, whose: offender}

  - id: early-play-partner-follows
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. West then
      plays a small spade before the director comes. South wants West's top spade.
    source: Laws 60C, 57A1
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: yes, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: highest,
       players-settled-early-card: no}
    expect:
      laws: [60C, 47A, "49", 57A1]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-dummy-speaks
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. North,
      who has seen no other hand, is the first to object. South wants West's smallest spade.
    source: Laws 43A1(b), 57A2
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: yes,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, dummy-rights-lost: no,
       early-card-option: lowest,
       players-settled-early-card: no}
    expect:
      laws: [43A1(b), 57A2]
      effects:
        - {kind: play-restriction, who: partner, restriction: lowest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-dummy-without-rights
    story: >-
      South, the declarer, leads a spade from hand. East plays the spade king before West or dummy has played. North,
      who earlier looked at East's hand, is the first to object. It makes no difference to the result.
    source: Law 43B3
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: yes,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, dummy-rights-lost: yes,
       defenders-gained-unrectified: no,
       players-settled-early-card: no}
    expect:
      laws: [43B3, 43A2, 43B1, 90A, "83", "92"]
      no-other-laws: yes
      says: [result stands]

  - id: loot-leads-before-partner-plays
    story: >-
      South is declarer. East leads the club ace, South follows, and East leads a diamond before West has played. South
      wants West to play the highest club.
    source: http://qldbridge.com/director/qldQandA.php?first=22&last=30
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: unfinished-trick, early-card: next-trick, declarer-played-both-hands: no,
       dummy-chose-card-early: no, told-to-play: no, early-card-played-over: no, early-card-partner-played: no,
       dummy-first-on-early-card: no, other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       early-card-option: highest,
       players-settled-early-card: no}
    expect:
      laws: [57A]
      not-laws: [57C]
      says: [suit led to the unfinished trick]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-lead-after-both-hands
    story: >-
      Dummy leads a club, East plays the ace and South follows. East leads a diamond before West has played. South wants
      West's highest club.
    source: "Law 57A, on our reading of Law 57C1"
    irregularity: premature-play
    facts:
      {early-card: next-trick, declarer-played-both-hands: yes, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: highest,
       players-settled-early-card: no}
    expect:
      laws: [57A, 57A1, 57B, 57C1, "59", 50A, 50B, 50D, 50E]
      no-other-laws: yes
      says: [unclear]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-lead-on-declarers-word
    story: >-
      East leads the club ace and South follows, saying, "Your lead again." East leads a diamond before West has played.
    source: Law 47E1
    irregularity: premature-play
    facts:
      {early-card: next-trick, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: yes,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [47E1]
      not-laws: ["47E2"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: early-lead-followed
    story: >-
      South is declarer. East leads the club ace, South follows, and East leads a diamond before West has played. South
      follows to the diamond, and then calls the director.
    source: Law 60A1
    irregularity: premature-play
    facts:
      {early-card: next-trick, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: yes, early-card-partner-played: no, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [60A1, 67A1, 67B1]
      not-laws: [57A]
      follow-ups: [defective-trick]
      effects:
        - {kind: card-played, whose: offender}

  - id: early-lead-partner-follows
    story: >-
      South is declarer. East leads the club ace, South follows, and East leads a diamond before West has played. West
      then plays a club. South wants West's smallest club.
    source: Laws 60C, 57A2
    irregularity: premature-play
    facts:
      {early-card: next-trick, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: yes, dummy-first-on-early-card: no,
       other-penalty-cards: none, offender-seat: east, declarer-seat: south, early-card-option: lowest,
       players-settled-early-card: no}
    expect:
      laws: [60C, 57A2]
      effects:
        - {kind: play-restriction, who: partner, restriction: lowest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: third-hand-early-legal
    story: >-
      South is declarer. West leads a club, and East plays before a card has been called from dummy. East's card is the
      club queen.
    source: Law 57D
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: no, dummy-first-on-early-card: no,
       offender-seat: east, declarer-seat: south, early-card-legal: yes,
       players-settled-early-card: no}
    expect:
      laws: [57D, 16B1]
      not-laws: [57A, "50"]
      effects:
        - {kind: card-played, whose: offender}

  - id: third-hand-early-illegal
    story: >-
      South is declarer. West leads a club, and East plays before a card has been called from dummy. East's card is a
      heart, although East holds clubs.
    source: Law 57D
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: no, dummy-first-on-early-card: no,
       offender-seat: east, declarer-seat: south, early-card-legal: no, other-penalty-cards: none,
       players-settled-early-card: no}
    expect:
      laws: [57D]
      not-laws: [57A]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: third-hand-early-on-dummys-word
    story: >-
      South is declarer. West leads a club, and East plays before a card has been called from dummy. North had said,
      "East to play."
    source: Law 47E1
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: yes, early-card-played-over: no, dummy-first-on-early-card: no,
       offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [47E1]
      not-laws: ["47E2"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: third-hand-early-played-over
    story: >-
      South is declarer. West leads a club, and East plays before a card has been called from dummy. South follows from
      hand, and then calls the director.
    source: Law 60A1
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: yes, dummy-first-on-early-card: no,
       offender-seat: east, declarer-seat: south,
       players-settled-early-card: no}
    expect:
      laws: [60A1]
      not-laws: [57D]
      effects:
        - {kind: card-played, whose: offender}

  - id: third-hand-early-dummy-speaks
    story: >-
      South is declarer. West leads a club, and East plays before a card has been called from dummy. It is a club.
      North, who has seen no other hand, is the first to object.
    source: Laws 43A1(b), 57D
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: no, dummy-first-on-early-card: yes,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: no, early-card-legal: yes,
       players-settled-early-card: no}
    expect:
      laws: [43A1(b), 57D]
      effects:
        - {kind: card-played, whose: offender}

  - id: third-hand-early-dummy-without-rights
    story: >-
      South is declarer. West leads a club, and East plays before a card has been called from dummy. North, who earlier
      swapped hands with South, is the first to object.
    source: Law 43B3
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: no, dummy-first-on-early-card: yes,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: yes,
       players-settled-early-card: no}
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [43B3]
      not-laws: [57D]

  - id: declarer-calls-finesse-early
    story: >-
      South leads a heart and calls for dummy's queen before West has played. West plays the king, and South wants the
      ace instead.
    source: Law 57C3
    irregularity: premature-play
    facts:
      {early-card: by-declarer, told-to-play: no, early-card-legal: yes}
    expect:
      laws: [57C3, 57C1]
      effects:
        - {kind: card-played, whose: offender}

  - id: declarer-ruffs-early
    story: >-
      West leads a heart. Before East has played, South trumps it, although holding a heart.
    source: Laws 57C3, 47B
    irregularity: premature-play
    facts:
      {early-card: by-declarer, told-to-play: no, early-card-legal: no}
    expect:
      laws: [57C3, 47B, 47D, 48A]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: declarer-early-on-defenders-word
    story: >-
      West leads a heart and dummy plays. West says that East has played too, which is untrue, and South plays.
    source: Law 47E1
    irregularity: premature-play
    facts:
      {early-card: by-declarer, told-to-play: yes}
    expect:
      laws: [47E1]
      not-laws: [57C3]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: lead-before-declarer-has-played
    story: >-
      West leads a club, dummy follows and East plays the ace. East leads a diamond while South is still thinking.
    source: Law 45E
    irregularity: premature-play
    facts:
      {early-card: next-trick-before-opponent}
    expect:
      laws: [45E, 44G, 57A]
      not-laws: [57A1]
      says: [Finish this trick first]
      follow-ups: [lead-out-of-turn]

  - id: defender-plays-before-corrected-lead
    story: >-
      South leads from the wrong hand and is made to take the card back. East plays a club before anything has been led
      from dummy.
    source: Law 60B
    irregularity: premature-play
    facts:
      {early-card: before-corrected-lead, offender-seat: east, declarer-seat: south, other-penalty-cards: none}
    expect:
      laws: [60B]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-play-is-a-lead
    story: >-
      South, the declarer, wins trick four in hand, but East leads a heart. The fourth trick had been turned over. South
      accepts the heart.
    source: Law 56A
    irregularity: premature-play
    facts:
      {offender: defender, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no, told-to-lead: no,
       players-settled-lead: no, penalty-card-before-lead: no, restriction-before-lead: no, offender-seat: east,
       declarer-seat: south, early-card: new-trick, rightful-player: lho, defender-lead-accepted: accept}
    expect:
      laws: ["53", 56A]
      no-other-laws: yes
      effects:
        - {kind: lead-stands}

  - id: early-lead-own-ruling-stands
    story: >-
      West wins a trick and leads again before East has played. South says that the card is a penalty card and East must
      play low. The director, called two tricks later, lets that stand.
    source: Laws 10A, 10B
    irregularity: premature-play
    facts:
      {early-card: next-trick, told-to-play: no, players-settled-early-card: yes, play-over: no, own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B]
      not-laws: [57A]

  - id: early-card-own-ruling-cancelled
    story: >-
      South leads and East plays before West. South tells East to pick the card up, and North then calls the director,
      who cancels that. Nobody else has played. South wants West's lowest card.
    source: Laws 10B, 57A2
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       players-settled-early-card: yes, play-over: no, own-ruling-stands: no, early-card-played-over: no,
       dummy-first-on-early-card: no, early-card-partner-played: no, early-card-option: lowest,
       other-penalty-cards: none}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 57A2]
      effects:
        - {kind: play-restriction, who: partner, restriction: lowest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-card-own-ruling-played-over
    story: >-
      South leads and East plays before West. The players agree that East will owe a lead penalty, finish the trick, and
      South leads to the next. The director cancels their agreement.
    source: Laws 10B, 60A1
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       players-settled-early-card: yes, play-over: no, own-ruling-stands: no, early-card-played-over: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 60A1]
      not-laws: [57A]
      effects:
        - {kind: card-played, whose: offender}

  - id: skipped-turn-own-ruling-stands
    story: >-
      West leads and East follows before dummy has played. South lets East pick the card up. The director, called a
      trick later, lets that stand.
    source: Law 10B
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, players-settled-early-card: yes, play-over: no,
       own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B]
      not-laws: [57D]

  - id: skipped-turn-own-ruling-cancelled
    story: >-
      West leads and East follows suit before dummy has played. South declares it a penalty card. West calls the
      director, who cancels that.
    source: Laws 10B, 57D
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, players-settled-early-card: yes, play-over: no,
       own-ruling-stands: no, early-card-played-over: no, dummy-first-on-early-card: no, early-card-legal: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 57D]
      effects:
        - {kind: card-played, whose: offender}

  - id: skipped-turn-own-ruling-played-over
    story: >-
      West leads and East follows before dummy has played. South says that West must not lead that suit again, and plays
      from hand. The director cancels South's ruling.
    source: Laws 10B, 60A1
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, players-settled-early-card: yes, play-over: no,
       own-ruling-stands: no, early-card-played-over: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10B, 60A1]
      effects:
        - {kind: card-played, whose: offender}

  - id: early-lead-dummy-speaks
    story: >-
      South is declarer. East leads the club ace, South follows, and East leads a diamond before West has played. North,
      who has seen no other hand, is the first to object. South wants West's highest club.
    source: Laws 43A1(b), 57A1
    irregularity: premature-play
    facts:
      {early-card: next-trick, declarer-played-both-hands: no, told-to-play: no, early-card-played-over: no,
       early-card-partner-played: no, dummy-first-on-early-card: yes, players-settled-early-card: no,
       offender-seat: east, declarer-seat: south, dummy-rights-lost: no, early-card-option: highest,
       other-penalty-cards: none}
    expect:
      laws: [43A1(b), 57A1]
      not-laws: [43B3]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: early-card-settled-and-played-out
    story: >-
      South leads and East plays before West. South tells East to pick the card up. East plays it again in turn. The
      hand is played out. The director, called afterwards, does not approve, but finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       players-settled-early-card: yes, offender-seat: east, declarer-seat: south, play-over: yes,
       own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: ["57", 60A]

  - id: skipped-turn-settled-and-played-out
    story: >-
      West leads and East follows before dummy has played. South lets East pick the card up. East plays it again in
      turn. The hand is played out. The director, called afterwards, does not approve, but finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: no, dummy-first-on-early-card: no,
       players-settled-early-card: yes, offender-seat: east, declarer-seat: south, play-over: yes,
       own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: ["57", 60A]

  - id: early-card-settled-and-played-over
    story: >-
      South leads and East plays before West. South says that West must play low, and leads to the next trick. The hand
      is played out. The director, called afterwards, does not approve, but finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: yes, early-card-partner-played: no, dummy-first-on-early-card: no,
       players-settled-early-card: yes, offender-seat: east, declarer-seat: south, play-over: yes,
       own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: ["57", 60A]

  - id: skipped-turn-settled-and-played-over
    story: >-
      West leads and East follows before dummy has played. South bans that suit for the next lead, and follows from
      hand. The hand is played out. The director, called afterwards, does not approve, but finds that nobody gained.
    source: Laws 10B, 11A
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: yes, dummy-first-on-early-card: no,
       players-settled-early-card: yes, offender-seat: east, declarer-seat: south, play-over: yes,
       own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A]
      not-laws: ["57", 60A]

  - id: early-card-partner-has-penalty-card
    story: >-
      East plays ahead of West, who has the spade four as a major penalty card. Spades were led, and South asks for
      West's highest.
    source: Laws 50D1(b) and 57A1
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       players-settled-early-card: no, early-card-option: highest, other-penalty-cards: partner, offender-seat: east}
    expect:
      laws: [57B, "59", 57A1, 50D1(b)]
      not-laws: ["56", 57C, "60"]
      says: [for this one trick, comes before West's own penalty card]
      effects:
        - {kind: play-restriction, who: partner, restriction: highest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: east-plays-before-west
    story: South leads, and East plays a club before West has played. South wants West's lowest card.
    source: Law 57A2
    irregularity: premature-play
    facts:
      {early-card: before-partner, declarer-played-both-hands: no, dummy-chose-card-early: no, told-to-play: no,
       early-card-played-over: no, early-card-partner-played: no, dummy-first-on-early-card: no,
       players-settled-early-card: no, offender-seat: east, declarer-seat: south, suit: clubs, early-card-option: lowest,
       other-penalty-cards: none}
    expect:
      laws: [57A2]
      verdict: [West must play the lowest card of the suit led, major penalty card]
      board: [{change: starts, kind: penalty-card, seat: east, suit: clubs}]
      effects:
        - {kind: play-restriction, who: partner, restriction: lowest}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: east-follows-before-dummy
    story: West leads, and East follows suit before dummy has played.
    source: Law 57D
    irregularity: premature-play
    facts:
      {early-card: at-opponents-turn, told-to-play: no, early-card-played-over: no, dummy-first-on-early-card: no,
       players-settled-early-card: no, offender-seat: east, early-card-legal: yes}
    expect:
      laws: [57D]
      verdict: [East must play that card, North plays first]
      says: [West must not use]
      effects:
        - {kind: card-played, whose: offender}
