format: 1
cases:
  - id: inad-doubles-partners-bid
    story: >-
      West opens one heart and North passes. East doubles, believing that an opponent bid the heart. South has not
      called. South says that East now has to pass.
    source: >-
      https://forumstest.bridgebase.com/forums/topic/86861-a-fortunate-inadmissable-double/?comment=1036449&do=findComme
      nt
    published: yes
    irregularity: inadmissible-call
    facts: {inadmissible-call: double, called-over-inadmissible: no, inadmissible-out-of-turn: no, offender-seat: east}
    expect:
      laws: [36B1, 36B2, 36B3, 26B]
      says: [West must pass for the rest of the auction, may choose any]
      follow-ups: [could-have-known, withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: inad-next-player-called
    story: >-
      North opens one spade, East doubles and South passes. West doubles too, and North bids two spades before anyone
      notices.
    source: https://www.ebu.co.uk/newsletters/?id=19&page=3&print=1
    published: yes
    irregularity: inadmissible-call
    facts: {inadmissible-call: double, called-over-inadmissible: yes, inadmissible-in-play: no}
    expect:
      laws: [36A, 16C2]
      not-laws: [36B, 26B]
      says: [any of the cancelled calls]
      effects: [{kind: cancel-call, whose: offender}]

  - id: double-of-partner-out-of-turn
    story: North opens one club. Before East can call, South doubles. Nobody else has called.
    source: Law 36B4
    irregularity: inadmissible-call
    facts: {inadmissible-call: double, called-over-inadmissible: no, inadmissible-out-of-turn: yes}
    expect:
      laws: [36B4, 36B1]
      not-laws: [36B2, 29A]
      says: [goes back to the player whose turn it was]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: inadmissible-double-found-in-play
    story: >-
      South bids four spades, West passes, North doubles and all pass. The double is first queried at trick three.
    source: Law 36C
    irregularity: inadmissible-call
    facts:
      {inadmissible-call: double, called-over-inadmissible: yes, inadmissible-in-play: yes,
       inadmissible-double-last: yes}
    expect:
      laws: [36C]
      not-laws: [36A, 35B]
      says: [as if that double or redouble had never been made]
      effects: [{kind: cancel-call, whose: offender}]

  - id: inadmissible-double-overtaken
    story: >-
      North opens one heart, East passes and South redoubles. West bids one spade and North ends in four hearts. The
      redouble is first queried after dummy is down.
    source: WBF minute, 2017, on Law 36C
    irregularity: inadmissible-call
    facts:
      {inadmissible-call: double, called-over-inadmissible: yes, inadmissible-in-play: yes,
       inadmissible-double-last: no}
    expect:
      laws: [36C]
      not-laws: [36A, 12C, 35B]
      says: [contract you reached stands]

  - id: barred-player-bids
    story: West has been told to pass at the next turn, but bids two hearts. North calls the director without calling.
    source: Law 37B1
    irregularity: inadmissible-call
    facts: {inadmissible-call: must-pass, called-over-inadmissible: no, offender-seat: west}
    expect:
      laws: [37B1, 37B2, 26B, 35B, 16C2]
      says: [East-West must both pass]
      follow-ups: [could-have-known]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: barred-once-and-called-over
    story: >-
      West has been told to pass for one turn, but bids two hearts. North bids two spades before the director comes.
    source: Law 37A
    irregularity: inadmissible-call
    facts: {inadmissible-call: must-pass, called-over-inadmissible: yes, obligation-to-pass: once}
    expect:
      laws: [37A]
      not-laws: [37B, 26B]
      effects: [{kind: call-stands, whose: offender}]

  - id: barred-throughout-and-called-over
    story: >-
      East has been told to pass for the rest of the auction, but doubles North's three clubs. South passes before the
      director comes.
    source: Law 37A
    irregularity: inadmissible-call
    facts: {inadmissible-call: must-pass, called-over-inadmissible: yes, obligation-to-pass: throughout}
    expect:
      laws: [37A]
      not-laws: [37B, 26B]
      effects:
        - {kind: call-stands, whose: offender}
        - {kind: must-pass, who: offender, duration: throughout}

  - id: barred-player-doubles-partner
    story: East has been told to pass. West bids two spades, North passes and East doubles. South has not called.
    source: Law 37B1
    irregularity: inadmissible-call
    facts: {inadmissible-call: must-pass-double, called-over-inadmissible: no}
    expect:
      laws: [37B1, 37B2, 35A, 35B]
      not-laws: [37A]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: barred-player-doubles-partner-called-over
    story: East has been told to pass. West bids two spades, North passes, East doubles and South bids three clubs.
    source: Our reading of Laws 36A and 37
    irregularity: inadmissible-call
    facts: {inadmissible-call: must-pass-double, called-over-inadmissible: yes, inadmissible-in-play: no}
    expect:
      laws: [36A, 37A, 16C2]
      says: [cannot stand]
      effects: [{kind: cancel-call, whose: offender}]

  - id: barred-player-doubles-partner-found-in-play
    story: >-
      East has been told to pass, but doubles West's two spades. All pass, and nobody queries it until North has faced
      the lead.
    source: Law 36C
    irregularity: inadmissible-call
    facts:
      {inadmissible-call: must-pass-double, called-over-inadmissible: yes, inadmissible-in-play: yes,
       inadmissible-double-last: yes}
    expect:
      laws: [36C]
      effects: [{kind: cancel-call, whose: offender}]

  - id: bid-of-eight
    story: North bids seven notrumps and East says "eight clubs". South calls the director.
    source: Law 38B
    irregularity: inadmissible-call
    facts: {inadmissible-call: above-seven, called-over-inadmissible: no}
    expect:
      laws: [38B, 38C, 38D, 26B, 35C, 38A]
      follow-ups: [could-have-known]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: bid-of-eight-called-over
    story: North bids seven notrumps, East says "eight clubs" and South doubles. Then the director is called.
    source: Law 38B
    irregularity: inadmissible-call
    facts: {inadmissible-call: above-seven, called-over-inadmissible: yes, inadmissible-in-play: no}
    expect:
      laws: [38B, 38C, 38D, 16C2]
      not-laws: [26B, 72C]
      says: [any of the cancelled calls]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: contract-of-eight-in-play
    story: East bids eight clubs over seven spades, South doubles and all pass. The director is called at trick two.
    source: Law 38A
    irregularity: inadmissible-call
    facts: {inadmissible-call: above-seven, called-over-inadmissible: yes, inadmissible-in-play: yes}
    expect:
      laws: [38A, 38B, 38C, 12A2]
      says: [never be played]
      effects: [{kind: cancel-call, whose: offender}]

  - id: wbf-05-noticed-before-play
    story: >-
      North opens one club and three passes follow. North then bids one notrump, and the others pass again. They notice
      before anyone leads.
    source: WBF Commentary, Law 12
    published: yes
    irregularity: inadmissible-call
    facts: {inadmissible-call: after-final-pass, called-over-inadmissible: yes, late-contract-played: no}
    expect:
      laws: [39A, 39B]
      not-laws: [12A2]
      effects: [{kind: cancel-call, whose: offender}]

  - id: contract-bid-after-final-pass-is-played
    story: >-
      South's one diamond is followed by three passes. South bids two hearts, all pass again, and two hearts is played
      to the end. It is a teams match, and the other table has an ordinary result.
    source: WBF Commentary, Example 5, and Law 86B1
    irregularity: inadmissible-call
    facts: {inadmissible-call: after-final-pass, called-over-inadmissible: yes, late-contract-played: yes}
    expect:
      laws: [12A2, 39A, 12C2(a), 86B1]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: minus}

  - id: declarer-calls-after-final-pass
    story: South's four hearts is doubled and three passes follow. South then redoubles. West has not called since.
    source: Law 39A
    irregularity: inadmissible-call
    facts: {inadmissible-call: after-final-pass, called-over-inadmissible: no, late-call: declaring-side}
    expect:
      laws: [39A, 39B, 35D]
      not-laws: [26B]
      effects: [{kind: cancel-call, whose: offender}]

  - id: defender-passes-after-final-pass
    story: >-
      South's three notrumps is followed by three passes. West, a defender, then passes again, and North says nothing.
    source: Law 39A
    irregularity: inadmissible-call
    facts: {inadmissible-call: after-final-pass, called-over-inadmissible: no, late-call: defender-pass}
    expect:
      laws: [39A, 39B]
      not-laws: [26B]
      effects: [{kind: cancel-call, whose: offender}]

  - id: defender-doubles-after-final-pass
    story: South's three notrumps is followed by three passes. East then doubles. South has not called since.
    source: Law 39C
    irregularity: inadmissible-call
    facts:
      {inadmissible-call: after-final-pass, called-over-inadmissible: no, late-call: defender-action,
       offender-seat: east}
    expect:
      laws: [39C, 39A, 26B, 16C2]
      says: [When West is first on lead]
      follow-ups: [withdrawn-call-lead-restriction]
      effects: [{kind: cancel-call, whose: offender}]

  - id: bid-after-four-passes
    story: All four players pass. North, the dealer, then bids one spade. East says nothing.
    source: Law 39A
    irregularity: inadmissible-call
    facts: {inadmissible-call: after-final-pass, called-over-inadmissible: no, late-call: passed-out}
    expect:
      laws: [39A, 22B]
      effects: [{kind: cancel-call, whose: offender}]

  - id: low-bid-is-not-inadmissible
    story: North opens one spade and East bids one heart. South says that the bid is inadmissible.
    source: Laws 27 and 35
    irregularity: inadmissible-call
    facts: {inadmissible-call: too-low}
    expect:
      status: question
      asks: insufficient-bid-called-over
      laws: ["35"]
      not-laws: ["36", "37"]

  - id: early-bid-is-not-inadmissible
    story: North is dealer, but West opens one club. North says that the bid is inadmissible.
    source: Laws 29 and 35
    irregularity: inadmissible-call
    facts: {inadmissible-call: out-of-turn}
    expect:
      status: question
      asks: rotation-call
      laws: ["35"]
      not-laws: ["36", "37"]

  - id: double-of-partner-is-a-slip
    story: North bids four spades and East passes. South puts down a double and gasps, having reached for a pass.
    source: Law 25A1
    irregularity: inadmissible-call
    facts: {inadmissible-call: slip}
    expect:
      status: question
      laws: [25A1, "35"]
      not-laws: ["36"]

  - id: double-of-partner-slip-allowed
    story: >-
      North bids four spades and East passes. South reaches for a pass, puts down a double, and gasps. West has not
      called. The director believes South.
    source: Law 25A1
    irregularity: inadmissible-call
    facts: {inadmissible-call: slip, change-of-call-stage: no-call-since, call-unintended: yes}
    expect:
      laws: [25A1, 25A2, 25A3, "35", "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: cancel-call, whose: offender}]

  - id: double-of-partner-was-no-slip
    story: >-
      South doubles North's two hearts and, before West calls, says that it was a slip. Away from the table, South admits
      to thinking that East had made the bid.
    source: Laws 25A2 and 35
    irregularity: inadmissible-call
    facts: {inadmissible-call: slip, change-of-call-stage: no-call-since, call-unintended: no}
    expect:
      laws: [25A1, 25A2, "35", "83", 92A, 92B]
      no-other-laws: yes
      says: [cannot be changed as a slip]
      follow-ups: [inadmissible-call]

  - id: double-of-partner-slip-after-partner-bids
    story: South doubles North's two hearts. West passes and North bids three hearts. South now says that the double was a slip.
    source: Laws 25A4 and 35
    irregularity: inadmissible-call
    facts: {inadmissible-call: slip, change-of-call-stage: partner-called}
    expect:
      laws: [25A1, 25A4, "35"]
      no-other-laws: yes
      follow-ups: [inadmissible-call]

  - id: impossible-redouble-slip-after-lead
    story: >-
      North's four spades is passed to West, the last to speak, who redoubles and is taken to have passed. With the opening
      lead face up, West says that the wrong card came out of the box.
    source: Laws 25A5 and 35
    irregularity: inadmissible-call
    facts: {inadmissible-call: slip, change-of-call-stage: period-ended}
    expect:
      laws: [25A1, 25A5, "35"]
      no-other-laws: yes
      follow-ups: [inadmissible-call]

  - id: double-card-only-touched
    story: North bids two hearts and East passes. South touches the double card in the box, lets go of it, and calls the director.
    source: Laws 18F and 16B1
    irregularity: inadmissible-call
    facts: {inadmissible-call: slip, change-of-call-stage: not-made}
    expect:
      laws: [18F, 16B1]
      not-laws: ["36"]
      says: [may choose any call]

  - id: defenders-late-bid-is-unauthorized
    story: >-
      After the final pass East, a defender, bids 4H, and South passes over it. They notice before the lead.
    source: Law 39B; WBF Commentary, General Principles
    irregularity: inadmissible-call
    facts:
      offender-seat: east
      inadmissible-call: after-final-pass
      called-over-inadmissible: yes
      late-contract-played: no
    expect:
      laws: [39A, 39B, 16C2]
      not-laws: [26B]
      effects: [{kind: cancel-call, whose: offender}]
      says: [East-West must not use]

  - id: barred-west-bids-and-bars-both
    story: >-
      West must pass for the rest of the auction, but bids 3H. North calls you at once.
    source: Law 37B
    irregularity: inadmissible-call
    facts:
      {offender-seat: west, inadmissible-call: must-pass, called-over-inadmissible: no}
    expect:
      laws: [37B1, 37B2, 26B]
      verdict: [West's call becomes a pass, East-West must both pass]
      board: [{change: starts, kind: must-pass, seat: west, duration: throughout}, {change: starts, kind: must-pass, seat: east, duration: throughout}]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]

  - id: north-calls-over-wests-bid-in-place-of-one-pass
    story: >-
      West must pass once, but bids 2D. North bids 2S before anyone calls you.
    source: Law 37A
    irregularity: inadmissible-call
    facts:
      {offender-seat: west, inadmissible-call: must-pass, called-over-inadmissible: yes, obligation-to-pass: once}
    expect:
      laws: [37A]
      verdict: [The call stands, West is free]
      board: [{change: ends, kind: must-pass, seat: west, duration: once}]
      effects: [{kind: call-stands, whose: offender}]

  - id: south-doubles-north
    story: >-
      North bids 2H, East passes, and South doubles. West has not called.
    source: Law 36B
    irregularity: inadmissible-call
    facts:
      {offender-seat: south, inadmissible-call: double, called-over-inadmissible: no, inadmissible-out-of-turn: no}
    expect:
      laws: [36B1, 36B2, 36B3]
      verdict: [cancelled, North must pass for the rest of the auction]
      board: [{change: starts, kind: must-pass, seat: north, duration: throughout}]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: partner, duration: throughout}]

  - id: east-doubles-after-the-final-pass
    story: >-
      South's 4S is passed out, and then East doubles. Nobody else calls.
    source: Law 39C
    irregularity: inadmissible-call
    facts:
      {offender-seat: east, declarer-seat: south, inadmissible-call: after-final-pass, called-over-inadmissible: no,
       late-call: defender-action}
    expect:
      laws: [39C, 26B]
      verdict: [the contract stands, West's first lead]
      says: [South may forbid]
      board: [{change: starts, kind: lead-ban-pending, seat: west}]
      effects: [{kind: cancel-call, whose: offender}]
