format: 1
cases:
  - id: mispulled-card-stays
    story: West means to play the king but pulls the three, which follows suit, and lays it on the table.
    source: Law 47F2
    irregularity: retract-card
    facts: {retraction-reason: mistake}
    expect:
      laws: [47F2]
      effects: [{kind: card-played, whose: offender}]

  - id: retraction-of-card-never-seen
    story: East half draws a card that West could not have seen, and wants to play another.
    source: Law 45C1
    irregularity: retract-card
    facts: {retraction-reason: not-played, offender: defender, defender-exposure: held, partner-could-see-card: no}
    expect:
      laws: [45C1]
      says: [not played]

  - id: retraction-of-slip
    story: >-
      Declarer says king of clubs while pointing at the king of spades, and corrects it before anyone plays. The
      director finds it a slip of the tongue.
    source: Law 45C4(b)
    irregularity: retract-card
    facts:
      {retraction-reason: slip, declarer-played-since: no, designation-unintended: yes,
       defender-played-after-dummy: no}
    expect:
      laws: [45C4(b), 47C, 45C4(a)]
      effects: [{kind: pick-up-card, whose: dummy}]

  - id: loot-told-by-dummy-to-lead
    story: South is declarer. North tells East that it is East's lead, and East faces the heart queen.
    source: https://forumstest.bridgebase.com/forums/topic/72360-opening-lead-out-of-turn-misinformed-whose-lead-it-is
    published: yes
    irregularity: retract-card
    facts: {retraction-reason: told-turn}
    expect:
      laws: [47E1, 16C1]
      not-laws: ["50", "54"]
      says: [cannot be accepted, "side was misled, and may use"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: change-after-opponent-changes
    story: >-
      Declarer is allowed to correct a call from dummy. East, who had followed to the first card, wants to play another.
    source: Law 47D
    irregularity: retract-card
    facts: {retraction-reason: opponent-changed, retraction-after-own-revoke: no}
    expect:
      laws: [47D, 16C1, 16C2]
      not-laws: ["50"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: change-after-own-sides-revoke
    story: West corrects a revoke, and declarer changes dummy's card. East, who played next, asks to change too.
    source: Law 47D
    irregularity: retract-card
    facts: {retraction-reason: opponent-changed, retraction-after-own-revoke: yes}
    expect:
      laws: [47D, 62C2, 50B, 50D1(a), 16C2]
      says: [major penalty card]

  - id: cards-back-after-proper-lead
    story: >-
      It is West's lead, but declarer leads from dummy. Before anyone remarks on it West, not having noticed, leads too.
      Declarer wants dummy's card back.
    source: Law 47F1
    irregularity: retract-card
    facts: {retraction-reason: proper-lead}
    expect:
      laws: [47F1, 53B, 16C2, 53A]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: card-back-by-ruling
    story: >-
      The director has ruled that a lead out of turn must be withdrawn. An opponent says that a played card can never go
      back.
    source: Law 47A
    irregularity: retract-card
    facts: {retraction-reason: rectification}
    expect:
      laws: [47A, "49"]
      says: [may be taken back]

  - id: card-back-after-explanation
    story: West wants a card back, saying that North explained a bid wrongly. Nothing else has been established.
    source: Law 47E2
    irregularity: retract-card
    facts: {retraction-reason: explanation}
    expect:
      status: question
      asks: misinformation-stage
      laws: [47E2]

  - id: illegal-card-taken-back
    story: Declarer throws a club from hand on a spade lead, finds a spade, and speaks up before anyone else plays.
    source: Law 47B
    irregularity: retract-card
    facts:
      {retraction-reason: illegal, offender: declarer, revoke-trick-twelve: no, other-revoke: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, since-revoke: nothing,
       revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no, opponent-played-after-revoke: no}
    expect:
      laws: [47B, 62B2]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: west-pulled-the-wrong-card
    story: West follows suit with the queen, and says that the two was meant.
    source: Law 47F2
    irregularity: retract-card
    facts: {retraction-reason: mistake, offender-seat: west}
    expect:
      laws: [47F2]
      verdict: [West's card stands]
      effects:
        - {kind: card-played, whose: offender}
