format: 1
cases:
  - id: loot-declarer-wrong-hand
    story: >-
      South wins a trick in hand but calls a card from dummy. East says so, and South starts to lead from hand instead.
      Asked, the defenders refuse the lead from dummy.
    source: https://st-johns-bridge.ca/?p=297
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, offender-seat: north, declarer-seat: south,
       declarer-lead-option: refuse, rightful-player: partner}
    expect:
      laws: [55A, 55B2, 60B]
      says: [may choose any card, plays before that lead]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: loot-defenders-disagree
    story: >-
      The lead is in dummy, but South leads from hand. East at once asks for it to be taken back. West wants to accept
      it.
    source: https://www.akaroabridgeclub.co.nz/clubhandbook/laws/play-out-of-turn
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       declarer-lead-option: accept}
    expect:
      laws: [55A]
      not-laws: [55B]
      effects:
        - {kind: lead-stands}

  - id: declarer-leads-at-defenders-turn
    story: >-
      East wins a trick, but South, the declarer, leads from hand. Neither defender wants the lead.
    source: Law 55B1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, dummy-first-on-lead: no, last-trick-lead: no, card-after-lead: no,
       told-to-lead: no, players-settled-lead: no, offender-seat: south, declarer-seat: south,
       declarer-lead-option: refuse, rightful-player: rho}
    expect:
      laws: [55A, 55B1]
      not-laws: [55B2, "50"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: wbf-44-refusal-locates-the-queen
    story: >-
      South is in four spades with A 10 7 2 opposite K J 8 4. South wins trick two in hand but calls for dummy's jack,
      and East refuses the lead. South crosses to the king and runs the jack, finding East with the queen. The defenders
      complain after play.
    source: "WBF Commentary, Law 55"
    published: yes
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: declarer-gained, play-over: yes, declarer-used-wrong-lead: yes, wrong-lead-damage: yes}
    expect:
      laws: [55C, 16B1, 16B3, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: adjust-score, score: assigned}

  - id: wrong-hand-lead-only-one-line
    story: >-
      A lead from the wrong hand is refused. South then takes the only finesse that can make the contract, and it wins.
      The defenders complain after play.
    source: Law 55C
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: declarer-gained, play-over: yes, declarer-used-wrong-lead: no}
    expect:
      laws: [55C, 16B1, "83", "92"]
      no-other-laws: yes
      says: [result stands]

  - id: wrong-hand-lead-no-damage
    story: >-
      East refuses a lead from the wrong hand, and South then finesses against East. The queen was singleton, and would
      have fallen anyway. The defenders complain after play.
    source: Laws 55C, 12B1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: declarer-gained, play-over: yes, declarer-used-wrong-lead: yes, wrong-lead-damage: no}
    expect:
      laws: [55C, 16B1, 12B1, "83", "92"]
      no-other-laws: yes
      says: [result stands]

  - id: wrong-hand-lead-complaint-in-play
    story: >-
      East refuses a lead from the wrong hand, and South then finesses against East. East complains with five tricks to
      go.
    source: Law 55C
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: declarer-gained, play-over: no}
    expect:
      status: paused
      asks: declarer-used-wrong-lead
      laws: [55C]

  - id: dummy-led-and-east-plays-next
    story: South, in hand, calls for a card from dummy. The defenders accept it.
    source: Laws 55A, 53A
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: dummy, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, offender-seat: north, declarer-seat: south, declarer-lead-option: accept}
    expect:
      laws: [55A]
      verdict: [The lead stands, East plays to it]
      follow-ups: [{irregularity: lead-out-of-turn, facts: {wrong-lead: declarer-gained, offender-seat: north}}]
      effects:
        - {kind: lead-stands}

  - id: south-led-from-the-wrong-hand
    story: South leads from hand when dummy won the trick. The defenders refuse it.
    source: Law 55B2
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, offender-seat: south, declarer-seat: south, declarer-lead-option: refuse,
       rightful-player: partner}
    expect:
      laws: [55B2]
      verdict: [no penalty, South must lead from the other hand]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: south-led-at-wests-turn
    story: South leads when West won the trick. The defenders refuse it.
    source: Law 55B1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, offender-seat: south, declarer-seat: south, declarer-lead-option: refuse, rightful-player: lho}
    expect:
      laws: [55B1]
      verdict: [no penalty, West leads]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: south-led-at-easts-turn
    story: South leads when East won the trick. The defenders refuse it.
    source: Law 55B1
    irregularity: lead-out-of-turn
    facts:
      {wrong-lead: later, offender: declarer, card-after-lead: no, told-to-lead: no, dummy-first-on-lead: no, players-settled-lead: no,
       last-trick-lead: no, offender-seat: south, declarer-seat: south, declarer-lead-option: refuse, rightful-player: rho}
    expect:
      laws: [55B1]
      verdict: [no penalty, East leads]
      effects:
        - {kind: pick-up-card, whose: offender}
