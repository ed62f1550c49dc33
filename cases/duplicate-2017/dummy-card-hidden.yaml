format: 1
cases:
  - id: dum-card-obscured-misdefence
    story: >-
      One of dummy's diamonds sits behind another for several tricks. No diamond is led, because East thinks that dummy
      will ruff, and the defence loses a trick. After play, North says that everyone is responsible for dummy.
    source: https://staging.acbl.org/club-corner/club-directors/rulings-faq/a-missing-card-in-dummy/
    published: yes
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: in-dummy, dummy-failed-to-follow: no, play-over: yes, dummy-layout-damage: yes}
    expect:
      laws: [41D, 12A1, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: adjust-score, score: assigned}

  - id: dummy-card-hidden-harmless
    story: >-
      At trick two a small trump is found behind another in dummy. Dummy has followed suit, and no defender's play
      turned on it.
    source: Law 41D
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: in-dummy, dummy-failed-to-follow: no, play-over: no, dummy-layout-damage: no}
    expect:
      laws: [41D, 12A1, 12B1, "83", "92"]
      no-other-laws: yes
      says: [result stands]

  - id: dummy-card-hidden-and-ruffed
    story: >-
      A spade is among dummy's clubs, and dummy trumps a spade at trick four. It comes to light after play. With the
      spade played, the defenders would have had one more trick.
    source: Laws 41D, 64B3, 64C1
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: in-dummy, dummy-failed-to-follow: yes, since-revoke: played, play-over: yes,
       revoke-raised-by-dummy: no, revoke-damage: yes, revoke-trick-winner: offender, revoke-trick-twelve: no,
       other-revoke: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no}
    expect:
      laws: [41D, 61A, 63A1, 63B, 64B3, 64C1, 12A1, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: adjust-score, score: assigned}

  - id: dummy-card-still-in-board
    story: >-
      At trick five dummy is seen to be a card short. It is still in the board. Its suit has not been led.
    source: Laws 14B2, 41D
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: elsewhere, missing-card-noticed: in-play, play-over: no, restored-card-revoke: no}
    expect:
      status: paused
      asks: dummy-layout-damage
      laws: [14B2, 41D]
      not-laws: [14A]

  - id: dummy-card-lost
    story: >-
      At trick five dummy is seen to be a card short. It is nowhere to be found. Its suit has not been led.
    source: Laws 14B3, 41D
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: not-found, missing-card-noticed: in-play, play-over: no, restored-card-revoke: no}
    expect:
      status: paused
      asks: dummy-layout-damage
      laws: [14B3, 41D]
      not-laws: [14A]

  - id: dummy-card-among-played
    story: >-
      At trick nine dummy is a card short. Two of dummy's cards had been turned over together at trick three. The extra
      card's suit has not been led since.
    source: Laws 14B1, 67B2(a)
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: played-cards, defective-trick-noticed: in-play, play-over: no,
       restored-card-revoke: no}
    expect:
      laws: [14B1, 67B2(a)]
      says: [goes back into dummy's hand, "two cards to one trick"]

  - id: dummy-card-held-by-defender
    story: >-
      Dummy goes down with twelve cards, and East finds fourteen. The director judges that the deal cannot be put right
      and played normally, but that the likely result is clear.
    source: Law 13B2
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: other-hand, ruling-request-time: during-play, deal-correctable: no,
       true-result-foreseeable: yes}
    expect:
      laws: [13B2]
      not-laws: ["14", 12C4]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: assigned}

  - id: dummy-two-cards-found-at-once
    story: >-
      Dummy is a card short as trick three is turned. Two cards had been moved together, with only one face showing.
      Nobody has led to trick four.
    source: Laws 67A2, 58B1
    irregularity: dummy-card-hidden
    facts:
      {dummy-card-whereabouts: played-cards, defective-trick-noticed: at-once, extra-card-timing: together,
       cards-played-together: one}
    expect:
      laws: [67A2, 58B1]
      not-laws: [67B]
      effects:
        - {kind: card-played, whose: offender}
        - {kind: pick-up-card, whose: offender}

  - id: seated-hidden-card
    story: >-
      North is dummy, and has a heart behind a diamond. It is seen at trick two.
    source: Law 41D
    irregularity: dummy-card-hidden
    facts:
      {offender-seat: north, dummy-card-whereabouts: in-dummy, dummy-failed-to-follow: no, play-over: no}
    expect:
      status: paused
      asks: dummy-layout-damage
      verdict: ["Put the card in its place"]
      seats: {declarer-seat: south}
