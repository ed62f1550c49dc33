format: 1
cases:
  - id: ebu-pause-at-trick-one
    story: Dummy plays at once to trick one. East thinks for a few seconds and plays a singleton.
    source: White Book 8.73.2
    irregularity: deception
    facts: {misled-by: trick-one}
    expect:
      laws: [WB 8.73, 73E2]
      says: [will not change the score]

  - id: ebu-follow-up-question
    story: Told only "two key cards", West asks "without the queen?" while holding her. Declarer misplaces the queen.
    source: White Book 8.73.5
    irregularity: deception
    facts: {misled-by: follow-up}
    expect:
      laws: [WB 8.73, 73E2]
      says: [will not change the score]

  - id: ebu-thinking-about-a-signal
    story: With two small cards, West pauses to decide whether to signal. Declarer plays West for the queen and goes down.
    source: White Book 8.73.1
    irregularity: deception
    facts:
      misled-by: signal
      play-over: yes
      false-inference: yes
      could-have-known-benefit: yes
      deception-damage: yes
      non-offender-error: none
    expect:
      laws: [WB 8.73, 73D1, 73E2, 73D2, 90A, WB 2.8.2]
      says: [Score adjusted]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-ten-seconds-after-jump
    story: South jumps to 3H without the Stop card. West passes after ten seconds, and East bids on.
    source: White Book 8.16.7
    irregularity: unauthorized-information
    facts: {information-source: tempo, information-passed: allowed-pause}
    expect:
      laws: [WB 8.16.7, WB 8.73, 73D3]
      says: [no hesitation, Ten seconds]

  - id: ebu-overheard-and-said-nothing
    story: North overhears that a slam makes, bids it, and owns up only after the board.
    source: White Book 8.16.1.2
    irregularity: extraneous-information
    facts: {extraneous-stage: kept-quiet, extraneous-affected-result: yes}
    expect:
      laws: [WB 8.16.1.2, 16D1, WB 8.12.3, 16D2(c)]
      not-laws: [WB 8.16.3, 16D2(d)]
      says: [standard penalty]
      effects:
        - {kind: penalize, side: offenders, type: procedural}
        - {kind: adjust-score, score: assigned}

  - id: ebu-harmless-and-said-nothing
    story: North sees a small card at the next table, and mentions it only after the board. It made no difference.
    source: White Book 8.16.1.2
    irregularity: extraneous-information
    facts: {extraneous-stage: kept-quiet, extraneous-affected-result: no}
    expect:
      laws: [WB 8.16.1.2, 16D1, 16D2(c)]
      not-laws: [WB 8.16.3, 16D2(d)]
      says: [score stands]
      effects:
        - {kind: penalize, side: offenders, type: procedural}

  - id: ebu-wrong-board-number
    story: North enters the result against the next board, East accepts it, and all four see its other results.
    source: White Book 3.3.10
    irregularity: extraneous-information
    facts: {extraneous-interferes: yes, event-form: pairs, extraneous-stage: before-auction, extraneous-remedy: wrong-number}
    expect:
      laws: [WB 3.3.10, 16D2(d)]
      says: [both sides get average minus]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: minus}

  - id: ebu-playing-director
    story: A playing director rules on a claim on board 9, and meets that board in the next round.
    source: White Book 7.6.2.4
    irregularity: extraneous-information
    facts:
      extraneous-interferes: yes
      event-form: pairs
      extraneous-stage: before-auction
      extraneous-remedy: playing-director
    expect:
      laws: [WB 7.6.2.4, 16D2(d), 12C2(a)]
      not-laws: [12C2(b)]
      says: [average plus, 60%]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: even}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: ebu-playing-director-mid-board
    story: A playing director is called away in the auction, and has to study the very deal that she is holding.
    source: White Book 7.6.2.4
    irregularity: extraneous-information
    facts: {extraneous-interferes: yes, event-form: pairs, extraneous-stage: in-progress, extraneous-remedy: playing-director}
    expect:
      laws: [WB 7.6.2.4, 12C2(a)]
      says: [the most]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: even}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: ebu-playing-director-learnt-little
    story: A playing director rules on a lead out of turn, and sees nothing that matters.
    source: Law 16D2
    irregularity: extraneous-information
    facts: {extraneous-stage: before-auction, extraneous-interferes: no, extraneous-remedy: playing-director}
    expect:
      laws: [16D2]
      not-laws: [WB 7.6.2.4]

  - id: ebu-wrong-number-nothing-seen
    story: North enters the wrong board number, but the table sees only a percentage with no contract.
    source: Law 16D2
    irregularity: extraneous-information
    facts: {extraneous-stage: before-auction, extraneous-interferes: no, extraneous-remedy: wrong-number}
    expect:
      laws: [16D2]
      not-laws: [WB 3.3.10]

  - id: ebu-slow-pass-used
    story: North passes slowly over 4H, and South bids 4S where half of those polled pass. It makes.
    source: White Book 8.16.3 and 2.9.1.2
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [WB 8.16.3, WB 2.9.1.2, 73C2, 73C1, 12C1(c), 16B1]
      not-laws: [16A2]
      says: [any other action, plainly illegal]
      follow-ups: [procedural-penalty]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-kept-quiet-verdict
    story: A player overhears a result, and says so only after the board. It made no difference.
    source: White Book 8.16.1.2
    irregularity: extraneous-information
    facts: {extraneous-stage: kept-quiet, extraneous-affected-result: no}
    expect:
      verdict: [score stands, standard penalty]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: ebu-playing-director-own-table
    story: A playing director is called at her own table, and asks where she stands.
    source: White Book 7.6.2.4
    irregularity: director-powers
    facts: {power-in-question: own-table}
    expect:
      laws: [WB 7.6.2.4, 81C7, 81D, 83]
      verdict: [do not bar you]
