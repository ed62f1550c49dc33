format: 1
cases:
  - id: psych-partner-fooled-too
    story: >-
      North opens 1S in third seat with three points. South, who has never seen North do it, bids normally. East-West
      miss a game and complain after play.
    source: Laws 40C1 and 40A3
    irregularity: psychic-call
    facts:
      play-over: yes
      psychic-call-banned: no
      partner-expected-departure: no
    expect:
      laws: [40C1, 40A3, 40C2, 73E1]
      says: [score stands]

  - id: psych-fielded
    story: >-
      North opens 1S in third seat with three points, as often before. South passes with eleven points and four spades.
      East-West, told nothing, bid sensibly and miss a game.
    source: Law 40C1
    irregularity: psychic-call
    facts:
      play-over: yes
      psychic-call-banned: no
      partner-expected-departure: yes
      method-damage: yes
      non-offender-error: none
    expect:
      laws: [40C1, 40A1(a), 40A1(b), 40A3]
      effects: [{kind: adjust-score, score: assigned}]

  - id: psych-fielded-harmless
    story: >-
      North opens 1S in third seat with three points, as often before. South holds back with a good hand. East-West
      reach their normal game and make it.
    source: Laws 40C1 and 40A1(b)
    irregularity: psychic-call
    facts:
      play-over: yes
      psychic-call-banned: no
      partner-expected-departure: yes
      method-damage: no
    expect:
      laws: [40C1, 40A1(b), 40B1(a), 40B3(b), 40B4]
      says: [must be disclosed]

  - id: strong-opening-psyched
    story: >-
      The event forbids psyching a strong artificial opening, and sets no remedy. West opens 2C with two points.
      North-South, bidding sensibly, miss a slam.
    source: Law 40B2(a)(v)
    irregularity: psychic-call
    facts:
      play-over: yes
      psychic-call-banned: yes
      method-damage: yes
      non-offender-error: none
    expect:
      laws: [40B2(a)(v), 40C1, 40B4, 12B1, 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]
      says: [sets its own remedy]

  - id: banned-opening-during-auction
    story: >-
      In the auction, East explains West's 2D as a method that the event forbids. North asks for the board to be
      cancelled.
    source: Law 40B4
    irregularity: illegal-method
    facts:
      method-status: banned
      play-over: no
    expect:
      status: paused
      asks: method-damage
      laws: [40B4, 40B2(a)(i), 40B1(b), 40B1(c), 40B2(a)(iv), "83", 92A, 92B]
      not-laws: [12C2]
      no-other-laws: yes
      says: [Do not cancel the board]

  - id: banned-opening-no-damage
    story: >-
      West opens a 2D that the event forbids. North-South double it and collect 800, with only a part score on.
    source: Law 40B4
    irregularity: illegal-method
    facts:
      method-status: banned
      play-over: yes
      method-damage: no
    expect:
      laws: [40B4]
      says: [score stands]

  - id: unusual-but-permitted
    story: >-
      North complains about East-West's strong club, which the event allows and their cards describe.
    source: Law 40B2(a)(i)
    irregularity: illegal-method
    facts:
      method-status: permitted
    expect:
      laws: [40B2(a)(i), 40A1(b)]
      not-laws: [40B4]

  - id: transfers-for-one-partner
    story: >-
      A pair plays transfers only when North opens 1NT. It comes out after a board on which it made no difference.
    source: Law 40A4
    irregularity: illegal-method
    facts:
      method-status: one-sided
      play-over: yes
      method-damage: no
    expect:
      laws: [40A4, 12A1, 40B4, "83", 92A, 92B]
      says: [must mean the same, score stands]
      no-other-laws: yes

  - id: agreement-after-own-insufficient-bid
    story: >-
      A pair has agreed special meanings for calls after its own insufficient bids. It comes out after a board on which
      it made no difference.
    source: Law 40B2(a)
    irregularity: illegal-method
    facts:
      method-status: after-own-infraction
      play-over: yes
      method-damage: no
    expect:
      laws: [40B2(a), 12A1]
      says: [own infraction, score stands]

  - id: no-system-cards
    story: >-
      The event requires system cards. East-West play permitted methods but have no cards.
    source: Laws 40A1(b) and 40B2(a)(ii)
    irregularity: illegal-method
    facts:
      method-status: no-card
    expect:
      laws: [40A1(b), 40B2(a)(ii), 40B2(a)(iii), 40B3(b)]
      not-laws: [40B4]
      follow-ups: [misinformation]

  - id: signals-keyed-to-last-board
    story: >-
      A pair has agreed to reverse its signals whenever it went minus on the previous board. It comes out after a board
      on which it made no difference.
    source: Law 40A2
    irregularity: illegal-method
    facts:
      method-status: outside-the-deal
      play-over: yes
      method-damage: no
    expect:
      laws: [40A2, 12A1, 40B4]
      says: [cards and conditions, score stands]

  - id: banned-psych-expected-and-harmless
    story: >-
      The event forbids psyching a strong artificial opening, and sets no remedy. West opens 2C with two points, as East
      has seen West do before. North-South bid and make their normal game.
    source: Laws 40B2(a)(v) and 40B4
    irregularity: psychic-call
    facts:
      play-over: yes
      psychic-call-banned: yes
      partner-expected-departure: yes
      method-damage: no
    expect:
      laws: [40B2(a)(v), 40B4]
      says: [do not allow a bluff, score stands]

  - id: double-depends-on-having-asked
    story: >-
      A pair agrees that a double of 2D is for penalties if the doubler first asked about the bid, and otherwise for
      take-out. It did no harm on this board.
    source: WBF minute, 2017
    irregularity: illegal-method
    facts:
      method-status: after-own-infraction
      play-over: yes
      method-damage: no
    expect:
      laws: [16B1, 40B4]
      says: [asked or answered a question]

  - id: fielder-is-the-bluffers-partner
    story: >-
      East opens on a bluff, as often before. West holds back with a good hand, and North-South miss a game.
    source: Law 40C1
    irregularity: psychic-call
    facts:
      offender-seat: east
      play-over: yes
      psychic-call-banned: no
      partner-expected-departure: yes
      method-damage: yes
      non-offender-error: none
    expect:
      laws: [40C1]
      verdict: [adjusted for North-South]
      says: [West had reason to expect this]
      effects: [{kind: adjust-score, score: assigned}]

  - id: banned-method-is-played-out
    story: >-
      North opens a 2D that the event forbids, and East calls the director at once.
    source: Law 40B4
    irregularity: illegal-method
    facts:
      offender-seat: north
      method-status: banned
      play-over: no
    expect:
      status: paused
      laws: [40B4]
      verdict: [Finish this board, harms East-West]
