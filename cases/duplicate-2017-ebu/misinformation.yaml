format: 1
cases:
  - id: ebu-no-correction-before-lead
    story: >-
      Dummy knows that partner misexplained, and says nothing before the lead. Hearing both versions, West would lead a trump.
    source: White Book 8.21.3
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: wrong
      misunderstanding-revealed: no
      misinformation-damage: uncorrected
      non-offender-error: none
    expect:
      laws: [WB 8.21.3, 72C, 20F5(b)(ii), 75A]
      not-laws: [75D3]
      says: [heard both]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-unannounced-transfer
    story: 2D over 1NT is not announced. An old hand, who knew it for a transfer and could safely have asked, claims damage.
    source: White Book 1.3.2
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: wrong
      misunderstanding-revealed: no
      misinformation-damage: knew-meaning
    expect:
      laws: [WB 1.3.2, 75A]
      says: [will not change the score]

  - id: ebu-implausible-explanation
    story: An expert is told that a 4NT opening is natural, asks nothing though it was safe to, and claims damage.
    source: White Book 8.40.5
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: wrong
      misunderstanding-revealed: no
      misinformation-damage: did-not-query
    expect:
      laws: [WB 1.3.2, 75A]
      says: [will not change the score]

  - id: ebu-no-call-at-correction
    story: >-
      Declarer corrects an explanation as the lead is faced. Experienced defenders play on, and complain about the lead
      afterwards.
    source: White Book 8.47.1
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: wrong
      misunderstanding-revealed: no
      misinformation-damage: did-not-call
    expect:
      laws: [WB 8.47.1, WB 8.21.1, 75A]
      says: [will not change the score]

  - id: ebu-not-asked-during-play
    story: An explanation is corrected in the auction. The last call would have been the same.
    source: White Book 8.21.1.4
    irregularity: misinformation
    facts: {misinformation-stage: auction, misinformation-raised-by: opponent, explanation-finding: wrong, call-influenced: no}
    expect:
      status: paused
      asks: misinformation-damage
      laws: [WB 8.21.1, 21B3, 75B1]
      not-laws: [75B2]
      says: [do not ask]

  - id: ebu-unproved-agreement
    story: >-
      The partners differ on 2C, and their cards are blank. It did no harm, but the explanation woke the bidder, who had no
      alternative.
    source: White Book 8.21.5 and 8.10.2
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: unproved
      misinformation-damage: none
      misunderstanding-revealed: yes
      logical-alternative: no
    expect:
      laws: [WB 8.21.5, WB 8.10.2, 21B1(b), 75A, 16B1, 73C1, 75B1]
      not-laws: [16A2, 75B2]
      says: [Never weight, only the one that is better]

  - id: ebu-fielded-misbid-two-meanings
    story: A pair has just changed its 2D. Partner explains the new meaning, allows for the old, and the opponents miss game.
    source: White Book 1.4.5.2
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: fielded-misbid
      fielded-misbid-agreement: different
      misinformation-damage: auction
      misunderstanding-revealed: no
      non-offender-error: none
    expect:
      laws: [WB 1.4.5, WB 8.81.5, 21B1(b), 75B1]
      not-laws: [WB 2.9.2, 75B2]
      says: [no automatic score]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-fielded-misbid-illegal
    story: 3C is explained as two other suits. The bidder often forgets, partner passes, and the pair scores 70%.
    source: White Book 1.4.5.4
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: fielded-misbid
      fielded-misbid-agreement: illegal
      beat-average-minus: yes
      result-without-method: too-hard
      event-form: pairs
    expect:
      laws: [WB 1.4.5, 40B4, WB 2.9.2.1, WB 2.9.2.2]
      not-laws: [40B5]
      says: [not permitted]
      follow-ups: [misinformation]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: ebu-fielded-misbid-flinch
    story: The bidder flinches at a correct explanation. Partner passes a forcing bid, and gains by it.
    source: White Book 1.4.5.3
    irregularity: misinformation
    facts:
      misinformation-stage: after-play
      explanation-finding: fielded-misbid
      fielded-misbid-agreement: as-explained
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [WB 1.4.5, 75C, 16B1, WB 8.16.6.1]
      not-laws: [WB 2.9.2, 16A2]
      says: [knew of the mistake]
      follow-ups: [unauthorized-information]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-south-fields-norths-misbid
    story: South explains North's bid correctly, and then passes it, though it is forcing. North had misbid. Anyone would have passed.
    source: White Book 1.4.5
    irregularity: misinformation
    facts:
      offender-seat: south
      misinformation-stage: after-play
      explanation-finding: fielded-misbid
      fielded-misbid-agreement: as-explained
      logical-alternative: no
    expect:
      says: [how South knew of the mistake]
      verdict: [will not change the score]
      follow-ups: [{irregularity: unauthorized-information, facts: {offender-seat: south}}]

  - id: ebu-two-grounds-verdict
    story: South misexplains North's bid, and East-West miss a game. North hears it, but has only one sensible call.
    source: White Book 8.10.2
    irregularity: misinformation
    facts:
      offender-seat: south
      misinformation-stage: after-play
      explanation-finding: wrong
      misinformation-damage: auction
      misunderstanding-revealed: yes
      logical-alternative: no
      non-offender-error: none
    expect:
      laws: [WB 8.10.2, 75A, 75B1]
      not-laws: [75B2]
      verdict: [Score adjusted for East-West, the better one]
      effects: [{kind: adjust-score, score: assigned}]
